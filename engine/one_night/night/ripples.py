"""What may happen between the last lap and dawn, at a large table with an alien card in the deck."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from engine.core.audience import Seat
from engine.core.chance import Chance
from engine.one_night.events import Rippled
from engine.one_night.night.laps import Call, Plan
from engine.one_night.role import Role, Step, Trait, Zone
from engine.one_night.roles import ROLES
from engine.one_night.setup import OneNightSetup

RIPPLE, MUTE = "ripple", "mute"
_LEAST_PLAYERS = 6
_FOUR_IN_FIVE = ("yes", "yes", "yes", "yes", "no")


class Ripple(NamedTuple):
    """One thing that can happen just before dawn."""

    id: str
    emblem: str
    action: Step | None = None
    has_seat: bool = True
    votes: int = 1
    discussion_minutes: int | None = None


_IMITATED = ("seer", "robber", "troublemaker", "witch", "drunk", "insomniac", "revealer")
RIPPLES = {
    ripple.id: ripple
    for ripple in (
        *(Ripple(role, ROLES[role].emblem, ROLES[role].steps[0]) for role in _IMITATED),
        Ripple(MUTE, "volume-off"),
        Ripple("face-away", "eye-off"),
        Ripple("double-vote", "numeric-2-circle", votes=2),
        Ripple("one-minute", "timer-sand", has_seat=False, discussion_minutes=1),
    )
}


def could_ripple(roles: Iterable[Role], players: int) -> bool:
    return players >= _LEAST_PLAYERS and any(Trait.ALIEN in role.traits for role in roles)


def draw_ripple(setup: OneNightSetup, chance: Chance, seats: Sequence[Seat]) -> Rippled | None:
    """It can fall on any of `seats`."""
    if not (setup.ripples and could_ripple(setup.roles, setup.players)):
        return None
    if chance.choose("ripple/happens", _FOUR_IN_FIVE) == "no":
        return None
    ripple = RIPPLES[chance.choose("ripple/id", list(RIPPLES))]
    return Rippled(ripple.id, chance.choose("ripple/seat", seats) if ripple.has_seat else None)


def vote_weights(rippled: Rippled | None) -> dict[Seat, int]:
    return {} if rippled is None or rippled.seat is None else {rippled.seat: RIPPLES[rippled.ripple].votes}


def discussion_minutes(setup: OneNightSetup, rippled: Rippled | None) -> int:
    return (RIPPLES[rippled.ripple].discussion_minutes if rippled else None) or setup.discussion_minutes


def ripple_call(action: Step, plan: Plan) -> Call:
    """`action` as one more step, in a lap of its own. The whole night is settled by then."""
    reads, lap = action.pick_reads | action.show_reads | action.repeat_reads, len(plan.laps) + 1
    step = replace(action, id=RIPPLE, act=lambda turn: turn.imitate(action), pick_reads=reads, show_reads=Zone.NONE)
    return Call(RIPPLE, action, step, False, reads, action.changes, len(plan.calls), lap, lap)
