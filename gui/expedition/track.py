"""The expedition track: what lies ahead, and all that is public about what lies behind."""

from collections.abc import Sequence
from itertools import pairwise

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter

from engine.expedition.story import Expedition
from engine.storage.roster import Player
from gui.expedition.art import AMULET, LEADER, RESULT_BADGES, TOKEN, draw_mark
from gui.kit.area import Piece
from gui.kit.drawing.shapes import draw_disc, draw_glow, draw_icon, square, stroke
from gui.kit.drawing.typeset import draw_text
from gui.kit.layout import FILL, SIDE, Box
from gui.kit.theme import BANNER, GOLD, INK, LINE, MOON, MUTED, PANEL, TEXT, Style
from gui.table.widgets.tokens import draw_token
from gui.text import Text

_SMALL = 0.4
"""The size of a player's token or an amulet, beside that of an expedition's disc."""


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
    """The row of expeditions. `current` is the number of the one to light up, and `style` that of the captions."""

    def __init__(
        self, text: Text, players: Sequence[Player], rows: Sequence[Expedition], current: int | None, style: Style
    ) -> None:
        super().__init__("\n".join(_described(text, players, row, current) for row in rows))
        self._text, self._players, self._rows, self._current, self._style = text, players, rows, current, style

    def paint(self, painter: QPainter) -> None:
        cells = self.box.across(len(self._rows), SIDE)
        parts = [cell.centred(height=cell.width() * 1.2).rows(FILL * 3, self._style.height(), FILL) for cell in cells]
        side = min(parts[0][0].height() * 0.68, cells[0].width() * 0.46)
        centres = [
            disc.center() + QPointF(0, side * (0.04 if index % 2 else 0.14)) for index, (disc, *_) in enumerate(parts)
        ]
        path = stroke(LINE, 4)
        path.setDashPattern([1.2, 2.6])
        for row, (here, there) in zip(self._rows, pairwise(centres), strict=False):
            painter.setPen(path)
            painter.drawLine(here, there)
            if row.stage.amulet_after:
                self._paint_amulet(painter, row, (here + there) / 2, side * _SMALL)
        for row, centre, (_, caption, team) in zip(self._rows, centres, parts, strict=True):
            self._paint_disc(painter, row, centre, side)
            style = self._style.but(colour=GOLD if row.success is None else TEXT, bold=row.success is None)
            draw_text(painter, caption, caption_of(self._text, row), style)
            self._paint_team(painter, row, team, min(side * _SMALL, team.width() / 6))

    def _paint_disc(self, painter: QPainter, row: Expedition, centre: QPointF, side: float) -> None:
        now = row.stage.number == self._current
        if now:
            draw_glow(painter, centre, side * 1.4, 0.34)
            draw_disc(painter, centre, side * 1.2, PANEL, GOLD, 4)
        if row.success is not None:
            draw_mark(painter, RESULT_BADGES[row.success], centre, side)
        else:
            draw_disc(painter, centre, side, MOON if now else PANEL, None if now else LINE, 2.5)
            number = BANNER.but(colour=INK if now else MUTED).filling(side * 0.72)
            draw_text(painter, square(centre, side), f"{row.stage.team_size}", number)
        if row.leader is not None:
            corner = centre - QPointF(side / 2, side * _SMALL)
            draw_token(painter, self._players[row.leader].animal, corner, side * _SMALL)
            draw_icon(painter, str(LEADER.icon), corner - QPointF(0, side / 4), side / 4, LEADER.colour)

    def _paint_team(self, painter: QPainter, row: Expedition, room: Box, side: float) -> None:
        centres = {
            seat: cell.center() for seat, cell in zip(row.team, room.across(len(row.team), side + 1), strict=True)
        }
        for seat, centre in centres.items():
            draw_token(painter, self._players[seat].animal, centre, side, ringed=seat == row.magic)
        if row.magic is not None:
            draw_mark(painter, TOKEN, centres[row.magic] + QPointF(side, -side) / 3, side / 2)

    def _paint_amulet(self, painter: QPainter, row: Expedition, centre: QPointF, side: float) -> None:
        def unknown(icon: str, at: QPointF) -> None:
            draw_disc(painter, at, side, PANEL, LINE)
            draw_icon(painter, icon, at, side * 0.64, MUTED)

        if row.amulet_holder is None:
            unknown(str(AMULET.icon), centre)
            return
        beneath, aside = centre + QPointF(0, side + 2), QPointF(side * 0.72, 0)
        draw_mark(painter, AMULET, centre, side)
        draw_token(painter, self._players[row.amulet_holder].animal, beneath - aside, side)
        draw_icon(painter, "chevron-right", beneath, side / 2, MUTED)
        if row.inspected is None:
            unknown("help", beneath + aside)
        else:
            draw_token(painter, self._players[row.inspected].animal, beneath + aside, side)
