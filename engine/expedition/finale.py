"""The Finale: one lap of hands and "raise or hold", then exactly one of the two contests."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from engine.core.audience import PUBLIC, Seat
from engine.core.hunches import Hunches
from engine.core.messages import Message
from engine.core.questions import Flow, Option, PickOne, Visit, proceed
from engine.core.visits import behind_the_curtain, hunch
from engine.expedition.events import HandsShown, Judged, MoonChosen, Pointed, RedMoonRose, RoleNamed
from engine.expedition.roles import BESIDE_THE_SEER, MOONLIGHT_WOLF, SEER, VILLAGE, WOLVES, Role, role_name
from engine.expedition.table import CANNOT_PASS, Phase, Table, TimedVisit

RAISE, HOLD = MOON = ("raise", "hold")
HANDS = ("first-hand", "second-hand")
FINALE_CHOICES = len(HANDS) + 1
RAISE_OR_HOLD = "raise-or-hold"
WILL_IT_RISE = "will-it-rise"
END_TALK = "end-talk"
MOONRISE = "moonrise"
NAME_SEER, NAME_OTHER, NAME_ROLE = "name-seer", "name-other", "name-role"

_YOURSELF = Message("expedition-barred-yourself")
_TWICE = Message("pick-twice")


@dataclass(frozen=True, slots=True, kw_only=True)
class RolePick(PickOne):
    """The role that the Moonlight Wolf says `seat` holds."""

    seat: Seat


class Ending(NamedTuple):
    """How the game ended, and which side won."""

    id: str
    winner: str | None
    judged: Judged | None = None


def village_hands(roles: Sequence[Role], hands: Sequence[Sequence[Seat]]) -> Counter[Seat]:
    """How many hands that count are on each seat: only the village's do."""
    return Counter(seat for role, pair in zip(roles, hands, strict=True) if role.side == VILLAGE for seat in pair)


def judge(roles: Sequence[Role], hands: Sequence[Sequence[Seat]]) -> Judged:
    """Every hand on a village player is a stray, two on one player included."""
    pointed_at = village_hands(roles, hands)
    missed = tuple(seat for seat, role in enumerate(roles) if role.side == WOLVES and seat not in pointed_at)
    return Judged(missed, strays=sum(roles[seat].side == VILLAGE for seat in pointed_at.elements()))


class Finale:
    """The Finale of one game."""

    def __init__(self, table: Table, hunches: Hunches) -> None:
        self._table = table
        self._hunches = hunches
        self._hands: list[tuple[Seat, ...]] = []
        self._raised = False

    def play(self) -> Flow[Ending]:
        table = self._table
        table.enter(Phase.TALK)
        yield proceed(f"finale/{END_TALK}", END_TALK, instead=table.timeout)
        table.enter(Phase.FINALE)
        for seat in table.seats:
            key, visit = f"finale/{seat}", Visit("finale", seat, table.seats, choices=FINALE_CHOICES)
            yield from behind_the_curtain(key, visit, self._turn(key, visit))
        table.enter(Phase.MOONRISE)
        yield proceed(f"finale/{MOONRISE}", MOONRISE)
        if self._raised:
            return (yield from self._red_moon())
        table.tell(PUBLIC, HandsShown(tuple(self._hands)))
        judged = judge(table.roles, self._hands)
        village_wins = not judged.missed and judged.strays <= table.setup.tolerance
        return Ending("judgment", VILLAGE if village_wins else WOLVES, judged)

    def _turn(self, key: str, visit: Visit) -> Flow[None]:
        """A timeout at any point of the visit voids all of it, a hand already confirmed included."""
        table, seat = self._table, visit.seat
        timed = TimedVisit(table, seat)
        hands: list[Seat] = []
        for topic in HANDS:
            barred: dict[Option, Message] = {**CANNOT_PASS, seat: _YOURSELF, **dict.fromkeys(hands, _TWICE)}
            options = tuple(other for other in table.seats if other not in barred)
            hand = PickOne(key=f"{key}/{topic}", topic=topic, options=options, barred=barred, asked=seat, visit=visit)
            hands.append((yield from timed.ask(hand)))
        if table.roles[seat] is MOONLIGHT_WOLF:
            moon = PickOne(
                key=f"{key}/moon", topic=RAISE_OR_HOLD, options=MOON, barred=CANNOT_PASS, asked=seat, visit=visit
            )
            self._raised = (yield from timed.ask(moon, when_late=HOLD)) == RAISE
            table.tell(seat, MoonChosen(seat, self._raised))
        else:
            guess = yield from timed.ask(hunch(f"{key}/moon", WILL_IT_RISE, visit, MOON, {}), when_late=HOLD)
            self._hunches.note(table.expedition, seat, WILL_IT_RISE, None if timed.late else guess)
        self._hands.append(() if timed.late else tuple(sorted(hands)))
        table.tell(seat, Pointed(seat, self._hands[-1]))

    def _red_moon(self) -> Flow[Ending]:
        table = self._table
        wolf = table.roles.index(MOONLIGHT_WOLF)
        table.enter(Phase.RED_MOON, wolf)
        table.tell(PUBLIC, RedMoonRose(wolf))
        seer = yield self._name(NAME_SEER, {wolf: _YOURSELF})
        table.tell(PUBLIC, RoleNamed(seer, SEER.id))
        other = yield self._name(NAME_OTHER, {wolf: _YOURSELF, seer: _TWICE})
        absent: dict[Option, Message] = {
            role: Message("expedition-barred-not-in-deck", role=role_name(role))
            for role in BESIDE_THE_SEER
            if role not in table.setup.deck
        }
        role = yield RolePick(
            key=f"red-moon/{NAME_ROLE}",
            topic=NAME_ROLE,
            options=tuple(role for role in BESIDE_THE_SEER if role not in absent),
            barred=absent,
            seat=other,
        )
        table.tell(PUBLIC, RoleNamed(other, role))
        exact = table.roles[seer] is SEER and table.roles[other].id == role
        return Ending("red-moon", WOLVES if exact else VILLAGE)

    def _name(self, topic: str, barred: dict[Option, Message]) -> PickOne:
        options = tuple(seat for seat in self._table.seats if seat not in barred)
        return PickOne(key=f"red-moon/{topic}", topic=topic, options=options, barred=barred)
