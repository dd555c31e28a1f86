"""Who holds which card and who is alive, and what can interrupt a step: going home, or the Sombra's mending."""

from collections.abc import Container, Iterable, Sequence
from dataclasses import replace
from enum import StrEnum
from typing import Protocol

from engine.core.audience import PUBLIC, Seat
from engine.core.game import Tell
from engine.core.messages import Message
from engine.core.questions import Answer, Flow, Option, PickOne, Question, proceed
from engine.mafia.events import Dealt, WentHome
from engine.mafia.roles import MAFIA, MAFIOSO, TOWN, Power, Role, call_of, known_to
from engine.mafia.setup import MafiaSetup

UNKNOWN = "unknown"
"""A real card that the Sombra has not entered yet."""
REVEAL = "reveal"
MEND = "mend/"
"""The start of each answer by which a human Sombra mends something."""

DEAD = Message("mafia-barred-dead")
YOURSELF = Message("mafia-barred-yourself")
_OWN_TEAM = Message("mafia-barred-own-team")


class Phase(StrEnum):
    """Where in a round the game stands."""

    DEAL = "deal"
    DUSK = "dusk"
    NIGHT = "night"
    DAWN = "dawn"
    MOURNING = "mourning"
    SHOT = "shot"
    LAST_WORDS = "last-words"
    DEBATE = "debate"
    ACCUSATIONS = "accusations"
    VOTE = "vote"
    DEFENCE = "defence"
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


class Mender(Protocol):
    """Whoever may mend a game. It is told of each dawn, vote, verdict and nightfall."""

    def answers(self, table: "Table") -> tuple[str, ...]: ...

    def mend(self, table: "Table", answer: str) -> None: ...

    def passed(self, table: "Table", phase: Phase) -> None: ...


class Table:
    """The truth of a game: its cards, its living, and what lasts from one step to the next."""

    def __init__(self, setup: MafiaSetup, cards: Sequence[str], tell: Tell, mender: Mender | None = None) -> None:
        self.setup = setup
        self.roles = {**setup.roles, UNKNOWN: Role()}
        self.tell = tell
        self.mender = mender
        self.cards = list(cards)
        self.phase = Phase.DEAL
        self.round = 1
        self.spent: set[tuple[str, str]] = set()
        """Each card and power that has had its one use."""
        self.gone_home: tuple[Seat, ...] = ()
        self.cards_known = not setup.real_cards
        self.alive = tuple(range(setup.players))
        self.dead: dict[Option, Message] = {}
        self.fallen: list[Seat] = []
        """Who died of the last dawn or vote."""
        self.leave_answers = tuple(map(goes_home, self.alive))
        self.silenced: tuple[Seat, ...] = ()
        self.forward: set[Seat] = set()
        self.accused: tuple[Seat, ...] = ()
        self.hands: dict[str, dict[Seat, Seat]] = {}
        """The hands entered so far, by the key of their vote."""
        self.speaker: Seat | None = None
        self.voted_out: Seat | None = None
        self.mending = False
        """The Sombra has changed something, and the end has not been checked since."""
        self.shots_due = False
        self.answered_early: Answer = None
        """What the next `ask` takes as its answer, without asking."""

    def role(self, seat: Seat) -> Role:
        return self.roles[self.cards[seat]]

    def deal_to(self, seat: Seat) -> None:
        self.tell(seat, Dealt(seat, self.cards[seat], known_to(seat, self.cards, self.roles)))

    def living(self, call: str) -> list[Seat]:
        return [seat for seat in self.alive if call_of(self.cards[seat]) == call]

    def living_but(self, barred: Container[Option]) -> tuple[Seat, ...]:
        return tuple([seat for seat in self.alive if seat not in barred])

    def powers_left(self, card: str) -> tuple[Power, ...]:
        return tuple([power for power in self.roles[card].powers if (card, power.id) not in self.spent])

    def barred_to(self, call: str, power: Power) -> dict[Option, Message]:
        own = [] if power.on_oneself else self.living(call)
        return {**self.dead, **dict.fromkeys(own, _OWN_TEAM if self.roles[call].team else YOURSELF)}

    def with_lovers(self, dying: Iterable[Seat]) -> tuple[Seat, ...]:
        seats = set(dying)
        bound = {self.cards[seat] for seat in seats if self.role(seat).dies_together}
        return tuple(sorted(seats.union(*map(self.living, bound))))

    def remove(self, seats: Sequence[Seat]) -> None:
        self.dead = {**self.dead, **dict.fromkeys(seats, DEAD)}
        self.alive = self.living_but(self.dead)

    def bring_back(self, seats: Sequence[Seat]) -> None:
        self.dead = {seat: why for seat, why in self.dead.items() if seat not in seats}
        self.alive = tuple(seat for seat in range(len(self.cards)) if seat not in self.dead)

    def check_end(self) -> None:
        """Raises `GameDecided`."""
        self.mending = False
        if self.cards_known and not self.shots_due and (winner := self.winner_without(())):
            raise GameDecided(winner)

    def winner_without(self, seats: Sequence[Seat]) -> str | None:
        teams = [self.role(seat).team for seat in self.alive if seat not in seats]
        if MAFIOSO not in teams:
            return TOWN
        return MAFIA if 2 * teams.count(MAFIOSO) >= len(teams) else None

    def passed(self, phase: Phase) -> None:
        if self.mender is not None:
            self.mender.passed(self, phase)

    @property
    def interruptions(self) -> tuple[str, ...]:
        return self.leave_answers + (self.mender.answers(self) if self.mender else ())

    def ask(self, question: Question) -> Flow[Answer | None]:
        """Ask a question that takes `interruptions` instead. Gives `None` after one, so that it is put anew.

        The rulings on a player who goes home:

        - They are out at once, as if dead, with their card unseen, and they win or lose with their side.
        - Their lover plays on, and they have no last shot. Either would show the card, and would put out somebody
          who is still here.
        - The end is checked at once, by day or night: if the last mafioso leaves, the town has won. A night that
          ends the game so has no dawn, and nobody dies of it. Only a last shot that may be due comes first.
        - What they picked earlier tonight stands. A pick that named them is left out of the team's count, and a
          power used on them is spent.
        - Somebody who is out already, or who leaves a decided game, changes nothing.
        - With real cards, the end is first checked when the Sombra has entered them all.
        """
        while True:
            answer, self.answered_early = self.answered_early or (yield question), None
            if self.mender is not None and isinstance(answer, str) and answer.startswith(MEND):
                self.mender.mend(self, answer)
                return None
            if answer not in self.leave_answers:
                if self.mending:
                    self.check_end()
                return answer
            seat = self.leave_answers.index(answer)
            if seat in self.alive and self.phase is not Phase.REVEAL:
                break
        self.gone_home += (seat,)
        self.tell(PUBLIC, WentHome(self.round, seat))
        self.remove([seat])
        self.check_end()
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
            if question.instead is not self.leave_answers:  # A lap's own questions take them already.
                question = replace(question, instead=question.instead + self.leave_answers)
            present = self.alive
            while True:
                answer = yield from self.ask(question)
                if self.alive == present:
                    break
                leaver, present = self.gone_home[-1], self.alive
                if leaver in question.options:
                    options = tuple(option for option in question.options if option != leaver)
                    question = replace(question, options=options, barred={**question.barred, leaver: DEAD})
                if question.asked == leaver:
                    if not (left := [seat for seat in team if seat in present]):
                        return
                    question = replace(question, asked=left[0])

    def step(self, topic: str, instead: tuple[str, ...] | None = None) -> PickOne:
        """A public question with nothing to choose."""
        key = topic if topic == REVEAL else f"round-{self.round}/{topic}"
        return proceed(key, topic, None, instead or self.interruptions)

    def wait_for(self, phase: Phase, topic: str) -> Flow[None]:
        """Stay in `phase` until the table moves on."""
        self.phase = phase
        while not (yield from self.ask(self.step(topic))):
            pass
