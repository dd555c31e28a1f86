"""The end of a game in a picture: hit points round by round, or in classic where the points came from."""

from collections import Counter
from collections.abc import Sequence
from math import ceil

from PySide6.QtCore import QLineF, QPointF
from PySide6.QtGui import QPainter, QPolygonF

from engine.core.audience import Seat
from engine.demon_king.card import HIT_POINTS
from engine.demon_king.events import Tallied
from engine.demon_king.sets import CARDS
from engine.storage.roster import Player
from gui.demon_king.cards.art import EMBLEMS, KING_COLOUR
from gui.kit.drawing.cache import draw_cached
from gui.kit.drawing.shapes import draw_badge, draw_box, draw_disc, draw_icon, stroke
from gui.kit.drawing.typeset import draw_text
from gui.kit.layout import CONTROL, FILL, GAP, Box, around
from gui.kit.theme import (
    ALIEN,
    BODY,
    FINE_PRINT,
    GOLD,
    INK,
    LEFT,
    LINE,
    MOON,
    MUTED,
    NOTE,
    RIGHT,
    VILLAGE,
    blend,
    tint,
)
from gui.table.widgets.tokens import animal_icon

_KNIGHT_COLOURS = (VILLAGE, GOLD, ALIEN, MOON)
_AXIS = NOTE.but(least=FINE_PRINT)
_BADGE = 30


def seat_colours(players: int, king: Seat | None) -> list[str]:
    knights = iter(_KNIGHT_COLOURS)
    return [KING_COLOUR if seat == king else next(knights) for seat in range(players)]


def _step(span: int, most_marks: int) -> int:
    return next(step for step in (1, 2, 5, 10, 20, 50, 100, span) if span / step <= most_marks)


def draw_hit_points(
    tallies: Sequence[Tallied], players: Sequence[Player], colours: Sequence[str], painter: QPainter, box: Box
) -> None:
    """Each line ends in its player's animal, where they went out or the game ended."""
    animals = tuple(player.animal for player in players)
    draw_cached(painter, box, _draw_lines, tuple(tallies), animals, tuple(colours))


def _draw_lines(
    painter: QPainter, box: Box, tallies: Sequence[Tallied], animals: Sequence[str], colours: Sequence[str]
) -> None:
    axis, plot, _ = box.rows(_BADGE / 2, FILL, _BADGE * 1.4)[1].columns(_BADGE * 1.3, FILL, _BADGE / 2, gap=GAP)
    first, last = tallies[0].round, tallies[-1].round
    most = max(sum(points) for tally in tallies for points in tally.hit_points)
    rise = _step(most, 6)
    top = rise * ceil(most / rise)

    def at(after_round: int, points: int) -> QPointF:
        across = (after_round - first) / max(1, last - first)
        return QPointF(plot.left() + plot.width() * across, plot.bottom() - plot.height() * points / top)

    for points in range(0, top + 1, rise):
        y = at(first, points).y()
        painter.setPen(stroke(tint(LINE, 0.7 if points else 1), 1 if points else 2))
        painter.drawLine(QLineF(plot.left(), y, plot.right(), y))
        draw_text(
            painter, around(QPointF(axis.center().x(), y), axis.width(), _BADGE), f"{points}", _AXIS.but(align=RIGHT)
        )
    for number in range(first, last + 1, _step(max(1, last - first), int(plot.width() // axis.width()))):
        draw_text(painter, around(at(number, 0), axis.width(), _BADGE).moved(0, _BADGE - GAP / 2), f"{number}", _AXIS)
    ends: list[QPointF] = []
    for seat, colour in enumerate(colours):
        totals = [(tally.round, sum(tally.hit_points[seat])) for tally in tallies]
        alive = next((index + 1 for index, (_, points) in enumerate(totals) if not points), len(totals))
        # Knights often have as many as each other, so their lines run side by side.
        line = [at(*total) + QPointF(0, 3 * seat - 1.5 * (len(colours) - 1)) for total in totals[:alive]]
        painter.setPen(stroke(colour, 3.5))
        painter.drawPolyline(QPolygonF(line))
        for point in line if len(totals) <= 30 else ():
            draw_disc(painter, point, 7, colour)
        end = line[-1]
        while any(QLineF(end, other).length() < _BADGE / 2 for other in ends):
            end = end - QPointF(_BADGE / 2, 0)
        ends.append(end)
    for animal, colour, end in zip(animals, colours, ends, strict=True):
        draw_badge(painter, animal_icon(animal), end, _BADGE, colour)


def draw_scores(
    decks: Sequence[Sequence[str]], players: Sequence[Player], colours: Sequence[str], painter: QPainter, box: Box
) -> None:
    """A bar for each player, made of their Provinces, Duchies and Estates, with their Curses after it."""
    counts = [Counter(deck) for deck in decks]
    most = max(1, *(sum(count[card] * CARDS[card].points for card in HIT_POINTS) for count in counts))
    rows = box.centred(height=len(decks) * 2 * CONTROL).down(len(decks))
    for player, colour, count, row in zip(players, colours, counts, rows, strict=True):
        token, rest = row.centred(height=CONTROL).columns(CONTROL, FILL, gap=GAP)
        draw_badge(painter, animal_icon(player.animal), token.center(), CONTROL - GAP, colour)
        unit = (rest.width() - 2 * CONTROL) / most
        for shade, card in enumerate(reversed(HIT_POINTS)):
            for _ in range(count[card]):
                block, rest = rest.columns(CARDS[card].points * unit, FILL)
                draw_box(painter, block.inset(1, 0), min(GAP, block.width() / 3), blend(colour, INK, 0.17 * shade))
                draw_icon(painter, EMBLEMS[card], block.center(), min(block.height(), block.width()) * 0.66, INK)
        if count["curse"]:
            icon, number = rest.columns(_BADGE + GAP, FILL)
            draw_icon(painter, EMBLEMS["curse"], icon.center(), _BADGE, KING_COLOUR)
            draw_text(painter, number, f"−{count['curse']}", BODY.but(colour=MUTED, align=LEFT))
