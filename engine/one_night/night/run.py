"""A night as a pure function of what chance drew and the picks made so far.

Picks arrive in seat order but apply in wake order, so the night is simply run again after each one.
"""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass

from engine.core.audience import Seat
from engine.one_night.night.draws import Draws
from engine.one_night.night.laps import Call, Plan
from engine.one_night.night.picking import AwaitingPick, DueDeed, NoLegalPick, OpenPick, PickKey, Picks
from engine.one_night.night.turn import Turn
from engine.one_night.places import Place
from engine.one_night.role import Role, Step
from engine.one_night.roles import ROLES
from engine.one_night.setup import OneNightSetup
from engine.one_night.tokens import Mark


@dataclass(slots=True)
class Card:
    """A card on the table, with all that the night has done to it."""

    printed: Role
    copied: Role | None = None
    became: str | None = None
    backs: str | None = None
    snatched: bool = False
    face_up: bool = False

    @property
    def role(self) -> Role:
        """What the card makes its holder at the vote."""
        role = ROLES[self.became] if self.became else self.copied or self.printed
        return role.until_it_copies or role


class Night:
    """The table after every step has run as far as its picks allow.

    `agenda` lists for each seat, in wake order, what it did and learnt and the picks that it still owes.
    """

    def __init__(
        self,
        setup: OneNightSetup,
        plan: Plan,
        draws: Draws,
        picks: Picks,
        unchosen: Mapping[PickKey, str] | None = None,
    ) -> None:
        self.picks, self.unchosen = picks, unchosen or {}
        """`unchosen` says why each of its picks was not made by its seat."""
        cards = [Card(ROLES[card]) for card in draws.deal]
        self._lay_out(setup, draws, cards, tuple(range(setup.players)), setup.centre)
        self.agenda: list[list[DueDeed | OpenPick]] = [[] for _ in self.seats]
        self.woke: dict[str, Sequence[Seat]] = {}
        for call in plan.calls:
            self.woke[call.id] = self.woken_by(call)
            self.take(call, self.woke[call.id])
            self.stand_in_for(call.step)

    def _lay_out(
        self, setup: OneNightSetup, draws: Draws, dealt: list[Card], seats: tuple[Seat, ...], centre: tuple[str, ...]
    ) -> None:
        self.setup, self.draws, self.dealt, self.seats, self.centre = setup, draws, dealt, seats, centre
        self.cards: dict[Place, Card] = dict(zip((*seats, *centre), dealt, strict=True))
        self.night_roles = [self.dealt[seat].printed for seat in self.seats]
        self.doubles: set[Seat] = set()
        self.feared: set[Seat] = set()
        self.active: set[Seat] = set()
        self.shields: set[Seat] = set()
        self.marks = [Mark.CLARITY] * len(seats)
        self.bitten: tuple[Seat, ...] = ()
        self.artifacts: dict[Seat, str] = {}
        self.taps: list[tuple[Seat, Seat]] = []
        self.pointing: dict[Seat, Seat] = {}
        self.announced: dict[str, str] = {}
        self.stood_in: list[str] = []

    def stand_in_for(self, step: Step) -> bool:
        """Chance announces for a step in which no seat did. Says whether it had to."""
        if step.stand_in is None or step.id in self.announced:
            return False
        self.announced[step.id] = self.draws.stand_ins[step.id]
        self.stood_in.append(step.id)
        step.stand_in.takes_effect(self, self.announced[step.id])
        return True

    def woken_by(self, call: Call) -> Sequence[Seat]:
        if call.step.for_everybody:
            return self.seats
        return [
            seat
            for seat, role in enumerate(self.night_roles)
            if call.origin in role.steps and seat not in self.feared and call.is_for(double=seat in self.doubles)
        ]

    def take(self, call: Call, seats: Sequence[Seat]) -> None:
        for seat in seats:
            with suppress(AwaitingPick, NoLegalPick):
                Turn(self, call, seat).take()

    def owed_by(self, seat: Seat, lap: int) -> OpenPick | None:
        return next((item for item in self.agenda[seat] if isinstance(item, OpenPick) and item.lap <= lap), None)

    def next_in_wake_order(self) -> OpenPick | None:
        """The first pick that is owed. Every step before it is complete, so it can be asked at once."""
        owed = (item for agenda in self.agenda for item in agenda if isinstance(item, OpenPick))
        return min(owed, key=lambda pick: pick.order, default=None)
