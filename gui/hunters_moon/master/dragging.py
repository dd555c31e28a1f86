"""Dragging a sheet's row: to another spot in the order, or in tracking onto a place."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from engine.hunters_moon import commands as c
from gui.hunters_moon.art import PLACE_EMBLEM
from gui.hunters_moon.forms.fitting import draw_fitted
from gui.hunters_moon.forms.flow import Flow
from gui.hunters_moon.hunt.art import draw_portrait
from gui.hunters_moon.hunt.rows import MASTER_SIZE, RowButton, draw_row, row_face
from gui.hunters_moon.hunt.words import Sentences
from gui.hunters_moon.master.state import GameMasterState
from gui.kit.area import Area, Drawing
from gui.kit.drawing.shapes import draw_box, draw_icon, inset
from gui.kit.scroller import Scroller
from gui.kit.theme import BODY, GOLD, INK, LEFT, LINE, MOON, tint

_PLACE_HEIGHT = 68
_GHOST = QRectF(14, 10, 280, 54)
"""From the pointer, and small, so that it does not hide where it would land."""


def place_destinations(flow: Flow, master: GameMasterState) -> None:
    """Every place that a hunter can be dragged to, with who is there."""
    tell, state = master.tell, master.state
    places = dict.fromkeys(
        go.place for go, offer in master.question.offers(c.Go) if offer.why_not is None or offer.overridable
    )
    if places:
        flow.heading(tell("drag-to-place"))
    width = flow.width / 2
    for index, place in enumerate(places):
        drawing = Drawing(partial(_draw_place, tell, place), tell.place(state.handout(place)))
        drawing.setObjectName(f"at-{place}")
        flow.area.place(drawing, width * (index % 2), flow.y + _PLACE_HEIGHT * (index // 2), width, _PLACE_HEIGHT)
    flow.y += _PLACE_HEIGHT * -(-len(places) // 2)


def _draw_place(tell: Sentences, place: str, painter: QPainter, box: QRectF) -> None:
    state, body = tell.state, inset(box, 3)
    draw_box(painter, body, 12, tint(INK, 0.6), LINE)
    draw_icon(painter, PLACE_EMBLEM, QPointF(26, body.center().y()), 26, MOON)
    name = BODY.but(size=18, bold=True, align=LEFT, least=14)
    there = [
        row
        for row in state.rows
        if row.sheet.active and not row.absent and (row.at if row.sheet.is_hunter else state.location) == place
    ]
    top = 6 if there else body.center().y() - 13
    draw_fitted(painter, QRectF(48, top, body.width() - 52, 26), tell.name("place", place), name)
    for index, row in enumerate(there):
        x = 61 + index * min(30, (body.width() - 76) / len(there))
        draw_portrait(painter, row.sheet.kind, tell.animals.get(row.sheet.id), QPointF(x, 47), 26)


def _draw_mark(painter: QPainter, box: QRectF) -> None:
    draw_box(painter, inset(box, 2), min(12, box.height() / 2 - 2), tint(GOLD, 0.16), GOLD, 3)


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
        self._shown.append(self._area.place(drawing, box.x(), box.y(), box.width(), box.height()))

    def _in_order(self, who: str, pointer: QPointF) -> tuple[c.Command, QRectF] | None:
        """The row takes the spot of the one under the pointer. The mark is a line on the side where it lands."""
        area, order = self._area, [row.sheet.id for row in self._master.state.rows]
        rows = area.findChild(Scroller, "rows")
        if rows is None or not _is_under(rows, pointer):
            return None
        inside = rows.content.mapFromGlobal(pointer).toPoint()
        rows.ensureVisible(0, inside.y(), 0, round(30 * rows.unit))
        buttons = [button for button in rows.content.places if isinstance(button, RowButton)]
        start, end = order.index(who), sum(button.y() <= inside.y() for button in buttons[1:])
        if start == end:
            return None
        order.insert(end, order.pop(start))
        box = area.design_box(buttons[end])
        line = QRectF(box.x(), (box.bottom() if end > start else box.top()) - 4, box.width(), 8)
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
