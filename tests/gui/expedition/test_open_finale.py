"""Both ends of an open Finale at the window."""

from PySide6.QtCore import Qt

from engine.expedition.events import HandsShown, RedMoonRose
from gui.kit.drawing.scenes import Scene
from tests.gui.expedition.playing import enter_hands, events, pass_moments, reveal, to_the_finale_of_four
from tests.gui.playing import display_of, words_in


def at_the_silence(app, **settings):
    to_the_finale_of_four(app, finale="open", **settings)
    app.click("end-talk")
    return app


def test_a_false_claim_is_named_and_the_true_one_turns_the_sky_red(launch):
    app = at_the_silence(launch())

    app.click("seat-1", "confirm")

    assert "Diego is not the Moonlight Wolf." in words_in(display_of(app))
    assert app.offered("seat-") == ["seat-0", "seat-2", "seat-3"]
    assert not app.has("take-back")
    app.click("seat-3", "confirm")
    assert (app.screen.scene, app.sounds[-1]) == (Scene.TRAIL_RED, "red-moon")
    assert "Moonlight Wolf" not in words_in(display_of(app))
    app.click("onward")
    assert "The Red Moon rises! Lucía is the Moonlight Wolf" in words_in(display_of(app))
    app.click("onward", "seat-0", "confirm", "seat-2", "confirm", "pick-wanderer", "confirm")
    reveal(app)
    assert "The wolves win: the Moonlight Wolf named both roles" in words_in(app.screen)


def test_the_count_runs_by_itself_and_hands_can_be_corrected(launch):
    app = at_the_silence(launch(motion=True))
    app.click("nobody")
    app.wait(60)
    app.click("onward")
    for count in ("One…", "Two…", "Three!"):
        assert count in words_in(app.screen)
        app.wait(1)
    app.wait(1)

    assert "Press the two players that Mina points at" in words_in(app.screen)
    assert app.offered("seat-") == ["seat-1", "seat-2", "seat-3"]
    enter_hands(app, [(1, 2), (0, 2), (1, 0)])
    app.click("undo-hand")
    enter_hands(app, [(3,), (0, 1)])
    app.key(Qt.Key.Key_Z, modifier=Qt.KeyboardModifier.ControlModifier)
    app.click("seat-2", "seat-0")
    assert app.offered("confirm") == []
    app.click("seat-3", "seat-1", "confirm")
    assert events(app, HandsShown) == [HandsShown(((1, 3), (0, 2), (1, 3), (0, 2)))]


def test_a_double_click_on_a_second_hand_is_not_the_next_players_first(launch):
    app = at_the_silence(launch())
    app.click("nobody")
    pass_moments(app)

    app.click("seat-1", "seat-3")
    app.click_at_once("seat-3")

    assert [app.find(f"seat-{seat}").accessibleName() for seat in (0, 1)] == ["Mina, → Diego, → Lucía", "Diego"]


def test_the_wolves_lower_their_hands_before_the_verdict(launch):
    app = at_the_silence(launch())
    app.click("nobody")
    pass_moments(app)
    enter_hands(app, [(1, 3), (0, 2), (1, 3), (0, 2)])
    app.click("confirm")
    app.hold()
    assert app.find("seat-1").accessibleName() == "Diego, → Mina, → 지호"

    app.click("onward")

    assert "lower your hands!" in words_in(display_of(app))
    assert "→" not in app.find("seat-1").accessibleName()
    assert app.find("seat-0").accessibleName() == "Mina, → Diego, → Lucía"
    pass_moments(app)
    assert "The village wins: it pointed out every wolf" in words_in(app.screen)


def test_a_strict_silence_ends_by_itself(launch):
    app = at_the_silence(launch(), timers="strict")
    app.click("seat-3")

    app.wait(10)

    assert "No Red Moon" in words_in(app.screen)
    assert events(app, RedMoonRose) == []
