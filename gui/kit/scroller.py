"""A window onto an area that may be taller than the room for it."""

from collections.abc import Callable

from PySide6.QtCore import QSizeF, Qt
from PySide6.QtGui import QInputDevice, QKeyEvent
from PySide6.QtWidgets import QAbstractScrollArea, QFrame, QScrollArea, QScroller, QWidget

from gui.kit.area import Area, Scaled
from gui.kit.layout import Box
from gui.kit.theme import LINE, MUTED, TEXT

_BAR = 14
_AS_NEEDED, _NEVER = Qt.ScrollBarPolicy.ScrollBarAsNeeded, Qt.ScrollBarPolicy.ScrollBarAlwaysOff


def make_bare(area: QAbstractScrollArea) -> None:
    """No frame and no background; it scrolls only up and down, by a finger too."""
    area.setFrameShape(QFrame.Shape.NoFrame)
    area.setHorizontalScrollBarPolicy(_NEVER)
    area.verticalScrollBar().setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
    area.viewport().setAutoFillBackground(False)
    # Qt and PySide each keep something of every grab for good, so there is none without a touch screen.
    if any(device.type() == QInputDevice.DeviceType.TouchScreen for device in QInputDevice.devices()):
        QScroller.grabGesture(area.viewport(), QScroller.ScrollerGestureType.TouchGesture)


def style_bar(area: QAbstractScrollArea, unit: float, *, focused: bool = False) -> None:
    """The sheet is the bar's alone: on the area it would slow down every widget inside."""
    bar, width = area.verticalScrollBar(), round(_BAR * unit * 0.7)
    sheet = (
        f"QScrollBar:vertical {{ background: transparent; width: {width}px; margin: 0 }}"
        f"QScrollBar::handle:vertical {{ background: {TEXT if focused else LINE};"
        f" border-radius: {width // 2 - 1}px; min-height: {4 * width}px }}"
        f"QScrollBar::handle:vertical:hover {{ background: {MUTED} }}"
        "QScrollBar::add-line, QScrollBar::sub-line, QScrollBar::add-page, QScrollBar::sub-page"
        " { background: none; border: none; height: 0 }"
    )
    if bar.styleSheet() != sheet:
        bar.setStyleSheet(sheet)
    bar.setSingleStep(round(32 * unit))


class Scroller(QScrollArea, Scaled):
    """A list that scrolls. `fill` places the content in an area `width` wide, which then grows to hold it.

    A `readable` one holds only words, so it takes the focus itself and scrolls by the arrow keys.
    """

    def __init__(self, name: str, width: float, fill: Callable[[Area], None], *, readable: str = "") -> None:
        super().__init__()
        self._fill = fill
        self._readable = readable
        self.content = Area(self._build, QSizeF(width - _BAR, 1))
        self.setObjectName(name)
        self.setAccessibleName(readable)
        make_bare(self)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setWidget(self.content)
        self.content.setAutoFillBackground(False)
        self.content.build()

    def to_the_end(self) -> None:
        self.restore_state(self.content.height())

    def reveal(self, widget: QWidget) -> None:
        """Scroll so that `widget` lies about the middle."""
        self.restore_state(max(0, widget.y() - self.height() // 2))

    def save_state(self) -> object:
        return self.verticalScrollBar().value()

    def restore_state(self, memory: object) -> None:
        assert isinstance(memory, int)
        bar = self.verticalScrollBar()
        bar.setMaximum(max(0, self.content.height() - self.height()))
        bar.setValue(memory)

    def rescaled(self) -> None:
        self._fit_content()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.hasFocus() and event.key() not in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            super().keyPressEvent(event)
        else:
            event.ignore()

    def focusInEvent(self, event: object) -> None:
        self.rescaled()

    def focusOutEvent(self, event: object) -> None:
        self.rescaled()

    def _build(self, area: Area) -> None:
        self._fill(area)
        area.design.setHeight(max((place.bottom() for place in area.places.values()), default=1))
        if self.parentWidget() is not None:  # Otherwise it is about to be placed, and fitted then.
            self._fit_content()

    def _fit_content(self) -> None:
        size = self.content.design * self.unit
        self.content.resize(int(size.width() + 0.99), int(size.height() + 0.99))
        self.content.lay_out()
        overflows = self.content.design.height() > self.box.height()
        if overflows:
            style_bar(self, self.unit, focused=self.hasFocus())
        self.setVerticalScrollBarPolicy(_AS_NEEDED if overflows else _NEVER)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus if self._readable and overflows else Qt.FocusPolicy.NoFocus)


def place_scroller(area: Area, box: Box, name: str, fill: Callable[[Area], None], readable: str = "") -> Scroller:
    return area.place(Scroller(name, box.width(), fill, readable=readable), box)
