"""What hangs over the table: the sun that times the day, and the banner of a verdict."""

from PySide6.QtGui import QPainter

from gui.kit.area import Area, Drawing
from gui.kit.drawing.cache import draw_cached
from gui.kit.drawing.shapes import draw_glow
from gui.kit.drawing.typeset import draw_text, text_width
from gui.kit.layout import FILL, GAP, MARGIN, Box, around
from gui.kit.theme import BODY, FINE_PRINT, INK, TITLE, WARNING, Style, blend
from gui.table.round_table.art import draw_bunting, draw_sun
from gui.table.screen import Saying, headline
from gui.table.widgets.countdown import TimerFace, clock_face
from gui.table.widgets.figures import draw_ribbon
from gui.text import Text

_RAYS = 36


class SunFace(TimerFace):
    """A timer as the sun, with the time left and what it is for on its disc."""

    def paint(self, painter: QPainter) -> None:
        countdown, sun = self.countdown, self.box.fitted()
        left = countdown.seconds_left
        draw_cached(painter, sun, draw_sun, -(-_RAYS * left // max(1, countdown.total)) / _RAYS)
        digits, caption = sun.centred(sun.width() * 0.66, sun.height() * 0.56).rows(FILL * 1.5, FILL)
        colour = INK if left else blend(WARNING, INK, 0.55).name()
        draw_text(painter, digits, clock_face(left), TITLE.but(colour=colour).filling(digits.height() * 1.1))
        style = BODY.but(colour=colour, bold=True).filling(caption.height())
        draw_text(painter, caption, self.short_caption(), style.but(least=min(style.least, FINE_PRINT - 2)))


def place_sunlight(area: Area, sun: Box) -> None:
    glow = Drawing(lambda painter, box: draw_glow(painter, box.center(), box.width(), 0.4, "#FFC98A"))
    area.place(glow, around(sun.center(), 3 * sun.height(), 3 * sun.height())).lower()


def place_banner(area: Area, text: Text, saying: Saying, box: Box, style: Style = TITLE, *, bunting: bool = True) -> None:
    """A headline on a paper ribbon, for a verdict. `bunting` hangs beneath it."""
    words = text(saying) if not callable(saying) else saying(text)
    ribbon = box.centred(text_width(words, style) + 3 * box.height() + 2 * MARGIN)
    if bunting:
        flags = Box(0, box.bottom() - GAP, area.room.width(), 100)
        area.place(Drawing(lambda painter, own: draw_cached(painter, own, draw_bunting)), flags).lower()
    area.place(Drawing(lambda painter, own: draw_cached(painter, own, draw_ribbon)), ribbon)
    headline(area, text, saying, ribbon.inset(box.height() * 0.75, GAP / 2).moved(0, -GAP / 2), style.but(colour=INK))
