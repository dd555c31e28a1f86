"""Works the skill grid, which is one control."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from engine.hunters_moon.grid import CELLS
from gui.table.screen import BURST_SECONDS
from tests.gui.access import tab_to


def pick_skills(table, *skills):
    """By keys if the table's mouse was taken away, which replaces its `click`."""
    for skill in skills:
        (pick_by_keys if "click" in vars(table) else pick_by_mouse)(table, skill)


def pick_by_mouse(table, skill):
    table.wait(2 * BURST_SECONDS)
    cells = table.find("skills")
    spot = cells.mapTo(table.window, cells.pixels_of(skill).center().toPoint())
    QTest.mouseClick(table.window.windowHandle(), Qt.MouseButton.LeftButton, pos=spot)
    table.settle()


def pick_by_keys(table, skill):
    tab_to(table, "skills")
    (column, row), (to_column, to_row) = CELLS[table.find("skills").at], CELLS[skill]
    across = [Qt.Key.Key_Right] * (to_column - column) + [Qt.Key.Key_Left] * (column - to_column)
    down = [Qt.Key.Key_Down] * (to_row - row) + [Qt.Key.Key_Up] * (row - to_row)
    table.key(*across, *down, Qt.Key.Key_Return)
