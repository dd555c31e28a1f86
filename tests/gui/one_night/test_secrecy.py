"""The window's half of the secrecy tests, on One Night. The engine's half is in `tests/one_night/test_secrecy.py`."""

import os
from random import Random

import pytest
from PySide6.QtCore import Qt

from engine.core.chance import WrittenChance
from engine.one_night.night.laps import most_laps
from gui.one_night.moments import BotsAtNight, Dawn
from tests.gui.one_night.playing import deal as deal_any_box
from tests.gui.one_night.playing import deal_with_bots
from tests.gui.playing import NAMES, deal, take_turns, wait_for_the_deal
from tests.gui.secrecy import (
    MOST_GLOW,
    carry_the_pointer,
    glow_spread,
    glows_of,
    public_face,
    same_random_focus,
    trace_of,
    watched_laps,
    watched_turn,
)
from tests.long import long, seeds
from tests.one_night.tables import public_draws, random_setup

RANDOM_DECKS = int(os.environ.get("RANDOM_DECKS", "2"))
DECK = "doppelganger werewolf werewolf seer robber insomniac tanner"


@pytest.mark.parametrize("other_seed", [1, long(2), long(3)])
def test_no_tell_and_no_leak_an_onlooker_gets_the_same_from_every_deal(launch, other_seed):
    games = []
    for seed in (0, other_seed):
        app = deal(launch(motion=True), " ".join(Random(seed).sample(DECK.split(), 7)))
        night, night_faces = watched_laps(app, seed)
        dawn = public_face(app)
        app.click("onward")
        day = public_face(app)
        app.click("secret")
        vote, vote_faces = watched_laps(app, seed)
        games.append((night + vote, [*night_faces, dawn, day, *vote_faces, public_face(app)]))

    (trace, faces), (other_trace, other_faces) = games
    assert [turn[1:] for turn in trace] == [(5, 7, [])] * 4 + [(2, 4, [])] * 8
    assert other_trace == trace
    assert other_faces == faces


@pytest.mark.parametrize(
    ("cards", "close_quarters"),
    [
        long(
            "doppelganger seer robber troublemaker werewolf minion mason mason drunk insomniac werewolf hunter tanner",
            False,
        ),
        ("seer werewolf werewolf tanner hunter villager robber drunk minion", False),
        ("seer werewolf tanner robber drunk minion", True),
    ],
)
def test_no_glow_every_role_lights_a_face_alike(launch, cards, close_quarters):
    app = launch(motion=True)
    app.host.change_settings(close_quarters=close_quarters)
    glows = []

    watched_laps(deal(app, cards), 3, look=lambda: glows.extend(glows_of(app)))

    assert glow_spread(glows) < MOST_GLOW


MIXED_DECKS = [
    "copycat vampire count cupid gremlin marksman",
    "doppelganger sentinel alpha-wolf curator village-idiot thing",
    "alien groob zerb empath rascal squire leader mortician body-snatcher",
]


@pytest.mark.parametrize("deck", [MIXED_DECKS[0], *map(long, MIXED_DECKS[1:])])
def test_no_tell_no_leak_and_no_glow_on_decks_from_every_box(launch, deck):
    cards, games, glows = deck.split(), [], []
    for seed in range(2):
        app = deal_any_box(launch(motion=True), Random(seed).sample(cards, len(cards)), ripple="robber", alien="show")
        seen = []
        while not app.has("point"):
            for button in ("continue", "onward"):
                if app.has(button):
                    seen.append(public_face(app))
                    app.click(button)
            seen.append(watched_laps(app, seed, look=lambda app=app: glows.extend(glows_of(app))))
        games.append(seen)

    assert games[0] == games[1]
    assert glow_spread(glows) < MOST_GLOW


def random_night(seed, *, quick):
    """A setup and what is announced for it. The seeds go through every size of table, from the smallest."""
    rng = Random(seed)
    setup = random_setup(rng, 3 + seed % 8, 2 if quick else None)
    while quick and most_laps(setup.deck) <= 2:
        setup = random_setup(rng, setup.players, 2)
    return setup, public_draws(setup, rng)


def start_night(app, setup, announced, cards):
    app.seat(NAMES[: setup.players])
    app.chance = WrittenChance({**announced, "deal": cards})
    app.host.start_game("one-night", setup)
    if wait_for_the_deal(app).has("continue"):
        app.click("continue")
    return app


@pytest.mark.parametrize("seed", seeds(RANDOM_DECKS, quick=1))
def test_no_tell_no_leak_and_no_glow_in_the_night_of_a_random_deck(launch, seed):
    """Two nights in three are quick ones."""
    rng, nights, glows = Random(seed), [], []
    setup, announced = random_night(seed, quick=seed % 3 != 1)
    for _ in range(2):
        app = launch(("en", "ko", "es")[seed // 2 % 3], motion=True)
        start_night(app, setup, announced, rng.sample(setup.deck, len(setup.deck)))
        nights.append(watched_laps(app, rng.random(), look=lambda app=app: glows.extend(glows_of(app))))

    assert len(nights[0][0]) >= setup.players
    assert nights[0] == nights[1]
    assert glow_spread(glows) < MOST_GLOW


def test_no_tell_no_leak_no_glow_and_no_trace_with_bots_at_the_table(launch):
    """The bots' part of the night takes as long, and leaves the same behind, whatever their cards."""
    cards, games, glows = DECK.split(), [], []
    for seed in range(3):
        app, seen = carry_the_pointer(launch(motion=True)), []
        deal_with_bots(app, " ".join(Random(seed).sample(cards, len(cards))), ".s.n", seed=seed)
        while not isinstance(app.screen, Dawn):
            seen.append(watched_laps(app, seed, look=lambda app=app: glows.extend(glows_of(app))))
            began, asleep = app.clock.now(), public_face(app)
            while isinstance(app.screen, BotsAtNight):
                app.wait(0.05)
            seen.append((asleep, round(app.clock.now() - began, 2), trace_of(app)))
        games.append(seen)

    assert games[0] == games[1] == games[2]
    assert len(games[0]) >= 4
    assert glow_spread(glows) < MOST_GLOW


def restarted(launch):
    """The app was killed, and its newest game is resumed."""
    app = carry_the_pointer(launch(motion=True))
    app.click("continue")
    return app


@pytest.mark.parametrize("killed", [False, True])
def test_no_trace_the_next_player_finds_the_same_after_any_visit(launch, killed):
    traces = []
    for seed, first in enumerate(["robber", "seer", "villager"]):
        others = [card for card in ("robber", "seer", "villager", "werewolf", "tanner") if card != first]
        with same_random_focus():
            app = deal(carry_the_pointer(launch(motion=True)), " ".join([first, "hunter", *others]))
            watched_turn(app, Random(seed))
            app = restarted(launch) if killed else app
            traces.append([trace_of(app)])
            app.hold()
            traces[-1].append(trace_of(app))
        app.host.store.discard_game(app.host.game.session.saved)

    assert traces[0] == traces[1] == traces[2]


@pytest.mark.parametrize("seed", range(RANDOM_DECKS))
def test_no_trace_after_any_visit_in_the_quick_night_of_a_random_deck(launch, seed):
    """The first seat's card and picks differ. Every other app is killed."""
    setup, announced, traces = *random_night(seed, quick=True), []
    for swapped in (0, -1):
        cards = list(setup.deck)
        cards[0], cards[swapped] = cards[swapped], cards[0]
        with same_random_focus():
            app = start_night(carry_the_pointer(launch(motion=True)), setup, announced, cards)
            watched_turn(app, Random(swapped))
            app = restarted(launch) if seed % 2 else app
            traces.append(trace_of(app))
        app.host.store.discard_game(app.host.game.session.saved)

    assert traces[0] == traces[1]


def wait_for_the_call_of(app, role):
    while app.screen.called.call != role or not app.has("peek"):
        app.wait(1)


@pytest.mark.parametrize("killed", [False, True])
@pytest.mark.parametrize(
    ("way", "deals"),
    [
        (
            "eyes-closed",
            ["robber hunter villager drunk tanner villager", "villager hunter villager drunk tanner robber"],
        ),
        ("narrator-only", ["oracle hunter villager drunk tanner villager"] * 2),
    ],
)
def test_no_trace_the_next_call_is_the_same_whether_or_not_anybody_acted(launch, way, deals, killed):
    traces, (role, pick) = [], ("robber", "pick-1") if way == "eyes-closed" else ("oracle", "pick-yes")
    for acts, cards in zip((True, False), deals, strict=True):
        app = deal_any_box(carry_the_pointer(launch(motion=True)), cards, way=way, oracle="even-odd")
        take_turns(app)
        app.click("onward")
        wait_for_the_call_of(app, role)
        start = app.clock.now()
        if acts:
            app.click(pick)
            app.key(Qt.Key.Key_Space)
        app.wait(start + 6.5 - app.clock.now())
        if killed:
            app = restarted(launch)
            traces.append(trace_of(app))
            app.click("onward")
        seconds = 0
        while app.screen.called.call == role:
            app.wait(1)
            seconds += 1
        traces.append((seconds, trace_of(app)))
        app.host.store.discard_game(app.host.game.session.saved)

    assert traces[: len(traces) // 2] == traces[len(traces) // 2 :]
