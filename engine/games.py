"""Finds a game's rules by id, and loads them only when they are first needed."""

from importlib import import_module

from engine.core.game import AnyGame
from engine.core.messages import Message, RefusedError, quoted

GAME_IDS = ("one-night", "expedition", "mafia", "demon-king", "hunters-moon")


def package_of(game_id: str) -> str:
    return game_id.replace("-", "_")


def load_game(game_id: str) -> AnyGame:
    if game_id not in GAME_IDS:
        raise RefusedError(Message("unknown-game", game=quoted(game_id), games=", ".join(GAME_IDS)))
    game: AnyGame = import_module(f"engine.{package_of(game_id)}.game").GAME
    return game
