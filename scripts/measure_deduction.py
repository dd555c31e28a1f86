"""Measure One Night's odds and bots. Every run is seeded, and the times are processor time.

python scripts/measure_deduction.py calibration [--games 1000]   how often sampled odds come true, by band
python scripts/measure_deduction.py times [--games 1]            a whole table's odds, and a bot's slowest decision
"""

import argparse
import time
from collections import Counter
from collections.abc import Iterator
from random import Random

from engine.core.audience import PUBLIC
from engine.core.chance import RandomChance
from engine.core.game import View
from engine.core.match import Match
from engine.core.questions import Answer, Question
from engine.one_night.decks import PRESETS, preset_deck
from engine.one_night.deduction.odds import odds_for, pooled_odds
from engine.one_night.events import Revealed
from engine.one_night.game import GAME
from engine.one_night.night.asking import NightPick
from engine.one_night.rules import Phase
from engine.one_night.setup import OneNightSetup

BANDS = 10


def even_game(setup: OneNightSetup, rng: Random) -> View[OneNightSetup, Phase]:
    """A finished game in which everybody picked as the odds assume: evenly, and never declining."""

    def answer(question: Question) -> Answer:
        if isinstance(question, NightPick):
            return rng.choice([option for option in question.options if option is not None])
        return question.random_answer(rng)

    match = Match(GAME, setup, RandomChance(rng))
    match.play_out(answer)
    return match.view(PUBLIC)


def decision_times(setup: OneNightSetup, rng: Random) -> Iterator[float]:
    match = Match(GAME, GAME.with_bots(setup, ["sharp"] * setup.players), RandomChance(rng))
    while (question := match.question) is not None:
        start, bot = time.process_time(), match.bot_to_move()
        answer = bot(rng) if bot else question.random_answer(rng)
        yield time.process_time() - start
        match.answer(answer)


def calibration(games: int, rng: Random) -> None:
    """One seat of each game, on the ready-made decks for 5 to 10 players in turn. Exact odds are left out."""
    said, count, came_true, kinds = [0.0] * BANDS, [0] * BANDS, [0] * BANDS, Counter[str]()
    while kinds["sampled"] < games:
        setup = OneNightSetup(deck=preset_deck(PRESETS[kinds.total() % len(PRESETS)], rng.randint(5, 10)))
        view = even_game(setup, rng)
        odds = odds_for(setup, view.events, [rng.randrange(setup.players)])
        kinds[kind := "exact" if odds.exact else "too few worlds" if odds.too_few_worlds else "sampled"] += 1
        for place, card in zip(setup.places, view.all(Revealed)[0].cards, strict=True) if kind == "sampled" else ():
            for role in set(setup.deck):
                chance = odds.chances[place].get(role, 0)
                band = min(int(chance * BANDS), BANDS - 1)
                said[band], count[band] = said[band] + chance, count[band] + 1
                came_true[band] += role == card
    print(dict(kinds))
    for band in (band for band in range(BANDS) if count[band]):
        print(f"{said[band] / count[band]:6.1%} came true {came_true[band] / count[band]:6.1%} of {count[band]} times")


def times(games: int, rng: Random) -> None:
    for preset in ("first-game", "double-take", "the-pack", "first-bite", "first-contact"):
        for players in (7, 10):
            setup, slowest, worlds, exact = OneNightSetup(deck=preset_deck(preset, players)), 0.0, [], 0
            for _ in range(games):
                events, start = even_game(setup, rng).events, time.process_time()
                by_seat = [odds_for(setup, events, [seat]) for seat in range(players)]
                pooled_odds(setup, events)
                slowest = max(slowest, time.process_time() - start)
                exact += sum(odds.exact for odds in by_seat)
                worlds += [odds.worlds for odds in by_seat if not odds.exact]
            decision = max(seconds for _ in range(games) for seconds in decision_times(setup, rng))
            median = sorted(worlds)[len(worlds) // 2] if worlds else "-"
            print(
                f"{preset}, {players}: odds {slowest:.1f} s, {exact / games / players:.0%} exact, "
                f"else {median} worlds; decision {decision:.2f} s",
                flush=True,
            )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("what", choices=("calibration", "times"))
    parser.add_argument("--games", type=int)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    measure, games = (calibration, 1000) if arguments.what == "calibration" else (times, 1)
    measure(arguments.games or games, Random(arguments.seed))


if __name__ == "__main__":
    main()
