"""One night's choices and what comes of them. A way to play only differs in how it fills a `Night` in."""

from collections.abc import Container, Mapping, Sequence
from dataclasses import dataclass, field

from engine.core.audience import Seat
from engine.core.messages import Message
from engine.core.questions import Option
from engine.mafia.events import Answered, NightResolved, PotionUsed
from engine.mafia.roles import DETECTIVE, DOCTOR, MAFIOSO, POISON, POTIONS, SHIELD, TEAMS
from engine.mafia.table import Table

POTION = "potion"
POTION_TARGET = "potion-target"
DAWN = "dawn"
NOT_ONESELF = Message("mafia-barred-poison-self")


def joint_choice(picks: Mapping[Seat, Sequence[Seat]], count: int, among: Container[Seat]) -> tuple[Seat, ...]:
    """The players named by most members; then by the member in the higher seat; then named first by that member."""
    rank: dict[Seat, tuple[int, Seat, int]] = {}
    for member in sorted(picks):
        for place, target in enumerate(picks[member]):
            if target in among:
                rank[target] = (rank[target][0] + 1 if target in rank else 1, member, -place)
    return tuple(sorted(sorted(rank, key=rank.__getitem__, reverse=True)[:count]))


def spent_potions(table: Table) -> dict[Option, Message]:
    return {potion: Message("mafia-barred-spent") for potion in POTIONS if potion not in table.potions}


@dataclass(slots=True)
class Night:
    """The choices made so far in one night."""

    number: int
    picks: dict[str, dict[Seat, tuple[Seat, ...]]] = field(default_factory=lambda: {team: {} for team in TEAMS})
    potion: PotionUsed | None = None

    @property
    def accused(self) -> Seat | None:
        """The pick of the detective in the lowest seat. The others only suggest."""
        picks = self.picks[DETECTIVE]
        return picks[min(picks)][0] if picks else None

    def answer_for(self, seat: Seat, table: Table) -> Answered:
        accused = self.accused
        assert accused is not None
        return Answered(self.number, seat, accused, table.cards[accused] == MAFIOSO)

    def resolve(self, table: Table) -> NightResolved:
        """What the dawn would bring. Nothing is changed."""
        attacked = joint_choice(self.picks[MAFIOSO], table.setup.kills, table.alive)
        protected = joint_choice(self.picks[DOCTOR], table.setup.saves, table.alive)
        target_of = {self.potion.potion: self.potion.target} if self.potion else {}
        shielded, poisoned, accused = target_of.get(SHIELD), target_of.get(POISON), self.accused
        killed = [
            seat
            for seat in table.alive
            if seat == poisoned or (seat in attacked and seat not in protected and seat != shielded)
        ]
        dead = table.with_lovers(killed)
        return NightResolved(
            self.number,
            attacked,
            protected,
            shielded,
            poisoned,
            accused,
            answer=None if accused is None else table.cards[accused] == MAFIOSO,
            heartbroken=tuple(seat for seat in dead if seat not in killed),
            dead=dead,
        )
