"""A player's plate, with a portrait, hearts and their total, and the parts that the King's shares."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtGui import QPainter

from engine.demon_king.card import HIT_POINTS, card_name
from engine.demon_king.state import SeatState
from gui.demon_king.cards.art import HEART
from gui.demon_king.play.board import Board
from gui.demon_king.play.hearts import Hearts, draw_total
from gui.demon_king.play.log import card_list, piles_of
from gui.demon_king.seats import draw_fighter, portrait_of
from gui.kit.area import Area, cached_drawing
from gui.kit.drawing.cache import draw_cached
from gui.kit.drawing.shapes import draw_badge, draw_box
from gui.kit.drawing.typeset import draw_text
from gui.kit.layout import FILL, GAP, Box
from gui.kit.pressable import Pressable
from gui.kit.theme import (
    CAPTION,
    GOLD,
    HEADING,
    INK,
    LEFT,
    LINE,
    MOON,
    MUTED,
    NAME,
    PANEL,
    TEXT,
    VILLAGE,
    WARNING,
    Style,
    blend,
    tint,
)
from gui.table.widgets.names import name_label

PLATE_HEIGHT = 128
FIGURE = NAME.but(size=CAPTION.size)
_WIDEST, _NAME, _KEPT, _PORTRAIT = 460, 32, 30, 84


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
        super().__init__(
            f"seat-{seat.seat}", ", ".join(filter(None, dict.fromkeys(said))), press, tip=_facts(board, seat)
        )
        self.animal = "robot" if taken_over else player.animal
        self._shown = portrait_of(view.setup, seat.seat), self.animal, seat.out, hand

    def paint(self, painter: QPainter) -> None:
        draw_cached(painter, self.box.inset(2), _draw_portrait, *self._shown, self.lit)


def _draw_portrait(painter: QPainter, box: Box, name: str, animal: str, out: bool, hand: int | None, lit: bool) -> None:
    draw_fighter(painter, box, name, animal)
    if out or lit:
        draw_box(painter, box, 6, tint(INK, 0.7) if out else tint(MOON, 0.15))
    if out:
        draw_badge(painter, "skull", box.center(), box.width() * 0.55, HEART)
    if hand is not None:
        draw_pile(painter, box.bottom_part(28).right_part(22), hand, VILLAGE)


def draw_pile(painter: QPainter, box: Box, count: int, edge: str, fill: str = INK) -> None:
    draw_box(painter, box, 4, fill, edge if count else LINE, 1.5)
    draw_text(painter, box, f"{count}", FIGURE.but(colour=TEXT if count else MUTED))


def place_plates(area: Area, board: Board, row: Box, scale: float = 1) -> None:
    """Everybody's but the King's, as they take their turns."""
    seats = [seat for number in board.view.setup.turn_order if not (seat := board.view.state.seats[number]).is_king]
    for seat, cell in zip(seats, row.across(len(seats), _WIDEST * scale, gap=GAP), strict=True):
        area.place(Area(partial(_build_plate, board, seat), cell.size() / scale), cell)


def _draw_plate(painter: QPainter, box: Box, lit: bool, in_danger: bool) -> None:
    fill = blend(INK, HEART, 0.3) if in_danger else PANEL
    draw_box(painter, box, 12, fill, GOLD if lit else HEART if in_danger else LINE, 3 if lit else 1.5)


def _build_plate(board: Board, seat: SeatState, area: Area) -> None:
    area.place(cached_drawing(_draw_plate, board.is_lit(seat), board.view.state.in_danger(seat)), area.room)
    room = area.room.inset(4)
    left, rest = room.columns(min(_PORTRAIT, room.width() * 0.3), FILL, gap=2)
    top, body = rest.rows(_NAME, FILL)
    if seat.score is None:
        left, total = left.rows(FILL, _NAME + 2)
        place_total(area, board, seat, total)
    area.place(Fighter(board, seat), left)
    place_name(area, board, seat, top, NAME.but(align=LEFT, colour=MUTED if seat.out else TEXT))
    place_hearts(area, board, seat, body, body.down(len(HIT_POINTS)))


def place_name(area: Area, board: Board, seat: SeatState, row: Box, style: Style) -> None:
    """With what lasts between turns beside it."""
    player, kept = board.players[seat.seat], _kept_by(seat, moving=board.mover is seat)
    wide = min(sum(_KEPT * (2.3 if kept.count(card) > 1 else 1) for card in set(kept)), row.width() / 2)
    name, chips = row.inset(GAP / 2, 0).columns(FILL, wide)
    area.place(name_label(player, style), name)
    whose = board.cards.text("demon-king-table-said-kept", name=player.name)
    board.cards.place_chips(area, f"kept-{seat.seat}", kept, chips.centred(height=_KEPT), whose)


def place_total(area: Area, board: Board, seat: SeatState, box: Box) -> None:
    in_danger, name = board.view.state.in_danger(seat), board.players[seat.seat].name
    said = board.cards.text(f"demon-king-table-said-{'danger' if in_danger else 'total'}", name=name, count=seat.health)
    area.place(cached_drawing(draw_total, seat.health, in_danger, described=said), box.inset(2, 1))


def place_hearts(area: Area, board: Board, seat: SeatState, room: Box, rows: Sequence[Box]) -> None:
    """In `rows`, unless something else takes their `room`: the answers to a question, a fall or a score."""
    text = board.cards.text
    if buttons := board.offers.on_plate(seat.seat):
        cells = room.across(len(buttons)) if seat.is_king else room.down(len(buttons))
        for button, cell in zip(buttons, cells, strict=True):
            area.place(button, cell)
    elif seat.out:
        area.label(text("demon-king-table-out"), HEADING.but(colour=WARNING), room)
    elif seat.score is not None:
        area.label(text("demon-king-rule-points", count=seat.score), HEADING.but(colour=GOLD), room)
    else:
        for card, row in zip(HIT_POINTS, rows, strict=True):
            area.place(Hearts(board, seat, card), row)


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
