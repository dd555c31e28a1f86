"""What a card is worth to a deck, in Silvers."""

from typing import NamedTuple

from engine.demon_king.bots.sight import Sight
from engine.demon_king.card import ACTION, ATTACK, ONLY
from engine.demon_king.patches import has_room
from engine.demon_king.sets import CARDS


class Worth(NamedTuple):
    """`alone` is for a first copy, leaving aside what it does to others. `harm` is what it costs each victim."""

    alone: float
    harm: float = 0


WORTH = {
    "copper": Worth(-0.3),
    "curse": Worth(-1),
    "silver": Worth(1),
    "gold": Worth(1.9),
    "cellar": Worth(0.3),
    "chapel": Worth(0.05),
    "moat": Worth(0.6),
    "chancellor": Worth(0.9),
    "village": Worth(0.2),
    "woodcutter": Worth(0.8),
    "workshop": Worth(0.3),
    "bureaucrat": Worth(0.7),
    "feast": Worth(0.5),
    "militia": Worth(0.85, harm=0.6),
    "moneylender": Worth(0.9),
    "remodel": Worth(0.5),
    "smithy": Worth(1.6),
    "spy": Worth(0.4),
    "thief": Worth(0.1),
    "throne-room": Worth(0.2),
    "council-room": Worth(1.85, harm=-0.3),
    "festival": Worth(1.05),
    "laboratory": Worth(1.4),
    "library": Worth(1.5),
    "market": Worth(1.1),
    "mine": Worth(1.1),
    "witch": Worth(0.9, harm=1.7),
    "adventurer": Worth(1.5),
}
_UNSTUDIED = Worth(0.3)

_FIRST_EXTRA_BUY = 0.35
_COVER_PER_ATTACK = 0.25
_CARDS_PER_TERMINAL = 11
_LOSS_PER_CLASH = 0.45
_KINGS_SHARE = 0.5


TERMINALS = frozenset(card.id for card in CARDS.values() if ACTION in card.types and not card.actions)
"""The Action cards that give no Action back."""


def worth_of_harm(sight: Sight, card: str) -> float:
    """What a play does to enemies, less what it does to teammates. The King feels it in one deck of two."""
    harm = WORTH.get(card, _UNSTUDIED).harm
    if not harm:
        return 0
    if card == "witch":
        harm *= min(1, sight.supply["curse"] / 6)
    weights = (
        -1 if not sight.is_enemy(seat) else _KINGS_SHARE if seat == sight.king and not sight.classic else 1
        for seat in sight.others()
    )
    return harm * sum(weights)


def worth_of_play(sight: Sight, card: str) -> float:
    return WORTH.get(card, _UNSTUDIED).alone + worth_of_harm(sight, card)


class Appraiser:
    """Values cards for one seat's decks as they now stand."""

    def __init__(self, sight: Sight) -> None:
        self._sight = sight
        self._sizes = sight.sizes(sight.seat)
        self._decks = {side: sight.owned(sight.seat, side) for side in self._sizes}
        self._owned = sight.owned(sight.seat) if sight.is_king else self._decks[ONLY]
        self._terminals = {
            side: sum([deck[card] for card in TERMINALS.intersection(deck)]) for side, deck in self._decks.items()
        }
        # Each strike takes a Buy, and the King can use one for each knight.
        buys_matter = not sight.classic and (not sight.is_king or len(sight.knights()) > 2)
        self._wants_buy = buys_matter and not any(CARDS[card].buys for card in self._owned)
        room = sum(self._sizes.values()) / _CARDS_PER_TERMINAL + self._owned["festival"] + self._owned["village"]
        crowding = max(0, sum(self._terminals.values()) + 0.9 - room) / len(self._sizes)
        self._terminal_share = max(0, 1 - _LOSS_PER_CLASH * crowding)

    def worth(self, card: str) -> float:
        """Of one more copy."""
        sight, definition = self._sight, CARDS[card]
        if definition.points > 0:
            return self._victory(card)
        worth = worth_of_play(sight, card)
        if ACTION not in definition.types:
            return worth
        if card == "library" and sight.is_king:
            return 0
        if definition.buys and self._wants_buy:
            worth += _FIRST_EXTRA_BUY
        if definition.reaction and not self._owned[card]:
            worth += _COVER_PER_ATTACK * min(self._enemy_attacks(), 3)
        return worth * self._terminal_share if card in TERMINALS else worth

    def sides_for(self, card: str) -> list[str]:
        """Those with room, best first.

        A card comes round more often in a small deck, and sooner in one that is about to be shuffled.
        """
        if ONLY in self._sizes:
            return [ONLY]
        sight, clash = self._sight, 3 * (card in TERMINALS)

        def drawback(side: str) -> float:
            return self._sizes[side] + sight.draw_size(sight.seat, side) // 5 * 2 + clash * self._terminals[side]

        return sorted((side for side in self._sizes if has_room(self._sizes, side)), key=drawback)

    def money_per_hand(self) -> float:
        coins = sum((CARDS[card].coins + CARDS[card].cards) * copies for card, copies in self._owned.items())
        return 5 * coins / max(1, sum(self._sizes.values()))

    def _enemy_attacks(self) -> int:
        sight = self._sight
        decks = (sight.owned(seat) for seat in sight.others() if sight.is_enemy(seat))
        return sum(copies for deck in decks for card, copies in deck.items() if ATTACK in CARDS[card].types)

    def _victory(self, card: str) -> float:
        """Classic only: the cheaper a Victory card, the nearer the end must be."""
        left = self._sight.supply["province"]
        if card == "province":
            return 6 if self._owned["gold"] or left < 7 else 1.8
        if card == "duchy":
            return 3 if left <= 3 else 1.7 if left <= 5 else -1
        return 1.2 if left <= 2 else 0.5 if left <= 3 else -1
