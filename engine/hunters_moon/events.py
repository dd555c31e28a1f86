"""What the log holds. An event is public unless it is `secret`, and then it is the game master's alone."""

from typing import NamedTuple

from engine.core.events import Event, EventKinds
from engine.hunters_moon.fields import Phrase

EVENTS = EventKinds()


class Term(NamedTuple):
    """One line of a sum. `kind` is `ability`, `status`, `berserk`, `background` or `term`."""

    kind: str
    source: str
    amount: int


@EVENTS.kind("did")
class Did(NamedTuple):
    """An event for something that was done.

    `what` is a command's `do`, or something that came of one; `subject` is the ability, item, place or such.
    """

    what: str
    who: str | None = None
    target: str | None = None
    subject: str | None = None


ABOUT_A_PLACE = ("visit", "reveal", "reveal-place", "location", "share-prize", "share-effect", "share-clue")
"""The deeds whose subject is a place."""


@EVENTS.kind("overrode")
class Overrode(NamedTuple):
    """An event for an override by the game master."""

    what: str
    who: str | None = None


@EVENTS.kind("entered")
class Entered(NamedTuple):
    """The start of a phase, a cycle or a round."""

    phase: str
    night: str
    number: int


@EVENTS.kind("rolled")
class Rolled(NamedTuple):
    """A roll that is no check and no save."""

    who: str
    purpose: str
    dice: tuple[int, ...]


@EVENTS.kind("checked")
class Checked(NamedTuple):
    """A check and its outcome."""

    who: str
    purpose: str
    skill: str
    using: str | None
    target: int | None
    dice: tuple[int, ...]
    terms: tuple[Term, ...]
    total: int
    outcome: str

    @property
    def passed(self) -> bool:
        return self.outcome in ("special", "success")


@EVENTS.kind("damaged")
class Damaged(NamedTuple):
    """Damage that a sheet takes. `amount` is the dice and the terms, at least 0, `times` over."""

    who: str
    dice: tuple[int, ...]
    terms: tuple[Term, ...]
    times: int
    amount: int


@EVENTS.kind("saved")
class Saved(NamedTuple):
    """An incapacitation or death check and its outcome."""

    who: str
    kind: str
    dice: tuple[int, ...]
    terms: tuple[Term, ...]
    total: int | None
    wounds: int
    passed: bool

    @property
    def target(self) -> int:
        return self.wounds + 1


@EVENTS.kind("changed")
class Changed(NamedTuple):
    """A change of one field of a sheet."""

    who: str
    field: str
    before: int | str | None
    after: int | str | None


@EVENTS.kind("thrown")
class Thrown(NamedTuple):
    """A line of dice, or a roll on the `table` of that name, which gave `entry`. `sides` has those of each die."""

    line: str
    dice: tuple[int, ...]
    sides: tuple[int, ...]
    total: int
    target: int | None
    secret: bool
    table: str | Phrase = ""
    entry: str | Phrase = ""

    @property
    def outcome(self) -> str | None:
        return None if self.target is None else "success" if self.total >= self.target else "failure"


@EVENTS.kind("noted")
class Noted(NamedTuple):
    """A line that the game master wrote."""

    text: str
    secret: bool


@EVENTS.kind("ranked")
class Ranked(NamedTuple):
    """How a check by every hunter came out. In each list the best roll is first."""

    skill: str
    passed: tuple[str, ...]
    failed: tuple[str, ...]


def is_secret(event: Event) -> bool:
    return isinstance(event, Thrown | Noted) and event.secret


class Fate(NamedTuple):
    """How one sheet stood at the end."""

    who: str
    name: str | Phrase
    kind: str
    state: str


@EVENTS.kind("concluded")
class Concluded(NamedTuple):
    """The last event. The others include what was undone, so only this one says how things stood at the end."""

    mvp: str | None
    fates: tuple[Fate, ...]
    portraits: tuple[str | None, ...] = ()
