"""Every card, filed by set."""

from collections.abc import Collection

from engine.core.messages import Message
from engine.demon_king.card import BASE, CARDS, REACTION, TREASURE, card_name

# Abilities of one moment are used in the order of their definition, so Treasury comes before Hermit.
from engine.demon_king.sets import base, intrigue, seaside, prosperity, dark_ages, mixed_piles  # isort: skip

__all__ = [
    "CARDS",
    "EXCLUDED",
    "EXCLUDED_FROM",
    "EXPANSIONS",
    "MONEY",
    "OTHER_TREASURES",
    "REACTION_CARDS",
    "kingdom_piles",
    "why_excluded",
]

_SETS = (base, intrigue, seaside, prosperity, dark_ages, mixed_piles)

EXCLUDED: dict[str, str] = {card: reason for module in _SETS for card, reason in module.EXCLUDED.items()}
"""The cards that are never used, with a word for the reason."""

EXCLUDED_FROM: dict[str, str] = {card: module.action.of_set for module in _SETS for card in module.EXCLUDED}
EXPANSIONS = tuple(dict.fromkeys(card.set for card in CARDS.values() if card.set != BASE))
MONEY = {card_id: CARDS[card_id].coins for card_id in ("copper", "silver", "gold")}
"""The Treasures that give coins and nothing else, so that their order of play cannot matter."""

OTHER_TREASURES = frozenset(card.id for card in CARDS.values() if TREASURE in card.types and card.id not in MONEY)
REACTION_CARDS = tuple(card.id for card in CARDS.values() if REACTION in card.types)


def kingdom_piles(expansions: Collection[str] = ()) -> list[str]:
    return [card.id for card in CARDS.values() if card.in_kingdom and (card.set == BASE or card.set in expansions)]


def why_excluded(card_id: str) -> Message:
    return Message(f"demon-king-excluded-{EXCLUDED[card_id]}", card=card_name(card_id))
