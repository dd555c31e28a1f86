"""What both the game master and the table see drawn: a sheet's row, a place, dice and a result."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QContextMenuEvent, QInputDevice, QMouseEvent, QPainter
from PySide6.QtWidgets import QApplication

from engine.hunters_moon.fields import words
from engine.hunters_moon.views import Row
from engine.storage.roster import ANIMALS
from gui.hunters_moon.art import FOE_EMBLEMS
from gui.hunters_moon.hunt.words import Result, Teller, dotted, shortened
from gui.kit.pressable import Action, Pressable
from gui.kit.shapes import draw_badge, draw_box, draw_disc, draw_icon, inset, stroke
from gui.kit.theme import (
    BODY,
    GOLD,
    GOOD,
    INK,
    LEFT,
    LINE,
    MOON,
    MUTED,
    PANEL,
    RAISED,
    TEXT,
    VAMPIRE,
    VILLAGE,
    WARNING,
    Style,
    tint,
)
from gui.kit.typeset import draw_text
from gui.table.tokens import draw_token

ROW_WIDTH, ROW_HEIGHT = 352, 78
SECRET_ICONS = {"prize": "treasure-chest", "effect": "weather-windy", "clue": "magnify"}
_PIPS = {1: (4,), 2: (2, 6), 3: (2, 4, 6), 4: (0, 2, 6, 8), 5: (0, 2, 4, 6, 8), 6: (0, 2, 3, 5, 6, 8)}
_SMALL = BODY.but(size=16, colour=MUTED, align=LEFT, least=14)


def draw_fitted(painter: QPainter, box: QRectF, whole: str, style: Style) -> None:
    draw_text(painter, box, shortened(whole, style, box.width(), box.height()), style)


def draw_portrait(painter: QPainter, kind: str, seat: int | None, centre: QPointF, side: float) -> None:
    if seat is None:
        draw_badge(painter, FOE_EMBLEMS[kind], centre, side, WARNING)
    else:
        draw_token(painter, ANIMALS[seat], centre, side)


def draw_dice(painter: QPainter, box: QRectF, faces: Sequence[int]) -> float:
    """From the left of `box`. Gives the width that they took."""
    pitch = min(box.height() * 1.12, box.width() / max(1, len(faces)))
    side = pitch / 1.12
    for index, face in enumerate(faces):
        die = QRectF(box.left() + pitch * index, box.center().y() - side / 2, side, side)
        draw_box(painter, die, side * 0.2, MOON)
        for pip in _PIPS[face]:
            draw_disc(painter, die.center() + QPointF(pip % 3 - 1, pip // 3 - 1) * side * 0.26, side * 0.18, INK)
    return pitch * len(faces)


def draw_odds(chance: float, share: str, needs: str, painter: QPainter, box: QRectF) -> None:
    """The chance of success as a ring that is so far filled."""
    ring = QRectF(14, box.center().y() - 38, 76, 76)
    draw_disc(painter, ring.center(), 84, INK, LINE, 8)
    painter.setPen(stroke(GOOD if chance >= 0.5 else WARNING, 8, round_ends=False))
    painter.drawArc(ring, 90 * 16, -round(360 * 16 * chance))
    draw_text(painter, inset(ring, 6), share, Style(22, bold=True, least=14))
    draw_text(painter, box.adjusted(110, 0, 0, 0), needs, Style(32, GOLD, bold=True, serif=True, align=LEFT))


def draw_result(result: Result, painter: QPainter, box: QRectF) -> None:
    taken = draw_dice(painter, QRectF(0, box.height() / 2 - 23, 170, 46), result.dice) + 8
    verdict = 124 if result.verdict else 0
    style = Style(26, result.colour, bold=True, serif=True)
    draw_fitted(painter, QRectF(taken, 0, verdict or 1, box.height()), result.verdict, style)
    left = taken + verdict + 6
    draw_fitted(painter, QRectF(left, 2, box.width() - left, 24), result.about, _SMALL)
    worked = QRectF(left, 26, box.width() - left, box.height() - 28)
    draw_fitted(painter, worked, result.sum, BODY.but(size=19, align=LEFT, least=14))


def _figures(row: Row) -> list[tuple[str, str, str, str]]:
    """Field, icon, colour and value."""
    sheet = row.sheet
    mood = "emoticon-angry" if sheet.mood == "anger" else "emoticon-frown"
    figures = [
        ("morale", "heart", WARNING, f"{sheet.morale}/{sheet.base}"),
        ("emotion", mood, VAMPIRE, str(sheet.emotion)),
        ("passion", "fire", GOLD, str(sheet.passion)),
        ("extra", "run-fast", VILLAGE, str(sheet.extra)),
    ]
    return [
        each
        for each in figures
        if each[3] != "0" or each[0] == "emotion" or (each[0] == "passion" and row.seat is not None)
    ]


def conditions(tell: Teller, row: Row) -> list[str]:
    sheet = row.sheet
    return [
        *([] if sheet.active else [tell.name("state", sheet.state)]),
        *([tell.name("berserk", sheet.berserk)] if sheet.berserk else []),
        *([tell.name("term", "mutation")] if sheet.mutated else []),
        *(tell.name("status", status) for status in sheet.statuses),
        *(f"✕ {tell.name('skill', part)}" for part in sheet.wounds),
    ]


def _aside(tell: Teller, row: Row, *, briefly: bool = False) -> str:
    sheet = row.sheet
    place = tell.name("place", row.at) if sheet.is_hunter else ""
    kind = tell.name("background", sheet.background) if sheet.is_hunter else tell.name("kind", sheet.kind)
    return dotted(
        (
            "MVP" * (tell.state.mvp == sheet.id),
            "" if briefly else place or dotted((kind, tell.say(words(sheet.player)))),
            tell("secret-prizes", count=row.secret_prizes) if row.secret_prizes else "",
            tell("fresh-count", count=len(sheet.fresh)) if sheet.fresh else "",
        )
    )


def described(tell: Teller, row: Row) -> str:
    figures = (f"{tell.name('field', field)} {value}" for field, _, _, value in _figures(row))
    mood, acted = tell.name("mood", row.sheet.mood), tell("acted") * row.acted
    return dotted((tell.say(row.sheet.title), *figures, mood, *conditions(tell, row), _aside(tell, row), acted))


def draw_row(
    tell: Teller, row: Row, painter: QPainter, box: QRectF, *, picked: bool = False, lit: bool = False
) -> None:
    sheet, pending = row.sheet, tell.state.pending
    asked = pending is not None and pending.who == sheet.id
    painter.save()
    painter.scale(box.height() / ROW_HEIGHT, box.height() / ROW_HEIGHT)
    width = box.width() * ROW_HEIGHT / box.height()
    edge = GOLD if picked or asked else LINE if sheet.is_hunter else tint(WARNING, 0.55)
    fill = RAISED if lit or picked else tint(PANEL, 0.94 if sheet.active else 0.45)
    draw_box(painter, inset(QRectF(0, 0, width, ROW_HEIGHT), 2), 14, fill, edge, 2.2 if picked or asked else 1.5)
    draw_portrait(painter, sheet.kind, row.seat, QPointF(34, 39), 48)
    if not sheet.active or row.acted:
        icon = "check-bold" if sheet.active else "skull" if sheet.state == "dead" else "exit-run"
        draw_badge(painter, icon, QPointF(52, 58), 22, GOOD if sheet.active else MOON)
    name = BODY.but(size=19, bold=True, align=LEFT, least=14, colour=TEXT if sheet.active else MUTED)
    draw_fitted(painter, QRectF(68, 4, width - 78, 25), tell.say(sheet.title), name)
    x = 68.0
    for field, icon, colour, value in _figures(row):
        room = 62 if field == "morale" else 34
        draw_icon(painter, icon, QPointF(x + 10, 40), 20, colour)
        draw_fitted(painter, QRectF(x + 24, 28, room, 24), value, BODY.but(size=19, bold=True, align=LEFT, least=11))
        x += room + 26
    troubles = dotted(conditions(tell, row))
    last = _SMALL.but(colour=WARNING) if troubles else _SMALL
    draw_fitted(
        painter, QRectF(68, 52, width - 78, 21), dotted((troubles, _aside(tell, row, briefly=bool(troubles)))), last
    )
    painter.restore()


class RowButton(Pressable):
    """`on_drag` is told where the pointer is, and whether it has let go. A finger scrolls the rows instead."""

    def __init__(
        self,
        tell: Teller,
        row: Row,
        on_press: Action,
        on_rule: Action,
        on_drag: Callable[[QPointF, bool], None] | None,
        *,
        picked: bool,
    ) -> None:
        about = described(tell, row)
        tip = about if len(conditions(tell, row)) > 2 else ""
        super().__init__(f"row-{row.sheet.id}", about, on_press, picked=picked, on_rule=on_rule, tip=tip)
        self._shown: tuple[Teller, Row] | None = (tell, row)
        self._on_drag, self._held_at, self._dragging = on_drag, QPointF(), False

    def forget(self) -> None:
        super().forget()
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
            draw_row(*self._shown, painter, self.box, picked=self.picked, lit=self.lit)
