"""What One Night tells. The recap is drawn from these alone."""

from typing import NamedTuple

from engine.core.audience import Seat
from engine.core.calls import register_calls
from engine.core.events import EventKinds
from engine.core.hunches import Guessed, HunchScored
from engine.one_night.places import Place

EVENTS = EventKinds()
register_calls(EVENTS)
EVENTS.kind("guessed")(Guessed)
EVENTS.kind("hunch-scored")(HunchScored)


@EVENTS.kind("variant-drawn")
class VariantDrawn(NamedTuple):
    """The instruction that chance gave a role for this game."""

    key: str
    variant: str


@EVENTS.kind("night-fell")
class NightFell(NamedTuple):
    """The start of the night, with its steps in wake order."""

    steps: tuple[str, ...]
    laps: int


@EVENTS.kind("dealt")
class Dealt(NamedTuple):
    """The card that a place was dealt."""

    place: Place
    role: str


@EVENTS.kind("looked")
class Looked(NamedTuple):
    """A seat's look at a card."""

    step: str
    seat: Seat
    place: Place
    role: str


@EVENTS.kind("met")
class Met(NamedTuple):
    """A group that a seat was shown: teammates, lovers, the shielded, the bitten and so on."""

    step: str
    seat: Seat
    group: str
    others: tuple[Seat, ...]


@EVENTS.kind("swapped")
class Swapped(NamedTuple):
    """A swap of two cards."""

    step: str
    seat: Seat
    first: Place
    second: Place


@EVENTS.kind("shifted")
class Shifted(NamedTuple):
    """A move of several cards at once.

    Each card of `ring` went to the next seat in it. Seats that did this together are each told of the one move.
    """

    step: str
    seat: Seat
    direction: str
    ring: tuple[Seat, ...]


@EVENTS.kind("copied")
class Copied(NamedTuple):
    """A role that a seat copied."""

    step: str
    seat: Seat
    role: str


@EVENTS.kind("became")
class Became(NamedTuple):
    """A change of role. The card that `seat` was dealt now counts as `role`."""

    step: str
    seat: Seat
    role: str


@EVENTS.kind("targeted")
class Targeted(NamedTuple):
    """An act aimed at one place. `act` is `shield`, `tap`, `artifact`, `point`, `name`, `turn-up` or `snatch`."""

    step: str
    seat: Seat
    act: str
    place: Place


@EVENTS.kind("witnessed")
class Witnessed(NamedTuple):
    """A naming or pointing that `seat` saw."""

    step: str
    seat: Seat
    act: str
    by: Seat
    target: Seat


@EVENTS.kind("marked")
class Marked(NamedTuple):
    """A mark that a seat gave."""

    step: str
    seat: Seat
    target: Seat
    mark: str


@EVENTS.kind("saw-mark")
class SawMark(NamedTuple):
    """A seat's look at a mark."""

    step: str
    seat: Seat
    target: Seat
    mark: str


@EVENTS.kind("swapped-marks")
class SwappedMarks(NamedTuple):
    """A swap of two marks."""

    step: str
    seat: Seat
    first: Seat
    second: Seat


@EVENTS.kind("saw-artifact")
class SawArtifact(NamedTuple):
    """A seat's look at its artifact."""

    step: str
    seat: Seat
    artifact: str


@EVENTS.kind("sensed")
class Sensed(NamedTuple):
    """A yes or a no that a seat learnt."""

    step: str
    seat: Seat
    topic: str
    so: bool


@EVENTS.kind("answered")
class Answered(NamedTuple):
    """A seat's answer to the Oracle's question."""

    step: str
    seat: Seat
    answer: str


@EVENTS.kind("backed")
class Backed(NamedTuple):
    """The team that a seat backed to win."""

    step: str
    seat: Seat
    team: str


@EVENTS.kind("declined")
class Declined(NamedTuple):
    """A seat's choice to do nothing."""

    step: str
    seat: Seat


@EVENTS.kind("unchosen")
class Unchosen(NamedTuple):
    """A pick that its seat never made. `cause` is `lapsed` or `drawn` when time ran out, or else `went-home`."""

    step: str
    seat: Seat
    cause: str


@EVENTS.kind("pick-drawn")
class PickDrawn(NamedTuple):
    """A pick that chance made for a seat in a quick night: pick `number` of the action `act`. Its deeds follow."""

    step: str
    seat: Seat
    act: str
    number: int
    pick: Place


LAPSED, DRAWN, WENT_HOME = "lapsed", "drawn", "went-home"

Fact = Looked | Met | Witnessed | SawMark | SawArtifact | Sensed
"""Something that a seat learnt in a step of the night."""

Act = Swapped | Shifted | Copied | Became | Targeted | Marked | SwappedMarks | Answered | Backed

Deed = Fact | Act | Declined | Unchosen | PickDrawn
"""Something that a seat did, left undone or learnt in a step of the night."""


@EVENTS.kind("rippled")
class Rippled(NamedTuple):
    """The ripple that was drawn, and the seat that it falls on."""

    ripple: str
    seat: Seat | None


@EVENTS.kind("announced")
class Announced(NamedTuple):
    """An answer from the night that dawn makes public."""

    step: str
    answer: str


@EVENTS.kind("stood-in")
class StoodIn(NamedTuple):
    """An announcement that chance gave, as no seat did."""

    step: str


@EVENTS.kind("dawned")
class Dawned(NamedTuple):
    """What everybody can see on the table. `artifacts` are the seats that have one."""

    shields: tuple[Seat, ...]
    artifacts: tuple[Seat, ...]
    face_up: tuple[tuple[Place, str], ...]


@EVENTS.kind("went-home")
class WentHome(NamedTuple):
    """A player's leaving. Their card stays on the table."""

    seat: Seat


@EVENTS.kind("claimed")
class Claimed(NamedTuple):
    """A role token put on a seat. No `role` takes the seat's claim back."""

    seat: Seat
    role: str | None


@EVENTS.kind("stated")
class Stated(NamedTuple):
    """What a seat says of its night: it was `dealt` a role, `saw` one at a place, `swapped` two, or is one `now`.

    It may also have seen a mark, given one or swapped two. Then `role` is the mark.
    """

    seat: Seat
    kind: str
    role: str | None
    places: tuple[Place, ...]


@EVENTS.kind("withdrew")
class Withdrew(NamedTuple):
    """A statement taken back."""

    seat: Seat
    kind: str
    role: str | None
    places: tuple[Place, ...]


@EVENTS.kind("bot-spoke")
class BotSpoke(NamedTuple):
    """The start of a bot's turn to speak. It `tells`, `changes` or `keeps` its story, or is `silent`."""

    seat: Seat
    occasion: str
    manner: str


@EVENTS.kind("suspected")
class Suspected(NamedTuple):
    """Whom a bot says that it suspects, if anybody. The `grounds` may rest on the word of the seat `source`."""

    seat: Seat
    target: Seat | None
    grounds: str | None
    source: Seat | None


@EVENTS.kind("will-vote")
class WillVote(NamedTuple):
    """How a bot says that it will vote. Its `plan` is `kill`, `tie`, `spare`, `peace` or `guard`."""

    seat: Seat
    target: Seat
    plan: str
    grounds: str | None
    source: Seat | None


@EVENTS.kind("reasoned")
class Reasoned(NamedTuple):
    """Why a bot voted as it did. It thought that it was of `team`, and `percent` likely to win with this vote."""

    seat: Seat
    target: Seat
    aim: str
    team: str | None
    percent: int | None
    grounds: str | None
    source: Seat | None


@EVENTS.kind("cards-entered")
class CardsEntered(NamedTuple):
    """The table's report of its real cards. Unless it `gave_the_centre`, the cards left over lie there in any order."""

    gave_the_centre: bool


@EVENTS.kind("voted")
class Voted(NamedTuple):
    """One seat's vote."""

    seat: Seat
    target: Seat


@EVENTS.kind("revealed")
class Revealed(NamedTuple):
    """The table with every card turned over.

    `cards` are the printed roles of the seats and then the centre; the next five are by seat.

    `whys` names the rule that decided each seat's win or loss. `reason` sums up the game, if one rule does.
    """

    cards: tuple[str, ...]
    roles: tuple[str, ...]
    teams: tuple[str, ...]
    marks: tuple[str, ...]
    artifacts: tuple[str | None, ...]
    whys: tuple[str, ...]
    dead: tuple[Seat, ...]
    shot: tuple[Seat, ...]
    heartbroken: tuple[Seat, ...]
    protected: tuple[Seat, ...]
    epic: bool
    reason: str | None
