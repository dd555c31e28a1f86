"""The night as a voice calls it: who is called for how long, and the narrator of a table with real cards."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from engine.core.audience import MODERATOR, PUBLIC
from engine.core.calls import CLOSE_EYES, DAYBREAK, NIGHTFALL, Called, OpenCall, tell_everybody
from engine.core.chance import Chance
from engine.core.game import Tell
from engine.core.questions import Flow, PickOne, proceed
from engine.one_night import events
from engine.one_night.night.draws import Draws, stand_in_options, steps_of
from engine.one_night.night.laps import COPY_SUFFIX, Call, Lap, Plan
from engine.one_night.night.ripples import RIPPLE, RIPPLES, draw_ripple
from engine.one_night.role import Copy, Step
from engine.one_night.setup import OneNightSetup

LOVERS = "lovers"
MARK_CHECK = "mark-check"


class Summons(NamedTuple):
    """One call by the voice. `doubles` wakes only the Doppelgänger, or all but her, where `None` wakes both."""

    call: Call
    id: str
    beats: int
    doubles: bool | None = None


def one_step_at_a_time(plan: Plan) -> Plan:
    """Each step counts as a lap of its own, after the first, which is the deal with the pointing."""
    numbers = [1 if call.step.for_everybody and call.step.picks else call.order + 2 for call in plan.calls]
    calls = (replace(call, pick_lap=lap, show_lap=lap) for call, lap in zip(plan.calls, numbers, strict=True))
    return Plan(tuple(calls), (Lap(0, picks_centre=False, picks_words=False),) * (len(plan.calls) + 1))


def taken_at_once(setup: OneNightSetup) -> list[Step]:
    """The steps that a Doppelgänger could take within her own call."""
    return [step for step in steps_of(setup.roles) if step.copy is Copy.AT_ONCE]


def summonses(call: Call, setup: OneNightSetup, variants: Mapping[str, str]) -> list[Summons]:
    step = call.step
    picks = setup.picks_of(step)
    has_double = any(each.makes_a_double for each in steps_of(setup.roles))
    takers = sum(call.origin in role.steps for role in setup.roles) + has_double
    if step.makes_a_double:
        picks += 1 + max((each.in_form(variants).picks for each in taken_at_once(setup)), default=0)
    elif step.joint:
        picks += 1
    elif step.variant and variants[step.variant.key] in step.one_by_one:
        picks = 2 * takers
    if step.wakes_alone and has_double:
        return [Summons(call, call.id, 1 + picks, False), Summons(call, call.id + COPY_SUFFIX, 1 + picks, True)]
    return [Summons(call, call.id, 1 + picks)]


def stretches(plan: Plan) -> list[list[Call]]:
    """The night in runs: calls with eyes closed, or steps for which the laptop goes round."""
    later = (call for call in plan.calls if call.pick_lap > 1)
    return [list(run) for _, run in groupby(later, key=lambda call: call.step.for_everybody)]


def narrated_calls(setup: OneNightSetup, plan: Plan, variants: Mapping[str, str]) -> list[tuple[str, int]]:
    """Each call for real cards, with its beats."""
    calls: list[tuple[str, int]] = []
    for call in plan.calls:
        if call.id == MARK_CHECK:
            calls += [(MARK_CHECK, 2)] + [(LOVERS, 1)] * ("cupid" in setup.deck)
        elif not call.step.for_everybody:
            calls += [(each.id, each.beats) for each in summonses(call, setup, variants)]
    return calls


def narrate_real_cards(
    setup: OneNightSetup, plan: Plan, draws: Draws, chance: Chance, tell: Tell
) -> Flow[tuple[dict[str, str], events.Rippled | None]]:
    """Nobody looks at a screen for a secret, so nothing goes round. Only what dawn announces is entered."""
    calls = narrated_calls(setup, plan, draws.variants)
    yield proceed(NIGHTFALL, NIGHTFALL)
    yield from tell_everybody("night", CLOSE_EYES, chance, tell)
    options, announced = stand_in_options(setup), dict(draws.stand_ins)
    for number, (name, beats) in enumerate(calls, start=1):
        called = OpenCall("night", Called(name, number, len(calls), beats), (), chance, tell)
        if name in options:
            entry = PickOne(key=f"{called.key}/entry", topic=name, options=_once(options[name]), asked=MODERATOR)
            if isinstance(answer := (yield from called.ask(entry)), str):
                announced[name] = answer
        yield from called.close()
    if rippled := draw_ripple(setup, chance, range(setup.players)):
        tell(PUBLIC, rippled)
        action = RIPPLES[rippled.ripple].action
        yield from OpenCall("night", Called(RIPPLE, beats=1 + action.picks if action else 0), (), chance, tell).close()
    yield from tell_everybody("night", DAYBREAK, chance, tell)
    for step, answer in announced.items():
        tell(PUBLIC, events.Announced(step, answer))
    return announced, rippled


def _once(options: Sequence[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(options))
