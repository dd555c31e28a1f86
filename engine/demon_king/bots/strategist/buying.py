"""Spends the coins and Buys of a King or a knight by a plan."""

from collections.abc import Iterable, Iterator

from engine.demon_king.bots.sight import Sight
from engine.demon_king.bots.strategist.plan import ENGINE, Plan, Stance
from engine.demon_king.bots.veteran.buying import WIN, Purchase, best_basket
from engine.demon_king.bots.veteran.ratings import TERMINALS, THINNERS, VILLAGES
from engine.demon_king.bots.veteran.worth import Appraiser
from engine.demon_king.card import HIT_POINTS, RUINS, ref_of
from engine.demon_king.sets import CARDS
from engine.demon_king.turn import Turn

_WANTED, _UNWANTED = 0.45, 0.3
_BETTER_THAN_NOTHING = 0.45
_NEVER = frozenset((*HIT_POINTS, "copper", "curse", RUINS))
_RICH_HAND = 7
_DEEPEST = 4
_HEAL_WEIGHTS = (0.75, 1, 1.25)
"""Any card buys a turn, since the King strikes a knight once in each. A dear one also drains his coins."""


def wishes(sight: Sight, plan: Plan, appraiser: Appraiser, piles: Iterable[str]) -> dict[str, float]:
    """What one more card of each pile is worth, in Silvers: its rating for this deck, tilted by the plan."""
    owned, wants = sight.owned(sight.seat), dict(plan.wants)
    worths = {pile: appraiser.worth(sight.top(pile)) for pile in piles}
    for pile in worths.keys() & wants.keys():
        if owned[pile] + sum([owned[one] for one in CARDS[pile].mix]) >= wants[pile]:
            worths[pile] *= _UNWANTED
        elif pile in THINNERS:
            worths[pile] = 1.5 * (sight.round <= 6)
        elif pile in VILLAGES and not CARDS[pile].coins:
            worths[pile] = 1.3 if sum([owned[card] for card in TERMINALS.intersection(owned)]) > owned[pile] + 1 else 0
        elif worths[pile] > 0:
            worths[pile] += _WANTED * (2 if plan.style == ENGINE or not owned[pile] else 1)
    return worths


def best_purchase(sight: Sight, turn: Turn, plan: Plan, stance: Stance) -> str | None:
    coins = turn.spendable
    if coins < 2 and not turn.discount:
        return None
    if plan.focus != 1:
        stance = stance._replace(soon=stance.soon * plan.focus)
    building = _building(sight, plan, stance)
    purchases = list((_as_king if sight.is_king else _as_knight)(sight, turn, stance))
    appraiser = Appraiser(sight)
    costs = {pile: turn.cost(sight.top(pile)) for pile, left in sight.supply.items() if left and pile not in _NEVER}
    worths = wishes(sight, plan, appraiser, [pile for pile, cost in costs.items() if cost <= coins])
    best = _BETTER_THAN_NOTHING
    for cost, negated, pile in sorted([(costs[pile], sight.embargoes(pile) - worths[pile], pile) for pile in worths]):
        if -negated > best:
            best, card = -negated, sight.top(pile)
            purchases.append(Purchase(building * best, cost, card, card, 1 if CARDS[pile].in_kingdom else 2))
    purchases.sort(reverse=True)
    while basket := best_basket(purchases, coins, min(turn.buys, _DEEPEST), ())[1]:
        move = basket[0].move
        if move in CARDS:
            move = f"buy/{ref_of(appraiser.sides_for(move)[0], move)}"
        if turn.refusal(move) is None:
            return move
        purchases.remove(basket[0])
    return None


def _building(sight: Sight, plan: Plan, stance: Stance) -> float:
    """What a Silver is worth. A long penalty holds the King's clock back."""
    age = max(0, sight.round - 1 - (max(0, sight.penalty_rounds - 3) / 2 if sight.is_king else 0))
    building = max(stance.least, stance.building - stance.fading * age / plan.patience)
    if building >= stance.while_poor:
        return building
    if not any(sight.hit_points(seat)["province"] for seat in (sight.knights() if sight.is_king else (sight.king,))):
        return building
    owned = sight.owned(sight.seat)
    coins = sum([(CARDS[card].coins + CARDS[card].cards) * copies for card, copies in owned.items()])
    return stance.while_poor if (10 if sight.is_king else 5) * coins < _RICH_HAND * owned.total() else building


def _need(stance: Stance, health: int) -> float:
    return stance.urgent if health == 1 else stance.soon if health == 2 else stance.spare * 3 / health


def _as_king(sight: Sight, turn: Turn, stance: Stance) -> Iterator[Purchase]:
    knights, coins = sight.knights(), turn.spendable
    for seat in knights:
        if seat not in turn.struck:
            held, health = sight.hit_points(seat), sight.health(seat)
            bonus = WIN if health == len(knights) == 1 else _need(stance, health)
            for card, value in zip(HIT_POINTS, (stance.estate, stance.duchy, stance.province), strict=True):
                if held[card] and (cost := turn.cost(card)) <= coins:
                    yield Purchase(value + bonus, cost, f"strike/{card}/{seat}", f"strike/{seat}")


def _as_knight(sight: Sight, turn: Turn, stance: Stance) -> Iterator[Purchase]:
    held, coins = sight.hit_points(sight.king), turn.spendable
    costs = [turn.cost(card) for card in HIT_POINTS]
    wins = sight.health(sight.king) <= turn.buys and sum(map(int.__mul__, costs, held.values())) <= coins
    weakest = min(sight.knights(), key=sight.health)
    need = 0 if turn.healed else _need(stance, sight.health(weakest))
    values = stance.estate, stance.duchy, stance.province
    for card, cost, value, weight in zip(HIT_POINTS, costs, values, _HEAL_WEIGHTS, strict=True):
        if cost <= coins:
            if held[card]:
                yield Purchase(value + WIN * wins, cost, f"strike/{card}/{sight.king}", card, held[card])
            if need and sight.supply[card]:
                yield Purchase(need * weight - sight.embargoes(card), cost, f"heal/{card}/{weakest}", "heal")
