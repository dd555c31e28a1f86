"""What everything that can be pressed has in common, by mouse, touch or keys."""

import sys
from collections.abc import Callable
from typing import Self

from PySide6.QtCore import QEvent, QRectF, Qt
from PySide6.QtGui import QContextMenuEvent, QEnterEvent, QFocusEvent, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QScrollArea, QWidget

from gui.kit.area import Scaled, paint_scaled
from gui.kit.drawing.shapes import draw_box
from gui.kit.pointer import POINTER_HIDDEN
from gui.kit.theme import TEXT

Action = Callable[[], object]
PRESS_KEYS = (Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter)
KEYBOARD_IN_USE = "keyboard_in_use"
"""A property of the window. The focus ring shows only while it is set."""
RING = 4
"""A pressable is drawn this far inside its box, which leaves room for the focus ring."""
_ANY_FOCUS, _HAND = Qt.FocusPolicy.StrongFocus, Qt.CursorShape.PointingHandCursor


class PressTarget:
    """The screen that a pressable is on."""

    def takes_press(self, name: str, *, harmless: bool) -> bool:
        raise NotImplementedError

    def explain(self, widget: QWidget, words: str) -> None:
        raise NotImplementedError


class Pressable(QAbstractButton, Scaled):
    """Anything that can be pressed.

    With a `refusal` it is dimmed, and says why when pointed at, focused or pressed; it still takes the focus.
    `name` is how the focus finds it again after a rebuild. `on_rule` answers a right click or `?`.
    """

    harmless = False
    """Whether a stray press costs nothing. If so, it may follow another at the same spot at once."""

    def __init__(
        self,
        name: str,
        label: str,
        on_press: Action | None,
        *,
        refusal: str = "",
        tip: str = "",
        picked: bool | None = None,
        on_rule: Action | None = None,
    ) -> None:
        super().__init__()
        self.refusal = refusal
        self.picked = bool(picked)
        self._tip = tip
        self._on_press = on_press
        self._on_rule = on_rule
        self.setObjectName(name)
        self.setAccessibleName(label)
        if refusal or tip:
            self.setAccessibleDescription(refusal or tip)
        if picked is not None:
            self.setCheckable(True)
            self.setChecked(picked)
        self.setFocusPolicy(_ANY_FOCUS)
        if on_press is not None and not refusal:
            self.setCursor(_HAND)

    def as_harmless(self) -> Self:
        self.harmless = True
        return self

    def paint(self, painter: QPainter) -> None:
        raise NotImplementedError

    def ring(self) -> tuple[QRectF, float]:
        """The box and corner radius of the focus ring."""
        return self.box, min(self.box.height() / 2, 18)

    @property
    def lit(self) -> bool:
        return self.pointed_at and self.offered

    @property
    def offered(self) -> bool:
        return self._on_press is not None and not self.refusal

    @property
    def pointed_at(self) -> bool:
        return self.underMouse() and not self.window().property(POINTER_HIDDEN)

    @property
    def shows_focus(self) -> bool:
        return self.hasFocus() and bool(self.window().property(KEYBOARD_IN_USE))

    def clear_secrets(self) -> None:
        self.refusal = self._tip = ""
        self._on_press = self._on_rule = None

    def press_target(self) -> PressTarget | None:
        widget = self.parentWidget()
        while widget is not None and not isinstance(widget, PressTarget):
            widget = widget.parentWidget()
        return widget

    def nextCheckState(self) -> None:
        """Qt calls this at every click. The screen decides what is picked, and rebuilds."""
        if not self.window().property(POINTER_HIDDEN):
            self.press()

    def paintEvent(self, event: QPaintEvent) -> None:
        paint_scaled(self, self.unit, self._paint_with_ring)

    def _paint_with_ring(self, painter: QPainter) -> None:
        self.paint(painter)
        if self.shows_focus:
            painter.setOpacity(1)
            draw_box(painter, *self.ring(), None, TEXT, 2.5)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in PRESS_KEYS:
            if not event.isAutoRepeat():
                self.press()
        elif event.text() == "?" and self._on_rule is not None:
            self._on_rule()
        else:
            event.ignore()

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        event.ignore()

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if self._on_rule is not None:
            self._on_rule()

    def enterEvent(self, event: QEnterEvent) -> None:
        self.update()
        if not self.window().property(POINTER_HIDDEN):
            self._explain(self.refusal or self._tip)

    def leaveEvent(self, event: QEvent) -> None:
        self.update()
        self._explain("")

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if self.shows_focus:
            scroll_to(self)
            self._explain(self.refusal or self._tip)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self._explain("")

    def press(self) -> None:
        screen = self.press_target()
        if screen is not None and not screen.takes_press(self.objectName(), harmless=self.harmless or not self.offered):
            return
        if self.refusal:
            self._explain(self.refusal)
        elif self._on_press is not None:
            self._explain("")  # The tip has served, and would lie over the result.
            try:
                self._on_press()
            except Exception as error:  # PySide would carry it up through Qt's own frames.
                sys.excepthook(type(error), error, error.__traceback__)

    def _explain(self, words: str) -> None:
        if screen := self.press_target():
            screen.explain(self, words)


def scroll_to(widget: QWidget) -> None:
    parent = widget.parentWidget()
    while parent is not None and not isinstance(parent, QScrollArea):
        parent = parent.parentWidget()
    if parent is not None:
        parent.ensureWidgetVisible(widget, 0, widget.height() // 2)
