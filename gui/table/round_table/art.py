"""Paints the table itself, and what a moment adds to it: arrows, a spotlight, bubbles, a banner."""

from collections.abc import Sequence
from math import tau

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath, QPen, QPolygonF, QRadialGradient

from gui.kit.drawing.shapes import draw_art, draw_box, draw_disc, stroke
from gui.kit.layout import GAP, Box
from gui.kit.theme import BRASS, INK, MOON, NIGHT, blend, tint
from gui.table.round_table.seating import Seating, oval_point

MAT_SHADOW = 4
_RIM = 30
_BENDS = 24
_LAMPLIGHT = "#FFE2A0"
_PAPER = "#FBF5E2"


def _fade(top: float, bottom: float, upper: str | QColor, lower: str | QColor) -> QLinearGradient:
    gradient = QLinearGradient(0, top, 0, bottom)
    gradient.setStops([(0, QColor(upper)), (1, QColor(lower))])
    return gradient


def _rim(seating: Seating, inset: float) -> list[QPointF]:
    box, waist = seating.top.inset(inset, inset * 0.6), seating.waist
    middle, half, heights = box.center().x(), box.width() / 2, (waist - box.top(), box.bottom() - waist)
    units = (oval_point(tau * step / 120, seating.squareness) for step in range(121))
    return [QPointF(middle + x * half, waist + y * heights[y > 0]) for x, y in units]


def _outline(seating: Seating, inset: float, down: float = 0) -> QPainterPath:
    path = QPainterPath()
    path.addPolygon(QPolygonF(_rim(seating, inset)))
    return path.translated(0, down)


def draw_table_top(painter: QPainter, seating: Seating, cloth: str, *, quiet: bool) -> None:
    """A `quiet` one is that of a secret screen, which must give off little light."""
    top, bottom = seating.top.top(), seating.top.bottom()
    wood = ("#3A3566", "#262248") if quiet else ("#C48A68", "#7A4C4C")
    painter.fillPath(_outline(seating, -GAP, 3 * GAP), tint(NIGHT, 0.55))
    painter.fillPath(_outline(seating, 0, 2 * GAP), blend(wood[1], INK, 0.55))
    painter.fillPath(_outline(seating, 0), _fade(top, bottom, *wood))
    _draw_planks(painter, seating, tint(INK, 0.3))
    painter.strokePath(_outline(seating, 1), stroke(blend(wood[0], MOON, 0.1 if quiet else 0.3), 1.5))
    painter.fillPath(_outline(seating, _RIM, 4), tint(INK, 0.35))
    painter.fillPath(_outline(seating, _RIM), _fade(top, bottom, blend(cloth, INK, 0.14), blend(cloth, INK, 0.68)))
    if not quiet:
        light = QRadialGradient(0.5, 0.42, 0.5)
        light.setCoordinateMode(QRadialGradient.CoordinateMode.ObjectMode)
        light.setStops([(0, tint(_LAMPLIGHT, 0.1)), (1, tint(_LAMPLIGHT, 0))])
        painter.fillPath(_outline(seating, _RIM), light)
    stitches = QPen(tint(BRASS, 0.2 if quiet else 0.5), 2)
    stitches.setDashPattern([4, 4])
    painter.strokePath(_outline(seating, _RIM + 2 * GAP), stitches)


def _draw_planks(painter: QPainter, seating: Seating, colour: QColor) -> None:
    painter.setPen(QPen(colour, 2))
    for start, end in zip(_rim(seating, 1)[2::4], _rim(seating, _RIM + GAP)[2::4], strict=True):
        painter.drawLine(start, end)


def draw_mat(painter: QPainter, box: Box, colour: str) -> None:
    """In the player's colour, under their card. The foot of `box` is for its shadow."""
    mat = box.top_part(box.height() - MAT_SHADOW).inset(1)
    draw_box(painter, mat.moved(1, MAT_SHADOW), GAP + 3, tint(INK, 0.4))
    draw_box(painter, mat, GAP + 3, blend(colour, INK, 0.8), blend(colour, INK, 0.1), 6)


def draw_strip(painter: QPainter, ribbon: QPointF, card: QPointF, colour: str) -> None:
    """From a player's name to their mat."""
    painter.setPen(stroke(blend(colour, INK, 0.2), GAP + 2))
    painter.drawLine(ribbon, card)


def draw_cloak(painter: QPainter, figure: QRectF, colour: str, floor: float) -> None:
    """The part of a figure below its ribbon, which the table hides for those who sit behind it."""
    half, x, y = figure.height() * 0.41, figure.center().x(), figure.bottom()
    end = min(floor, y + figure.height() * 1.3)
    corners = ((-half, y), (half, y), (half * 1.18, end), (-half * 1.18, end))
    path, faded = QPainterPath(), blend(colour, INK, 0.75)
    path.addPolygon(QPolygonF([QPointF(x + across, down) for across, down in corners]))
    faded.setAlpha(0)
    painter.fillPath(path, _fade(y, end, blend(colour, INK, 0.35), faded))


def arrow_shape(start: QRectF, end: QRectF, level: float) -> QPainterPath:
    """From one head to another, in an arc that bends towards the height `level` and swells towards its point."""
    a, b = start.center(), end.center()
    rise = min(1, 0.25 + abs(b.x() - a.x()) / 700 + abs(b.y() - a.y()) / 500)
    bends = [
        QPointF(near.x() + (far.x() - near.x()) * by, near.y() + (level - near.y()) * rise)
        for near, far, by in ((a, b, 0.02), (b, a, 0.5))
    ]

    def rim(head: QRectF, towards: QPointF) -> QPointF:
        line = QLineF(head.center(), towards)
        line.setLength(head.width() * 0.78)
        return line.p2()

    tail, point, width = rim(start, bends[0]), rim(end, bends[1]), max(6, min(10, end.width() / 5))
    arc = QPainterPath(tail)
    arc.cubicTo(bends[0], bends[1], point)
    neck = arc.percentAtLength(max(0, arc.length() - 2.6 * width))

    shaft = [(neck * step / _BENDS, 1 + (width / 2 - 1) * step / _BENDS) for step in range(_BENDS + 1)]
    left, right = [], []
    for share, half in (*shaft, (neck, width * 1.35)):
        middle, aside = arc.pointAtPercent(share), QLineF.fromPolar(half, arc.angleAtPercent(share) + 90).p2()
        left.append(middle + aside)
        right.append(middle - aside)
    points = [*left, point, *reversed(right)]
    arrow = QPainterPath()
    arrow.addPolygon(QPolygonF(points))
    return arrow


def draw_arrow(painter: QPainter, arrow: QPainterPath, colour: str) -> None:
    painter.fillPath(arrow.translated(1, 3), tint(INK, 0.5))
    painter.fillPath(arrow, QColor(colour))
    draw_disc(painter, arrow.pointAtPercent(0), GAP + 2, colour)


def draw_spotlight(painter: QPainter, page: Box, lit: QRectF) -> None:
    """Dims the page, but for a cone of light from above on `lit`."""
    painter.fillRect(page, tint("#080A1C", 0.52))
    x, floor, half = lit.center().x(), lit.bottom() + GAP, lit.width() / 2 + 3 * GAP
    for wider, strength in ((3 * GAP, 0.1), (0, 0.22)):
        cone = QPainterPath(QPointF(x - 22 - wider * 0.4, page.top()))
        cone.lineTo(x - half - wider, floor)
        cone.quadTo(x, floor + 5 * GAP + wider, x + half + wider, floor)
        cone.lineTo(x + 22 + wider * 0.4, page.top())
        painter.fillPath(cone, _fade(page.top(), lit.top(), tint(_LAMPLIGHT, 0), tint(_LAMPLIGHT, strength)))


def draw_bubble(painter: QPainter, body: Box, mouth: QPointF, colour: str = _PAPER) -> None:
    shape, tail = QPainterPath(), QPainterPath()
    shape.addRoundedRect(body, 2 * GAP, 2 * GAP)
    inner = body.inset(3 * GAP, min(2 * GAP, body.height() / 2))
    root = QPointF(max(inner.left(), min(mouth.x(), inner.right())), max(inner.top(), min(mouth.y(), inner.bottom())))
    aside = QLineF.fromPolar(2 * GAP, QLineF(root, mouth).angle() + 90).p2()
    tail.addPolygon(QPolygonF([root - aside, mouth, root + aside]))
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
