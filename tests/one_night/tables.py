"""One Night tables for tests: random ones, and deals written out by name."""

from engine.core.chance import WrittenChance
from engine.core.match import Match
from engine.one_night.game import GAME
from engine.one_night.roles import ROLES
from engine.one_night.setup import OneNightSetup

WHOLE_BOX = [role.id for role in ROLES.values() for _ in range(role.copies)]


def random_setup(rng, players):
    return OneNightSetup(deck=rng.sample(WHOLE_BOX, players + 3), lone_wolf=rng.random() < 0.8)


def dealt(cards, setup=None):
    """A match with `cards` dealt in order, the last three to the centre."""
    cards = cards.split() if isinstance(cards, str) else list(cards)
    return Match(GAME, setup or OneNightSetup(deck=sorted(cards)), WrittenChance({"deal": cards}))
