"""The game retold round by round, from events alone. It holds only what those events' viewer may know."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from engine.core.audience import Seat
from engine.core.events import Event
from engine.mafia.events import Dawned, DayEnded, NightFell, NightResolved, Picked, PotionUsed, Voted, WentHome
from engine.mafia.roles import POTIONS


@dataclass(frozen=True, slots=True)
class Round:
    """A night and the day after it. `votes` are the first vote and any runoff."""

    number: int
    calls: tuple[str, ...] = ()
    picks: tuple[Picked, ...] = ()
    potion: PotionUsed | None = None
    truth: NightResolved | None = None
    dawn: Dawned | None = None
    votes: tuple[Voted, ...] = ()
    verdict: DayEnded | None = None
    went_home: tuple[Seat, ...] = ()


def rounds(events: Iterable[Event]) -> tuple[Round, ...]:
    told = [Round(1)]
    for event in events:
        match event:
            case NightFell(1, calls):
                told[0] = replace(told[0], calls=calls)
            case NightFell(number, calls):
                told.append(Round(number, calls))
            case Picked():
                told[-1] = replace(told[-1], picks=(*told[-1].picks, event))
            case PotionUsed():
                told[-1] = replace(told[-1], potion=event)
            case NightResolved():
                told[-1] = replace(told[-1], truth=event)
            case Dawned():
                told[-1] = replace(told[-1], dawn=event)
            case Voted():
                told[-1] = replace(told[-1], votes=(*told[-1].votes, event))
            case DayEnded():
                told[-1] = replace(told[-1], verdict=event)
            case WentHome(_, seat):
                told[-1] = replace(told[-1], went_home=(*told[-1].went_home, seat))
    return tuple(told)


def potions_left(events: Iterable[Event]) -> tuple[str, ...]:
    """True for the Warlock's events and the Sombra's."""
    used = {event.potion for event in events if isinstance(event, PotionUsed)}
    return tuple(potion for potion in POTIONS if potion not in used)
