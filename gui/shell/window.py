"""The one window: a sky, a stack of screens of which the top one shows, and notices over them."""

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QCloseEvent, QKeyEvent, QPaintEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from gui.kit.area import discard
from gui.kit.drawing.scenery import Sky
from gui.kit.pressable import KEYBOARD_IN_USE, PRESS_KEYS
from gui.kit.theme import HEIGHT, WIDTH
from gui.shell.notices import Notices
from gui.table.display import paint_sky
from gui.table.screen import Screen

_PRESSES = (QEvent.Type.KeyPress, QEvent.Type.MouseButtonPress, QEvent.Type.TouchBegin)
_INPUT = (*_PRESSES, QEvent.Type.MouseMove, QEvent.Type.Wheel)


class Window(QWidget):
    fullscreen_asked = Signal()
    moved_to_another_screen = Signal()
    redrawn = Signal()
    closing = Signal(QCloseEvent)

    def __init__(self, notices: Notices) -> None:
        super().__init__()
        self.screens: list[Screen] = []
        self.notices = notices
        self._watching = False
        notices.setParent(self)
        self.setWindowTitle("Moontable")
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setMinimumSize(WIDTH // 2, HEIGHT // 2)
        self.resize(WIDTH, HEIGHT)

    @property
    def top(self) -> Screen:
        return self.screens[-1]

    def replace_all(self, screen: Screen) -> None:
        self.setFocus()
        while self.screens:
            self._drop_top()
        self.push(screen)

    def push(self, screen: Screen) -> None:
        if self.screens:
            if screen.secret and not self.top.secret:  # What was said to the table would lie over a private turn.
                self.notices.drop_passing()
            self.top.go_under()
        self.screens.append(screen)
        screen.setParent(self)
        screen.setGeometry(self.rect())
        screen.stackUnder(self.notices)
        screen.show()
        self.setFocus()
        screen.rebuilt.connect(self._screen_changed)
        screen.rebuild()
        self.update()

    def pop_to_beneath(self, screen: Screen) -> None:
        if screen not in self.screens[1:]:
            return
        self.setFocus()
        while screen in self.screens:
            self._drop_top()
        self.top.come_back()
        self._screen_changed()
        self.update()

    def interrupt(self) -> None:
        for screen in reversed(self.screens[:]):
            if screen in self.screens:
                screen.interrupted()

    def paintEvent(self, event: QPaintEvent) -> None:
        paint_sky(self, self.top.sky if self.screens else Sky.NIGHT)

    def resizeEvent(self, event: QResizeEvent) -> None:
        for screen in self.screens:
            screen.setGeometry(self.rect())
        self.notices.fit()

    def showEvent(self, event: QShowEvent) -> None:
        if not self._watching:
            # The native window sees all input before any widget can take it.
            self._watching = True
            self.windowHandle().installEventFilter(self)
            self.windowHandle().screenChanged.connect(self.moved_to_another_screen)
        if self.screens:
            self.top.settle_focus()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.closing.emit(event)

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.WindowDeactivate, QEvent.Type.Hide):
            self.interrupt()
        return super().event(event)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if kind in _INPUT:
            for screen in self.screens:
                screen.touched()
        if kind in _PRESSES:
            self._show_focus(kind == QEvent.Type.KeyPress)
        if isinstance(event, QKeyEvent) and event.isAutoRepeat() and event.key() in PRESS_KEYS and self.screens:
            # On a busy X11 desktop Qt takes the odd repeat for a fresh press, so a held key counts as one burst.
            self.top.ignore_presses_briefly()
        return False

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.isAutoRepeat():
            return
        if event.key() == Qt.Key.Key_Escape:
            self._escape()
        elif event.key() == Qt.Key.Key_F11:
            self.fullscreen_asked.emit()
        elif event.key() == Qt.Key.Key_F1 or event.text() == "?":
            self.top.open_rules()
        elif event.key() == Qt.Key.Key_Z and event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self.notices.undo()

    def _drop_top(self) -> None:
        if self.top.secret:  # What was said of it, and its Undo, are as secret as it is.
            self.notices.drop_passing()
        discard(self.screens.pop())

    def _screen_changed(self) -> None:
        self.notices.lie_over(self.top)
        self.redrawn.emit()

    def _escape(self) -> None:
        # A secret goes at once, even from under the rule book.
        if any(screen.secret for screen in self.screens):
            self.interrupt()
        elif self.notices.isVisible() and self.notices.must_be_read:
            self.notices.dismiss()
        else:
            self.top.escape()

    def _show_focus(self, keyboard: bool) -> None:
        if self.property(KEYBOARD_IN_USE) != keyboard:
            self.setProperty(KEYBOARD_IN_USE, keyboard)
            if focused := self.focusWidget():
                focused.update()
