"""How a listener takes each speaker: which card it may have been dealt, and how likely its words would then be."""

from bisect import bisect
from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from engine.one_night.deduction.evidence import Evidence
from engine.one_night.deduction.hearsay import Account, Reading
from engine.one_night.role import Role, Team, Zone
from engine.one_night.roles import ROLES

WITHOUT_A_MOTIVE = 0.01
"""How much less likely it is that one of the village lies, or that another tells the truth."""
_CONFESSES, _CONFESSES_FALSELY = 0.3, 0.01
_GUESSES_A_CARD = 0.3
_DARES_AN_ACTIVE_ROLE = 0.5
_MAY_HAVE_TURNED = 0.15
_SEEN_OTHERWISE = 0.08
_SIGHTINGS, _BITS, _MASK = 4, 4, 0b1111


def _may_turn(role: Role) -> bool:
    """Whether its own night may show a seat that it has left the village."""
    return any(
        step.copies_a_role
        or step.looks_between_picks
        or step.variant
        or (Zone.PLAYER_CARDS in step.show_reads and Zone.CENTRE_CARDS not in step.show_reads)
        for step in role.steps
    )


def confesses(account: Account) -> bool:
    return any(role and ROLES[role].team != Team.VILLAGE for role in (account.dealt, account.now))


def read(accounts: Sequence[Account], evidence: Evidence) -> None:
    """A lie is as likely as a liar is to choose that role and to guess those cards."""
    roles = list(dict.fromkeys(evidence.deck))
    innocent = [role for role in roles if role.team == Team.VILLAGE]
    covers = {role: evidence.deck.count(role) * (_DARES_AN_ACTIVE_ROLE if role.steps else 1) for role in innocent}
    tokens = bool(evidence.dawn.artifacts) or any(stage.call.step.holds_back_the_rest for stage in evidence.stages)
    motives = dict.fromkeys(roles, 1.0)
    motives |= {role: _MAY_HAVE_TURNED if tokens or _may_turn(role) else WITHOUT_A_MOTIVE for role in innocent}
    for account in accounts:
        claim, lie = (
            ROLES[account.dealt] if account.dealt else None,
            _GUESSES_A_CARD ** (len(account.seen) + len(account.marks_seen)),
        )
        if confesses(account):
            account.readings = [Reading(role, True, _CONFESSES) for role in ([claim] if claim else roles)]
            account.readings += [Reading(role, False, lie * _CONFESSES_FALSELY) for role in roles]
        else:
            lie *= covers[claim] / sum(covers.values()) if claim else 1
            account.readings = [Reading(role, True) for role in ([claim] if claim else innocent)]
            account.readings += [Reading(role, False, lie, motives[role]) for role in roles]


class _Choice(NamedTuple):
    """A reading, as it bears on the dealer's state.

    That is one number, for speed: a bit for each sighting that a speaker has put at risk, and above those the copies
    that are left of each role.
    """

    reading: Reading
    shift: int
    takes_a_card: bool
    risks: int


class Dealer:
    """Proposes a reading for each speaker, about as often as it fits all the others.

    It looks ahead through the honest readings and the liars of other teams. Four claims to three Villager cards are
    thus each doubted alike, where dealing in order would nearly always blame the last.
    """

    def __init__(self, accounts: Sequence[Account], cards: Sequence[Role]) -> None:
        self._accounts, seats = accounts, {account.seat for account in accounts}
        shifts = {role: _SIGHTINGS + _BITS * index for index, role in enumerate(dict.fromkeys(cards))}
        self._start = sum(1 << shifts[role] for role in cards)
        sightings = [
            (account.seat, place, role)
            for account in accounts
            for place, role in account.seen.items()
            if place in seats and place != account.seat
        ][:_SIGHTINGS]

        def choice(account: Account, reading: Reading) -> _Choice:
            risks = sum(
                1 << bit
                for bit, (seer, seen, role) in enumerate(sightings)
                if (seer == account.seat and reading.honest) or (seen == account.seat and reading.role.id != role)
            )
            takes_a_card = bool(reading.honest and account.dealt) or reading.role.team != Team.VILLAGE
            return _Choice(reading, shifts[reading.role], takes_a_card, risks)

        self._choices = [[choice(own, each) for each in own.readings if each.role in shifts] for own in accounts]
        self._totals: list[dict[int, float]] = [{} for _ in accounts]
        self._tables: list[dict[int, tuple[list[float], list[tuple[Reading, int]]]]] = [{} for _ in accounts]

    def propose(self, rng: Random) -> Iterator[tuple[Account, Reading, float]]:
        """With the chance of each proposal."""
        state = self._start
        for number, account in enumerate(self._accounts):
            if state not in self._tables[number]:
                found: list[tuple[float, Reading, int]] = []
                self._weigh(number, state, found)
                self._tables[number][state] = [each[0] for each in found], [each[1:] for each in found]
            totals, options = self._tables[number][state]
            if not totals:
                return
            index = bisect(totals, rng.random() * totals[-1], hi=len(totals) - 1)
            reading, state = options[index]
            yield account, reading, (totals[index] - (totals[index - 1] if index else 0)) / totals[-1]

    def _weigh(self, number: int, state: int, found: list[tuple[float, Reading, int]] | None = None) -> float:
        """How well this speaker and the later ones fit. `found` gets each reading with its running total."""
        total, totals = 0.0, self._totals[number + 1] if number + 1 < len(self._accounts) else None
        for reading, shift, takes_a_card, risks in self._choices[number]:
            if not (count := state >> shift & _MASK):
                continue
            weight, after = count * reading.chance * reading.lean, state | risks
            if takes_a_card:
                after -= 1 << shift
            else:
                weight /= 2  # Its card is not taken out, so the others seem to fit better than they do.
            if clashes := state & risks:
                weight *= _SEEN_OTHERWISE ** clashes.bit_count()
            if totals is None:
                ahead = 1.0
            elif (ahead := totals.get(after, -1.0)) < 0:
                ahead = totals[after] = self._weigh(number + 1, after)
            if ahead:
                total += weight * ahead
                if found is not None:
                    found.append((total, reading, after))
        return total
