"""Turns a second of two `big-money` bots in classic, beside pyminion's `BigMoney`, by CPU time on one core.

It also times resuming a saved game of 50 rounds, undo, and the slowest answer of a bot,
and shows that memory stays flat.
The exit status is 1 if Moontable is less than twice as fast as pyminion.
"""

import argparse
import gc
import logging
import platform
import random
import sys
import tempfile
import time
from datetime import UTC, datetime
from importlib import import_module
from importlib.metadata import version
from pathlib import Path
from statistics import median

from engine.cli.simulate import simulate
from engine.core.chance import RandomChance
from engine.core.match import Match
from engine.demon_king.game import GAME
from engine.demon_king.setup import DemonKingSetup, Settings
from engine.session import Session
from engine.storage.roster import ANIMALS, Player
from engine.storage.saves import SavedGame
from engine.storage.store import Store

CLASSIC = DemonKingSetup(seats=("big-money", "big-money"), settings=Settings(classic=True))
FOUR = [Player(id=f"p{seat}", name=f"Player {seat}", animal=ANIMALS[seat]) for seat in range(4)]
HEATS = 10
TARGET = 2


def moontable_turns(games: int, seed: int) -> int:
    return simulate(GAME, CLASSIC, games, seed, lambda played: None).counts["turns"]


def pyminion_turns(games: int, seed: int) -> int:
    bot, base = import_module("pyminion.bots.examples").BigMoney, import_module("pyminion.expansions.base")
    game = import_module("pyminion.game").Game([bot("a"), bot("b")], [base.base_set], log_stdout=False)
    random.seed(seed)
    return sum(summary.turns for _ in range(games) for summary in game.play().player_summaries)


def race(games: int) -> float:
    """The two take turns, so that a busy moment of the machine falls on both."""
    runners = {"Moontable": moontable_turns, f"pyminion {version('pyminion')}": pyminion_turns}
    speeds = []
    turns, seconds = dict.fromkeys(runners, 0), dict.fromkeys(runners, 0.0)
    for run in runners.values():
        run(10, 0)
    for heat in range(HEATS):
        for name, run in runners.items():
            started = time.process_time()
            turns[name] += run(games // HEATS, heat)
            seconds[name] += time.process_time() - started
    for name in runners:
        speeds.append(turns[name] / seconds[name])
        print(f"{name}: {speeds[-1]:,.0f} turns a second, {turns[name] / (games // HEATS * HEATS):.2f} turns a game")
    print(f"Ratio: {speeds[0] / speeds[1]:.2f}")
    return speeds[0] / speeds[1]


def memory() -> None:
    """Python's live blocks, counted from within one run."""

    def count(played: int) -> None:
        if played in (500, 5000):
            gc.collect()
            print(f"Blocks of memory in use after {played:,} games: {sys.getallocatedblocks():,}")

    simulate(GAME, CLASSIC, 5000, 0, count)


def long_game() -> None:
    """Four random bots with hit points to spare play to the round limit."""
    setup = DemonKingSetup(seats=("random",) * 4, settings=Settings(knight_hp_sets=5, king_hp_sets=8))
    rng, now = random.Random(0), datetime.now(UTC)
    match = Match(GAME, setup, RandomChance(rng))
    while match.view("public").state.round < setup.settings.round_limit and (bot := match.bot_to_move()):
        match.answer(bot(rng))
    stored = SavedGame.begin(GAME.id, setup, FOUR, now).after(match, now).model_dump_json()
    started = time.process_time()
    resumed = SavedGame.model_validate_json(stored).resume(RandomChance(rng))
    read = time.process_time()
    resumed.view(setup.turn_order[0])
    viewed = time.process_time()
    print(f"Resuming round 50 ({len(resumed.steps):,} steps): {(read - started) * 1000:.0f} ms", end="; ")
    print(f"a view of it: {(viewed - read) * 1000:.1f} ms")


def undo_in(round_: int) -> float:
    """The median of undoing a purchase in a resumed game of four people, with its save and the next view, in ms."""
    setup = DemonKingSetup(seats=("person",) * 4, settings=Settings(round_limit=200), gathered=True)
    chance, now = RandomChance(random.Random(0)), datetime.now(UTC)
    match = Match(GAME, setup, chance)
    for answer in ("money", "end") * 4 * (round_ - 1):
        match.answer(answer)
    saved, times = SavedGame.begin(GAME.id, setup, FOUR, now).after(match, now), []
    with tempfile.TemporaryDirectory() as folder:
        session = Session(saved, saved.resume(chance), chance, lambda: now, Store(Path(folder), print).save_game)
        for _ in range(25):
            session.answer("buy/curse")
            started = time.process_time()
            session.take_back(1)
            session.view(1)
            times.append(time.process_time() - started)
    return 1000 * median(times)


def slowest_answer() -> None:
    slowest, rng = 0.0, random.Random(0)
    for _ in range(50):
        match = Match(GAME, DemonKingSetup(seats=("veteran",) * 4, kingdom="draft"), RandomChance(rng))
        while bot := match.bot_to_move():
            started = time.process_time()
            answer = bot(rng)
            slowest = max(slowest, time.process_time() - started)
            match.answer(answer)
    print(f"Slowest answer of veteran in 50 games: {slowest * 1000:.1f} ms")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=3000, help="games for each engine (default 3000)")
    games = max(parser.parse_args().games, HEATS)
    logging.disable()
    print(f"Python {platform.python_version()} on {platform.machine()}")
    ratio = race(games)
    memory()
    long_game()
    print(f"Undo in round 17: {undo_in(17):.1f} ms; in round 170: {undo_in(170):.1f} ms")
    slowest_answer()
    return 0 if ratio >= TARGET else 1


if __name__ == "__main__":
    sys.exit(main())
