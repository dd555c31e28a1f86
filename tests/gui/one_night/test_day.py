"""From dawn to playing again."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from gui.one_night.moments import Dawn
from gui.table.secrets.curtain import Curtain
from tests.gui.one_night.playing import point_at, votes_shown
from tests.gui.playing import NAMES, deal, reveal, take_turn, take_turns, words_in

Key = Qt.Key


@pytest.fixture
def app(launch):
    """Dawn: Mina, the Robber, took Diego's Werewolf card."""
    app = deal(launch(), "robber werewolf villager werewolf hunter villager")
    take_turns(app)
    return app


def seconds_left(app):
    return app.host.store.unfinished_games()[0].timer.seconds_left


def test_the_timer_pauses_extends_and_ends_with_a_sound_but_forces_nothing(app):
    app.wait(59.9)
    app.click("timer-switch")
    app.wait(100)
    assert seconds_left(app) == 240
    app.click("timer-extend", "timer-switch")

    app.wait(298)
    assert app.sounds == ["dawn"]
    app.wait(2)

    assert app.sounds == ["dawn", "chime"]
    assert "time is up" in words_in(app.screen)
    assert app.offered("point")


def test_the_pause_menu_stops_the_timer_and_a_resumed_day_keeps_its_time(app, launch):
    app.wait(99.9)
    app.key(Key.Key_Escape)
    app.wait(500)
    app.click("resume")
    app.wait(50)

    app = launch()
    app.click("continue")
    app.wait(500)

    assert (seconds_left(app), app.sounds) == (150, [])


def test_a_pointed_vote_is_counted_down_and_can_be_corrected_until_it_is_confirmed(app):
    point_at(app, 0, 1, 0, 1)
    assert app.sounds == ["dawn", "tick", "tick", "tick", "chime"]

    app.click("target-2", "target-0", "confirm")
    assert "wins" not in words_in(app.window)
    reveal(app)

    assert "The village wins: Mina was a werewolf!" in words_in(app.screen)


def test_the_recap_tells_each_step_as_it_was_and_as_a_player_saw_it(app):
    point_at(app, 1, 2, 1)
    app.click("confirm")
    reveal(app)
    app.click("to-recap", "next", "next")
    assert "Mina swapped their card for Diego’s card." in words_in(app.screen)
    app.click("next")
    assert "Diego woke up on another team and never knew." in words_in(app.screen)

    app.click("viewer-1", "next", "next")

    assert "At dawn Diego believed: Werewolf. The truth: Robber." in words_in(app.screen)


def test_playing_again_takes_one_click_and_the_finished_game_goes_to_the_history(app, home):
    point_at(app, 1, 0, 0)
    app.click("confirm")
    reveal(app)

    app.click("play-again")

    assert isinstance(app.screen, Curtain)
    assert [len(list((home / folder).iterdir())) for folder in ("games", "history")] == [1, 1]


def test_a_deck_of_the_wrong_size_is_explained_and_cannot_be_dealt(launch):
    app = launch()
    app.seat(NAMES[:5])
    app.open_setup("one-night")
    assert "1 lap · about 8 minutes" in words_in(app.screen)

    app.click("tab-cards", "role-mason", "start")

    assert "Take one card out." in words_in(app.screen)
    assert "A single Mason" in words_in(app.screen)
    assert app.host.store.unfinished_games() == []


def test_the_result_says_whom_each_player_voted_for(app):
    point_at(app, 1, 2, 1)
    app.click("confirm")
    reveal(app)

    assert votes_shown(app) == {"Mina": "Diego", "Diego": "지호", "지호": "Diego"}


def test_a_confirmed_vote_is_taken_back_as_it_was_entered_until_the_reveal(app):
    point_at(app, 1, 2, 1)
    app.click("confirm", "take-back")
    assert app.find("target-1").accessibleName() == "Diego, → 지호, 2 votes"

    app.click("target-1", "target-0", "target-2", "target-0", "confirm")
    reveal(app)
    app.key(Key.Key_Z, modifier=Qt.KeyboardModifier.ControlModifier)

    assert "The village wins: Mina was a werewolf!" in words_in(app.screen)
    assert not app.has("take-back")


def test_voting_in_secret_is_taken_back_until_a_curtain_opens_and_a_secret_vote_until_done(app):
    app.click("secret", "take-back")
    assert app.offered("point") == ["point"]

    app.click("secret")
    app.hold()
    app.click("pick-1", "confirm", "take-back", "pick-2", "confirm")
    app.key(Key.Key_Escape)
    assert not app.has("take-back")
    app.hold()
    app.finish_visit()
    assert not app.has("take-back")
    take_turns(app)
    reveal(app)

    assert votes_shown(app)["Mina"] == "지호"


@pytest.mark.parametrize("pause", [0.1, 0.55])
def test_a_double_click_on_the_last_done_does_not_skip_the_dawn(launch, pause):
    app = deal(launch(), "robber werewolf villager werewolf hunter villager")
    take_turn(app)
    take_turn(app)
    spots = []
    take_turn(app, look=lambda: spots.extend([app.spot_of("done")] if app.has("done") else []))

    app.wait(pause)
    QTest.mouseClick(app.window.windowHandle(), Qt.MouseButton.LeftButton, pos=spots[0])

    assert (type(app.screen), app.sounds) == (Dawn, [])
