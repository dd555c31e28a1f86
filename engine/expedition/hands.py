"""The question that takes every real hand of an open Judgment at once."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from random import Random

from engine.core.audience import PUBLIC, Seat, Viewer
from engine.core.messages import Message
from engine.core.picks import PickSome
from engine.core.questions import Answer

YOURSELF = Message("expedition-barred-yourself")


def two_hands(key: str, topic: str, seat: Seat, seats: Sequence[Seat]) -> PickSome:
    others = tuple(other for other in seats if other != seat)
    return PickSome(key=key, topic=topic, options=others, count=2, barred={seat: YOURSELF}, asked=seat)


@dataclass(frozen=True, slots=True, kw_only=True)
class PickHands:
    """A question answered by a list with two seats for each of `pointers`. One who `may_be_late` can have none."""

    key: str
    topic: str
    pointers: tuple[Seat, ...]
    seats: tuple[Seat, ...]
    may_be_late: bool = False
    instead: tuple[str, ...] = ()
    asked: Viewer = PUBLIC
    visit: None = None

    def hands_of(self, seat: Seat) -> PickSome:
        return two_hands(self.key, self.topic, seat, self.seats)

    def refusal(self, answer: Answer) -> Message | None:
        if answer in self.instead:
            return None
        if not isinstance(answer, list) or len(answer) != len(self.pointers):
            return Message("expedition-case-hands", count=len(self.pointers))
        for seat, pair in zip(self.pointers, answer, strict=True):
            if not (self.may_be_late and pair == []) and (why := self.hands_of(seat).refusal(pair)):
                return Message("refused-for-seat", seat=seat, why=why)
        return None

    def offered(self) -> Iterable[Answer]:
        each = (self.hands_of(seat).offered() for seat in self.pointers)
        return [*map(list, zip(*each, strict=True)), *self.instead]

    def random_answer(self, rng: Random) -> Answer:
        return [self.hands_of(seat).random_answer(rng) for seat in self.pointers]
