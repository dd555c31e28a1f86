"""Hit points as hearts: a row for each kind with its price, and their total."""

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter

from engine.demon_king.card import HIT_POINTS, card_name
from engine.demon_king.state import SeatState
from gui.demon_king.cards.art import HEART, both_names
from gui.demon_king.cards.faces import draw_coin
from gui.demon_king.play.board import Board
from gui.kit.drawing.cache import draw_cached
from gui.kit.drawing.shapes import draw_box, draw_icon
from gui.kit.drawing.typeset import draw_text
from gui.kit.layout import FILL, Box
from gui.kit.pressable import Pressable
from gui.kit.theme import FINE_PRINT, GOLD, GOOD, HEADING, INK, LEFT, LINE, MUTED, NAME, TEXT, blend, tint

_SIDES = (20, 23, 26)
_LEAST_PITCH = 0.55
"""The share of a heart that must show for it to be counted."""
_LOST = "#666C9E"


class Hearts(Pressable):
    """One kind of a player's hit points. A press strikes an enemy, and heals an ally."""

    def __init__(self, board: Board, seat: SeatState, card: str) -> None:
        text, rank = board.cards.text, HIT_POINTS.index(card)
        count, cost = seat.hit_points[rank], next(pile.cost for pile in board.view.state.supply if pile.card == card)
        heals, offer = board.mover.is_ally_of(seat), board.offers.heart(seat.seat, card)
        kind, name = "king" if seat.is_king else "heal" if heals else "strike", board.players[seat.seat].name
        tip = text(f"demon-king-table-heart-{kind}", card=both_names(text, card), count=count, cost=cost)
        said = text("demon-king-table-said-heart", name=name, card=card_name(card), count=count, cost=cost)
        why, rule = offer.explained(tip), board.cards.rule(card)
        super().__init__(f"heart-{seat.seat}-{card}", said, offer.press, refusal=why, tip=tip, on_rule=rule)
        edge = None if offer.press is None or board.offers.unlit else GOOD if heals else GOLD
        self._shown = _SIDES[rank], count, max(count, board.full_health(seat)[rank]), cost, edge, board.hidden

    def paint(self, painter: QPainter) -> None:
        draw_cached(painter, self.box.inset(2, 1), _draw_row, *self._shown, self.lit)


def _draw_row(
    painter: QPainter,
    box: Box,
    side: float,
    count: int,
    most: int,
    cost: int,
    edge: str | None,
    hidden: bool,
    lit: bool,
) -> None:
    """One that can be pressed has an `edge`. Lost hearts are hollow, and too many to count are one with a number."""
    fill = (blend(INK, edge, 0.3 if lit else 0.1) if edge and (lit or not hidden) else blend(INK, LINE, 0.15)).name()
    if hidden:  # As much light either way.
        draw_box(painter, box, box.height() / 2, fill, edge or _LOST, 1 if edge else 1.5)
    else:
        draw_box(painter, box, box.height() / 2, fill, edge, 1.8)
    price, row, deed = box.inset(3).columns(box.height() - 6, FILL, 18 if edge else 2, gap=1)
    draw_coin(painter, price, cost, GOLD if edge else "#B39B6B")
    if edge:
        draw_icon(painter, "plus-thick" if edge == GOOD else "sword-cross", deed.center(), deed.width() - 2, edge)
    side = max(_SIDES[0], min(side, row.width() / most))
    first, pitch = row.left_part(side).center(), min(side, (row.width() - side) / max(1, most - 1))
    crowded = pitch < side * _LEAST_PITCH
    for index in reversed(range(1 if crowded else most)):
        centre = first + QPointF(pitch * index, 0)
        draw_icon(painter, "heart", centre, side + 3, fill)
        draw_icon(
            painter, "heart" if index < count else "heart-outline", centre, side, HEART if index < count else _LOST
        )
    if crowded:
        draw_text(painter, row.columns(side, FILL)[1].inset(0, -3), f"×{count}", NAME.but(align=LEFT))


def draw_total(painter: QPainter, box: Box, total: int, in_danger: bool) -> None:
    draw_box(painter, box, box.height() / 2, HEART if in_danger else tint(INK, 0.9))
    heart, number = box.inset(5, 0).columns(FILL, FILL * 1.3)
    icon, colour = ("alert", INK) if in_danger else ("heart", HEART) if total else ("heart-broken", MUTED)
    draw_icon(painter, icon, heart.center(), min(24, heart.width()), colour)
    draw_text(
        painter, number.inset(-1, -3), f"{total}", HEADING.but(colour=INK if in_danger else TEXT, least=FINE_PRINT)
    )
