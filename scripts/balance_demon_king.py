"""Measures Demon King's balance between strategists, for docs/balance.md.

`random` plays random kingdoms as written and along each dial, and draws the plot. `named` plays each named kingdom
with its dials, and with `veteran` on either side; with `--find` it first looks for those dials.
"""

import argparse
import time
from itertools import product
from math import exp, log
from pathlib import Path
from random import Random
from statistics import mean, median, stdev
from typing import Any

from engine.demon_king.bots.strategist.memory import plans_for
from engine.demon_king.kingdoms import KINGDOMS, Dials, even_dials
from engine.demon_king.lab import Estimate, play_games
from engine.demon_king.sets import EXPANSIONS, kingdom_piles
from engine.demon_king.setup import (
    KINGDOM_SIZE,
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
BATCH, BATCHES = 20, 11


def table(
    players: int, kingdom: tuple[str, ...], dials: Settings, king: str = STRATEGIST, knights: str = STRATEGIST
) -> DemonKingSetup:
    return DemonKingSetup(seats=(king, *[knights] * (players - 1)), kingdom=kingdom, settings=dials, gathered=True)


def spread(shares: list[float]) -> str:
    return f"mean {mean(shares):.1%}, {min(shares):.0%} to {max(shares):.0%}, median {median(shares):.0%}"


def label(x: float, y: float, words: object, anchor: str = "middle", colour: str = "#222") -> str:
    return f'<text x="{x:.0f}" y="{y:.0f}" text-anchor="{anchor}" fill="{colour}">{words}</text>'


def plot(shares: dict[tuple[str, int, int], list[float]]) -> None:
    """A line through the means, and a dot for each kingdom."""
    shapes = [label(44, 234 - 2 * share, f"{share} %", "end") for share in (0, 50, 100)]
    shapes += [label(340 + 100 * (n - 2), 18, f"{n} players", colour=COLOURS[n]) for n in PLAYERS]
    for index, (dial, values) in enumerate(DIALS.items()):
        left = 60 + 208 * index
        xs = [left + 170 * (value - values[0]) / (values[-1] - values[0]) for value in values]
        shapes += [f'<path d="M{left} {y}h170" stroke="#ccc"/>' for y in (30, 130, 230)]
        shapes += [label(left + 85, 272, dial), *(label(x, 250, value) for x, value in zip(xs, values, strict=True))]
        for players, colour in COLOURS.items():
            columns = [
                (x + 5 * (players - 3), shares[dial, value, players]) for x, value in zip(xs, values, strict=True)
            ]
            dots = "".join(f"M{x:.0f} {230 - 200 * share:.0f}h0" for x, column in columns for share in column)
            line = " ".join(f"{x:.0f},{230 - 200 * mean(column):.0f}" for x, column in columns)
            shapes.append(f'<path d="{dots}" stroke="{colour}" stroke-width="4" stroke-linecap="round" opacity=".4"/>')
            shapes.append(f'<polyline points="{line}" fill="none" stroke="{colour}" stroke-width="2"/>')
    head = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 880 285" font-family="sans-serif" font-size="13">'
    page = '<rect width="880" height="285" fill="#fff"/>'
    PLOT.write_text("\n".join((head, page, *shapes, "</svg>\n")), encoding="utf-8")


def measure_random(kingdoms: int, games: int) -> None:
    """A point of a dial gets a quarter of the games."""
    shares: dict[tuple[str, int, int], list[float]] = {}
    piles = [tuple(Random(f"balance/{n}").sample(kingdom_piles(EXPANSIONS), KINGDOM_SIZE)) for n in range(kingdoms)]
    for players in PLAYERS:
        written = [play_games(table(players, kingdom, Settings()), f"{kingdom}", range(games)) for kingdom in piles]
        rounds, lopsided = mean(one.rounds for one in written), sum(abs(one.chance - 0.5) >= 0.45 for one in written)
        print(f"{players} players as written: {spread([one.chance for one in written])}", end="; ")
        print(f"{rounds:.1f} rounds; {lopsided} of {kingdoms} are 95 % one way", flush=True)
        for dial, values in DIALS.items():
            for value in values:
                turned: dict[str, Any] = {dial: falling_penalty(value) if dial == "king_penalty" else value}
                shares[dial, value, players] = column = [
                    play_games(table(players, kingdom, Settings(**turned)), f"{kingdom}", range(games // 4)).chance
                    for kingdom in piles
                ]
                print(f"  {dial} {value}: {spread(column)}", flush=True)
    plot(shares)


def find_dials(players: int, kingdom: tuple[str, ...]) -> Dials:
    """Each batch is played where a logistic fit of those so far expects the most even fight.

    That takes a tenth of the games of the lab's search, which looks for the smallest change instead.
    """
    choices = [Dials(KNIGHT_SETS[players], sets, 2, n) for sets in range(1, players + 3) for n in range(9)]
    fits = list(product([step / 5 for step in range(-35, 36)], (0.1, 0.2, 0.35, 0.6, 0.9), (2.5, 4, 6, 8)))

    def chance(dials: Dials, lead: float, per_coin: float, per_set: float) -> float:
        coins = dials.penalty + dials.penalty**2 / 12 - 3.75
        return 1 / (1 + exp(per_coin * coins - per_set * log(dials.king_hp_sets / players) - lead))

    def unevenness(dials: Dials) -> float:
        likely = (pair for pair in zip(weights, chances[dials], strict=True) if pair[0] > 1e-4)
        return sum(weight * (share - 0.5) ** 2 for weight, share in likely)

    chances = {dials: [chance(dials, *fit) for fit in fits] for dials in choices}
    weights = [exp(-(lead**2) / 8) for lead, _, _ in fits]
    for batch in range(BATCHES):
        dials = min(choices, key=unevenness)
        numbers = range(batch * BATCH, (batch + 1) * BATCH)
        wins = play_games(table(players, kingdom, dials.settings(players)), "find", numbers).king_wins
        weights = [w * p**wins * (1 - p) ** (BATCH - wins) for w, p in zip(weights, chances[dials], strict=True)]
        most = max(weights)
        weights = [weight / most for weight in weights]
    return min(choices, key=unevenness)


def measure_named(names: list[str], sizes: list[int], games: int, *, find: bool) -> None:
    """A table with `veteran` gets a third of the games."""
    gains: dict[str, list[float]] = {}
    slowest = 0.0
    for name, players in product(names, sizes):
        kingdom = KINGDOMS[name]
        for king, knights in ((STRATEGIST, "veteran"), ("veteran", STRATEGIST)):
            started = time.process_time()
            plans_for(table(players, kingdom, Settings(), king, knights))
            slowest = max(slowest, time.process_time() - started)
        dials = find_dials(players, kingdom) if find else even_dials(name, players)
        both: Estimate = play_games(table(players, kingdom, dials.settings(players)), name, range(games))
        as_king, as_knights, neither = (
            play_games(table(players, kingdom, dials.settings(players), *bots), name, range(games // 3)).chance
            for bots in ((STRATEGIST, "veteran"), ("veteran", STRATEGIST), ("veteran", "veteran"))
        )
        print(f"{name} {players} {(*dials[:4], round(both.rounds))}: {both.chance:.1%}, {both.draws} drawn", end="; ")
        print(f"against veterans {as_king:.1%}, veteran King {as_knights:.1%}, all veterans {neither:.1%}", flush=True)
        for side, gain in (
            ("the King, against veterans", as_king - neither),
            ("the knights, against a veteran", neither - as_knights),
            ("the King, against strategists", both.chance - as_knights),
            ("the knights, against a strategist", as_king - both.chance),
        ):
            gains.setdefault(side, []).append(100 * gain)
    for side, points in gains.items():
        error = f" ± {2 * stdev(points) / len(points) ** 0.5:.1f}" if len(points) > 1 else ""
        print(f"As {side}: {mean(points):+.1f}{error} points ({min(points):+.0f} to {max(points):+.0f})")
    print(f"The longest planning took {slowest:.1f} CPU seconds.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    modes = parser.add_subparsers(dest="mode", required=True)
    random, named = modes.add_parser("random"), modes.add_parser("named")
    random.add_argument("--kingdoms", type=int, default=10)
    random.add_argument("--games", type=int, default=60, help="for each kingdom and number of players (default 60)")
    named.add_argument("--games", type=int, default=180, help="for each kingdom and number of players (default 180)")
    named.add_argument("--only", nargs="+", choices=KINGDOMS, default=[*KINGDOMS])
    named.add_argument("--players", nargs="+", type=int, choices=PLAYERS, default=[*PLAYERS])
    named.add_argument("--find", action="store_true")
    arguments = parser.parse_args()
    if arguments.mode == "random":
        measure_random(arguments.kingdoms, arguments.games)
    else:
        measure_named(arguments.only, arguments.players, arguments.games, find=arguments.find)
    print(f"{time.process_time():.0f} CPU seconds in all.")


if __name__ == "__main__":
    main()
