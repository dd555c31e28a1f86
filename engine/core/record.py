"""The list of chance outcomes and answers that, with its setup, is a game."""

from collections import deque
from collections.abc import Iterable, Sequence
from typing import Any, Final, Literal

from engine.core.chance import Chance, ItemT, could_choose, could_shuffle
from engine.core.questions import Question

DRAW: Final = "draw"
ANSWER: Final = "answer"

Step = tuple[Literal["draw", "answer"], str, Any]
"""What happened, the key of the draw or question, and the outcome or answer."""


class Recorder:
    """The chance that a match hands its rules: it writes every draw down, and first plays back earlier steps.

    Play-back ends for good at the first step that no longer fits the rules.
    """

    def __init__(self, source: Chance, earlier: Iterable[Step]) -> None:
        self.steps: list[Step] = []
        self.dropped = 0
        self._source = source
        self._earlier = deque(earlier)

    def shuffle(self, key: str, items: Sequence[ItemT]) -> list[ItemT]:
        if self._earlier and self._next_is(DRAW, key) and could_shuffle(self._earlier[0][2], items):
            outcome = list(self._earlier.popleft()[2])
        else:
            self.stop_playing_back()
            outcome = self._source.shuffle(key, items)
        self.steps.append((DRAW, key, outcome[:]))
        return outcome

    def choose(self, key: str, options: Sequence[ItemT]) -> ItemT:
        outcome: ItemT
        if self._earlier and self._next_is(DRAW, key) and could_choose(self._earlier[0][2], options):
            outcome = self._earlier.popleft()[2]
        else:
            self.stop_playing_back()
            outcome = self._source.choose(key, options)
        self.steps.append((DRAW, key, outcome))
        return outcome

    def earlier_answer(self, question: Question) -> Step | None:
        """The next earlier step, if it is a legal answer to `question`."""
        if self._earlier and self._next_is(ANSWER, question.key) and question.refusal(self._earlier[0][2]) is None:
            return self._earlier.popleft()
        return None

    def stop_playing_back(self) -> None:
        if self._earlier:
            self.dropped = len(self._earlier)
            self._earlier.clear()

    def _next_is(self, kind: str, key: str) -> bool:
        return self._earlier[0][:2] == (kind, key)
