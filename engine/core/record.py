"""The list of chance outcomes and answers that, with its setup, is a game."""

from collections import deque
from collections.abc import Callable, Iterable, Sequence
from typing import Any, Final, Literal

from engine.core.chance import Chance, ItemT, could_choose, could_shuffle
from engine.core.questions import Question
from engine.core.reading import fold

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
        if self._earlier and self._next_fits(DRAW, key, lambda outcome: could_shuffle(outcome, items)):
            outcome = list(self._earlier.popleft()[2])
        else:
            self.stop_playing_back()
            outcome = self._source.shuffle(key, items)
        self.steps.append((DRAW, key, outcome[:]))
        return outcome

    def choose(self, key: str, options: Sequence[ItemT]) -> ItemT:
        outcome: ItemT
        if self._earlier and self._next_fits(DRAW, key, lambda outcome: could_choose(outcome, options)):
            outcome = self._earlier.popleft()[2]
        else:
            self.stop_playing_back()
            outcome = self._source.choose(key, options)
        self.steps.append((DRAW, key, outcome))
        return outcome

    def earlier_answer(self, question: Question) -> Step | None:
        """The next earlier step, if it is a legal answer to `question`."""
        if self._earlier and self._next_fits(ANSWER, question.key, lambda answer: question.refusal(answer) is None):
            return self._earlier.popleft()
        return None

    def play_back(self, kept: int, count: int) -> None:
        """Keep the first `kept` steps, and have those from there up to `count` played back."""
        self._earlier = deque(self.steps[kept:count])
        del self.steps[kept:]

    def stop_playing_back(self) -> None:
        if self._earlier:
            self.dropped = len(self._earlier)
            self._earlier.clear()

    def _next_fits(self, kind: str, key: str, fits: Callable[[Any], bool]) -> bool:
        """As it stands, since it may hold somebody's own words, or else with its ids in lower case."""
        step = self._earlier[0]
        if step[:2] != (kind, key):
            return False
        if fits(step[2]):
            return True
        self._earlier[0] = step[0], key, _folded(step[2])
        return fits(self._earlier[0][2])


def _folded(value: Any) -> Any:
    if isinstance(value, dict):
        return {fold(key): _folded(part) for key, part in value.items()}
    return [_folded(part) for part in value] if isinstance(value, list | tuple) else fold(value)
