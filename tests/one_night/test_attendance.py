"""A player goes home, and the table plays on."""

from random import Random

import pytest

from engine.core.audience import MODERATOR, PUBLIC
from engine.core.calls import TIME_UP
from engine.core.chance import RandomChance
from engine.core.match import Match
from engine.core.messages import RefusedError
from engine.core.record import DRAW
from engine.one_night import events
from engine.one_night.attendance import goes_home
from engine.one_night.day.result import seat_results
from engine.one_night.game import GAME
from engine.one_night.rules import NightPick, Phase
from engine.one_night.setup import EYES_CLOSED, LAPS, OneNightSetup
from engine.one_night.story import tell_story
from tests.one_night.tables import dealt, public_draws, random_setup
from tests.secrecy import onlooker_trace


def at_table(cards, way=LAPS):
    return dealt(cards, OneNightSetup(deck=sorted(cards.split()), way=way))


def play_until(match, reached, **picks):
    """Each step takes its `picks` in turn, and then does nothing. All else gets its first option."""
    while not reached(match):
        question = match.question
        if isinstance(question, NightPick):
            match.answer(picks[question.topic].pop(0) if picks.get(question.topic) else None)
        else:
            match.answer(question.options[0])
    return match


def day(match):
    return match.view(PUBLIC).state is Phase.DAY


def a_pick(match):
    return isinstance(match.question, NightPick)


def reveal(match, votes):
    match.answer(votes)
    match.answer("reveal")
    return match.view(PUBLIC)


def test_a_leavers_card_stays_to_be_met_and_voted_for_and_they_lose_with_it():
    match = at_table("werewolf werewolf villager hunter seer robber tanner")
    match.answer(goes_home(0))

    assert (match.question.visit.seat, match.question.visit.order) == (1, (1, 2, 3))
    assert play_until(match, day).view(1).last(events.Met).others == (0,)
    view = reveal(match, [2, 0, 0])

    assert (view.last(events.Revealed).dead, view.outcome.winners) == ((0,), (2, 3))
    assert [result.voted_for for result in seat_results(view.events)] == [None, 2, 0, 0]
    assert [met.seat for met in view.all(events.Met)] == [1]


@pytest.mark.parametrize("way", [LAPS, EYES_CLOSED])
def test_a_forced_pick_and_a_half_made_one_both_lapse(way):
    match = play_until(at_table("troublemaker drunk villager hunter seer robber werewolf", way), a_pick)
    match.answer(2)
    match.answer(goes_home(0))
    match.answer(goes_home(1))

    view = play_until(match, day).view(MODERATOR)

    assert view.all(events.Unchosen) == [("troublemaker", 0, "went-home"), ("drunk", 1, "went-home")]
    assert view.all(events.Swapped) == view.all(events.Declined) == []


@pytest.mark.parametrize("way", [LAPS, EYES_CLOSED])
@pytest.mark.parametrize("leaver", [0, 1])
def test_the_vampire_who_stays_decides_the_bite(way, leaver):
    match = play_until(at_table("vampire vampire villager hunter seer robber tanner", way), a_pick)
    match.answer(goes_home(leaver))

    view = play_until(match, day, vampire=[3]).view(MODERATOR)

    assert view.all(events.Marked) == [("vampire", 1 - leaver, 3, "vampire")]


def test_a_bite_that_chance_drew_was_named_by_nobody():
    match = play_until(at_table("vampire vampire villager hunter seer robber tanner", EYES_CLOSED), a_pick)
    match.answer(TIME_UP)
    view = match.view(MODERATOR)

    assert view.all(events.Unchosen) == [("vampire", 0, "drawn"), ("vampire", 1, "drawn")]
    assert view.all(events.Targeted) == view.all(events.Witnessed) == []


def test_a_hunter_who_has_gone_shoots_nobody():
    match = play_until(at_table("hunter werewolf villager seer robber tanner"), day)
    match.answer(goes_home(0))

    assert reveal(match, [0, 0]).last(events.Revealed).dead == (0,)


def test_a_secret_vote_that_was_confirmed_stands_and_one_that_was_not_is_never_cast():
    match = play_until(at_table("hunter werewolf villager villager seer robber tanner"), day)
    for answer in ("in-secret", "open", 1, goes_home(0), "open", goes_home(1), "open", 1, "done", "open", 0, "done"):
        match.answer(answer)
    match.answer("reveal")

    assert match.view(PUBLIC).all(events.Voted) == [(0, 1), (2, 1), (3, 0)]


def test_nobody_leaves_twice_and_the_last_player_stays():
    match = at_table("hunter werewolf villager seer robber tanner")
    for seat, refused in ((0, 0), (1, 2)):
        match.answer(goes_home(seat))

        with pytest.raises(RefusedError):
            match.answer(goes_home(refused))


@pytest.mark.parametrize("way", [LAPS, EYES_CLOSED])
@pytest.mark.parametrize("seed", range(30))
def test_any_game_ends_and_replays_whoever_leaves_and_whenever(seed, way):
    rng = Random(seed)
    setup = random_setup(rng, 3 + seed % 8).model_copy(update={"way": way})
    match, gone = Match(GAME, setup, RandomChance(rng)), set()
    while question := match.question:
        assert question.asked not in gone
        answer, present = question.random_answer(rng), sorted(set(range(setup.players)) - gone)
        if len(present) > 1 and rng.random() < 0.08:
            gone.add(seat := rng.choice(present))
            answer = goes_home(seat)
        elif question.refusal(TIME_UP) is None and rng.random() < 0.2:
            answer = TIME_UP
        match.answer(answer)

    view = match.view(PUBLIC)
    assert view.last(events.Revealed).cards == tuple(map(tell_story(view.events).at_dawn.get, setup.places))
    assert repr(Match(GAME, setup, RandomChance(rng), match.steps).told) == repr(match.told)


@pytest.mark.parametrize("seed", range(20))
def test_no_tell_leaving_looks_the_same_for_every_deal_and_draws_nothing(seed):
    rng = Random(seed)
    setup = random_setup(rng, 3 + seed % 8).model_copy(update={"ripples": False})
    draws, seat, moment, seen = public_draws(setup, rng), rng.randrange(setup.players), rng.randrange(6), set()
    for _ in range(6):
        match = dealt(rng.sample(setup.deck, len(setup.deck)), setup, draws)
        for _ in range(moment):
            match.answer(match.question.random_answer(rng))
        before = len(match.steps)
        match.answer(goes_home(seat))
        seen.add(repr(onlooker_trace(match, rng, day)))
        assert DRAW not in {kind for kind, _, _ in match.steps[before:]}

    assert len(seen) == 1
