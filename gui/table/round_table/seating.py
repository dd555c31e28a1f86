"""Where the seats and their cards go, for any number of players in any room."""

from bisect import bisect_left
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, lru_cache
from itertools import accumulate, pairwise
from math import copysign, cos, pi, sin
from typing import NamedTuple

from PySide6.QtCore import QPointF

from gui.kit.drawing.card_art import CARD_RATIO
from gui.kit.layout import GAP, Box, around
from gui.table.widgets.figures import beside_a_card

MOST_AT_A_TABLE = 20
MOST_IN_A_HORSESHOE = 10
"""More sit all the way round."""
MOST_AT_AN_OVAL = 16
"""On a whole page. More make it an oblong, with smaller figures and cards."""
_ROUND, _OVAL, _OBLONG = 2.3, 3, 5
"""How square the table is: an ellipse has 2."""
_SQUARER = {9: 2.6, 10: _OVAL}
"""A full horseshoe is squarer, which gives it a longer rim and so taller figures."""
_SAMPLES = 48
_WIDEST_SEAT, _WIDE_ENOUGH, _WIDE_ENOUGH_IN_A_CROWD = 200, 170, 145
_SEAT_WIDTHS = range(80, _WIDEST_SEAT + 1, 8)
_TALLEST_FIGURE, _USUAL_FIGURE, _LEAST_FIGURE = 150, 84, 24
_CARD_WIDTHS = range(104, 55, -8)
_ROOM_FOR_WORDS = 0.6, 0.16
"""The share of its room that a table with no sky keeps free on the cloth."""
_SLIDES = (0, 0.12, -0.12, 0.24, -0.24, 0.38, -0.38, 0.55, -0.55)
"""How far round its seat a card may be turned to find room, in radians."""

Size = tuple[float, float]
Rect = tuple[float, ...]


class Seating(NamedTuple):
    """The boxes of one table. `top` is the box of the table top, whose widest line is at the height `waist`.

    `cards` lie on the cloth in front of their seats. Whoever has no room for theirs there holds it.
    """

    seats: Sequence[Box]
    cards: Mapping[int, Box]
    middle: Box
    top: Box
    waist: float
    squareness: float


class _Seats(NamedTuple):
    """Clockwise from the left end. Those `facing` have cloth to spare in front of them."""

    boxes: Sequence[Box]
    facing: range
    squareness: float


def oval_point(angle: float, squareness: float) -> tuple[float, float]:
    """On an oval between -1 and 1, clockwise from the left."""
    x, y = (-copysign(abs(value) ** (2 / squareness), value) for value in (cos(angle), sin(angle)))
    return x, y


@cache
def _half_oval(squareness: float) -> list[tuple[float, float]]:
    return [oval_point(pi * step / _SAMPLES, squareness) for step in range(_SAMPLES + 1)]


def _along_a_horseshoe(count: int, room: Box, width: float, height: float) -> list[Box]:
    across, up = (room.width() - width) / 2, room.height() - height
    points = [(x * across, y * up) for x, y in _half_oval(_SQUARER.get(count, _ROUND))]
    # Distance is measured in seats, not in units: wide seats need more of the far side than of the ends.
    steps = (max(abs(b[0] - a[0]) / width, abs(b[1] - a[1]) / height) for a, b in pairwise(points))
    along, seats = [0, *accumulate(steps)], []
    origin = QPointF(room.center().x(), room.bottom() - height / 2)
    margin = max(0, min((MOST_IN_A_HORSESHOE - 1 - count) * 0.14, (along[-1] - count * 1.05 + 1) / 2))
    for index in range(count):
        reach = along[-1] * (index + margin) / (count - 1 + 2 * margin) if count > 1 else along[-1] / 2
        after = min(_SAMPLES, max(1, bisect_left(along, reach)))
        part = (reach - along[after - 1]) / (along[after] - along[after - 1])
        spot = QPointF(*points[after - 1]) * (1 - part) + QPointF(*points[after]) * part
        seats.append(around(origin + spot, width, height))
    return seats


def _horseshoe(count: int, room: Box, words: float) -> _Seats:
    """Tall figures and wide names want the same room, so it is shared between them."""

    def widest(figure: float) -> list[Box]:
        def collide(width: int) -> bool:
            seats = _along_a_horseshoe(count, room, width, figure + words)
            return any(a.inset(1).intersects(b) for a, b in pairwise(seats))

        width = _SEAT_WIDTHS[max(0, bisect_left(_SEAT_WIDTHS, True, key=collide) - 1)]
        return _along_a_horseshoe(count, room, width, figure + words)

    tallest = max(_LEAST_FIGURE, min(_TALLEST_FIGURE, (room.height() - words) * 0.285))
    tries = (widest(tallest * share) for share in (1, 0.85, 0.7, 0.55))
    best = max(tries, key=lambda seats: _worth(seats[0], words))
    return _Seats(best, range(count), _SQUARER.get(count, _ROUND))


def _worth(seat: Box, words: float) -> float:
    return min(seat.width(), _WIDE_ENOUGH) * (seat.height() - words + 120)


def _in_two_rows(count: int, room: Box, words: float, at_an_end: int, squareness: float) -> _Seats:
    """The rows of an oval bow in between its ends, and those of an oblong pass above and below them."""
    far, near, is_oval = (count + 1) // 2 - at_an_end, count // 2 - at_an_end, squareness == _OVAL
    width = min(_WIDEST_SEAT, room.width() / (far + 2 * is_oval))
    figure = min(max(room.height() * 0.195, _USUAL_FIGURE), width * 0.7)
    height = min(room.height() / (3 if is_oval else 2 + at_an_end), words + figure)
    bow = room.height() * 0.05 if is_oval else (room.height() - height * (2 + at_an_end)) / 2
    span = max((far - 1) * width, room.width() - (3 if is_oval else 2.2) * width)

    def row(seats: int, y: float, sag: float) -> list[Box]:
        asides = (2 * index / (seats - 1) - 1 for index in range(seats))
        return [
            around(QPointF(room.center().x() + by * span / 2, y + sag * abs(by) ** squareness), width, height)
            for by in asides
        ]

    ends = room.centred(height=height * at_an_end)
    left, right = ends.left_part(width).down(at_an_end), ends.right_part(width).down(at_an_end)
    upper, lower = row(far, room.top() + height / 2, bow), row(near, room.bottom() - height / 2, -bow / 3)
    return _Seats([left[0], *upper, *right, *lower[::-1], *left[1:]], range(1, 1 + far * is_oval), squareness)


def _all_round(count: int, room: Box, words: float) -> _Seats:
    """An oval, unless the names need the longer rows of an oblong."""
    for at_an_end, least in ((1, _WIDE_ENOUGH), (2, _WIDE_ENOUGH_IN_A_CROWD)):
        if (oval := _in_two_rows(count, room, words, at_an_end, _OVAL)).boxes[0].width() >= least:
            return oval
    oblongs = (_in_two_rows(count, room, words, at_an_end, _OBLONG) for at_an_end in (1, 2))
    return max(oblongs, key=lambda seats: _worth(seats.boxes[0], words))


@lru_cache(maxsize=32)
def _seats(count: int, rect: Rect, words: float) -> _Seats:
    if not count:
        return _Seats([], range(0), _ROUND)
    return (_all_round if count > MOST_IN_A_HORSESHOE else _horseshoe)(count, Box(*rect), words)


def _spots_for_a_card(seat: Box, room: Box, width: float) -> Iterator[Box]:
    """Touching its seat: beneath one on the far side, and further inwards the nearer the seat is to the front."""
    height, middle = width * CARD_RATIO, seat.center()
    aside = min(1, 2 * (room.center().x() - middle.x()) / (room.width() - seat.width()))
    low = (seat.bottom() - room.top()) / room.height()
    reach = (seat.width() + width) / 2, (seat.height() + height) / 2
    for further in (0, 3 * GAP, 6 * GAP):
        for slide in _SLIDES if aside > 0.01 else (0,):
            angle = max(-0.2, min(pi / 2, aside**3 * low**2 * 1.3 + slide))
            x, y = sin(angle), cos(angle)
            out = 1 / max(abs(x) / reach[0], y / reach[1]) + further
            down = min(middle.y() + y * out, room.bottom() - height / 2)
            yield around(QPointF(middle.x() + x * out, down), width, height)


def _cards(seats: Sequence[Box], room: Box, kept: Sequence[Box], width: float) -> list[Box]:
    """Those of the left half are found from the end inwards, and mirrored. None if one finds no room."""
    axis, taken, cards = room.center().x(), [*kept, *(seat.inset(1) for seat in seats)], []
    for index, seat in enumerate(seats[: (len(seats) + 1) // 2]):
        spots = _spots_for_a_card(seat, room, width)
        own_half = (spot for spot in spots if spot.right() <= axis or 2 * index + 1 == len(seats))
        # One that lay right under the next player's name would be taken for theirs.
        barred = taken + [
            around(QPointF(box.center().x(), box.bottom()), GAP, 8 * GAP) for box in seats[index + 1 :][:1]
        ]
        card = next((spot for spot in own_half if not any(map(spot.intersects, barred))), None)
        if card is None:
            return []
        cards.append(card)
        taken.insert(0, card)
    return [*cards, *(card.moved(2 * (axis - card.center().x()), 0) for card in cards[: len(seats) // 2][::-1])]


def _largest_middle(centre: QPointF, room: Box, taken: Sequence[Box], wanted: Size) -> Box:
    """The largest free box that is centred from side to side and holds `centre`, as large as `wanted` if one is."""
    edges = [(box.top(), box.bottom(), abs(box.center().x() - centre.x()) - box.width() / 2) for box in taken]

    def widest(top: float, bottom: float) -> tuple[float, float, float]:
        half = min((half for upper, lower, half in edges if upper < bottom and lower > top), default=room.width() / 2)
        return top, max(0, 2 * half), bottom - top

    def worth(box: tuple[float, float, float]) -> tuple[bool, float]:
        _, width, height = box
        return width >= wanted[0] - 1 and height >= wanted[1] - 1, min(width, 3 * height) * height

    tops = {lower for _, lower, _ in edges if lower < centre.y()} or {room.top()}
    bottoms = {room.bottom(), *(upper for upper, _, _ in edges if upper > centre.y())}
    top, width, height = max((widest(top, bottom) for top in sorted(tops) for bottom in sorted(bottoms)), key=worth)
    return Box(centre.x() - width / 2, top, width, height).inset(min(GAP, width / 2), 1)


@lru_cache(maxsize=64)
def seating(count: int, rect: Rect, words: float, beneath: float, middle: Size | None) -> Seating:
    """`words` is the height of a seat's name and notes, and `beneath` that of the notes alone.

    With a `middle`, the room to keep free, the cards lie on the cloth if they fit. No seat moves for it.
    """
    room, all_round, (seats, facing, squareness) = Box(*rect), count > MOST_IN_A_HORSESHOE, _seats(count, rect, words)
    wanted, cards, front, widths = middle or (0, 0), [], room.bottom(), _CARD_WIDTHS
    if all_round:
        front = min(seat.top() for seat in seats if seat.bottom() > room.bottom() - words)
        wanted = max(wanted[0], room.width() * _ROOM_FOR_WORDS[0]), max(wanted[1], room.height() * _ROOM_FOR_WORDS[1])
        held = round(beside_a_card(seats[0].top_part(seats[0].height() - words))[1].width())
        widths = range(held, max(held - 3 * GAP, _CARD_WIDTHS.stop), -2)  # Or the two kinds would look unlike.
    focus = QPointF(room.center().x(), front - max(wanted[1], GAP) / 2)
    if middle is not None:
        others = (seat.inset(1) for index, seat in enumerate(seats) if index not in facing)
        kept, before = [around(focus, *wanted).inset(-2 * GAP, 0), *others], room.top_part(front - room.top())
        tries = (_cards([seats[index] for index in facing], before, kept, width) for width in widths)
        cards = next(filter(None, tries), [])
    width, height = seats[0].size().toTuple() if seats else (_WIDEST_SEAT, words)
    edge = room.inset(width * 0.42, 0)
    edge.setTop(room.top() + height - words * 0.6 - beneath * 0.4)
    waist = room.bottom() - words * 0.6
    if all_round:
        edge.setBottom(room.bottom() - words * 0.7)
        waist = edge.center().y()
    else:
        edge.setBottom(waist + (waist - edge.top()) * 0.75)
    cloth = room if seats else room.inset(width, 0).bottom_part(room.height() * 0.7)  # Or the seats would bound it.
    free = _largest_middle(focus, cloth, [*seats, *cards], wanted)
    return Seating(seats, dict(zip(facing, cards, strict=False)), free, edge, waist, squareness)
