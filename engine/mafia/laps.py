"""Passing the laptop: one lap of the living, in which every visit has the same clicks."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from engine.core.audience import Seat
from engine.core.hunches import Hunches
from engine.core.messages import Message
from engine.core.questions import Flow, Option, PickOne, Visit
from engine.core.visits import curtain, hunch, once_open
from engine.mafia.events import Briefed, NightResolved, Picked, PotionUsed
from engine.mafia.hunches import TOLL, TOLLS, seat_hunches
from engine.mafia.night import DAWN, NOT_ONESELF, POTION, POTION_TARGET, Night, spent_potions
from engine.mafia.roles import DETECTIVE, NO_POTION, POISON, POTIONS, ROLES, TEAMS, WARLOCK
from engine.mafia.setup import choices_a_visit
from engine.mafia.table import Phase, Table

SUGGEST = "suggest"

_CANNOT_PASS = Message("pick-cannot-pass")
_TWICE = Message("pick-twice")
_YOURSELF = Message("mafia-barred-yourself")


@dataclass(frozen=True, slots=True, kw_only=True)
class TeamPick(PickOne):
    """One seat of a member's pick. `earlier` are those already confirmed in this visit."""

    night: int
    team: str
    earlier: tuple[Seat, ...]


def team_pick(
    table: Table, night: Night, team: str, seat: Seat, named: tuple[Seat, ...], *, key: str, topic: str
) -> TeamPick:
    """The pick that follows those in `named`, whether the laptop goes round or a voice calls the team."""
    barred: dict[Option, Message] = {**table.barred_to(team), **dict.fromkeys(named, _TWICE)}
    return TeamPick(
        key=f"{key}/{topic}/{len(named)}",
        topic=topic,
        options=table.living_but(barred),
        barred=barred,
        night=night.number,
        team=team,
        earlier=named,
        asked=seat,
    )


@dataclass(frozen=True, slots=True, kw_only=True)
class PotionTarget(PickOne):
    """The Warlock's pick of a player. It is asked before the potion, even if none is used. `potions` are those left."""

    potions: tuple[str, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class PotionChoice(PickOne):
    """The Warlock's choice of a potion, or none, for `target`."""

    target: Seat


def lap(table: Table, key: str, purpose: str, choices: int, turn: Callable[[str, Visit], Flow[None]]) -> Flow[None]:
    """Visit the living from the lowest seat up."""
    for seat in table.alive:
        own_key = f"{key}/{seat}"
        while seat in table.alive:
            visit = Visit(purpose, seat, table.alive, choices)
            if (yield from table.ask(curtain(own_key, visit, table.leave_answers))):
                yield from table.allow_leaving(once_open(own_key, visit, turn(own_key, visit)))
                break


def deal_lap(table: Table) -> Flow[None]:
    """For the ways to play whose nights have no lap."""

    def turn(key: str, visit: Visit) -> Flow[None]:
        table.deal_to(visit.seat)
        yield from ()

    return lap(table, "deal", "deal", 0, turn)


class NightLap:
    """One night of passing the laptop."""

    def __init__(self, table: Table, hunches: Hunches, last: tuple[Night, NightResolved] | None) -> None:
        self._table = table
        self._hunches = hunches
        self._last = last
        self._night = Night(table.round)

    def play(self) -> Flow[Night]:
        table = self._table
        choices = choices_a_visit(table.setup.deck, table.setup.kills, table.setup.saves)
        yield from lap(table, f"night-{table.round}", "night", choices, self._turn)
        yield from table.wait_for(Phase.NIGHT, DAWN)
        return self._night

    def _turn(self, key: str, visit: Visit) -> Flow[None]:
        """A Warlock with no potion left has nothing to choose, and guesses like a civilian."""
        table, seat = self._table, visit.seat
        card = table.cards[seat]
        brews = card == WARLOCK and bool(table.potions)
        if table.round == 1:
            table.deal_to(seat)
        named: tuple[Seat, ...] = ()
        if card in TEAMS:
            table.tell(seat, self._briefing(seat, card))
            named = yield from self._team_picks(key, visit, card)
        elif brews:
            named = ((yield self._potion_target(key, visit)),)
        for topic in seat_hunches(table.setup, table.round, seat)[len(named) :]:
            barred = {**table.dead, seat: _YOURSELF}
            guess = yield hunch(f"{key}/hunch/{topic}", topic, visit, table.living_but(barred), barred)
            self._hunches.note(table.round, seat, topic, guess)
        if brews:
            yield from self._potion(key, visit, named[0])
        elif WARLOCK in table.setup.deck:
            self._hunches.note(table.round, seat, TOLL, (yield hunch(f"{key}/hunch/{TOLL}", TOLL, visit, TOLLS, {})))
        if card == DETECTIVE:
            table.tell(seat, self._night.answer_for(seat, table))

    def _briefing(self, seat: Seat, team: str) -> Briefed:
        picks = tuple(self._night.picks[team].items())
        if self._last is None:
            return Briefed(self._night.number, seat, picks, (), ())
        night, resolved = self._last
        suggestions = tuple(night.picks[team].items())[1:] if team == DETECTIVE else ()
        return Briefed(self._night.number, seat, picks, resolved.choice_of(team), suggestions)

    def _team_picks(self, key: str, visit: Visit, team: str) -> Flow[tuple[Seat, ...]]:
        table, night, seat = self._table, self._night, visit.seat
        topic = SUGGEST if team == DETECTIVE and night.accused is not None else str(ROLES[team].act)
        named: tuple[Seat, ...] = ()
        for _ in range(table.setup.picks_of(team)):
            question = team_pick(table, night, team, seat, named, key=key, topic=topic)
            target = yield replace(question, barred={**question.barred, None: _CANNOT_PASS}, visit=visit)
            named += (target,)
        night.picks[team][seat] = named
        table.tell(seat, Picked(night.number, seat, team, named))
        return named

    def _potion_target(self, key: str, visit: Visit) -> PotionTarget:
        table = self._table
        return PotionTarget(
            key=f"{key}/{POTION_TARGET}",
            topic=POTION_TARGET,
            options=table.alive,
            barred={**table.dead, None: _CANNOT_PASS},
            potions=tuple(table.potions),
            asked=visit.seat,
            visit=visit,
        )

    def _potion(self, key: str, visit: Visit, target: Seat) -> Flow[None]:
        table, seat = self._table, visit.seat
        barred: dict[Option, Message] = {POISON: NOT_ONESELF} if target == seat else {}
        barred |= {**spent_potions(table), None: _CANNOT_PASS}
        options = (NO_POTION, *(potion for potion in POTIONS if potion not in barred))
        potion = yield PotionChoice(
            key=f"{key}/{POTION}", topic=POTION, target=target, options=options, barred=barred, asked=seat, visit=visit
        )
        if potion != NO_POTION:
            self._night.potion = PotionUsed(table.round, seat, potion, target)
            table.tell(seat, self._night.potion)
