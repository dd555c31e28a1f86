"""Words and controls, laid out from the top down."""

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtWidgets import QWidget

from gui.hunters_moon.art import COLOUR
from gui.kit.area import Area
from gui.kit.controls import stepper
from gui.kit.drawing.typeset import text_height
from gui.kit.theme import BODY, CAPTION, LEFT, MUTED, Style

WidgetT = TypeVar("WidgetT", bound=QWidget)
ThingT = TypeVar("ThingT")
ROW = 48
_MARGIN = 8


def toggled(things: tuple[ThingT, ...], thing: ThingT) -> tuple[ThingT, ...]:
    return tuple(each for each in things if each != thing) if thing in things else (*things, thing)


class Column:
    """It takes the room from `left` to the area's right edge. Empty words take no room."""

    widest_stepper = 480

    def __init__(self, area: Area, left: float = 0) -> None:
        self.area, self.left = area, left
        self.width = area.design.width() - left
        self.y = 0.0

    def add(self, widget: WidgetT, height: float = ROW) -> WidgetT:
        self.area.place(widget, self.left, self.y, self.width, height)
        self.y += height + 3
        return widget

    def heading(self, words: str) -> None:
        self.y += 6 if self.y and words else 0
        self._write(words, CAPTION.but(size=17, colour=COLOUR, align=LEFT), 4)

    def note(self, words: str, colour: str = MUTED, size: int = 17) -> None:
        self._write(words, BODY.but(size=size, colour=colour, align=LEFT), 6)

    def number(self, name: str, label: str, value: int, usual: range, on_change: Callable[[int], object]) -> None:
        """A value from a file may lie outside the `usual`, and can then be stepped back in."""
        values = range(min(usual.start, value), max(usual.stop, value + 1))
        control = stepper(name, label, values, value, lambda number: str(number).replace("-", "−"), on_change)
        self.area.place(control, self.left, self.y, min(self.width, self.widest_stepper), ROW)
        self.y += ROW + 3

    def _write(self, words: str, style: Style, gap: float) -> None:
        if words:
            width = self.width - 2 * _MARGIN
            height = text_height(words, style, width) + gap
            self.area.label(words, style, self.left + _MARGIN, self.y, width, height)
            self.y += height
