"""What a card is worth to a deck, in Silvers."""

from engine.demon_king.bots.sight import Sight
from engine.demon_king.bots.veteran.ratings import HANDS_OUT, TERMINALS, VILLAGES, WORTH
from engine.demon_king.card import ACTION, ATTACK, ONLY
from engine.demon_king.patches import has_room
from engine.demon_king.sets import CARDS

_FIRST_EXTRA_BUY = 0.35
_COVER_PER_ATTACK = 0.25
_CARDS_PER_TERMINAL = 11
_LOSS_PER_CLASH = 0.45
_KINGS_SHARE = 0.5
_EXTRA_BUYS = frozenset(card.id for card in CARDS.values() if card.buys)
_DRAW_UP_TO = ("library", "watchtower")
_ONE_IS_ENOUGH = frozenset(
    ("sea-hag", "outpost", "tactician", "counterfeit", "lookout", "forager", "junk-dealer", "sage")
)


def worth_of_harm(sight: Sight, card: str) -> float:
    """What a play does to enemies, less what it does to teammates. The King feels it in one deck of two."""
    harm = WORTH[card].harm
    if not harm:
        return 0
    if card in HANDS_OUT:
        harm *= min(1, sight.supply.get(HANDS_OUT[card], 0) / 6)
    others = len(sight.others())
    return harm * (others if sight.is_king or sight.classic else _KINGS_SHARE - (others - 1))


def worth_of_play(sight: Sight, card: str) -> float:
    alone, harm = WORTH[card]
    return alone + worth_of_harm(sight, card) if harm else alone


def enemy_attacks(sight: Sight) -> int:
    decks = (sight.owned(seat) for seat in sight.others() if sight.is_enemy(seat))
    return sum(copies for deck in decks for card, copies in deck.items() if ATTACK in CARDS[card].types)


class Appraiser:
    """The values of cards for one seat's decks as they now stand."""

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
        self._wants_buy = buys_matter and _EXTRA_BUYS.isdisjoint(self._owned)
        room = sum(self._sizes.values()) / _CARDS_PER_TERMINAL + sum(
            [self._owned[card] for card in VILLAGES.intersection(self._owned)]
        )
        crowding = max(0, sum(self._terminals.values()) + 0.9 - room) / len(self._sizes)
        self._terminal_share = max(0, 1 - _LOSS_PER_CLASH * crowding)

    def worth(self, card: str) -> float:
        """Of one more copy."""
        sight, definition = self._sight, CARDS[card]
        if definition.points > 0:
            return self._victory(card)
        worth = worth_of_play(sight, card)
        if card in _ONE_IS_ENOUGH and self._owned[card]:
            return 0
        if ACTION not in definition.types or worth < 0:
            return worth
        if sight.is_king and card in _DRAW_UP_TO:
            return 0
        if sight.is_king and card == "outpost":
            worth *= 2.5  # Six cards, and another strike on each knight.
        if definition.buys and self._wants_buy:
            worth += _FIRST_EXTRA_BUY
        if (definition.reaction or card == "lighthouse") and not self._owned[card]:
            worth += _COVER_PER_ATTACK * min(enemy_attacks(sight), 3)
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

    def _victory(self, card: str) -> float:
        """Classic only: the cheaper a Victory card, the nearer the end must be."""
        left = self._sight.supply["province"]
        if card == "province":
            return 6 if self._owned["gold"] or left < 7 else 1.8
        if card == "duchy":
            return 3 if left <= 3 else 1.7 if left <= 5 else -1
        return 1.2 if left <= 2 else 0.5 if left <= 3 else -1
