"""Going home: any question of a game with the app's cards can be answered by a player leaving instead."""

from collections.abc import Collection, Iterable
from dataclasses import replace

from engine.core.audience import PUBLIC, Seat
from engine.core.events import Event
from engine.core.game import Tell
from engine.core.questions import Answer, Ballot, Flow, PickOne, Question, ResultT
from engine.one_night.events import WentHome


def goes_home(seat: Seat) -> str:
    """The answer by which `seat` leaves the game."""
    return f"goes-home/{seat}"


def gone_home(events: Iterable[Event]) -> set[Seat]:
    return {event.seat for event in events if isinstance(event, WentHome)}


def may_go_home(players: int, gone: set[Seat], bots: Collection[Seat] = ()) -> list[Seat]:
    """A person has to stay and finish the game."""
    present = [seat for seat in range(players) if seat not in gone and seat not in bots]
    return present if len(present) > 1 else []


class Attendance:
    """Who is still at the table.

    The rulings on a player who goes home, none of which depends on their card:

    - What they have confirmed stands. Their other picks lapse, forced ones too, and they cast no further vote.
    - Their card stays in play: others meet it, look at it, move it and vote for it as before.
    - They can die, and they win or lose with that card.
    """

    def __init__(self, players: int, bots: Collection[Seat], tell: Tell) -> None:
        self.present = tuple(range(players))
        self.gone: set[Seat] = set()
        self._players, self._bots, self._tell = players, bots, tell
        self._leave_answers = self._answers()

    def run(self, flow: Flow[ResultT]) -> Flow[ResultT]:
        """Put the questions of `flow` to the table. One for a seat that has gone is answered with `None`, unseen."""
        answer: Answer = None
        while True:
            try:
                question = flow.send(answer)
            except StopIteration as end:
                result: ResultT = end.value
                return result
            answer = yield from self._ask(question)

    def _ask(self, question: Question) -> Flow[Answer]:
        while question.asked not in self.gone:
            answer = yield self._for_those_present(question)
            if not isinstance(answer, str) or answer not in self._leave_answers:
                return answer
            seat = self._leave_answers[answer]
            self.gone.add(seat)
            self.present = tuple(other for other in self.present if other != seat)
            self._leave_answers = self._answers()
            self._tell(PUBLIC, WentHome(seat))
        return None

    def _answers(self) -> dict[str, Seat]:
        return {goes_home(seat): seat for seat in may_go_home(self._players, self.gone, self._bots)}

    def _for_those_present(self, question: Question) -> Question:
        if question.asked in self._bots:
            return question
        assert isinstance(question, Ballot | PickOne)
        instead = (*question.instead, *self._leave_answers)
        if isinstance(question, Ballot):
            return replace(
                question, instead=instead, voters=tuple(seat for seat in question.voters if seat not in self.gone)
            )
        if (visit := question.visit) and self.gone:
            visit = visit._replace(order=tuple(seat for seat in visit.order if seat not in self.gone))
        return replace(question, instead=instead, visit=visit)
