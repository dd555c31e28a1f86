"""People and bots as the players of a game, and the view that its screens get."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from PySide6.QtGui import QPainter

from engine.core.audience import Seat
from engine.core.game import View
from engine.demon_king.setup import PERSON, DemonKingSetup
from engine.demon_king.state import TableState
from engine.storage.roster import ANIMALS, Player
from gui.demon_king.cards.art import KING_COLOUR, KING_EMBLEM
from gui.kit.drawing.card_art import CardFace
from gui.kit.drawing.portraits import GRID, draw_portrait_card
from gui.kit.layout import Box
from gui.table.game_screen import GameScreen
from gui.table.widgets.seats import SeatView
from gui.table.widgets.tokens import Badge, animal_icon, draw_token
from gui.text import Text

TableView = View[DemonKingSetup, TableState]
DemonKingScreen = GameScreen[DemonKingSetup, TableState]

KING_PORTRAIT = "demon-king/king"
_LEAST_TOKEN = 26


def stored_bot(seat: int, name: str) -> Player:
    """A save names a player for every seat. People are given their animals from the other end."""
    return Player(id=f"bot-{seat}", name=name, animal=ANIMALS[-1 - seat])


def bot_name(text: Text, occupants: Sequence[str], seat: int) -> str:
    """In the language of the moment, and numbered if there are several of its kind."""
    bot = occupants[seat]
    name = text(f"demon-king-setup-bot-{bot}")
    return f"{name} {occupants[: seat + 1].count(bot)}" if occupants.count(bot) > 1 else name


def own_name(text: Text, setup: DemonKingSetup, players: Sequence[Player], seat: Seat) -> str:
    """Who sits there, whatever their side."""
    return players[seat].name if setup.seats[seat] == PERSON else bot_name(text, setup.seats, seat)


def shown_players(text: Text, setup: DemonKingSetup, stored: Sequence[Player]) -> list[Player]:
    """A bot that wears the crown is simply the Demon King, or "Veteran 3 strikes Veteran 2" would tell nothing."""
    names = [own_name(text, setup, stored, seat) for seat in range(len(stored))]
    if setup.bot_in(setup.king) and not setup.settings.classic:
        names[setup.king] = text("demon-king-side-king")
    return [
        one if one.name == name else one.model_copy(update={"name": name})
        for one, name in zip(stored, names, strict=True)
    ]


def seat_view(text: Text, player: Player, *, is_king: bool, badges: Sequence[Badge] = (), **more: Any) -> SeatView:
    """The King wears his own face, with the player's animal as a badge."""
    seat = SeatView(player, badges=badges, **more)
    if not is_king:
        return seat
    king = Badge(KING_EMBLEM, KING_COLOUR, text("demon-king-side-king"))
    return replace(seat, player=None, label=seat.name, emblem=king, badges=[Badge(animal_icon(player.animal)), *badges])


def portrait_seat(text: Text, player: Player, seat: Seat, king: Seat | None) -> SeatView:
    """A player with the card of the King or of their knight."""
    if king is None:
        return SeatView(player, framed=True)
    face = CardFace(KING_EMBLEM, KING_COLOUR, portrait=portrait_at(seat, king))
    said = text("demon-king-side-king") * (seat == king)
    return SeatView(player, has_card=True, face=face, said=said, framed=True)


def portrait_of(setup: DemonKingSetup, seat: Seat) -> str:
    return portrait_at(seat, None if setup.settings.classic else setup.king)


def portrait_at(seat: Seat, king: Seat | None) -> str:
    """Classic has no King, and so no portraits."""
    if king is None:
        return ""
    return KING_PORTRAIT if seat == king else f"demon-king/knight-{seat + (seat < king)}"


def draw_fighter(painter: QPainter, box: Box, portrait: str, animal: str) -> None:
    """A portrait with its player's animal in the corner, or else the animal alone."""
    side = min(box.width(), box.height())
    if not portrait:
        draw_token(painter, animal, box.center(), side)
        return
    draw_portrait_card(painter, box, portrait, band=2 * GRID.height())
    token = max(_LEAST_TOKEN, side * 0.3)
    draw_token(painter, animal, box.bottom_part(token).left_part(token).center(), token)
