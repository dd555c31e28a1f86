"""The timer of a game's public question."""

from functools import partial

from engine.core.audience import PUBLIC
from engine.session import Session
from gui.table.host import Host
from gui.table.widgets.countdown import Countdown

_SAVE_EVERY = 5


class QuestionTimer:
    """A countdown that is saved with the game, and lasts for as long as the same question is put."""

    def __init__(self, host: Host, session: Session) -> None:
        self._host, self._session = host, session
        self._countdown: Countdown | None = None
        self._key = ""
        self._held = False

    def countdown(self, seconds: int) -> Countdown:
        if self._countdown is None:
            question = self._session.view(PUBLIC).question
            assert question is not None
            left = self._session.seconds_left(question.key)
            self._key, self._countdown = question.key, Countdown(self._host.clock, seconds, left)
            self._countdown.switched.connect(self._save)
            self._countdown.ticked.connect(self._save_now_and_then)
            self._countdown.ended.connect(partial(self._host.play_sound, "chime"))
            if left is None:
                self._countdown.start()
        return self._countdown

    def keep_only_for(self, key: str | None) -> None:
        if self._countdown is not None and key != self._key:
            self._countdown.blockSignals(True)
            self._countdown.pause()
            self._countdown.deleteLater()
            self._countdown, self._held = None, False

    def hold(self) -> None:
        if self._countdown is not None and self._countdown.running:
            self._held = True
            self._countdown.pause()

    def release(self) -> None:
        """Run on, if it was running when it was held."""
        if self._countdown is not None and self._held:
            self._held = False
            self._countdown.start()

    def _save(self) -> None:
        if self._countdown is not None:
            self._session.save_timer(self._key, self._countdown.seconds_left)

    def _save_now_and_then(self) -> None:
        if self._countdown is not None and self._countdown.seconds_left % _SAVE_EVERY == 0:
            self._save()
