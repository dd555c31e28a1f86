"""What one more card is worth to a deck that is built in some style."""

from collections.abc import Iterable, Iterator, Sequence
from operator import mul

from engine.demon_king.bots.sight import Sight
from engine.demon_king.bots.strategist.plan import IN_CLASSIC, Plan, Style, Task
from engine.demon_king.bots.strategist.tuned.classic import STYLES
from engine.demon_king.bots.strategist.tuned.mode import SIDES
from engine.demon_king.bots.veteran.buying import Purchase
from engine.demon_king.bots.veteran.ratings import HANDS_OUT, REPLAYERS, TERMINALS, THINNERS, VILLAGES, WORTH
from engine.demon_king.bots.veteran.worth import Appraiser, enemy_attacks
from engine.demon_king.card import ACTION, TREASURE, ref_of
from engine.demon_king.sets import CARDS
from engine.demon_king.turn import Turn

DEEPEST = 4
"""The most purchases that are weighed together."""

_CLASHING = TERMINALS - THINNERS - REPLAYERS
_DEFENCES = ("moat", "lighthouse")
_NET_DRAW = {card.id: max(0, card.cards - 1) for card in CARDS.values()} | {"library": 2}
_ACTIONS = frozenset(card.id for card in CARDS.values() if ACTION in card.types)


def style_of(task: Task, plan: Plan) -> Style:
    return STYLES[plan.style] if task.role == IN_CLASSIC else SIDES[task.role, task.players]


class Valuer:
    """One seat's deck as it now stands, counted up.

    `reach` is twice the share of it that its draws bring into hand, and `spare` its terminals beyond its villages.
    """

    def __init__(self, sight: Sight, style: Style, plan: Plan) -> None:
        self._sight, self._style, self._tilts = sight, style, dict(plan.tilts)
        self._owned = sight.owned(sight.seat)
        size = money = draws = actions = spare = buys = 0
        for card, copies in self._owned.items():
            size += copies
            money += CARDS[card].coins * copies
            if CARDS[card].buys:
                buys += copies
            if card in _ACTIONS:
                actions += copies
                draws += _NET_DRAW[card] * copies
                spare += ((card in _CLASHING) - (card in VILLAGES)) * copies
        self._size, self._actions, self._spare, self._buys = max(1, size), actions, spare, buys
        self.strength = money + draws
        self.reach = min(1.5, 2 * draws / self._size)

    def value(self, name: str, facts: Sequence[float]) -> float:
        """One of the style's values, in a position with these facts."""
        return sum(map(mul, self._style.values[name], facts), self._tilts.get(name, 0.0))

    def worth(self, card: str) -> float:
        """In about Silvers. It is worth having above 0. A card that the style does not rate gets `veteran`'s rating."""
        sight, pile = self._sight, CARDS[card].pile
        tilt = self._tilts.get(pile, 0) - self._style.taste.fee
        if card not in self._style.ratings:
            return (-1 if sight.classic else Appraiser(sight).worth(card)) + tilt
        held: int = self._owned[card]
        table = "witch" in sight.supply if sight.classic else sight.players - 3
        facts = 1, held > 0, held, min(sight.round - 1, 12) / 8, table
        return sum(map(mul, self._style.ratings[card], facts), tilt + self._fit(card))

    def _fit(self, card: str) -> float:
        sight, taste, fit = self._sight, self._style.taste, 0.0
        if card in _CLASHING:
            fit -= taste.clash * max(0, self._spare + taste.slack - taste.room * self._size / 10)
        elif card in VILLAGES:
            fit += taste.village * max(-1, min(2, self._spare - 1 - sight.is_king))
        elif card in REPLAYERS:
            fit += taste.throne * (4 * self._actions / self._size - 1)
        elif TREASURE in CARDS[card].types:
            fit += taste.pay * self.reach
        if _NET_DRAW[card]:
            fit += taste.draw * self.reach
        if CARDS[card].buys:
            fit += taste.buys * min(self._buys, 4) if self._buys else taste.first_buy
        if card in HANDS_OUT:
            fit -= taste.dry * WORTH[card].harm * max(0, 1 - sight.supply.get(HANDS_OUT[card], 0) / 8)
        return fit + taste.cover * min(enemy_attacks(sight), 3) if card in _DEFENCES else fit

    def purchases(self, turn: Turn, cards: Iterable[str], weight: float = 1) -> Iterator[Purchase]:
        """Those that are better than every cheaper card."""
        coins, embargoes, best = turn.spendable, self._sight.embargoes, 0.0
        costs = [(turn.cost(card), card) for card in cards if CARDS[card].cost and not CARDS[card].points]
        ranked = sorted([(cost, embargoes(card) - self.worth(card), card) for cost, card in costs if cost <= coins])
        # The King's smaller deck always has room.
        sizes = self._sight.sizes(self._sight.seat)
        side = min(sizes, key=sizes.__getitem__)
        for cost, negated, card in ranked:
            if -negated > best and turn.refusal(move := f"buy/{ref_of(side, card)}") is None:
                best = -negated
                yield Purchase(weight * best, cost, move, card, 1 if CARDS[card].in_kingdom else 2)
