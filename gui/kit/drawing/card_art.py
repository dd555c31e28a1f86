"""One painter draws every card: sky, moon, emblem, hills, name."""

from dataclasses import dataclass, replace
from random import Random
from typing import NamedTuple, Protocol

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath, QPolygonF

from gui.kit.drawing.cache import draw_cached
from gui.kit.drawing.portraits import BAND, GRID, draw_portrait_card
from gui.kit.drawing.shapes import draw_art, draw_box, draw_disc, draw_glow, draw_icon, inset
from gui.kit.drawing.typeset import draw_text
from gui.kit.theme import BRASS, DUSK, GOLD, INK, LINE, MOON, Style, blend, tint

CARD_RATIO = 1.4
_FADED = 0.58
_SHORT_NAME = 13
_ONE_LINE, _ONE_LINE_OF_A_LARGE_CARD = 12, 17
_SMALLEST_PORTRAIT = 46
"""On a narrower card an emblem reads faster."""


class CardState(NamedTuple):
    """How a card stands on the screen. It is `offered` if a press would do something."""

    faded: bool = False
    lit: bool = False
    picked: bool = False
    offered: bool = False


class Face(Protocol):
    """The front of a card of any game."""

    @property
    def said(self) -> str:
        """What a screen reader is told."""

    def draw(self, painter: QPainter, box: QRectF, state: CardState) -> None: ...


@dataclass(frozen=True, slots=True)
class CardFace:
    """The front of a role's or a game's card. With no `name`, it is all picture.

    `warmth` is how much of `colour` gets into its sky.
    """

    emblem: str
    colour: str
    name: str = ""
    footnote: str = ""
    warmth: float = 0.42
    wordy: bool = False
    """The name and the footnote may take two lines each on a small card."""
    portrait: str = ""
    """`<game>/<role>` in `assets/portraits/`. Such a card has no team colour but in its footnote."""

    def named(self, name: str, second_name: str = "", note: str = "") -> "CardFace":
        """With its name in the second language as the footnote, or else the `note` of a large card."""
        if second_name:
            return replace(self, name=name, footnote=second_name, wordy=max(len(name), len(second_name)) > _ONE_LINE)
        return replace(self, name=name, footnote=note, wordy=bool(note) and len(name) > _ONE_LINE_OF_A_LARGE_CARD)

    @property
    def said(self) -> str:
        return " ".join(filter(None, (self.name, self.footnote)))

    def draw(self, painter: QPainter, box: QRectF, state: CardState) -> None:
        draw_card(painter, box, self)
        draw_state(painter, box, state, 0.35 if self.portrait else _FADED)


def draw_state(painter: QPainter, box: QRectF, state: CardState, fade: float = _FADED) -> None:
    if state.faded:
        draw_box(painter, box, card_radius(box), tint(INK, fade * 0.6 if state.lit else fade))
    elif state.lit:
        draw_box(painter, box, card_radius(box), tint(MOON, 0.08), MOON, 2.5)
    if state.picked:
        draw_box(painter, box, card_radius(box), None, GOLD, 3.5)


def card_radius(box: QRectF) -> float:
    return min(16, max(6, box.width() * 0.075))


def draw_card(painter: QPainter, box: QRectF, face: CardFace) -> None:
    draw_cached(painter, box, _draw_face, face)


def draw_card_back(painter: QPainter, box: QRectF, edge: str = LINE, line: float = 1.5) -> None:
    draw_cached(painter, box, _draw_back, edge, line)


def _draw_back(painter: QPainter, box: QRectF, edge: str, line: float) -> None:
    draw_art(painter, "card-back", box)
    if edge != LINE:
        draw_box(painter, box, box.width() * 0.08, None, edge, line)


def ground_of(face: CardFace, height: float) -> float:
    """Where the hills begin: high enough to leave room for the words."""
    if not face.name:
        return height * 0.82
    if face.portrait and not face.footnote:
        return height - max(
            height * (1 - BAND / GRID.height()) + 4, 42 if face.wordy or len(face.name) > _SHORT_NAME else 28
        )
    return height - max(height * (0.29 if face.footnote else 0.25), (90 if face.wordy else 66) if face.footnote else 46)


def draw_words(painter: QPainter, box: QRectF, face: CardFace) -> None:
    width, top = box.width(), box.top() + ground_of(face, box.height()) + 2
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


def _pine(foot: QPointF, height: float) -> QPolygonF:
    side = [
        (0.13, 0.74),
        (0.065, 0.75),
        (0.2, 0.48),
        (0.11, 0.5),
        (0.27, 0.2),
        (0.16, 0.22),
        (0.33, -0.1),
        (0.33, -0.5),
    ]
    outline = [(0.0, 1.0), *side, *((-x, y) for x, y in reversed(side))]
    return QPolygonF([foot + QPointF(x * height, -y * height) for x, y in outline])


def _draw_hills(painter: QPainter, ground: QRectF, tallest: float, colour: str, seed: str, pines: int = 9) -> None:
    """Rolling ground that fills `ground`, with pines up to `tallest` at both ends and a clearing between."""
    rng, left, width, top = Random(seed), ground.left(), ground.width(), ground.top()
    roll = tallest * 0.22
    hill = QPainterPath(ground.bottomLeft())
    hill.lineTo(left, top + rng.uniform(0, roll) / 2)
    hill.cubicTo(left + width * 0.3, top + roll * 1.4, left + width * 0.55, top - roll, ground.right(), top + roll / 3)
    hill.lineTo(ground.bottomRight())
    painter.fillPath(hill, QColor(colour))
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(colour))
    for index in range(2 * pines):
        inward = (index // 2 + rng.uniform(-0.4, 0.4)) / pines * 0.25
        x = left + width * (inward if index % 2 else 1 - inward)
        painter.drawPolygon(_pine(QPointF(x, top + roll / 2), tallest * rng.uniform(0.6, 1) * (1 - inward * 1.3)))


def _draw_face(painter: QPainter, box: QRectF, face: CardFace) -> None:
    if face.portrait and box.width() >= _SMALLEST_PORTRAIT:
        scale = box.width() / GRID.width()
        band = ground_of(face, box.height()) / scale if face.name else box.height() / scale * BAND / GRID.height()
        draw_portrait_card(painter, box, face.portrait, min(band, BAND))
        if face.name:
            draw_words(painter, box, face)
        else:
            star = QPointF(box.center().x(), box.bottom() - box.height() * 0.075)
            draw_icon(painter, "star-four-points", star, box.width() * 0.11, BRASS)
        return
    width, radius, ground = box.width(), card_radius(box), ground_of(face, box.height())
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
    _draw_hills(painter, QRectF(0, ground - width * 0.03, width, box.height()), width * 0.27, INK, face.emblem, pines=4)
    painter.setClipping(False)
    draw_box(painter, box, radius, None, face.colour, 2.4 if width > 80 else 2)
    draw_words(painter, box, face)
