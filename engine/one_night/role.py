"""What a role is made of: a team, traits that other rules ask about, and steps in the night."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, Flag, StrEnum, auto
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from engine.one_night.turn import Turn


class Team(StrEnum):
    VILLAGE = "village"
    WEREWOLF = "werewolf"
    TANNER = "tanner"


class Trait(Flag):
    NONE = 0
    WOLF = auto()
    MINION = auto()
    MASON = auto()
    HUNTER = auto()
    TANNER = auto()


class Zone(Flag):
    """The parts of the table that a step can read or change. The laps are worked out from these."""

    NONE = 0
    PLAYER_CARDS = auto()
    CENTRE_CARDS = auto()
    MARKS = auto()
    SHIELDS = auto()
    NIGHT_ROLES = auto()
    BITE = auto()
    ACTIVITY = auto()
    FACE_UP_CENTRE = auto()
    FACE_UP_PLAYERS = auto()
    ARTIFACTS = auto()
    TAPS = auto()
    POINTING = auto()


class Copy(Enum):
    """When a Doppelgänger who copied the role takes this step."""

    TOGETHER = auto()
    AT_ONCE = auto()
    AFTERWARDS = auto()


@dataclass(frozen=True, slots=True, eq=False)
class Step:
    """One entry of the wake order. `Turn` asserts every declaration here while the step runs."""

    id: str
    act: Callable[[Turn], None]
    wake: int
    picks: int
    picks_centre: bool
    needs_setting: str | None
    pick_reads: Zone
    show_reads: Zone
    changes: Zone
    copy: Copy
    copies_a_role: bool
    after: Step | None
    joint: bool
    holds_back_the_rest: bool


def step(
    wake: int,
    *,
    picks: int = 0,
    picks_centre: bool = False,
    needs_setting: str | None = None,
    pick_reads: Zone = Zone.NONE,
    show_reads: Zone = Zone.NONE,
    changes: Zone = Zone.NONE,
    copy: Copy = Copy.TOGETHER,
    copies_a_role: bool = False,
    after: Step | None = None,
    joint: bool = False,
    holds_back_the_rest: bool = False,
) -> Callable[[Callable[[Turn], None]], Step]:
    """Make a step of a function, whose name becomes the step's stored id.

    `wake` is its place in the wake order and `picks` the most that it asks, which is none while the setting
    `needs_setting` is off. `pick_reads` is what a player must know in order to choose, and `show_reads` what the
    outcome depends on besides. The step begins only once `after` has been shown. The outcome of a `joint` step
    waits for every teammate's pick, and no later step begins before one that `holds_back_the_rest` is shown.
    """

    def define(act: Callable[[Turn], None]) -> Step:
        return Step(
            id=act.__name__.replace("_", "-"),
            act=act,
            wake=wake,
            picks=picks,
            picks_centre=picks_centre,
            needs_setting=needs_setting,
            pick_reads=pick_reads,
            show_reads=show_reads,
            changes=changes,
            copy=copy,
            copies_a_role=copies_a_role,
            after=after,
            joint=joint,
            holds_back_the_rest=holds_back_the_rest,
        )

    return define


@dataclass(frozen=True, slots=True, eq=False)
class Role:
    id: str
    team: Team = Team.VILLAGE
    copies: int = 1
    traits: Trait = Trait.NONE
    steps: tuple[Step, ...] = ()
    until_it_copies: Role | None = None
    """What the card counts as at the vote if it never copied another."""
