"""The questions of a night visit: real picks, and the hunches that stand in for them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from engine.core.messages import Message
from engine.core.questions import Option, PickOne, Visit
from engine.core.visits import Hunch
from engine.one_night.night.hunches import HUNCHES, About
from engine.one_night.night.laps import Lap
from engine.one_night.night.picking import OpenPick, why_barred
from engine.one_night.setup import OneNightSetup

Ahead = Callable[[Sequence[Option]], "NightPick | NightHunch"]
"""The question that would follow these answers, which begin with the one to this question and are not given yet."""


@dataclass(frozen=True, slots=True, kw_only=True)
class NightPick(PickOne):
    """One item of a step's action, whose id is the topic. `earlier` are the items already confirmed.

    This choice and the next ones, `together` in all, need no look between them, whatever the deal. `ahead` gives
    those next ones. The visit has `made` choices before it. The outcome is shown in `show_lap`.
    """

    prompt: str
    earlier: tuple[Option, ...]
    show_lap: int
    made: int = 0
    together: int = 1
    ahead: Ahead | None = field(default=None, compare=False, repr=False)


@dataclass(frozen=True, slots=True, kw_only=True)
class NightHunch(Hunch):
    """A hunch, which is grouped with its neighbours just as a `NightPick` is."""

    made: int = 0
    together: int = 1
    ahead: Ahead | None = field(default=None, compare=False, repr=False)


def night_pick(key: str, pick: OpenPick, visit: Visit | None) -> NightPick:
    return NightPick(
        key=f"{key}/{pick.key.act}/{pick.key.number}",
        topic=pick.key.act,
        options=pick.options,
        barred=pick.barred,
        prompt=pick.prompt,
        earlier=pick.earlier,
        show_lap=pick.show_lap,
        asked=pick.key.seat,
        visit=visit,
    )


def next_hunch(queue: list[str], lap: Lap) -> str:
    """The first hunch whose kind of target this lap has. It goes to the back of `queue`."""
    fits = {About.PLAYER: True, About.CENTRE: lap.picks_centre, About.ONESELF: lap.picks_words}
    topic = next(topic for topic in queue if fits[HUNCHES[topic].about])
    queue.append(queue.pop(queue.index(topic)))
    return topic


def night_hunch(key: str, topic: str, visit: Visit, setup: OneNightSetup) -> NightHunch:
    """It may always be passed, so that it has the same buttons as an optional action."""
    targets: dict[About, tuple[Option, ...]] = {
        About.PLAYER: tuple(other for other in range(setup.players) if other != visit.seat),
        About.CENTRE: setup.centre,
        About.ONESELF: ("yes", "no"),
    }
    options = targets[HUNCHES[topic].about]
    barred: dict[Option, Message] = {
        place: why_barred(place, visit.seat, options, setup.centre) for place in setup.places if place not in options
    }
    return NightHunch(
        key=f"{key}/{topic}", topic=topic, options=(*options, None), barred=barred, asked=visit.seat, visit=visit
    )
