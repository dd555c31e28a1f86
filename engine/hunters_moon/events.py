"""What the log holds. Every event is public: a secret is only ever in the view of those who know it."""

from typing import NamedTuple

from engine.core.events import EventKinds
from engine.hunters_moon.fields import Phrase

EVENTS = EventKinds()


class Term(NamedTuple):
    """One line of a sum. `kind` is `ability`, `status`, `berserk`, `background` or `term`."""

    kind: str
    source: str
    amount: int


@EVENTS.kind("did")
class Did(NamedTuple):
    """`what` is a command's `do`, or something that came of one; `subject` is the ability, item, place or such."""

    what: str
    who: str | None = None
    target: str | None = None
    subject: str | None = None


@EVENTS.kind("overrode")
class Overrode(NamedTuple):
    what: str
    who: str | None = None


@EVENTS.kind("entered")
class Entered(NamedTuple):
    phase: str
    night: str
    number: int


@EVENTS.kind("rolled")
class Rolled(NamedTuple):
    who: str
    purpose: str
    dice: tuple[int, ...]


@EVENTS.kind("checked")
class Checked(NamedTuple):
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
    """`amount` is the dice and the terms, at least 0, `times` over."""

    who: str
    dice: tuple[int, ...]
    terms: tuple[Term, ...]
    times: int
    amount: int


@EVENTS.kind("saved")
class Saved(NamedTuple):
    who: str
    kind: str
    dice: tuple[int, ...]
    terms: tuple[Term, ...]
    total: int | None
    wounds: int
    passed: bool


@EVENTS.kind("changed")
class Changed(NamedTuple):
    who: str
    field: str
    before: int | str | None
    after: int | str | None


class Fate(NamedTuple):
    who: str
    name: str | Phrase
    kind: str
    state: str


@EVENTS.kind("concluded")
class Concluded(NamedTuple):
    """The last event. The others include what was undone, so only this one says how things stood at the end."""

    mvp: str | None
    fates: tuple[Fate, ...]
