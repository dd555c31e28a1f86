"""The setup page."""

from PySide6.QtCore import Qt

from engine.demon_king.game import GAME
from engine.demon_king.kingdoms import KINGDOMS, even_dials
from engine.demon_king.setup import Settings
from tests.gui.demon_king.playing import finish, match_of
from tests.gui.playing import NAMES, display_of, words_in


def test_the_setup_insists_on_ten_cards_and_warns_small_tables(launch):
    app = launch()
    app.seat(NAMES[:2])
    app.open_setup(GAME.id)
    app.click("rules-as-written", "kingdom-picked", "clear", "done")
    assert "heavily favour the King" in words_in(app.screen)
    app.click("kingdom-picked", "pile-moat", "done")
    assert app.offered("start") == []

    app.click("kingdom-picked", "fill", "done", "place-3", "occupant-big-money", "king-3", "start")

    setup = match_of(app).setup
    assert (setup.seats, setup.king, len(setup.kingdom)) == (("person", "person", "big-money"), 2, 10)


def test_any_four_of_a_larger_party_play_and_the_crown_goes_round(launch):
    app = launch()
    app.seat(NAMES[:6])
    app.open_setup(GAME.id)
    app.click("place-1", f"occupant-{app.host.roster.tonight[5].id}", "start")
    seated = [NAMES[0], NAMES[5], NAMES[2], NAMES[3]]
    for button, king_seat in (["play-again"], 1), (["change-setup", "start"], 2):
        finish(app)
        app.click(*button)

        assert match_of(app).setup.king == king_seat
        assert [player.name for player in app.screen.players] == seated


def open_setup(app, people):
    app.seat(NAMES[:people])
    app.open_setup(GAME.id)
    return app


def test_a_first_game_is_fair_by_default_and_its_dials_follow_the_table(launch):
    app = open_setup(launch(), 2)
    setup = app.screen.chosen()
    assert setup.kingdom == KINGDOMS["first-game"]
    assert setup.settings == even_dials("first-game", 2, "strategist").settings(2)
    assert "About even for bots with 2 players" in words_in(app.screen)

    app.click("place-3", "occupant-veteran", "kingdom-named", "named-harbour", "take", "back")
    app.open_setup(GAME.id)

    setup = app.screen.chosen()
    assert (setup.kingdom, setup.expansions) == (KINGDOMS["harbour"], ("seaside",))
    assert setup.settings == even_dials("harbour", 3, "veteran").settings(3)


def test_as_written_is_one_press_away_and_stays_until_even_fight_is_pressed(launch):
    app = open_setup(launch(), 2)

    app.click("rules-as-written", "place-3", "occupant-veteran")
    assert app.screen.chosen().settings == Settings()
    assert "About even" not in words_in(app.screen)
    app.click("even-fight")

    assert app.screen.chosen().settings == even_dials("first-game", 3, "veteran").settings(3)


def test_a_kingdom_is_saved_with_its_dials_and_a_deletion_can_be_undone(launch):
    app = open_setup(launch(), 2)
    app.click("kingdom-picked", "clear", "fill", "done", "dials", "king-buys-plus", "done")
    saved = app.screen.chosen()
    app.click("kingdom-named", "save-kingdom")
    assert "Type a name" in words_in(app.screen)
    app.find("kingdom-name").setText("  <b>Ours ")
    app.click("save-kingdom", "delete-kingdom")
    assert not app.has("saved-0")
    app.key(Qt.Key.Key_Z, modifier=Qt.KeyboardModifier.ControlModifier)

    app = launch()
    app.open_setup(GAME.id)
    app.click("kingdom-named", "saved-0", "take")

    assert (app.screen.chosen().kingdom, app.screen.chosen().settings) == (saved.kingdom, saved.settings)
    assert app.find("kingdom-named").accessibleName() == "<b>Ours"


def test_one_person_goes_first_as_a_knight_and_one_press_sets_every_bots_level(launch):
    app = open_setup(launch(), 1)
    assert app.screen.chosen().settings == even_dials("first-game", 4, "veteran").settings(4)

    app.click("level-strategist")

    setup = app.screen.chosen()
    assert setup.settings == even_dials("first-game", 4, "strategist").settings(4)
    assert (setup.seats, setup.turn_order[0]) == (("person", *["strategist"] * 3), 0)


def test_the_table_display_frees_the_seat_of_somebody_who_is_removed_from_the_roster(launch):
    app = open_setup(launch(), 3)

    app.click("players", f"remove-{app.host.roster.tonight[0].id}")

    shown = str(words_in(display_of(app)))
    assert [name in shown for name in NAMES[:3]] == [False, True, True]


def test_an_empty_roster_can_be_filled_from_a_seat(launch):
    app = open_setup(launch(), 0)

    app.click("place-0", "add-players")

    assert type(app.screen).__name__ == "RosterScreen"


def test_classics_help_names_no_lab(launch):
    app = open_setup(launch(), 2)

    app.click("kingdom-random", "dials", "classic", "done")

    assert "Even fight" not in words_in(app.screen)
