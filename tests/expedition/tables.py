"""Wolf Expedition tables for tests: random ones, and deals written out by name."""

from engine.core.audience import PUBLIC
from engine.core.chance import WrittenChance
from engine.core.match import Match
from engine.core.visits import DONE, OPEN
from engine.expedition.game import GAME
from engine.expedition.setup import DECISION_SECONDS, DISCUSSION_SECONDS, ExpeditionSetup, deck_for

QUICK_SHARE_EXAMINED = 0.4


def random_setup(rng, players):
    village = players - len(deck_for(players, []))
    return ExpeditionSetup(
        deck=deck_for(players, rng.sample(["wanderer", "greenhorn", *["villager"] * village], village)),
        order=rng.choice([None, "3-2-3-2", "3-2-2-3"]) if players == 4 else None,
        discussion_seconds=rng.choice(DISCUSSION_SECONDS),
        decision_seconds=rng.choice(DECISION_SECONDS),
        timers=rng.choice(["off", "chime", "strict"]),
        finale=rng.choice(["open", "secret"]),
        bots=rng.choice([(), [rng.choice([None, *GAME.bots]) for _ in range(players)]]),
    )


def dealt(roles, **settings):
    """A match with `roles` dealt in order, in which seat 0 leads first."""
    roles = roles.split() if isinstance(roles, str) else list(roles)
    setup = ExpeditionSetup(deck=sorted(roles), **settings)
    return Match(GAME, setup, WrittenChance({"deal": roles, "first-leader": 0}))


def play(match, *answers):
    """Give `answers` in turn, opening and closing curtains and turning cards over in between."""
    for answer in (*answers, ...):
        while match.question is not None and match.question.topic in (OPEN, DONE, "turn-card"):
            match.answer(match.question.topic)
        if answer is not ...:
            match.answer(answer)
    return match.view(PUBLIC)
