"""The default bot. It values every card for its own deck and team, and weighs building against striking."""

from random import Random

from engine.core.questions import Answer
from engine.demon_king.bots.sight import Sight
from engine.demon_king.bots.treasures import next_treasure
from engine.demon_king.bots.veteran.buying import best_purchase
from engine.demon_king.bots.veteran.choosing import pick_word
from engine.demon_king.bots.veteran.picking import pick_cards
from engine.demon_king.bots.veteran.playing import best_action
from engine.demon_king.moves import END, MONEY
from engine.demon_king.questions import Choice, PickCards
from engine.demon_king.turn import ACTIONS, TREASURES, Turn


def veteran(sight: Sight, question: Turn | Choice, rng: Random) -> Answer:
    if isinstance(question, PickCards):
        return pick_cards(sight, question)
    if not isinstance(question, Turn):
        return pick_word(sight, question, rng)
    if question.phase == ACTIONS:
        return best_action(sight, question) or (sight.has_other_treasures and next_treasure(sight)) or MONEY
    if question.phase == TREASURES and sight.has_other_treasures and (treasure := next_treasure(sight)):
        return treasure
    return (question.buys and best_purchase(sight, question)) or END
