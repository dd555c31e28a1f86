"""What a bot makes of the talk: the worlds that fit its own night, in which it has guessed who is lying."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from random import Random

from engine.core.audience import Seat
from engine.core.events import Event
from engine.one_night import events as told
from engine.one_night.bots.readings import WITHOUT_A_MOTIVE, Dealer, confesses, read
from engine.one_night.day.statements import SAW_MARK, dealt, standing_statements
from engine.one_night.day.table import Standing
from engine.one_night.day.verdict import standing_with
from engine.one_night.deduction.choices import Sampled
from engine.one_night.deduction.evidence import Evidence
from engine.one_night.deduction.hearsay import Account, HeardWorld, Reading, accounts_of, last_calls
from engine.one_night.deduction.world import Misfit
from engine.one_night.events import Stated
from engine.one_night.role import Team
from engine.one_night.roles import ROLES
from engine.one_night.setup import OneNightSetup
from engine.one_night.tokens import Mark

DECLINES = 0.02
_SILENT_WITHOUT_NEED = 0.5
"""How much less likely a person is to say nothing if they have nothing to hide."""
_WITH_A_WRONG_MARK = 0.03
_WORK, _MOST_WORK, _FEW_WORLDS = 1000, 5000, 15
"""In turns. A bot works on past the first while it has found few worlds."""


def heard_statements(setup: OneNightSetup, events: Sequence[Event], listener: Seat) -> tuple[Stated, ...]:
    """Those of the other seats. A role token on a person who has not said what they were dealt counts as that."""
    tokens = {event.seat: event.role for event in events if isinstance(event, told.Claimed)}
    claims = [dealt(seat, role) for seat, role in tokens.items() if role and not setup.bot_in(seat)]
    return tuple(each for each in standing_statements([*claims, *events]) if each.seat != listener)


class ListenedWorld(HeardWorld):
    """A world weighed by whether each speaker had a motive for what it did."""

    proposals: Iterable[tuple[Account, Reading, float]]

    def deal_to_the_speakers(self) -> None:
        for account, reading, proposed in self.proposals:
            if not (copies := self.spare.count(reading.role)):
                raise Misfit
            self.choices.weight *= copies / len(self.spare) * reading.chance / proposed
            self.take_as(account, reading)
            if reading.role.team == Team.VILLAGE:
                self.following.add(account.seat)
        if any(account.seat in self.free for account in self.accounts):
            raise Misfit

    def check_at_dawn(self) -> None:
        super().check_at_dawn()
        for account in self.accounts:
            seat = account.seat
            if not confesses(account) and (seat in self.honest) != self.feels_innocent(seat):
                self.choices.weight *= WITHOUT_A_MOTIVE

    def saw_other_marks(self, count: int) -> None:
        """Few of a bot's worlds fit every mark, so one that does not is kept, and counts for little."""
        self.choices.weight *= _WITH_A_WRONG_MARK**count

    def feels_innocent(self, seat: Seat) -> bool:
        """One who holds an artifact may know more, so it has a motive for either."""
        if seat in self.artifacts:
            return seat in self.honest
        role, is_bitten = self.dealt[seat].printed, False
        for deed in self.heard[seat]:
            if isinstance(deed, told.Copied | told.Became) or (isinstance(deed, told.Looked) and deed.place == seat):
                role = ROLES[deed.role]
            elif isinstance(deed, told.SawMark) and deed.target == seat:
                is_bitten = deed.mark == Mark.VAMPIRE
        return role.team == Team.VILLAGE and not (is_bitten or self.dealt[seat].snatched)


def listened_worlds(
    evidence: Evidence, statements: Sequence[Stated], rng: Random, own: Account | None = None
) -> Iterator[tuple[ListenedWorld, float]]:
    """Without end. `own` is an account that comes with its readings."""
    accounts, last = accounts_of(statements), last_calls(evidence)
    read(accounts, evidence)
    for each in statements:
        if each.kind == SAW_MARK and each.role != Mark.CLARITY:
            evidence.marks_seen.setdefault(str(each.role), set()).update(each.places)
    accounts, spare = [own, *accounts] if own else accounts, list(evidence.deck)
    for role in evidence.dealt.values():
        spare.remove(role)
    dealer, choices = Dealer(accounts, spare), Sampled(rng)
    while choices.start():
        world = ListenedWorld(evidence, choices, accounts, last)
        world.proposals = dealer.propose(rng)
        yield world, choices.weight if world.fits() else 0


@dataclass(frozen=True, slots=True)
class Guess:
    """One world as a bot needs it. `dealt` has the role that each seat was dealt."""

    chance: float
    seats: list[Standing]
    dealt: tuple[str, ...]


def _guesses(evidence: Evidence, statements: Sequence[Stated], rng: Random, work: float) -> list[Guess]:
    found, spent, total, squares = [], 0, 0.0, 0.0
    for world, weight in listened_worlds(evidence, statements, rng):
        spent += world.work
        if weight:
            found.append((world, weight))
            total, squares = total + weight, squares + weight * weight
        if spent > _MOST_WORK * work / _WORK or (spent > work and total * total > _FEW_WORLDS * squares):
            break
    speakers = {*evidence.dealt, *(each.seat for each in statements)}
    guesses, silent = [], [seat for seat in evidence.setup.people if seat not in speakers]
    for world, weight in found:
        if weight > total / 400:
            for place in evidence.places:
                world.turn_over(place)
            seats = [standing_with(world.cards[at], world.marks[at], world.artifacts.get(at)) for at in world.seats]
            cards = [card.printed for card in world.dealt[: len(seats)]]
            needless = sum(cards[seat].team == Team.VILLAGE for seat in silent)
            guesses.append(Guess(weight * _SILENT_WITHOUT_NEED**needless, seats, tuple(card.id for card in cards)))
    total = sum(guess.chance for guess in guesses)
    return [replace(guess, chance=guess.chance / total) for guess in guesses]


def beliefs(setup: OneNightSetup, events: Sequence[Event], seat: Seat, effort: float = 1) -> list[Guess]:
    """The same knowledge and statements give the same worlds, so a bot does not waver while nothing is said."""
    dawn = next(at for at, event in enumerate(events) if isinstance(event, told.Dawned))
    night = (*events[: dawn + 1], *(event for event in events[dawn:] if isinstance(event, told.Announced)))
    # With their types, because events of different kinds can be equal as tuples.
    return _beliefs(setup, night, tuple(map(type, night)), heard_statements(setup, events, seat), seat, effort)


@lru_cache(maxsize=32)
def _beliefs(
    setup: OneNightSetup,
    night: tuple[Event, ...],
    kinds: tuple[type, ...],
    statements: tuple[Stated, ...],
    seat: Seat,
    effort: float,
) -> list[Guess]:
    rng, evidence = Random(repr(statements)), Evidence(setup, night, [seat], declines=DECLINES, teams=True)
    return _guesses(evidence, statements, rng, _WORK * effort) or _guesses(evidence, (), rng, _WORK * effort)
