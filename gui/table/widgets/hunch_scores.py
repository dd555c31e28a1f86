"""The scoreboard of the hunches."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from engine.core.audience import Seat
from engine.storage.roster import Player
from gui.kit.area import Piece
from gui.kit.drawing.shapes import draw_box, draw_disc, draw_icon, square
from gui.kit.drawing.typeset import draw_text
from gui.kit.theme import GOLD, GOOD, LEFT, LINE, MOON, MUTED, PANEL, TEXT, Style, tint
from gui.table.widgets.names import draw_name
from gui.table.widgets.tokens import draw_token


class ScoredHunch(NamedTuple):
    """`target` is a player, or a letter or two."""

    seat: Seat
    label: str
    target: Player | str
    right: bool


def sharpest(hunches: Sequence[ScoredHunch]) -> list[Seat]:
    rights = [hunch.seat for hunch in hunches if hunch.right]
    return sorted(seat for seat in set(rights) if rights.count(seat) == max(map(rights.count, rights)))


class HunchScores(Piece):
    """A row for each player: their score, and each hunch of `part` with a tick or a cross."""

    def __init__(
        self, players: Sequence[Player], hunches: Sequence[ScoredHunch], size: int, part: slice = slice(None)
    ) -> None:
        self._rows = [[hunch for hunch in hunches if hunch.seat == seat] for seat in range(len(players))]
        self._scores = [f"{sum(hunch.right for hunch in row)} / {len(row)}" if row else "–" for row in self._rows]
        super().__init__(
            ", ".join(f"{player.name} {score}" for player, score in zip(players, self._scores, strict=True))
        )
        self._rows = [row[part] for row in self._rows]
        self._players, self._size, self._best = players, size, sharpest(hunches)

    def paint(self, painter: QPainter) -> None:
        pitch, most = min(76, self.box.height() / len(self._players)), max(map(len, self._rows))
        width = min(250, (self.box.width() - 390) / max(1, most))
        left, top = (self.box.width() - 390 - width * most) / 2, (self.box.height() - pitch * len(self._players)) / 2
        for seat, (player, hunches) in enumerate(zip(self._players, self._rows, strict=True)):
            row = QRectF(left, top + pitch * seat + 2, 390 + width * most, pitch - 4)
            best, middle = seat in self._best, row.center().y()
            draw_box(painter, row, 14, tint(PANEL, 0.85), GOLD if best else LINE)
            draw_token(painter, player.animal, QPointF(left + 30, middle), min(44, row.height() - 6))
            name = Style(self._size + 2, bold=True, align=LEFT)
            draw_name(painter, QRectF(left + 60, row.top(), 204, row.height()), player.name, name)
            score = Style(self._size + 4, GOLD if best else TEXT, bold=True)
            draw_text(painter, QRectF(left + 266, row.top(), 80, row.height()), self._scores[seat], score)
            if best:
                draw_icon(painter, "star", QPointF(left + 362, middle), 26, GOLD)
            for index, hunch in enumerate(hunches):
                self._paint_hunch(painter, QRectF(left + 386 + width * index, row.top(), width, row.height()), hunch)

    def _paint_hunch(self, painter: QPainter, box: QRectF, hunch: ScoredHunch) -> None:
        middle, side = box.center().y(), min(36, box.height() - 8)
        mark = QPointF(box.left() + 14, middle)
        draw_icon(painter, "check-bold" if hunch.right else "close-thick", mark, 20, GOOD if hunch.right else MUTED)
        target = QPointF(box.left() + 30 + side / 2, middle)
        if isinstance(hunch.target, Player):
            draw_token(painter, hunch.target.animal, target, side)
        else:
            draw_disc(painter, target, side, PANEL, LINE)
            draw_text(
                painter, square(target, side), hunch.target, Style(max(18, self._size), MOON, bold=True, least=12)
            )
        words = Style(self._size - 1, TEXT if hunch.right else MUTED, align=LEFT)
        draw_text(painter, box.adjusted(side + 37, 0, -2, 0), hunch.label, words)
