"""Scrolling by a finger is set up only where a finger can scroll, since each setup leaks a little."""

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QScroller
from shiboken6 import delete

from gui.kit.scroller import Scroller


def scrolls_by_finger():
    scroller = Scroller("list", 100, lambda area: None)
    return QScroller.hasScroller(scroller.viewport())


def test_a_list_takes_a_finger_only_while_there_is_a_touch_screen(launch):
    launch()
    assert not scrolls_by_finger()

    touch_screen = QTest.createTouchDevice()
    assert scrolls_by_finger()

    delete(touch_screen)
    assert not scrolls_by_finger()
