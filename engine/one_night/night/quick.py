"""A quick night: which picks chance makes, so that a deck needs no more laps than the table asked for."""

from collections.abc import Sequence

from engine.one_night.night.timing import Drawn, Slot, Timing
from engine.one_night.setup import OneNightSetup

_SPARED = ("seer", "robber", "troublemaker")
_BLIND, _INFORMED, _SPARED_PICK = 100, 250, 10_000
"""What it costs to take a pick from a player. In a tie a double's repeat goes first, and then a joint choice."""


def _choices(slot: Slot, setup: OneNightSetup) -> dict[Drawn, int]:
    """The ways to share a step's picks with chance, and the cost of each."""
    step = slot.step
    if not setup.picks_of(step):
        return {Drawn.ALL: 0}
    if step.for_everybody:
        return {Drawn.NONE: 0}
    first = _SPARED_PICK if step.id in _SPARED else _BLIND - 2 * slot.for_double - step.joint
    if slot.borrowed:
        return {Drawn.NONE: 0, Drawn.FIRST: first, Drawn.ALL: first + _BLIND}
    if step.looks_between_picks:
        return {Drawn.NONE: 0, Drawn.REST: _INFORMED, Drawn.ALL: first + _INFORMED}
    return {Drawn.NONE: 0, Drawn.ALL: first}


def fewest_draws(slots: Sequence[Slot], setup: OneNightSetup, most_laps: int) -> tuple[Drawn, ...]:
    """The cheapest way to bring `slots` within `most_laps`. Of ways that leave the same timing, one is kept."""
    best: dict[Timing, tuple[int, tuple[Drawn, ...]]] = {Timing(): (0, ())}
    for slot in slots:
        so_far, best, choices = best, {}, _choices(slot, setup)
        for timing, (cost, earlier) in so_far.items():
            for drawn, price in choices.items():
                after, _, show_lap = timing.then(slot, drawn)
                if show_lap <= most_laps and (after not in best or cost + price < best[after][0]):
                    best[after] = (cost + price, (*earlier, drawn))
    return min(best.values(), key=lambda way: way[0])[1]
