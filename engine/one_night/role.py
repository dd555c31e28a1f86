"""What a role is made of: a team, traits that other rules ask about, steps in the night, and perhaps a goal."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, Flag, StrEnum, auto
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple

from engine.core.audience import Seat

if TYPE_CHECKING:
    from engine.one_night.day.table import Fate, Sway, Table
    from engine.one_night.night.run import Night
    from engine.one_night.night.turn import Turn


class Team(StrEnum):
    """The main teams. A role that plays for itself has a team named by its own id."""

    VILLAGE = "village"
    WEREWOLF = "werewolf"
    VAMPIRE = "vampire"
    ALIEN = "alien"


class Trait(Flag):
    """Something about a role that other rules ask for."""

    NONE = 0
    WOLF = auto()
    VAMPIRE = auto()
    ALIEN = auto()
    DREAMER = auto()
    HELPER = auto()
    MINION = auto()
    MASON = auto()
    SEER = auto()
    TANNER = auto()
    ASSASSIN = auto()
    GROOB = auto()
    ZERB = auto()
    CURSED = auto()
    HUNTER = auto()
    BODYGUARD = auto()
    PRINCE = auto()
    MASTER = auto()
    DISEASED = auto()


KINDS = {Trait.WOLF: Team.WEREWOLF, Trait.VAMPIRE: Team.VAMPIRE, Trait.ALIEN: Team.ALIEN}
"""The kinds of monster. Each team's id is also that of its plain role."""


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


CARDS = Zone.PLAYER_CARDS | Zone.CENTRE_CARDS


class Copy(Enum):
    """When a Doppelgänger who copied the role takes this step."""

    TOGETHER = auto()
    AT_ONCE = auto()
    AFTERWARDS = auto()


class StandIn(NamedTuple):
    """What is announced for a step in which no seat announced anything: one of `options`, which `takes_effect`."""

    options: Callable[[Sequence[Role]], Sequence[str]]
    takes_effect: Callable[[Night, str], None] = lambda night, answer: None


@dataclass(frozen=True, slots=True, eq=False)
class Variant:
    """A role's instructions, which change from game to game.

    One of the ids that `fit` a deck and a number of players is drawn and announced before the first lap.

    `forms` gives, for an id, the declarations that replace those of the step with this variant.
    """

    key: str
    ids: tuple[str, ...]
    forms: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)
    fit: Callable[[str, Sequence[Role], int], bool] = lambda variant, roles, players: True


@dataclass(frozen=True, slots=True, eq=False)
class Step:
    """One entry of the wake order. `Turn` asserts the declarations while the step runs."""

    id: str
    act: Callable[[Turn], None]
    wake: int
    dusk_wake: int | None = None
    """Its place in a deck with a mark check, if that differs."""
    picks: int = 0
    """The most that it asks, which is none while the setting `needs_setting` is off."""
    picks_centre: bool = False
    words: tuple[str, ...] = ()
    """The answers that it may offer which are no place on the table."""
    picks_apart: bool = False
    """Each pick can be declined without ending the action."""
    needs_setting: str | None = None
    pick_reads: Zone = Zone.NONE
    """What a player must know in order to choose."""
    show_reads: Zone = Zone.NONE
    """What the outcome depends on besides."""
    changes: Zone = Zone.NONE
    copy: Copy = Copy.TOGETHER
    repeat_reads: Zone = Zone.NONE
    """What the Doppelgänger must know besides, when she repeats the step afterwards."""
    repeat_wake: float | None = None
    """Where that repeat comes, if not straight after the step."""
    copies_a_role: bool = False
    """The seat goes on as if it had been dealt the role, unless the step `makes_a_double`."""
    makes_a_double: bool = False
    """The seat takes the copied role's steps as each one's `copy` says."""
    after: Step | None = None
    """It begins only once that step has been shown."""
    after_all: bool = False
    joint: bool = False
    """Its outcome waits for every teammate's pick."""
    holds_back_the_rest: bool = False
    """No later step begins before this one is shown."""
    for_everybody: bool = False
    wakes_alone: bool = False
    """With eyes closed, its seats must not see each other, so a Doppelgänger is called apart."""
    takes_a_sign: bool = False
    """With real cards, players who are asleep give a sign with their hands."""
    one_by_one: tuple[str, ...] = ()
    """The variants in which teammates who wake together each need the screen to themselves."""
    variant: Variant | None = None
    stand_in: StandIn | None = None
    emblem: str = ""
    """Only for a step that is not named after a role."""

    @property
    def looks_between_picks(self) -> bool:
        """Whether each of its picks shows a card that the next one rests on."""
        return self.picks > 1 and bool(self.pick_reads & CARDS)

    def in_form(self, variants: Mapping[str, str]) -> Step:
        form = self.variant.forms.get(variants[self.variant.key]) if self.variant else None
        return replace(self, **form) if form else self

    def declarations(self) -> dict[str, Any]:
        """What a step that imitates this one must declare."""
        names = ("picks", "picks_centre", "words", "pick_reads", "show_reads", "changes")
        return {name: getattr(self, name) for name in names}


def step(wake: int, **declarations: Any) -> Callable[[Callable[[Turn], None]], Step]:
    """Make a `Step` of a function, whose name becomes the step's stored id."""
    return lambda act: Step(act.__name__.replace("_", "-"), act, wake, **declarations)


@dataclass(frozen=True, eq=False)
class Role:
    """A kind of card: its team, its steps in the night and any goal of its own."""

    id: str
    emblem: str
    """A silhouette in `assets/emblems/`, or a Material Design icon."""
    team: str = Team.VILLAGE
    copies: int = 1
    traits: Trait = Trait.NONE
    steps: tuple[Step, ...] = ()
    brings: tuple[Step, ...] = ()
    """Steps for every seat, which exist if this card is in the deck."""
    extra_card: str | None = None
    """The role of a fourth centre card."""
    variant: Variant | None = None
    """One that none of its steps has."""
    badges: Mapping[str, str] = field(default_factory=dict)
    """The icon that the board puts on the seats of each group that this role introduces."""
    pointless_without: Trait = Trait.NONE
    """A sensible deck has another card with this trait."""
    until_it_copies: Role | None = None
    """What the card counts as at the vote if it never copied another."""
    joins_the_village: Callable[[Table], bool] | None = None
    own_goal: Callable[[Table, Seat], Fate] | None = None
    """The condition of a role that is its own team."""
    first_goal: Callable[[Table, Seat], Fate | None] | None = None
    """A goal that replaces its team's and a traitor's."""
    last_goal: Callable[[Table, Seat], Fate] | None = None
    """A goal that replaces its team's, but not a traitor's."""
    sway: Callable[[Table, Seat], Sway | None] | None = None
    """How it can overturn the main teams' result."""
    box: str = ""

    def has(self, trait: Trait) -> bool:
        """Whether it has any of `trait`. Flags are slow to combine, and imagined nights ask this very often."""
        return bool(trait._value_ & self.traits._value_)

    @cached_property
    def kind(self) -> Team | None:
        """The kind of monster that it wakes as."""
        return next((team for trait, team in KINDS.items() if trait in self.traits), None)


def box(name: str, *roles: Role, brings: tuple[Step, ...] = ()) -> tuple[Role, ...]:
    return tuple(replace(role, box=name, brings=role.brings + brings) for role in roles)
