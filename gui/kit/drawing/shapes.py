"""Icons, and the few shapes that everything is drawn from."""

from functools import cache, lru_cache
from pathlib import Path

from pydantic_core import from_json
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QRadialGradient, QRawFont, QTransform
from PySide6.QtSvg import QSvgRenderer

from gui.kit.drawing.cache import draw_cached, draw_stretched
from gui.kit.layout import Box, around
from gui.kit.theme import INK, MOON, tint
from gui.resources import ASSETS, package_folder

Paint = str | QColor | None
_EM, _ASCENT = 512, 448
_SMALL_BOX = 20_000
_DRAWN_SMALL = {"bee": 1.4}
"""Glyphs that fill less of their square than their neighbours, and how much to enlarge each."""


def icon_file(suffix: str) -> Path:
    return next((package_folder("qtawesome") / "fonts").glob(f"materialdesignicons6-webfont*{suffix}"))


@cache
def _icon_font() -> tuple[QRawFont, dict[str, str]]:
    return QRawFont(str(icon_file(".ttf")), _EM), from_json(icon_file(".json").read_bytes(), cache_strings=False)


@cache
def _glyph(name: str) -> QPainterPath:
    font, codes = _icon_font()
    path = font.pathForGlyph(font.glyphIndexesForString(chr(int(codes[name], 16)))[0])
    path.setFillRule(Qt.FillRule.WindingFill)
    scale = _DRAWN_SMALL.get(name, 1)
    margin = _EM * (1 - scale) / 2
    return QTransform(scale, 0, 0, scale, margin, margin).map(path.translated(0, _ASCENT))


def svg_in(path: Path, colour: str) -> QSvgRenderer:
    """A drawing whose shapes are filled with `colour`, unless they have one of their own."""
    return QSvgRenderer(path.read_bytes().replace(b"<svg ", f'<svg fill="{colour}" '.encode(), 1))


@cache
def _own_emblem(name: str, colour: str) -> QSvgRenderer | None:
    path = ASSETS / "emblems" / f"{name}.svg"
    return svg_in(path, colour) if path.is_file() else None


@lru_cache(maxsize=96)
def _art(name: str, colour: str) -> QSvgRenderer:
    return svg_in(ASSETS / "table" / f"{name}.svg", colour)


def draw_art(painter: QPainter, name: str, box: QRectF, colour: str = MOON) -> None:
    """A drawing from `assets/table/`, whose uncoloured shapes take `colour`."""
    _art(name, colour).render(painter, box)


def square(centre: QPointF, side: float) -> Box:
    return around(centre, side, side)


def inset(box: QRectF, by: float) -> Box:
    return Box(box.adjusted(by, by, -by, -by))


def draw_icon(painter: QPainter, name: str, centre: QPointF, side: float, colour: str) -> None:
    """`name` is one of our own silhouettes in `assets/emblems/`, or else a Material Design icon."""
    draw_cached(painter, square(centre, side), _icon, name, colour)


def _icon(painter: QPainter, box: QRectF, name: str, colour: str) -> None:
    if emblem := _own_emblem(name, colour):
        emblem.render(painter, box)
    else:
        painter.scale(box.width() / _EM, box.height() / _EM)
        painter.fillPath(_glyph(name), QColor(colour))


def draw_box(painter: QPainter, box: QRectF, radius: float, fill: Paint, edge: Paint = None, line: float = 1.5) -> None:
    """The edge lies inside `box`."""
    look = radius, _rgba(fill), _rgba(edge), line
    if box.width() * box.height() <= _SMALL_BOX:
        draw_cached(painter, box, _box, *look)
    else:
        draw_stretched(painter, box, max(radius, line), None if fill is None else QColor(fill), _box, *look)


def _rgba(paint: Paint) -> str | None:
    return paint if paint is None or isinstance(paint, str) else paint.name(QColor.NameFormat.HexArgb)


def _box(painter: QPainter, box: QRectF, radius: float, fill: str | None, edge: str | None, line: float) -> None:
    painter.setBrush(Qt.BrushStyle.NoBrush if fill is None else QColor(fill))
    painter.setPen(Qt.PenStyle.NoPen if edge is None else QPen(QColor(edge), line))
    half = 0 if edge is None else line / 2
    painter.drawRoundedRect(inset(box, half), radius - half, radius - half)


def draw_disc(
    painter: QPainter, centre: QPointF, side: float, fill: Paint, edge: Paint = None, line: float = 1.5
) -> None:
    draw_box(painter, square(centre, side), side / 2, fill, edge, line)


def draw_glow(painter: QPainter, centre: QPointF, side: float, strength: float, colour: str = MOON) -> None:
    draw_cached(painter, square(centre, side), _glow, strength, colour)


def _glow(painter: QPainter, box: QRectF, strength: float, colour: str) -> None:
    glow = QRadialGradient(box.center(), box.width() / 2)
    glow.setColorAt(0.35, tint(colour, strength))
    glow.setColorAt(1, tint(colour, 0))
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(glow)
    painter.drawEllipse(box)


def draw_badge(painter: QPainter, icon: str, centre: QPointF, side: float, fill: str = MOON) -> None:
    draw_cached(painter, square(centre, side), _badge, icon, fill)


def _badge(painter: QPainter, box: QRectF, icon: str, fill: str) -> None:
    draw_disc(painter, box.center(), box.width(), fill)
    draw_icon(painter, icon, box.center(), box.width() * 0.68, INK)


def stroke(colour: str | QColor, width: float, *, round_ends: bool = True) -> QPen:
    ends = Qt.PenCapStyle.RoundCap if round_ends else Qt.PenCapStyle.FlatCap
    return QPen(QColor(colour), width, Qt.PenStyle.SolidLine, ends, Qt.PenJoinStyle.RoundJoin)
