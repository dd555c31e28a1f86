"""The bots. Each is a function of a seat's sight, the question and its own chance."""

from collections.abc import Callable
from random import Random
from typing import Any

from engine.core.questions import Answer, Question
from engine.demon_king.bots.big_money import big_money
from engine.demon_king.bots.sight import Sight
from engine.demon_king.bots.strategist.memory import strategist
from engine.demon_king.bots.veteran import veteran
from engine.demon_king.questions import Choice
from engine.demon_king.rules import DemonKingRules
from engine.demon_king.setup import PERSON, STRATEGIST
from engine.demon_king.turn import Turn

Bot = Callable[[Sight, Turn | Choice, Random], Answer]

POLICIES: dict[str, Bot] = {
    "veteran": veteran,
    "big-money": big_money,
    "random": lambda sight, question, rng: question.random_answer(rng),
    STRATEGIST: strategist,
}


def bots_of(rules: DemonKingRules, rng: Random) -> Callable[[Question], Answer]:
    """Answers each question that is put to a bot's seat."""
    occupants = enumerate(rules.table.setup.seats)
    seated = {seat: (POLICIES[occupant], Sight(rules, seat)) for seat, occupant in occupants if occupant != PERSON}

    def answer(question: Any) -> Answer:
        bot, sight = seated[question.seat]
        return bot(sight, question, rng)

    return answer
