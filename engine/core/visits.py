"""The frame that every private turn shares, and the guesses that make all turns look alike."""

from collections.abc import Mapping
from dataclasses import dataclass

from engine.core.messages import Message
from engine.core.questions import Flow, Option, PickOne, ResultT, Visit, proceed

OPEN = "open"
DONE = "done"


@dataclass(frozen=True, slots=True, kw_only=True)
class Hunch(PickOne):
    """A guess that changes nothing. It stands in for a real pick, with the same clicks."""


def hunch(
    key: str,
    topic: str,
    visit: Visit,
    options: tuple[Option, ...],
    barred: Mapping[Option, Message],
    instead: tuple[str, ...] = (),
) -> Hunch:
    """A hunch may always be passed, so that it has the same buttons as an optional action."""
    return Hunch(
        key=key, topic=topic, options=(*options, None), barred=barred, instead=instead, asked=visit.seat, visit=visit
    )


def behind_the_curtain(key: str, visit: Visit, turn: Flow[ResultT]) -> Flow[ResultT]:
    """Run `turn`, which must ask exactly `visit.choices` questions, between the recorded opening and Done.

    Nothing of `turn` runs before the curtain opens, so a player who asks to look again learns nothing early.
    """
    yield curtain(key, visit)
    return (yield from once_open(key, visit, turn))


def curtain(key: str, visit: Visit, instead: tuple[str, ...] = ()) -> PickOne:
    """The first half of `behind_the_curtain`, for a game in which something else may happen at a closed curtain."""
    return proceed(f"{key}/{OPEN}", OPEN, visit, instead)


def once_open(key: str, visit: Visit, turn: Flow[ResultT], instead: tuple[str, ...] = ()) -> Flow[ResultT]:
    result = yield from turn
    yield proceed(f"{key}/{DONE}", DONE, visit, instead)
    return result
