import os
import subprocess
import sys
from itertools import product
from random import Random

import pytest

from engine.cli.simulate import simulate
from engine.core.chance import RandomChance
from engine.core.match import Match
from engine.demon_king.bots import bots_of
from engine.demon_king.bots.strategist import memory
from engine.demon_king.bots.strategist.candidates import candidates
from engine.demon_king.bots.strategist.plan import AS_KING, AS_KNIGHT, IN_CLASSIC, LIKE_VETERAN, Plan, Task
from engine.demon_king.bots.strategist.search import search
from engine.demon_king.game import GAME
from engine.demon_king.kingdoms import FIRST_GAME, KINGDOMS
from engine.demon_king.setup import PLAYERS, STRATEGIST, DemonKingSetup, Settings
from scripts.strength_demon_king import ENGINE, chains_of
from tests.demon_king.tables import deck, position, random_game
from tests.demon_king.test_bots import turn_of
from tests.demon_king.test_secrecy import secrets_changed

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


def test_it_builds_an_engine_where_one_pays():
    kingdom = ("chapel", "laboratory", "market", "militia")
    expected = candidates(Task(kingdom, 2, IN_CLASSIC))
    assert max(expected, key=expected.get).style in ("thin-labs", "thin-markets")

    matches = [played_out(CLASSIC.model_copy(update={"kingdom": kingdom}), seed) for seed in range(6)]

    mine, veterans = ([chain for match in matches for chain in chains_of(match, [seat])] for seat in range(2))
    assert sum(mine) > ENGINE * len(mine) > 4 * sum(veterans)
    assert sum(match.outcome.winners == (0,) for match in matches) >= 4


def test_a_style_is_tried_only_with_its_piles():
    assert [*candidates(Task(("smithy", "mine"), 2, IN_CLASSIC))] == [Plan()]


@pytest.mark.parametrize(("role", "players"), [*product((AS_KING, AS_KNIGHT), PLAYERS)])
def test_a_ready_kingdom_needs_no_trial_and_any_other_tries_veterans_play(role, players):
    assert {len(candidates(Task(piles, players, role))) for piles in KINGDOMS.values()} == {1}
    assert Plan(LIKE_VETERAN) in candidates(Task(PILES[1:], players, role))


@pytest.mark.parametrize("classic", [False, True])
def test_it_answers_the_same_whatever_it_may_not_know(classic):
    table = {"kingdom": PILES, "expansions": (), "king": 0, "settings": Settings(classic=classic, round_limit=12)}
    match, rng = random_game(0, seats=[STRATEGIST] * 2, hands="secret", **table)
    while match.question is not None:
        answer = match.bot_to_move()(Random(0))
        with secrets_changed(match, match.question.seat, rng):
            assert match.bot_to_move()(Random(0)) == answer
        match.answer(answer)


def classic_turn(mine, their_cards, **supply):
    case = {"settings": {"classic": True}, "kingdom": ["village", "moat", "smithy"], "supply": supply, "round": 15}
    return turn_of(STRATEGIST, mine, deck(their_cards), turn=0, **case)


@pytest.mark.parametrize(("theirs", "ends"), [("duchy estate*2", True), ("province", False), ("province*2", False)])
def test_it_takes_the_last_province_only_to_win(theirs, ends):
    """A tie goes to the second seat, which has had a turn less."""
    assert ("buy/province" in classic_turn(deck("gold*3"), theirs, province=1)) == ends


@pytest.mark.parametrize(("theirs", "ends"), [("estate*2", True), ("province", False)])
def test_it_empties_a_third_pile_only_to_win(theirs, ends):
    answers = classic_turn(deck("woodcutter gold*2"), theirs, village=0, moat=0, silver=1)

    assert (answers[2:] == ["buy/silver", "buy/duchy"], "buy/silver" in answers) == (ends, ends)


def test_it_remodels_a_gold_into_a_province_near_the_end():
    assert classic_turn(deck("remodel gold estate"), "copper", province=3)[:3] == [
        "play/remodel",
        ["gold"],
        ["province"],
    ]


def test_its_chapel_leaves_coins_to_buy_with():
    assert classic_turn(deck("chapel estate copper*3", "estate"), "copper")[:2] == ["play/chapel", ["estate"]]


def test_it_gives_a_militia_the_terminal_that_it_could_not_play():
    match = position({}, deck("militia"), deck("smithy*2 silver copper curse"), occupants=[STRATEGIST] * 3)
    match.answer("play/militia")
    while match.question.seat != 2:
        match.answer(match.bot_to_move()(Random(0)))

    assert match.bot_to_move()(Random(0)) == ["curse", "smithy"]
