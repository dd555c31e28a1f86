"""Mafia tables for tests: random ones, and deals written out by name."""

from engine.core.audience import PUBLIC
from engine.core.chance import WrittenChance
from engine.core.match import Match
from engine.core.visits import Hunch
from engine.mafia.game import GAME
from engine.mafia.setup import MafiaSetup

WAYS = [{}, {"way": "human-sombra"}, {"way": "human-sombra", "real_cards": True}]
SHARE_EXAMINED = 0.3  # Every question offers a way home for each seat, and each offer costs a replay.
MAYOR = {"name": "Mayor", "text": "Speaks first every day."}


def random_setup(rng, players, way=None):
    mafia = ["mafioso", *rng.choices(["mafioso", "mafioso", "accomplice"], k=rng.randrange(players // 3))]
    extras = ["lover"] * rng.choice([0, 2]) + ["warlock"] * rng.choice([0, 1, 1])
    town = rng.choices(["detective", "doctor", "civilian", "house-1"], [2, 2, 3, 1], k=players - len(mafia + extras))
    most_picks = 2 if players >= 10 else 1
    return MafiaSetup(
        deck=mafia + extras + town,
        house_cards=[MAYOR],
        kills=rng.randint(1, most_picks),
        saves=rng.randint(1, most_picks),
        announce=rng.random() < 0.7,
        tie=rng.choice(["runoff", "runoff", "nobody"]),
        debate_minutes=rng.choice([None, 1, 15]),
        **(rng.choice([*WAYS, {"way": "eyes-closed"}]) if way is None else way),
    )


def dealt(cards, setup=None, **settings):
    cards = cards.split() if isinstance(cards, str) else list(cards)
    return Match(GAME, setup or MafiaSetup(deck=sorted(cards), **settings), WrittenChance({"deal": cards}))


def play(match, *answers):
    """Give `answers` in turn. Before any but a correction, pass the hunches and take the steps that have no choice."""
    for answer in answers:
        if not str(answer).startswith("correct/"):
            move_on(match)
        match.answer(answer)
    return match.view(PUBLIC)


def move_on(match, until="reveal"):
    while (question := match.question).topic != until:
        if isinstance(question, Hunch):
            match.answer(None)
        elif getattr(question, "options", None) == (question.topic,):
            match.answer(question.topic)
        else:
            break
    return match.view(PUBLIC)
