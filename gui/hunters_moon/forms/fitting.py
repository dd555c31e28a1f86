"""The group's own words may be of any length, and are cut to fit."""

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from gui.kit.drawing.typeset import abridged, draw_text
from gui.kit.theme import Style

shortened = partial(abridged, keep_end=False)


def draw_fitted(painter: QPainter, box: QRectF, whole: str, style: Style) -> None:
    draw_text(painter, box, shortened(whole, style, box.width(), box.height()), style)
