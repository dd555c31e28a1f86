"""A sheet's row, on the game master's screen and on the table display."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QContextMenuEvent, QInputDevice, QMouseEvent, QPainter
from PySide6.QtWidgets import QApplication

from engine.hunters_moon.fields import words
from engine.hunters_moon.views import Row
from gui.hunters_moon.hunt.art import MOOD_ICONS, draw_gauge, draw_portrait
from gui.hunters_moon.hunt.words import Sentences
from gui.hunters_moon.sheet.words import signed
from gui.kit.drawing.cache import draw_cached
from gui.kit.drawing.shapes import draw_badge, draw_box, draw_icon
from gui.kit.drawing.typeset import text_width
from gui.kit.forms.fitting import dotted, draw_fitted
from gui.kit.forms.rows import CORNER
from gui.kit.layout import FILL, GAP, Box, around
from gui.kit.pressable import Action, Pressable
from gui.kit.theme import (
    GOLD,
    GOOD,
    LEADING,
    LEFT,
    LINE,
    MOON,
    MUTED,
    PANEL,
    RAISED,
    RIGHT,
    TEXT,
    VAMPIRE,
    VILLAGE,
    WARNING,
    Size,
    Style,
    tint,
)

MASTER_SIZE = Size.CAPTION
_STATE_ICONS = {"active": "check-bold", "incapacitated": "bandage", "dead": "skull"}


class Figure(NamedTuple):
    """One number of a row, with its icon. With a `share` it lies on a bar."""

    field: str
    icon: str
    colour: str
    value: str
    share: float | None = None
    marks: tuple[float, ...] = ()


class RowFace(NamedTuple):
    """All that a row shows. `spoken` is the same for a screen reader."""

    kind: str
    portrait: str | None
    state: str
    acted: bool
    asked: bool
    title: str
    figures: tuple[Figure, ...]
    troubles: int
    note: str
    spoken: str


def row_face(tell: Sentences, row: Row) -> RowFace:
    sheet, pending = row.sheet, tell.state.pending
    title, figures, troubles = tell.say(sheet.title), _figures(tell, row), _conditions(tell, row)
    aside, asked = _aside(tell, row), pending is not None and pending.who == sheet.id
    marks = (tell("acted") * row.acted, tell("asked") * asked)
    said = (f"{tell.name('field', figure.field)} {figure.value}" for figure in figures)
    return RowFace(
        kind=sheet.kind,
        portrait=sheet.portrait,
        state="absent" if row.absent and sheet.active else sheet.state,
        acted=row.acted,
        asked=asked,
        title=title,
        figures=figures,
        troubles=len(troubles),
        note=dotted((*troubles, _aside(tell, row, briefly=True))) if troubles else aside,
        spoken=dotted((title, *said, tell.name("mood", sheet.mood), *troubles, aside, *marks)),
    )


def _figures(tell: Sentences, row: Row) -> tuple[Figure, ...]:
    sheet, (*lower, top) = row.sheet, tell.state.rules.book.thresholds
    figures = [
        Figure("morale", "heart", WARNING, f"{sheet.morale}/{sheet.base}", sheet.morale / max(1, sheet.base)),
        Figure(
            "emotion",
            MOOD_ICONS[sheet.mood],
            VAMPIRE,
            str(sheet.emotion),
            sheet.emotion / top,
            tuple(each / top for each in lower),
        ),
    ]
    if sheet.passion or sheet.is_hunter:
        figures.append(Figure("passion", "fire", GOLD, str(sheet.passion)))
    if sheet.extra:
        figures.append(Figure("extra", "run-fast", VILLAGE, str(sheet.extra)))
    return tuple(figures)


def _conditions(tell: Sentences, row: Row) -> list[str]:
    sheet = row.sheet
    return [
        *([tell("absent")] if row.absent else []),
        *([] if sheet.active else [tell.name("state", sheet.state)]),
        *([tell.name("berserk", sheet.berserk)] if sheet.berserk else []),
        *([tell.name("term", "mutation")] if sheet.mutated else []),
        *(tell.name("status", status) for status in sheet.statuses),
        *(f"✕ {tell.name('skill', part)}" for part in sheet.wounds),
    ]


def _aside(tell: Sentences, row: Row, *, briefly: bool = False) -> str:
    sheet = row.sheet
    place = tell.name("place", row.at) if sheet.is_hunter else ""
    kind = tell.name("background", sheet.background) if sheet.is_hunter else tell.name("kind", sheet.kind)
    return dotted(
        (
            "MVP" * (tell.state.mvp == sheet.id),
            tell("hidden") * row.hidden,
            *(tell(f"bonus-{roll}-due", amount=signed(amount)) for roll, amount in row.bonuses),
            "" if briefly else place or dotted((kind, tell.say(words(sheet.player)))),
            tell("fresh-count", count=len(sheet.fresh)) if sheet.fresh else "",
            tell("secret-prizes", count=row.secret_prizes) if row.secret_prizes else "",
        )
    )


def draw_row(face: RowFace, size: Size, painter: QPainter, box: Box, picked: bool = False, lit: bool = False) -> None:
    """Only a long name or number is set below `size`. A low row has its note beside the name, and not beneath."""
    draw_cached(painter, box, _draw_row, face, size, picked, lit)


def _draw_row(painter: QPainter, box: Box, face: RowFace, size: Size, picked: bool, lit: bool) -> None:
    active, marked = face.state == "active", picked or face.asked
    edge = GOLD if marked else LINE if face.kind == "hunter" else tint(WARNING, 0.55)
    fill = RAISED if lit or picked else tint(PANEL, 0.94 if active else 0.45)
    draw_box(painter, box.inset(2), CORNER, fill, edge, 2.2 if marked else 1.5)
    side = min(box.height() * 0.78, box.width() * 0.18)
    portrait, room = box.inset(GAP + 2, 0).columns(side, FILL, gap=GAP)
    draw_portrait(painter, face.kind, face.portrait, portrait.center(), side)
    if not active or face.acted:
        icon, corner = _STATE_ICONS.get(face.state, "exit-run"), portrait.center() + QPointF(side, side) * 0.36
        draw_badge(painter, icon, corner, side * 0.46, GOOD if active else MOON)
    count, plain = (
        3 if box.height() >= size * 4.2 else 2,
        Style(size, WARNING if face.troubles else MUTED, align=LEFT, least=size),
    )
    lines = room.inset(0, max(GAP / 2, box.height() * 0.08)).down(count)
    name, figures, *rest = (
        around(line.center(), line.width(), max(line.height(), size * LEADING + 1)) for line in lines
    )
    larger = min(each for each in Size if each > size)
    strong = Style(larger, TEXT if active else MUTED, bold=True, align=LEFT, least=round(size * 0.75))
    if not rest:
        width = min(text_width(face.title, strong) + GAP / 2, name.width() * (0.62 if face.note else 1))
        name, *rest = name.columns(width, FILL, gap=GAP)
    draw_fitted(painter, name, face.title, strong)
    draw_fitted(painter, rest[0], face.note, plain)
    draw_figures(painter, figures, face.figures, size)


def draw_figures(painter: QPainter, box: Box, figures: Sequence[Figure], size: Size) -> None:
    """The bars share whatever room the numbers leave."""
    style = Style(size, TEXT, bold=True, align=LEFT, least=size // 2)
    clear_of_marks = style.but(align=RIGHT)
    needs = [size + GAP * (1 + (each.share is not None)) + text_width(each.value, style) for each in figures]
    spare = max(0, box.width() - sum(needs) - GAP / 2 * len(needs)) / sum(each.share is not None for each in figures)
    widths = (need + spare * (each.share is not None) for each, need in zip(figures, needs, strict=True))
    for figure, cell in zip(figures, box.columns(*widths, gap=GAP / 2), strict=True):
        if figure.share is not None:
            draw_gauge(painter, cell.centred(height=size * LEADING - 1), figure.share, figure.marks, figure.colour)
        _, icon, value = cell.columns(GAP / 2 * (figure.share is not None), size, FILL)
        draw_icon(painter, figure.icon, icon.center(), size * 0.85, figure.colour if figure.share is None else MOON)
        draw_fitted(
            painter,
            value.moved(2 - GAP * bool(figure.marks), 0),
            figure.value,
            clear_of_marks if figure.marks else style,
        )


class RowButton(Pressable):
    """A sheet's row that can be pressed and dragged.

    `on_drag` is told where the pointer is, and whether it has let go. A finger scrolls the rows instead.
    """

    harmless = True

    def __init__(
        self,
        who: str,
        face: RowFace,
        on_press: Action,
        on_rule: Action,
        on_drag: Callable[[QPointF, bool], None] | None,
        *,
        picked: bool,
        size: Size = MASTER_SIZE,
    ) -> None:
        tip = face.spoken if face.troubles > 2 else ""
        super().__init__(f"row-{who}", face.spoken, on_press, picked=picked, on_rule=on_rule, tip=tip)
        self._shown: RowFace | None = face
        self._size = size
        self._on_drag, self._held_at, self._dragging = on_drag, QPointF(), False

    def clear_secrets(self) -> None:
        super().clear_secrets()
        self._shown = self._on_drag = None

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._held_at = event.globalPosition()
        super().mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        held = event.buttons() & Qt.MouseButton.LeftButton and event.deviceType() != QInputDevice.DeviceType.TouchScreen
        far = (event.globalPosition() - self._held_at).manhattanLength() > 2 * QApplication.startDragDistance()
        if self._on_drag is None or not held or not (far or self._dragging):
            super().mouseMoveEvent(event)
            return
        self._dragging = True
        self.leaveEvent(event)
        self._on_drag(event.globalPosition(), False)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._on_drag is None or not self._dragging:
            super().mouseReleaseEvent(event)
        elif event.button() == Qt.MouseButton.LeftButton:
            self._dragging = False
            self.setDown(False)
            self.update()
            self._on_drag(event.globalPosition(), True)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if not self._dragging:
            super().contextMenuEvent(event)

    def paint(self, painter: QPainter) -> None:
        if self._shown is not None:
            painter.setOpacity(0.4 if self._dragging else 1)
            draw_row(self._shown, self._size, painter, self.box, self.picked, self.lit)
