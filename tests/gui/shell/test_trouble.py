"""An error that nobody foresaw."""

import re
import sys
from datetime import datetime

import pytest

from engine.one_night.rules import OneNightRules
from gui.shell.trouble import write_log
from gui.table.secrets.curtain import Curtain
from gui.table.widgets.seats import SeatButton
from tests.gui.playing import deal, words_in

CARDS = "seer werewolf robber werewolf troublemaker villager"


def broken(*arguments):
    raise KeyError("werewolf")


@pytest.mark.qt_no_exception_capture
@pytest.mark.parametrize(("owner", "method"), [(OneNightRules, "state"), (SeatButton, "paint")], ids=["rules", "paint"])
def test_it_hides_the_secret_keeps_the_save_logs_no_secret_and_offers_to_continue(
    launch, home, monkeypatch, owner, method
):
    app = deal(launch(), CARDS)
    monkeypatch.setattr(sys, "excepthook", lambda kind, error, trace: app.host.meet_error(error))
    app.hold()
    app.click("pick-1", "pick-c0")

    with monkeypatch.context() as patch:
        patch.setattr(owner, method, broken)
        app.click("confirm")
        app.wait(0)

    assert "Something went wrong" in words_in(app.window)
    assert "Seer" not in words_in(app.window)
    log = (home / "errors.log").read_text()
    assert "KeyError" in log
    assert "werewolf" not in log
    app.click("continue")
    assert isinstance(app.screen, Curtain)
    app.hold()
    assert "Diego’s card: Werewolf" in words_in(app.screen)


def test_a_full_log_is_kept_beside_the_new_one(tmp_path):
    log, now = tmp_path / "errors.log", datetime(2026, 1, 2, 3, 4, 5)
    log.write_text("x" * 2**20)

    assert write_log(log, KeyError("werewolf"), now)

    assert re.fullmatch(r"2026-01-02 03:04:05 moontable \S+: KeyError\n", log.read_text())
    assert (tmp_path / "errors.log.1").stat().st_size == 2**20


def test_a_log_that_cannot_be_written_is_not_pointed_to(tmp_path, capsys):
    log, now = tmp_path / "errors.log", datetime(2026, 1, 2)
    log.write_text("x" * 2**20)
    (tmp_path / "errors.log.1" / "in the way").mkdir(parents=True)

    assert not write_log(log, KeyError(), now)
    assert not write_log(log / "errors.log", KeyError(), now)
    assert capsys.readouterr().err == ""
