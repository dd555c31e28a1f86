"""An editor's column of controls, one to a row."""

from collections.abc import Callable

from gui.hunters_moon.forms.column import Column
from gui.hunters_moon.forms.rows import ListRow, ValueRow
from gui.kit.area import Area, Panel
from gui.kit.controls import Button, IconButton, Switch
from gui.kit.pressable import Action
from gui.kit.scroller import Scroller


class Form(Column):
    """A column of an editor's controls."""

    def choice(self, name: str, label: str, value: str, on_press: Action) -> None:
        self.add(ValueRow(name, label, value, on_press))

    def switch(self, name: str, label: str, on: bool, on_change: Callable[[bool], object]) -> None:
        self.add(Switch(name, label, on, on_change))

    def button(self, name: str, label: str, on_press: Action, icon: str = "plus") -> None:
        self.add(Button(name, label, on_press, icon=icon))

    def removable(self, row: ListRow, remove: str, on_remove: Action, tool: IconButton | None = None) -> None:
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
