from collections import defaultdict
from fractions import Fraction
from itertools import permutations
from random import Random

import pytest

from engine.core.audience import PUBLIC
from engine.core.chance import RandomChance
from engine.core.match import Match
from engine.one_night import events
from engine.one_night.deduction.evidence import Evidence, is_telling
from engine.one_night.deduction.odds import enumerated, odds_for, pooled_odds, the_village, worked_out
from engine.one_night.game import GAME
from engine.one_night.night.draws import Draws, stand_in_options
from engine.one_night.night.laps import plan_for
from engine.one_night.night.picking import DueDeed
from engine.one_night.night.run import Night
from engine.one_night.setup import OneNightSetup
from engine.one_night.story import deeds_in_wake_order
from scripts.measure_deduction import even_game
from tests.long import long, seeds
from tests.one_night.tables import dealt, random_setup


def played(cards, picks):
    """The finished game in which each seat gives its `picks` in turn, and declines the rest."""
    match, picks = dealt(cards), {seat: list(own) for seat, own in picks.items()}
    while (question := match.question) is not None:
        if hasattr(question, "prompt"):
            match.answer(own.pop(0) if (own := picks.get(question.asked)) else None)
        else:
            match.answer(question.random_answer(Random(0)))
    return match.view(PUBLIC)


def test_a_seer_who_saw_a_werewolf_knows_what_the_swaps_may_have_done():
    view = played("seer werewolf villager werewolf robber troublemaker", {0: [1]})

    odds = odds_for(view.setup, view.events, [0])

    assert odds.exact
    assert odds.chances[1] == pytest.approx({"werewolf": 5 / 8, "seer": 1 / 4, "robber": 1 / 8})
    assert list(odds.chances[1]) == ["werewolf", "seer", "robber"]
    assert not odds.proves(odds.of_a_monster(1))


def every_night(setup, variants):
    """The real night for every deal and every pick, with its chance and who made each pick. It has no short cut."""
    plan, stand_ins = plan_for(setup, variants), stand_in_options(setup)
    answers = [{step: answer} for step, options in stand_ins.items() for answer in options] or [{}]
    for deal in set(permutations(setup.deck)):
        for stand_in in answers:
            draws, todo = Draws((*deal, *setup.extra_cards), variants, ("void",) * 2, stand_in), [({}, ())]
            while todo:
                picks, shares = todo.pop()
                night = Night(setup, plan, draws, picks)
                if (owed := night.next_in_wake_order()) is None:
                    yield night, shares
                    continue
                options = [option for option in owed.options if option is not None]
                todo += [(picks | {owed.key: each}, (*shares, (owed.key.seat, len(options)))) for each in options]


def known_to(seat, night):
    deeds = [item.deed for item in night.agenda[seat] if isinstance(item, DueDeed) and is_telling(item.deed)]
    face_up = tuple((place, card.printed.id) for place, card in night.cards.items() if card.face_up)
    dawn = events.Dawned(tuple(sorted(night.shields)), tuple(sorted(night.artifacts)), face_up)
    announced = [events.Announced(*each) for each in night.announced.items()]
    return (events.Dealt(seat, night.draws.deal[seat]), *deeds, dawn, *announced)


@pytest.mark.parametrize(
    ("deck", "variants"),
    [
        long("werewolf werewolf seer robber troublemaker insomniac", {}),
        ("doppelganger werewolf werewolf robber mason mason", {}),
        long("alpha-wolf sentinel revealer villager villager villager", {}),
        long("vampire vampire count gremlin villager villager", {}),
        ("copycat aura-seer witch villager villager villager", {}),
        ("alien alien oracle cow villager villager", {"alien": "view-together", "oracle": "join-aliens"}),
    ],
)
def test_the_odds_equal_those_from_playing_every_deal_and_every_pick(deck, variants):
    setup = OneNightSetup(deck=deck.split())
    weights, knowledge = defaultdict(lambda: defaultdict(Fraction)), {}
    for night, shares in every_night(setup, variants):
        weight, known = Fraction(1), known_to(0, night)
        for _, count in shares:
            weight /= count
        knowledge[repr(known)] = known
        for place, card in night.cards.items():
            weights[repr(known)][place, card.printed.id] += weight
    opening = [events.VariantDrawn(*each) for each in variants.items()]
    opening.append(events.NightFell(tuple(call.id for call in plan_for(setup, variants).calls), 1))

    for name in Random(0).sample(sorted(knowledge), min(len(knowledge), 25)):
        odds, total = odds_for(setup, [*opening, *knowledge[name]], [0]), sum(weights[name].values())
        found = {(place, role): chance for place in setup.places for role, chance in odds.chances[place].items()}
        assert odds.exact, name
        assert found == pytest.approx(
            {key: float(weight / total * len(setup.places)) for key, weight in weights[name].items()}
        ), name


@pytest.mark.parametrize("seed", seeds(8, quick=2))
def test_samples_come_close_to_the_exact_odds(seed):
    rng = Random(seed)
    view = even_game(random_setup(rng, 3), rng)
    exact = enumerated(Evidence(view.setup, view.events, [0]), most_work=500_000)
    sampled = worked_out(Evidence(view.setup, view.events, [0]), work=25_000, most_to_enumerate=0)

    assert not sampled.exact
    assert not sampled.proves(1)
    for place, chances in exact.chances.items():
        assert {role: sampled.chances[place].get(role, 0) for role in chances} == pytest.approx(chances, abs=0.05)


@pytest.mark.parametrize("seed", seeds(60, quick=24))
def test_the_real_night_is_one_of_the_worlds_for_every_box(seed):
    """With all the seats as witnesses, only the centre is in doubt."""
    rng = Random(seed)
    match = Match(GAME, random_setup(rng, 3 + seed % 8, 2 if seed % 3 else None), RandomChance(rng))
    match.play_out(lambda question: question.random_answer(rng))
    view = match.view(PUBLIC)

    odds = odds_for(view.setup, view.events, range(view.setup.players))

    assert odds.exact
    for place, card in zip(view.setup.places, view.last(events.Revealed).cards, strict=True):
        assert odds.chances[place][card] > 0


def test_a_seats_odds_are_the_same_from_its_own_view_as_from_the_finished_game():
    rng = Random(3)
    match = Match(GAME, random_setup(rng, 8), RandomChance(rng))
    while not match.view(PUBLIC).last(events.Dawned):
        match.answer(match.question.random_answer(rng))
    at_dawn = match.view(2).events
    match.play_out(lambda question: question.random_answer(rng))

    assert odds_for(match.setup, match.view(PUBLIC).events, [2]) == odds_for(match.setup, at_dawn, [2])


def test_the_pool_does_not_take_those_outside_it_for_wolves():
    view = played("villager villager werewolf werewolf villager hunter", {})

    odds = pooled_odds(view.setup, view.events)

    assert the_village(view.setup, view.events) == [0, 1]
    assert odds.of_a_monster(2) == pytest.approx(1 / 2)


def test_the_pool_can_prove_a_wolf_and_leaves_out_a_robber_who_became_one():
    view = played("seer robber werewolf villager werewolf villager hunter", {0: [2], 1: [3]})
    turned = played("seer robber werewolf villager werewolf villager hunter", {0: [2], 1: [2]})

    odds = pooled_odds(view.setup, view.events)

    assert (odds.proves(odds.of_a_monster(2)), odds.of_a_monster(2)) == (True, pytest.approx(1))
    assert the_village(turned.setup, turned.events) == [0, 3]


def test_odds_that_need_somebody_to_have_declined_say_so():
    view = played("seer sentinel werewolf villager villager villager", {0: [1]})

    odds = odds_for(view.setup, view.events, [0])

    assert deeds_in_wake_order(view.events, 1) == [("sentinel", 1)]
    assert (odds.exact, odds.somebody_declined, odds.chances[1]) == (False, True, {"sentinel": pytest.approx(1)})


def test_odds_with_no_world_say_so():
    view = played("seer sentinel werewolf villager villager villager", {0: [1]})
    forged = [event._replace(role="seer") if isinstance(event, events.Looked) else event for event in view.events]

    odds = odds_for(view.setup, forged, [0])

    assert (odds.exact, odds.too_few_worlds, odds.chances[1]) == (False, True, {})
