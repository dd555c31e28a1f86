"""Evens out the light of a private screen. A seat that has learnt much has more bright words and cards on it."""

from PySide6.QtCore import QRectF

from gui.kit.area import Area, Drawing
from gui.kit.drawing.typeset import text_width
from gui.kit.theme import MOON, Style, tint

# Light is counted in square design units of moon colour.
FACE_LIGHT, BADGE_LIGHT = 800, 260
_BUSIEST_SCREEN = 22_000
_INK_IN_A_LINE = 0.19
_INK_IN_A_FULL_BOX = 0.125


def light_of(words: str, style: Style, box: QRectF) -> float:
    """Words shrink or scroll, so a box holds only so much."""
    weight = 1.3 if style.bold else 1
    return weight * min(
        text_width(words, style) * style.size * _INK_IN_A_LINE, box.width() * box.height() * _INK_IN_A_FULL_BOX
    )


def even_brightness(area: Area, light: float) -> None:
    """A faint wash behind everything, as bright as what this screen lacks of the busiest one."""
    width, height = area.design.width(), area.design.height()
    wash = tint(MOON, max(0, _BUSIEST_SCREEN - light) / (width * height))
    area.place(Drawing(lambda painter, box: painter.fillRect(box, wash)), 0, 0, width, height).lower()
