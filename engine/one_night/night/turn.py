"""The verbs that roles are written in. Each one checks what the step declared, since the laps rest on that."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from typing import TYPE_CHECKING

from engine.core.audience import Seat
from engine.one_night import events
from engine.one_night.night.picking import Picker, PickT
from engine.one_night.places import Place, neighbours
from engine.one_night.role import Copy, Role, Step, Trait, Zone
from engine.one_night.tokens import Mark

if TYPE_CHECKING:
    from engine.one_night.night.laps import Call
    from engine.one_night.night.run import Night

LEFT, RIGHT = "left", "right"


def _zone_of(place: Place) -> Zone:
    return Zone.PLAYER_CARDS if isinstance(place, int) else Zone.CENTRE_CARDS


def _face_zone_of(place: Place) -> Zone:
    return Zone.FACE_UP_PLAYERS if isinstance(place, int) else Zone.FACE_UP_CENTRE


class Turn(Picker):
    """What one seat can see and do in one step."""

    def __init__(self, night: Night, call: Call, seat: Seat) -> None:
        super().__init__(night, call, seat)
        self.setup = night.setup
        self.players = night.seats
        self.other_players = self.players[:seat] + self.players[seat + 1 :]
        self.copied_seat: Place | None = None
        """Whose card a Doppelgänger has just copied, while she acts at once."""

    def take(self) -> None:
        if Zone.SHIELDS in self._call.reads:
            self.show_group("shields", self._shields(), unless_empty=True)
        self._step.act(self)

    def imitate(self, other: Step) -> None:
        self._action = other.id
        other.act(self)

    @property
    def variant(self) -> str:
        assert self._step.variant is not None, f"{self._step.id} has no variant"
        return self._night.draws.variants[self._step.variant.key]

    @property
    def neighbours(self) -> tuple[Seat, ...]:
        return neighbours(self.seat, len(self.players))

    @property
    def is_shielded(self) -> bool:
        return self.seat in self._shields()

    def may_know(self, zone: Zone) -> bool:
        return zone in self._call.step.pick_reads

    # Narrowing what can be picked

    def unshielded(self, seats: Sequence[Seat]) -> tuple[Seat, ...]:
        return self.without(seats, self._shields(), "shield")

    def face_down(self, places: Sequence[PickT]) -> tuple[PickT, ...]:
        for place in places:
            self._reads(_face_zone_of(place))
        return self.without(places, [place for place in places if self._night.cards[place].face_up], "face-up")

    def without_artifact(self, seats: Sequence[Seat]) -> tuple[Seat, ...]:
        self._reads(Zone.ARTIFACTS)
        return self.without(seats, self._night.artifacts, "artifact")

    # Seeing

    def look(self, place: Place) -> Role:
        """See the printed role of a card, whatever it has copied."""
        self._reads(_zone_of(place))
        self._handles(place)
        role = self._night.cards[place].printed
        self._tell(events.Looked(self._call.id, self.seat, place, role.id))
        return role

    def look_at_all(self, seats: Sequence[Seat]) -> None:
        for seat in self.unshielded(sorted(seats)):
            self.look(seat)

    def others_with(self, trait: Trait, *, awake: bool = False, doubles: bool = True) -> tuple[Seat, ...]:
        """The other seats whose night role has any of `trait`, wherever their cards now lie. Nothing is shown."""
        self._reads(Zone.NIGHT_ROLES)
        night = self._night
        return tuple(
            seat
            for seat in self.other_players
            if night.night_roles[seat].has(trait)
            and not (awake and seat in night.feared)
            and (doubles or seat not in night.doubles)
        )

    def meet(self, group: str, trait: Trait, *, awake: bool = False) -> tuple[Seat, ...]:
        """See those seats. Teammates who wake together see only the `awake`: fear keeps a seat asleep."""
        return self.show_group(group, self.others_with(trait, awake=awake))

    def show_group(self, group: str, seats: Collection[Seat], *, unless_empty: bool = False) -> tuple[Seat, ...]:
        shown = tuple(sorted(seats))
        if shown or not unless_empty:
            self._tell(events.Met(self._call.id, self.seat, group, shown))
        return shown

    def be_seen_by(self, seat: Seat, group: str) -> None:
        self._tell(events.Met(self._call.id, seat, group, (self.seat,)))

    def sense(self, topic: str, so: bool) -> None:
        self._tell(events.Sensed(self._call.id, self.seat, topic, so))

    def others_active(self) -> list[Seat]:
        self._reads(Zone.ACTIVITY)
        return [seat for seat in self.other_players if seat in self._night.active]

    # Cards

    def swap(self, first: Place, second: Place) -> None:
        self._changes(_zone_of(first) | _zone_of(second))
        self._handles(first, second)
        cards = self._night.cards
        cards[first], cards[second] = cards[second], cards[first]
        self._tell(events.Swapped(self._call.id, self.seat, first, second))

    def shift(self, seats: Sequence[Seat], direction: str) -> None:
        """Move each of these cards on to the next of these seats. If they all take this step, that happens once."""
        self._changes(Zone.PLAYER_CARDS)
        self._handles(*seats)
        ring, cards = tuple(sorted(seats, reverse=direction == RIGHT)), self._night.cards
        if self.seat not in ring or self.seat == min(ring):
            cards.update({seat: cards[ring[index - 1]] for index, seat in enumerate(ring)})
        self._tell(events.Shifted(self._call.id, self.seat, direction, ring))

    def snatch(self, victim: Seat) -> None:
        self._changes(Zone.PLAYER_CARDS)
        self._night.cards[victim].snatched = self._night.cards[self.seat].snatched = True
        self._target("snatch", victim)

    def turn_up(self, place: Place) -> None:
        self._changes(_face_zone_of(place))
        self._night.cards[place].face_up = True
        self._target("turn-up", place)

    def copy(self, place: Place) -> None:
        """Look at a card and take its role, as night role and for the dealt card. A double may then act at once."""
        assert self._step.copies_a_role, f"{self._step.id} copies a role"
        self._changes(Zone.NIGHT_ROLES)
        night, role = self._night, self.look(place)
        night.night_roles[self.seat] = role
        night.dealt[self.seat].copied = night.cards[place].copied or role
        self._tell(events.Copied(self._call.id, self.seat, role.id))
        if self._step.makes_a_double:
            night.doubles.add(self.seat)
            self.copied_seat = place
            for step in (step for step in role.steps if step.copy is Copy.AT_ONCE):
                self._step, self._picked = step.in_form(night.draws.variants), []
                self.imitate(self._step)

    def become(self, role: str) -> None:
        """The change sticks to the card that this seat was dealt, and leaves its night role as it is."""
        self._night.dealt[self.seat].became = role
        self._tell(events.Became(self._call.id, self.seat, role))

    # Marks

    def give_mark(self, seat: Seat, mark: Mark) -> None:
        self._changes(Zone.MARKS)
        self._night.marks[seat] = mark
        self._tell(events.Marked(self._call.id, self.seat, seat, mark.value))

    def bite(self, seat: Seat) -> None:
        self._changes(Zone.BITE)
        self._night.bitten = (seat,)
        self.give_mark(seat, Mark.VAMPIRE)

    def bitten(self) -> tuple[Seat, ...]:
        self._reads(Zone.BITE)
        return self._night.bitten

    def look_at_mark(self, seat: Seat) -> Mark:
        self._reads(Zone.MARKS)
        mark = self._night.marks[seat]
        self._tell(events.SawMark(self._call.id, self.seat, seat, mark.value))
        return mark

    def others_marked(self, mark: Mark) -> list[Seat]:
        self._reads(Zone.MARKS)
        return [seat for seat in self.other_players if self._night.marks[seat] is mark]

    def swap_marks(self, first: Seat, second: Seat) -> None:
        self._changes(Zone.MARKS)
        marks = self._night.marks
        marks[first], marks[second] = marks[second], marks[first]
        self._tell(events.SwappedMarks(self._call.id, self.seat, first, second))

    def sleep_through_the_night(self) -> None:
        assert self._step.holds_back_the_rest, f"{self._step.id} holds back the rest"
        self._night.feared.add(self.seat)

    # Shields, artifacts, taps, pointing and announcements

    def shield(self, seat: Seat) -> None:
        self._changes(Zone.SHIELDS)
        self._night.shields.add(seat)
        self._target("shield", seat)

    def give_artifact(self, seat: Seat) -> None:
        self._changes(Zone.ARTIFACTS)
        self._night.artifacts[seat] = self._night.draws.artifacts[len(self._night.artifacts)]
        self._target("artifact", seat)

    def look_at_artifact(self) -> None:
        self._reads(Zone.ARTIFACTS)
        if artifact := self._night.artifacts.get(self.seat):
            self._tell(events.SawArtifact(self._call.id, self.seat, artifact))

    def tap(self, seat: Seat) -> None:
        self._changes(Zone.TAPS)
        self._night.taps.append((self.seat, seat))
        self._target("tap", seat)

    def feel_taps(self) -> None:
        self._reads(Zone.TAPS)
        for tapper in (tapper for tapper, tapped in self._night.taps if tapped == self.seat):
            self.show_group("tap", [tapper])

    def point_at(self, seat: Seat) -> None:
        self._changes(Zone.POINTING)
        self._night.pointing[self.seat] = seat
        self._target("point", seat)

    def watch_the_pointing(self) -> None:
        self._reads(Zone.POINTING)
        for pointer, target in self._night.pointing.items():
            if pointer != self.seat:
                self._tell(events.Witnessed(self._call.id, self.seat, "point", pointer, target))

    def answer(self, answer: str) -> None:
        self._announce(answer)
        self._tell(events.Answered(self._call.id, self.seat, answer))

    def back(self, team: str) -> None:
        self._announce(team)
        self._night.dealt[self.seat].backs = team
        self._tell(events.Backed(self._call.id, self.seat, str(team)))

    def _announce(self, answer: str) -> None:
        """A double's answer holds for her own card only."""
        assert self._step.stand_in is not None, f"{self._step.id} needs a stand-in"
        if self.seat not in self._night.doubles:
            self._night.announced[self._step.id] = str(answer)

    def _shields(self) -> set[Seat]:
        self._reads(Zone.SHIELDS)
        return self._night.shields

    def _handles(self, *places: Place) -> None:
        """This seat looks at these cards or moves them."""
        assert self._night.shields.isdisjoint(places), f"{self._step.id} ignores a shield"
        if self._call.is_watched:
            self._changes(Zone.ACTIVITY)
        self._night.active.add(self.seat)

    def _changes(self, zone: Zone) -> None:
        assert zone in self._call.changes, f"{self._step.id} changes {zone}"
