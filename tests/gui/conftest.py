import os
from functools import lru_cache
from pathlib import Path

import pytest
from PySide6.QtGui import QPixmapCache

from gui.kit.drawing import cache, scenes
from gui.kit.theme import TextSize
from tests.gui.driver import QuickDriver


@pytest.fixture(scope="session", autouse=True)
def room_for_the_pictures_of_every_game(qapp):
    """The app keeps those of one table, and the tests change tables all the time."""
    QPixmapCache.setCacheLimit(300_000)
    cache._key_of = lru_cache(50_000)(cache._key_of.__wrapped__)
    scenes._backdrop = lru_cache(24)(scenes._backdrop.__wrapped__)


@pytest.fixture(autouse=True)
def no_flush_at_a_rename(monkeypatch):
    """Linux's usual file system flushes a file that takes another's place. `tests/storage` has the real thing."""

    def replace(source, target):
        Path(target).unlink(missing_ok=True)
        Path(source).rename(target)

    monkeypatch.setattr(os, "replace", replace)


@pytest.fixture
def launch(qapp, home):
    """Start the app on the test's data folder. Starting it again ends the copy before."""
    running = []

    def launch(*arguments, **options):
        if running:
            running.pop().close()
        running.append(QuickDriver(home, *arguments, **options))
        return running[-1]

    yield launch
    for driver in running:
        driver.close()
    TextSize.larger = False
