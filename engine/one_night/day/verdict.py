"""Who is who at the vote, who dies of it, who wins, and why."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from engine.core.audience import Seat
from engine.one_night.day.table import Fate, Standing, Table
from engine.one_night.events import Revealed
from engine.one_night.night.run import Card, Night
from engine.one_night.role import KINDS, Team, Trait
from engine.one_night.roles import ROLES
from engine.one_night.tokens import ARTIFACTS, Mark

SIDES = tuple(dict.fromkeys([*(team.value for team in Team), *(str(role.team) for role in ROLES.values())]))
_SIDES_OF_AN_EPIC_BATTLE = 3


class Verdict(NamedTuple):
    """What came of a vote: who died and how, who won, and why."""

    dead: tuple[Seat, ...]
    shot: tuple[Seat, ...]
    heartbroken: tuple[Seat, ...]
    protected: tuple[Seat, ...]
    epic: bool
    sides: tuple[str, ...]
    winners: tuple[Seat, ...]
    whys: tuple[str, ...]
    reason: str | None


def table_at_the_vote(night: Night, votes: Sequence[Seat | None]) -> Table:
    seats = [standing_with(night.cards[seat], night.marks[seat], night.artifacts.get(seat)) for seat in night.seats]
    return Table(seats, votes, night.draws.variants, night.announced)


def standing_with(card: Card, mark: Mark, artifact_id: str | None) -> Standing:
    artifact = ARTIFACTS[artifact_id] if artifact_id else None
    role, turned_to = card.role, Team.VAMPIRE if mark is Mark.VAMPIRE else Team.ALIEN if card.snatched else None
    if artifact and artifact.role:
        role, turned_to = ROLES[artifact.role], None
    traitor = mark is Mark.TRAITOR or bool(artifact and artifact.makes_a_traitor)
    return Standing(role, turned_to or role.team, turned_to is not None, mark, traitor, card.backs)


def judge(table: Table, weights: Mapping[Seat, int] | None = None) -> Verdict:
    """Play out the vote on `table`. `weights` names the votes that count more than once."""
    for each in table.seats:
        if not each.turned and each.role.joins_the_village and each.role.joins_the_village(table):
            each.team = Team.VILLAGE
    epic = len(table.kinds) + any(each.team == Team.VILLAGE for each in table.seats) >= _SIDES_OF_AN_EPIC_BATTLE
    _curse(table)
    protected = _protected(table)
    table.dead = _voted_out(table, protected, weights or {}, epic)
    shot, heartbroken = _follow_the_dead(table, protected)
    results = _main_results(table, epic)
    own = {
        seat: each.role.own_goal(table, seat)
        for seat, each in enumerate(table.seats)
        if each.role.own_goal and each.team == each.role.team
    }
    table.winning_teams = {team for team, fate in results.items() if fate.won}
    table.winning_teams |= {table.seats[seat].team for seat, fate in own.items() if fate.won}
    usual = [own.get(seat) or results[each.team] for seat, each in enumerate(table.seats)]
    fates = [_personal_fate(table, seat) or fate for seat, fate in enumerate(usual)]
    winners = tuple(seat for seat, fate in enumerate(fates) if fate.won)
    sides = {table.seats[seat].team for seat in winners if usual[seat].won}
    return Verdict(
        dead=tuple(sorted(table.dead)),
        shot=tuple(sorted(shot)),
        heartbroken=tuple(sorted(heartbroken)),
        protected=tuple(sorted(protected)),
        epic=epic,
        sides=tuple(side for side in SIDES if side in sides),
        winners=winners,
        whys=tuple(fate.why for fate in fates),
        reason=_summary(table, results) if fates == usual else None,
    )


def revealed(cards: Sequence[str], artifacts: Mapping[Seat, str], table: Table, verdict: Verdict) -> Revealed:
    return Revealed(
        cards=tuple(cards),
        roles=tuple(each.role.id for each in table.seats),
        teams=tuple(str(each.team) for each in table.seats),
        marks=tuple(each.mark.value for each in table.seats),
        artifacts=tuple(map(artifacts.get, range(len(table.seats)))),
        whys=verdict.whys,
        dead=verdict.dead,
        shot=verdict.shot,
        heartbroken=verdict.heartbroken,
        protected=verdict.protected,
        epic=verdict.epic,
        reason=verdict.reason,
    )


def _curse(table: Table) -> None:
    accused = table.voted_for_by(table.monsters(Team.WEREWOLF))
    for seat in accused.intersection(table.seats_with(Trait.CURSED)):
        table.seats[seat].role, table.seats[seat].team = ROLES["werewolf"], Team.WEREWOLF


def _protected(table: Table) -> set[Seat]:
    guarded = table.voted_for_by(table.seats_with(Trait.BODYGUARD))
    served = table.voted_for_by(table.monsters(Team.VAMPIRE))
    return guarded | set(table.seats_with(Trait.PRINCE)) | served.intersection(table.seats_with(Trait.MASTER))


def count_votes(votes: Sequence[Seat | None], weights: Mapping[Seat, int]) -> Counter[Seat]:
    tally: Counter[Seat] = Counter()
    for voter, target in enumerate(votes):
        if target is not None:
            tally[target] += weights.get(voter, 1)
    return tally


def _voted_out(table: Table, protected: set[Seat], weights: Mapping[Seat, int], epic: bool) -> set[Seat]:
    tally = count_votes(table.votes, weights)
    candidates = {seat: count for seat, count in tally.items() if seat not in protected and (epic or count > 1)}
    dead: set[Seat] = set()
    for most in sorted(set(candidates.values()), reverse=True):
        dead |= {seat for seat, count in candidates.items() if count == most}
        if not epic or len(dead) > 1:
            break
    return dead


def _follow_the_dead(table: Table, protected: set[Seat]) -> tuple[set[Seat], set[Seat]]:
    """Add to the dead those whom a Hunter shoots and those who die of love, and give both."""
    hunters, lovers = table.seats_with(Trait.HUNTER), table.holders_of(Mark.LOVE)
    shot: set[Seat] = set()
    heartbroken: set[Seat] = set()
    while True:
        targets = table.voted_for_by(table.dead.intersection(hunters)) - protected - table.dead
        bereaved = set(lovers) - table.dead - targets if table.any_died(lovers) else set()
        if not targets and not bereaved:
            return shot, heartbroken
        shot |= targets
        heartbroken |= bereaved
        table.dead |= targets | bereaved


def _main_results(table: Table, epic: bool) -> dict[str, Fate]:
    kinds = table.kinds
    hit = {kind for kind in kinds if table.any_died(table.monsters(kind))}
    results: dict[str, Fate] = {Team.VILLAGE: _village_result(table, hit, epic)}
    for kind in KINDS.values():
        if kind not in kinds:
            results[kind] = Fate(False, "no-monster-of-the-team")
        elif kind in hit:
            results[kind] = Fate(False, "kind-hit")
        elif epic:
            results[kind] = Fate.of(bool(hit), "outlived-a-kind", "no-other-kind-hit")
        else:
            results[kind] = Fate.of(not table.any_died(table.seats_with(Trait.TANNER)), "kind-unhurt", "tanner-died")
    if Team.WEREWOLF not in kinds and (helpers := table.seats_with(Trait.HELPER)):
        results[Team.WEREWOLF] = _helpers_result(table, helpers)
    swayers = [(seat, each.role.sway) for seat, each in enumerate(table.seats) if each.role.sway and not each.turned]
    sways = [sway for seat, swayer in swayers if (sway := swayer(table, seat))]
    results |= {team: Fate(True, sway.why) for sway in sways for team in sway.wins}
    return results | {team: Fate(False, sway.why) for sway in sways for team in sway.loses}


def _village_result(table: Table, hit: set[Team], epic: bool) -> Fate:
    if epic:
        return Fate.of(len(hit) > 1, "two-kinds-hit", "too-few-kinds-hit")
    if table.kinds:
        return Fate.of(bool(hit), "monster-died", "monsters-lived")
    if table.any_died(table.seats_with(Trait.MINION)):
        return Fate(True, "minion-died")
    return Fate.of(not table.dead, "peace", "innocent-died")


def _helpers_result(table: Table, helpers: list[Seat]) -> Fate:
    """With no werewolf at the table."""
    if table.any_died(table.seats_with(Trait.MINION)):
        return Fate(False, "minion-died")
    if table.any_died(table.seats_with(Trait.TANNER)):
        return Fate(False, "tanner-died")
    victims = table.dead - set(helpers) if len(helpers) == 1 else table.dead
    return Fate.of(bool(victims), "helpers-had-a-victim", "helpers-had-no-victim")


def _personal_fate(table: Table, seat: Seat) -> Fate | None:
    """A result that is not that of the seat's team."""
    own = table.seats[seat]
    if table.votes[seat] in (*table.seats_with(Trait.DISEASED), *table.holders_of(Mark.DISEASE)):
        return Fate(False, "caught-the-disease")
    if not own.turned and own.role.first_goal and (fate := own.role.first_goal(table, seat)):
        return fate
    teammates = [other for other, each in enumerate(table.seats) if other != seat and each.team == own.team]
    if own.traitor and own.team in tuple(Team) and teammates:
        return Fate.of(seat not in table.dead and table.any_died(teammates), "betrayed", "failed-to-betray")
    return own.role.last_goal(table, seat) if own.role.last_goal and not own.turned else None


def _summary(table: Table, results: Mapping[str, Fate]) -> str | None:
    """The one rule that decided a game between the village, the werewolves and the Tanner."""
    if any(each.team not in (Team.VILLAGE, Team.WEREWOLF) and not each.has(Trait.TANNER) for each in table.seats):
        return None
    village, tanner_died = results[Team.VILLAGE], table.any_died(table.seats_with(Trait.TANNER))
    if village.won and table.dead:
        culprit = "wolf" if table.kinds else "minion"
        return f"{culprit}-and-tanner-died" if tanner_died else f"{culprit}-died"
    if tanner_died:
        return "tanner-died"
    if table.kinds:
        return "wolves-lived"
    if results[Team.WEREWOLF].won:
        return "minion-lived" if table.seats_with(Trait.MINION) else None
    return village.why
