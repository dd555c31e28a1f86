"""What Mafia tells, in every way to play. The recap is drawn from these alone. A day has its night's number."""

from collections import Counter
from typing import NamedTuple

from engine.core.audience import Seat
from engine.core.calls import register_calls
from engine.core.events import EventKinds
from engine.core.hunches import Guessed, HunchScored
from engine.mafia.roles import DETECTIVE, DOCTOR, MAFIOSO, call_of

EVENTS = EventKinds()
register_calls(EVENTS)
EVENTS.kind("guessed")(Guessed)
EVENTS.kind("hunch-scored")(HunchScored)

KILLED, REVIVED, SWAPPED, RECOUNTED, DAWN_UNDONE = "kill", "revive", "swap", "recount", "dawn"
"""What a human Sombra can have `Mended`."""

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
    """A call's time ran out before `role` had chosen. `drawn` are the picks that chance made.

    A power that is optional lapses. `seat` is that of a role that acts alone and must.
    """

    night: int
    role: str
    drawn: tuple[Seat, ...]
    seat: Seat | None = None


@EVENTS.kind("answered")
class Answered(NamedTuple):
    """`seat` was shown whom it, or its team, inspected tonight, and the answer."""

    night: int
    seat: Seat
    accused: Seat
    mafioso: bool


@EVENTS.kind("potion-used")
class PowerUsed(NamedTuple):
    """The night's deed of somebody who acts alone. It is stored under the names of the Warlock's."""

    night: int
    seat: Seat
    potion: str
    target: Seat

    @property
    def power(self) -> str:
        return self.potion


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
    died_instead: tuple[Seat, ...] = ()
    silenced: tuple[Seat, ...] = ()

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
    silenced: tuple[Seat, ...] = ()


@EVENTS.kind("shown")
class Shown(NamedTuple):
    """The cards of those who have just died, at a table that shows them."""

    round: int
    cards: tuple[tuple[Seat, str], ...]


@EVENTS.kind("shot")
class Shot(NamedTuple):
    """The last shot of `seat`, who has shown `card`. `dead` has the target's lover too."""

    round: int
    at_dawn: bool
    seat: Seat
    card: str
    target: Seat
    dead: tuple[Seat, ...]

    @property
    def heartbroken(self) -> tuple[Seat, ...]:
        return tuple(seat for seat in self.dead if seat != self.target)


@EVENTS.kind("came-forward")
class CameForward(NamedTuple):
    """A claim to a hand that counts more. `card` is `None` if it was false."""

    day: int
    seat: Seat
    card: str | None


@EVENTS.kind("sealed")
class Sealed(NamedTuple):
    """A dead player has sealed a guess. The guess itself is kept with the hunches."""

    day: int
    seat: Seat


@EVENTS.kind("accused")
class Accused(NamedTuple):
    """Those who can be voted for today."""

    day: int
    seats: tuple[Seat, ...]


@EVENTS.kind("balloted")
class Balloted(NamedTuple):
    """The truth behind a secret vote."""

    day: int
    runoff: bool
    votes: tuple[tuple[Seat, Seat | None], ...]


@EVENTS.kind("voted")
class Voted(NamedTuple):
    """A vote: each voter with a seat, or with `None` for an abstention, unless it was secret.

    `most` had the most votes, and it takes `needed` to eliminate. The first release stored no `totals`.
    """

    day: int
    runoff: bool
    votes: tuple[tuple[Seat, Seat | None], ...]
    most: tuple[Seat, ...]
    totals: tuple[tuple[Seat, int], ...] = ()
    needed: int = 1

    @property
    def counts(self) -> dict[Seat, int]:
        """The votes of each player who got any, the most first."""
        counts = dict(self.totals) or Counter(target for _, target in self.votes if target is not None)
        return dict(sorted(counts.items(), key=lambda item: (-item[1], item[0])))

    @property
    def chosen(self) -> Seat | None:
        return self.most[0] if len(self.most) == 1 and self.counts[self.most[0]] >= self.needed else None


@EVENTS.kind("mended")
class Mended(NamedTuple):
    """What a human Sombra did to `seats`, or has `undone`. For a dawn or a vote, they are those who live again."""

    round: int
    what: str
    seats: tuple[Seat, ...]
    undone: bool = False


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
        return sum(call_of(self.cards[seat]) == MAFIOSO for seat in self.alive)
