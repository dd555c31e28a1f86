"""One Night tables for tests: random ones, and deals written out by name."""

from random import Random

from engine.core.chance import RandomChance, WrittenChance
from engine.core.match import Match
from engine.core.record import DRAW
from engine.one_night.game import GAME
from engine.one_night.setup import OneNightSetup
from scripts.stress_one_night import random_setup

__all__ = ["dealt", "public_draws", "random_setup"]


def dealt(cards, setup=None, draws=None):
    """A match with `cards` dealt in order, the last three to the centre."""
    cards = cards.split() if isinstance(cards, str) else list(cards)
    return Match(GAME, setup or OneNightSetup(deck=sorted(cards)), WrittenChance({**(draws or {}), "deal": cards}))


def public_draws(setup, rng):
    """Variants and a ripple for `setup`, drawn at random."""
    match = Match(GAME, setup, RandomChance(Random(rng.random())))
    match.play_out(lambda question: question.random_answer(rng))
    return {key: value for kind, key, value in match.steps if kind == DRAW and key.startswith(("variant/", "ripple/"))}
