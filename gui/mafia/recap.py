"""A finished game as chapters: each night, and each day that had a vote or a leaving."""

from collections.abc import Sequence
from dataclasses import dataclass

from engine.core.audience import Seat
from engine.core.events import Event
from engine.core.messages import Message
from engine.mafia.events import Dawned, NightFell, WentHome
from engine.mafia.roles import DETECTIVE, DOCTOR, MAFIOSO, POISON, SHIELD
from engine.mafia.story import Round, rounds
from gui.kit.theme import MOON, WOLF
from gui.mafia.art import GONE_HOME
from gui.mafia.words import ACT_BADGES, Teller, hands_for
from gui.table.widgets.bullets import Note
from gui.table.widgets.tokens import Badge


@dataclass(frozen=True)
class Chapter:
    """`alive` are those who began it."""

    told: Round
    by_day: bool
    alive: frozenset[Seat]
    went_home: Sequence[Seat]

    @property
    def title(self) -> Message:
        return Message("mafia-phase-day" if self.by_day else "mafia-phase-night", number=self.told.number)

    @property
    def dead(self) -> tuple[Seat, ...]:
        ending = self.told.verdict if self.by_day else self.told.dawn
        return ending.dead if ending else ()

    def notes(self, teller: Teller, *, with_voters: bool = True) -> list[Note]:
        gone = teller.gone(self.went_home)
        if self.by_day:  # Whoever left may have voted first.
            return teller.day(self.told, with_voters=with_voters) + gone
        return gone + teller.night(self.told)

    def badges(self, seat: Seat, *, with_count: bool = True) -> list[Badge]:
        badges = [Badge("skull", WOLF)] * (seat in self.dead) + [GONE_HOME] * (seat in self.went_home)
        truth = self.told.truth
        if self.by_day:
            hands = hands_for(self.told.votes[-1]).get(seat) if self.told.votes else None
            return [Badge(len(hands), MOON), *badges] if hands and with_count else badges
        if truth is None:
            return badges
        targets = {
            MAFIOSO: truth.attacked,
            DETECTIVE: (truth.accused,),
            DOCTOR: truth.protected,
            SHIELD: (truth.shielded,),
            POISON: (truth.poisoned,),
        }
        return badges + [ACT_BADGES[act] for act, seats in targets.items() if seat in seats]


def _leavers(events: Sequence[Event]) -> dict[tuple[int, bool], list[Seat]]:
    """By round, and by whether its dawn had come."""
    leavers: dict[tuple[int, bool], list[Seat]] = {}
    by_day = False
    for event in events:
        if isinstance(event, NightFell | Dawned):
            by_day = isinstance(event, Dawned)
        elif isinstance(event, WentHome):
            leavers.setdefault((event.round, by_day), []).append(event.seat)
    return leavers


def chapters(events: Sequence[Event], players: int) -> list[Chapter]:
    alive, leavers, told = frozenset(range(players)), _leavers(events), []
    for one in rounds(events):
        for by_day in (False, True):
            chapter = Chapter(one, by_day, alive, sorted(leavers.get((one.number, by_day), ())))
            if not by_day or one.votes or chapter.went_home:
                told.append(chapter)
            alive -= {*chapter.dead, *chapter.went_home}
    return told
