"""The shell by keys alone. Each game's tests walk its own tours the same way."""

import pytest
from PySide6.QtCore import Qt

from gui.kit.area import Drawing
from gui.kit.controls import IconButton
from gui.kit.drawing.typeset import draw_text
from gui.kit.layout import Box
from gui.kit.motion import Flip
from gui.kit.theme import BODY
from tests.gui.access import access_faults, check_access
from tests.gui.playing import LONG_NAMES
from tests.gui.shell.test_history import tour_the_history
from tests.gui.shell.tours import tour_the_shell


@pytest.mark.parametrize("tour", [tour_the_shell, tour_the_history])
def test_the_shell_needs_no_mouse_hold_or_small_print(launch, tour):
    assert check_access(launch("es"), tour, LONG_NAMES) == []


def test_planted_faults_of_access_are_noticed(launch):
    screen = launch().screen
    button = screen.place(IconButton("planted", "", print, "plus"), Box(0, 0, 50, 50))
    button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    screen.place(Drawing(lambda painter, box: draw_text(painter, box, "7", BODY)), Box(50, 0, 50, 50))
    screen.play(Flip("game-mafia"))

    assert access_faults(screen) == [
        "planted takes no focus",
        "planted has no accessible name",
        "Drawing at (50, 0, 50, 50) has words that a screen reader is not told",
        "something moves",
    ]
