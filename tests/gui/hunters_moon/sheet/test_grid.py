import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from tests.gui.hunters_moon.playing import begin, open_campaign, pick_by_keys, pick_by_mouse, stored
from tests.gui.playing import words_in


@pytest.mark.parametrize("pick", [pick_by_mouse, pick_by_keys])
def test_the_corners_are_picked_and_the_cursor_stays_where_it_was(launch, pick):
    app, corners = launch(), ("cower", "rage", "bear-heat", "bear-cold")
    open_campaign(app)
    app.click("sheet-sera")

    for skill in corners:
        pick(app, skill)

    assert stored(app).find("sera").skills[-4:] == corners
    assert (app.window.focusWidget().accessibleName(), app.find("skills").isChecked()) == ("Bear Cold 5", True)


def test_an_arrow_at_the_edge_leaves_the_grid(launch):
    app = launch()
    open_campaign(app)
    app.click("sheet-sera")
    pick_by_keys(app, "rage")

    app.key(Qt.Key.Key_Down)

    assert app.window.focusWidget().objectName() in ("pdf", "export-hunter", "another", "finish")


def test_a_cell_says_where_its_target_comes_from_and_a_press_that_slides_off_picks_nothing(launch):
    app = begin(launch(), phase="battle")
    app.click("row-sera", "sheet")
    app.wait(1)
    window, cells = app.window.windowHandle(), app.find("skills")
    punch, walk = (cells.mapTo(app.window, cells.pixels_of(each).center().toPoint()) for each in ("punch", "walk"))

    QTest.mouseMove(window, punch)
    assert words_in(app.screen).count("Needs 6, from Slash") == 2  # The bubble, and the screen reader.
    QTest.mousePress(window, Qt.MouseButton.LeftButton, pos=punch)
    QTest.mouseRelease(window, Qt.MouseButton.LeftButton, pos=walk)

    assert not app.has("dice")
