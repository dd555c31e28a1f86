"""Demon King at the window: starting from a written position, and giving any answer by clicks."""

from random import Random

from PySide6.QtCore import Qt

from engine.demon_king.bots import POLICIES
from engine.demon_king.bots.sight import Sight
from engine.demon_king.bots.veteran import veteran
from engine.demon_king.card import card_of, side_of
from engine.demon_king.moves import MOVES
from engine.demon_king.questions import PickCards, PickWord
from engine.demon_king.sets import CARDS
from engine.demon_king.setup import PERSON, DemonKingSetup
from engine.session import Session
from engine.storage.saves import SavedGame
from gui.demon_king.play.curtain import TurnCurtain
from gui.demon_king.seats import stored_bot
from gui.demon_king.setup.kingdom import KingdomScreen
from gui.demon_king.ui import UI
from gui.table.controller import GameController
from tests.demon_king.tables import deck, position
from tests.gui.playing import NAMES

KINGDOM = [
    "cellar",
    "moat",
    "village",
    "bureaucrat",
    "militia",
    "spy",
    "thief",
    "throne-room",
    "council-room",
    "market",
]


MIXED = [
    "knights",
    "cultist",
    "trade-route",
    "embargo",
    "wharf",
    "native-village",
    "watchtower",
    "pawn",
    "mystic",
    "bank",
]
ESCAPE = Qt.Key.Key_Escape
TWENTY = " ".join([*KINGDOM, "copper*4 silver*2 gold*2 curse*2"])


def king(left, right="copper*3 silver curse", **more):
    return {"left": deck(left), "right": deck(right), **more}


def players_for(app, seats, names):
    app.seat(names[: seats.count(PERSON)])
    people = iter(app.host.roster.tonight)
    return [next(people) if occupant == PERSON else stored_bot(seat, occupant) for seat, occupant in enumerate(seats)]


def start(app, seats, names=NAMES, **setup):
    seats = seats.split()
    app.host.start_game(
        "demon-king", DemonKingSetup(seats=seats, gathered=True, **setup), players_for(app, seats, names)
    )
    return app


def sit_at(app, *seats, names=NAMES, **case):
    match = position(*seats, **{"kingdom": KINGDOM, "gathered": True} | case)
    players = players_for(app, match.setup.seats, names)
    saved = SavedGame.begin("demon-king", match.setup, players, app.clock.date())
    session = Session(saved, match, app.chance, app.clock.date, app.host.store.save_game)
    app.host.game._open(session, GameController(app.host, UI, session))
    return app


def match_of(app):
    return app.host.game.session._match


def answers(app):
    return [answer for kind, _, answer in match_of(app).steps if kind == "answer"]


def open_curtain(app):
    if isinstance(app.screen, TurnCurtain):
        app.hold()


def point_at(app, name):
    """With the focus, which shows what the pointer would."""
    app.wait(1)
    app.screen.setFocus()
    app.key(Qt.Key.Key_Shift)
    app.screen.focus_on(name)


def click_answer(app, answer):
    """Give `answer` as a player would, and check that it is what the game was given."""
    match = match_of(app)
    question, before = match.question, len(match.steps)
    if isinstance(question, PickCards):
        _click_cards(app, question, answer)
    elif not isinstance(question, PickWord):
        _click_move(app, MOVES[answer], answer)
    elif question.topic in ("ban", "pick"):
        if not app.has(f"pile-{answer}"):
            app.click(f"tab-{CARDS[answer].set}")
        app.click(f"pile-{answer}", "confirm")
    elif question.topic == "name":
        top = f"pile-{match.rules.table.top(answer)}"
        app.click(top if app.has(top) else f"tray-{answer}-0", "confirm")
    else:
        app.click(f"{question.topic}-{answer or 'no'}")
    assert answer in [given for _, _, given in match.steps[before : before + 2]], question  # Treasures may come first.


def _click_move(app, move, answer):
    if move.do == "play":
        app.click(f"hand-{answer.partition('/')[2]}-0")
    elif move.do in ("strike", "heal"):
        app.click(f"heart-{move.target}-{move.card}")
    elif move.do == "buy":
        app.click(f"pile-{move.card}")
        if app.has("cancel"):
            app.click(f"side-{move.side}")
    elif move.do.startswith("order"):
        app.click("orders", f"order-{move.card or 'moat'}", "done")
    else:
        app.click(move.do)
        if app.has("end-anyway"):
            app.click("end-anyway")


def _click_cards(app, question, answer):
    place = {"hand": "hand", "supply": "pile"}.get(question.source, "tray")
    match = match_of(app)
    before = len(match.steps)
    for name in app.offered(f"{place}-"):
        if app.find(name).picked and app.find(name).harmless:
            app.click(name)
    for ref in answer:
        shown = card_of(ref) if question.topic == "gain" else ref
        tiles = [f"pile-{shown}"] if place == "pile" else app.offered(f"{place}-{shown}-")
        app.click(next((name for name in tiles if not app.find(name).picked), tiles[0]))
    if len(match.steps) == before:
        app.click("confirm" if app.has("confirm") else f"side-{side_of(answer[0])}")


def play_on(app, look=lambda: None, until=lambda match: False, policy="veteran"):
    """The people play as `policy` would, and the bots are skipped."""
    rng = Random(0)
    while (match := match_of(app)).outcome is None and not until(match):
        look()
        if isinstance(app.screen, TurnCurtain):
            app.hold()
        elif isinstance(app.screen, KingdomScreen):
            app.click("start")
        elif app.has("skip-bots"):
            app.wait(0.4)
            if app.has("skip-bots"):  # Unless the bots have finished meanwhile.
                app.click_at_once("skip-bots")
            app.wait(0.1)
        else:
            answer = POLICIES[policy](Sight(match.rules, match.question.seat), match.question, rng)
            click_answer(app, "end" if answer == "money" and not app.has("money") else answer)


def fast_forward(app, until):
    """Have a veteran play every seat, without the window."""
    match, rng = match_of(app), Random(0)
    while match.question is not None and not until(match):
        match.answer(veteran(Sight(match.rules, match.question.seat), match.question, rng))
    app.host.game.session._changed()


def finish(app):
    fast_forward(app, lambda match: False)
