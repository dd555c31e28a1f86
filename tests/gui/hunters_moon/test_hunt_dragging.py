import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from tests.gui.hunters_moon.hunts import begin, roll, saved_hunt, state
from tests.gui.playing import words_in


def drag(table, name, onto):
    window, start = table.window.windowHandle(), table.spot_of(name)
    end = table.find(onto).mapTo(table.window, table.find(onto).rect().center())
    QTest.mousePress(window, Qt.MouseButton.LeftButton, pos=start)
    for spot in (start + QPoint(40, 0), end):
        QTest.mouseMove(window, spot)
    table.screen.grab()
    QTest.mouseRelease(window, Qt.MouseButton.LeftButton, pos=end)


def order(table):
    return [row.sheet.id for row in state(table).rows]


@pytest.mark.parametrize("close_quarters", [False, True])
def test_rows_are_dragged_into_order(launch, close_quarters):
    table = launch()
    table.app.change_settings(close_quarters=close_quarters)
    a, b, c, d, e = order(begin(table, phase="battle"))

    drag(table, f"row-{e}", f"row-{a}")
    assert order(table) == [e, a, b, c, d]
    drag(table, f"row-{a}", f"row-{c}")
    assert order(table) == [e, b, c, a, d]
    table.click("undo")
    assert order(table) == [e, a, b, c, d]


def test_a_hunter_is_dragged_to_a_place(launch):
    table = begin(launch(), phase="drama")
    table.click("next", "next")
    first, second = [each.id for each in state(table).handouts if each.id != state(table).location][:2]

    drag(table, "row-jun", f"at-{first}")
    assert state(table).row("jun").at == first
    assert "Jun" in words_in(table.find(f"at-{first}"))

    steps = len(saved_hunt(table).steps)
    drag(table, "row-beast", f"at-{first}")
    drag(table, "row-jun", f"at-{first}")
    assert len(saved_hunt(table).steps) == steps

    table.click("row-jun")
    drag(table, "row-sera", f"go-{second}")
    assert (state(table).row("jun").at, state(table).row("sera").at) == (first, second)


@pytest.mark.parametrize(
    ("clicks", "onto"),
    [((), "tools"), ((), "row-sera"), (("row-jun", "attack-beast"), "row-jun"), (("row-jun", "change"), "row-jun")],
)
def test_a_drop_on_nothing_or_during_a_roll_or_a_form_does_nothing(launch, clicks, onto):
    table = begin(launch(), phase="battle")
    table.click(*clicks)
    if table.has("dice"):
        roll(table, "5 5")  # The check itself takes the whole screen; the defence shows the rows.
    before = state(table), words_in(table.screen)

    drag(table, "row-sera", onto)

    assert (state(table), words_in(table.screen)) == before
