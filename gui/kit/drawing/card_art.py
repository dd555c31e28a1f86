"""One painter draws every card: sky, moon, emblem, hills, name."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath

from gui.kit.drawing.cache import draw_cached
from gui.kit.drawing.scenery import draw_hills
from gui.kit.drawing.shapes import draw_box, draw_disc, draw_glow, draw_icon, inset
from gui.kit.drawing.typeset import draw_text
from gui.kit.theme import DUSK, INK, LINE, MOON, PANEL, RAISED, Style, blend

CARD_RATIO = 1.4


@dataclass(frozen=True, slots=True)
class CardFace:
    """With no `name`, the card is all picture. `warmth` is how much of `colour` gets into its sky."""

    emblem: str
    colour: str
    name: str = ""
    footnote: str = ""
    warmth: float = 0.42
    wordy: bool = False
    """The name and the footnote may take two lines each on a small card."""


def card_radius(box: QRectF) -> float:
    return min(16, max(6, box.width() * 0.075))


def draw_card(painter: QPainter, box: QRectF, face: CardFace) -> None:
    draw_cached(painter, box, _draw_face, face)


def draw_card_back(painter: QPainter, box: QRectF, edge: str = LINE, line: float = 1.5) -> None:
    draw_cached(painter, box, _draw_back, edge, line)


def _draw_back(painter: QPainter, box: QRectF, edge: str, line: float) -> None:
    radius = card_radius(box)
    draw_box(painter, box, radius, PANEL, edge, line)
    draw_box(painter, inset(box, box.width() * 0.09), radius * 0.6, None, RAISED, 1.2)
    draw_icon(painter, "moon-waning-crescent", box.center(), box.width() * 0.4, "#6A71B3")


def _ground(face: CardFace, height: float) -> float:
    """Where the hills begin: high enough to leave room for the words."""
    if not face.name:
        return height * 0.82
    return height - max(height * (0.29 if face.footnote else 0.25), (90 if face.wordy else 66) if face.footnote else 46)


def _draw_words(painter: QPainter, box: QRectF, face: CardFace) -> None:
    width, top = box.width(), box.top() + _ground(face, box.height()) + 2
    margin = max(4, width * 0.1 - 8)
    words = QRectF(box.left() + margin, top, width - 2 * margin, box.bottom() - top - 3)
    if face.footnote:
        foot = max(21, words.height() * 0.42)
        note = Style(max(16, round(width * 0.068)), face.colour, bold=True, least=12)
        draw_text(painter, QRectF(words.left(), words.bottom() - foot - 3, words.width(), foot), face.footnote, note)
        words.adjust(0, foot * 0.14, 0, -foot)
    elif width > 150:  # A name of two lines would touch the edge.
        words.adjust(0, 0, 0, -width * 0.035)
    draw_text(painter, words, face.name, Style(max(18, round(width * 0.135)), serif=True, bold=True, least=13))


def _draw_face(painter: QPainter, box: QRectF, face: CardFace) -> None:
    width, radius, ground = box.width(), card_radius(box), _ground(face, box.height())
    moon = QPointF(width / 2, ground * 0.52)
    moon_side = min(width * (0.66 if face.name else 0.74), ground * 0.76)
    outline = QPainterPath()
    outline.addRoundedRect(inset(box, 1), radius, radius)
    painter.setClipPath(outline)
    sky = QLinearGradient(0, 0, 0, ground)
    sky.setStops([(0, QColor(DUSK)), (1, blend(DUSK, face.colour, face.warmth))])
    painter.fillRect(box, sky)
    draw_glow(painter, moon, moon_side * 1.9, 0.34)
    draw_disc(painter, moon, moon_side, MOON)
    draw_icon(painter, face.emblem, moon, moon_side * 0.68, INK)
    draw_hills(painter, QRectF(0, ground - width * 0.03, width, box.height()), width * 0.27, INK, face.emblem, pines=4)
    painter.setClipping(False)
    draw_box(painter, box, radius, None, face.colour, 2.4 if width > 80 else 2)
    _draw_words(painter, box, face)
