"""What Mafia tells, in every way to play. The recap is drawn from these alone. A day has its night's number."""

from collections import Counter
from typing import NamedTuple

from engine.core.audience import Seat
from engine.core.calls import register_calls
from engine.core.events import EventKinds
from engine.core.hunches import Guessed, HunchScored
from engine.mafia.roles import DETECTIVE, DOCTOR, MAFIOSO

EVENTS = EventKinds()
register_calls(EVENTS)
EVENTS.kind("guessed")(Guessed)
EVENTS.kind("hunch-scored")(HunchScored)

Picks = tuple[tuple[Seat, tuple[Seat, ...]], ...]
"""Members in seat order, each with the seats that they named."""


@EVENTS.kind("dealt")
class Dealt(NamedTuple):
    """A player's card, and the seats that it lets them know."""

    seat: Seat
    card: str
    knows: tuple[Seat, ...]


@EVENTS.kind("night-fell")
class NightFell(NamedTuple):
    """The start of a night, with the roles that are called in it."""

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

    @property
    def named(self) -> Counter[Seat]:
        return Counter(seat for _, targets in self.picks for seat in targets)


@EVENTS.kind("picked")
class Picked(NamedTuple):
    """A member's picks for their team."""

    night: int
    seat: Seat
    team: str
    targets: tuple[Seat, ...]


@EVENTS.kind("ran-out")
class RanOut(NamedTuple):
    """A call's time ran out before `role` had chosen. `drawn` are the picks that chance made; a potion lapses."""

    night: int
    role: str
    drawn: tuple[Seat, ...]


@EVENTS.kind("answered")
class Answered(NamedTuple):
    """The detective in `seat` was shown tonight's accusation and its answer."""

    night: int
    seat: Seat
    accused: Seat
    mafioso: bool


@EVENTS.kind("potion-used")
class PotionUsed(NamedTuple):
    """The Warlock's use of a potion."""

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

    def choice_of(self, team: str) -> tuple[Seat, ...]:
        accused = () if self.accused is None else (self.accused,)
        return {MAFIOSO: self.attacked, DETECTIVE: accused, DOCTOR: self.protected}[team]

    @property
    def saved(self) -> tuple[Seat, ...]:
        return tuple(seat for seat in self.attacked if seat not in self.dead)


@EVENTS.kind("dawned")
class Dawned(NamedTuple):
    """The public news of a night.

    `report` is `found`, `not-found` or `None`. `wording` counts from 1 and is drawn with no regard to the night.
    """

    night: int
    dead: tuple[Seat, ...]
    report: str | None
    wording: int


@EVENTS.kind("voted")
class Voted(NamedTuple):
    """A show of hands: each voter with a seat, or with `None` for an abstention. `most` had the most votes."""

    day: int
    runoff: bool
    votes: tuple[tuple[Seat, Seat | None], ...]
    most: tuple[Seat, ...]

    @property
    def hands(self) -> dict[Seat, list[Seat]]:
        """The voters behind each player who got a vote, the most votes first."""
        hands: dict[Seat, list[Seat]] = {}
        for voter, target in self.votes:
            if target is not None:
                hands.setdefault(target, []).append(voter)
        return dict(sorted(hands.items(), key=lambda item: (-len(item[1]), item[0])))

    @property
    def counts(self) -> dict[Seat, int]:
        return {seat: len(voters) for seat, voters in self.hands.items()}


@EVENTS.kind("day-ended")
class DayEnded(NamedTuple):
    """What came of a day's votes."""

    day: int
    eliminated: Seat | None
    dead: tuple[Seat, ...]

    @property
    def heartbroken(self) -> tuple[Seat, ...]:
        return tuple(seat for seat in self.dead if seat != self.eliminated)


@EVENTS.kind("went-home")
class WentHome(NamedTuple):
    """A player's leaving of the game."""

    round: int
    seat: Seat


@EVENTS.kind("revealed")
class Revealed(NamedTuple):
    """The end: every card, who is alive, and the side that won."""

    cards: tuple[str, ...]
    alive: tuple[Seat, ...]
    winner: str

    @property
    def living_mafiosi(self) -> int:
        return sum(self.cards[seat] == MAFIOSO for seat in self.alive)
