"""The table display: a second, fullscreen window that shows only what is public and never keeps the keys."""

import warnings
from collections.abc import Iterable

from PySide6.QtCore import QEvent, QObject, QSizeF, Qt
from PySide6.QtGui import QGuiApplication, QPaintEvent, QResizeEvent, QScreen, QWindow
from PySide6.QtWidgets import QApplication, QWidget

from gui.kit.area import Area, discard
from gui.kit.drawing.scenes import Scene, paint_scene
from gui.kit.drawing.typeset import abridged
from gui.kit.fullscreen import fill_the_screen
from gui.kit.layout import FILL, MARGIN
from gui.kit.motion import Cue, MotionLayer
from gui.kit.theme import DISPLAY_BODY, GOLD, HEIGHT, WIDTH, page_size
from gui.table.screen import Screen

_ANNOUNCEMENT = DISPLAY_BODY.but(colour=GOLD, bold=True)


class DisplayWindow(Area):
    """A window that shows what a screen has for the table."""

    def __init__(self, width: int = WIDTH, height: int = HEIGHT) -> None:
        super().__init__(design=page_size(width, height))
        self._source: Screen | None = None
        self._motion: MotionLayer | None = None
        self.setWindowTitle("Moontable")
        self.setWindowFlags(Qt.WindowType.FramelessWindowHint | Qt.WindowType.WindowDoesNotAcceptFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        self.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
        self.setCursor(Qt.CursorShape.BlankCursor)
        self.resize(width, height)

    def follow(self, source: Screen) -> None:
        self._motion = self._motion or MotionLayer(self, source.host.clock)
        if source is not self._source:
            self._motion.clear()
        self._source, self.design = source, page_size(self.width(), self.height())
        self.rebuild()
        self.play(())
        self.update()

    def play(self, cues: Iterable[Cue]) -> None:
        if self._motion is not None:
            self._motion.play(self, cues)

    def build(self) -> None:
        if self._source is None:
            return
        if words := self._source.announcement():
            line, rest = self.room.rows(_ANNOUNCEMENT.height(), FILL)
            line = line.inset(MARGIN, 0)
            self.label(abridged(words, _ANNOUNCEMENT, line.width(), line.height()), _ANNOUNCEMENT, line)
            whole = Area(self._source.build_display, QSizeF(self.design))
            self.place(whole, rest.fitted(self.design.height() / self.design.width()))
            self.lets_the_scene_shine = whole.lets_the_scene_shine
        else:
            self._source.build_display(self)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self._source is not None and self.design != page_size(self.width(), self.height()):
            self.follow(self._source)

    def paintEvent(self, event: QPaintEvent) -> None:
        paint_scene(self, self._source.scene if self._source else Scene.NIGHT, shines=self.lets_the_scene_shine)


class TableDisplay(QObject):
    """The keeper of a `DisplayWindow` on a screen other than the laptop's, for as long as there is one."""

    def __init__(self, laptop: QWidget) -> None:
        super().__init__(laptop)
        self.window: DisplayWindow | None = None
        self._laptop = laptop
        self._source: Screen | None = None
        self._builds = 0
        self._screen: QScreen | None = None
        application = QGuiApplication.instance()
        assert isinstance(application, QGuiApplication)
        application.focusWindowChanged.connect(self._focus_moved)

    def follow(self, source: Screen | None) -> None:
        """Show what `source` has for the table, or go away if there is no source. Only news is drawn afresh."""
        is_news = source is not self._source or (source is not None and source.builds != self._builds)
        self._source, self._builds = source, source.builds if source else 0
        self.find_screen()
        if is_news and self.window is not None and source is not None:
            self.window.follow(source)

    def play(self, cues: Iterable[Cue]) -> None:
        if self.window is not None:
            self.window.play(cues)

    def find_screen(self, unplugged: QScreen | None = None) -> None:
        own = self._laptop.screen()
        # A mirrored screen covers the same desktop as the laptop's, and the display would hide the game.
        others = (
            screen
            for screen in QGuiApplication.screens()
            if screen is not unplugged and not screen.geometry().intersects(own.geometry())
        )
        screen = next(others, None) if self._source is not None else None
        if screen is self._screen:
            return
        if self.window is not None:
            discard(self.window)
        self.window, self._screen = None, screen
        if screen is not None and self._source is not None:
            self.window = DisplayWindow(screen.geometry().width(), screen.geometry().height())
            self.window.setScreen(screen)
            self.window.setGeometry(screen.geometry())  # Without this, fullscreen lands on the laptop.
            self.window.follow(self._source)
            fill_the_screen(self.window)
            self.window.show()
            self.window.windowHandle().installEventFilter(self)

    def _focus_moved(self, focused: QWindow | None) -> None:
        """Wayland gives a new window the keys whatever its flags say, and need not hand them back when asked.

        So the laptop's window counts as active all the same, and `eventFilter` sends the keys on to it.
        """
        if self.window is not None and focused is not None and focused is self.window.windowHandle():
            with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
                QApplication.setActiveWindow(self._laptop)
            self._laptop.activateWindow()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() not in (QEvent.Type.KeyPress, QEvent.Type.KeyRelease):
            return False
        QApplication.sendEvent(self._laptop.windowHandle(), event)
        return True
