"""The 6 by 11 skill grid of a sheet, with its headings and gaps."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from engine.hunters_moon import data, grid
from engine.hunters_moon.fields import name_of
from engine.hunters_moon.sheets import Sheet
from gui.hunters_moon.art import COLOUR
from gui.hunters_moon.sheet.cells import Cell, CellFace, SkillCells, draw_cells
from gui.hunters_moon.sheet.words import term
from gui.kit.area import Area, Drawing, cached_drawing
from gui.kit.drawing.shapes import draw_box, draw_icon
from gui.kit.drawing.typeset import draw_text
from gui.kit.forms.fitting import dotted
from gui.kit.forms.rows import ICON
from gui.kit.layout import FILL, GAP, Box, around
from gui.kit.pressable import Pressable
from gui.kit.theme import (
    CAPTION,
    FINE_PRINT,
    LINE,
    MUTED,
    NOTE,
    tint,
)
from gui.text import Text

_HEAD, _ROW_NUMBERS, _GAP = 30, 26, 10
_SMALLEST = 10
_FIRST = data.GRID[0][0]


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


def _face(text: Text, sheet: Sheet, skill: str, target: str, path: tuple[str, ...]) -> CellFace:
    return CellFace(
        name=text(name_of("skill", skill)),
        target=target,
        learnt=skill in sheet.skills,
        part=skill in data.PARTS,
        wounded=skill in sheet.wounds,
        out=bool(sheet.wounds) and skill in grid.put_out(sheet.wounds),
        on_path=skill in path,
        path_end=skill in (*path[:1], *path[-1:]),
    )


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

    def cells(room: Box) -> dict[str, Cell]:
        reach, found = sheet.targets(), {}
        boxes = [column.down(len(data.ROWS)) for column in room.across(len(data.GRID), gap=_GAP)]
        for skill, (column, row) in grid.CELLS.items():
            start, target = reach[skill]
            shown, tip = str(target or "∞") if targets else "", ""
            if targets and on_pick and not on_gap and start not in (None, skill):
                tip = text("hunters-moon-sheet-from", skill=name_of("skill", str(start)), target=shown)
            face = _face(text, sheet, skill, shown, path)
            harm = term(text, "wounded" if face.wounded else "unusable") * face.out
            said = dotted((f"{face.name} {shown}".strip(), harm))
            found[skill] = Cell(boxes[column - 1][row - data.ROWS[0]], face, (refusals or {}).get(skill, ""), tip, said)
        return found

    def build(area: Area) -> None:
        heads, _, room = _parts(area.room)
        headings = tuple(f"{number} {text(name_of('column', each))}" for number, each in enumerate(data.COLUMNS, 1))
        said = _marks(text, sheet, path) or ", ".join(headings)
        area.place(cached_drawing(_draw_frame, headings, sheet.gaps, GAP * bool(on_gap), described=said), area.room)
        shown = cells(room.moved(-room.x(), -room.y()))
        if on_pick is None:
            learnt = ", ".join(cell.face.name for cell in shown.values() if cell.face.learnt)
            body: QWidget = Drawing(partial(draw_cells, shown), learnt or ", ".join(headings))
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


def grid_excerpt(text: Text, sheet: Sheet, path: tuple[str, ...], columns: range, rows: range) -> Drawing:
    """A few cells at a size for the whole table."""
    reach = sheet.targets()
    skills = [grid.skill_at(column, row) for row in rows for column in columns]
    faces = {skill: _face(text, sheet, skill, str(reach[skill][1]), path) for skill in skills}

    def draw(painter: QPainter, box: Box) -> None:
        boxes = zip(skills, box.cells(len(columns), len(rows), GAP / 2), strict=True)
        draw_cells({skill: Cell(cell, faces[skill], "", "") for skill, cell in boxes}, painter, box)

    return Drawing(draw, " → ".join(f"{faces[skill].name} {faces[skill].target}" for skill in path))
