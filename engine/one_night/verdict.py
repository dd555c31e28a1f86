"""Who dies of the vote, who wins, and why."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from engine.core.audience import Seat
from engine.one_night.role import Role, Team, Trait

_VOTES_TO_DIE = 2


class Verdict(NamedTuple):
    dead: tuple[Seat, ...]
    shot: tuple[Seat, ...]
    sides: tuple[str, ...]
    winners: tuple[Seat, ...]
    reason: str


def judge(roles: Sequence[Role], votes: Sequence[Seat]) -> Verdict:
    tally = Counter(votes)
    most = max(*tally.values(), _VOTES_TO_DIE)
    voted_out = {seat for seat, count in tally.items() if count == most}
    dead = set(voted_out)
    while shot := {votes[seat] for seat in dead if Trait.HUNTER in roles[seat].traits} - dead:
        dead |= shot
    teams, reason = _winning_teams(roles, [roles[seat] for seat in dead])
    winners = tuple(
        seat for seat, role in enumerate(roles) if (seat in dead if role.team is Team.TANNER else role.team in teams)
    )
    sides = tuple(team.value for team in Team if any(roles[seat].team is team for seat in winners))
    return Verdict(tuple(sorted(dead)), tuple(sorted(dead - voted_out)), sides, winners, reason)


def _has(roles: Sequence[Role], trait: Trait) -> bool:
    return any(trait in role.traits for role in roles)


def _winning_teams(roles: Sequence[Role], dead: Sequence[Role]) -> tuple[set[Team], str]:
    """The main teams that win, and the id of the rule that decides it. A Tanner is judged apart from these."""
    tanner_died = _has(dead, Trait.TANNER)
    if _has(dead, Trait.WOLF):
        return {Team.VILLAGE}, "wolf-and-tanner-died" if tanner_died else "wolf-died"
    if not _has(roles, Trait.WOLF) and _has(dead, Trait.MINION):
        return {Team.VILLAGE}, "minion-and-tanner-died" if tanner_died else "minion-died"
    if tanner_died:
        return set(), "tanner-died"
    if _has(roles, Trait.WOLF):
        return {Team.WEREWOLF}, "wolves-lived"
    if not dead:
        return {Team.VILLAGE}, "peace"
    return ({Team.WEREWOLF}, "minion-lived") if _has(roles, Trait.MINION) else (set(), "innocent-died")
