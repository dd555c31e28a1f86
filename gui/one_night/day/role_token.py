"""A role as a round token."""

from collections.abc import Callable
from typing import Self

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QMouseEvent, QPainter
from PySide6.QtWidgets import QApplication

from gui.kit.area import Drawing
from gui.kit.drawing.shapes import draw_badge, draw_box, draw_disc
from gui.kit.drawing.typeset import draw_text
from gui.kit.layout import BAR, FILL, GAP, MARGIN
from gui.kit.pressable import Action, Pressable
from gui.kit.theme import GOLD, LINE, MOON, NAME, PANEL, TEXT, TOP_CENTRE, Size, tint
from gui.one_night.art import EMBLEMS, role_colour
from gui.one_night.fitting import names_that_fit
from gui.table.widgets.tokens import Badge, draw_badges
from gui.text import Text

TOKEN_NAME = NAME.but(size=Size.CAPTION, align=TOP_CENTRE)


def role_token(role: str, described: str = "") -> Drawing:
    return Drawing(
        lambda painter, box: draw_badge(painter, EMBLEMS[role], box.center(), box.height(), role_colour(role)),
        described,
    )


class RoleToken(Pressable):
    """A role's token for claims. It can be pressed, or dragged."""

    harmless = True

    def of(self, role: str, count: int, on_drag: Callable[[QPoint, bool], None]) -> Self:
        """`on_drag` is told where the pointer is, and whether it has let go."""
        self._role, self._count, self._on_drag, self._label = role, count, on_drag, self.accessibleName()
        self._held_at, self._dragging = QPoint(), False
        self.setAccessibleName(self._label + f" × {count}" * (count > 1))
        return self

    def paint(self, painter: QPainter) -> None:
        disc, name = self.box.inset(2).rows(min(BAR, self.box.height() * 0.38), FILL)
        disc = disc.inset(2).fitted()
        if self.picked or self.lit:
            draw_box(painter, self.box.inset(1), 14, tint(PANEL, 0.8), GOLD if self.picked else LINE, 2.2)
        draw_badge(painter, EMBLEMS[self._role], disc.center(), disc.width(), role_colour(self._role))
        if self._count > 1:
            draw_badges(painter, [Badge(self._count)], disc.inset(0, GAP).topRight(), MARGIN)
        draw_text(painter, name, self._label, TOKEN_NAME.but(colour=GOLD if self.picked else TEXT))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._held_at, self._dragging = event.position().toPoint(), False
        super().mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        distance = (event.position().toPoint() - self._held_at).manhattanLength()
        if event.buttons() & Qt.MouseButton.LeftButton and (
            self._dragging or distance > 2 * QApplication.startDragDistance()
        ):
            self._dragging = True
            self._on_drag(event.globalPosition().toPoint(), False)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if not self._dragging:
            super().mouseReleaseEvent(event)
            return
        self._dragging = False
        self.setDown(False)
        self._on_drag(event.globalPosition().toPoint(), True)


class ClaimSlot(Pressable):
    """The place for a claim under a player's name: the claimed role, or a ring that is lit while a token is in hand."""

    def __init__(self, name: str, label: str, on_press: Action | None, text: Text, role: str | None) -> None:
        super().__init__(name, label, on_press)
        self._text, self._role = text, role

    def paint(self, painter: QPainter) -> None:
        box, role = self.box, self._role
        if role is None:
            draw_disc(painter, box.center(), box.height() / 2, None, MOON if self.offered else LINE)
            return
        (disc, name), style = box.rows(FILL * 2, FILL * 3), TOKEN_NAME.but(colour=role_colour(role))
        draw_badge(painter, EMBLEMS[role], disc.center(), disc.height(), style.colour)
        draw_text(painter, name, names_that_fit(self._text, role, style, name.size()), style)
