"""Buying and gaining in classic, where it counts the score, and ends the game only if that does not lose it."""

from collections.abc import Collection, Iterable
from itertools import combinations

from engine.core.audience import Seat
from engine.demon_king.bots.sight import Sight
from engine.demon_king.bots.strategist.worth import DEEPEST, Valuer
from engine.demon_king.bots.veteran.buying import WIN, Purchase, best_basket
from engine.demon_king.card import HIT_POINTS, ONLY
from engine.demon_king.sets import CARDS
from engine.demon_king.turn import Turn


def finishing_buy(sight: Sight, turn: Turn) -> str | None:
    """The first of some buys that empty the Provinces or a third pile, and leave it in the lead."""
    low = [pile for pile, left in sight.supply.items() if left <= turn.buys]
    endings: list[tuple[str, ...]] = [("province",)] if "province" in low else []
    for piles in (*endings, *combinations(low, 3)):
        cards = _buys_that_empty(sight, turn, piles)
        if cards and _lead(sight) + sum(CARDS[card].points for card in cards) >= 0:
            return f"buy/{cards[0]}"
    return None


def _buys_that_empty(sight: Sight, turn: Turn, piles: Collection[str]) -> list[str]:
    """With Victory cards for what is left over, or nothing if the turn cannot pay."""
    cards = [pile for pile in piles for _ in range(sight.supply[pile])]
    coins = turn.coins - sum(CARDS[card].cost for card in cards)
    if coins < 0 or len(cards) > turn.buys:
        return []
    for card in reversed(HIT_POINTS):
        if card not in piles:
            copies = min(turn.buys - len(cards), sight.supply[card], coins // CARDS[card].cost)
            cards += [card] * copies
            coins -= copies * CARDS[card].cost
    return cards


def best_buy(sight: Sight, turn: Turn, valuer: Valuer) -> str | None:
    """It leaves the card that would end the game to `finishing_buy`."""
    spare, facts = _spare(sight), _facts(sight, valuer)
    purchases = list(valuer.purchases(turn, [card for card, left in spare.items() if left > 0]))
    for card in HIT_POINTS:
        if spare[card] > 0 and CARDS[card].cost <= turn.coins and (value := valuer.value(card, facts)) > 0:
            purchases.append(Purchase(value, CARDS[card].cost, f"buy/{card}", card, spare[card]))
    _, basket = best_basket(sorted(purchases, reverse=True), turn.coins, min(turn.buys, DEEPEST), ())
    return basket[0].move if basket else None


def best_gain(sight: Sight, cards: Iterable[str], valuer: Valuer) -> str:
    spare, facts = _spare(sight), _facts(sight, valuer)

    def appeal(card: str) -> float:
        if not spare[card]:
            return WIN if _lead(sight) + CARDS[card].points >= 0 else -WIN
        return valuer.value(card, facts) if card in HIT_POINTS else valuer.worth(card) + min(0, CARDS[card].points)

    return max(cards, key=appeal)


def _spare(sight: Sight) -> dict[str, int]:
    """How many of each pile can go without ending the game."""
    two_gone = [*sight.supply.values()].count(0) >= 2
    return {pile: left - (two_gone or pile == "province") for pile, left in sight.supply.items()}


def _lead(sight: Sight) -> float:
    """Half a point stands for the turn that a later seat has not had, which wins it a tie."""
    mine = _points(sight, sight.seat)
    return min(mine - _points(sight, seat) - 0.5 * (seat > sight.seat) for seat in sight.others())


def _points(sight: Sight, seat: Seat) -> int:
    return sum([CARDS[card].points * copies for card, copies in sight.owned(seat).items()])


def _facts(sight: Sight, valuer: Valuer) -> tuple[float, ...]:
    """What a Victory card's value depends on. Three low piles bring the end as near as few Provinces do."""
    provinces, lead = sight.supply["province"], _lead(sight)
    left = min(provinces, 1 + sum(sorted(sight.supply.values())[:3]) // 2) * 2 / sight.players
    margin = max(-1.5, min(1.5, lead / 8))
    return (
        1,
        *(left <= most for most in range(7, 0, -1)),
        margin,
        margin * (left <= 3),
        min(valuer.strength, 26) / 6 - 3,
        valuer.reach,
        min(sight.draw_size(sight.seat, ONLY) // 5, 3) - 1,  # The turns until a new card can be drawn.
        min(sight.round, 20) / 6 - 2,
        provinces == 2 and -3 < lead < 0,  # The last Province but one, where a Duchy would take the lead instead.
        provinces == 2 and lead <= -3,
    )
