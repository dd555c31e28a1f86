"""The cells of the skill grid. They are one control with a cursor, so one stop for Tab and quick to build."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from PySide6.QtCore import QEvent, QLineF, QPointF, QRectF
from PySide6.QtGui import QColor, QEnterEvent, QFocusEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from engine.hunters_moon import data, grid
from gui.kit.drawing.cache import draw_cached
from gui.kit.drawing.shapes import draw_box, inset, stroke
from gui.kit.drawing.typeset import draw_text, text_width
from gui.kit.focus import ARROWS
from gui.kit.layout import FILL, GAP, Box
from gui.kit.pressable import Pressable
from gui.kit.theme import (
    BODY,
    GOLD,
    INK,
    LEFT,
    MOON,
    MUTED,
    RAISED,
    RIGHT,
    TEXT,
    WOLF,
    Size,
    blend,
)

_SMALLEST = 10


class CellFace(NamedTuple):
    """What one cell of the grid shows."""

    name: str
    target: str
    learnt: bool
    part: bool
    wounded: bool
    out: bool
    on_path: bool
    path_end: bool


class Cell(NamedTuple):
    """One cell of the grid, with its box."""

    box: QRectF
    face: CellFace
    refusal: str
    tip: str
    said: str = ""


_BLANK = CellFace("", "", False, False, False, False, False, False)


def _draw_cell(painter: QPainter, cell: Cell, lit: bool) -> None:
    painter.setOpacity(0.55 if cell.refusal else 1)
    draw_cached(painter, cell.box, _draw_face, cell.face, lit)


def _draw_face(painter: QPainter, box: Box, cell: CellFace, lit: bool) -> None:
    body, strong = inset(box, 1.5), cell.learnt and not cell.out
    if strong:
        fill = QColor(MOON)
    elif cell.out:
        fill = blend(INK, WOLF, 0.42 if cell.wounded else 0.14)
    else:
        fill = blend(RAISED if cell.part else INK, GOLD, 0.2 if cell.on_path else 0)
    edge = GOLD if cell.on_path else TEXT if lit else WOLF if cell.out and cell.learnt else None
    draw_box(painter, body, body.height() / 2 if cell.part else 6, fill, edge, 3.5 if cell.path_end else 1.5)
    type_ = BODY.filling(max(Size.BODY + 1, min(Size.HEADING + 2, box.height() * 0.56, box.width() * 0.18))).but(
        least=_SMALLEST
    )
    colour = INK if strong else MUTED if cell.out and not cell.wounded else TEXT
    words, corner = body.inset(GAP - 1, -1).columns(FILL, type_.size * 0.6 * len(cell.target), gap=2)
    style = type_.but(colour=colour, bold=cell.learnt, align=LEFT)
    draw_text(painter, words, cell.name, style)
    draw_text(
        painter,
        corner,
        cell.target,
        type_.but(colour=INK if strong else GOLD if cell.on_path else MUTED, bold=True, align=RIGHT),
    )
    if cell.wounded or (cell.out and cell.learnt):
        painter.setPen(stroke(WOLF, 2))
        length, y = min(words.width(), text_width(cell.name, style)), body.center().y()
        painter.drawLine(QLineF(words.left() - 2, y, words.left() + length + 2, y))


def draw_cells(cells: Mapping[str, Cell], painter: QPainter, _: QRectF) -> None:
    for cell in cells.values():
        _draw_cell(painter, cell, False)


class SkillCells(Pressable):
    """The cells of the grid, as one control.

    The pointer and the arrow keys move its cursor, and a press picks the skill `at` the cursor.
    """

    def __init__(self, cells: Mapping[str, Cell], on_pick: Callable[[str], object], start: str) -> None:
        super().__init__("skills", "", lambda: self._pick(on_pick), picked=False)
        self.at, self._cells, self._stale = start, cells, QRectF()
        self._anchor = QWidget(self)  # An explanation is placed beside a widget, and this one marks the cursor.
        self._anchor.hide()
        self.setMouseTracking(True)
        self._move_to(start)

    def pixels_of(self, skill: str) -> QRectF:
        box = self._cells[skill].box
        return QRectF(box.topLeft() * self.unit, box.size() * self.unit)

    def save_state(self) -> object:
        return self.at

    def restore_state(self, memory: object) -> None:
        self._move_to(str(memory))

    def clear_secrets(self) -> None:
        super().clear_secrets()
        self._cells = {skill: Cell(cell.box, _BLANK, "", "") for skill, cell in self._cells.items()}

    def ring(self) -> tuple[QRectF, float]:
        return self._cells[self.at].box, 8

    def paintEvent(self, event: QPaintEvent) -> None:
        pixels = QRectF(event.rect())
        self._stale = QRectF(pixels.topLeft() / self.unit, pixels.size() / self.unit)
        super().paintEvent(event)

    def paint(self, painter: QPainter) -> None:
        lit = self.at if self.lit else None
        for skill, cell in self._cells.items():
            if cell.box.intersects(self._stale):
                _draw_cell(painter, cell, skill == lit and not cell.refusal)
        if self.shows_focus:  # The ring alone would be lost on a learnt skill, which is as pale.
            painter.setOpacity(1)
            draw_box(painter, inset(self.ring()[0], 2), 6, None, INK, 3)

    def enterEvent(self, event: QEnterEvent) -> None:
        self._move_to(self._under(event.position()))
        self._tell()

    def leaveEvent(self, event: QEvent) -> None:
        self._move_to(self.at)
        self._say("")

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if not self.isDown() and (skill := self._under(event.position())) != self.at:
            self._move_to(skill)
            self._tell()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._move_to(self._under(event.position()))
        super().mousePressEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self.pixels_of(self.at).contains(event.position()):
            super().mouseReleaseEvent(event)
        else:
            self.setDown(False)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self._say("")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """At an edge the arrow goes on to the screen, which moves the focus."""
        (column, row), (across, down) = grid.CELLS[self.at], ARROWS.get(event.key(), (0, 0))
        if (across or down) and 1 <= column + across <= len(data.GRID) and row + down in data.ROWS:
            self._move_to(grid.skill_at(column + across, row + down))
            self._tell()
        else:
            super().keyPressEvent(event)

    def _under(self, pixel: QPointF) -> str:
        """In a gap, the cursor stays where it is."""
        return next((skill for skill in self._cells if self.pixels_of(skill).contains(pixel)), self.at)

    def _move_to(self, skill: str) -> None:
        for changed in (self.at, skill):
            self.update(self.pixels_of(changed).toAlignedRect().adjusted(-1, -1, 1, 1))
        self.at, cell = skill, self._cells[skill]
        self.setAccessibleName(cell.said)
        self.setAccessibleDescription(cell.refusal or cell.tip)
        self.setChecked(cell.face.learnt)

    def _tell(self) -> None:
        self._say(self.accessibleDescription())

    def _say(self, words: str) -> None:
        self._anchor.setGeometry(self.pixels_of(self.at).toRect())
        if screen := self.press_target():
            screen.explain(self._anchor, words)

    def _pick(self, on_pick: Callable[[str], object]) -> None:
        if self._cells[self.at].refusal:
            self._tell()
        else:
            on_pick(self.at)
