"""How often the laptop goes round, and how many choices each visit has. The deck and the variants decide that.

Choosing is separate from learning: a step is picked in the first lap in which all that the chooser must know is
settled, and shown in the first lap in which its outcome is.
"""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from itertools import product

from engine.core.questions import Visit
from engine.one_night.night.draws import steps_of, variants_of
from engine.one_night.role import CARDS, Copy, Role, Step, Variant, Zone
from engine.one_night.roles import ROLES
from engine.one_night.setup import OneNightSetup

_HAND_OVER_SECONDS = 8
_VOTE_AND_REVEAL_SECONDS = 90
COPY_SUFFIX = "-copy"


@dataclass(frozen=True, slots=True)
class Call:
    """A step at its place in one deck's night.

    `step` is the role's step, `origin`, in the form that the variants give it. `for_double` marks the Doppelgänger's
    own repeat of it. It `is_watched` if a later step asks who looked at or moved a card.
    """

    id: str
    origin: Step
    step: Step
    for_double: bool
    reads: Zone
    changes: Zone
    order: int
    pick_lap: int
    show_lap: int
    is_watched: bool = False

    def is_for(self, *, double: bool) -> bool:
        return double if self.for_double else not double or self.step.copy is Copy.TOGETHER


@dataclass(frozen=True, slots=True)
class Lap:
    """What each visit of one lap looks like."""

    choices: int
    picks_centre: bool
    picks_words: bool


@dataclass(frozen=True, slots=True)
class Plan:
    """The calls and the laps of one deck's night."""

    calls: tuple[Call, ...]
    laps: tuple[Lap, ...]


@cache
def _each(zones: Zone) -> tuple[Zone, ...]:
    return tuple(zones)


def _wake_order(steps: Sequence[Step]) -> list[tuple[Step, bool]]:
    """Each step, and whether it is a double's repeat."""
    dusk, has_double = any(step.holds_back_the_rest for step in steps), any(step.makes_a_double for step in steps)
    order: list[tuple[float, bool, Step]] = [((dusk and step.dusk_wake) or step.wake, False, step) for step in steps]
    if has_double:
        order += [(step.repeat_wake or step.wake, True, step) for step in steps if step.copy is Copy.AFTERWARDS]
    return [(step, repeat) for _, repeat, step in sorted(order, key=lambda entry: entry[:2])]


def schedule(roles: Iterable[Role], variants: Mapping[str, str]) -> tuple[Call, ...]:
    """Give every step of these roles its pick lap and its show lap."""
    steps = steps_of(roles)
    order = _wake_order(steps)
    watched_until = max((at for at, (step, _) in enumerate(order) if Zone.ACTIVITY in step.show_reads), default=0)
    changed_in: Counter[Zone] = Counter()
    shown_in: dict[Step | None, int] = {}
    earliest = doubled_in = latest = 1
    calls = []
    for index, (origin, repeat) in enumerate(order):
        step = origin.in_form(variants)
        if repeat:
            step = replace(step, pick_reads=step.pick_reads | step.repeat_reads)
        changes = step.changes
        if step.makes_a_double:
            for borrowed in (each for each in steps if each.copy is Copy.AT_ONCE):
                changes |= borrowed.in_form(variants).changes
        floor = max(earliest, shown_in.get(step.after, 1), doubled_in if repeat else 1, latest if step.after_all else 1)
        pick_lap = max([floor, *(changed_in[zone] + 1 for zone in _each(step.pick_reads))])
        show_lap = max([pick_lap + step.joint, *(changed_in[zone] + 1 for zone in _each(step.show_reads))])
        for zone in _each(changes):
            changed_in[zone] = max(changed_in[zone], pick_lap)
        if CARDS in changes:
            # A card that crosses between the centre and a seat carries the uncertainty of one into the other.
            crossed = max(changed_in[zone] for zone in _each(CARDS))
            changed_in[Zone.PLAYER_CARDS] = changed_in[Zone.CENTRE_CARDS] = crossed
        shown_in.setdefault(origin, show_lap)
        latest = max(latest, show_lap)
        if step.makes_a_double:
            doubled_in = show_lap
        if step.holds_back_the_rest:
            earliest = show_lap
        name, reads = step.id + COPY_SUFFIX * repeat, step.pick_reads | step.show_reads
        calls.append(Call(name, origin, step, repeat, reads, changes, index, pick_lap, show_lap, index < watched_until))
    return tuple(calls)


def _possible_nights(
    role: Role, others: Sequence[Role], calls: Sequence[Call], variants: Mapping[str, str]
) -> Iterator[list[tuple[int, Step]]]:
    """For every night that a seat with `role` could have, its own steps with their pick laps."""
    own = [call for call in calls if call.origin in role.steps and call.is_for(double=False)]
    steps = [(call.pick_lap, call.step) for call in own]
    yield steps
    for copying in (call for call in own if call.step.copies_a_role):
        later = [call for call in calls if call.order > copying.order]
        rest = [other for other in others if other is not role]
        for copied in rest:
            if copying.step.makes_a_double:
                at_once = [step.in_form(variants) for step in copied.steps if step.copy is Copy.AT_ONCE]
                repeats = [call for call in later if call.origin in copied.steps and call.is_for(double=True)]
                yield [
                    *steps,
                    *((copying.pick_lap, step) for step in at_once),
                    *((call.pick_lap, call.step) for call in repeats),
                ]
            else:
                for night in _possible_nights(copied, rest, later, variants):
                    yield steps + night


def plan_for(setup: OneNightSetup, variants: Mapping[str, str]) -> Plan:
    return _plan(setup, tuple(variants.items()))


@lru_cache(maxsize=64)
def _plan(setup: OneNightSetup, drawn: tuple[tuple[str, str], ...]) -> Plan:
    roles, variants = list(dict.fromkeys(setup.roles)), dict(drawn)
    calls = schedule(roles, variants)
    shared = [(call.pick_lap, call.step) for call in calls if call.step.for_everybody]
    nights = [
        [(lap, step) for lap, step in shared + night if not step.needs_setting or getattr(setup, step.needs_setting)]
        for role in roles
        for night in _possible_nights(role, roles, calls, variants)
    ]
    laps = []
    for number in range(1, _lap_count(calls) + 1):
        visits = [[step for lap, step in night if lap == number] for night in nights]
        laps.append(
            Lap(
                choices=max(sum(step.picks for step in visit) for visit in visits),
                picks_centre=any(step.picks_centre for visit in visits for step in visit),
                picks_words=any(step.words for visit in visits for step in visit),
            )
        )
    return Plan(calls, tuple(laps))


def _lap_count(calls: Sequence[Call]) -> int:
    return max((call.show_lap for call in calls), default=1)


def _demands(variant: Variant, drawn: str) -> frozenset[tuple[str, object]]:
    """All in a form that can add a lap."""
    form = variant.forms.get(drawn, {})
    zones = {(name, zone) for name in ("pick_reads", "show_reads", "changes") for zone in form.get(name, ())}
    return frozenset({*zones, ("joint", True)} if form.get("joint") else zones)


@cache
def _extremes(variant: Variant, *, most: bool) -> list[str]:
    """The ids that could give the most laps, or the fewest. To demand more never saves a lap."""
    ids = {_demands(variant, drawn): drawn for drawn in variant.ids}
    return [drawn for own, drawn in ids.items() if not any(own < other if most else own > other for other in ids)]


def _extreme_draws(roles: Sequence[Role], *, most: bool) -> Iterator[dict[str, str]]:
    choices = [[(variant.key, drawn) for drawn in _extremes(variant, most=most)] for variant in variants_of(roles)]
    return map(dict, product(*choices))


@lru_cache(maxsize=1024)
def _extreme_laps(cards: frozenset[str], *, most: bool) -> int:
    roles = [ROLES[card] for card in cards]
    counts = [_lap_count(schedule(roles, variants)) for variants in _extreme_draws(roles, most=most)]
    return max(counts) if most else min(counts)


def most_laps(deck: Iterable[str]) -> int:
    """The most that any draw of the variants gives these cards."""
    return _extreme_laps(frozenset(deck), most=True)


def lap_range(deck: Collection[str]) -> tuple[int, int]:
    return _extreme_laps(frozenset(deck), most=False), most_laps(deck)


def night_visits(plan: Plan, players: int) -> Iterator[Visit]:
    seats = tuple(range(players))
    for number, lap in enumerate(plan.laps, start=1):
        for seat in seats:
            yield Visit("night", seat, seats, lap.choices, number, len(plan.laps))


def estimated_minutes(setup: OneNightSetup, pace: float = 1) -> int:
    """A whole game with the most laps, if each visit takes half as long again as its least time at this pace."""
    roles = setup.roles
    longest = max(_extreme_draws(roles, most=True), key=lambda variants: _lap_count(schedule(roles, variants)))
    visits = night_visits(plan_for(setup, longest), setup.players)
    night = sum(1.5 * pace * visit.least_seconds + _HAND_OVER_SECONDS for visit in visits)
    return round((night + _VOTE_AND_REVEAL_SECONDS) / 60) + setup.discussion_minutes


def first_lap_of(role: str, plan: Plan) -> int:
    """The lap in which a seat that was dealt `role` first picks or is shown something."""
    own = [call for call in plan.calls if call.origin in ROLES[role].steps]
    return min((call.pick_lap if call.step.picks or call.changes else call.show_lap for call in own), default=1)
