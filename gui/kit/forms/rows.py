"""The pressable parts of a form: tiles, rows and ticks."""

from dataclasses import dataclass

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from gui.kit.drawing.cache import draw_cached
from gui.kit.drawing.portraits import draw_portrait_token
from gui.kit.drawing.shapes import draw_badge, draw_box, draw_icon
from gui.kit.drawing.typeset import draw_text, elided, text_height, text_width
from gui.kit.forms.fitting import dotted, draw_fitted, shortened
from gui.kit.layout import BAR, CONTROL, FILL, GAP, SIDE, Box
from gui.kit.pressable import Action, Pressable
from gui.kit.theme import (
    BODY,
    CAPTION,
    FINE_PRINT,
    GOLD,
    INK,
    LEAD,
    LEFT,
    LINE,
    MOON,
    MUTED,
    NOTE,
    PANEL,
    RAISED,
    RIGHT,
    TEXT,
    blend,
    tint,
)

ICON = 26
CORNER = 12
CHIP = NOTE.but(colour=TEXT, bold=True, align=LEFT, least=FINE_PRINT)
_ABOUT = CAPTION.but(bold=False, align=LEFT)
_TIP = Box(0, 0, SIDE, SIDE * 0.8)
_WHOLE_UP_TO = 44
"""Words of more letters may be cut short, so they show when pointed at."""


@dataclass(frozen=True)
class Choice:
    """Something to press. With a `refusal` it is dimmed and says why, and can be pressed only if `overridable`.

    `whose` tells a screen reader what its heading tells the eye.
    """

    name: str
    label: str
    on_press: Action
    about: str = ""
    icon: str = ""
    refusal: str = ""
    overridable: bool = False
    picked: bool | None = None
    whose: str = ""

    @property
    def barred(self) -> str:
        return "" if self.overridable else self.refusal


class _Rounded(Pressable):
    """A pressable whose words are wiped with it."""

    _title = _about = ""

    def clear_secrets(self) -> None:
        super().clear_secrets()
        self._title = self._about = ""

    def ring(self) -> tuple[QRectF, float]:
        return self.box, CORNER + 2


def _tip(words: str) -> str:
    return shortened(words, BODY, _TIP)


class Tile(_Rounded):
    """A choice as a button. A low one is a chip, which says what it is about only when pointed at."""

    def __init__(self, choice: Choice, *, chip: bool = False) -> None:
        tip = choice.refusal or _tip(choice.about) * (chip or len(choice.about) > _WHOLE_UP_TO)
        label = dotted((choice.whose, choice.label, "" if chip else choice.about))
        super().__init__(choice.name, label, choice.on_press, refusal=choice.barred, tip=tip, picked=choice.picked)
        self.dimmed = bool(choice.refusal)
        self._icon, self._title = choice.icon, choice.label
        self._about = "" if chip else choice.refusal or choice.about

    def paint(self, painter: QPainter) -> None:
        draw_cached(
            painter, self.box, _draw_tile, self._title, self._about, self._icon, self.picked, self.dimmed, self.lit
        )


def _draw_tile(
    painter: QPainter, box: Box, label: str, about: str, icon: str, picked: bool, dimmed: bool, lit: bool
) -> None:
    body, colour = box.inset(3), GOLD if picked else MUTED if dimmed else TEXT
    fill = blend(INK, PANEL, 0.5) if dimmed else blend(RAISED, MOON, 0.1 * lit)
    draw_box(painter, body, CORNER, blend(PANEL, GOLD, 0.14) if picked else fill, GOLD if picked else LINE)
    emblem, room = body.inset(GAP + 2, 0).columns((ICON + GAP / 2) * bool(icon), FILL)
    if icon:
        draw_icon(painter, icon, emblem.left_part(ICON).center(), ICON - 2, colour if picked or dimmed else MOON)
    if about:
        tall = CHIP.height() + text_height(about, _ABOUT, room.width()) + 1
        room, lower = room.centred(height=tall).rows(CHIP.height(), FILL)
        draw_fitted(painter, lower, about, _ABOUT)
    draw_fitted(painter, room, label, CHIP.but(colour=colour))


class ListRow(_Rounded):
    """One row of a list: a badge, a name and a line about it. What is cut short shows whole when pointed at."""

    def __init__(
        self,
        name: str,
        title: str,
        about: str,
        on_press: Action | None,
        icon: str = "",
        colour: str = MOON,
        *,
        picked: bool | None = None,
        portrait: str = "",
    ) -> None:
        tip = _tip(about) * (len(about) > _WHOLE_UP_TO)
        super().__init__(name, dotted((title, _tip(about))), on_press, picked=picked, tip=tip)
        self._title, self._about, self._icon, self._colour = title, about, icon, colour
        self._portrait = portrait

    def paint(self, painter: QPainter) -> None:
        body, large = self.box.inset(2), self.box.height() > BAR + 2 * GAP
        draw_box(painter, body, CORNER, RAISED if self.lit else tint(RAISED, 0.5), GOLD if self.picked else None, 2)
        side = min(CONTROL, body.height() - 2 * GAP) * bool(self._icon)
        emblem, room = body.inset(GAP, 1).columns(side, FILL, gap=GAP)
        if self._portrait:
            draw_portrait_token(painter, emblem.fitted(), self._portrait, self._colour)
        elif self._icon:
            draw_badge(painter, self._icon, emblem.center(), side, self._colour)
        title = (LEAD if large else BODY).but(bold=True, align=LEFT)
        if self._about:
            about = NOTE.but(align=LEFT) if large else _ABOUT
            room, lower = room.centred(height=title.height() + about.height()).rows(title.height(), about.height())
            draw_text(painter, lower, elided(self._about, about, room.width()), about)
        draw_text(painter, room, elided(self._title, title, room.width()), title)


class ValueRow(_Rounded):
    """A label and its present value. Pressing it opens the choices."""

    def __init__(self, name: str, label: str, value: str, on_press: Action) -> None:
        super().__init__(name, f"{label}: {value}", on_press, tip=_tip(value) * (len(value) > _WHOLE_UP_TO / 2))
        self._title, self._about = label, value

    def paint(self, painter: QPainter) -> None:
        body, label = self.box.inset(2), BODY.but(align=LEFT, least=FINE_PRINT)
        value = BODY.but(colour=MOON, bold=True, align=RIGHT)
        draw_box(painter, body, CORNER, RAISED if self.lit else tint(RAISED, 0.5))
        width = min(body.width() / 2, text_width(self._title, label) + GAP)
        _, left, right, arrow = body.columns(GAP + 2, width, FILL, ICON + GAP)
        draw_text(painter, left, self._title, label)
        draw_text(painter, right, elided(self._about, value, right.width()), value)
        draw_icon(painter, "chevron-right", arrow.center(), ICON, MUTED)


class Tick(Pressable):
    """A round tick box."""

    def paint(self, painter: QPainter) -> None:
        icon = "checkbox-marked-circle" if self.picked else "checkbox-blank-circle-outline"
        colour = LINE if self.refusal else GOLD if self.picked else TEXT if self.lit else MUTED
        draw_icon(painter, icon, self.box.center(), ICON + GAP / 2, colour)
