"""A game in about a minute, in pictures, with a practice visit at the end."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QSizeF
from PySide6.QtGui import QPainter

from gui.kit.area import Area, Drawing
from gui.kit.controls import Button, Look
from gui.kit.drawing.shapes import draw_disc
from gui.kit.drawing.typeset import text_height
from gui.kit.layout import FILL, GAP, MARGIN, Box
from gui.kit.theme import DISPLAY_BODY, DISPLAY_TITLE, GOLD, LEAD, LINE, TITLE, TOP_CENTRE, Style
from gui.table.game_ui import PICTURE_HEIGHT, PICTURE_WIDTH, AnyGameUi, Slide
from gui.table.host import Host
from gui.table.places import at_its_place
from gui.table.screen import Overlay

_WORDS = LEAD.but(align=TOP_CENTRE)


class Lesson(Overlay):
    """A game's slides, one at a time. The table display shows them too."""

    on_display = True

    def __init__(self, host: Host, ui: AnyGameUi) -> None:
        super().__init__(host)
        self.game_id = ui.id
        self.scene = at_its_place(ui.id)
        self._ui = ui
        self._at = 0

    def build(self) -> None:
        text, slides = self.text, self._ui.lesson(self.text)
        last, (bar, body, foot) = self._at == len(slides) - 1, self.heading(text(f"game-{self._ui.id}"))
        self._place_slide(self, body, slides, TITLE, _WORDS)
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
        if self._ui.guided_game() is not None:
            start = partial(self.host.start_guided_game, self._ui.id)
            guided = Button("guided", text("lesson-guided"), start, icon="robot", tip=text("lesson-guided-about"))
            self.place_buttons(bar, guided)

    def build_display(self, area: Area) -> None:
        slides, (body, foot) = self._ui.lesson(self.text), area.room.inset(MARGIN).rows(FILL, MARGIN)
        self._place_slide(area, body, slides, DISPLAY_TITLE, DISPLAY_BODY.but(align=TOP_CENTRE))
        area.place(Drawing(partial(self._draw_progress, len(slides))), foot.centred(width=MARGIN * len(slides)))

    def _place_slide(self, area: Area, room: Box, slides: Sequence[Slide], heading: Style, style: Style) -> None:
        slide, longest = slides[self._at], max(text_height(each.body, style, PICTURE_WIDTH) for each in slides)
        picture, title, words = room.rows(FILL, heading.height(), longest + MARGIN, gap=GAP)
        shape = QSizeF(PICTURE_WIDTH, PICTURE_HEIGHT)
        area.place(Area(slide.picture, shape), picture.inset().fitted(PICTURE_HEIGHT / PICTURE_WIDTH))
        area.label(slide.title, heading, title)
        area.label(slide.body, style, words.centred(width=PICTURE_WIDTH))

    def _draw_progress(self, count: int, painter: QPainter, box: Box) -> None:
        for index, cell in enumerate(box.across(count)):
            draw_disc(painter, cell.center(), cell.width() / 2, GOLD if index == self._at else LINE)

    def _turn(self, by: int) -> None:
        self._at += by
        self.ignore_presses_briefly()
        self.rebuild()
