"""One night's choices and what comes of them. A way to play only differs in how it fills a `Night` in."""

from collections.abc import Container, Mapping, Sequence
from dataclasses import dataclass, field

from engine.core.audience import Seat
from engine.core.messages import Message
from engine.core.questions import Option
from engine.mafia.events import Answered, NightResolved, PowerUsed
from engine.mafia.roles import DETECTIVE, DOCTOR, GUARD, INSPECT, KILL, MAFIOSO, POISON, PROTECT, SHIELD, SILENCE, TEAMS
from engine.mafia.table import Table

DAWN = "dawn"


def joint_choice(picks: Mapping[Seat, Sequence[Seat]], count: int, among: Container[Seat]) -> tuple[Seat, ...]:
    """The players named by most members; then by the member in the higher seat; then named first by that member."""
    rank: dict[Seat, tuple[int, Seat, int]] = {}
    for member in sorted(picks):
        for place, target in enumerate(picks[member]):
            if target in among:
                rank[target] = (rank[target][0] + 1 if target in rank else 1, member, -place)
    return tuple(sorted(sorted(rank, key=rank.__getitem__, reverse=True)[:count]))


def spent_powers(table: Table, card: str) -> dict[Option, Message]:
    spent = Message("mafia-barred-spent")
    return {power.id: spent for power in table.roles[card].powers if (card, power.id) in table.spent}


def target_topic(kit: str) -> str:
    """That of the pick of a player for one of the powers called `kit`."""
    return f"{kit}-target"


@dataclass(slots=True)
class Night:
    """The choices made so far in one night: each team's picks by member, and the powers used by those who act alone."""

    number: int
    picks: dict[str, dict[Seat, tuple[Seat, ...]]] = field(default_factory=lambda: {team: {} for team in TEAMS})
    uses: dict[Seat, PowerUsed] = field(default_factory=dict)

    @property
    def accused(self) -> Seat | None:
        """The pick of the detective in the lowest seat. The others only suggest."""
        picks = self.picks[DETECTIVE]
        return picks[min(picks)][0] if picks else None

    def use(self, seat: Seat, power: str, target: Seat) -> PowerUsed:
        used = self.uses[seat] = PowerUsed(self.number, seat, power, target)
        return used

    def answer_for(self, seat: Seat, table: Table) -> Answered | None:
        """What `seat` learns tonight, if it has inspected anybody."""
        role, used, asked = table.role(seat), self.uses.get(seat), None
        if role.team == DETECTIVE:
            asked = self.accused
        elif used is not None and role.power(used.power).effect == INSPECT:
            asked = used.target
        return None if asked is None else Answered(self.number, seat, asked, table.role(asked).seems_mafioso)

    def tell_the_answer(self, seat: Seat, table: Table) -> None:
        if answered := self.answer_for(seat, table):
            table.tell(seat, answered)

    def spends(self, table: Table) -> set[tuple[str, str]]:
        return {(table.cards[seat], used.power) for seat, used in self.uses.items() if table.role(seat).once}

    def resolve(self, table: Table) -> NightResolved:
        """What the dawn would bring. Nothing is changed."""
        attacked = joint_choice(self.picks[MAFIOSO], table.setup.kills, table.alive)
        protected = joint_choice(self.picks[DOCTOR], table.setup.saves, table.alive)
        uses = [(table.role(seat).power(used.power), used) for seat, used in sorted(self.uses.items())]
        safe = {*protected, *(used.target for power, used in uses if power.effect == PROTECT)}
        guard_of = {
            used.target: used.seat for power, used in uses[::-1] if power.effect == GUARD and used.seat in table.alive
        }
        exposed = [seat for seat in attacked if seat not in safe]
        hit = {guard_of.get(seat, seat) for seat in exposed}
        hit.update(
            used.target
            for power, used in uses
            if power.effect == KILL and (power.unstoppable or used.target not in safe)
        )
        killed = [seat for seat in table.alive if seat in hit]
        dead, accused = table.with_lovers(killed), self.accused
        target_of = {power.id: used.target for power, used in uses}
        silenced = {used.target for power, used in uses if power.effect == SILENCE}
        return NightResolved(
            self.number,
            attacked,
            protected,
            target_of.get(SHIELD),
            target_of.get(POISON),
            accused,
            answer=None if accused is None else table.role(accused).seems_mafioso,
            heartbroken=tuple(seat for seat in dead if seat not in killed),
            dead=dead,
            died_instead=tuple(sorted(guard_of[seat] for seat in exposed if seat in guard_of)),
            silenced=tuple(seat for seat in table.alive if seat in silenced and seat not in dead),
        )
