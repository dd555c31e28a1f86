"""The marks and the artifacts."""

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
