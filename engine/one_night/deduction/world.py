"""One imagined night that may fit the evidence. The real steps of the real roles run, so no role is named here.

A card stays face down until something depends on it. Then its role is put on a free place, or its place is given a
role that is left, and both keep the deal even. The night stops at the first deed that a witness did not have.
"""

from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass
from typing import cast

from engine.core.audience import Seat
from engine.core.questions import Option
from engine.one_night import events
from engine.one_night.deduction.choices import Choices
from engine.one_night.deduction.evidence import STRONG, WEAK, Evidence, is_telling
from engine.one_night.night.laps import Call
from engine.one_night.night.picking import NoLegalPick, PickT
from engine.one_night.night.run import Card, Night
from engine.one_night.night.turn import Turn
from engine.one_night.places import CENTRE, Place
from engine.one_night.role import Role, Step, Trait, Zone
from engine.one_night.roles import ROLES
from engine.one_night.tokens import Mark

UNKNOWN = Role("", "")
_WORK_OF_A_START = 3


class Misfit(Exception):  # noqa: N818 - most imagined nights end so
    """Ends an imagined night that contradicts the evidence."""


@dataclass(slots=True)
class HiddenCard(Card):
    """A card whose role may still be `UNKNOWN`. `origin` is its place in the deal."""

    origin: int = 0


class World(Night):
    """An imagined night. `spare` are the roles of the cards that are still unknown, and `work` counts its turns."""

    def __init__(self, evidence: Evidence, choices: Choices) -> None:
        self.evidence, self.choices = evidence, choices
        self.spare, self.free = list(evidence.deck), list(range(len(evidence.deck)))
        roles = [UNKNOWN] * len(self.spare) + evidence.extra_cards
        cards: list[Card] = [HiddenCard(role, origin=origin) for origin, role in enumerate(roles)]
        self._lay_out(evidence.setup, evidence.draws, cards, evidence.seats, evidence.centre)
        self.matched = dict.fromkeys(evidence.deeds, 0)
        """How many of each witness's deeds have happened."""
        self.followed: Container[Seat] = self.matched
        self.agreed: dict[str, Seat] = {}
        self.work = _WORK_OF_A_START

    def fits(self) -> bool:
        try:
            self.deal()
            self._run()
            self.check_at_dawn()
        except Misfit:
            return False
        return True

    def deal(self) -> None:
        for seat, role in self.evidence.dealt.items():
            self.put(role, seat)

    def _run(self) -> None:
        evidence = self.evidence
        for call, roles, matters, last_shield in evidence.stages:
            if matters:
                self.put_all(roles)
            if matters or self.doubles or call.step.for_everybody or not roles.isdisjoint(self.night_roles):
                self.take(call, [seat for seat in self.woken_by(call) if matters or seat in self.followed])
            if self.stand_in_for(call.step):
                self.choices.weight *= evidence.stand_in_chances[call.step.id]
            if last_shield and len(self.shields) != len(evidence.dawn.shields):
                raise Misfit
        if self.doubles:  # Then no call could be passed over.
            self.work += len(evidence.stages)
        if evidence.ripple is not None:
            self.take(evidence.ripple[0], [evidence.ripple[1]])

    def take(self, call: Call, seats: Sequence[Seat]) -> None:
        for seat in seats:
            self.work += 1
            try:  # noqa: SIM105 - `suppress` would cost a tenth of the time
                ImaginedTurn(self, call, seat).take()
            except NoLegalPick:
                pass

    def check_at_dawn(self) -> None:
        evidence, dawn = self.evidence, self.evidence.dawn
        if len(self.artifacts) != len(dawn.artifacts) or self.announced != evidence.draws.stand_ins:
            raise Misfit
        if any(count < len(evidence.deeds[seat]) for seat, count in self.matched.items()):
            raise Misfit
        if [place for place, card in self.cards.items() if card.face_up] != [place for place, _ in dawn.face_up]:
            raise Misfit
        for place, role in dawn.face_up:
            if self.turn_over(place, role).id != role:
                raise Misfit

    # The deal

    def put(self, role: Role, origin: int) -> None:
        self.spare.remove(role)
        self.free.remove(origin)
        self.dealt[origin].printed = role
        if origin < len(self.seats):
            self.night_roles[origin] = role

    def put_all(self, roles: Container[Role]) -> None:
        for role in [role for role in self.spare if role in roles]:
            free = self.free
            if leans := self.evidence.card_leans.get(role):
                index = self.choices.among([1 / len(free)] * len(free), [leans.get(place, 1.0) for place in free])
            else:
                index = self.choices.even(len(free))
            self.put(role, free[index])

    def turn_over(self, place: Place, expected: str | None = None) -> Role:
        """The role of the card at `place`. One that is still unknown is made the `expected` one, at its true odds."""
        card = cast(HiddenCard, self.cards[place])
        if card.printed is UNKNOWN:
            if expected is None:
                self.put(self.spare[self.choices.even(len(self.spare))], card.origin)
            elif copies := self.spare.count(ROLES[expected]):
                self.choices.weight *= copies / len(self.spare)
                self.put(ROLES[expected], card.origin)
            else:
                raise Misfit
        return card.printed

    def lean_to_the_group(self, seat: Seat, trait: Trait) -> None:
        """If the witness is about to be shown seats, later worlds try the roles with `trait` there first."""
        evidence, deed = self.evidence, self.next_deed(seat)
        if isinstance(deed, events.Met) and (seat, self.matched[seat]) not in evidence.groups_noted:
            evidence.groups_noted.add((seat, self.matched[seat]))
            unseen = sum(role.has(trait) for role in evidence.deck) - self.dealt[seat].printed.has(trait)
            in_the_centre = unseen - len(deed.others)
            lean = len(CENTRE) / in_the_centre if in_the_centre > 0 else STRONG
            for role in evidence.deck:
                leans = evidence.card_leans[role]
                if role.has(trait):
                    leans |= {other: lean if other in deed.others else WEAK for other in self.seats}
                else:
                    leans |= {other: leans.get(other, 1 / 3) for other in deed.others}

    # What a seat picks, and what it finds

    def next_deed(self, seat: Seat) -> events.Deed | None:
        deeds = self.evidence.deeds.get(seat, ())
        return deeds[self.matched[seat]] if deeds and self.matched[seat] < len(deeds) else None

    def expected_at(self, seat: Seat, place: Place) -> str | None:
        if seat not in self.matched:
            return None
        if not isinstance(deed := self.next_deed(seat), events.Looked) or deed.place != place:
            raise Misfit
        return deed.role

    def note(self, deed: events.Deed) -> None:
        if deed.seat in self.matched and is_telling(deed):
            expected = self.next_deed(deed.seat)
            if deed != expected or type(deed) is not type(expected):
                raise Misfit
            self.matched[deed.seat] += 1

    def pick(self, call: Call, step: Step, seat: Seat, options: Sequence[Option], may_decline: bool) -> Option:
        if seat in self.matched:
            return self._pick_of_a_witness(call, step, seat, options, may_decline)
        evidence = self.evidence
        declines = evidence.declines * may_decline
        likely = evidence.pick_leans.get((call.id, seat)) or evidence.pick_leans.get((call.id, None)) or ()
        if not declines and not likely:
            return options[self.choices.even(len(options))]
        chances = [(1 - declines) / len(options)] * len(options) + [declines] * bool(declines)
        options = [*options, None][: len(chances)]
        return options[self.choices.among(chances, [STRONG if option in likely else 1.0 for option in options])]

    def _pick_of_a_witness(
        self, call: Call, step: Step, seat: Seat, options: Sequence[Option], may_decline: bool
    ) -> Option:
        """Its deeds name what it picked. Where they leave a doubt, each reading is tried, and all but one misfit."""
        deeds = [deed for deed in self.evidence.deeds[seat][self.matched[seat] :] if deed.step == call.id]
        readings: list[Option] = [option for deed in deeds for part in deed[2:] for option in options if option == part]
        del readings[1:]
        if deeds and not readings:
            readings += [option for option in options if option in step.words]
        if may_decline and (step.picks_apart or not readings):
            readings.append(None)
        return self.any_of(readings)

    def any_of(self, readings: Sequence[Option]) -> Option:
        """A pick that was the seat's own will, so that no reading of it counts for less."""
        if not readings:
            raise Misfit
        self.choices.weight *= len(readings)
        return readings[self.choices.even(len(readings))] if len(readings) > 1 else readings[0]


class ImaginedTurn(Turn):
    """A turn in a `World`. The real night has checked each step's declarations, so this one skips that."""

    _night: World

    def without(self, places: Sequence[PickT], barred: Container[Place], why: str) -> tuple[PickT, ...]:
        return tuple([place for place in places if place not in barred]) if barred else tuple(places)

    def look(self, place: Place) -> Role:
        self._night.turn_over(place, self._night.expected_at(self.seat, place))
        return super().look(place)

    def others_with(self, trait: Trait, *, awake: bool = False, doubles: bool = True) -> tuple[Seat, ...]:
        world = self._night
        world.lean_to_the_group(self.seat, trait)
        world.put_all([role for role in world.spare if role.has(trait)])
        return super().others_with(trait, awake=awake, doubles=doubles)

    def agree_on(self, options: Sequence[Seat], teammates: Sequence[Seat], prompt: str = "") -> Seat:
        """A team's choice is even if each member's is. A witness in the team knows how it fell."""
        world, call = self._night, self._call
        if not options:
            raise NoLegalPick
        if call.id not in world.agreed:
            member = next((seat for seat in (self.seat, *teammates) if seat in world.matched), self.seat)
            world.agreed[call.id] = cast(Seat, world.pick(call, self._step, member, options, may_decline=False))
        return world.agreed[call.id]

    def shield(self, seat: Seat) -> None:
        if seat not in self._night.evidence.dawn.shields:
            raise Misfit
        super().shield(seat)

    def give_mark(self, seat: Seat, mark: Mark) -> None:
        """Later worlds aim this step at the seats that were seen to have its mark."""
        evidence = self._night.evidence
        if mark in evidence.marks_seen and self._step is self._call.step:
            evidence.pick_leans[self._call.id, None] = evidence.marks_seen[mark]
        super().give_mark(seat, mark)

    def give_artifact(self, seat: Seat) -> None:
        """One that no witness saw is taken to do nothing."""
        evidence = self._night.evidence
        if seat not in evidence.dawn.artifacts:
            raise Misfit
        self._night.artifacts[seat] = evidence.artifacts.get(seat, "")
        self._target("artifact", seat)

    def _pick(self, wanted: Sequence[Option], prompt: str) -> Option:
        options = [option for option in wanted if option is not None and option not in self._picked]
        self._picked.append(self._night.pick(self._call, self._step, self.seat, options, wanted[-1] is None))
        return self._picked[-1]

    def _tell(self, deed: events.Deed) -> None:
        self._night.note(deed)

    def _reads(self, zone: Zone) -> None:
        pass

    def _changes(self, zone: Zone) -> None:
        pass


def worlds(evidence: Evidence, choices: Choices) -> Iterator[tuple[World, float]]:
    """Every night that `choices` makes, with its weight, which is 0 for a misfit."""
    while choices.start():
        world = World(evidence, choices)
        yield world, choices.weight if world.fits() else 0
