"""The guesses that fill a visit, and how each is scored at the reveal."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from engine.one_night.role import Role, Team, Trait


class Truth(NamedTuple):
    """What turned out to be so of one place."""

    role: Role
    moved: bool
    died: bool


class HunchKind(NamedTuple):
    about_centre: bool
    is_right: Callable[[Truth], bool]


HUNCHES: Mapping[str, HunchKind] = {
    "werewolf": HunchKind(False, lambda truth: Trait.WOLF in truth.role.traits),
    "trust": HunchKind(False, lambda truth: truth.role.team is Team.VILLAGE),
    "dies": HunchKind(False, lambda truth: truth.died),
    "keeps": HunchKind(False, lambda truth: not truth.moved),
    "centre-werewolf": HunchKind(True, lambda truth: Trait.WOLF in truth.role.traits),
    "centre-village": HunchKind(True, lambda truth: truth.role.team is Team.VILLAGE),
}
