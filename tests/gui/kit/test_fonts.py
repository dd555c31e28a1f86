"""The typefaces that come with the app."""

import pytest
from PySide6.QtGui import QTextLayout

from gui.kit.drawing.fonts import font, missing_characters
from gui.resources import TRANSLATIONS


def test_they_draw_every_letter_of_every_translation(qapp):
    letters = {char for path in TRANSLATIONS.glob("*/*.ftl") for char in path.read_text("utf-8") if char.isprintable()}

    assert missing_characters("".join(sorted(letters))) == ""
    assert missing_characters("aก한") == "ก"


def stem_of(letter, **style):
    """The width of a letter that is one upright stroke, in hundredths of the type size."""
    layout = QTextLayout(letter, font(100, **style))
    layout.beginLayout()
    layout.createLine()
    layout.endLayout()
    (run,) = layout.glyphRuns()
    return run.rawFont().pathForGlyph(run.glyphIndexes()[0]).boundingRect().width()


@pytest.mark.parametrize(("letter", "serif"), [("I", False), ("ㅣ", False), ("ㅣ", True)])
def test_regular_and_bold_are_the_fonts_own_weights(qapp, letter, serif):
    assert 7 < stem_of(letter, serif=serif) < 10
    assert 12 < stem_of(letter, serif=serif, bold=True) < 16
