"""What a second copy of the app shows instead of touching the first one's files."""

from PySide6.QtCore import QSize, QSizeF
from PySide6.QtGui import QPaintEvent

from gui.kit.area import Area, Drawing
from gui.kit.controls import Button, Look
from gui.kit.drawing.scenes import Scene, paint_scene
from gui.kit.layout import BAR, FILL, GAP, MARGIN
from gui.kit.theme import BODY, TITLE
from gui.table.screen import draw_moon
from gui.text import Text

_SIZE = QSize(720, 405)


class AlreadyOpen(Area):
    """A small window which says that the app is open already."""

    def __init__(self, text: Text) -> None:
        super().__init__(design=QSizeF(_SIZE))
        self.setWindowTitle("Moontable")
        self.resize(_SIZE)
        moon, title, about, foot = self.room.inset(MARGIN).rows(FILL, TITLE.height(), BODY.height(4), BAR, gap=GAP)
        self.place(Drawing(draw_moon), moon.fitted())
        self.label(text("already-open"), TITLE, title)
        self.label(text("already-open-about"), BODY, about.inset(2 * MARGIN, 0))
        close = Button("close", text("close"), self.close, Look.GOLD)
        self.place(close, foot.centred(width=close.natural_width(BAR))).setFocus()

    def paintEvent(self, event: QPaintEvent) -> None:
        paint_scene(self, Scene.NIGHT)
