"""What the players say, in bubbles that keep clear of all other words."""

from collections.abc import Iterable, Iterator, Sequence
from math import inf
from operator import itemgetter
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainter

from gui.kit.area import Area, Piece
from gui.kit.drawing.shapes import draw_box, square
from gui.kit.drawing.typeset import abridged, draw_text, text_height, text_width
from gui.kit.layout import GAP, SIDE, Box, around
from gui.kit.theme import INK, WOLF, Style
from gui.table.round_table.art import draw_bubble

_USUAL_LINES, _MOST_LINES = 3, 6
_WIDTHS = SIDE - 10 * GAP, SIDE, SIDE * 1.4, SIDE * 2
"""Of a bubble's words. Only a long speech gets the wider ones."""
_CARD, _HEAD, _WORDS = 1, 150, 400
"""How much it matters that each is hidden."""
_TAIL_WIDTH = 3 * GAP


class Speaker(NamedTuple):
    """One seat, and what is said there, if anything. A count `is_tally`, and has no tail."""

    name: str
    said: str
    seat: Box
    head: Box
    is_tally: bool


class Bubble(Piece):
    """Words on a `body`, with a tail to `mouth`. With no mouth they are a tally."""

    def __init__(self, words: str, style: Style, body: Box, mouth: QPointF | None) -> None:
        super().__init__()
        self.body, self.words, self._style, self.mouth = body, words, style, mouth

    def paint(self, painter: QPainter) -> None:
        if self.mouth is None:
            draw_box(painter, self.body, min(3 * GAP, self.body.height() / 2), WOLF)
        else:
            draw_bubble(painter, self.body, self.mouth)
        draw_text(painter, self.body.inset(GAP + GAP / 2, GAP / 2), self.words, self._style)


def worded_boxes(area: Area) -> list[QRectF]:
    """Of all that has been placed and has words or controls."""
    return [box for widget, box in area.places.items() if widget.accessibleName() or isinstance(widget, Area)]


def place_speech(area: Area, speakers: Sequence[Speaker], room: Box, style: Style) -> None:
    """Each bubble goes where it hides least, and near its speaker."""
    if not any(speaker.said for speaker in speakers):
        return
    style, seats = style.but(colour=INK, bold=True), [speaker.seat for speaker in speakers]
    taken = [(box, _WORDS) for box in worded_boxes(area) if box not in seats]
    taken += [(box, _CARD) for widget, box in area.places.items() if widget.objectName().startswith("card-")]
    for _, _, seat, head, _ in speakers:
        taken += [(head, _HEAD), (seat.bottom_part(seat.bottom() - head.bottom() - head.height() * 0.7), _WORDS)]
    for speaker in sorted((speaker for speaker in speakers if speaker.said), key=lambda each: not each.is_tally):
        words = abridged(speaker.said, style, _WIDTHS[-1], style.but(size=style.least).height(_MOST_LINES))
        body = _best(speaker, _spots(speaker, words, style, room.inset(GAP, 0)), taken)
        tail = _tail(speaker, body)
        taken += [(box, _WORDS) for box in (body, *_under_the_tail(speaker, body))]
        whole = body.joined(square(tail.p2(), 2)).inset(-GAP)
        mouth = None if speaker.is_tally else tail.p2() - whole.topLeft()
        bubble = area.place(Bubble(words, style, body.moved(-whole.x(), -whole.y()), mouth), whole)
        bubble.tell(f"{speaker.name}: {speaker.said}")


def _spots(speaker: Speaker, words: str, style: Style, room: Box) -> Iterator[Box]:
    head, seat = speaker.head, speaker.seat
    roomy = [width for width in _WIDTHS if text_height(words, style, width) <= style.height(_USUAL_LINES)]
    for width in {min(widest, text_width(words, style) + GAP) for widest in roomy[:2] or _WIDTHS[-1:]}:
        across = width + 3 * GAP
        down = min(style.height(_MOST_LINES), text_height(words, style, width)) + 1.5 * GAP
        above = head.top() - head.height() * 0.45 - down / 2
        below = seat.bottom() + down / 2 + GAP
        for y in (*(above - down * by / 2 for by in range(4)), room.top(), head.center().y(), below, below + down):
            for by in (0, -0.36, 0.36, -0.7, 0.7, -1, 1, -1.4, 1.4):
                box = around(QPointF(head.center().x() + across * by, y), across, down)
                inward = max(0, room.left() - box.left()) + min(0, room.right() - box.right())
                yield box.moved(inward, max(0, room.top() - box.top()) + min(0, room.bottom() - box.bottom()))


def _tail(speaker: Speaker, body: Box) -> QLineF:
    face = speaker.head.center()
    edge = QPointF(max(body.left(), min(face.x(), body.right())), max(body.top(), min(face.y(), body.bottom())))
    tail = QLineF(edge, face)
    tail.setLength(max(1, tail.length() - speaker.head.width() * 0.62))  # However far, or it would be nobody's.
    if body.top() >= speaker.seat.bottom():  # It must not cross their own name.
        tail.setP2(QPointF(face.x(), speaker.seat.bottom()))
    return tail


def _under_the_tail(speaker: Speaker, body: Box) -> list[QRectF]:
    """Squares along it, but for its two ends."""
    tail = _tail(speaker, body)
    steps = 0 if speaker.is_tally else int(tail.length() / _TAIL_WIDTH)
    return [square(tail.pointAt(step / steps), _TAIL_WIDTH) for step in range(1, steps)]


def _best(speaker: Speaker, spots: Iterable[Box], taken: Sequence[tuple[QRectF, int]]) -> Box:
    """A tail hides things too. It only adds to a spot's cost, so few tails need to be tried."""
    by_cost = sorted(((_cost(speaker.head, taken, spot), spot) for spot in spots), key=itemgetter(0))
    least, best = inf, by_cost[0][1]
    for cost, spot in by_cost:
        if cost >= least:
            break
        if (total := cost + sum(_hidden(taken, box) for box in _under_the_tail(speaker, spot))) < least:
            least, best = total, spot
    return best


def _hidden(taken: Sequence[tuple[QRectF, int]], spot: QRectF) -> float:
    hidden = ((spot.intersected(box), weight) for box, weight in taken if spot.intersects(box))
    return sum(box.width() * box.height() * weight for box, weight in hidden)


def _cost(head: Box, taken: Sequence[tuple[QRectF, int]], spot: Box) -> float:
    distance = QLineF(spot.center(), head.center() - QPointF(0, head.height())).length()
    return _hidden(taken, spot) + distance**2 / 4
