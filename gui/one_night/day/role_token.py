"""A role as a round token."""

from collections.abc import Callable
from functools import partial
from math import ceil
from typing import Self

from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QMouseEvent, QPainter
from PySide6.QtWidgets import QApplication

from gui.kit.area import Drawing
from gui.kit.drawing.cache import draw_cached
from gui.kit.drawing.card_art import CardFace
from gui.kit.drawing.shapes import draw_box
from gui.kit.layout import BAR, FILL, GAP, MARGIN, Box
from gui.kit.pressable import Pressable
from gui.kit.theme import DIMMED, GOLD, LINE, NAME, PANEL, TEXT, Size, tint
from gui.one_night.art import plain_face
from gui.one_night.role_chip import draw_chip
from gui.table.widgets.deck import draw_coin
from gui.table.widgets.figures import draw_tag
from gui.table.widgets.tokens import Badge, draw_badges

_NAME = NAME.but(size=Size.CAPTION)
_NARROWEST, _WIDEST = 84, 124


def role_token(role: str, described: str = "") -> Drawing:
    return Drawing(partial(draw_coin, plain_face(role)), described)


def token_cells(row: Box, count: int) -> list[Box]:
    """One row of coins above their names or, where that leaves the names no room, two rows of chips."""
    if row.width() / count >= _NARROWEST:
        return row.left_part(min(row.width(), count * _WIDEST)).across(count)
    return row.inset(0, -GAP / 2).cells(ceil(count / 2), 2)[:count]


class RoleToken(Pressable):
    """A role's or a mark's coin, with its name. It can be pressed, or dragged."""

    def of(self, face: CardFace, count: int = 1, on_drag: Callable[[QPoint, bool], None] | None = None) -> Self:
        """`on_drag` is told where the pointer is, and whether it has let go."""
        self._face, self._count, self._on_drag = face, count, on_drag
        self._held_at, self._dragging = QPoint(), False
        self.setAccessibleName(self.accessibleName() + f" × {count}" * (count > 1))
        return self

    def paint(self, painter: QPainter) -> None:
        (self._paint_as_a_coin if self.box.height() > BAR else self._paint_as_a_chip)(painter)

    def _paint_as_a_chip(self, painter: QPainter) -> None:
        painter.setOpacity(DIMMED if self.refusal else 1)
        draw_cached(painter, self.box, draw_chip, self._face, self.lit)
        if self.picked:
            draw_box(painter, self.box.inset(2), self.box.height() / 2 - 2, None, GOLD, 2.2)
        if self._count > 1:
            draw_badges(painter, [Badge(self._count)], QPointF(self.box.height() - GAP, GAP + 2), 2 * GAP + 2)

    def _paint_as_a_coin(self, painter: QPainter) -> None:
        disc, name = self.box.inset(2).rows(FILL, _NAME.size * 1.3)
        disc = disc.fitted()
        if self.picked or self.lit:
            draw_box(painter, self.box.inset(1), 14, tint(PANEL, 0.8), GOLD if self.picked else LINE, 2.2)
        painter.setOpacity(DIMMED if self.refusal else 1)
        draw_coin(self._face, painter, disc)
        if self._count > 1:
            corner = QPointF(min(disc.right(), self.box.right() - MARGIN / 2), disc.top() + MARGIN / 2)
            draw_badges(painter, [Badge(self._count)], corner, MARGIN)
        draw_tag(painter, name, self._face.name, _NAME.but(colour=GOLD if self.picked else TEXT))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._held_at, self._dragging = event.position().toPoint(), False
        super().mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        distance = (event.position().toPoint() - self._held_at).manhattanLength()
        is_far = self._dragging or distance > 2 * QApplication.startDragDistance()
        if self._on_drag and is_far and event.buttons() & Qt.MouseButton.LeftButton:
            self._dragging = True
            self._on_drag(event.globalPosition().toPoint(), False)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if not (self._dragging and self._on_drag):
            super().mouseReleaseEvent(event)
            return
        self._dragging = False
        self.setDown(False)
        self._on_drag(event.globalPosition().toPoint(), True)
