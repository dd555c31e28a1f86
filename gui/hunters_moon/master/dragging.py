"""Dragging a sheet's row: to another spot in the order, or in tracking onto a place."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from engine.hunters_moon import commands as c
from gui.hunters_moon.hunt.art import place_picture
from gui.hunters_moon.hunt.rows import MASTER_SIZE, RowButton, draw_row, row_face
from gui.hunters_moon.master.state import GameMasterState
from gui.kit.area import Area, Drawing
from gui.kit.drawing.shapes import draw_box
from gui.kit.forms.flow import TILE, Flow
from gui.kit.forms.rows import CORNER
from gui.kit.layout import BAR, CONTROL, GAP, MARGIN, Box
from gui.kit.scroller import Scroller
from gui.kit.theme import GOLD, NOTE, TEXT, tint

_GHOST = Box(2 * GAP, GAP, TILE, CONTROL)
"""From the pointer, and small, so that it does not hide where it would land."""


def place_destinations(flow: Flow, master: GameMasterState) -> None:
    """Every place that a hunter can be dragged to, with who is there."""
    tell, state = master.tell, master.state
    places = dict.fromkeys(
        go.place for go, offer in master.question.offers(c.Go) if offer.why_not is None or offer.overridable
    )
    flow.heading(tell("drag-to-place") * bool(places))
    for place, cell in zip(places, flow.cells(len(places), TILE, BAR + GAP), strict=True):
        flow.area.place(place_picture(tell, state.handout(place), NOTE.but(colour=TEXT)), cell).setObjectName(
            f"at-{place}"
        )


def _draw_mark(painter: QPainter, box: Box) -> None:
    draw_box(painter, box.inset(2), min(CORNER, box.height() / 2 - 2), tint(GOLD, 0.16), GOLD, 3)


class RowDrag:
    """The drag of a row.

    Nothing is rebuilt until the row is let go, since a rebuild would take it from under the pointer.
    """

    def __init__(self, master: GameMasterState, area: Area) -> None:
        self._master, self._area = master, area
        self._shown: list[QWidget] = []

    def move(self, who: str, pointer: QPointF, let_go: bool) -> None:
        master, area = self._master, self._area
        while self._shown:
            area.remove(self._shown.pop())
        landing = self._in_order(who, pointer) or self._on_place(who, pointer)
        if let_go:
            if landing is not None:
                master.send(landing[0])
            return
        if landing is not None:
            self._show(Drawing(_draw_mark), landing[1])
        face = row_face(master.tell, master.state.row(who))
        ghost = Drawing(partial(draw_row, face, MASTER_SIZE, picked=True), face.spoken)
        self._show(ghost, _GHOST.translated(area.design_point(area.mapFromGlobal(pointer))))

    def _show(self, drawing: Drawing, box: QRectF) -> None:
        self._shown.append(self._area.place(drawing, box))

    def _in_order(self, who: str, pointer: QPointF) -> tuple[c.Command, QRectF] | None:
        """The row takes the spot of the one under the pointer. The mark is a line on the side where it lands."""
        area, order = self._area, [row.sheet.id for row in self._master.state.rows]
        rows = area.findChild(Scroller, "rows")
        if rows is None or not _is_under(rows, pointer):
            return None
        inside = rows.content.mapFromGlobal(pointer).toPoint()
        rows.ensureVisible(0, inside.y(), 0, round(MARGIN * rows.unit))
        buttons = [button for button in rows.content.places if isinstance(button, RowButton)]
        start, end = order.index(who), sum(button.y() <= inside.y() for button in buttons[1:])
        if start == end:
            return None
        order.insert(end, order.pop(start))
        box = area.design_box(buttons[end])
        line = QRectF(box.x(), (box.bottom() if end > start else box.top()) - GAP / 2, box.width(), GAP)
        return c.Order(sheets=tuple(order)), line

    def _on_place(self, who: str, pointer: QPointF) -> tuple[c.Command, QRectF] | None:
        """A place of the phase's page, or one of a picked hunter's buttons."""
        state, named = self._master.state, self._area.named()
        for go, _ in self._master.question.offers(c.Go, who=who):
            target = named.get(f"at-{go.place}") or named.get(f"go-{go.place}")
            if target is not None and _is_under(target, pointer) and go.place != state.row(who).at:
                return go, self._area.design_box(target)
        return None


def _is_under(widget: QWidget, pointer: QPointF) -> bool:
    """What is scrolled out of sight does not count."""
    part: QWidget | None = widget
    while part is not None and part.rect().contains(part.mapFromGlobal(pointer).toPoint()):
        part = part.parentWidget()
    return part is None
