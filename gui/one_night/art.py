"""How One Night's roles, steps and tokens look."""

from collections.abc import Sequence
from dataclasses import replace

from engine.core.messages import Message
from engine.one_night.decks import in_wake_order
from engine.one_night.night.laps import COPY_SUFFIX
from engine.one_night.night.ripples import RIPPLE
from engine.one_night.role import Team
from engine.one_night.roles import ROLES, STEPS
from engine.one_night.setup import role_name
from engine.one_night.tokens import ARTIFACTS, MARK_EMBLEMS
from gui.kit.drawing.card_art import CardFace
from gui.kit.theme import ALIEN, ALONE, MUTED, VAMPIRE, VILLAGE, WOLF
from gui.table.widgets.role_list import ListedRole
from gui.table.widgets.tokens import Badge
from gui.text import Text

EMBLEMS = {role.id: role.emblem for role in ROLES.values()}
GROUP_BADGES = {group: icon for role in ROLES.values() for group, icon in role.badges.items()}
ACT_BADGES = {
    "shield": "shield",
    "tap": "gesture-tap",
    "artifact": "diamond-stone",
    "point": "hand-pointing-right",
    "name": "hand-pointing-right",
    "turn-up": "flip-vertical",
    "snatch": "alien",
}
RIPPLE_EMBLEM = "waves"
_TEAM_COLOURS: dict[str, str] = {Team.VILLAGE: VILLAGE, Team.WEREWOLF: WOLF, Team.VAMPIRE: VAMPIRE, Team.ALIEN: ALIEN}


def team_colour(team: str) -> str:
    return _TEAM_COLOURS.get(team, ALONE)


def role_colour(role: str) -> str:
    return team_colour(ROLES[role].team)


def team_name(team: str) -> Message:
    """A role that plays for itself gives its name to its team."""
    return Message(f"one-night-team-{team}") if team in _TEAM_COLOURS else role_name(team)


def goal_of(text: Text, role: str) -> str:
    """A role has its team's goal, unless it has a line of its own."""
    own = f"one-night-rule-goal-of-{role}"
    return text(own if text.has(own) else f"one-night-rule-goal-{ROLES[role].team}")


def has_a_teams_goal(text: Text, role: str) -> bool:
    return ROLES[role].team in _TEAM_COLOURS and not text.has(f"one-night-rule-goal-of-{role}")


def both_names(text: Text, role: str, between: str = " / ") -> str:
    return between.join(text.both_names(role_name(role)))


def plain_face(role: str) -> CardFace:
    return CardFace(EMBLEMS[role], role_colour(role), portrait=f"one-night/{role}")


def named_face(text: Text, role: str) -> CardFace:
    """For a place that sets the words itself, such as a chip."""
    return replace(plain_face(role), name=text(role_name(role)), footnote=text.second_name(role_name(role)))


def badge_face(badge: Badge) -> CardFace:
    return CardFace(str(badge.icon), badge.colour, badge.said)


def role_face(text: Text, role: str, *, with_team: bool = False) -> CardFace:
    team = ROLES[role].team
    own_team = text(team_name(team) if team in _TEAM_COLOURS else Message("one-night-team-own")) if with_team else ""
    return plain_face(role).named(text(role_name(role)), text.second_name(role_name(role)), own_team)


def role_tip(text: Text, role: str) -> str:
    return f"{both_names(text, role)}: {text(f'one-night-rule-{role}')}"


def listed_roles(text: Text, deck: Sequence[str]) -> list[ListedRole]:
    """In wake order. A role whose goal is not a whole team's has that too."""

    def rule(role: str) -> str:
        goal = "" if has_a_teams_goal(text, role) else f" {goal_of(text, role)}"
        return text(f"one-night-rule-{role}") + goal

    return [
        ListedRole(plain_face(role), both_names(text, role), rule(role), deck.count(role))
        for role in dict.fromkeys(in_wake_order(deck))
    ]


def step_title(text: Text, step: str) -> tuple[str, str]:
    """The name and the emblem that stand for a step."""
    if step.endswith(COPY_SUFFIX):
        step = next(each.id for each in STEPS.values() if each.makes_a_double)
    if step in ROLES:
        return text(role_name(step)), EMBLEMS[step]
    return text(f"one-night-step-{step}"), RIPPLE_EMBLEM if step == RIPPLE else STEPS[step].emblem


def mark_name(mark: str) -> Message:
    return Message(f"one-night-token-mark-{mark}")


def artifact_name(artifact: str) -> Message:
    return Message(f"one-night-token-artifact-{artifact}")


def mark_badge(text: Text, mark: str) -> Badge:
    return Badge(MARK_EMBLEMS[mark], VAMPIRE, text(mark_name(mark)))


def artifact_badge(text: Text, artifact: str) -> Badge:
    return Badge(ARTIFACTS[artifact].emblem, ALONE, text(artifact_name(artifact)))


def number_badge(text: Text, seat: int) -> Badge:
    return Badge(seat + 1, MUTED, text("one-night-badge-number", number=seat + 1))


def gone_badge(text: Text) -> Badge:
    return Badge("exit-run", MUTED, text("one-night-badge-went-home"))


def died_badge(text: Text) -> Badge:
    return Badge("skull", WOLF, text("one-night-badge-died"))
