"""What a Mafia table does at the window."""

from unittest.mock import patch

from PySide6.QtCore import Qt

from engine.core.audience import PUBLIC
from engine.core.chance import WrittenChance
from engine.mafia.setup import MafiaSetup
from gui.table.round_table.moment import Moment
from gui.table.secrets.curtain import Curtain
from tests.gui.playing import LONG_NAMES, NAMES, take_turn, words_in

ESCAPE = Qt.Key.Key_Escape
TWENTY = [*NAMES, "Elena", "서연", "Omar", "Valentina", "Kai", "민준", "Priya", "Joaquín", "Zoe", "Bruno"]
TWENTY_LONG = [*LONG_NAMES, *(f"{name[:-1]}{index}" for index, name in enumerate(LONG_NAMES))]
EVERY_ROLE = (
    "mafioso detective doctor warlock lover lover house-1 civilian accomplice civilian "
    "detective mafioso doctor civilian mafioso civilian detective accomplice civilian mafioso"
)
POET = {"name": "Poet", "text": "You may only speak in rhyme."}
LONGEST_CARD = {"name": "W" * 24, "text": "뷁뷁뷁뷁뷁뷁뷁뷁뷁 " * 19 + "뷁" * 10}


def deal(app, cards, names=TWENTY, **settings):
    cards = cards.split() if isinstance(cards, str) else cards
    app.seat(names[: len(cards)])
    app.chance = WrittenChance({"deal": cards})
    app.host.start_game("mafia", MafiaSetup(deck=sorted(cards), **settings))
    return app


def night(app, picks, look=None, watched=lambda seat: True):
    """One lap. `picks` has the options that each seat takes, by the seat's name; after them it takes the first.

    A turn that nobody looks at is given straight to the game, which is far quicker.
    """
    session, players = app.host.game.session, app.screen.players
    while isinstance(app.screen, Curtain):
        if look and watched(app.screen.visit.seat):
            wanted = [f"pick-{pick}" for pick in picks.get(app.screen.player.name, ())]
            take_turn(app, lambda options, wanted=wanted: wanted.pop(0) if wanted else options[0], look)
            continue
        with patch.object(session, "on_change"):
            while (visit := session.view(PUBLIC).visit) and not (look and watched(visit.seat)):
                wanted = ["open", *picks.get(players[visit.seat].name, ())]
                while (view := session.view(visit.seat)).visit == visit:
                    session.answer(wanted.pop(0) if wanted and session.accepts(wanted[0]) else view.question.options[0])
        session.on_change()
        app.settle()


def vote_out(app, seat):
    app.click(f"seat-{seat}", "the-rest")
    confirm_the_vote(app)


def confirm_the_vote(app):
    app.click("confirm")
    if app.has("confirm-anyway"):
        app.click("confirm-anyway")
    hear_out(app)


def hear_out(app, look=lambda: None):
    """Go to the last beat of the moment that is playing, if one is."""
    while isinstance(app.screen, Moment) and app.screen.at < len(app.screen.beats()) - 1:
        look()
        app.click("onward")


def go_on(app, screens=1):
    for _ in range(screens):
        hear_out(app)
        app.click("onward")


def reveal(app):
    """From the gate to the result."""
    app.hold()
    go_on(app)


def go_home(app, seat):
    app.key(ESCAPE)
    app.click("go-home", f"seat-{seat}", "confirm")


def console_step(app, choose=lambda options: options[0]):
    """Press what the step needs, and confirm it. Gives the number of presses."""
    presses = 1
    while not app.offered("confirm"):
        view = app.screen.view
        barred = getattr(view.question, "barred", {}) if view.state.console.seats else range(view.setup.players)
        names = set(app.offered("pick-")) - {f"pick-{option}" for option in barred}
        app.click(choose([name for name in app.offered("pick-") if name in names and not app.find(name).picked]))
        presses += 1
    app.click("confirm")
    return presses


SEVEN = "mafioso detective doctor civilian civilian mafioso civilian"
QUIET = {"Mina": [3], "Diego": [0], "지호": [3], "하준": [3]}


def at_the_debate(app, **settings):
    night(deal(app, SEVEN, **settings), QUIET)
    go_on(app, 2)
    return app


def said(app, name):
    return app.find(name).accessibleName()


def recap_of(app):
    """All that the open recap says, step by step."""
    words = words_in(app.screen)
    while app.offered("next"):
        app.click("next")
        words += words_in(app.screen)
    return words
