"""Measures Demon King's balance with `veteran` bots, and draws the plots of docs/balance.md.

With `--even`, it checks "Even fight" instead: on random kingdoms of all sets, each answer is played afresh.
"""

import argparse
import json
from pathlib import Path
from random import Random
from typing import Any

from engine.core.sampling import worker_pool
from engine.demon_king.lab import Estimate, Lab, falling_penalty, play_games
from engine.demon_king.sets import EXPANSIONS, kingdom_piles
from engine.demon_king.setup import KINGDOM_SIZE, PLAYERS, DemonKingSetup, Settings

FOLDER = Path(__file__).parents[1] / "docs" / "balance"
DIALS = {
    "king_penalty": (0, 3, 5, 7, 10),
    "knight_hp_sets": (1, 2, 3),
    "king_hp_sets": (1, 2, 4, 6),
    "king_buys": (1, 2, 3),
}
COLOURS = {2: "#c2410c", 3: "#7c3aed", 4: "#0f766e"}


def table(players: int, kingdom: Any = "random", **dials: Any) -> DemonKingSetup:
    return DemonKingSetup(
        seats=("veteran",) * players, kingdom=kingdom, expansions=EXPANSIONS, settings=Settings(**dials)
    )


def random_kingdom(seed: str) -> tuple[str, ...]:
    return tuple(Random(seed).sample(kingdom_piles(EXPANSIONS), KINGDOM_SIZE))


def report(name: str, estimate: Estimate) -> float:
    low, high = estimate.interval
    figures = f"{estimate.chance:.1%} ({low:.1%} to {high:.1%}), {estimate.rounds:.1f} rounds, {estimate.draws} drawn"
    print(f"{name}: {figures} of {estimate.games}", flush=True)
    return estimate.chance


def save(name: str, height: int, shapes: list[str]) -> None:
    head = (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 880 {height}" font-family="sans-serif" font-size="13">'
    )
    page = f'<rect width="880" height="{height}" fill="#fff"/>'
    FOLDER.mkdir(exist_ok=True)
    (FOLDER / f"{name}.svg").write_text("\n".join((head, page, *shapes, "</svg>\n")), encoding="utf-8")


def label(x: float, y: float, words: object, anchor: str = "middle", colour: str = "#222") -> str:
    return f'<text x="{x:.0f}" y="{y:.0f}" text-anchor="{anchor}" fill="{colour}">{words}</text>'


def sweep_dials(lab: Lab, games: int) -> None:
    shapes = [label(44, 234 - 2 * share, f"{share} %", "end") for share in (0, 50, 100)]
    shapes += [label(340 + 100 * (n - 2), 18, f"{n} players", colour=COLOURS[n]) for n in PLAYERS]
    for index, (dial, values) in enumerate(DIALS.items()):
        left = 60 + 208 * index
        xs = [left + 170 * (value - values[0]) / (values[-1] - values[0]) for value in values]
        shapes += [f'<path d="M{left} {y}h170" stroke="#ccc"/>' for y in (30, 130, 230)]
        shapes += [label(left + 85, 272, dial), *(label(x, 250, value) for x, value in zip(xs, values, strict=True))]
        for players in PLAYERS:
            points = []
            for x, value in zip(xs, values, strict=True):
                setup = table(players, **{dial: falling_penalty(value) if dial == "king_penalty" else value})
                chance = report(f"{players} players, {dial} {value}", lab.estimate(setup, games))
                points.append(f"{x:.0f},{230 - 200 * chance:.0f}")
            shapes.append(
                f'<polyline points="{" ".join(points)}" fill="none" stroke="{COLOURS[players]}" stroke-width="2"/>'
            )
    save("dials", 285, shapes)


def one_game(number: int) -> Estimate:
    return play_games(table(4, random_kingdom(f"cards/{number}")), "cards", range(number, number + 1))


def swing_of_cards(games: int, jobs: int) -> None:
    """Four players, a new kingdom each game: the King's chance with a card in it, less his chance without."""
    with worker_pool(jobs) as pool:
        results = list(pool.map(one_game, range(games), chunksize=20))
    total, having = Estimate(), dict.fromkeys(kingdom_piles(EXPANSIONS), Estimate())
    for number, result in enumerate(results):
        total = total.plus(result)
        having |= {pile: having[pile].plus(result) for pile in random_kingdom(f"cards/{number}")}
    report("4 players, as written", total)
    swings = sorted(
        (100 * (some.chance - (total.king_wins - some.king_wins) / (games - some.games)), pile)
        for pile, some in having.items()
        if 0 < some.games < games
    )
    shapes = []
    for row, (swing, pile) in enumerate((swings[:5] + swings[-8:])[::-1]):
        print(f"{pile}: {swing:+.0f} points in {having[pile].games} games", flush=True)
        y, width = 12 + 24 * row, 8 * swing
        shapes.append(f'<path d="M400 {y}h{width:.0f}v18H400z" fill="{COLOURS[2 if swing > 0 else 4]}"/>')
        shapes.append(label(392 if swing > 0 else 408, y + 14, f"{pile} {swing:+.0f}", "end" if swing > 0 else "start"))
    save("cards", 330, shapes)


def check_even_fights(lab: Lab, kingdoms: int) -> None:
    even = dict.fromkeys(PLAYERS, 0)
    for number in range(kingdoms):
        for players in PLAYERS:
            setup, name = table(players, random_kingdom(f"even/{number}")), f"Kingdom {number}, {players} players"
            if fight := lab.even_fight(setup):
                dials = json.dumps(fight.settings.model_dump(exclude_defaults=True))
                fresh = lab.estimate(setup.model_copy(update={"settings": fight.settings}), 1000, "fresh")
                even[players] += 0.4 <= report(f"{name}, {dials}", fresh) <= 0.6
            else:
                print(f"{name}: none found", flush=True)
    for players, count in even.items():
        print(f"{players} players: {count} of {kingdoms} kingdoms within 40 to 60 %")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100, help="for each point of a dial (default 100)")
    parser.add_argument("--even", type=int, metavar="KINGDOMS")
    parser.add_argument("--jobs", type=int, default=2)
    arguments = parser.parse_args()
    with Lab(jobs=arguments.jobs) as lab:
        if arguments.even:
            check_even_fights(lab, arguments.even)
            return
        for players in PLAYERS[:-1]:
            report(f"{players} players, as written", lab.estimate(table(players), 5 * arguments.games))
        sweep_dials(lab, arguments.games)
    swing_of_cards(30 * arguments.games, arguments.jobs)


if __name__ == "__main__":
    main()
