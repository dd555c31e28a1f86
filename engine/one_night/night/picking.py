"""How a step asks for its picks, and in which lap its seat is told each deed."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple, TypeVar, cast

from engine.core.audience import Seat
from engine.core.messages import Message
from engine.core.questions import Option
from engine.one_night import events
from engine.one_night.places import Place
from engine.one_night.role import Zone

if TYPE_CHECKING:
    from engine.one_night.night.laps import Call
    from engine.one_night.night.run import Night

PickT = TypeVar("PickT", bound=Place)
NamedT = TypeVar("NamedT", bound=Option)


class PickKey(NamedTuple):
    """The name of one pick: whose it is, in which step, and which of that step's picks."""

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
    show_lap: int


class DueDeed(NamedTuple):
    """A deed, and the lap in which its seat is told of it."""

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


def most_named(named: Sequence[NamedT]) -> NamedT:
    """The seat named most often, and of several the one that was named last."""
    return max(reversed(named), key=Counter(named).__getitem__)


class Picker:
    """One seat in one step. No pick offers what the same action has picked already."""

    def __init__(self, night: Night, call: Call, seat: Seat) -> None:
        self.seat = seat
        self.centre = night.centre
        self._night = night
        self._call = call
        self._step = call.step
        self._action = call.step.id
        self._picked: list[Option] = []
        self._barred: dict[Place, str] = {}
        self._settled = True
        self._unchosen: str | None = None

    def without(self, places: Sequence[PickT], barred: Collection[Place], why: str) -> tuple[PickT, ...]:
        self._barred |= {place: why for place in places if place in barred}
        return tuple(place for place in places if place not in barred)

    def must_pick(self, options: Sequence[PickT], prompt: str = "") -> PickT:
        if not options:
            raise NoLegalPick
        return cast(PickT, self._pick(options, prompt))

    def may_pick(self, options: Sequence[PickT], prompt: str = "") -> PickT | None:
        if all(option in self._picked for option in options):
            return None
        picked = self._pick((*options, None), prompt)
        last_chance = not self._step.picks_apart or len(self._picked) == self._step.picks
        if last_chance and not self._unchosen and all(earlier is None for earlier in self._picked):
            self._tell(events.Declined(self._call.id, self.seat))
        return cast(PickT | None, picked)

    def may_pick_some(self, options: Sequence[PickT], count: int) -> list[PickT]:
        """Exactly `count` of them, or none."""
        first = self.may_pick(options) if len(options) >= count else None
        return [] if first is None else [first, *(self.must_pick(options) for _ in range(count - 1))]

    def agree_on(self, options: Sequence[Seat], teammates: Sequence[Seat], prompt: str = "") -> Seat:
        """A joint choice. The team names its targets in seat order."""
        assert self._call.step.joint, f"{self._step.id} is a joint step"
        if self._call.draws(0):
            return self.must_pick(options)
        named = []
        for member in sorted((*teammates, self.seat)):
            key = PickKey(member, self._step.id, 0)
            if member == self.seat:
                named.append(self.must_pick(options, prompt))
                if not self._unchosen:
                    self._target("name", named[-1])
            elif isinstance(target := self._night.picks.get(key), int):
                named.append(target)
                if member < self.seat and key not in self._night.unchosen:
                    self._tell(events.Witnessed(self._call.id, self.seat, "name", member, target))
            elif key not in self._night.unchosen:  # One who has gone home names nobody.
                raise AwaitingPick
        self._settled = False
        return most_named(named)

    def _pick(self, wanted: Sequence[Option], prompt: str) -> Option:
        step, number = self._step, len(self._picked)
        assert number < step.picks, f"{step.id} asks more picks than it declares"
        key, in_call = PickKey(self.seat, step.id, number), number + (step is not self._call.step)
        if self._call.draws(in_call):
            return self._draw(key, wanted, self._night.draws.orders[self._call.order_key(in_call, self.seat)])
        assert self._settled, f"{step.id} reads before a pick what it declares only for the outcome"
        if key not in self._night.picks:
            self._night.agenda[self.seat].append(self._open_pick(key, wanted, prompt or f"{self._action}-{number + 1}"))
            raise AwaitingPick
        if (cause := self._night.unchosen.get(key)) and cause != self._unchosen:
            self._unchosen = cause
            self._tell(events.Unchosen(self._call.id, self.seat, cause))
        if cause == events.WENT_HOME:
            raise NoLegalPick
        self._picked.append(self._night.picks[key])
        return self._picked[-1]

    def _draw(self, key: PickKey, wanted: Sequence[Option], order: Sequence[str]) -> Option:
        """Chance orders every option, so only a written case can decline."""
        legal = {str(option): option for option in wanted if option not in self._picked}
        if (pick := next((legal[each] for each in order if each in legal), None)) is not None:
            self._tell(events.PickDrawn(self._call.id, self.seat, key.act, key.number, pick))
        elif None not in wanted:
            raise NoLegalPick
        self._picked.append(pick)
        return pick

    def _open_pick(self, key: PickKey, wanted: Sequence[Option], prompt: str) -> OpenPick:
        call, step, centre = self._call, self._step, self.centre
        options = tuple(option for option in wanted if option is None or option not in self._picked)
        words = [option for option in options if isinstance(option, str) and option not in centre]
        assert step.picks_centre or set(centre).isdisjoint(options), f"{step.id} offers the centre"
        assert set(words) <= set(step.words), f"{step.id} offers words"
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
        return OpenPick(key, call.order, call.pick_lap, prompt, options, barred, tuple(self._picked), call.show_lap)

    def _reads(self, zone: Zone) -> None:
        assert zone in self._call.reads, f"{self._step.id} reads {zone}"
        self._settled = self._settled and zone in self._call.step.pick_reads

    def _target(self, act: str, place: Place) -> None:
        self._tell(events.Targeted(self._call.id, self.seat, act, place))

    def _tell(self, deed: events.Deed) -> None:
        # Whatever rests only on what the chooser may know is settled by the pick lap.
        lap = self._call.pick_lap if self._settled else self._call.show_lap
        self._night.agenda[deed.seat].append(DueDeed(deed, lap))
