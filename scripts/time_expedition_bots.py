"""Prints the slowest decision of Wolf Expedition's sharp bots, in CPU time, over 20 games at each of two tables."""

import time
from random import Random

from engine.core.chance import RandomChance
from engine.core.match import Match
from engine.expedition.game import GAME


def slowest_decision(players: int, seed: int) -> float:
    rng, slowest = Random(seed), 0.0
    match = Match(GAME, GAME.with_bots(GAME.default_setup(players), ["sharp"] * players), RandomChance(rng))
    while match.question is not None:
        bot, began = match.bot_to_move(), time.process_time()
        answer = bot(rng) if bot else match.question.random_answer(rng)
        slowest = max(slowest, time.process_time() - began)
        match.answer(answer)
    return slowest


if __name__ == "__main__":
    for players in (7, 10):
        print(f"{players} players: {1000 * max(slowest_decision(players, seed) for seed in range(20)):.0f} ms")
