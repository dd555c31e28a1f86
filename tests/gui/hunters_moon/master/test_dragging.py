import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from tests.gui.hunters_moon.playing import begin, roll, saved_hunt, state
from tests.gui.playing import words_in


def drag(app, name, onto):
    window, start = app.window.windowHandle(), app.spot_of(name)
    end = app.find(onto).mapTo(app.window, app.find(onto).rect().center())
    QTest.mousePress(window, Qt.MouseButton.LeftButton, pos=start)
    for spot in (start + QPoint(40, 0), end):
        QTest.mouseMove(window, spot)
    app.screen.grab()
    QTest.mouseRelease(window, Qt.MouseButton.LeftButton, pos=end)


def order(app):
    return [row.sheet.id for row in state(app).rows]


@pytest.mark.parametrize("close_quarters", [False, True])
def test_rows_are_dragged_into_order(launch, close_quarters):
    app = launch()
    app.host.change_settings(close_quarters=close_quarters)
    a, b, c, d, e = order(begin(app, phase="battle"))

    drag(app, f"row-{e}", f"row-{a}")
    assert order(app) == [e, a, b, c, d]
    drag(app, f"row-{a}", f"row-{c}")
    assert order(app) == [e, b, c, a, d]
    app.click("undo")
    assert order(app) == [e, a, b, c, d]


def test_a_hunter_is_dragged_to_a_place(launch):
    app = begin(launch(), phase="drama")
    app.click("next", "next")
    first, second = [each.id for each in state(app).handouts if each.id != state(app).location][:2]

    drag(app, "row-jun", f"at-{first}")
    assert state(app).row("jun").at == first
    assert "Jun" in words_in(app.find(f"at-{first}"))

    steps = len(saved_hunt(app).steps)
    drag(app, "row-beast", f"at-{first}")
    drag(app, "row-jun", f"at-{first}")
    assert len(saved_hunt(app).steps) == steps

    app.click("row-jun")
    drag(app, "row-sera", f"go-{second}")
    assert (state(app).row("jun").at, state(app).row("sera").at) == (first, second)


@pytest.mark.parametrize(
    ("clicks", "onto"),
    [((), "improvise"), ((), "row-sera"), (("row-jun", "attack-beast"), "row-jun"), (("row-jun", "change"), "row-jun")],
)
def test_a_drop_on_nothing_or_during_a_roll_or_a_form_does_nothing(launch, clicks, onto):
    app = begin(launch(), phase="battle")
    app.click(*clicks)
    if app.has("dice"):
        roll(app, "5 5")  # The check itself takes the whole screen; the defence shows the rows.
    before = state(app), words_in(app.screen)

    drag(app, "row-sera", onto)

    assert (state(app), words_in(app.screen)) == before
