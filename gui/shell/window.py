"""The one window: a scene, a stack of screens of which the top one shows, and motion and notices over them."""

from collections.abc import Callable, Iterable

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import (
    QCloseEvent,
    QKeyEvent,
    QKeySequence,
    QMouseEvent,
    QPaintEvent,
    QResizeEvent,
    QShortcut,
    QShowEvent,
)
from PySide6.QtWidgets import QWidget

from gui.kit.area import discard
from gui.kit.clock import Clock
from gui.kit.drawing.scenes import Scene, paint_scene
from gui.kit.motion import Cue, MotionLayer
from gui.kit.pointer import Pointer
from gui.kit.pressable import KEYBOARD_IN_USE, PRESS_KEYS
from gui.kit.presses import PressGuard
from gui.kit.screen_reader import describe_widgets_to_screen_readers
from gui.kit.theme import HEIGHT, WIDTH, page_size
from gui.shell.guide import Guide
from gui.shell.notices import Notices
from gui.table.screen import Screen
from gui.table.secrets.screen import SecretOverlay

_Standard = QKeySequence.StandardKey
_PRESSES = (QEvent.Type.KeyPress, QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick, QEvent.Type.TouchBegin)
_INPUT = (*_PRESSES, QEvent.Type.MouseMove, QEvent.Type.Wheel)


def _with(key: Qt.Key, standard: QKeySequence.StandardKey) -> list[QKeySequence]:
    """The key that the manual names, and this system's own."""
    return [QKeySequence(key), *(own for own in QKeySequence.keyBindings(standard) if own != QKeySequence(key))]


class Window(QWidget):
    """The laptop's window. It sees every press first, and leaves no trace of a secret screen that closes."""

    fullscreen_asked = Signal()
    moved_to_another_screen = Signal()
    redrawn = Signal()
    closing = Signal(QCloseEvent)

    def __init__(self, notices: Notices, clock: Clock) -> None:
        super().__init__()
        describe_widgets_to_screen_readers()
        self.presses, self.pointer, self.motion = PressGuard(clock), Pointer(self), MotionLayer(self, clock)
        self.screens: list[Screen] = []
        self.notices, self.guide = notices, Guide(self)
        self._watching = False
        notices.setParent(self)
        self.setWindowTitle("Moontable")
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setMinimumSize(WIDTH // 2, HEIGHT // 2)
        self.resize(WIDTH, HEIGHT)
        self._add_shortcut(self._escape, [QKeySequence(Qt.Key.Key_Escape)])
        self._add_shortcut(self._undo, QKeySequence.keyBindings(_Standard.Undo))
        self._add_shortcut(lambda: self.top.open_rules(), _with(Qt.Key.Key_F1, _Standard.HelpContents))
        self._add_shortcut(self.fullscreen_asked.emit, _with(Qt.Key.Key_F11, _Standard.FullScreen))

    @property
    def top(self) -> Screen:
        return self.screens[-1]

    def replace_all(self, screen: Screen) -> None:
        self.setFocus()
        while self.screens:
            self._drop_top()
        self.push(screen)

    def replace_lowest(self, screen: Screen) -> None:
        """Put `screen` beneath the overlays, which stay."""
        old, self.screens[0] = self.screens[0], screen
        discard(old)
        self._adopt(screen)
        screen.go_under()
        screen.rebuild()

    def push(self, screen: Screen) -> None:
        self.motion.clear()
        self.setFocus()
        if self.screens:
            if isinstance(screen, SecretOverlay):  # A notice would lie over it, and its Undo would come too late.
                self.notices.drop_passing()
            self.top.go_under()
        self.screens.append(screen)
        self._adopt(screen)
        self.presses.page_turned()
        screen.show()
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

    def leave_no_trace(self) -> None:
        self.pointer.park()
        self._show_focus(False)
        self.update()

    def show_guide(self, words: str | None) -> None:
        comes_or_goes = (words is None) != (self.guide.words is None)
        self.guide.say(words)
        if comes_or_goes:
            self._fit_screens()

    def interrupt(self) -> None:
        for screen in reversed(self.screens[:]):
            if screen in self.screens:
                screen.interrupted()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.screens:
            paint_scene(self, self.top.scene, shines=self.top.lets_the_scene_shine)
        else:
            paint_scene(self, Scene.NIGHT)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_screens()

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
        self.pointer.show()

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
        if isinstance(event, QMouseEvent):
            self._follow_pointer(event)
        elif isinstance(event, QKeyEvent):
            self._follow_key(event)
        return False

    def _follow_pointer(self, event: QMouseEvent) -> None:
        spot, pressed, hidden = event.position().toPoint(), event.type() in _PRESSES, self.pointer.hidden
        self.pointer.seen_at(spot, pressed=pressed)
        if not self.pointer.hidden:
            self.presses.pointer_at(spot)
            if hidden:
                self.update()
        if pressed:
            self.presses.spot = spot
            if not self.notices.geometry().contains(spot):
                self.notices.play_goes_on()
        if event.button() == Qt.MouseButton.LeftButton:
            self.top.hold_changed(pressed)

    def _follow_key(self, event: QKeyEvent) -> None:
        if event.key() in PRESS_KEYS:
            self.presses.spot = None
            if event.type() == QEvent.Type.KeyPress and not self.notices.isAncestorOf(self.focusWidget()):
                self.notices.play_goes_on()
            self.top.hold_changed(event.type() != QEvent.Type.KeyRelease or event.isAutoRepeat())
            if event.isAutoRepeat():  # On a busy X11 desktop Qt takes the odd repeat for a fresh press.
                self.presses.page_turned()
        elif event.type() == QEvent.Type.KeyPress:
            self.presses.other_key_pressed()

    def _add_shortcut(self, action: Callable[[], object], keys: list[QKeySequence]) -> None:
        def pressed() -> None:
            for screen in self.screens:
                screen.touched()
            self._show_focus(True)
            self.presses.other_key_pressed()
            action()

        shortcut = QShortcut(self)
        shortcut.setKeys(keys)
        shortcut.setAutoRepeat(False)
        shortcut.activated.connect(pressed)

    def _fit(self, screen: Screen) -> None:
        height = self.guide.take_room(self.width(), self.height())
        screen.design = page_size(self.width(), height)
        screen.setGeometry(0, 0, self.width(), height)

    def _fit_screens(self) -> None:
        for screen in self.screens:
            before = screen.design
            self._fit(screen)
            if screen.design != before:
                screen.rebuild()
        self.motion.clear()
        self.notices.fit()

    def _adopt(self, screen: Screen) -> None:
        screen.setParent(self)
        self._fit(screen)
        screen.lower()
        screen.rebuilt.connect(self._screen_changed)
        screen.cued.connect(lambda cues: self._play(screen, cues))

    def _play(self, screen: Screen, cues: Iterable[Cue]) -> None:
        if screen is self.top:
            self.motion.play(screen, cues)

    def _drop_top(self) -> None:
        self.motion.clear()
        screen = self.screens.pop()
        if screen.secret:  # What was said of it, and its Undo, are as secret as it is.
            self.notices.drop_passing()
            self.leave_no_trace()
        discard(screen)

    def _screen_changed(self) -> None:
        self._play(self.top, ())
        self.notices.lie_over(self.top)
        self.redrawn.emit()

    def _undo(self) -> None:
        if not self.notices.undo():
            self.top.undo()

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
