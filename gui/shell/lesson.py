"""A game in about a minute, in pictures, with a practice visit at the end."""

from functools import partial

from PySide6.QtCore import QSizeF
from PySide6.QtGui import QPainter

from gui.kit.area import Area, Drawing
from gui.kit.controls import Button, Look
from gui.kit.drawing.shapes import draw_disc
from gui.kit.drawing.typeset import text_height
from gui.kit.layout import FILL, GAP, MARGIN, Box
from gui.kit.theme import GOLD, LEAD, LINE, TITLE, TOP_CENTRE
from gui.table.game_ui import PICTURE_HEIGHT, PICTURE_WIDTH, AnyGameUi
from gui.table.host import Host
from gui.table.screen import Overlay

_WORDS = LEAD.but(align=TOP_CENTRE)


class Lesson(Overlay):
    """A game's slides, one at a time."""

    def __init__(self, host: Host, ui: AnyGameUi) -> None:
        super().__init__(host)
        self.game_id = ui.id
        self._ui = ui
        self._at = 0

    def build(self) -> None:
        text, slides = self.text, self._ui.lesson(self.text)
        slide, last = slides[self._at], self._at == len(slides) - 1
        _, body, foot = self.heading(text(f"game-{self._ui.id}"))
        longest = max(text_height(each.body, _WORDS, PICTURE_WIDTH) for each in slides)
        picture, title, words = body.rows(FILL, TITLE.height(), longest + MARGIN, gap=GAP)
        shape = QSizeF(PICTURE_WIDTH, PICTURE_HEIGHT)
        self.place(Area(slide.picture, shape), picture.inset().fitted(PICTURE_HEIGHT / PICTURE_WIDTH))
        self.label(slide.title, TITLE, title)
        self.label(slide.body, _WORDS, words.centred(width=PICTURE_WIDTH))
        self.place(Drawing(partial(self._draw_progress, len(slides))), foot.centred(width=MARGIN * len(slides)))
        if self._at:
            back = Button("previous", text("back"), partial(self._turn, -1)).as_harmless()
            self.place_buttons(foot, back, from_left=True)
        if last:
            other = Button("practice", text("lesson-practice"), partial(self.host.start_practice, self._ui.id))
            onward = Button("finish", text("lesson-finish"), self.escape, Look.GOLD)
        else:
            other = Button("skip", text("lesson-skip"), self.escape)
            onward = Button("next", text("next"), partial(self._turn, 1), Look.GOLD).as_harmless()
        self.place_buttons(foot, other, onward)

    def _draw_progress(self, count: int, painter: QPainter, box: Box) -> None:
        for index, cell in enumerate(box.across(count)):
            draw_disc(painter, cell.center(), cell.width() / 2, GOLD if index == self._at else LINE)

    def _turn(self, by: int) -> None:
        self._at += by
        self.ignore_presses_briefly()
        self.rebuild()
