"""Every answer to the open question. As JSON it is an object whose `do` names the command; the names are stored."""

import re
from typing import Annotated, Any, ClassVar
from unicodedata import normalize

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
from engine.hunters_moon.sheets import Change, Place, Sheet, Trait
from engine.hunters_moon.tables import Table

TRACKING_ACTS = ("obstruct", "relocate", "weakness", "habit", "practice", "location")
Via = Annotated[str, among(("neural-link",))]


class Command(Model):
    """One thing that the game master tells the engine."""

    do: ClassVar[str]
    anyway: bool = False
    """The game master's "Allow anyway"."""

    def answer(self) -> dict[str, Any]:
        """What `Match.answer` takes."""
        return {"do": self.do, **self.model_dump(mode="json", exclude_unset=True)}


class Passion(Command):
    """A point of passion that turns one die of the roll just made."""

    do = "passion"
    by: Key
    die: Count


class Reply(Command):
    """A reply to the pending prompt. With no field at all it takes the default and the app's dice."""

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
    """A command to take back the last step."""

    do = "undo"
    whole: bool = False
    """Back to before the command, however many replies it has had."""
    to: Annotated[int, Field(strict=True, ge=0)] | None = None
    """Back to before this line of the log."""


class Redo(Command):
    """A command to play an undone step again."""

    do = "redo"


class Finish(Command):
    """The command that ends the match, after the carry-over."""

    do = "finish"


class Next(Command):
    """A command to go on to the next phase or cycle."""

    do = "next"


class Check(Command):
    """A check outside any action. With no `skill` a random one is drawn."""

    do = "check"
    who: Key
    skill: Skill | None = None


class AllCheck(Command):
    """A check of one skill by every hunter."""

    do = "all-check"
    skill: Skill | None = None


class Roll(Command):
    """A line of dice, such as `2d6+1>=8`. `dice` are the faces of real ones."""

    do = "roll"
    line: Typed
    dice: tuple[Count, ...] | None = None
    secret: bool = False


class RollTable(Command):
    """A roll on one of the group's tables."""

    do = "roll-table"
    table: Key
    dice: tuple[Count, ...] | None = None
    secret: bool = False


class Note(Command):
    """A line that the game master writes in the log."""

    do = "note"
    text: Typed
    secret: bool = False


class Bonus(Command):
    """A bonus or penalty to a sheet's next check, and to the next damage that it deals by an attack."""

    do = "bonus"
    who: Key
    check: Amount = 0
    damage: Amount = 0


class Join(Command):
    """A hunter who comes in after the hunt has begun."""

    do = "join"
    sheet: Sheet


class Apply(Command):
    """A change that the game master applies to a sheet."""

    do = "change"
    who: Key
    change: Change = Field(default_factory=Change)


class Harm(Command):
    """Damage or wounds that come from no attack."""

    do = "harm"
    who: Key
    damage: Count | None = None
    events: Annotated[tuple[PartCount, ...], Field(max_length=10)] = ()
    lethal: bool = False


class Use(Command):
    """A use of an ability outside an attack."""

    do = "use"
    who: Key
    ability: Key
    target: Key | None = None
    cure: Status | None = None
    heal: Part | None = None
    via: Via | None = None
    extra: bool = False


class UseItem(Command):
    """A use of an item, which spends it."""

    do = "item"
    who: Key
    item: Label
    target: Key | None = None
    heal: Part | None = None
    stand_in: bool = False
    """Whether our stand-in applies, if the group has not said what the item does."""


class PickItem(Command):
    """A hunter's pick of a free item."""

    do = "pick"
    who: Key
    item: Label


class Equip(Command):
    """A change of the weapon in hand."""

    do = "equip"
    who: Key
    weapon: Count | None


class Give(Command):
    """A gift of an item, a weapon or stored meat to another hunter."""

    do = "give"
    who: Key
    to: Key
    item: Label | None = None
    weapon: Count | None = None
    meat: Grade | None = None


class Share(Command):
    """A secret that a hunter makes public."""

    do = "share"
    who: Key
    place: Key
    secret: Secret


class Joined(Model):
    """An auxiliary that is added to an attack, with the sheet that lends it."""

    ability: Key
    by: Key | None = None


class Attack(Command):
    """An attack as it is declared.

    With no `targets` it aims at the first active enemy, or at all of them if it is an area attack.
    """

    do = "attack"
    who: Key
    ability: Key = "basic-attack"
    targets: tuple[Key, ...] = ()
    joined: tuple[Joined, ...] = ()
    via: Via | None = None
    bonus: Amount = 0
    extra: bool = False


class Sublimate(Command):
    """A hunter's use of their background's sublimation."""

    do = "sublimate"
    by: Key
    on: Key | None = None
    change: Change = Field(default_factory=Change)


class Rewind(Command):
    """An objection, which takes an attack back to its last call."""

    do = "rewind"


class Mutate(Command):
    """A mutation, for the rest of the battle."""

    do = "mutate"
    who: Key


class Flee(Command):
    """A hunter's flight from the battle."""

    do = "flee"
    who: Key


class Persuade(Command):
    """A try at talking a device into leaving."""

    do = "persuade"
    who: Key
    target: Key


class EndRound(Command):
    """A command to end the battle's round."""

    do = "end-round"


class Order(Command):
    """A new order for the rows."""

    do = "order"
    sheets: tuple[Key, ...]


class MarkActed(Command):
    """A mark that a sheet has acted, or has not."""

    do = "acted"
    who: Key
    acted: bool = True


class VisitPlace(Command):
    """A hunter's turn in the drama phase."""

    do = "visit"
    who: Key
    place: Key


class Go(Command):
    """A hunter's move to a place in tracking."""

    do = "go"
    who: Key
    place: Key


class Track(Command):
    """A hunter's action in tracking.

    With no `skill` a random one is drawn. `target` is the foe whose weak point or habit is sought.
    """

    do = "track"
    who: Key
    act: Annotated[str, among(TRACKING_ACTS)]
    skill: Skill | None = None
    to: Key | None = None
    target: Key | None = None


class BeastAction(Command):
    """A foe's action in tracking."""

    do = "beast-action"
    who: Key
    self: Change | None = None
    targets: tuple[Key, ...] = ()
    change: Change | None = None


class NameMvp(Command):
    """A naming of the MVP, or a handover of the title."""

    do = "mvp"
    to: Key
    reason: Typed = ""


class Carve(Command):
    """A piece of meat that is cut from a dead beast."""

    do = "carve"
    who: Key
    ability: Key
    to: Key


class Eat(Command):
    """A meal of fresh meat, which gives an ability. With no `learn` the ability is an aberrant one."""

    do = "eat"
    who: Key
    piece: Count = 0
    learn: Key | None = None


class StoreMeat(Command):
    """A command to keep a piece of meat for later."""

    do = "store"
    who: Key
    piece: Count = 0


class UpgradeWeapon(Command):
    """An upgrade of a weapon with meat."""

    do = "upgrade"
    who: Key
    upgrade: Label
    weapon: Count = 0
    ability: Key | None = None
    stored: Grade | None = None
    piece: Count = 0


class Price(Command):
    """A roll for a flight penalty."""

    do = "price"
    who: Key


class Reveal(Command):
    """A command to show foes and places to the table."""

    do = "reveal"
    foes: tuple[Key, ...] = ()
    places: tuple[Key, ...] = ()


class Leave(Command):
    """A mark that a hunter's player has gone, so that the hunt passes over them, or has come `back`."""

    do = "leave"
    who: Key
    back: bool = False


class CallOff(Command):
    """A command to end the night early and go on to the aftermath."""

    do = "call-off"


class Set(Command):
    """An edit of a sheet's fields."""

    do = "set"
    who: Key
    values: dict[Key, Any]


class Prefer(Command):
    """A player's way of rolling and sharing."""

    do = "prefer"
    who: Key
    real_dice: bool | None = None
    shares_all: bool | None = None


class AddFoe(Command):
    """A foe that is brought into the hunt."""

    do = "add"
    sheet: Sheet


class SetPlace(Command):
    """An edited or new place."""

    do = "set-place"
    place: Key
    handout: Place


class SetTable(Command):
    """An edit of the battle table."""

    do = "set-table"
    table: tuple[Key, ...]


class SetAbility(Command):
    """An edited or new ability."""

    do = "set-ability"
    ability: Key
    fields: dict[Key, Any]


class SetRules(Command):
    """An edit of the switches, the book numbers, or the group's items, backgrounds or tables."""

    do = "set-rules"
    off: tuple[Switch, ...] | None = None
    book: Book | None = None
    items: dict[Label, Trait] | None = None
    backgrounds: dict[Label, Trait] | None = None
    tables: dict[Key, Table] | None = None


class SetPhase(Command):
    """A jump to any phase."""

    do = "set-phase"
    phase: Phase
    night: Night | None = None


IMPROVISED = (
    Roll,
    RollTable,
    Note,
    Bonus,
    Check,
    AllCheck,
    Apply,
    Harm,
    UseItem,
    Give,
    Join,
    Leave,
    Order,
    Set,
    SetAbility,
    SetRules,
)
"""What may come in the middle of another command, which then goes on where it stood."""
COMMANDS = {kind.do: kind for kind in Command.__subclasses__()}


def read_command(answer: object) -> Command:
    fields = {fold(key): value for key, value in answer.items()} if isinstance(answer, dict) else {}
    do = fold(fields.pop("do", None))
    if not isinstance(do, str) or do not in COMMANDS:
        raise RefusedError(not_offered(answer if do is None else do))
    return parse(COMMANDS[do], fields)


def typed_dice(typed: str) -> tuple[int, ...] | None:
    """The faces in "3 5", "3,5", "3+5" or "35", or `None` if that is not what was typed."""
    faces = re.sub(r"[\s,+]", "", normalize("NFKC", typed))
    return tuple(map(int, faces)) if re.fullmatch("[1-6]+", faces) else None
