"""Plays a written case through the same laps that the window uses."""

from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, StrictBool, StrictInt

from engine.core.audience import MODERATOR, Seat, Viewer
from engine.core.match import Match
from engine.core.messages import Message, RefusedError
from engine.core.questions import Answer, PickOne, Question
from engine.core.reading import Id, Model, fold
from engine.core.visits import Hunch
from engine.mafia.events import Dawned, NightResolved
from engine.mafia.house import HouseCard
from engine.mafia.roles import DETECTIVE, DOCTOR, MAFIOSO, NO_POWER, PROTECT, WARLOCK, call_of, known_to, role_name
from engine.mafia.rules import MafiaState
from engine.mafia.setup import MafiaSetup, Tie, default_counts
from engine.mafia.story import Round, powers_left, rounds
from engine.mafia.table import Phase
from engine.mafia.vote import ShowOfHands, comes_forward
from engine.mafia.ways.laps import PowerChoice, PowerTarget, TeamPick

_NO_CHOICE = (Phase.DAWN, Phase.MOURNING, Phase.DEBATE, Phase.VERDICT, Phase.DUSK, Phase.REVEAL)

CasePicks = dict[Seat, list[StrictInt]]
CaseVotes = dict[Seat, StrictInt]
Uses = dict[Seat, tuple[str, Seat]]
"""The power and the target of each seat that acts alone."""


class CaseSetup(Model):
    """The deal and settings of a written case."""

    roles: tuple[Id, ...]
    kills: StrictInt = 1
    saves: StrictInt = 1
    announce: StrictBool = True
    tie: Tie = "runoff"
    majority: StrictBool = False
    house_cards: tuple[HouseCard, ...] = ()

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
    actions: CasePicks | None = None
    shots: CaseVotes | None = None
    come_forward: tuple[StrictInt, ...] = ()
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
        self._roles = match.setup.roles
        self._shots: CaseVotes = {}

    def play(self, play: CasePlay) -> dict[str, Any]:
        for number, given in enumerate(play.rounds, start=1):
            try:
                self._round(given)
            except RefusedError as error:
                raise RefusedError(Message("mafia-case-round", round=number, why=error.message)) from error
        return self._result()

    @property
    def _state(self) -> MafiaState:
        return self._match.rules.state(MODERATOR)

    def _round(self, given: CaseRound) -> None:
        self._shots = dict(given.shots or {})
        self._night(given)
        for seat in given.come_forward:
            self._come_forward(seat)
        for phase, votes in ((Phase.VOTE, given.votes), (Phase.RUNOFF, given.runoff)):
            if votes is not None:
                self._vote(phase, votes)
        for seat in self._shots:
            raise RefusedError(Message("mafia-case-no-shot", seat=seat))

    def _expect(self, phase: Phase) -> None:
        due = self._state.phase
        if due is Phase.OVER:
            raise RefusedError(Message("game-over"))
        if due is not phase:
            raise RefusedError(Message("mafia-case-not-due", step=phase.value, due=due.value))

    def _move_on(self) -> None:
        while True:
            state, question = self._state, self._match.question
            if state.phase is Phase.SHOT and state.speaker in self._shots:
                self._answer(state.speaker, self._shots.pop(state.speaker))
            elif state.phase in _NO_CHOICE and isinstance(question, PickOne):
                self._match.answer(question.topic)
            else:
                return

    def _answer(self, seat: Viewer, answer: Answer) -> None:
        try:
            self._match.answer(answer)
        except RefusedError as error:
            raise RefusedError(Message("refused-for-seat", seat=seat, why=error.message)) from error

    def _night(self, given: CaseRound) -> None:
        self._expect(Phase.NIGHT)
        self._check_the_teams(given)
        uses = self._uses(given)
        while self._state.phase is Phase.NIGHT and (question := self._match.question):
            self._answer(question.asked, self._night_answer(question, given, uses))
        self._move_on()

    def _check_the_teams(self, given: CaseRound) -> None:
        living = {seat: call_of(self._cards[seat]) for seat in self._state.alive}
        for team, picks in given.picks().items():
            count = self._match.setup.picks_of(team)
            for seat in picks:
                if living.get(seat) != team:
                    raise RefusedError(Message("mafia-case-not-a-member", seat=seat, role=role_name(team)))
            for seat, card in living.items():
                if card == team and len(picks.get(seat, ())) != count:
                    raise _miscounted(seat, count)

    def _uses(self, given: CaseRound) -> Uses:
        alive, actions, uses = self._state.alive, given.actions or {}, {}
        roles = {seat: self._roles[self._cards[seat]] for seat in alive}
        alone = {seat: role for seat, role in roles.items() if len(role.powers) == 1 and not role.team}
        for seat in actions.keys() - alone.keys():
            raise RefusedError(Message("mafia-case-no-action", seat=seat))
        for seat, role in alone.items():
            if seat in actions or not role.once:
                if len(actions.get(seat, ())) != 1:
                    raise _miscounted(seat, 1)
                uses[seat] = role.powers[0].id, actions[seat][0]
        if given.warlock is not None:
            if (warlock := next((seat for seat in alive if self._cards[seat] == WARLOCK), None)) is None:
                raise RefusedError(Message("mafia-case-no-warlock"))
            uses[warlock] = given.warlock.potion, given.warlock.target
        for seat, (power, _) in uses.items():
            if power not in powers_left(roles[seat], seat, self._match.view(MODERATOR).events):
                raise RefusedError(Message("mafia-barred-spent"))
        return uses

    def _night_answer(self, question: Question, given: CaseRound, uses: Uses) -> Answer:
        assert isinstance(question, PickOne)
        use = uses.get(question.asked) if isinstance(question.asked, int) else None
        match question:
            case Hunch():
                return None
            case TeamPick():
                return given.picks()[question.team][int(question.asked)][len(question.earlier)]
            case PowerChoice():
                return use[0] if use else NO_POWER
            case PowerTarget():
                return use[1] if use else question.options[0]
        return use[1] if use and question.topic == use[0] else question.topic

    def _come_forward(self, seat: Seat) -> None:
        self._expect(Phase.VOTE)
        question = self._match.question
        if not question or question.refusal(comes_forward(seat)) or self._roles[self._cards[seat]].weight == 1:
            raise RefusedError(Message("mafia-case-cannot-come-forward", seat=seat))
        self._match.answer(comes_forward(seat))

    def _vote(self, phase: Phase, votes: CaseVotes) -> None:
        self._expect(phase)
        ballot = self._match.question
        assert isinstance(ballot, ShowOfHands)
        for voter in votes:
            if voter not in ballot.voters:
                raise RefusedError(Message("mafia-case-no-vote", seat=voter))
        self._match.answer(ballot.answer_of(votes))
        self._move_on()

    def _result(self) -> dict[str, Any]:
        view = self._match.view(MODERATOR)
        story, outcome = rounds(view.events), view.outcome
        return {
            "winner": outcome.sides[0] if outcome else None,
            "winners": outcome.winners if outcome else [],
            "alive": view.state.alive,
            "waiting_for": None if outcome else view.state.phase.value,
            "knows": [known_to(seat, self._cards, self._roles) for seat in range(len(self._cards))],
            "nights": [self._night_result(told, told.truth, told.dawn) for told in story if told.truth and told.dawn],
            "days": [_day_result(told) for told in story if told.votes],
            "default_deck": default_counts(len(self._cards)),
        }

    def _night_result(self, told: Round, truth: NightResolved, dawn: Dawned) -> dict[str, Any]:
        effects = {used: self._roles[self._cards[used.seat]].power(used.power).effect for used in told.uses}
        return {
            "calls": told.calls,
            "attacked": truth.attacked,
            "protected": sorted({*truth.protected, *(used.target for used in effects if effects[used] == PROTECT)}),
            "accused": truth.accused,
            "answer": truth.answer,
            "dead": sorted((*dawn.dead, *told.shot_dead(at_dawn=True))),
            "report": dawn.report,
        }


def _miscounted(seat: Seat, count: int) -> RefusedError:
    return RefusedError(Message("refused-for-seat", seat=seat, why=Message("pick-count", count=count)))


def _day_result(told: Round) -> dict[str, Any]:
    most, verdict = told.votes[0].most, told.verdict
    return {
        "tied": most if len(most) > 1 else [],
        "eliminated": verdict.eliminated if verdict else None,
        "dead": sorted((*verdict.dead, *told.shot_dead(at_dawn=False))) if verdict else [],
    }
