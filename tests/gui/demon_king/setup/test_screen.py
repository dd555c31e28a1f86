"""The setup page."""

from engine.demon_king.game import GAME
from tests.gui.demon_king.playing import finish, match_of
from tests.gui.playing import NAMES, words_in


def test_the_setup_insists_on_ten_cards_and_warns_small_tables(launch):
    app = launch()
    app.seat(NAMES[:2])
    app.open_setup(GAME.id)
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
