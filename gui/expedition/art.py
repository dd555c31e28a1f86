"""How Wolf Expedition's roles, cards and tokens look."""

from collections.abc import Iterable
from dataclasses import replace

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter

from engine.core.messages import Message
from engine.expedition import roles
from engine.expedition.finale import HOLD, RAISE
from engine.expedition.roles import FAIL, ROLES, SUCCESS, role_name
from engine.expedition.setup import in_role_order
from gui.kit.drawing.card_art import CardFace
from gui.kit.theme import GOLD, MOON, MUTED, PANEL, VILLAGE, WOLF, blend
from gui.table.widgets.tokens import Badge, draw_badges
from gui.text import Text

EMBLEMS = {
    "villager": "home",
    "seer": "crystal-ball",
    "wanderer": "hiking",
    "greenhorn": "sprout",
    "werewolf": "wolf",
    "moonlight-wolf": "weather-night",
    "witch": "broom",
}
SIDE_BADGES = {roles.VILLAGE: Badge("home-group", VILLAGE), roles.WOLVES: Badge("paw", WOLF)}
CARD_BADGES = {SUCCESS: Badge("flag-variant", VILLAGE), FAIL: Badge("skull", WOLF)}
RESULT_BADGES = {True: CARD_BADGES[SUCCESS], False: Badge("wolf", WOLF)}

LEADER = Badge("crown", MOON)
TOKEN = Badge("auto-fix", GOLD)
AMULET = Badge("necklace", MOON)
LATE = Badge("timer-sand", MUTED)

_MARKS = {
    "leader": LEADER,
    "token": TOKEN,
    "amulet": AMULET,
    "late": LATE,
    "inspected": Badge("magnify", MUTED),
    "may-lead": Badge("star-four-points", blend(MUTED, PANEL, 0.3).name()),
    "lie": Badge("drama-masks", WOLF),
    "member": Badge("shoe-print", MUTED),
    "your-hand": Badge("hand-pointing-right", GOLD),
    **{f"{how}-{side}": badge for side, badge in SIDE_BADGES.items() for how in ("seen", "said")},
}
_MOONS = {RAISE: Badge("chevron-triple-up", WOLF), HOLD: Badge("weather-cloudy", VILLAGE)}


def mark(text: Text, name: str) -> Badge:
    """A badge with its meaning, which is the message `expedition-key-<name>`."""
    return replace(_MARKS[name], said=text(f"expedition-key-{name}"))


def draw_mark(painter: QPainter, badge: Badge, centre: QPointF, side: float) -> None:
    draw_badges(painter, [badge], centre, side)


def role_badge(role: str, said: str) -> Badge:
    return Badge(EMBLEMS[role], role_colour(role), said)


def role_colour(role: str) -> str:
    return SIDE_BADGES[ROLES[role].side].colour


def side_name(text: Text, side: str) -> str:
    return text(f"expedition-side-{side}")


def on_side(text: Text, side: str) -> str:
    """The side as the end of a sentence about somebody who appears to be on it."""
    return text(f"expedition-on-side-{side}")


def both_names(text: Text, role: str) -> str:
    return " / ".join(text.both_names(role_name(role)))


def role_picture(role: str) -> CardFace:
    return CardFace(EMBLEMS[role], role_colour(role), portrait=f"expedition/{role}")


def role_face(text: Text, role: str, *, with_side: bool = False) -> CardFace:
    name, side = role_name(role), side_name(text, ROLES[role].side) if with_side else ""
    return role_picture(role).named(text(name), text.second_name(name), side)


def deck_faces(text: Text, deck: Iterable[str]) -> list[CardFace]:
    return [role_face(text, role) for role in in_role_order(deck)]


def role_rule(text: Text, role: str) -> str:
    return text(f"expedition-rule-{role}")


def goal_of(text: Text, role: str) -> str:
    return text(f"expedition-goal-{ROLES[role].side}")


def choice_face(text: Text, choice: str) -> CardFace:
    """A Success or a Fail, or the card for raising or holding the Red Moon."""
    badge, name = (CARD_BADGES | _MOONS)[choice], f"expedition-card-{choice}"
    return CardFace(str(badge.icon), badge.colour, text(name), text.second_name(Message(name)))
