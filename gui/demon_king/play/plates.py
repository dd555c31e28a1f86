"""The players' plates: the King large with his two sides, and the knights, each with their hearts and total."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtGui import QPainter

from engine.demon_king.card import HIT_POINTS, card_name
from engine.demon_king.state import DeckState, SeatState
from gui.demon_king.cards.art import HEART, KING_COLOUR
from gui.demon_king.play.board import Board
from gui.demon_king.play.hearts import Hearts, draw_total
from gui.demon_king.play.log import card_list, piles_of
from gui.demon_king.seats import draw_fighter, portrait_of
from gui.kit.area import Area, cached_drawing
from gui.kit.drawing.cache import draw_cached
from gui.kit.drawing.shapes import draw_badge, draw_box, draw_icon
from gui.kit.drawing.typeset import draw_text
from gui.kit.layout import FILL, GAP, Box
from gui.kit.pressable import Pressable
from gui.kit.theme import (
    CAPTION,
    FINE_PRINT,
    GOLD,
    HEADING,
    INK,
    LEFT,
    LINE,
    MOON,
    MUTED,
    NAME,
    PANEL,
    RAISED,
    TEXT,
    VILLAGE,
    WARNING,
    blend,
    tint,
)
from gui.table.widgets.names import name_label

PLATE_HEIGHT = 128
_KINGS_SHARE, _WIDEST = 2.05, 310
_NAME, _KEPT, _SIDES, _TOTAL = 30, 28, 150, 76
_FIGURE = NAME.but(size=CAPTION.size)


class Fighter(Pressable):
    """A player's portrait. It tells of their piles, and a press opens their deck."""

    def __init__(self, board: Board, seat: SeatState) -> None:
        text, player, view = board.cards.text, board.players[seat.seat], board.view
        taken_over = view.state.seated.seats[seat.seat] != view.setup.seats[seat.seat]
        hand = None if seat.is_king or seat.out else seat.decks[0].hand_size
        said = (
            player.name,
            text("demon-king-side-king") * seat.is_king,
            text("demon-king-table-said-moving") * (board.mover is seat),
            text("demon-king-table-said-taken-over") * taken_over,
            "" if hand is None else text("demon-king-table-said-hand", count=hand),
        )
        press = board.open_decks and partial(board.open_decks, seat.seat)
        super().__init__(f"seat-{seat.seat}", ", ".join(filter(None, said)), press, tip=_facts(board, seat))
        self._shown = portrait_of(view.setup, seat.seat), "robot" if taken_over else player.animal, seat.out, hand

    def paint(self, painter: QPainter) -> None:
        draw_cached(painter, self.box.inset(2), _draw_portrait, *self._shown, self.lit)


def _draw_portrait(painter: QPainter, box: Box, name: str, animal: str, out: bool, hand: int | None, lit: bool) -> None:
    draw_fighter(painter, box, name, animal)
    if out or lit:
        draw_box(painter, box, 6, tint(INK, 0.7) if out else tint(MOON, 0.15))
    if out:
        draw_badge(painter, "skull", box.center(), box.width() * 0.55, HEART)
    if hand is not None:
        _draw_pile(painter, box.bottom_part(26).right_part(20), hand, VILLAGE)


def _draw_pile(painter: QPainter, box: Box, count: int, edge: str, fill: str = INK) -> None:
    draw_box(painter, box, 4, fill, edge if count else LINE, 1.5)
    draw_text(painter, box, f"{count}", _FIGURE.but(colour=TEXT if count else MUTED))


def _draw_side(painter: QPainter, box: Box, title: str, hand: int, draw: int, discard: int) -> None:
    """The hand as a fan, then the draw pile and the discards."""
    draw_box(painter, box, 8, tint(INK, 0.55))
    words, fan, drawn, discarded = box.inset(4, 3).columns(FILL, 46, 25, 25, gap=2)
    draw_text(painter, words, title, CAPTION.but(colour=KING_COLOUR, least=FINE_PRINT - 1))
    behind = min(5, max(0, hand - 1))
    for card in range(behind):
        draw_box(painter, fan.left_part(25).moved(20 * card / behind, 0), 4, RAISED, KING_COLOUR, 1.2)
    _draw_pile(painter, fan.right_part(26), hand, KING_COLOUR, RAISED)
    for pile, count, icon in ((drawn, draw, "tray-arrow-up"), (discarded, discard, "tray-arrow-down")):
        mark, number = pile.inset(0, -1).rows(FILL, FILL * 1.2)
        draw_icon(painter, icon, mark.center(), 16, MUTED)
        draw_text(painter, number.inset(0, -1), f"{count}", _FIGURE.but(colour=MUTED))


def place_plates(area: Area, board: Board, row: Box) -> None:
    """The King first, and then the others as they take their turns."""
    seats = board.view.state.seats
    order = sorted((seats[seat] for seat in board.view.setup.turn_order), key=lambda seat: not seat.is_king)
    shares = [_KINGS_SHARE if seat.is_king else 1 for seat in order]
    cells = row.centred(_WIDEST * sum(shares)).columns(*(FILL * share for share in shares), gap=GAP)
    for seat, cell in zip(order, cells, strict=True):
        area.place(Area(partial(_build_plate, board, seat)), cell)


def _draw_plate(painter: QPainter, box: Box, is_king: bool, lit: bool, in_danger: bool) -> None:
    fill = blend(INK, HEART, 0.3) if in_danger else blend(PANEL, KING_COLOUR, 0.14 * is_king)
    draw_box(painter, box, 12, fill, GOLD if lit else HEART if in_danger else LINE, 3 if lit else 1.5)


def _build_plate(board: Board, seat: SeatState, area: Area) -> None:
    text, player, state = board.cards.text, board.players[seat.seat], board.view.state
    buttons, in_danger = board.offers.on_plate(seat.seat), state.in_danger(seat)
    area.place(cached_drawing(_draw_plate, seat.is_king, board.mover is seat or bool(buttons), in_danger), area.room)
    room = area.room.inset(4)
    left, rest = room.columns(room.height() * 0.92 if seat.is_king else min(_TOTAL, room.width() / 3), FILL, gap=2)
    top, body = rest.rows(_NAME, FILL)
    if seat.is_king:
        (top, total), (body, sides) = top.columns(FILL, _TOTAL), body.columns(FILL, _SIDES)
        _place_sides(area, board, seat.decks, sides)
    elif seat.score is None:
        left, total = left.rows(FILL, _NAME + GAP / 2)
    area.place(Fighter(board, seat), left)
    kept = _kept_by(seat, moving=board.mover is seat)
    wide = min(sum(_KEPT * min(2, kept.count(card)) for card in set(kept)), top.width() / 2)
    name, chips = top.inset(GAP / 2, 0).columns(FILL, wide)
    area.place(name_label(player, NAME.but(align=LEFT, colour=MUTED if seat.out else TEXT)), name)
    board.cards.place_chips(
        area, f"kept-{seat.seat}", kept, chips, text("demon-king-table-said-kept", name=player.name)
    )
    if seat.score is None:
        said = text(f"demon-king-table-said-{'danger' if in_danger else 'total'}", name=player.name, count=seat.health)
        area.place(cached_drawing(draw_total, seat.health, in_danger, described=said), total.inset(2, 1))
    if buttons:
        for button, cell in zip(buttons, body.down(len(buttons)), strict=True):
            area.place(button, cell)
    elif seat.out:
        area.label(text("demon-king-table-out"), HEADING.but(colour=WARNING), body)
    elif seat.score is not None:
        area.label(text("demon-king-rule-points", count=seat.score), HEADING.but(colour=GOLD), body)
    else:
        for card, cell in zip(HIT_POINTS, body.down(len(HIT_POINTS)), strict=True):
            area.place(Hearts(board, seat, card), cell)


def _place_sides(area: Area, board: Board, decks: Sequence[DeckState], room: Box) -> None:
    text = board.cards.text
    for deck, cell in zip(decks, room.down(len(decks)), strict=True):
        title, sizes = text(f"demon-king-table-short-{deck.side}"), (deck.hand_size, deck.draw_size, deck.discard_size)
        area.place(cached_drawing(_draw_side, title, *sizes, described=piles_of(text, deck)), cell.inset(2))


def _lasting(seat: SeatState, *, moving: bool) -> list[str]:
    return [card for deck in seat.decks for card in (deck.staying if moving else deck.play)]


def _kept_by(seat: SeatState, *, moving: bool) -> list[str]:
    """What lasts between turns: Durations, a mark for each card on the mat, and one for each Pirate token."""
    marks = ["native-village"] * sum(deck.mat_size for deck in seat.decks) + ["pirate-ship"] * seat.pirate_tokens
    return [] if seat.out else _lasting(seat, moving=moving) + marks


def _facts(board: Board, seat: SeatState) -> str:
    text, facts = board.cards.text, []
    for deck in seat.decks:
        hand = f"\n{text('demon-king-table-holds', cards=card_list(text, deck.hand))}" if deck.hand else ""
        facts.append(piles_of(text, deck) + hand)
    if lasting := _lasting(seat, moving=board.mover is seat):
        facts.append(text("demon-king-table-lasting", cards=card_list(text, lasting)))
    if seat.pirate_tokens:
        facts.append(text("demon-king-table-pirate-tokens", count=seat.pirate_tokens))
    orders = (
        text(f"demon-king-table-order-is-{'on' if card in seat.orders else 'off'}", card=card_name(card))
        for card in board.view.state.orderable
    )
    return "\n\n".join(filter(None, (*facts, "\n".join(orders))))
