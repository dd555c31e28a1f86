"""The game retold round by round, from events alone. It holds only what those events' viewer may know."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from engine.core.audience import Seat
from engine.core.events import Event
from engine.mafia.events import (
    DAWN_UNDONE,
    KILLED,
    RECOUNTED,
    REVIVED,
    Accused,
    Answered,
    Balloted,
    CameForward,
    Dawned,
    DayEnded,
    Mended,
    NightFell,
    NightResolved,
    Picked,
    PowerUsed,
    RanOut,
    Sealed,
    Shot,
    Shown,
    Voted,
    WentHome,
)
from engine.mafia.roles import Role

_UNDONE_WITH_A_DAWN = (Picked, Answered, PowerUsed, NightResolved, Dawned, Shown, Shot, Accused)
_UNDONE_WITH_A_VOTE = (Balloted, Voted, DayEnded, Shown, Shot, NightFell)
_HAPPENINGS = (Shot, CameForward, Sealed, Accused, Voted, DayEnded, WentHome, Mended)


@dataclass(frozen=True, slots=True)
class Round:
    """A night and the day after it. `by_night` and `by_day` are its other happenings, in their order."""

    number: int
    calls: tuple[str, ...] = ()
    picks: tuple[Picked, ...] = ()
    ran_out: tuple[RanOut, ...] = ()
    uses: tuple[PowerUsed, ...] = ()
    answers: tuple[Answered, ...] = ()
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

    def shot_dead(self, *, at_dawn: bool) -> list[Seat]:
        shots = (event for event in self.by_day if isinstance(event, Shot) and event.at_dawn == at_dawn)
        return [seat for shot in shots for seat in shot.dead]

    def drawn_for(self, team: str) -> tuple[Seat, ...]:
        return next((ran_out.drawn for ran_out in self.ran_out if ran_out.role == team), ())

    def outvoted(self, team: str) -> list[Seat]:
        """The members who named somebody that the team did not choose."""
        choice = set(self.truth.choice_of(team) if self.truth else ())
        return [pick.seat for pick in self.picks if pick.team == team and not choice.issuperset(pick.targets)]


@dataclass(frozen=True, slots=True)
class Chapter:
    """A night, or a day in which anything happened. `alive` are those who began it."""

    told: Round
    by_day: bool
    alive: frozenset[Seat]

    @property
    def dead(self) -> list[Seat]:
        """Who died in it, and stayed dead."""
        return [seat for seat, lives in self._fates().items() if not lives and seat not in self.went_home]

    @property
    def went_home(self) -> list[Seat]:
        return sorted(event.seat for event in self.happenings if isinstance(event, WentHome))

    @property
    def survivors(self) -> frozenset[Seat]:
        fates = self._fates()
        return frozenset(seat for seat in (*self.alive, *fates) if fates.get(seat, True))

    def _fates(self) -> dict[Seat, bool]:
        fates: dict[Seat, bool] = {}
        for event in (*self.happenings, None if self.by_day else self.told.dawn):
            if isinstance(event, Dawned | DayEnded | Shot):
                fates |= dict.fromkeys(event.dead, False)
            elif isinstance(event, WentHome):
                fates[event.seat] = False
            elif isinstance(event, Mended) and event.what in (KILLED, REVIVED):
                fates |= dict.fromkeys(event.seats, (event.what == REVIVED) != event.undone)
        return fates

    @property
    def happenings(self) -> tuple[Event, ...]:
        return self.told.by_day if self.by_day else self.told.by_night


def standing(events: Iterable[Event]) -> list[Event]:
    """Without what came of a dawn that the Sombra undid, or of a vote that was counted again."""
    kept: list[Event] = []
    night = vote = 0
    for event in events:
        if isinstance(event, NightFell):
            night = len(kept)
        elif isinstance(event, Balloted | Voted) and not event.runoff:
            vote = len(kept) - (isinstance(event, Voted) and isinstance(kept[-1], Balloted))
        elif isinstance(event, Mended) and event.what == DAWN_UNDONE:
            kept[night:] = [told for told in kept[night:] if not isinstance(told, _UNDONE_WITH_A_DAWN)]
        elif isinstance(event, Mended) and event.what == RECOUNTED:
            kept[vote:] = [told for told in kept[vote:] if not isinstance(told, _UNDONE_WITH_A_VOTE)]
        kept.append(event)
    return kept


def rounds(events: Iterable[Event]) -> tuple[Round, ...]:
    """A secret vote has its voters, for a viewer who may know them."""
    told, ballots = [Round(1)], None
    for event in standing(events):
        match event:
            case NightFell(1, calls):
                told[0] = replace(told[0], calls=calls)
            case NightFell(number, calls):
                told.append(Round(number, calls))
            case Picked():
                told[-1] = replace(told[-1], picks=(*told[-1].picks, event))
            case RanOut():
                told[-1] = replace(told[-1], ran_out=(*told[-1].ran_out, event))
            case PowerUsed():
                told[-1] = replace(told[-1], uses=(*told[-1].uses, event))
            case Answered():
                told[-1] = replace(told[-1], answers=(*told[-1].answers, event))
            case NightResolved():
                told[-1] = replace(told[-1], truth=event)
            case Dawned():
                told[-1] = replace(told[-1], dawn=event)
            case Balloted():
                ballots = event
            case Voted() if ballots is not None:
                told[-1] = replace(told[-1], by_day=(*told[-1].by_day, event._replace(votes=ballots.votes)))
            case _ if isinstance(event, _HAPPENINGS) and told[-1].dawn is None:
                told[-1] = replace(told[-1], by_night=(*told[-1].by_night, event))
            case _ if isinstance(event, _HAPPENINGS):
                told[-1] = replace(told[-1], by_day=(*told[-1].by_day, event))
    return tuple(told)


def chapters(events: Iterable[Event], players: int) -> list[Chapter]:
    alive, told = frozenset(range(players)), []
    for one in rounds(events):
        for by_day in (False, True):
            chapter = Chapter(one, by_day, alive)
            if not by_day or one.by_day:
                told.append(chapter)
            alive = chapter.survivors
    return told


def powers_left(role: Role, seat: Seat, events: Iterable[Event]) -> list[str]:
    """True for that seat's events and the Sombra's."""
    used = {event.power for event in standing(events) if isinstance(event, PowerUsed) and event.seat == seat}
    return [power.id for power in role.powers if not role.once or power.id not in used]


def cards_shown(events: Iterable[Event]) -> dict[Seat, str]:
    """Those of the dead that the whole table has seen."""
    cards: dict[Seat, str] = {}
    for event in standing(events):
        if isinstance(event, Shown):
            cards.update(event.cards)
        elif isinstance(event, Shot):
            cards[event.seat] = event.card
    return cards
