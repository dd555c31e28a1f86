import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage

from tests.gui.playing import LONG_NAMES, NAMES, check_fit, words_in
from tests.history import finished

TABLES = {"one-night": 10, "expedition": 10, "mafia": 20, "demon-king": 3}


def play_an_evening(table, names):
    table.seat(names)
    for age, (game_id, most) in enumerate(TABLES.items()):
        table.app.store.save_game(finished(game_id, table.app.roster.tonight[:most], age, 20 * age))


def tour_the_history(table, names, look):
    table.click("history")
    look("history-empty")
    play_an_evening(table, names)
    table.app.open_history()
    for page in table.offered("page-"):
        table.click(page)
        look(page)
    table.app.meet_error(ValueError())
    table.wait(0)
    look("trouble")


@pytest.fixture
def table(launch):
    table = launch()
    play_an_evening(table, NAMES[:6])
    table.click("history")
    return table


@pytest.mark.parametrize(
    ("language", "names"),
    [("en", LONG_NAMES), ("ko", LONG_NAMES + NAMES), ("es", LONG_NAMES[:5])],
    ids=["en", "ko", "es"],
)
def test_every_page_fits(launch, language, names):
    assert check_fit(launch(language), tour_the_history, names) == []


def test_every_finished_game_opens_with_each_page_of_its_recap_and_saves_as_a_picture(table, home):
    table.click("page-games")
    for index in range(len(TABLES)):
        table.click(f"game-{index}")
        pages = table.offered("page-")
        assert len(pages) > 1
        for page in pages:
            table.click(page)
            table.picture()
        table.click("picture")
        table.key(Qt.Key.Key_Escape)

    assert [QImage(path).size().toTuple() for path in (home / "pictures").iterdir()] == [(1920, 1080)] * len(TABLES)
    assert len(list((home / "history").iterdir())) == len(TABLES)


def test_the_evening_ends_with_awards_that_save_as_a_picture(table, home):
    assert "Tonight · March 14, 2026 · 4 games" in words_in(table.screen)

    table.click("awards", "picture")

    assert "Most wins" in words_in(table.screen)
    assert str(next((home / "pictures").iterdir())) in words_in(table.window.notices)


def test_a_tip_goes_when_its_button_is_pressed(table):
    table.click("page-games", "game-0")
    table.wait(1)
    camera, before = table.find("picture"), words_in(table.screen)
    table.screen.explain(camera, "A tip")
    assert "A tip" in words_in(table.screen)

    camera.click()

    assert words_in(table.screen) == before


def test_a_picture_that_cannot_be_saved_says_why(table, home):
    (home / "pictures").write_text("in the way")

    table.click("picture")

    assert "The picture cannot be saved to" in words_in(table.window.notices)


def test_deleting_a_finished_game_can_be_undone(table):
    table.click("page-games", "delete-0")
    assert "1–3 of 3" in words_in(table.screen)

    table.click("notice-undo")

    assert "1–4 of 4" in words_in(table.screen)


def test_an_evening_with_nobody_to_score_points_to_the_list_of_games(launch):
    table = launch()
    table.seat(NAMES[:2])
    game = finished("demon-king", table.app.roster.tonight)
    table.app.store.save_game(game.model_copy(update={"setup": game.setup | {"seats": ["veteran"] * 2}}))

    table.click("history")

    assert "They are under Games" in words_in(table.screen)
