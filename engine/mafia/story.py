"""The game retold round by round, from events alone. It holds only what those events' viewer may know."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from engine.core.audience import Seat
from engine.core.events import Event
from engine.mafia.events import Dawned, DayEnded, NightFell, NightResolved, Picked, PotionUsed, RanOut, Voted, WentHome
from engine.mafia.roles import POTIONS


@dataclass(frozen=True, slots=True)
class Round:
    """A night and the day after it. `by_night` and `by_day` are its other happenings, in their order."""

    number: int
    calls: tuple[str, ...] = ()
    picks: tuple[Picked, ...] = ()
    ran_out: tuple[RanOut, ...] = ()
    potion: PotionUsed | None = None
    truth: NightResolved | None = None
    dawn: Dawned | None = None
    by_night: tuple[Event, ...] = ()
    by_day: tuple[Event, ...] = ()

    @property
    def votes(self) -> list[Voted]:
        """The first vote and any runoff."""
        return [event for event in self.by_day if isinstance(event, Voted)]

    @property
    def verdict(self) -> DayEnded | None:
        return next((event for event in self.by_day if isinstance(event, DayEnded)), None)

    def drawn_for(self, team: str) -> tuple[Seat, ...]:
        return next((ran_out.drawn for ran_out in self.ran_out if ran_out.role == team), ())

    def outvoted(self, team: str) -> list[Seat]:
        """The members who named somebody that the team did not choose."""
        choice = set(self.truth.choice_of(team) if self.truth else ())
        return [pick.seat for pick in self.picks if pick.team == team and not choice.issuperset(pick.targets)]


@dataclass(frozen=True, slots=True)
class Chapter:
    """A night, or a day that had a vote or a leaving. `alive` are those who began it."""

    told: Round
    by_day: bool
    alive: frozenset[Seat]

    @property
    def dead(self) -> tuple[Seat, ...]:
        ending = self.told.verdict if self.by_day else self.told.dawn
        return ending.dead if ending else ()

    @property
    def went_home(self) -> list[Seat]:
        return sorted(event.seat for event in self.happenings if isinstance(event, WentHome))

    @property
    def happenings(self) -> tuple[Event, ...]:
        return self.told.by_day if self.by_day else self.told.by_night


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
            case RanOut():
                told[-1] = replace(told[-1], ran_out=(*told[-1].ran_out, event))
            case PotionUsed():
                told[-1] = replace(told[-1], potion=event)
            case NightResolved():
                told[-1] = replace(told[-1], truth=event)
            case Dawned():
                told[-1] = replace(told[-1], dawn=event)
            case WentHome() if told[-1].dawn is None:
                told[-1] = replace(told[-1], by_night=(*told[-1].by_night, event))
            case Voted() | DayEnded() | WentHome():
                told[-1] = replace(told[-1], by_day=(*told[-1].by_day, event))
    return tuple(told)


def chapters(events: Iterable[Event], players: int) -> list[Chapter]:
    alive, told = frozenset(range(players)), []
    for one in rounds(events):
        for by_day in (False, True):
            chapter = Chapter(one, by_day, alive)
            if not by_day or one.by_day:
                told.append(chapter)
            alive -= {*chapter.dead, *chapter.went_home}
    return told


def potions_left(events: Iterable[Event]) -> tuple[str, ...]:
    """True for the Warlock's events and the Sombra's."""
    used = {event.potion for event in events if isinstance(event, PotionUsed)}
    return tuple(potion for potion in POTIONS if potion not in used)
