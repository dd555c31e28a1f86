"""The pace at which bots move in the window."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QGuiApplication

from engine.core.questions import Answer
from engine.session import Session
from gui.kit.clock import Alarm
from gui.table.host import Host

BOT_SECONDS = 1.0
_SECONDS_AT_SPEED = (1.8, BOT_SECONDS, 0.35)
_SKIP_SECONDS = 0.01
_RETRY_SECONDS = 0.1
_SKIPPED_AT_ONCE = 25
"""Few enough answers that the window stays alive while bots play out a whole game."""


class BotPacer(QObject):
    """A timer that has the session step its bots, slowly enough to follow. They wait while the game is `covered`."""

    def __init__(self, host: Host, session: Session, held: Callable[[], bool], covered: Callable[[], bool]) -> None:
        super().__init__()
        self.skipping = False
        self._session, self._held, self._covered = session, held, covered
        self._host, self._alarm = host, host.clock.alarm(self, self._move)
        self._thinking: Alarm | None = None
        self._decided: list[Answer] = []

    def wait_for_next(self, seconds_to_think: float | None = None) -> None:
        """With those seconds the bot thinks in the background, and they hide how long that took."""
        self._stop_thinking()
        if not self._session.waits_for_a_bot or self._held():
            self.stop()
            return
        if seconds_to_think is not None:
            self._thinking = self._host.clock.in_background(self, self._session.bots_decision(), self._decided.append)
        seconds = seconds_to_think or _SECONDS_AT_SPEED[self._host.settings.bot_speed]
        self._alarm.set(_SKIP_SECONDS if self.skipping else seconds)

    def skip(self) -> None:
        self.skipping = True
        self._move()

    def stop(self) -> None:
        self.skipping = False
        self._alarm.cancel()
        self._stop_thinking()

    def _stop_thinking(self) -> None:
        if self._thinking is not None:
            self._thinking.cancel()
        self._thinking, self._decided = None, []

    def _move(self) -> None:
        if self._covered():
            self._alarm.set(BOT_SECONDS)
        elif QGuiApplication.mouseButtons() & Qt.MouseButton.LeftButton:
            self._alarm.set(_RETRY_SECONDS)  # A rebuild between a press and its release would swallow the click.
        elif self._decided:
            self._session.answer(self._decided[0])
        elif self._thinking is not None:
            self._alarm.set(_SKIP_SECONDS)
        else:
            self._session.step_bots(_SKIPPED_AT_ONCE if self.skipping else 1, self._held)
