"""Plays a written case through the same questions that the window asks."""

from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, StrictInt

from engine.core.audience import MODERATOR, Seat
from engine.core.match import Match
from engine.core.messages import Message, RefusedError, quoted
from engine.core.questions import Answer, PickOne
from engine.core.reading import Id, Model, fold
from engine.core.visits import DONE, OPEN
from engine.expedition.events import AmuletShowed, Dealt, Judged, Revealed
from engine.expedition.finale import HOLD, NOBODY, RAISE
from engine.expedition.roles import FAIL, MOONLIGHT_WOLF, ROLES, SUCCESS
from engine.expedition.setup import ExpeditionSetup, FinaleWay, Order, deck_for, deck_refusal, in_role_order
from engine.expedition.story import track
from engine.expedition.table import TIMEOUT, ExpeditionState, Phase

Timeout = Literal["timeout"]
SeatOrTimeout = Annotated[StrictInt | Timeout | None, BeforeValidator(fold)]
SeatsOrTimeout = Annotated[list[StrictInt] | Timeout, BeforeValidator(fold)]

_NOTHING_TO_DECIDE = (Phase.DEAL, Phase.RESULT, Phase.AMULET_ANSWER, Phase.MOONRISE, Phase.REVEAL)
_SOLO = (Phase.NEXT_LEADER, Phase.AMULET, Phase.INSPECT)
_RED_MOON, _JUDGMENT = "red-moon", "judgment"


class CaseSetup(Model):
    """A case's `setup`: the deal, the first leader and the settings."""

    roles: tuple[Id, ...]
    first_leader: StrictInt
    order: Order | None = None
    discussion_seconds: StrictInt | None = None
    decision_seconds: StrictInt | None = None
    finale: Annotated[FinaleWay | None, BeforeValidator(fold)] = None

    def setup(self) -> ExpeditionSetup:
        """A case may always have a timeout, so its timers are strict."""
        if refusal := deck_refusal(self.roles):
            raise RefusedError(refusal)
        if self.first_leader not in range(len(self.roles)):
            raise RefusedError(Message("field-wrong", field="setup.first_leader", value=quoted(self.first_leader)))
        settings = self.model_dump(exclude={"roles", "first_leader"}, exclude_none=True)
        return ExpeditionSetup(deck=in_role_order(self.roles), timers="strict", **settings)


class CaseRound(Model):
    """One expedition of a case, with the choices that follow it."""

    team: SeatsOrTimeout | None = None
    magic: StrictInt | None = None
    fails: list[StrictInt] | None = None
    late: list[StrictInt] | None = None
    next_leader: SeatOrTimeout = None
    amulet: SeatOrTimeout = None
    inspect: SeatOrTimeout = None


class CaseRedMoon(Model):
    """The two claims of a case's Red Moon."""

    seer: StrictInt
    other: StrictInt
    role: Id


class CasePlay(Model):
    """A case's `play`."""

    rounds: tuple[CaseRound, ...] = ()
    red_moon: CaseRedMoon | None = None
    judgment: list[SeatsOrTimeout] | None = None


class Referee:
    """The player of one case."""

    def __init__(self, match: Match[ExpeditionSetup, ExpeditionState]) -> None:
        self._match = match
        self._moon_held = False
        self._move_on()

    def play(self, play: CasePlay) -> dict[str, Any]:
        for number, given in enumerate(play.rounds, start=1):
            self._round(number, given)
        if "red_moon" in play.model_fields_set:
            self._expect(_RED_MOON)
            self._red_moon(play.red_moon)
        if play.judgment is not None:
            self._expect(_JUDGMENT)
            self._finale(play.judgment, HOLD)
        return self._result()

    @property
    def _state(self) -> ExpeditionState:
        return self._match.rules.state(MODERATOR)

    @property
    def _due(self) -> str | None:
        phase = self._state.phase
        if phase is Phase.TALK:
            return _JUDGMENT if self._moon_held else _RED_MOON
        return None if phase is Phase.OVER else phase.value

    def _expect(self, step: str, expedition: int | None = None) -> None:
        if self._due is None:
            raise RefusedError(Message("game-over"))
        if step != self._due:
            raise RefusedError(Message("expedition-case-not-due", step=step, due=self._due))
        if expedition not in (None, self._state.expedition):
            raise RefusedError(Message("expedition-case-wrong-round", step=step, round=self._state.expedition))

    def _give(self, step: str, answer: Answer, seat: Seat | None = None) -> None:
        try:
            self._match.answer(answer)
        except RefusedError as error:
            why = error.message if seat is None else Message("refused-for-seat", seat=seat, why=error.message)
            raise RefusedError(Message("expedition-case-illegal", step=step, why=why)) from error
        self._move_on()

    def _move_on(self) -> None:
        while isinstance(question := self._match.question, PickOne) and (
            question.topic in (OPEN, DONE) or self._state.phase in _NOTHING_TO_DECIDE
        ):
            self._match.answer(question.topic)

    def _round(self, number: int, given: CaseRound) -> None:
        if given.team is not None or given.magic is not None:
            self._expect(Phase.TEAM.value, number)
            late = given.team == TIMEOUT and given.magic is None
            self._give(Phase.TEAM.value, TIMEOUT if late else {"team": given.team, "token": given.magic})
        if given.fails is not None or given.late is not None:
            self._expect(Phase.CARDS.value, number)
            self._cards(given.fails or [], given.late or [])
        for phase, seat in zip(_SOLO, (given.next_leader, given.amulet, given.inspect), strict=True):
            if seat is not None:
                self._expect(phase.value, number)
                self._give(phase.value, seat)

    def _cards(self, fails: list[Seat], late: list[Seat]) -> None:
        visit = self._match.view(MODERATOR).visit
        assert visit is not None
        for seat in fails + late:
            if seat not in visit.order:
                raise RefusedError(Message("expedition-case-not-a-member", seat=seat))
            if (fails + late).count(seat) > 1:
                raise RefusedError(Message("expedition-case-two-cards", seat=seat))
        for seat in visit.order:
            if seat in late:
                self._time_out()
            else:
                self._give(Phase.CARDS.value, FAIL if seat in fails else SUCCESS, seat)

    def _time_out(self) -> None:
        """Let the visitor's time run out, and make the clicks that are left."""
        self._match.answer(TIMEOUT)
        while isinstance(question := self._match.question, PickOne) and question.topic != DONE:
            self._match.answer(question.options[0])
        self._move_on()

    def _red_moon(self, named: CaseRedMoon | None) -> None:
        if named is None:
            self._moon_held = True
            return
        # A secret Finale still asks for hands, which a Red Moon leaves unused.
        players = self._match.setup.players
        self._finale([[(seat + 1) % players, (seat + 2) % players] for seat in range(players)], RAISE)
        for answer in (named.seer, named.other, named.role):
            self._give(_RED_MOON, answer)

    def _finale(self, hands: list[SeatsOrTimeout], moon: str) -> None:
        players = self._match.setup.players
        if len(hands) != players or any(pair != TIMEOUT and len(pair) != 2 for pair in hands):
            raise RefusedError(Message("expedition-case-hands", count=players))
        self._give(_JUDGMENT, TIMEOUT)
        if self._state.phase is Phase.SILENCE:
            wolf = next(
                dealt.seat for dealt in self._match.view(MODERATOR).all(Dealt) if dealt.role == MOONLIGHT_WOLF.id
            )
            self._give(_RED_MOON, wolf if moon == RAISE else NOBODY)
            if moon == HOLD:
                self._give(_JUDGMENT, [[] if pair == TIMEOUT else pair for pair in hands])
            return
        for seat, pair in enumerate(hands):
            if pair == TIMEOUT:
                self._time_out()
            else:
                for answer in (*pair, moon):
                    self._give(_JUDGMENT, answer, seat)

    def _result(self) -> dict[str, Any]:
        view, setup = self._match.view(MODERATOR), self._match.setup
        end, judged, question = view.last(Revealed), view.last(Judged), view.question
        return {
            "winner": end and end.winner,
            "ending": end and end.ending,
            "winners": view.outcome.winners if view.outcome else [],
            "waiting_for": self._due,
            "options": question.options if isinstance(question, PickOne) and view.state.phase in _SOLO else [],
            "expeditions": [
                {name: getattr(row, name) for name in ("leader", "team", "magic", "fail_cards", "success")}
                for row in track(setup, view.events)
                if row.success is not None
            ],
            "inspections": [
                {"holder": showed.holder, "target": showed.target, "seen": showed.side}
                for showed in view.all(AmuletShowed)
            ],
            "knows": [
                {"pack": dealt.pack, "moonlight_wolf": dealt.moonlight_wolf, "first_leader": dealt.first_leader}
                for dealt in view.all(Dealt)
            ],
            "judgment": judged and judged._asdict(),
            "seconds": {
                "discussion": setup.discussion_seconds,
                "decision": setup.decision_seconds,
                "solo": setup.solo_seconds,
            },
            "default_deck": {role: deck_for(setup.players).count(role) for role in ROLES},
        }
