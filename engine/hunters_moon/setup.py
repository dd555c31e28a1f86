"""The rules that a group plays by, and what a hunt starts from."""

import json
import re
from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import pairwise
from typing import Annotated, Any, Literal, Self

from pydantic import Field, field_validator, model_validator

from engine.core.game import Setup
from engine.core.messages import Message, RefusedError, quoted
from engine.hunters_moon import data
from engine.hunters_moon.fields import (
    FOLDED,
    GROUPS,
    ONCE_EACH,
    Amount,
    Count,
    Face,
    Key,
    Label,
    Name,
    Night,
    Phase,
    Prose,
    Switch,
    Words,
    label_of,
    name_of,
    words,
)
from engine.hunters_moon.refusals import need, no
from engine.hunters_moon.rolls.tables import Table
from engine.hunters_moon.sheets import Ability, Edited, Place, Sheet, Trait

HUNTERS = range(1, 9)
MOST_FOES = 24
SKILL_CAP = 10
LEAST_PLACES = 6
SLOTS = 3
BLANK = re.compile(r"(basic|slaughter)-([1-6])-([1-6])")


class Book(Edited):
    """The numbers of the "Check against your book" page."""

    thresholds: Annotated[tuple[Count, ...], Field(min_length=1, max_length=10)] = (10, 20, 30)
    wound_rule: Annotated[Literal["leftover", "whole", "empty"], FOLDED] = "leftover"
    wound_margin: Amount = 1
    dawn_death: bool = True
    aux_limit: Count = 1
    drama_cycles: Annotated[int, Field(strict=True, ge=1, le=20)] = 2
    hindered_mod: Amount = -1
    bound_mod: Amount = -2
    atrophy_mod: Amount = -1
    bleeding_loss: Count = 1
    burning_loss: Count = 2
    ability_cap: Count = 6
    passion_face: Face = 6

    @field_validator("thresholds")
    @classmethod
    def _rising(cls, thresholds: tuple[int, ...]) -> tuple[int, ...]:
        if any(low >= high for low, high in pairwise((0, *thresholds))):
            raise ValueError(thresholds)
        return thresholds


@cache
def _our_ability(ability: str, changes: bool) -> Ability:
    if ability not in data.ABILITIES:
        return Ability(group="aberrant", defined="name-only")
    return Ability(**data.ABILITIES[ability] | ({} if changes else data.WITHOUT_ABILITY_CHANGES.get(ability, {})))


@lru_cache(maxsize=512)
def _entered_ability(ability: str, changes: bool, fields_as_json: str) -> Ability:
    ours = _our_ability(ability, changes).model_dump(exclude_unset=True) if is_ours(ability) else {}
    return Ability(**{**ours, **json.loads(fields_as_json), "defined": "group"})


class HouseRules(Edited):
    """The switches, the book numbers, and the group's abilities, items, backgrounds and tables."""

    off: Annotated[tuple[Switch, ...], ONCE_EACH] = ()
    book: Book = Field(default_factory=Book)
    abilities: dict[Key, dict[Key, Any]] = Field(default_factory=dict)
    """A new ability, or only the fields laid over one of ours, so that its switch still works on the others."""
    items: dict[Label, Trait] = Field(default_factory=dict)
    backgrounds: dict[Label, Trait] = Field(default_factory=dict)
    tables: dict[Key, Table] = Field(default_factory=dict)
    aberrants: tuple[Key, ...] = ()
    """Six abilities, of which one die picks the one that meat gives. With none, the book's three dice are rolled."""

    @model_validator(mode="after")
    def _one_aberrant_a_face(self) -> Self:
        need(len(self.aberrants) in (0, 6), "aberrants")
        self.need_abilities(self.aberrants)
        return self

    @field_validator("abilities")
    @classmethod
    def _abilities_are_sound(cls, abilities: dict[str, dict[str, Any]]) -> dict[str, dict[str, Any]]:
        checked = _Abilities.model_validate({"of": abilities}).of
        return {key: ability.model_dump(mode="json", exclude_unset=True) for key, ability in checked.items()}

    def on(self, switch: str) -> bool:
        return switch not in self.off

    def knows(self, ability: str) -> bool:
        return ability in self.abilities or is_ours(ability)

    def need_abilities(self, abilities: Iterable[str]) -> None:
        for ability in abilities:
            if not self.knows(ability):
                raise RefusedError(no("unknown-ability", id=quoted(ability)))

    def ability_ids(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys((*data.ABILITIES, *self.abilities)))

    def ability(self, ability: str) -> Ability:
        changes, entered = self.on("ability-changes"), self.abilities.get(ability)
        if not entered and is_ours(ability):
            return _our_ability(ability, changes)
        return _entered_ability(ability, changes, json.dumps(entered or {}))

    def is_learnable(self, ability: str) -> bool:
        """Whether an eater may choose it."""
        return self.ability(ability).group not in ("aberrant", "upper") and ability != data.BASIC_ATTACK

    def item(self, item: str) -> Trait:
        return self.items.get(item) or Trait(**data.ITEM_EFFECTS.get(item, {}))

    def background(self, background: str | None) -> Trait:
        return self.backgrounds.get(background or "") or Trait()

    def skill_cap(self, sheet: Sheet) -> int | None:
        return SKILL_CAP if sheet.is_hunter and self.on("skill-cap") else None

    def with_ability(self, ability: str, fields: dict[str, Any] | None) -> Self:
        """`None` forgets what the group entered."""
        others = {key: value for key, value in self.abilities.items() if key != ability}
        return self.edited(abilities=others if fields is None else {**self.abilities, ability: fields})

    def ability_name(self, ability: str) -> Words:
        if self.abilities.get(ability, {}).get("name"):
            return words(self.ability(ability).name)
        if blank := BLANK.fullmatch(ability):
            table, category, entry = blank.groups()
            return Message("hunters-moon-name-blank", table=name_of("table", table), category=category, entry=entry)
        return name_of("ability", ability) if ability in data.ABILITIES else ability

    def group_name(self, ability: str) -> Words:
        group = self.ability(ability).group
        return name_of("group", group) if group in GROUPS else label_of("family", group)

    def problem_of(self, sheet: Sheet) -> Message | None:
        """The house rule that this sheet breaks, if any."""
        if (most := self.skill_cap(sheet)) and len(sheet.skills) > most:
            return no("skill-cap", who=sheet.title, most=most)
        foreign = any(weapon.family != sheet.family for weapon in sheet.weapons)
        if sheet.is_hunter and foreign and not self.on("other-weapons"):
            return no("other-weapons", who=sheet.title)
        return None


class _Abilities(Edited):
    """A check of the group's abilities."""

    of: dict[str, Ability]


def is_ours(ability: str) -> bool:
    return ability in data.ABILITIES or bool(BLANK.fullmatch(ability))


def need_distinct(sheets: Iterable[Sheet]) -> None:
    seen: set[str] = set()
    for sheet in sheets:
        need(sheet.id not in seen, "same-id", id=sheet.id)
        seen.add(sheet.id)


def need_table(table: tuple[str, ...], places: dict[str, Place]) -> None:
    need(len(set(table)) == len(table) <= SLOTS, "table")
    for place in table:
        need(place in places, "unknown-place", id=place)


class Story(Edited):
    """What the game master reads aloud: at the start, before each battle, and at the end."""

    opening: Prose = ""
    sundown: Prose = ""
    midnight: Prose = ""
    dawn: Prose = ""
    slain: Prose = ""
    escaped: Prose = ""
    guided: bool = False
    """Whether the rules are explained as they come up."""


class HuntSetup(Setup):
    """A copy of all that the hunt needs from its campaign. Only the game master's view holds the whole of it."""

    campaign: str | None = None
    title: str = ""
    """The campaign's name when the hunt began, for the lists of games."""
    name: Name = ""
    story: Story = Field(default_factory=Story)
    rules: HouseRules = Field(default_factory=HouseRules)
    sheets: tuple[Sheet, ...]
    places: dict[Key, Place] = Field(default_factory=dict)
    table: tuple[Key, ...] = ()
    phase: Phase = "prep"
    night: Night = "sundown"
    mvp: Key | None = None
    anyway: bool = False
    """The game master lets a sheet play that breaks a house rule."""

    @model_validator(mode="after")
    def _playable(self) -> Self:
        need_distinct(self.sheets)
        need(self.players in HUNTERS, "hunter-count", least=HUNTERS[0], most=HUNTERS[-1])
        need(len(self.sheets) - self.players <= MOST_FOES, "foe-count", most=MOST_FOES)
        for sheet in self.sheets:
            self.rules.need_abilities(sheet.named_abilities())
            if not self.anyway and (problem := self.rules.problem_of(sheet)):
                raise RefusedError(problem)
        need_table(self.table, self.places)
        need(self.phase != "drama" or len(self.places) >= LEAST_PLACES, "few-places", least=LEAST_PLACES)
        need(self.mvp is None or self.mvp in self.seats, "unknown-sheet", id=self.mvp or "")
        return self

    @property
    def seats(self) -> tuple[str, ...]:
        """The hunters. A hunter's place here is their seat."""
        return tuple(sheet.id for sheet in self.sheets if sheet.is_hunter)

    @property
    def players(self) -> int:
        return len(self.seats)

    def public(self) -> "HuntSetup":
        hunters = tuple(Sheet(id=sheet.id, name=sheet.name) for sheet in self.sheets if sheet.is_hunter)
        story = Story(guided=self.story.guided)
        return HuntSetup(campaign=self.campaign, title=self.title, name=self.name, story=story, sheets=hunters)
