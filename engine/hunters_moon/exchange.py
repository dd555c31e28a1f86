"""A hunter or a scenario by itself, with all of the rules that it needs, to go from one campaign to another."""

from collections.abc import Callable, Iterable
from typing import Any, Self

from pydantic import Field, model_validator

from engine.hunters_moon.campaign import Campaign
from engine.hunters_moon.fields import Key, Name, Prose
from engine.hunters_moon.refusals import need
from engine.hunters_moon.setup import HouseRules, Story, is_ours, need_distinct, need_table
from engine.hunters_moon.sheets import Edited, Place, Sheet, with_portraits

NewKey = Callable[[str], str]


class PackedHunter(Edited):
    """One hunter, with the abilities, items and background that the group entered for them."""

    sheet: Sheet
    rules: HouseRules = Field(default_factory=HouseRules)

    @model_validator(mode="after")
    def _whole(self) -> Self:
        need(self.sheet.is_hunter, "hunters-only")
        self.rules.need_abilities(self.sheet.named_abilities())
        return self


class PackedScenario(Edited):
    """A night's story, notes, foes, places and tables, and no hunter."""

    name: Name = ""
    story: Story = Field(default_factory=Story)
    notes: Prose = ""
    foes: tuple[Sheet, ...] = ()
    places: dict[Key, Place] = Field(default_factory=dict)
    table: tuple[Key, ...] = ()
    rules: HouseRules = Field(default_factory=HouseRules)

    @model_validator(mode="after")
    def _whole(self) -> Self:
        need_distinct(self.foes)
        need_table(self.table, self.places)
        for foe in self.foes:
            need(not foe.is_hunter, "foes-only")
            self.rules.need_abilities(foe.named_abilities())
        return self


def _rules_for(rules: HouseRules, sheets: Iterable[Sheet], places: Iterable[Place] = ()) -> HouseRules:
    sheets, places = tuple(sheets), tuple(places)
    held = {ability for sheet in sheets for ability in sheet.named_abilities()}
    abilities = {key: fields for key, fields in rules.abilities.items() if {key, fields.get("same_as")} & held}
    gifts = (place.effect.change.item for place in places if place.effect and place.effect.change)
    items = {*(item for sheet in sheets for item in sheet.items), *(place.prize for place in places), *gifts}
    backgrounds = {sheet.background for sheet in sheets}
    return HouseRules(
        abilities=abilities,
        items={key: trait for key, trait in rules.items.items() if key in items},
        backgrounds={key: trait for key, trait in rules.backgrounds.items() if key in backgrounds},
    )


def pack_hunter(campaign: Campaign, who: str) -> PackedHunter:
    """The game master's notes on the hunter stay behind, as the file is for the player."""
    sheet = next(sheet for sheet in with_portraits(campaign.sheets) if sheet.id == who)
    return PackedHunter(sheet=sheet.edited(notes=""), rules=_rules_for(campaign.rules, [sheet]))


def pack_scenario(campaign: Campaign) -> PackedScenario:
    """The foes and places that are ticked for the next hunt."""
    foes = tuple(each for each in with_portraits(campaign.sheets) if not each.is_hunter and each.id in campaign.tonight)
    places = {key: place for key, place in campaign.places.items() if key not in campaign.shelved}
    return PackedScenario(
        name=campaign.name,
        story=campaign.story,
        notes=campaign.notes,
        foes=foes,
        places=places,
        table=tuple(place for place in campaign.table if place in places),
        rules=_rules_for(campaign.rules, foes, places.values()).edited(tables=campaign.rules.tables),
    )


def _taking_rules(ours: HouseRules, theirs: HouseRules, new_key: NewKey) -> tuple[HouseRules, dict[str, str]]:
    """What the campaign has entered stands. Another ability of a taken id comes in under a new one, which is given."""
    clashing = (key for key, fields in theirs.abilities.items() if ours.abilities.get(key, fields) != fields)
    renamed = {key: new_key("ability") for key in clashing if not is_ours(key)}
    abilities = {
        renamed.get(key, key): fields
        | ({"same_as": renamed[same]} if (same := fields.get("same_as")) in renamed else {})
        for key, fields in theirs.abilities.items()
    }
    tables = {new_key("table"): table for table in theirs.tables.values() if table not in ours.tables.values()}
    return ours.edited(
        abilities=abilities | ours.abilities,
        items=theirs.items | ours.items,
        backgrounds=theirs.backgrounds | ours.backgrounds,
        tables=ours.tables | tables,
    ), renamed


def _renamed(sheet: Sheet, who: str, abilities: dict[str, str]) -> Sheet:
    def new(ability: Any) -> Any:
        return abilities.get(ability, ability)

    def carrying(things: Iterable[Any]) -> list[dict[str, Any]]:
        return [{**dict(each), "ability": new(each.ability)} for each in things]

    return sheet.edited(
        id=who,
        abilities=list(map(new, sheet.abilities)),
        earned=list(map(new, sheet.earned)),
        links={part: new(ability) for part, ability in sheet.links.items()},
        weapons=[{"family": weapon.family, "upgrades": carrying(weapon.upgrades)} for weapon in sheet.weapons],
        fresh=carrying(sheet.fresh),
    )


def with_hunter(campaign: Campaign, packed: PackedHunter, new_key: NewKey) -> Campaign:
    """Always one more hunter."""
    rules, renamed = _taking_rules(campaign.rules, packed.rules, new_key)
    return campaign.edited(rules=rules).with_new_sheet(_renamed(packed.sheet, new_key("hunter"), renamed))


def with_scenario(campaign: Campaign, packed: PackedScenario, notes: Prose, new_key: NewKey) -> Campaign:
    """It becomes the next hunt, with these `notes`. The foes and places that were there stay, unticked."""
    rules, renamed = _taking_rules(campaign.rules, packed.rules, new_key)
    foes = [_renamed(foe, new_key("foe"), renamed) for foe in packed.foes]
    keys = {key: new_key("place") for key in packed.places}
    hunters = [sheet.id for sheet in campaign.sheets if sheet.is_hunter and sheet.id in campaign.tonight]
    return campaign.edited(
        name=campaign.name or packed.name,
        story=packed.story,
        notes=notes,
        rules=rules,
        sheets=(*campaign.sheets, *foes),
        tonight=(*hunters, *(foe.id for foe in foes)),
        places=campaign.places | {keys[key]: place for key, place in packed.places.items()},
        shelved=tuple(campaign.places),
        table=[keys[key] for key in packed.table],
    )
