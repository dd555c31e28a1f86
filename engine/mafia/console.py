"""A human Sombra's night: the calls in order, one entry a team, and corrections until the dawn is announced."""

from contextlib import suppress
from dataclasses import dataclass, replace
from typing import NamedTuple

from engine.core.audience import MODERATOR, Seat
from engine.core.messages import Message
from engine.core.picks import PickSome
from engine.core.questions import Answer, Flow, Option, PickOne
from engine.mafia.events import NightResolved, Picked, PotionUsed
from engine.mafia.night import DAWN, NOT_ONESELF, POTION, POTION_TARGET, Night, spent_potions
from engine.mafia.roles import ACCUSE, CIVILIAN, DETECTIVE, MAFIOSO, NO_POTION, POISON, ROLES, WARLOCK, calls_of
from engine.mafia.table import UNKNOWN, Table

WAKE = "wake"
MEET = "meet"
ANSWER = "answer"
WAIT = "wait"
NOT_MAFIOSO = "not-mafioso"


class Entry(NamedTuple):
    """A step of tonight that is done. Answering any of the night's questions with `correction` asks it again."""

    call: str
    step: str
    answer: Option | tuple[Seat, ...]

    @property
    def correction(self) -> str:
        return f"correct/{self.call}/{self.step}"


@dataclass(frozen=True, slots=True)
class ConsoleState:
    """When the calls are over, `call` is `None` and `outlook` is what the dawn will bring."""

    call: str | None
    step: str
    entries: tuple[Entry, ...]
    outlook: NightResolved | None


class _Corrected(Exception):  # noqa: N818 - it restarts the night's walk, and is no error
    pass


class Console:
    """After a correction the night is walked again from its first call, keeping each entry that is still legal.

    Nothing is told before the dawn, so a corrected entry leaves no trace in the recap. A step with nobody to make
    it is still asked, under the topic `wait`, so that the table hears as many steps whichever roles have died.
    """

    def __init__(self, table: Table) -> None:
        self._table = table
        self._learns_cards = table.setup.real_cards and table.round == 1
        self._answers: dict[tuple[str, str], Answer] = {}
        self._entries: list[Entry] = []
        self.state: ConsoleState | None = None

    def play(self) -> Flow[Night]:
        while True:
            with suppress(_Corrected):
                night = yield from self._walk()
                self._tell_the_players(night)
                return night

    def _walk(self) -> Flow[Night]:
        table, night = self._table, Night(self._table.round)
        self._entries = []
        if self._learns_cards:
            table.cards = [UNKNOWN] * table.setup.players
        for call in calls_of(table.setup.deck, night.number):
            if self._learns_cards:
                yield from self._wake(call)
            if act := ROLES[call].act:
                yield from self._team(night, call, act)
            elif call == WARLOCK:
                yield from self._warlock(night)
            else:
                yield from self._enter(call, MEET, self._one(MEET, MEET))
        for house_card in table.setup.house_cards_dealt if self._learns_cards else ():
            yield from self._wake(house_card)
        table.cards = [CIVILIAN if card == UNKNOWN else card for card in table.cards]
        self.state = ConsoleState(None, DAWN, tuple(self._entries), night.resolve(table))
        yield from self._ask(DAWN, self._one(DAWN, DAWN))
        return night

    def _wake(self, call: str) -> Flow[None]:
        table = self._table
        woken = Message("mafia-barred-woken")
        barred: dict[Option, Message] = {seat: woken for seat in table.alive if table.cards[seat] != UNKNOWN}
        for seat in (yield from self._enter(call, WAKE, self._some(WAKE, table.setup.deck.count(call), barred))):
            table.cards[seat] = call

    def _team(self, night: Night, team: str, act: str) -> Flow[None]:
        table = self._table
        if members := table.living(team):
            seats = yield from self._enter(
                team, act, self._some(act, table.setup.picks_of(team), table.barred_to(team))
            )
            night.picks[team] = dict.fromkeys(members, tuple(seats))
        else:
            yield from self._wait(team, act)
        if team == DETECTIVE and members:
            sign = MAFIOSO if night.answer_for(members[0], table).mafioso else NOT_MAFIOSO
            yield from self._enter(team, ANSWER, self._one(ANSWER, sign))
        elif team == DETECTIVE:
            yield from self._wait(team, ANSWER)

    def _warlock(self, night: Night) -> Flow[None]:
        table, potion = self._table, NO_POTION
        warlocks = table.living(WARLOCK)
        if warlocks and table.potions:
            choice = replace(self._one(POTION, NO_POTION, *table.potions), barred=spent_potions(table))
            potion = yield from self._enter(WARLOCK, POTION, choice)
        else:
            yield from self._wait(WARLOCK, POTION)
        if potion == NO_POTION:
            yield from self._wait(WARLOCK, POTION_TARGET)
            return
        barred = {**table.dead, warlocks[0]: NOT_ONESELF} if potion == POISON else table.dead
        (target,) = yield from self._enter(WARLOCK, POTION_TARGET, self._some(POTION_TARGET, 1, barred))
        night.potion = PotionUsed(night.number, warlocks[0], potion, target)

    def _one(self, topic: str, *options: str) -> PickOne:
        return PickOne(key=topic, topic=topic, options=options, asked=MODERATOR)

    def _some(self, topic: str, count: int, barred: dict[Option, Message]) -> PickSome:
        options = self._table.living_but(barred)
        return PickSome(key=topic, topic=topic, options=options, count=count, barred=barred, asked=MODERATOR)

    def _wait(self, call: str, step: str) -> Flow[Answer]:
        return self._enter(call, step, self._one(WAIT, WAIT))

    def _enter(self, call: str, step: str, question: PickOne | PickSome) -> Flow[Answer]:
        answer = self._answers.get((call, step))
        if question.refusal(answer) is not None:
            self.state = ConsoleState(call, step, tuple(self._entries), None)
            answer = self._answers[call, step] = yield from self._ask(f"{call}/{step}", question)
            if step == ACCUSE:  # A new accusation needs its own sign, even if that is the same one.
                self._answers.pop((call, ANSWER), None)
        self._entries.append(Entry(call, step, tuple(answer) if isinstance(answer, list) else answer))
        return answer

    def _ask(self, name: str, question: PickOne | PickSome) -> Flow[Answer]:
        corrections = tuple(entry.correction for entry in self._entries)
        answer = yield replace(question, key=f"night-{self._table.round}/{name}", instead=corrections)
        if answer in corrections:
            entry = self._entries[corrections.index(answer)]
            del self._answers[entry.call, entry.step]
            raise _Corrected
        return answer

    def _tell_the_players(self, night: Night) -> None:
        table = self._table
        for seat in table.alive if self._learns_cards else ():
            table.deal_to(seat)
        for team, picks in night.picks.items():
            for seat, targets in picks.items():
                table.tell(seat, Picked(night.number, seat, team, targets))
                if team == DETECTIVE:
                    table.tell(seat, night.answer_for(seat, table))
        if night.potion is not None:
            table.tell(night.potion.seat, night.potion)
