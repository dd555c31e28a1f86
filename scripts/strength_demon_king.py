"""Measures `strategist` in classic, on random Base kingdoms with the seats alternating, and counts its engines."""

import argparse
import time
from collections import Counter
from collections.abc import Collection
from functools import partial
from itertools import product
from random import Random
from statistics import mean
from typing import Any

from engine.core.chance import RandomChance
from engine.core.match import Match
from engine.core.questions import Answer
from engine.core.sampling import wilson_interval
from engine.demon_king.bots import POLICIES, Bot, bots_of
from engine.demon_king.bots.big_money import big_money
from engine.demon_king.bots.sight import Sight
from engine.demon_king.bots.strategist.memory import plans_for
from engine.demon_king.card import ACTION, has_type
from engine.demon_king.events import Played, TurnBegan
from engine.demon_king.game import GAME
from engine.demon_king.kingdoms import KINGDOMS, VETERAN, even_dials
from engine.demon_king.questions import Choice
from engine.demon_king.rules import DemonKingRules
from engine.demon_king.sets import kingdom_piles
from engine.demon_king.setup import KINGDOM_SIZE, PLAYERS, STRATEGIST, DemonKingSetup, Settings
from engine.demon_king.turn import Turn

ENGINE = 0.25
"""A deck is an engine if this share of its turns play three Action cards or more."""


def money_with(card: str, copies: int, sight: Sight, question: Turn | Choice, rng: Random) -> Answer:
    """Big Money with some copies of one card, and with the usual Duchies and Estates near the end."""
    if not isinstance(question, Turn):
        return big_money(sight, question, rng)
    if question.refusal(f"play/{card}") is None:
        return f"play/{card}"
    if question.phase == "actions":
        return "money"
    left, lacking = sight.supply["province"], sight.owned(sight.seat)[card] < copies
    wishes = {"province": True, "duchy": left <= 4, "estate": left <= 2, "witch": lacking and card == "witch"}
    wishes |= {"gold": True, "smithy": lacking and card == "smithy", "silver": True}
    buys = (f"buy/{pile}" for pile, wanted in wishes.items() if wanted)
    return next((buy for buy in buys if question.refusal(buy) is None), "end")


RIVALS: dict[str, tuple[str, Bot]] = {
    "veteran": ("", POLICIES["veteran"]),
    "Big Money with a Smithy": ("smithy", partial(money_with, "smithy", 1)),
    "Big Money with two Witches": ("witch", partial(money_with, "witch", 2)),
}


def chains_of(match: Match[Any, Any], seats: Collection[int]) -> list[bool]:
    """For each turn of these seats, whether it played three Action cards or more."""
    turns: list[int] = []
    for _, event in match.told:
        if isinstance(event, TurnBegan) and event.seat in seats:
            turns.append(0)
        elif isinstance(event, Played) and event.seat in seats:
            turns[-1] += has_type(event.cards[0], ACTION)
    return [actions >= 3 for actions in turns]


def chains_in_the_mode(bot: str, games: int = 4) -> list[float]:
    """The share of such turns for each side of each ready kingdom."""
    shares = []
    for name, players in product(KINGDOMS, PLAYERS):
        dials = even_dials(name, players, bot).settings(players)
        setup = DemonKingSetup(seats=(bot,) * players, kingdom=KINGDOMS[name], settings=dials)
        matches = [Match(GAME, setup, RandomChance(Random(game))) for game in range(games)]
        for match in matches:
            assert isinstance(match.rules, DemonKingRules)
            match.play_out(bots_of(match.rules, Random(0)))
        for side in ([0], range(1, players)):
            shares.append(mean(chain for match in matches for chain in chains_of(match, side)))
    return shares


def engines(shares: list[float]) -> str:
    return f"{mean(shares):.1%} of the turns; an engine in {sum(one >= ENGINE for one in shares)} of {len(shares)}"


def duel(setup: DemonKingSetup, rival: Bot, games: int) -> Counter[str]:
    results = Counter[str]()
    for game in range(games):
        rng, seat = Random(f"{setup.kingdom}/{game}"), game % 2
        match = Match(GAME, setup, RandomChance(rng))
        assert isinstance(match.rules, DemonKingRules)
        sights = [Sight(match.rules, one) for one in range(2)]
        while question := match.question:
            assert isinstance(question, Turn | Choice)
            bot = POLICIES[STRATEGIST] if question.seat == seat else rival
            match.answer(bot(sights[question.seat], question, rng))
        assert match.outcome is not None
        results["shared" if not match.outcome.sides else "won" if seat in match.outcome.winners else "lost"] += 1
        for who, one in (("own", seat), ("rival's", 1 - seat)):
            chains = chains_of(match, [one])
            results.update({f"{who} chains": sum(chains), f"{who} turns": len(chains)})
    return results


def share(results: Counter[str]) -> float:
    return results["won"] / (results["won"] + results["lost"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kingdoms", type=int, default=30)
    parser.add_argument("--games", type=int, default=200, help="for each kingdom and rival (default 200)")
    parser.add_argument("--seed", default="strength")
    arguments = parser.parse_args()
    results: dict[str, list[Counter[str]]] = {name: [] for name in RIVALS}
    slowest = 0.0
    for number in range(arguments.kingdoms):
        kingdom = tuple(Random(f"{arguments.seed}/{number}").sample(kingdom_piles(), KINGDOM_SIZE))
        setup = DemonKingSetup(seats=(STRATEGIST,) * 2, kingdom=kingdom, settings=Settings(classic=True))
        started = time.process_time()
        (plan,) = plans_for(setup).values()
        slowest = max(slowest, time.process_time() - started)
        for name, (needs, rival) in RIVALS.items():
            if not needs or needs in kingdom:
                results[name].append(duel(setup, rival, arguments.games))
        print(f"{share(results['veteran'][-1]):.0%} {plan.style} in {' '.join(sorted(kingdom))}", flush=True)
    for name, duels in results.items():
        if duels:
            total, shares = sum(duels, Counter[str]()), sorted(map(share, duels))
            spread = f"{len(duels)} kingdoms, {shares[0]:.0%} to {shares[-1]:.0%}"
            low, high = wilson_interval(total["won"], decided := total["won"] + total["lost"])
            print(f"Against {name}: {share(total):.1%} of {decided} decided games ({low:.1%} to {high:.1%}; {spread})")
    for bot, who in ((STRATEGIST, "own"), (VETERAN, "rival's")):
        shares = [one[f"{who} chains"] / one[f"{who} turns"] for one in results[VETERAN]]
        print(f"Three Actions or more, {bot}: in classic {engines(shares)}; mode {engines(chains_in_the_mode(bot))}")
    print(f"The longest planning took {slowest:.1f} CPU seconds, and all {time.process_time():.0f}.")


if __name__ == "__main__":
    main()
