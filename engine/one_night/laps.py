"""How often the laptop goes round, and how many choices each visit has. Only the public deck decides that.

Choosing is separate from learning: a step is picked in the first lap in which all that the chooser must know is
settled, and shown in the first lap in which its outcome is.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from engine.core.questions import Visit
from engine.one_night.role import Copy, Role, Step, Zone
from engine.one_night.roles import ROLES
from engine.one_night.setup import OneNightSetup

_BOTH_CARD_ZONES = Zone.PLAYER_CARDS | Zone.CENTRE_CARDS
_HAND_OVER_SECONDS = 8
_VOTE_AND_REVEAL_SECONDS = 90
COPY_SUFFIX = "-copy"


@dataclass(frozen=True, slots=True)
class Call:
    """A step at its place in one deck's night. `for_copier` marks the Doppelgänger's own repeat of it."""

    step: Step
    for_copier: bool
    changes: Zone
    pick_lap: int = 0
    show_lap: int = 0

    @property
    def id(self) -> str:
        return self.step.id + COPY_SUFFIX if self.for_copier else self.step.id

    def wakes(self, night_role: Role, copied: bool) -> bool:
        if self.step not in night_role.steps:
            return False
        if self.for_copier:
            return copied
        return not copied or self.step.copy is Copy.TOGETHER


@dataclass(frozen=True, slots=True)
class Lap:
    choices: int
    picks_centre: bool


@dataclass(frozen=True, slots=True)
class Plan:
    calls: tuple[Call, ...]
    laps: tuple[Lap, ...]


def at_once(role: Role) -> list[Step]:
    return [step for step in role.steps if step.copy is Copy.AT_ONCE]


def _calls(roles: Sequence[Role]) -> Iterator[Call]:
    steps = sorted({step for role in roles for step in role.steps}, key=lambda step: step.wake)
    has_copier = any(step.copies_a_role for step in steps)
    for step in steps:
        changes = step.changes
        if step.copies_a_role:
            for borrowed in steps:
                if borrowed.copy is Copy.AT_ONCE:
                    changes |= borrowed.changes
        yield Call(step, False, changes)
        if has_copier and step.copy is Copy.AFTERWARDS:
            yield Call(step, True, changes)


def schedule(roles: Sequence[Role]) -> tuple[Call, ...]:
    """Give every step of these roles its pick lap and its show lap."""
    changed_in: Counter[Zone] = Counter()
    shown_in: dict[Step | None, int] = {}
    earliest = copied_in = 1
    scheduled = []
    for call in _calls(roles):
        step = call.step
        floor = max(earliest, shown_in.get(step.after, 1), copied_in if call.for_copier else 1)
        pick_lap = max([floor, *(changed_in[zone] + 1 for zone in step.pick_reads)])
        show_lap = max([pick_lap + step.joint, *(changed_in[zone] + 1 for zone in step.show_reads)])
        for zone in call.changes:
            changed_in[zone] = max(changed_in[zone], pick_lap)
        if _BOTH_CARD_ZONES in call.changes:
            # A card that crosses between the centre and a seat carries the uncertainty of one into the other.
            latest = max(changed_in[zone] for zone in _BOTH_CARD_ZONES)
            changed_in[Zone.PLAYER_CARDS] = changed_in[Zone.CENTRE_CARDS] = latest
        shown_in.setdefault(step, show_lap)
        if step.copies_a_role:
            copied_in = show_lap
        if step.holds_back_the_rest:
            earliest = show_lap
        scheduled.append(replace(call, pick_lap=pick_lap, show_lap=show_lap))
    return tuple(scheduled)


def _possible_nights(roles: Sequence[Role], calls: Sequence[Call]) -> Iterator[list[tuple[int, Step]]]:
    """For every night that a seat could have, its steps with their pick laps."""
    for dealt in roles:
        own = [(call.pick_lap, call.step) for call in calls if call.wakes(dealt, copied=False)]
        yield own
        for lap in (lap for lap, step in own if step.copies_a_role):
            for copied in (role for role in roles if role is not dealt):
                later = [(call.pick_lap, call.step) for call in calls if call.wakes(copied, copied=True)]
                yield [*own, *((lap, step) for step in at_once(copied)), *later]


@lru_cache(maxsize=64)
def plan_for(setup: OneNightSetup) -> Plan:
    roles = [ROLES[card] for card in dict.fromkeys(setup.deck)]
    calls = schedule(roles)
    nights = [
        [(lap, step) for lap, step in night if step.needs_setting is None or getattr(setup, step.needs_setting)]
        for night in _possible_nights(roles, calls)
    ]
    laps = []
    for number in range(1, max((call.show_lap for call in calls), default=1) + 1):
        visits = [[step for lap, step in night if lap == number] for night in nights]
        laps.append(
            Lap(
                choices=max(sum(step.picks for step in visit) for visit in visits),
                picks_centre=any(step.picks_centre for visit in visits for step in visit),
            )
        )
    return Plan(calls, tuple(laps))


def night_visits(setup: OneNightSetup) -> Iterator[Visit]:
    laps, seats = plan_for(setup).laps, tuple(range(setup.players))
    for number, lap in enumerate(laps, start=1):
        for seat in seats:
            yield Visit("night", seat, seats, lap.choices, number, len(laps))


def estimated_minutes(setup: OneNightSetup, pace: float = 1) -> int:
    """A whole game, if each visit takes half as long again as its least time at this pace."""
    night = sum(1.5 * pace * visit.least_seconds + _HAND_OVER_SECONDS for visit in night_visits(setup))
    return round((night + _VOTE_AND_REVEAL_SECONDS) / 60) + setup.discussion_minutes
