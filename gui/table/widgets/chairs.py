"""Players at a table of up to twenty, each with a name and perhaps a role, and the rows that they sit in."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from engine.storage.roster import Player
from gui.kit.area import Area, Piece
from gui.kit.drawing.cache import draw_cached
from gui.kit.drawing.shapes import draw_badge, draw_box, inset
from gui.kit.drawing.typeset import draw_text, elided
from gui.kit.pressable import Action, Pressable
from gui.kit.theme import DIMMED, GOLD, LINE, MUTED, PANEL, RAISED, TEXT, Style, blend, tint
from gui.table.widgets.names import LINE_HEIGHT, draw_name, least_size
from gui.table.widgets.tokens import Badge, draw_badges, draw_token, row_of, with_badges

_LARGEST_TOKEN = 112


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
    picked: bool = False
    framed: bool = False

    def __hash__(self) -> int:
        return hash((self.player.id, self.picked, *self.notes))

    @property
    def described(self) -> str:
        badges = (self.emblem, *self.badges) if self.emblem else self.badges
        return with_badges(", ".join(filter(None, (self.player.name, *self.notes))), badges)


def _draw_sitter(painter: QPainter, box: QRectF, sitter: Sitter, size: int, dimmed: bool, lit: bool = False) -> None:
    if sitter.picked:
        draw_box(painter, inset(box, 3), 14, blend(PANEL, GOLD, 0.12), GOLD, 2.4)
    elif sitter.framed:
        fill = tint(RAISED if lit else PANEL, 0.3 if sitter.faded else 0.75)
        draw_box(painter, inset(box, 3), 14, fill, tint(LINE, 0.5 if sitter.faded else 1))
    room, least = inset(box, 8 if sitter.framed else 4), least_size(size)
    note = Style(max(least, int(size * 0.9)), sitter.colour, least=least)
    name_height, note_height = max(size * 1.3, min(34, room.height() * 0.3)), note.size * LINE_HEIGHT
    words_height = name_height + note_height * len(sitter.notes)
    side = min(_LARGEST_TOKEN, room.height() - words_height - 1, room.width() * (0.37 if sitter.emblem else 0.66))
    top = room.center().y() - (side + words_height) / 2
    clearance = max(0, box.top() + 10 - top) if sitter.picked else 0
    _draw_tokens(painter, QRectF(box.left(), top + clearance, box.width(), side - clearance), sitter, dimmed, lit)
    line = QRectF(room.left(), top + side + 1, room.width(), name_height)
    colour = GOLD if sitter.picked else MUTED if dimmed else TEXT
    draw_name(painter, line, sitter.player.name, Style(size, colour, bold=True))
    for words in sitter.notes:
        line = QRectF(line.left(), line.bottom(), line.width(), note_height)
        draw_text(painter, line, elided(words, note, line.width()), note)


def _draw_tokens(painter: QPainter, box: QRectF, sitter: Sitter, dimmed: bool, lit: bool) -> None:
    centre, side = box.center(), box.height()
    apart = QPointF(side * 0.46 if sitter.emblem else 0, 0)
    painter.setOpacity(DIMMED if dimmed else 1)
    draw_token(painter, sitter.player.animal, centre - apart, side, ringed=sitter.ringed or sitter.picked, lit=lit)
    if sitter.emblem:
        painter.setOpacity(0.6 if dimmed else 1)
        draw_badge(painter, str(sitter.emblem.icon), centre + apart, side, sitter.emblem.colour)
    painter.setOpacity(1)
    badge = max(22, min(38, side * 0.44))
    reach = min(apart.x() + side * 0.42 + badge * 0.36, box.width() / 2 - badge / 2 - 3)
    for badges, across in ((sitter.badges[::2], reach), (sitter.badges[1::2], -reach)):
        draw_badges(painter, badges, centre + QPointF(across, (badge - side) / 2), badge)


class Portrait(Piece):
    """A sitter who is only looked at. `size` is that of the name."""

    def __init__(self, sitter: Sitter, size: int) -> None:
        super().__init__(sitter.described)
        self._sitter: Sitter | None = sitter
        self._size = size

    def clear_secrets(self) -> None:
        self._sitter = None

    def paint(self, painter: QPainter) -> None:
        if self._sitter is not None:
            draw_cached(painter, self.box, _draw_sitter, self._sitter, self._size, self._sitter.faded)


class Chair(Pressable):
    """A sitter who can be pressed or asked about."""

    def __init__(
        self,
        name: str,
        sitter: Sitter,
        size: int,
        on_press: Action | None,
        *,
        refusal: str = "",
        tip: str = "",
        on_rule: Action | None = None,
    ) -> None:
        super().__init__(
            name, sitter.described, on_press, refusal=refusal, tip=tip, picked=sitter.picked, on_rule=on_rule
        )
        self._sitter: Sitter | None = sitter
        self._size = size

    def clear_secrets(self) -> None:
        super().clear_secrets()
        self._sitter = None

    def paint(self, painter: QPainter) -> None:
        if self._sitter is not None:
            dimmed = (self._sitter.faded or bool(self.refusal)) and not self.picked
            draw_cached(painter, self.box, _draw_sitter, self._sitter, self._size, dimmed, self.lit)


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


def place_chairs(area: Area, chairs: Sequence[QWidget], boxes: Sequence[QRectF]) -> None:
    for chair, box in zip(chairs, boxes, strict=True):
        area.place(chair, box.x(), box.y(), box.width(), box.height())


def place_rows(area: Area, chairs: Sequence[QWidget], room: QRectF, largest: QSizeF) -> None:
    place_chairs(area, chairs, rows_of_boxes(len(chairs), room, largest))
