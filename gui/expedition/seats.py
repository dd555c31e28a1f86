"""The row of seats under the track, and the legend of their badges."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from engine.core.audience import Seat
from engine.expedition.setup import ExpeditionSetup
from engine.expedition.story import Expedition
from engine.expedition.table import ExpeditionState
from engine.storage.roster import Player
from gui.expedition.art import mark
from gui.expedition.track import draw_mark
from gui.kit.area import Area, Drawing
from gui.kit.drawing.typeset import draw_text, text_width
from gui.kit.pressable import Action, Pressable
from gui.kit.theme import DIMMED, GOLD, LEFT, MUTED, TEXT, TOP_CENTRE, Style
from gui.table.widgets.names import draw_name
from gui.table.widgets.tokens import Badge, draw_badges, draw_token, place_row, with_badges
from gui.text import Text

WIDEST_SEAT, ROW_WIDTH = 160, 1256
_TOKEN, _LIFT = 84, 10
_NAME_SIZE, _DISPLAY_NAME_SIZE = 22, 28


@dataclass(frozen=True, slots=True)
class SeatLook:
    """What one seat of the row shows."""

    player: Player
    badges: Sequence[Badge] = ()
    picked: bool = False
    refusal: str = ""
    faded: bool = False


def round_legend(text: Text, setup: ExpeditionSetup) -> list[Badge]:
    amulets = ("amulet", "inspected") if setup.has_amulets else ()
    return [mark(text, "leader"), mark(text, "token"), _fresh(text, setup), *(mark(text, name) for name in amulets)]


def _fresh(text: Text, setup: ExpeditionSetup) -> Badge:
    return mark(text, "fresh" if setup.has_amulets else "may-lead")


def amulet_badges(text: Text, rows: Sequence[Expedition], seat: Seat) -> list[Badge]:
    held, inspected = any(row.amulet_holder == seat for row in rows), any(row.inspected == seat for row in rows)
    return [mark(text, "amulet")] * held + [mark(text, "inspected")] * inspected


def round_badges(text: Text, setup: ExpeditionSetup, state: ExpeditionState, seat: Seat) -> list[Badge]:
    return [mark(text, "leader")] * (seat == state.leader) + [_fresh(text, setup)] * (seat in state.fresh)


def _draw_seat(look: SeatLook, name_size: int, painter: QPainter, box: QRectF, lit: bool = False) -> None:
    centre, dimmed = (
        QPointF(box.center().x(), _TOKEN / 2 + 4 + (0 if look.picked else _LIFT)),
        look.faded or look.refusal,
    )
    painter.setOpacity(DIMMED if dimmed else 1)
    draw_token(painter, look.player.animal, centre, _TOKEN, ringed=look.picked, lit=lit)
    painter.setOpacity(1)
    counts = any(isinstance(badge.icon, int) for badge in look.badges)
    draw_badges(painter, look.badges, centre + QPointF(39, -28), 36 if counts else 30)
    name = Style(name_size, GOLD if look.picked else MUTED if dimmed else TEXT, bold=True, align=TOP_CENTRE)
    draw_name(painter, box.adjusted(2, _TOKEN + _LIFT + 8, -2, 0), look.player.name, name)


def seat_picture(text: Text, look: SeatLook, name_size: int = _NAME_SIZE) -> Drawing:
    states = [text("expedition-seat-picked")] * look.picked + [text("expedition-seat-out")] * bool(
        look.faded or look.refusal
    )
    said = ", ".join([with_badges(look.player.name, look.badges), *states])
    return Drawing(partial(_draw_seat, look, name_size), said)


class SeatButton(Pressable):
    """A seat that can be picked."""

    def __init__(self, name: str, look: SeatLook, on_press: Action, on_rule: Action) -> None:
        super().__init__(
            name,
            with_badges(look.player.name, look.badges),
            on_press,
            refusal=look.refusal,
            picked=look.picked,
            on_rule=on_rule,
        )
        self._look = look

    def paint(self, painter: QPainter) -> None:
        _draw_seat(self._look, _NAME_SIZE, painter, self.box, self.lit)


def place_display_seats(area: Area, text: Text, looks: Sequence[SeatLook], key: Sequence[Badge]) -> None:
    place_row(area, [seat_picture(text, look, _DISPLAY_NAME_SIZE) for look in looks], 360, 164, WIDEST_SEAT, ROW_WIDTH)
    if key:
        area.place(legend(key, 24), 20, 683, 1240, 34)


def legend(key: Sequence[Badge], size: int) -> Drawing:
    """Badges with their meanings, centred in one line."""

    def draw(painter: QPainter, box: QRectF) -> None:
        style, side = Style(size, MUTED, align=LEFT), size * 1.3
        widths = [side + 8 + text_width(badge.said, style) + size * 1.2 for badge in key]
        squeeze = min(1, box.width() / sum(widths))
        x = box.center().x() - (sum(widths) - size) * squeeze / 2
        for badge, width in zip(key, widths, strict=True):
            draw_mark(painter, badge, QPointF(x + side / 2, box.center().y()), side)
            draw_text(painter, QRectF(x + side + 8, 0, width * squeeze - side - 12, box.height()), badge.said, style)
            x += width * squeeze

    return Drawing(draw, ", ".join(badge.said for badge in key))
