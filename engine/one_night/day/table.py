"""The table at the vote, as a role's goal sees it."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, Self

from engine.core.audience import Seat
from engine.one_night.role import Role, Team, Trait
from engine.one_night.tokens import Mark

_KEPT_WHEN_TURNED = Trait.HUNTER | Trait.BODYGUARD | Trait.PRINCE | Trait.MASTER | Trait.DISEASED


class Fate(NamedTuple):
    """Whether a seat or a team won. `why` is the stored id of the rule that decided it."""

    won: bool
    why: str

    @classmethod
    def of(cls, won: bool, why_won: str, why_lost: str) -> Self:
        return cls(won, why_won if won else why_lost)


class Sway(NamedTuple):
    """Main teams that win or lose whatever else happened. A loss beats a win."""

    why: str
    wins: tuple[Team, ...]
    loses: tuple[Team, ...]


@dataclass(slots=True)
class Standing:
    """Who one seat is at the vote. A `turned` seat keeps its role's name and a few powers, and nothing else of it."""

    role: Role
    team: str
    turned: bool = False
    mark: Mark = Mark.CLARITY
    traitor: bool = False
    backs: str | None = None

    def has(self, trait: Trait) -> bool:
        return bool(trait & (self.role.traits & _KEPT_WHEN_TURNED if self.turned else self.role.traits))

    def acts_as(self, role: str) -> bool:
        return not self.turned and self.role.id == role

    @property
    def kind(self) -> Team | None:
        """The kind of monster that it is. One that plays for itself is none."""
        kind = Team(self.team) if self.turned else self.role.kind
        return kind if kind == self.team else None


@dataclass(slots=True)
class Table:
    """Every seat's standing and vote, with the deaths and wins that have been worked out so far."""

    seats: list[Standing]
    votes: Sequence[Seat | None]
    variants: Mapping[str, str] = field(default_factory=dict)
    announced: Mapping[str, str] = field(default_factory=dict)
    dead: set[Seat] = field(default_factory=set)
    winning_teams: set[str] = field(default_factory=set)

    @property
    def kinds(self) -> set[Team]:
        return {kind for each in self.seats if (kind := each.kind)}

    def seats_with(self, trait: Trait) -> list[Seat]:
        return [seat for seat, each in enumerate(self.seats) if each.has(trait)]

    def monsters(self, kind: Team) -> list[Seat]:
        return [seat for seat, each in enumerate(self.seats) if each.kind is kind]

    def holders_of(self, mark: Mark) -> list[Seat]:
        return [seat for seat, each in enumerate(self.seats) if each.mark is mark]

    def voted_for_by(self, voters: Iterable[Seat]) -> set[Seat]:
        return {target for voter in voters if (target := self.votes[voter]) is not None}

    def any_died(self, seats: Iterable[Seat]) -> bool:
        return not self.dead.isdisjoint(seats)


def wins_by_dying(table: Table, seat: Seat) -> Fate:
    return Fate.of(seat in table.dead, "died-as-wished", "had-to-die")
