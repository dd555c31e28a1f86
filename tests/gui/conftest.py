import pytest
from PySide6.QtGui import QPixmapCache

from gui.kit.theme import TextSize
from tests.gui.driver import QuickDriver

_KILOBYTES_OF_PICTURES = 300_000


@pytest.fixture(scope="session", autouse=True)
def room_for_the_pictures_of_every_game(qapp):
    QPixmapCache.setCacheLimit(_KILOBYTES_OF_PICTURES)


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
