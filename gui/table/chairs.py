"""Players at a table of up to twenty, on a ring or in rows, each with a name and perhaps a role."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QPainter

from engine.storage.roster import Player
from gui.kit.area import Area
from gui.kit.pressable import Action, Pressable
from gui.kit.shapes import draw_badge, draw_box, inset
from gui.kit.theme import DIMMED, GOLD, LINE, MUTED, PANEL, RAISED, TEXT, Style, blend, tint
from gui.kit.typeset import draw_text, text_height
from gui.table.tokens import Badge, draw_badges, draw_token, row_of

_LARGEST_TOKEN = 112
_SMALLEST_WORDS = 13


@lru_cache(maxsize=512)
def elided(words: str, style: Style, width: float, height: float) -> str:
    """`words`, less as much of their middle as keeps them from fitting. Both ends tell long names apart."""
    smallest, shown, kept = style.but(size=min(style.size, style.least)), words, len(words)
    while kept > 2 and text_height(shown, smallest, width) > height:
        kept -= 1
        shown = f"{words[: kept - kept // 3]}…{words[len(words) - kept // 3 :]}"
    return shown


def draw_elided(painter: QPainter, box: QRectF, words: str, style: Style) -> None:
    draw_text(painter, box, elided(words, style, box.width(), box.height()), style)


@dataclass(frozen=True, slots=True)
class Sitter:
    """`emblem` lies beside the animal. `notes` are lines beneath the name, in `colour`."""

    player: Player
    emblem: Badge | None = None
    notes: Sequence[str] = ()
    colour: str = MUTED
    badges: Sequence[Badge] = ()
    faded: bool = False
    ringed: bool = False


class Chair(Pressable):
    """`size` is that of the name. One with nothing to press and no rule to open is only looked at."""

    def __init__(
        self,
        name: str,
        sitter: Sitter,
        size: int,
        on_press: Action | None = None,
        *,
        framed: bool = False,
        refusal: str = "",
        tip: str = "",
        picked: bool | None = None,
        on_rule: Action | None = None,
    ) -> None:
        label = ", ".join(filter(None, (sitter.player.name, *sitter.notes)))
        super().__init__(name, label, on_press, refusal=refusal, tip=tip, picked=picked, on_rule=on_rule)
        self._sitter: Sitter | None = sitter
        self._size, self._framed = size, framed
        if on_press is None and on_rule is None:
            self.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def forget(self) -> None:
        super().forget()
        self._sitter = None

    def paint(self, painter: QPainter) -> None:
        sitter, size = self._sitter, self._size
        if sitter is None:
            return
        dimmed = (sitter.faded or bool(self.refusal)) and not self.picked
        if self.picked:
            draw_box(painter, inset(self.box, 3), 14, blend(PANEL, GOLD, 0.12), GOLD, 2.4)
        elif self._framed:
            fill = tint(RAISED if self.lit else PANEL, 0.3 if sitter.faded else 0.75)
            draw_box(painter, inset(self.box, 3), 14, fill, tint(LINE, 0.5 if sitter.faded else 1))
        room = inset(self.box, 8 if self._framed else 4)
        name_height, note_height = max(size * 1.3, min(34, room.height() * 0.36)), size * 1.16
        words_height = name_height + note_height * len(sitter.notes)
        side = min(_LARGEST_TOKEN, room.height() - words_height - 1, room.width() * (0.37 if sitter.emblem else 0.66))
        top = room.center().y() - (side + words_height) / 2
        self._paint_tokens(painter, sitter, QPointF(room.center().x(), top + side / 2), side, dimmed)
        line = QRectF(room.left(), top + side + 1, room.width(), name_height)
        colour = GOLD if self.picked else MUTED if dimmed else TEXT
        draw_elided(painter, line, sitter.player.name, Style(size, colour, bold=True, least=_SMALLEST_WORDS))
        for note in sitter.notes:
            line = QRectF(line.left(), line.bottom(), line.width(), note_height)
            draw_elided(painter, line, note, Style(int(size * 0.9), sitter.colour, least=_SMALLEST_WORDS))

    def _paint_tokens(self, painter: QPainter, sitter: Sitter, centre: QPointF, side: float, dimmed: bool) -> None:
        apart = QPointF(side * 0.46 if sitter.emblem else 0, 0)
        painter.setOpacity(DIMMED if dimmed else 1)
        draw_token(
            painter, sitter.player.animal, centre - apart, side, ringed=sitter.ringed or self.picked, lit=self.lit
        )
        if sitter.emblem:
            painter.setOpacity(0.6 if dimmed else 1)
            draw_badge(painter, str(sitter.emblem.icon), centre + apart, side, sitter.emblem.colour)
        painter.setOpacity(1)
        badge = max(22, min(38, side * 0.44))
        reach = min(apart.x() + side * 0.42 + badge * 0.36, self.box.width() / 2 - badge / 2 - 3)
        for badges, across in ((sitter.badges[::2], reach), (sitter.badges[1::2], -reach)):
            draw_badges(painter, badges, centre + QPointF(across, (badge - side) / 2), badge)


def rows_of_boxes(count: int, room: QRectF, largest: QSizeF) -> list[QRectF]:
    """Even, centred rows of cells that are as near to `largest` as `room` allows."""

    def cell(rows: int) -> QSizeF:
        return QSizeF(room.width() / -(-count // rows), room.height() / rows).boundedTo(largest)

    def share(rows: int) -> float:
        return min(cell(rows).width() / largest.width(), cell(rows).height() / largest.height())

    rows = max(range(1, count + 1), key=share)
    size, per_row = cell(rows), -(-count // rows)
    top = room.center().y() - rows * size.height() / 2
    return [
        QRectF(QPointF(x, top + row * size.height()), size)
        for row in range(rows)
        for x in row_of(min(per_row, count - row * per_row), size.width(), room.center().x())
    ]


def place_chairs(area: Area, chairs: Sequence[Chair], boxes: Sequence[QRectF]) -> None:
    for chair, box in zip(chairs, boxes, strict=True):
        area.place(chair, box.x(), box.y(), box.width(), box.height())


def ring_seat(count: int) -> QSizeF:
    """The largest seat of which `count` go round a board of 900 by 496 without touching."""
    sizes = ((10, 150, 116), (13, 132, 102), (16, 118, 90), (18, 110, 84))
    return next((QSizeF(width, height) for most, width, height in sizes if count <= most), QSizeF(102, 80))
