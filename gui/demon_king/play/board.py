"""The parts of the table that lie open, for the laptop and the table display alike."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtGui import QPainter

from engine.core.audience import Seat
from engine.core.messages import Message
from engine.demon_king.card import HIT_POINTS, RUINS, Ref, card_name
from engine.demon_king.sets import CARDS, REACTION_CARDS
from engine.demon_king.state import PileState, SeatState
from engine.storage.roster import Player
from gui.demon_king.cards.art import HEAL_EMBLEM
from gui.demon_king.cards.faces import TileFace, draw_symbol
from gui.demon_king.cards.maker import CardMaker, Offer
from gui.demon_king.play.log import card_list
from gui.demon_king.seats import TableView, shown_players
from gui.kit.area import Area, Drawing
from gui.kit.drawing.shapes import draw_box, draw_icon
from gui.kit.drawing.typeset import draw_text, text_width
from gui.kit.layout import FILL, GAP, Box
from gui.kit.pressable import Pressable
from gui.kit.theme import FINE_PRINT, GOLD, GOOD, HEADING, INK, LINE, MUTED, NOTE, RIGHT, WARNING
from gui.table.widgets.cards import CardButton
from gui.text import Text

_NOTE = NOTE.but(bold=True, least=FINE_PRINT)


class Offers:
    """What a press on each card, pile and heart does. In this base, nothing."""

    picks = False
    """Whether cards are being picked, so that all that can be should catch the eye."""

    @property
    def unlit(self) -> bool:
        """Whether piles and hearts look alike whatever the hand could pay for."""
        return False

    @property
    def coins(self) -> int | None:
        """What can be spent, if Treasures that are still in the hand count too."""
        return None

    def in_hand(self, ref: Ref, copies: range) -> Offer:
        return Offer()

    def pile(self, card: str) -> Offer:
        return Offer()

    def heart(self, seat: Seat, card: str) -> Offer:
        return Offer()

    def on_plate(self, seat: Seat) -> Sequence[Pressable]:
        """The answers to a question about this player, if they lie on their plate."""
        return []


def turn_title(view: TableView, players: Sequence[Player]) -> Message:
    state = view.state
    assert state.turn is not None
    if state.resolving and state.deciding is not None and state.deciding != state.turn.seat:
        verb = "uses" if state.resolving in REACTION_CARDS else "answers"
        return Message(f"demon-king-table-{verb}", name=players[state.deciding].name, card=card_name(state.resolving))
    return Message("curtain-turn", name=players[state.turn.seat].name)


class Board:
    """The builder of the table's open parts, from one view.

    Which piles are lit follows from the hand, so beside a `hidden` one they give off as little light as it does.
    """

    def __init__(
        self,
        view: TableView,
        players: Sequence[Player],
        text: Text,
        offers: Offers | None = None,
        open_rules: Callable[[str], None] | None = None,
        open_decks: Callable[[Seat], None] | None = None,
        *,
        hidden: bool = False,
    ) -> None:
        assert view.state.turn is not None
        self.view, self.players = view, shown_players(text, view.setup, players)
        self.cards, self.offers = CardMaker(text, view.setup.settings.classic, open_rules), offers or Offers()
        self.open_decks, self.hidden = open_decks, hidden
        self.turn, self.mover = view.state.turn, view.state.seats[view.state.turn.seat]
        self.king = next((seat for seat in view.state.seats if seat.is_king), None)

    def full_health(self, seat: SeatState) -> tuple[int, ...]:
        """The hit points that they began with."""
        return self.view.setup.settings.hit_points(self.view.setup.players, of_king=seat.is_king)

    def is_lit(self, seat: SeatState) -> bool:
        """They have the turn, or a question is about them."""
        return self.mover is seat or bool(self.offers.on_plate(seat.seat))

    def basic_tiles(self, *, distant: bool = False) -> list[CardButton]:
        piles = (pile for pile in self.view.state.supply if pile.pile not in self.view.state.kingdom)
        return [self._tile(pile, self._basic_face(pile, distant=distant)) for pile in piles]

    def kingdom_tiles(self, *, distant: bool = False) -> list[CardButton]:
        state, face = self.view.state, self.cards.distant_face if distant else self.cards.face
        piles = sorted(state.supply, key=lambda pile: (CARDS[pile.pile].cost, pile.pile))
        return [self._tile(pile, face(pile.card)) for pile in piles if pile.pile in state.kingdom]

    def place_counters(self, area: Area, room: Box) -> None:
        turn, coins = self.turn, self.offers.coins
        counts = {"actions": turn.actions, "buys": turn.buys, "coins": turn.coins if coins is None else coins}
        for (unit, count), cell in zip(counts.items(), room.across(len(counts)), strict=True):
            words = self.cards.text(f"demon-king-table-{unit}", count=count)
            area.place(Drawing(partial(_draw_counter, unit, count, words), f"{count} {words}"), cell)

    def place_in_play(self, area: Area, room: Box) -> None:
        state, text = self.view.state, self.cards.text

        def note(words: str, colour: str = MUTED, *, at_left: bool = False) -> None:
            nonlocal room
            width = min(text_width(words, _NOTE) + 2 * GAP, room.width() / 4)
            box, room = room.columns(width, FILL) if at_left else room.columns(FILL, width)[::-1]
            area.label(words, _NOTE.but(colour=colour), box)

        note(text("demon-king-table-in-play"), at_left=True)
        if self.turn.penalty:
            note(text("demon-king-table-penalty", penalty=self.turn.penalty), WARNING)
        if state.trade_route is not None:
            note(text("demon-king-table-trade-mat", count=state.trade_route))
        if owners := [seat for seat in state.seats if any(deck.revealed for deck in seat.decks)]:
            room, chips = room.columns(FILL * 2, FILL)
            note(text("demon-king-table-face-up"))
            revealed = [card for seat in owners for deck in seat.decks for card in deck.revealed]
            names = text.names(self.players[seat.seat].name for seat in owners)
            self.cards.place_chips(area, "revealed", revealed, chips, text("demon-king-table-revealed-by", name=names))
        whose = text("demon-king-table-said-in-play", name=self.players[self.turn.seat].name)
        self.cards.place_chips(area, "played", [card for deck in self.mover.decks for card in deck.play], room, whose)

    def _basic_face(self, pile: PileState, *, distant: bool) -> TileFace:
        """These piles are narrow, and have one line for their effect."""
        face = replace(self.cards.face(pile.card), lines=0 if distant else 1)
        if pile.pile == RUINS:
            return replace(face, name=self.cards.text(card_name(RUINS)), lines=0)
        if self.cards.classic:
            return face
        if pile.card in HIT_POINTS:  # What is bought here is a heal.
            face = replace(face, emblem=HEAL_EMBLEM, colour=GOOD)
        return replace(face, gist="", worded="")

    def _tile(self, pile: PileState, face: TileFace) -> CardButton:
        text, notes = self.cards.text, []
        marks, offer = [text("demon-king-table-said-left", count=pile.left)], self.offers.pile(pile.card)
        if pile.card in HIT_POINTS and not self.cards.classic:
            notes.append(text("demon-king-table-heal-pile"))
        if pile.card != pile.pile:
            notes.append(text("demon-king-table-mixed", pile=card_name(pile.pile)))
        if pile.embargoes:
            notes.append(text("demon-king-table-embargoes", count=pile.embargoes))
            marks.append(text("demon-king-table-said-embargoes", count=pile.embargoes))
        if pile.trade_token:
            notes.append(text("demon-king-table-trade-token"))
            marks.append(text("demon-king-table-said-trade-token"))
        if not (pile.left or offer.refusal):
            offer = Offer(refusal=text("demon-king-pile-empty", card=card_name(pile.card)))
        face = replace(
            face, cost=pile.cost, corner=f"{pile.left}", raised=self.offers.picks or CARDS[pile.card].cost > 0
        )
        face = replace(face, embargoes=pile.embargoes, trade_token=pile.trade_token, hidden=self.hidden)
        face = replace(face, unlit=self.offers.unlit and pile.left > 0)
        return self.cards.tile(f"pile-{pile.card}", pile.card, offer, face, "\n".join(notes), marks)


class Trash(Pressable):
    """The number of trashed cards. It tells which they are, and of the piles outside the Supply."""

    def __init__(self, board: Board) -> None:
        text, state = board.cards.text, board.view.state
        name, trash = text("demon-king-table-trash"), state.trash
        tip = f"{name}: {card_list(text, sorted(trash))}" if trash else text("demon-king-table-trash-empty")
        for pile in state.outside:
            tip += "\n" + text("demon-king-table-outside", card=card_name(pile.card), count=pile.left)
        super().__init__("trash", f"{name}: {len(trash)}", None, tip=tip)
        self._count = len(trash)

    def paint(self, painter: QPainter) -> None:
        draw_box(painter, self.box.inset(3), self.box.height() / 2 - 3, INK, LINE, 1.2)
        icon, number = self.box.inset(GAP, 0).across(2)
        draw_icon(painter, "delete", icon.center(), NOTE.size + 4, MUTED)
        draw_text(painter, number, f"{self._count}", _NOTE)


def _draw_counter(unit: str, count: int, words: str, painter: QPainter, box: Box) -> None:
    top, name = box.rows(FILL * 3, FILL * 2)
    number, symbol = top.inset(0, -2).across(2)
    draw_text(painter, number, f"{count}", HEADING.but(colour=GOLD if count else MUTED, align=RIGHT))
    draw_symbol(painter, unit, symbol.left_part(HEADING.size).center(), NOTE.size + 2, dimmed=not count)
    draw_text(painter, name.inset(2, -1).moved(0, -2), words, NOTE.but(least=FINE_PRINT))
