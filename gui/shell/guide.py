"""The guide of a first game: a strip beneath the screens, so that it never covers what it speaks of."""

from PySide6.QtCore import QSizeF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from gui.kit.area import Area, Drawing
from gui.kit.drawing.shapes import draw_badge, draw_box
from gui.kit.layout import BAR, FILL, GAP, MARGIN, Box
from gui.kit.theme import BODY, FINE_PRINT, GOLD, HEIGHT, INK, LEFT, MOON, WIDTH

_HEIGHT = BAR + 2 * GAP


class Guide(Area):
    """What to do now, in a sentence or two."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(design=QSizeF(WIDTH, _HEIGHT))
        self.words: str | None = None
        self.setParent(window)
        self.hide()

    def say(self, words: str | None) -> None:
        """With `None` there is no guide."""
        if words != self.words:
            self.words = words
            self.rebuild()
            self.setVisible(words is not None)

    def take_room(self, width: int, height: int) -> int:
        """Lie at the foot of a window of this size, and give the height that is left."""
        own = 0 if self.words is None else round(_HEIGHT * min(width / WIDTH, height / HEIGHT))
        self.setGeometry(0, height - own, width, own)
        return height - own

    def build(self) -> None:
        self.place(Drawing(_draw_ground), self.room.inset(GAP, GAP / 2))
        words = self.room.inset(MARGIN, GAP).columns(BAR, FILL)[1]
        self.label(self.words or "", BODY.but(colour=INK, bold=True, align=LEFT, least=FINE_PRINT), words)


def _draw_ground(painter: QPainter, box: Box) -> None:
    draw_box(painter, box.inset(1), 2 * GAP, MOON, GOLD, 2)
    draw_badge(painter, "school", box.left_part(box.height()).center(), box.height() - 3 * GAP, GOLD)
