from datetime import timedelta
from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage

from engine.games import GAME_IDS
from engine.storage.files import read_document
from engine.storage.saves import SavedGame
from tests.gui.playing import LONG_NAMES, NAMES, SHAPES, check_fit, words_in
from tests.gui.slips import check_slips
from tests.gui.transcripts import check_transcript
from tests.history import finished
from tests.tables import EVENING

STORED = Path(__file__).parents[2] / "stored"
TABLES = {"one-night": 10, "expedition": 10, "mafia": 20, "demon-king": 3}


def play_an_evening(app, names):
    app.seat(names)
    for age, (game_id, most) in enumerate(TABLES.items()):
        app.host.store.save_game(finished(game_id, app.host.roster.tonight[:most], age, 20 * age))


def tour_the_history(app, names, look):
    app.click("history")
    look("history-empty")
    play_an_evening(app, names)
    app.host.open_history()
    for page in app.offered("page-"):
        app.click(page)
        look(page)
    app.host.meet_error(ValueError())
    app.wait(0)
    look("trouble")


def tour_a_stored_evening(app, names, look):
    """Stored games, whose winners no change to the rules or the bots can alter."""
    app.seat(names)
    for age, game_id in enumerate(GAME_IDS):
        game = read_document(STORED / f"game-{game_id}-1-finished.json", SavedGame)
        if game_id != "hunters-moon":
            seats = zip(game.players, app.host.roster.players, strict=False)
            game = game.model_copy(
                update={"players": tuple(old.model_copy(update={"id": new.id}) for old, new in seats)}
            )
        app.host.store.save_game(game.model_copy(update={"updated": EVENING - timedelta(minutes=30 * age)}))
    app.click("history")
    for page in app.offered("page-"):
        app.click(page)
        look(page)
    app.click("page-games", "delete-0")
    look("one-deleted")


def test_what_the_history_says(launch):
    check_transcript(launch("en"), tour_a_stored_evening, "history", NAMES[:7])


@pytest.mark.parametrize("size", SHAPES, ids=str)
def test_it_fits_every_shape_of_window_with_larger_text(launch, size):
    app = launch("es", size)
    app.host.change_settings(larger_text=True)

    assert check_fit(app, tour_a_stored_evening, LONG_NAMES[:7]) == []


def test_a_double_click_does_nothing_final(launch):
    assert check_slips(launch(), tour_a_stored_evening) == []


@pytest.fixture
def app(launch):
    app = launch()
    play_an_evening(app, NAMES[:6])
    app.click("history")
    return app


@pytest.mark.parametrize(
    ("language", "names"),
    [("en", LONG_NAMES), ("ko", LONG_NAMES + NAMES), ("es", LONG_NAMES[:5])],
    ids=["en", "ko", "es"],
)
def test_every_page_fits(launch, language, names):
    assert check_fit(launch(language), tour_the_history, names) == []


def test_every_finished_game_opens_with_each_page_of_its_recap_and_saves_as_a_picture(app, home):
    app.click("page-games")
    for index in range(len(TABLES)):
        app.click(f"game-{index}")
        pages = app.offered("page-")
        assert len(pages) > 1
        for page in pages:
            app.click(page)
            app.picture()
        app.click("picture")
        app.key(Qt.Key.Key_Escape)

    assert [QImage(path).size().toTuple() for path in (home / "pictures").iterdir()] == [(1920, 1080)] * len(TABLES)
    assert len(list((home / "history").iterdir())) == len(TABLES)


def test_the_evening_ends_with_awards_that_save_as_a_picture(app, home):
    assert "Tonight · March 14, 2026 · 4 games" in words_in(app.screen)

    app.click("awards", "picture")

    assert "Most wins" in words_in(app.screen)
    assert str(next((home / "pictures").iterdir())) in words_in(app.window.notices)


def test_a_tip_goes_when_its_button_is_pressed(app):
    app.click("page-games", "game-0")
    app.wait(2)
    camera, before = app.find("picture"), words_in(app.screen)
    app.screen.explain(camera, "A tip")
    assert "A tip" in words_in(app.screen)

    camera.click()

    assert words_in(app.screen) == before


def test_a_picture_that_cannot_be_saved_says_why(app, home):
    (home / "pictures").write_text("in the way")

    app.click("picture")

    assert "The picture cannot be saved to" in words_in(app.window.notices)


def test_deleting_a_finished_game_can_be_undone(app):
    app.click("page-games", "delete-0")
    assert "1–3 of 3" in words_in(app.screen)

    app.click("notice-undo")

    assert "1–4 of 4" in words_in(app.screen)


def test_an_evening_with_nobody_to_score_points_to_the_list_of_games(launch):
    app = launch()
    app.seat(NAMES[:2])
    game = finished("demon-king", app.host.roster.tonight)
    app.host.store.save_game(game.model_copy(update={"setup": game.setup | {"seats": ["veteran"] * 2}}))

    app.click("history")

    assert "They are under Games" in words_in(app.screen)
