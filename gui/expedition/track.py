"""The expedition track: what lies ahead, and all that is public about what lies behind."""

from collections.abc import Sequence
from itertools import pairwise

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from engine.expedition.story import Expedition
from engine.storage.roster import Player
from gui.expedition.art import AMULET, LEADER, RESULT_BADGES, TOKEN
from gui.kit.area import Piece
from gui.kit.drawing.shapes import draw_disc, draw_glow, draw_icon, square, stroke
from gui.kit.drawing.typeset import draw_text
from gui.kit.theme import GOLD, INK, LINE, MOON, MUTED, PANEL, TEXT, Style
from gui.table.widgets.tokens import Badge, draw_badges, draw_token, row_of
from gui.text import Text

_HEIGHT = 208
_DISC, _MEMBER = 88, 36


def draw_mark(painter: QPainter, badge: Badge, centre: QPointF, side: float) -> None:
    draw_badges(painter, [badge], centre, side)


def result_badge(row: Expedition) -> Badge:
    return RESULT_BADGES[bool(row.success)]


def caption_of(text: Text, row: Expedition) -> str:
    if row.fail_cards is None:
        return text("expedition-needs-two") if row.stage.fails_needed > 1 else ""
    return text("expedition-succeeded-with" if row.success else "expedition-failed-with", count=row.fail_cards)


def _described(text: Text, players: Sequence[Player], row: Expedition, current: int | None) -> str:
    parts = [text("expedition-stage", number=row.stage.number, count=row.stage.team_size), caption_of(text, row)]
    if row.stage.number == current:
        parts.append(text("expedition-under-way"))
    if row.leader is not None:
        parts.append(text("expedition-led-by", name=players[row.leader].name))
    if row.magic is not None:
        team = text.names(players[seat].name for seat in row.team)
        parts.append(text("expedition-team-was", names=team, name=players[row.magic].name))
    if row.amulet_holder is None:
        parts.append(text("expedition-amulet-follows") if row.stage.amulet_after else "")
    elif row.inspected is None:
        parts.append(text("expedition-amulet-held", name=players[row.amulet_holder].name))
    else:
        holder, target = players[row.amulet_holder], players[row.inspected]
        parts.append(text("expedition-amulet-used", name=holder.name, other=target.name))
    return " · ".join(filter(None, parts))


class Track(Piece):
    """The row of expeditions, drawn larger in a taller box. `current` is the number of the one to light up."""

    def __init__(self, text: Text, players: Sequence[Player], rows: Sequence[Expedition], current: int | None) -> None:
        super().__init__("\n".join(_described(text, players, row, current) for row in rows))
        self._text, self._players, self._rows, self._current = text, players, rows, current

    def paint(self, painter: QPainter) -> None:
        scale = self.box.height() / _HEIGHT
        painter.scale(scale, scale)
        width = self.box.width() / scale
        pitch = min(224, width / len(self._rows))
        lefts = row_of(len(self._rows), pitch, width / 2)
        centres = [QPointF(x + pitch / 2, 66 if index % 2 else 76) for index, x in enumerate(lefts)]
        for row, (here, there) in zip(self._rows, pairwise(centres), strict=False):
            path = stroke(LINE, 4)
            path.setDashPattern([1.2, 2.6])
            painter.setPen(path)
            painter.drawLine(here, there)
            painter.setPen(Qt.PenStyle.NoPen)
            if row.stage.amulet_after:
                self._paint_amulet(painter, row, (here + there) / 2)
        for row, centre in zip(self._rows, centres, strict=True):
            self._paint_disc(painter, row, centre)
            style = Style(20, GOLD if row.success is None else TEXT, bold=row.success is None)
            draw_text(
                painter, QRectF(centre.x() - pitch / 2 + 5, 132, pitch - 10, 28), caption_of(self._text, row), style
            )
            self._paint_team(painter, row, centre.x())

    def _paint_disc(self, painter: QPainter, row: Expedition, centre: QPointF) -> None:
        now = row.stage.number == self._current
        if now:
            draw_glow(painter, centre, 132, 0.34)
            draw_disc(painter, centre, _DISC + 18, PANEL, GOLD, 4)
        if row.success is not None:
            draw_mark(painter, result_badge(row), centre, _DISC)
        else:
            draw_disc(painter, centre, _DISC, MOON if now else PANEL, None if now else LINE, 2.5)
            number = Style(50, INK if now else MUTED, serif=True, bold=True)
            draw_text(painter, square(centre, _DISC), f"{row.stage.team_size}", number)
        if row.leader is not None:
            corner = centre + QPointF(-43, -34)
            draw_token(painter, self._players[row.leader].animal, corner, _MEMBER)
            draw_icon(painter, str(LEADER.icon), corner + QPointF(0, -22), 20, LEADER.colour)

    def _paint_team(self, painter: QPainter, row: Expedition, middle: float) -> None:
        places = {
            seat: QPointF(x + _MEMBER / 2, 187)
            for seat, x in zip(row.team, row_of(len(row.team), _MEMBER + 1, middle), strict=True)
        }
        for seat, centre in places.items():
            draw_token(painter, self._players[seat].animal, centre, _MEMBER, ringed=seat == row.magic)
        if row.magic is not None:
            draw_mark(painter, TOKEN, places[row.magic] + QPointF(11, -15), 19)

    def _paint_amulet(self, painter: QPainter, row: Expedition, centre: QPointF) -> None:
        if row.amulet_holder is None:
            draw_disc(painter, centre, 34, PANEL, LINE)
            draw_icon(painter, str(AMULET.icon), centre, 23, MUTED)
            return
        draw_mark(painter, AMULET, centre, 34)
        draw_token(painter, self._players[row.amulet_holder].animal, centre + QPointF(-24, 38), 32)
        draw_icon(painter, "chevron-right", centre + QPointF(0, 38), 20, MUTED)
        target = centre + QPointF(24, 38)
        if row.inspected is None:
            draw_disc(painter, target, 32, PANEL, LINE)
            draw_icon(painter, "help", target, 18, MUTED)
        else:
            draw_token(painter, self._players[row.inspected].animal, target, 32)
