"""The deal, the dawn, the reveal and the recap, as they play on the table."""

import pytest
from PySide6.QtCore import Qt

from engine.core.chance import WrittenChance
from engine.one_night.setup import OneNightSetup
from gui.one_night.ending.reveal import Reveal
from gui.one_night.ending.screen import EndScreen
from gui.one_night.moments import Dawn, Deal
from gui.table.secrets.curtain import Curtain
from tests.gui.one_night.playing import deal, play_the_night, point_at, vote_and_reveal
from tests.gui.playing import NAMES, display_of, reveal, take_turn, words_in

ROBBED = "robber werewolf villager werewolf hunter villager"


def test_the_deal_passes_by_itself(launch):
    app = launch(motion=True)
    app.seat(NAMES[:3])
    app.chance = WrittenChance({"deal": ROBBED.split()})
    app.host.start_game("one-night", OneNightSetup(deck=ROBBED.split()))
    assert (type(app.screen), app.window.motion.is_moving, app.sounds) == (Deal, True, ["deal"])

    app.wait(3)

    assert isinstance(app.screen, Curtain)


def test_the_dawn_waits_until_the_laptop_is_back_on_the_table(launch):
    app = deal(launch(), ROBBED)
    for _ in range(3):
        take_turn(app)

    app.wait(600)
    assert (type(app.screen), app.sounds) == (Dawn, [])
    app.click("onward")

    assert (app.screen.countdown.seconds_left, app.sounds) == (300, ["dawn"])


def test_the_reveal_plays_by_itself_and_no_beat_gives_away_the_next(launch):
    app = play_the_night(deal(launch(motion=True), ROBBED))
    point_at(app, 1, 0, 0)
    app.click("confirm")
    app.hold()
    beats = {}
    while isinstance(app.screen, Reveal):
        beats.setdefault(app.screen.at, words_in(display_of(app)))
        app.wait(0.5)

    votes, accusation, card, rest = beats.values()
    assert "The village has spoken" in votes
    assert "The village points at Mina" in accusation
    assert "Werewolf" not in votes + accusation
    assert "Mina was a Werewolf!" in card
    assert ("Robber" in card, "Robber" in rest) == (False, True)
    assert "wins" not in "".join(beats.values())
    assert "The village wins: Mina was a werewolf!" in words_in(display_of(app))
    assert "Mina began as the Robber!" in words_in(display_of(app))


@pytest.mark.parametrize(
    ("cards", "votes", "told"),
    [
        ("hunter werewolf villager", (1, 0, 0), "the Hunter fires at Diego"),
        ("hunter werewolf villager", (1, 2, 0), "No player has two votes."),
        ("prince werewolf villager", (1, 0, 0), "No vote can kill the Prince."),
        ("master vampire villager", (2, 0, 0), "A vampire voted for the Master, which keeps him safe."),
        ("doppelganger werewolf villager", (1, 0, 0), "Mina was the Doppelgänger, and had become a Werewolf!"),
    ],
)
def test_the_reveal_tells_what_the_votes_alone_do_not(launch, cards, votes, told):
    app, said = play_the_night(deal(launch(), f"{cards} villager villager tanner")), []
    point_at(app, *votes)
    app.click("confirm")

    reveal(app, lambda: said.append(words_in(display_of(app))))

    assert told in "".join(said)


def test_the_recap_plays_by_itself_with_the_cards_moving_and_the_arrow_keys_step_it(launch):
    app = play_the_night(deal(launch(motion=True), ROBBED))
    vote_and_reveal(app)
    assert isinstance(app.screen, EndScreen)
    app.click("to-recap", "play")
    moved_while = set()
    for _ in range(60):
        app.wait(0.5)
        if app.window.motion.is_moving:
            moved_while.add("Mina swapped their card for Diego’s card." in words_in(app.screen))

    assert moved_while == {True}
    assert "Diego woke up on another team" in words_in(app.screen)
    app.key(Qt.Key.Key_Left)
    assert "Mina swapped their card" in words_in(app.screen)
    app.key(Qt.Key.Key_Right)
    assert not app.offered("next")


def test_a_bitten_player_is_revealed_as_a_vampire(launch):
    app = play_the_night(deal(launch(), "villager vampire hunter villager seer prince"))
    point_at(app, 1, 0, 0)
    app.click("confirm")
    beats = []

    reveal(app, lambda: beats.append(words_in(display_of(app))))

    assert "Mina was a Villager, and had become a Vampire!" in "".join(beats)
    assert "Mina, a Villager, had become a Vampire." in words_in(display_of(app))


def test_the_entry_of_a_pointed_vote_counts_a_double_vote_twice(launch):
    cards = "alien villager villager villager hunter prince alien cursed tanner"
    app = play_the_night(deal(launch(), cards, ripple="double-vote", alien="stare"))

    point_at(app, 2, 2)

    assert "3 votes" in app.find("target-2").accessibleName()
