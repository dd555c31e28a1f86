"""The game on one page: a row for each player, and a column for each expedition, amulet and the Finale."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter

from engine.core.audience import Seat
from engine.expedition.events import Pointed, Revealed, TimedOut
from engine.expedition.roles import FAIL, SUCCESS, role_name
from engine.expedition.rules import CARD
from engine.expedition.story import Expedition, track
from engine.storage.roster import Player
from gui.expedition.art import (
    AMULET,
    CARD_BADGES,
    EMBLEMS,
    LATE,
    LEADER,
    RESULT_BADGES,
    SIDE_BADGES,
    TOKEN,
    both_names,
    choice_face,
    draw_mark,
    mark,
    on_side,
    role_colour,
)
from gui.expedition.seats import ExpeditionView, place_legend
from gui.expedition.widgets.track import caption_of, described
from gui.kit.area import Area, Piece
from gui.kit.drawing.shapes import draw_box, draw_icon, stroke
from gui.kit.drawing.typeset import draw_text
from gui.kit.layout import CONTROL, FILL, GAP, Box, Share
from gui.kit.theme import LEFT, LINE, MOON, MUTED, PANEL, RIGHT, Style, tint
from gui.table.widgets.names import draw_name
from gui.table.widgets.tokens import Badge, draw_token
from gui.text import Text

_HEAD, _NAME, _WIDEST_LANE = 40, 170, 220
_PaintColumn = Callable[[QPainter, Box, list[Box]], None]
"""It is given the column's head, and its cell for each seat."""


class Recap(Piece):
    """The grid of who went where. Once the game is over, it has every role and card too."""

    def __init__(self, text: Text, players: Sequence[Player], view: ExpeditionView, style: Style) -> None:
        super().__init__()
        end = view.last(Revealed)
        self._text, self._players, self._roles, self._style = text, players, end.roles if end else (), style
        self._rows = [row for row in track(view.setup, view.events) if row.team or not end]
        self._hands = dict(view.all(Pointed))
        self._late = {(late.expedition, late.seat) for late in view.all(TimedOut) if late.topic == CARD}
        self.setAccessibleName("\n".join(self._lines()))

    def legend(self) -> list[Badge]:
        text, seen = self._text, {row.seen for row in self._rows}
        if not self._roles:
            said = (f"said-{side}" for side in SIDE_BADGES if side in {row.claimed for row in self._rows})
            return [mark(text, name) for name in ("member", "leader", "token", *said)]
        cards = [replace(badge, said=choice_face(text, card).name) for card, badge in CARD_BADGES.items()]
        late = bool(self._late) or not all(self._hands.values())
        sides = [
            replace(badge, said=text(f"expedition-claim-{side}")) for side, badge in SIDE_BADGES.items() if side in seen
        ]
        names = ["leader", "token", *["late"] * late]
        names += ["lie"] * any(row.seen and row.claimed not in (None, row.seen) for row in self._rows)
        return [*cards, *sides, *(mark(text, name) for name in names)]

    def paint(self, painter: QPainter) -> None:
        columns: list[tuple[Share, _PaintColumn]] = []
        for row in self._rows:
            columns.append((FILL * 1.25, partial(self._paint_expedition, row)))
            if row.inspected is not None:
                columns.append((FILL * 0.55, partial(self._paint_amulet, row)))
        if self._hands:
            columns.append((FILL * 1.4, self._paint_hands))
        who = 2 * CONTROL + _NAME + self._style.height() * 5.6 * bool(self._roles)
        for seat, line in enumerate(self._cells(self.box)):
            draw_box(painter, line.inset(0, 2), 12, tint(PANEL, 0.85), LINE, 1)
            self._paint_player(painter, seat, line.left_part(who))
        grid = self.box.left_part(who + _WIDEST_LANE * len(columns) + GAP / 2)
        first, *lanes, _ = grid.columns(who, *(share for share, _ in columns), GAP / 2)
        if columns:
            self._paint_head(
                painter,
                first.top_part(_HEAD).inset(GAP, 0),
                self._text("expedition-column"),
                self._style.but(align=RIGHT),
            )
        for (_, paint), lane in zip(columns, lanes, strict=True):
            paint(painter, lane.top_part(_HEAD), self._cells(lane))

    def _lines(self) -> Iterator[str]:
        """All that is drawn, in words."""
        text, names = self._text, [player.name for player in self._players]
        if not self._roles:
            yield from (described(text, self._players, row) for row in self._rows)
            return
        yield ", ".join(f"{name}: {both_names(text, role)}" for name, role in zip(names, self._roles, strict=True))
        for row in self._rows:
            assert row.leader is not None
            assert row.magic is not None
            parts = (
                text("expedition-number", number=row.stage.number),
                ", ".join(f"{names[seat]}: {self._card_played(row, seat)}" for seat in row.played),
                "" if row.success is None else caption_of(text, row),
                text("expedition-led-by", name=names[row.leader]),
                text("expedition-detail-token", name=names[row.magic]),
            )
            yield " · ".join(filter(None, parts))
            if row.amulet_holder is not None and row.inspected is not None and row.seen is not None:
                name, other = names[row.amulet_holder], names[row.inspected]
                yield text("expedition-amulet-showed", name=name, other=other, side=on_side(text, row.seen))
                if row.claimed is not None:
                    yield text(f"expedition-amulet-{row.claimed}", name=name, other=other)
        for seat, hands in self._hands.items():
            targets = text.names(names[target] for target in hands)
            yield text("expedition-pointed-at", name=names[seat], names=targets, count=len(hands))

    def _card_played(self, row: Expedition, seat: Seat) -> str:
        name = choice_face(self._text, row.played[seat]).name
        return f"{name} ({self._text('expedition-key-late')})" if (row.stage.number, seat) in self._late else name

    def _cells(self, column: Box) -> list[Box]:
        return column.rows(_HEAD, FILL)[1].down(len(self._players), 2 * CONTROL)

    def _paint_player(self, painter: QPainter, seat: Seat, room: Box) -> None:
        player, style = self._players[seat], self._style.but(align=LEFT)
        token, name, emblem, words = room.columns(CONTROL + GAP, _NAME, CONTROL - GAP, FILL)
        draw_token(painter, player.animal, token.center(), _mark_side(token))
        draw_name(painter, name, player.name, style.but(bold=True))
        if not self._roles:
            return
        role = self._roles[seat]
        draw_icon(painter, EMBLEMS[role], emblem.center(), 28, role_colour(role))
        # Line by line, as ten rows leave no room for two languages at the usual leading.
        names = self._text.both_names(role_name(role))
        for each, line in zip(
            names, words.inset(0, 2).centred(height=style.height(len(names))).down(len(names)), strict=True
        ):
            draw_text(painter, line.inset(0, -GAP / 2), each, style.but(colour=role_colour(role)))

    @staticmethod
    def _paint_head(painter: QPainter, box: Box, words: str, style: Style) -> None:
        draw_text(painter, box, words, style.but(colour=MUTED, bold=True))

    def _paint_expedition(self, row: Expedition, painter: QPainter, head: Box, cells: list[Box]) -> None:
        side, number = _mark_side(cells[0]), row.stage.number
        digit, *results = head.across(1 + max(row.fail_cards or 0, row.success is not None), _HEAD - GAP)
        small = min(side * 0.72, (head.width() - side) / 2 - 2)
        aside = QPointF((side + small) / 2, 0)
        self._paint_head(painter, digit, f"{number}", self._style)
        if row.success is not None:
            for result in results:
                draw_mark(painter, CARD_BADGES[FAIL if row.fail_cards else SUCCESS], result.center(), result.width())
            draw_box(painter, cells[0].joined(cells[-1]).inset(2, 0), 12, tint(RESULT_BADGES[row.success].colour, 0.16))
        for seat, cell in enumerate(cells):
            if seat in row.played:
                draw_mark(painter, CARD_BADGES[row.played[seat]], cell.center(), side)
            elif seat in row.team:
                draw_mark(painter, mark(self._text, "member"), cell.center(), side)
            if (number, seat) in self._late:
                draw_mark(painter, LATE, cell.center() + QPointF(side, side) / 3, side / 2)
            if seat == row.leader:
                draw_mark(painter, LEADER, cell.center() - aside, small)
            if seat == row.magic:
                draw_mark(painter, TOKEN, cell.center() + aside, small)

    def _paint_amulet(self, row: Expedition, painter: QPainter, head: Box, cells: list[Box]) -> None:
        assert row.amulet_holder is not None
        assert row.inspected is not None
        holder, target = cells[row.amulet_holder], cells[row.inspected]
        draw_icon(painter, str(AMULET.icon), head.center(), 28, MUTED)
        painter.setPen(stroke(tint(MOON, 0.7), 3))
        painter.drawLine(holder.center(), target.center())
        draw_mark(painter, AMULET, holder.center(), _mark_side(holder) * 0.8)
        side, shown = _mark_side(target), row.seen or row.claimed
        draw_mark(painter, SIDE_BADGES[shown] if shown else mark(self._text, "inspected"), target.center(), side)
        if row.seen and row.claimed not in (None, row.seen):
            draw_mark(painter, mark(self._text, "lie"), holder.center() + QPointF(side, side) / 3, side * 0.6)

    def _paint_hands(self, painter: QPainter, head: Box, cells: list[Box]) -> None:
        self._paint_head(painter, head, self._text("expedition-hands"), self._style)
        for seat, hands in self._hands.items():
            for target, cell in zip(hands, cells[seat].across(2, CONTROL), strict=False):
                draw_token(painter, self._players[target].animal, cell.center(), _mark_side(cell))
            if not hands:
                draw_mark(painter, LATE, cells[seat].center(), _mark_side(cells[seat]) * 0.7)


def place_recap(
    area: Area, room: Box, text: Text, players: Sequence[Player], view: ExpeditionView, style: Style
) -> None:
    grid, legend = room.rows(FILL, style.height(), gap=GAP / 2)
    place_legend(area, legend, area.place(Recap(text, players, view, style), grid).legend(), style)


def _mark_side(cell: Box) -> float:
    return min(CONTROL - GAP, cell.height() - GAP, cell.width() - 2)
