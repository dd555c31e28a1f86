"""The lap rule: in which lap each step of a night is picked and shown, given the steps before it.

Choosing is separate from learning: a step is picked in the first lap in which all that the chooser must know is
settled, and shown in the first lap in which its outcome is.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import Flag, auto
from functools import cache
from typing import NamedTuple

from engine.one_night.night.draws import steps_of
from engine.one_night.role import CARDS, Copy, Role, Step, Zone

COPY_SUFFIX = "-copy"


class Drawn(Flag):
    """The picks of a call that chance makes. The `REST` of a Doppelgänger's is the action that she borrows."""

    NONE = 0
    FIRST = auto()
    REST = auto()
    ALL = FIRST | REST


@dataclass(frozen=True, slots=True)
class Slot:
    """A step at its place in the wake order, before it has laps.

    `step` is the role's step, `origin`, in the form that the variants give it. `borrowed` are the steps that a
    Doppelgänger could take within it.
    """

    origin: Step
    step: Step
    for_double: bool
    borrowed: tuple[Step, ...]
    borrowed_changes: Zone
    is_waited_for: bool

    @property
    def id(self) -> str:
        return self.step.id + COPY_SUFFIX * self.for_double

    def step_with(self, drawn: Drawn) -> Step:
        """One who only makes the first pick need not wait to see the card."""
        step = self.step
        if drawn is not Drawn.REST:
            return step
        return replace(step, pick_reads=step.pick_reads & ~CARDS, show_reads=step.show_reads | step.pick_reads & CARDS)


def _wake_order(steps: Sequence[Step]) -> list[tuple[Step, bool]]:
    """Each step, and whether it is a double's repeat."""
    dusk, has_double = any(step.holds_back_the_rest for step in steps), any(step.makes_a_double for step in steps)
    order: list[tuple[float, bool, Step]] = [((dusk and step.dusk_wake) or step.wake, False, step) for step in steps]
    if has_double:
        order += [(step.repeat_wake or step.wake, True, step) for step in steps if step.copy is Copy.AFTERWARDS]
    return [(step, repeat) for _, repeat, step in sorted(order, key=lambda entry: entry[:2])]


def slots_of(roles: Iterable[Role], variants: Mapping[str, str]) -> list[Slot]:
    steps, slots = steps_of(roles), []
    waited_for = {step.after for step in steps}
    for origin, repeat in _wake_order(steps):
        step = origin.in_form(variants)
        if repeat:
            step = replace(step, pick_reads=step.pick_reads | step.repeat_reads)
        borrowed = tuple(each.in_form(variants) for each in steps if step.makes_a_double and each.copy is Copy.AT_ONCE)
        changes = Zone.NONE
        for each in borrowed:
            changes |= each.changes
        slots.append(Slot(origin, step, repeat, borrowed, changes, origin in waited_for and not repeat))
    return slots


_ZONES = tuple(Zone)


@cache
def _indexes(zones: Zone) -> tuple[int, ...]:
    return tuple(map(_ZONES.index, zones))


class Timing(NamedTuple):
    """All that the laps of a step depend on. Lap 0 is the draw, before anybody has the laptop."""

    changed_in: tuple[int, ...] = (0,) * len(_ZONES)
    """For each zone, the last lap with a pick that bears on it."""
    shown_in: tuple[tuple[Step, int], ...] = ()
    earliest: int = 1
    latest: int = 1
    double_told_in: int = 1
    takers_fixed_in: int = 0
    """The last lap with a pick that bears on who takes a step: the Copycat's, or one that gives fear."""
    double_fixed_in: int = 0

    def then(self, slot: Slot, drawn: Drawn = Drawn.NONE) -> tuple["Timing", int, int]:
        """The timing after `slot`, with its pick lap and its show lap."""
        step, changed_in = slot.step_with(drawn), list(self.changed_in)
        known_in = max((changed_in[zone] for zone in _indexes(step.pick_reads)), default=0)
        pick_lap = max(
            known_in + 1,
            self.earliest,
            next((lap for earlier, lap in self.shown_in if earlier is step.after), 1),
            self.double_told_in if slot.for_double else 1,
            self.latest if step.after_all else 1,
        )
        waits = step.joint and drawn is Drawn.NONE
        show_lap = max([pick_lap + waits, *(changed_in[zone] + 1 for zone in _indexes(step.show_reads))])

        # What nobody picks is fixed as soon as all that it rests on is, which may be before its seat is told.
        a_double_may_take_it = slot.for_double or step.copy is Copy.TOGETHER
        fixed_in = max(known_in, self.takers_fixed_in, self.double_fixed_in * a_double_may_take_it)
        first_in = fixed_in if Drawn.FIRST in drawn else pick_lap
        rest_in = fixed_in if drawn is Drawn.ALL else pick_lap
        for zones, lap in ((slot.borrowed_changes & ~step.changes, rest_in), (step.changes, first_in)):
            for zone in _indexes(zones):
                changed_in[zone] = max(changed_in[zone], lap)
            if CARDS in zones:
                # A card that crosses between the centre and a seat carries the uncertainty of one into the other.
                players, centre = _indexes(CARDS)
                changed_in[players] = changed_in[centre] = max(changed_in[players], changed_in[centre])

        after = self._replace(changed_in=tuple(changed_in), latest=max(self.latest, show_lap))
        if slot.is_waited_for:
            after = after._replace(shown_in=(*self.shown_in, (slot.origin, show_lap)))
        if step.makes_a_double:
            after = after._replace(double_told_in=show_lap, double_fixed_in=first_in)
        elif step.copies_a_role:
            after = after._replace(takers_fixed_in=first_in)
        elif step.holds_back_the_rest:
            after = after._replace(earliest=show_lap, takers_fixed_in=max(self.takers_fixed_in, show_lap - 1))
        return after, pick_lap, show_lap
