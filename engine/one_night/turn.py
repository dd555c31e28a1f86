"""The verbs that roles are written in. Each one checks what the step declared, since the laps rest on that."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import count
from typing import TYPE_CHECKING, NamedTuple

from engine.core.audience import Seat
from engine.core.messages import Message
from engine.core.questions import Option
from engine.one_night.events import Copied, Declined, Deed, Looked, Met, Swapped
from engine.one_night.places import CENTRE, Place, places_for
from engine.one_night.role import Copy, Role, Trait, Zone

if TYPE_CHECKING:
    from engine.one_night.laps import Call
    from engine.one_night.night import Night


class PickKey(NamedTuple):
    seat: Seat
    act: str
    number: int


Picks = Mapping[PickKey, Place | None]


@dataclass(frozen=True, slots=True)
class OpenPick:
    """A pick that a step is waiting for. `earlier` are the picks that it has already."""

    key: PickKey
    wake: int
    lap: int
    options: tuple[Option, ...]
    barred: Mapping[Option, Message]
    earlier: tuple[Place, ...]


class DueDeed(NamedTuple):
    """`number` counts the deeds of one turn, which can be alike: a Doppelgänger-Seer may look at a card twice."""

    deed: Deed
    number: int
    lap: int


class AwaitingPick(Exception):  # noqa: N818 - it pauses a step and is no error
    """Stops a step at the first pick that has not been made yet."""


def why_barred(place: Place, seat: Seat, options: tuple[Option, ...]) -> Message:
    """Why the card at `place` is not among `options`."""
    if place in CENTRE:
        return Message("one-night-barred-centre")
    if not any(isinstance(option, int) for option in options):
        return Message("one-night-barred-player")
    return Message("one-night-barred-own")


def _zone_of(place: Place) -> Zone:
    return Zone.CENTRE_CARDS if place in CENTRE else Zone.PLAYER_CARDS


class Turn:
    """One seat in one step."""

    centre: tuple[Place, ...] = CENTRE

    def __init__(self, night: Night, call: Call, seat: Seat) -> None:
        self.seat = seat
        self.setup = night.setup
        self._night = night
        self._call = call
        self._step = call.step
        self._picked: list[Place] = []
        self._read = Zone.NONE
        self._deed_numbers = count()

    @property
    def other_players(self) -> tuple[Place, ...]:
        return tuple(seat for seat in range(self.setup.players) if seat != self.seat)

    def must_pick(self, places: tuple[Place, ...]) -> Place:
        """One of `places` that this action has not picked yet."""
        place = self._pick(places)
        assert place is not None
        return place

    def may_pick(self, places: tuple[Place, ...]) -> Place | None:
        place = self._pick((*places, None))
        if place is None:
            self._tell(Declined(self._call.id, self.seat))
        return place

    def look(self, place: Place) -> Role:
        """See the printed role of a card, whatever it has copied."""
        self._reads(_zone_of(place))
        role = self._night.cards[place].printed
        self._tell(Looked(self._call.id, self.seat, place, role.id))
        return role

    def meet(self, group: str, trait: Trait) -> tuple[Seat, ...]:
        """See the other seats whose night role has `trait`, wherever their cards now lie."""
        self._reads(Zone.NIGHT_ROLES)
        roles = self._night.night_roles
        others = tuple(seat for seat, role in enumerate(roles) if seat != self.seat and trait in role.traits)
        self._tell(Met(self._call.id, self.seat, group, others))
        return others

    def swap(self, first: Place, second: Place) -> None:
        self._changes(_zone_of(first) | _zone_of(second))
        cards = self._night.cards
        cards[first], cards[second] = cards[second], cards[first]
        self._tell(Swapped(self._call.id, self.seat, first, second))

    def copy(self, role: Role) -> None:
        """Take `role` as night role and as the role of the dealt card, and do at once what it does at once."""
        assert self._step.copies_a_role, f"{self._step.id} copies a role"
        self._changes(Zone.NIGHT_ROLES)
        self._night.become(self.seat, role)
        self._tell(Copied(self._call.id, self.seat, role.id))
        for step in role.steps:
            if step.copy is Copy.AT_ONCE:
                self._step, self._picked = step, []
                step.act(self)

    def _pick(self, wanted: tuple[Option, ...]) -> Place | None:
        step = self._step
        assert len(self._picked) < step.picks, f"{step.id} asks more picks than it declares"
        assert self._read in self._call.step.pick_reads, f"{step.id} reads {self._read} before a pick"
        assert step.picks_centre or set(CENTRE).isdisjoint(wanted), f"{step.id} offers the centre"
        key = PickKey(self.seat, step.id, len(self._picked))
        if key not in self._night.picks:
            self._night.agenda[self.seat].append(self._open_pick(key, wanted))
            raise AwaitingPick
        place = self._night.picks[key]
        if place is not None:
            self._picked.append(place)
        return place

    def _open_pick(self, key: PickKey, wanted: tuple[Option, ...]) -> OpenPick:
        options = tuple(option for option in wanted if option not in self._picked)
        barred: dict[Option, Message] = {
            place: Message("one-night-barred-picked")
            if place in self._picked
            else why_barred(place, self.seat, options)
            for place in places_for(self.setup.players)
            if place not in options
        }
        if None not in options:
            barred[None] = Message("one-night-barred-decline")
        return OpenPick(key, self._call.step.wake, self._call.pick_lap, options, barred, tuple(self._picked))

    def _reads(self, zone: Zone) -> None:
        declared = self._call.step.pick_reads | self._call.step.show_reads
        assert zone in declared, f"{self._step.id} reads {zone}"
        self._read |= zone

    def _changes(self, zone: Zone) -> None:
        assert zone in self._call.changes, f"{self._step.id} changes {zone}"

    def _tell(self, deed: Deed) -> None:
        # Whatever rests only on what the chooser may know is settled by the pick lap.
        settled = self._read in self._call.step.pick_reads
        lap = self._call.pick_lap if settled else self._call.show_lap
        self._night.agenda[self.seat].append(DueDeed(deed, next(self._deed_numbers), lap))
