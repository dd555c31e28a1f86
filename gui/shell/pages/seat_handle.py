"""The grip by which a player is moved to another seat, by dragging or by keys."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter

from gui.kit.drawing.shapes import draw_box, draw_icon, inset
from gui.kit.pressable import Action, Pressable
from gui.kit.theme import GOLD, INK, MUTED, TEXT

_STEPS: dict[int, int] = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}


class SeatHandle(Pressable):
    """A row's grip. Pressing it by key picks the row up; the arrows then carry it, and another press puts it down."""

    def __init__(
        self,
        name: str,
        label: str,
        *,
        carried: bool,
        on_press: Action,
        on_step: Callable[[int], None],
        on_drag: Callable[[QPointF, bool], None],
    ) -> None:
        super().__init__(name, label, on_press, picked=carried, tip=label)
        self._on_step, self._on_drag = on_step, on_drag
        self._dragging = False
        self.setCursor(Qt.CursorShape.OpenHandCursor)

    def paint(self, painter: QPainter) -> None:
        held = self.picked or self._dragging
        if held:
            draw_box(painter, inset(self.box, 4), 12, GOLD)
        icon = "unfold-more-horizontal" if held else "drag-vertical"
        draw_icon(painter, icon, self.box.center(), 28, INK if held else TEXT if self.lit else MUTED)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.picked and event.key() in _STEPS:
            self._on_step(_STEPS[event.key()])
        else:
            super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._dragging = event.button() == Qt.MouseButton.LeftButton
        self.leaveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._dragging:
            self._on_drag(event.globalPosition(), False)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._dragging:
            self._dragging = False
            self._on_drag(event.globalPosition(), True)
