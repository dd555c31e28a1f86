"""`moontable simulate`: many games with no window, and how often each side won."""

import time
from collections import Counter
from collections.abc import Callable
from math import sqrt
from random import Random
from statistics import NormalDist
from typing import Any, NamedTuple

from engine.core.chance import RandomChance
from engine.core.game import AnyGame, Game, Setup, SetupT
from engine.core.match import Match
from engine.core.messages import Message, RefusedError
from engine.core.reading import parse_json

MOST_GAMES = 100_000_000
_Z = NormalDist().inv_cdf(0.975)


class Tally(NamedTuple):
    games: int
    wins: dict[str, int]
    seconds: float


def setup_for(game: Game[SetupT, Any], players: int | None, case_setup: str | None) -> SetupT:
    if case_setup is not None:
        setup = game.setup_of_case(parse_json(case_setup.lstrip("\ufeff")))
    elif players is None or players in game.player_range:
        setup = game.default_setup(game.usual_players if players is None else players)
    else:
        least, most = game.player_range[0], game.player_range[-1]
        raise RefusedError(Message("player-count", least=least, most=most, count=players))
    return setup


def simulate(game: AnyGame, setup: Setup, games: int, seed: int, progress: Callable[[int], None]) -> Tally:
    """Each game has a seed of its own, so a longer run begins with the games of a shorter one."""
    wins: Counter[str] = Counter()
    started = time.process_time()
    for number in range(games):
        match = Match(game, setup, RandomChance(Random(f"{seed}/{number}/chance")))
        wins.update(match.play_out(game.simulated_player(Random(f"{seed}/{number}/players"))).sides)
        progress(number + 1)
    return Tally(games, {side: wins[side] for side in game.sides}, time.process_time() - started)


def wilson_interval(wins: int, games: int) -> tuple[float, float]:
    """The 95 % interval of a win rate. Unlike the normal one, it stays sound near 0 and 1."""
    centre = wins + _Z**2 / 2
    spread = _Z * sqrt(wins * (games - wins) / games + _Z**2 / 4)
    return max(0, (centre - spread) / (games + _Z**2)), min(1, (centre + spread) / (games + _Z**2))
