"""Spends the coins and Buys of a King or a knight: on building, on strikes and on heals."""

from collections.abc import Callable, Iterator
from math import exp, log

from engine.core.audience import Seat
from engine.demon_king.bots.sight import Sight
from engine.demon_king.bots.strategist.worth import DEEPEST, Valuer
from engine.demon_king.bots.veteran.buying import WIN, Purchase, best_basket
from engine.demon_king.bots.veteran.worth import Appraiser
from engine.demon_king.card import HIT_POINTS, ref_of
from engine.demon_king.moves import BUY, MOVES
from engine.demon_king.sets import CARDS
from engine.demon_king.turn import Turn

Value = Callable[[str], float]
"""What each choice is worth just now.

`building` is for a Silver, and `estate`, `duchy` and `province` for a strike. `urgent`, `soon` and `spare` are for a
knight with one, two or more hit points: what it is worth to heal them, or for the King what a strike on them is worth
besides. `cheap` and `dear` weigh a heal with an Estate or a Province against one with a Duchy.
"""


def best_purchase(sight: Sight, turn: Turn, valuer: Valuer) -> str | None:
    facts = _facts(sight)

    def value(name: str) -> float:
        return exp(valuer.value(name, facts))

    blows = (_as_king if sight.is_king else _as_knight)(sight, turn, value)
    purchases = [blow for blow in blows if turn.refusal(blow.move) is None]
    purchases += valuer.purchases(turn, sight.on_offer(), value("building"))
    _, basket = best_basket(sorted(purchases, reverse=True), turn.spendable, min(turn.buys, DEEPEST), ())
    if not basket:
        return None
    do, card, side, _ = MOVES[basket[0].move]
    return f"{BUY}/{ref_of(Appraiser(sight).sides_for(card)[0], card)}" if do == BUY and side else basket[0].move


def _facts(sight: Sight) -> tuple[float, ...]:
    """Each is near 0 in the middle of a usual game."""
    knights = sight.knights()
    enemies = knights if sight.is_king else [sight.king]
    estates, duchies, provinces = (sum([sight.hit_points(seat)[card] for seat in enemies]) for card in HIT_POINTS)
    targets, wealth = estates + duchies + provinces, _wealth(sight, sight.seat)
    kings_price = sum([CARDS[card].cost * held for card, held in sight.hit_points(sight.king).items()])
    return (
        1,
        min(sight.round, 20) / 8 - 1,
        max(0, 6 - sight.round) / 3,
        log((4 + kings_price) / (20 * len(knights))),
        log(sum(map(sight.health, knights)) / (5 * len(knights))),
        3 * (wealth - 1.2),
        3 * (sum([_wealth(sight, seat) for seat in enemies]) / len(enemies) - 1.2),
        4 * provinces / targets - 0.8,
        3 * estates / targets - 1.8,
        sum([sight.supply[card] for card in HIT_POINTS]) / 6 - 1.5,  # The heals that are left.
        sight.players - 1 - len(knights),  # The fallen.
        max(0, sight.penalty_rounds - sight.round) / 4,
        0 if sight.is_king else sight.others().index(sight.king),  # Those who could still heal before he moves.
        3 * max(0, 1.4 - wealth) if provinces else 0,  # Too poor for a Province that must be struck.
    )


def _wealth(sight: Sight, seat: Seat) -> float:
    """The coins and draws that a card of theirs gives, on average."""
    owned = sight.owned(seat)
    gives = sum([(CARDS[card].coins + CARDS[card].cards) * copies for card, copies in owned.items()])
    return min(2.5, gives / max(1, owned.total()))


def _need(value: Value, health: int) -> float:
    return value("urgent") if health == 1 else value("soon") if health == 2 else value("spare") * 3 / health


def _as_king(sight: Sight, turn: Turn, value: Value) -> Iterator[Purchase]:
    knights = sight.knights()
    strikes = [(card, cost, value(card)) for card in HIT_POINTS if (cost := turn.cost(card)) <= turn.spendable]
    for seat in knights:
        if seat not in turn.struck:
            held, health = sight.hit_points(seat), sight.health(seat)
            bonus = WIN if health == len(knights) == 1 else _need(value, health)
            for card, cost, worth in strikes:
                if held[card]:
                    yield Purchase(worth + bonus, cost, f"strike/{card}/{seat}", f"strike/{seat}")


def _as_knight(sight: Sight, turn: Turn, value: Value) -> Iterator[Purchase]:
    held, coins = sight.hit_points(sight.king), turn.spendable
    costs = [turn.cost(card) for card in HIT_POINTS]
    wins = sight.health(sight.king) <= turn.buys and sum(map(int.__mul__, costs, held.values())) <= coins
    weakest = min(sight.knights(), key=sight.health)
    need = 0 if turn.healed else _need(value, sight.health(weakest))
    for card, cost, weight in zip(HIT_POINTS, costs, (value("cheap"), 1, value("dear")), strict=True):
        if cost <= coins:
            if held[card]:
                yield Purchase(value(card) + WIN * wins, cost, f"strike/{card}/{sight.king}", card, held[card])
            if need and sight.supply[card]:
                yield Purchase(need * weight - sight.embargoes(card), cost, f"heal/{card}/{weakest}", "heal")
