"""What each way to play a deck costs the table, for the setup page. The variants are not drawn yet."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from engine.core.questions import Visit
from engine.one_night.night.draws import variant_options, variants_of
from engine.one_night.night.eyes_closed import narrated_calls, summonses
from engine.one_night.night.laps import Lap, Plan, night_visits, plan_for
from engine.one_night.night.timing import Drawn
from engine.one_night.setup import EYES_CLOSED, LAPS, NARRATOR_ONLY, QUICK_LAPS, OneNightSetup

WHOLE, COPY, BORROWED, LATER = "whole", "copy", "borrowed", "later"


class DrawnPick(NamedTuple):
    """A pick that the app makes in a quick night.

    `part` is the `whole` action of `step`, a Doppelgänger's `copy` or her `borrowed` action, or the `later` picks of
    one who looks first. With `for_double`, it is only a Doppelgänger's repeat of the step. Unless it is `always`
    drawn, that depends on the variants.
    """

    step: str
    part: str
    for_double: bool
    always: bool = True


class Effort(NamedTuple):
    """The longest night that a setup can have, without a ripple. `beats` has an entry for each of `calls`."""

    setup: OneNightSetup
    laps: tuple[Lap, ...]
    hand_overs: int
    least_seconds: int
    beats: tuple[int, ...]
    calls: tuple[str, ...]
    variants: tuple[tuple[str, str], ...]
    drawn: tuple[DrawnPick, ...] = ()


def drawn_picks(setup: OneNightSetup, variants: Mapping[str, str]) -> list[DrawnPick]:
    """What the app picks tonight, in wake order."""
    picks = []
    for call in plan_for(setup, variants).calls:
        if call.drawn is Drawn.NONE or not setup.picks_of(call.step):
            continue
        if call.step.makes_a_double:
            parts = [COPY] + [BORROWED] * (call.drawn is Drawn.ALL and bool(call.borrowed))
        else:
            parts = [WHOLE if call.drawn is Drawn.ALL else LATER]
        picks += [DrawnPick(call.step.id, part, call.for_double) for part in parts]
    return picks


def _telling_variants(setup: OneNightSetup) -> Iterator[dict[str, str]]:
    """Every mix of the forms that read or change something else. Of the other variants, the one with most picks."""
    options, choices = variant_options(setup), []
    for variant in variants_of(setup.roles):
        kinds = {}
        for name in sorted(options[variant.key], key=lambda name: variant.forms.get(name, {}).get("picks", 0)):
            form = variant.forms.get(name, {})
            zones = tuple(map(form.get, ("pick_reads", "show_reads", "changes", "joint")))
            kinds[zones, any(zones) and form.get("picks")] = (variant.key, name)
        choices.append(kinds.values())
    return map(dict, product(*choices))


def _effort(setup: OneNightSetup, plan: Plan, variants: Mapping[str, str]) -> Effort:
    laps, calls = plan.laps, []
    if setup.way == NARRATOR_ONLY:
        laps, calls = (), narrated_calls(setup, plan, variants)
    elif setup.way == EYES_CLOSED:
        shared = [call.step for call in plan.calls if call.step.for_everybody]
        rounds = [sum(step.picks for step in shared), *(0 for step in shared if not step.picks)]
        laps = tuple(Lap(choices, picks_centre=False, picks_words=False) for choices in rounds)
        voiced = (call for call in plan.calls if not call.step.for_everybody)
        calls = [(each.id, each.beats) for call in voiced for each in summonses(call, setup, variants)]
    visits: list[Visit] = list(night_visits(Plan(plan.calls, laps), setup.people))
    least, beats = sum(visit.least_seconds for visit in visits), tuple(beats for _, beats in calls)
    return Effort(setup, laps, len(visits), least, beats, tuple(call for call, _ in calls), tuple(variants.items()))


@lru_cache(maxsize=64)
def effort_of(setup: OneNightSetup) -> Effort:
    draws = list(_telling_variants(setup))
    efforts = (_effort(setup, plan_for(setup, variants), variants) for variants in draws)
    longest = max(efforts, key=lambda effort: (effort.hand_overs, effort.least_seconds, sum(effort.beats)))
    nights = [drawn_picks(setup, variants) for variants in draws]
    order = [call.step.id for call in plan_for(setup, draws[0]).calls]
    picks = sorted(dict.fromkeys(pick for night in nights for pick in night), key=lambda pick: order.index(pick.step))
    return longest._replace(drawn=tuple(pick._replace(always=all(pick in night for night in nights)) for pick in picks))


def ways_to_play(setup: OneNightSetup) -> list[Effort]:
    """Every pick by hand, a quick night if that saves a lap, eyes closed, and the narrator alone. Bots need laps."""
    ways = [(LAPS, None), (LAPS, QUICK_LAPS), (EYES_CLOSED, None), (NARRATOR_ONLY, None)]
    full, quick, *called = (effort_of(setup.model_copy(update={"way": way, "most_laps": most})) for way, most in ways)
    return [full, *[quick] * (len(full.laps) > QUICK_LAPS), *(() if setup.bot_seats else called)]
