"""What Mafia tells, in every way to play. The recap is drawn from these alone. A day has its night's number."""

from typing import NamedTuple

from engine.core.audience import Seat
from engine.core.calls import register_calls
from engine.core.events import EventKinds
from engine.core.hunches import Guessed, HunchScored

EVENTS = EventKinds()
register_calls(EVENTS)
EVENTS.kind("guessed")(Guessed)
EVENTS.kind("hunch-scored")(HunchScored)

Picks = tuple[tuple[Seat, tuple[Seat, ...]], ...]
"""Members in seat order, each with the seats that they named."""


@EVENTS.kind("dealt")
class Dealt(NamedTuple):
    seat: Seat
    card: str
    knows: tuple[Seat, ...]


@EVENTS.kind("night-fell")
class NightFell(NamedTuple):
    night: int
    calls: tuple[str, ...]


@EVENTS.kind("briefed")
class Briefed(NamedTuple):
    """What a team's member sees on opening a visit: tonight's `picks` so far, and how last night came out."""

    night: int
    seat: Seat
    picks: Picks
    last_choice: tuple[Seat, ...]
    last_suggestions: Picks


@EVENTS.kind("picked")
class Picked(NamedTuple):
    night: int
    seat: Seat
    team: str
    targets: tuple[Seat, ...]


@EVENTS.kind("answered")
class Answered(NamedTuple):
    """The detective in `seat` was shown tonight's accusation and its answer."""

    night: int
    seat: Seat
    accused: Seat
    mafioso: bool


@EVENTS.kind("potion-used")
class PotionUsed(NamedTuple):
    night: int
    seat: Seat
    potion: str
    target: Seat


@EVENTS.kind("night-resolved")
class NightResolved(NamedTuple):
    """The truth behind a dawn. `protected` is the doctors' choice; `heartbroken` died only for their lover."""

    night: int
    attacked: tuple[Seat, ...]
    protected: tuple[Seat, ...]
    shielded: Seat | None
    poisoned: Seat | None
    accused: Seat | None
    answer: bool | None
    heartbroken: tuple[Seat, ...]
    dead: tuple[Seat, ...]


@EVENTS.kind("dawned")
class Dawned(NamedTuple):
    """`report` is `found`, `not-found` or `None`. `wording` counts from 1 and is drawn with no regard to the night."""

    night: int
    dead: tuple[Seat, ...]
    report: str | None
    wording: int


@EVENTS.kind("voted")
class Voted(NamedTuple):
    """`votes` pairs each voter with a seat, or with `None` for an abstention. `most` had the most votes."""

    day: int
    runoff: bool
    votes: tuple[tuple[Seat, Seat | None], ...]
    most: tuple[Seat, ...]


@EVENTS.kind("day-ended")
class DayEnded(NamedTuple):
    day: int
    eliminated: Seat | None
    dead: tuple[Seat, ...]


@EVENTS.kind("went-home")
class WentHome(NamedTuple):
    round: int
    seat: Seat


@EVENTS.kind("revealed")
class Revealed(NamedTuple):
    cards: tuple[str, ...]
    alive: tuple[Seat, ...]
    winner: str
