"""What Wolf Expedition tells. The track and the recap are drawn from these alone."""

from typing import NamedTuple

from engine.core.audience import Seat
from engine.core.events import EventKinds
from engine.core.hunches import Guessed, HunchScored

EVENTS = EventKinds()
EVENTS.kind("guessed")(Guessed)
EVENTS.kind("hunch-scored")(HunchScored)


@EVENTS.kind("dealt")
class Dealt(NamedTuple):
    """A card and its panel of knowledge. `first_leader` is the side that the Seer is shown."""

    seat: Seat
    role: str
    pack: tuple[Seat, ...]
    moonlight_wolf: Seat | None
    first_leader: str | None


@EVENTS.kind("leader-named")
class LeaderNamed(NamedTuple):
    """`seat` will lead this expedition."""

    expedition: int
    seat: Seat


@EVENTS.kind("team-formed")
class TeamFormed(NamedTuple):
    """An expedition's members, and the one with the magic token."""

    expedition: int
    team: tuple[Seat, ...]
    magic: Seat


@EVENTS.kind("card-played")
class CardPlayed(NamedTuple):
    """A member's secret card."""

    expedition: int
    seat: Seat
    card: str


@EVENTS.kind("card-turned")
class CardTurned(NamedTuple):
    """One card of the shuffled pile, turned over."""

    expedition: int
    card: str


@EVENTS.kind("returned")
class Returned(NamedTuple):
    """An expedition's result."""

    expedition: int
    fail_cards: int
    success: bool


@EVENTS.kind("amulet-given")
class AmuletGiven(NamedTuple):
    """Who got an amulet. Here and in the next two, `expedition` is the one that the amulet came after."""

    expedition: int
    holder: Seat


@EVENTS.kind("inspected")
class Inspected(NamedTuple):
    """Whom an amulet's holder inspected."""

    expedition: int
    holder: Seat
    target: Seat


@EVENTS.kind("amulet-showed")
class AmuletShowed(NamedTuple):
    """The side that an amulet showed to its holder."""

    expedition: int
    holder: Seat
    target: Seat
    side: str


@EVENTS.kind("amulet-claimed")
class AmuletClaimed(NamedTuple):
    """The side that an amulet's holder says it showed. `None` withdraws that."""

    expedition: int
    side: str | None


@EVENTS.kind("suspected")
class Suspected(NamedTuple):
    """Whom a bot, or a person among bots, says that they suspect after this expedition."""

    expedition: int
    seat: Seat
    suspect: Seat


@EVENTS.kind("pledged")
class Pledged(NamedTuple):
    """Where a bot says that it will point in a Judgment. It keeps its word."""

    seat: Seat
    hands: tuple[Seat, ...]


@EVENTS.kind("timed-out")
class TimedOut(NamedTuple):
    """A timeout, public only if the decision was. The Finale counts under the last expedition."""

    expedition: int
    seat: Seat
    topic: str


@EVENTS.kind("pointed")
class Pointed(NamedTuple):
    """Whom a player pointed at in the Finale. `hands` is empty after a timeout."""

    seat: Seat
    hands: tuple[Seat, ...]


@EVENTS.kind("moon-chosen")
class MoonChosen(NamedTuple):
    """The Moonlight Wolf's secret choice."""

    seat: Seat
    raised: bool


@EVENTS.kind("stepped-forward-falsely")
class SteppedForwardFalsely(NamedTuple):
    """Somebody claimed the Red Moon in an open Finale, and is not the Moonlight Wolf."""

    seat: Seat


@EVENTS.kind("red-moon-rose")
class RedMoonRose(NamedTuple):
    """The Red Moon, which shows who the Moonlight Wolf is."""

    moonlight_wolf: Seat


@EVENTS.kind("role-named")
class RoleNamed(NamedTuple):
    """One of the Red Moon's two claims."""

    seat: Seat
    role: str


@EVENTS.kind("hands-shown")
class HandsShown(NamedTuple):
    """The hands of the Judgment, one item a seat."""

    hands: tuple[tuple[Seat, ...], ...]


@EVENTS.kind("judged")
class Judged(NamedTuple):
    """The Judgment's count: the wolves that the village missed, and its hands on its own players."""

    missed: tuple[Seat, ...]
    strays: int


@EVENTS.kind("called-off")
class CalledOff(NamedTuple):
    """The game ended early, because `seat` had to leave."""

    seat: Seat


@EVENTS.kind("revealed")
class Revealed(NamedTuple):
    """Every role and the winning side. `ending` is `expeditions`, `red-moon`, `judgment` or `called-off`."""

    roles: tuple[str, ...]
    winner: str | None
    ending: str
