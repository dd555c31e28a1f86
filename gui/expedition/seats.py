"""The row of seats under the track, and the key to their badges."""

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
from gui.expedition.art import AMULET, FRESH, INSPECTED, LEADER, TOKEN
from gui.expedition.track import draw_mark
from gui.kit.area import Area, Drawing
from gui.kit.drawing.typeset import draw_text, text_width
from gui.kit.pressable import Action, Pressable
from gui.kit.theme import DIMMED, GOLD, LEFT, MUTED, TEXT, TOP_CENTRE, Style
from gui.table.widgets.names import draw_name
from gui.table.widgets.tokens import Badge, draw_badges, draw_token, place_row
from gui.text import Text

WIDEST_SEAT, ROW_WIDTH = 160, 1256
_TOKEN, _LIFT = 84, 10
_NAME_SIZE, _DISPLAY_NAME_SIZE = 22, 28
Key = Sequence[tuple[Badge, str]]


@dataclass(frozen=True, slots=True)
class SeatLook:
    player: Player
    badges: Sequence[Badge] = ()
    picked: bool = False
    refusal: str = ""
    faded: bool = False

    def described(self, key: Key) -> str:
        return ", ".join([self.player.name, *(words for badge, words in key if badge in self.badges)])


def round_key(text: Text, setup: ExpeditionSetup) -> Key:
    amulets = any(stage.amulet_after for stage in setup.stages)
    rest = {FRESH: "fresh", AMULET: "amulet", INSPECTED: "inspected"} if amulets else {FRESH: "may-lead"}
    return [
        (badge, text(f"expedition-key-{name}")) for badge, name in {LEADER: "leader", TOKEN: "token", **rest}.items()
    ]


def amulet_badges(rows: Sequence[Expedition], seat: Seat) -> list[Badge]:
    held, inspected = any(row.amulet_holder == seat for row in rows), any(row.inspected == seat for row in rows)
    return [AMULET] * held + [INSPECTED] * inspected


def round_badges(state: ExpeditionState, rows: Sequence[Expedition], seat: Seat) -> list[Badge]:
    return [LEADER] * (seat == state.leader) + [FRESH] * (seat in state.fresh) + amulet_badges(rows, seat)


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


def seat_picture(look: SeatLook, key: Key, name_size: int = _NAME_SIZE) -> Drawing:
    return Drawing(partial(_draw_seat, look, name_size), look.described(key))


class SeatButton(Pressable):
    def __init__(self, name: str, look: SeatLook, key: Key, on_press: Action, on_rule: Action) -> None:
        super().__init__(name, look.described(key), on_press, refusal=look.refusal, picked=look.picked, on_rule=on_rule)
        self._look = look

    def paint(self, painter: QPainter) -> None:
        _draw_seat(self._look, _NAME_SIZE, painter, self.box, self.lit)


def place_display_seats(area: Area, looks: Sequence[SeatLook], key: Key) -> None:
    place_row(area, [seat_picture(look, key, _DISPLAY_NAME_SIZE) for look in looks], 360, 164, WIDEST_SEAT, ROW_WIDTH)
    if key:
        area.place(legend(key, 24), 20, 683, 1240, 34)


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
