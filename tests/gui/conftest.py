import pytest

from gui.kit.theme import TextSize
from gui.rehearsal import Rehearsal


@pytest.fixture
def launch(qapp, home):
    """Start the app on the test's data folder. Starting it again ends the copy before."""
    running = []

    def launch(*arguments, **options):
        if running:
            running.pop().close()
        running.append(Rehearsal(home, *arguments, **options))
        return running[-1]

    yield launch
    for rehearsal in running:
        rehearsal.close()
    TextSize.larger = False
