"""The yardstick for other bots. Its policy is fixed: all Treasures, no Action, and the first buy that it can make."""

from collections.abc import Iterator
from random import Random

from engine.core.questions import Answer
from engine.demon_king.bots.sight import Sight
from engine.demon_king.bots.treasures import next_treasure
from engine.demon_king.card import HIT_POINTS, card_of, ref_of
from engine.demon_king.moves import END, MONEY
from engine.demon_king.questions import Choice, PickCards
from engine.demon_king.sets import CARDS
from engine.demon_king.turn import ACTIONS, TREASURES, Turn

DEAREST_FIRST = HIT_POINTS[::-1]
_MONEY = ("gold", "silver")


def big_money(sight: Sight, question: Turn | Choice, rng: Random) -> Answer:
    if isinstance(question, Turn):
        if question.phase == ACTIONS:
            return MONEY
        if question.phase == TREASURES and sight.has_other_treasures and (treasure := next_treasure(sight)):
            return treasure
        if question.buys:
            wishes = _CLASSIC if sight.classic else _as_king(sight) if sight.is_king else _as_knight(sight)
            for card, move in wishes:
                if ((cost := question.cost(card)) <= question.coins or not cost) and question.refusal(move) is None:
                    return move
        return END
    if isinstance(question, PickCards):
        # Only others' cards ask it anything: it shows a Reaction, and gives up what is worth the fewest coins.
        wanted = question.most if question.topic == "triggers" else question.least
        picked: list[str] = []
        while len(picked) < wanted and (options := question.open_after(picked)):
            picked.append(min(options, key=lambda ref: CARDS[card_of(ref)].coins))
        return picked
    return question.random_answer(rng)


Wishes = Iterator[tuple[str, str]]
"""A card and the move that buys it, best first."""

_CLASSIC = tuple((card, f"buy/{card}") for card in ("province", *_MONEY))


def _as_knight(sight: Sight) -> Wishes:
    strikes = [(card, f"strike/{card}/{sight.king}") for card in DEAREST_FIRST]
    money = [(card, f"buy/{card}") for card in _MONEY]
    yield from strikes if sight.health(sight.king) == 1 else strikes[:1]
    for seat in sight.knights():
        if sight.health(seat) == 1:
            yield from ((card, f"heal/{card}/{seat}") for card in DEAREST_FIRST)
    if sight.round <= 6 or sight.hit_points(sight.king)["province"]:
        yield from money
    yield from strikes
    yield from money


def _as_king(sight: Sight) -> Wishes:
    if sight.round >= 3:
        for seat in sorted(sight.knights(), key=sight.health):
            yield from ((card, f"strike/{card}/{seat}") for card in DEAREST_FIRST)
    sizes = sight.sizes(sight.seat)
    smaller = min(sizes, key=sizes.__getitem__)
    yield from ((card, f"buy/{ref_of(smaller, card)}") for card in _MONEY)
