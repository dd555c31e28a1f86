"""The roles in play, as a row of portraits that open their rules."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from engine.expedition.setup import in_role_order
from gui.expedition.art import both_names, role_picture, role_rule
from gui.kit.area import Area
from gui.kit.drawing.portraits import draw_portrait_token
from gui.kit.layout import BAR, GAP, Box
from gui.kit.pressable import Pressable
from gui.table.widgets.cards import draw_count
from gui.text import Text


class RoleCoin(Pressable):
    """A role's portrait, and how many of it the deck holds."""

    def __init__(self, text: Text, role: str, count: int, on_rule: Callable[[str], None]) -> None:
        name, open_rule = f"{both_names(text, role)} ×{count}", partial(on_rule, role)
        super().__init__(f"role-{role}", name, open_rule, on_rule=open_rule, tip=f"{name}\n{role_rule(text, role)}")
        self._portrait, self._count = role_picture(role).portrait, count

    def ring(self) -> tuple[QRectF, float]:
        return self.box, self.box.height() / 2

    def paint(self, painter: QPainter) -> None:
        draw_portrait_token(painter, self.box.inset(2), self._portrait)
        if self._count > 1:
            draw_count(painter, self.box.inset(3), f"{self._count}", side=3 * GAP)


def place_roles(area: Area, room: Box, text: Text, deck: Sequence[str], on_rule: Callable[[str], None]) -> None:
    roles = dict.fromkeys(in_role_order(deck))
    for role, cell in zip(roles, room.left_part(len(roles) * (BAR - GAP)).across(len(roles)), strict=True):
        area.place(RoleCoin(text, role, deck.count(role), on_rule), cell.fitted())
