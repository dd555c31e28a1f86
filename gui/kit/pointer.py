"""The mouse pointer, which must tell the next player nothing of the last one."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QCursor, QGuiApplication
from PySide6.QtWidgets import QWidget

POINTER_HIDDEN = "pointer_hidden"
"""A property of the window. Nothing lights up under the pointer while it is set."""
_PARKED_AT_HEIGHT = 0.04


class Pointer:
    """The pointer over one window. Once parked it stays hidden until somebody moves it."""

    def __init__(self, window: QWidget) -> None:
        self._window = window
        self._at: QPoint | None = None

    @property
    def hidden(self) -> bool:
        return bool(self._window.property(POINTER_HIDDEN))

    @property
    def parking_spot(self) -> QPoint:
        """On the top bar's title, where there is nothing to press."""
        return QPoint(self._window.width() // 4, round(self._window.height() * _PARKED_AT_HEIGHT))

    def park(self) -> None:
        """Wayland lets no program move the pointer. There it is only hidden, and its place is ignored."""
        window = self._window
        if not self.hidden:
            window.setProperty(POINTER_HIDDEN, True)
            QGuiApplication.setOverrideCursor(Qt.CursorShape.BlankCursor)
        if window.isActiveWindow() or window.underMouse():
            QCursor.setPos(window.screen(), window.mapToGlobal(self.parking_spot))

    def seen_at(self, spot: QPoint, *, pressed: bool) -> None:
        """The parking's own move is nobody's doing, and nor is a press where the last player left the pointer."""
        parked = (spot - self.parking_spot).manhattanLength() <= 2
        if pressed if parked else spot != self._at:
            self.show()
        self._at = spot

    def show(self) -> None:
        if self.hidden:
            self._window.setProperty(POINTER_HIDDEN, False)
            QGuiApplication.restoreOverrideCursor()
