import pytest

from gui.driver import AppDriver
from gui.kit.theme import TextSize


@pytest.fixture
def launch(qapp, home):
    """Start the app on the test's data folder. Starting it again ends the copy before."""
    running = []

    def launch(*arguments, **options):
        if running:
            running.pop().close()
        running.append(AppDriver(home, *arguments, **options))
        return running[-1]

    yield launch
    for driver in running:
        driver.close()
    TextSize.larger = False
