"""One game's truth, the public picture of it, and the two ways of asking: in public and behind the curtain."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple, TypeVar

from engine.core.audience import PUBLIC, Seat
from engine.core.chance import Chance
from engine.core.game import Tell
from engine.core.messages import Message
from engine.core.picks import PickSome
from engine.core.questions import Answer, Flow, Option, PickOne
from engine.expedition.events import TimedOut
from engine.expedition.roles import ROLES
from engine.expedition.setup import SILENCE_SECONDS, ExpeditionSetup

AskedT = TypeVar("AskedT", PickOne, PickSome)

TIMEOUT = "timeout"
CANNOT_PASS: Mapping[Option, Message] = {None: Message("pick-cannot-pass")}
TIME_IS_UP = Message("expedition-barred-late")
BOTS_KEY = "bot/"
_LATE = "/late"


class Phase(StrEnum):
    """The step that the game has reached."""

    DEAL = "deal"
    TEAM = "team"
    CARDS = "cards"
    RESULT = "result"
    SUSPICION = "suspicion"
    NEXT_LEADER = "next-leader"
    AMULET = "amulet"
    INSPECT = "inspect"
    AMULET_ANSWER = "amulet-answer"
    PLEDGES = "pledges"
    TALK = "talk"
    SILENCE = "silence"
    HANDS = "hands"
    FINALE = "finale"
    MOONRISE = "moonrise"
    RED_MOON = "red-moon"
    REVEAL = "reveal"
    OVER = "over"


class TimeLimit(NamedTuple):
    """One of the table's times: `discussion`, `decision`, `solo` or `silence`."""

    name: str
    seconds: int


@dataclass(frozen=True, slots=True)
class ExpeditionState:
    """The public state of the table. It is the same for every viewer: secrets travel in events.

    `leader` is the latest one named. `decider` answers the public question, unless that is for the whole table.
    `token` is the member with the magic token, while cards are being played or turned. `time_limit` is the phase's,
    if it has one and the timers are on; in a lap it is for each whole visit.
    """

    phase: Phase
    expedition: int
    leader: Seat
    decider: Seat | None
    fresh: tuple[Seat, ...]
    token: Seat | None
    may_leave: tuple[Seat, ...]
    time_limit: TimeLimit | None


class Table:
    """The roles, the leader and the phase of one game."""

    def __init__(self, setup: ExpeditionSetup, chance: Chance, tell: Tell) -> None:
        self.setup = setup
        self.chance = chance
        self.tell = tell
        self.seats = tuple(range(setup.players))
        self.roles = [ROLES[card] for card in chance.shuffle("deal", setup.deck)]
        self.leader = chance.choose("first-leader", self.seats)
        self.not_fresh: dict[Option, Message] = {}
        self.token: Seat | None = None
        self.expedition = 1
        self.timeout = (TIMEOUT,) if setup.timers == "strict" else ()
        self._phase = Phase.DEAL
        self._decider: Seat | None = None

    def enter(self, phase: Phase, decider: Seat | None = None) -> None:
        self._phase, self._decider = phase, decider

    def state(self) -> ExpeditionState:
        fresh = tuple(seat for seat in self.seats if seat not in self.not_fresh)
        may_leave = () if self._phase in (Phase.REVEAL, Phase.OVER) else self.setup.people
        return ExpeditionState(
            self._phase, self.expedition, self.leader, self._decider, fresh, self.token, may_leave, self._time_limit()
        )

    def clockwise_from(self, seat: Seat) -> tuple[Seat, ...]:
        return self.seats[seat + 1 :] + self.seats[: seat + 1]

    def put_to(self, seat: Seat, question: AskedT) -> AskedT:
        """A person answers a public question before the table. A bot is asked alone, and is never late."""
        if not self.setup.bot_in(seat):
            return question
        return replace(question, key=f"{BOTS_KEY}{question.key}", asked=seat, instead=())

    def decide_alone(self, phase: Phase, decider: Seat, barred: Mapping[Option, Message]) -> Flow[Seat]:
        """`decider` names a seat in public. A timeout names the first legal one clockwise."""
        self.enter(phase, decider)
        options = tuple(seat for seat in self.seats if seat not in barred)
        key = f"expedition-{self.expedition}/{phase}"
        question = PickOne(key=key, topic=phase.value, options=options, barred=dict(barred), instead=self.timeout)
        answer = yield self.put_to(decider, question)
        if answer != TIMEOUT:
            return int(answer)
        self.tell(PUBLIC, TimedOut(self.expedition, decider, phase.value))
        return next(seat for seat in self.clockwise_from(decider) if seat in options)

    def _time_limit(self) -> TimeLimit | None:
        setup = self.setup
        limits = {
            **dict.fromkeys((Phase.TEAM, Phase.TALK), TimeLimit("discussion", setup.discussion_seconds)),
            **dict.fromkeys((Phase.CARDS, Phase.FINALE), TimeLimit("decision", setup.decision_seconds)),
            **dict.fromkeys((Phase.NEXT_LEADER, Phase.AMULET, Phase.INSPECT), TimeLimit("solo", setup.solo_seconds)),
            Phase.SILENCE: TimeLimit("silence", SILENCE_SECONDS),
        }
        return None if setup.timers == "off" else limits.get(self._phase)


def is_late(question: PickOne) -> bool:
    """Whether this pick of a visit comes after its timeout, and so decides nothing."""
    return question.key.endswith(_LATE)


class TimedVisit:
    """The picks of one visit, under one timer.

    A timeout is no click, and an onlooker must count the usual ones. So the question is put again, and this and
    every later pick of the visit is still made, but decides nothing.
    """

    def __init__(self, table: Table, seat: Seat) -> None:
        self._table = table
        self._seat = seat
        self.late = False

    def ask(self, question: PickOne, when_late: str | None = None) -> Flow[Answer]:
        """Once time is up, only `when_late` can be picked, if it is given."""
        table = self._table
        if not self.late:
            answer = yield replace(question, instead=table.timeout)
            if answer != TIMEOUT:
                return answer
            self.late = True
            table.tell(self._seat, TimedOut(table.expedition, self._seat, question.topic))
        if when_late is not None:
            too_late = {option: TIME_IS_UP for option in question.options if option != when_late}
            question = replace(question, options=(when_late,), barred={**question.barred, **too_late})
        return (yield replace(question, key=f"{question.key}{_LATE}"))
