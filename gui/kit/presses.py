"""Keeps the second half of a double click, or of a hesitant one, from doing something new."""

from typing import NamedTuple

from PySide6.QtCore import QPoint

from gui.kit.clock import Clock

BURST_SECONDS = 0.3
"""After a page has turned, no press counts until there has been none for this long."""
SECOND_PRESS_SECONDS = 1.2
"""For this long, a press where the last one landed does nothing new unless it is harmless."""
_SAME_SPOT = 16


class _Press(NamedTuple):
    """A press that counted. One made by a key has no `spot`."""

    time: float
    name: str
    spot: QPoint | None


class PressGuard:
    """The judge of a window's presses. Moving the pointer or the focus shows that the next press is meant."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._turned_at = -BURST_SECONDS
        self._turned_since = False
        self._last: _Press | None = None
        self.spot: QPoint | None = None
        """Where the press that is now being handled landed."""

    @property
    def in_a_burst(self) -> bool:
        return self._clock.now() - self._turned_at < BURST_SECONDS

    @property
    def is_wary(self) -> bool:
        return self._last is not None and self._clock.now() - self._last.time < SECOND_PRESS_SECONDS

    def page_turned(self) -> None:
        self._turned_at, self._turned_since = self._clock.now(), True

    def pointer_at(self, spot: QPoint) -> None:
        last = self._last
        if last is not None and (last.spot is None or (spot - last.spot).manhattanLength() > _SAME_SPOT):
            self._last = None

    def other_key_pressed(self) -> None:
        self._last = None

    def holds_back(self, name: str) -> bool:
        """Whether the control `name` has only just come to lie where the last press was."""
        last = self._last
        if last is None or not self.is_wary or (last.spot is None) != (self.spot is None):
            return False
        return self._turned_since or (last.spot is not None and name != last.name)

    def takes(self, name: str, *, harmless: bool) -> bool:
        if self.in_a_burst:
            self.page_turned()
            return False
        if not harmless and self.holds_back(name):
            return False
        self._last, self._turned_since = _Press(self._clock.now(), name, self.spot), False
        return True
