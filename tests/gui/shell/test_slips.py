"""A second press on the shell's pages."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from gui.driver import LEFT_BUTTON
from gui.shell.games import load_ui
from tests.gui.shell.tours import tour_around_a_game
from tests.gui.slips import HESITATION, check_slips


def test_it_sets_off_nothing_new(launch):
    assert check_slips(launch(), tour_around_a_game) == []


def test_quick_presses_on_next_turn_every_slide_and_stop_at_the_last(launch):
    app = launch()
    app.click("game-one-night", "next")
    spot = app.spot_of("next")

    for _ in load_ui("one-night").lesson(app.host.text)[2:]:
        app.wait(HESITATION)
        QTest.mouseClick(app.window.windowHandle(), LEFT_BUTTON, Qt.KeyboardModifier.NoModifier, spot)
    app.wait(HESITATION)
    assert app.window.childAt(spot) is app.find("finish")
    QTest.mouseClick(app.window.windowHandle(), LEFT_BUTTON, Qt.KeyboardModifier.NoModifier, spot)

    assert app.has("finish")
