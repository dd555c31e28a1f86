"""One finished game in the list."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from engine.storage.roster import Player
from gui.kit.drawing.shapes import draw_badge, draw_box, inset
from gui.kit.drawing.typeset import draw_text
from gui.kit.pressable import Action, Pressable
from gui.kit.theme import BODY, DIMMED, LEFT, LINE, NOTE, PANEL, RAISED
from gui.shell.games import GameCard
from gui.table.widgets.tokens import draw_token


class GameRow(Pressable):
    """`lines` are the game's name, when it ended and who won. `seats` say of each player whether they did."""

    def __init__(
        self,
        name: str,
        card: GameCard,
        lines: tuple[str, str, str],
        seats: Sequence[tuple[Player, bool]],
        on_press: Action,
    ) -> None:
        super().__init__(name, ", ".join(lines), on_press)
        self._card, self._lines, self._seats = card, lines, seats

    def paint(self, painter: QPainter) -> None:
        box, middle = self.box, self.box.center().y()
        title, when, result = self._lines
        draw_box(painter, inset(box, 3), 14, RAISED if self.lit else PANEL, LINE)
        draw_badge(painter, self._card.emblem, QPointF(38, middle), 46, self._card.colour)
        draw_text(painter, QRectF(74, 7, 280, 30), title, BODY.but(size=21, bold=True, align=LEFT))
        draw_text(painter, QRectF(74, 36, 280, 26), when, NOTE.but(size=17, align=LEFT))
        draw_text(painter, QRectF(366, 4, 310, box.height() - 8), result, BODY.but(align=LEFT))
        pitch = min(44, (box.width() - 740) / max(1, len(self._seats) - 1))
        # The winners are drawn last, so that they lie on top in a crowd.
        for index, (player, won) in sorted(enumerate(self._seats), key=lambda seat: seat[1][1]):
            painter.setOpacity(1 if won else DIMMED)
            draw_token(painter, player.animal, QPointF(706 + pitch * index, middle), 40, ringed=won)
