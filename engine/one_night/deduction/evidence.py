"""What is known of a night for sure: what dawn showed everybody, and all that some seats did and saw."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from functools import lru_cache
from typing import NamedTuple

from engine.core.audience import Seat
from engine.core.events import Event
from engine.one_night import events as told
from engine.one_night.night.draws import Draws, stand_in_options
from engine.one_night.night.laps import Call, plan_for
from engine.one_night.night.ripples import RIPPLES, ripple_call
from engine.one_night.places import Place
from engine.one_night.role import Role, Zone
from engine.one_night.roles import ROLES
from engine.one_night.setup import OneNightSetup
from engine.one_night.story import deeds_in_wake_order, moves_of
from engine.one_night.tokens import GROUP_MARKS, Mark

_ONLY_SENSED = Zone.ACTIVITY | Zone.TAPS | Zone.POINTING
"""What changes no card or token, and so matters only to a seat that senses it."""
STRONG, WEAK = 25.0, 0.05
"""The leans towards what the evidence suggests, and away from it."""


def is_telling(deed: told.Deed) -> bool:
    """How a pick came about says nothing of the cards, nor does the naming that led to a joint choice."""
    return not isinstance(deed, told.Declined | told.Unchosen | told.PickDrawn) and getattr(deed, "act", "") != "name"


class Stage(NamedTuple):
    """One call of an imagined night. Unless it `matters`, it is run only for the seats that are being followed."""

    call: Call
    roles: frozenset[Role]
    matters: bool
    last_shield: bool


@lru_cache(maxsize=256)
def _stages(setup: OneNightSetup, variants: tuple[tuple[str, str], ...], sensed: Zone, teams: bool) -> list[Stage]:
    calls, stages = plan_for(setup, dict(variants)).calls, []
    shielding = [call for call in calls if Zone.SHIELDS in call.changes]
    for call in calls:
        step = call.step
        matters = bool(call.changes & (~_ONLY_SENSED | sensed) or step.stand_in or step.holds_back_the_rest)
        # A look moves nothing, but it counts for the Aura Seer, and one that rests on a card may change a team.
        matters |= (call.is_watched and Zone.ACTIVITY in sensed & call.changes) or (teams and step.looks_between_picks)
        roles = frozenset(role for role in setup.roles if call.origin in role.steps)
        stages.append(Stage(call, roles, matters, call in shielding[-1:]))
    return stages


class Evidence:
    """The public facts of `events`, and the nights of the `witnesses`. Nothing else in `events` is read.

    Everybody else picks evenly among the legal targets, and `declines` that share of the picks that they may decline.
    With `teams`, the worlds also follow what changes a team and leaves the cards as they are.
    """

    def __init__(
        self,
        setup: OneNightSetup,
        events: Sequence[Event],
        witnesses: Collection[Seat],
        *,
        declines: float = 0,
        teams: bool = False,
    ) -> None:
        setup = setup.model_copy(update={"most_laps": None})  # A drawn pick is as even as any other.
        self.setup, self.declines = setup, declines
        self.places, self.seats, self.centre = setup.places, tuple(range(setup.players)), setup.centre
        self.deck, self.extra_cards = setup.roles, [ROLES[card] for card in setup.extra_cards]
        variants = {event.key: event.variant for event in events if isinstance(event, told.VariantDrawn)}
        announced = {event.step: event.answer for event in events if isinstance(event, told.Announced)}
        self.draws = Draws((), variants, (), announced)
        self.stand_in_chances = {
            step: options.count(announced[step]) / len(options) for step, options in stand_in_options(setup).items()
        }
        dawn = next(at for at, event in enumerate(events) if isinstance(event, told.Dawned))
        self.dawn = told.Dawned(*events[dawn])
        self.dealt = {
            seat: ROLES[event.role]
            for event in events
            if isinstance(event, told.Dealt) and isinstance(seat := event.place, int) and seat in witnesses
        }
        # Whoever left in the night was not shown the rest of it.
        left = {event.seat for event in events[:dawn] if isinstance(event, told.WentHome)}
        self.deeds = {
            seat: list(filter(is_telling, deeds_in_wake_order(events, seat))) for seat in self.dealt if seat not in left
        }
        deeds = [deed for deed in deeds_in_wake_order(events) if deed.seat in self.deeds]
        self.artifacts = {deed.seat: deed.artifact for deed in deeds if isinstance(deed, told.SawArtifact)}

        plan, sensed = plan_for(setup, variants), Zone.NONE
        for call in plan.calls:
            if any(deed.step == call.id for deed in deeds) or call.step.for_everybody:
                sensed |= call.reads & _ONLY_SENSED
        self.stages = _stages(setup, tuple(variants.items()), sensed, teams)
        self.ripple: tuple[Call, Seat] | None = None
        for event in events:
            if isinstance(event, told.Rippled) and event.seat is not None and (action := RIPPLES[event.ripple].action):
                self.ripple = ripple_call(action, plan), event.seat
        self.card_leans: defaultdict[Role, dict[int, float]] = defaultdict(dict)
        """For a role, how strongly to try each place of the deal."""
        self.groups_noted: set[tuple[Seat, int]] = set()
        self._lean_to_the_cards_seen(deeds)
        self.marks_seen: dict[str, set[Place]] = {}
        self.pick_leans = self._pick_leans(deeds)

    def _lean_to_the_cards_seen(self, deeds: Sequence[told.Deed]) -> None:
        """Each was probably dealt where it lay before the moves that are known."""
        origins: dict[Place, int] = {place: index for index, place in enumerate(self.places)}
        seen: list[tuple[int, str]] = []
        for deed in deeds:
            if isinstance(deed, told.Looked):
                seen.append((origins[deed.place], deed.role))
            elif not (isinstance(deed, told.Shifted) and deed.seat in deed.ring):
                origins |= {place: origins[source] for source, place in moves_of(deed).items()}
        seen += [(origins[place], role) for place, role in self.dawn.face_up]
        for origin, role in seen:
            self.card_leans[ROLES[role]][origin] = STRONG
            for other in self.deck:
                self.card_leans[other].setdefault(origin, 1 / 3)

    def _pick_leans(self, deeds: Sequence[told.Deed]) -> dict[tuple[str, Seat | None], set[Place]]:
        """The likely targets of a call, for one seat or for any."""
        leans: dict[tuple[str, Seat | None], set[Place]] = {}
        given_to: dict[Seat, Seat] = {}
        for deed in deeds:
            if isinstance(deed, told.SwappedMarks):
                given_to |= {deed.first: deed.second, deed.second: deed.first}
            elif isinstance(deed, told.Witnessed):
                leans[deed.act, deed.by] = {deed.target}
            elif isinstance(deed, told.SawMark) and deed.mark != Mark.CLARITY:
                self.marks_seen.setdefault(deed.mark, set()).add(given_to.get(deed.target, deed.target))
            elif isinstance(deed, told.Met) and deed.group in GROUP_MARKS:
                self.marks_seen.setdefault(GROUP_MARKS[deed.group], set()).update(deed.others)
        face_up = {place for place, _ in self.dawn.face_up}
        shown: dict[Zone, Collection[Place]] = {
            Zone.SHIELDS: self.dawn.shields,
            Zone.ARTIFACTS: self.dawn.artifacts,
            Zone.FACE_UP_CENTRE: face_up,
            Zone.FACE_UP_PLAYERS: face_up,
        }
        for call in (stage.call for stage in self.stages):
            if places := {place for zone in call.step.changes for place in shown.get(zone, ())}:
                leans[call.id, None] = places
        return leans
