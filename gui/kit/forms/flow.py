"""A column of words, tiles, chips and fields, which keeps what is entered in a draft."""

from collections.abc import Callable, Iterable
from functools import partial
from math import ceil
from typing import Any, TypeVar

from PySide6.QtCore import QRegularExpression, Qt
from PySide6.QtGui import QRegularExpressionValidator
from PySide6.QtWidgets import QWidget

from gui.kit.area import Area, Drawing, WidgetT
from gui.kit.column import Column
from gui.kit.controls import Button, IconButton, Look, Switch, stepper
from gui.kit.drawing.shapes import draw_box
from gui.kit.drawing.typeset import text_height, text_width
from gui.kit.forms.entry import LONGEST_LINE, Entry
from gui.kit.forms.rows import CHIP, CORNER, ICON, Choice, ListRow, Tile, ValueRow
from gui.kit.layout import CONTROL, FILL, GAP, MARGIN, SIDE, Box
from gui.kit.pressable import Action
from gui.kit.scroller import Scroller, place_scroller
from gui.kit.theme import CAPTION, FINE_PRINT, GOOD, LEFT, MUTED, NOTE, RAISED, TEXT, Size, Style

Draft = dict[str, Any]
"""What has been entered on a page and not yet sent."""
ThingT = TypeVar("ThingT")
SMALL = CONTROL - GAP
"""The height of a chip, and the side of a small button."""
TILE = 270
"""The least width of a tile."""
LIST_ROW = CONTROL + GAP
_DIGITS = 4


def toggled(things: tuple[ThingT, ...], thing: ThingT) -> tuple[ThingT, ...]:
    return tuple(each for each in things if each != thing) if thing in things else (*things, thing)


def ticked(name: str, label: str, on_press: Action, on: bool, about: str = "") -> Choice:
    return Choice(name, label, on_press, about, "checkbox-marked" if on else "checkbox-blank-outline", picked=on)


def start_draft(draft: Draft, values: Draft) -> None:
    draft.update(values | draft)


def _nothing() -> None: ...


class Flow(Column):
    """A form. `redraw` follows each click that alters a draft, and `on_entered` those and each keystroke too.

    The height of `room` is what shows without scrolling.
    """

    def __init__(self, area: Area, room: Box, redraw: Action = _nothing, on_entered: Action = _nothing) -> None:
        super().__init__(area, room)
        self.room, self.redraw, self._on_entered = room, redraw, on_entered

    def add(self, widget: WidgetT, height: float = CONTROL - 4, gap: float = 3) -> WidgetT:
        return super().add(widget, height, gap)

    def write(self, words: str, style: Style, gap: float = GAP / 2) -> None:
        """Words are set in a little, to line up with those on the controls."""
        if words:
            row = self.take(text_height(words, style, self.width - 2 * GAP) + 2, gap)
            self.area.label(words, style, row.inset(GAP, 0))

    def heading(self, words: str) -> None:
        self.take(GAP * bool(self.y and words))
        self.write(words, NOTE.but(colour=GOOD, bold=True, align=LEFT), 0)

    def note(self, words: str, colour: str = MUTED, size: Size = Size.NOTE) -> None:
        self.write(words, Style(size, colour, align=LEFT))

    def cells(self, count: int, least: float, height: float) -> list[Box]:
        """As many to a row as are `least` wide."""
        across = max(1, int(self.width // least))
        down = ceil(count / across)
        return self.take(down * height).cells(across, down)[:count] if count else []

    def tiles(self, choices: Iterable[Choice], heading: str = "", *, least: float = TILE, lines: int = 2) -> None:
        """`lines` is the room for what each is about."""
        listed, height = list(choices), max(CONTROL, CHIP.height() + CAPTION.height(lines) + CORNER)
        self.heading(heading * bool(listed))
        for choice, cell in zip(listed, self.cells(len(listed), least, height), strict=True):
            self.area.place(Tile(choice), cell)

    def chips(self, choices: Iterable[Choice], heading: str = "") -> None:
        listed, rest = list(choices), Box()
        self.heading(heading * bool(listed))
        for choice in listed:
            width = min(self.width, chip_width(choice))
            cell, rest = (rest if width <= rest.width() else self.take(SMALL)).columns(width, FILL)
            self.area.place(Tile(choice, chip=True), cell)

    def choice(self, name: str, label: str, value: str, on_press: Action) -> None:
        self.add(ValueRow(name, label, value, on_press))

    def switch(self, name: str, label: str, on: bool, on_change: Callable[[bool], object]) -> None:
        self.add(Switch(name, label, on, on_change))

    def button(self, name: str, label: str, on_press: Action, icon: str = "plus") -> None:
        self.add(Button(name, label, on_press, icon=icon))

    def list_row(self, row: ListRow, *tools: QWidget, tick: QWidget | None = None) -> None:
        """With small buttons after it, and perhaps a tick box before it."""
        before, middle, *after = self.take(LIST_ROW).columns(SMALL * bool(tick), FILL, *[SMALL] * len(tools))
        if tick:
            self.area.place(tick, before.fitted())
        self.area.place(row, middle)
        for tool, cell in zip(tools, after, strict=True):
            self.area.place(tool, cell.fitted())

    def removable(self, row: ListRow, remove: str, on_remove: Action, *tools: QWidget) -> None:
        self.list_row(row, *tools, IconButton(f"remove-{row.objectName()}", remove, on_remove, "close"))

    def number(self, name: str, label: str, value: int, usual: range, on_change: Callable[[int], object]) -> None:
        """A value from a file may lie outside the `usual`, and can then be stepped back in."""
        values = range(min(usual.start, value), max(usual.stop, value + 1))
        control = stepper(name, label, values, value, lambda number: str(number).replace("-", "−"), on_change)
        self.area.place(control, self.take(CONTROL).left_part(min(self.width, SIDE * 1.5)))

    # What is kept in a draft

    def setter(self, draft: Draft, key: str, value: object) -> Action:
        def put() -> None:
            self._put(draft, key, value)
            self.redraw()

        return put

    def toggle(self, draft: Draft, key: str, label: str) -> Choice:
        return ticked(key, label, self.setter(draft, key, not draft.get(key)), bool(draft.get(key)))

    def options(self, draft: Draft, key: str, options: Iterable[tuple[Any, str]], whose: str = "") -> list[Choice]:
        return [
            Choice(f"{key}-{value}", label, self.setter(draft, key, value), picked=draft.get(key) == value, whose=whose)
            for value, label in options
        ]

    def one_of(self, draft: Draft, key: str, options: Iterable[tuple[Any, str]], heading: str = "") -> None:
        self.chips(self.options(draft, key, options, heading), heading)

    def some_of(self, draft: Draft, key: str, options: Iterable[tuple[Any, str]], heading: str = "") -> None:
        held = tuple(draft.get(key, ()))

        def choice(value: Any, label: str) -> Choice:
            press = self.setter(draft, key, toggled(held, value))
            return Choice(f"{key}-{value}", label, press, picked=value in held, whose=heading)

        self.chips((choice(*option) for option in options), heading)

    def numbers(self, draft: Draft, labels: dict[str, str], *, signed: bool = True) -> None:
        """Several to a row. Each is typed or stepped."""
        most = 10**_DIGITS - 1
        for (key, label), cell in zip(labels.items(), self.cells(len(labels), TILE, CONTROL), strict=True):
            # Without a ground a label would seem to belong to the buttons on its left.
            self.area.place(Drawing(lambda painter, box: draw_box(painter, box.inset(2), CORNER, RAISED)), cell)
            words, minus, typed, plus = cell.inset(GAP, GAP / 2).columns(FILL, SMALL, SMALL + MARGIN, SMALL)
            self.area.label(label, NOTE.but(colour=TEXT, align=LEFT, least=FINE_PRINT), words)
            for icon, step, box in (("minus", -1, minus), ("plus", 1, plus)):
                press = partial(self._step, draft, key, step, range(-most * signed, most + 1))
                self.area.place(IconButton(f"{key}-{icon}", f"{label} {step:+}", press, icon, Look.PLAIN), box)
            field = Entry(key, label, str(draft.get(key, 0)), partial(self._put_number, draft, key))
            field.setPlaceholderText("0")
            field.setAlignment(Qt.AlignmentFlag.AlignCenter)
            digits = QRegularExpression("-?" * signed + f"[0-9]{{0,{_DIGITS}}}")
            field.setValidator(QRegularExpressionValidator(digits, field))
            self.area.place(field, typed)

    def modifier(self, draft: Draft, key: str, label: str) -> None:
        """A number that only its buttons change, so that the page's sums always follow it."""
        self.number(key, label, draft.get(key, 0), range(-99, 100), lambda value: self.setter(draft, key, value)())

    def field(
        self,
        draft: Draft,
        key: str,
        label: str,
        shown: str | None = None,
        on_enter: Action | None = None,
        longest: int = LONGEST_LINE,
    ) -> None:
        """`label` shows while it is empty."""
        words = draft.get(key) or "" if shown is None else shown
        self.area.place(
            Entry(key, label, words, partial(self._put, draft, key), on_enter, longest=longest),
            self.take(CONTROL).inset(3),
        )

    def _put(self, draft: Draft, key: str, value: object) -> None:
        draft[key] = value
        self._on_entered()

    def _put_number(self, draft: Draft, key: str, typed: str) -> None:
        self._put(draft, key, int(typed) if typed.strip("-") else 0)

    def _step(self, draft: Draft, key: str, step: int, within: range) -> None:
        if (value := draft.get(key, 0) + step) in within:
            self.setter(draft, key, value)()


def chip_width(choice: Choice) -> float:
    return text_width(choice.label, CHIP) + MARGIN + GAP + (ICON + GAP / 2) * bool(choice.icon)


def place_flow(
    area: Area,
    box: Box,
    name: str,
    fill: Callable[[Flow], None],
    readable: str = "",
    *,
    redraw: Action = _nothing,
    on_entered: Action = _nothing,
    panel: bool = True,
) -> Scroller:
    """A form that scrolls if it is long. A `readable` one may hold only words, so it is named and takes the focus."""
    if panel:
        area.panel(box)
        box = Box(box.inset(GAP + 2).adjusted(0, 0, GAP, 0))

    def build(content: Area) -> None:
        fill(Flow(content, Box(0, 0, content.design.width(), box.height()), redraw, on_entered))

    return place_scroller(area, box, name, build, readable)
