"""A night as a pure function of the deal and the picks made so far.

Picks arrive in seat order but apply in wake order, so the night is simply run again after each one.
"""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

from engine.core.audience import Seat
from engine.one_night.laps import plan_for
from engine.one_night.places import Place, places_for
from engine.one_night.role import Role
from engine.one_night.roles import ROLES
from engine.one_night.setup import OneNightSetup
from engine.one_night.turn import AwaitingPick, DueDeed, OpenPick, Picks, Turn


@dataclass(slots=True)
class Card:
    printed: Role
    copied: Role | None = None

    @property
    def role(self) -> Role:
        """What its holder is at the vote."""
        return self.copied or self.printed.until_it_copies or self.printed


class Night:
    """`agenda` lists for each seat, in wake order, what it did and learnt and the picks that it still owes."""

    def __init__(self, setup: OneNightSetup, deal: Sequence[str], picks: Picks) -> None:
        self.setup = setup
        self.picks = picks
        self._dealt = [Card(ROLES[card]) for card in deal]
        self.cards: dict[Place, Card] = dict(zip(places_for(setup.players), self._dealt, strict=True))
        self.night_roles = [card.printed for card in self._dealt[: setup.players]]
        self.agenda: list[list[DueDeed | OpenPick]] = [[] for _ in self.night_roles]
        for call in plan_for(setup).calls:
            woken = [
                seat
                for seat, role in enumerate(self.night_roles)
                if call.wakes(role, copied=self._dealt[seat].copied is not None)
            ]
            for seat in woken:
                with suppress(AwaitingPick):
                    call.step.act(Turn(self, call, seat))

    def become(self, seat: Seat, role: Role) -> None:
        """The change sticks to the card that `seat` was dealt, wherever that card goes."""
        self.night_roles[seat] = self._dealt[seat].copied = role
