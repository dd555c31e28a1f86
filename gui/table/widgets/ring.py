"""The table as you sit at it: seats round an oval, clockwise from the bottom."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate, pairwise
from math import copysign, cos, sin, tau

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter, QPainterPath, QPolygonF
from PySide6.QtWidgets import QWidget

from engine.storage.roster import Player
from gui.kit.area import Area, Drawing
from gui.kit.drawing.cache import draw_cached
from gui.kit.drawing.card_art import CARD_RATIO, CardFace, card_radius, draw_card_back
from gui.kit.drawing.shapes import draw_box, square, stroke
from gui.kit.drawing.typeset import draw_text
from gui.kit.motion import animate
from gui.kit.pressable import RING, Action, Pressable
from gui.kit.theme import CAPTION, DIMMED, GOLD, LINE, MOON, MUTED, NAME, PANEL, TEXT, TOP_CENTRE, tint
from gui.table.widgets.cards import draw_turning
from gui.table.widgets.chairs import place_chairs
from gui.table.widgets.names import draw_name
from gui.table.widgets.tokens import Badge, draw_badges, draw_token, with_badges

_SQUARENESS = 2.9
_SAMPLES = 360
_NAME_HEIGHT = 36
# The most seats of each size that go round a board of 900 by 496 without touching.
_SEAT_SIZES = ((10, 150, 116), (13, 132, 102), (16, 118, 90), (18, 110, 84), (20, 102, 80))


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


def seat_boxes(count: int, board: QRectF, seat: QSizeF, bottom: int = 0) -> list[QRectF]:
    """A box for each seat, with seat `bottom` at the bottom and the next one to its left."""
    half = (board.size() - seat) / 2
    offsets = _offsets(count, half.width(), half.height(), seat.width(), seat.height())
    corner = board.center() - QPointF(seat.width(), seat.height()) / 2
    return [QRectF(corner + offsets[(index - bottom) % count], seat) for index in range(count)]


def _draw_table_top(painter: QPainter, box: QRectF, seat_width: float, seat_height: float) -> None:
    centre = box.center() - QPointF(0, _NAME_HEIGHT / 2)
    points = _oval((box.width() - seat_width) / 2, (box.height() - seat_height) / 2)
    outline = QPainterPath()
    outline.addPolygon(QPolygonF([centre + QPointF(*point) for point in points]))
    painter.fillPath(outline, tint(PANEL, 0.28))
    painter.strokePath(outline, stroke(tint(LINE, 0.6), 1.5))


def place_table_top(area: Area, board: QRectF, seat: QSizeF) -> None:
    top = Drawing(lambda painter, box: draw_cached(painter, box, _draw_table_top, seat.width(), seat.height()))
    area.place(top, board.x(), board.y(), board.width(), board.height())


def place_ring(area: Area, seats: Sequence[QWidget], board: QRectF, bottom: int = 0) -> None:
    """The table top, with `seats` round it as large as their number allows."""
    size = next(QSizeF(width, height) for most, width, height in _SEAT_SIZES if len(seats) <= most)
    place_table_top(area, board, size)
    place_chairs(area, seats, seat_boxes(len(seats), board, size, bottom))


def ring_name_size(count: int) -> int:
    return 19 if count <= 13 else 17


@dataclass(frozen=True, slots=True)
class Spot:
    """What lies at one place on the table: a player, a card, or a player with their card."""

    label: str
    player: Player | None = None
    has_card: bool = True
    face: CardFace | None = None
    badges: Sequence[Badge] = ()
    is_viewer: bool = False
    faded: bool = False


class SpotButton(Pressable):
    def __init__(
        self,
        name: str,
        spot: Spot,
        on_press: Action | None,
        *,
        described: str = "",
        refusal: str = "",
        tip: str = "",
        picked: bool = False,
        on_rule: Action | None = None,
    ) -> None:
        label = with_badges(described or spot.label, spot.badges)
        super().__init__(name, label, on_press, refusal=refusal, tip=tip, picked=picked, on_rule=on_rule)
        self._spot = spot
        self._open = on_press is not None and not refusal
        self._turned = 1.0

    def turn_over(self) -> None:
        animate(self, lambda share: setattr(self, "_turned", share))

    def clear_secrets(self) -> None:
        super().clear_secrets()
        self._spot = Spot("")

    def paint(self, painter: QPainter) -> None:
        spot = self._spot
        foot = _NAME_HEIGHT if spot.player else 28
        top = self.box.adjusted(RING, RING + 4, -RING, -foot)
        if self.picked:
            top.translate(0, -4)
        dimmed = spot.faded or (bool(self.refusal) and not self.picked)
        painter.setOpacity(DIMMED if dimmed else 1)
        corner = self._paint_card(painter, top) if spot.has_card else self._paint_token(painter, top)
        painter.setOpacity(1)
        draw_badges(painter, spot.badges, corner, min(27, top.height() * 0.42))
        style = NAME.but(align=TOP_CENTRE) if spot.player else CAPTION.but(size=18)
        colour = GOLD if self.picked else MUTED if dimmed or not spot.player else TEXT
        words = QRectF(2, self.box.bottom() - foot + 2, self.box.width() - 4, foot - 3)
        (draw_name if spot.player else draw_text)(painter, words, spot.label, style.but(colour=colour))

    def _paint_token(self, painter: QPainter, top: QRectF) -> QPointF:
        assert self._spot.player is not None
        side = min(top.height(), top.width())
        draw_token(painter, self._spot.player.animal, top.center(), side, ringed=self.picked, lit=self.lit)
        return square(top.center(), side).topRight() + QPointF(-2, 9)

    def _paint_card(self, painter: QPainter, top: QRectF) -> QPointF:
        spot, width = self._spot, top.height() / CARD_RATIO
        token = width * 0.92 if spot.player else 0
        card = QRectF(top.center().x() - width / 2 + token * 0.42, top.top(), width, top.height())
        if spot.face is None:
            draw_card_back(painter, card, MOON if self._open else LINE, 2.6 if self.lit else 1.4)
        else:
            opacity = painter.opacity()
            painter.setOpacity(max(opacity, 0.8))
            draw_turning(painter, card, spot.face, self._turned)
            painter.setOpacity(opacity)
        if self.picked:
            draw_box(painter, card, card_radius(card), None, GOLD, 3.6)
        if spot.player:
            centre = QPointF(card.left() - token * 0.36, card.center().y())
            draw_token(painter, spot.player.animal, centre, token, ringed=spot.is_viewer, lit=self.lit)
        return card.topRight() + QPointF(0 if spot.player else -7, 10)
