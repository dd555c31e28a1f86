"""What hangs over the table: the sun that times the day, and the banner of a verdict."""

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter

from gui.kit.area import Area, Drawing, cached_drawing
from gui.kit.controls import Button
from gui.kit.drawing.cache import draw_cached
from gui.kit.drawing.shapes import draw_box, draw_glow, square
from gui.kit.drawing.typeset import abridged, draw_text, text_height, text_width, wrapped_width
from gui.kit.layout import BAR, CONTROL, FILL, GAP, MARGIN, Box, around
from gui.kit.theme import BODY, FINE_PRINT, INK, MOON, TITLE, WARNING, Size, Style, blend, tint
from gui.table.round_table.art import draw_bunting, draw_sun
from gui.table.round_table.seating import MOST_IN_A_HORSESHOE
from gui.table.round_table.speech import worded_boxes
from gui.table.round_table.table import TableParts
from gui.table.screen import Saying, headline
from gui.table.widgets.countdown import Countdown, TimerButton, TimerFace, clock_face
from gui.table.widgets.figures import draw_narrowed, draw_ribbon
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
        chord = caption.inset(sun.width() * 0.04, 0)
        least = Size.LEAD if style.size >= Size.LEAD else min(style.least, FINE_PRINT - 2)
        draw_narrowed(painter, chord, self.short_caption(), style.but(least=least))


def place_sun(area: Area, parts: TableParts, countdown: Countdown, purpose: str, text: Text, *, buttons: bool) -> None:
    """Over the table's far side, between two heads, or on the cloth if people sit all the way round."""
    sky = parts.sky
    if len(parts.seats) > MOST_IN_A_HORSESHOE:
        sun = parts.middle.centred(height=_SUN).fitted()
    else:
        hoods = [head.inset(-head.width() * 0.16) for head in parts.heads]
        names = [
            seat.bottom_part(seat.bottom() - head.bottom() - head.height() * 0.7)
            for seat, head in zip(parts.seats, parts.heads, strict=True)
        ]
        sides = range(_SUN, int(sky.height()), -GAP)
        suns = (
            square(QPointF(sky.center().x() + 2 * GAP * step, sky.top() + side / 2), side)
            for side in sides
            for step in range(10 if len(hoods) % 2 else 1)
        )
        sun = next(
            (sun for sun in suns if not any(map(sun.inset(sun.width() * 0.1).intersects, hoods + names))), sky.fitted()
        )
        glow = Drawing(lambda painter, box: draw_glow(painter, box.center(), box.width(), 0.3, "#FFC98A"))
        area.place(glow, sun.inset(-sun.width() * 0.6).moved(0, sun.width() * 0.4)).lower()
    area.place(SunFace(countdown, purpose, text), sun)
    if buttons:
        level = sun.center().y() if sun.top() > sky.bottom() else sky.center().y()
        row = around(QPointF(sun.center().x(), level), sun.width() + 4 * BAR, CONTROL)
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
        area.place(cached_drawing(draw_bunting), flags).lower()
    area.place(cached_drawing(draw_ribbon), ribbon)
    paper = ribbon.inset(box.height() * 0.6, box.height() * 0.07 * (text.second is not None))
    headline(area, text, saying, paper.moved(0, -box.height() * 0.06), style.but(colour=INK))


def place_caption(area: Area, parts: TableParts, words: str, style: Style) -> None:
    """A sentence on a dark ground, beside whatever is in the sky, or on the cloth if people sit all the way round."""
    room = parts.middle if len(parts.seats) > MOST_IN_A_HORSESHOE else parts.sky.inset(MARGIN, 0)
    for box in worded_boxes(area):
        if room.inset(2).intersects(box):
            sides = (
                room.left_part(max(0, box.left() - room.left())),
                room.right_part(max(0, room.right() - box.right())),
            )
            room = max(sides, key=Box.width).inset(GAP, 0)
    widest, style = room.width() - 4 * GAP, style.but(colour=MOON)
    width = min(widest, wrapped_width(words, style, widest) + GAP)
    ground = room.centred(width + 4 * GAP, text_height(words, style, width) + GAP)
    area.place(Drawing(lambda painter, box: draw_box(painter, box, 2 * GAP, tint(INK, 0.9))), ground)
    line = ground.inset(2 * GAP, 0)
    area.label(abridged(words, style, line.width(), line.height()), style, line).tell(words)
