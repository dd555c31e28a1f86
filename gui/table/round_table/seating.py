"""Where the seats and their cards go, for any number of players in any room."""

from bisect import bisect_left
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate, combinations, islice, pairwise, product
from math import copysign, cos, pi, sin
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF

from gui.kit.drawing.card_art import CARD_RATIO
from gui.kit.layout import GAP, Box, around

MOST_IN_A_HORSESHOE = 10
"""More sit all the way round."""
_SAMPLES = 96
_SEAT_SIZES = sorted(
    product(range(190, 79, -10), range(136, 27, -12)), key=lambda size: -size[0] * (min(size[1], 120) + 150)
)
"""A seat's width and its figure's height, the most wanted first."""
_CARD_WIDTHS = range(96, 47, -8)

Size = tuple[float, float]


class Seating(NamedTuple):
    """The boxes of one table. `top` is the box of the table top, whose widest line is at the height `waist`."""

    seats: Sequence[Box]
    cards: Sequence[Box]
    middle: Box
    top: Box
    waist: float
    squareness: float


def oval_point(angle: float, squareness: float) -> QPointF:
    """On an oval between -1 and 1, clockwise from the left."""
    return QPointF(*(-copysign(abs(value) ** (2 / squareness), value) for value in (cos(angle), sin(angle))))


def _spread(points: Sequence[QPointF], shares: Sequence[float], seat: Size) -> list[QPointF]:
    # Distance is measured in seats, not in units: wide seats need more of the long sides than of the short.
    steps = (max(abs(b.x() - a.x()) / seat[0], abs(b.y() - a.y()) / seat[1]) for a, b in pairwise(points))
    along, spots = [0, *accumulate(steps)], []
    for share in shares:
        after = min(len(points) - 1, max(1, bisect_left(along, share * along[-1])))
        part = (share * along[-1] - along[after - 1]) / (along[after] - along[after - 1])
        spots.append(points[after - 1] * (1 - part) + points[after] * part)
    return spots


def _apart(boxes: Sequence[QRectF]) -> bool:
    return not any(a.intersects(b) for a, b in combinations([Box(box).inset(1) for box in boxes], 2))


def _seats(count: int, room: Box, seat: Size, squareness: float) -> list[Box]:
    path = room.inset(seat[0] / 2, seat[1] / 2)
    if count > MOST_IN_A_HORSESHOE:
        origin, height, start, turn = path.center(), path.height() / 2, -pi / 2, 2 * pi
        shares = [(index + 0.5) / count for index in range(count)]
    else:
        origin, height, start, turn = QPointF(path.center().x(), path.bottom()), path.height(), 0, pi
        margin = max(0, (MOST_IN_A_HORSESHOE - 2 - count) * 0.14)
        shares = [(index + margin) / max(1, count - 1 + 2 * margin) for index in range(count)]
    units = (oval_point(start + turn * index / _SAMPLES, squareness) for index in range(_SAMPLES + 1))
    points = [origin + QPointF(unit.x() * path.width() / 2, unit.y() * height) for unit in units]
    return [around(centre, *seat) for centre in _spread(points, shares, seat)]


def _cards(seats: Sequence[Box], room: Box, width: float) -> list[Box]:
    """Each is pushed from its seat, down for those at the top and inwards for those at the sides, until it is clear."""

    def pushed(seat: Box) -> Box:
        aside = 2 * (room.center().x() - seat.center().x()) / (room.width() - seat.width())
        way = QPointF(aside**3, max(0, 1 - aside**2) ** 0.7) * GAP / 2
        cards = (around(seat.center() + way * step, width, width * CARD_RATIO) for step in range(20, 120))
        card = next((card for card in cards if not any(card.intersects(other) for other in seats)), seat)
        return card.moved(0, min(0, room.bottom() - card.bottom()))

    return [pushed(seat) for seat in seats]


def _largest_middle(centre: QPointF, room: Box, taken: Sequence[Box]) -> Box:
    """The largest free box that is centred from side to side and holds `centre`."""

    def widest(top: float, bottom: float) -> Box:
        beside = [box for box in taken if box.top() < bottom and box.bottom() > top]
        half = min((abs(box.center().x() - centre.x()) - box.width() / 2 for box in beside), default=room.width() / 2)
        return Box(centre.x() - half + GAP, top, max(0, 2 * (half - GAP)), bottom - top)

    tops = [box.bottom() + GAP / 2 for box in taken if box.bottom() < centre.y()] or [room.top()]
    bottoms = [room.bottom(), *(box.top() - GAP / 2 for box in taken if box.top() > centre.y())]
    boxes = (widest(top, bottom) for top in tops for bottom in bottoms)
    return max(boxes, key=lambda box: min(box.width(), 3 * box.height()) * box.height())


@lru_cache(maxsize=64)
def seating(count: int, rect: tuple[float, ...], words: float, beneath: float, middle: Size | None) -> Seating:
    """`words` is the height of a seat's name and notes, and `beneath` that of the notes alone.

    With a `middle`, the room to keep free for the centre cards, each seat has a card on the table if that fits.
    """
    room, all_round = Box(*rect), count > MOST_IN_A_HORSESHOE
    squareness = 7 if all_round else 2.3
    focus = room.center() if all_round else QPointF(room.center().x(), room.bottom() - (middle or (0, 90))[1] / 2)
    tried = (_seats(count, room, (width, height + words), squareness) for width, height in _SEAT_SIZES)
    fitting = list(islice(filter(_apart, tried), 1 if middle is None or all_round else 8))
    fitting = fitting or [_seats(count, room, (_SEAT_SIZES[-1][0], _SEAT_SIZES[-1][1] + words), squareness)]
    seats, cards = fitting[0], []
    if middle is not None and not all_round:
        kept = around(focus, *middle)
        # Larger figures and larger cards want the same room, so the two shrink together.
        tries = sorted(product(fitting, _CARD_WIDTHS), key=lambda each: -each[1] - sum(each[0][0].size().toTuple()) / 2)
        for smaller, width in tries:
            if _apart([*(laid := _cards(smaller, room, width)), *smaller, kept]):
                seats, cards = smaller, laid
                break
    width, height = seats[0].width(), seats[0].height()
    edge = room.inset(width * 0.42, 0)
    edge.setTop(room.top() + height - words * 0.6 - beneath * 0.4)
    waist = room.bottom() - words * 0.6
    if all_round:
        edge.setBottom(room.bottom() - words - (height - words) * 0.25)
        waist = edge.center().y()
    else:
        edge.setBottom(waist + (waist - edge.top()) * 0.62)
    return Seating(seats, cards, _largest_middle(focus, room, [*seats, *cards]), edge, waist, squareness)
