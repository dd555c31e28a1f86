"""The Demon King before his moon, large, with the scars of the fight."""

from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath

from gui.demon_king.cards.art import HEART, KING_COLOUR
from gui.demon_king.seats import KING_PORTRAIT
from gui.kit.drawing.portraits import draw_bust
from gui.kit.drawing.shapes import draw_art, draw_box, draw_disc, draw_glow, square
from gui.kit.layout import GAP, Box
from gui.kit.theme import GOLD, INK, MOON, blend, tint

RADIUS = 14
_BUST = 200, 240
_FACE, _CHIN = 104, 186
"""On the portrait's grid: the middle of his face, and the least of him that shows."""
_SCARS = (-24, -8), (22, 16), (-4, -44)
_FADE = 36


def scars_at(health: int, full: int) -> int:
    """One for each third of his hit points that he has lost."""
    return len(_SCARS) * max(0, full - health) // full


def draw_king(painter: QPainter, box: Box, foot: float, scars: int, lit: bool, in_danger: bool) -> None:
    """He fades into the dark below `foot`, which leaves room for words. When he is `lit`, his moon burns."""
    scale = min(foot / _CHIN, box.width() * 1.05 / _BUST[0])
    width, height = (side * scale for side in _BUST)
    bust = Box((box.width() - width) / 2, max(0, foot + GAP - height), width, height)
    face, outline = QPointF(bust.center().x(), bust.top() + _FACE * scale), QPainterPath()
    outline.addRoundedRect(box.inset(1), RADIUS, RADIUS)
    painter.save()
    painter.setClipPath(outline)
    painter.fillRect(box, _fading(0, foot, QColor("#241447"), blend(INK, HEART, 0.62 if lit or in_danger else 0.36)))
    draw_glow(painter, face, 330 * scale, 0.75 if lit else 0.4, HEART if lit else KING_COLOUR)
    draw_disc(painter, face, 184 * scale, "#FFB070" if lit else MOON)
    draw_bust(painter, bust, KING_PORTRAIT)
    for across, down in _SCARS[:scars]:
        draw_art(painter, "claw-marks", square(face + QPointF(across, down) * scale, 54 * scale), HEART)
    shade, dark = blend(INK, HEART, 0.3 * in_danger).name(), min(foot + _FADE, bust.bottom())
    painter.fillRect(box, _fading(dark - _FADE - GAP, dark, tint(shade, 0), QColor(shade)))
    painter.restore()
    draw_box(painter, box, RADIUS, None, GOLD if lit else HEART if in_danger else KING_COLOUR, 3 if lit else 1.5)


def _fading(top: float, bottom: float, first: QColor, last: QColor) -> QLinearGradient:
    gradient = QLinearGradient(0, top, 0, bottom)
    gradient.setStops([(0, first), (1, last)])
    return gradient
