"""Walks a tour as somebody would who has no mouse, cannot hold a key, and needs larger text and no motion."""

from collections import Counter

from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QLineEdit, QListView, QWidget

from gui.driver import LEFT_BUTTON
from gui.kit.area import Piece
from gui.kit.focus import focusable
from gui.kit.scroller import Scroller
from tests.gui.playing import check_fit, type_sizes

_MOST_TABS = 400


def tab_to(app, name):
    """By Tab or Shift+Tab, whichever way round seems shorter."""
    target, controls, start = app.find(name), focusable(app.screen), app.window.focusWidget()
    ahead = (controls.index(target) - controls.index(start)) % len(controls) if {target, start} <= {*controls} else 0
    key = Qt.Key.Key_Backtab if ahead > len(controls) / 2 else Qt.Key.Key_Tab
    for _ in range(_MOST_TABS):
        if app.window.focusWidget() is target:
            return
        QTest.keyClick(app.window.windowHandle(), key)
    raise AssertionError(f"Tab never reaches {name} on {type(app.screen).__name__}")


def take_the_mouse_away(app):
    """From now on, `app.click` and `app.hold` are done with single key presses."""
    hold = app.hold

    def press(*names, button=LEFT_BUTTON):
        for name in names:
            tab_to(app, name)
            if not isinstance(app.find(name), QLineEdit):
                app.key(Qt.Key.Key_Return if button == LEFT_BUTTON else Qt.Key.Key_Question)

    app.click = press
    app.hold = lambda: hold() if app.host.settings.hold_to_open else press("hold", "open")


def _has_words(piece):
    dot = QImage(1, 1, QImage.Format.Format_RGB32)
    with QPainter(dot) as painter:
        painter.scale(piece.unit, piece.unit)
        return bool(type_sizes(lambda: piece.paint(painter)))


def access_faults(screen):
    shown = [widget for widget in screen.findChildren(QWidget) if widget.isVisibleTo(screen)]
    controls, faults = focusable(screen), []
    for widget in shown:
        name = widget.objectName() or type(widget).__name__
        if isinstance(widget, QAbstractButton | QLineEdit | QListView):
            if widget not in controls:
                faults.append(f"{name} takes no focus")
            if not widget.accessibleName().strip():
                faults.append(f"{name} has no accessible name")
        elif isinstance(widget, Scroller):
            if widget.verticalScrollBar().maximum() and widget not in controls and not focusable(widget):
                faults.append(f"{name} cannot be scrolled by keys")
        elif isinstance(widget, Piece) and not widget.accessibleName() and _has_words(widget):
            place = screen.design_box(widget).toRect().getRect()
            faults.append(f"{name} at {place} has words that a screen reader is not told")
    names = Counter(control.objectName() for control in controls)
    faults += [f"{name} names {count} controls, so the focus is lost" for name, count in names.items() if count > 1]
    if controls and screen.window().focusWidget() not in controls:
        faults.append("nothing has the focus")
    if screen.window().motion.is_moving:
        faults.append("something moves")
    return faults


def check_access(app, tour, names):
    """Gives the faults of access and of layout. A control that the tour needs and keys cannot work is an error."""
    app.host.change_settings(larger_text=True, hold_to_open=False, motion=False)
    take_the_mouse_away(app)
    faults = []

    def checked_tour(app, names, look):
        def look_closer(name):
            look(name)
            faults.extend(f"{name}: {fault}" for fault in access_faults(app.screen))

        tour(app, names, look_closer)

    return check_fit(app, checked_tour, names) + faults
