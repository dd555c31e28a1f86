"""A role as a round token."""

from collections.abc import Callable

from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QMouseEvent, QPainter
from PySide6.QtWidgets import QApplication

from gui.kit.area import Drawing
from gui.kit.drawing.shapes import draw_badge, draw_box, draw_disc, inset
from gui.kit.drawing.typeset import draw_text
from gui.kit.pressable import Action, Pressable
from gui.kit.theme import GOLD, LINE, MOON, PANEL, TEXT, TOP_CENTRE, Style, tint
from gui.one_night.art import EMBLEMS, role_colour
from gui.table.widgets.tokens import Badge, draw_badges

TOKEN_NAME = Style(17, bold=True, align=TOP_CENTRE)
CLAIM_NAME = Style(16, bold=True, least=14)


def role_token(role: str, described: str = "") -> Drawing:
    return Drawing(
        lambda painter, box: draw_badge(painter, EMBLEMS[role], box.center(), box.height(), role_colour(role)),
        described,
    )


class RoleToken(Pressable):
    """A role's token for claims.

    It can be pressed, or dragged: `on_drag` is told where the pointer is, and whether it has let go.

    In a `crowded` row the emblem is smaller, which leaves four lines for the names.
    """

    def __init__(
        self,
        role: str,
        label: str,
        count: int,
        on_press: Action,
        on_drag: Callable[[QPoint, bool], None],
        *,
        crowded: bool,
        picked: bool,
        tip: str,
        on_rule: Action,
    ) -> None:
        super().__init__(f"role-{role}", label, on_press, picked=picked, tip=tip, on_rule=on_rule)
        self._label = label
        if count > 1:
            self.setAccessibleName(f"{label} × {count}")
        self._role, self._count, self._on_drag, self._crowded = role, count, on_drag, crowded
        self._held_at, self._dragging = QPoint(), False

    def paint(self, painter: QPainter) -> None:
        side = 44 if self._crowded else 54
        box, centre = self.box, QPointF(self.box.center().x(), side / 2 + 4)
        if self.picked or self.lit:
            draw_box(painter, inset(box, 1), 14, tint(PANEL, 0.8), GOLD if self.picked else LINE, 2.2)
        draw_badge(painter, EMBLEMS[self._role], centre, side, role_colour(self._role))
        if self._count > 1:
            draw_badges(painter, [Badge(self._count)], centre + QPointF(side * 0.45, side * -0.3), 24)
        style = TOKEN_NAME.but(colour=GOLD if self.picked else TEXT, least=12)
        draw_text(painter, box.adjusted(2, side + 5, -2, 0), self._label, style)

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

    def __init__(
        self, seat: int, label: str, role: str | None, role_name: str, on_press: Action | None, *, inviting: bool
    ) -> None:
        super().__init__(f"claim-{seat}", label, on_press)
        self._role, self._role_name, self._inviting = role, role_name, inviting

    def paint(self, painter: QPainter) -> None:
        box, role = self.box, self._role
        if role is None:
            draw_disc(painter, box.center(), 44, None, MOON if self._inviting else LINE)
            return
        draw_badge(painter, EMBLEMS[role], QPointF(box.center().x(), 17), 34, role_colour(role))
        draw_text(painter, box.adjusted(0, 34, 0, 0), self._role_name, CLAIM_NAME.but(colour=role_colour(role)))
