"""The emblems and colours of Hunter's Moon."""

from engine.hunters_moon.fields import Words
from engine.hunters_moon.sheets import Ability, Sheet
from gui.kit.drawing.card_art import CardFace
from gui.kit.theme import ALIEN, VAMPIRE, WOLF
from gui.text import Text

GAME_ID = "hunters-moon"
COLOUR = ALIEN
CLOSE_QUARTERS = 0.8
IDLE_SECONDS = 600
"""A game master may talk for minutes without touching the laptop."""
EMBLEM = "bow-arrow"
PLACE_EMBLEM = "map-marker"
STAND_IN = "†"
STAND_IN_COLOUR = VAMPIRE
FAMILY_EMBLEMS = {
    "fire": "fire",
    "spear": "spear",
    "knife": "knife-military",
    "luck": "clover",
    "gun": "pistol",
    "combustible": "bottle-tonic",
}
FOE_EMBLEMS = {"monobeast": "spider", "upper": "spider-thread", "killer": "skull-crossbones", "device": "robot"}
_TYPE_ICONS = {"attack": "sword", "support": "hand-heart", "auxiliary": "plus-circle", "passive": "infinity"}


def say(text: Text, words: Words) -> str:
    """The group's own words as they are, and ours translated."""
    return words if isinstance(words, str) else text(words)


def emblem_of(kind: str) -> str:
    return FOE_EMBLEMS.get(kind, EMBLEM)


def portrait_file(portrait: str | None) -> str:
    return f"{GAME_ID}/{portrait}" if portrait else ""


def colour_of(sheet: Sheet) -> str:
    return COLOUR if sheet.is_hunter else WOLF


def ability_icon(ability: Ability) -> str:
    return _TYPE_ICONS.get(ability.type or "", "script-text-outline")


def sheet_face(sheet: Sheet, name: str = "") -> CardFace:
    return CardFace(emblem_of(sheet.kind), colour_of(sheet), name, portrait=portrait_file(sheet.portrait))
