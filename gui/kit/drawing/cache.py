"""Keeps what has been drawn as pictures in the screen's own pixels, since copying is many times faster than curves.

A picture depends only on its arguments and its size, so no screen can leave a mark on a later one.
"""

from collections.abc import Callable, Hashable
from functools import lru_cache
from itertools import count
from math import ceil

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPixmap, QPixmapCache

from gui.kit.layout import Box
from gui.kit.theme import TextSize

Draw = Callable[..., None]

_KILOBYTES_KEPT = 14_000
"""At one pixel to the design unit. A larger screen gets more room in proportion."""
_LEAST_SIDE = 6
_keys = count()
_unfinished: list[QPixmap] = []
"""The pictures that are being drawn. Their parts are not kept apart as well."""


def picture_of(draw: Draw, width: float, height: float, scale: float, *arguments: Hashable) -> QPixmap:
    """A new picture, with `scale` pixels to the design unit."""
    picture = QPixmap(max(1, ceil(width * scale - 0.01)), max(1, ceil(height * scale - 0.01)))
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(scale, scale)
        draw(painter, Box(0, 0, width, height), *arguments)
    return picture


@lru_cache(maxsize=4096)
def _key_of(*drawn: Hashable) -> str:
    return str(next(_keys))


def _cached(draw: Draw, width: float, height: float, scale: float, arguments: tuple[Hashable, ...]) -> QPixmap:
    key, picture = _key_of(draw, width, height, scale, arguments, TextSize.larger), QPixmap()
    if not QPixmapCache.find(key, picture):
        _unfinished.append(picture)
        try:
            picture = picture_of(draw, width, height, scale, *arguments)
        finally:
            _unfinished.pop()
        QPixmapCache.setCacheLimit(max(QPixmapCache.cacheLimit(), round(_KILOBYTES_KEPT * scale**2)))
        QPixmapCache.insert(key, picture)
    return picture


def draw_cached(painter: QPainter, box: QRectF, draw: Draw, *arguments: Hashable, shared: bool = False) -> None:
    """`draw(painter, box, *arguments)`, moved to the nearest whole pixel. It must stay inside the box that it gets.

    One that many larger pictures have in common is `shared`, and is kept even as a part of one.
    """
    to_pixels = painter.deviceTransform()
    scale, width, height = to_pixels.m22(), box.width(), box.height()
    if (_unfinished and not shared) or to_pixels.isRotating() or min(width, height) * scale < _LEAST_SIDE:
        painter.save()
        painter.translate(box.topLeft())
        draw(painter, Box(0, 0, width, height), *arguments)
        painter.restore()
        return
    picture = _cached(draw, width, height, scale, arguments)
    if to_pixels.m11() != scale:  # Words in a tight place are narrowed.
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
    if _unfinished or to_pixels.isRotating() or scale <= 0 or min(width, height) <= 2 * edge:
        draw_cached(painter, box, draw, *arguments)
        return
    side = (2 * edge + 1) / scale
    picture = _cached(draw, side, side, scale, arguments)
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
