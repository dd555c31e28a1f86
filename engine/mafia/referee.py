"""Plays a written case through the same laps that the window uses."""

from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, StrictBool, StrictInt

from engine.core.audience import MODERATOR, Seat
from engine.core.match import Match
from engine.core.messages import Message, RefusedError
from engine.core.questions import Answer, PickOne
from engine.core.reading import Id, Model, fold
from engine.core.visits import Hunch
from engine.mafia.events import Dawned, NightResolved
from engine.mafia.laps import PotionTarget, TeamPick
from engine.mafia.night import POTION
from engine.mafia.roles import DETECTIVE, DOCTOR, MAFIOSO, NO_POTION, WARLOCK, known_to, role_name
from engine.mafia.rules import MafiaState
from engine.mafia.setup import MafiaSetup, Tie, default_counts
from engine.mafia.story import Round, potions_left, rounds
from engine.mafia.table import Phase

CasePicks = dict[Seat, list[StrictInt]]
CaseVotes = dict[Seat, StrictInt]


class CaseSetup(Model):
    """The deal and settings of a written case."""

    roles: tuple[Id, ...]
    kills: StrictInt = 1
    saves: StrictInt = 1
    announce: StrictBool = True
    tie: Tie = "runoff"

    def setup(self) -> MafiaSetup:
        return MafiaSetup(deck=tuple(sorted(self.roles)), **self.model_dump(exclude={"roles"}))


class CasePotion(Model):
    """The Warlock's act in a written case."""

    potion: Annotated[Literal["shield", "poison"], BeforeValidator(fold)]
    target: StrictInt


class CaseRound(Model):
    """A night and its day in a written case."""

    mafia: CasePicks | None = None
    detectives: CasePicks | None = None
    doctors: CasePicks | None = None
    warlock: CasePotion | None = None
    votes: CaseVotes | None = None
    runoff: CaseVotes | None = None

    def picks(self) -> dict[str, CasePicks]:
        return {MAFIOSO: self.mafia or {}, DETECTIVE: self.detectives or {}, DOCTOR: self.doctors or {}}


class CasePlay(Model):
    """The rounds of a written case."""

    rounds: tuple[CaseRound, ...] = ()


class Referee:
    """The player of one written case."""

    def __init__(self, match: Match[MafiaSetup, MafiaState]) -> None:
        self._match = match
        self._cards = self._state.cards or ()

    def play(self, play: CasePlay) -> dict[str, Any]:
        for number, given in enumerate(play.rounds, start=1):
            try:
                self._night(given)
                for phase, votes in ((Phase.VOTE, given.votes), (Phase.RUNOFF, given.runoff)):
                    if votes is not None:
                        self._vote(phase, votes)
            except RefusedError as error:
                raise RefusedError(Message("mafia-case-round", round=number, why=error.message)) from error
        return self._result()

    @property
    def _state(self) -> MafiaState:
        return self._match.rules.state(MODERATOR)

    def _expect(self, phase: Phase) -> None:
        due = self._state.phase
        if due is Phase.OVER:
            raise RefusedError(Message("game-over"))
        if due is not phase:
            raise RefusedError(Message("mafia-case-not-due", step=phase.value, due=due.value))

    def _move_on(self) -> None:
        while self._state.phase in (Phase.DAWN, Phase.DEBATE, Phase.VERDICT, Phase.DUSK, Phase.REVEAL):
            assert isinstance(self._match.question, PickOne)
            self._match.answer(self._match.question.topic)

    def _night(self, given: CaseRound) -> None:
        self._expect(Phase.NIGHT)
        self._check_who_acts(given)
        while self._state.phase is Phase.NIGHT:
            question = self._match.question
            assert isinstance(question, PickOne)
            answer = self._night_answer(question, given)
            if why := question.refusal(answer):
                raise RefusedError(Message("refused-for-seat", seat=question.asked, why=why))
            self._match.answer(answer)
        self._move_on()

    def _check_who_acts(self, given: CaseRound) -> None:
        living = {seat: self._cards[seat] for seat in self._state.alive}
        for team, picks in given.picks().items():
            count = self._match.setup.picks_of(team)
            for seat in picks:
                if living.get(seat) != team:
                    raise RefusedError(Message("mafia-case-not-a-member", seat=seat, role=role_name(team)))
            for seat, card in living.items():
                if card == team and len(picks.get(seat, ())) != count:
                    raise RefusedError(Message("refused-for-seat", seat=seat, why=Message("pick-count", count=count)))
        if given.warlock is not None:
            if WARLOCK not in living.values():
                raise RefusedError(Message("mafia-case-no-warlock"))
            if given.warlock.potion not in potions_left(self._match.view(MODERATOR).events):
                raise RefusedError(Message("mafia-barred-spent"))

    def _night_answer(self, question: PickOne, given: CaseRound) -> Answer:
        if isinstance(question, TeamPick):
            return given.picks()[question.team][int(question.asked)][len(question.earlier)]
        if isinstance(question, PotionTarget):
            return given.warlock.target if given.warlock else question.options[0]
        if question.topic == POTION:
            return given.warlock.potion if given.warlock else NO_POTION
        return None if isinstance(question, Hunch) else question.topic

    def _vote(self, phase: Phase, votes: CaseVotes) -> None:
        self._expect(phase)
        alive = self._state.alive
        for voter in votes:
            if voter not in alive:
                raise RefusedError(Message("mafia-case-no-vote", seat=voter))
        self._match.answer([votes.get(voter) for voter in alive])
        self._move_on()

    def _result(self) -> dict[str, Any]:
        view = self._match.view(MODERATOR)
        story, outcome = rounds(view.events), view.outcome
        return {
            "winner": outcome.sides[0] if outcome else None,
            "winners": outcome.winners if outcome else [],
            "alive": view.state.alive,
            "waiting_for": None if outcome else view.state.phase.value,
            "knows": [known_to(seat, self._cards) for seat in range(len(self._cards))],
            "nights": [_night_result(told.calls, told.truth, told.dawn) for told in story if told.truth and told.dawn],
            "days": [_day_result(told) for told in story if told.votes],
            "default_deck": default_counts(len(self._cards)),
        }


def _night_result(calls: tuple[str, ...], truth: NightResolved, dawn: Dawned) -> dict[str, Any]:
    return {
        "calls": calls,
        "attacked": truth.attacked,
        "protected": sorted({seat for seat in (*truth.protected, truth.shielded) if seat is not None}),
        "accused": truth.accused,
        "answer": truth.answer,
        "dead": dawn.dead,
        "report": dawn.report,
    }


def _day_result(told: Round) -> dict[str, Any]:
    most, verdict = told.votes[0].most, told.verdict
    return {
        "tied": most if len(most) > 1 else [],
        "eliminated": verdict.eliminated if verdict else None,
        "dead": verdict.dead if verdict else [],
    }
