"""A game's card: one of its characters, in its place."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath

from gui.kit.drawing.cache import draw_cached
from gui.kit.drawing.card_art import CardFace, CardState, card_radius, draw_state, draw_words, ground_of
from gui.kit.drawing.portraits import draw_bust
from gui.kit.drawing.scenes import Scene, draw_layers
from gui.kit.drawing.shapes import draw_box, draw_glow, stroke
from gui.kit.layout import GAP, Box
from gui.kit.theme import BRASS, INK
from gui.shell.games import GameCard
from gui.table.places import at_its_place

_SCENE = Box(0, 0, 1720, 720)
_VIEW = QRectF(1010, 70, 320, 400)
"""The part of a place that has its landmark and its moon."""


@dataclass(frozen=True, slots=True)
class GameFace:
    """The front of a game's card. With no `name`, it is all picture."""

    game: GameCard
    name: str = ""
    footnote: str = ""

    @property
    def words(self) -> CardFace:
        return CardFace(self.game.emblem, self.game.colour, self.name, self.footnote)

    @property
    def said(self) -> str:
        return self.words.said

    def draw(self, painter: QPainter, box: QRectF, state: CardState) -> None:
        draw_cached(painter, box, _draw, self)
        draw_state(painter, box, state)


def _draw(painter: QPainter, box: Box, face: GameFace) -> None:
    outline, scale = QPainterPath(), box.width() / _VIEW.width()
    ground = ground_of(face.words, box.height()) if face.name else box.height() - 2 * GAP
    outline.addRoundedRect(box.inset(1), card_radius(box), card_radius(box))
    painter.setClipPath(outline)
    painter.save()
    painter.scale(scale, scale)
    painter.translate(-_VIEW.topLeft())
    draw_layers(painter, _SCENE, at_its_place(face.game.id, Scene.NIGHT).value.layers[:2])
    painter.restore()
    bust = box.top_part(ground + GAP).bottom_part(box.width() * 0.78).left_part(box.width() * 0.65)
    draw_glow(painter, bust.center(), box.width() * 0.95, 0.5, face.game.colour)
    draw_bust(painter, bust, face.game.portrait)
    band = QPainterPath(QPointF(0, ground - GAP))
    band.quadTo(box.center().x(), ground + GAP, box.right(), ground - GAP)
    painter.strokePath(band, stroke(BRASS, 3))
    band.lineTo(box.bottomRight())
    band.lineTo(box.bottomLeft())
    painter.fillPath(band, QColor(INK))
    painter.setClipping(False)
    draw_box(painter, box, card_radius(box), None, face.game.colour, 2.4)
    draw_words(painter, box, face.words)
