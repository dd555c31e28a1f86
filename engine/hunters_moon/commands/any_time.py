"""The commands that need no phase: checks, dice, changes, abilities and items."""

from typing import Annotated

from pydantic import Field

from engine.hunters_moon.commands.base import Command
from engine.hunters_moon.fields import (
    Amount,
    Count,
    Grade,
    Key,
    Label,
    Part,
    PartCount,
    Secret,
    Skill,
    Status,
    Typed,
    among,
)
from engine.hunters_moon.sheets import Change, Sheet

Via = Annotated[str, among(("neural-link",))]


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
