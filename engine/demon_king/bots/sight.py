"""All that a bot is given of the table."""

from collections import Counter
from collections.abc import Mapping
from types import MappingProxyType

from engine.core.audience import Seat
from engine.demon_king.card import Ref
from engine.demon_king.patches import Sizes
from engine.demon_king.rules import DemonKingRules
from engine.demon_king.sets import CARDS
from engine.demon_king.state import DeckState, deck_state


class Sight:
    """A live, read-only view from one seat: its own hand and public facts. Only what is asked for is worked out."""

    def __init__(self, rules: DemonKingRules, seat: Seat) -> None:
        self._rules = rules
        self._table = table = rules.table
        self._player = table.players[seat]
        self.seat = seat
        self.classic = table.classic
        self.king = table.setup.king
        self.players = table.setup.players
        self.penalty_rounds = len(table.setup.settings.king_penalty)
        self.is_king = self._player.is_king
        self.supply: Mapping[str, int] = MappingProxyType(table.supply)
        self._counted: dict[tuple[Seat, str | None], tuple[int, Counter[str]]] = {}

    @property
    def has_other_treasures(self) -> bool:
        return self._table.has_other_treasures

    @property
    def has_turn(self) -> bool:
        return self._rules.turn is not None and self._rules.turn.seat == self.seat

    @property
    def in_extra_turn(self) -> bool:
        return self._rules.turn is not None and self._rules.turn.extra

    @property
    def pirate_tokens(self) -> int:
        return self._player.pirate_tokens

    @property
    def trash(self) -> tuple[str, ...]:
        return tuple(self._table.trash)

    @property
    def kingdom(self) -> tuple[str, ...]:
        return tuple(self._table.kingdom)

    def on_offer(self) -> list[str]:
        """The top card of each Supply pile that has one."""
        table = self._table
        return [table.top(pile) if pile in table.mixed else pile for pile, left in table.supply.items() if left]

    def embargoes(self, card: str) -> int:
        return self._table.embargoes.get(CARDS[card].pile, 0)

    def held(self, kind: str) -> list[Ref]:
        """The cards of one type in hand."""
        decks = self._player.decks
        return [ref for deck in decks for ref in deck.refs([card for card in deck.hand if kind in CARDS[card].types])]

    @property
    def round(self) -> int:
        return self._table.round

    @property
    def actions(self) -> int:
        """What the player whose turn it is has left."""
        return self._rules.turn.actions if self._rules.turn else 0

    @property
    def hand(self) -> list[Ref]:
        return [ref for deck in self._player.decks for ref in deck.refs(deck.hand)]

    def is_enemy(self, seat: Seat) -> bool:
        return seat != self.seat and (self.classic or self.king in (seat, self.seat))

    def others(self) -> list[Seat]:
        """Those still in the game, from the left."""
        return [other.seat for other in self._table.others(self._player)]

    def knights(self) -> list[Seat]:
        """Those still in the game, this seat first."""
        return [seat for seat in (self.seat, *self.others()) if seat != self.king]

    def hit_points(self, seat: Seat) -> Mapping[str, int]:
        return MappingProxyType(self._table.players[seat].hit_points)

    def health(self, seat: Seat) -> int:
        return sum(self._table.players[seat].hit_points.values())

    def sizes(self, seat: Seat) -> Sizes:
        return self._table.players[seat].sizes()

    def draw_size(self, seat: Seat, side: str) -> int:
        return len(self._table.players[seat].deck_at[side].draw)

    def deck(self, seat: Seat, side: str) -> DeckState:
        return deck_state(self._table.players[seat].deck_at[side], hand_seen=seat == self.seat)

    def owned(self, seat: Seat, side: str | None = None) -> Counter[str]:
        """A deck's cards, or all a player's, not to be changed. Anybody could count them from the gains and trashings.

        That leaves out what another player gave and got in secret.
        """
        player = self._table.players[seat]
        decks = player.decks if side is None else (player.deck_at[side],)
        changes = decks[0].changes + decks[-1].changes
        if (known := self._counted.get((seat, side))) and known[0] == changes:
            return known[1]
        cards = Counter([card for deck in decks for card in deck.cards()])
        if seat != self.seat and (swaps := [swap for deck in decks for swap in deck.swaps]):
            cards = cards + Counter(gone for gone, _ in swaps) - Counter(come for _, come in swaps)
        self._counted[seat, side] = changes, cards
        return cards

    def unseen(self, seat: Seat, side: str) -> Counter[str]:
        """The cards of one deck that are neither in play nor in this seat's own hand."""
        deck = self._table.players[seat].deck_at[side]
        return self.owned(seat, side) - Counter(deck.play + deck.hand if seat == self.seat else deck.play)

    def left_to_draw(self) -> int:
        """The most cards that one draw could bring."""
        return max(len(deck.draw) + len(deck.discard) for deck in self._player.decks)

    def score(self, seat: Seat) -> int:
        return self._table.players[seat].score()
