"""The sky, hills and pines behind every screen and on every card."""

from enum import Enum
from functools import lru_cache
from random import Random

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath, QPixmap, QPolygonF

from gui.kit.drawing.shapes import draw_glow
from gui.kit.theme import DUSK, HEIGHT, MOON, NIGHT, tint


class Sky(Enum):
    """The top, middle and horizon of the sky, then the far and near hills. Dawn is for public screens only."""

    NIGHT = (NIGHT, "#13173a", DUSK, "#151a3a", "#090b1c")
    EMBERS = ("#150c22", "#1d1030", "#2b1642", "#211134", "#0f0819")
    DAWN = ("#171b45", "#2c2552", "#442642", "#271d3c", "#140f26")


def _pine(foot: QPointF, height: float) -> QPolygonF:
    side = [
        (0.13, 0.74),
        (0.065, 0.75),
        (0.2, 0.48),
        (0.11, 0.5),
        (0.27, 0.2),
        (0.16, 0.22),
        (0.33, -0.1),
        (0.33, -0.5),
    ]
    outline = [(0.0, 1.0), *side, *((-x, y) for x, y in reversed(side))]
    return QPolygonF([foot + QPointF(x * height, -y * height) for x, y in outline])


def draw_hills(painter: QPainter, ground: QRectF, tallest: float, colour: str, seed: str, pines: int = 9) -> None:
    """Rolling ground that fills `ground`, with pines up to `tallest` at both ends and a clearing between."""
    rng, left, width, top = Random(seed), ground.left(), ground.width(), ground.top()
    roll = tallest * 0.22
    hill = QPainterPath(ground.bottomLeft())
    hill.lineTo(left, top + rng.uniform(0, roll) / 2)
    hill.cubicTo(left + width * 0.3, top + roll * 1.4, left + width * 0.55, top - roll, ground.right(), top + roll / 3)
    hill.lineTo(ground.bottomRight())
    painter.fillPath(hill, QColor(colour))
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(colour))
    for index in range(2 * pines):
        inward = (index // 2 + rng.uniform(-0.4, 0.4)) / pines * 0.25
        x = left + width * (inward if index % 2 else 1 - inward)
        painter.drawPolygon(_pine(QPointF(x, top + roll / 2), tallest * rng.uniform(0.6, 1) * (1 - inward * 1.3)))


@lru_cache(maxsize=3)
def backdrop(sky: Sky, width: int, height: int, pixel_ratio: float) -> QPixmap:
    picture = QPixmap(round(width * pixel_ratio), round(height * pixel_ratio))
    picture.setDevicePixelRatio(pixel_ratio)
    top, middle, horizon, far, near = sky.value
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(height / HEIGHT, height / HEIGHT)
        span = width * HEIGHT / height
        gradient = QLinearGradient(0, 0, 0, HEIGHT * 0.9)
        gradient.setStops([(0, QColor(top)), (0.55, QColor(middle)), (1, QColor(horizon))])
        painter.fillRect(QRectF(-1, -1, span + 2, HEIGHT + 2), gradient)
        if sky is Sky.DAWN:
            draw_glow(painter, QPointF(span / 2, HEIGHT + 170), 900, 0.1, "#f0a05a")
        rng = Random("stars")
        painter.setPen(Qt.PenStyle.NoPen)
        for _ in range(110 if sky is Sky.NIGHT else 30):
            star = QPointF(rng.uniform(0, span), rng.uniform(0, 1) ** 1.5 * 440)
            radius = rng.uniform(0.5, 1.3)
            painter.setBrush(tint(MOON, rng.uniform(0.1, 0.45)))
            painter.drawEllipse(star, radius, radius)
        draw_hills(painter, QRectF(-1, 618, span + 2, 104), 150, far, "far", pines=8)
        draw_hills(painter, QRectF(-1, 682, span + 2, 40), 175, near, "near", pines=6)
    return picture
