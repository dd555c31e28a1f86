"""One vote: a show of hands that is saved as it is counted, or a lap of secret ballots."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from random import Random

from engine.core.audience import MODERATOR, PUBLIC, Seat
from engine.core.messages import Message
from engine.core.questions import Answer, Ballot, Flow, Option, PickOne, Visit
from engine.mafia.events import Balloted, CameForward, Voted
from engine.mafia.table import Phase, Table
from engine.mafia.ways.laps import lap

HANDS = "hands"
BALLOT = "ballot"

_COMES_FORWARD = "comes-forward/"
_NOT_YOURSELF = Message("vote-not-yourself")


def comes_forward(seat: Seat) -> str:
    """The answer by which `seat` claims a heavier hand. It is offered to all alike, and may be false."""
    return f"{_COMES_FORWARD}{seat}"


def ways_forward(table: Table) -> tuple[str, ...]:
    seats = voters_of(table) if table.setup.has_weights else ()
    return tuple(comes_forward(seat) for seat in seats if seat not in table.forward)


def came_forward(table: Table, answer: Answer) -> bool:
    """If `answer` is such a claim, the Sombra confirms or denies it."""
    if not isinstance(answer, str) or not answer.startswith(_COMES_FORWARD):
        return False
    seat = int(answer.removeprefix(_COMES_FORWARD))
    if is_true := table.role(seat).weight > 1:
        table.forward.add(seat)
    table.tell(PUBLIC, CameForward(table.round, seat, table.cards[seat] if is_true else None))
    return True


def voters_of(table: Table) -> tuple[Seat, ...]:
    return table.living_but(table.silenced)


def weights_of(table: Table) -> dict[Seat, int]:
    return {seat: table.role(seat).weight if seat in table.forward else 1 for seat in voters_of(table)}


def votes_needed(table: Table) -> int:
    return sum(weights_of(table).values()) // 2 + 1 if table.setup.majority else 1


def tally(votes: Iterable[tuple[Seat, Seat | None]], weights: Mapping[Seat, int]) -> Counter[Seat]:
    totals: Counter[Seat] = Counter()
    for voter, target in votes:
        if target is not None:
            totals[target] += weights[voter]
    return totals


def most_voted(totals: Mapping[Seat, int]) -> tuple[Seat, ...]:
    highest = max(totals.values(), default=0)
    return tuple(sorted(seat for seat, count in totals.items() if count == highest))


@dataclass(frozen=True, slots=True, kw_only=True)
class ShowOfHands(Ballot):
    """A day's vote or its runoff. `barred` says why a seat is no candidate. Random play always votes.

    The answer `{"hands": votes}` only saves the count so far, which then comes back as `entered`.
    """

    barred: Mapping[Option, Message]
    runoff_on_a_tie: bool
    weights: Mapping[Seat, int]
    needed: int
    entered: Mapping[Seat, Seat]

    def vote_of(self, voter: Seat) -> PickOne:
        vote = Ballot.vote_of(self, voter)
        return replace(vote, barred={**self.barred, voter: vote.barred[voter]})

    def refusal(self, answer: Answer) -> Message | None:
        is_a_count = isinstance(answer, dict) and answer.keys() == {HANDS} and isinstance(answer[HANDS], list)
        return Ballot.refusal(self, answer[HANDS] if is_a_count else answer)

    def offered(self) -> Iterable[Answer]:
        *others, last = Ballot.offered(self)
        return [*others, last, {HANDS: last}]

    def random_answer(self, rng: Random) -> Answer:
        return [self.vote_of(voter).random_answer(rng) for voter in self.voters]

    def answer_of(self, votes: Mapping[Seat, Seat]) -> list[Seat | None]:
        return [votes.get(voter) for voter in self.voters]

    @property
    def totals(self) -> Counter[Seat]:
        return tally(self.entered.items(), self.weights)

    def hands_down(self, but: Seat | None = None) -> list[Seat]:
        return [voter for voter in self.voters if voter not in self.entered and voter != but]

    def toggling(self, voter: Seat, suspect: Seat) -> Answer:
        """A hand that goes up for a second suspect moves there."""
        votes = dict(self.entered)
        if votes.pop(voter, None) != suspect:
            votes[voter] = suspect
        return {HANDS: self.answer_of(votes)}

    def raising_the_rest(self, suspect: Seat) -> Answer:
        return {HANDS: self.answer_of({**self.entered, **dict.fromkeys(self.hands_down(but=suspect), suspect)})}


@dataclass(frozen=True, slots=True, kw_only=True)
class SecretVote(PickOne):
    """One player's ballot in the vote named `vote`. `None` abstains."""

    vote: str
    candidates: tuple[Seat, ...]


def has_a_runoff(table: Table) -> bool:
    return table.phase is Phase.VOTE and table.setup.tie == "runoff"


def _barred(table: Table, standing: Sequence[Seat] | None) -> dict[Option, Message]:
    why = Message("mafia-barred-not-tied" if table.phase is Phase.RUNOFF else "mafia-barred-not-accused")
    return {**{seat: why for seat in table.alive if standing is not None and seat not in standing}, **table.dead}


def _is_on(table: Table, standing: Sequence[Seat] | None) -> bool:
    """If going home leaves a runoff with one candidate, it is off and nobody goes."""
    least = 2 if table.phase is Phase.RUNOFF else 1
    return len(table.living_but(_barred(table, standing))) >= least and bool(voters_of(table))


def hold_a_vote(table: Table, phase: Phase, standing: Sequence[Seat] | None) -> Flow[Voted | None]:
    """Among `standing`, or all the living. Gives `None` if there is nobody to vote, or to vote for."""
    table.phase, secret = phase, table.setup.secret_ballot
    key = f"round-{table.round}/{phase}"
    votes = yield from (_ballots if secret else _hands)(table, key, standing)
    if votes is None:
        return None
    totals, runoff = tally(votes, weights_of(table)), phase is Phase.RUNOFF
    if secret:
        table.tell(MODERATOR, Balloted(table.round, runoff, votes))
    public, needed = () if secret else votes, votes_needed(table)
    voted = Voted(table.round, runoff, public, most_voted(totals), tuple(sorted(totals.items())), needed)
    table.tell(PUBLIC, voted)
    return voted


Votes = tuple[tuple[Seat, Seat | None], ...]


def _hands(table: Table, key: str, standing: Sequence[Seat] | None) -> Flow[Votes | None]:
    while _is_on(table, standing):
        barred, voters, entered = _barred(table, standing), voters_of(table), table.hands.get(key, {})
        answer = yield from table.ask(
            ShowOfHands(
                key=key,
                topic=table.phase.value,
                voters=voters,
                candidates=table.living_but(barred),
                barred=barred,
                runoff_on_a_tie=has_a_runoff(table),
                weights=weights_of(table),
                needed=votes_needed(table),
                entered={voter: vote for voter, vote in entered.items() if voter in voters and vote not in barred},
                may_abstain=True,
                instead=table.interruptions + ways_forward(table),
            )
        )
        if answer is None or came_forward(table, answer):
            continue
        votes = tuple(zip(voters, answer[HANDS] if isinstance(answer, dict) else answer, strict=True))
        table.hands[key] = {voter: vote for voter, vote in votes if vote is not None}
        if isinstance(answer, list):
            return votes
    return None


def _ballots(table: Table, key: str, standing: Sequence[Seat] | None) -> Flow[Votes | None]:
    cast: dict[Seat, Seat | None] = {}

    def turn(own_key: str, visit: Visit) -> Flow[None]:
        others = _barred(table, standing)
        barred = {**others, visit.seat: _NOT_YOURSELF}
        cast[visit.seat] = yield SecretVote(
            key=f"{own_key}/{BALLOT}",
            topic=BALLOT,
            options=(*table.living_but(barred), None),
            barred=barred,
            vote=key,
            candidates=table.living_but(others),
            asked=visit.seat,
            visit=visit,
        )

    if _is_on(table, standing):
        yield from lap(table, key, BALLOT, 1, turn, but=table.silenced)
    if not _is_on(table, standing):
        return None
    return tuple((voter, cast[voter] if cast[voter] in table.alive else None) for voter in voters_of(table))
