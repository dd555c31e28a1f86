"""What a second copy of the app shows instead of touching the first one's files."""

from PySide6.QtCore import QSizeF
from PySide6.QtGui import QPaintEvent

from gui.kit.area import Area, Drawing
from gui.kit.controls import Button, Look
from gui.kit.drawing.scenes import Scene
from gui.kit.theme import BODY, TITLE
from gui.table.display import paint_sky
from gui.table.screen import draw_moon
from gui.text import Text


class AlreadyOpen(Area):
    def __init__(self, text: Text) -> None:
        super().__init__(design=QSizeF(720, 405))
        self.setWindowTitle("Moontable")
        self.resize(720, 405)
        self.place(Drawing(draw_moon), 300, 14, 120, 120)
        self.label(text("already-open"), TITLE, 30, 136, 660, 56)
        self.label(text("already-open-about"), BODY, 80, 196, 560, 84)
        self.place(Button("close", text("close"), self.close, Look.GOLD), 260, 300, 200, 64).setFocus()

    def paintEvent(self, event: QPaintEvent) -> None:
        paint_sky(self, Scene.NIGHT)
