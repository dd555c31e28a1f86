"""Tunes the stances of `strategist` by self-play on random kingdoms, and prints them for its `plan.py`.

Each step plays the same deals with all the numbers nudged one way and then the other, and moves toward the better.
The result is the geometric mean over the later two thirds of the steps.
"""

import argparse
from math import exp
from random import Random
from statistics import geometric_mean

from engine.demon_king.bots.strategist.plan import STANCES, Plan, Stance, Task
from engine.demon_king.bots.strategist.search import Trials
from engine.demon_king.sets import EXPANSIONS, kingdom_piles
from engine.demon_king.setup import KINGDOM_SIZE

NUDGE = 0.3
RATE = 0.03


def scaled(stance: Stance, signs: list[int], step: float) -> Stance:
    return Stance(*(value * exp(sign * step) for value, sign in zip(stance, signs, strict=True)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=1800)
    steps, rng = parser.parse_args().steps, Random(0)
    visited: dict[tuple[str, int], list[Stance]] = {side: [] for side in STANCES}
    for step in range(steps):
        kingdom = tuple(rng.sample(kingdom_piles(EXPANSIONS if step % 3 == 0 else ()), KINGDOM_SIZE))
        for (role, players), stance in STANCES.items():
            task = Task(kingdom, players, role)
            trials, plan, signs = Trials(task), Plan(), [rng.choice((-1, 1)) for _ in stance]
            up, down = (trials.play((plan, scaled(stance, signs, way)), step) for way in (NUDGE, -NUDGE))
            STANCES[role, players] = scaled(stance, signs, RATE * (up - down))
            visited[role, players].append(STANCES[role, players])
    for (role, players), stances in visited.items():
        means = (round(geometric_mean(values), 2) for values in zip(*stances[steps // 3 :], strict=True))
        print(f"    (AS_{role.upper()}, {players}): Stance{tuple(means)},")


if __name__ == "__main__":
    main()
