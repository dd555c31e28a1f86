"""The home screen is drawn with as little loaded as can be. The rest loads here, before anybody has chosen a game."""

import gc
from collections.abc import Iterator
from importlib import import_module

from PySide6.QtCore import QObject, QTimer

from engine.games import GAME_IDS, package_of
from gui.text import Text

_SCREENS = ("sittings", "roster", "lesson", "settings", "rule_book", "history.screen")
_PAUSE_MS = 10


def warm_up(text: Text) -> Iterator[None]:
    """Each step is short, so that a click between two of them is not kept waiting."""
    text.listed(("", text("left-off", count=1, ago="")))  # The first plural loads Fluent and the language's rules.
    games = (f"{top}.{package_of(game)}.{end}" for game in GAME_IDS for top, end in (("engine", "game"), ("gui", "ui")))
    for module in (*(f"gui.shell.{screen}" for screen in _SCREENS), *games):
        yield
        import_module(module)
        gc.freeze()  # A full collection would walk all this code in the middle of some click.


def when_idle(owner: QObject, steps: Iterator[None]) -> None:
    def step() -> None:
        for _ in steps:
            QTimer.singleShot(_PAUSE_MS, owner, step)
            break

    QTimer.singleShot(10 * _PAUSE_MS, owner, step)
