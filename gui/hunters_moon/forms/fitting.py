"""The group's own words may be of any length, and are cut to fit."""

from functools import lru_cache

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from gui.kit.theme import Style, TextSize
from gui.kit.typeset import draw_text, text_height

_MOST_SHOWN = 240


def shortened(whole: str, style: Style, width: float, height: float) -> str:
    """As much of `whole` as fits the box at the style's least size."""
    least = min(style.size, style.least)
    measure = Style(_size_that_gives(least), bold=style.bold, serif=style.serif)
    return _cut(whole[: _MOST_SHOWN + 1], measure, TextSize.larger, width, height + 0.5)


def _size_that_gives(least: int) -> int:
    """Larger text shrinks back to the same least size, so it must be cut no sooner."""
    size = least
    while TextSize.larger and TextSize.of(Style(size - 1)) >= least:
        size -= 1
    return size


@lru_cache(maxsize=1024)
def _cut(whole: str, style: Style, larger: bool, width: float, height: float) -> str:
    """`larger` only keeps the two settings apart in the cache."""
    if len(whole) <= _MOST_SHOWN and text_height(whole, style, width) <= height:
        return whole
    fits, too_long = 1, len(whole)
    while too_long - fits > 1:
        middle = (fits + too_long) // 2
        if text_height(f"{whole[:middle]}…", style, width) <= height:
            fits = middle
        else:
            too_long = middle
    return f"{whole[:fits].rstrip()}…"


def draw_fitted(painter: QPainter, box: QRectF, whole: str, style: Style) -> None:
    draw_text(painter, box, shortened(whole, style, box.width(), box.height()), style)
