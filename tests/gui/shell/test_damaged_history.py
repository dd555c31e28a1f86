"""A finished game with one value changed opens, or is set aside with a message. It never ends on the error screen."""

import json
import os
import shutil
import sys
from pathlib import Path
from random import Random

import pytest

from gui.shell.history.screen import HistoryScreen
from gui.shell.trouble import TroubleScreen
from tests.gui.playing import words_in
from tests.storage.test_fuzz import ODD_VALUES, spots

STORED = Path(__file__).parents[2] / "stored"
ROUNDS = int(os.environ.get("FUZZ_ROUNDS", "8"))

pytestmark = pytest.mark.qt_no_exception_capture


@pytest.fixture
def app(launch, home, monkeypatch):
    (home / "history").mkdir(parents=True)
    app = launch()
    app.host.change_settings(motion=False)
    monkeypatch.setattr(sys, "excepthook", lambda kind, error, trace: app.host.meet_error(error))
    return app


def look_at_everything(app):
    """Every page of the history, and then of the first game's recap."""
    app.host.open_history()
    for page in ("page-awards", "page-players", "page-games"):
        app.picture()
        app.click(page)
    waiting = ["game-0"] if app.has("game-0") else []
    while waiting:
        name = waiting.pop()
        app.click(name)
        app.picture()
        app.wait(0)
        if isinstance(app.screen, HistoryScreen | TroubleScreen):
            return
        waiting += app.offered("page-") if name == "game-0" else []
        waiting += [step for step in app.offered("next") if step == "next"]


def with_a_vote_for_nobody(home):
    game = json.loads((STORED / "game-one-night-1-finished.json").read_bytes())
    next(event for event in game["events"] if event["kind"] == "voted")["args"]["target"] = 99
    (home / "history" / "game.json").write_text(json.dumps(game))


@pytest.mark.parametrize("path", sorted((STORED / "damaged").iterdir()), ids=lambda path: path.stem)
def test_a_file_with_an_impossible_number_or_date_is_set_aside(app, home, path):
    shutil.copy(path, home / "history")

    app.click("history")

    assert f"{path.name} could not be opened." in words_in(app.window.notices)
    assert (home / "set-aside" / path.name).read_bytes() == path.read_bytes()


def test_a_recap_that_cannot_be_drawn_from_its_file_is_set_aside(app, home):
    with_a_vote_for_nobody(home)

    look_at_everything(app)

    assert isinstance(app.screen, HistoryScreen)
    assert "game.json could not be opened. Its record of what happened is damaged." in words_in(app.window.notices)
    assert (home / "set-aside" / "game.json").exists()


def test_a_card_that_the_game_does_not_have_is_not_shown_by_its_id(app, home, caplog):
    game = json.loads((STORED / "game-expedition-1-finished.json").read_bytes())
    next(event for event in game["events"] if event["kind"] == "hunch-scored")["args"]["pick"] = "zzq"
    (home / "history" / "game.json").write_text(json.dumps(game))

    app.click("history", "page-games", "game-0", "page-hunches")

    assert "No message expedition-card-zzq" in caplog.text
    assert "zzq" not in words_in(app.screen)
    caplog.clear()


@pytest.mark.parametrize("path", sorted(STORED.glob("game-*-finished.json")), ids=lambda path: path.stem)
def test_a_sound_file_is_not_blamed_for_a_fault_of_the_app(app, home, path):
    shutil.copy(path, home / "history")
    app.click("history", "page-games", "game-0")

    app.host.meet_error(ValueError())
    app.wait(0)

    assert isinstance(app.screen, TroubleScreen)
    assert (home / "history" / path.name).exists()


@pytest.mark.parametrize("path", sorted(STORED.glob("game-*-finished.json")), ids=lambda path: path.stem)
def test_one_changed_value_never_reaches_the_error_screen(app, home, path, caplog):
    rng = Random(path.name)
    for number in range(ROUNDS):
        game, target = json.loads(path.read_bytes()), home / "history" / f"{number}.json"
        holder, key = rng.choice(list(spots({"events": game["events"]} if rng.random() < 0.7 else game)))
        holder[key] = rng.choice([*ODD_VALUES, *([-1, 7, 9999, 10**9] if type(holder[key]) is int else ["x"]) * 4])
        target.write_text(json.dumps(game))

        look_at_everything(app)

        assert not isinstance(app.screen, TroubleScreen), (holder, key)
        assert target.exists() or f"{target.name} could not be opened" in words_in(app.window.notices), (holder, key)
        target.unlink(missing_ok=True)
        app.window.notices.dismiss()
    caplog.clear()  # A changed value may well be too long for its place.
