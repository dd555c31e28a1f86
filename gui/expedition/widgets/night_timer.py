"""The Finale's timer."""

from PySide6.QtGui import QPainter

from gui.kit.drawing.shapes import draw_disc, stroke
from gui.kit.drawing.typeset import draw_text
from gui.kit.layout import FILL, GAP
from gui.kit.theme import DISPLAY_SMALL, GOLD, INK, LINE, MOON, MUTED, TITLE, WARNING
from gui.table.widgets.countdown import TimerFace, clock_face
from gui.table.widgets.figures import draw_narrowed


class NightTimer(TimerFace):
    """A timer as a dark disc, whose rim burns down."""

    def paint(self, painter: QPainter) -> None:
        disc, left = self.box.fitted().inset(GAP / 2), self.countdown.seconds_left
        draw_disc(painter, disc.center(), disc.width(), INK, LINE, 6)
        painter.setPen(stroke(GOLD if self.countdown.running else MUTED, 6))
        painter.drawArc(disc, 90 * 16, 360 * 16 * left // max(1, self.countdown.total))
        digits, caption = disc.centred(disc.width() * 0.74, disc.height() * 0.64).rows(FILL * 1.4, FILL)
        draw_text(
            painter, digits, clock_face(left), TITLE.but(colour=MOON if left else WARNING).filling(digits.height())
        )
        draw_narrowed(painter, caption, self.short_caption(), DISPLAY_SMALL.but(colour=MOON, bold=True))
