"""People and bots as the players of a game, and the view that its screens get."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from engine.core.game import View
from engine.demon_king.setup import PERSON, DemonKingSetup
from engine.demon_king.state import TableState
from engine.storage.roster import ANIMALS, Player
from gui.demon_king.cards.art import KING_COLOUR, KING_EMBLEM
from gui.table.game_screen import GameScreen
from gui.table.widgets.seats import SeatView
from gui.table.widgets.tokens import Badge, animal_icon
from gui.text import Text

TableView = View[DemonKingSetup, TableState]
DemonKingScreen = GameScreen[DemonKingSetup, TableState]

_ROBOTS = ("robot", "robot-happy-outline", "robot-industrial", "chip")


def stored_bot(seat: int, bot: str) -> Player:
    """A save names a player for every seat."""
    return Player(id=f"bot-{seat}", name=bot, animal=ANIMALS[seat])


def shown_bot(text: Text, occupants: Sequence[str], seat: int) -> Player:
    """Named in the language of the moment, and numbered if there are several of its kind."""
    bot = occupants[seat]
    name = text(f"demon-king-setup-bot-{bot}")
    if occupants.count(bot) > 1:
        name = f"{name} {occupants[: seat + 1].count(bot)}"
    return stored_bot(seat, bot).model_copy(update={"name": name, "animal": _ROBOTS[seat]})


def shown_players(text: Text, occupants: Sequence[str], stored: Sequence[Player]) -> list[Player]:
    return [one if occupants[seat] == PERSON else shown_bot(text, occupants, seat) for seat, one in enumerate(stored)]


def seat_view(text: Text, player: Player, *, is_king: bool, badges: Sequence[Badge] = (), **more: Any) -> SeatView:
    """The King wears his own face, with the player's animal as a badge."""
    seat = SeatView(player, badges=badges, **more)
    if not is_king:
        return seat
    king = Badge(KING_EMBLEM, KING_COLOUR, text("demon-king-side-king"))
    return replace(seat, player=None, label=seat.name, emblem=king, badges=[Badge(animal_icon(player.animal)), *badges])
