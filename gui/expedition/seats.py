"""The badges on the seats under the track, and their legend."""

from collections.abc import Sequence

from PySide6.QtGui import QPainter

from engine.core.audience import Seat
from engine.expedition.setup import ExpeditionSetup
from engine.expedition.story import Expedition
from gui.expedition.art import draw_mark, mark
from gui.kit.area import Area, Drawing
from gui.kit.drawing.typeset import draw_text, text_width
from gui.kit.layout import FILL, GAP, MARGIN, Box
from gui.kit.theme import LEFT, MUTED, Style
from gui.table.widgets.tokens import Badge
from gui.text import Text

WIDEST_SEAT = 170


def fresh_badge(text: Text, setup: ExpeditionSetup) -> Badge:
    return mark(text, "fresh" if setup.has_amulets else "may-lead")


def amulet_badges(text: Text, rows: Sequence[Expedition], seat: Seat) -> list[Badge]:
    held, inspected = any(row.amulet_holder == seat for row in rows), any(row.inspected == seat for row in rows)
    return [mark(text, "amulet")] * held + [mark(text, "inspected")] * inspected


def round_legend(text: Text, setup: ExpeditionSetup) -> list[Badge]:
    amulets = ("amulet", "inspected") if setup.has_amulets else ()
    return [
        mark(text, "leader"),
        mark(text, "token"),
        fresh_badge(text, setup),
        *(mark(text, name) for name in amulets),
    ]


def place_legend(area: Area, room: Box, badges: Sequence[Badge], style: Style) -> None:
    """Badges with their meanings, centred in one line."""

    def draw(painter: QPainter, box: Box) -> None:
        side, words_style = box.height(), style.but(colour=MUTED, align=LEFT)
        widths = [side + GAP + text_width(badge.said, words_style) + MARGIN for badge in badges]
        for badge, cell in zip(badges, box.centred(sum(widths)).columns(*widths), strict=True):
            icon, words = cell.columns(side, FILL, gap=GAP)
            draw_mark(painter, badge, icon.center(), side - 2)
            draw_text(painter, words, badge.said, words_style)

    if badges:
        area.place(Drawing(draw, ", ".join(badge.said for badge in badges)), room)
