"""The Finale: hands and "raise or hold", in the open or in one lap, then exactly one of the two contests."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from engine.core.audience import PUBLIC, Seat
from engine.core.hunches import Hunches
from engine.core.messages import Message
from engine.core.questions import Flow, Option, PickOne, Visit, proceed
from engine.core.visits import behind_the_curtain, hunch
from engine.expedition.events import (
    HandsShown,
    Judged,
    MoonChosen,
    Pledged,
    Pointed,
    RedMoonRose,
    RoleNamed,
    SteppedForwardFalsely,
)
from engine.expedition.hands import YOURSELF, PickHands, two_hands
from engine.expedition.roles import BESIDE_THE_SEER, MOONLIGHT_WOLF, SEER, VILLAGE, WOLVES, Role, role_name
from engine.expedition.table import CANNOT_PASS, TIMEOUT, Phase, Table, TimedVisit

RAISE, HOLD = MOON = ("raise", "hold")
HANDS = ("first-hand", "second-hand")
FINALE_CHOICES = len(HANDS) + 1
RAISE_OR_HOLD = "raise-or-hold"
WILL_IT_RISE = "will-it-rise"
END_TALK = "end-talk"
MOONRISE = "moonrise"
NOBODY = "nobody"
PLEDGE = "pledge"
NAME_SEER, NAME_OTHER, NAME_ROLE = "name-seer", "name-other", "name-role"

_FALSE = Message("expedition-barred-false")
_BOT = Message("expedition-barred-bot")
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
        self._hands: dict[Seat, tuple[Seat, ...]] = {}
        self._raised = False

    def play(self) -> Flow[Ending]:
        table = self._table
        yield from self._pledges()
        table.enter(Phase.TALK)
        yield proceed(f"finale/{END_TALK}", END_TALK, instead=table.timeout)
        yield from self._in_the_open() if table.setup.finale == "open" else self._in_a_lap()
        if self._raised:
            return (yield from self._red_moon())
        hands = tuple(self._hands[seat] for seat in table.seats)
        table.tell(PUBLIC, HandsShown(hands))
        judged = judge(table.roles, hands)
        village_wins = not judged.missed and judged.strays <= table.setup.tolerance
        return Ending("judgment", VILLAGE if village_wins else WOLVES, judged)

    def _pledges(self) -> Flow[None]:
        """Each bot says where it will point. Then each is asked about the Red Moon, so that all take the same time."""
        table = self._table
        for seat in table.setup.bot_seats:
            table.enter(Phase.PLEDGES, seat)
            self._point(
                seat, (yield table.put_to(seat, two_hands(f"finale/{seat}/{PLEDGE}", PLEDGE, seat, table.seats)))
            )
            table.tell(PUBLIC, Pledged(seat, self._hands[seat]))
        table.enter(Phase.PLEDGES)
        for seat in table.setup.bot_seats:
            moon = yield table.put_to(seat, PickOne(key=f"finale/{seat}/moon", topic=RAISE_OR_HOLD, options=MOON))
            if table.roles[seat] is MOONLIGHT_WOLF:
                self._raised = moon == RAISE
                table.tell(seat, MoonChosen(seat, self._raised))

    def _in_the_open(self) -> Flow[None]:
        table, people = self._table, self._table.setup.people
        yield from self._silence()
        if self._raised or not people:
            return
        table.enter(Phase.HANDS)
        key, strict = f"finale/{Phase.HANDS}", bool(table.timeout)
        pairs = yield PickHands(
            key=key, topic=Phase.HANDS.value, pointers=people, seats=table.seats, may_be_late=strict
        )
        for seat, pair in zip(people, pairs, strict=True):
            self._point(seat, pair)

    def _silence(self) -> Flow[None]:
        """Whoever steps forward is checked. After a false claim the silence begins again. A bot waits for its end."""
        table = self._table
        table.enter(Phase.SILENCE)
        barred: dict[Option, Message] = dict.fromkeys(table.setup.bot_seats, _BOT)
        while True:
            seat = yield PickOne(
                key=f"finale/{len(barred)}/{Phase.SILENCE}",
                topic=Phase.SILENCE.value,
                options=(*(seat for seat in table.seats if seat not in barred), NOBODY),
                barred=dict(barred),
                instead=table.timeout,
            )
            if seat in (NOBODY, TIMEOUT):
                return
            if table.roles[seat] is MOONLIGHT_WOLF:
                self._raised = True
                return
            barred[seat] = _FALSE
            table.tell(PUBLIC, SteppedForwardFalsely(seat))

    def _in_a_lap(self) -> Flow[None]:
        table = self._table
        table.enter(Phase.FINALE)
        for seat in table.setup.people:
            key, visit = f"finale/{seat}", Visit("finale", seat, table.setup.people, choices=FINALE_CHOICES)
            yield from behind_the_curtain(key, visit, self._turn(key, visit))
        table.enter(Phase.MOONRISE)
        yield proceed(f"finale/{MOONRISE}", MOONRISE)

    def _point(self, seat: Seat, hands: Sequence[Seat]) -> None:
        self._hands[seat] = tuple(sorted(hands))
        self._table.tell(seat, Pointed(seat, self._hands[seat]))

    def _turn(self, key: str, visit: Visit) -> Flow[None]:
        """A timeout at any point of the visit voids all of it, a hand already confirmed included."""
        table, seat = self._table, visit.seat
        timed = TimedVisit(table, seat)
        hands: list[Seat] = []
        for topic in HANDS:
            barred: dict[Option, Message] = {**CANNOT_PASS, seat: YOURSELF, **dict.fromkeys(hands, _TWICE)}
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
        self._point(seat, () if timed.late else hands)

    def _red_moon(self) -> Flow[Ending]:
        table = self._table
        wolf = table.roles.index(MOONLIGHT_WOLF)
        table.enter(Phase.RED_MOON, wolf)
        table.tell(PUBLIC, RedMoonRose(wolf))
        seer = yield table.put_to(wolf, self._name(NAME_SEER, {wolf: YOURSELF}))
        table.tell(PUBLIC, RoleNamed(seer, SEER.id))
        other = yield table.put_to(wolf, self._name(NAME_OTHER, {wolf: YOURSELF, seer: _TWICE}))
        absent: dict[Option, Message] = {
            role: Message("expedition-barred-not-in-deck", role=role_name(role))
            for role in BESIDE_THE_SEER
            if role not in table.setup.deck
        }
        question = RolePick(
            key=f"red-moon/{NAME_ROLE}",
            topic=NAME_ROLE,
            options=tuple(role for role in BESIDE_THE_SEER if role not in absent),
            barred=absent,
            seat=other,
        )
        role = yield table.put_to(wolf, question)
        table.tell(PUBLIC, RoleNamed(other, role))
        exact = table.roles[seer] is SEER and table.roles[other].id == role
        return Ending("red-moon", WOLVES if exact else VILLAGE)

    def _name(self, topic: str, barred: dict[Option, Message]) -> PickOne:
        options = tuple(seat for seat in self._table.seats if seat not in barred)
        return PickOne(key=f"red-moon/{topic}", topic=topic, options=options, barred=barred)
