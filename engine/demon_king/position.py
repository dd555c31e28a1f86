"""The `setup` of a written case: a table in the middle of a game."""

import re
from typing import Annotated

from pydantic import Field, StrictInt

from engine.core.audience import Seat
from engine.core.messages import Message, RefusedError, quoted
from engine.core.reading import Id, Model
from engine.demon_king.card import BASE, HIT_POINTS, VICTORY, card_name
from engine.demon_king.patches import GAP, WIDEST_GAP, forbidden_by
from engine.demon_king.sets import CARDS
from engine.demon_king.setup import PERSON, PLAYERS, DemonKingSetup, Settings, card_refusal
from engine.demon_king.table import Deck, Player, Table

MOST_CARDS = 10_000
Count = Annotated[StrictInt, Field(ge=0, le=MOST_CARDS)]


def _known(card: str) -> str:
    if refusal := card_refusal(card):
        raise RefusedError(refusal)
    return card


def _spelt_out(written: tuple[str, ...] | None) -> list[str]:
    """`copper*7` stands for seven Coppers."""
    cards: list[str] = []
    for item in written or ():
        several = re.fullmatch(r"(.+)\*([0-9]{1,9})", item)
        card, copies = (several[1], int(several[2])) if several else (item, 1)
        if len(cards) + copies > MOST_CARDS:
            raise RefusedError(Message("demon-king-too-many-cards", most=MOST_CARDS))
        if CARDS[_known(card)].mix:
            raise RefusedError(Message("demon-king-pile-not-card", card=card_name(card)))
        cards += [card] * copies
    return cards


def _fill_pile(table: Table, pile: str, left: int | tuple[str, ...]) -> None:
    """A mixed pile is written as its cards, and any other as a number."""
    mix = CARDS[pile].mix
    cards = [] if isinstance(left, int) else _spelt_out(left)
    if isinstance(left, int) == bool(mix) or not set(cards) <= set(mix):
        raise RefusedError(Message("field-wrong", field=f"setup.supply.{pile}", value=quoted(left)))
    table.supply[pile] = left if isinstance(left, int) else len(cards)
    if mix:
        table.mixed[pile] = cards


class CaseSide(Model):
    """One deck as a case writes it."""

    hand: tuple[Id, ...] | None = None
    draw: tuple[Id, ...] | None = None
    discard: tuple[Id, ...] | None = None

    def lay_out(self, table: Table, deck: Deck) -> None:
        if self.hand is None and self.draw is None and self.discard is None:
            table.deal(deck)
            return
        deck.hand, deck.draw, deck.discard = map(_spelt_out, (self.hand, self.draw, self.discard))
        deck.size = len(deck.cards())
        for card in deck.cards():
            if VICTORY in CARDS[card].types and not table.classic:
                raise RefusedError(Message("demon-king-victory-in-deck", card=card_name(card)))
            if CARDS[card].set != BASE and table.classic:
                raise RefusedError(Message("demon-king-classic-base-only"))


class CaseSeat(CaseSide):
    """One player's cards and hit points as a case writes them."""

    hp: tuple[Count, Count, Count] | None = None
    left: CaseSide = CaseSide()
    right: CaseSide = CaseSide()

    def seat(self, table: Table, player: Player) -> None:
        keys = {"left", "right"} if player.is_king else set(CaseSide.model_fields)
        for key in sorted(self.model_fields_set - keys - (set() if table.classic else {"hp"})):
            raise RefusedError(Message("field-unknown", field=f"setup.seats.{player.seat}.{key}"))
        for deck, side in zip(player.decks, (self.left, self.right) if player.is_king else (self,), strict=True):
            side.lay_out(table, deck)
        if abs(player.decks[0].size - player.decks[-1].size) > WIDEST_GAP:
            raise RefusedError(forbidden_by(GAP))
        if self.hp is not None:
            player.hit_points = dict(zip(HIT_POINTS, self.hp, strict=True))
            player.out = not any(self.hp)


class CaseSetup(Model):
    """The position from which a case starts."""

    players: StrictInt
    king: StrictInt = 0
    settings: Settings = Settings()
    kingdom: tuple[Id, ...] | Id = ()
    expansions: tuple[Id, ...] = ()
    round: StrictInt = Field(default=1, ge=1)
    turn: StrictInt | None = None
    supply: dict[Id, Count | tuple[Id, ...]] = Field(default_factory=dict)
    trash: tuple[Id, ...] = ()
    seats: tuple[CaseSeat, ...] | None = None

    def setup(self) -> DemonKingSetup:
        if self.players not in PLAYERS:
            raise RefusedError(Message("player-count", least=PLAYERS[0], most=PLAYERS[-1], count=quoted(self.players)))
        return DemonKingSetup(
            seats=(PERSON,) * self.players,
            king=0 if self.settings.classic else self.king,
            kingdom=self.kingdom,
            expansions=() if self.settings.classic else self.expansions,
            settings=self.settings,
        )

    def deal(self, table: Table) -> Seat:
        """Raises `RefusedError` if no game could stand like this."""
        if self.round > self.settings.round_limit:
            raise RefusedError(Message("field-wrong", field="setup.round", value=quoted(self.round)))
        table.round = self.round
        table.trash = _spelt_out(self.trash)
        for pile, left in self.supply.items():
            if _known(pile) not in table.supply:
                raise RefusedError(Message("demon-king-no-pile", card=card_name(pile)))
            _fill_pile(table, pile, left)
        seats = (CaseSeat(),) * self.players if self.seats is None else self.seats
        if len(seats) != self.players:
            raise RefusedError(Message("demon-king-seat-count", players=self.players, count=len(seats)))
        for written, player in zip(seats, table.players, strict=True):
            written.seat(table, player)
        return self._first_to_move(table)

    def _first_to_move(self, table: Table) -> Seat:
        if not table.classic and len({player.is_king for player in table.players if not player.out}) < 2:
            raise RefusedError(Message("game-over"))
        order = [seat for seat in table.setup.turn_order if not table.players[seat].out]
        first = order[0] if self.turn is None else self.turn
        if first not in order:
            raise RefusedError(Message("field-wrong", field="setup.turn", value=quoted(first)))
        for seat in order:
            table.players[seat].turns = self.round - (order.index(seat) >= order.index(first))
        return first
