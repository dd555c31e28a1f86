"""Walks a tour with a hand that presses every spot twice, and finds what the second press would do."""

from unittest.mock import patch

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from gui.driver import LEFT_BUTTON
from gui.kit.pressable import Pressable
from tests.gui.playing import NAMES

HESITATION = 0.55


def _record_of(app):
    session = app.host.game.session
    return session and (session.saved.id, len(session.saved.steps))


def _can_be_taken_back(app, before):
    actions, after = getattr(app.screen, "do", None), _record_of(app)
    same_game = before and after and before[0] == after[0]
    return after == before or bool(same_game and actions and actions.can_take_back())


def check_slips(app, tour, names=NAMES):
    """Gives each control that a second press set off although it had only just appeared there, and each that is
    marked harmless and is not."""
    faults, click_at_once = [], app.click_at_once

    def press_twice(name, button=LEFT_BUTTON):
        first, spot, before, screen = app.find(name), app.spot_of(name), _record_of(app), app.screen
        harmless, words = getattr(first, "harmless", False), first.accessibleName()
        click_at_once(name, button)
        if harmless and name != "open" and not _can_be_taken_back(app, before):
            faults.append(f"{name} is final, but marked harmless")
        second = app.window.childAt(spot)
        if button != LEFT_BUTTON or not isinstance(second, Pressable) or second.harmless or not second.offered:
            return
        is_same = app.screen is screen and second.objectName() == name
        if is_same and second.accessibleName() == words and _can_be_taken_back(app, before):
            return  # The same switch or stepper, which a second press is free to work again.
        app.wait(HESITATION)
        if app.window.childAt(spot) is second:
            with patch.object(second, "_on_press") as on_press:
                QTest.mouseClick(app.window.windowHandle(), button, Qt.KeyboardModifier.NoModifier, spot)
            if on_press.called:
                faults.append(f"a second press on {name} sets off {second.objectName()}")

    app.paints = False
    with patch.object(app, "click_at_once", press_twice):
        tour(app, names, lambda name: None)
    return list(dict.fromkeys(faults))
