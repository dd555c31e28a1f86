"""No tell, no leak and same game. The window's half is in `tests/gui/one_night/test_secrecy.py`."""

from collections import defaultdict
from dataclasses import replace
from random import Random

import pytest

from engine.core.audience import PUBLIC
from engine.core.chance import RandomChance
from engine.core.match import Match
from engine.one_night.events import Announced, Dawned, Dealt
from engine.one_night.game import GAME
from engine.one_night.night import laps
from engine.one_night.rules import NightPick, Phase
from engine.one_night.setup import OneNightSetup
from engine.one_night.story import deeds_in_wake_order
from scripts.stress_one_night import play_and_compare
from tests.long import seeds
from tests.one_night.tables import dealt, public_draws, random_setup
from tests.secrecy import onlooker_trace, seen_by


@pytest.fixture(params=[None, 2], ids=["full", "quick"])
def most_laps(request):
    return request.param


def deals_of(setup, rng, count):
    """Matches that differ in the deal, and agree in all that is announced before dawn."""
    draws = public_draws(setup, rng)
    return [dealt(rng.sample(setup.deck, len(setup.deck)), setup, draws) for _ in range(count)]


def night_is_over(match):
    return match.rules.state(PUBLIC) is not Phase.NIGHT


@pytest.mark.parametrize("seed", seeds(40, quick=8))
def test_no_tell_the_onlookers_trace_is_the_same_for_every_deal_and_choice(seed, most_laps):
    rng = Random(seed)
    traces = []
    for match in deals_of(random_setup(rng, 3 + seed % 8, most_laps), rng, 6):
        traces.append(onlooker_trace(match, rng, night_is_over))
        match.answer("in-secret")
        traces[-1] += onlooker_trace(match, rng)

    assert all(trace == traces[0] for trace in traces)


@pytest.mark.parametrize("seed", seeds(24, quick=8))
def test_no_leak_the_public_view_differs_only_in_what_dawn_shows(seed, most_laps):
    def public_view(match):
        view = match.view(PUBLIC)
        shown_at_dawn = (Dawned, Announced) if night_is_over(match) else ()
        return repr(replace(view, events=[event for event in view.events if not isinstance(event, shown_at_dawn)]))

    rng = Random(seed)
    matches = deals_of(random_setup(rng, 3 + seed % 8, most_laps), rng, 4)
    while matches[0].question is not None:
        assert len({public_view(match) for match in matches}) == 1
        by_day = matches[0].view(PUBLIC).state is Phase.DAY
        for match in matches:
            match.answer("in-secret" if by_day else match.question.random_answer(rng))


@pytest.mark.parametrize("seed", seeds(24, quick=8))
def test_no_leak_what_a_seat_sees_and_when_depends_only_on_what_it_may_know(seed, most_laps):
    """That is its card, its deeds (which the same-game test holds to strict wake order) and its options."""
    rng = Random(seed)
    setup = random_setup(rng, 3 + seed % 8, most_laps)
    draws, seat, deal = public_draws(setup, rng), rng.randrange(setup.players), list(setup.deck)
    views_by_entitlement = defaultdict(list)
    for game in range(24):
        others = [place for place in range(len(deal)) if place != seat or game % 8 == 0]
        for place, card in zip(others, rng.sample([deal[place] for place in others], len(others)), strict=True):
            deal[place] = card
        match, views, options = dealt(deal, setup, draws), [], []
        while not night_is_over(match):
            question = match.question
            if question.asked == seat:
                views.append(seen_by(match, seat))
                options += [question.options] if isinstance(question, NightPick) else []
            match.answer(question.options[0] if question.asked == seat else question.random_answer(rng))
        view = match.view(seat)
        assert view.all(Dealt) == [(seat, deal[seat])]
        assert {deed.seat for deed in deeds_in_wake_order(view.events)} <= {seat}
        views_by_entitlement[repr((deal[seat], deeds_in_wake_order(view.events), options))].append(views)

    assert any(len(games) > 1 for games in views_by_entitlement.values())
    for games in views_by_entitlement.values():
        assert all(views == games[0] for views in games)


@pytest.mark.parametrize("seed", seeds(24, quick=8))
def test_same_game_laps_give_the_knowledge_and_result_of_strict_wake_order(seed, most_laps):
    rng = Random(seed)
    for _ in range(12):
        play_and_compare(Match(GAME, random_setup(rng, 3 + seed % 8, most_laps), RandomChance(rng)), rng)


def test_a_look_that_is_shown_a_lap_early_is_caught(monkeypatch):
    setup = OneNightSetup(deck=("insomniac", "robber", "werewolf", "seer", "villager", "villager"))
    plan = laps.plan_for(setup, {})
    hasty = replace(plan, calls=tuple(replace(call, show_lap=1) for call in plan.calls))
    monkeypatch.setattr("engine.one_night.rules.plan_for", lambda *_: hasty)
    robs_the_insomniac = next(seed for seed in range(99) if robs(dealt(setup.deck, setup), Random(seed)) == [0])

    with pytest.raises(AssertionError):
        play_and_compare(dealt(setup.deck, setup), Random(robs_the_insomniac))


def robs(match, rng):
    match.play_out(lambda question: question.random_answer(rng))
    return [answer for _, key, answer in match.steps if key.endswith("/robber/0")]
