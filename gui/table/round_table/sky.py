"""What hangs over the table: the sun that times the day, and the banner of a verdict."""

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter

from gui.kit.area import Area, Drawing
from gui.kit.controls import Button
from gui.kit.drawing.cache import draw_cached
from gui.kit.drawing.shapes import draw_glow
from gui.kit.drawing.typeset import draw_text, text_width
from gui.kit.layout import BAR, CONTROL, FILL, GAP, MARGIN, Box, around
from gui.kit.theme import BODY, FINE_PRINT, INK, TITLE, WARNING, Style, blend
from gui.table.round_table.art import draw_bunting, draw_sun
from gui.table.round_table.seating import MOST_IN_A_HORSESHOE
from gui.table.round_table.table import TableParts
from gui.table.screen import HEADLINE, Saying, headline
from gui.table.widgets.countdown import Countdown, TimerButton, TimerFace, clock_face
from gui.table.widgets.figures import draw_ribbon
from gui.text import Text

_RAYS = 36
_SUN = 150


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


def place_sun(area: Area, parts: TableParts, countdown: Countdown, purpose: str, text: Text, *, buttons: bool) -> None:
    """Over the table's far side, between two heads, or on the cloth if people sit all the way round."""
    top, middle = min(seat.top() for seat in parts.seats), area.room.center().x()
    if len(parts.seats) > MOST_IN_A_HORSESHOE:
        sun = parts.middle.centred(height=_SUN).fitted()
    else:
        side = min(_SUN, top + 4 * GAP - HEADLINE - (BAR - MARGIN if buttons else 2 * GAP))
        spots = (around(QPointF(middle + GAP * step, top + 4 * GAP - side / 2), side, side) for step in range(20))
        sun = next((spot for spot in spots if not any(spot.intersects(head.inset(-GAP)) for head in parts.heads)), None)
        sun = sun or around(QPointF(middle, top - side / 2), side, side)
        glow = Drawing(lambda painter, box: draw_glow(painter, box.center(), box.width(), 0.35, "#FFC98A"))
        area.place(glow, sun.inset(-side)).lower()
    area.place(SunFace(countdown, purpose, text), sun)
    if buttons:
        row = around(QPointF(sun.center().x(), sun.top() + sun.height() * 0.36), sun.width() + 4 * BAR, CONTROL)
        left, _, right = row.columns(FILL, sun.width(), FILL, gap=GAP / 2)
        area.place(TimerButton(countdown, purpose, text), left.right_part(CONTROL))
        area.place(Button("timer-extend", text("timer-extend"), countdown.extend), right)


def place_banner(
    area: Area, text: Text, saying: Saying, box: Box, style: Style = TITLE, *, bunting: bool = True
) -> None:
    """A headline on a paper ribbon, for a verdict. `bunting` hangs beneath it."""
    words = text(saying) if not callable(saying) else saying(text)
    ribbon = box.centred(text_width(words, style) + 3 * box.height() + 2 * MARGIN)
    if bunting:
        flags = Box(0, box.bottom() - GAP, area.room.width(), 100)
        area.place(Drawing(lambda painter, own: draw_cached(painter, own, draw_bunting)), flags).lower()
    area.place(Drawing(lambda painter, own: draw_cached(painter, own, draw_ribbon)), ribbon)
    headline(area, text, saying, ribbon.inset(box.height() * 0.75, GAP / 2).moved(0, -GAP / 2), style.but(colour=INK))
