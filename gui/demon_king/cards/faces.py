"""Paints a card at any size. Its effect never shrinks below body text: it turns into symbols, and then is cut short."""

from dataclasses import dataclass, field
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from gui.demon_king.cards.art import EMBLEMS, SYMBOLS, Bonus, about, colour_of
from gui.kit.drawing.cache import draw_cached
from gui.kit.drawing.card_art import CardState
from gui.kit.drawing.shapes import draw_badge, draw_box, draw_disc, draw_glow, draw_icon, inset, square
from gui.kit.drawing.typeset import draw_text, text_height, text_width
from gui.kit.layout import FILL, GAP, Box
from gui.kit.theme import (
    CAPTION,
    FINE_PRINT,
    GOLD,
    INK,
    LEADING,
    LEFT,
    MOON,
    MUTED,
    NAME,
    NIGHT,
    NOTE,
    RIGHT,
    TEXT,
    TOP_CENTRE,
    Size,
    Style,
    TextSize,
    blend,
    tint,
)
from gui.text import Text

CHIP_WORDS = NAME.but(size=Size.NOTE, align=LEFT)
_GIST = CAPTION.but(colour="#C9CCE4", bold=False, align=TOP_CENTRE)
_LINE = Size.CAPTION * LEADING + 0.05
_RADIUS, _EDGE, _COIN = 10, 3, 22
_LEAST_HEAD, _TALL_HEAD = 49, 60
"""The room for the emblem and the name. In a tall head the emblem lies below the cost and the count."""
_LEAST_SYMBOL, _WIDEST_SYMBOL = 36, 44
_ROOMY = 130
_SQUEEZED, _MOST_SQUEEZED = 0.9, 0.84
"""How far a name is narrowed before it takes two lines, and before it shrinks."""


class Details(NamedTuple):
    """All that a card says when it is pointed at. `notes` are about this copy or its pile."""

    text: Text
    card: str
    classic: bool
    cost: int
    notes: str = ""
    refusal: str = ""
    hidden: bool = False

    @property
    def words(self) -> str:
        return "\n".join(filter(None, (about(self.text, self.card, classic=self.classic), self.notes)))


@dataclass(frozen=True, slots=True)
class TileFace:
    """A whole card. `corner` is a count, and `worded` the bonuses and the gist together, for a card with the room."""

    emblem: str
    colour: str
    name: str
    bonuses: tuple[Bonus, ...] = ()
    gist: str = ""
    worded: str = ""
    lines: int = 3
    """The most that are kept for the effect. The emblem takes the rest."""
    second_name: str = ""
    cost: int | None = None
    corner: str = ""
    embargoes: int = 0
    trade_token: bool = False
    hidden: bool = False
    """In a hidden hand every card gives off about the same light, which would show on a face."""
    raised: bool = False
    """It catches the eye while it can be used."""
    unlit: bool = False
    """It looks the same whether or not it can be used."""
    picks: int = 0
    said: str = field(default="", compare=False)
    details: Details | None = field(default=None, compare=False)

    @property
    def stacked(self) -> bool:
        return self.corner.startswith("×")

    def draw(self, painter: QPainter, box: QRectF, state: CardState) -> None:
        if self.unlit:
            state = CardState(picked=state.picked)
        draw_cached(painter, box, _paint, self, state.faded, self.raised and state.offered)
        if state.picked:
            draw_box(painter, box, _RADIUS, tint(GOLD, 0.14), GOLD, 4)
            mark = Box(box).top_part(_COIN + GAP).left_part(_COIN + GAP)
            if self.stacked:
                draw_coin(painter, mark, self.picks, MOON)
            else:
                draw_badge(painter, "check-bold", mark.center(), mark.width())
        elif state.lit:
            draw_box(painter, box, _RADIUS, tint(MOON, 0.08), MOON, 2.5)


@dataclass(frozen=True, slots=True)
class ChipFace:
    """A card as its emblem and, if there is room, some `words`."""

    details: Details
    words: str
    said: str

    def draw(self, painter: QPainter, box: QRectF, state: CardState) -> None:
        draw_cached(painter, inset(box, -1), _paint_chip, self.details.card, self.words, state.lit)


def _paint_chip(painter: QPainter, box: Box, card: str, words: str, lit: bool) -> None:
    colour, side = colour_of(card), min(box.height(), box.width())
    emblem, name = box.columns(side, FILL)
    draw_box(painter, box, side / 2, blend(INK, colour, 0.24 if lit else 0.14), tint(colour, 0.6), 1.2)
    draw_badge(painter, EMBLEMS[card], emblem.center(), side - _EDGE, colour)
    draw_text(painter, name.inset(2, 0), words, CHIP_WORDS)


def draw_coin(painter: QPainter, box: Box, number: int, fill: str = GOLD) -> None:
    box = box.fitted()
    draw_disc(painter, box.center(), box.width(), fill)
    draw_text(painter, box, f"{number}", NAME.but(colour=INK).filling(box.width() * 0.96))


def draw_symbol(painter: QPainter, unit: str, centre: QPointF, side: float, *, dimmed: bool = False) -> None:
    icon, colour = SYMBOLS[unit]
    draw_icon(painter, icon, centre, side, blend(colour, NIGHT, 0.3).name() if dimmed else colour)


def _paint(painter: QPainter, card: Box, face: TileFace, dimmed: bool, raised: bool = False) -> None:
    """A dimmed card fades but keeps its words, which are read most when it cannot be had."""
    edge = blend(face.colour, NIGHT, 0.62 if dimmed else 0.4 if face.hidden else 0)
    paper = blend(INK, MUTED if face.hidden else face.colour, 0.03 if dimmed and not face.hidden else 0.07)
    draw_box(painter, card, _RADIUS, paper, edge, 1.3)
    least, roomy = NAME.but(size=Size.CAPTION), card.height() > _ROOMY
    second = _GIST.but(colour=MOON, least=FINE_PRINT - 1)
    line, width = least.size * LEADING, card.width() - 2 * _EDGE
    other = _LINE + 1 if face.second_name else 0
    lines = max(0, min(face.lines, int((card.height() - _LEAST_HEAD - other) // _LINE)))
    foot = other + lines * _LINE * (_enlarged() if card.height() > 1.4 * _ROOMY else 1) + _EDGE
    name = NOTE.height() if card.height() - foot > _TALL_HEAD + _LINE else line
    head = card.height() - foot - name
    if _wraps(face.name, least, width):
        if head > _LEAST_HEAD - _EDGE:
            head, name = head - line, name + line
        elif lines > 1:
            name += line
    if _wraps(face.second_name, second, width):
        head, other = head - line * (head > _LEAST_HEAD - _EDGE), other + line
    top, title, second_title, effect = card.inset(_EDGE, 0).rows(head, name, other, FILL)
    _paint_head(painter, top, face, dimmed)
    _paint_name(painter, title, face.name, NAME.but(size=Size.NOTE, colour=MUTED if dimmed else TEXT), least.size)
    if face.second_name:
        _paint_name(painter, second_title, face.second_name, second, second.size)
    if lines:
        _paint_effect(painter, effect, face, dimmed, roomy=roomy)
    if raised:
        draw_box(painter, card, _RADIUS, None, GOLD, 1.7 if face.hidden else 2.5)


def _wraps(name: str, style: Style, width: float) -> bool:
    return " " in name and text_width(name, style) / _enlarged() * _SQUEEZED > width


def _paint_name(painter: QPainter, box: Box, name: str, style: Style, least: int) -> None:
    """One that is a little too long for its line is narrowed, and keeps its height."""
    needed = text_width(name, style.but(size=least)) / _enlarged() + _EDGE
    squeeze = max(_MOST_SQUEEZED, box.width() / needed) if box.height() < 1.5 * _LINE and needed > box.width() else 1
    painter.save()
    painter.translate(box.topLeft())
    painter.scale(squeeze, 1)
    draw_text(painter, Box(0, 0, box.width() / squeeze, box.height()), name, style)
    painter.restore()


def _paint_head(painter: QPainter, head: Box, face: TileFace, dimmed: bool) -> None:
    """The emblem, between the cost and the count or else below them."""
    colour, low = blend(face.colour, NIGHT, 0.34 if dimmed else 0).name(), head.height() > _TALL_HEAD
    side = (
        min(head.height() - _COIN, head.width() * 0.65)
        if low
        else min(head.height() - _EDGE - 1, head.width() - 2 * (_COIN + 2))
    )
    centre = head.bottom_part(max(side + 2 * _EDGE * low, head.height() - _TALL_HEAD / 3 if low else 0)).center()
    if face.hidden:
        draw_disc(painter, centre, side, INK, colour)
        draw_icon(painter, face.emblem, centre, side * 0.66, colour)
    else:
        if side > _LEAST_HEAD and not dimmed:
            draw_glow(painter, centre, min(head.width(), side * 1.6), 0.25, face.colour)
        draw_badge(painter, face.emblem, centre, side, colour)
    corners = head.top_part(_COIN).moved(0, _EDGE)
    cost, tall = corners.left_part(corners.height()), head.height() > 2 * _COIN
    if face.cost is not None:
        draw_coin(painter, cost, face.cost, blend(GOLD, NIGHT, 0.25 if dimmed else 0).name())
    if face.embargoes:
        draw_coin(painter, cost.moved(0, _COIN) if tall else cost.moved(_COIN, 0), face.embargoes, colour_of("curse"))
    if face.trade_token:
        spot = corners.right_part(_COIN).moved(0, _COIN).center() if tall else centre + QPointF(side / 2, 0)
        draw_badge(painter, EMBLEMS["trade-route"], spot, _COIN - 2 if tall else _COIN - 6)
    style = NAME.but(align=RIGHT) if face.stacked else NOTE.but(align=RIGHT, least=FINE_PRINT - 1)
    count = corners.right_part(2 * _COIN if low else min(2 * _COIN, (head.width() - side) / 2))
    draw_text(painter, count.inset(0, -2).moved(-1, 0), face.corner, style)


def _paint_effect(painter: QPainter, box: Box, face: TileFace, dimmed: bool, *, roomy: bool) -> None:
    style = _GIST.but(colour=MUTED) if dimmed else _GIST
    if roomy and face.worded and _fits(face.worded, within := box.inset(_EDGE, 0)):
        draw_text(painter, within, face.worded, style)
        return
    rows = ceil(len(face.bonuses) / max(1, box.width() // _LEAST_SYMBOL))
    if rows * _LINE > box.height() + 1:
        return
    symbols, rest = box.rows(rows * _LINE, FILL)
    across = ceil(len(face.bonuses) / max(1, rows))
    cells = [cell for row in symbols.down(rows) for cell in row.across(across, _WIDEST_SYMBOL)]
    for (unit, number), cell in zip(face.bonuses, cells, strict=False):
        figure, symbol = square(cell.center(), 2 * _LINE).centred(height=_LINE).across(2)
        draw_text(painter, figure.inset(-1, 0), f"+{number}", style.but(bold=True, align=RIGHT))
        draw_symbol(painter, unit, symbol.center(), _LINE - _EDGE, dimmed=dimmed)
    draw_text(painter, rest, _cut_to_fit(face.gist, rest), style)


def _enlarged() -> float:
    """The kit measures text at the size that the settings ask for, from which it may shrink again."""
    return TextSize.of(_GIST) / _GIST.size


def _fits(words: str, box: Box) -> bool:
    """At the least size, and with no word broken."""
    enlarged = _enlarged()
    width = (box.width() - 0.5) * enlarged
    unbroken = all(text_width(word, _GIST) <= width for word in words.replace("\n", " ").split(" "))
    return unbroken and text_height(words, _GIST, width) <= box.height() * enlarged


def _cut_to_fit(gist: str, box: Box) -> str:
    words = gist.split(" ")
    shorter = (" ".join(words[:kept]).rstrip(",;:") + "…" for kept in reversed(range(len(words))))
    return next((cut for cut in (gist, *shorter) if _fits(cut, box)), "")
