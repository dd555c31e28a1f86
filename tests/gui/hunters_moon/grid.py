"""Works the skill grid, which is one control."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from engine.hunters_moon.grid import CELLS
from gui.table.screen import BURST_SECONDS
from tests.gui.access import tab_to


def pick_skills(app, *skills):
    """By keys if the table's mouse was taken away, which replaces its `click`."""
    for skill in skills:
        (pick_by_keys if "click" in vars(app) else pick_by_mouse)(app, skill)


def pick_by_mouse(app, skill):
    app.wait(2 * BURST_SECONDS)
    cells = app.find("skills")
    spot = cells.mapTo(app.window, cells.pixels_of(skill).center().toPoint())
    QTest.mouseClick(app.window.windowHandle(), Qt.MouseButton.LeftButton, pos=spot)
    app.settle()


def pick_by_keys(app, skill):
    tab_to(app, "skills")
    (column, row), (to_column, to_row) = CELLS[app.find("skills").at], CELLS[skill]
    across = [Qt.Key.Key_Right] * (to_column - column) + [Qt.Key.Key_Left] * (column - to_column)
    down = [Qt.Key.Key_Down] * (to_row - row) + [Qt.Key.Key_Up] * (row - to_row)
    app.key(*across, *down, Qt.Key.Key_Return)
