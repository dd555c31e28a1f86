"""Walks through every screen of Demon King, calling `look(name)` on each."""

from threading import Event
from unittest.mock import patch

from engine.demon_king.lab import Estimate, Fight, Lab
from engine.demon_king.sets import CARDS, EXPANSIONS, kingdom_piles
from engine.demon_king.setup import Settings
from gui.demon_king.play.curtain import TurnCurtain
from tests.demon_king.tables import deck
from tests.gui.demon_king.playing import (
    ESCAPE,
    KINGDOM,
    MIXED,
    TWENTY,
    click_answer,
    fast_forward,
    finish,
    king,
    match_of,
    open_curtain,
    play_on,
    point_at,
    sit_at,
    start,
)

RICH = deck("copper*3 silver curse", "silver gold smithy copper*6")


def tour_demon_king(app, names, look):
    _tour_the_setup(app, names, look)
    _tour_the_draft(app, names, look)
    _tour_the_table(app, names, look)
    _tour_the_questions(app, names, look)
    _tour_the_ends(app, names, look)


def _tour_the_setup(app, names, look):
    app.click("game-demon-king")
    for number in range(1, 6):
        look(f"lesson-{number}")
        app.click("next")
    look("lesson-6")
    app.click("finish")
    look("setup-nobody")
    app.seat(names[:3])
    look("setup")
    app.click("place-3")
    look("who-sits")
    app.click("occupant-veteran", "kingdom-named", "named-masked-ball")
    look("gallery")
    app.find("kingdom-name").setText(names[0])
    app.click("save-kingdom")
    look("gallery-own")
    app.click("take", "kingdom-picked", "pile-moat")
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
    fast_forward(app, until=lambda match: len(match.rules.table.kingdom) == 9)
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
    open_curtain(
        sit_at(
            app,
            king("village market copper*2 silver"),
            knight | {"hp": [1, 1, 1]},
            knight,
            knight,
            names=names,
            turn=0,
            round=2,
        )
    )
    look("king")
    app.click("end")
    look("king-ends-at-once")
    app.click("cancel", "orders")
    look("orders")
    app.click("done", "deck-left")
    look("decks")
    app.click("done", "seat-1")
    look("decks-hidden")
    app.click("done")
    point_at(app, "pile-thief")
    look("close-up")
    app.click("hand-left:village-0")
    look("king-side")
    app.click("side-right")
    look("king-buying")
    app.click("pile-silver")
    look("king-buy-side")
    app.click("side-left", "heart-1-estate", "end")
    look("curtain-later")
    open_curtain(app)
    app.click("whole-log", "turn-1")
    look("log")
    app.click("done", "pile-duchy")
    look("knight-heal")
    open_curtain(sit_at(app, {}, deck(TWENTY), {"hp": [0, 0, 0]}, names=names))
    look("twenty")
    halves = " ".join(KINGDOM), "copper*3 silver*2 gold curse spy thief market"
    open_curtain(sit_at(app, king(*halves), {}, names=names, turn=0))
    look("twenty-king")
    app.host.change_settings(close_quarters=True)
    look("close-quarters")
    app.host.change_settings(close_quarters=False)
    start(app, "veteran person person veteran", names, king=2)
    app.wait(2)
    look("bots")


def _tour_the_questions(app, names, look):
    rich = deck("copper*5", "silver gold copper*6")

    def look_at_question():
        question = match_of(app).question
        look("ask-curtain" if isinstance(app.screen, TurnCurtain) else f"ask-{question.card}-{question.topic}")

    for card in ("militia", "spy", "thief", "workshop"):
        seats = {"left": rich, "right": rich}, deck(f"{card} copper*4"), rich, rich
        open_curtain(sit_at(app, *seats, names=names, hands="secret"))
        app.click(f"hand-{card}-0")
        play_on(app, look_at_question, until=lambda match: not match.rules.table.waiting)


def _tour_the_ends(app, names, look):
    start(app, "person veteran veteran veteran", names, king=1)
    play_on(app, until=lambda match: match.rules.table.round == 2 and match.question.seat == 0)
    app.click("undo")
    finish(app)
    look("end")
    app.click("page-recap")
    look("end-cards")
    start(app, "person veteran big-money", names, settings=Settings(classic=True))
    look("classic")
    finish(app)
    look("end-classic")
    start(app, "person veteran", names, settings=Settings(round_limit=1))
    finish(app)
    look("end-draw")


def tour_cards(app, names, look):
    """Every card in the Supply, on the table display and in a hand. Only their fit is new."""
    piles = kingdom_piles()
    for first in (0, 8, 14):
        ten = piles[first : first + 10]
        seat = king(" ".join(ten[:5]), " ".join(ten[5:]))
        sit_at(app, seat, {}, names=names, turn=0, kingdom=ten, hands="open")
        look(f"cards-{first}")
    piles = [card.id for card in CARDS.values() if card.in_kingdom and card.set in EXPANSIONS]
    others = [card.id for card in CARDS.values() if card.set in EXPANSIONS and not card.in_kingdom and not card.mix]
    for first in range(0, len(piles), 10):
        ten = piles[first : first + 10]
        hand = [card for card in ten if not CARDS[card].mix] + others[first // 5 :][:2]
        sit_at(app, {}, deck(" ".join(hand)), names=names, kingdom=ten, hands="open")
        look(f"piles-{first}")


def tour_sets(app, names, look):
    own = deck(
        "native-village embargo wharf pawn navigator hermit mystic count",
        "gold silver curse*2 moat copper*8",
        "curse spy gold",
    )
    for cards in ("native-village embargo wharf pawn", "mystic navigator", "hermit", "count"):
        match = match_of(sit_at(app, {}, own, RICH, RICH, names=names, kingdom=MIXED, hands="open"))
        for card in cards.split()[:3] if "wharf" in cards else cards.split():
            app.click(f"hand-{card}-0")
            play_on(app, lambda card=card: look(f"ask-{card}"), until=lambda match: not match.rules.table.waiting)
        look(f"after-{card}")
        assert match.rules.turn.seat == 1
    sit_at(app, {}, own, names=names, kingdom=MIXED, hands="open").click("hand-pawn-0")
    look("ask-pawn")
    match = match_of(sit_at(app, {}, own, RICH, names=names, kingdom=MIXED, hands="open", trash=["gold", "spy"]))
    match.rules.table.players[2].pirate_tokens = 2
    for answer in ("play/native-village", "store", "play/embargo", "knights", "play/wharf", "money", "end"):
        click_answer(app, answer)
    for name in ("seat-1", "trash", f"pile-{match.rules.table.top('knights')}"):
        point_at(app, name)
        look(f"about-{name}")
    start(app, "person person veteran", names, kingdom="draft", expansions=EXPANSIONS)
    app.click("tab-dark-ages", "pile-poor-house", "confirm")
    look("draft")
    point_at(app, "pile-hermit")
    look("draft-close-up")
