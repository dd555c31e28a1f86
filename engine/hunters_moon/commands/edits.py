"""The game master's reveals and edits."""

from typing import Any

from engine.hunters_moon.commands.base import Command
from engine.hunters_moon.fields import (
    Key,
    Label,
    Night,
    Phase,
    Switch,
)
from engine.hunters_moon.rolls.tables import Table
from engine.hunters_moon.setup import Book
from engine.hunters_moon.sheets import Place, Sheet, Trait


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
