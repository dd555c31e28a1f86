"""Buying in classic. A card's score is its weights times the facts of the position; self-play found the weights."""

from collections.abc import Iterable, Mapping, Sequence
from operator import mul

from engine.demon_king.bots.sight import Sight
from engine.demon_king.bots.strategist.plan import Plan
from engine.demon_king.bots.strategist.weights import WEIGHTS
from engine.demon_king.bots.veteran.ratings import TERMINALS, THINNERS, VILLAGES
from engine.demon_king.card import ACTION
from engine.demon_king.sets import CARDS

NOTHING = ""
WIN = 1000
_WANTED = 3
_PATIENCE = 8
_CLASHING = TERMINALS - THINNERS
_ACTIONS = frozenset(card.id for card in CARDS.values() if ACTION in card.types)
_VICTORY = ("estate", "duchy", "province")

FACTS = ("always", "opening", "round", "six_left", "five_left", "four_left", "three_left", "two_left", "lead",
         "late_lead", "gives_the_last", "clash", "actions", "draws", "size", "money", "poor", "curses", "attacked",
         "spare_buy", "copies", "first")  # fmt: skip
"""The last two are about the card itself."""

Weights = Mapping[str, Sequence[float]]


def lead_of(sight: Sight) -> float:
    """Half a point stands for the turn that a later seat has not had, which wins it a tie."""
    mine = _points(sight, sight.seat)
    return min(mine - _points(sight, seat) - 0.5 * (seat > sight.seat) for seat in sight.others())


def _points(sight: Sight, seat: int) -> int:
    owned = sight.owned(seat)
    return owned["estate"] + 3 * owned["duchy"] + 6 * owned["province"] - owned["curse"]


def facts_of(sight: Sight, lead: float, *, spare_buy: bool) -> list[float]:
    """A pile about to be the third to run out brings the end as near as the last Provinces do."""
    supply, owned = sight.supply, sight.owned(sight.seat)
    size = money = clash = actions = draws = 0
    for card, copies in owned.items():
        size += copies
        money += CARDS[card].coins * copies
        if card in _ACTIONS:
            actions += copies
            draws += max(0, CARDS[card].cards - 1) * copies
            clash += ((card in _CLASHING) - (card in VILLAGES)) * copies
    left = min(supply["province"], 1 + sum(sorted(supply.values())[:3]) // 2)
    rivals, margin = [sight.owned(seat) for seat in sight.others()], max(-1.5, min(1.5, lead / 8))
    return [
        1, sight.round <= 2, min(sight.round, 20) / 8 - 1, left <= 6, left <= 5, left <= 4, left <= 3, left <= 2,
        margin, margin * (left <= 2), supply["province"] == 2 and -3 < lead < 0 and not spare_buy,
        max(-2, min(3, clash - 1)), 4 * actions / size - 0.5, 4 * draws / size - 0.5, min(size, 35) / 8 - 2,
        3 * money / size - 3, money + draws < 16, min(1, supply["curse"] / 8) * ("witch" in supply),
        min(2, sum([rival["witch"] + rival["militia"] for rival in rivals])) / 2, spare_buy,
    ]  # fmt: skip


def own_facts(held: int) -> tuple[float, float]:
    return min(held, 6) / 2, not held


def scores_of(sight: Sight, cards: Iterable[str], plan: Plan, facts: list[float], lead: float) -> dict[str, float]:
    """A card that would end the game is worth everything or nothing."""
    weights, owned, supply, wants = WEIGHTS[plan.style], sight.owned(sight.seat), sight.supply, dict(plan.wants)
    third_pile = [*supply.values()].count(0) >= 2
    scores: dict[str, float] = {}
    for card in cards:
        if supply[card] == 1 and (third_pile or card == "province") and (margin := lead + CARDS[card].points):
            scores[card] = WIN if margin > 0 else -WIN
        elif card in weights:
            row, (copies, first) = weights[card], own_facts(owned[card])
            score = sum(map(mul, row, facts)) + row[-2] * copies + row[-1] * first
            if card in wants:
                score += _WANTED if owned[card] < wants[card] else -_WANTED
            if card in _VICTORY and supply["province"] > 2:
                score -= _PATIENCE * (plan.patience - 1)
            scores[card] = score
    return scores


def best_card(sight: Sight, cards: Iterable[str], plan: Plan, *, spare_buy: bool = False, must: bool = False) -> str:
    lead = lead_of(sight)
    scores = scores_of(sight, cards, plan, facts_of(sight, lead, spare_buy=spare_buy), lead)
    if not must:
        scores[NOTHING] = 0
    return max(scores, key=scores.__getitem__, default=NOTHING)
