"""Random tables for the tests that every game joins. Each game has `tests/<game>/tables.py` with `random_setup`."""

from datetime import UTC, datetime
from importlib import import_module
from random import Random

from engine.core.chance import RandomChance
from engine.core.match import Match
from engine.games import load_game, package_of
from engine.storage.roster import ANIMALS, Player
from engine.storage.saves import SavedGame

EVENING = datetime(2026, 3, 14, 20, 30, tzinfo=UTC)


def random_match(game_id, seed):
    """Seeds 0 and 1 give the game's smallest and largest table."""
    game, rng = load_game(game_id), Random(seed)
    players = game.player_range[-seed] if seed < 2 else rng.choice(game.player_range)
    setup = import_module(f"tests.{package_of(game_id)}.tables").random_setup(rng, players)
    return Match(game, setup, RandomChance(rng))


def players_for(count):
    return [Player(id=f"p{seat}", name=f"Player {seat}", animal=ANIMALS[seat]) for seat in range(count)]


def saved(match):
    return SavedGame.begin(match.game.id, match.setup, players_for(match.setup.players), EVENING).after(match, EVENING)


def fresh_chance():
    return RandomChance(Random("not the chance that dealt"))
