"""No tell and no leak, at the smallest and the largest table and in every way to play."""

from collections import defaultdict
from random import Random

import pytest

from engine.core.audience import MODERATOR, PUBLIC
from engine.core.picks import PickSome
from engine.mafia.roles import call_of
from engine.mafia.setup import MafiaSetup, default_deck
from engine.mafia.table import Phase
from tests.mafia.tables import WAYS, dealt, random_setup
from tests.secrecy import onlooker_trace, seen_by

TABLES = {
    "smallest": {"deck": ["mafioso", "detective", "doctor", "warlock", "civilian"]},
    "largest": {"deck": [*default_deck(16), "accomplice", "warlock", "lover", "lover"], "kills": 2},
    "parts": {
        "deck": [
            "godfather",
            "detective",
            "doctor",
            "warlock",
            "bodyguard",
            "vigilante",
            "hunter",
            "mayor",
            "jester",
            "house-1",
            "house-2",
        ],
        "house_cards": [
            {"name": "Spy", "action": "inspect", "once": True, "side": "mafia"},
            {"name": "Miller", "action": "guard", "seems_mafioso": True},
        ],
    },
}
RANDOM_TABLES = {
    f"random-{seed}": random_setup(Random(seed), 7 + seed).model_dump(include={"deck", "house_cards", "kills", "saves"})
    for seed in range(6)
}
ALL_TABLES = TABLES | RANDOM_TABLES
pytestmark = pytest.mark.parametrize("table", ALL_TABLES.values(), ids=ALL_TABLES)


def phase_of(match):
    return match.rules.state(PUBLIC).phase


def night_is_over(match):
    return phase_of(match) not in (Phase.DEAL, Phase.DUSK, Phase.NIGHT)


@pytest.mark.parametrize("way", WAYS, ids=str)
def test_no_tell_a_nights_trace_depends_only_on_who_is_alive_whichever_roles_have_died(table, way):
    rng, setup = Random(0), MafiaSetup(**table, **way)
    traces, dead_roles = defaultdict(set), set()
    for _ in range(120 // setup.players):
        match = dealt(rng.sample(setup.deck, setup.players), setup)
        while match.question is not None:
            state = match.rules.state(MODERATOR)
            if state.phase is not Phase.NIGHT:
                match.answer(match.question.random_answer(rng))
                continue
            trace = onlooker_trace(match, rng, lambda match: phase_of(match) is not Phase.NIGHT)
            # Counted among the living, so that nights with different dead can be compared.
            among_the_living = tuple(click and (state.alive.index(click[0]), *click[1:]) for click in trace)
            traces[state.round == 1, len(state.alive)].add(among_the_living)
            if state.round > 1:
                dead_roles |= set(setup.deck) - {state.cards[seat] for seat in state.alive}

    assert any(setup.roles[card].powers for card in dead_roles)
    assert all(len(alike) == 1 for alike in traces.values())


@pytest.mark.parametrize("way", WAYS, ids=str)
def test_no_leak_the_public_view_is_the_same_for_every_deal_and_choice_until_dawn(table, way):
    rng, setup = Random(0), MafiaSetup(**table, **way)
    matches = [dealt(rng.sample(setup.deck, setup.players), setup) for _ in range(8)]
    while not night_is_over(matches[0]):
        assert len({seen_by(match, PUBLIC) for match in matches}) == 1
        for match in matches:
            match.answer(match.question.random_answer(rng))


@pytest.mark.parametrize("way", WAYS[:2], ids=str)
def test_no_leak_a_death_looks_the_same_whatever_the_roles(table, way):
    """Seat 0 is the only one to die, by the mafia's hand, and the report is off. A Hunter's death is no different."""
    quiet = [
        card | {"once": True} if card["action"] in ("kill", "silence") else card
        for card in table.get("house_cards", ())
    ]
    rng, setup = Random(0), MafiaSetup(**table | {"kills": 1, "saves": 1, "house_cards": quiet}, **way, announce=False)
    views = set()
    for _ in range(12):
        while (deal := rng.sample(setup.deck, setup.players))[0] in ("mafioso", "godfather", "lover"):
            pass
        match = dealt(deal, setup)
        while not night_is_over(match):
            question = match.question
            others = [seat for seat in question.options if isinstance(seat, int) and seat]
            fixed = {"attack": 0, "potion": "none", "power": "none"}.get(question.topic)
            if question.topic in ("protect", "guard"):
                fixed = rng.choice(others)
            if fixed is None:
                match.answer(question.random_answer(rng))
            else:
                match.answer([fixed] if isinstance(question, PickSome) else fixed)
        views.add(seen_by(match, PUBLIC))

    assert len(views) == 1


def views_of_the_first_night(deal, setup, seat, rng):
    """`seat` and its team always pick alike; everybody else picks at random."""
    match, views = dealt(deal, setup), []
    while match.question.topic != "dawn":
        views.append(seen_by(match, seat))
        question = match.question
        alike = question.asked == seat or getattr(question, "team", None) == call_of(deal[seat])
        match.answer(question.options[0] if alike else question.random_answer(rng))
    return views


def test_no_leak_a_seats_view_depends_only_on_what_it_may_know(table):
    rng, setup = Random(0), MafiaSetup(**table)
    deal = rng.sample(setup.deck, setup.players)
    for card in dict.fromkeys(setup.deck):
        seat = max(seat for seat, held in enumerate(deal) if held == card)
        role = setup.roles[card]
        knows = role.team or role.knows
        fixed = {seat, *(other for other, held in enumerate(deal) if call_of(held) == knows)}
        if any(power.effect == "inspect" for power in role.powers):
            fixed.add(min(set(range(setup.players)) - (fixed if role.team else {seat})))  # The accused.
        free = [other for other in range(setup.players) if other not in fixed]
        expected = views_of_the_first_night(deal, setup, seat, rng)
        for _ in range(3):
            moved = dict(zip(free, rng.sample(free, len(free)), strict=True))
            other_deal = [deal[moved.get(other, other)] for other in range(setup.players)]

            assert views_of_the_first_night(other_deal, setup, seat, rng) == expected
