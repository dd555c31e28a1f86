"""The 6 by 11 skill grid."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from engine.hunters_moon import data, grid
from engine.hunters_moon.fields import name_of
from engine.hunters_moon.sheets import Sheet
from gui.hunters_moon.art import COLOUR
from gui.kit.area import Area, Drawing
from gui.kit.pressable import Action, Pressable
from gui.kit.shapes import draw_box, draw_icon, inset, stroke
from gui.kit.theme import (
    CAPTION,
    GOLD,
    INK,
    LEFT,
    LINE,
    MOON,
    MUTED,
    RAISED,
    RIGHT,
    TEXT,
    WOLF,
    Style,
    blend,
    tint,
)
from gui.kit.typeset import draw_text, text_width
from gui.text import Text

_HEAD, _ROW_NUMBERS = 28, 24


class _Cell(NamedTuple):
    name: str
    target: str
    learnt: bool
    part: bool
    wounded: bool
    out: bool
    on_path: bool
    path_end: bool


def _draw_cell(cell: _Cell, painter: QPainter, box: QRectF, lit: bool = False) -> None:
    body, strong = inset(box, 1.5), cell.learnt and not cell.out
    ground = RAISED if cell.part else INK
    fill = QColor(MOON) if strong else blend(INK, WOLF, 0.42 if cell.wounded else 0.14)
    if not strong and not cell.out:
        fill = blend(ground, GOLD, 0.2 if cell.on_path else 0)
    edge = GOLD if cell.on_path else TEXT if lit else WOLF if cell.out and cell.learnt else None
    draw_box(painter, body, body.height() / 2 if cell.part else 6, fill, edge, 3.5 if cell.path_end else 1.5)
    size = max(13, min(24, round(box.height() * 0.44), round(box.width() * 0.145)))
    colour = INK if strong else MUTED if cell.out and not cell.wounded else TEXT
    words = body.adjusted(8, -1, -size * 1.25 - 4 if cell.target else -4, 1)
    style = Style(size, colour, bold=cell.learnt, align=LEFT, least=9)
    draw_text(painter, words, cell.name, style)
    number = INK if strong else GOLD if cell.on_path else MUTED
    corner = QRectF(words.right() - 6, body.top(), body.right() - words.right(), body.height())
    draw_text(painter, corner, cell.target, Style(size, number, bold=True, align=RIGHT, least=9))
    if cell.wounded or (cell.out and cell.learnt):
        painter.setPen(stroke(WOLF, 2))
        length, y = min(words.width(), text_width(cell.name, style)), body.center().y()
        painter.drawLine(QLineF(words.left() - 2, y, words.left() + length + 2, y))


class _CellButton(Pressable):
    def __init__(self, name: str, cell: _Cell, on_press: Action, refusal: str, tip: str) -> None:
        super().__init__(name, f"{cell.name} {cell.target}", on_press, refusal=refusal, tip=tip, picked=cell.learnt)
        self._cell = cell

    def ring(self) -> tuple[QRectF, float]:
        return self.box, 8

    def paint(self, painter: QPainter) -> None:
        painter.setOpacity(0.55 if self.refusal else 1)
        _draw_cell(self._cell, painter, self.box, self.lit)


def _draw_gap(painted: bool, painter: QPainter, box: QRectF) -> None:
    bar = QRectF(box.center().x() - 4, box.top() + _HEAD + 2, 8, box.height() - _HEAD - 4)
    draw_box(painter, bar if painted else bar.adjusted(3, 0, -3, 0), 4, COLOUR if painted else tint(LINE, 0.6))


class _GapButton(Pressable):
    def ring(self) -> tuple[QRectF, float]:
        return self.box, 8

    def paint(self, painter: QPainter) -> None:
        if self.lit:
            draw_box(painter, self.box, 8, tint(COLOUR, 0.3))
        _draw_gap(self.picked, painter, self.box)
        icon = "checkbox-marked" if self.picked else "checkbox-blank-outline"
        draw_icon(painter, icon, QPointF(self.box.center().x(), _HEAD / 2), 19, COLOUR if self.picked else MUTED)


def skill_grid(
    text: Text,
    sheet: Sheet,
    *,
    name: str = "skill",
    on_pick: Callable[[str], object] | None = None,
    on_gap: Callable[[int], object] | None = None,
    path: tuple[str, ...] = (),
    refusals: Mapping[str, str] | None = None,
    targets: bool = True,
) -> Area:
    """Fills the box that it is placed in: 740 by 480 is roomy, and 560 by 340 still reads.

    With `on_pick` each cell is a button called `<name>-<skill>`, and with `on_gap` each gap is one called `gap-<n>`.
    `path` is lit, as `grid.path` or a `Plan` gives it. Without `targets` the numbers are left out, as for a foe
    whose skills are secret.
    """

    def build(area: Area) -> None:
        gap = 18 if on_gap else 10
        width = (area.design.width() - _ROW_NUMBERS - 5 * gap) / 6
        height = (area.design.height() - _HEAD) / len(data.ROWS)
        out, reach = grid.put_out(sheet.wounds), sheet.targets()
        for index, row in enumerate(data.ROWS):
            area.label(str(row), CAPTION.but(size=14, least=10), 0, _HEAD + index * height, _ROW_NUMBERS - 2, height)
        for column, skills in enumerate(data.GRID):
            x = _ROW_NUMBERS + column * (width + gap)
            heading = f"{column + 1} {text(name_of('column', data.COLUMNS[column]))}"
            area.label(heading, CAPTION.but(size=17, colour=COLOUR, least=10), x, 0, width, _HEAD)
            for index, skill in enumerate(skills):
                start, target = reach[skill]
                cell = _Cell(
                    name=text(name_of("skill", skill)),
                    target=str(target or "∞") if targets else "",
                    learnt=skill in sheet.skills,
                    part=skill in data.PARTS,
                    wounded=skill in sheet.wounds,
                    out=skill in out,
                    on_path=skill in path,
                    path_end=skill in (*path[:1], *path[-1:]),
                )
                box = (x, _HEAD + index * height, width, height)
                if on_pick is None:
                    area.place(Drawing(partial(_draw_cell, cell), f"{cell.name} {cell.target}"), *box)
                    continue
                tip = ""
                if targets and start not in (None, skill) and not on_gap:
                    tip = text("hunters-moon-sheet-from", skill=name_of("skill", str(start)), target=cell.target)
                refusal = (refusals or {}).get(skill, "")
                area.place(_CellButton(f"{name}-{skill}", cell, partial(on_pick, skill), refusal, tip), *box)
            if column < len(data.GRID) - 1:
                _place_gap(area, text, column + 1, column + 1 in sheet.gaps, on_gap, x + width, gap)

    area = Area(build)
    area.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents, not (on_pick or on_gap))
    return area


def _place_gap(
    area: Area, text: Text, gap: int, painted: bool, on_gap: Callable[[int], object] | None, x: float, width: float
) -> None:
    if on_gap is None:
        area.place(Drawing(partial(_draw_gap, painted)), x, 0, width, area.design.height())
        return
    left, right = (name_of("column", column) for column in data.COLUMNS[gap - 1 : gap + 1])
    about = text("hunters-moon-sheet-gap", left=left, right=right)
    button = _GapButton(f"gap-{gap}", about, partial(on_gap, gap), tip=about, picked=painted)
    area.place(button, x, 0, width, area.design.height())
