"""People and bots as the players of a game."""

from collections.abc import Sequence

from engine.demon_king.setup import PERSON
from engine.storage.roster import ANIMALS, Player
from gui.text import Text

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
    return [
        player if occupants[seat] == PERSON else shown_bot(text, occupants, seat) for seat, player in enumerate(stored)
    ]
