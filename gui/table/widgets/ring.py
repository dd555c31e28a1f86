"""The table as you sit at it: seats round an oval, clockwise from the bottom."""

from bisect import bisect_left
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate, pairwise
from math import copysign, cos, sin, tau

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter, QPainterPath, QPolygonF
from PySide6.QtWidgets import QWidget

from gui.kit.area import Area, Drawing
from gui.kit.drawing.cache import draw_cached
from gui.kit.drawing.shapes import stroke
from gui.kit.layout import GAP, Box
from gui.kit.theme import LINE, PANEL, tint

_SQUARENESS = 2.9
_SAMPLES = 360
_NAME_HEIGHT = 36
# The most seats of each size that go round the smallest board without touching.
_SMALLEST_BOARD = QSizeF(900, 496)
_SEAT_SIZES = ((10, 152, 120), (13, 132, 102), (16, 118, 90), (18, 110, 84), (20, 102, 80))
_MOST_ENLARGED = 1.25


def _oval(half_width: float, half_height: float) -> list[tuple[float, float]]:
    def bulge(value: float) -> float:
        return copysign(abs(value) ** (2 / _SQUARENESS), value)

    angles = (tau * index / _SAMPLES for index in range(_SAMPLES + 1))
    return [(-half_width * bulge(sin(angle)), half_height * bulge(cos(angle))) for angle in angles]


@lru_cache(maxsize=32)
def _offsets(count: int, half_width: float, half_height: float, width: float, height: float) -> list[QPointF]:
    # Distance is measured in seats, not in units: wide seats need more of the long sides than of the short.
    points = _oval(half_width, half_height)
    lengths = (max(abs(b[0] - a[0]) / width, abs(b[1] - a[1]) / height) for a, b in pairwise(points))
    along = [0, *accumulate(lengths)]
    offsets = []
    for index in range(count):
        target = along[-1] * index / count
        after = max(1, bisect_left(along, target))
        share = (target - along[after - 1]) / (along[after] - along[after - 1])
        offsets.append(QPointF(*points[after - 1]) * (1 - share) + QPointF(*points[after]) * share)
    return offsets


def seat_boxes(count: int, board: QRectF, seat: QSizeF, bottom: int = 0) -> list[Box]:
    """A box for each seat, with seat `bottom` at the bottom and the next one to its left."""
    half = (board.size() - seat) / 2
    offsets = _offsets(count, half.width(), half.height(), seat.width(), seat.height())
    corner = board.center() - QPointF(seat.width(), seat.height()) / 2
    return [Box(corner + offsets[(index - bottom) % count], seat) for index in range(count)]


def _draw_table_top(painter: QPainter, box: QRectF, seat_width: float, seat_height: float) -> None:
    centre = box.center() - QPointF(0, _NAME_HEIGHT / 2)
    points = _oval((box.width() - seat_width) / 2, (box.height() - seat_height) / 2)
    outline = QPainterPath()
    outline.addPolygon(QPolygonF([centre + QPointF(*point) for point in points]))
    painter.fillPath(outline, tint(PANEL, 0.28))
    painter.strokePath(outline, stroke(tint(LINE, 0.6), 1.5))


def place_table_top(area: Area, board: QRectF, seat: QSizeF) -> None:
    top = Drawing(lambda painter, box: draw_cached(painter, box, _draw_table_top, seat.width(), seat.height()))
    area.place(top, board)


def place_ring(area: Area, seats: Sequence[QWidget], board: Box, bottom: int = 0) -> Box:
    """The table top, with `seats` round it as large as their number and the room allow. Gives its free middle."""
    scale = min(_MOST_ENLARGED, board.width() / _SMALLEST_BOARD.width(), board.height() / _SMALLEST_BOARD.height())
    size = next(QSizeF(width, height) for most, width, height in _SEAT_SIZES if len(seats) <= most) * scale
    place_table_top(area, board, size)
    middle = board.inset(max(size.width() + 2 * GAP, board.width() * 0.21), size.height() + 2 * GAP)
    for seat, box in zip(seats, seat_boxes(len(seats), board, size, bottom), strict=True):
        area.place(seat, box)
        if not (corner := box.intersected(middle)).isEmpty():
            cuts = middle.inset(corner.width(), 0), middle.inset(0, corner.height())
            middle = max(cuts, key=lambda cut: cut.width() * cut.height())
    return middle
