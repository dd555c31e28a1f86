"""Time is handed to the screens, so that a test or `doctor` can move it by hand."""

import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta
from math import ceil
from typing import Protocol, TypeVar

from PySide6.QtCore import QObject, Qt, QTimer
from shiboken6 import isValid

ResultT = TypeVar("ResultT")
_WORKER = ThreadPoolExecutor(1)
_LOOK_SECONDS = 0.02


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

    def in_background(self, owner: QObject, work: Callable[[], ResultT], then: Callable[[ResultT], object]) -> Alarm:
        """`work` runs on another thread and must touch no widget. `then` gets its result, unless that is cancelled."""

        def look() -> None:
            if future.done():
                then(future.result())
            else:
                alarm.set(_LOOK_SECONDS)

        future, alarm = _WORKER.submit(work), self.alarm(owner, look)
        alarm.set(_LOOK_SECONDS)
        return alarm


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

    def in_background(self, owner: QObject, work: Callable[[], ResultT], then: Callable[[ResultT], object]) -> Alarm:
        """It is done when time next moves."""
        alarm = self.alarm(owner, lambda: then(work()))
        alarm.set(0)
        return alarm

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
