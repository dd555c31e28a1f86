"""Somebody has to go home, at any moment and in every way to play."""

from random import Random

import pytest

from engine.core.audience import MODERATOR, PUBLIC
from engine.core.calls import TIME_UP, Called
from engine.core.chance import RandomChance
from engine.core.match import Match
from engine.mafia.events import Briefed, Dawned, DayEnded, NightResolved
from engine.mafia.game import GAME
from engine.mafia.table import Phase, goes_home
from engine.storage.saves import SavedGame
from tests.mafia.tables import WAYS, dealt, move_on, play, random_setup
from tests.tables import fresh_chance, saved

FIVE = "mafioso detective doctor civilian civilian"
PAIRS = "mafioso mafioso detective detective civilian civilian civilian civilian"
LOVERS = "mafioso lover lover civilian civilian civilian civilian"


def test_a_lover_who_goes_home_leaves_alone_and_still_wins():
    match = dealt(LOVERS)
    match.answer(goes_home(1))

    assert match.view(PUBLIC).visit.order == (0, 2, 3, 4, 5, 6)
    assert play(match, 2).state.gone_home == (1,)
    assert move_on(match).last(Dawned).dead == (2,)
    assert 1 in play(match, [None, 0, 0, 0, 0], "reveal").outcome.winners


def test_a_visit_ends_when_its_player_leaves_and_goes_on_without_anybody_else():
    match = dealt(PAIRS)
    for answer in ("open", goes_home(0), "open", goes_home(4)):
        match.answer(answer)

    assert (match.question.asked, match.question.options) == (1, (2, 3, 5, 6, 7))
    assert match.question.refusal(4).id == "mafia-barred-dead"
    assert match.view(1).all(Briefed) == [(1, 1, (), (), ())]


def test_with_eyes_closed_a_teammate_takes_over_and_a_call_with_nobody_left_runs_its_time():
    match = dealt(PAIRS, way="eyes-closed")
    play(match, goes_home(0))
    assert match.question.asked == 1
    play(match, 4, goes_home(2), goes_home(3))
    assert (match.view(PUBLIC).last(Called).call, match.question.options) == ("detective", (TIME_UP,))

    move_on(match)

    night = match.view(MODERATOR).last(NightResolved)
    assert (night.dead, night.accused) == ((4,), None)


def test_a_sombra_repeats_no_call_when_its_target_or_its_team_has_left():
    match = dealt(f"{FIVE} civilian civilian", way="human-sombra")
    play(match, [3], [4], "not-mafioso", goes_home(3), goes_home(1))
    assert match.question.topic == "protect"

    play(match, [2])

    assert move_on(match).last(Dawned).dead == ()


@pytest.mark.parametrize(("leaver", "phase"), [(0, Phase.REVEAL), (3, Phase.DAWN)])
def test_a_real_card_that_was_left_behind_is_entered_before_the_end_is_checked(leaver, phase):
    match = dealt("mafioso civilian civilian civilian civilian", way="human-sombra", real_cards=True)
    play(match, goes_home(leaver), [0])
    match.answer([1] if leaver else "wait")

    match.answer("dawn")

    assert match.view(PUBLIC).state.phase is phase


@pytest.mark.parametrize(("leavers", "winner"), [((0,), "town"), ((1, 2, 3), "mafia")])
def test_going_home_can_end_the_game_at_once(leavers, winner):
    match = dealt(FIVE)
    for seat in leavers:
        match.answer(goes_home(seat))
    match.answer("reveal")

    assert match.outcome.sides == (winner,)


def test_a_pick_that_named_somebody_who_then_went_home_is_not_counted():
    match = dealt(PAIRS)
    play(match, 4, 5, 6, 6)
    move_on(match, until="dawn")
    match.answer(goes_home(5))

    assert move_on(match).last(Dawned).dead == (4,)


def test_somebody_who_is_out_or_leaves_a_decided_game_changes_nothing():
    match = dealt(LOVERS)
    view = play(match, 6, goes_home(6), [None, 0, 0, 0, 0, 0], goes_home(1), goes_home(2))

    assert (view.state.phase, view.state.alive, view.state.gone_home) == (Phase.REVEAL, (1, 2, 3, 4, 5), ())


def test_a_runoff_is_off_when_one_of_two_candidates_goes_home():
    match = dealt(LOVERS)
    view = play(match, 6, [3, 4, None, None, None, None], goes_home(3))

    assert (view.state.phase, view.state.voted_out) == (Phase.VERDICT, None)
    assert move_on(match).last(DayEnded) == (1, None, ())


@pytest.mark.parametrize("seed", range(48))
def test_a_game_full_of_departures_and_corrections_ends_and_replays(seed):
    rng = Random(seed)
    match = Match(GAME, random_setup(rng, 5 + seed // 3, [*WAYS, {"way": "eyes-closed"}][seed % 4]), RandomChance(rng))
    while question := match.question:
        assert all(question.refusal(goes_home(seat)) is None for seat in range(match.setup.players))
        assert question.refusal(question.random_answer(rng)) is None
        odd = question.instead and rng.random() < (0.03, 0.12, 0.6)[seed % 3]
        match.answer(rng.choice(question.instead) if odd else question.random_answer(rng))

    stored = SavedGame.model_validate_json(saved(match).model_dump_json())

    assert repr(stored.resume(fresh_chance()).view(MODERATOR)) == repr(match.view(MODERATOR))
    assert repr(stored.finished_view().events) == repr(match.view(PUBLIC).events)
