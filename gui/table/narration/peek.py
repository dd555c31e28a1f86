"""The button that shows a secret for as long as it is held."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent

from gui.kit.controls import Button, Look
from gui.kit.pressable import PRESS_KEYS


class PeekButton(Button):
    """A button that tells `on_change` when it goes down and comes up. A key that was already down does not count."""

    harmless = True

    def __init__(self, label: str, on_change: Callable[[bool], None]) -> None:
        super().__init__("peek", label, self._tap, Look.GOLD, icon="eye")
        self._on_change: Callable[[bool], None] | None = on_change

    @property
    def lit(self) -> bool:
        return False  # Or the light on the ceiling would tell that somebody is at the laptop.

    def clear_secrets(self) -> None:
        super().clear_secrets()
        self._on_change = None

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._tell(True)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._tell(False)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in PRESS_KEYS:
            event.ignore()
        elif not event.isAutoRepeat():
            self._tell(True)

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        if event.key() in PRESS_KEYS and not event.isAutoRepeat():
            self._tell(False)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._tell(False)
        super().focusOutEvent(event)

    def _tap(self) -> None:
        """A screen reader presses a button with neither the mouse nor a key."""
        self._tell(True)
        self._tell(False)

    def _tell(self, down: bool) -> None:
        if self._on_change is not None:
            self._on_change(down)
