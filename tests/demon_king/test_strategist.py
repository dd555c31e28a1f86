import os
import subprocess
import sys
from collections import Counter
from itertools import product
from random import Random

import pytest

from engine.cli.simulate import simulate
from engine.core.chance import RandomChance
from engine.core.match import Match
from engine.demon_king.bots import bots_of
from engine.demon_king.bots.strategist import memory
from engine.demon_king.bots.strategist.candidates import openings
from engine.demon_king.bots.strategist.plan import AS_KNIGHT, ENGINE, Task
from engine.demon_king.bots.strategist.search import search
from engine.demon_king.events import Played, TurnBegan
from engine.demon_king.game import GAME
from engine.demon_king.kingdoms import FIRST_GAME, KINGDOMS, even_dials
from engine.demon_king.sets import CARDS
from engine.demon_king.setup import STRATEGIST, DemonKingSetup, Settings

PILES = KINGDOMS[FIRST_GAME]
CLASSIC = DemonKingSetup(seats=(STRATEGIST, "veteran"), kingdom=PILES, settings=Settings(classic=True))


def played_out(setup, seed):
    match = Match(GAME, setup, RandomChance(rng := Random(seed)))
    match.play_out(bots_of(match.rules, rng))
    return match


def test_simulate_plans_once_for_each_side_of_a_fixed_kingdom(quick_plans):
    simulate(GAME, DemonKingSetup(seats=(STRATEGIST,) * 3, kingdom=PILES), 4, 0, lambda played: None)

    assert [task.role for task in quick_plans] == ["knight", "king"]


def test_a_save_resumes_from_its_answers_with_no_plan(monkeypatch):
    match = played_out(CLASSIC, 0)
    monkeypatch.setattr(memory, "_plans", {})
    monkeypatch.setattr(memory, "search", lambda task: pytest.fail("It planned."))

    resumed = Match(GAME, CLASSIC, RandomChance(Random(1)), match.steps)

    assert (resumed.told, resumed.dropped_steps) == (match.told, 0)


def test_another_process_finds_the_same_plan():
    task = Task(("smithy", "market", "militia"), 2, "king")
    code = f"from engine.demon_king.bots.strategist.search import *; print(search({task!r}, 500))"

    other = subprocess.run(
        [sys.executable, "-c", code], env=os.environ | {"PYTHONHASHSEED": "7"}, capture_output=True, check=True
    )

    assert other.stdout.decode().strip() == repr(search(task, 500))


def test_an_engine_plan_plays_chains_of_actions():
    task = Task(tuple(sorted(PILES)), 2, AS_KNIGHT)
    memory.remember({task: max(openings(task), key=lambda plan: (plan.style == ENGINE, len(plan.wants)))})
    actions = Counter()
    for bot, seed in product((STRATEGIST, "veteran"), range(4)):
        setup = DemonKingSetup(seats=("big-money", bot), kingdom=PILES, settings=even_dials(FIRST_GAME, 2).settings(2))
        for _, event in played_out(setup, seed).told:
            if isinstance(event, TurnBegan):
                turn = seed, event.round, bot
            elif isinstance(event, Played):
                actions[turn] += "action" in CARDS[event.cards[0]].types

    chains = Counter(bot for (_, _, bot), count in actions.items() if count >= 3)
    assert chains[STRATEGIST] > 3 * (chains["veteran"] + 1)
