"""A page of tiles, chips and fields, which keeps what is entered in a draft."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import partial
from typing import Any

from PySide6.QtCore import QPointF, QRectF, QRegularExpression, Qt
from PySide6.QtGui import QPainter, QRegularExpressionValidator

from engine.hunters_moon.fields import LONGEST_NAME, MOST
from gui.hunters_moon.forms.column import Column, toggled
from gui.hunters_moon.forms.entry import Entry
from gui.hunters_moon.forms.fitting import draw_fitted, shortened
from gui.hunters_moon.sheet.words import dotted
from gui.kit.area import Area, Drawing
from gui.kit.controls import IconButton, Look
from gui.kit.drawing.cache import draw_cached
from gui.kit.drawing.shapes import draw_box, draw_icon, inset
from gui.kit.drawing.typeset import text_width
from gui.kit.pressable import Action, Pressable
from gui.kit.theme import BODY, GOLD, INK, LEFT, LINE, MOON, MUTED, PANEL, RAISED, TEXT, TOP_LEFT, blend

Draft = dict[str, Any]
"""What has been entered on a page and not yet sent."""
_CHIP = BODY.but(size=17, bold=True, align=LEFT, least=14)
_CHIP_HEIGHT = 44
_ABOUT = BODY.but(size=16, colour=MUTED, align=TOP_LEFT)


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
        tip = choice.refusal or (shortened(choice.about, BODY, 340, 260) if chip or len(choice.about) > 44 else "")
        label = choice.label if chip else dotted((choice.label, choice.about))
        super().__init__(choice.name, label, choice.on_press, refusal=barred, tip=tip, picked=choice.picked)
        self.dimmed = bool(choice.refusal)
        self._icon, self._label = choice.icon, choice.label
        self._about = "" if chip else choice.refusal or choice.about

    def clear_secrets(self) -> None:
        super().clear_secrets()
        self._label = self._about = ""

    def ring(self) -> tuple[QRectF, float]:
        return self.box, 14

    def paint(self, painter: QPainter) -> None:
        draw_cached(
            painter, self.box, _draw_tile, self._label, self._about, self._icon, self.picked, self.dimmed, self.lit
        )


def _draw_tile(
    painter: QPainter, box: QRectF, label: str, about: str, icon: str, picked: bool, dimmed: bool, lit: bool
) -> None:
    body = inset(box, 3)
    low, room = body.height() < 50, body.adjusted(12, 0, -8, 0)
    colour = GOLD if picked else "#9297BC" if dimmed else TEXT
    fill = blend(INK, PANEL, 0.5) if dimmed else blend(RAISED, MOON, 0.1 * lit)
    draw_box(painter, body, 12, blend(PANEL, GOLD, 0.14) if picked else fill, GOLD if picked else LINE)
    if icon:
        side = 22 if low else 28
        centre = QPointF(room.left() + side / 2, body.center().y())
        draw_icon(painter, icon, centre, side, colour if picked or dimmed else MOON)
        room.setLeft(room.left() + side + 8)
    if about:
        spare = 8 * (text_width(about, _ABOUT) < room.width() and body.height() > 64)
        draw_fitted(painter, room.adjusted(0, 29 + spare, 0, 0), about, _ABOUT)
        room = QRectF(room.left(), room.top() + 4 + spare, room.width(), 26)
    draw_fitted(painter, room, label, _CHIP.but(colour=colour, size=17 if low else 19))


def _draw_number_ground(painter: QPainter, box: QRectF) -> None:
    """Without it a label would seem to belong to the buttons on its left."""
    draw_box(painter, box.adjusted(3, 1, -3, -1), 12, RAISED)


class Flow(Column):
    """`redraw` follows each click that alters a draft. `on_entered` follows those and each keystroke too."""

    widest_stepper = 380

    def __init__(self, area: Area, redraw: Action, on_entered: Action = lambda: None, left: float = 0) -> None:
        super().__init__(area, left)
        self.redraw, self._on_entered = redraw, on_entered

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
            self._put(draft, key, value)
            self.redraw()

        return put

    def toggle(self, draft: Draft, key: str, label: str) -> Choice:
        return ticked(key, label, self.setter(draft, key, not draft.get(key)), bool(draft.get(key)))

    def options(self, draft: Draft, key: str, options: Iterable[tuple[Any, str]]) -> list[Choice]:
        return [
            Choice(f"{key}-{value}", label, self.setter(draft, key, value), picked=draft.get(key) == value)
            for value, label in options
        ]

    def one_of(self, draft: Draft, key: str, options: Iterable[tuple[Any, str]], heading: str = "") -> None:
        self.chips(self.options(draft, key, options), heading)

    def some_of(self, draft: Draft, key: str, options: Iterable[tuple[Any, str]], heading: str = "") -> None:
        held = tuple(draft.get(key, ()))
        self.chips(
            (
                Choice(f"{key}-{value}", label, self.setter(draft, key, toggled(held, value)), picked=value in held)
                for value, label in options
            ),
            heading,
        )

    def numbers(self, draft: Draft, labels: dict[str, str], least: int = -MOST) -> None:
        """Several to a row. Each is typed or stepped."""
        across = max(1, int(self.width // 270))
        width = self.width / across
        for index, (key, label) in enumerate(labels.items()):
            x, y, value = self.left + width * (index % across), self.y + 48 * (index // across), draft.get(key, 0)
            self.area.place(Drawing(_draw_number_ground), x, y, width, 48)
            self.area.label(label, BODY.but(size=17, align=LEFT, least=14), x + 12, y + 2, width - 166, 44)
            for icon, step, left in (("minus", -1, width - 154), ("plus", 1, width - 48)):
                press = partial(self._step, draft, key, step, least)
                button = IconButton(f"{key}-{icon}", f"{label} {step:+}", press, icon, Look.PLAIN)
                self.area.place(button, x + left, y + 3, 42, 42)
            field = Entry(key, label, str(value), partial(self._put_number, draft, key))
            field.setPlaceholderText("0")
            field.setAlignment(Qt.AlignmentFlag.AlignCenter)
            digits = QRegularExpression("-?[0-9]{0,4}" if least < 0 else "[0-9]{0,4}")
            field.setValidator(QRegularExpressionValidator(digits, field))
            self.area.place(field, x + width - 112, y + 4, 64, 40)
        self.y += 48 * -(-len(labels) // across)

    def modifier(self, draft: Draft, key: str, label: str) -> None:
        """A number that only its buttons change, so that the page's sums always follow it."""
        self.number(key, label, draft.get(key, 0), range(-99, 100), lambda value: self.setter(draft, key, value)())

    def field(self, draft: Draft, key: str, label: str, longest: int = LONGEST_NAME, shown: str | None = None) -> None:
        """`label` shows while it is empty."""
        field = Entry(key, label, "", partial(self._put, draft, key))
        field.setMaxLength(longest)
        field.setText(draft.get(key) or "" if shown is None else shown)
        self.area.place(field, self.left + 3, self.y + 3, self.width - 6, 44)
        self.y += 50

    def _put(self, draft: Draft, key: str, value: object) -> None:
        draft[key] = value
        self._on_entered()

    def _put_number(self, draft: Draft, key: str, typed: str) -> None:
        self._put(draft, key, int(typed) if typed.strip("-") else 0)

    def _step(self, draft: Draft, key: str, step: int, least: int) -> None:
        self.setter(draft, key, max(least, min(MOST, draft.get(key, 0) + step)))()


def ticked(name: str, label: str, on_press: Action, on: bool, about: str = "") -> Choice:
    return Choice(name, label, on_press, about, "checkbox-marked" if on else "checkbox-blank-outline", picked=on)


def start_draft(draft: Draft, values: Draft) -> None:
    draft.update(values | draft)
