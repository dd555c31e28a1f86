"""A night with eyes closed: roles are called in turn, and only the clock ends a call."""

from dataclasses import replace
from typing import Any, NamedTuple

from engine.core.audience import MODERATOR, PUBLIC, Seat
from engine.core.chance import Chance
from engine.core.events import EventKinds
from engine.core.game import Tell
from engine.core.questions import Flow, Option, PickOne

TIME_UP = "time-up"
NIGHTFALL = "nightfall"
CLOSE_EYES, OPEN_EYES, DAYBREAK = "close-eyes", "open-eyes", "daybreak"
FOR_EVERYBODY = (CLOSE_EYES, OPEN_EYES, DAYBREAK)


class Called(NamedTuple):
    """The event of a call. It is all that the table hears, so only public facts such as the deck may decide it.

    It is call `number` of the night's `of`, or 0 if it is for everybody. `beats` measures its time to act.
    """

    call: str
    number: int = 0
    of: int = 0
    beats: int = 0


class Woke(NamedTuple):
    """The event that tells the moderator who is awake in a call."""

    seats: tuple[Seat, ...]


def register_calls(kinds: EventKinds) -> None:
    kinds.kind("called")(Called)
    kinds.kind("woke")(Woke)


class OpenCall:
    """A call in progress: any number of picks, and then `close`. Whatever is asked, one `TIME_UP` ends it."""

    def __init__(self, key: str, called: Called, awake: tuple[Seat, ...], chance: Chance, tell: Tell) -> None:
        self.key = f"{key}/{called.call}"
        self.over = False
        self._chance = chance
        tell(PUBLIC, called)
        tell(MODERATOR, Woke(awake))

    def ask(self, question: PickOne) -> Flow[Option]:
        """The answer, or `None` once the time is up."""
        if not self.over:
            answer: Option = yield replace(question, instead=(TIME_UP,))
            if answer != TIME_UP:
                return answer
            self.over = True
        return None

    def pick(self, question: PickOne) -> Flow[Option]:
        """Once the time is up, an optional pick lapses and a forced one is drawn."""
        answer = yield from self.ask(question)
        return self.draw(question) if self.over else answer

    def draw(self, question: PickOne) -> Option:
        options: Any = question.options
        drawn: Option = None if None in options else self._chance.choose(f"{question.key}/drawn", options)
        return drawn

    def close(self) -> Flow[None]:
        if not self.over:
            # Not public, or the table could tell a call that waits for a pick from one that does not.
            yield PickOne(key=f"{self.key}/{TIME_UP}", topic=TIME_UP, options=(TIME_UP,), asked=MODERATOR)
        self.over = True


def tell_everybody(key: str, call: str, chance: Chance, tell: Tell) -> Flow[None]:
    return OpenCall(key, Called(call), (), chance, tell).close()
