"""Paints the table itself, and what a moment adds to it: arrows, a spotlight, bubbles, a banner."""

from collections.abc import Sequence
from math import tau

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath, QPen, QPolygonF

from gui.kit.drawing.shapes import draw_art, draw_disc, stroke
from gui.kit.layout import GAP, Box
from gui.kit.theme import BRASS, INK, MOON, NIGHT, blend, tint
from gui.table.round_table.seating import Seating, oval_point

_RIM = 30
_LAMPLIGHT = "#FFE2A0"
_PAPER = "#FBF5E2"


def _fade(top: float, bottom: float, upper: str | QColor, lower: str | QColor) -> QLinearGradient:
    gradient = QLinearGradient(0, top, 0, bottom)
    gradient.setStops([(0, QColor(upper)), (1, QColor(lower))])
    return gradient


def _outline(seating: Seating, inset: float, down: float = 0) -> QPainterPath:
    box, waist, path = seating.top.inset(inset, inset * 0.6), seating.waist, QPainterPath()
    units = (oval_point(tau * step / 120, seating.squareness) for step in range(121))
    heights = waist - box.top(), box.bottom() - waist
    points = [QPointF(box.center().x() + u.x() * box.width() / 2, waist + u.y() * heights[u.y() > 0]) for u in units]
    path.addPolygon(QPolygonF(points))
    return path.translated(0, down)


def draw_table_top(painter: QPainter, seating: Seating, cloth: str, *, quiet: bool) -> None:
    """A `quiet` one is that of a secret screen, which must give off little light."""
    top, bottom = seating.top.top(), seating.top.bottom()
    wood = ("#3A3566", "#262248") if quiet else ("#C48A68", "#7A4C4C")
    painter.fillPath(_outline(seating, -GAP, 3 * GAP), tint(NIGHT, 0.55))
    painter.fillPath(_outline(seating, 0, 2 * GAP), blend(wood[1], INK, 0.55))
    painter.fillPath(_outline(seating, 0), _fade(top, bottom, *wood))
    painter.strokePath(_outline(seating, 1), stroke(blend(wood[0], MOON, 0.1 if quiet else 0.3), 1.5))
    painter.fillPath(_outline(seating, _RIM, 4), tint(INK, 0.35))
    painter.fillPath(_outline(seating, _RIM), _fade(top, bottom, cloth, blend(cloth, INK, 0.55)))
    stitches = QPen(tint(BRASS, 0.2 if quiet else 0.5), 2)
    stitches.setDashPattern([4, 4])
    painter.strokePath(_outline(seating, _RIM + 2 * GAP), stitches)


def draw_cloak(painter: QPainter, figure: QRectF, colour: str, floor: float) -> None:
    """The part of a figure below its ribbon, which the table hides for those who sit behind it."""
    half, x, y = figure.height() * 0.41, figure.center().x(), figure.bottom()
    end = min(floor, y + figure.height() * 1.3)
    corners = ((-half, y), (half, y), (half * 1.18, end), (-half * 1.18, end))
    path, faded = QPainterPath(), blend(colour, INK, 0.75)
    path.addPolygon(QPolygonF([QPointF(x + across, down) for across, down in corners]))
    faded.setAlpha(0)
    painter.fillPath(path, _fade(y, end, blend(colour, INK, 0.35), faded))


def draw_arrow(painter: QPainter, start: QRectF, end: QRectF, colour: str, ceiling: float) -> None:
    """From one head to another in an arc that swells towards its point."""
    span = QLineF(start.center(), end.center())
    peak = span.center() - QPointF(0, span.length() * 0.42)
    peak.setY(max(peak.y(), 2 * ceiling - span.center().y()))

    def rim(head: QRectF) -> QPointF:
        line = QLineF(head.center(), peak)
        line.setLength(head.width() * 0.62)
        return line.p2()

    arc, width = QPainterPath(rim(start)), min(10, end.width() / 7)
    arc.quadTo(peak, rim(end))
    neck = arc.percentAtLength(max(0, arc.length() - 2.6 * width))

    def beside(share: float, by: float) -> QPointF:
        return arc.pointAtPercent(share) + QLineF.fromPolar(by, arc.angleAtPercent(share) + 90).p2()

    shaft = [(neck * step / 30, 1 + (width / 2 - 1) * step / 30) for step in range(31)] + [(neck, width * 1.35)]
    points = [*(beside(*at) for at in shaft), rim(end), *(beside(share, -by) for share, by in reversed(shaft))]
    arrow = QPainterPath()
    arrow.addPolygon(QPolygonF(points))
    painter.fillPath(arrow.translated(1, 3), tint(INK, 0.5))
    painter.fillPath(arrow, QColor(colour))
    draw_disc(painter, rim(start), width, colour)


def draw_spotlight(painter: QPainter, page: Box, lit: QRectF) -> None:
    """Dims the page, but for a cone of light from above on `lit`."""
    painter.fillRect(page, tint("#080A1C", 0.52))
    x, floor, half = lit.center().x(), lit.bottom() + GAP, lit.width() / 2 + 3 * GAP
    for wider, strength in ((3 * GAP, 0.08), (0, 0.18)):
        cone = QPainterPath(QPointF(x - 22 - wider * 0.4, page.top()))
        cone.lineTo(x - half - wider, floor)
        cone.quadTo(x, floor + 5 * GAP + wider, x + half + wider, floor)
        cone.lineTo(x + 22 + wider * 0.4, page.top())
        painter.fillPath(cone, _fade(page.top(), floor, tint(_LAMPLIGHT, 2 * strength), tint(_LAMPLIGHT, strength)))


def draw_bubble(painter: QPainter, body: Box, mouth: QPointF, colour: str = _PAPER) -> None:
    shape, tail = QPainterPath(), QPainterPath()
    shape.addRoundedRect(body, 2 * GAP, 2 * GAP)
    root = QPointF(max(body.left() + 3 * GAP, min(mouth.x(), body.right() - 3 * GAP)), body.center().y())
    tail.addPolygon(QPolygonF([root - QPointF(2 * GAP, 0), mouth, root + QPointF(2 * GAP, 0)]))
    shape = shape.united(tail)
    painter.fillPath(shape.translated(1, 4), tint(INK, 0.35))
    painter.fillPath(shape, QColor(colour))


def draw_bunting(painter: QPainter, box: Box) -> None:
    half = box.left_part(min(box.width() / 2, box.height() * 4.8))
    for _ in range(2):
        draw_art(painter, "bunting", half)
        painter.translate(box.left() + box.right(), 0)
        painter.scale(-1, 1)


def draw_sun(painter: QPainter, box: Box, share_left: float, rays: Sequence[int] = range(36)) -> None:
    """Its rays go out one by one as the time runs."""
    centre, radius = box.center(), box.height() * 0.37
    painter.setPen(Qt.PenStyle.NoPen)
    for ray in rays:
        angle, reach = 90 - 360 * ray / len(rays), box.height() * (0.46 if ray % 2 else 0.5)
        corners = ((radius * 1.07, angle - 5), (reach, angle), (radius * 1.07, angle + 5))
        painter.setBrush(QColor("#FFD98A") if ray >= len(rays) * (1 - share_left) else tint("#3A3068", 0.55))
        painter.drawPolygon(QPolygonF([centre + QLineF.fromPolar(*corner).p2() for corner in corners]))
    painter.setBrush(_fade(box.top(), box.bottom(), "#FFF0BE", "#F7BE62"))
    painter.drawEllipse(centre, radius, radius)
