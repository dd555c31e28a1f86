"""A column of controls, laid out from the top down."""

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtWidgets import QWidget

from gui.hunters_moon.art import COLOUR
from gui.hunters_moon.campaign.widgets import Choice, Row
from gui.kit.area import Area, Panel
from gui.kit.controls import Button, IconButton, Switch, stepper
from gui.kit.pressable import Action
from gui.kit.scroller import Scroller
from gui.kit.theme import CAPTION, LEFT, MUTED, NOTE, TOP_LEFT
from gui.kit.typeset import text_height

WidgetT = TypeVar("WidgetT", bound=QWidget)
ROW = 48


class Form:
    def __init__(self, area: Area) -> None:
        self.area = area
        self.width = area.design.width()
        self.y = 0.0

    def add(self, widget: WidgetT, height: float = ROW) -> WidgetT:
        self.area.place(widget, 0, self.y, self.width, height)
        self.y += height + 3
        return widget

    def heading(self, words: str) -> None:
        self.y += 8 if self.y else 0
        self.area.label(
            words, CAPTION.but(size=18, colour=COLOUR, align=LEFT, least=14), 10, self.y, self.width - 10, 28
        )
        self.y += 30

    def note(self, words: str, colour: str = MUTED, size: int = 17) -> None:
        style = NOTE.but(size=size, colour=colour, align=TOP_LEFT)
        height = text_height(words, style, self.width - 20) + 1
        self.area.label(words, style, 12, self.y, self.width - 20, height)
        self.y += height + 8

    def choice(self, name: str, label: str, value: str, on_press: Action) -> None:
        self.add(Choice(name, label, value, on_press))

    def number(self, name: str, label: str, value: int, usual: range, on_change: Callable[[int], object]) -> None:
        """A value from a file may lie outside the `usual`, and can then be stepped back in."""
        values = range(min(usual.start, value), max(usual.stop, value + 1))
        self.add(stepper(name, label, values, value, lambda number: str(number).replace("-", "−"), on_change))

    def switch(self, name: str, label: str, on: bool, on_change: Callable[[bool], object]) -> None:
        self.add(Switch(name, label, on, on_change))

    def button(self, name: str, label: str, on_press: Action, icon: str = "plus", refusal: str = "") -> None:
        self.add(Button(name, label, on_press, icon=icon, refusal=refusal))

    def removable(self, row: Row, remove: str, on_remove: Action, tool: IconButton | None = None) -> None:
        self.area.place(row, 0, self.y, self.width - (84 if tool else 42), 56)
        if tool:
            self.area.place(tool, self.width - 84, self.y + 7, 42, 42)
        button = IconButton(f"remove-{row.objectName()}", remove, on_remove, "close")
        self.area.place(button, self.width - 42, self.y + 7, 42, 42)
        self.y += 58


def place_form(
    area: Area,
    name: str,
    fill: Callable[[Form], None],
    x: float,
    y: float,
    width: float,
    height: float,
    readable: str = "",
) -> Scroller:
    """On a panel, scrolling if it is long."""
    area.place(Panel(), x, y, width, height)
    scroller = Scroller(name, width - 16, lambda content: fill(Form(content)), readable=readable)
    return area.place(scroller, x + 12, y + 12, width - 16, height - 24)
