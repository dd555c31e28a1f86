"""How a listener takes each speaker: which card it may have been dealt, and how likely its words would then be."""

from bisect import bisect
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import accumulate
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
        claim, lie = ROLES[account.dealt] if account.dealt else None, _GUESSES_A_CARD ** len(account.seen)
        if confesses(account):
            account.readings = [Reading(role, True, _CONFESSES) for role in ([claim] if claim else roles)]
            account.readings += [Reading(role, False, lie * _CONFESSES_FALSELY) for role in roles]
        else:
            lie *= covers[claim] / sum(covers.values()) if claim else 1
            account.readings = [Reading(role, True) for role in ([claim] if claim else innocent)]
            account.readings += [Reading(role, False, lie, motives[role]) for role in roles]


class _State(NamedTuple):
    """The cards that are left, and the sightings that the speakers so far have put at risk."""

    copies: tuple[int, ...]
    at_risk: frozenset[int]


class Dealer:
    """Proposes a reading for each speaker, about as often as it fits all the others.

    It looks ahead through the honest readings and the liars of other teams. Four claims to three Villager cards are
    thus each doubted alike, where dealing in order would nearly always blame the last.
    """

    def __init__(self, accounts: Sequence[Account], cards: Sequence[Role]) -> None:
        self._accounts, copies = accounts, Counter(cards)
        self._index = {role: index for index, role in enumerate(copies)}
        self._start = _State(tuple(copies.values()), frozenset())
        seats = {account.seat for account in accounts}
        self._sightings = [
            (account.seat, place, role)
            for account in accounts
            for place, role in account.seen.items()
            if place in seats and place != account.seat
        ][:4]
        self._tables: list[dict[_State, tuple[list[float], list[tuple[Reading, _State]]]]] = [{} for _ in accounts]

    def propose(self, rng: Random) -> Iterator[tuple[Account, Reading, float]]:
        """With the chance of each proposal."""
        state = self._start
        for number, account in enumerate(self._accounts):
            totals, options = self._table(number, state)
            if not totals:
                return
            index = bisect(totals, rng.random() * totals[-1], hi=len(totals) - 1)
            reading, state = options[index]
            yield account, reading, (totals[index] - (totals[index - 1] if index else 0)) / totals[-1]

    def _table(self, number: int, state: _State) -> tuple[list[float], list[tuple[Reading, _State]]]:
        if state not in self._tables[number]:
            account, weights, options = self._accounts[number], [], []
            for reading in account.readings:
                if (index := self._index.get(reading.role)) is None or not (count := state.copies[index]):
                    continue
                copies, at_risk, weight = state.copies, state.at_risk, count * reading.chance * reading.lean
                if (reading.honest and account.dealt) or reading.role.team != Team.VILLAGE:
                    copies = (*copies[:index], count - 1, *copies[index + 1 :])
                else:
                    weight /= 2  # Its card is not taken out, so the others seem to fit better than they do.
                for sighting, (seer, seen, role) in enumerate(self._sightings):
                    if (seer == account.seat and reading.honest) or (seen == account.seat and reading.role.id != role):
                        weight *= _SEEN_OTHERWISE if sighting in at_risk else 1
                        at_risk |= {sighting}
                after = _State(copies, at_risk)
                if ahead := self._total(number + 1, after):
                    weights.append(weight * ahead)
                    options.append((reading, after))
            self._tables[number][state] = list(accumulate(weights)), options
        return self._tables[number][state]

    def _total(self, number: int, state: _State) -> float:
        if number == len(self._accounts):
            return 1
        totals, _ = self._table(number, state)
        return totals[-1] if totals else 0
