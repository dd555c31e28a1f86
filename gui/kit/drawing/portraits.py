"""A role's portrait before its moon, as a card or a round token. `docs/art.md` gives the grid and the levelling."""

from functools import lru_cache
from typing import NamedTuple
from xml.etree.ElementTree import fromstring

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath
from PySide6.QtSvg import QSvgRenderer

from gui.kit.drawing.cache import draw_cached
from gui.kit.drawing.shapes import draw_box, draw_disc, stroke
from gui.kit.layout import Box
from gui.kit.theme import BRASS, INK, MOON
from gui.resources import ASSETS

GRID = QRectF(0, 0, 200, 280)
BAND = 238
"""Where the name band begins, on the grid."""
_BUST = QRectF(0, 4, 200, 240)
_MOON = QPointF(100, 104)
_HALOS = ((27, "#595A9A"), (13, "#8F88B6"))
_HEAD = QRectF(20, 22, 160, 160)


class _Portrait(NamedTuple):
    """A portrait's drawing, with the moon and the nudge of the sky that level its card."""

    svg: QSvgRenderer
    moon_radius: float
    nudge: tuple[int, ...]

    def nudged(self, colour: str) -> QColor:
        own = QColor(colour)
        return QColor(*(value + by for value, by in zip((own.red(), own.green(), own.blue()), self.nudge, strict=True)))


@lru_cache(maxsize=32)
def load_portrait(name: str) -> _Portrait:
    source = (ASSETS / "portraits" / f"{name}.svg").read_bytes()
    levels = fromstring(source).attrib
    nudge = tuple(map(int, levels["data-sky-nudge"].split()))
    return _Portrait(QSvgRenderer(source), float(levels["data-moon-radius"]), nudge)


def draw_portrait_card(painter: QPainter, box: QRectF, name: str, band: float = BAND) -> None:
    """All of the card but its words. `name` is `<game>/<role>`. A card that is not of the usual shape is cropped."""
    portrait, outline = load_portrait(name), QPainterPath()
    scale, radius = box.width() / GRID.width(), box.width() * 0.06
    outline.addRoundedRect(Box(box).inset(1), radius, radius)
    painter.save()
    painter.setClipPath(outline)
    painter.translate(box.topLeft())
    painter.scale(scale, scale)
    sky = QLinearGradient(0, 0, 0, _BUST.height())
    sky.setStops([(0, portrait.nudged("#30356F")), (1, portrait.nudged("#7A6CA4"))])
    painter.fillRect(GRID, sky)
    for wider, colour in _HALOS:
        draw_disc(painter, _MOON, 2 * (portrait.moon_radius + wider), portrait.nudged(colour))
    draw_disc(painter, _MOON, 2 * portrait.moon_radius, MOON)
    portrait.svg.render(painter, _BUST)
    curve = QPainterPath(QPointF(0, band - 8))
    curve.quadTo(100, band + 10, 200, band - 8)
    painter.strokePath(curve, stroke(BRASS, 2.8))
    for corner in (QPointF(200, box.height() / scale), QPointF(0, box.height() / scale)):
        curve.lineTo(corner)
    painter.fillPath(curve, QColor(INK))
    painter.restore()
    draw_box(painter, box, radius + 1, None, INK, max(1, 2 * scale))
    draw_box(painter, Box(box).inset(1.8 * scale), radius, None, BRASS, max(1.2, 2.4 * scale))


def draw_bust(painter: QPainter, box: QRectF, name: str) -> None:
    """The figure alone, with no sky or moon."""
    load_portrait(name).svg.render(painter, box)


def draw_portrait_token(painter: QPainter, box: QRectF, name: str, edge: str = BRASS) -> None:
    """The head alone, on a coin that fills a square `box`."""
    draw_cached(painter, box, _draw_token, name, edge)


def _draw_token(painter: QPainter, box: Box, name: str, edge: str) -> None:
    coin, scale = QPainterPath(), box.width() / _HEAD.width()
    coin.addEllipse(box.inset(1.5))
    painter.save()
    painter.setClipPath(coin, Qt.ClipOperation.ReplaceClip)
    painter.fillRect(box, QColor(MOON))
    painter.scale(scale, scale)
    load_portrait(name).svg.render(painter, _BUST.translated(-_HEAD.topLeft()))
    painter.restore()
    draw_disc(painter, box.center(), box.width(), None, edge, max(2, box.width() / 17))
