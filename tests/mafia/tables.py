"""Mafia tables for tests: random ones, and deals written out by name."""

from engine.core.audience import PUBLIC
from engine.core.chance import WrittenChance
from engine.core.match import Match
from engine.core.visits import Hunch
from engine.mafia.game import GAME
from engine.mafia.house import EMBLEMS, WEIGHTS, HouseCard
from engine.mafia.roles import EFFECTS, ROLES
from engine.mafia.setup import MafiaSetup

WAYS = [{}, {"way": "human-sombra"}, {"way": "human-sombra", "real_cards": True}]
QUICK_SHARE_EXAMINED = 0.1  # Each offer costs a replay, and there are many.
POET = {"name": "Poet", "text": "Speaks in rhyme."}
SINGLES = [name for name, role in ROLES.items() if role.exactly == 1 and not role.team]


def random_house_card(rng, name):
    return HouseCard(
        name=name,
        text="Speaks in rhyme.",
        emblem=rng.choice([None, *EMBLEMS]),
        side=rng.choice(["town", "town", "town", "mafia", "mafia", "jester"]),
        seems_mafioso=rng.random() < 0.3,
        action=rng.choice([None, *EFFECTS]),
        once=rng.random() < 0.5,
        last_shot=rng.random() < 0.3,
        weight=rng.choice([1, *WEIGHTS]),
    )


def random_setup(rng, players, way=None, **settings):
    mafia = ["mafioso"] * rng.randrange(players // 3) + [rng.choice(["mafioso", "godfather"])]
    specials = [["lover"] * 2, ["accomplice"], *([card] for card in (*SINGLES, "house-1", "house-2", "house-3"))]
    extras = []
    for cards in rng.sample(specials, rng.randint(2, len(specials))):
        extras += cards * (len(mafia + extras + cards) < players)
    town = rng.choices(["detective", "doctor", "civilian"], k=players - len(mafia + extras))
    most_picks = 2 if players >= 10 else 1
    chosen = {
        "kills": rng.randint(1, most_picks),
        "saves": rng.randint(1, most_picks),
        "announce": rng.random() < 0.7,
        "tie": rng.choice(["runoff", "runoff", "nobody"]),
        "debate_minutes": rng.choice([None, 1, 15]),
        "defence_seconds": rng.choice([0, 30]),
        "last_words_seconds": rng.choice([0, 0, 15]),
        **{name: rng.random() < 0.3 for name in ("accusations", "secret_ballot", "show_roles")},
        "majority": rng.random() < 0.15,
        **(rng.choice([*WAYS, {"way": "eyes-closed"}]) if way is None else way),
    }
    house_cards = [random_house_card(rng, name) for name in ("Poet", "Mime", "Smith")]
    return MafiaSetup(deck=mafia + extras + town, house_cards=house_cards, **chosen | settings)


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
