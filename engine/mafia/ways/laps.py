"""Passing the laptop: one lap of the living, in which every visit has the same clicks."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from engine.core.audience import Seat
from engine.core.hunches import Hunches
from engine.core.messages import Message
from engine.core.questions import Flow, Option, PickOne, Visit
from engine.core.visits import Hunch, curtain, hunch, once_open
from engine.mafia.events import Briefed, NightResolved, Picked
from engine.mafia.hunches import TOLL, TOLLS, seat_hunches
from engine.mafia.night import DAWN, Night, target_topic
from engine.mafia.roles import DETECTIVE, NO_POWER, Power, Role, call_of
from engine.mafia.table import YOURSELF, Phase, Table

SUGGEST = "suggest"

_NO_PASSING: dict[Option, Message] = {None: Message("pick-cannot-pass")}
_TWICE = Message("pick-twice")
_SPENT = Message("mafia-barred-spent")
_NOT_ONESELF = Message("mafia-barred-power-self")


@dataclass(frozen=True, slots=True, kw_only=True)
class TeamPick(PickOne):
    """One seat of a member's pick. `earlier` are those already made in this visit or call."""

    night: int
    team: str
    earlier: tuple[Seat, ...]


def team_pick(
    key: str,
    topic: str,
    night: int,
    team: str,
    asked: Seat,
    alive: Sequence[Seat],
    barred: Mapping[Option, Message],
    named: tuple[Seat, ...],
    **more: Any,
) -> TeamPick:
    """The pick that follows those in `named`, whether the laptop goes round or a voice calls the team."""
    barred = {**barred, **dict.fromkeys(named, _TWICE)}
    options = tuple([seat for seat in alive if seat not in barred])
    key = f"{key}/{topic}/{len(named)}"
    return TeamPick(
        key=key, topic=topic, options=options, barred=barred, night=night, team=team, earlier=named, asked=asked, **more
    )


@dataclass(frozen=True, slots=True, kw_only=True)
class PowerTarget(PickOne):
    """The pick of a player by a role that may use one of `powers`. It is asked first, even if none is used."""

    powers: tuple[Power, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class PowerChoice(PickOne):
    """The choice of a power, or none, for `target`."""

    target: Seat


class NightTurn(NamedTuple):
    """The questions of one visit. It holds only what its player knows, so a screen may ask ahead of Confirm.

    Real picks come first, and hunches fill the rest. A role with no power left guesses like a civilian.
    """

    key: str
    visit: Visit
    night: int
    role: Role
    powers: tuple[Power, ...]
    topic: str
    real_picks: int
    hunches: tuple[str, ...]
    alive: tuple[Seat, ...]
    dead: Mapping[Option, Message]
    barred: Mapping[Option, Message]
    """Whom a real pick cannot name."""
    instead: tuple[str, ...]
    answers: tuple[Option, ...]

    def question_after(self, picks: Sequence[Option] = ()) -> PickOne:
        given = (*self.answers, *picks)
        named = tuple([pick for pick in given if isinstance(pick, int)])
        if len(given) < self.real_picks:
            return self._real_pick(named)
        if len(given) < len(self.hunches):
            topic, barred = self.hunches[len(given)], {**self.dead, self.visit.seat: YOURSELF}
            return self._hunch(topic, self._living_but(barred), barred)
        if self.role.once and self.powers:
            return self._power_for(named[0])
        return self._hunch(TOLL, TOLLS, {})

    def _hunch(self, topic: str, options: tuple[Option, ...], barred: Mapping[Option, Message]) -> Hunch:
        return hunch(f"{self.key}/hunch/{topic}", topic, self.visit, options, barred, self.instead)

    def _living_but(self, barred: Mapping[Option, Message]) -> tuple[Seat, ...]:
        return tuple([seat for seat in self.alive if seat not in barred])

    def _real_pick(self, named: tuple[Seat, ...]) -> PickOne:
        visit, topic, barred = self.visit, self.topic, {**self.barred, **_NO_PASSING}
        if team := self.role.team:
            key, night, seat = self.key, self.night, visit.seat
            return team_pick(
                key, topic, night, team, seat, self.alive, barred, named, visit=visit, instead=self.instead
            )
        key, options = f"{self.key}/{topic}", self._living_but(barred)
        if self.role.once:
            return PowerTarget(
                key=key, topic=topic, options=options, barred=barred, powers=self.powers, asked=visit.seat, visit=visit
            )
        return PickOne(key=key, topic=topic, options=options, barred=barred, asked=visit.seat, visit=visit)

    def _power_for(self, target: Seat) -> PowerChoice:
        kit, seat, barred = self.role.kit, self.visit.seat, dict(_NO_PASSING)
        for power in self.role.powers:
            if power not in self.powers:
                barred[power.id] = _SPENT
            elif target == seat and not power.on_oneself:
                barred[power.id] = _NOT_ONESELF
        options = (NO_POWER, *(power.id for power in self.powers if power.id not in barred))
        return PowerChoice(
            key=f"{self.key}/{kit}",
            topic=kit,
            target=target,
            options=options,
            barred=barred,
            asked=seat,
            visit=self.visit,
        )


def lap(
    table: Table,
    key: str,
    purpose: str,
    choices: int,
    turn: Callable[[str, Visit], Flow[None]],
    but: Sequence[Seat] = (),
) -> Flow[None]:
    """Visit the living from the lowest seat up."""
    for seat in table.alive:
        own_key = f"{key}/{seat}"
        while seat in table.alive and seat not in but:
            visit = Visit(purpose, seat, table.living_but(but) if but else table.alive, choices)
            if (yield from table.ask(curtain(own_key, visit, table.leave_answers))):
                yield from table.allow_leaving(once_open(own_key, visit, turn(own_key, visit), table.leave_answers))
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
        self._turn: NightTurn | None = None

    def play(self) -> Flow[Night]:
        table = self._table
        yield from lap(table, f"night-{table.round}", "night", table.setup.choices_a_visit, self._visit)
        yield from table.wait_for(Phase.NIGHT, DAWN)
        return self._night

    def turn_of(self, seat: Seat) -> NightTurn | None:
        """The visit of `seat`, if it is open, at the table as it is now."""
        turn = self._turn
        if turn is None or turn.visit.seat != seat:
            return None
        return turn if turn.alive == self._table.alive else self._plan(turn.key, turn.visit, turn.answers)

    def _plan(self, key: str, visit: Visit, answers: tuple[Option, ...]) -> NightTurn:
        table, seat = self._table, visit.seat
        card, role = table.cards[seat], table.role(seat)
        call = call_of(card)
        powers, topic, barred = table.powers_left(card), "", table.dead
        if powers:
            topic = target_topic(role.kit) if role.once else powers[0].id
            topic = SUGGEST if role.team == DETECTIVE and self._night.accused is not None else topic
            barred = table.barred_to(call, max(role.powers, key=lambda power: power.on_oneself))
        return NightTurn(
            key=key,
            visit=visit,
            night=table.round,
            role=role,
            powers=powers,
            topic=topic,
            real_picks=table.setup.picks_of(call) if powers else 0,
            hunches=seat_hunches(table.setup, table.round, seat),
            alive=table.alive,
            dead=table.dead,
            barred=barred,
            instead=table.leave_answers,
            answers=answers,
        )

    def _visit(self, key: str, visit: Visit) -> Flow[None]:
        table, seat = self._table, visit.seat
        if table.round == 1:
            table.deal_to(seat)
        if team := table.role(seat).team:
            table.tell(seat, self._briefing(seat, team))
        self._turn = self._plan(key, visit, ())
        while (turn := self.turn_of(seat)) and len(turn.answers) < visit.choices:
            question = turn.question_after()
            answer = yield question
            self._turn = turn._replace(answers=(*turn.answers, answer))
            self._note(turn, question, answer)
        self._turn = None
        self._night.tell_the_answer(seat, table)

    def _note(self, turn: NightTurn, question: PickOne, answer: Seat | str | None) -> None:
        table, night, seat = self._table, self._night, turn.visit.seat
        match question, answer:
            case Hunch(), _:
                self._hunches.note(night.number, seat, question.topic, answer)
            case TeamPick(team=team, earlier=earlier), int(target):
                if len(named := (*earlier, target)) == turn.real_picks:
                    night.picks[team][seat] = named
                    table.tell(seat, Picked(night.number, seat, team, named))
            case PowerChoice(target=target), str(power) if power != NO_POWER:
                table.tell(seat, night.use(seat, power, target))
            case _, int(target) if not turn.role.once:
                table.tell(seat, night.use(seat, question.topic, target))

    def _briefing(self, seat: Seat, team: str) -> Briefed:
        picks = tuple(self._night.picks[team].items())
        if self._last is None:
            return Briefed(self._night.number, seat, picks, (), ())
        night, resolved = self._last
        suggestions = tuple(night.picks[team].items())[1:] if team == DETECTIVE else ()
        return Briefed(self._night.number, seat, picks, resolved.choice_of(team), suggestions)
