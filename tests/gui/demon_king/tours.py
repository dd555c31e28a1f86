"""Walks through every screen of Demon King, calling `look(name)` on each."""

from itertools import count
from random import Random
from threading import Event
from unittest.mock import patch

from PySide6.QtCore import Qt

from engine.demon_king.bots.sight import Sight
from engine.demon_king.bots.veteran import veteran
from engine.demon_king.lab import Estimate, Fight, Lab
from engine.demon_king.sets import kingdom_piles
from engine.demon_king.setup import Settings
from tests.demon_king.tables import deck
from tests.gui.demon_king.playing import KINGDOM, lift, play_on, point_at, sit_at, start

ESCAPE = Qt.Key.Key_Escape
TWENTY = " ".join([*KINGDOM, "copper*4 silver*2 gold*2 curse*2"])


def king(left, right="copper*3 silver curse", **more):
    return {"left": deck(left), "right": deck(right), **more}


def tour_demon_king(app, names, look):
    _tour_the_setup(app, names, look)
    _tour_the_draft(app, names, look)
    _tour_the_table(app, names, look)
    _tour_the_questions(app, names, look)
    _tour_the_ends(app, names, look)


def _tour_the_setup(app, names, look):
    app.click("game-demon-king")
    for number in range(1, 5):
        look(f"lesson-{number}")
        app.click("next")
    look("lesson-5")
    app.click("finish")
    look("setup-nobody")
    app.seat(names[:3])
    look("setup")
    app.click("place-3")
    look("who-sits")
    app.click("sitter-veteran", "kingdom-picked", "pile-moat")
    look("kingdom")
    app.click("done")
    look("setup-too-few-cards")
    app.click("kingdom-picked", "fill", "done", "hands-secret", "dials", "king-penalty-plus")
    look("dials")
    app.click("done")
    look("setup-picked")
    _tour_the_lab(app, look)
    app.click("dials", "classic", "done")
    look("setup-classic")


def _tour_the_lab(app, look):
    for name, fight in (("none", None), ("verdict", Fight(Settings(knight_hp_sets=2), Estimate(500, 255, 0, 10_000)))):
        found = Event()
        with patch.object(Lab, "even_fight", lambda *_, found=found, fight=fight: found.wait(60) and fight):
            app.click("even-fight")
            look("lab-searching")
            found.set()
            while not app.offered("start"):
                app.wait(0.2)
        look(f"lab-{name}")


def _tour_the_draft(app, names, look):
    start(app, "person person person veteran", names, kingdom="draft")
    look("draft-first")
    play_on(app, until=lambda match: len(match.rules.table.kingdom) == 9)
    look("draft-last")
    play_on(app, until=lambda match: match.rules.turn)
    look("drafted")
    app.click("dials", "king-buys-plus")
    look("drafted-dials")
    app.click("done", "start")
    look("curtain")
    app.key(ESCAPE)
    app.click("look-again", "seat-0")
    app.hold()
    look("look-again")


def _tour_the_table(app, names, look):
    knight = deck("militia moat copper silver gold")
    lift(sit_at(app, king("village market copper*2 silver"), knight, knight, knight, names=names, turn=0, round=2))
    look("king")
    point_at(app, "pile-thief")
    look("close-up")
    app.click("hand-left:village-0")
    look("king-side")
    app.click("side-right", "money")
    look("king-buying")
    app.click("pile-silver")
    look("king-buy-side")
    app.click("side-left", "heart-1-estate", "end")
    look("curtain-later")
    lift(app)
    app.click("money", "pile-duchy")
    look("knight-heal")
    lift(sit_at(app, {}, deck(TWENTY), {"hp": [0, 0, 0]}, names=names))
    look("twenty")
    halves = " ".join(KINGDOM), "copper*3 silver*2 gold curse spy thief market"
    lift(sit_at(app, king(*halves), {}, names=names, turn=0))
    look("twenty-king")
    app.host.change_settings(close_quarters=True)
    look("close-quarters")
    app.host.change_settings(close_quarters=False)
    piles = kingdom_piles()
    for first in (0, 8, 14):
        ten = piles[first : first + 10]
        lift(sit_at(app, king(" ".join(ten[:5]), " ".join(ten[5:])), {}, names=names, turn=0, kingdom=ten))
        look(f"cards-{first}")
        sit_at(app, {}, deck(" ".join([*ten, "copper silver gold curse"])), names=names, kingdom=ten, hands="open")
        look(f"small-cards-{first}")
    start(app, "veteran person person veteran", names, king=2)
    app.wait(2)
    look("bots")


def _tour_the_questions(app, names, look):
    numbers, rich = count(1), deck("copper*5", "silver gold copper*6")
    for card in ("militia", "spy", "thief", "workshop"):
        seats = {"left": rich, "right": rich}, deck(f"{card} copper*4"), rich, rich
        lift(sit_at(app, *seats, names=names, hands="secret"))
        app.click(f"hand-{card}-0")
        play_on(app, lambda: look(f"ask-{next(numbers)}"), until=lambda match: not match.rules.table.waiting)


def _tour_the_ends(app, names, look):
    start(app, "person veteran veteran veteran", names, king=1)
    play_on(app, until=lambda match: match.rules.table.round == 2)
    finish(app)
    look("end")
    app.click("page-cards")
    look("end-cards")
    start(app, "person veteran big-money", names, settings=Settings(classic=True))
    look("classic")
    finish(app)
    look("end-classic")
    start(app, "person veteran", names, settings=Settings(round_limit=1))
    finish(app)
    look("end-draw")


def finish(app):
    """Have a veteran play every seat to the end, without the window."""
    stage = app.host.sittings.stage

    def play_out(match):
        rng = Random(0)
        match.play_out(lambda question: veteran(Sight(match.rules, question.seat), question, rng))
        return match

    stage._sitting.change(play_out)
    stage.present()
