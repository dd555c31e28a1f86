"""Counting hands, checking the count and taking it back."""

import re

from PySide6.QtCore import Qt

from engine.mafia.events import Voted
from gui.table.reveal_gate import RevealGate
from gui.table.secrets.curtain import Curtain
from tests.gui.mafia.playing import (
    ESCAPE,
    TWENTY,
    at_the_debate,
    deal,
    go_home,
    go_on,
    hear_out,
    night,
    recap_of,
    said,
    vote_out,
)
from tests.gui.playing import display_of, words_in
from tests.gui.secrecy import public_face


def test_hands_can_be_moved_and_lowered_until_confirmed_and_a_tie_has_a_runoff(launch):
    app = at_the_debate(launch())
    app.click("onward", "seat-0", "seat-1", "seat-2", "seat-3", "seat-4", "seat-4", "seat-0", "next-suspect")
    app.click("seat-1", "seat-3", "seat-0", "confirm")
    assert app.screen.view.last(Voted).votes == ((0, 1), (1, 0), (2, 0), (3, 1), (4, None), (5, None), (6, None))
    hear_out(app)
    assert "A tie between Mina and Diego!" in words_in(app.screen)
    app.click("onward")
    assert app.offered("seat-") == ["seat-0", "seat-1"]

    app.click("seat-1", "seat-0", "next-suspect")
    vote_out(app, 0)

    assert "The town eliminates Mina" in words_in(app.screen)


def test_a_runoff_begins_like_the_first_vote_and_asks_about_a_suspect_with_no_hands(launch):
    app = at_the_debate(launch())
    app.click("onward", "seat-0", "seat-1", "seat-2", "next-suspect", "seat-1", "seat-0", "seat-3", "confirm")
    go_on(app)
    assert not app.has("the-rest")
    app.click("seat-1")
    assert "Runoff: who votes to eliminate Diego?" in words_in(app.screen)
    assert app.offered("confirm") == []

    app.click("the-rest", "confirm")

    assert "No hand has been counted for Mina." in words_in(app.screen)
    assert "have not voted," not in words_in(app.screen)
    app.click("confirm-anyway", "onward")
    assert "The town eliminates Diego" in words_in(app.screen)


def test_a_count_that_leaves_most_voters_out_asks_first_and_can_go_on(launch):
    app = at_the_debate(launch())
    app.click("onward", "seat-0", "seat-1", "seat-2", "seat-3", "confirm")
    assert "4 of 7 players have not voted, and would abstain." in words_in(app.screen)

    app.click("keep-counting", "seat-4")

    assert (said(app, "seat-0"), said(app, "seat-4")) == ("Mina, suspect, 4 votes", "Sam, → Mina, hand raised")
    app.click("confirm", "onward")
    assert "The town eliminates Mina" in words_in(app.screen)


def test_only_the_laptop_says_what_to_press_in_a_vote(launch):
    app = at_the_debate(launch())

    for button in ("onward", "seat-0"):
        app.click(button)
        assert "Press" in words_in(app.screen)
        assert "press" not in words_in(display_of(app)).lower()


def test_a_vote_can_be_entered_by_keys_alone(launch):
    app = at_the_debate(launch())
    app.key(Qt.Key.Key_Return, Qt.Key.Key_Return)
    for name in ("the-rest", "confirm"):
        for _ in range(30):
            if app.window.focusWidget().objectName() != name:
                app.key(Qt.Key.Key_Tab)
        app.key(Qt.Key.Key_Return)
    app.key(Qt.Key.Key_Return)

    assert "The town eliminates Mina" in words_in(app.screen)


def test_the_last_vote_is_told_before_the_gate_and_the_roles_only_after_it(launch):
    app = at_the_debate(launch())
    go_home(app, 5)
    app.wait(30)
    app.click("onward")
    vote_out(app, 0)
    assert "The town eliminates Mina" in words_in(app.screen)
    before = words_in(app.window) + words_in(display_of(app))
    app.click("onward")
    assert isinstance(app.screen, RevealGate)
    assert not re.search("wins|Mafioso", before + words_in(app.window))

    app.hold()

    hear_out(app)
    assert "The mafia were Mina and 하준 all along!" in words_in(app.screen)
    assert "wins" not in words_in(app.window)
    app.click("onward")
    assert "The town wins!" in words_in(app.screen)
    app.click("to-recap")
    assert re.search(r"Lucía was saved\..*하준 went home\..*The town eliminated Mina\.", recap_of(app), re.DOTALL)
    app.seat(TWENTY[:7])
    app.click("play-again")
    assert isinstance(app.screen, Curtain)


def test_a_wrong_vote_is_taken_back_with_its_hands_also_from_a_runoff(launch):
    app = at_the_debate(launch())
    app.click("onward", "seat-0", "seat-1", "seat-2", "next-suspect", "seat-1", "seat-0", "seat-3", "confirm")
    go_on(app)
    assert "Runoff" in words_in(app.screen)
    app.click("take-back", "seat-1", "seat-4", "confirm", "onward")
    assert "The town eliminates Diego" in words_in(app.screen)

    app.key(Qt.Key.Key_Z, modifier=Qt.KeyboardModifier.ControlModifier)

    assert [said(app, f"seat-{seat}") for seat in (0, 1)] == ["Mina, → Diego, 2 votes", "Diego, → Mina, 3 votes"]
    app.click("seat-0", "the-rest", "confirm", "onward", "onward")
    assert [vote.most for vote in app.screen.view.all(Voted)] == [(0,)]
    assert isinstance(app.screen, Curtain)
    assert not app.has("take-back")


def test_a_verdict_can_be_taken_back_after_a_restart(launch):
    app = at_the_debate(launch())
    app.click("onward")
    vote_out(app, 3)

    app = launch()
    app.click("continue", "take-back")

    assert "Name a suspect" in words_in(app.screen)
    assert said(app, "seat-3") == "Lucía, 6 votes"


def test_a_half_entered_vote_survives_a_restart_and_take_back_lowers_the_last_hand(launch):
    at_the_debate(launch()).click("onward", "seat-0", "seat-1", "seat-2")

    app = launch()
    app.click("continue")
    assert said(app, "seat-0") == "Mina, 2 votes"

    app.click("take-back")
    assert said(app, "seat-0") == "Mina, 1 vote"


def test_a_verdict_that_can_be_taken_back_shows_neither_a_lover_nor_the_end(launch):
    faces, afterwards = [], []
    for cards in ("civilian mafioso lover lover", "mafioso civilian lover lover", "lover mafioso lover civilian"):
        app = deal(launch(), cards + " civilian" * 3)
        night(app, dict.fromkeys(TWENTY[:2], (6,)))
        go_on(app, 3)
        vote_out(app, 0)
        assert app.has("take-back")
        face = public_face(app)
        app.key(ESCAPE)
        for menu in ("look-again", "go-home"):
            app.click(menu)
            face.append(words_in(app.screen))
            app.key(ESCAPE)
        faces.append(face)
        app.click("resume", "onward")
        afterwards.append((type(app.screen).__name__, app.has("take-back"), "dies too" in words_in(app.screen)))

    assert faces == [faces[0]] * 3
    assert afterwards == [
        ("TownCurtain", False, False),
        ("TownRevealGate", False, False),
        ("AftermathMoment", False, True),
    ]
