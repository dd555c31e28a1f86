"""Wherever the shared screens show a hunter, it is by their portrait."""

from unittest.mock import patch

from engine.hunters_moon.data import HUNTER_PORTRAITS
from gui.shell.games import GAMES
from gui.table.widgets import tokens
from tests.gui.hunters_moon.playing import begin, changed

PORTRAITS = {f"hunters-moon/{each}" for each in ("blade", "torch", "nurse", "spear")}


def test_look_again_and_its_curtain_show_portraits(launch):
    app = begin(launch(), changed(jun={"portrait": "nurse"}), hold=False)

    assert {player.animal for player in app.screen.players} == PORTRAITS
    app.click("look-again", "seat-2")
    assert app.screen.emblem == "hunters-moon/nurse"


def test_the_history_shows_portraits(launch):
    app = begin(launch(), changed(jun={"portrait": "nurse"}), phase="done")
    app.click("finish")

    with patch.object(tokens, "draw_portrait_token") as drawn:
        app.host.open_history(0)
        app.picture()

    assert {call.args[2] for call in drawn.call_args_list} == PORTRAITS
    assert GAMES["hunters-moon"].characters == HUNTER_PORTRAITS
