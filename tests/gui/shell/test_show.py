"""What the table display shows outside a game, and what is heard."""

from datetime import timedelta

from PySide6.QtCore import Qt

from tests.gui.playing import NAMES, deal, display_of, take_turn, words_in
from tests.history import finished

CARDS = "seer werewolf robber werewolf troublemaker villager"


def shown(app):
    return words_in(display_of(app))


def test_the_display_welcomes_tonights_players_and_then_keeps_their_scores(launch):
    app = launch()
    assert "Who is at the table tonight?" in shown(app)
    app.seat(NAMES[:5])
    assert all(words in shown(app) for words in ("Welcome", *NAMES[:5]))

    app.host.store.save_game(finished("one-night", app.host.roster.tonight, 0, 0))
    app.host.go_home()
    assert "Welcome" not in shown(app)
    assert "Mina: " in shown(app)

    app.wait(timedelta(hours=7).total_seconds())
    assert "Welcome" in shown(app)


def test_the_display_follows_the_lesson_and_the_setup(launch):
    app = launch()
    app.seat(NAMES[:5])
    app.click("game-one-night")
    first = shown(app)
    app.click("next")
    second = app.screen._ui.lesson(app.host.text)[1].title
    assert second in shown(app)
    assert second not in first

    app.click("skip")
    assert all(words in shown(app) for words in ("One Night", *NAMES[:5]))
    app.seat(NAMES[:2])
    assert app.host.text(app.screen.misfit()) in shown(app)


def test_a_games_music_goes_on_unchanged_through_a_visit_and_stops_at_home(launch):
    app = deal(launch(), CARDS)
    assert app.beds == [None, ("village", 0.6)]

    take_turn(app)
    assert app.beds == [None, ("village", 0.6)]

    app.host.go_home()
    assert app.beds[-1] is None


def test_the_three_volumes_are_set_apart_and_heard_as_they_are_set(launch):
    app = launch()
    app.click("settings", "volumes", "music-plus", "cue-minus", "cue-minus", "voice-minus")
    settings = app.host.store.load_settings()
    assert (settings.voice_volume, settings.music_volume, settings.cue_volume) == (80, 80, 60)
    assert (app.beds[-1], app.cue_volume) == (("village", 0.8), 0.6)

    app.click("sound", "cue-plus")
    assert (app.beds[-1], app.sounds) == (None, ["success"] * 2)

    app.click("sound")
    app.key(Qt.Key.Key_Escape)
    assert app.beds[-2:] == [("village", 0.8), None]
