"""The shape of a day: the debate, accusations, the vote, defences and the runoff, and the verdict."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from engine.core.audience import MODERATOR, PUBLIC, Seat
from engine.core.calls import NIGHTFALL
from engine.core.hunches import Hunches
from engine.core.messages import Message
from engine.core.picks import PickSome
from engine.core.questions import Answer, Flow, PickOne, is_option
from engine.mafia.deaths import MOURN, bury, give_the_floor, is_mourned
from engine.mafia.events import Accused, DayEnded, Sealed
from engine.mafia.hunches import SEALED
from engine.mafia.roles import ALONE, MAFIOSO, count_of
from engine.mafia.table import DEAD, MEND, REVEAL, GameDecided, Phase, Table
from engine.mafia.vote import came_forward, has_a_runoff, hold_a_vote, ways_forward

BEGIN_DEBATE = "begin-debate"
END_DEBATE = "end-debate"
END_ACCUSATIONS = "end-accusations"
STANDS = "stands"


def seals(seat: Seat, guess: Iterable[Seat]) -> Answer:
    """The answer by which somebody who is dead seals a guess at the mafiosi."""
    return {"seat": seat, "guess": list(guess)}


@dataclass(frozen=True, slots=True, kw_only=True)
class Debate(PickOne):
    """The wait for the end of the talk. Meanwhile each of `may_seal` can guess at up to `most` of the living."""

    may_seal: tuple[Seat, ...]
    alive: tuple[Seat, ...]
    most: int

    def refusal(self, answer: Answer) -> Message | None:
        if not isinstance(answer, dict) or answer.keys() != {"seat", "guess"}:
            return PickOne.refusal(self, answer)
        seat, guess = answer["seat"], answer["guess"]
        if not is_option(seat) or seat not in self.may_seal:
            return Message("mafia-barred-cannot-seal")
        if not isinstance(guess, list) or not 1 <= len(guess) <= self.most:
            return Message("mafia-seal-count", count=self.most)
        return PickSome(key="", topic="", options=self.alive, count=len(guess), barred={seat: DEAD}).refusal(guess)

    def offered(self) -> Iterable[Answer]:
        return [*PickOne.offered(self), *(seals(seat, self.alive[: self.most]) for seat in self.may_seal)]


@dataclass(frozen=True, slots=True, kw_only=True)
class Accusations(PickOne):
    """A seat puts that player among the `accused`, or takes them out again."""

    accused: tuple[Seat, ...]


def debate(table: Table, hunches: Hunches, sealed: set[Seat]) -> Flow[None]:
    table.phase, answer = Phase.DEBATE, None
    while answer != END_DEBATE:
        out = {*table.alive, *table.gone_home, *sealed}
        answer = yield from table.ask(
            Debate(
                key=f"round-{table.round}/{END_DEBATE}",
                topic=END_DEBATE,
                options=(END_DEBATE,),
                instead=table.interruptions + ways_forward(table),
                may_seal=tuple([seat for seat in range(len(table.cards)) if seat not in out]),
                alive=table.alive,
                most=count_of(MAFIOSO, table.setup.deck),
            )
        )
        if not came_forward(table, answer) and isinstance(answer, dict):
            sealed.add(answer["seat"])
            table.tell(PUBLIC, Sealed(table.round, answer["seat"]))
            for pick in answer["guess"]:
                hunches.note(table.round, answer["seat"], SEALED, pick)
    table.accused = ()


def accusations(table: Table) -> Flow[None]:
    table.phase, answer = Phase.ACCUSATIONS, None
    while answer != END_ACCUSATIONS:
        table.accused = tuple(seat for seat in table.alive if (seat in table.accused) != (seat == answer))
        answer = yield from table.ask(
            Accusations(
                key=f"round-{table.round}/{table.phase}",
                topic=END_ACCUSATIONS,
                options=(END_ACCUSATIONS, *table.alive),
                barred=table.dead,
                instead=table.interruptions,
                accused=table.accused,
            )
        )
    table.tell(PUBLIC, Accused(table.round, table.accused))


def decide(table: Table) -> Flow[None]:
    """From the first vote until its dead are buried."""
    vote = yield from hold_a_vote(table, Phase.VOTE, table.accused if table.setup.accusations else None)
    table.fallen = []
    if vote is not None:
        table.passed(Phase.VOTE)
    if vote is not None and len(vote.most) > 1 and has_a_runoff(table):
        for seat in vote.most if table.setup.defence_seconds else ():
            if seat in table.alive and seat not in table.silenced:
                yield from give_the_floor(table, Phase.DEFENCE, seat)
        vote = yield from hold_a_vote(table, Phase.RUNOFF, vote.most)
    eliminated = table.voted_out = vote.chosen if vote else None
    dead = () if eliminated is None else table.with_lovers([eliminated])
    wins_alone = eliminated is not None and table.role(eliminated).side == ALONE
    yield from _hold_the_verdict(table, dead, wins_alone=wins_alone)
    table.passed(Phase.VERDICT)
    table.tell(PUBLIC, DayEnded(table.round, eliminated, dead))
    if wins_alone:
        table.remove(dead)
        table.fallen.extend(dead)
        raise GameDecided(ALONE)
    yield from bury(table, dead, at_dawn=False)


def _hold_the_verdict(table: Table, dead: tuple[Seat, ...], *, wins_alone: bool) -> Flow[None]:
    """Nothing comes of a vote until it `STANDS`, so that it can be taken back before it has given anything away.

    A save needs no such step, so this is the question that follows, put early. Which that is tells whether the game
    is decided, and so it is not public. With no Lover's death and no card to show, it needs no second press.
    """
    table.phase = Phase.VERDICT
    topic = MOURN if is_mourned(table, dead) else REVEAL if table.winner_without(dead) else NIGHTFALL
    step = table.step(REVEAL if wins_alone else topic)
    answer = yield replace(step, instead=(STANDS, *step.instead), asked=MODERATOR)
    if table.mender is not None and answer.startswith(MEND):
        table.mender.mend(table, answer)
    elif answer != STANDS:
        table.answered_early = answer
    elif step.topic != REVEAL and len(dead) < (1 if table.setup.show_roles else 2):
        table.answered_early = step.topic
