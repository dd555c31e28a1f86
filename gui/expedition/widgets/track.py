"""The expedition track: what lies ahead, and all that is public about what lies behind."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter

from engine.expedition.story import Expedition
from engine.storage.roster import Player
from gui.expedition.art import AMULET, LEADER, RESULT_BADGES, SIDE_BADGES, TOKEN, draw_mark
from gui.expedition.seats import short_name
from gui.kit.area import Piece
from gui.kit.drawing.shapes import draw_box, draw_disc, draw_glow, draw_icon, square, stroke
from gui.kit.drawing.typeset import draw_text, text_width
from gui.kit.layout import BAR, FILL, GAP, SIDE, Box
from gui.kit.theme import (
    BANNER,
    BRASS,
    DISPLAY_SMALL,
    FINE_PRINT,
    GOLD,
    INK,
    LEFT,
    LINE,
    MOON,
    MUTED,
    NOTE,
    PANEL,
    TEXT,
    Style,
    tint,
)
from gui.table.widgets.figures import draw_narrowed
from gui.table.widgets.tokens import draw_token
from gui.text import Text

_LINE = 1.22
"""The height of a line, in sizes of its type."""


def words_style(*, on_display: bool) -> Style:
    return DISPLAY_SMALL if on_display else NOTE.but(colour=TEXT, least=FINE_PRINT)


def caption_of(text: Text, row: Expedition) -> str:
    if row.fail_cards is None:
        return text("expedition-needs-two") if row.stage.fails_needed > 1 else ""
    return text("expedition-succeeded-with" if row.success else "expedition-failed-with", count=row.fail_cards)


def described(text: Text, players: Sequence[Player], row: Expedition, current: int | None = None) -> str:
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
        parts.append(text(f"expedition-amulet-{row.claimed or 'used'}", name=holder.name, other=target.name))
    return " · ".join(filter(None, parts))


def draw_camp(painter: QPainter, row: Expedition, centre: QPointF, side: float, *, now: bool) -> None:
    if now:
        draw_glow(painter, centre, side * 1.4, 0.34)
        draw_disc(painter, centre, side * 1.16, PANEL, GOLD, 3)
    if row.success is not None:
        draw_mark(painter, RESULT_BADGES[row.success], centre, side)
    else:
        draw_disc(painter, centre, side, MOON if now else PANEL, None if now else LINE, 2.5)
        number = BANNER.but(colour=INK if now else MUTED).filling(side * 0.86)
        draw_text(painter, square(centre, side), f"{row.stage.team_size}", number)


class Track(Piece):
    """A column for each expedition: its camp, its result, and by name who led and who went.

    `current` is the number of the one to light up, and `style` that of the words.
    """

    def __init__(
        self, text: Text, players: Sequence[Player], rows: Sequence[Expedition], current: int | None, style: Style
    ) -> None:
        super().__init__("\n".join(described(text, players, row, current) for row in rows))
        self._text, self._players, self._rows, self._current, self._style = text, players, rows, current, style

    def paint(self, painter: QPainter) -> None:
        lines = 1 + max(row.stage.team_size for row in self._rows) * bool(self._players)
        line = min(self._style.height(), (self.box.height() - 2 * GAP) / (lines + 1.5))
        side = min(BAR + GAP, self.box.height() - lines * line - 2 * GAP, self.box.width() / len(self._rows) / 2.3)
        cells = self.box.centred(height=side + lines * line + 2 * GAP).across(len(self._rows), SIDE * 0.7, GAP / 2)
        centres = [cell.top_part(side + GAP).center() for cell in cells]
        for row, cell in zip(self._rows, cells, strict=True) if self._players else ():
            edge = GOLD if row.stage.number == self._current else None
            draw_box(painter, cell.bottom_part(cell.height() - side / 2).inset(1), 12, tint(INK, 0.62), edge)
        path = stroke(BRASS, 4)
        path.setDashPattern([1.2, 2.6])
        for row, (here, there) in zip(self._rows, pairwise(centres), strict=False):
            painter.setPen(path)
            painter.drawLine(here, there)
            if row.stage.amulet_after:
                self._paint_amulet(painter, row, (here + there) / 2, min(side * 0.8, BAR / 2 + 2))
        style = self._style.but(size=min(self._style.size, int(line / _LINE)))
        for row, centre, cell in zip(self._rows, centres, cells, strict=True):
            draw_camp(painter, row, centre, side * 0.92, now=row.stage.number == self._current)
            caption, *names = cell.rows(side + GAP, FILL, GAP)[1].inset(GAP / 2, 0).down(lines)
            colour = GOLD if row.success is None else RESULT_BADGES[row.success].colour
            draw_narrowed(painter, caption, caption_of(self._text, row), style.but(colour=colour, bold=True))
            self._paint_team(painter, row, names, style)
            if row.leader is not None:
                leader = centre - QPointF(side * 0.78, 0)
                draw_token(painter, self._players[row.leader].animal, leader, side * 0.56)
                draw_icon(painter, str(LEADER.icon), leader - QPointF(0, side * 0.36), side * 0.36, LEADER.colour)

    def _paint_team(self, painter: QPainter, row: Expedition, lines: Sequence[Box], style: Style) -> None:
        for seat, line in zip(row.team, lines, strict=False):
            player, side, has_token = self._players[seat], line.height() - 2, seat == row.magic
            animal, rest = line.columns(side, FILL, gap=GAP / 2)
            beside, token = rest.columns(FILL, side, gap=GAP / 2)
            room = beside if has_token else rest
            name = player.name if text_width(player.name, style) <= room.width() else short_name(self._players, seat)
            if has_token and text_width(name, style) > room.width():  # The name says more than the animal.
                room, token = rest, animal
            draw_token(painter, player.animal, animal.center(), side)
            draw_narrowed(painter, room, name, style.but(colour=GOLD if has_token else TEXT, align=LEFT))
            if has_token:
                draw_mark(painter, TOKEN, token.center(), side)

    @staticmethod
    def _paint_amulet(painter: QPainter, row: Expedition, centre: QPointF, side: float) -> None:
        centre = centre - QPointF(side / 4, 0)
        if row.amulet_holder is None:
            draw_disc(painter, centre, side, PANEL, LINE)
            draw_icon(painter, str(AMULET.icon), centre, side * 0.64, MUTED)
        else:
            colour = SIDE_BADGES[row.claimed].colour if row.claimed else AMULET.colour
            draw_mark(painter, replace(AMULET, colour=colour), centre, side)
