import pytest
from PySide6.QtGui import QImage, QPainter

from gui.kit.drawing.typeset import _arranged, draw_text, text_width
from gui.kit.layout import Box
from gui.kit.theme import BANNER, BODY, CAPTION, TextSize


def height_of_ink(words, style, box):
    image = QImage(1600, 400, QImage.Format.Format_Grayscale8)
    image.fill(0)
    with QPainter(image) as painter:
        painter.scale(4, 4)
        draw_text(painter, box, words, style)
    return sum(max(image.constScanLine(y)) > 128 for y in range(image.height()))


@pytest.mark.parametrize("style", [CAPTION, BODY, BANNER])
@pytest.mark.parametrize(("spare", "growth"), [(1.5, 1.25), (1, 1.12)])
def test_larger_text_enlarges_words_even_in_a_box_that_they_fill(qapp, monkeypatch, style, spare, growth):
    box = Box(0, 4, text_width("HUNT", style) * spare + 1, style.height() * spare)
    usual = height_of_ink("HUNT", style, box)

    monkeypatch.setattr(TextSize, "larger", True)

    assert height_of_ink("HUNT", style, box) / usual == pytest.approx(growth, abs=0.035)


def test_two_centred_lines_leave_no_word_hanging(qapp):
    words = "Hold the space bar or the mouse button"
    _, lines = _arranged(words, BODY, BODY.size, text_width(words, BODY) - 10, BODY.height(2))

    upper, lower = (each.line.naturalTextWidth() for each in lines)
    assert 0.6 < lower / upper < 1.6
