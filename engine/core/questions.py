"""The shapes of question. Each knows which answers are legal, and why another is not."""

from collections.abc import Generator, Iterable, Mapping
from dataclasses import dataclass, field
from random import Random
from typing import Any, NamedTuple, Protocol, TypeVar

from engine.core.audience import PUBLIC, Seat, Viewer
from engine.core.messages import Message, quoted

Answer = Any
"""Plain JSON data made of stable ids: a seat, a word, `None`, or a list of those."""

Option = int | str | None


class Visit(NamedTuple):
    """One player's turn behind the curtain. All of this is public."""

    purpose: str
    seat: Seat
    order: tuple[Seat, ...]
    choices: int
    lap: int = 1
    laps: int = 1

    @property
    def least_seconds(self) -> int:
        return 3 + 3 * self.choices // 2


class Question(Protocol):
    """What the rules wait for: who is asked, and which answers are legal."""

    @property
    def key(self) -> str:
        """Names this question in a save, so that a replay can tell whether it still agrees."""

    @property
    def asked(self) -> Viewer:
        """Who sees the question and answers it."""

    @property
    def visit(self) -> Visit | None: ...

    def refusal(self, answer: Answer) -> Message | None:
        """Why `answer` is illegal, or `None` if it is legal. It takes any data at all and never raises."""

    def offered(self) -> Iterable[Answer]:
        """Legal answers that between them use every option."""

    def random_answer(self, rng: Random) -> Answer: ...


ResultT = TypeVar("ResultT")
Flow = Generator[Question, Answer, ResultT]
"""Rules that run until they need somebody, ask, and go on with the answer."""


def is_option(answer: Answer) -> bool:
    """JSON's `true` and `1.0` equal 1 in Python, but they are not seats."""
    return answer is None or type(answer) in (int, str)


def not_offered(answer: Answer) -> Message:
    return Message("answer-needed") if answer is None else Message("answer-not-offered", answer=quoted(answer))


@dataclass(frozen=True, slots=True, kw_only=True)
class PickOne:
    """A question answered by one of `options`. `None` among them means that the player may decline.

    A word from `instead`, such as a timeout, answers the question without a pick. Random play never gives one.
    """

    key: str
    topic: str
    options: tuple[Option, ...]
    barred: Mapping[Option, Message] = field(default_factory=dict)
    instead: tuple[str, ...] = ()
    asked: Viewer = PUBLIC
    visit: Visit | None = None

    def refusal(self, answer: Answer) -> Message | None:
        if not is_option(answer):
            return not_offered(answer)
        if answer in self.options or answer in self.instead:
            return None
        return self.barred.get(answer) or not_offered(answer)

    def offered(self) -> Iterable[Answer]:
        return self.options + self.instead

    def random_answer(self, rng: Random) -> Answer:
        return rng.choice(self.options)


def proceed(key: str, topic: str, visit: Visit | None = None, instead: tuple[str, ...] = ()) -> PickOne:
    """A deliberate act with nothing to choose, such as the final reveal. Its one answer is its topic."""
    asked: Viewer = visit.seat if visit else PUBLIC
    return PickOne(key=key, topic=topic, options=(topic,), instead=instead, asked=asked, visit=visit)


@dataclass(frozen=True, slots=True, kw_only=True)
class Ballot:
    """A question answered by every vote at once, in public: a list with one seat for each of `voters`.

    Nobody votes for themselves. A word from `instead` answers the question without a vote.
    """

    key: str
    topic: str
    voters: tuple[Seat, ...]
    candidates: tuple[Seat, ...]
    may_abstain: bool = False
    instead: tuple[str, ...] = ()
    asked: Viewer = PUBLIC
    visit: None = None

    def vote_of(self, voter: Seat) -> PickOne:
        others = tuple(seat for seat in self.candidates if seat != voter)
        return PickOne(
            key=f"{self.key}/{voter}",
            topic=self.topic,
            options=(*others, None) if self.may_abstain else others,
            barred={voter: Message("vote-not-yourself"), None: Message("vote-needed")},
        )

    def refusal(self, answer: Answer) -> Message | None:
        if answer in self.instead:
            return None
        if not isinstance(answer, list) or len(answer) != len(self.voters):
            return Message("vote-count", count=len(self.voters))
        for voter, vote in zip(self.voters, answer, strict=True):
            if why := self.vote_of(voter).refusal(vote):
                return Message("refused-for-seat", seat=voter, why=why)
        return None

    def offered(self) -> Iterable[Answer]:
        yield from self.instead
        options = [self.vote_of(voter).options for voter in self.voters]
        for index in range(max(map(len, options))):
            yield [votes[index % len(votes)] for votes in options]

    def random_answer(self, rng: Random) -> Answer:
        if self.instead and rng.random() < 0.5:
            return rng.choice(self.instead)
        return [self.vote_of(voter).random_answer(rng) for voter in self.voters]
