"""The expansions at the window."""

from random import Random

from tests.demon_king.tables import deck
from tests.gui.demon_king.playing import MIXED, click_answer, match_of, sit_at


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
