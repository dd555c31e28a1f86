"""How Demon King's cards look, and what they say."""

import json
import re
from functools import cache
from typing import NamedTuple

from engine.demon_king.card import ACTION, ATTACK, CURSE, DURATION, REACTION, RUINS, VICTORY, card_name
from engine.demon_king.sets import CARDS
from gui.kit.drawing.card_art import CardFace
from gui.kit.theme import GOLD, GOOD, MOON, VAMPIRE, VILLAGE, WOLF
from gui.resources import ASSETS
from gui.text import Text

EMBLEMS: dict[str, str] = json.loads((ASSETS / "demon-king-emblems.json").read_bytes())
"""Each card's own icon, by its name in the Material Design font."""
KING_EMBLEM = "demon-king"
HEAL_EMBLEM = "heart-plus"
KING_COLOUR = VAMPIRE
HEART = WOLF
SYMBOLS = {
    "cards": ("cards", VILLAGE),
    "actions": ("lightning-bolt", MOON),
    "buys": ("cart", GOOD),
    "coins": ("circle", GOLD),
}
"""The icon and colour that stand for each unit of a bonus."""

_BEFORE_LAST_NUMBER = re.compile(r" (?=\+?\d$)")
"""A line does not break here, or the number would stand alone."""
_METALS = {"copper": "#D99A6C", "silver": "#C5CBDB"}
_TYPE_COLOURS = {
    ATTACK: WOLF,
    DURATION: "#F2A65A",
    RUINS: "#A8957C",
    REACTION: VILLAGE,
    CURSE: VAMPIRE,
    VICTORY: "#F29BB2",
    ACTION: MOON,
}


class Bonus(NamedTuple):
    """One of a card's plain gains, such as two cards."""

    unit: str
    number: int


def colour_of(card: str) -> str:
    types = CARDS[card].types
    return _METALS.get(card) or next((colour for kind, colour in _TYPE_COLOURS.items() if kind in types), GOLD)


def short_name(text: Text, card: str) -> str:
    short = f"demon-king-rule-short-{card}"
    return text(short if text.has(short) else card_name(card))


@cache
def both_names(text: Text, card: str) -> str:
    return " / ".join(text.both_names(card_name(card)))


def types_of(text: Text, card: str) -> str:
    return " · ".join(text(f"demon-king-rule-type-{kind}") for kind in CARDS[card].types)


def bonuses_of(card: str) -> tuple[Bonus, ...]:
    gives = (Bonus(unit, getattr(CARDS[card], unit)) for unit in ("cards", "actions", "buys", "coins"))
    return tuple(bonus for bonus in gives if bonus.number)


def bonus_words(text: Text, bonus: Bonus) -> str:
    # A number stays on the line of its unit.
    return text(f"demon-king-rule-plus-{bonus.unit}", count=bonus.number).replace(" ", "\xa0")


def _words(text: Text, card: str, words_id: str, *, classic: bool) -> str:
    if classic and CARDS[card].points:
        return text("demon-king-rule-points", count=CARDS[card].points).replace("-", "\N{MINUS SIGN}")
    return text(words_id) if text.has(words_id) else ""


def gist_of(text: Text, card: str, *, classic: bool = False) -> str:
    """What a card does beyond its bonuses, in the few words that fit on it."""
    gist = _words(text, card, f"demon-king-rule-gist-{card}", classic=classic)
    return _BEFORE_LAST_NUMBER.sub("\xa0", gist)


def effect_of(text: Text, card: str, *, classic: bool = False) -> str:
    """What a card does beyond its bonuses, in full."""
    return _words(text, card, f"demon-king-rule-of-{card}", classic=classic)


def rule_of(text: Text, card: str, *, classic: bool = False) -> str:
    bonuses = ", ".join(bonus_words(text, bonus) for bonus in bonuses_of(card))
    return "\n".join(filter(None, (bonuses, effect_of(text, card, classic=classic))))


@cache
def about(text: Text, card: str, *, classic: bool = False) -> str:
    """The whole card, as words."""
    title = " · ".join(dict.fromkeys((both_names(text, card), types_of(text, card))))
    return f"{title}\n{rule_of(text, card, classic=classic)}"


def card_face(text: Text, card: str) -> CardFace:
    footnote = text.second_name(card_name(card)) or types_of(text, card)
    return CardFace(EMBLEMS[card], colour_of(card), text(card_name(card)), footnote, warmth=0.3)
