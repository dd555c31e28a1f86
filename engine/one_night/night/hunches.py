"""The guesses that fill a visit, and how each is scored at the reveal."""

from collections.abc import Callable, Iterable, Mapping
from enum import Enum, auto
from typing import NamedTuple

from engine.one_night.role import Role, Team


class Truth(NamedTuple):
    """What turned out to be so of one place."""

    team: str
    kind: Team | None
    moved: bool
    died: bool


class About(Enum):
    """What a hunch is a guess about."""

    PLAYER = auto()
    CENTRE = auto()
    ONESELF = auto()
    """Answered with yes or no, on the buttons that a role's pick of a word has."""


class HunchKind(NamedTuple):
    """One wording of a hunch, and how it is scored."""

    about: About
    is_so: Callable[[Truth], bool]
    needs: Team | None = None


def _monster(about: About, kind: Team) -> HunchKind:
    return HunchKind(about, lambda truth: truth.kind is kind, kind)


HUNCHES: Mapping[str, HunchKind] = {
    "werewolf": _monster(About.PLAYER, Team.WEREWOLF),
    "vampire": _monster(About.PLAYER, Team.VAMPIRE),
    "alien": _monster(About.PLAYER, Team.ALIEN),
    "trust": HunchKind(About.PLAYER, lambda truth: truth.team == Team.VILLAGE),
    "dies": HunchKind(About.PLAYER, lambda truth: truth.died),
    "keeps": HunchKind(About.PLAYER, lambda truth: not truth.moved),
    "centre-werewolf": _monster(About.CENTRE, Team.WEREWOLF),
    "centre-village": HunchKind(About.CENTRE, lambda truth: truth.team == Team.VILLAGE),
    "survives": HunchKind(About.ONESELF, lambda truth: not truth.died),
}


def hunches_for(roles: Iterable[Role]) -> list[str]:
    """Nobody is asked about a kind of monster that the deck does not have."""
    kinds = {None, *(role.kind for role in roles)}
    return [name for name, kind in HUNCHES.items() if kind.needs in kinds]
