"""Finished games for tests and benchmarks."""

from datetime import timedelta
from random import Random

from engine.core.chance import RandomChance
from engine.core.match import Match
from engine.games import load_game
from engine.storage.saves import SavedGame
from tests.tables import EVENING


def finished(game_id, players, seed=0, minutes_ago=0):
    """A game of these players, played to its end at random, or by bots in their place."""
    game, rng = load_game(game_id), Random(seed)
    setup = game.default_setup(len(players))
    match = Match(game, game.with_bots(setup, game.bots[:1] * len(players)), RandomChance(rng))
    match.play_out(game.player_of(match.rules, rng))
    ended = EVENING - timedelta(minutes=minutes_ago)
    return SavedGame.begin(game_id, setup, players, ended).after(match, ended)
