"""From dawn to playing again."""

import pytest
from PySide6.QtCore import Qt

from gui.table.curtain import Curtain
from tests.gui.playing import NAMES, deal, take_turns, words_in

Key = Qt.Key


@pytest.fixture
def table(launch):
    """Dawn: Mina, the Robber, took Diego's Werewolf card."""
    table = deal(launch(), "robber werewolf villager werewolf hunter villager")
    take_turns(table)
    return table


def vote(table, *targets):
    table.click("point")
    table.wait(5)
    table.click(*(f"target-{target}" for target in targets))


def seconds_left(table):
    return table.app.store.unfinished_games()[0].timer.seconds_left


def test_the_timer_pauses_extends_and_ends_with_a_sound_but_forces_nothing(table):
    table.wait(59.9)
    table.click("timer-switch")
    table.wait(100)
    assert seconds_left(table) == 240
    table.click("timer-extend", "timer-switch")

    table.wait(298)
    assert table.sounds == ["dawn"]
    table.wait(2)

    assert table.sounds == ["dawn", "chime"]
    assert "time is up" in words_in(table.screen)
    assert table.offered("point")


def test_the_pause_menu_stops_the_timer_and_a_resumed_day_keeps_its_time(table, launch):
    table.wait(99.9)
    table.key(Key.Key_Escape)
    table.wait(500)
    table.click("resume")
    table.wait(50)

    table = launch()
    table.click("continue")
    table.wait(500)

    assert (seconds_left(table), table.sounds) == (150, [])


def test_a_pointed_vote_is_counted_down_and_can_be_corrected_until_it_is_confirmed(table):
    vote(table, 0, 1, 0, 1)
    assert table.sounds == ["dawn", "tick", "tick", "tick", "chime"]

    table.click("voter-2", "target-0", "confirm")
    assert "wins" not in words_in(table.window)
    table.hold()

    assert "The village wins, because a werewolf died." in words_in(table.screen)


def test_the_recap_tells_each_step_as_it_was_and_as_a_player_saw_it(table):
    vote(table, 1, 2, 1)
    table.click("confirm")
    table.hold()
    table.click("to-recap", "next", "next")
    assert "Mina swapped their card for Diego’s card." in words_in(table.screen)
    table.click("next")
    assert "Diego woke up on another team and never knew." in words_in(table.screen)

    table.click("teller-1", "next", "next")

    assert "At dawn Diego believed: Werewolf. The truth: Robber." in words_in(table.screen)


def test_playing_again_takes_one_click_and_the_finished_game_goes_to_the_history(table, home):
    vote(table, 1, 0, 0)
    table.click("confirm")
    table.hold()

    table.click("play-again")

    assert isinstance(table.screen, Curtain)
    assert [len(list((home / folder).iterdir())) for folder in ("games", "history")] == [1, 1]


def test_a_deck_of_the_wrong_size_is_explained_and_cannot_be_dealt(launch):
    table = launch()
    table.seat(NAMES[:5])
    table.open_setup("one-night")
    assert "1 lap · about 8 minutes" in words_in(table.screen)

    table.click("tab-cards", "role-mason", "start")

    assert "Take one card out." in words_in(table.screen)
    assert "A single Mason" in words_in(table.screen)
    assert table.app.store.unfinished_games() == []
