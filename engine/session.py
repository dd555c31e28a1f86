"""A game that people are playing. It alone holds the match: every answer is applied and saved here."""

from collections.abc import Callable
from datetime import datetime
from functools import partial
from random import Random
from typing import Any

from engine.core.audience import PUBLIC, Seat, Viewer
from engine.core.chance import Chance
from engine.core.game import Setup, View
from engine.core.match import Match
from engine.core.messages import Message, RefusedError
from engine.core.questions import Answer
from engine.core.record import ANSWER
from engine.storage.saves import AnyMatch, Look, SavedGame, TimerState

Save = Callable[[SavedGame], object]


class Session:
    """One game in play. It gives out nothing but views, and tells `on_change` of each step, once that is saved.

    Without `save`, as in a practice, nothing is written. `match` is `saved`, resumed.
    """

    def __init__(
        self, saved: SavedGame, match: AnyMatch, chance: Chance, now: Callable[[], datetime], save: Save | None = None
    ) -> None:
        self.saved = saved
        self.on_change: Callable[[], object] = lambda: None
        self._match, self._chance, self._now, self._save = match, chance, now, save
        # Where bots are not optional, a person may hand their seat to one later.
        has_bots = match.setup.bot_seats if match.game.bots_are_optional else match.game.bots
        self._bots_rng = Random(chance.choose("bots", range(2**31)) if has_bots else 0)
        self._store()

    def view(self, viewer: Viewer) -> View[Any, Any]:
        return self._match.view(viewer)

    def accepts(self, answer: Answer) -> bool:
        question = self._match.question
        return question is not None and question.refusal(answer) is None

    def answer(self, answer: Answer) -> None:
        """Raises `RefusedError`, and then nothing has changed."""
        self._match.answer(answer)
        self._changed()

    def can_take_back(self, viewer: Viewer = PUBLIC) -> bool:
        match = self._match
        return self._gave_nothing_away(viewer) or (match.outcome is None and match.game.can_rewind(match.rules, viewer))

    def _gave_nothing_away(self, viewer: Viewer) -> bool:
        """Never once chance has been drawn, somebody has looked at a secret or the game is over."""
        match, looks = self._match, self.saved.looks
        if match.outcome is not None or not match.steps or (looks and looks[-1].step >= len(match.steps)):
            return False
        kind, key, answer = match.steps[-1]
        return kind == ANSWER and match.game.can_take_back(match.rules, viewer, key, answer)

    def take_back(self, viewer: Viewer = PUBLIC) -> None:
        if not self.can_take_back(viewer):
            raise RefusedError(Message("cannot-take-back"))
        if self._gave_nothing_away(viewer):
            self._match.go_back(len(self._match.steps) - 1)
        else:
            self._rewind()
        self._changed()

    def _rewind(self) -> None:
        """Back to the last answer that a person gave."""
        match = self._match
        while True:
            match.go_back(next(index for index in reversed(range(len(match.steps))) if match.steps[index][0] == ANSWER))
            if not self.waits_for_a_bot:
                break
        looks = tuple(look.model_copy(update={"step": min(look.step, len(match.steps))}) for look in self.saved.looks)
        self.saved = self.saved.model_copy(update={"looks": looks, "rewinds": self.saved.rewinds + 1})

    def change_setup(self, setup: Setup) -> None:
        """Go on under another setup, which must leave every step so far as it was."""
        self.saved = self.saved.model_copy(update={"setup": setup.model_dump(mode="json")})
        self._match = Match(self._match.game, setup, self._chance, self._match.steps)
        self._changed()

    @property
    def waits_for_a_bot(self) -> bool:
        return self._match.bot_to_move() is not None

    def step_bots(self, most: int = 1, until: Callable[[], bool] = lambda: False) -> None:
        """Let the bots give up to `most` answers, which are saved together."""
        for _ in range(most):
            if (bot := self._match.bot_to_move()) is None or until():
                break
            self._match.answer(bot(self._bots_rng))
        self._changed()

    def bots_decision(self) -> Callable[[], Answer]:
        """That of the bot that is waited for. It changes nothing in the game, so it can be made on another thread."""
        bot = self._match.bot_to_move()
        assert bot is not None
        return partial(bot, self._bots_rng)

    def note_look(self, seat: Seat) -> None:
        look = Look(seat=seat, step=len(self._match.steps))
        self.saved = self.saved.model_copy(update={"looks": (*self.saved.looks, look)})
        self._store()

    def seconds_left(self, key: str) -> int | None:
        """What was saved of the timer named `key`."""
        timer = self.saved.timer
        return timer.seconds_left if timer is not None and timer.key == key else None

    def save_timer(self, key: str, seconds_left: int) -> None:
        self.saved = self.saved.model_copy(update={"timer": TimerState(key=key, seconds_left=seconds_left)})
        self._store()

    def stop_saving(self) -> None:
        """The last save stands, as it must after an error that nobody foresaw."""
        self._save = None

    def _changed(self) -> None:
        self._store()
        self.on_change()

    def _store(self) -> None:
        self._match.leave_bookmark()
        if self._save is not None:
            timer = self.saved.timer if self._match.outcome is None else None
            self.saved = self.saved.after(self._match, self._now(), timer)
            self._save(self.saved)


class FinishedSession(Session):
    """A finished game opened from the history. It has its events, and no match."""

    def __init__(self, saved: SavedGame) -> None:
        self.saved, self._save = saved, None
        self._view = saved.finished_view()

    def view(self, viewer: Viewer) -> View[Any, Any]:
        return self._view

    def accepts(self, answer: Answer) -> bool:
        return False

    def can_take_back(self, viewer: Viewer = PUBLIC) -> bool:
        return False

    @property
    def waits_for_a_bot(self) -> bool:
        return False
