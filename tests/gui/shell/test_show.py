"""What the table display shows outside a game, and what is heard."""

from collections import Counter
from datetime import timedelta

import pytest
from PySide6.QtCore import Qt

from engine.languages import LANGUAGES
from gui.demon_king.seats import stored_bot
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


def wins_of(*games):
    wins = Counter(game.players[seat].name for game in games for seat in game.result.winners)
    return {f"{name} {count}" for name, count in wins.items()}


def named_in_the_standings(app):
    return set(app.find("standings").accessibleName().removeprefix("Wins tonight: ").split(" · "))


def test_the_laptop_keeps_the_score_at_home_and_from_the_second_result(launch):
    app = launch()
    app.seat(NAMES[:5])
    first, second = (finished("mafia", app.host.roster.tonight, seed, 9 - seed) for seed in (0, 1))
    app.host.store.save_game(first)
    app.host.game.recall(first, 0)
    assert not app.has("standings")

    app.host.store.save_game(second)
    app.host.game.recall(second, 0)
    assert set() < named_in_the_standings(app) - {"…"} <= wins_of(first, second)
    app.host.go_home()
    assert named_in_the_standings(app) == wins_of(first, second)
    app.click("standings")
    assert app.has("awards")

    app.wait(timedelta(hours=7).total_seconds())
    app.host.go_home()
    assert not app.has("standings")


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", ["one-night", "expedition", "mafia"])
def test_play_again_never_comes_to_lie_where_the_recaps_button_was(launch, game, language):
    app = launch(language)
    app.seat(NAMES[:5])
    app.host.game.recall(finished(game, app.host.roster.tonight), 0)
    pressed = app.find("to-recap").geometry()

    app.click("to-recap")

    assert not app.find("play-again").geometry().intersects(pressed.adjusted(2, 2, -2, -2))
    assert app.find("to-result").geometry() == pressed


def test_the_history_shows_bots_as_bots(launch):
    app = launch()
    app.seat(NAMES[:2])
    app.host.store.save_game(finished("demon-king", [app.host.roster.tonight[0], stored_bot(1, "big-money")]))
    app.host.open_history(0)

    row = app.find("game-0")
    assert [player.animal for player in row._players] == ["cat", "robot"]
    assert "Bot" in row.accessibleName()
    assert "big-money" not in row.accessibleName()


def test_a_few_players_sit_round_their_scoreboard_and_the_leaders_are_crowned(launch):
    app = launch()
    app.seat(NAMES[:3])
    game = finished("one-night", app.host.roster.tonight, 1)
    app.host.store.save_game(game)

    display = display_of(app)

    assert game.result.winners
    assert {seat for seat in range(3) if display.named()[f"seat-{seat}"]._seat.won} == set(game.result.winners)
    assert "Mina: " in words_in(display)
