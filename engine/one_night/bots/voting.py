"""Whom a bot wants dead, and which vote brings that about, given how the others say that they will vote."""

from collections import Counter, defaultdict
from collections.abc import Container, Iterable, Mapping, Sequence
from random import Random
from typing import NamedTuple

from engine.core.audience import Seat
from engine.core.events import Event
from engine.one_night import events as told
from engine.one_night.bots.grounds import Hearing
from engine.one_night.bots.listening import beliefs
from engine.one_night.day.table import Table
from engine.one_night.role import Team, Trait
from engine.one_night.setup import OneNightSetup
from engine.one_night.tokens import Mark

CATCH, PEACE, DEFLECT, OWN_GOAL, AT_RANDOM = "catch", "peace", "deflect", "own-goal", "at-random"
KILL, TIE, SPARE, GUARD = "kill", "tie", "spare", "guard"
"""A vote is for the suspect, or to kill a second one as well, or meant to change nothing, or a Bodyguard's."""
_MAIN_TEAMS = frozenset(Team)
_COUNTS_IMAGINED = 40
_BREAKS_ITS_WORD, _A_FOE_BREAKS_ITS_WORD = 0.04, 0.5
_FOR_THE_SUSPECT, _FOR_KEEPING_ITS_WORD, _FOR_GOOD_GROUNDS = 0.1, 0.08, 0.1
"""What a bot gives up of its chance of winning, so as to be understood."""


class Wish(NamedTuple):
    """What wins for a seat in one world: the death of `any_of` these seats, or else no death outside `only`."""

    any_of: frozenset[Seat] = frozenset()
    only: frozenset[Seat] | None = None

    def is_met_by(self, dead: frozenset[Seat]) -> bool:
        return not dead.isdisjoint(self.any_of) or (self.only is not None and dead <= self.only)


def _own_wish(table: Table, seat: Seat) -> Wish | None:
    """A role's own goal is asked about each death in turn."""
    own = table.seats[seat]
    for goal in filter(None, () if own.turned else (own.role.first_goal, own.role.own_goal)):
        wins = []
        for dead in (set(), *({other} for other in range(len(table.seats)))):
            table.dead = dead
            if (fate := goal(table, seat)) is None:
                break
            wins.append(fate.won)
        else:
            deaths = frozenset(other for other, won in enumerate(wins[1:]) if won)
            return Wish(only=deaths) if wins[0] else Wish(deaths)
    return None


def _wish(table: Table, seat: Seat) -> Wish:
    seats, own = table.seats, table.seats[seat]
    if wish := _own_wish(table, seat):
        return wish
    monsters = frozenset(other for other, each in enumerate(seats) if each.kind)
    team = frozenset(other for other, each in enumerate(seats) if each.team == own.team)
    if own.traitor and len(team) > 1:
        return Wish(team - {seat})
    if own.team == Team.VILLAGE:
        return Wish(monsters) if monsters else Wish(frozenset(table.seats_with(Trait.MINION)), frozenset())
    if monsters - team:
        return Wish(monsters - team)
    harmless = frozenset(other for other, each in enumerate(seats) if each.team in _MAIN_TEAMS) - monsters
    return Wish(only=harmless) if monsters else Wish(harmless - team)


def intentions(events: Iterable[Event]) -> dict[Seat, Seat]:
    """Each bot's latest word on its vote."""
    return {event.seat: event.target for event in events if isinstance(event, told.WillVote)}


def dead_of(votes: Iterable[Seat], guarded: Container[Seat] = ()) -> frozenset[Seat]:
    """By the plain rule and the Bodyguard's, which are all that a bot plans with."""
    tally: dict[Seat, int] = {}  # A `Counter` takes three times as long.
    for vote in votes:
        if vote not in guarded:
            tally[vote] = tally.get(vote, 0) + 1
    most = max(2, *tally.values(), 0)
    return frozenset([seat for seat, count in tally.items() if count == most])


class Outlook:
    """A bot's chance of winning for any set of deaths, over the worlds that it believes in."""

    def __init__(self, setup: OneNightSetup, events: Sequence[Event], seat: Seat) -> None:
        self._setup, self._seat = setup, seat
        self._others = [other for other in range(setup.players) if other != seat]
        self._wishes: defaultdict[Wish, float] = defaultdict(float)
        self._healthy = dict.fromkeys(range(setup.players), 1.0)
        self._foes = dict.fromkeys(self._others, 0.0)
        self._accused = {
            event.seat: event.target
            for event in events
            if isinstance(event, told.Suspected) and event.target is not None
        }
        plans = {event.seat: event for event in events if isinstance(event, told.WillVote)}
        self.guarded = {said.target for said in plans.values() if said.plan == GUARD and said.seat != seat}
        """The seats that other bots have promised to guard."""
        self._as_a_guard = 0.0
        hearing = Hearing(setup, events, seat)
        self.cases = {other: hearing.case_against(other) for other in self._others}
        self._chances: dict[frozenset[Seat], float] = {}
        variants = {event.key: event.variant for event in events if isinstance(event, told.VariantDrawn)}
        teams: defaultdict[str, float] = defaultdict(float)
        has_disease = any(role.has(Trait.DISEASED) for role in setup.roles)
        for guess in beliefs(setup, events, seat):
            table = Table(guess.seats, (), variants)
            teams[str(guess.seats[seat].team)] += guess.chance
            self._as_a_guard += guess.chance * guess.seats[seat].has(Trait.BODYGUARD)
            for other in self._others:
                if guess.seats[other].team != Team.VILLAGE:
                    self._foes[other] += guess.chance
            self._wishes[_wish(table, seat)] += guess.chance
            for sick in {*table.seats_with(Trait.DISEASED), *table.holders_of(Mark.DISEASE)} if has_disease else ():
                self._healthy[sick] -= guess.chance
        self.team = max(teams, key=teams.__getitem__, default=None)
        """The one that it is likeliest to be on, unless it found no world at all."""

    @property
    def guards(self) -> bool:
        """Whether it is likely to hold the Bodyguard, whose vote protects."""
        return self._as_a_guard > 0.5

    def chance(self, dead: frozenset[Seat]) -> float:
        if dead not in self._chances:
            self._chances[dead] = sum(chance for wish, chance in self._wishes.items() if wish.is_met_by(dead))
        return self._chances[dead]

    def _chance_if_alone(self, target: Seat) -> float:
        return self.chance(frozenset([target])) * self._healthy[target]

    def _appeal(self, target: Seat) -> float:
        """Of deaths that serve it alike, it prefers the one that it can argue for."""
        return self._chance_if_alone(target) + _FOR_GOOD_GROUNDS * self.cases[target].strength

    @property
    def suspect(self) -> Seat | None:
        """The seat whose death would serve it best, unless it is of the village and no death would serve it better."""
        best = max(self._others, key=self._appeal)
        return None if self.team == Team.VILLAGE and self.chance(frozenset()) > self._chance_if_alone(best) else best

    @property
    def aim(self) -> str:
        if self.team == Team.VILLAGE:
            return PEACE if self.suspect is None else CATCH
        return AT_RANDOM if self.team is None else DEFLECT if self.team in _MAIN_TEAMS else OWN_GOAL

    def _counts(self, promised: Mapping[Seat, Seat]) -> Counter[tuple[Seat, ...]]:
        """Ways in which the others may vote. People lean as it does, and the village's foes may break their word."""
        rng, seats, people = Random(0), range(self._setup.players), len(self._setup.people)
        leanings = [0.1 + self._chance_if_alone(other) for other in self._others]
        promised = {**self._accused, **promised}  # A bot that has yet to name its vote has perhaps named its suspect.
        distrust = _A_FOE_BREAKS_ITS_WORD if self.team == Team.VILLAGE else 0
        words = [
            (promised[voter], _BREAKS_ITS_WORD + distrust * self._foes[voter])
            for voter in self._others
            if voter in promised
        ]

        def votes() -> list[Seat]:
            bots = [rng.choice(seats) if rng.random() < breaks else target for target, breaks in words]
            return bots + rng.choices(self._others, leanings, k=people)

        return Counter(tuple(sorted(votes())) for _ in range(_COUNTS_IMAGINED))

    def worth_of_votes(self, promised: Mapping[Seat, Seat], *, counts_on_an_ally: bool = False) -> dict[Seat, float]:
        """The chance of winning with each vote."""
        counts = self._counts(promised).items()

        def worth(*votes: Seat) -> float:
            guarded = self.guarded.union(votes if self.guards else ())
            chances = (self.chance(dead_of([*others, *votes], guarded)) * times for others, times in counts)
            return sum(chances) / _COUNTS_IMAGINED

        return {
            target: self._healthy[target]
            * (max(worth(target), worth(target, target)) if counts_on_an_ally else worth(target))
            for target in self._others
        }

    def best_vote(self, promised: Mapping[Seat, Seat], *, counts_on_an_ally: bool = False) -> Seat:
        """It votes for its suspect, or guards one whom it trusts, and keeps its word, unless another vote is better."""
        worths, own = self.worth_of_votes(promised, counts_on_an_ally=counts_on_an_ally), promised.get(self._seat)
        lean = -_FOR_THE_SUSPECT if self.guards else _FOR_THE_SUSPECT
        return max(
            worths, key=lambda vote: worths[vote] + lean * self._appeal(vote) + _FOR_KEEPING_ITS_WORD * (vote == own)
        )
