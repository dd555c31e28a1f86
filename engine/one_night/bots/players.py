"""The bots that think. `sharp` and `naive` differ only when they have something to hide."""

from random import Random
from typing import Any

from engine.core.audience import Seat
from engine.core.game import Bot, View
from engine.core.questions import Answer, PickOne
from engine.one_night import events as told
from engine.one_night.bots.grounds import Hearing
from engine.one_night.bots.stories import changed_story, has_a_secret, informed_lie, plain_lie, truth
from engine.one_night.bots.voting import AT_RANDOM, CATCH, GUARD, KILL, PEACE, SPARE, TIE, Outlook, dead_of, intentions
from engine.one_night.day.bot_turns import (
    CLOSING,
    LAST_WORD,
    NOBODY,
    OPENING,
    STORY,
    BotTalk,
    BotVote,
    reasoned_vote,
    speech,
)
from engine.one_night.day.statements import SAW, standing_statements
from engine.one_night.role import Team
from engine.one_night.roles import ROLES
from engine.one_night.setup import OneNightSetup
from engine.one_night.story import belief_of

_SILENCING_ARTIFACT = "mask"
NightView = View[OneNightSetup, Any]


def _play(view: NightView, rng: Random, *, is_naive: bool) -> Answer:
    question, seat = view.question, view.viewer
    assert isinstance(seat, int)
    if not isinstance(question, BotTalk | BotVote):
        # Even picks are what the odds assume, and leave nothing to read in them.
        assert isinstance(question, PickOne)
        return rng.choice([option for option in question.options if option is not None] or [None])
    is_naive = is_naive and has_a_secret(view.events, seat)
    if isinstance(question, BotVote):
        if is_naive:
            return reasoned_vote(_naive_target(view, seat, rng), AT_RANDOM, belief_of(view.events, seat).team, None)
        return _vote(view, seat)
    if any(seen.artifact == _SILENCING_ARTIFACT for seen in view.all(told.SawArtifact)):
        return speech()
    return _talk(view, seat, question.occasion, rng, is_naive=is_naive)


def _talk(view: NightView, seat: Seat, occasion: str, rng: Random, *, is_naive: bool) -> Answer:
    setup, events = view.setup, view.events
    if any(each.seat == seat for each in standing_statements(events)):
        story = None if is_naive or occasion == LAST_WORD else changed_story(setup, events, seat, rng)
    elif has_a_secret(events, seat):
        story = plain_lie(setup, seat) if is_naive else informed_lie(setup, events, seat, rng)
    else:
        story = truth(events, seat)
    if occasion in (OPENING, STORY):
        return speech(story)
    plan = None
    if occasion in (CLOSING, LAST_WORD):
        target: Seat | None
        target, plan = _intention(view, seat, occasion, _naive_target(view, seat, rng) if is_naive else None)
        if target == intentions(events).get(seat):
            return speech()
    else:
        target = _naive_target(view, seat, rng) if is_naive else Outlook(setup, events, seat).suspect
    if target is None:
        return speech(story, NOBODY)
    if story:  # The grounds must fit the story that it tells from now on.
        events = (*(each for each in events if not (isinstance(each, told.Stated) and each.seat == seat)), *story)
    return speech(story, target, *Hearing(setup, events, seat).case_against(target), plan=plan)


def _intention(view: NightView, seat: Seat, occasion: str, target: Seat | None) -> tuple[Seat, str]:
    """The vote that it announces, and what that does to the votes announced so far."""
    promised, is_last = intentions(view.events), occasion == LAST_WORD or seat == view.setup.bot_seats[-1]
    outlook = Outlook(view.setup, view.events, seat) if target is None else None
    if outlook:
        target = outlook.best_vote(promised, counts_on_an_ally=not is_last)
    assert target is not None
    if outlook and outlook.guards and outlook.team == Team.VILLAGE:
        return target, GUARD
    votes, guarded = list((promised | {seat: target}).values()), outlook.guarded if outlook else set()
    dead = dead_of(votes, guarded)
    if outlook and outlook.aim == PEACE and target not in dead:
        return target, PEACE
    if not dead or dead == {target} or seat in dead:
        return target, KILL
    if target in dead or (not is_last and target in dead_of([*votes, target], guarded)):
        return target, TIE
    return target, SPARE if outlook and target != outlook.suspect else KILL


def _naive_target(view: NightView, seat: Seat, rng: Random) -> Seat:
    """Anybody whom it did not see to be on its team, and from then on always that one."""
    for event in view.events:
        if isinstance(event, told.Suspected | told.WillVote) and event.seat == seat and event.target is not None:
            return event.target
    team, story = belief_of(view.events, seat).team, truth(view.events, seat)
    allies = {each.places[0] for each in story if each.kind == SAW and ROLES[str(each.role)].team == team}
    others = [other for other in range(view.setup.players) if other != seat]
    return rng.choice([other for other in others if other not in allies] or others)


def _vote(view: NightView, seat: Seat) -> Answer:
    """One of the village keeps its word, since the others have planned with it. The rest vote as suits them."""
    outlook, promised = Outlook(view.setup, view.events, seat), intentions(view.events)
    target = promised[seat] if seat in promised and outlook.aim in (CATCH, PEACE) else outlook.best_vote(promised)
    worth = outlook.worth_of_votes(promised)[target]
    percent = min(95, max(5, 5 * round(20 * worth))) if outlook.team else None  # It has seen only a few worlds.
    said = next((each for each in reversed(view.all(told.WillVote)) if each.seat == seat), None)
    aim = outlook.aim
    if aim in (CATCH, PEACE) and said:
        aim = CATCH if said.plan == KILL or (target == outlook.suspect and said.plan != GUARD) else said.plan
    return reasoned_vote(target, aim, outlook.team, percent, *outlook.cases[target])


def sharp(view: NightView, rng: Random) -> Answer:
    return _play(view, rng, is_naive=False)


def naive(view: NightView, rng: Random) -> Answer:
    return _play(view, rng, is_naive=True)


THINKING_BOTS: dict[str, Bot] = {"sharp": sharp, "naive": naive}
