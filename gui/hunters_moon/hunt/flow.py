"""Lays a page of the desk out from top to bottom: words, tiles, chips and the parts of a form."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from PySide6.QtCore import QPointF, QRectF, QRegularExpression, Qt
from PySide6.QtGui import QPainter, QRegularExpressionValidator
from PySide6.QtWidgets import QWidget

from engine.hunters_moon.fields import LONGEST_NAME, MOST
from gui.hunters_moon.hunt.art import draw_fitted
from gui.hunters_moon.hunt.words import dotted, shortened
from gui.kit.area import Area
from gui.kit.controls import IconButton, Look
from gui.kit.field import Field
from gui.kit.pressable import Action, Pressable
from gui.kit.shapes import draw_box, draw_icon, inset
from gui.kit.theme import BODY, CAPTION, GOLD, INK, LEFT, LINE, MOON, MUTED, PANEL, RAISED, TEXT, TOP_LEFT, Style, blend
from gui.kit.typeset import text_height, text_width

Draft = dict[str, Any]
"""What has been entered on a page and not yet sent."""
_CHIP = BODY.but(size=17, bold=True, align=LEFT, least=14)
_CHIP_HEIGHT = 44
_ABOUT = BODY.but(size=16, colour=MUTED, align=TOP_LEFT, least=14)


@dataclass(frozen=True)
class Choice:
    """With a `refusal` it is dimmed and says why. It can then be pressed only if it is `overridable`."""

    name: str
    label: str
    on_press: Action
    about: str = ""
    icon: str = ""
    refusal: str = ""
    overridable: bool = False
    picked: bool | None = None


class Tile(Pressable):
    """A low one is a chip, which says what it is about only when pointed at."""

    def __init__(self, choice: Choice, *, chip: bool = False) -> None:
        barred = "" if choice.overridable else choice.refusal
        tip = choice.refusal or (shortened(choice.about, BODY, 340, 260) if chip or len(choice.about) > 60 else "")
        label = choice.label if chip else dotted((choice.label, choice.about))
        super().__init__(choice.name, label, choice.on_press, refusal=barred, tip=tip, picked=choice.picked)
        self.dimmed = bool(choice.refusal)
        self._icon, self._label = choice.icon, choice.label
        self._about = "" if chip else choice.refusal or choice.about

    def forget(self) -> None:
        super().forget()
        self._label = self._about = ""

    def ring(self) -> tuple[QRectF, float]:
        return self.box, 14

    def paint(self, painter: QPainter) -> None:
        body = inset(self.box, 3)
        colour = GOLD if self.picked else "#9297BC" if self.dimmed else TEXT
        fill = blend(INK, PANEL, 0.5) if self.dimmed else blend(RAISED, MOON, 0.1 * self.lit)
        draw_box(painter, body, 12, blend(PANEL, GOLD, 0.14) if self.picked else fill, GOLD if self.picked else LINE)
        room = body.adjusted(12, 0, -8, 0)
        if self._icon:
            side = 22 if body.height() < 50 else 28
            centre = QPointF(room.left() + side / 2, body.center().y())
            draw_icon(painter, self._icon, centre, side, colour if self.picked or self.dimmed else MOON)
            room.setLeft(room.left() + side + 8)
        if self._about:
            spare = 8 * (text_width(self._about, _ABOUT) < room.width() and body.height() > 64)
            draw_fitted(painter, room.adjusted(0, 29 + spare, 0, 0), self._about, _ABOUT)
            room = QRectF(room.left(), room.top() + 4 + spare, room.width(), 26)
        draw_fitted(painter, room, self._label, _CHIP.but(colour=colour, size=17 if body.height() < 50 else 19))


class DraftField(Field):
    """The draft remembers what was typed, so the widget need not."""

    def remember(self) -> object:
        return None


class Flow:
    def __init__(self, area: Area, redraw: Action, left: float = 0) -> None:
        self.area, self.redraw, self.left = area, redraw, left
        self.width = area.design.width() - left
        self.y = 0.0

    def add(self, widget: QWidget, height: float) -> None:
        self.area.place(widget, self.left, self.y, self.width, height)
        self.y += height

    def note(self, words: str, colour: str = MUTED, size: int = 17) -> None:
        self._write(words, BODY.but(size=size, colour=colour, align=LEFT), 6)

    def heading(self, words: str) -> None:
        self.y += 6 * bool(self.y)
        self._write(words, CAPTION.but(align=LEFT), 4)

    def tiles(self, choices: Iterable[Choice], heading: str = "", *, least: float = 270, height: float = 76) -> None:
        listed, across = list(choices), max(1, int(self.width // least))
        if listed and heading:
            self.heading(heading)
        for index, choice in enumerate(listed):
            x, y = self.width / across * (index % across), self.y + height * (index // across)
            self.area.place(Tile(choice), self.left + x, y, self.width / across, height)
        self.y += height * -(-len(listed) // across)

    def chips(self, choices: Iterable[Choice], heading: str = "") -> None:
        listed, x = list(choices), 0.0
        if listed and heading:
            self.heading(heading)
        for choice in listed:
            width = min(self.width, text_width(choice.label, _CHIP) + 32 + 30 * bool(choice.icon))
            if x + width > self.width:
                x, self.y = 0, self.y + _CHIP_HEIGHT
            self.area.place(Tile(choice, chip=True), self.left + x, self.y, width, _CHIP_HEIGHT)
            x += width
        self.y += _CHIP_HEIGHT * bool(listed)

    def setter(self, draft: Draft, key: str, value: object) -> Action:
        def put() -> None:
            draft[key] = value
            self.redraw()

        return put

    def toggle(self, draft: Draft, key: str, label: str, about: str = "") -> Choice:
        on = bool(draft.get(key))
        icon = "checkbox-marked" if on else "checkbox-blank-outline"
        return Choice(key, label, self.setter(draft, key, not on), about, icon, picked=on)

    def one_of(self, draft: Draft, key: str, options: Iterable[tuple[Any, str]], heading: str = "") -> None:
        self.chips(
            (
                Choice(f"{key}-{value}", label, self.setter(draft, key, value), picked=draft.get(key) == value)
                for value, label in options
            ),
            heading,
        )

    def some_of(self, draft: Draft, key: str, options: Iterable[tuple[Any, str]], heading: str = "") -> None:
        held = tuple(draft.get(key, ()))
        self.chips(
            (
                Choice(f"{key}-{value}", label, self.setter(draft, key, toggled(held, value)), picked=value in held)
                for value, label in options
            ),
            heading,
        )

    def numbers(self, draft: Draft, labels: dict[str, str], least: int = -MOST, *, typed: bool = True) -> None:
        """A number that is not `typed` changes only by its buttons, so the page always follows it."""
        across = max(1, int(self.width // 270))
        width = self.width / across
        for index, (key, label) in enumerate(labels.items()):
            x, y, value = self.left + width * (index % across), self.y + 48 * (index // across), draft.get(key, 0)
            self.area.label(label, BODY.but(size=17, align=LEFT, least=12), x + 6, y, width - 160, 48)
            for icon, step, left in (("minus", -1, width - 154), ("plus", 1, width - 48)):
                press = partial(self._step, draft, key, step, least)
                button = IconButton(f"{key}-{icon}", f"{label} {step:+}", press, icon, Look.PLAIN)
                self.area.place(button, x + left, y + 3, 42, 42)
            if not typed:
                self.area.label(str(value), BODY.but(bold=True), x + width - 112, y, 64, 48)
                continue
            field = DraftField(key, label, str(value))
            field.setPlaceholderText("0")
            field.setAlignment(Qt.AlignmentFlag.AlignCenter)
            digits = QRegularExpression("-?[0-9]{0,4}" if least < 0 else "[0-9]{0,4}")
            field.setValidator(QRegularExpressionValidator(digits, field))
            field.textEdited.connect(partial(_put_number, draft, key))
            self.area.place(field, x + width - 112, y + 4, 64, 40)
        self.y += 48 * -(-len(labels) // across)

    def field(self, draft: Draft, key: str, label: str, longest: int = LONGEST_NAME) -> None:
        self.heading(label)
        field = DraftField(key, label, draft.get(key) or "")
        field.setPlaceholderText("")
        field.setMaxLength(longest)
        field.textEdited.connect(partial(draft.__setitem__, key))
        self.area.place(field, self.left + 3, self.y, self.width - 6, 42)
        self.y += 44

    def _step(self, draft: Draft, key: str, step: int, least: int) -> None:
        self.setter(draft, key, max(least, min(MOST, draft.get(key, 0) + step)))()

    def _write(self, words: str, style: Style, gap: float) -> None:
        if words:
            height = text_height(words, style, self.width - 12) + gap
            self.area.label(words, style, self.left + 6, self.y, self.width - 12, height)
            self.y += height


def toggled(held: Sequence[Any], value: object) -> tuple[Any, ...]:
    return tuple(each for each in held if each != value) if value in held else (*held, value)


def start_draft(draft: Draft, values: dict[str, Any]) -> None:
    draft.update(values | draft)


def altered_in(draft: Draft, values: dict[str, Any]) -> dict[str, Any]:
    """Only what differs, so that a text of the sample goes on following the language."""
    return {key: draft[key] for key, value in values.items() if draft[key] != value}


def _put_number(draft: Draft, key: str, typed: str) -> None:
    draft[key] = int(typed) if typed.strip("-") else 0


@dataclass(frozen=True)
class Page:
    """A `wide` page takes the log's room too, and a `full` one also that of the rows.

    `rolls` is the number of dice, which puts the field for real ones beside the gold button.
    """

    title: str
    fill: Callable[[Flow], None]
    gold: Choice | None = None
    others: Sequence[Choice] = ()
    wide: bool = False
    full: bool = False
    rolls: int = 0
    on_dice: Choice | None = None
    """What Enter in that field does, if it is not the gold button."""
    cancel: Choice | None = None
