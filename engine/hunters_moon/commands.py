"""Every answer to the open question. As JSON it is an object whose `do` names the command; the names are stored."""

import re
from typing import Annotated, Any, ClassVar

from pydantic import Field

from engine.core.messages import RefusedError
from engine.core.questions import not_offered
from engine.core.reading import Model, fold, parse
from engine.hunters_moon.fields import (
    Amount,
    Count,
    Face,
    Grade,
    Key,
    Label,
    Night,
    Part,
    PartCount,
    Phase,
    Secret,
    Skill,
    Status,
    Switch,
    Typed,
    among,
)
from engine.hunters_moon.setup import Book
from engine.hunters_moon.sheets import Change, Place, Sheet

TRACKING_ACTS = ("obstruct", "relocate", "weakness", "habit", "practice", "location")
Via = Annotated[str, among(("neural-link",))]


class Command(Model):
    do: ClassVar[str]
    anyway: bool = False
    """The game master's "Allow anyway"."""

    def answer(self) -> dict[str, Any]:
        """What `Match.answer` takes."""
        return {"do": self.do, **self.model_dump(mode="json", exclude_unset=True)}


class Passion(Command):
    """Turns one die of the roll just made, and plays on from there."""

    do = "passion"
    by: Key
    die: Count


class Reply(Command):
    """Answers the pending prompt. With no field at all it takes the default and the app's dice."""

    do = "reply"
    choice: Key | None = None
    by: Key | None = None
    dice: tuple[Face, ...] | None = None
    skill: Skill | None = None
    using: Skill | None = None
    mod: Amount = 0
    force: bool = False
    passion: tuple[Passion, ...] = ()
    share: tuple[Secret, ...] = ()


class Undo(Command):
    do = "undo"
    whole: bool = False
    """Back to before the command, however many replies it has had."""


class Redo(Command):
    do = "redo"


class Finish(Command):
    """Ends the match, after the carry-over."""

    do = "finish"


class Next(Command):
    do = "next"


class Check(Command):
    """With no `skill` a random one is drawn."""

    do = "check"
    who: Key
    skill: Skill | None = None


class AllCheck(Command):
    do = "all-check"
    skill: Skill | None = None


class Apply(Command):
    do = "change"
    who: Key
    change: Change = Field(default_factory=Change)


class Harm(Command):
    do = "harm"
    who: Key
    damage: Count | None = None
    events: Annotated[tuple[PartCount, ...], Field(max_length=10)] = ()
    lethal: bool = False


class Use(Command):
    do = "use"
    who: Key
    ability: Key
    target: Key | None = None
    cure: Status | None = None
    heal: Part | None = None
    via: Via | None = None
    extra: bool = False


class UseItem(Command):
    do = "item"
    who: Key
    item: Label
    target: Key | None = None
    heal: Part | None = None


class PickItem(Command):
    do = "pick"
    who: Key
    item: Label


class Equip(Command):
    do = "equip"
    who: Key
    weapon: Count | None


class Give(Command):
    do = "give"
    who: Key
    to: Key
    item: Label | None = None
    weapon: Count | None = None
    meat: Grade | None = None


class Share(Command):
    do = "share"
    who: Key
    place: Key
    secret: Secret


class Joined(Model):
    ability: Key
    by: Key | None = None


class Attack(Command):
    """With no `targets` it aims at the first active enemy, or at all of them if it is an area attack."""

    do = "attack"
    who: Key
    ability: Key = "basic-attack"
    targets: tuple[Key, ...] = ()
    joined: tuple[Joined, ...] = ()
    via: Via | None = None
    bonus: Amount = 0
    extra: bool = False


class Sublimate(Command):
    do = "sublimate"
    by: Key
    on: Key | None = None
    change: Change = Field(default_factory=Change)


class Rewind(Command):
    do = "rewind"


class Mutate(Command):
    do = "mutate"
    who: Key


class Flee(Command):
    do = "flee"
    who: Key


class Persuade(Command):
    do = "persuade"
    who: Key
    target: Key


class EndRound(Command):
    do = "end-round"


class Order(Command):
    do = "order"
    sheets: tuple[Key, ...]


class MarkActed(Command):
    do = "acted"
    who: Key
    acted: bool = True


class VisitPlace(Command):
    do = "visit"
    who: Key
    place: Key


class Go(Command):
    do = "go"
    who: Key
    place: Key


class Track(Command):
    """With no `skill` a random one is drawn. `target` is the foe whose weak point or habit is sought."""

    do = "track"
    who: Key
    act: Annotated[str, among(TRACKING_ACTS)]
    skill: Skill | None = None
    to: Key | None = None
    target: Key | None = None


class BeastAction(Command):
    do = "beast-action"
    who: Key
    self: Change | None = None
    targets: tuple[Key, ...] = ()
    change: Change | None = None


class NameMvp(Command):
    do = "mvp"
    to: Key
    reason: Typed = ""


class Carve(Command):
    do = "carve"
    who: Key
    ability: Key
    to: Key


class Eat(Command):
    """With no `learn` the ability is an aberrant one."""

    do = "eat"
    who: Key
    piece: Count = 0
    learn: Key | None = None


class StoreMeat(Command):
    do = "store"
    who: Key
    piece: Count = 0


class UpgradeWeapon(Command):
    do = "upgrade"
    who: Key
    upgrade: Label
    weapon: Count = 0
    ability: Key | None = None
    stored: Grade | None = None
    piece: Count = 0


class Price(Command):
    do = "price"
    who: Key


class Set(Command):
    do = "set"
    who: Key
    values: dict[Key, Any]


class Prefer(Command):
    do = "prefer"
    who: Key
    real_dice: bool | None = None
    shares_all: bool | None = None


class AddFoe(Command):
    do = "add"
    sheet: Sheet


class SetPlace(Command):
    do = "set-place"
    place: Key
    handout: Place


class SetTable(Command):
    do = "set-table"
    table: tuple[Key, ...]


class SetAbility(Command):
    do = "set-ability"
    ability: Key
    fields: dict[Key, Any]


class SetRules(Command):
    do = "set-rules"
    off: tuple[Switch, ...] | None = None
    book: Book | None = None


class SetPhase(Command):
    do = "set-phase"
    phase: Phase
    night: Night | None = None


COMMANDS = {kind.do: kind for kind in Command.__subclasses__()}


def read_command(answer: object) -> Command:
    fields = {fold(key): value for key, value in answer.items()} if isinstance(answer, dict) else {}
    do = fold(fields.pop("do", None))
    if not isinstance(do, str) or do not in COMMANDS:
        raise RefusedError(not_offered(answer if do is None else do))
    return parse(COMMANDS[do], fields)


def typed_dice(typed: str) -> tuple[int, ...] | None:
    """The faces in "3 5", "3,5", "3+5" or "35", or `None` if that is not what was typed."""
    faces = re.sub(r"[\s,+]", "", typed)
    return tuple(map(int, faces)) if re.fullmatch("[1-6]+", faces) else None
