"""Plays a case by turning each of its steps into a command and the replies to its prompts."""

from collections.abc import Sequence
from typing import Any

from pydantic import ConfigDict, Field

from engine.core.chance import ItemT
from engine.core.match import Match
from engine.core.messages import Message, RefusedError, quoted
from engine.core.reading import Model, fold, parse
from engine.hunters_moon.events import Checked, Damaged, Saved, Thrown
from engine.hunters_moon.fields import SECRETS, Count, Face, Key, Part, Skill, Status
from engine.hunters_moon.play.hunt import Prompt
from engine.hunters_moon.play.state import State
from engine.hunters_moon.rules import HuntRules
from engine.hunters_moon.setup import HuntSetup
from engine.hunters_moon.sheets import Sheet

APP_FIELDS = {"name", "player", "portrait", "story", "notes", "habit", "real_dice", "shares_all"}
SORTED_FIELDS = ("skills", "gaps", "wounds", "statuses", "abilities", "earned", "items", "prices")


class Roll(Model):
    """A roll as a case writes it."""

    dice: tuple[Face, ...]
    passion: tuple[dict[str, Any], ...] = ()
    skill: Skill | None = None
    using: Skill | None = None
    mod: Any = 0
    force: bool = False
    cure: Status | None = None
    by: Key | None = None


class WoundEvent(Model):
    """One wound as a case writes it."""

    rolls: tuple[tuple[Face, ...], ...] = ()
    picks: tuple[Part, ...] = ()
    save: Roll | None = None
    breaks: bool = Field(default=False, alias="break")


class Target(Model):
    """One target of an attack in a case, with its defence."""

    who: Key
    dodge: Roll | None = None
    block: Roll | None = None
    damage: Roll | None = None


class Action(Model):
    """One action of a visit in a case."""

    act: Key
    roll: Roll | None = None
    draw: tuple[Face, ...] | None = None
    replace: Key | None = None


class Mutation(Model):
    """A roll on the mutation table in a case."""

    die: Face
    lose: Key | None = None


class Reroll(Model):
    """The MVP's reroll in a case."""

    die: Count
    to: Face


class Convert(Model):
    """An ability that is converted in a case."""

    ability: Key
    skill: Skill | None = None


class Step(Model):
    """What a step says in reply to prompts. Its other keys are those of its command."""

    model_config = ConfigDict(extra="allow")

    do: Key
    roll: Roll | None = None
    wounds: dict[Key, tuple[WoundEvent, ...]] = Field(default_factory=dict)
    targets: tuple[Target | Key, ...] | None = None
    sublimate: tuple[dict[str, Any], ...] = ()
    mutation: dict[Key, Mutation] = Field(default_factory=dict)
    actions: tuple[Action, ...] = Field(default=(), max_length=2)
    fill: tuple[Key, ...] = ()
    go: dict[Key, Key] = Field(default_factory=dict)
    dice: tuple[Count, ...] | None = None
    reroll: Reroll | None = None
    convert: Convert | None = None
    die: Face | None = None


class AberrantDice(Model):
    """The three faces of a meal in a case."""

    dice: tuple[Face, Face, Face]


class Play(Model):
    """The steps of a case."""

    play: tuple[Step, ...]


def setup_of(case_setup: object) -> HuntSetup:
    if not isinstance(case_setup, dict):
        return parse(HuntSetup, case_setup, "setup")
    given = {"phase": "battle", **{fold(key): value for key, value in case_setup.items()}}
    rules = {key: given.pop(key) for key in ("off", "book", "abilities", "items", "backgrounds") if key in given}
    return parse(HuntSetup, {**given, "rules": rules}, "setup")


def _lacking(field: str) -> RefusedError:
    return RefusedError(Message("field-missing", field=field))


class StepChance:
    """The draws that the step in hand has written out."""

    def __init__(self) -> None:
        self.written: dict[str, list[Any]] = {}

    def choose(self, key: str, options: Sequence[ItemT]) -> ItemT:
        outcome = self.written[key].pop(0) if self.written.get(key) else None
        if outcome is None and len(set(options)) > 1:
            raise _lacking(key)
        if outcome is not None and outcome not in options:
            raise RefusedError(Message("draw-impossible", draw=key, value=quoted(outcome)))
        return options[0 if outcome is None else options.index(outcome)]

    def shuffle(self, key: str, items: Sequence[ItemT]) -> list[ItemT]:
        raise _lacking(key)


class Referee:
    """The player of one case."""

    def __init__(self, match: Match[HuntSetup, Any], chance: StepChance) -> None:
        assert isinstance(match.rules, HuntRules)
        self._match, self._history, self._chance = match, match.rules.history, chance

    @property
    def _state(self) -> State:
        return self._history.run.hunt.state

    def play(self, case_play: object) -> dict[str, Any]:
        log: list[dict[str, Any]] = []
        for step in parse(Play, {"play": case_play or ()}).play:
            start = len(self._history.log)
            self._play(step)
            log.append(_entry([line.event for line in self._history.log[start:]]))
            if step.do == "rewind":
                log[-1]["checks"] = log[-2]["checks"]
        state = self._state
        places = {
            place: {
                secret: sorted(who for who, *known in state.known if known == [place, secret]) for secret in SECRETS
            }
            | {"taken": place in state.taken, "nullified": place in state.nullified}
            for place in state.places
        }
        return {
            "phase": state.phase,
            "night": state.night,
            "sheets": {who: _sheet(sheet) for who, sheet in state.sheets.items()},
            "log": log,
            "table": list(state.table),
            "location": state.location,
            "places": places,
            "mvp": state.mvp if state.rules.on("mvp") else None,
        }

    def _play(self, step: Step) -> None:
        self._step, self._roll = step, step.roll
        self._events = {who: list(events) for who, events in step.wounds.items()}
        self._targets = [target for target in step.targets or () if isinstance(target, Target)]
        self._hits: list[Target] = []
        self._rerolled = False
        self._chance.written = {"fill": list(step.fill)}
        self._match.answer(self._command(step))
        while prompt := self._history.run.prompt:
            reply = getattr(self, "_" + prompt.kind.replace("-", "_"))(prompt)
            self._match.answer({"do": "reply", **reply})
            assault = self._state.assault
            if prompt.kind in ("defence", "cure") and assault and len(assault.hits) > len(self._hits):
                self._hits.append(self._target)
        if step.reroll and self._state.rules.on("random-ability") and step.dice and not self._rerolled:
            raise RefusedError(Message("hunters-moon-no-reroll"))
        if self._state.phase == "tracking" and self._state.rules.on("split-tracking"):
            for who, place in step.go.items():
                self._match.answer({"do": "go", "who": who, "place": place})

    def _command(self, step: Step) -> dict[str, Any]:
        renamed = {"with": "joined", "from": "who"}
        command = {"do": step.do, **{renamed.get(key, key): value for key, value in (step.model_extra or {}).items()}}
        if step.targets is not None:
            command["targets"] = [each if isinstance(each, str) else each.who for each in step.targets]
        if step.do in ("check", "track") and step.roll and step.roll.skill:
            command["skill"] = step.roll.skill
        if step.do == "roll":
            if step.dice is None:
                raise _lacking("dice")
            command["dice"] = list(step.dice)
        elif step.dice is not None:
            parse(AberrantDice, {"dice": step.dice})
        if step.do in ("undo", "redo", "finish"):
            raise RefusedError(Message("field-wrong", field="do", value=step.do))
        return command

    def _dice(self, roll: Roll | None, field: str) -> dict[str, Any]:
        if roll is None:
            raise _lacking(field)
        self._roll = roll
        return roll.model_dump(exclude={"cure"})

    def _check(self, prompt: Prompt) -> dict[str, Any]:
        if self._roll and prompt.index and self._roll.skill is None:
            raise _lacking("skill")
        return self._dice(self._roll, "roll")

    def _item(self, prompt: Prompt) -> dict[str, Any]:
        return self._dice(self._roll, "roll")

    def _cure(self, prompt: Prompt) -> dict[str, Any]:
        return {"choice": (self._roll and self._roll.cure) or "none"}

    def _defence(self, prompt: Prompt) -> dict[str, Any]:
        target = self._target = next((each for each in self._targets if each.who == prompt.who), Target(who=prompt.who))
        if target.dodge and target.block:
            raise RefusedError(Message("hunters-moon-no-dodge-and-block"))
        if target.dodge or target.block:
            return {"choice": "dodge" if target.dodge else "block", **self._dice(target.dodge or target.block, "")}
        return {"choice": "none"}

    def _damage(self, prompt: Prompt) -> dict[str, Any]:
        return self._dice(self._hits[prompt.index].damage, "damage")

    def _last_call(self, prompt: Prompt) -> dict[str, Any]:
        for sublimation in self._step.sublimate:
            self._match.answer({**sublimation, "do": "sublimate"})
        return {}

    def _wound(self, prompt: Prompt) -> dict[str, Any]:
        if prompt.index == 0:
            events = self._events.get(prompt.who)
            self._event = events.pop(0) if events else WoundEvent()
            self._picks = list(self._event.picks)
        if self._event.breaks:
            return {"choice": "break"}
        if prompt.vet(prompt.options[0]) is None:
            return {}
        if prompt.index >= len(self._event.rolls):
            raise _lacking("wounds")
        return {"choice": "roll", "dice": self._event.rolls[prompt.index]}

    def _part(self, prompt: Prompt) -> dict[str, Any]:
        if not self._picks:
            raise _lacking("picks")
        return {"choice": self._picks.pop(0)}

    def _save(self, prompt: Prompt) -> dict[str, Any]:
        return self._dice(self._event.save, "save")

    def _mutation(self, prompt: Prompt) -> dict[str, Any]:
        if prompt.who not in self._step.mutation:
            raise _lacking("mutation")
        self._chance.written["lose"] = [self._step.mutation[prompt.who].lose]
        return {"dice": [self._step.mutation[prompt.who].die]}

    def _action(self, prompt: Prompt) -> dict[str, Any]:
        if prompt.index >= len(self._step.actions):
            return {"choice": "end"}
        action = self._act = self._step.actions[prompt.index]
        if action.act in ("end", "read"):
            raise RefusedError(Message("field-wrong", field="act", value=action.act))
        self._roll, self._chance.written["replace"] = action.roll, [action.replace]
        return {"choice": action.act}

    def _draw(self, prompt: Prompt) -> dict[str, Any]:
        if self._step.do != "visit" or self._act.draw is None:
            raise _lacking("draw" if self._step.do == "visit" else "skill")
        return {"dice": self._act.draw}

    def _curtain(self, prompt: Prompt) -> dict[str, Any]:
        """The default: open, keep the secret, name no MVP."""
        return {}

    _secrets = _mvp = _curtain

    def _aberrant(self, prompt: Prompt) -> dict[str, Any]:
        if self._step.dice is None:
            raise _lacking("dice")
        return {"dice": [self._step.dice[prompt.index]]}

    def _reroll(self, prompt: Prompt) -> dict[str, Any]:
        reroll = self._step.reroll
        if reroll is None or reroll.die != prompt.index:
            return {"choice": "keep"}
        self._rerolled = True
        return {"choice": "reroll", "dice": [reroll.to]}

    def _convert(self, prompt: Prompt) -> dict[str, Any]:
        convert = self._step.convert
        return {"choice": convert.ability, "skill": convert.skill} if convert else {"choice": "none"}

    def _price(self, prompt: Prompt) -> dict[str, Any]:
        if self._step.die is None:
            raise _lacking("die")
        return {"dice": [self._step.die]}


def _entry(events: Sequence[object]) -> dict[str, Any]:
    def listed(kind: type, *fields: str) -> list[dict[str, Any]]:
        return [{field: getattr(event, field) for field in fields} for event in events if isinstance(event, kind)]

    entry: dict[str, Any] = {
        "checks": listed(Checked, "who", "skill", "using", "target", "total", "outcome"),
        "damage": listed(Damaged, "who", "amount"),
        "saves": listed(Saved, "who", "kind", "total", "passed"),
    }
    for thrown in (event for event in events if isinstance(event, Thrown)):
        entry |= {"total": thrown.total} | ({"outcome": thrown.outcome} if thrown.outcome else {})
    return entry


def _sheet(sheet: Sheet) -> dict[str, Any]:
    fields = sheet.model_dump(mode="json", exclude=APP_FIELDS)
    return fields | {name: sorted(fields[name]) for name in SORTED_FIELDS} | {"unusable": list(sheet.unusable)}
