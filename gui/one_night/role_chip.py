"""A small button for a role or a token: its coin and its name."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from gui.kit.drawing.cache import draw_cached
from gui.kit.drawing.card_art import CardFace
from gui.kit.drawing.portraits import draw_portrait_token
from gui.kit.drawing.shapes import draw_badge, draw_box
from gui.kit.drawing.typeset import text_width
from gui.kit.layout import FILL, GAP, Box
from gui.kit.pressable import Action, Pressable
from gui.kit.theme import FINE_PRINT, INK, LEFT, LINE, NOTE, RAISED, TEXT, Size
from gui.table.widgets.figures import draw_narrowed

_NAME = NOTE.but(colour=TEXT, bold=True, align=LEFT, least=FINE_PRINT)
_TWO_LINES = 34


def _halves(name: str) -> list[str]:
    """Parted at the space that is nearest its middle, if it has one."""
    cuts = ([name[:at], name[at + 1 :]] for at, letter in enumerate(name) if letter == " ")
    return min(cuts, key=lambda lines: max(map(len, lines)), default=[name])


def draw_chip(painter: QPainter, box: Box, face: CardFace, lit: bool) -> None:
    body = box.inset(2)
    draw_box(painter, body, body.height() / 2, RAISED if lit else INK, LINE)
    coin, words, _ = body.columns(min(body.height(), body.width() * 0.3), FILL, GAP / 2, gap=GAP / 2 - 1)
    coin = coin.fitted()
    if face.portrait:
        draw_portrait_token(painter, coin, face.portrait)
    else:
        draw_badge(painter, face.emblem, coin.center(), coin.width() - GAP, face.colour)
    is_long = text_width(face.name, _NAME.but(size=Size.CAPTION)) > words.width()
    lines = _halves(face.name) if is_long and words.height() >= _TWO_LINES else [face.name]
    for line, row in zip(lines, words.centred(height=_NAME.height(len(lines))).down(len(lines)), strict=True):
        draw_narrowed(painter, row, line, _NAME)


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
        draw_cached(painter, self.box, draw_chip, self._face, self.lit)
