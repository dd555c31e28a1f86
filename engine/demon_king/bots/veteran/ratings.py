"""What `veteran` thinks of each card, in Silvers, before it looks at the table."""

from typing import NamedTuple

from engine.demon_king.card import ACTION, RUINS
from engine.demon_king.sets import CARDS


class Worth(NamedTuple):
    """A card's rating.

    `alone` is for a first copy, leaving aside what it does to others. `harm` is what it costs each victim.
    """

    alone: float
    harm: float = 0


# fmt: off
_ALONE = {
    "copper": -0.3, "curse": -1, "silver": 1, "gold": 1.9,
    # Base
    "cellar": 0.3, "chapel": 0.05, "moat": 0.6, "chancellor": 0.9, "village": 0.2, "woodcutter": 0.8, "workshop": 0.3,
    "bureaucrat": 0.7, "feast": 0.5, "militia": 0.85, "moneylender": 0.9, "remodel": 0.5, "smithy": 1.6, "spy": 0.4,
    "thief": 0.1, "throne-room": 0.2, "council-room": 1.85, "festival": 1.05, "laboratory": 1.4, "library": 1.5,
    "market": 1.1, "mine": 1.1, "witch": 0.9, "adventurer": 1.5,
    # Intrigue
    "courtyard": 1.2, "pawn": 0.35, "secret-chamber": 0.5, "masquerade": 1.15, "shanty-town": 0.6, "steward": 0.95,
    "swindler": 0.85, "wishing-well": 0.6, "baron": 0.02, "bridge": 1.05, "conspirator": 0.85, "coppersmith": 0.85,
    "ironworks": 0.4, "mining-village": 0.3, "scout": 0.05, "minion": 1.05, "saboteur": 0.02, "torturer": 1.6,
    "trading-post": 1.1, "tribute": 1.1, "upgrade": 0.9,
    # Seaside
    "embargo": 0.5, "haven": 0.3, "lighthouse": 0.8, "native-village": 0.2, "pearl-diver": 0.2, "ambassador": 0.3,
    "fishing-village": 0.9, "lookout": 0.6, "smugglers": 0.5, "warehouse": 0.7, "caravan": 1.1, "cutpurse": 0.85,
    "navigator": 0.95, "pirate-ship": 0.15, "salvager": 0.3, "sea-hag": 0.02, "treasure-map": 0.1, "bazaar": 1,
    "explorer": 1.3, "ghost-ship": 0.8, "merchant-ship": 1.55, "outpost": 0.9, "tactician": 1.1, "treasury": 1.2,
    "wharf": 2.1,
    # Prosperity
    "loan": 0.4, "trade-route": 0.3, "watchtower": 0.6, "bishop": 0.4, "monument": 0.85, "quarry": 0.2,
    "talisman": 0.3, "workers-village": 0.4, "city": 0.4, "contraband": 0.9, "counting-house": 1.1, "mint": 0.05,
    "mountebank": 0.9, "rabble": 1.6, "royal-seal": 1.15, "vault": 1.95, "venture": 1.45, "goons": 0.9,
    "grand-market": 2, "hoard": 1.95, "bank": 2.2, "expand": 0.9, "forge": 0.3, "kings-court": 0.5, "peddler": 1,
    # Dark Ages
    "poor-house": 0.2, "beggar": 0.6, "squire": 0.6, "vagrant": 0.44, "forager": 0.6, "hermit": 0.7,
    "market-square": 0.4, "sage": 0.7, "storeroom": 0.8, "urchin": 0.25, "armory": 0.5, "death-cart": 0.3,
    "fortress": 0.2, "ironmonger": 1.1, "marauder": 0.8, "procession": 0.1, "rats": 0.05, "scavenger": 1.2,
    "wandering-minstrel": 0.2, "band-of-misfits": 0.9, "bandit-camp": 1.25, "catacombs": 1.8, "count": 1.2,
    "counterfeit": 1.3, "cultist": 0.95, "graverobber": 0.3, "junk-dealer": 1.3, "mystic": 1.25, "pillage": 0.9,
    "rebuild": -0.1, "rogue": 0.95, "altar": 1.1, "hunting-grounds": 2, "madman": 2, "mercenary": 1.2, "spoils": 1.2,
    "knights": 0.4, "dame-anna": 0.6, "dame-molly": 0.1, "dame-natalie": 0.4, "dame-sylvia": 0.85, "sir-bailey": 0.3,
    "sir-destry": 0.7, "sir-martin": 0.1, "sir-michael": 0.02, "sir-vander": 0.1,
    "ruins": -0.8, "abandoned-mine": -0.5, "ruined-library": -0.7, "ruined-market": -0.8, "ruined-village": -0.9,
    "survivors": -0.8,
}
_HARM = {
    "militia": 0.6, "council-room": -0.3, "witch": 1.7, "swindler": 0.6, "saboteur": 0.7, "torturer": 0.8,
    "ambassador": 0.9, "cutpurse": 0.45, "pirate-ship": 0.15, "sea-hag": 2, "ghost-ship": 0.8, "bishop": -0.2,
    "mountebank": 1.5, "rabble": 0.2, "vault": -0.05, "goons": 0.6, "urchin": 0.15, "marauder": 1.3, "cultist": 1.3,
    "pillage": 0.5, "rogue": 0.3, "mercenary": 0.5,
} | dict.fromkeys(("knights", *CARDS["knights"].mix), 0.7) | {"sir-michael": 1.3}
# fmt: on

WORTH = {card: Worth(_ALONE.get(card, 0.3), _HARM.get(card, 0)) for card in CARDS}

HANDS_OUT = dict.fromkeys(("witch", "sea-hag", "mountebank", "torturer"), "curse") | dict.fromkeys(
    ("marauder", "cultist"), RUINS
)
"""An Attack whose harm lasts only as long as a pile does."""

TERMINALS = frozenset(card.id for card in CARDS.values() if ACTION in card.types and not card.actions) - {"pawn"}
"""The Action cards that give no Action back."""

VILLAGES = frozenset(card.id for card in CARDS.values() if card.actions > 1)
THINNERS = frozenset(("chapel",))
JUNK = frozenset(("curse", *CARDS[RUINS].mix))
REPLAYERS = frozenset(("throne-room", "kings-court", "procession"))
MUST_TRASH = frozenset(("remodel", "upgrade", "salvager", "trade-route", "bishop", "forager", "junk-dealer", "rats",
                        "expand", "altar", "trading-post", "ambassador", "forge"))  # fmt: skip


def _use_in_hand(card: str) -> float:
    if card in JUNK:
        return 0.2 * (card != "curse")
    if ACTION in CARDS[card].types:
        return 2 * sum(map(abs, WORTH[card]))
    return {"bank": 4, "venture": 2.5, "counterfeit": 2.5}.get(card, CARDS[card].coins)


USE_IN_HAND = {card: _use_in_hand(card) for card in CARDS}
"""About the coins that a card in hand is good for."""
