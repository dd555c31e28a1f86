"""The games on the home screen. A game's screens are loaded when it is first opened."""

from importlib import import_module
from typing import NamedTuple

from engine.games import package_of
from gui.kit.theme import ALIEN, ALONE, VAMPIRE, VILLAGE, WOLF
from gui.table.game_ui import AnyGameUi


class GameCard(NamedTuple):
    """What the home screen knows of a game without loading it."""

    id: str
    emblem: str
    portrait: str
    colour: str
    players: range
    minutes: int | None
    """None for a game that takes the evening, and has characters of its own in place of the roster."""
    seats_everybody: bool = True
    """Whether all of tonight's players must fit; if not, the setup page says who sits down."""
    takes_bots: bool = False
    """Whether bots can fill out a table that is short of players."""
    characters: tuple[str, ...] = ()
    """The portraits of its own characters. A save seats each as the animal that has the same place in `ANIMALS`."""


GAMES = {
    card.id: card
    for card in (
        GameCard("one-night", "wolf", "one-night/werewolf", WOLF, range(3, 11), 10, takes_bots=True),
        GameCard("expedition", "flag-variant", "expedition/wanderer", VILLAGE, range(4, 11), 25, takes_bots=True),
        GameCard("mafia", "hat-fedora", "mafia/godfather", ALONE, range(5, 21), 30),
        GameCard("demon-king", "demon-king", "demon-king/king", VAMPIRE, range(1, 5), 40, seats_everybody=False),
        GameCard(
            "hunters-moon",
            "bow-arrow",
            "hunters-moon/lamplicker",
            ALIEN,
            range(1, 9),
            None,
            seats_everybody=False,
            characters=("blade", "torch", "spear", "gambler", "nurse", "boxer", "student", "veteran"),
        ),
    )
}


def load_ui(game_id: str) -> AnyGameUi:
    ui: AnyGameUi = import_module(f"gui.{package_of(game_id)}.ui").UI
    return ui
