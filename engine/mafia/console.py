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
    """Where the Sombra's night stands. When the calls are over, `call` is `None` and `outlook` is the dawn's news.

    `seats` is how many players the step takes, also when nobody is left to make it.
    """

    call: str | None
    step: str
    entries: tuple[Entry, ...]
    outlook: NightResolved | None
    seats: int = 0

    @property
    def choices(self) -> list[Entry]:
        """The entries that can be corrected."""
        return [entry for entry in self.entries if entry.step not in (MEET, ANSWER) and entry.answer != WAIT]

    def acts_on(self, seat: Seat) -> list[str]:
        """Tonight's acts and potions that name `seat`."""
        potion = next((str(entry.answer) for entry in self.choices if entry.step == POTION), NO_POTION)
        return [
            potion if entry.call == WARLOCK else entry.step
            for entry in self.choices
            if entry.step != WAKE and isinstance(entry.answer, tuple) and seat in entry.answer
        ]


class _WalkAgain(Exception):  # noqa: N818 - it is no error
    """The signal that an entry was corrected or that somebody went home."""


class Console:
    """One night of a human Sombra.

    After a correction the night is walked again from its first call, keeping each entry that is still legal. After
    somebody went home it keeps them all, since to repeat a call would tell the table whom it concerned.

    Nothing is told before the dawn, so a corrected entry leaves no trace in the recap. A step with nobody to make
    it is still asked, under the topic `wait`, so that the table hears as many steps whichever roles have died.
    """

    def __init__(self, table: Table) -> None:
        self._table = table
        self._learns_cards = table.setup.real_cards and table.round == 1
        self._answers: dict[tuple[str, str], Answer] = {}
        self._entries: list[Entry] = []
        self._kept: set[tuple[str, str]] = set()
        self.state: ConsoleState | None = None

    def play(self) -> Flow[Night]:
        while True:
            with suppress(_WalkAgain):
                night = yield from self._walk()
                self._tell_the_players(night)
                self._table.cards_known = True
                self._table.check_end()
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
        barred: dict[Option, Message] = {seat: woken for seat, card in enumerate(table.cards) if card != UNKNOWN}
        # Whoever went home has handed in a card, which must be entered too.
        options = tuple(seat for seat in range(table.setup.players) if seat not in barred)
        question = replace(self._some(WAKE, table.setup.deck.count(call), barred), options=options)
        for seat in (yield from self._enter(call, WAKE, question)):
            table.cards[seat] = call

    def _team(self, night: Night, team: str, act: str) -> Flow[None]:
        table = self._table
        question = self._some(act, table.setup.picks_of(team), table.barred_to(team))
        # Until real cards are known the end is not checked, so the table may have all but emptied.
        if members := table.living(team) if len(question.options) >= question.count else []:
            seats = yield from self._enter(team, act, question)
            night.picks[team] = dict.fromkeys(members, tuple(seats))
        else:
            yield from self._wait(team, act, question.count)
        if team == DETECTIVE and members:
            sign = MAFIOSO if night.answer_for(members[0], table).mafioso else NOT_MAFIOSO
            yield from self._enter(team, ANSWER, self._one(ANSWER, sign))
        elif team == DETECTIVE:
            yield from self._wait(team, ANSWER)

    def _warlock(self, night: Night) -> Flow[None]:
        table, potion = self._table, NO_POTION
        warlocks = table.living(WARLOCK)
        if warlocks and table.potions and len(table.alive) > 1:
            choice = replace(self._one(POTION, NO_POTION, *table.potions), barred=spent_potions(table))
            potion = yield from self._enter(WARLOCK, POTION, choice)
        else:
            yield from self._wait(WARLOCK, POTION)
        if potion == NO_POTION:
            yield from self._wait(WARLOCK, POTION_TARGET, 1)
            return
        barred = {**table.dead, warlocks[0]: NOT_ONESELF} if potion == POISON else table.dead
        (target,) = yield from self._enter(WARLOCK, POTION_TARGET, self._some(POTION_TARGET, 1, barred))
        night.potion = PotionUsed(night.number, warlocks[0], potion, target)

    def _one(self, topic: str, *options: str) -> PickOne:
        return PickOne(key=topic, topic=topic, options=options, asked=MODERATOR)

    def _some(self, topic: str, count: int, barred: dict[Option, Message]) -> PickSome:
        options = self._table.living_but(barred)
        return PickSome(key=topic, topic=topic, options=options, count=count, barred=barred, asked=MODERATOR)

    def _wait(self, call: str, step: str, seats: int = 0) -> Flow[Answer]:
        if (call, step) in self._kept:
            self._answers[call, step] = WAIT
        return self._enter(call, step, self._one(WAIT, WAIT), seats)

    def _enter(self, call: str, step: str, question: PickOne | PickSome, seats: int = 0) -> Flow[Answer]:
        answer = self._answers.get((call, step))
        if (call, step) not in self._kept and question.refusal(answer) is not None:
            seats = question.count if isinstance(question, PickSome) else seats
            self.state = ConsoleState(call, step, tuple(self._entries), None, seats)
            answer = self._answers[call, step] = yield from self._ask(f"{call}/{step}", question)
            if step == ACCUSE:  # A new accusation needs its own sign, even if that is the same one.
                self._answers.pop((call, ANSWER), None)
        self._entries.append(Entry(call, step, tuple(answer) if isinstance(answer, list) else answer))
        return answer

    def _ask(self, name: str, question: PickOne | PickSome) -> Flow[Answer]:
        table, corrections = self._table, tuple(entry.correction for entry in self._entries)
        key, instead = f"night-{table.round}/{name}", corrections + table.leave_answers
        answer = yield from table.ask(replace(question, key=key, instead=instead))
        if answer is None:
            self._kept = {(entry.call, entry.step) for entry in self._entries}
            raise _WalkAgain
        if answer in corrections:
            entry = self._entries[corrections.index(answer)]
            del self._answers[entry.call, entry.step]
            self._kept = set()
            raise _WalkAgain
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
