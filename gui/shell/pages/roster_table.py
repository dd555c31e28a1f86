"""The games' table with tonight's players round it, small enough to stand beside the roster."""

from collections.abc import Sequence

from engine.storage.roster import Player
from gui.kit.area import Area
from gui.kit.layout import BAR, FILL, GAP, MARGIN
from gui.kit.theme import HEADING, NOTE, TOP_CENTRE
from gui.table.round_table.seating import MOST_AT_A_TABLE, MOST_IN_A_HORSESHOE
from gui.table.round_table.table import Place, TableView, place_table
from gui.table.widgets.seats import SeatView
from gui.text import Text

_CANVAS_WIDTHS = ((MOST_IN_A_HORSESHOE, 680), (14, 800), (MOST_AT_A_TABLE, 960))
"""For up to so many players. A wider canvas is drawn smaller."""
_LEAST_DEPTH, _DEPTH_PER_SEAT = 330, 30


def place_roster_table(area: Area, text: Text, tonight: Sequence[Player]) -> None:
    """`area` reaches the window's lower edge, where the table top runs on behind the page's buttons."""
    head, rest = area.room.rows(HEADING.height() + NOTE.height(2), FILL)
    total, order = head.inset(MARGIN, 0).rows(HEADING.height(), FILL)
    area.label(text("player-total", count=len(tonight)), HEADING, total)
    area.label(text("roster-order"), NOTE.but(align=TOP_CENTRE), order)
    places = [Place(SeatView(player)) for player in tonight[:MOST_AT_A_TABLE]]
    scale = next(width for most, width in _CANVAS_WIDTHS if len(places) <= most) / rest.width()

    def seat_them(canvas: Area) -> None:
        room = canvas.room.rows(FILL, (BAR + 2 * GAP) * scale)[0].inset(2 * GAP, 0)
        depth = min(room.height(), _LEAST_DEPTH + _DEPTH_PER_SEAT * len(places))
        place_table(canvas, room.bottom_part(depth), TableView(places=places, lines=0))

    area.place(Area(seat_them, rest.size() * scale), rest)
