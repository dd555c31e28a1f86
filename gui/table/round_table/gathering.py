"""The table outside a game: who is there, and what lies between them."""

from collections.abc import Callable, Sequence

from engine.storage.roster import Player
from gui.kit.area import Area
from gui.kit.drawing.typeset import text_width
from gui.kit.layout import FILL, GAP, Box
from gui.kit.theme import DISPLAY_SMALL
from gui.table.round_table.moment import Beat, place_beat
from gui.table.round_table.seating import MOST_AT_A_TABLE, MOST_IN_A_HORSESHOE
from gui.table.round_table.sky import place_caption
from gui.table.round_table.table import Place, TableParts, TableView
from gui.table.screen import Saying, Screen
from gui.table.widgets.seats import SeatView

Fill = Callable[[Area, Box], None]


def place_gathering(
    screen: Screen, area: Area, players: Sequence[Player], title: Saying, about: str, cloth: str, fill: Fill
) -> None:
    """A whole page of the table display. `fill` is given the free middle of the cloth."""
    places = [Place(SeatView(player)) for player in players[:MOST_AT_A_TABLE]]
    place_on_display(screen, area, title, about, TableView(places=places, cloth=cloth), fill)


def place_on_display(screen: Screen, area: Area, title: Saying, about: str, table: TableView, fill: Fill) -> None:
    def add(area: Area, parts: TableParts) -> None:
        room = parts.middle
        if len(parts.seats) > MOST_IN_A_HORSESHOE:
            lines = min(3, 1 + int(text_width(about, DISPLAY_SMALL) * 1.1 // room.width()))
            line, room = room.rows(DISPLAY_SMALL.height(lines) + GAP, FILL)
            parts = parts._replace(middle=line)
        place_caption(area, parts, about, DISPLAY_SMALL)
        fill(area, room)

    place_beat(screen, area, Beat(title=title, table=table, extra=add))
