"""The row of seats under the track, and the key to their badges."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from engine.storage.roster import Player
from gui.expedition.track import draw_mark
from gui.kit.area import Drawing
from gui.kit.pressable import Action, Pressable
from gui.kit.theme import DIMMED, GOLD, LEFT, MUTED, NAME, TEXT, TOP_CENTRE, Style
from gui.kit.typeset import draw_text, text_width
from gui.table.tokens import Badge, draw_badges, draw_token

_TOKEN, _LIFT = 84, 10
Key = Sequence[tuple[Badge, str]]


@dataclass(frozen=True, slots=True)
class SeatLook:
    player: Player
    badges: Sequence[Badge] = ()
    picked: bool = False
    refusal: str = ""
    dimmed: bool = False


def draw_seat(look: SeatLook, name: Style, painter: QPainter, box: QRectF, lit: bool = False) -> None:
    centre = QPointF(box.center().x(), _TOKEN / 2 + 4 + (0 if look.picked else _LIFT))
    painter.setOpacity(DIMMED if look.dimmed else 1)
    draw_token(painter, look.player.animal, centre, _TOKEN, ringed=look.picked, lit=lit)
    painter.setOpacity(1)
    draw_badges(painter, look.badges, centre + QPointF(39, -28), 30)
    colour = GOLD if look.picked else MUTED if look.dimmed else TEXT
    words = box.adjusted(2, _TOKEN + _LIFT + 8, -2, 0)
    draw_text(painter, words, look.player.name, name.but(colour=colour, align=TOP_CENTRE))


class SeatButton(Pressable):
    def __init__(self, name: str, look: SeatLook, described: str, on_press: Action, on_rule: Action) -> None:
        super().__init__(name, described, on_press, refusal=look.refusal, picked=look.picked, on_rule=on_rule)
        self._look = look

    def paint(self, painter: QPainter) -> None:
        draw_seat(self._look, NAME.but(size=22), painter, self.box, self.lit)


def legend(key: Key, size: int) -> Drawing:
    """Badges with their meanings, centred in one line."""

    def draw(painter: QPainter, box: QRectF) -> None:
        style, side = Style(size, MUTED, align=LEFT), size * 1.3
        widths = [side + 8 + text_width(words, style) + size * 1.2 for _, words in key]
        squeeze = min(1, box.width() / sum(widths))
        x = box.center().x() - (sum(widths) - size) * squeeze / 2
        for (badge, words), width in zip(key, widths, strict=True):
            draw_mark(painter, badge, QPointF(x + side / 2, box.center().y()), side)
            draw_text(painter, QRectF(x + side + 8, 0, width * squeeze - side - 12, box.height()), words, style)
            x += width * squeeze

    return Drawing(draw, ", ".join(words for _, words in key))
