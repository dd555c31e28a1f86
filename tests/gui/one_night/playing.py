"""Games of One Night from any box, played through the window."""

import re
from unittest.mock import patch

from PySide6.QtCore import Qt

from engine.core.bot_setup import BOTS
from engine.core.chance import WrittenChance
from engine.one_night.setup import OneNightSetup
from gui.one_night.day.screen import DayScreen
from gui.one_night.moments import BotsAtNight, Dawn
from gui.table.bot_seats import seated_with_bots
from gui.table.round_table.speech import Bubble
from tests.gui.playing import NAMES, reveal, take_turn, wait_for_the_deal, words_in


def deal(app, cards, names=NAMES, ripple=None, way="pass-the-laptop", **variants):
    """`cards` are dealt in order, the last three to the centre. A ripple falls on seat 1."""
    cards = cards.split() if isinstance(cards, str) else list(cards)
    outcomes = {f"variant/{key.replace('_', '-')}": variant for key, variant in variants.items()}
    outcomes |= {"ripple/happens": "yes" if ripple else "no", "ripple/id": ripple, "ripple/seat": 1}
    app.seat(names[: len(cards) - 3])
    app.chance = WrittenChance({"deal": cards, **outcomes})
    app.host.start_game("one-night", OneNightSetup(deck=sorted(cards), bonus_artifacts=True, way=way))
    return wait_for_the_deal(app)


def acting(options):
    """The first pick that is not declining. The centre comes first, as it leads a Seer on to a second pick."""
    return min(options, key=lambda option: (option == "pick-None", option != "pick-c0"))


def pass_the_visit(app):
    """Give its answers straight to the game, each the first that is not declining. That is many times quicker."""
    session, visit = app.host.game.session, app.screen.visit
    with patch.object(session, "on_change"):
        while (question := session.view(visit.seat).question) and question.visit == visit:
            session.answer(min(question.options, key=lambda option: option is None))
    session.on_change()


def play_the_night(app, choose=None, look=lambda: None, seats=range(10)):
    """With `choose`, the visits of `seats` go through the widgets."""
    while not isinstance(app.screen, DayScreen):
        if app.has("continue"):
            look()
            app.click("continue")
        elif isinstance(app.screen, Dawn):
            look()
            app.click("onward")
        elif isinstance(app.screen, BotsAtNight):
            app.wait(0.15)
        elif choose and app.screen.visit.seat in seats:
            take_turn(app, choose, look)
        else:
            pass_the_visit(app)
    return app


def vote_and_reveal(app, look=lambda: None):
    """Everybody points at the first player that they may."""
    app.click("point")
    app.wait(5)
    while not app.offered("confirm"):
        app.click(app.offered("target-")[0])
    app.click("confirm")
    reveal(app, look)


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


def deal_with_bots(app, cards, bots, names=NAMES, seed=0):
    """`bots` has a letter for each seat: s, n or r for the kind of its bot, or a dot for a person."""
    cards, kinds = cards.split(), {kind[0]: kind for kind in BOTS}
    setup = OneNightSetup(deck=sorted(cards), bots=[kinds.get(letter) for letter in bots])
    app.seat(names[: len(setup.people)])
    app.chance = WrittenChance({"deal": cards, "bots": seed})
    app.host.start_game("one-night", setup, seated_with_bots(app.host.text, app.host.roster.tonight, setup.bots))
    return wait_for_the_deal(app)


def bubbles(app):
    return [bubble.accessibleName() for bubble in app.screen.findChildren(Bubble)]


def hear_the_bots(app, look=lambda: None):
    """Wait until a person is needed, calling `look` once on each new bubble."""
    heard = bubbles(app)
    while app.screen.bots_have_the_floor:
        app.wait(0.5)
        if set(now := bubbles(app)) - set(heard):
            look()
        heard = now
    return app
