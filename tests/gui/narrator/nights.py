"""What a table does in a night with eyes closed, and tours of the narrator's screens."""

from contextlib import contextmanager
from itertools import count
from random import Random

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from engine.core.chance import WrittenChance
from engine.one_night.setup import OneNightSetup
from gui.table.curtain import Curtain
from gui.table.narration.call import CallScreen
from tests.gui.mafia import tours as mafia
from tests.gui.playing import NAMES, take_turns

ESCAPE, SPACE = Qt.Key.Key_Escape, Qt.Key.Key_Space
MOTLEY = "doppelganger oracle vampire alien groob empath nostradamus village-idiot alpha-wolf curator cupid cow blob"


@contextmanager
def holding(table):
    table.find("peek").setFocus()
    QTest.keyPress(table.window.windowHandle(), SPACE)
    table.settle()
    yield
    QTest.keyRelease(table.window.windowHandle(), SPACE)
    table.settle()


def pick(table, *options):
    for option in options:
        table.click(f"pick-{option}")
        with holding(table):
            pass


def end_call(table):
    screen = table.screen
    while table.screen is screen:
        table.wait(1)


def skip_to(table, call):
    while table.screen.called.call != call:
        end_call(table)


def past_the_laps(table):
    """Take the laps and pass the public screens that come before a call."""
    while not isinstance(table.screen, CallScreen) and not table.has("point"):
        if isinstance(table.screen, Curtain):
            take_turns(table)
        else:
            table.click("onward" if table.has("onward") else "continue")


def play_calls(table, rng=None, look=lambda name: None):
    """Until eyes are open. With `rng`, whoever is awake makes legal picks, and sometimes leaves them unmade."""
    while isinstance(table.screen, CallScreen):
        screen = table.screen
        look(screen.called.call)
        while rng and table.has("peek") and (due := screen.narrator.due()) and rng.random() < 0.9:
            pick(table, rng.choice(due.options))
        if table.has("peek"):
            with holding(table):
                look(f"{screen.called.call}-held")
        end_call(table)


def mafia_night(table, cards, names=mafia.TWENTY, **settings):
    mafia.deal(table, cards, names, way="eyes-closed", **settings)
    past_the_laps(table)
    return table


def tour_narrator(table, names, look):
    numbers = count(1)
    table.seat(names)
    table.click("settings", "narrator", "hear")
    look("settings")
    table.voice.voices["ko"] = []
    table.voice.changed.emit()
    look("settings-no-voice")
    table.voice.voices["ko"] = ["First"]
    table.key(ESCAPE, ESCAPE)
    table.open_setup("mafia")
    look("mafia-setup-laps")
    table.click("way-human-sombra")
    look("mafia-setup-sombra")
    table.click("way-eyes-closed")
    look("mafia-setup")
    for fault in ("waking", "no-library", "no-device", "no-service"):
        table.voice.fault = fault
        table.click("start")
        look(f"check-{fault}")
        table.key(ESCAPE)
    cards = mafia.EVERY_ROLE.replace("house-1", "civilian").split()[: len(names)]
    mafia.deal(table, cards, names, way="eyes-closed", kills=2)
    take_turns(table)
    look("dusk-no-voice")
    table.voice.fault = None
    table.voice.changed.emit()
    look("dusk")
    table.click("onward")
    end_call(table)
    table.key(ESCAPE)
    look("paused")
    table.click("onward")
    look("going-on")
    play_calls(table, Random(1), lambda name: look(f"mafia-{next(numbers):02}-{name}"))


def one_night(table, cards, names=NAMES, way="eyes-closed", **outcomes):
    cards = cards.split()
    table.seat(names[: len(cards) - 3])
    table.chance = WrittenChance({"deal": cards, "ripple/happens": "no", **outcomes})
    table.app.start_game("one-night", OneNightSetup(deck=sorted(cards), way=way))
    return table


def tour_called_one_night(table, names, look):
    numbers = count(1)
    table.seat(names)
    table.open_setup("one-night")
    table.click("way-eyes-closed")
    look("setup")
    one_night(table, MOTLEY, names)
    while not table.has("point"):
        past_the_laps(table)
        play_calls(table, Random(2), lambda name: look(f"{next(numbers):02}-{name}"))
    look("day")


def tour_narrator_only(table, names, look):
    numbers = count(1)
    table.open_setup("one-night")
    table.click("way-narrator-only", "headcount-plus")
    look("setup")
    one_night(table, MOTLEY, names, "narrator-only", **{"ripple/happens": "yes", "ripple/id": "witch"})
    look("lay-out")
    table.click("onward")
    play_calls(table, Random(2), lambda name: look(f"{next(numbers):02}-{name}"))
    look("talk")
    table.click("point")
    look("count")
    table.wait(3)
    look("point")
