"""The town's seats."""

from collections.abc import Sequence

from engine.mafia.rules import MafiaState
from engine.mafia.setup import MafiaSetup
from engine.storage.roster import Player
from gui.kit.area import Area
from gui.kit.layout import Box
from gui.kit.theme import Style
from gui.mafia.art import EMBLEMS, card_colour, card_names
from gui.mafia.badges import fate_badges
from gui.table.widgets.seats import SeatView, seat_widget
from gui.table.widgets.tokens import Badge
from gui.text import Text

LARGEST_SEAT = 230, 200


def town_seats(text: Text, players: Sequence[Player], state: MafiaState) -> list[SeatView]:
    """Everybody, with those who are out marked and dimmed."""
    return [
        SeatView(player, badges=fate_badges(text, state, seat), faded=seat not in state.alive)
        for seat, player in enumerate(players)
    ]


def seat_with_role(text: Text, setup: MafiaSetup, player: Player, card: str, colour: str = "") -> SeatView:
    """All get as many lines, so that a row of them is level."""
    colour, lines = colour or card_colour(card), 1 if text.second in (None, text.language) else 2
    names = (*card_names(text, setup, card), "")[:lines]
    return SeatView(player, emblem=Badge(EMBLEMS[card], colour), notes=names, colour=colour, framed=True)


def place_seats(area: Area, seats: Sequence[SeatView], room: Box, style: Style) -> None:
    """In rows, only to be looked at."""
    for seat, cell in zip(seats, room.grid(len(seats), LARGEST_SEAT), strict=True):
        area.place(seat_widget(seat, style=style), cell)
