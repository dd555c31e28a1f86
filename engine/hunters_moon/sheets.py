"""Sheets, abilities and places. All are immutable: an edit gives a new one."""

from collections.abc import Iterable
from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from engine.core.reading import Model, fold, parse
from engine.hunters_moon import data, grid
from engine.hunters_moon.fields import (
    FOLDED,
    ONCE_EACH,
    Amount,
    Count,
    Face,
    Grade,
    Key,
    Label,
    Mood,
    Name,
    Part,
    PartCount,
    Portrait,
    Prose,
    Skill,
    Status,
    Words,
    among,
    words,
)

HUNTER_BASE = 6
FOE_BASE = 9
CHANGE_AMOUNTS = ("morale", "emotion", "passion", "extra", "base")


class Edited(Model):
    """A model that is edited by copying."""

    def edited(self, /, **values: Any) -> Self:
        """A checked copy with these fields replaced. Raises `RefusedError`."""
        return parse(type(self), {**dict(self), **values})


class Change(Model):
    """What an effect adds to a sheet or takes from it."""

    base: Amount = 0
    morale: Amount = 0
    passion: Amount = 0
    extra: Amount = 0
    mood: Mood | None = None
    emotion: Amount = 0
    calm: bool = False
    add: tuple[Status, ...] = ()
    remove: tuple[Status, ...] = ()
    item: Label | None = None


class Modifiers(Edited):
    """What is added to every check, to attack checks, to dodges and blocks, and to the damage of attacks."""

    check: Amount = 0
    attack: Amount = 0
    defence: Amount = 0
    damage: Amount = 0


class Trait(Edited):
    """What an item or a background does.

    `modifiers` hold for whoever has it. `change` is for the target when the item is spent or the hunter sublimates, and
    a spent item deals `dice` d6 of damage.
    """

    text: Prose = ""
    modifiers: Modifiers = Field(default_factory=Modifiers)
    change: Change | None = None
    dice: Annotated[int, Field(strict=True, ge=0, le=30)] = 0


class Ability(Edited):
    """The fields of an ability."""

    name: Name = ""
    text: Prose = ""
    defined: Annotated[Literal["source", "stand-in", "name-only", "group"], FOLDED] = "group"
    group: Label = "general"
    type: Annotated[Literal["attack", "support", "auxiliary", "passive"], FOLDED] | None = None
    recoil: Count = 0
    skill: Annotated[str, among((*grid.CELLS, "free"))] | None = None
    dice: Annotated[int, Field(strict=True, ge=0, le=30)] = 0
    bonus: Amount = 0
    check: Amount = 0
    forces: bool = False
    area: bool = False
    unblockable: bool = False
    parts: PartCount = 1
    lethal: bool = False
    change: Change | None = None
    self: Change | None = None
    cures: bool = False
    heals: bool = False
    reaches_incapacitated: bool = False
    limit: Annotated[Literal["round", "phase"], FOLDED] | None = None
    same_as: Key | None = None
    die_bonus: Amount = 0
    start_picks: Count = 0


class Upgrade(Model):
    """One upgrade of a weapon."""

    id: Label
    ability: Key | None = None


class Weapon(Model):
    """A weapon with its upgrades."""

    family: Label
    upgrades: tuple[Upgrade, ...] = ()


class Meat(Model):
    """A piece of fresh meat."""

    grade: Grade
    ability: Key


class StoredMeat(Model):
    """The number of stored pieces of each grade."""

    normal: Count = 0
    upper: Count = 0


class Sheet(Edited):
    """A hunter or a foe."""

    id: Key
    name: Name = ""
    player: Name = ""
    portrait: Portrait | None = None
    story: Prose = ""
    """A public line on who they are."""
    notes: Prose = ""
    habit: Prose = ""
    real_dice: bool = False
    shares_all: bool = False
    kind: Annotated[Literal["hunter", "monobeast", "upper", "killer", "device"], FOLDED] = "hunter"
    state: Annotated[Literal["active", "incapacitated", "fled", "dead", "retired"], FOLDED] = "active"
    background: Label | None = None
    skills: Annotated[tuple[Skill, ...], ONCE_EACH] = ()
    gaps: Annotated[tuple[Annotated[int, Field(strict=True, ge=1, le=5)], ...], ONCE_EACH] = ()
    base: Count = HUNTER_BASE
    morale: Count = HUNTER_BASE
    emotion: Count = 0
    mood: Mood = "anger"
    berserk: Annotated[Literal["frenzy", "atrophy"], FOLDED] | None = None
    berserk_count: Count = 0
    passion: Count = 0
    extra: Count = 0
    wounds: Annotated[tuple[Part, ...], ONCE_EACH] = ()
    statuses: Annotated[tuple[Status, ...], ONCE_EACH] = ()
    mutated: bool = False
    abilities: tuple[Key, ...] = ()
    earned: tuple[Key, ...] = ()
    links: dict[Part, Key] = Field(default_factory=dict)
    family: Label = "knife"
    weapons: tuple[Weapon, ...] = ()
    equipped: Count | None = None
    items: tuple[Label, ...] = ()
    picks: Count = 0
    fresh: tuple[Meat, ...] = ()
    stored: StoredMeat = Field(default_factory=StoredMeat)
    prices: tuple[Face, ...] = ()
    weak_point: Part | None = None
    tool: bool = False

    @model_validator(mode="before")
    @classmethod
    def _defaults_by_kind(cls, fields: Any) -> Any:
        if not isinstance(fields, dict):
            return fields
        given = {fold(key): value for key, value in fields.items()}
        hunter = fold(given.get("kind", "hunter")) == "hunter"
        given.setdefault("morale", given.setdefault("base", HUNTER_BASE if hunter else FOE_BASE))
        weapons = given.setdefault("weapons", [{"family": given.get("family", "knife")}] if hunter else [])
        equipped = given.setdefault("equipped", 0 if weapons else None)
        if type(equipped) is int and isinstance(weapons, list | tuple) and equipped >= len(weapons):
            given["equipped"] = f"#{equipped}"  # No such weapon: the field's own check then says where.
        return given

    @property
    def title(self) -> Words:
        return words(self.name or self.id)

    @property
    def is_hunter(self) -> bool:
        return self.kind == "hunter"

    @property
    def is_beast(self) -> bool:
        return self.kind in ("monobeast", "upper")

    @property
    def active(self) -> bool:
        return self.state == "active"

    @property
    def living(self) -> bool:
        return self.state not in ("dead", "retired")

    @property
    def weapon(self) -> Weapon | None:
        return None if self.equipped is None else self.weapons[self.equipped]

    @property
    def usable(self) -> tuple[str, ...]:
        out = grid.put_out(self.wounds)
        return tuple(skill for skill in self.skills if skill not in out)

    @property
    def unusable(self) -> tuple[str, ...]:
        return tuple(sorted(grid.put_out(self.wounds).intersection(self.skills)))

    def targets(self) -> dict[str, tuple[str | None, int | None]]:
        """For every cell of the grid, the nearest usable skill and the target from there."""
        usable = self.usable
        starts = {skill: grid.nearest(usable, skill, self.gaps) for skill in grid.CELLS}
        return {skill: (start, self.target(start, skill)) for skill, start in starts.items()}

    def target(self, start: str | None, skill: str) -> int | None:
        return None if start is None else grid.BASE_TARGET + grid.distance(start, skill, self.gaps)

    def named_abilities(self) -> list[str]:
        """Every ability id that is written anywhere on the sheet."""
        upgrades = (upgrade.ability for weapon in self.weapons for upgrade in weapon.upgrades if upgrade.ability)
        return [*self.abilities, *self.earned, *self.links.values(), *upgrades, *(meat.ability for meat in self.fresh)]


def with_portraits(sheets: Iterable[Sheet]) -> tuple[Sheet, ...]:
    """Each hunter and beast that has no portrait takes the first of those that are used least."""
    listed = list(sheets)
    for index, sheet in enumerate(listed):
        if sheet.portrait is None and (sheet.is_hunter or sheet.is_beast):
            used = [each.portrait for each in listed]
            portrait = min(data.HUNTER_PORTRAITS if sheet.is_hunter else data.BEAST_PORTRAITS, key=used.count)
            listed[index] = sheet.model_copy(update={"portrait": portrait})
    return tuple(listed)


class Effect(Model):
    """A place's location effect. In a battle there, its `modifiers` hold for `whom`."""

    text: Prose = ""
    skill: Skill | None = None
    change: Change | None = None
    modifiers: Modifiers = Field(default_factory=Modifiers)
    whom: Annotated[Literal["everybody", "hunters", "foes"], FOLDED] = "everybody"


class Place(Edited):
    """A place with its three secrets. Its name and what is said `about` it are public."""

    name: Name = ""
    about: Prose = ""
    prize: Label | None = None
    effect: Effect | None = None
    clue: Prose | None = None
