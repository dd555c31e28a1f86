"""The debate, the show of hands and the runoff."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from random import Random

from engine.core.audience import MODERATOR, PUBLIC, Seat
from engine.core.calls import NIGHTFALL
from engine.core.messages import Message
from engine.core.questions import Answer, Ballot, Flow, Option, PickOne
from engine.mafia.events import DayEnded, Voted
from engine.mafia.table import REVEAL, Phase, Table

BEGIN_DEBATE = "begin-debate"
END_DEBATE = "end-debate"
STANDS = "stands"


@dataclass(frozen=True, slots=True, kw_only=True)
class ShowOfHands(Ballot):
    """A day's vote or its runoff. `barred` says why a seat is no candidate. Random play always votes."""

    barred: Mapping[Option, Message]
    runoff_on_a_tie: bool

    def vote_of(self, voter: Seat) -> PickOne:
        vote = Ballot.vote_of(self, voter)
        return replace(vote, barred={**self.barred, voter: vote.barred[voter]})

    def random_answer(self, rng: Random) -> Answer:
        return [self.vote_of(voter).random_answer(rng) for voter in self.voters]


class HandCount:
    """The hands entered so far for `ballot`. Of `entered`, it keeps those that are still legal."""

    def __init__(self, ballot: ShowOfHands, entered: Mapping[Seat, Seat]) -> None:
        self._voters = ballot.voters
        self.votes = {
            voter: vote for voter, vote in entered.items() if voter in ballot.voters and vote in ballot.candidates
        }

    @property
    def answer(self) -> list[Seat | None]:
        return [self.votes.get(voter) for voter in self._voters]

    @property
    def leaders(self) -> tuple[Seat, ...]:
        return most_voted(self.answer)

    @property
    def counts(self) -> Counter[Seat]:
        return Counter(self.votes.values())

    def votes_for(self, seat: Seat) -> int:
        return self.answer.count(seat)

    def hands_down(self, but: Seat | None = None) -> list[Seat]:
        return [voter for voter in self._voters if voter not in self.votes and voter != but]

    def toggle(self, voter: Seat, suspect: Seat) -> None:
        """A hand that goes up for a second suspect moves there."""
        if self.votes.pop(voter, None) != suspect:
            self.votes[voter] = suspect

    def raise_the_rest(self, suspect: Seat) -> None:
        self.votes |= dict.fromkeys(self.hands_down(but=suspect), suspect)


def most_voted(votes: Iterable[Seat | None]) -> tuple[Seat, ...]:
    counts = Counter(vote for vote in votes if vote is not None)
    highest = max(counts.values(), default=0)
    return tuple(sorted(seat for seat, count in counts.items() if count == highest))


def _runoff_on_a_tie(table: Table) -> bool:
    return table.phase is Phase.VOTE and table.setup.tie == "runoff"


def play_day(table: Table) -> Flow[None]:
    yield from table.wait_for(Phase.DAWN, BEGIN_DEBATE)
    yield from table.wait_for(Phase.DEBATE, END_DEBATE)
    most = yield from _vote(table, Phase.VOTE, table.alive)
    if len(most) > 1 and _runoff_on_a_tie(table):
        most = yield from _vote(table, Phase.RUNOFF, most)
    eliminated = table.voted_out = most[0] if len(most) == 1 else None
    dead = () if eliminated is None else table.with_lovers([eliminated])
    yield from _hold_the_verdict(table, dead)
    table.tell(PUBLIC, DayEnded(table.round, eliminated, dead))
    table.remove(dead)


def _hold_the_verdict(table: Table, dead: tuple[Seat, ...]) -> Flow[None]:
    """Nothing comes of a vote until it `STANDS`, so that it can be taken back before it has given anything away.

    A save needs no such step, so this is the question that follows, put early. Which that is tells whether the game
    is decided, and so it is not public. With no Lover's death to tell, night falls as soon as the verdict stands.
    """
    table.phase = Phase.VERDICT
    step = table.step(REVEAL if table.winner_without(dead) else NIGHTFALL)
    answer = yield replace(step, instead=(STANDS, *step.instead), asked=MODERATOR)
    if answer != STANDS:
        table.answered_early = answer
    elif step.topic == NIGHTFALL and len(dead) < 2:
        table.answered_early = NIGHTFALL


def _vote(table: Table, phase: Phase, standing: tuple[Seat, ...]) -> Flow[tuple[Seat, ...]]:
    """Those with the most votes. If going home leaves a runoff with one candidate, it is off and nobody goes."""
    table.phase = phase
    not_tied = Message("mafia-barred-not-tied")
    votes = None
    while votes is None:
        barred: dict[Option, Message] = {seat: not_tied for seat in table.alive if seat not in standing}
        barred |= table.dead
        candidates = table.living_but(barred)
        if len(candidates) < 2:
            return ()
        votes = yield from table.ask(
            ShowOfHands(
                key=f"round-{table.round}/{phase}",
                topic=phase.value,
                voters=table.alive,
                candidates=candidates,
                barred=barred,
                runoff_on_a_tie=_runoff_on_a_tie(table),
                may_abstain=True,
                instead=table.leave_answers,
            )
        )
    most = most_voted(votes)
    table.tell(PUBLIC, Voted(table.round, phase is Phase.RUNOFF, tuple(zip(table.alive, votes, strict=True)), most))
    return most
