"""The verbs that roles are written in. Each one checks what the step declared, since the laps rest on that."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple, TypeVar, cast

from engine.core.audience import Seat
from engine.core.messages import Message
from engine.core.questions import Option
from engine.one_night import events
from engine.one_night.places import Place, neighbours
from engine.one_night.role import Copy, Role, Step, Trait, Zone
from engine.one_night.tokens import Mark

if TYPE_CHECKING:
    from engine.one_night.laps import Call
    from engine.one_night.night import Night

PickT = TypeVar("PickT", bound=Place)
LEFT, RIGHT = "left", "right"


class PickKey(NamedTuple):
    seat: Seat
    act: str
    number: int


Picks = Mapping[PickKey, Option]


@dataclass(frozen=True, slots=True)
class OpenPick:
    """A pick that a step is waiting for. `earlier` are the picks that it has already.

    `order` is the index of its call in the night, and `prompt` names the words that ask for it.
    """

    key: PickKey
    order: int
    lap: int
    prompt: str
    options: tuple[Option, ...]
    barred: Mapping[Option, Message]
    earlier: tuple[Option, ...]


class DueDeed(NamedTuple):
    deed: events.Deed
    lap: int


class AwaitingPick(Exception):  # noqa: N818 - it pauses a step and is no error
    """Stops a step at the first pick that has not been made yet."""


class NoLegalPick(Exception):  # noqa: N818 - such a step simply does nothing
    """Ends a step whose forced pick has no option."""


def why_barred(place: Place, seat: Seat, options: Sequence[Option], centre: Collection[str]) -> Message:
    """Why the card at `place` is not among `options`, if nothing more particular bars it."""
    any_seat, any_centre = any(isinstance(option, int) for option in options), not set(centre).isdisjoint(options)
    if not any_seat and not any_centre:
        return Message("one-night-barred-word")
    if place in centre:
        return Message("one-night-barred-centre")
    if not any_seat:
        return Message("one-night-barred-player")
    return Message("one-night-barred-own" if place == seat else "one-night-barred-reach")


def _zone_of(place: Place) -> Zone:
    return Zone.PLAYER_CARDS if isinstance(place, int) else Zone.CENTRE_CARDS


def _face_zone_of(place: Place) -> Zone:
    return Zone.FACE_UP_PLAYERS if isinstance(place, int) else Zone.FACE_UP_CENTRE


class Turn:
    """One seat in one step."""

    def __init__(self, night: Night, call: Call, seat: Seat) -> None:
        self.seat = seat
        self.setup = night.setup
        self.players = night.seats
        self.centre = night.centre
        self.other_players = self.players[:seat] + self.players[seat + 1 :]
        self.copied_seat: Place | None = None
        """Whose card a Doppelgänger has just copied, while she acts at once."""
        self._night = night
        self._call = call
        self._step = call.step
        self._action = call.step.id
        self._picked: list[Option] = []
        self._barred: dict[Place, str] = {}
        self._settled = True

    def take(self) -> None:
        if Zone.SHIELDS in self._call.reads:
            self.show_group("shields", self._shields(), unless_empty=True)
        self._step.act(self)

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

    def without(self, places: Sequence[PickT], barred: Collection[Place], why: str) -> tuple[PickT, ...]:
        self._barred |= {place: why for place in places if place in barred}
        return tuple(place for place in places if place not in barred)

    def unshielded(self, seats: Sequence[Seat]) -> tuple[Seat, ...]:
        return self.without(seats, self._shields(), "shield")

    def face_down(self, places: Sequence[PickT]) -> tuple[PickT, ...]:
        for place in places:
            self._reads(_face_zone_of(place))
        return self.without(places, [place for place in places if self._night.cards[place].face_up], "face-up")

    def without_artifact(self, seats: Sequence[Seat]) -> tuple[Seat, ...]:
        self._reads(Zone.ARTIFACTS)
        return self.without(seats, self._night.artifacts, "artifact")

    # Picking. No pick offers what the same action has picked already.

    def must_pick(self, options: Sequence[PickT], prompt: str = "") -> PickT:
        if not options:
            raise NoLegalPick
        return cast(PickT, self._pick(options, prompt))

    def may_pick(self, options: Sequence[PickT], prompt: str = "") -> PickT | None:
        if all(option in self._picked for option in options):
            return None
        picked = self._pick((*options, None), prompt)
        last_chance = not self._step.picks_apart or len(self._picked) == self._step.picks
        if last_chance and all(earlier is None for earlier in self._picked):
            self._tell(events.Declined(self._call.id, self.seat))
        return cast(PickT | None, picked)

    def may_pick_some(self, options: Sequence[PickT], count: int) -> list[PickT]:
        """Exactly `count` of them, or none."""
        first = self.may_pick(options) if len(options) >= count else None
        return [] if first is None else [first, *(self.must_pick(options) for _ in range(count - 1))]

    def agree_on(self, options: Sequence[Seat], teammates: Sequence[Seat], prompt: str = "") -> Seat:
        """A joint choice: the seat named most often, and of several the one that the highest seat named."""
        assert self._call.step.joint, f"{self._step.id} is a joint step"
        named = []
        for member in sorted((*teammates, self.seat)):
            if member == self.seat:
                named.append(self.must_pick(options, prompt))
                self._target("name", named[-1])
            elif isinstance(target := self._night.picks.get(PickKey(member, self._step.id, 0)), int):
                named.append(target)
                if member < self.seat:
                    self._tell(events.Witnessed(self._call.id, self.seat, "name", member, target))
            else:
                raise AwaitingPick
        self._settled = False
        return max(reversed(named), key=Counter(named).__getitem__)

    def imitate(self, other: Step) -> None:
        self._action = other.id
        other.act(self)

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
            if trait & night.night_roles[seat].traits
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

    def _pick(self, wanted: Sequence[Option], prompt: str) -> Option:
        step, number = self._step, len(self._picked)
        assert number < step.picks, f"{step.id} asks more picks than it declares"
        assert self._settled, f"{step.id} reads before a pick what it declares only for the outcome"
        key = PickKey(self.seat, step.id, number)
        if key not in self._night.picks:
            self._night.agenda[self.seat].append(self._open_pick(key, wanted, prompt or f"{self._action}-{number + 1}"))
            raise AwaitingPick
        self._picked.append(self._night.picks[key])
        return self._picked[-1]

    def _open_pick(self, key: PickKey, wanted: Sequence[Option], prompt: str) -> OpenPick:
        step, centre = self._step, self.centre
        options = tuple(option for option in wanted if option is None or option not in self._picked)
        words = [option for option in options if isinstance(option, str) and option not in centre]
        assert step.picks_centre or set(centre).isdisjoint(options), f"{step.id} offers the centre"
        assert step.picks_words or not words, f"{step.id} offers words"
        reasons = {} if words else self._barred | {place: "picked" for place in self._picked if place is not None}
        barred: dict[Option, Message] = {
            place: Message(f"one-night-barred-{reasons[place]}")
            if place in reasons
            else why_barred(place, self.seat, options, centre)
            for place in self._night.cards
            if place not in options
        }
        if None not in options:
            barred[None] = Message("one-night-barred-decline")
        return OpenPick(key, self._call.order, self._call.pick_lap, prompt, options, barred, tuple(self._picked))

    def _shields(self) -> set[Seat]:
        self._reads(Zone.SHIELDS)
        return self._night.shields

    def _handles(self, *places: Place) -> None:
        """This seat looks at these cards or moves them."""
        assert self._night.shields.isdisjoint(places), f"{self._step.id} ignores a shield"
        if self._call.is_watched:
            self._changes(Zone.ACTIVITY)
        self._night.active.add(self.seat)

    def _reads(self, zone: Zone) -> None:
        assert zone in self._call.reads, f"{self._step.id} reads {zone}"
        self._settled = self._settled and zone in self._call.step.pick_reads

    def _changes(self, zone: Zone) -> None:
        assert zone in self._call.changes, f"{self._step.id} changes {zone}"

    def _target(self, act: str, place: Place) -> None:
        self._tell(events.Targeted(self._call.id, self.seat, act, place))

    def _tell(self, deed: events.Deed) -> None:
        # Whatever rests only on what the chooser may know is settled by the pick lap.
        lap = self._call.pick_lap if self._settled else self._call.show_lap
        self._night.agenda[deed.seat].append(DueDeed(deed, lap))
