"""The expansions at the window."""

from random import Random

import pytest

from engine.demon_king.sets import CARDS, EXPANSIONS
from tests.demon_king.tables import deck
from tests.gui.access import check_access
from tests.gui.demon_king.playing import click_answer, match_of, play_on, point_at, sit_at, start
from tests.gui.playing import LONG_NAMES, check_fit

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
RICH = deck("copper*3 silver curse", "silver gold smithy copper*6")


def tour_sets(app, names, look):
    piles = [card.id for card in CARDS.values() if card.in_kingdom and card.set in EXPANSIONS]
    others = [card.id for card in CARDS.values() if card.set in EXPANSIONS and not card.in_kingdom and not card.mix]
    for first in range(0, len(piles), 10):
        ten = piles[first : first + 10]
        hand = [card for card in ten if not CARDS[card].mix] + others[first // 5 :][:2]
        sit_at(app, {}, deck(" ".join(hand)), names=names, kingdom=ten, hands="open")
        look(f"piles-{first}")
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


@pytest.mark.parametrize(("language", "check"), [("en", check_fit), ("ko", check_fit), ("es", check_access)])
def test_every_new_card_and_question_fits(launch, language, check):
    assert check(launch(language), tour_sets, LONG_NAMES) == []


def test_abilities_are_answered_by_clicks(launch):
    app, rng, purposes = launch(), Random(0), set()
    own = deck("treasury urchin militia royal-seal watchtower market-square gold", "copper*12")
    match = match_of(sit_at(app, {}, own, kingdom=MIXED, hands="open"))
    match.rules.turn.buys = 2
    for move in ("play/treasury", "play/urchin", "play/militia", "play/royal-seal", "money", "buy/silver", "end"):
        click_answer(app, move)
        while question := match.rules.table.waiting:
            purposes.add(purpose := getattr(question, "purpose", ""))
            wanted = [] if purpose == "watchtower" else [question.cards[0]] if purpose else question.random_answer(rng)
            click_answer(app, wanted)

    assert purposes >= {"urchin", "market-square", "watchtower", "royal-seal", "treasury"}
