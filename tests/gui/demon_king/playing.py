"""Demon King at the window: starting from a written position, and giving any answer by clicks."""

from random import Random

from PySide6.QtCore import Qt

from engine.demon_king.bots import POLICIES
from engine.demon_king.bots.sight import Sight
from engine.demon_king.card import card_of, side_of
from engine.demon_king.moves import MOVES
from engine.demon_king.questions import PickCards, PickWord
from engine.demon_king.sets import CARDS
from engine.demon_king.setup import PERSON, DemonKingSetup
from engine.storage.saves import SavedGame
from gui.demon_king.hand_over import HandOver
from gui.demon_king.kingdom import KingdomScreen
from gui.demon_king.seats import stored_bot
from gui.table.sitting import Sitting
from tests.demon_king.tables import position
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


def players_for(table, seats, names):
    table.seat(names[: seats.count(PERSON)])
    people = iter(table.app.roster.tonight)
    return [next(people) if sitter == PERSON else stored_bot(seat, sitter) for seat, sitter in enumerate(seats)]


def start(table, seats, names=NAMES, **setup):
    seats = seats.split()
    table.app.start_game("demon-king", DemonKingSetup(seats=seats, **setup), players_for(table, seats, names))
    return table


def sit_at(table, *seats, names=NAMES, **case):
    match = position(*seats, **{"kingdom": KINGDOM} | case)
    players = players_for(table, match.setup.seats, names)
    saved = SavedGame.begin("demon-king", match.setup, players, table.clock.date())
    table.app.sittings.put_on_stage(Sitting(table.app, saved, match), ())
    return table


def match_of(table):
    return table.app.sittings.current._match


def lift(table):
    if isinstance(table.screen, HandOver):
        table.hold()


def point_at(table, name):
    """With the focus, which shows what the pointer would."""
    table.wait(1)
    table.screen.setFocus()
    table.key(Qt.Key.Key_Shift)
    table.screen.focus_on(name)


def click_answer(table, answer):
    """Give `answer` as a player would, and check that it is what the game was given."""
    match = match_of(table)
    question, before = match.question, len(match.steps)
    if isinstance(question, PickCards):
        _click_cards(table, question, answer)
    elif not isinstance(question, PickWord):
        _click_move(table, MOVES[answer], answer)
    elif question.topic in ("ban", "pick"):
        if not table.has(f"pile-{answer}"):
            table.click(f"tab-{CARDS[answer].set}")
        table.click(f"pile-{answer}", "confirm")
    elif question.topic == "name":
        top = f"pile-{match.rules.table.top(answer)}"
        table.click(top if table.has(top) else f"tray-{answer}-0", "confirm")
    else:
        table.click(f"{question.topic}-{answer or 'no'}")
    assert match.steps[before][2] == answer


def _click_move(table, move, answer):
    if move.do == "play":
        table.click(f"hand-{answer.partition('/')[2]}-0")
    elif move.do in ("strike", "heal"):
        table.click(f"heart-{move.target}-{move.card}")
    elif move.do == "buy":
        table.click(f"pile-{move.card}")
        if table.has("cancel"):
            table.click(f"side-{move.side}")
    else:
        table.click("moat-order" if move.do.startswith("order") else move.do)


def _click_cards(table, question, answer):
    place = {"hand": "hand", "supply": "pile"}.get(question.source, "tray")
    for name in table.offered(f"{place}-"):
        if table.find(name).picked:
            table.click(name)
    for ref in answer:
        shown = card_of(ref) if question.topic == "gain" else ref
        tiles = [f"pile-{shown}"] if place == "pile" else table.offered(f"{place}-{shown}-")
        table.click(next((name for name in tiles if not table.find(name).picked), tiles[0]))
    table.click("confirm" if table.has("confirm") else f"side-{side_of(answer[0])}")


def play_on(table, look=lambda: None, until=lambda match: False, policy="veteran"):
    """The people play as `policy` would, and the bots are skipped."""
    rng = Random(0)
    while (match := match_of(table)).outcome is None and not until(match):
        look()
        if isinstance(table.screen, HandOver):
            table.hold()
        elif isinstance(table.screen, KingdomScreen):
            table.click("start")
        elif table.has("skip-bots"):
            table.click("skip-bots")
            table.wait(0.1)
        else:
            answer = POLICIES[policy](Sight(match.rules, match.question.seat), match.question, rng)
            click_answer(table, "end" if answer == "money" and not table.has("money") else answer)
