"""Time is handed to the screens, so that a test or `doctor` can move it by hand."""

import time
from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from math import ceil
from typing import Protocol

from PySide6.QtCore import QObject, Qt, QTimer
from shiboken6 import isValid


class Alarm(Protocol):
    """A call that is made once, later."""

    def set(self, seconds: float) -> None:
        """Ring once after `seconds`, instead of when it was set to before."""

    def cancel(self) -> None: ...


class Clock:
    """The real time, and alarms that run by it."""

    def now(self) -> float:
        return time.monotonic()

    def date(self) -> datetime:
        return datetime.now().astimezone()

    def alarm(self, owner: QObject, ring: Callable[[], object]) -> Alarm:
        """An alarm that goes when `owner` does."""
        return _QtAlarm(owner, ring)


class _QtAlarm:
    """An alarm on a Qt timer."""

    def __init__(self, owner: QObject, ring: Callable[[], object]) -> None:
        # A default timer can fire more than 100 ms early.
        self._timer = QTimer(owner, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(ring)

    def set(self, seconds: float) -> None:
        self._timer.start(max(0, ceil(seconds * 1000)))

    def cancel(self) -> None:
        self._timer.stop()


class ManualClock(Clock):
    """A clock that moves only when it is told to."""

    def __init__(self) -> None:
        self._now = 0.0
        self.due: dict[_ManualAlarm, float] = {}

    def now(self) -> float:
        return self._now

    def date(self) -> datetime:
        return datetime(2026, 3, 14, 20, 30, tzinfo=UTC) + timedelta(seconds=self._now)

    def alarm(self, owner: QObject, ring: Callable[[], object]) -> Alarm:
        return _ManualAlarm(self, owner, ring)

    def advance(self, seconds: float) -> None:
        end = self._now + seconds
        while self.due and self.due[alarm := min(self.due, key=self.due.__getitem__)] <= end:
            self._now = self.due.pop(alarm)
            if isValid(alarm.owner):
                alarm.ring()
        self._now = end


class _ManualAlarm:
    """An alarm of a `ManualClock`."""

    def __init__(self, clock: ManualClock, owner: QObject, ring: Callable[[], object]) -> None:
        self._clock = clock
        self.owner = owner
        self.ring = ring

    def set(self, seconds: float) -> None:
        self._clock.due[self] = self._clock.now() + max(0, ceil(seconds * 1000)) / 1000

    def cancel(self) -> None:
        self._clock.due.pop(self, None)
