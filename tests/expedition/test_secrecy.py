"""No tell and no leak, at the smallest and the largest table."""

from collections import defaultdict
from random import Random

import pytest

from engine.core.audience import PUBLIC
from engine.expedition.roles import ROLES
from engine.expedition.setup import deck_for
from engine.expedition.table import Phase
from tests.expedition.tables import dealt
from tests.secrecy import seen_by

pytestmark = pytest.mark.parametrize("players", [4, 10])


def game_of_the_same_public_facts(roles, rng):
    """Yields the match before each click. Every expedition fails by just enough; all else that is secret varies.

    The teams are public, so the deals differ only among the seats that they leave free: 2 and 3 are always wolves.
    """
    match = dealt(roles, timers="strict")
    while (state := match.view(PUBLIC).state).phase is not Phase.MOONRISE:
        question, visit = match.question, match.question.visit
        answer = next(iter(question.offered()))
        if question.topic == "team":
            answer = {"team": [0, 2, 3, 1, 4][: question.count], "token": 0}
        elif question.topic == "card":
            needed = match.setup.stages[state.expedition - 1].fails_needed
            if visit.seat == visit.order[0]:
                failing = rng.sample([seat for seat in visit.order if seat in (2, 3)], needed)
            answer = "fail" if visit.seat in failing else "success"
        if visit and "timeout" in question.instead and answer != "fail" and rng.random() < 0.2:
            yield match, False
            match.answer("timeout")
        if state.phase is Phase.FINALE:
            answer = match.question.random_answer(rng)
        yield match, True
        match.answer(answer)


def deals(players, rng, count):
    while count:
        roles = rng.sample(deck_for(players), players)
        if roles[0] != "greenhorn" and all(ROLES[role].side == "wolves" for role in roles[2:4]):
            count -= 1
            yield roles


def test_no_tell_the_onlookers_trace_is_the_same_for_every_deal_choice_and_timeout(players):
    rng = Random(players)
    traces = {
        tuple(match.view(PUBLIC).visit for match, click in game_of_the_same_public_facts(roles, rng) if click)
        for roles in deals(players, rng, 25)
    }

    assert len(traces) == 1
    assert {visit.purpose for visit in traces.pop() if visit} >= {"deal", "cards", "finale"}


def test_no_leak_the_public_view_is_the_same_until_the_finale_is_shown(players):
    rng = Random(players)
    games = {
        tuple(seen_by(match, PUBLIC) for match, click in game_of_the_same_public_facts(roles, rng) if click)
        for roles in deals(players, rng, 15)
    }

    assert len(games) == 1


def entitlement(roles, seat):
    """What the rules page lets `seat` learn at the deal. Seat 0 leads first."""
    pack = tuple(role in ("witch", "werewolf") for role in roles)
    if pack[seat]:
        return roles[seat], pack, roles.index("moonlight-wolf") if len(roles) <= 5 else None
    return roles[seat], roles[seat] == "seer" and roles[0] in ("seer", "villager", "greenhorn")


def test_no_leak_a_seats_view_of_the_deal_depends_only_on_what_it_may_know(players):
    rng, views = Random(players), defaultdict(set)
    for _ in range(150):
        roles = rng.sample(deck_for(players), players)
        match = dealt(roles)
        while match.question.visit:
            assert match.view(match.question.asked).events[1:] == () or match.question.topic == "done"
            match.answer(match.question.topic)
        for seat in range(players):
            views[seat, entitlement(roles, seat)].add(seen_by(match, seat))

    assert all(len(alike) == 1 for alike in views.values())


def test_no_leak_a_seat_is_told_nothing_of_anothers_visit(players):
    rng = Random(players)
    (roles,) = deals(players, rng, 1)
    before, visitor = None, None
    for match, _ in game_of_the_same_public_facts(roles, rng):
        views = [match.view(seat) for seat in range(players)]
        now = match.view(PUBLIC).visit
        if now and now == visitor:
            others = [seat for seat in range(players) if seat != now.seat]
            assert [views[seat] for seat in others] == [before[seat] for seat in others]
        before, visitor = views, now
