"""Keeps the laptop awake while a game is open."""

import threading


class Wakefulness:
    """The lock against sleep. It is taken on a thread of its own, because the desktop can take seconds to give it."""

    def __init__(self) -> None:
        self._let_sleep: threading.Event | None = None

    def keep_awake(self, awake: bool) -> None:
        if awake and self._let_sleep is None:
            self._let_sleep = threading.Event()
            threading.Thread(target=_hold_until, args=(self._let_sleep,), daemon=True).start()
        elif not awake and self._let_sleep is not None:
            self._let_sleep.set()
            self._let_sleep = None


def _hold_until(released: threading.Event) -> None:
    from wakepy import keep  # Slow too, so it is also left to this thread.

    with keep.presenting(on_fail="pass"):
        released.wait()
