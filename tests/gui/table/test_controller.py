"""What every game gets from the controller: looks that are told, ways to leave, and no trace of the last player."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QCursor
from PySide6.QtTest import QTest

from gui.driver import LEFT_BUTTON
from gui.kit.pointer import Pointer
from gui.shell.home import Home
from tests.gui.playing import deal, display_of, reveal, take_turn, take_turns, words_in
from tests.gui.secrecy import carry_the_pointer, trace_of
from tests.gui.table.narration.nights import end_call, holding, one_night, past_the_laps, pick, play_calls, skip_to

ESCAPE = Qt.Key.Key_Escape
CARDS = "seer werewolf robber werewolf troublemaker villager"
ROBBER_IN_PLAY = "robber werewolf seer villager werewolf troublemaker"
ROBBER_IN_THE_CENTRE = "villager werewolf seer robber werewolf troublemaker"


def look_again(app, seat):
    app.key(ESCAPE)
    app.click("look-again", f"seat-{seat}")
    app.hold()


def vote_and_reveal(app):
    app.click("point")
    app.wait(5)
    app.click("target-1", "target-0", "target-0", "confirm")
    reveal(app)


def test_a_look_is_named_on_the_display_on_the_next_public_screens_and_in_the_recap(launch):
    app = deal(launch(), CARDS)
    take_turn(app)
    look_again(app, 0)
    assert "Mina is looking again" in words_in(display_of(app))
    app.finish_visit()
    app.click("resume")
    assert "Looked again: Mina" in words_in(app.screen)
    assert "Looked again: Mina" in words_in(display_of(app))

    take_turns(app)
    assert "Looked again: Mina" in words_in(app.screen)
    app.click("secret")
    assert "Looked again" not in words_in(app.screen)
    take_turns(app)
    reveal(app)
    app.click("to-recap")
    assert "Looked again: Mina" in words_in(app.screen)
    assert "Looked again: Mina" in words_in(display_of(app))


def test_a_kill_does_not_hide_a_look(launch):
    app = deal(launch(), CARDS)
    take_turn(app)
    look_again(app, 0)

    app = launch()
    app.click("continue")

    assert "Looked again: Mina" in words_in(app.screen)


def test_a_game_can_be_ended_when_somebody_has_to_go_and_that_can_be_undone(launch):
    app = deal(launch(), CARDS)
    take_turn(app)
    app.key(ESCAPE)
    app.click("go-home", "end-game")
    assert (type(app.screen), app.host.store.unfinished_games()) == (Home, [])

    app.click("notice-undo")

    assert (app.screen.player.name, len(app.host.store.unfinished_games())) == ("Diego", 1)


def test_whoever_goes_home_is_not_at_tonights_table(launch):
    app = deal(launch(), CARDS)
    app.key(ESCAPE)
    app.click("go-home", "seat-1", "confirm")

    assert [player.name for player in app.host.roster.tonight] == ["Mina", "지호"]


def test_back_from_the_history_leads_to_the_result_that_it_was_opened_from(launch):
    app = deal(launch(), CARDS)
    take_turns(app)
    vote_and_reveal(app)
    app.key(ESCAPE)

    app.click("history", "back")

    assert app.has("play-again")


def trace_after_the_robber(app, cards, target):
    past_the_laps(one_night(carry_the_pointer(app), cards))
    skip_to(app, "robber")
    if target is not None:
        pick(app, target)
    end_call(app)
    app.wait(2)
    return trace_of(app)


def traces_after_the_robber(launch):
    nights = [(ROBBER_IN_PLAY, 1), (ROBBER_IN_PLAY, 2), (ROBBER_IN_THE_CENTRE, None)]
    return [trace_after_the_robber(launch(motion=True), cards, target) for cards, target in nights]


def test_no_trace_the_next_call_begins_alike_whatever_the_robber_did(launch):
    first, *others = traces_after_the_robber(launch)

    assert others == [first, first]


def test_a_pointer_that_is_left_lying_is_noticed(launch, monkeypatch):
    monkeypatch.setattr(Pointer, "park", lambda self: None)

    first, second, _ = traces_after_the_robber(launch)

    assert (first["hover"], second["hover"]) == (["pick-1"], ["pick-2"])
    assert first["pointer"] != second["pointer"]


def test_a_pointer_that_cannot_be_moved_is_hidden_and_its_place_is_ignored(launch, monkeypatch):
    app = launch()
    past_the_laps(one_night(app, ROBBER_IN_PLAY))
    skip_to(app, "robber")
    monkeypatch.setattr(QCursor, "setPos", lambda *spot: None)
    spot = app.spot_of("pick-1")
    pick(app, 1)
    end_call(app)
    app.wait(2)

    QTest.mouseClick(app.window.windowHandle(), LEFT_BUTTON, pos=spot)

    found = trace_of(app)
    assert (found["cursor"], found["hover"], app.screen.picked) == (Qt.CursorShape.BlankCursor, [], None)


@pytest.mark.parametrize("seconds", [3, 14])
def test_a_call_that_was_killed_lasts_as_long_for_every_deal(launch, seconds):
    def resumed_call(cards, target):
        app = launch()
        past_the_laps(one_night(app, cards))
        skip_to(app, "robber")
        began = app.clock.now()
        if target is not None:
            pick(app, target)
        app.wait(began + seconds + 0.5 - app.clock.now())
        app = launch()
        app.click("continue", "onward")
        began, found = app.clock.now(), trace_of(app)
        end_call(app)
        lasted = app.clock.now() - began
        app.host.store.discard_game(app.host.game.session.saved)
        app.host.game.session.stop_saving()
        return found, lasted

    assert resumed_call(ROBBER_IN_PLAY, 1) == resumed_call(ROBBER_IN_THE_CENTRE, None)


def test_what_is_selected_when_a_call_ends_counts(launch):
    app = launch()
    past_the_laps(one_night(app, ROBBER_IN_PLAY))
    skip_to(app, "robber")
    app.click("pick-1")

    play_calls(app)

    look_again(app, 0)
    assert "Your card is now: Werewolf" in words_in(app.screen)


def test_a_selection_that_is_not_legal_lapses_without_a_sign(launch):
    app = launch()
    past_the_laps(one_night(app, ROBBER_IN_PLAY))
    skip_to(app, "robber")
    app.click("pick-0")
    end_call(app)

    with holding(app):
        assert app.screen.picked is None
    assert all(answer == "time-up" for _, key, answer in app.host.game.session.saved.steps if "robber" in key)


def test_typing_goes_to_the_field_wherever_the_focus_is(launch):
    app = launch()
    app.click("players")
    app.screen.focus_on("done")

    app.key(Qt.Key.Key_A, Qt.Key.Key_Space, Qt.Key.Key_B, Qt.Key.Key_Return)

    assert [player.name for player in app.host.roster.players] == ["a b"]
