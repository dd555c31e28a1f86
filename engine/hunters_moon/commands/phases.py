"""The commands of a battle, the drama, tracking and the aftermath."""

from typing import Annotated

from pydantic import Field

from engine.core.reading import Model
from engine.hunters_moon.commands.any_time import Via
from engine.hunters_moon.commands.base import Command
from engine.hunters_moon.fields import (
    Amount,
    Count,
    Grade,
    Key,
    Label,
    Skill,
    Typed,
    among,
)
from engine.hunters_moon.sheets import Change

TRACKING_ACTS = ("obstruct", "relocate", "weakness", "habit", "practice", "location")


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
