"""How often an Attack makes the laptop change hands, and the standing orders that spare it."""

import pytest

from engine.demon_king.events import Reacted
from engine.demon_king.laptop import curtain_falls
from engine.demon_king.questions import PickCards
from engine.demon_king.sets import REACTION_CARDS
from tests.demon_king.tables import deck, play, position

POOR = deck("copper*5", "silver*3 moat secret-chamber beggar copper*4")
"""It could be holding any Reaction to an Attack."""
PLAIN = "militia witch bureaucrat spy thief cutpurse ghost-ship sea-hag rabble torturer mountebank goons urchin"


def hand_overs(match, move):
    showing, count = match.rules.table.holder, 0
    match.answer(move)
    while True:
        holder = match.rules.table.holder
        count += curtain_falls(match.setup, showing, holder)
        showing, question = holder, match.rules.table.waiting
        if question is None:
            return count
        match.answer(question.completed([]) if isinstance(question, PickCards) else question.options[0])


@pytest.mark.parametrize("card", PLAIN.split())
@pytest.mark.parametrize("attacker", [0, 1, 2, 3])
def test_a_plain_attack_costs_at_most_two_hand_overs(card, attacker):
    seats = [POOR] * 4
    seats[attacker] = deck(f"{card} copper*4")
    seats[0] = {"left": seats[0], "right": POOR}
    match = position(*seats, turn=attacker, gathered=True, kingdom=[card, *REACTION_CARDS])

    assert hand_overs(match, f"play/{card}" if attacker else f"play/left:{card}") <= 2


@pytest.mark.parametrize("card", ["moat", "secret-chamber", "beggar"])
def test_a_reaction_is_used_unasked_until_its_order_is_withdrawn(card):
    def attacked(*orders):
        king = {"left": deck("militia", "militia copper*9"), "right": deck("copper")}
        match = position(king, deck("copper", f"{card} copper*9"), gathered=True, kingdom=[card])
        return play(match, *orders, "end", "play/left:militia")

    assert Reacted(1, "", card) in attacked().view(0).events
    withdrawn = attacked("order-off" if card == "moat" else f"order-off/{card}")
    assert (withdrawn.question.topic, withdrawn.question.cards) == ("triggers", (card,))


def test_a_game_begun_without_gathering_still_asks_about_each_reaction():
    match = position({"left": deck("militia"), "right": deck("copper")}, deck("beggar"), turn=0, kingdom=["beggar"])

    assert play(match, "play/left:militia").question.topic == "triggers"
