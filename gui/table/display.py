"""The table display: a second, fullscreen window that shows only what is public and never takes the focus."""

from PySide6.QtCore import QObject, QSizeF, Qt
from PySide6.QtGui import QGuiApplication, QPainter, QPaintEvent, QScreen
from PySide6.QtWidgets import QWidget

from gui.kit.area import Area, discard
from gui.kit.drawing.scenery import Sky, backdrop
from gui.kit.theme import HEIGHT, WIDTH
from gui.table.screen import Screen


def paint_sky(widget: QWidget, sky: Sky) -> None:
    with QPainter(widget) as painter:
        painter.drawPixmap(0, 0, backdrop(sky, widget.width(), widget.height(), widget.devicePixelRatioF()))


class DisplayWindow(Area):
    def __init__(self) -> None:
        super().__init__(design=QSizeF(WIDTH, HEIGHT))
        self._source: Screen | None = None
        self.setWindowTitle("Moontable")
        self.setWindowFlags(Qt.WindowType.FramelessWindowHint | Qt.WindowType.WindowDoesNotAcceptFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        self.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
        self.setCursor(Qt.CursorShape.BlankCursor)
        self.resize(WIDTH, HEIGHT)

    def follow(self, source: Screen) -> None:
        self._source = source
        self.rebuild()
        self.update()

    def build(self) -> None:
        if self._source is not None:
            self._source.build_display(self)

    def paintEvent(self, event: QPaintEvent) -> None:
        paint_sky(self, self._source.sky if self._source else Sky.NIGHT)


class TableDisplay(QObject):
    """Keeps a `DisplayWindow` on a screen other than the laptop's, for as long as there is one."""

    def __init__(self, laptop: QWidget) -> None:
        super().__init__(laptop)
        self.window: DisplayWindow | None = None
        self._laptop = laptop
        self._source: Screen | None = None
        self._screen: QScreen | None = None

    def follow(self, source: Screen | None) -> None:
        """Show what `source` has for the table, or go away if there is no source."""
        self._source = source
        self.find_screen()
        if self.window is not None and source is not None:
            self.window.follow(source)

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
            self.window = DisplayWindow()
            self.window.setScreen(screen)
            self.window.setGeometry(screen.geometry())  # Without this, fullscreen lands on the laptop.
            self.window.follow(self._source)
            self.window.setWindowState(Qt.WindowState.WindowFullScreen)  # `showFullScreen` would ask for the focus.
            self.window.show()
