"""Games of One Night from any box, played through the window."""

import re

from PySide6.QtCore import Qt

from engine.core.chance import WrittenChance
from engine.one_night.setup import OneNightSetup
from gui.one_night.day.screen import DayScreen
from tests.gui.playing import NAMES, take_turn, words_in


def deal(app, cards, names=NAMES, ripple=None, way="pass-the-laptop", **variants):
    """`cards` are dealt in order, the last three to the centre. A ripple falls on seat 1."""
    cards = cards.split() if isinstance(cards, str) else list(cards)
    outcomes = {f"variant/{key.replace('_', '-')}": variant for key, variant in variants.items()}
    outcomes |= {"ripple/happens": "yes" if ripple else "no", "ripple/id": ripple, "ripple/seat": 1}
    app.seat(names[: len(cards) - 3])
    app.chance = WrittenChance({"deal": cards, **outcomes})
    app.host.start_game("one-night", OneNightSetup(deck=sorted(cards), bonus_artifacts=True, way=way))
    return app


def acting(options):
    """The first pick that is not declining. The centre comes first, as it leads a Seer on to a second pick."""
    return min(options, key=lambda option: (option == "pick-None", option != "pick-c0"))


def play_the_night(app, choose=acting, look=lambda: None):
    while not isinstance(app.screen, DayScreen):
        if app.has("continue"):
            look()
            app.click("continue")
        else:
            take_turn(app, choose, look)
    return app


def vote_and_reveal(app):
    """Everybody points at the first player that they may."""
    app.click("point")
    app.wait(5)
    while not app.offered("confirm"):
        app.click(app.offered("target-")[0])
    app.click("confirm")
    app.hold()


def point_at(app, *targets):
    app.click("point")
    app.wait(5)
    app.click(*(f"target-{target}" for target in targets))


def votes_shown(app):
    return dict(re.findall(r"^(\w+),.* voted for (\w+)", words_in(app.screen), re.MULTILINE))


def go_home(app, seat):
    app.key(Qt.Key.Key_Escape)
    app.click("go-home", f"seat-{seat}", "confirm")


def sit_through_the_calls(app):
    """With eyes closed, nobody touches the laptop until day."""
    while not isinstance(app.screen, DayScreen):
        if app.has("onward"):
            app.click("onward")
        app.wait(1)
