"""Nights that a voice calls: the same game as with laps, and the same calls whatever is secret."""

import json
from pathlib import Path
from random import Random

import pytest

from engine.core.audience import MODERATOR, PUBLIC
from engine.core.calls import TIME_UP, Called, Woke
from engine.core.chance import RandomChance, WrittenChance
from engine.core.match import Match
from engine.core.messages import RefusedError
from engine.core.reading import parse
from engine.mafia import referee as mafia_referee
from engine.mafia.events import NightResolved
from engine.mafia.game import GAME as MAFIA
from engine.mafia.night import joint_choice
from engine.mafia.setup import MafiaSetup
from engine.one_night import events, referee
from engine.one_night.game import GAME as ONE_NIGHT
from engine.one_night.roles import ROLES, STEPS
from engine.one_night.rules import NightPick
from engine.one_night.setup import OneNightSetup

CASES = Path(__file__).parents[1] / "cases"


def legal_cases(game):
    for line in (CASES / f"{game.id}.jsonl").read_text("utf-8").splitlines():
        case = json.loads(line)
        try:
            yield pytest.param(case, game.referee(case["setup"], case.get("play", {})), id=case["id"])
        except RefusedError:
            continue


def agreed(case, play):
    """`play` with one entry for each joint choice: what its team's picks come to, given by the lowest seat."""
    entries = list(play.night)
    for step in (step for step in STEPS.values() if step.id in {entry.act for entry in entries}):
        if step.in_form(case.variants).joint:
            team = sorted((entry for entry in entries if entry.act == step.id), key=lambda entry: entry.seat)
            (target,) = joint_choice({entry.seat: entry.pick for entry in team}, 1, range(10))
            entries = [entry for entry in entries if entry not in team]
            entries.append(team[0].model_copy(update={"pick": [target]}))
    return play.model_copy(update={"night": tuple(entries)})


@pytest.mark.parametrize(("case", "expected"), list(legal_cases(ONE_NIGHT)))
def test_one_night_with_eyes_closed_agrees_with_the_referee(case, expected):
    written = parse(referee.CaseSetup, case["setup"])
    match = Match(ONE_NIGHT, written.setup().model_copy(update={"way": "eyes-closed"}), written.chance())

    assert referee.play_case(match, written, agreed(written, parse(referee.CasePlay, case["play"]))) == expected


class CalledReferee(mafia_referee.Referee):
    """Each team enters what its members' picks come to."""

    def _night_answer(self, question, given, uses):
        if team := getattr(question, "team", None):
            picks = given.picks()[team]
            count = self._match.setup.picks_of(team)
            choice = picks[min(picks)] if team == "detective" else joint_choice(picks, count, range(20))
            return choice[len(question.earlier)]
        power, target = uses.get(question.asked, (None, None))
        if question.topic in ("potion", "power"):
            return power
        return target if question.topic == power else question.topic


@pytest.mark.parametrize(("case", "expected"), list(legal_cases(MAFIA)))
def test_mafia_with_eyes_closed_agrees_with_the_referee(case, expected):
    written = parse(mafia_referee.CaseSetup, case["setup"])
    setup = written.setup().model_copy(update={"way": "eyes-closed"})
    match = Match(MAFIA, setup, WrittenChance({"deal": written.roles}))
    while match.view(PUBLIC).last(Called) is None:
        match.answer(match.question.topic)

    assert CalledReferee(match).play(parse(mafia_referee.CasePlay, case.get("play", {}))) == expected


def overheard(match, rng, until):
    """Play at random, letting some calls run out. Gives each call and visit, as the table meets them."""
    trace = []
    while not until(match):
        question, view = match.question, match.view(PUBLIC)
        in_call = question.refusal(TIME_UP) is None
        assert not in_call or view.question is None
        answer = TIME_UP if in_call and rng.random() < 0.2 else question.random_answer(rng)
        if answer == TIME_UP or not in_call:
            trace.append(view.last(Called) if in_call else view.visit)
        match.answer(answer)
    return trace


@pytest.mark.parametrize("seed", range(60))
def test_a_one_night_deck_has_the_same_calls_for_every_deal_and_choice(seed):
    rng = Random(seed)
    cards = [role.id for role in ROLES.values() for _ in range(role.copies) if role.id != "doppelganger"]
    deck = [*rng.sample(cards, rng.randint(6, 12)), *["doppelganger"] * (seed % 2)]
    setup = OneNightSetup(deck=deck, way="eyes-closed", ripples=False)
    drawn = Match(ONE_NIGHT, setup, RandomChance(rng)).view(PUBLIC).all(events.VariantDrawn)
    traces = set()
    for _ in range(4):
        chance = WrittenChance({"deal": rng.sample(deck, len(deck)), **{f"variant/{key}": id_ for key, id_ in drawn}})
        match = Match(ONE_NIGHT, setup, chance)
        traces.add(tuple(overheard(match, rng, lambda match: match.view(PUBLIC).state != "night")))
        assert Match(ONE_NIGHT, setup, RandomChance(rng), match.steps).told == match.told

    assert len(traces) == 1


def test_mafia_has_the_same_calls_whichever_roles_have_died():
    deck = ["mafioso"] * 3 + ["detective", "doctor", "warlock", "lover", "lover", "accomplice"] + ["civilian"] * 5
    nights, empty = {True: set(), False: set()}, set()
    for seed in range(25):
        rng = Random(seed)
        match = Match(MAFIA, MafiaSetup(deck=deck, way="eyes-closed", kills=2), RandomChance(rng))
        while match.outcome is None:
            state = match.view(PUBLIC).state
            if state.phase == "night":
                nights[state.round == 1].add(
                    tuple(overheard(match, rng, lambda m: m.view(PUBLIC).state.phase != "night"))
                )
            else:
                match.answer(match.question.random_answer(rng))
        view = match.view(MODERATOR)
        empty |= {call.call for call, woke in zip(view.all(Called), view.all(Woke), strict=True) if not woke.seats}

    assert empty >= {"detective", "doctor", "warlock"}
    assert [len(alike) for alike in nights.values()] == [1, 1]


def called_night(cards, **answers):
    """Give each call its `answers` and let the time run out. Gives the view at dawn."""
    cards = cards.split()
    match = Match(ONE_NIGHT, OneNightSetup(deck=cards, way="eyes-closed"), WrittenChance({"deal": cards}))
    while match.view(PUBLIC).state == "night":
        question = match.question
        if isinstance(question, NightPick):
            match.answer(answers[question.topic].pop(0) if answers.get(question.topic) else TIME_UP)
        else:
            match.answer(question.topic)
    return match.view(MODERATOR)


def test_an_optional_action_that_is_half_made_lapses_and_a_forced_one_is_drawn():
    view = called_night("troublemaker drunk seer villager villager werewolf", troublemaker=[1], seer=["c0"])

    assert view.all(events.Unchosen) == [("seer", 2, "lapsed"), ("troublemaker", 0, "lapsed"), ("drunk", 1, "drawn")]
    assert view.all(events.Declined) == []
    assert [(deed.step, deed.first) for deed in view.all(events.Swapped)] == [("drunk", 1)]
    assert view.all(events.Looked) == []


def test_a_witch_who_has_looked_must_swap_even_if_her_time_runs_out():
    view = called_night("witch villager villager seer robber werewolf", witch=["c2"])

    assert [deed.second for deed in view.all(events.Swapped)] == ["c2"]


def test_two_cows_never_wake_together():
    view = called_night("doppelganger cow villager villager villager werewolf", doppelganger=[1])
    awake = {call.call: woke.seats for call, woke in zip(view.all(Called), view.all(Woke), strict=True)}

    assert (awake["cow"], awake["cow-copy"]) == ((1,), (0,))


def test_when_time_runs_out_a_mafia_team_is_drawn_for_and_the_warlock_uses_nothing():
    cards = ["mafioso", "detective", "doctor", "warlock", "civilian"]
    match = Match(MAFIA, MafiaSetup(deck=cards, way="eyes-closed"), WrittenChance({"deal": cards}))
    while (night := match.view(MODERATOR).last(NightResolved)) is None:
        question = match.question
        match.answer(
            "poison" if question.topic == "potion" else question.topic if question.refusal(TIME_UP) else TIME_UP
        )

    assert (len(night.attacked), len(night.protected), night.poisoned) == (1, 1, None)
    assert night.attacked != (0,)
    assert night.accused in (0, 2, 3, 4)
