"""The grounds that a bot gives for a suspicion. They use nothing secret, so that a liar's sound like anybody's."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, get_args

from engine.core.audience import Seat
from engine.core.events import Event
from engine.one_night import events as told
from engine.one_night.day.bot_turns import Grounds
from engine.one_night.day.statements import (
    DEALT,
    MARK_KINDS,
    NOW,
    SAW,
    SWAPPED,
    bitten_by_the_word_of,
    standing_statements,
    trace,
)
from engine.one_night.events import Stated
from engine.one_night.roles import ROLES
from engine.one_night.setup import OneNightSetup

_STRONGEST_FIRST = get_args(Grounds)


class Case(NamedTuple):
    """Grounds against a seat, which may rest on the word of the seat `source`."""

    grounds: Grounds
    source: Seat | None = None

    @property
    def strength(self) -> float:
        """From 0 to 1."""
        return 1 - _STRONGEST_FIRST.index(self.grounds) / len(_STRONGEST_FIRST)


class Hearing:
    """The open talk so far, as `speaker` can use it."""

    def __init__(self, setup: OneNightSetup, events: Sequence[Event], speaker: Seat) -> None:
        self._setup, self._events, self._speaker = setup, events, speaker
        self._said = standing_statements(events)
        steps = next(event.steps for event in events if isinstance(event, told.NightFell))
        swapped = dict.fromkeys(place for each in self._said if each.kind == SWAPPED for place in each.places)
        self._ways = {place: trace(place, self._said, steps) for place in swapped}
        self._claims = {each.seat: str(each.role) for each in self._said if each.kind == DEALT}
        self._sightings = [each for each in self._said if each.kind == SAW and self._shows_a_dealt_card(each)]

    def case_against(self, target: Seat) -> Case:
        return next(self._cases(target))

    def _cases(self, target: Seat) -> Iterator[Case]:
        """The best first."""
        yield from self._monsters_at(target)
        way = next((way for way in self._ways.values() if way[-1].target == target), None)
        moved = [Case("moved", mover)] if way and (mover := way[-1].statement.seat) != target else []
        if way and isinstance(origin := way[0].source, int) and any(self._clashes(origin)):
            yield from moved
        yield from self._clashes(target)
        if (claim := self._claims.get(target)) is None:
            yield Case("silent")
            return
        said = (event for event in self._events if isinstance(event, Stated))
        if any((each.seat, each.kind) == (target, DEALT) and each.role != claim for each in said):
            yield Case("changed")
        yield from moved
        yield from self._accusers_of(target)
        if not ROLES[claim].steps:
            yield Case("easy-claim")
        is_backed = any(
            each.role == self._claims.get(seen) and target in (each.seat, seen)
            for each in self._sightings
            if isinstance(seen := each.places[0], int)
        )
        yield Case("hunch" if is_backed else "unbacked")

    def _shows_a_dealt_card(self, sighting: Stated) -> bool:
        """Whether no stated swap had touched the place by then, going by the roles that are claimed."""

        def wake(seat: Seat) -> int:
            steps = ROLES[self._claims[seat]].steps if seat in self._claims else ()
            return max((step.wake for step in steps), default=0)

        swaps = (each for each in self._said if each.kind == SWAPPED and sighting.places[0] in each.places)
        return sighting.places != (sighting.seat,) and all(wake(swap.seat) >= wake(sighting.seat) for swap in swaps)

    def _monsters_at(self, target: Seat) -> Iterator[Case]:
        for each in self._said:
            if each.role is None or each.kind in MARK_KINDS or not ROLES[each.role].kind:
                continue
            place = each.places[0] if each.places else each.seat
            is_final = each.kind == NOW or (each.kind == SAW and each not in self._sightings)
            moves = None if is_final else self._ways.get(place)
            if (moves[-1].target if moves else place) != target:
                continue
            if moves:
                yield Case("handed", moves[-1].statement.seat)
            else:
                yield Case("confessed") if each.seat == target else Case("seen", each.seat)
        for speaker in dict.fromkeys(each.seat for each in self._said if each.kind in MARK_KINDS):
            if target in bitten_by_the_word_of([each for each in self._said if each.seat == speaker]):
                yield Case("confessed") if speaker == target else Case("seen", speaker)

    def _clashes(self, target: Seat) -> Iterator[Case]:
        """Between the story of `target` and another's."""
        claim = self._claims.get(target)
        copies = self._setup.deck.count(claim)
        rivals = [other for other, role in self._claims.items() if role == claim and other != target]
        if len(rivals) >= copies == 1:
            yield Case("same-claim", self._speaker if self._speaker in rivals else rivals[0])
        for each in self._sightings:
            (place,) = each.places
            if each.seat == target:
                if isinstance(place, int) and self._claims.get(place, each.role) != each.role:
                    yield Case("disputed", place)
            elif place == target and claim not in (None, each.role):
                yield Case("contradicted", each.seat)
            elif not isinstance(place, int) and each.role == claim and copies == 1:
                yield Case("in-centre", each.seat)
        if len(rivals) >= copies > 1:
            yield Case("crowded")

    def _accusers_of(self, target: Seat) -> Iterator[Case]:
        """Those who named it before the speaker did, and meant it."""
        for event in self._events:
            if isinstance(event, told.Suspected | told.WillVote) and event.target == target:
                if event.seat == self._speaker:
                    return
                if isinstance(event, told.Suspected) or event.plan == "kill":
                    yield Case("followed", event.seat)
