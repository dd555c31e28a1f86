"""Demon King tables for tests: random ones, and positions written as in a case."""

from random import Random

from engine.core.chance import RandomChance
from engine.core.match import Match
from engine.demon_king.game import GAME, DemonKing
from engine.demon_king.position import CaseSetup
from engine.demon_king.referee import SortingChance
from engine.demon_king.sets import EXPANSIONS
from engine.demon_king.setup import BOTS, PERSON, STRATEGIST, DemonKingSetup, Settings

SHARE_EXAMINED = 0.02
"""A game has up to a thousand questions, and the contract test replays it for each option of each that it examines."""

QUICK_BOTS = [bot for bot in BOTS if bot != STRATEGIST]
"""Those that take no seconds to plan."""


def random_setup(rng, players):
    classic = rng.random() < 0.2
    return DemonKingSetup(
        seats=[rng.choice((PERSON, PERSON, *QUICK_BOTS)) for _ in range(players)],
        king=rng.randrange(players),
        kingdom="random" if classic else rng.choice(("random", "draft")),
        expansions=() if classic else EXPANSIONS,
        hands=rng.choice(("team", "secret", "open")),
        settings=Settings(classic=classic, king_buys=rng.randint(1, 3), round_limit=rng.choice((12, 25, 50))),
        gathered=rng.random() < 0.7,
    )


def random_game(seed, **changes):
    rng = Random(seed)
    setup = random_setup(rng, len(changes.get("seats", ())) or rng.randint(2, 4))
    return Match(GAME, DemonKingSetup(**dict(setup) | changes), RandomChance(rng)), rng


def position(*seats, occupants=None, hands="team", gathered=False, **case):
    """A match in round 4 whose shuffles sort. Seat 0 is the King, and seat 1 moves unless `turn` says otherwise."""
    written = CaseSetup.model_validate({"players": len(seats), "seats": seats, "round": 4} | case)
    table = {"seats": occupants or [PERSON] * len(seats), "hands": hands, "gathered": gathered}
    setup = DemonKingSetup(**dict(written.setup()) | table)
    return Match(DemonKing(written.deal), setup, SortingChance())


def deck(hand, draw="copper*8", discard=""):
    return {"hand": hand.split(), "draw": draw.split(), "discard": discard.split()}


def play(match, *answers):
    for answer in answers:
        match.answer(answer)
    return match
