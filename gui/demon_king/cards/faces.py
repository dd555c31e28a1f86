"""Paints a card at any size. Its effect never shrinks below body text: it turns into symbols, and then is cut short."""

from dataclasses import dataclass
from math import ceil

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from gui.demon_king.cards.art import SYMBOLS, Bonus, colour_of
from gui.demon_king.cards.emblems import EMBLEMS
from gui.kit.drawing.cache import draw_cached
from gui.kit.drawing.shapes import draw_badge, draw_box, draw_disc, draw_glow, draw_icon, inset, square
from gui.kit.drawing.typeset import draw_text, text_height, text_width
from gui.kit.theme import GOLD, INK, MUTED, NIGHT, RIGHT, TEXT, TOP_CENTRE, Style, TextSize, blend

_GIST = Style(16, "#C9CCE4", align=TOP_CENTRE)
_NAME = Style(16, bold=True, least=12)
_LINE = 20.2
_LEAST_HEAD = 49
"""For the emblem and the name."""
_LEAST_SYMBOL, _WIDEST_SYMBOL = 36, 44
_ROOMY = 130
_DISTANT_NAME = 18
_SQUEEZED, _MOST_SQUEEZED = 0.9, 0.84
"""How far a name is narrowed before it takes two lines, and before it shrinks."""


@dataclass(frozen=True, slots=True)
class Face:
    """All that is painted on one card.

    `corner` is a count. `worded` is the bonuses and the gist together, for a card with the room.
    """

    emblem: str
    colour: str
    name: str
    bonuses: tuple[Bonus, ...] = ()
    gist: str = ""
    worded: str = ""
    lines: int = 3
    """The most that are kept for the effect. The emblem takes the rest."""
    second_name: str = ""
    distant: bool = False
    """On the table display, where the least type is larger."""
    cost: int | None = None
    corner: str = ""
    embargoes: int = 0
    trade_token: bool = False
    hidden: bool = False
    """In a hidden hand every card gives off about the same light, which would show on a face."""


def draw_coin(painter: QPainter, centre: QPointF, side: float, number: int, fill: str = GOLD) -> None:
    draw_disc(painter, centre, side, fill)
    draw_text(painter, square(centre, side), f"{number}", Style(round(side * 0.74), INK, bold=True, least=11))


def draw_symbol(painter: QPainter, unit: str, centre: QPointF, side: float, *, dimmed: bool = False) -> None:
    icon, colour = SYMBOLS[unit]
    draw_icon(painter, icon, centre, side, blend(colour, NIGHT, 0.3).name() if dimmed else colour)


def draw_face(painter: QPainter, card: QRectF, face: Face, *, dimmed: bool = False, raised: bool = False) -> None:
    draw_cached(painter, card, _paint_raised if raised else _paint, face, dimmed)


def _paint_raised(painter: QPainter, card: QRectF, face: Face, dimmed: bool) -> None:
    _paint(painter, card, face, dimmed)
    draw_box(painter, card, 10, None, GOLD, 1.7 if face.hidden else 2.5)


def _paint(painter: QPainter, card: QRectF, face: Face, dimmed: bool) -> None:
    """A dimmed card fades but keeps its words, which are read most when it cannot be had."""
    width, height = card.width(), card.height()
    edge = blend(face.colour, NIGHT, 0.62 if dimmed else 0.4 if face.hidden else 0)
    paper = blend(INK, MUTED, 0.07) if face.hidden else blend(INK, face.colour, 0.03 if dimmed else 0.07)
    draw_box(painter, card, 10, paper, edge, 1.3)
    lines = max(0, min(face.lines, int((height - _LEAST_HEAD) // _LINE)))
    least, second = _NAME.but(size=_DISTANT_NAME if face.distant else 16), _GIST.but(size=_DISTANT_NAME, least=11)
    line = least.size * _LINE / 16
    foot = 24 if face.second_name else lines * _LINE + (5 if height > _ROOMY else 2)
    name = QRectF(3, 0, width - 6, 24 if height - foot > 60 else 20)
    name.moveBottom(height - foot)
    if _wraps(face.name, least, name.width()):
        if name.top() > (80 if lines > 1 else 46):
            name.setTop(name.top() - line)
        elif lines > 1:
            name.setBottom(name.bottom() + line)
    if _wraps(face.second_name, second, name.width()) and name.top() > 46:
        name.translate(0, -line)
    _paint_head(painter, width, name.top(), face, dimmed)
    _paint_name(painter, name, face.name, _NAME.but(size=18, colour=MUTED if dimmed else TEXT), least.size)
    effect = QRectF(3, name.bottom(), width - 6, height - 1 - name.bottom())
    if face.second_name:
        _paint_name(painter, effect, face.second_name, second, second.size)
    elif lines:
        _paint_effect(painter, effect, face, dimmed, roomy=height > _ROOMY)


def _wraps(name: str, style: Style, width: float) -> bool:
    return " " in name and text_width(name, style) / _enlarged() * _SQUEEZED > width


def _paint_name(painter: QPainter, box: QRectF, name: str, style: Style, least: int) -> None:
    """One that is a little too long for its line is narrowed, and keeps its height."""
    needed = text_width(name, style.but(size=least)) / _enlarged() + 3
    squeeze = max(_MOST_SQUEEZED, box.width() / needed) if box.height() < 1.5 * _LINE and needed > box.width() else 1
    painter.save()
    painter.translate(box.topLeft())
    painter.scale(squeeze, 1)
    draw_text(painter, QRectF(0, 0, box.width() / squeeze, box.height()), name, style)
    painter.restore()


def _paint_head(painter: QPainter, width: float, room: float, face: Face, dimmed: bool) -> None:
    """The emblem, between the cost and the count or else below them."""
    colour = blend(face.colour, NIGHT, 0.34 if dimmed else 0).name()
    low = room > 60
    side = min(room - 20, width * 0.62) if low else min(room - 4, width - 54)
    centre = QPointF(width / 2, room - side / 2 - (3 if room > 72 else 0))  # Hangul stands taller than Latin letters.
    if face.hidden:
        draw_disc(painter, centre, side, INK, colour, side / 36)
        draw_icon(painter, face.emblem, centre, side * 0.66, colour)
    else:
        if side > 54 and not dimmed:
            draw_glow(painter, centre, min(width, side * 1.6), 0.25, face.colour)
        draw_badge(painter, face.emblem, centre, side, colour)
    if face.cost is not None:
        draw_coin(
            painter,
            QPointF(14, 14),
            24 if face.distant else 22,
            face.cost,
            blend(GOLD, NIGHT, 0.25 if dimmed else 0).name(),
        )
    if face.embargoes:
        draw_coin(painter, QPointF(14, 37) if room > 46 else QPointF(35, 14), 21, face.embargoes, colour_of("curse"))
    if face.trade_token:
        draw_badge(painter, EMBLEMS["trade-route"], QPointF(width - 12, 37 if room > 46 else 35), 20)
    stacked = face.corner.startswith("×")
    corner = Style(20 if stacked else 18, TEXT if stacked else MUTED, bold=stacked, align=RIGHT, least=11)
    span = 46 if low else min(46, (width - side) / 2 - 3)
    draw_text(painter, QRectF(width - span - 5, 1, span, 26), face.corner, corner)


def _paint_effect(painter: QPainter, box: QRectF, face: Face, dimmed: bool, *, roomy: bool) -> None:
    style = _GIST.but(colour=MUTED) if dimmed else _GIST
    if roomy and face.worded and _fits(face.worded, within := box.adjusted(4, 0, -4, 0)):
        draw_text(painter, within, face.worded, style)
        return
    rows = ceil(len(face.bonuses) / max(1, box.width() // _LEAST_SYMBOL))
    across = ceil(len(face.bonuses) / max(1, rows))
    pitch = min(_WIDEST_SYMBOL, box.width() / max(1, across))
    for index, (unit, number) in enumerate(face.bonuses):
        row, column = divmod(index, across)
        x, y = box.center().x() + pitch * (column - (across - 1) / 2), box.top() + _LINE * row
        draw_text(painter, QRectF(x - 22, y, 23, _LINE), f"+{number}", style.but(bold=True, align=RIGHT))
        draw_symbol(painter, unit, QPointF(x + 10, y + _LINE / 2), 17, dimmed=dimmed)
    rest = box.adjusted(0, rows * _LINE, 0, 0)
    draw_text(painter, rest, _cut_to_fit(face.gist, rest), style)


def _enlarged() -> float:
    """The kit measures text at the size that the settings ask for, from which it may shrink again."""
    return TextSize.of(_GIST) / _GIST.size


def _fits(words: str, box: QRectF) -> bool:
    """At the least size, and with no word broken."""
    enlarged = _enlarged()
    width = (box.width() - 0.5) * enlarged
    unbroken = all(text_width(word, _GIST) <= width for word in words.replace("\n", " ").split(" "))
    return unbroken and text_height(words, _GIST, width) <= box.height() * enlarged


def _cut_to_fit(gist: str, box: QRectF) -> str:
    words = gist.split(" ")
    shorter = (" ".join(words[:kept]).rstrip(",;:") + "…" for kept in reversed(range(len(words))))
    return next((cut for cut in (gist, *shorter) if _fits(cut, box)), "")


def draw_back(painter: QPainter, box: QRectF) -> None:
    card = inset(box, 2.5)
    draw_box(painter, card, 10, "#241C45", "#4C4080", 1.3)
    draw_box(painter, inset(card, min(9, card.width() / 5)), 6, None, "#352B62", 1.2)
    draw_icon(painter, "moon-waning-crescent", card.center(), min(card.width(), card.height()) * 0.4, "#6A61A8")
