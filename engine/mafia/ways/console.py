"""A human Sombra's night: the calls in order, one entry a team, and corrections until the dawn is announced."""

from contextlib import suppress
from dataclasses import dataclass, replace
from typing import NamedTuple

from engine.core.audience import MODERATOR, Seat
from engine.core.messages import Message
from engine.core.picks import PickSome
from engine.core.questions import Answer, Flow, Option, PickOne
from engine.mafia.events import NightResolved, Picked
from engine.mafia.night import DAWN, Night, spent_powers, target_topic
from engine.mafia.roles import CIVILIAN, INSPECT, MAFIOSO, NO_POWER, Power, call_of, calls_of, count_of
from engine.mafia.table import UNKNOWN, Table

WAKE = "wake"
HAND = "hand"
"""With real cards: who holds a card that has no call of its own yet, by a hand raised with eyes closed."""
SINGLE_OUT = "single-out"
"""With real cards: which of a team that is awake holds its special card."""
CARD_STEPS = (WAKE, HAND, SINGLE_OUT)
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
        """Tonight's powers that name `seat`."""
        chosen = {entry.call: entry.answer for entry in self.choices if isinstance(entry.answer, str)}
        return [
            chosen.get(entry.call, entry.step)
            for entry in self.choices
            if entry.step not in CARD_STEPS and isinstance(entry.answer, tuple) and seat in entry.answer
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
        """Played again after a dawn that was undone, it stands at its end with every entry made."""
        table = self._table
        table.cards_known, self._kept = not self._learns_cards, set()
        while True:
            with suppress(_WalkAgain):
                night = yield from self._walk()
                self._tell_the_players(night)
                table.cards_known = True
                table.check_end()
                return night

    def _walk(self) -> Flow[Night]:
        table, night = self._table, Night(self._table.round)
        self._entries = []
        calls, unseen = calls_of(table.setup.deck, night.number, table.roles), []
        if self._learns_cards:
            table.cards = [UNKNOWN] * table.setup.players
            unseen = [card for card in table.roles if card != CIVILIAN and count_of(card, table.setup.deck)]
        # Whoever inspects must get the right sign, so the cards that would change it come first.
        for card in [card for card in unseen if table.roles[card].misleads]:
            yield from self._learn(card, HAND, unseen)
        for call in calls:
            if call in unseen:
                yield from self._learn(call, WAKE, unseen)
            role = table.roles[call]
            if not role.powers:
                yield from self._enter(call, MEET, self._one(MEET, MEET))
                continue
            yield from (self._optional_power if role.once else self._nightly_power)(night, call)
            if any(power.effect == INSPECT for power in role.powers):
                yield from self._sign(night, call)
        while unseen:
            yield from self._learn(unseen[0], WAKE, unseen)
        table.cards = [CIVILIAN if card == UNKNOWN else card for card in table.cards]
        self.state = ConsoleState(None, DAWN, tuple(self._entries), night.resolve(table))
        yield from self._ask(DAWN, self._one(DAWN, DAWN))
        return night

    def _learn(self, call: str, step: str, unseen: list[str]) -> Flow[None]:
        """Enter who holds the real cards of a call. Whoever went home has handed one in, which counts too."""
        table, seats = self._table, range(self._table.setup.players)
        unseen.remove(call)
        woken = Message("mafia-barred-woken")
        barred: dict[Option, Message] = {seat: woken for seat in seats if table.cards[seat] != UNKNOWN}
        question = self._some(step, count_of(call, table.setup.deck), barred)
        holders = yield from self._enter(
            call, step, replace(question, options=tuple(s for s in seats if s not in barred))
        )
        usual, *special = [card for card in table.roles if call_of(card) == call and card in table.setup.deck]
        for seat in holders:
            table.cards[seat] = usual
        for card in special:
            asleep = Message("mafia-barred-asleep")
            barred = {seat: asleep for seat in seats if table.cards[seat] != usual}
            question = self._some(SINGLE_OUT, table.setup.deck.count(card), barred)
            options = tuple(seat for seat in seats if seat not in barred)
            for seat in (yield from self._enter(card, SINGLE_OUT, replace(question, options=options))):
                table.cards[seat] = card
        if call in table.setup.house_cards_by_id and table.roles[call].knows:
            yield from self._enter(call, MEET, self._one(MEET, MEET))

    def _target(self, call: str, step: str, power: Power | None) -> Flow[tuple[Seat, ...]]:
        """Nobody, if no `power` is used or there is no one to use it."""
        table, count = self._table, self._table.setup.picks_of(call)
        if power is not None and table.living(call):
            question = self._some(step, count, table.barred_to(call, power))
            # Until real cards are known the end is not checked, so the table may have all but emptied.
            if len(question.options) >= count:
                return tuple((yield from self._enter(call, step, question)))
        yield from self._wait(call, step, count)
        return ()

    def _nightly_power(self, night: Night, call: str) -> Flow[None]:
        role, awake = self._table.roles[call], self._table.living(call)
        (power,) = role.powers
        seats = yield from self._target(call, power.id, power)
        if seats and role.team:
            night.picks[call] = dict.fromkeys(awake, seats)
        elif seats and awake:
            night.use(awake[0], power.id, seats[0])

    def _optional_power(self, night: Night, card: str) -> Flow[None]:
        table, chosen = self._table, NO_POWER
        role, awake, left = table.roles[card], table.living(card), [power.id for power in table.powers_left(card)]
        if awake and left and len(table.alive) > 1:
            choice = replace(self._one(role.kit, NO_POWER, *left), barred=spent_powers(table, card))
            chosen = yield from self._enter(card, role.kit, choice)
        else:
            yield from self._wait(card, role.kit)
        power = None if chosen == NO_POWER else role.power(chosen)
        for target in (yield from self._target(card, target_topic(role.kit), power)):
            night.use(awake[0], chosen, target)

    def _sign(self, night: Night, call: str) -> Flow[None]:
        awake = self._table.living(call)
        if awake and (answered := night.answer_for(awake[0], self._table)):
            yield from self._enter(call, ANSWER, self._one(ANSWER, MAFIOSO if answered.mafioso else NOT_MAFIOSO))
        else:
            yield from self._wait(call, ANSWER)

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
            if step not in (ANSWER, *CARD_STEPS):  # A new accusation needs its own sign, even if that is the same one.
                self._answers.pop((call, ANSWER), None)
        self._entries.append(Entry(call, step, tuple(answer) if isinstance(answer, list) else answer))
        return answer

    def _ask(self, name: str, question: PickOne | PickSome) -> Flow[Answer]:
        table, corrections = self._table, tuple(entry.correction for entry in self._entries)
        key, instead = f"night-{table.round}/{name}", corrections + table.interruptions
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
                night.tell_the_answer(seat, table)
        for seat, used in night.uses.items():
            table.tell(seat, used)
            night.tell_the_answer(seat, table)
