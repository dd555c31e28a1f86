"""A player at the table: a hooded figure in their colour, their name on a ribbon, and notes on tags beneath it."""

from functools import cache

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPolygonF

from gui.kit.drawing.cache import draw_cached
from gui.kit.drawing.card_art import CARD_RATIO
from gui.kit.drawing.shapes import draw_art, draw_box, draw_disc, draw_icon, square
from gui.kit.drawing.typeset import draw_text, elided, text_width
from gui.kit.layout import FILL, GAP, Box
from gui.kit.theme import FINE_PRINT, GOLD, INK, LINE, MOON, PANEL, TEXT, Size, Style, blend, tint
from gui.table.widgets.names import least_size
from gui.table.widgets.tokens import animal_icon, colour_of

_FIGURE_RATIO = 144 / 128
_HELD_CARD = 64
"""Its width, unless its seat has room to spare or is very narrow."""
_NARROWINGS = (1, 0.9, 0.8, 0.72)
_TAIL = 0.46
_SAG_ROOM = 3
_RIBBON = 1.42
"""Its height, in sizes of its type."""


@cache
def tag_style(style: Style) -> Style:
    """One size under the name's, but a name that may not shrink has tags that do not either."""
    size = max((size for size in Size if size < style.size or size <= style.least), default=Size.CAPTION)
    return Style(size, bold=True, least=FINE_PRINT + 2 if size < Size.LEAD else size)


def words_height(style: Style, lines: int) -> float:
    return style.size * _RIBBON + lines * tag_style(style).size * 1.3


def figure_parts(box: Box, style: Style, lines: int) -> list[Box]:
    """The room for the figure, its ribbon and its tags."""
    return box.rows(FILL, words_height(style, 0), words_height(style, lines) - words_height(style, 0))


def head_of(figure: Box) -> Box:
    body = figure.fitted(_FIGURE_RATIO)
    return square(QPointF(body.center().x(), body.top() + body.height() * 0.42), body.width() * 0.49)


def beside_a_card(figure: Box, *, on_the_left: bool = False) -> tuple[Box, Box]:
    """The room for a figure who holds up their card, and that card. They stand aside only as far as their face must."""
    card = figure.centred(max(figure.width() * 0.44, min(_HELD_CARD, figure.width() * 0.7))).fitted(CARD_RATIO)
    reach, side = head_of(figure).width() * 0.56 + card.width(), -1 if on_the_left else 1
    shift = max(0, min(reach - figure.width() / 2, figure.width() / 4))
    across = min(reach - shift, figure.width() / 2) - card.width() / 2
    return figure.moved(-side * shift, 0), card.moved(side * across, figure.bottom() - card.bottom())


def draw_figure(painter: QPainter, room: Box, animal: str, *, dimmed: float, ring: str | None, crowned: bool) -> QRectF:
    """Gives the box of its hood."""
    body, head = room.fitted(_FIGURE_RATIO), head_of(room)
    draw_cached(painter, body.moved(0, 2), _draw_body, animal, dimmed, shared=True)
    if ring is not None:
        draw_disc(painter, head.center() + QPointF(0, 2), head.width() * 1.22, None, ring, max(2.4, head.width() / 13))
    if crowned:
        draw_art(painter, "crown", body.top_part(body.height() * 0.28).fitted(0.75), GOLD)
    return head.inset(-head.width() * 0.24)


def _draw_body(painter: QPainter, body: Box, animal: str, dimmed: float) -> None:
    head = head_of(body)
    draw_art(painter, "figure", body, blend(colour_of(animal), PANEL, 0.7 * dimmed).name())
    draw_disc(painter, head.center(), head.width(), blend(MOON, "#55548C", 0.7 * dimmed))
    draw_icon(painter, animal_icon(animal), head.center(), head.width() * 0.72, INK)


def draw_ribbon(painter: QPainter, box: Box, colour: str = MOON, tail: float = 0) -> None:
    tail, sag = tail or box.height() * _TAIL, box.height() * 0.07
    for edge, inward in ((box.left(), 1), (box.right(), -1)):
        corners = ((1.6, 0.24), (0, 0.24), (0.5, 0.62), (0, 1), (1.6, 1))
        end = QPainterPath()
        end.addPolygon(QPolygonF([QPointF(edge + inward * x * tail, box.top() + y * box.height()) for x, y in corners]))
        painter.fillPath(end, blend(colour, INK, 0.38))
    body = Box(box.adjusted(tail, sag, -tail, -sag * 1.6))
    paper = QPainterPath(body.topLeft())
    paper.quadTo(QPointF(body.center().x(), body.top() - 2 * sag), body.topRight())
    paper.lineTo(body.bottomRight())
    paper.quadTo(QPointF(body.center().x(), body.bottom() - 2 * sag), body.bottomLeft())
    painter.fillPath(paper.translated(0, sag), tint(INK, 0.4))
    painter.fillPath(paper, QColor(colour))


def draw_narrowed(painter: QPainter, box: Box, words: str, style: Style) -> None:
    """On one line. Words that are too long at their least size are narrowed, and only then cut short."""
    words = " ".join(words.split())
    share = next((by for by in _NARROWINGS if elided(words, style, box.width() / by) == words), _NARROWINGS[-1])
    painter.save()
    painter.translate(box.topLeft())
    painter.scale(share, 1)
    draw_text(painter, Box(0, 0, box.width() / share, box.height()), elided(words, style, box.width() / share), style)
    painter.restore()


def draw_name_ribbon(painter: QPainter, room: Box, name: str, style: Style, paper: str) -> None:
    draw_cached(painter, room.inset(0, -_SAG_ROOM), _draw_name_ribbon, name, style, paper, shared=True)


def _draw_name_ribbon(painter: QPainter, box: Box, name: str, style: Style, paper: str) -> None:
    room = box.inset(0, _SAG_ROOM)
    needed = text_width(name, style) + 2 * GAP
    ends = max(2, min(room.height() * _TAIL, (room.width() - needed) / 2))  # A long name takes the room of the tails.
    ribbon = room.centred(max(min(room.width() * 0.8, room.height() * 3.6), needed + 2 * ends))
    draw_ribbon(painter, ribbon, paper, ends)
    words = ribbon.inset(ends + 2, 0).moved(0, -room.height() * 0.08)
    least = max(style.least, least_size(style.size))
    draw_narrowed(painter, words, name, style.but(colour=TEXT if paper == LINE else INK, least=least))


def draw_tag(painter: QPainter, room: Box, words: str, style: Style) -> None:
    if words:
        tag = room.centred(max(room.height(), text_width(words, style) + 2 * GAP))
        draw_box(painter, tag, GAP, tint(INK, 0.92))
        draw_narrowed(painter, tag.inset(GAP / 4, 0), words, style)
