"""The whole town in rows."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, QSizeF

from engine.mafia.rules import MafiaState
from engine.storage.roster import Player
from gui.kit.area import Area
from gui.mafia.badges import fate_badges
from gui.table.widgets.chairs import Portrait, Sitter, place_rows
from gui.text import Text


def place_town(area: Area, text: Text, players: Sequence[Player], state: MafiaState, room: QRectF, size: int) -> None:
    """Everybody in seat order, with those who are out dimmed."""
    portraits = [
        Portrait(Sitter(player, badges=fate_badges(text, state, seat), faded=seat not in state.alive), size)
        for seat, player in enumerate(players)
    ]
    place_rows(area, portraits, room, QSizeF(size * 8.4, size * 6.4))
