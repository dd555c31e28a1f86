"""What a table does in a night with eyes closed, and tours of the narrator's screens."""

from contextlib import contextmanager
from itertools import count
from random import Random

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from engine.core.chance import WrittenChance
from engine.core.messages import Message
from engine.one_night.setup import OneNightSetup
from gui.table.narration.call import CallScreen, state_of_call
from gui.table.secrets.curtain import Curtain
from tests.gui.mafia import playing as mafia
from tests.gui.playing import NAMES, take_turns

ESCAPE, SPACE = Qt.Key.Key_Escape, Qt.Key.Key_Space
NOBODY = Message("narrator-one-night-nobody", count=0)
MOTLEY = "doppelganger oracle vampire alien groob empath nostradamus village-idiot alpha-wolf curator cupid cow blob"


@contextmanager
def holding(app):
    app.find("peek").setFocus()
    QTest.keyPress(app.window.windowHandle(), SPACE)
    app.settle()
    yield
    QTest.keyRelease(app.window.windowHandle(), SPACE)
    app.settle()


def pick(app, *options):
    for option in options:
        app.click(f"pick-{option}")
        with holding(app):
            pass


def pick_due(app):
    return state_of_call(app.host.game.session.view, None).due


def end_call(app):
    screen = app.screen
    while app.screen is screen:
        app.wait(1)


def skip_to(app, call):
    while app.screen.called.call != call:
        end_call(app)


def past_the_laps(app):
    """Take the laps and pass the public screens that come before a call."""
    while not isinstance(app.screen, CallScreen) and not app.has("point"):
        if isinstance(app.screen, Curtain):
            take_turns(app)
        else:
            app.click("onward" if app.has("onward") else "continue")


def play_calls(app, rng=None, look=lambda name: None):
    """Until eyes are open. With `rng`, whoever is awake makes legal picks, and sometimes leaves them unmade."""
    while isinstance(app.screen, CallScreen):
        screen = app.screen
        look(screen.called.call)
        while rng and app.has("peek") and (due := pick_due(app)) and rng.random() < 0.9:
            pick(app, rng.choice(due.options))
        if app.has("peek"):
            with holding(app):
                look(f"{screen.called.call}-held")
        end_call(app)


def mafia_night(app, cards, names=mafia.TWENTY, **settings):
    mafia.deal(app, cards, names, way="eyes-closed", **settings)
    past_the_laps(app)
    return app


def tour_narrator(app, names, look):
    numbers = count(1)
    app.seat(names)
    app.click("settings", "narrator", "hear")
    look("settings")
    app.voice.voices["ko"] = []
    app.voice.changed.emit()
    look("settings-no-voice")
    app.voice.voices["ko"] = ["Korean"]
    app.voice.changed.emit()
    look("settings-unclear-voice")
    app.voice.voices["ko"] = ["First"]
    app.key(ESCAPE, ESCAPE)
    app.open_setup("mafia")
    look("mafia-setup-laps")
    app.click("way-human-sombra")
    look("mafia-setup-sombra")
    app.click("way-eyes-closed")
    look("mafia-setup")
    for fault in ("waking", "no-library", "no-device", "no-service"):
        app.voice.fault = fault
        app.click("start")
        look(f"check-{fault}")
        app.key(ESCAPE)
    cards = mafia.EVERY_ROLE.replace("house-1", "civilian").split()[: len(names)]
    mafia.deal(app, cards, names, way="eyes-closed", kills=1 + (len(names) >= 10))
    take_turns(app)
    look("dusk-no-voice")
    app.voice.fault = None
    app.voice.changed.emit()
    look("dusk")
    app.click("onward")
    end_call(app)
    app.key(ESCAPE)
    look("paused")
    app.click("onward")
    look("going-on")
    play_calls(app, Random(1), lambda name: look(f"mafia-{next(numbers):02}-{name}"))


def one_night(app, cards, names=NAMES, way="eyes-closed", **outcomes):
    cards = cards.split()
    app.seat(names[: len(cards) - 3])
    app.chance = WrittenChance({"deal": cards, "ripple/happens": "no", **outcomes})
    app.host.start_game("one-night", OneNightSetup(deck=sorted(cards), way=way))
    return app


def motley_for(names):
    return " ".join(MOTLEY.split()[: len(names) + 3])


def tour_called_one_night(app, names, look):
    numbers = count(1)
    app.seat(names)
    app.open_setup("one-night")
    app.click("way-eyes-closed")
    look("setup")
    one_night(app, motley_for(names), names)
    while not app.has("point"):
        past_the_laps(app)
        play_calls(app, Random(2), lambda name: look(f"{next(numbers):02}-{name}"))
    look("day")


def tour_narrator_only(app, names, look):
    numbers = count(1)
    app.open_setup("one-night")
    app.click("way-narrator-only", "headcount-plus")
    look("setup")
    one_night(app, motley_for(names), names, "narrator-only", **{"ripple/happens": "yes", "ripple/id": "witch"})
    look("lay-out")
    app.click("onward")
    play_calls(app, Random(2), lambda name: look(f"{next(numbers):02}-{name}"))
    look("talk")
    app.click("point")
    look("count")
    app.wait(3)
    look("point")
    app.click("referee")
    while not app.has("judge"):
        look(f"referee-{next(numbers)}")
        wanted = [name for name in app.offered("") if name.startswith(("is-", "seat-"))]
        nobody_yet = app.has("is-None") and app.find("is-None").accessibleName() == app.host.text(NOBODY)
        app.click(
            min(
                wanted,
                key=lambda name: name == "is-None" if nobody_yet or not app.offered("seat-") else name != "is-None",
            )
        )
    look("referee-complete")
    app.click("judge", "skip", "onward")
