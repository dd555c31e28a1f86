"""A short, seeded run of `scripts/monkey` for each game, and planted faults that it must find."""

from dataclasses import replace
from random import Random

import pytest

from engine.games import load_game
from gui.kit.theme import TITLE, TextSize
from gui.shell.games import GAMES
from gui.table.secrets.curtain import Curtain
from scripts.monkey.checks import Checks
from scripts.monkey.evening import Evening, Tally, play


@pytest.fixture(autouse=True)
def usual_text_size_afterwards(qapp, monkeypatch):
    monkeypatch.setattr(TextSize, "larger", False)


@pytest.mark.parametrize("game_id", GAMES)
def test_random_input_finds_no_exception_dead_end_or_secret_in_public(home, monkeypatch, game_id):
    monkeypatch.setattr("scripts.monkey.evening._SCENE", 12)
    tally = Tally()

    play(home, game_id, seed=1, inputs=36, tally=tally)

    assert tally.faults == {}
    assert len(tally.met) >= 4
    assert any(kind.startswith(game_id.replace("-", "_")) for kind in tally.met)


@pytest.fixture
def watched(home):
    """A game of Mafia at its first curtain, and the checks, which have found nothing so far."""
    app = Evening(home, "mafia", seed=0).app
    app.host.change_settings(motion=False)
    app.seat("ABCDE")
    app.host.start_game("mafia", load_game("mafia").default_setup(5))
    checks = Checks(app)
    assert isinstance(app.screen, Curtain)
    assert checks.faults() == []
    yield app, checks
    app.close()


def test_it_finds_a_secret_in_public(watched):
    app, checks = watched
    curtain = app.screen
    curtain.opened()
    assert checks.faults() == []

    app.host.display.window.label("Godfather", TITLE, curtain.room)
    assert checks.faults() == ["The table display changed during a visit at mafia.MafiaVisit"]

    curtain.view = replace(curtain.view, viewer=0)
    assert checks.faults() == ["A private view on mafia.TownCurtain at mafia.MafiaVisit"]


def test_it_finds_an_answer_that_was_not_saved(watched):
    app, checks = watched
    app.host.game.session._save = lambda saved: None

    app.host.game.session.answer(app.host.game.session._match.question.random_answer(Random(0)))

    assert [fault.split(" at ")[0] for fault in checks.faults()] == ["An answer is missing from its file"]


def test_it_finds_a_dead_end(watched):
    app, checks = watched

    app.find("hold").hide()

    assert {fault for _ in range(10) for fault in checks.faults()} == {"A dead end at mafia.TownCurtain"}
