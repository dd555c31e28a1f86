"""Loads the pages and the games while the home screen is idle.

Without this, the first press on a game takes four to eight times as long: up to a third of a second.
"""

import gc
from collections.abc import Iterator
from importlib import import_module

from PySide6.QtCore import QObject, QTimer

from engine.games import GAME_IDS, load_game, package_of
from engine.storage.saves import SavedGame
from gui.shell.games import load_ui
from gui.text import CATALOGUES, Text, bundle_of

_PAUSE_MS = 10
_LATER = ("pages.roster", "open_game", "pages.lesson", "pages.settings", "pages.rule_book", "history.screen")


def load_everything() -> Iterator[None]:
    """Each step is short, so that a click between two of them is not kept waiting."""
    games = (f"{top}.{package_of(game)}.{end}" for game in GAME_IDS for top, end in (("engine", "game"), ("gui", "ui")))
    for module in (*(f"gui.shell.{part}" for part in _LATER), *games):
        import_module(module)
        gc.freeze()  # A full collection would walk all this code.
        yield
    for game in map(load_game, GAME_IDS):
        game.default_setup(game.usual_players).model_dump()  # pydantic builds a model's checks when it is first used.
        yield
    SavedGame.model_rebuild()


def warm_up(text: Text) -> Iterator[None]:
    yield from load_everything()
    text.listed(("", text("left-off", count=1, ago="")))  # The first plural loads the language's rules.
    for game_id in GAME_IDS:
        yield
        load_ui(game_id).rule_pages(text)  # This reads most of a game's messages.
    for catalogue in CATALOGUES:
        yield
        bundle_of(text.language, catalogue)


def when_idle(owner: QObject, steps: Iterator[None]) -> None:
    def step() -> None:
        for _ in steps:
            QTimer.singleShot(_PAUSE_MS, owner, step)
            break

    QTimer.singleShot(10 * _PAUSE_MS, owner, step)
