"""Who holds which card and who is alive, and the one thing that can happen at any moment: going home."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from enum import StrEnum

from engine.core.audience import PUBLIC, Seat
from engine.core.game import Tell
from engine.core.messages import Message
from engine.core.questions import Answer, Flow, Option, PickOne, Question, proceed
from engine.mafia.events import Dealt, WentHome
from engine.mafia.roles import LOVER, MAFIA, MAFIOSO, POTIONS, ROLES, TOWN, known_to
from engine.mafia.setup import MafiaSetup

UNKNOWN = "unknown"
"""A real card that the Sombra has not entered yet."""
REVEAL = "reveal"

_DEAD = Message("mafia-barred-dead")
_OWN_TEAM = Message("mafia-barred-own-team")


class Phase(StrEnum):
    """Where in a round the game stands."""

    DEAL = "deal"
    DUSK = "dusk"
    NIGHT = "night"
    DAWN = "dawn"
    DEBATE = "debate"
    VOTE = "vote"
    RUNOFF = "runoff"
    VERDICT = "verdict"
    REVEAL = "reveal"
    OVER = "over"


class GameDecided(Exception):  # noqa: N818 - it ends the rounds from wherever they stand, and is no error
    """The signal that a side has won."""

    def __init__(self, winner: str) -> None:
        super().__init__(winner)
        self.winner = winner


def goes_home(seat: Seat) -> str:
    """The answer by which `seat` leaves the game."""
    return f"goes-home/{seat}"


class Table:
    """The truth of a game: its cards, its living and its potions."""

    def __init__(self, setup: MafiaSetup, cards: Sequence[str], tell: Tell) -> None:
        self.setup = setup
        self.tell = tell
        self.cards = list(cards)
        self.phase = Phase.DEAL
        self.round = 1
        self.potions = list(POTIONS)
        self.gone_home: tuple[Seat, ...] = ()
        self.cards_known = not setup.real_cards
        self.alive = tuple(range(setup.players))
        self.dead: dict[Option, Message] = {}
        self.leave_answers = tuple(map(goes_home, self.alive))
        self.voted_out: Seat | None = None
        self.answered_early: Answer = None
        """What the next `ask` takes as its answer, without asking."""

    def deal_to(self, seat: Seat) -> None:
        self.tell(seat, Dealt(seat, self.cards[seat], known_to(seat, self.cards)))

    def living(self, role: str) -> list[Seat]:
        return [seat for seat in self.alive if self.cards[seat] == role]

    def living_but(self, barred: dict[Option, Message]) -> tuple[Seat, ...]:
        return tuple([seat for seat in self.alive if seat not in barred])

    def barred_to(self, team: str) -> dict[Option, Message]:
        own = self.living(team) if ROLES[team].spares_its_own else []
        return {**self.dead, **dict.fromkeys(own, _OWN_TEAM)}

    def with_lovers(self, dying: Iterable[Seat]) -> tuple[Seat, ...]:
        seats, lovers = set(dying), self.living(LOVER)
        return tuple(sorted(seats if seats.isdisjoint(lovers) else seats.union(lovers)))

    def remove(self, seats: Sequence[Seat]) -> None:
        """These die together. Raises `GameDecided` if that ends the game."""
        self.dead = {**self.dead, **dict.fromkeys(seats, _DEAD)}
        self.alive = self.living_but(self.dead)
        if self.cards_known:
            self.check_end()

    def check_end(self) -> None:
        if winner := self.winner_without(()):
            raise GameDecided(winner)

    def winner_without(self, seats: Sequence[Seat]) -> str | None:
        cards = [self.cards[seat] for seat in self.alive if seat not in seats]
        if MAFIOSO not in cards:
            return TOWN
        return MAFIA if 2 * cards.count(MAFIOSO) >= len(cards) else None

    def ask(self, question: Question) -> Flow[Answer | None]:
        """Ask a question that takes `leave_answers` instead. Gives `None` if somebody left, so that it is put anew.

        The rulings on a player who goes home:

        - They are out at once, as if dead, with their card unseen, and they win or lose with their side.
        - Their lover plays on. To take both would show the card, and would put out somebody who is still here.
        - The end is checked at once, by day or night: if the last mafioso leaves, the town has won. A night that
          ends the game so has no dawn, and nobody dies of it.
        - What they picked earlier tonight stands. A pick that named them is left out of the team's count, and a
          potion used on them is spent.
        - Somebody who is out already, or who leaves a decided game, changes nothing.
        - With real cards, the end is first checked when the Sombra has entered them all.
        """
        while True:
            answer, self.answered_early = self.answered_early or (yield question), None
            if answer not in self.leave_answers:
                return answer
            seat = self.leave_answers.index(answer)
            if seat in self.alive and self.phase is not Phase.REVEAL:
                break
        self.gone_home += (seat,)
        self.tell(PUBLIC, WentHome(self.round, seat))
        self.remove([seat])
        return None

    def allow_leaving(self, flow: Flow[None], team: Sequence[Seat] = ()) -> Flow[None]:
        """Run a flow of `PickOne`s, at each of which somebody may go home. It is then put again without them.

        If the one who was asked leaves, another of `team` takes over. With none, the rest of `flow` is dropped.
        """
        answer = None
        while True:
            try:
                question = flow.send(answer)
            except StopIteration:
                return
            assert isinstance(question, PickOne)
            question, present = replace(question, instead=question.instead + self.leave_answers), self.alive
            while True:
                answer = yield from self.ask(question)
                if self.alive == present:
                    break
                leaver, present = self.gone_home[-1], self.alive
                if leaver in question.options:
                    options = tuple(option for option in question.options if option != leaver)
                    question = replace(question, options=options, barred={**question.barred, leaver: _DEAD})
                if question.asked == leaver:
                    if not (left := [seat for seat in team if seat in present]):
                        return
                    question = replace(question, asked=left[0])

    def step(self, topic: str) -> PickOne:
        """A public question with nothing to choose."""
        return proceed(topic if topic == REVEAL else f"round-{self.round}/{topic}", topic, None, self.leave_answers)

    def wait_for(self, phase: Phase, topic: str) -> Flow[None]:
        """Stay in `phase` until the table moves on."""
        self.phase = phase
        while not (yield from self.ask(self.step(topic))):
            pass
