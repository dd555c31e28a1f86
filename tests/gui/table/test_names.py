"""Long names are cut short, and not shrunk past reading."""

import pytest
from PySide6.QtCore import QRectF

from gui.kit.theme import DISPLAY_NAME, NAME
from gui.table.widgets import names


@pytest.mark.parametrize(
    ("name", "style", "height", "drawn", "least"),
    [
        ("Valentina", NAME, 34, "Valentina", 16),
        ("Maximiliano Wenceslo", NAME, 34, "Maximilian", 16),
        ("Maximiliano Wenceslo", NAME, 50, "Maximiliano Wenceslo", 16),
        ("W" * 20, NAME, 50, "WWW", 16),
        ("Maximiliano Wenceslo", DISPLAY_NAME, 74, "Maxim", 24),
    ],
)
def test_a_name_wraps_only_between_words_and_is_otherwise_cut_short(
    launch, monkeypatch, name, style, height, drawn, least
):
    launch()
    calls = []
    monkeypatch.setattr(names, "draw_text", lambda painter, box, words, style: calls.append((words, style.least)))

    names.draw_name(None, QRectF(0, 0, 110, height), name, style)

    [(words, smallest)] = calls
    assert words.startswith(drawn)
    assert words.endswith("…") == (drawn != name)
    assert smallest == least
