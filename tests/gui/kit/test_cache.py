import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QImage, QPainter

from gui.kit.drawing.cache import draw_cached
from gui.kit.drawing.shapes import draw_box
from gui.kit.theme import GOLD, NIGHT, PANEL, TextSize, tint


def painted(scale, draw):
    image = QImage(round(320 * scale), round(160 * scale), QImage.Format.Format_RGB32)
    image.fill(QColor(NIGHT))
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(scale, scale)
        draw(painter)
    return bytes(image.constBits())


@pytest.mark.parametrize("scale", [0.5, 1, 1.25, 1.5, 3])
def test_a_stretched_box_has_no_seams(qapp, scale):
    box, look = QRectF(8, 8, 300, 140), (16, tint(PANEL, 0.6), GOLD, 2)

    stretched = painted(scale, lambda painter: draw_box(painter, box, *look))
    whole = painted(scale, lambda painter: draw_cached(painter, box, lambda inner, box: draw_box(inner, box, *look)))

    assert max(abs(a - b) for a, b in zip(stretched, whole, strict=True)) <= 12


def test_a_picture_is_drawn_anew_only_for_other_arguments_or_another_size(qapp, monkeypatch):
    drawn = []

    def draw(painter, box, colour):
        drawn.append(colour)

    def paint(scale, colour):
        painted(scale, lambda painter: draw_cached(painter, QRectF(0, 0, 40, 40), draw, colour))

    for scale, colour in ((1, GOLD), (1, GOLD), (1, PANEL), (2, GOLD), (1, GOLD)):
        paint(scale, colour)
    monkeypatch.setattr(TextSize, "larger", True)
    paint(1, GOLD)

    assert drawn == [GOLD, PANEL, GOLD, GOLD]
