"""Every card, filed by set."""

from collections.abc import Collection

from engine.demon_king.card import BASE, CARDS
from engine.demon_king.sets import base

__all__ = ["CARDS", "EXCLUDED", "EXPANSIONS", "MONEY", "kingdom_piles"]

EXCLUDED = base.EXCLUDED
EXPANSIONS = tuple(dict.fromkeys(card.set for card in CARDS.values() if card.set != BASE))
MONEY = {card_id: CARDS[card_id].coins for card_id in ("copper", "silver", "gold")}
"""The Treasures that give coins and nothing else, so that their order of play cannot matter."""


def kingdom_piles(expansions: Collection[str] = ()) -> list[str]:
    return [card.id for card in CARDS.values() if card.in_kingdom and (card.set == BASE or card.set in expansions)]
