"""Spends a turn's coins and Buys: every buy, strike and heal gets a value, and the best basket wins."""

from collections.abc import Iterator
from typing import NamedTuple

from engine.demon_king.bots.sight import Sight
from engine.demon_king.bots.veteran.worth import Appraiser
from engine.demon_king.card import HIT_POINTS, ref_of
from engine.demon_king.sets import CARDS, MONEY
from engine.demon_king.turn import Turn

WIN = 1000
_DEEPEST = 4
_PLENTIFUL = (*MONEY, *HIT_POINTS)


class Priorities(NamedTuple):
    """How one side weighs building its deck against striking.

    A Silver is worth `building` in round 1, and `fading` less with each round, down to `least`.
    """

    building: float
    fading: float
    least: float
    strikes: tuple[float, float, float]


KNIGHT = Priorities(building=3.8, fading=0.5, least=0.4, strikes=(1.3, 2.1, 7.6))
KING = Priorities(building=3.0, fading=0.55, least=0.35, strikes=(1.8, 2.9, 4.2))

_BETTER_THAN_NOTHING = 0.45
_FOCUS = 2.6
_KNOCKOUT = 4.4
_DANGER_AT_HEALTH = {1: 1.6, 2: 0.3}
_RICH_HAND = 7
_BUILDING_WHILE_POOR = 1.5


class Purchase(NamedTuple):
    """Something that the bot might buy, and its value.

    A basket takes at most `limit` of the purchases that share a `group`.
    """

    value: float
    cost: int
    move: str
    group: str
    limit: int = 1


def best_purchase(sight: Sight, turn: Turn) -> str | None:
    coins = turn.spendable
    if coins < 2 and not turn.discount:
        return None
    purchases = list(_cards(sight, turn, Appraiser(sight)))
    if not sight.classic:
        blows = _as_king(sight, turn) if sight.is_king else _as_knight(sight, turn)
        purchases += [purchase for purchase in blows if purchase.cost <= coins and turn.refusal(purchase.move) is None]
    purchases.sort(reverse=True)
    _, basket = best_basket(purchases, coins, min(turn.buys, _DEEPEST), ())
    return basket[0].move if basket else None


def best_basket(
    purchases: list[Purchase], coins: int, buys: int, taken: tuple[Purchase, ...]
) -> tuple[float, tuple[Purchase, ...]]:
    """`purchases` are sorted by value, best first."""
    best = 0.0, taken
    for index, purchase in enumerate(purchases):
        if purchase.value * buys <= best[0]:
            break
        if purchase.cost <= coins and sum(other.group == purchase.group for other in taken) < purchase.limit:
            value, basket = best_basket(purchases[index:], coins - purchase.cost, buys - 1, (*taken, purchase))
            if value + purchase.value > best[0]:
                best = value + purchase.value, basket
    return best


def _cards(sight: Sight, turn: Turn, appraiser: Appraiser) -> Iterator[Purchase]:
    """Only those that are better than every cheaper card."""
    building = 1.0 if sight.classic else _building(sight, appraiser)
    coins, unwanted = turn.spendable, _unwanted(sight)
    costs = [(turn.cost(card), card) for card in sight.on_offer() if card not in unwanted]
    ranked = sorted(
        [(cost, sight.embargoes(card) - appraiser.worth(card), card) for cost, card in costs if cost <= coins]
    )
    best = _BETTER_THAN_NOTHING
    for cost, negated, card in ranked:
        if -negated > best:
            move = f"buy/{ref_of(appraiser.sides_for(card)[0], card)}"
            if turn.refusal(move) is None:
                best = -negated
                yield Purchase(building * best, cost, move, card, sight.supply[card] if card in _PLENTIFUL else 1)


def _unwanted(sight: Sight) -> tuple[str, ...]:
    """Hit points are not bought as cards. In classic, a Province must not lose the game or let the next player win."""
    if not sight.classic:
        return HIT_POINTS
    left = sight.supply["province"]
    if left > 2:
        return ()
    lead = sight.score(sight.seat) - max(map(sight.score, sight.others()))
    risky = lead + CARDS["province"].points < 0 if left == 1 else -3 < lead < 0 and sight.supply["duchy"] > 0
    return ("province",) if risky else ()


def _building(sight: Sight, appraiser: Appraiser) -> float:
    priorities = KING if sight.is_king else KNIGHT
    building = max(priorities.least, priorities.building - priorities.fading * (sight.round - 1))
    # A Province can be struck only with a rich hand, however late it is.
    provinces = sum(sight.hit_points(seat)["province"] for seat in sight.others() if sight.is_enemy(seat))
    poor = provinces and appraiser.money_per_hand() * (2 if sight.is_king else 1) < _RICH_HAND
    return max(building, _BUILDING_WHILE_POOR) if poor else building


def _as_king(sight: Sight, turn: Turn) -> Iterator[Purchase]:
    knights = sight.knights()
    for seat in knights:
        health = sight.health(seat)
        bonus = _FOCUS / health + (0 if health > 1 else WIN if len(knights) == 1 else _KNOCKOUT)
        for card, value in zip(HIT_POINTS, KING.strikes, strict=True):
            yield Purchase(value + bonus, turn.cost(card), f"strike/{card}/{seat}", f"strike/{seat}")


def _as_knight(sight: Sight, turn: Turn) -> Iterator[Purchase]:
    held = sight.hit_points(sight.king)
    price = sum(turn.cost(card) * copies for card, copies in held.items())
    wins = price <= turn.spendable and sight.health(sight.king) <= turn.buys
    for card, value in zip(HIT_POINTS, KNIGHT.strikes, strict=True):
        yield Purchase(value + WIN * wins, turn.cost(card), f"strike/{card}/{sight.king}", card, held[card])
    for seat in sight.knights():
        danger = _DANGER_AT_HEALTH.get(sight.health(seat))
        if not danger:
            continue
        # The King strikes a knight once a turn, so any card buys a turn, and a dear one also drains his coins.
        for card, weight in zip(HIT_POINTS, (3, 4, 5), strict=True):
            yield Purchase(danger * weight - sight.embargoes(card), turn.cost(card), f"heal/{card}/{seat}", "heal")
