"""Imagined nights that must also fit what has been said. Each speaker tells the truth in them, or lies."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from engine.core.audience import Seat
from engine.core.questions import Option
from engine.one_night import events
from engine.one_night.day.statements import DEALT, NOW, SAW, SAW_MARK, SHOW_THEMSELVES, truths
from engine.one_night.deduction.choices import Choices
from engine.one_night.deduction.evidence import Evidence
from engine.one_night.deduction.world import Misfit, World
from engine.one_night.events import Stated
from engine.one_night.night.laps import Call
from engine.one_night.places import Place
from engine.one_night.role import Role, Step
from engine.one_night.tokens import Mark


class Reading(NamedTuple):
    """One way to take a speaker: dealt `role`, and `honest` or not. `chance` is that of its words, if so."""

    role: Role
    honest: bool
    chance: float = 1.0
    lean: float = 1.0


class Account:
    """All that one seat has stated."""

    def __init__(self, seat: Seat, statements: Sequence[Stated]) -> None:
        self.seat, self.statements = seat, statements
        self.dealt = next((each.role for each in statements if each.kind == DEALT), None)
        self.now = next((each.role for each in statements if each.kind == NOW), None)
        self.seen = {each.places[0]: each.role for each in statements if each.kind == SAW}
        self.details = {each for each in statements if each.kind not in (DEALT, NOW, SAW_MARK)}
        self.own_doing = {each for each in self.details if each.role not in SHOW_THEMSELVES}
        """The details that are settled once its own turn is over."""
        self.named = [place for each in statements if each in self.own_doing for place in each.places]
        self.marks_seen = [each for each in statements if each.kind == SAW_MARK]
        """Any role sees its own, so these are no `details`."""
        self.readings: list[Reading] = []


def accounts_of(statements: Iterable[Stated]) -> list[Account]:
    by_seat = defaultdict(list)
    for statement in statements:
        by_seat[statement.seat].append(statement)
    return [Account(seat, own) for seat, own in sorted(by_seat.items())]


def last_calls(evidence: Evidence) -> dict[Role, int]:
    """The order of the call after which a role has done all that it could state. One that copies has no such call."""
    last = dict.fromkeys(evidence.deck, -1)
    for stage in evidence.stages:
        last |= dict.fromkeys(stage.roles, stage.call.order)
    return {role: order for role, order in last.items() if not role.until_it_copies}


class HeardWorld(World):
    """A world in which the `honest` speakers did what they say. `heard` has the deeds of every speaker."""

    def __init__(
        self, evidence: Evidence, choices: Choices, accounts: Sequence[Account], last: Mapping[Role, int]
    ) -> None:
        super().__init__(evidence, choices)
        self.accounts, self._last = accounts, last
        self.honest: dict[Seat, Account] = {}
        self.heard: dict[Seat, list[events.Deed]] = {account.seat: [] for account in accounts}
        self.followed = self.following = set(self.matched)
        self._named: dict[Seat, list[Place]] = {}
        self._picked_a_card: set[Seat] = set()
        self.work += len(accounts)

    def deal(self) -> None:
        super().deal()
        self.deal_to_the_speakers()

    def deal_to_the_speakers(self) -> None:
        for account in self.accounts:
            if not (readings := [reading for reading in account.readings if reading.role in self.spare]):
                raise Misfit
            chances = [self.spare.count(reading.role) / len(self.spare) * reading.chance for reading in readings]
            self.take_as(account, readings[self.choices.among(chances, [reading.lean for reading in readings])])

    def take_as(self, account: Account, reading: Reading) -> None:
        seat = account.seat
        self.put(reading.role, seat)
        if reading.honest:
            self.honest[seat], self._named[seat] = account, list(account.named)
            self.following.add(seat)
            if account.details and self.last_call_of(seat) == -1:
                raise Misfit

    def last_call_of(self, seat: Seat) -> int | None:
        ripple = self.evidence.ripple
        return None if ripple and ripple[1] == seat else self._last.get(self.dealt[seat].printed)

    def take(self, call: Call, seats: Sequence[Seat]) -> None:
        super().take(call, seats)
        for seat in seats:
            if seat in self.honest and self.last_call_of(seat) == call.order:
                self._check(seat, self.honest[seat].own_doing)

    def check_at_dawn(self) -> None:
        super().check_at_dawn()
        for seat, account in self.honest.items():
            self._check(seat, account.details)
            if account.marks_seen and (untrue := set(account.marks_seen) - truths(seat, "", self.heard[seat])):
                self.saw_other_marks(len(untrue))

    def saw_other_marks(self, count: int) -> None:
        """An honest speaker has named `count` marks that it did not see in this world."""
        raise Misfit

    def _check(self, seat: Seat, details: set[Stated]) -> None:
        if details and not details <= truths(seat, "", self.heard[seat]):
            raise Misfit

    def note(self, deed: events.Deed) -> None:
        if deed.seat in self.heard:
            self.heard[deed.seat].append(deed)
        else:
            super().note(deed)

    def expected_at(self, seat: Seat, place: Place) -> str | None:
        return self.honest[seat].seen.get(place) if seat in self.honest else super().expected_at(seat, place)

    def pick(self, call: Call, step: Step, seat: Seat, options: Sequence[Option], may_decline: bool) -> Option:
        named = self._named.get(seat, [])
        if step.picks_apart and seat in self.honest:
            if seat in self._picked_a_card:  # Now for a mark. A lover's is known without a look.
                marks = sorted(self.honest[seat].marks_seen, key=lambda each: each.role == Mark.LOVE)
                named = [each.places[0] for each in marks]
            self._picked_a_card.add(seat)
        if (place := next((place for place in named if place in options), None)) is None or step.joint:
            return super().pick(call, step, seat, options, may_decline)
        named.remove(place)
        return place
