"""Which statements cannot all be true. Only public facts are used, and only what is proved is reported."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations
from math import inf

from engine.core.audience import Seat
from engine.core.events import Event
from engine.core.questions import Option
from engine.one_night.day.statements import DEALT, NOW, SAW, standing_statements
from engine.one_night.deduction.choices import Enumerated
from engine.one_night.deduction.evidence import Evidence
from engine.one_night.deduction.hearsay import Account, HeardWorld, Reading, accounts_of, last_calls
from engine.one_night.deduction.world import Misfit, World
from engine.one_night.events import Stated
from engine.one_night.night.laps import Call
from engine.one_night.places import CENTRE, Place
from engine.one_night.role import Step, Zone
from engine.one_night.roles import ROLES
from engine.one_night.setup import OneNightSetup
from engine.one_night.tokens import Mark

_WORK_FOR_A_PAIR, _WORK_FOR_A_PROOF, _WORK_IN_ALL = 2_000, 8_000, 40_000
"""In turns. A search that runs out proves nothing."""


class _TrueWorld(HeardWorld):
    """A world in which everybody tells the truth. No short cut may lose one, or an honest player would be flagged."""

    def take_as(self, account: Account, reading: Reading) -> None:
        super().take_as(account, reading)
        # Going through what it may have looked at would only lengthen the search.
        if not (account.details or account.marks_seen):
            self.following.discard(account.seat)

    def pick(self, call: Call, step: Step, seat: Seat, options: Sequence[Option], may_decline: bool) -> Option:
        if seat in self.honest and self._acts_once(seat) and not step.picks_apart and not step.joint:
            meets = Zone.NIGHT_ROLES in call.reads  # Then a seat that it names may have been shown to it unpicked.
            picked = [place for place in self.honest[seat].named if not (meets and isinstance(place, int))]
            named = [option for option in options if option in picked]
            if named:
                return self.any_of(named)
        return World.pick(self, call, step, seat, options, may_decline)

    def expected_at(self, seat: Seat, place: Place) -> str | None:
        return super().expected_at(seat, place) if seat in self.honest and self._acts_once(seat) else None

    def _acts_once(self, seat: Seat) -> bool:
        return self.last_call_of(seat) is not None and len(self.dealt[seat].printed.steps) == 1

    def check_at_dawn(self) -> None:
        super().check_at_dawn()
        for seat, account in self.honest.items():
            if account.now is None or seat in self.artifacts:
                continue
            card = self.cards[seat]
            turned = [Mark.VAMPIRE] * (self.marks[seat] is Mark.VAMPIRE) + ["alien"] * card.snatched
            if account.now not in (*turned, self.turn_over(seat).id, card.role.id):
                raise Misfit


class _Prover:
    """The search for a world in which some statements are all true."""

    def __init__(self, evidence: Evidence) -> None:
        self._evidence = evidence
        self._last, self._work_left = last_calls(self._evidence), _WORK_IN_ALL

    def could_be_true(self, statements: Sequence[Stated], work: int = _WORK_FOR_A_PROOF) -> bool | None:
        """None if the search ran out."""
        accounts, choices = accounts_of(statements), Enumerated()
        for account in accounts:
            roles = dict.fromkeys(self._evidence.deck) if account.dealt is None else [ROLES[account.dealt]]
            account.readings = [Reading(role, honest=True) for role in roles]
        accounts.sort(key=lambda account: len(account.readings))
        stop_at = max(0, self._work_left - work)
        while choices.start():
            world = _TrueWorld(self._evidence, choices, accounts, self._last)
            if self._work_left <= stop_at:
                return None
            fits = world.fits()
            self._work_left -= world.work
            if fits:
                return True
        return False

    def conflict_among(self, statements: list[Stated]) -> tuple[Stated, ...]:
        """One with few speakers, if any. Two are tried before all, whose search is the likeliest to run out."""
        if (whole := self.could_be_true(statements)) is True:
            return ()
        for few in _of_one_or_two_speakers(statements):
            if self.could_be_true(few, _WORK_FOR_A_PAIR) is False:
                return self._whittled(few)
        return () if whole is None else self._whittled(statements)

    def _whittled(self, statements: list[Stated]) -> tuple[Stated, ...]:
        """Without the speakers, and then the statements, that the proof can do without."""
        stories = [account.statements for account in accounts_of(statements)]
        for part in (*stories, *([each] for each in statements)):
            fewer = [each for each in statements if each not in part]
            if 0 < len(fewer) < len(statements) and self.could_be_true(fewer) is False:
                statements = fewer
        return tuple(statements)


def _of_one_or_two_speakers(statements: Sequence[Stated]) -> Iterator[list[Stated]]:
    """Bare claims are left out, since they can clash only by their number."""
    accounts = accounts_of(statements)
    for few in (*combinations(accounts, 1), *combinations(accounts, 2)):
        if any(account.details or account.marks_seen or account.now for account in few):
            yield [each for account in few for each in account.statements]


def _too_many(setup: OneNightSetup, statements: Sequence[Stated]) -> list[tuple[Stated, ...]]:
    """More seats name a role than there are cards of it. For what they are now, that holds if no role can change."""
    steps = [step for role in setup.roles for step in role.steps + role.brings]
    may_change = any(
        step.copies_a_role or step.looks_between_picks or step.for_everybody or step.variant for step in steps
    )
    cards = {DEALT: setup.deck} | ({} if may_change else {NOW: setup.deck + setup.extra_cards})
    alike = defaultdict(list)
    for each in statements:
        if each.kind in cards:
            alike[each.kind, each.role].append(each)
    return [tuple(same) for (kind, role), same in alike.items() if len(same) > cards[kind].count(role)]


def _dealt_to_the_centre(evidence: Evidence, statements: Sequence[Stated]) -> list[tuple[Stated, ...]]:
    """A role is claimed, and was seen in the centre before any card could have been put there.

    The search would find this only after going through all that wakes before the look.
    """
    last, claims = last_calls(evidence), [each for each in statements if each.kind == DEALT]
    calls = (stage.call for stage in evidence.stages if Zone.CENTRE_CARDS in stage.call.changes)
    first_move = min((call.order for call in calls if call.step.picks_centre or call.step.makes_a_double), default=inf)
    rippled = evidence.ripple[1] if evidence.ripple else None
    early = {each.seat: each for each in claims if last.get(ROLES[str(each.role)], inf) <= first_move}
    found = []
    for look in statements:
        if look.kind == SAW and look.places[0] in CENTRE and look.seat in early and look.seat != rippled:
            same = [each for each in claims if each.role == look.role]
            if same and len(same) == evidence.setup.deck.count(look.role):
                found.append(tuple(dict.fromkeys((early[look.seat], look, *same))))
    return found


def conflicts(setup: OneNightSetup, events: Sequence[Event]) -> list[tuple[Stated, ...]]:
    """Sets of standing statements that cannot all be true, whoever else acted or declined.

    No two overlap, and none names all the speakers of an earlier one, which would tell the table nothing new.
    """
    statements = standing_statements(events)
    evidence = Evidence(setup, events, (), declines=0.5, teams=True)
    found, prover = _too_many(setup, statements), _Prover(evidence)
    for group in _dealt_to_the_centre(evidence, statements):
        if not any(each in other for other in found for each in group):
            found.append(group)
    # Nothing fits if somebody went home without making a forced pick.
    while prover.could_be_true(()) is not False:
        rest = [each for each in statements if not any(each in group for group in found)]
        if not (group := prover.conflict_among(rest)):
            break
        found.append(group)
    speakers = [{each.seat for each in group} for group in found]
    return [group for at, group in enumerate(found) if not any(said <= speakers[at] for said in speakers[:at])]
