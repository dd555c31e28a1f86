"""Collects Python's garbage between clicks, and only in the window's thread.

Left to itself the collector stops a click for tens of milliseconds, and may free a widget from the lab's thread.
"""

import ctypes
import gc
import sys

from gui.kit.clock import Clock
from gui.shell.window import Window

_AFTER_SECONDS = 0.4
_OLDER_EVERY = 8
_MOST_UNCOLLECTED = 70_000


def _give_back_memory() -> None:
    """glibc keeps the room of freed pictures, some 20 MB at 1080p, until it is asked for it."""
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)


def collect_between_clicks(window: Window, clock: Clock) -> None:
    def collect() -> None:
        _, young_runs, older_runs = gc.get_count()
        gc.collect(2 if older_runs >= _OLDER_EVERY else 1 if young_runs >= _OLDER_EVERY else 0)
        if young_runs >= _OLDER_EVERY:
            _give_back_memory()

    def soon() -> None:
        if gc.get_count()[0] > _MOST_UNCOLLECTED:  # Bots can play on with no pause at all.
            collect()
        alarm.set(_AFTER_SECONDS)

    gc.disable()
    alarm = clock.alarm(window, collect)
    window.redrawn.connect(soon)
