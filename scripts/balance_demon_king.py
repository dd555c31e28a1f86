"""Measures Demon King's balance between bots, for docs/balance.md, and draws its plot.

Each named kingdom is played at its dials for strategists and for veterans, with a strategist on either side of the
veterans' table, as written, and along each dial. `--find` looks for its dials first. `--random` measures only the
strategist's gain, on random kingdoms that are of the Base set and of all sets by turns.
"""

import argparse
import time
from collections import defaultdict
from itertools import cycle, product
from math import exp, log
from pathlib import Path
from random import Random
from statistics import mean, median, pstdev
from typing import Any

from engine.demon_king.bots.strategist.memory import plans_for
from engine.demon_king.kingdoms import KINGDOMS, VETERAN, Dials, even_dials
from engine.demon_king.lab import Estimate, play_games
from engine.demon_king.sets import EXPANSIONS, kingdom_piles
from engine.demon_king.setup import (
    KINGDOM_SIZE,
    MOST_PENALTY,
    PLAYERS,
    STRATEGIST,
    DemonKingSetup,
    Settings,
    falling_penalty,
)

PLOT = Path(__file__).parents[1] / "docs" / "balance" / "dials.svg"
DIALS = {
    "king_penalty": (0, 3, 5, 7, 10),
    "knight_hp_sets": (1, 2, 3),
    "king_hp_sets": (1, 2, 4, 6),
    "king_buys": (1, 2, 3),
}
COLOURS = {2: "#c2410c", 3: "#7c3aed", 4: "#0f766e"}
KNIGHT_SETS = {2: 3, 3: 2, 4: 1}
BATCH, BATCHES, CHECK, CHECKS, NEAR = 16, 8, 60, 3, 0.1
POINT = 4
"""The games of one kingdom for one point of a dial."""
MIXED = {"the King": (STRATEGIST, VETERAN), "the knights": (VETERAN, STRATEGIST)}


def table(
    players: int, kingdom: tuple[str, ...], dials: Settings, king: str = STRATEGIST, knights: str = STRATEGIST
) -> DemonKingSetup:
    return DemonKingSetup(seats=(king, *[knights] * (players - 1)), kingdom=kingdom, settings=dials, gathered=True)


def spread(shares: list[float]) -> str:
    return f"mean {mean(shares):.1%}, {min(shares):.0%} to {max(shares):.0%}, median {median(shares):.0%}"


def label(x: float, y: float, words: object, anchor: str = "middle", colour: str = "#222") -> str:
    return f'<text x="{x:.0f}" y="{y:.0f}" text-anchor="{anchor}" fill="{colour}">{words}</text>'


def plot(shares: dict[tuple[str, int, int], list[float]]) -> None:
    """A line through the means over the kingdoms."""
    shapes = [label(44, 234 - 2 * share, f"{share} %", "end") for share in (0, 50, 100)]
    shapes += [label(340 + 100 * (n - 2), 18, f"{n} players", colour=COLOURS[n]) for n in PLAYERS]
    for index, (dial, values) in enumerate(DIALS.items()):
        left = 60 + 208 * index
        xs = [left + 170 * (value - values[0]) / (values[-1] - values[0]) for value in values]
        shapes += [f'<path d="M{left} {y}h170" stroke="#ccc"/>' for y in (30, 130, 230)]
        shapes += [label(left + 85, 272, dial), *(label(x, 250, value) for x, value in zip(xs, values, strict=True))]
        for players, colour in COLOURS.items():
            columns = [(x, shares[dial, value, players]) for x, value in zip(xs, values, strict=True)]
            line = " ".join(f"{x:.0f},{230 - 200 * mean(column):.0f}" for x, column in columns)
            shapes.append(f'<polyline points="{line}" fill="none" stroke="{colour}" stroke-width="2"/>')
    head = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 880 285" font-family="sans-serif" font-size="13">'
    page = '<rect width="880" height="285" fill="#fff"/>'
    PLOT.write_text("\n".join((head, page, *shapes, "</svg>\n")), encoding="utf-8")


def find_dials(players: int, kingdom: tuple[str, ...], level: str) -> Dials:
    """Each batch is played where a logistic fit of those so far expects the most even fight.

    That takes far fewer games than the lab's search, which looks for the smallest change instead. The answer is then
    played afresh, and if that shows it uneven, the fit learns from it and chooses again.
    """
    choices = [
        Dials(KNIGHT_SETS[players], sets, 2, n) for sets in range(1, players + 3) for n in range(MOST_PENALTY + 1)
    ]
    fits = list(product([step / 5 for step in range(-35, 36)], (0.05, 0.1, 0.2, 0.35, 0.6, 0.9), (1.5, 2.5, 4, 6, 8)))

    def chance(dials: Dials, lead: float, per_coin: float, per_set: float) -> float:
        coins = dials.penalty + dials.penalty**2 / 12 - 3.75
        return 1 / (1 + exp(per_coin * coins - per_set * log(dials.king_hp_sets / players) - lead))

    def unevenness(dials: Dials) -> float:
        likely = (pair for pair in zip(weights, chances[dials], strict=True) if pair[0] > 1e-4)
        return sum(weight * (share - 0.5) ** 2 for weight, share in likely)

    def bias(dials: Dials) -> float:
        """Unlike `unevenness`, it does not shy away from dials of which little is known."""
        return abs(sum(weight * (share - 0.5) for weight, share in zip(weights, chances[dials], strict=True)))

    def learn(dials: Dials, seed: str, numbers: range) -> Estimate:
        result = play_games(table(players, kingdom, dials.settings(players), level, level), seed, numbers)
        wins, losses = result.king_wins, result.games - result.king_wins
        likely = [weight * p**wins * (1 - p) ** losses for weight, p in zip(weights, chances[dials], strict=True)]
        most = max(likely)
        weights[:] = [weight / most for weight in likely]
        return result

    chances = {dials: [chance(dials, *fit) for fit in fits] for dials in choices}
    weights = [exp(-(lead**2) / 8) for lead, _, _ in fits]
    for batch in range(BATCHES):
        learn(min(choices, key=bias if batch % 2 else unevenness), f"find/{batch}", range(BATCH))
    checked: dict[Dials, Estimate] = {}
    for check in range(CHECKS):
        dials = min(choices, key=bias if check else unevenness)
        checked[dials] = checked.get(dials, Estimate()).plus(learn(dials, f"check/{check}", range(CHECK)))
        if abs(checked[dials].chance - 0.5) <= NEAR:
            break
    return min(checked, key=lambda dials: abs(checked[dials].chance - 0.5))


class Survey:
    """The figures of each kingdom, gathered for their mean and spread."""

    def __init__(self, games: int) -> None:
        self._games = games
        self._even: dict[str, list[float]] = defaultdict(list)
        self._gains: dict[tuple[str, int], list[float]] = defaultdict(list)
        self._written: dict[int, list[Estimate]] = defaultdict(list)
        self._shares: dict[tuple[str, int, int], list[float]] = defaultdict(list)
        self._slowest = 0.0

    def measure(self, name: str, kingdom: tuple[str, ...], players: int, dials: dict[str, Dials]) -> None:
        """`dials` are for the veterans, and perhaps for the strategists too. All tables get the same shuffles."""

        def play(settings: Settings, games: int, *bots: str) -> Estimate:
            return play_games(table(players, kingdom, settings, *bots), name, range(games))

        print(name, players, end=": ")
        for bots in MIXED.values():
            started = time.process_time()
            plans_for(table(players, kingdom, Settings(), *bots))
            self._slowest = max(self._slowest, time.process_time() - started)
        for level, even in dials.items():
            result = play(even.settings(players), self._games, level, level)
            self._even[level].append(result.chance)
            print(f"{level} {(*even[:4], round(result.rounds))} {result.chance:.0%}, {result.draws} drawn", end="; ")
        for side, bots in MIXED.items():
            change = play(dials[VETERAN].settings(players), self._games // 3, *bots).chance - self._even[VETERAN][-1]
            self._gains[side, players].append(change if bots[0] == STRATEGIST else -change)
            print(f"gain as {side} {self._gains[side, players][-1]:+.0%}", end="; ")
        if STRATEGIST in dials:
            self._written[players].append(written := play(Settings(), self._games // 6))
            for dial, value in ((dial, value) for dial, values in DIALS.items() for value in values):
                turned: dict[str, Any] = {dial: falling_penalty(value) if dial == "king_penalty" else value}
                settings = Settings(**turned)
                is_written = settings in (Settings(), Settings(king_hp_sets=players))
                self._shares[dial, value, players].append((written if is_written else play(settings, POINT)).chance)
            print(f"as written {written.chance:.0%}", end="")
        print(flush=True)

    def report(self) -> None:
        for level, shares in self._even.items():
            print(f"Each {level} at its dials: {spread(shares)}")
        for players, results in self._written.items():
            rounds = mean(result.rounds for result in results)
            print(f"{players} players as written: {spread([result.chance for result in results])}; {rounds:.1f} rounds")
        for (dial, value, players), shares in sorted(self._shares.items()):
            print(f"{dial} {value}, {players} players: {mean(shares):.0%}")
        for side in MIXED:
            by_players = {players: gains for (who, players), gains in self._gains.items() if who == side}
            gains = [gain for some in by_players.values() for gain in some]
            each = ", ".join(f"{mean(some):+.0%} with {players}" for players, some in by_players.items())
            print(f"Gain as {side}: {spread(gains)}, ± {2 * pstdev(gains) / len(gains) ** 0.5:.1%}; {each}")
        print(f"The longest planning took {self._slowest:.1f} CPU seconds, and all {time.process_time():.0f}.")
        if len(self._written) == len(PLAYERS):
            plot(self._shares)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=240, help="for each kingdom's own dials (default 240)")
    parser.add_argument("--only", nargs="+", choices=KINGDOMS, default=[*KINGDOMS])
    parser.add_argument("--players", nargs="+", type=int, choices=PLAYERS, default=[*PLAYERS])
    parser.add_argument("--find", action="store_true")
    parser.add_argument("--random", type=int, default=0, metavar="KINGDOMS")
    arguments = parser.parse_args()
    survey = Survey(arguments.games)
    for number, players in zip(range(arguments.random), cycle(arguments.players)):
        kingdom = tuple(Random(number).sample(kingdom_piles(EXPANSIONS if number % 2 else ()), KINGDOM_SIZE))
        survey.measure(f"random-{number}", kingdom, players, {VETERAN: find_dials(players, kingdom, VETERAN)})
    for name, players in product(() if arguments.random else arguments.only, arguments.players):
        dials = {
            level: find_dials(players, KINGDOMS[name], level) if arguments.find else even_dials(name, players, level)
            for level in (STRATEGIST, VETERAN)
        }
        survey.measure(name, KINGDOMS[name], players, dials)
    survey.report()


if __name__ == "__main__":
    main()
