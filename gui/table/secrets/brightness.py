"""Evens out the light of a secret screen. A seat that has learnt much has more bright words and cards on it."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QRegion
from PySide6.QtWidgets import QWidget

from gui.kit.area import Area, Drawing
from gui.kit.layout import Box
from gui.kit.theme import DUSK, NIGHT, blend

_SAMPLE_WIDTH = 320
_SKY = blend(NIGHT, DUSK, 0.4)


def light_of(screen: Area, secrets: Area) -> tuple[list[float], float]:
    """What `secrets` adds to the screen's mean red, green and blue, and the share of the screen that it covers."""
    scale = _SAMPLE_WIDTH / screen.width()
    sample = QImage(_SAMPLE_WIDTH, round(screen.height() * scale), QImage.Format.Format_ARGB32_Premultiplied)
    sample.fill(0)
    with QPainter(sample) as painter:
        painter.scale(scale, scale)
        secrets.render(painter, QPoint(), QRegion(), QWidget.RenderFlag.DrawChildren)
    small = sample.scaled(16, 9, mode=Qt.TransformationMode.SmoothTransformation)
    small.convertTo(QImage.Format.Format_RGBA8888_Premultiplied)  # A copy would be freed before its bits are read.
    pixels = bytes(small.constBits())
    *light, alpha = (sum(pixels[channel::4]) * 4 / len(pixels) for channel in range(4))
    sky = _SKY.red(), _SKY.green(), _SKY.blue()
    return [own - hidden * alpha / 255 for own, hidden in zip(light, sky, strict=True)], alpha / 255


def even_brightness(screen: Area, secrets: Area, brightness: int) -> None:
    """Place a faint wash behind everything, with as much of each colour as `secrets` lacks of `brightness`."""
    light, covered = light_of(screen, secrets)
    share = screen.places[secrets].width() ** 2 / screen.design.width() ** 2
    wanted = brightness * share, brightness * share, 1.3 * brightness * share
    wash = QColor(*(round(max(0, most - own) / max(0.3, 1 - covered)) for most, own in zip(wanted, light, strict=True)))

    def draw(painter: QPainter, box: Box) -> None:
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Plus)
        painter.fillRect(box, wash)

    # A screen can be wider than the widest page.
    screen.place(Drawing(draw), screen.room.inset(-screen.room.width() / 2, 0)).lower()
