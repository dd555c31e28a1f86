"""Questions that take several seats in one answer, so that the whole of it can be changed until it is confirmed."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from random import Random

from engine.core.audience import PUBLIC, Seat, Viewer
from engine.core.messages import Message
from engine.core.questions import Answer, Option, is_option, not_offered


@dataclass(frozen=True, slots=True, kw_only=True)
class PickSome:
    """A question answered by a list of exactly `count` different seats from `options`, or a word from `instead`."""

    key: str
    topic: str
    options: tuple[Seat, ...]
    count: int
    barred: Mapping[Option, Message] = field(default_factory=dict)
    instead: tuple[str, ...] = ()
    asked: Viewer = PUBLIC
    visit: None = None

    def refusal(self, answer: Answer) -> Message | None:
        return None if answer in self.instead else self.seats_refusal(answer)

    def seats_refusal(self, seats: Answer) -> Message | None:
        if not isinstance(seats, list) or len(seats) != self.count:
            return Message("pick-count", count=self.count)
        for seat in seats:
            if not is_option(seat):
                return not_offered(seat)
            if seat not in self.options:
                return self.barred.get(seat) or not_offered(seat)
        return Message("pick-twice") if len(set(seats)) < len(seats) else None

    def offered(self) -> Iterable[Answer]:
        return [*self._runs(), *self.instead]

    def random_answer(self, rng: Random) -> Answer:
        return rng.sample(self.options, self.count)

    def _runs(self) -> Iterator[list[Seat]]:
        ring = self.options * 2
        return (list(ring[start : start + self.count]) for start in range(len(self.options)))


@dataclass(frozen=True, slots=True, kw_only=True)
class PickTeam(PickSome):
    """A question answered by `{"team": [seats], "token": seat}`: `count` members, one of whom gets a token."""

    def refusal(self, answer: Answer) -> Message | None:
        if answer in self.instead:
            return None
        if not isinstance(answer, dict) or answer.keys() != {"team", "token"}:
            return Message("pick-team-and-token")
        if why := self.seats_refusal(answer["team"]):
            return why
        return None if is_option(answer["token"]) and answer["token"] in answer["team"] else Message("pick-token")

    def offered(self) -> Iterable[Answer]:
        return [*({"team": team, "token": team[0]} for team in self._runs()), *self.instead]

    def random_answer(self, rng: Random) -> Answer:
        team = rng.sample(self.options, self.count)
        return {"team": team, "token": rng.choice(team)}
