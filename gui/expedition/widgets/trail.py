"""The mountain on the cloth, and a party that walks up its trail."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from math import sin

from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPolygonF

from engine.expedition.story import Expedition
from gui.expedition.widgets.track import draw_camp
from gui.kit.area import Area, Drawing, Piece
from gui.kit.clock import Clock
from gui.kit.drawing.shapes import stroke
from gui.kit.layout import Box
from gui.kit.motion import FRAME_SECONDS
from gui.kit.theme import INK, MOON, tint
from gui.table.widgets.figures import draw_figure
from gui.text import Text

WALK_SECONDS = 2.2
_FIRST_CAMP, _LAST_CAMP, _PACE = 0.42, 0.84, 0.066
"""Shares of the trail's length. `_PACE` is the distance between two walkers."""
_RANGES = (
    ("#8C93C4", ((0.1, 1), (0.27, 0.42), (0.36, 0.56), (0.52, 0.16), (0.63, 0.36), (0.8, 0), (0.9, 0.4), (1, 1))),
    (MOON, ((0.46, 0.31), (0.52, 0.16), (0.585, 0.28), (0.545, 0.26), (0.52, 0.34), (0.495, 0.27))),
    (MOON, ((0.715, 0.18), (0.8, 0), (0.86, 0.22), (0.825, 0.17), (0.79, 0.25), (0.765, 0.16))),
    ("#5A5F9C", ((0.04, 1), (0.2, 0.66), (0.3, 0.72), (0.44, 0.48), (0.56, 0.58), (0.7, 0.38), (0.88, 0.6), (0.97, 1))),
)


def _on_the_trail(box: Box, share: float) -> QPointF:
    height = 0.1 + 0.55 * share**1.25 + 0.025 * sin(share * 17)
    return QPointF(box.left() + box.width() * share, box.bottom() - box.height() * height)


def _camp_at(rows: Sequence[Expedition], number: int) -> float:
    return _FIRST_CAMP + (_LAST_CAMP - _FIRST_CAMP) * (number - 1) / (len(rows) - 1)


def _draw_mountain(painter: QPainter, box: Box, rows: Sequence[Expedition], current: int) -> None:
    def fill(points: Sequence[QPointF], colour: QColor) -> None:
        shape = QPainterPath()
        shape.addPolygon(QPolygonF(points))
        painter.fillPath(shape.translated(2, 3), tint(INK, 0.25))
        painter.fillPath(shape, colour)

    for colour, corners in _RANGES:
        fill([box.topLeft() + QPointF(x * box.width(), y * box.height()) for x, y in corners], QColor(colour))
    trail = [_on_the_trail(box, step / 60) for step in range(53)]
    fill([box.bottomLeft(), *trail[2:], box.bottomRight()], QColor("#2B3566"))
    painter.setPen(stroke("#E2C48F", 7))
    for here, there in pairwise(trail[2:-1]):
        painter.drawLine(here, there)
    for row in rows:
        side = min(box.height() / 5.5, box.width() / 15)
        centre = _on_the_trail(box, _camp_at(rows, row.stage.number)) + QPointF(0, side / 2)
        draw_camp(painter, row, centre, side, now=row.stage.number == current)


class Party(Piece):
    """The members, walking to the share `goal` of the trail since `began`. Without that, they stand there."""

    def __init__(self, animals: Sequence[str], clock: Clock, began: float | None, goal: float) -> None:
        super().__init__()
        self._animals, self._goal, self._clock, self._began = animals, goal, clock, began
        self._next_frame = clock.alarm(self, self._step)
        self._step()

    def _walked(self) -> float:
        return 1 if self._began is None else min(1, (self._clock.now() - self._began) / WALK_SECONDS)

    def _step(self) -> None:
        self.update()
        if self._walked() < 1:
            self._next_frame.set(2 * FRAME_SECONDS)

    def paint(self, painter: QPainter) -> None:
        box, walked = self.box, self._walked()
        side = min(box.height() * 0.34, box.width() * _PACE * 1.5)
        for index, animal in reversed(list(enumerate(self._animals, start=1))):
            share = self._goal - (index - 1) * _PACE - (1 - walked) * _FIRST_CAMP
            if share > _PACE:
                painter.setOpacity(min(1, share / _PACE - 1))
                feet = _on_the_trail(box, share) - QPointF(0, abs(sin(walked * 22 + index)) * 6 * (walked < 1))
                figure = Box(feet.x() - side / 2, feet.y() - side, side, side)
                draw_figure(painter, figure, animal, dimmed=False, ring=None, crowned=False)


def place_trail(
    area: Area, room: Box, text: Text, rows: Sequence[Expedition], current: int, party: Callable[[float], Party]
) -> None:
    """`party` is given its goal."""
    room = room.centred(height=room.width() * 0.38)
    said = text("expedition-stage", number=current, count=rows[current - 1].stage.team_size)
    area.place(Drawing(lambda painter, box: _draw_mountain(painter, box, rows, current), said), room)
    area.place(party(_camp_at(rows, current)), room)
