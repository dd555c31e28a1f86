"""What a player sees when a save goes wrong."""

import errno
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtCore import Qt

from gui.launch import claim_folder
from tests.gui.playing import deal, take_turn, take_turns, words_in

CARDS = "seer werewolf robber werewolf troublemaker villager"


def test_every_answer_is_on_disk_before_the_next_screen(launch, home):
    app, counts = deal(launch(), CARDS), []
    (path,) = (home / "games").iterdir()

    take_turn(app, look=lambda: counts.append(len(json.loads(path.read_bytes())["steps"])))

    assert [count - counts[0] for count in counts] == [0, 1, 3]  # The Seer's two picks share one Confirm.


def test_with_a_full_disk_the_game_goes_on_and_can_be_left_and_continued(launch, monkeypatch):
    app = deal(launch(), CARDS)
    fill_the_disk(monkeypatch)
    take_turns(app)
    assert "The disk is full." in words_in(app.window.notices)
    assert "Not being saved" in words_in(app.screen)

    app.click("notice-close")
    app.key(Qt.Key.Key_Escape)
    app.click("leave", "continue")

    assert app.has("point")


def test_a_damaged_save_is_named_on_the_home_screen(launch, home):
    (home / "games").mkdir(parents=True)
    (home / "games" / "evening.json").write_text("")

    app = launch("es")

    assert "No se pudo abrir evening.json. El archivo está vacío." in words_in(app.window.notices)
    assert app.window.notices.isVisible()


def test_the_launch_dates_a_save_and_continue_checks_it(launch, home):
    deal(deal(launch(), CARDS), CARDS)
    damaged = home / "games" / f"{launch().host.store.listed_games()[0].id}.json"
    damaged.write_text(damaged.read_text().replace('"seer"', '"nobody"'))

    app = launch()
    app.click("continue")

    assert not app.has("older")
    assert "3 players · left off" in words_in(app.screen)
    assert damaged.name in words_in(app.window.notices)
    app.click("continue")
    assert app.has("hold")


def test_a_game_that_the_rules_no_longer_follow_resumes_earlier_and_its_file_is_kept(launch, home):
    take_turns(deal(launch(), CARDS))
    app = launch()
    (path,) = (home / "games").iterdir()
    game = json.loads(path.read_bytes())
    game["steps"].insert(-4, ["answer", "a-question-since-removed", 1])
    path.write_text(json.dumps(game))
    app.host.go_home()

    app.click("continue")

    assert "its file was changed, or a rule was. The game resumes 5 steps earlier" in words_in(app.window.notices)
    assert app.screen.player.name == "지호"
    assert json.loads((home / "set-aside" / path.name).read_bytes()) == game


def test_a_second_copy_is_refused_the_folder_until_the_first_is_killed(qapp, home):
    program = "import sys, pathlib, gui.launch as l; lock = l.claim_folder(pathlib.Path(sys.argv[1])); print(); input()"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", program, home], cwd=Path(__file__).parents[3], **pipes) as first:
        first.stdout.readline()
        assert claim_folder(home) is None
        first.kill()

    assert claim_folder(home).isLocked()


@pytest.mark.parametrize("content", ["", "4242\nmoontable\nanother-machine\nits-id\nits-boot\n", "\0" * 40])
def test_a_lock_file_that_nobody_holds_keeps_nobody_out(qapp, home, content):
    home.mkdir()
    (home / "moontable.lock").write_text(content)

    lock = claim_folder(home)

    assert lock.isLocked()
    assert claim_folder(home) is None


def fill_the_disk(monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)


def test_closing_warns_once_of_what_is_unsaved_and_saves_it_when_it_can(launch, monkeypatch):
    app = deal(launch(), CARDS)
    with monkeypatch.context() as patch:
        fill_the_disk(patch)
        take_turns(app)
        app.host.change_settings(pace=150)
        app.click("notice-close")

        assert not app.window.close()
        assert "still not saved" in words_in(app.window.notices)

    assert app.window.close()
    app = launch()
    app.click("continue")
    assert app.has("point")
    assert app.host.settings.pace == 150


def test_a_deleted_game_is_set_aside_and_its_undo_goes_when_another_begins(launch, home):
    app = deal(launch(), CARDS)
    (path,) = (home / "games").iterdir()
    saved = path.read_bytes()
    app.host.go_home()

    app.click("discard")
    deal(app, CARDS)

    assert (home / "set-aside" / path.name).read_bytes() == saved
    assert not app.window.notices.isVisible()
