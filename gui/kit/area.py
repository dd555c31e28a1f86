"""Widgets that are laid out and painted in design units, and rebuilt whole from what they show."""

import sys
from collections.abc import Callable, Hashable
from typing import TypeVar

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from gui.kit.drawing.cache import Draw, draw_cached
from gui.kit.drawing.shapes import draw_box
from gui.kit.drawing.typeset import draw_text
from gui.kit.layout import Box
from gui.kit.theme import BODY, LINE, PANEL, Style, tint

_SMOOTH = QPainter.RenderHint.Antialiasing
_PANEL_PADDING = 16, 10


class Scaled:
    """A widget that an `Area` places. It is told its own box, and the pixels in one design unit."""

    box = Box()
    unit = 1.0

    def rescaled(self) -> None:
        """Called when `unit` has changed."""

    def save_state(self) -> object:
        """What the player did to this widget, for the one of the same name after a rebuild."""
        return None

    def restore_state(self, memory: object) -> None: ...

    def clear_secrets(self) -> None:
        """Drop whatever may be secret and stop whatever is running: the widget is about to be deleted."""


def paint_scaled(widget: QWidget, unit: float, paint: Callable[[QPainter], None]) -> None:
    painter = QPainter(widget)
    paint_safely(painter, unit, paint)
    painter.end()


def paint_safely(painter: QPainter, unit: float, paint: Callable[[QPainter], None]) -> None:
    painter.setRenderHint(_SMOOTH)
    painter.scale(unit, unit)
    try:
        paint(painter)
    except Exception as error:  # One that escaped into Qt's painting would crash the process.
        sys.excepthook(type(error), error, error.__traceback__)


def discard(widget: QWidget) -> None:
    """Take `widget` out at once. Qt deletes it only later, so nothing that it said may stay on it."""
    widget.hide()
    for part in (widget, *widget.findChildren(QWidget)):
        part.setAccessibleName("")
        part.setAccessibleDescription("")
        part.setObjectName("")
        if isinstance(part, Scaled):
            part.clear_secrets()
    widget.setParent(None)
    widget.deleteLater()


class Piece(QWidget, Scaled):
    """Something to look at. Clicks go through it."""

    def __init__(self, described: str = "") -> None:
        super().__init__()
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setAccessibleName(described)

    def tell(self, described: str) -> None:
        """Give a screen reader more than is written, such as whose a number is."""
        self.setAccessibleName(described)

    def paint(self, painter: QPainter) -> None:
        raise NotImplementedError

    def paintEvent(self, event: QPaintEvent) -> None:
        paint_scaled(self, self.unit, self.paint)


class Drawing(Piece):
    """A picture painted by a function. `described` tells a screen reader all that it shows."""

    def __init__(self, draw: Callable[[QPainter, Box], None], described: str = "") -> None:
        super().__init__(described)
        self._draw = draw

    def paint(self, painter: QPainter) -> None:
        self._draw(painter, self.box)


def cached_drawing(draw: Draw, *arguments: Hashable, described: str = "") -> Drawing:
    return Drawing(lambda painter, box: draw_cached(painter, box, draw, *arguments), described)


class Label(Piece):
    """Plain text, whatever it looks like."""

    def __init__(self, words: str, style: Style = BODY) -> None:
        super().__init__(words)
        self._words, self._style = words, style

    def say(self, words: str) -> None:
        self._words = words
        self.tell(words)
        self.update()

    def clear_secrets(self) -> None:
        self._words = ""

    def paint(self, painter: QPainter) -> None:
        draw_text(painter, self.box, self._words, self._style)


class Panel(Piece):
    """A rounded surface for other widgets to lie on."""

    def __init__(self, edge: str = LINE, opacity: float = 1) -> None:
        super().__init__()
        self._edge, self._opacity = edge, opacity

    def paint(self, painter: QPainter) -> None:
        draw_box(painter, self.box, 16, tint(PANEL, self._opacity), self._edge)


WidgetT = TypeVar("WidgetT", bound=QWidget)


class Area(QWidget, Scaled):
    """A canvas of `design` units, scaled to fit and centred. With no size of its own it takes the one it is placed at.

    Its content comes from `build`, which a subclass overrides or a caller passes in.
    """

    lets_the_scene_shine = False
    """Set by a `build` that keeps its words off all but the top of the sky. Otherwise the scene is dimmed for them."""

    def __init__(self, build: "Callable[[Area], None] | None" = None, design: QSizeF | None = None) -> None:
        super().__init__()
        self.design = design or QSizeF()
        self.places: dict[QWidget, QRectF] = {}
        self._build = build

    @property
    def room(self) -> Box:
        """All of the canvas, to be cut up."""
        return Box(0, 0, self.design.width(), self.design.height())

    def build(self) -> None:
        if self._build is not None:
            self._build(self)

    def rebuild(self) -> None:
        """Show everything afresh, keeping the focus, scrolling and typing of widgets that keep their names."""
        focused = self.window().focusWidget()
        focus = focused.objectName() if focused is not None and self.isAncestorOf(focused) else ""
        memories = {name: widget.save_state() for name, widget in self.named().items() if isinstance(widget, Scaled)}
        if focus:
            self.setFocus()  # Or Qt would hand the focus from each dying widget to the next.
        self.update()  # Once for all of it, which spares Qt adding up a region for each widget.
        while self.places:
            discard(self.places.popitem()[0])
        self.lets_the_scene_shine = False
        self.build()
        for name, memory in memories.items():
            if memory is not None and isinstance(widget := self.findChild(QWidget, name), Scaled):
                widget.restore_state(memory)
        self.focus_on(focus)

    def named(self) -> dict[str, QWidget]:
        return {widget.objectName(): widget for widget in self.findChildren(QWidget) if widget.objectName()}

    def focus_on(self, name: str) -> bool:
        widget = self.findChild(QWidget, name) if name else None
        if widget is not None:
            widget.setFocus()
        return widget is not None

    def place(self, widget: WidgetT, box: QRectF) -> WidgetT:
        self.places[widget] = QRectF(box)
        width, height = box.width(), box.height()
        widget.setParent(self)
        if isinstance(widget, Scaled):
            widget.box = Box(0, 0, width, height)
        if isinstance(widget, Area) and not widget.design.isValid():
            widget.design = QSizeF(width, height)
        self._lay_out(widget, *self._transform())
        if isinstance(widget, Area):
            widget.build()
        widget.show()
        return widget

    def remove(self, widget: QWidget) -> None:
        if self.places.pop(widget, None) is not None:
            discard(widget)

    def label(self, words: str, style: Style, box: QRectF) -> Label:
        return self.place(Label(words, style), box)

    def panel(self, box: Box, edge: str = LINE, opacity: float = 1) -> Box:
        """Place a panel, and give the room inside it."""
        self.place(Panel(edge, opacity), box)
        return box.inset(*_PANEL_PADDING)

    def design_box(self, widget: QWidget) -> QRectF:
        """Where a descendant lies, in this area's units."""
        corner = self.design_point(widget.mapTo(self, QPointF(0, 0)))
        return QRectF(corner, QSizeF(widget.size()) / self._transform()[0])

    def design_point(self, pixel: QPointF) -> QPointF:
        """A point of this widget, in its units."""
        scale, left, top = self._transform()
        return (pixel - QPointF(left, top)) / scale

    def lay_out(self) -> None:
        if self.places:
            transform = self._transform()
            for widget in self.places:
                self._lay_out(widget, *transform)

    def rescaled(self) -> None:
        self.lay_out()  # Qt sends a hidden widget no resize event.

    def resizeEvent(self, event: QResizeEvent) -> None:
        if not isinstance(self.parentWidget(), Area):  # An area above has laid this one out already.
            self.lay_out()

    def _transform(self) -> tuple[float, float, float]:
        """The scale, and where the design's corner lies."""
        width, height, across, down = self.width(), self.height(), self.design.width(), self.design.height()
        scale = max(0.01, min(width / across, height / down))
        return scale, (width - across * scale) / 2, (height - down * scale) / 2

    def _lay_out(self, widget: QWidget, scale: float, left: float, top: float) -> None:
        place = self.places[widget]
        x, y = round(left + place.x() * scale), round(top + place.y() * scale)
        # Rounded up, so that the last row of an outline is not cut off.
        widget.setGeometry(x, y, int(place.width() * scale + 0.99), int(place.height() * scale + 0.99))
        if isinstance(widget, Scaled):
            widget.unit = scale
            widget.rescaled()
