"""What One Night tells. The recap is drawn from these alone."""

from typing import NamedTuple

from engine.core.audience import Seat
from engine.core.events import EventKinds
from engine.one_night.places import Place

EVENTS = EventKinds()


@EVENTS.kind("night-fell")
class NightFell(NamedTuple):
    steps: tuple[str, ...]
    laps: int


@EVENTS.kind("dealt")
class Dealt(NamedTuple):
    place: Place
    role: str


@EVENTS.kind("looked")
class Looked(NamedTuple):
    step: str
    seat: Seat
    place: Place
    role: str


@EVENTS.kind("met")
class Met(NamedTuple):
    """`seat` was shown the other seats that woke as one of `group`."""

    step: str
    seat: Seat
    group: str
    others: tuple[Seat, ...]


@EVENTS.kind("swapped")
class Swapped(NamedTuple):
    step: str
    seat: Seat
    first: Place
    second: Place


@EVENTS.kind("copied")
class Copied(NamedTuple):
    step: str
    seat: Seat
    role: str


@EVENTS.kind("declined")
class Declined(NamedTuple):
    step: str
    seat: Seat


Deed = Looked | Met | Swapped | Copied | Declined
"""Something that a seat did or learnt in a step of the night."""


@EVENTS.kind("guessed")
class Guessed(NamedTuple):
    seat: Seat
    hunch: str
    place: Place


@EVENTS.kind("voted")
class Voted(NamedTuple):
    seat: Seat
    target: Seat


@EVENTS.kind("revealed")
class Revealed(NamedTuple):
    """`cards` are the printed roles of the seats and then the centre; `roles` and `teams` are the seats' own."""

    cards: tuple[str, ...]
    roles: tuple[str, ...]
    teams: tuple[str, ...]
    dead: tuple[Seat, ...]
    shot: tuple[Seat, ...]
    reason: str


@EVENTS.kind("hunch-scored")
class HunchScored(NamedTuple):
    seat: Seat
    hunch: str
    place: Place
    right: bool
