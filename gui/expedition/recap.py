"""The whole game on one page: a row for each player, and a column for each expedition, amulet and the Finale."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from engine.core.audience import Seat
from engine.expedition.events import Pointed, TimedOut
from engine.expedition.roles import role_name
from engine.expedition.rules import CARD
from engine.expedition.story import Expedition, track
from engine.storage.roster import Player
from gui.expedition.art import (
    AMULET,
    CARD_BADGES,
    EMBLEMS,
    LATE,
    LEADER,
    SIDE_BADGES,
    TOKEN,
    both_names,
    choice_face,
    mark,
    on_side,
    role_colour,
)
from gui.expedition.board import ExpeditionView
from gui.expedition.track import caption_of, draw_mark, result_badge
from gui.kit.area import Piece
from gui.kit.drawing.shapes import draw_box, draw_icon, square, stroke
from gui.kit.drawing.typeset import draw_text
from gui.kit.theme import CENTRE, LEFT, LINE, MOON, MUTED, PANEL, RIGHT, Style, tint
from gui.table.widgets.names import LINE_HEIGHT, draw_name
from gui.table.widgets.tokens import Badge, draw_token, row_of
from gui.text import Text

_HEAD, _ROLES = 40, 262
_Column = tuple[float, Callable[[QPainter, QRectF], None]]


class Recap(Piece):
    """The table of who played what. In a game that was called off, its last expedition may be unfinished."""

    def __init__(
        self, text: Text, players: Sequence[Player], roles: Sequence[str], view: ExpeditionView, size: int
    ) -> None:
        super().__init__()
        self._text, self._players, self._roles, self._size = text, players, roles, size
        self._rows = [row for row in track(view.setup, view.events) if row.team]
        self._hands = dict(view.all(Pointed))
        self._late = {(late.expedition, late.seat) for late in view.all(TimedOut) if late.topic == CARD}
        self.setAccessibleName("\n".join(self._lines()))

    def key(self) -> list[Badge]:
        text, seen = self._text, {row.seen for row in self._rows}
        cards = [replace(badge, said=choice_face(text, card).name) for card, badge in CARD_BADGES.items()]
        late = bool(self._late) or not all(self._hands.values())
        names = ["leader", "token", *(f"seen-{side}" for side in SIDE_BADGES if side in seen), *["late"] * late]
        return [*cards, *(mark(text, name) for name in names)]

    def paint(self, painter: QPainter) -> None:
        columns: list[_Column] = []
        for row in self._rows:
            columns.append((1.25, partial(self._paint_expedition, row)))
            if row.seen is not None:
                columns.append((0.55, partial(self._paint_amulet, row)))
        if self._hands:
            columns.append((1.4, self._paint_hands))
        for seat in range(len(self._players)):
            self._paint_player(painter, seat)
        if not columns:
            return
        x = self._lanes
        self._paint_head(painter, QRectF(0, 0, x - 10, _HEAD), self._text("expedition-column"), RIGHT)
        unit = (self.box.width() - x - 8) / sum(share for share, _ in columns)
        for share, paint in columns:
            paint(painter, QRectF(x, 0, share * unit, _HEAD))
            x += share * unit

    def _lines(self) -> Iterator[str]:
        """All that is drawn, in words."""
        text, names = self._text, [player.name for player in self._players]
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
        for seat, hands in self._hands.items():
            targets = text.names(names[target] for target in hands)
            yield text("expedition-pointed-at", name=names[seat], names=targets, count=len(hands))

    def _card_played(self, row: Expedition, seat: Seat) -> str:
        name = choice_face(self._text, row.played[seat]).name
        return f"{name} ({self._text('expedition-key-late')})" if (row.stage.number, seat) in self._late else name

    @property
    def _lanes(self) -> float:
        """Where the role names end and the columns begin."""
        return _ROLES + self._size * 7

    @property
    def _pitch(self) -> float:
        return min(110, (self.box.height() - _HEAD) / len(self._players))

    @property
    def _mark(self) -> float:
        return min(44, self._pitch - 10)

    def _cell(self, head: QRectF, seat: Seat) -> QPointF:
        return QPointF(head.center().x(), _HEAD + (seat + 0.5) * self._pitch)

    def _paint_player(self, painter: QPainter, seat: Seat) -> None:
        role, player = self._roles[seat], self._players[seat]
        row = QRectF(0, _HEAD + seat * self._pitch + 2, self.box.width(), self._pitch - 4)
        middle, colour = row.center().y(), role_colour(role)
        draw_box(painter, row, 12, tint(PANEL, 0.85), LINE, 1)
        draw_token(painter, player.animal, QPointF(28, middle), self._mark)
        bold = Style(self._size + 1, bold=True, align=LEFT)
        draw_name(painter, QRectF(56, row.top(), 164, row.height()), player.name, bold)
        draw_icon(painter, EMBLEMS[role], QPointF(240, middle), 28, colour)
        names, words = self._text.both_names(role_name(role)), Style(self._size - 1, colour, align=LEFT)
        # Line by line, as ten rows leave no room for two languages at the usual leading.
        leading = min(words.size * LINE_HEIGHT, row.height() / 2 - 1)
        for name, top in zip(names, row_of(len(names), leading, middle), strict=True):
            height = words.size * LINE_HEIGHT
            draw_text(painter, QRectF(_ROLES, top + (leading - height) / 2, self._lanes - _ROLES, height), name, words)

    def _paint_head(self, painter: QPainter, box: QRectF, words: str, align: Qt.AlignmentFlag = CENTRE) -> None:
        draw_text(painter, box, words, Style(self._size - 1, MUTED, bold=True, align=align))

    def _paint_expedition(self, row: Expedition, painter: QPainter, head: QRectF) -> None:
        mark, number = self._mark, row.stage.number
        small = min(mark * 0.72, (head.width() - mark) / 2 - 3)
        aside = QPointF((mark + small) / 2 + 2, 0)
        self._paint_head(painter, square(head.center() - QPointF(18, 0), _HEAD), f"{number}")
        lane = QRectF(head.left() + 2, _HEAD, head.width() - 4, self._pitch * len(self._players))
        if row.success is not None:
            draw_mark(painter, result_badge(row), head.center() + QPointF(11, 0), 32)
            draw_box(painter, lane, 12, tint(result_badge(row).colour, 0.09))
        for seat, card in row.played.items():
            draw_mark(painter, CARD_BADGES[card], self._cell(head, seat), mark)
            if (number, seat) in self._late:
                draw_mark(painter, LATE, self._cell(head, seat) + QPointF(mark, mark) * 0.3, mark * 0.5)
        assert row.leader is not None
        assert row.magic is not None
        draw_mark(painter, LEADER, self._cell(head, row.leader) - aside, small)
        draw_mark(painter, TOKEN, self._cell(head, row.magic) + aside, small)

    def _paint_amulet(self, row: Expedition, painter: QPainter, head: QRectF) -> None:
        assert row.amulet_holder is not None
        assert row.inspected is not None
        holder, target = self._cell(head, row.amulet_holder), self._cell(head, row.inspected)
        draw_icon(painter, str(AMULET.icon), head.center(), 28, MUTED)
        painter.setPen(stroke(tint(MOON, 0.7), 3))
        painter.drawLine(holder, target)
        draw_mark(painter, AMULET, holder, self._mark * 0.8)
        draw_mark(painter, SIDE_BADGES[str(row.seen)], target, min(self._mark, head.width() - 4))

    def _paint_hands(self, painter: QPainter, head: QRectF) -> None:
        self._paint_head(painter, head, self._text("expedition-hands"))
        side = min(self._mark, head.width() / 2 - 3)
        for seat, hands in self._hands.items():
            for target, offset in zip(hands, (-0.54, 0.54), strict=False):
                draw_token(
                    painter, self._players[target].animal, self._cell(head, seat) + QPointF(side * offset, 0), side
                )
            if not hands:
                draw_mark(painter, LATE, self._cell(head, seat), side * 0.7)
