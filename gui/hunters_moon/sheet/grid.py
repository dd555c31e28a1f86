"""The 6 by 11 skill grid. It is one control with a cursor, so it is one stop for Tab and quick to build."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QEvent, QLineF, QPointF, QRectF
from PySide6.QtGui import QColor, QEnterEvent, QFocusEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from engine.hunters_moon import data, grid
from engine.hunters_moon.fields import name_of
from engine.hunters_moon.sheets import Sheet
from gui.hunters_moon.art import COLOUR
from gui.hunters_moon.sheet.words import term
from gui.kit.area import Area, Drawing
from gui.kit.drawing.cache import draw_cached
from gui.kit.drawing.shapes import draw_box, draw_icon, inset, stroke
from gui.kit.drawing.typeset import draw_text, text_width
from gui.kit.focus import ARROWS
from gui.kit.forms.fitting import dotted
from gui.kit.forms.rows import ICON
from gui.kit.layout import FILL, GAP, Box, around
from gui.kit.pressable import Pressable
from gui.kit.theme import (
    BODY,
    CAPTION,
    FINE_PRINT,
    GOLD,
    INK,
    LEFT,
    LINE,
    MOON,
    MUTED,
    NOTE,
    RAISED,
    RIGHT,
    TEXT,
    WOLF,
    Size,
    blend,
    tint,
)
from gui.text import Text

_HEAD, _ROW_NUMBERS, _GAP = 30, 26, 10
_SMALLEST = 10
_FIRST = data.GRID[0][0]


class _Face(NamedTuple):
    """What one cell of the grid shows."""

    name: str
    target: str
    learnt: bool
    part: bool
    wounded: bool
    out: bool
    on_path: bool
    path_end: bool


class _Cell(NamedTuple):
    """One cell of the grid, with its box."""

    box: QRectF
    face: _Face
    refusal: str
    tip: str
    said: str = ""


_BLANK = _Face("", "", False, False, False, False, False, False)


def _draw_cell(painter: QPainter, cell: _Cell, lit: bool) -> None:
    painter.setOpacity(0.55 if cell.refusal else 1)
    draw_cached(painter, cell.box, _draw_face, cell.face, lit)


def _draw_face(painter: QPainter, box: Box, cell: _Face, lit: bool) -> None:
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


def _draw_cells(cells: Mapping[str, _Cell], painter: QPainter, _: QRectF) -> None:
    for cell in cells.values():
        _draw_cell(painter, cell, False)


class SkillCells(Pressable):
    """The cells of the grid, as one control.

    The pointer and the arrow keys move its cursor, and a press picks the skill `at` the cursor.
    """

    def __init__(self, cells: Mapping[str, _Cell], on_pick: Callable[[str], object], start: str) -> None:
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
        self._cells = {skill: _Cell(cell.box, _BLANK, "", "") for skill, cell in self._cells.items()}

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


class _GapButton(Pressable):
    """The tick box that paints a gap."""

    def ring(self) -> tuple[QRectF, float]:
        return self.box, 8

    def paint(self, painter: QPainter) -> None:
        if self.lit:
            draw_box(painter, self.box, 8, tint(COLOUR, 0.3))
        icon = "checkbox-marked" if self.picked else "checkbox-blank-outline"
        draw_icon(painter, icon, self.box.center(), 20, COLOUR if self.picked else MUTED)


def _parts(box: Box) -> tuple[list[Box], Box, Box]:
    """Each column's heading, the row numbers, and the cells."""
    head, body = box.rows(_HEAD, FILL)
    numbers, cells = body.columns(_ROW_NUMBERS, FILL)
    return head.right_part(cells.width()).across(len(data.GRID), gap=_GAP), numbers, cells


def _draw_frame(painter: QPainter, box: Box, headings: tuple[str, ...], gaps: tuple[int, ...], clear: float) -> None:
    """The row numbers, the headings and the gaps. `clear` is kept free on each side of a heading."""
    heads, numbers, cells = _parts(box)
    for row, cell in zip(data.ROWS, numbers.down(len(data.ROWS)), strict=True):
        draw_text(painter, cell, str(row), CAPTION.but(least=FINE_PRINT))
    for gap, (heading, head) in enumerate(zip(headings, heads, strict=True), start=1):
        draw_text(painter, head.inset(clear, 0), heading, NOTE.but(colour=COLOUR, bold=True, least=_SMALLEST))
        if gap < len(heads):
            bar, painted = Box(head.right(), cells.top(), _GAP, cells.height()), gap in gaps
            draw_box(painter, bar.inset(1 if painted else 4, 2), 4, COLOUR if painted else tint(LINE, 0.6))


def _marks(text: Text, sheet: Sheet, path: tuple[str, ...]) -> str:
    """All that is painted on the grid, in words."""

    def skills(ids: tuple[str, ...], between: str = ", ") -> str:
        return between.join(text(name_of("skill", skill)) for skill in ids)

    marks = {
        "learnt": skills(sheet.skills),
        "wounds": skills(sheet.wounds),
        "unusable": skills(sheet.unusable),
        "painted": ", ".join(f"{gap}–{gap + 1}" for gap in sorted(sheet.gaps)),
        "path": skills(path, " → "),
    }
    return dotted(f"{term(text, key)}: {words}" for key, words in marks.items() if words)


def skill_grid(
    text: Text,
    sheet: Sheet,
    *,
    on_pick: Callable[[str], object] | None = None,
    on_gap: Callable[[int], object] | None = None,
    path: tuple[str, ...] = (),
    refusals: Mapping[str, str] | None = None,
    targets: bool = True,
) -> Area:
    """Fills the box that it is placed in: 740 by 480 is roomy, and 740 by 330 still reads.

    With `on_pick` the cells are a control called `skills`, and with `on_gap` each gap has a button called `gap-<n>`.
    `path` is lit, as `grid.path` or a `Plan` gives it. Without `targets` the numbers are left out.
    """

    def cells(room: Box) -> dict[str, _Cell]:
        out, reach, found = grid.put_out(sheet.wounds), sheet.targets(), {}
        boxes = [column.down(len(data.ROWS)) for column in room.across(len(data.GRID), gap=_GAP)]
        for skill, (column, row) in grid.CELLS.items():
            start, target = reach[skill]
            shown, tip = str(target or "∞") if targets else "", ""
            if targets and on_pick and not on_gap and start not in (None, skill):
                tip = text("hunters-moon-sheet-from", skill=name_of("skill", str(start)), target=shown)
            face = _Face(
                name=text(name_of("skill", skill)),
                target=shown,
                learnt=skill in sheet.skills,
                part=skill in data.PARTS,
                wounded=skill in sheet.wounds,
                out=skill in out,
                on_path=skill in path,
                path_end=skill in (*path[:1], *path[-1:]),
            )
            harm = term(text, "wounded" if face.wounded else "unusable") * face.out
            said = dotted((f"{face.name} {shown}".strip(), harm))
            found[skill] = _Cell(
                boxes[column - 1][row - data.ROWS[0]], face, (refusals or {}).get(skill, ""), tip, said
            )
        return found

    def build(area: Area) -> None:
        heads, _, room = _parts(area.room)
        headings = tuple(f"{number} {text(name_of('column', each))}" for number, each in enumerate(data.COLUMNS, 1))
        frame = (_draw_frame, headings, sheet.gaps, GAP * bool(on_gap))
        said = _marks(text, sheet, path) or ", ".join(headings)
        area.place(Drawing(lambda painter, box: draw_cached(painter, box, *frame), said), area.room)
        shown = cells(room.moved(-room.x(), -room.y()))
        if on_pick is None:
            learnt = ", ".join(cell.face.name for cell in shown.values() if cell.face.learnt)
            body: QWidget = Drawing(partial(_draw_cells, shown), learnt or ", ".join(headings))
        else:
            body = SkillCells(shown, on_pick, (*path[-1:], *sheet.skills, _FIRST)[0])
        area.place(body, room)
        for gap in range(1, len(data.GRID)) if on_gap else ():
            assert on_gap is not None
            left, right = (name_of("column", column) for column in data.COLUMNS[gap - 1 : gap + 1])
            about = text("hunters-moon-sheet-gap", left=left, right=right)
            button = _GapButton(f"gap-{gap}", about, partial(on_gap, gap), tip=about, picked=gap in sheet.gaps)
            area.place(button, around(heads[gap - 1].joined(heads[gap]).center(), ICON, _HEAD))

    return Area(build)


def blank_grid(text: Text, on_pick: Callable[[str], object], present: str | None = None) -> Area:
    """For naming a skill that is nobody's."""
    sheet = Sheet(id="any", skills=(present,) if present and present in grid.CELLS else ())
    return skill_grid(text, sheet, on_pick=on_pick, targets=False)
