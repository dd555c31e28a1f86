"""The window's half of the secrecy tests, on One Night. The engine's half is in `tests/one_night/test_secrecy.py`."""

import os
from random import Random

import pytest

from engine.core.chance import WrittenChance
from tests.gui.one_night.playing import deal as deal_any_box
from tests.gui.playing import NAMES, deal
from tests.gui.secrecy import MOST_GLOW, glow, glow_spread, public_face, watched_laps
from tests.one_night.tables import public_draws, random_setup

DECK = "doppelganger werewolf werewolf seer robber insomniac tanner"


def test_no_tell_and_no_leak_an_onlooker_gets_the_same_from_every_deal(launch):
    games = []
    for seed in range(4):
        app = deal(launch(), " ".join(Random(seed).sample(DECK.split(), 7)))
        night, night_faces = watched_laps(app, seed)
        day = public_face(app)
        app.click("secret")
        vote, vote_faces = watched_laps(app, seed)
        games.append((night + vote, [*night_faces, day, *vote_faces, public_face(app)]))

    (trace, faces), *others = games
    assert [turn[1:] for turn in trace] == [(6, 10, [])] * 4 + [(2, 6, [])] * 3 + [(2, 6, ["dawn"])] + [(2, 6, [])] * 4
    for other_trace, other_faces in others:
        assert other_trace == trace
        assert other_faces == faces


@pytest.mark.parametrize(
    ("cards", "close_quarters"),
    [
        (
            "doppelganger seer robber troublemaker werewolf minion mason mason drunk insomniac werewolf hunter tanner",
            False,
        ),
        ("seer werewolf werewolf tanner hunter villager robber drunk minion", False),
        ("seer werewolf tanner robber drunk minion", True),
    ],
)
def test_no_glow_every_role_lights_a_face_alike(launch, cards, close_quarters):
    app = launch()
    app.host.change_settings(close_quarters=close_quarters)
    glows = []

    watched_laps(deal(app, cards), 3, look=lambda: glows.append(glow(app.picture())))

    assert glow_spread(glows) < MOST_GLOW


MIXED_DECKS = [
    "copycat vampire count cupid gremlin marksman",
    "doppelganger sentinel alpha-wolf curator village-idiot thing",
    "alien groob zerb empath rascal squire leader mortician body-snatcher",
]


@pytest.mark.parametrize("deck", MIXED_DECKS)
def test_no_tell_no_leak_and_no_glow_on_decks_from_every_box(launch, deck):
    cards, games, glows = deck.split(), [], []
    for seed in range(2):
        app = deal_any_box(launch(), Random(seed).sample(cards, len(cards)), ripple="robber", alien="show")
        seen = []
        while not app.has("point"):
            if app.has("continue"):
                seen.append(public_face(app))
                app.click("continue")
            seen.append(watched_laps(app, seed, look=lambda app=app: glows.append(glow(app.picture()))))
        games.append(seen)

    assert games[0] == games[1]
    assert glow_spread(glows) < MOST_GLOW


@pytest.mark.parametrize("seed", range(int(os.environ.get("RANDOM_DECKS", "2"))))
def test_no_tell_no_leak_and_no_glow_in_the_night_of_a_random_deck(launch, seed):
    """The seeds go through every size of table, from the smallest."""
    rng, nights, glows = Random(seed), [], []
    setup = random_setup(rng, 3 + seed % 8)
    announced = public_draws(setup, rng)
    for _ in range(2):
        app = launch(("en", "ko", "es")[seed % 3])
        app.seat(NAMES[: setup.players])
        app.chance = WrittenChance({**announced, "deal": rng.sample(setup.deck, len(setup.deck))})
        app.host.start_game("one-night", setup)
        if app.has("continue"):
            app.click("continue")
        nights.append(watched_laps(app, rng.random(), look=lambda app=app: glows.append(glow(app.picture()))))

    assert len(nights[0][0]) >= setup.players
    assert nights[0] == nights[1]
    assert glow_spread(glows) < MOST_GLOW
