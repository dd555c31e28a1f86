"""All that a bot is given of the table."""

from collections import Counter
from collections.abc import Mapping
from types import MappingProxyType

from engine.core.audience import Seat
from engine.demon_king.card import Ref
from engine.demon_king.patches import Sizes
from engine.demon_king.rules import DemonKingRules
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
        self.is_king = self._player.is_king
        self.supply: Mapping[str, int] = MappingProxyType(table.supply)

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
        """A deck's cards, or all a player's. Every gain and trashing is public, so anybody could count these."""
        decks = self._table.players[seat].decks
        return Counter([card for deck in decks if side in (None, deck.side) for card in deck.cards()])

    def score(self, seat: Seat) -> int:
        return self._table.players[seat].score()
