"""Names, as people type and paste them."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication

from tests.gui.playing import LONG_NAMES, NAMES, SHAPES, check_fit, deal, words_in

CONTROL = Qt.KeyboardModifier.ControlModifier


@pytest.fixture
def app(launch):
    app = launch()
    app.seat(NAMES[:2])
    app.click("players")
    return app


def names(app):
    return [player.name for player in app.host.roster.tonight]


def paste(app, words):
    QGuiApplication.clipboard().setText(words)
    app.key(Qt.Key.Key_V, modifier=CONTROL)


@pytest.mark.parametrize("by_key", [False, True])
def test_a_paste_is_undone_in_one_step(app, by_key):
    before = app.host.roster
    paste(app, "1. Ana\n2) Ben\n- Cy")
    assert names(app)[2:] == ["Ana", "Ben", "Cy"]
    assert "3 players were added." in words_in(app.window.notices)

    if by_key:
        app.key(Qt.Key.Key_Z, modifier=CONTROL)
    else:
        app.click("notice-undo")

    assert app.host.roster == before
    assert "2 players" in words_in(app.screen)


def test_the_table_is_told_that_a_spreadsheet_gave_only_its_names(app):
    paste(app, "Name\tPaid\nAna\tyes\nBen\tno\n")

    assert names(app)[2:] == ["Ana", "Ben"]
    assert "2 players were added. Headings and other columns were left out." in words_in(app.window.notices)


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        ("\u3164", "only characters that cannot be seen"),
        ("\u200b", "only characters that cannot be seen"),
        ("Mina\u200d", "would look the same as “Mina”"),
    ],
)
def test_a_name_that_cannot_be_seen_or_told_apart_is_refused_with_the_reason(app, typed, why):
    paste(app, typed)
    app.key(Qt.Key.Key_Return)

    assert names(app) == list(NAMES[:2])
    assert why in words_in(app.screen)


@pytest.mark.parametrize(("name", "warned"), [("Ana \U00050000", True), ("Íñigo 민준", False), ("A\u200db", False)])
def test_letters_that_no_font_has_bring_a_warning(app, name, warned):
    paste(app, name)
    app.key(Qt.Key.Key_Return)

    assert names(app)[2:] == [name]
    assert ("No font on this computer has some of the letters" in words_in(app.screen)) == warned


def test_the_notice_of_a_paste_leaves_the_reason_for_a_refusal_in_sight(app):
    paste(app, "\n".join([*NAMES[2:], "x" * 21]))

    assert "is longer than 20 characters" in app.find("trouble").accessibleName()
    assert app.window.notices.isVisible()
    assert not app.window.notices.geometry().intersects(app.find("trouble").geometry())


def test_a_player_who_left_the_list_and_one_who_took_their_name_are_told_apart(launch):
    app = deal(launch(), "seer werewolf robber werewolf troublemaker villager")
    mina, diego, _ = app.host.roster.tonight

    app.host.change_roster(app.host.roster.remove(mina.id).change(diego.id, name="Mina"))

    assert "Mina (2)" in words_in(app.screen)


def tour_the_roster(app, names, look):
    app.click("players")
    look("empty")
    paste(app, "\n".join([*names[:9], "Ana \U00050000"]))
    app.click("notice-close")
    look("ten")
    paste(app, "\n".join([*names[9:], "x" * 21]))
    app.click("notice-close")
    look("many")
    app.click(app.offered("animal-")[-1])
    look("animals")


@pytest.mark.parametrize("size", SHAPES, ids=str)
def test_it_fits_every_shape_of_window_with_larger_text(launch, size):
    app = launch("es", size)
    app.host.change_settings(larger_text=True)

    assert check_fit(app, tour_the_roster, [*LONG_NAMES[:10], *NAMES[:9]]) == []


def test_enter_after_a_pasted_list_complains_of_nothing(app):
    paste(app, "Ana\nBo")
    said = words_in(app.screen)

    app.key(Qt.Key.Key_Return)

    assert words_in(app.screen) == said


def test_the_notice_of_a_paste_goes_with_the_roster(app):
    paste(app, "Ana\nBen")
    assert app.window.notices.isVisible()

    app.click("done")

    assert not app.window.notices.isVisible()
    assert names(app)[2:] == ["Ana", "Ben"]


@pytest.mark.parametrize("count", [3, 10, 20])
def test_tonights_players_sit_at_the_games_table_clear_of_the_done_button(app, count):
    app.seat(f"Player {number}" for number in range(count))
    app.screen.rebuild()

    seats = [app.find(f"seat-{seat}") for seat in range(count)]

    assert [seat.accessibleName() for seat in seats] == [player.name for player in app.host.roster.tonight]
    assert max(app.screen.design_box(seat).bottom() for seat in seats) < app.screen.design_box(app.find("done")).top()
