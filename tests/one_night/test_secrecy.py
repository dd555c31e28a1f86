"""No tell, no leak and same game. The window's half (pixels, sounds, glow) is in `tests/gui/test_secrecy.py`."""

from collections import defaultdict
from random import Random

import pytest

from engine.core.audience import PUBLIC
from engine.one_night.events import Dealt, Revealed
from engine.one_night.night import Night
from engine.one_night.rules import NightPick, Phase
from engine.one_night.story import deeds_in_wake_order
from engine.one_night.turn import OpenPick, PickKey
from tests.one_night.tables import dealt, random_setup
from tests.secrecy import onlooker_trace, seen_by


def deals_of(setup, rng, count):
    return [rng.sample(setup.deck, len(setup.deck)) for _ in range(count)]


def night_is_over(match):
    return match.view(PUBLIC).state is not Phase.NIGHT


@pytest.mark.parametrize("seed", range(40))
def test_no_tell_the_onlookers_trace_is_the_same_for_every_deal_and_choice(seed):
    rng = Random(seed)
    setup = random_setup(rng, 3 + seed % 8)
    traces = []
    for deal in deals_of(setup, rng, 15):
        match = dealt(deal, setup)
        traces.append(onlooker_trace(match, rng, night_is_over))
        match.answer("in-secret")
        traces[-1] += onlooker_trace(match, rng)

    assert all(trace == traces[0] for trace in traces)


@pytest.mark.parametrize("seed", range(24))
def test_no_leak_the_public_view_is_the_same_until_the_reveal(seed):
    rng = Random(seed)
    setup = random_setup(rng, 3 + seed % 8)
    matches = [dealt(deal, setup) for deal in deals_of(setup, rng, 5)]
    while matches[0].question is not None:
        assert len({seen_by(match, PUBLIC) for match in matches}) == 1
        by_day = matches[0].view(PUBLIC).state is Phase.DAY
        for match in matches:
            match.answer("in-secret" if by_day else match.question.random_answer(rng))


def entitlement(setup, deal, picks, seat):
    """What the rules let `seat` know: its card, and its own steps in strict wake order."""
    return deal[seat], repr([item.deed for item in Night(setup, deal, picks).agenda[seat]])


def play_night(match, choose):
    picks = {}
    while not night_is_over(match):
        question = match.question
        answer = choose(question)
        if isinstance(question, NightPick):
            picks[PickKey(question.asked, question.topic, len(question.earlier))] = answer
        match.answer(answer)
    return picks


@pytest.mark.parametrize("seed", range(16))
def test_no_leak_a_seats_view_depends_only_on_what_it_may_know(seed):
    rng = Random(seed)
    setup = random_setup(rng, 3 + seed % 8)
    seat = rng.randrange(setup.players)
    views_by_entitlement = defaultdict(list)
    for deal in deals_of(setup, rng, 60):
        match, views = dealt(deal, setup), []

        def choose(question, match=match, views=views):
            views.append(seen_by(match, seat))
            return question.options[0] if question.asked == seat else question.random_answer(rng)

        picks = play_night(match, choose)
        views_by_entitlement[entitlement(setup, deal, picks, seat)].append([*views, seen_by(match, seat)])

    assert any(len(games) > 1 for games in views_by_entitlement.values())
    for games in views_by_entitlement.values():
        assert all(views == games[0] for views in games)


def play_in_wake_order(setup, deal, picks):
    """The night with eyes closed: each pick is asked only when every earlier step is complete."""
    made = {}
    while True:
        night = Night(setup, deal, made)
        owed = [item for agenda in night.agenda for item in agenda if isinstance(item, OpenPick)]
        if not owed:
            assert made == picks
            return night
        first = min(owed, key=lambda pick: pick.wake)
        assert picks[first.key] in first.options
        made[first.key] = picks[first.key]


@pytest.mark.parametrize("seed", range(20))
def test_same_game_laps_give_the_knowledge_and_cards_of_strict_wake_order(seed):
    rng = Random(seed)
    for _ in range(30):
        setup = random_setup(rng, rng.randint(3, 10))
        (deal,) = deals_of(setup, rng, 1)
        match = dealt(deal, setup)
        picks = play_night(match, lambda question: question.random_answer(rng))

        strict = play_in_wake_order(setup, deal, picks)

        for seat in range(setup.players):
            view = match.view(seat)
            assert view.all(Dealt) == [(seat, deal[seat])]
            assert repr(deeds_in_wake_order(view.events)) == repr([item.deed for item in strict.agenda[seat]])
        match.play_out(lambda question: question.random_answer(rng))
        end = match.view(PUBLIC).last(Revealed)
        assert end.cards == tuple(card.printed.id for card in strict.cards.values())
        assert end.roles == tuple(strict.cards[seat].role.id for seat in range(setup.players))
