"""Buttons, switches and steppers."""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from functools import partial
from typing import NamedTuple, TypeVar

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from gui.kit.area import Area
from gui.kit.drawing.cache import draw_cached
from gui.kit.drawing.shapes import draw_box, draw_disc, draw_icon, inset
from gui.kit.drawing.typeset import draw_text, text_width
from gui.kit.layout import CONTROL, FILL, GAP, Box
from gui.kit.pressable import RING, Action, Pressable
from gui.kit.theme import (
    BODY,
    CAPTION,
    FINE_PRINT,
    GOLD,
    INK,
    LEFT,
    LINE,
    MOON,
    MUTED,
    NOTE,
    PANEL,
    RAISED,
    TEXT,
    TOP_LEFT,
    Style,
    blend,
    tint,
)

ValueT = TypeVar("ValueT")
_NARROWEST_BUTTON = 180
_ICON = 26
_STEP_BUTTON, _STEP_VALUE = 44, 90


class Look(Enum):
    """How much a button stands out."""

    GOLD = auto()
    """The one thing to press on a screen."""
    PLAIN = auto()
    BARE = auto()


class _State(NamedTuple):
    """All that decides a button's picture, but for its words."""

    look: Look
    refused: bool
    picked: bool
    lit: bool


class Button(Pressable):
    """A rounded button with words, and perhaps an icon."""

    def __init__(
        self,
        name: str,
        label: str,
        on_press: Action,
        look: Look = Look.PLAIN,
        *,
        icon: str = "",
        refusal: str = "",
        tip: str = "",
        picked: bool | None = None,
    ) -> None:
        super().__init__(name, label, on_press, refusal=refusal, tip=tip, picked=picked)
        self.look = look
        self._icon = icon

    def ring(self) -> tuple[QRectF, float]:
        return self.box, self.box.height() / 2

    def words(self) -> str:
        return self.accessibleName()

    def natural_width(self, height: float) -> float:
        if not self.words():
            return height
        words = text_width(self.words(), _word_style(height - 2 * RING, TEXT))
        return max(_NARROWEST_BUTTON, words + height + (_ICON + GAP) * bool(self._icon))

    def paint(self, painter: QPainter) -> None:
        state = _State(self.look, bool(self.refusal), self.picked, self.lit)
        draw_cached(painter, self.box, _draw_button, self.words(), self._icon, state)


def _word_style(height: float, colour: str) -> Style:
    return (BODY if height >= CONTROL - 2 * RING else NOTE).but(colour=colour, bold=True, least=FINE_PRINT)


def _draw_button(painter: QPainter, box: QRectF, words: str, icon: str, state: _State) -> None:
    body = inset(box, RING)
    colour = _draw_body(painter, body, state)
    style = _word_style(body.height(), colour)
    side = min(_ICON, body.height() * 0.62)
    if not words:
        draw_icon(painter, icon, body.center(), side, colour)
        return
    room = body.adjusted(body.height() * 0.28, 0, -body.height() * 0.28, 0)
    if icon:
        room.setLeft(room.left() + side + 8)
        left = room.center().x() - min(room.width(), text_width(words, style)) / 2
        draw_icon(painter, icon, QPointF(left - 8 - side / 2, body.center().y()), side, colour)
    draw_text(painter, room, words, style)


def _draw_body(painter: QPainter, body: QRectF, state: _State) -> str:
    """Gives the colour of the words."""
    radius, (look, refused, picked, lit) = body.height() / 2, state
    if refused:
        if look is not Look.BARE:
            edge = tint(GOLD, 0.5) if look is Look.GOLD else tint(LINE, 0.7)
            draw_box(painter, body, radius, blend(INK, PANEL, 0.45), edge)
        return "#888DB3" if look is not Look.BARE else LINE
    if look is Look.GOLD:
        draw_box(painter, body, radius, blend(GOLD, MOON, 0.35 if lit else 0))
        return INK
    if picked:
        draw_box(painter, body, radius, blend(PANEL, GOLD, 0.14), GOLD, 2.2)
        return GOLD
    if look is Look.PLAIN or lit:
        draw_box(painter, body, radius, RAISED if lit else PANEL, LINE)
    return TEXT if look is Look.PLAIN or lit else MUTED


class IconButton(Button):
    """A button with only an icon. Its label shows when it is pointed at."""

    def __init__(
        self, name: str, label: str, on_press: Action, icon: str, look: Look = Look.BARE, *, refusal: str = ""
    ) -> None:
        super().__init__(name, label, on_press, look, icon=icon, refusal=refusal, tip=label)

    def words(self) -> str:
        return ""


class Switch(Pressable):
    """A setting that is on or off, with a line on what it does."""

    def __init__(self, name: str, label: str, on: bool, on_change: Callable[[bool], object], about: str = "") -> None:
        super().__init__(name, label, partial(on_change, not on), picked=on)
        self._label = label
        self._about = about
        self.setAccessibleDescription(about)

    def paint(self, painter: QPainter) -> None:
        box = self.box
        if self.lit:
            draw_box(painter, inset(box, 2), 14, tint(RAISED, 0.6))
        track = QRectF(box.right() - 62, box.center().y() - 14, 52, 28)
        draw_box(painter, track, 14, GOLD if self.picked else INK, None if self.picked else MUTED)
        knob = QPointF(track.right() - 14 if self.picked else track.left() + 14, track.center().y())
        draw_disc(painter, knob, 20, INK if self.picked else MUTED)
        if self.picked:
            draw_icon(painter, "check-bold", knob, 13, GOLD)
        words, style = box.adjusted(12, 3, -72, -3), BODY.but(align=LEFT, bold=bool(self._about))
        if self._about:
            words, about = Box(words).rows(min(style.height(), words.height() * 0.56), FILL)
            draw_text(painter, about, self._about, CAPTION.but(bold=False, align=TOP_LEFT))
        draw_text(painter, words, self._label, style)


def place_buttons(area: Area, row: Box, *buttons: Button, from_left: bool = False) -> Box:
    """Each as wide as its words, in this order, at the right end of `row` or its left. Gives the room that is left."""
    widths = [button.natural_width(row.height()) for button in buttons]
    cells = row.columns(*widths, FILL) if from_left else row.columns(FILL, *widths)
    rest = cells.pop(-1 if from_left else 0)
    for button, cell in zip(buttons, cells, strict=True):
        area.place(button, cell)
    return rest


def stepper(
    name: str,
    label: str,
    values: Sequence[ValueT],
    value: ValueT,
    worded: Callable[[ValueT], str],
    on_change: Callable[[ValueT], object],
) -> Area:
    """A label, and one of `values` between a minus and a plus. Each button is named by the value that it gives."""

    def build(area: Area) -> None:
        words, minus, shown, plus = area.room.columns(FILL, _STEP_BUTTON, _STEP_VALUE, _STEP_BUTTON)
        index = values.index(value) if value in values else 0
        area.label(label, BODY.but(align=LEFT), words.inset(12, 0))
        area.label(worded(value), BODY.but(bold=True), shown)
        for icon, step, cell in (("minus", -1, minus), ("plus", 1, plus)):
            other = values[max(0, min(index + step, len(values) - 1))]
            button = IconButton(
                f"{name}-{icon}", f"{label}: {worded(other)}", partial(on_change, other), icon, Look.PLAIN
            )
            area.place(button.as_harmless(), cell.fitted())

    return Area(build)


def chips(
    name: str, options: Sequence[tuple[ValueT, str]], value: ValueT | None, on_change: Callable[[ValueT], object]
) -> Area:
    """A row of buttons of which one is picked. They are equally wide, unless words need the room of the others."""

    def build(area: Area) -> None:
        row, height = area.room.width(), area.room.height()
        needs = [text_width(label, _word_style(height - 2 * RING, TEXT)) + height * 0.7 for _, label in options]
        if max(needs) * len(needs) <= row or sum(needs) > 1.15 * row:  # All fit, or some must wrap anyway.
            needs = [1] * len(needs)
        for (option, label), cell in zip(options, area.room.columns(*(FILL * need for need in needs)), strict=True):
            area.place(Button(f"{name}-{option}", label, partial(on_change, option), picked=option == value), cell)

    return Area(build)


class ListItem(Pressable):
    """A row of a list that can be pressed."""

    def __init__(self, name: str, label: str, on_press: Action, *, icon: str = "", picked: bool = False) -> None:
        super().__init__(name, label, on_press, picked=picked)
        self._icon = icon

    def ring(self) -> tuple[QRectF, float]:
        return self.box, 12

    def paint(self, painter: QPainter) -> None:
        draw_list_item(painter, self.box, self.accessibleName(), self._icon, self.picked, self.lit)


def draw_list_item(painter: QPainter, box: QRectF, words: str, icon: str, picked: bool, lit: bool) -> None:
    if picked or lit:
        draw_box(painter, inset(box, 2), 10, RAISED if picked else tint(RAISED, 0.5))
    if icon:
        draw_icon(painter, icon, QPointF(26, box.center().y()), 24, GOLD if picked else MUTED)
    style = BODY.but(colour=GOLD if picked else TEXT, align=LEFT, bold=picked)
    draw_text(painter, box.adjusted(48 if icon else 14, 2, -8, -2), words, style)
