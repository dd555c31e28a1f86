"""A small button for a role or a token: its coin and its name."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from gui.kit.drawing.cache import draw_cached
from gui.kit.drawing.card_art import CardFace
from gui.kit.drawing.portraits import draw_portrait_token
from gui.kit.drawing.shapes import draw_badge, draw_box
from gui.kit.drawing.typeset import draw_text
from gui.kit.layout import FILL, GAP, Box
from gui.kit.pressable import Action, Pressable
from gui.kit.theme import FINE_PRINT, INK, LEFT, LINE, NOTE, RAISED, TEXT
from gui.table.widgets.figures import draw_narrowed


def _draw_chip(painter: QPainter, box: Box, face: CardFace, lit: bool) -> None:
    body = box.inset(2)
    draw_box(painter, body, body.height() / 2, RAISED if lit else INK, LINE)
    coin, words, _ = body.columns(body.height(), FILL, GAP / 2, gap=GAP / 2)
    if face.portrait:
        draw_portrait_token(painter, coin, face.portrait)
    else:
        draw_badge(painter, face.emblem, coin.center(), coin.width() - GAP, face.colour)
    draw = draw_text if " " in face.name else draw_narrowed  # One word must not break.
    draw(painter, words, face.name, NOTE.but(colour=TEXT, bold=True, align=LEFT, least=FINE_PRINT))


class RoleChip(Pressable):
    """A pill with the picture and the name of `face`."""

    def __init__(
        self, name: str, face: CardFace, on_press: Action, *, tip: str = "", on_rule: Action | None = None
    ) -> None:
        super().__init__(name, face.name, on_press, tip=tip, on_rule=on_rule)
        self._face = face

    def ring(self) -> tuple[QRectF, float]:
        return self.box, self.box.height() / 2

    def paint(self, painter: QPainter) -> None:
        draw_cached(painter, self.box, _draw_chip, self._face, self.lit)
