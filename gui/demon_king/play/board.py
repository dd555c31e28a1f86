"""The parts of the table that lie open, for the laptop and the table display alike."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter

from engine.core.audience import Seat
from engine.core.messages import Message
from engine.demon_king.card import HIT_POINTS, RUINS, Ref, card_name
from engine.demon_king.sets import CARDS
from engine.demon_king.state import PileState, SeatState
from engine.storage.roster import Player
from gui.demon_king.cards.art import Bonus, both_names
from gui.demon_king.cards.faces import Face, draw_symbol
from gui.demon_king.cards.tiles import CardMaker, Offer, Tile
from gui.demon_king.live import TableView
from gui.demon_king.play.log import card_list, last_lines, piles_of, place_lines
from gui.demon_king.play.plates import Heart, Portrait, draw_plate
from gui.demon_king.seats import shown_players
from gui.kit.area import Area, Drawing, Panel
from gui.kit.drawing.cache import draw_cached
from gui.kit.drawing.typeset import draw_text, text_width
from gui.kit.theme import CAPTION, DISPLAY_TITLE, GOLD, HEIGHT, LEFT, MUTED, NAME, RIGHT, TEXT, WARNING, WIDTH, Style
from gui.table.screen import headline
from gui.table.widgets.names import name_label
from gui.text import Text

_PLATE_HEIGHT = 72
_NOTE = CAPTION.but(size=18, least=12)
DISPLAY_SCALE = 1.34


class Offers:
    """What a press on each card, pile and heart does. In this base, nothing."""

    picks = False
    """Whether cards are being picked, so that all that can be should catch the eye."""

    def in_hand(self, ref: Ref, copies: range) -> Offer:
        return Offer()

    def pile(self, card: str) -> Offer:
        return Offer()

    def heart(self, seat: Seat, card: str) -> Offer:
        return Offer()


def turn_title(view: TableView, players: Sequence[Player]) -> Message:
    state = view.state
    assert state.turn is not None
    if state.resolving and state.deciding is not None and state.deciding != state.turn.seat:
        return Message("demon-king-table-answers", name=players[state.deciding].name, card=card_name(state.resolving))
    return Message("curtain-turn", name=players[state.turn.seat].name)


@dataclass(frozen=True)
class Board:
    """The builder of the table's open parts, from one view."""

    view: TableView
    players: Sequence[Player]
    cards: CardMaker
    offers: Offers

    @classmethod
    def of(
        cls,
        view: TableView,
        players: Sequence[Player],
        text: Text,
        offers: Offers | None = None,
        open_rules: Callable[[str], None] | None = None,
    ) -> "Board":
        return cls(view, players, CardMaker(text, view.setup.settings.classic, open_rules), offers or Offers())

    def place_plates(self, area: Area, y: float, left: float = 24, width: float = 1232, across: int = 4) -> None:
        seats = self.view.state.seats
        across = min(across, len(seats))
        pitch = (width + 8) / across
        for seat in seats:
            row, column = divmod(seat.seat, across)
            plate = Area(partial(self._build_plate, seat))
            area.place(plate, left + pitch * column, y + (_PLATE_HEIGHT + 4) * row, pitch - 8, _PLATE_HEIGHT)

    def basic_piles(self) -> list[PileState]:
        return [pile for pile in self.view.state.supply if pile.pile not in self.view.state.kingdom]

    def kingdom_piles(self) -> list[PileState]:
        piles = (pile for pile in self.view.state.supply if pile.pile in self.view.state.kingdom)
        return sorted(piles, key=lambda pile: (CARDS[pile.pile].cost, pile.pile))

    def basic_face(self, pile: PileState) -> Face:
        """These piles are narrow, and have one line for their effect."""
        face = replace(self.cards.face(pile.card), lines=1)
        if pile.pile == RUINS:
            return replace(face, name=self.cards.text(card_name(RUINS)), lines=0)
        if self.cards.classic:
            return face
        return replace(face, gist="", bonuses=(Bonus("hearts", 1),) if pile.card in HIT_POINTS else face.bonuses)

    def pile_tile(self, pile: PileState, face: Face) -> Tile:
        text, notes = self.cards.text, []
        if pile.card in HIT_POINTS and not self.cards.classic:
            notes.append(text("demon-king-table-heal-pile"))
        if pile.card != pile.pile:
            notes.append(text("demon-king-table-mixed", pile=card_name(pile.pile)))
        if pile.embargoes:
            notes.append(text("demon-king-table-embargoes", count=pile.embargoes))
        if pile.trade_token:
            notes.append(text("demon-king-table-trade-token"))
        face = replace(
            face, cost=pile.cost, corner=f"{pile.left}", embargoes=pile.embargoes, trade_token=pile.trade_token
        )
        offer, raised = self._pile_offer(pile), CARDS[pile.card].cost > 0
        marks = [text("demon-king-table-said-left", count=pile.left)]
        if pile.embargoes:
            marks.append(text("demon-king-table-said-embargoes", count=pile.embargoes))
        if pile.trade_token:
            marks.append(text("demon-king-table-said-trade-token"))
        name = f"pile-{pile.card}"
        return self.cards.tile(name, pile.card, offer, face, "\n".join(notes), marks=marks, raised=raised)

    def _pile_offer(self, pile: PileState) -> Offer:
        offer = self.offers.pile(pile.card)
        if pile.left or offer.refusal:
            return offer
        return Offer(refusal=self.cards.text("demon-king-pile-empty", card=card_name(pile.card)))

    def trash_tile(self) -> Tile:
        text, trash = self.cards.text, self.view.state.trash
        name = text("demon-king-table-trash")
        face = Face(
            "delete-variant", "#7C82B3", name, lines=1 if len(self.basic_piles()) < 8 else 0, corner=f"{len(trash)}"
        )
        tip = f"{name}: {card_list(text, sorted(trash))}" if trash else text("demon-king-table-trash-empty")
        for pile in self.view.state.outside:
            tip += "\n" + text("demon-king-table-outside", card=card_name(pile.card), count=pile.left)
        return Tile("trash", face, f"{name}: {len(trash)}", Offer(), tip, None)

    def build_counters(self, area: Area) -> None:
        turn, text, height = self.view.state.turn, self.cards.text, area.design.height()
        assert turn is not None
        pitch = area.design.width() / 3
        for index, unit in enumerate(("actions", "buys", "coins")):
            count = getattr(turn, unit)
            words = text(f"demon-king-table-{unit}", count=count)
            counter = Drawing(partial(_draw_counter, unit, count, words), f"{count} {words}")
            area.place(counter, pitch * index, 0, pitch, height)

    def build_in_play(self, area: Area) -> None:
        state, text, width, height = self.view.state, self.cards.text, area.design.width(), area.design.height()
        assert state.turn is not None
        decks = state.seats[state.turn.seat].decks
        title = text("demon-king-table-in-play")
        left = text_width(title, _NOTE) + 16
        area.label(title, _NOTE.but(align=LEFT), 4, 0, left - 8, height)
        if state.turn.penalty:
            width -= 150
            words = text("demon-king-table-penalty", penalty=state.turn.penalty)
            area.label(words, _NOTE.but(colour=WARNING, align=RIGHT), width, 0, 146, height)
        if state.trade_route is not None:
            width -= 170
            words = text("demon-king-table-trade-mat", count=state.trade_route)
            area.label(words, _NOTE.but(align=RIGHT), width, 0, 166, height)
        if revealed := [card for seat in state.seats for deck in seat.decks for card in deck.revealed]:
            room = min(280, (width - left) * 0.6 - 90)
            width -= room + 90
            area.label(text("demon-king-table-face-up"), _NOTE, width, 0, 90, height)
            owners = [self.players[seat.seat].name for seat in state.seats if any(deck.revealed for deck in seat.decks)]
            where = text("demon-king-table-revealed-by", name=text.names(owners))
            self.cards.place_chips(area, "revealed", revealed, QRectF(width + 90, 0, room, height), where)
        in_play = [card for deck in decks for card in deck.play]
        where = text("demon-king-table-said-in-play", name=self.players[state.turn.seat].name)
        self.cards.place_chips(area, "played", in_play, QRectF(left, 0, width - left, height), where)

    def _build_plate(self, seat: SeatState, area: Area) -> None:
        state, text, player, width = self.view.state, self.cards.text, self.players[seat.seat], area.design.width()
        mover = state.seats[state.turn.seat] if state.turn else seat
        area.place(Drawing(partial(draw_plate, is_king=seat.is_king, moving=mover is seat)), 0, 0, width, _PLATE_HEIGHT)
        said = self._standing(seat, moving=mover is seat)
        portrait = Portrait(f"seat-{seat.seat}", player, said, self._facts(seat), is_king=seat.is_king, out=seat.out)
        area.place(portrait, 5, 9, 52, 54)
        name = NAME.but(align=LEFT, colour=MUTED if seat.out else TEXT)
        kept = self._kept_by(seat, moving=mover is seat)
        room = min(sum(28 if kept.count(card) == 1 else 64 for card in set(kept)), 124)
        area.place(name_label(player, name), 62, 3, width - 68 - room, 28)
        if kept:
            where = text("demon-king-table-said-kept", name=player.name)
            self.cards.place_chips(area, f"kept-{seat.seat}", kept, QRectF(width - 6 - room, 4, room, 26), where)
        if seat.score is not None or seat.out:
            words = text("demon-king-table-out") if seat.out else text("demon-king-rule-points", count=seat.score or 0)
            area.label(words, Style(21, WARNING if seat.out else GOLD, bold=True, align=LEFT), 62, 32, width - 68, 34)
            return
        costs = {pile.card: pile.cost for pile in state.supply}
        for rank, (card, count) in enumerate(zip(HIT_POINTS, seat.hit_points, strict=True)):
            heals = mover.is_ally_of(seat)
            tip = text(
                f"demon-king-table-heart-{'king' if seat.is_king else 'heal' if heals else 'strike'}",
                card=both_names(text, card),
                count=count,
                cost=costs[card],
            )
            offer, rule = self.offers.heart(seat.seat, card), self.cards.rule(card)
            said = text(
                "demon-king-table-said-heart", name=player.name, card=card_name(card), count=count, cost=costs[card]
            )
            heart = Heart(f"heart-{seat.seat}-{card}", rank, count, costs[card], offer, said, tip, rule, heals=heals)
            pitch = min(92, (width - 62) / 3)
            # Estates run to two digits.
            area.place(
                heart, 57 + pitch * rank + (8 - 4 * (rank - 1) if rank else 0), 31, pitch + (-4 if rank else 8), 37
            )

    def _standing(self, seat: SeatState, *, moving: bool) -> str:
        """What a plate's portrait, edge and score say."""
        text = self.cards.text
        marks = (
            self.players[seat.seat].name,
            seat.is_king and text("demon-king-side-king"),
            moving and text("demon-king-table-said-moving"),
            seat.out and text("demon-king-table-out"),
            seat.score is not None and text("demon-king-rule-points", count=seat.score),
        )
        return ", ".join(mark for mark in marks if mark)

    def _kept_by(self, seat: SeatState, *, moving: bool) -> list[str]:
        """What lasts between turns: Durations, a mark for each card on the mat, and one for each Pirate token."""
        lasting = [card for deck in seat.decks for card in (deck.staying if moving else deck.play)]
        stored = sum(deck.mat_size for deck in seat.decks)
        return [] if seat.out else lasting + ["native-village"] * stored + ["pirate-ship"] * seat.pirate_tokens

    def _facts(self, seat: SeatState) -> str:
        text, facts = self.cards.text, []
        for deck in seat.decks:
            hand = f"\n{text('demon-king-table-holds', cards=card_list(text, deck.hand))}" if deck.hand else ""
            facts.append(piles_of(text, deck) + hand)
        if seat.pirate_tokens:
            facts.append(text("demon-king-table-pirate-tokens", count=seat.pirate_tokens))
        if "moat" in self.view.state.kingdom:
            facts.append(text("demon-king-table-order-is-on" if seat.shows_moat else "demon-king-table-order-is-off"))
        return "\n\n".join(facts)


def _draw_counter(unit: str, count: int, words: str, painter: QPainter, box: QRectF) -> None:
    draw_cached(painter, box, _paint_counter, unit, count, words)


def _paint_counter(painter: QPainter, box: QRectF, unit: str, count: int, words: str) -> None:
    middle, number = box.center().x(), Style(28, GOLD if count else MUTED, bold=True, align=RIGHT)
    draw_text(painter, QRectF(middle - 35, 0, 36, 36), f"{count}", number)
    draw_symbol(painter, unit, QPointF(middle + 14, 18), 21, dimmed=not count)
    draw_text(painter, box.adjusted(4, 31, -4, 0), words, Style(18, MUTED, least=12))


def build_display(area: Area, public: TableView, players: Sequence[Player], text: Text) -> None:
    """The table for the far side of a room: the same parts, larger, and with no hands."""
    board = Board.of(public, players, text)

    def build(table: Area) -> None:
        board.place_plates(table, 56, 10, 676, across=2)
        top = 56 + 76 * -(-len(players) // 2)
        height = (414 - top) / 2
        for index, pile in enumerate(board.kingdom_piles()):
            tile = board.pile_tile(pile, board.cards.distant_face(pile.card))
            table.place(tile, 8 + 136 * (index % 5), top + height * (index // 5), 136, height)
        pitch = 940 / len(board.basic_piles())
        for index, pile in enumerate(board.basic_piles()):
            tile = board.pile_tile(pile, replace(board.basic_face(pile), lines=0, distant=True))
            table.place(tile, 8 + pitch * index, 414, pitch, 68)
        table.place(Panel(), 692, 56, 254, 356)
        lines = last_lines(text, players, public.events, 14)
        table.place(Area(partial(place_lines, lines=lines, size=18, room=344)), 703, 63, 236, 344)
        table.place(Area(board.build_in_play), 8, 488, 682, 40)
        table.place(Area(board.build_counters), 692, 478, 254, 54)

    area.place(Area(build, QSizeF(WIDTH, HEIGHT) / DISPLAY_SCALE), 0, 0, WIDTH, HEIGHT)

    def title(words: Text) -> str:
        return words(turn_title(public, shown_players(words, public.setup.seats, players)))

    headline(area, text, title, QRectF(20, 4, 1040, 70), DISPLAY_TITLE.but(size=40, align=LEFT))
    words = text("demon-king-table-round", round=public.state.round)
    area.label(words, Style(30, MUTED, align=RIGHT), 1064, 2, 200, 70)
