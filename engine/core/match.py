"""The loop: a game runs until it needs somebody, asks, and tells each fact to a named audience."""

from collections.abc import Callable, Iterable
from math import inf
from random import Random
from typing import Generic, NamedTuple

from engine.core.audience import Audience, Viewer, may_know
from engine.core.chance import Chance
from engine.core.events import Event, Told
from engine.core.game import Bookmarking, Game, Outcome, SetupT, StateT, View
from engine.core.messages import Message, RefusedError
from engine.core.questions import Answer, Flow, Question
from engine.core.record import ANSWER, Recorder, Step

_BOOKMARKS = 8
_BOOKMARKED_STEPS = 60
"""How much of the end of a whole replay gets bookmarks."""


class _Bookmark(NamedTuple):
    """A position of the rules, with the numbers of steps and events that had led to it."""

    steps: int
    told: int
    position: object


class Match(Generic[SetupT, StateT]):
    """One game being played: a deterministic function of setup, chance and answers.

    Given `earlier` steps it resumes at the last one that still agrees with the rules, and `dropped_steps`
    counts those after it.
    """

    def __init__(self, game: Game[SetupT, StateT], setup: SetupT, chance: Chance, earlier: Iterable[Step] = ()) -> None:
        self.game = game
        self.setup = setup
        self.question: Question | None = None
        self.outcome: Outcome | None = None
        self.told: list[Told] = []
        self._sifted: dict[Viewer, tuple[int, tuple[Event, ...]]] = {}
        self._bookmarks: list[_Bookmark] = []
        earlier = tuple(earlier)
        recorder = self._recorder = Recorder(chance, earlier)
        self.steps = recorder.steps
        self.rules = game.rules(setup, recorder, _appender(self.told))
        self._play_back(self.rules.play(), len(earlier) - _BOOKMARKED_STEPS)
        self.dropped_steps = recorder.dropped

    def _play_back(self, flow: Flow[Outcome], bookmarks_from: float = inf) -> None:
        self._flow = flow
        self._advance(None)
        while self.question is not None and (step := self._recorder.earlier_answer(self.question)):
            if len(self.steps) >= bookmarks_from:
                self.leave_bookmark()
            self.answer(step[2])
        self._recorder.stop_playing_back()

    def leave_bookmark(self) -> None:
        """Make `go_back` quick from here on, if the rules can."""
        is_new = not self._bookmarks or self._bookmarks[-1].steps < len(self.steps)
        if is_new and isinstance(self.rules, Bookmarking) and (position := self.rules.bookmark()) is not None:
            self._bookmarks = [*self._bookmarks[-_BOOKMARKS:], _Bookmark(len(self.steps), len(self.told), position)]

    def go_back(self, count: int) -> None:
        """Keep only the first `count` steps."""
        self._bookmarks = [bookmark for bookmark in self._bookmarks if bookmark.steps <= count]
        steps, told, position = self._bookmarks[-1] if self._bookmarks else (0, 0, None)
        for viewer, (sifted, known) in self._sifted.items():
            gone = sum(may_know(viewer, audience) for audience, _ in self.told[told:sifted])
            self._sifted[viewer] = min(told, sifted), known[: len(known) - gone]
        del self.told[told:]
        self._recorder.play_back(steps, count)
        if isinstance(self.rules, Bookmarking) and position is not None:
            self._play_back(self.rules.play_from(position))
        else:
            self.rules = self.game.rules(self.setup, self._recorder, _appender(self.told))
            self._play_back(self.rules.play(), count - _BOOKMARKED_STEPS)

    def answer(self, answer: Answer) -> None:
        """Apply `answer`, or raise `RefusedError` and change nothing."""
        question = self.question
        if question is None:
            raise RefusedError(Message("game-over"))
        # Checked out here, because an exception inside the generator would end the game.
        refusal = question.refusal(answer)
        if refusal is not None:
            raise RefusedError(refusal)
        self.steps.append((ANSWER, question.key, answer))
        self._advance(answer)

    def bot_to_move(self) -> Callable[[Random], Answer] | None:
        if self.question is None:
            return None
        return self.game.bot_to_move(self.setup, self.rules, self.question, self.view)

    def play_out(self, player: Callable[[Question], Answer]) -> Outcome:
        while self.question is not None:
            self.answer(player(self.question))
        assert self.outcome is not None
        return self.outcome

    def view(self, viewer: Viewer) -> View[SetupT, StateT]:
        """The one filter between the truth and any screen."""
        question = self.question
        return View(
            viewer=viewer,
            setup=self.game.setup_seen_by(self.setup, viewer),
            state=self.rules.state(viewer),
            events=self._known_to(viewer),
            question=self.game.shown(question) if question and may_know(viewer, question.asked) else None,
            visit=None if question is None else question.visit,
            outcome=self.outcome,
        )

    def _known_to(self, viewer: Viewer) -> tuple[Event, ...]:
        """Only the news is sifted, so that a view costs no more late in a long game."""
        if self.outcome is not None:
            return tuple(event for _, event in self.told)
        count, known = self._sifted.get(viewer, (0, ()))
        known += tuple(event for audience, event in self.told[count:] if may_know(viewer, audience))
        self._sifted[viewer] = len(self.told), known
        return known

    def _advance(self, answer: Answer) -> None:
        try:
            self.question = self._flow.send(answer)
        except StopIteration as end:
            self.question, self.outcome = None, end.value


def _appender(told: list[Told]) -> Callable[[Audience, Event], None]:
    # Not a method: rules that pointed back at their match would leave it to the cycle collector.
    return lambda audience, event: told.append((audience, event))
