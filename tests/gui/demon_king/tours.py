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


def tour_demon_king(table, names, look):
    _tour_the_setup(table, names, look)
    _tour_the_draft(table, names, look)
    _tour_the_table(table, names, look)
    _tour_the_questions(table, names, look)
    _tour_the_ends(table, names, look)


def _tour_the_setup(table, names, look):
    table.click("game-demon-king")
    for number in range(1, 5):
        look(f"lesson-{number}")
        table.click("next")
    look("lesson-5")
    table.click("finish")
    look("setup-nobody")
    table.seat(names[:3])
    look("setup")
    table.click("place-3")
    look("who-sits")
    table.click("sitter-veteran", "kingdom-picked", "pile-moat")
    look("kingdom")
    table.click("done")
    look("setup-too-few-cards")
    table.click("kingdom-picked", "fill", "done", "hands-secret", "dials", "king-penalty-plus")
    look("dials")
    table.click("done")
    look("setup-picked")
    _tour_the_lab(table, look)
    table.click("dials", "classic", "done")
    look("setup-classic")


def _tour_the_lab(table, look):
    for name, fight in (("none", None), ("verdict", Fight(Settings(knight_hp_sets=2), Estimate(500, 255, 0, 10_000)))):
        found = Event()
        with patch.object(Lab, "even_fight", lambda *_, found=found, fight=fight: found.wait(60) and fight):
            table.click("even-fight")
            look("lab-searching")
            found.set()
            while not table.offered("start"):
                table.wait(0.2)
        look(f"lab-{name}")


def _tour_the_draft(table, names, look):
    start(table, "person person person veteran", names, kingdom="draft")
    look("draft-first")
    play_on(table, until=lambda match: len(match.rules.table.kingdom) == 9)
    look("draft-last")
    play_on(table, until=lambda match: match.rules.turn)
    look("drafted")
    table.click("dials", "king-buys-plus")
    look("drafted-dials")
    table.click("done", "start")
    look("curtain")
    table.key(ESCAPE)
    table.click("look-again", "seat-0")
    table.hold()
    look("look-again")


def _tour_the_table(table, names, look):
    knight = deck("militia moat copper silver gold")
    lift(sit_at(table, king("village market copper*2 silver"), knight, knight, knight, names=names, turn=0, round=2))
    look("king")
    point_at(table, "pile-thief")
    look("close-up")
    table.click("hand-left:village-0")
    look("king-side")
    table.click("side-right", "money")
    look("king-buying")
    table.click("pile-silver")
    look("king-buy-side")
    table.click("side-left", "heart-1-estate", "end")
    look("curtain-later")
    lift(table)
    table.click("money", "pile-duchy")
    look("knight-heal")
    lift(sit_at(table, {}, deck(TWENTY), {"hp": [0, 0, 0]}, names=names))
    look("twenty")
    halves = " ".join(KINGDOM), "copper*3 silver*2 gold curse spy thief market"
    lift(sit_at(table, king(*halves), {}, names=names, turn=0))
    look("twenty-king")
    table.app.change_settings(close_quarters=True)
    look("close-quarters")
    table.app.change_settings(close_quarters=False)
    piles = kingdom_piles()
    for first in (0, 8, 14):
        ten = piles[first : first + 10]
        lift(sit_at(table, king(" ".join(ten[:5]), " ".join(ten[5:])), {}, names=names, turn=0, kingdom=ten))
        look(f"cards-{first}")
        sit_at(table, {}, deck(" ".join([*ten, "copper silver gold curse"])), names=names, kingdom=ten, hands="open")
        look(f"small-cards-{first}")
    start(table, "veteran person person veteran", names, king=2)
    table.wait(2)
    look("bots")


def _tour_the_questions(table, names, look):
    numbers, rich = count(1), deck("copper*5", "silver gold copper*6")
    for card in ("militia", "spy", "thief", "workshop"):
        seats = {"left": rich, "right": rich}, deck(f"{card} copper*4"), rich, rich
        lift(sit_at(table, *seats, names=names, hands="secret"))
        table.click(f"hand-{card}-0")
        play_on(table, lambda: look(f"ask-{next(numbers)}"), until=lambda match: not match.rules.table.waiting)


def _tour_the_ends(table, names, look):
    start(table, "person veteran veteran veteran", names, king=1)
    play_on(table, until=lambda match: match.rules.table.round == 2)
    finish(table)
    look("end")
    table.click("page-cards")
    look("end-cards")
    start(table, "person veteran big-money", names, settings=Settings(classic=True))
    look("classic")
    finish(table)
    look("end-classic")
    start(table, "person veteran", names, settings=Settings(round_limit=1))
    finish(table)
    look("end-draw")


def finish(table):
    """Have a veteran play every seat to the end, without the window."""
    stage = table.app.sittings.stage

    def play_out(match):
        rng = Random(0)
        match.play_out(lambda question: veteran(Sight(match.rules, question.seat), question, rng))
        return match

    stage._sitting.change(play_out)
    stage.present()
