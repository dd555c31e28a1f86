"""How Mafia's cards and players look."""

from collections.abc import Sequence

from engine.core.game import View
from engine.mafia.roles import MAFIA, ROLES, TOWN, role_name, role_of
from engine.mafia.rules import MafiaState
from engine.mafia.setup import MafiaSetup, house_card_id
from gui.kit.drawing.card_art import CardFace
from gui.kit.theme import VILLAGE, WOLF
from gui.text import Text

MafiaView = View[MafiaSetup, MafiaState]

ROLE_EMBLEMS = {
    "mafioso": "incognito",
    "detective": "magnify",
    "doctor": "medical-bag",
    "civilian": "home-variant",
    "warlock": "wizard-hat",
    "lover": "heart",
    "accomplice": "handshake",
}
_HOUSE_EMBLEMS = (
    *("crown", "bell", "key", "feather", "anchor", "compass", "lightbulb", "music", "chess-knight", "leaf"),
    *("diamond-stone", "umbrella", "glasses", "dice-5", "fire", "flower", "trumpet", "telescope", "hammer"),
)
EMBLEMS = ROLE_EMBLEMS | {house_card_id(index): emblem for index, emblem in enumerate(_HOUSE_EMBLEMS)}
SIDE_COLOURS = {TOWN: VILLAGE, MAFIA: WOLF}
HOUSE_PAGE = "house-cards"
_MOST_KINDS_IN_A_LINE = 4


def card_colour(card: str) -> str:
    return SIDE_COLOURS[role_of(card).side]


def page_of(card: str) -> str:
    return card if card in ROLES else HOUSE_PAGE


def role_names(text: Text, role: str) -> tuple[str, ...]:
    return text.both_names(role_name(role))


def card_names(text: Text, setup: MafiaSetup, card: str) -> tuple[str, ...]:
    return role_names(text, card) if card in ROLES else (setup.house_cards_by_id[card].name,)


def card_rule(text: Text, setup: MafiaSetup, card: str) -> str:
    return role_rule(text, card, setup.deck.count(card)) if card in ROLES else setup.house_cards_by_id[card].text


def role_rule(text: Text, role: str, team: int = 2) -> str:
    """`team` is how many hold it, since somebody who acts alone is not told of a team."""
    return text(f"mafia-rule-{role}", count=team)


def goal_of(text: Text, card: str) -> str:
    return text(f"mafia-goal-{role_of(card).side}")


def role_face(text: Text, role: str, *, with_side: bool = False) -> CardFace:
    name, *second = role_names(text, role)
    side = text(f"mafia-side-{ROLES[role].side}") if with_side else ""
    return CardFace(EMBLEMS[role], card_colour(role), name, second[0] if second else side, portrait=f"mafia/{role}")


def card_face(text: Text, setup: MafiaSetup, card: str) -> CardFace:
    if card in ROLES:
        return role_face(text, card, with_side=True)
    name, side = setup.house_cards_by_id[card].name, text(f"mafia-side-{TOWN}")
    return CardFace(EMBLEMS[card], card_colour(card), name, side, portrait="mafia/house-card")


def deck_faces(text: Text, deck: Sequence[str]) -> list[CardFace]:
    """One for each card. The house cards, whose names may be long, count as one kind."""
    house = CardFace("script-text", VILLAGE, text("mafia-house-cards"), portrait="mafia/house-card")
    faces = [role_face(text, role) for role in ROLE_EMBLEMS for _ in range(deck.count(role))]
    return faces + [house] * (len(deck) - len(faces))


def deck_in_words(text: Text, setup: MafiaSetup) -> str:
    counts = {" / ".join(role_names(text, role)): setup.deck.count(role) for role in ROLE_EMBLEMS}
    counts[text("mafia-house-cards")] = setup.house_cards_dealt.total()
    kinds = [f"{name} ×{count}" for name, count in counts.items() if count]
    half = -(-len(kinds) // 2)
    lines = [kinds] if len(kinds) <= _MOST_KINDS_IN_A_LINE else [kinds[:half], kinds[half:]]
    return "\n".join("  ·  ".join(line) for line in lines)
