"""A player's plate: who they are, what they keep between turns, and their hit points with the price of each."""

from functools import partial

from PySide6.QtGui import QPainter

from engine.demon_king.card import HIT_POINTS, card_name
from engine.demon_king.state import SeatState
from gui.demon_king.cards.art import HEART, KING_COLOUR, both_names
from gui.demon_king.cards.faces import draw_coin
from gui.demon_king.play.board import Board
from gui.demon_king.play.log import card_list, piles_of
from gui.demon_king.seats import seat_view
from gui.kit.area import Area, Drawing
from gui.kit.drawing.cache import draw_cached
from gui.kit.drawing.shapes import draw_box, draw_icon
from gui.kit.drawing.typeset import draw_text
from gui.kit.layout import BAR, FILL, GAP, Box
from gui.kit.pressable import Pressable
from gui.kit.theme import GOLD, GOOD, INK, LEFT, LINE, MUTED, NAME, PANEL, TEXT, WARNING, blend, tint
from gui.table.widgets.names import name_label
from gui.table.widgets.seats import seat_widget
from gui.table.widgets.tokens import Badge

PLATE_HEIGHT = BAR + GAP
_HEARTS, _WIDEST_HEARTS, _KEPT, _WIDEST_KEPT = 37, 300, 30, 124


class Heart(Pressable):
    """One kind of a player's hit points. A press strikes an enemy, and heals an ally."""

    def __init__(self, board: Board, seat: SeatState, rank: int) -> None:
        text, card, count = board.cards.text, HIT_POINTS[rank], seat.hit_points[rank]
        cost = next(pile.cost for pile in board.view.state.supply if pile.card == card)
        heals, offer = board.mover.is_ally_of(seat), board.offers.heart(seat.seat, card)
        kind, name = "king" if seat.is_king else "heal" if heals else "strike", board.players[seat.seat].name
        tip = text(f"demon-king-table-heart-{kind}", card=both_names(text, card), count=count, cost=cost)
        said = text("demon-king-table-said-heart", name=name, card=card_name(card), count=count, cost=cost)
        why, rule = offer.explained(tip), board.cards.rule(card)
        super().__init__(f"heart-{seat.seat}-{card}", said, offer.press, refusal=why, tip=tip, on_rule=rule)
        self._shown = rank, count, cost, None if offer.press is None else GOOD if heals else GOLD

    def paint(self, painter: QPainter) -> None:
        draw_cached(painter, self.box.inset(2), _draw_heart, *self._shown, self.lit)


def _draw_heart(painter: QPainter, box: Box, rank: int, count: int, cost: int, edge: str | None, lit: bool) -> None:
    """One that can be pressed has an `edge`."""
    fill = blend(INK, edge, 0.3 if lit else 0.12) if edge else tint(INK, 0.45)
    draw_box(painter, box, box.height() / 2, fill, edge, 2)
    side, room = box.height() * 0.72, box.inset(GAP / 2, 0)
    heart, number, price = room.columns(side * (1 - (2 - rank) / 8), FILL, side)
    icon = "heart-plus" if edge == GOOD else "heart" if count else "heart-outline"
    draw_icon(painter, icon, heart.center(), heart.width(), HEART if count else MUTED)
    draw_text(
        painter,
        number.left_part(min(side * 1.2, number.width())),
        f"{count}",
        NAME.but(colour=TEXT if count else MUTED),
    )
    draw_coin(painter, price, cost, GOLD if edge else "#B39B6B")


def place_plates(area: Area, board: Board, cells: list[Box]) -> None:
    for seat, cell in zip(board.view.state.seats, cells, strict=False):
        area.place(Area(partial(_build_plate, board, seat)), cell)


def _build_plate(board: Board, seat: SeatState, area: Area) -> None:
    text, player, moving = board.cards.text, board.players[seat.seat], board.mover is seat
    edge = (KING_COLOUR if seat.is_king else GOLD) if moving else LINE
    fill = blend(PANEL, KING_COLOUR, 0.1 * seat.is_king)
    area.place(Drawing(lambda painter, box: draw_box(painter, box, 14, fill, edge, 2.6 if moving else 1.4)), area.room)
    portrait, rest, _ = area.room.inset(0, GAP / 2).columns(BAR - GAP / 2, FILL, GAP / 2)
    top, hearts = rest.rows(FILL, _HEARTS)
    score = "" if seat.score is None else text("demon-king-rule-points", count=seat.score)
    badges = [Badge("skull", HEART, text("demon-king-table-out"))] * seat.out
    if board.view.state.seated.seats[seat.seat] != board.view.setup.seats[seat.seat]:
        badges.append(Badge("robot", said=text("demon-king-table-said-taken-over")))
    said = ", ".join(filter(None, (text("demon-king-table-said-moving") * moving, score)))
    shown = seat_view(text, player, is_king=seat.is_king, badges=badges, said=said, named=False, faded=seat.out)
    area.place(seat_widget(shown, f"seat-{seat.seat}", tip=_facts(board, seat)), portrait)
    kept = _kept_by(seat, moving=moving)
    name, chips = top.inset(GAP / 2, 0).columns(
        FILL, min(sum(_KEPT * min(2, kept.count(card)) for card in set(kept)), _WIDEST_KEPT)
    )
    area.place(name_label(player, NAME.but(align=LEFT, colour=MUTED if seat.out else TEXT)), name)
    board.cards.place_chips(
        area, f"kept-{seat.seat}", kept, chips.inset(0, -2), text("demon-king-table-said-kept", name=player.name)
    )
    if score or seat.out:
        area.label(
            score or text("demon-king-table-out"), NAME.but(colour=GOLD if score else WARNING, align=LEFT), hearts
        )
        return
    # Estates run to two digits.
    cells = hearts.left_part(min(hearts.width(), _WIDEST_HEARTS)).columns(FILL * 1.1, FILL, FILL)
    for rank, cell in enumerate(cells):
        area.place(Heart(board, seat, rank), cell)


def _kept_by(seat: SeatState, *, moving: bool) -> list[str]:
    """What lasts between turns: Durations, a mark for each card on the mat, and one for each Pirate token."""
    lasting = [card for deck in seat.decks for card in (deck.staying if moving else deck.play)]
    stored = sum(deck.mat_size for deck in seat.decks)
    return [] if seat.out else lasting + ["native-village"] * stored + ["pirate-ship"] * seat.pirate_tokens


def _facts(board: Board, seat: SeatState) -> str:
    text, facts = board.cards.text, []
    for deck in seat.decks:
        hand = f"\n{text('demon-king-table-holds', cards=card_list(text, deck.hand))}" if deck.hand else ""
        facts.append(piles_of(text, deck) + hand)
    if seat.pirate_tokens:
        facts.append(text("demon-king-table-pirate-tokens", count=seat.pirate_tokens))
    if "moat" in board.view.state.kingdom:
        facts.append(text("demon-king-table-order-is-on" if "moat" in seat.orders else "demon-king-table-order-is-off"))
    return "\n\n".join(facts)
