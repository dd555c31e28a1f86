"""A human Sombra at the window."""

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtWidgets import QApplication

from engine.mafia.events import Dawned
from gui.mafia.sombra.console import Console
from gui.mafia.sombra.gate import SombraGate
from tests.gui.mafia.playing import (
    ESCAPE,
    POET,
    SEVEN,
    console_step,
    deal,
    go_home,
    night,
    reveal,
    said,
)
from tests.gui.playing import display_of, take_turns, type_sizes, words_in

ENTER = Qt.Key.Key_Return


def test_a_sombra_with_real_cards_is_warned_of_a_mirrored_screen(launch):
    app = deal(launch(), SEVEN, way="human-sombra", real_cards=True)

    assert "mirrored" in words_in(app.screen)


def test_the_sombra_enters_real_cards_gives_the_sign_and_corrects_until_the_dawn(launch):
    app = deal(launch(), "mafioso detective doctor civilian civilian", way="human-sombra", real_cards=True)
    app.hold()
    assert "Night falls. Everybody, close your eyes. Mafioso, open your eyes." in words_in(app.screen)
    for seat in (4, 0, 1, 4):
        app.click(f"pick-{seat}", "confirm")
    assert "Thumb UP: Sam is a mafioso." in words_in(app.screen)
    assert "Sam, Mafioso" in words_in(app.screen)
    assert ", Mafioso" not in words_in(display_of(app))
    app.click("confirm", "pick-2", "confirm", "pick-2", "confirm")
    assert "Mina will be found dead." in words_in(app.screen)

    app.click("correct-mafioso-attack", "pick-3", "confirm", "confirm")

    assert app.screen.view.last(Dawned)[1:3] == ((3,), "found")


def test_a_real_house_card_is_called_last_and_revealed_as_itself(launch):
    cards = "mafioso house-1 civilian civilian civilian"
    app = deal(launch(), cards, way="human-sombra", real_cards=True, house_cards=[POET])
    app.hold()
    app.click("pick-0", "confirm", "pick-4", "confirm")
    assert "Mafioso, close your eyes. If your card is “Poet”, keep your eyes closed" in words_in(app.screen)
    app.click("pick-1", "confirm")
    assert "Hands down. The night is nearly over." in words_in(app.screen)
    app.click("confirm")
    go_home(app, 0)
    app.wait(30)

    reveal(app)

    assert [said(app, f"seat-{seat}") for seat in (1, 2)] == ["Diego, won, Poet", "지호, won, Civilian"]


@pytest.mark.parametrize("closing", ["escape", "focus", "idle", "restart"])
def test_the_console_closes_at_once_and_a_hold_opens_it_where_it_stood(launch, closing):
    app = deal(launch(), SEVEN, way="human-sombra")
    take_turns(app)
    app.click("onward")
    app.hold()
    console_step(app)
    if closing == "escape":
        app.key(ESCAPE)
    elif closing == "focus":
        QApplication.sendEvent(app.window, QEvent(QEvent.Type.WindowDeactivate))
    elif closing == "idle":
        app.wait(59)
        assert isinstance(app.screen, Console)
        app.wait(2)
    else:
        app = launch()
        app.click("continue")
    assert isinstance(app.screen, SombraGate)
    assert "Mafioso" not in words_in(app.window)
    app.click("hold")
    assert isinstance(app.screen, SombraGate)

    app.hold()

    assert isinstance(app.screen, Console)
    assert "Detective, open your eyes." in words_in(app.screen)


def test_a_real_house_card_of_the_mafia_is_shown_the_mafiosi_before_it_acts(launch):
    card = {"name": "Spy", "side": "mafia", "action": "silence"}
    app = deal(launch(), "mafioso house-1" + " civilian" * 3, way="human-sombra", real_cards=True, house_cards=[card])
    app.hold()
    app.click("pick-0", "confirm", "pick-4", "confirm")
    assert "Mafioso, close your eyes. Spy, open your eyes." in words_in(app.screen)
    app.click("pick-1", "confirm")
    assert "Mafiosi, keep your eyes closed and raise a hand." in words_in(app.screen)

    app.click("confirm")

    assert "Hands down. Who will you silence?" in words_in(app.screen)


def test_enter_takes_every_step_that_needs_no_seat(launch):
    app = deal(launch(), "mafioso detective warlock civilian civilian", way="human-sombra", real_cards=True)
    app.hold()
    for seat in (0, 4, 1, 0):
        app.click(f"pick-{seat}", "confirm")
    assert "Thumb UP" in words_in(app.screen)
    app.key(ENTER)
    app.click("pick-2", "confirm")
    assert app.window.focusWidget().objectName() in ("pick-none", "pick-shield", "pick-poison")
    app.click("pick-none", "confirm")
    console_step(app)
    assert "Sam will be found dead." in words_in(app.screen)

    app.key(ENTER)

    assert app.screen.view.last(Dawned).dead == (4,)


def test_the_task_has_room_beside_the_potions_of_a_warlock_who_is_gone(launch):
    app = deal(launch("es"), "mafioso warlock" + " civilian" * 3, way="human-sombra")
    app.host.change_settings(larger_text=True)
    night(app, {})
    go_home(app, 1)
    app.wait(30)
    app.click("onward")
    app.hold()
    console_step(app)

    sizes = type_sizes(app.window.grab)

    assert sizes["Nada que anotar. Espera lo de siempre y marca cualquiera."] >= 16
