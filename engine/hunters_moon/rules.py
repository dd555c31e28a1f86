"""A hunt as the core sees it: one open question, asked again and again."""

from collections.abc import Iterable
from copy import deepcopy
from dataclasses import dataclass, field
from random import Random
from typing import Any, TypeVar

from engine.core.audience import MODERATOR, Viewer
from engine.core.chance import Chance
from engine.core.game import Outcome, Tell
from engine.core.messages import Message, RefusedError
from engine.core.questions import Answer, Flow, Visit
from engine.hunters_moon import offers
from engine.hunters_moon.commands import Attack, Command, Finish, Undo, read_command
from engine.hunters_moon.data import BASIC_ATTACK
from engine.hunters_moon.events import Entered
from engine.hunters_moon.history import History
from engine.hunters_moon.offers import Offer
from engine.hunters_moon.play.hunt import Hunt
from engine.hunters_moon.play.phases import enter
from engine.hunters_moon.play.state import State
from engine.hunters_moon.scenario import is_the_scenario
from engine.hunters_moon.setup import HuntSetup
from engine.hunters_moon.sheets import with_portraits
from engine.hunters_moon.views import HuntView, view_of

SIDES = ("hunters", "beast")
CommandT = TypeVar("CommandT", bound=Command)


@dataclass(slots=True)
class WhatNext:
    """The hunt's one open question.

    `key` is `command`, or the kind of the pending prompt. Only the game master's view holds this question.
    """

    key: str
    visit: Visit | None
    _history: History = field(repr=False, compare=False)
    asked: Viewer = MODERATOR
    _listed: dict[str | None, list[Command]] = field(default_factory=dict, repr=False, compare=False)
    _accepted: tuple[Answer, Answer, Command] | None = field(default=None, repr=False, compare=False)

    def offers(self, kind: type[CommandT], **fields: object) -> list[tuple[CommandT, Offer]]:
        """The commands of one kind that have these fields, each judged. Only what a screen asks for is worked out."""
        owners: Iterable[str | None] = [None]
        if kind not in offers.TABLE_KINDS:
            owners = [who for who in self._history.run.hunt.state.sheets if fields.get("who", who) == who]
        return [
            (command, self.judge(command))
            for who in owners
            for command in self._candidates(who)
            if type(command) is kind and all(getattr(command, name) == value for name, value in fields.items())
        ]

    def _candidates(self, who: str | None) -> list[Command]:
        if who not in self._listed:
            history = self._history
            self._listed[who] = list(offers.of_the_table(history) if who is None else offers.of_a_sheet(history, who))
        return self._listed[who]

    def vetted(self, answer: Answer) -> Command:
        """Raises `RefusedError`. A resumed game asks this three times of each answer, so the last one is kept."""
        if self._accepted is None or self._accepted[0] is not answer or self._accepted[1] != answer:
            command, _ = self._history.vet(read_command(answer))
            self._accepted = (answer, deepcopy(answer), command)
        return self._accepted[2]

    def judge(self, command: Command) -> Offer:
        """What would come of any command now. It changes nothing and rolls nothing."""
        return offers.judge(self._history, command)

    def lines_undone_by(self, undo: Undo) -> list[int]:
        """Their places in the log."""
        history, undone = self._history, self._history.undone_by(undo)
        kept = history.done[-len(undone) - 1].lines
        lines = {line for position in undone for line in position.lines if not history.log[line].struck}
        return sorted(lines.difference(kept))

    def undoes_a_secret(self, undo: Undo) -> bool:
        return any(position.showed_secret for position in self._history.undone_by(undo))

    def usual_attack(self, who: str, guided: bool = False) -> str:
        """A foe, or a `guided` hunter, starts from the first attack of its own that it can make."""
        is_free = self._history.run.hunt.sheet(who).is_hunter and not guided
        offered = () if is_free else self.offers(Attack, who=who)
        own = (each.ability for each, offer in offered if offer.why_not is None and each.ability != BASIC_ATTACK)
        return next(own, BASIC_ATTACK)

    def attacks(self, who: str, ability: str, **more: Any) -> list[Attack]:
        """One for each target, with `more` fields. An auxiliary that hits every enemy leaves only one."""
        aimed = [each.model_copy(update=more) for each, _ in self.offers(Attack, who=who, ability=ability)]
        if any(self._history.run.hunt.ability(each.ability).area for each in more.get("joined", ())):
            return [each.model_copy(update={"targets": ()}) for each in aimed[:1]]
        return aimed

    def joinable(self, attack: Attack) -> list[Offer]:
        return [self.judge(each) for each in offers.joinable(self._history.run.hunt, attack)]

    def refusal(self, answer: Answer) -> Message | None:
        try:
            self.vetted(answer)
        except RefusedError as error:
            return error.message
        return None

    def offered(self) -> Iterable[Answer]:
        """One answer for each kind of command and each choice. `offers` lists every target too."""
        legal = (each for each in offers.candidates(self._history) if self.judge(each).why_not is None)
        return {(each.do, getattr(each, "choice", None)): each.answer() for each in legal}.values()

    def random_answer(self, rng: Random) -> Answer:
        """Each kind of command is as likely as another, however many targets it has."""
        kinds: dict[str, list[Command]] = {}
        for command in offers.candidates(self._history):
            kinds.setdefault(command.do, []).append(command)
        weights = {"reply": 12.0, "attack": 6.0, "visit": 5.0, "track": 4.0, "undo": 0.3, "flee": 0.1}
        weights |= {"leave": 0.1, "call-off": 0.05, "join": 0.03}
        weights |= dict.fromkeys(("roll", "roll-table", "note", "bonus", "all-check"), 0.2)
        if self.key != "command":
            weights |= dict.fromkeys(("check", "change", "harm", "item", "give"), 0.2)
        while True:
            kind = rng.choices(list(kinds), [weights.get(kind, 1.0) for kind in kinds])[0]
            command = kinds[kind].pop(rng.randrange(len(kinds[kind])))
            if self.judge(command).why_not is None:
                return command.answer()
            if not kinds[kind]:
                del kinds[kind]


class HuntRules:
    """The rules of one hunt."""

    def __init__(self, setup: HuntSetup, chance: Chance, tell: Tell) -> None:
        self._players = setup.players
        self._is_sample = is_the_scenario(setup)
        sheets = {sheet.id: sheet for sheet in with_portraits(setup.sheets)}
        state = State(setup.rules, sheets, dict(setup.places), setup.table, setup.phase, setup.night, setup.mvp)
        opening = Hunt(state, chance.choose)
        enter(opening, Entered(setup.phase, setup.night, 1))
        self.history = History(state, opening.events, chance, tell)

    @property
    def _seats(self) -> tuple[str, ...]:
        """A hunter who comes late takes the next seat."""
        return tuple(hunter.id for hunter in self.history.run.hunt.hunters())

    def play(self) -> Flow[Outcome]:
        history = self.history
        while True:
            question = self._question()
            command = question.vetted((yield question))
            history.play(command)
            if isinstance(command, Finish):
                break
        beasts = [sheet for sheet in history.run.hunt.state.sheets.values() if sheet.is_beast]
        if beasts and all(beast.state == "dead" for beast in beasts):
            return Outcome(("hunters",), tuple(range(self._players)))
        return Outcome(("beast",), ())

    def _question(self) -> WhatNext:
        prompt, visit = self.history.run.prompt, None
        if prompt and prompt.secrets:
            seat = self._seats.index(prompt.who)
            visit = Visit("secrets", seat, (seat,), 1)
        return WhatNext(prompt.kind if prompt else "command", visit, self.history)

    def state(self, viewer: Viewer) -> HuntView:
        hunter = self._seats[viewer] if isinstance(viewer, int) else None
        return view_of(self.history, self._seats, hunter, viewer == MODERATOR, self._is_sample)
