"""Honest odds: where the printed cards lie at the vote, for one who knows only what some seats saw."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from random import Random
from typing import NamedTuple

from engine.core.audience import Seat
from engine.core.events import Event
from engine.one_night.deduction.choices import Enumerated, Sampled
from engine.one_night.deduction.evidence import Evidence
from engine.one_night.deduction.world import UNKNOWN, World, worlds
from engine.one_night.places import Place
from engine.one_night.role import Role, Team
from engine.one_night.roles import ROLES
from engine.one_night.setup import OneNightSetup
from engine.one_night.story import belief_of

_WORK_FOR_A_TABLE = 150_000
"""In turns, shared by the seats and the pool. It is counted and not timed, so that the odds never vary."""
_SHARE_TO_SURVEY = 0.05
_ENOUGH_WORLDS, TOO_FEW_WORLDS = 2000, 30
_IF_SOMEBODY_DECLINED = 0.2
_CERTAIN = 1 - 1e-9


class Odds(NamedTuple):
    """For each place, the chance of each role that may lie there, the likeliest first.

    Unless they are `exact`, they are an estimate that is worth `worlds` even samples. If `somebody_declined`, no world
    was found in which everybody acted, and these allow for those who did not.
    """

    chances: Mapping[Place, Mapping[str, float]]
    exact: bool
    worlds: int
    somebody_declined: bool = False

    @property
    def too_few_worlds(self) -> bool:
        return not self.exact and self.worlds < TOO_FEW_WORLDS

    def of_a_monster(self, place: Place) -> float:
        chances = self.chances[place].items()
        return sum(chance for role, chance in chances if ROLES[role].kind == ROLES[role].team)

    def proves(self, chance: float) -> bool:
        """Whether a chance from these odds is a proof, for or against. Samples that all agree are none."""
        return self.exact and max(chance, 1 - chance) > _CERTAIN


class _Tally:
    """The weights of the worlds so far. A card that is still unknown is any of that world's spare ones."""

    def __init__(self, places: Sequence[Place]) -> None:
        self.work = 0
        self._total = self._squares = 0.0
        self._weights: dict[Place, defaultdict[Role | tuple[Role, ...], float]] = {
            place: defaultdict(float) for place in places
        }

    @property
    def worlds(self) -> int:
        return round(self._total**2 / self._squares) if self._squares else 0

    def add(self, world: World, weight: float) -> None:
        self.work += world.work
        if weight:
            self._total += weight
            self._squares += weight * weight
            spare = tuple(world.spare)
            for place, card in world.cards.items():
                self._weights[place][spare if card.printed is UNKNOWN else card.printed] += weight

    def odds(self, *, exact: bool) -> Odds:
        chances = {place: self._chances(weights.items()) for place, weights in self._weights.items()}
        return Odds(chances, exact and self._total > 0, self.worlds)

    def _chances(self, weights: Iterable[tuple[Role | tuple[Role, ...], float]]) -> dict[str, float]:
        chances: defaultdict[str, float] = defaultdict(float)
        for found, weight in weights:
            roles = found if isinstance(found, tuple) else (found,)
            for role in roles:
                chances[role.id] += weight / len(roles) / self._total
        return dict(sorted(chances.items(), key=lambda entry: (-round(entry[1], 9), entry[0])))


def enumerated(evidence: Evidence, most_work: float) -> Odds | None:
    tally = _Tally(evidence.places)
    for world, weight in worlds(evidence, Enumerated()):
        tally.add(world, weight)
        if tally.work > most_work:
            return None
    return tally.odds(exact=True)


def worked_out(evidence: Evidence, work: float, most_to_enumerate: float) -> Odds:
    """The first samples also tell whether all the worlds could be gone through."""
    choices, tally = Sampled(Random(0)), _Tally(evidence.places)
    runs, all_work, surveyed = 0, 0.0, False
    for world, weight in worlds(evidence, choices):
        tally.add(world, weight)
        runs, all_work = runs + 1, all_work + choices.spread * world.work
        if not surveyed and tally.work > work * _SHARE_TO_SURVEY:
            surveyed = True
            if all_work / runs < most_to_enumerate and (odds := enumerated(evidence, 1.5 * most_to_enumerate)):
                return odds
        if tally.work > work or (surveyed and tally.worlds >= _ENOUGH_WORLDS):
            break
    return tally.odds(exact=False)


def odds_for(setup: OneNightSetup, events: Sequence[Event], witnesses: Collection[Seat]) -> Odds:
    """From what dawn showed and what the `witnesses` saw. Who is not among them is no evidence."""
    work = _WORK_FOR_A_TABLE / (setup.players + 1)
    most_to_enumerate = work * max(1, 7 - setup.players)  # A small table can afford to wait for a proof.
    odds = worked_out(Evidence(setup, events, witnesses), work, most_to_enumerate)
    if odds.worlds:
        return odds
    odds = worked_out(Evidence(setup, events, witnesses, declines=_IF_SOMEBODY_DECLINED), work, most_to_enumerate)
    return odds._replace(exact=False, somebody_declined=odds.worlds > 0)


def the_village(setup: OneNightSetup, events: Sequence[Event]) -> list[Seat]:
    """Those who had reason to think at dawn that they were the village's, and so would have told the truth."""
    return [seat for seat in range(setup.players) if belief_of(events, seat).team == Team.VILLAGE]


def pooled_odds(setup: OneNightSetup, events: Sequence[Event]) -> Odds:
    """What the village could have known, had each of them been believed."""
    return odds_for(setup, events, the_village(setup, events))
