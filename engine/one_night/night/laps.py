"""How often the laptop goes round, and how many choices each visit has. The deck and the variants decide that."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from itertools import pairwise, product

from engine.core.audience import Seat
from engine.core.chance import Chance
from engine.core.questions import Visit
from engine.one_night.night.draws import variants_of
from engine.one_night.night.quick import fewest_draws
from engine.one_night.night.timing import COPY_SUFFIX as COPY_SUFFIX
from engine.one_night.night.timing import Drawn, Slot, Timing, slots_of
from engine.one_night.role import Copy, Role, Step, Variant, Zone
from engine.one_night.roles import ROLES
from engine.one_night.setup import LAPS, OneNightSetup

_HAND_OVER_SECONDS = 8
_VOTE_AND_REVEAL_SECONDS = 90


@dataclass(frozen=True, slots=True)
class Call:
    """A step at its place in one deck's night.

    `step` is the role's step, `origin`, in the form that the variants give it. `for_double` marks the Doppelgänger's
    own repeat of it. It `is_watched` if a later step asks who looked at or moved a card.
    """

    id: str
    origin: Step
    step: Step
    for_double: bool
    reads: Zone
    changes: Zone
    order: int
    pick_lap: int
    show_lap: int
    is_watched: bool = False
    drawn: Drawn = Drawn.NONE
    borrowed: tuple[Step, ...] = ()

    def draws(self, number: int) -> bool:
        """Whether chance makes this pick. A borrowed action's picks count on from the copy."""
        return self.drawn is not Drawn.NONE and (Drawn.REST if number else Drawn.FIRST) in self.drawn

    def order_key(self, number: int, seat: Seat) -> str:
        """The name of the draw for that pick. A team that must agree has one."""
        return f"drawn/{self.id}/{number}" + ("" if self.step.joint else f"/{seat}")

    def is_for(self, *, double: bool) -> bool:
        return double if self.for_double else not double or self.step.copy is Copy.TOGETHER


@dataclass(frozen=True, slots=True)
class Lap:
    """What each visit of one lap looks like. `looks` are the choices before which some role must see something."""

    choices: int
    picks_centre: bool
    picks_words: bool
    looks: tuple[int, ...] = ()

    @property
    def groups(self) -> tuple[int, ...]:
        """How many choices share each confirmation."""
        return tuple(end - start for start, end in pairwise((0, *self.looks, self.choices)) if end > start)


@dataclass(frozen=True, slots=True)
class Plan:
    """The calls and the laps of one deck's night."""

    calls: tuple[Call, ...]
    laps: tuple[Lap, ...]


def schedule(roles: Iterable[Role], variants: Mapping[str, str]) -> tuple[Call, ...]:
    """Give every step of these roles its pick lap and its show lap, with every pick made by a player."""
    slots = slots_of(roles, variants)
    return _calls(slots, [Drawn.NONE] * len(slots))


def _calls(slots: Sequence[Slot], draws: Sequence[Drawn]) -> tuple[Call, ...]:
    watched_until = max((at for at, slot in enumerate(slots) if Zone.ACTIVITY in slot.step.show_reads), default=0)
    timing, calls = Timing(), []
    for index, (slot, drawn) in enumerate(zip(slots, draws, strict=True)):
        timing, pick_lap, show_lap = timing.then(slot, drawn)
        step = slot.step_with(drawn)
        reads, changes = step.pick_reads | step.show_reads, step.changes | slot.borrowed_changes
        call = Call(slot.id, slot.origin, step, slot.for_double, reads, changes, index, pick_lap, show_lap)
        calls.append(replace(call, is_watched=index < watched_until, drawn=drawn, borrowed=slot.borrowed))
    return tuple(calls)


def _left_to_players(call: Call, step: Step, first: int = 0) -> tuple[int, Step]:
    """The pick lap, and `step` without the picks that chance makes."""
    picks = sum(not call.draws(first + number) for number in range(step.picks))
    if picks == step.picks:
        return call.pick_lap, step
    return call.pick_lap, replace(step, picks=picks) if picks else replace(step, picks=0, picks_centre=False, words=())


def _possible_nights(role: Role, others: Sequence[Role], calls: Sequence[Call]) -> Iterator[list[tuple[int, Step]]]:
    """For every night that a seat with `role` could have, its own steps with their pick laps."""
    own = [call for call in calls if call.origin in role.steps and call.is_for(double=False)]
    steps = [_left_to_players(call, call.step) for call in own]
    yield steps
    for copying in (call for call in own if call.step.copies_a_role):
        later = [call for call in calls if call.order > copying.order]
        rest = [other for other in others if other is not role]
        for copied in rest:
            if copying.step.makes_a_double:
                ids = [step.id for step in copied.steps]
                repeats = [call for call in later if call.origin in copied.steps and call.is_for(double=True)]
                yield [
                    *steps,
                    *(_left_to_players(copying, step, 1) for step in copying.borrowed if step.id in ids),
                    *(_left_to_players(call, call.step) for call in repeats),
                ]
            else:
                for night in _possible_nights(copied, rest, later):
                    yield steps + night


def lap_of(visits: Collection[Sequence[Step]]) -> Lap:
    """The lap that has room for any of `visits`, each given by the steps that it picks for."""
    looks: set[int] = set()
    for visit in visits:
        starts = {0}  # A step may take fewer picks than it could, so the next can start at any of these.
        for step in (step for step in visit if step.picks):
            within = range(step.picks if step.looks_between_picks else 1)
            looks |= {start + number for start in starts for number in within}
            starts = {start + number for start in starts for number in range(step.picks + 1)}
    return Lap(
        choices=max(sum(step.picks for step in visit) for visit in visits),
        picks_centre=any(step.picks_centre for visit in visits for step in visit),
        picks_words=any(step.words for visit in visits for step in visit),
        looks=tuple(sorted(looks - {0})),
    )


def plan_for(setup: OneNightSetup, variants: Mapping[str, str]) -> Plan:
    return _plan(setup, tuple(variants.items()))


@lru_cache(maxsize=256)
def _plan(setup: OneNightSetup, variants: tuple[tuple[str, str], ...]) -> Plan:
    roles = list(dict.fromkeys(setup.roles))
    slots = slots_of(roles, dict(variants))
    calls = _calls(slots, [Drawn.NONE] * len(slots))
    if setup.way == LAPS and setup.most_laps and _lap_count(calls) > setup.most_laps:
        calls = _calls(slots, fewest_draws(slots, setup, setup.most_laps))
    shared = [(call.pick_lap, call.step) for call in calls if call.step.for_everybody]
    nights = [
        [(lap, step) for lap, step in shared + night if setup.picks_of(step)]
        for role in roles
        for night in _possible_nights(role, roles, calls)
    ]
    numbers = range(1, _lap_count(calls) + 1)
    laps = (lap_of([[step for lap, step in night if lap == number] for night in nights]) for number in numbers)
    return Plan(calls, tuple(laps))


def draw_orders(setup: OneNightSetup, plan: Plan, chance: Chance) -> dict[str, list[str]]:
    """An order of preference for each pick that chance makes. Every seat gets one, whatever it was dealt."""
    orders = {}
    for call in plan.calls:
        words = dict.fromkeys(word for step in (call.step, *call.borrowed) for word in step.words)
        picks = setup.picks_of(call.step) + max((step.picks for step in call.borrowed), default=0)
        for number in filter(call.draws, range(picks)):
            for key in dict.fromkeys(call.order_key(number, seat) for seat in range(setup.players)):
                orders[key] = chance.shuffle(key, [*map(str, setup.places), *words])
    return orders


def _lap_count(calls: Sequence[Call]) -> int:
    return max((call.show_lap for call in calls), default=1)


def _demands(variant: Variant, drawn: str) -> frozenset[tuple[str, object]]:
    """All in a form that can add a lap."""
    form = variant.forms.get(drawn, {})
    zones = {(name, zone) for name in ("pick_reads", "show_reads", "changes") for zone in form.get(name, ())}
    return frozenset({*zones, ("joint", True)} if form.get("joint") else zones)


@cache
def _extremes(variant: Variant, *, most: bool) -> list[str]:
    """The ids that could give the most laps, or the fewest. To demand more never saves a lap."""
    ids = {_demands(variant, drawn): drawn for drawn in variant.ids}
    return [drawn for own, drawn in ids.items() if not any(own < other if most else own > other for other in ids)]


def _extreme_draws(roles: Sequence[Role], *, most: bool) -> Iterator[dict[str, str]]:
    choices = [[(variant.key, drawn) for drawn in _extremes(variant, most=most)] for variant in variants_of(roles)]
    return map(dict, product(*choices))


@lru_cache(maxsize=1024)
def _extreme_laps(cards: frozenset[str], *, most: bool) -> int:
    roles = [ROLES[card] for card in cards]
    counts = [_lap_count(schedule(roles, variants)) for variants in _extreme_draws(roles, most=most)]
    return max(counts) if most else min(counts)


def most_laps(deck: Iterable[str]) -> int:
    """The most that any draw of the variants gives these cards."""
    return _extreme_laps(frozenset(deck), most=True)


def lap_range(deck: Collection[str]) -> tuple[int, int]:
    return _extreme_laps(frozenset(deck), most=False), most_laps(deck)


def night_visits(plan: Plan, seats: tuple[Seat, ...]) -> Iterator[Visit]:
    for number, lap in enumerate(plan.laps, start=1):
        for seat in seats:
            yield Visit("night", seat, seats, lap.choices, number, len(plan.laps))


def passing_seconds(hand_overs: int, least_seconds: int, pace: float) -> float:
    """The time of some visits, if each takes half as long again as its least time at this pace."""
    return 1.5 * pace * least_seconds + hand_overs * _HAND_OVER_SECONDS


def estimated_minutes(setup: OneNightSetup, pace: float = 1) -> int:
    """A whole game with the most laps."""
    roles = setup.roles
    longest = max(_extreme_draws(roles, most=True), key=lambda variants: _lap_count(schedule(roles, variants)))
    visits = list(night_visits(plan_for(setup, longest), setup.people))
    night = passing_seconds(len(visits), sum(visit.least_seconds for visit in visits), pace)
    return round((night + _VOTE_AND_REVEAL_SECONDS) / 60) + setup.discussion_minutes


def first_lap_of(role: str, plan: Plan) -> int:
    """The lap in which a seat that was dealt `role` first picks or is shown something."""
    own = [call for call in plan.calls if call.origin in ROLES[role].steps]
    return min((call.pick_lap if call.step.picks or call.changes else call.show_lap for call in own), default=1)
