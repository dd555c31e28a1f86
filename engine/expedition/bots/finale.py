"""How a bot weighs the Finale: where to point, and whether a Red Moon is the better bet."""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cache
from itertools import combinations, product
from typing import NamedTuple

from engine.core.audience import Seat
from engine.expedition.bots.belief import Belief
from engine.expedition.bots.facts import mask
from engine.expedition.roles import GREENHORN, VILLAGER, WANDERER
from engine.expedition.setup import ExpeditionSetup

Pledges = Mapping[Seat, Sequence[Seat]]

_FINDS_A_WOLF = 0.7
"""How often a village hand that is not yet pledged is taken to land on a wolf."""


class Guess(NamedTuple):
    """The Red Moon's two claims, and the chance that both are right."""

    chance: float
    seer: Seat
    other: Seat
    role: str


class _Need(NamedTuple):
    """If these are the wolves: those that no pledge covers, the strays to spare, and the village's hands to come."""

    chance: float
    wolves: int
    missed: int
    spare: int
    free: int


@cache
def _chance_to_finish(missed: int, spare: int, free: int) -> float:
    return 0 if spare < 0 or missed > free else math.pow(_FINDS_A_WOLF, missed + max(0, free - spare) / 2)


def _needs(setup: ExpeditionSetup, belief: Belief, pledges: Pledges) -> list[_Need]:
    """Only those that can still be met."""
    needs, hands, village = [], [(seat, mask(pair)) for seat, pair in pledges.items()], setup.players - setup.wolves
    for pack, chance in belief.packs:
        wolves, missed, spare, free = pack.wolves, pack.wolves, setup.tolerance, 2 * village
        for seat, pair in hands:
            if not wolves >> seat & 1:
                missed, spare, free = missed & ~pair, spare - (pair & ~wolves).bit_count(), free - 2
        if _chance_to_finish(missed.bit_count(), spare, free):
            needs.append(_Need(chance, wolves, missed, spare, free))
    return needs


def judgment_chance(setup: ExpeditionSetup, belief: Belief, pledges: Pledges) -> float:
    """That the village wins a Judgment in which the pledges are kept."""
    needs = _needs(setup, belief, pledges)
    return sum(need.chance * _chance_to_finish(need.missed.bit_count(), need.spare, need.free) for need in needs)


def best_hands(setup: ExpeditionSetup, belief: Belief, pledges: Pledges) -> tuple[Seat, ...]:
    """The pair that does most for the village beside those who have pledged already."""
    needs = [need for need in _needs(setup, belief, pledges) if not need.wolves >> belief.seat & 1]

    def worth(pair: tuple[Seat, ...]) -> tuple[float, float]:
        hands = mask(pair)
        wins = sum(
            chance * _chance_to_finish((missed & ~hands).bit_count(), spare - (hands & ~wolves).bit_count(), free - 2)
            for chance, wolves, missed, spare, free in needs
        )
        return wins, sum(belief.wolf[seat] for seat in pair)

    return max(combinations((seat for seat in belief.seats if seat != belief.seat), 2), key=worth)


def guesses(belief: Belief) -> list[Guess]:
    """Every pair of claims that could be right. The Seer is any village player who is no Wanderer or Greenhorn."""
    chances: defaultdict[tuple[Seat, Seat, str], float] = defaultdict(float)
    for pack, chance in belief.packs:
        village, share = [seat for seat in belief.seats if not pack.has(seat)], chance / pack.village_weight()
        holders = ([(seat, w) for seat, w in enumerate(card) if w] for card in (pack.wanderer, pack.greenhorn))
        for (wanderer, first), (greenhorn, second) in product(*holders):
            if wanderer == greenhorn and wanderer in village:
                continue
            plain = [seat for seat in village if seat not in (wanderer, greenhorn)]
            roles = {**dict.fromkeys(village, VILLAGER.id), wanderer: WANDERER.id, greenhorn: GREENHORN.id}
            for seer, other in product(plain, village):
                if seer != other:
                    chances[seer, other, roles[other]] += share * first * second / len(plain)
    return [Guess(chance, *claim) for claim, chance in chances.items()]
