import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from gui.driver import LEFT_BUTTON
from gui.kit.controls import Button
from gui.kit.presses import SECOND_PRESS_SECONDS
from gui.table.screen import Screen
from tests.gui.slips import check_slips


class TwoPages(Screen):
    """Its second button appears where its first was."""

    def __init__(self, host, *, harmless=False):
        super().__init__(host)
        self.pressed, self.harmless = [], harmless

    def build(self):
        name = "end" if self.pressed else "play"
        button = self.place(Button(name, name, lambda: self.note(name)), self.room.centred(200, 60))
        button.harmless = self.harmless

    def note(self, name):
        self.pressed.append(name)
        self.turn_page()


def click(app, spot):
    QTest.mouseClick(app.window.windowHandle(), LEFT_BUTTON, pos=spot)


def enter(app, spot):
    QTest.keyClick(app.window.windowHandle(), Qt.Key.Key_Return)


def shown(app, **options):
    app.host.show(TwoPages(app.host, **options))
    app.wait(2)
    return app.spot_of("play")


@pytest.mark.parametrize("press", [click, enter])
@pytest.mark.parametrize(
    ("gap", "harmless", "pressed"),
    [
        (0.1, False, ["play"]),
        (0.55, False, ["play"]),
        (1.1, False, ["play"]),
        (SECOND_PRESS_SECONDS + 0.1, False, ["play", "end"]),
        (0.1, True, ["play"]),
        (0.55, True, ["play", "end"]),
    ],
)
def test_a_second_press_at_the_same_spot_does_nothing_new_and_final(launch, press, gap, harmless, pressed):
    app = launch()
    spot = shown(app, harmless=harmless)

    press(app, spot)
    app.wait(gap)
    press(app, spot)

    assert app.screen.pressed == pressed


def test_a_pointer_that_has_moved_may_press_at_once(launch):
    app = launch()
    spot = shown(app)

    click(app, spot)
    app.wait(0.4)
    click(app, spot + QPoint(40, 0))

    assert app.screen.pressed == ["play", "end"]


def test_the_walk_for_slips_notices_an_unguarded_second_press(launch, monkeypatch):
    monkeypatch.setattr("gui.kit.presses.SECOND_PRESS_SECONDS", 0.3)
    app = launch()
    shown(app)

    assert check_slips(app, lambda app, names, look: app.click("play")) == ["a second press on play sets off end"]
