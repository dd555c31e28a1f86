"""What every test shares: an offscreen Qt, a data folder of its own, and no tolerance for logged trouble."""

import gc
import logging
import os
from itertools import count

import pytest

os.environ["QT_QPA_PLATFORM"] = "offscreen"
os.environ["LANGUAGE"] = "en"
_homes = count()


@pytest.hookimpl(tryfirst=True)
def pytest_configure():
    from gui import text
    from gui.preflight import import_trouble

    text.SYSTEM = "linux"  # So that one transcript holds on every system.
    if trouble := import_trouble():
        raise pytest.UsageError(text.Text("en")(trouble))


def pytest_collection_finish():
    """The collector need not walk all the code and tests again and again."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """Not made yet, as on a first launch."""
    folder = tmp_path_factory.getbasetemp() / "homes" / str(next(_homes)) / "home"
    folder.parent.mkdir(parents=True)
    monkeypatch.setenv("MOONTABLE_HOME", str(folder))
    return folder


@pytest.fixture(autouse=True)
def no_waiting_for_the_disk(monkeypatch):
    """Every answer is flushed to the disk, which would take a quarter of the window tests' time."""
    monkeypatch.setattr(os, "fsync", lambda descriptor: None)


@pytest.fixture(autouse=True)
def nothing_is_missing_or_clipped(caplog):
    """A missing message and clipped text are logged, not raised, so that play goes on. Here they fail the test."""
    yield
    logged = [record.getMessage() for record in caplog.get_records("call") if record.levelno >= logging.WARNING]
    assert list(dict.fromkeys(logged)) == []
