"""The truth of a hunt. Every value in it is immutable, so a copy is shallow and undo is cheap."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from typing import NamedTuple

from engine.hunters_moon.events import Checked
from engine.hunters_moon.setup import HouseRules
from engine.hunters_moon.sheets import Place, Sheet


class Hit(NamedTuple):
    """One victim of an attack.

    `dice` is `None` until they are rolled, and for good if the attack has no damage against this victim.
    """

    victim: str
    dice: tuple[int, ...] | None = None
    frenzy_dice: int = 0


class Assault(NamedTuple):
    """An attack in progress. `parts` is its ability and then its auxiliaries, each with the sheet that pays."""

    who: str
    parts: tuple[tuple[str, str], ...]
    targets: tuple[str, ...]
    bonus: int
    recoil: tuple[tuple[str, int], ...]
    check: Checked | None = None
    hits: tuple[Hit, ...] = ()
    times: int = 1
    open: bool = True

    @property
    def ability(self) -> str:
        return self.parts[0][1]


@dataclass(slots=True)
class State:
    """All that is true of a hunt at one moment."""

    rules: HouseRules
    sheets: dict[str, Sheet]
    places: dict[str, Place]
    table: tuple[str, ...]
    phase: str
    night: str
    mvp: str | None
    number: int = 1
    """The round of a battle or the cycle of the drama."""
    order: tuple[str, ...] = ()
    acted: frozenset[str] = frozenset()
    uses: tuple[tuple[str, str, str], ...] = ()
    """Span, sheet and ability of each use that counts against a limit."""
    shown: frozenset[tuple[str, str]] = frozenset()
    """Each sheet with an ability that the table has seen it use."""
    exposed: frozenset[tuple[str, str]] = frozenset()
    """Each foe with `weakness` or `habit`."""
    known: frozenset[tuple[str, str, str]] = frozenset()
    """Hunter, place and secret."""
    shared: frozenset[tuple[str, str]] = frozenset()
    hidden_prizes: tuple[tuple[str, str, str], ...] = ()
    """Hunter, place and item."""
    taken: frozenset[str] = frozenset()
    nullified: frozenset[str] = frozenset()
    included: frozenset[str] = frozenset()
    revealed_nights: frozenset[str] = frozenset()
    """The nights whose slot of the table is public."""
    revealed_foes: frozenset[str] = frozenset()
    revealed_places: frozenset[str] = frozenset()
    absent: frozenset[str] = frozenset()
    """The hunters whose players have left."""
    joined: tuple[Sheet, ...] = ()
    """The hunters who came late, as they came."""
    bonuses: tuple[tuple[str, str, int], ...] = ()
    """Sheet, `check` or `damage`, and amount of each bonus that is yet to be used."""
    location: str | None = None
    at: dict[str, str] = field(default_factory=dict)
    obstructed: bool = False
    manhunter: int = 0
    banned: frozenset[str] = frozenset()
    assault: Assault | None = None
    objection: State | None = None
    """The last call of the attack that is being applied, or has just been."""
    handed_over: bool = False
    mvp_fixed: bool = False
    rerolled: bool = False

    def copy(self) -> State:
        return replace(self, sheets=dict(self.sheets), places=dict(self.places), at=dict(self.at))
