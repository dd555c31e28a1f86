"""The order in which a bot plays its Treasures, where some do more than give coins."""

from engine.demon_king.bots.sight import Sight
from engine.demon_king.card import TREASURE, card_of
from engine.demon_king.moves import MONEY
from engine.demon_king.sets import OTHER_TREASURES

_TURN = {"counterfeit": -1, "bank": 2}
"""Counterfeit needs a Treasure in hand, and Bank counts those in play."""


def next_treasure(sight: Sight) -> str | None:
    def turn_of(ref: str) -> int:
        return _TURN.get(card_of(ref), int(card_of(ref) in OTHER_TREASURES))

    if not (held := sight.held(TREASURE)):
        return None
    first = min(held, key=turn_of)
    return f"play/{first}" if turn_of(first) else MONEY
