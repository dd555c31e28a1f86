"""A game in about a minute, in pictures, with a practice visit at the end."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from gui.kit.area import Area, Drawing
from gui.kit.controls import Button, Look
from gui.kit.drawing.shapes import draw_disc
from gui.kit.theme import BODY, GOLD, LINE, TITLE, TOP_CENTRE
from gui.table.game_ui import PICTURE_HEIGHT, PICTURE_WIDTH, AnyGameUi
from gui.table.host import Host
from gui.table.screen import FOOT_HEIGHT, FOOT_Y, Overlay
from gui.table.widgets.tokens import row_of


class Lesson(Overlay):
    def __init__(self, host: Host, ui: AnyGameUi) -> None:
        super().__init__(host)
        self.game_id = ui.id
        self._ui = ui
        self._at = 0

    def build(self) -> None:
        text, slides = self.text, self._ui.lesson(self.text)
        slide, last = slides[self._at], self._at == len(slides) - 1
        self.heading(text(f"game-{self._ui.id}"))
        self.place(Area(slide.picture), 140, 92, PICTURE_WIDTH, PICTURE_HEIGHT)
        self.label(slide.title, TITLE, 140, 436, 1000, 56)
        self.label(slide.body, BODY.but(size=23, align=TOP_CENTRE), 190, 500, 900, 122)
        self.place(Drawing(partial(self._draw_progress, len(slides))), 540, FOOT_Y, 200, FOOT_HEIGHT)
        if self._at:
            self.place(Button("previous", text("back"), partial(self._turn, -1)), 36, FOOT_Y, 180, FOOT_HEIGHT)
        if last:
            right = self.foot_button(Button("finish", text("lesson-finish"), self.escape, Look.GOLD), 1244, 200)
            practise = partial(self.host.start_practice, self._ui.id)
            self.foot_button(Button("practice", text("lesson-practice"), practise), right, 270)
        else:
            right = self.foot_button(Button("next", text("next"), partial(self._turn, 1), Look.GOLD), 1244, 200)
            self.foot_button(Button("skip", text("lesson-skip"), self.escape), right, 180)

    def _draw_progress(self, count: int, painter: QPainter, box: QRectF) -> None:
        for index, x in enumerate(row_of(count, 24, box.center().x())):
            draw_disc(painter, QPointF(x + 12, box.center().y()), 12, GOLD if index == self._at else LINE)

    def _turn(self, by: int) -> None:
        self._at += by
        self.ignore_presses_briefly()
        self.rebuild()
