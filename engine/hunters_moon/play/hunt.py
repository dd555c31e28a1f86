"""What a command works on: the state, the verbs that every rule shares, and the prompts that it may ask."""

from collections.abc import Callable, Generator, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeVar

from engine.core.events import Event
from engine.core.messages import Message, RefusedError
from engine.hunters_moon.commands import Reply
from engine.hunters_moon.events import ABOUT_A_PLACE, Did, Term
from engine.hunters_moon.fields import MOST, name_of
from engine.hunters_moon.play.state import State
from engine.hunters_moon.refusals import AgainstTheRulesError, no
from engine.hunters_moon.setup import Book
from engine.hunters_moon.sheets import Ability, Change, Place, Sheet

BERSERK = {"anger": "frenzy", "fear": "atrophy"}


class Plan(NamedTuple):
    """A roll before it is made. A check with no `target` has an infinite one; a save passes at its `target`.

    `terms` are added to the dice, `pool` says where a damage roll's dice come from, and `chance` is from 0 to 1.
    """

    who: str
    dice: int
    terms: tuple[Term, ...] = ()
    pool: tuple[Term, ...] = ()
    skill: str | None = None
    using: str | None = None
    starts: tuple[str, ...] = ()
    path: tuple[str, ...] = ()
    target: int | None = None
    forced: bool = False
    chance: float | None = None
    takes_passion: bool = False


@dataclass(frozen=True, slots=True)
class Prompt:
    """A question that a command asks before it can go on.

    The first legal one of `options` is the default. `vet` raises for a reply that is refused.
    """

    kind: str
    who: str
    options: tuple[Reply, ...]
    vet: Callable[[Reply], Plan | None] = lambda reply: None
    subject: str | None = None
    index: int = 0
    secrets: tuple[str, ...] = ()


ResultT = TypeVar("ResultT")
Asking = Generator[Prompt | None, Any, ResultT]
Transaction = Asking[None]
"""A command. Up to its bare `yield` it only checks, and changes nothing; after it, it never refuses."""


def choices(*ids: str) -> tuple[Reply, ...]:
    return tuple(Reply(choice=choice) for choice in ids)


def ask(make: Callable[[], Prompt]) -> Asking[Reply]:
    """The prompt is made again after a sublimation, which may have changed its sums."""
    reply: Reply | None = None
    while reply is None:
        reply = yield make()
    return reply


def without(values: tuple[ResultT, ...], value: ResultT) -> tuple[ResultT, ...]:
    """`values` with one copy fewer of `value`, if it is there."""
    return without_index(values, values.index(value)) if value in values else values


def without_index(values: tuple[ResultT, ...], index: int) -> tuple[ResultT, ...]:
    return values[:index] + values[index + 1 :]


def _within(value: int, least: int = 0, most: int = MOST) -> int:
    return max(least, min(value, most))


class Hunt:
    """The state of a hunt while one command works on it."""

    def __init__(self, state: State, draw: Callable[[str, Sequence[Any]], Any]) -> None:
        self.state = state
        self.draw = draw
        self.anyway = False
        self.events: list[Event] = []
        self.last_roll: tuple[Plan, tuple[int, ...]] | None = None
        """The roll that the latest reply made, with its faces before any passion."""
        self.showed_secret = False

    @property
    def book(self) -> Book:
        return self.state.rules.book

    def on(self, switch: str) -> bool:
        return self.state.rules.on(switch)

    def ability(self, ability: str) -> Ability:
        return self.state.rules.ability(ability)

    def rule(self, condition: object, why: str, /, **args: int | str | Message) -> None:
        if not condition and not self.anyway:
            raise AgainstTheRulesError(no(why, **args))

    def during(self, *phases: str) -> None:
        if self.state.phase not in phases:
            self.rule(False, "phase", phase=name_of("phase", self.state.phase))

    def sheet(self, who: str) -> Sheet:
        if who not in self.state.sheets:
            raise RefusedError(no("unknown-sheet", id=who))
        return self.state.sheets[who]

    def place(self, place: str) -> Place:
        if place not in self.state.places:
            raise RefusedError(no("unknown-place", id=place))
        return self.state.places[place]

    def takes_part(self, sheet: Sheet) -> bool:
        at_rest = sheet.is_hunter and sheet.living and self.state.phase in ("prep", "aftermath")
        return (sheet.active or at_rest) and sheet.id not in self.state.absent

    def actor(self, who: str) -> Sheet:
        sheet = self.sheet(who)
        if who in self.state.absent:
            self.rule(False, "absent", who=sheet.title)
        elif not self.takes_part(sheet):
            self.rule(False, "not-active", who=sheet.title, state=name_of("state", sheet.state))
        return sheet

    def hunter(self, who: str) -> Sheet:
        if not self.sheet(who).is_hunter:
            raise RefusedError(no("hunters-only"))
        return self.actor(who)

    def hunters(self) -> list[Sheet]:
        return [sheet for sheet in self.state.sheets.values() if sheet.is_hunter]

    def present_hunters(self) -> list[Sheet]:
        return [sheet for sheet in self.hunters() if sheet.id not in self.state.absent]

    def active(self) -> list[Sheet]:
        return [sheet for sheet in self.state.sheets.values() if sheet.active and sheet.id not in self.state.absent]

    def enemies(self, of: Sheet) -> list[Sheet]:
        return [sheet for sheet in self.active() if sheet.is_hunter != of.is_hunter]

    def allies(self, of: Sheet) -> list[Sheet]:
        return [sheet for sheet in self.active() if sheet.is_hunter == of.is_hunter and sheet.id != of.id]

    def tell(self, event: Event) -> None:
        """The log is public, so a foe or a place that it names is revealed."""
        self.events.append(event)
        self.reveal(foes=[getattr(event, "who", None)])
        if isinstance(event, Did):
            self.reveal(foes=[event.target], places=[event.subject] if event.what in ABOUT_A_PLACE else ())

    def is_hidden(self, who: str) -> bool:
        return not self.sheet(who).is_hunter and who not in self.state.revealed_foes

    def reveal(self, foes: Iterable[str | None] = (), places: Iterable[str | None] = ()) -> None:
        """Whatever is no hidden foe or place is passed over."""
        state = self.state
        if met := {who for who in foes if who and self.is_hidden(who)}:
            state.revealed_foes |= met
        if found := {place for place in places if place and place not in state.revealed_places}:
            state.revealed_places |= found

    def did(self, what: str, who: str | None = None, target: str | None = None, subject: str | None = None) -> None:
        self.tell(Did(what, who, target, subject))

    def show(self, who: str, abilities: Iterable[str]) -> None:
        self.state.shown |= {(who, ability) for ability in abilities}

    def put(self, who: str, /, **values: Any) -> None:
        self.state.sheets[who] = self.state.sheets[who].model_copy(update=values)

    def change(self, who: str, change: Change | None) -> None:
        """The one way that effects alter a sheet."""
        if change is None:
            return
        sheet, one_berserk = self.sheet(who), self.on("one-berserk")
        floor = int(self.on("base-floor") and self.state.phase not in ("prep", "done"))
        passion, mood = _within(sheet.passion + change.passion), change.mood or sheet.mood
        berserk: str | None = sheet.berserk
        count = sheet.berserk_count
        if berserk and one_berserk and mood != sheet.mood:
            berserk = BERSERK[mood]
        emotion = _within(sheet.emotion + change.emotion, 0, self.book.thresholds[-1])
        for threshold in self.book.thresholds:
            if sheet.emotion < threshold <= emotion:
                passion += sheet.is_hunter
                if not (berserk and one_berserk):
                    berserk, count = BERSERK[mood], count + 1
        statuses = dict.fromkeys((*sheet.statuses, *change.add))
        self.put(
            who,
            base=_within(sheet.base + change.base, min(floor, sheet.base)),
            morale=_within(sheet.morale + change.morale),
            passion=_within(passion),
            extra=_within(sheet.extra + change.extra),
            mood=mood,
            emotion=emotion,
            berserk=None if change.calm else berserk,
            berserk_count=_within(count),
            statuses=tuple(status for status in statuses if status not in change.remove),
            items=(*sheet.items, change.item) if change.item else sheet.items,
        )
