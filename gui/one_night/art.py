"""How One Night's roles look."""

from engine.one_night.role import Team
from engine.one_night.roles import ROLES
from engine.one_night.setup import role_name
from gui.kit.card_art import CardFace
from gui.kit.theme import ALONE, VILLAGE, WOLF
from gui.text import Text

EMBLEMS = {
    "doppelganger": "drama-masks",
    "werewolf": "wolf",
    "minion": "paw",
    "mason": "wall",
    "seer": "crystal-ball",
    "robber": "domino-mask",
    "troublemaker": "swap-horizontal-bold",
    "drunk": "glass-mug-variant",
    "insomniac": "candle",
    "villager": "home",
    "hunter": "bow-arrow",
    "tanner": "emoticon-sad",
}
TEAM_COLOURS: dict[str, str] = {Team.VILLAGE: VILLAGE, Team.WEREWOLF: WOLF, Team.TANNER: ALONE}


def role_colour(role: str) -> str:
    return TEAM_COLOURS[ROLES[role].team]


def team_name(text: Text, role: str) -> str:
    return text(f"one-night-team-{ROLES[role].team}")


def goal_of(text: Text, role: str) -> str:
    """A role has its team's goal, unless it has a line of its own."""
    own = f"one-night-goal-of-{role}"
    return text(own if text.has(own) else f"one-night-goal-{ROLES[role].team}")


def second_name(text: Text, role: str) -> str:
    return text.in_second(lambda words: words(role_name(role)))


def both_names(text: Text, role: str) -> str:
    return " / ".join(filter(None, (text(role_name(role)), second_name(text, role))))


def role_face(text: Text, role: str, *, with_team: bool = False) -> CardFace:
    footnote = second_name(text, role) or (team_name(text, role) if with_team else "")
    return CardFace(EMBLEMS[role], role_colour(role), text(role_name(role)), footnote)
