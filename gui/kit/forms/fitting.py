"""The players' own words may be of any length, and are cut to fit."""

from collections.abc import Iterable

from PySide6.QtGui import QPainter

from gui.kit.area import Area, Label
from gui.kit.drawing.typeset import abridged, draw_text
from gui.kit.layout import Box
from gui.kit.theme import Style


def dotted(parts: Iterable[str]) -> str:
    return " · ".join(filter(None, parts))


def shortened(whole: str, style: Style, box: Box) -> str:
    return whole and abridged(whole, style, box.width(), box.height(), keep_end=False)


def draw_fitted(painter: QPainter, box: Box, whole: str, style: Style) -> None:
    draw_text(painter, box, shortened(whole, style, box), style)


def label_fitted(area: Area, whole: str, style: Style, box: Box) -> Label:
    return area.label(shortened(whole, style, box), style, box)
