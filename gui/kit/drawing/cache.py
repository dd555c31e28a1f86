"""Keeps what has been drawn as pictures in the screen's own pixels, since copying is many times faster than curves.

A picture depends only on its arguments and its size, so no screen can leave a mark on a later one.
"""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from math import ceil

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPixmap

from gui.kit.theme import TextSize

Draw = Callable[..., None]

_PIXELS_KEPT = 2_500_000
"""At one pixel to the design unit. A larger screen gets more room in proportion."""
_LEAST_SIDE = 6


class _Pictures:
    """Those least recently drawn make room for the new."""

    def __init__(self) -> None:
        self._kept: OrderedDict[Hashable, QPixmap] = OrderedDict()
        self._pixels = 0
        self._room = 0.0
        self.drawing = False
        """The parts of a picture are not kept apart as well."""

    def get(self, draw: Draw, width: float, height: float, scale: float, arguments: tuple[Hashable, ...]) -> QPixmap:
        key = draw, width, height, scale, arguments, TextSize.larger
        if (picture := self._kept.get(key)) is not None:
            self._kept.move_to_end(key)
            return picture
        picture = QPixmap(ceil(width * scale - 0.01), ceil(height * scale - 0.01))
        picture.fill(Qt.GlobalColor.transparent)
        with QPainter(picture) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.scale(scale, scale)
            self.drawing = True
            try:
                draw(painter, QRectF(0, 0, width, height), *arguments)
            finally:
                self.drawing = False
        self._kept[key] = picture
        self._pixels += picture.width() * picture.height()
        self._room = max(self._room, _PIXELS_KEPT * max(1, scale) ** 2)
        while self._pixels > self._room:
            oldest = self._kept.popitem(last=False)[1]
            self._pixels -= oldest.width() * oldest.height()
        return picture


_PICTURES = _Pictures()


def draw_cached(painter: QPainter, box: QRectF, draw: Draw, *arguments: Hashable) -> None:
    """`draw(painter, box, *arguments)`, moved to the nearest whole pixel. It must stay inside the box that it gets."""
    to_pixels = painter.deviceTransform()
    scale, width, height = to_pixels.m22(), box.width(), box.height()
    if _PICTURES.drawing or to_pixels.isRotating() or min(width, height) * scale < _LEAST_SIDE:
        painter.save()
        painter.translate(box.topLeft())
        draw(painter, QRectF(0, 0, width, height), *arguments)
        painter.restore()
        return
    picture = _PICTURES.get(draw, width, height, scale, arguments)
    if to_pixels.m11() != scale:  # A card that is turning over is squeezed sideways.
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.drawPixmap(box, picture, QRectF(0, 0, width * scale, height * scale))
        return
    corner, usual = to_pixels.map(box.topLeft()).toPoint(), painter.worldTransform()
    painter.setWorldTransform(to_pixels.inverted()[0] * usual)
    painter.drawPixmap(corner, picture)
    painter.setWorldTransform(usual)


def draw_stretched(
    painter: QPainter, box: QRectF, corner: float, middle: QColor | None, draw: Draw, *arguments: Hashable
) -> None:
    """A large box from the picture of a small one: its corners as they are, its sides stretched, its `middle` plain."""
    to_pixels, usual = painter.deviceTransform(), painter.worldTransform()
    scale = to_pixels.m22()
    edge, whole = int(corner * scale) + 2, to_pixels.mapRect(box)
    left, top, width, height = round(whole.x()), round(whole.y()), round(whole.width()), round(whole.height())
    if _PICTURES.drawing or to_pixels.isRotating() or scale <= 0 or min(width, height) <= 2 * edge:
        draw_cached(painter, box, draw, *arguments)
        return
    side = (2 * edge + 1) / scale
    picture = _PICTURES.get(draw, side, side, scale, arguments)
    painter.save()
    painter.setWorldTransform(to_pixels.inverted()[0] * usual)
    painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform, False)
    for x, across, from_x, from_across in _thirds(left, width, edge):
        for y, down, from_y, from_down in _thirds(top, height, edge):
            if from_across > 1 or from_down > 1:
                painter.drawPixmap(x, y, across, down, picture, from_x, from_y, from_across, from_down)
            elif middle is not None:
                painter.fillRect(x, y, across, down, middle)
    painter.restore()


def _thirds(start: int, length: int, edge: int) -> tuple[tuple[int, int, int, int], ...]:
    """Along one side: where each piece goes and how long it is, then the same in the small picture."""
    return (
        (start, edge, 0, edge),
        (start + edge, length - 2 * edge, edge, 1),
        (start + length - edge, edge, edge + 1, edge),
    )
