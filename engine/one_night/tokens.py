"""The marks and the artifacts."""

from collections.abc import Collection
from enum import StrEnum
from typing import NamedTuple


class Mark(StrEnum):
    """A token of the Vampire box that lies before a seat."""

    CLARITY = "clarity"
    VAMPIRE = "vampire"
    FEAR = "fear"
    BAT = "bat"
    DISEASE = "disease"
    LOVE = "love"
    TRAITOR = "traitor"
    ASSASSIN = "assassin"


MARK_EMBLEMS: dict[str, str] = {
    Mark.CLARITY: "star-four-points",
    Mark.VAMPIRE: "water",
    Mark.FEAR: "emoticon-frown",
    Mark.BAT: "bat",
    Mark.DISEASE: "biohazard",
    Mark.LOVE: "heart",
    Mark.TRAITOR: "heart-broken",
    Mark.ASSASSIN: "target",
}
GROUP_MARKS = {"lovers": Mark.LOVE, "bitten": Mark.VAMPIRE}
"""The groups that a seat can be shown whose members all have one mark."""
_MARK_GIVERS = {
    Mark.VAMPIRE: ("vampire", "master", "count"),
    Mark.FEAR: ("count",),
    Mark.BAT: ("renfield",),
    Mark.DISEASE: ("diseased",),
    Mark.LOVE: ("cupid",),
    Mark.TRAITOR: ("instigator",),
    Mark.ASSASSIN: ("assassin", "apprentice-assassin"),
}


def marks_in(deck: Collection[str]) -> tuple[str, ...]:
    """Those that a seat can have with these cards. Clarity comes first, and stands for no mark at all."""
    given = (mark for mark, givers in _MARK_GIVERS.items() if any(giver in deck for giver in givers))
    return tuple(mark.value for mark in (Mark.CLARITY, *given))


class Artifact(NamedTuple):
    """A token that the Curator can put on a seat."""

    id: str
    emblem: str
    role: str | None = None
    """The role that its holder has at the vote, whatever their card."""
    bonus: bool = False
    makes_a_traitor: bool = False


ARTIFACTS = {
    artifact.id: artifact
    for artifact in (
        Artifact("void", "circle-outline"),
        Artifact("mask", "volume-off"),
        Artifact("shroud", "eye-off"),
        Artifact("claw", "paw-outline", "werewolf"),
        Artifact("brand", "stamper", "villager"),
        Artifact("cudgel", "gavel", "tanner"),
        Artifact("bow", "arrow-projectile", "hunter", bonus=True),
        Artifact("sword", "sword", "bodyguard", bonus=True),
        Artifact("cloak", "crown-outline", "prince", bonus=True),
        Artifact("mist", "weather-fog", "vampire", bonus=True),
        Artifact("dagger", "sword-cross", bonus=True, makes_a_traitor=True),
        Artifact("alien-artifact", "ufo-outline", "alien", bonus=True),
    )
}
