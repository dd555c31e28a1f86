"""A campaign is its sheets, not a replay. Each change gives a new campaign, or raises `RefusedError`."""

import base64
import binascii
import zlib
from collections.abc import Collection, Iterable, Iterator
from datetime import date
from typing import Annotated, Any, NamedTuple, Self

from pydantic import Field, model_validator
from pydantic_core import to_json

from engine.core.messages import Message, RefusedError
from engine.core.reading import Model, decode, parse, parse_json
from engine.hunters_moon import commands as c
from engine.hunters_moon import data
from engine.hunters_moon.events import EVENTS
from engine.hunters_moon.fields import Key, Name, Prose
from engine.hunters_moon.history import Line
from engine.hunters_moon.play.hunt import without
from engine.hunters_moon.refusals import need
from engine.hunters_moon.setup import HUNTERS, LEAST_PLACES, HouseRules, HuntSetup, Story, need_distinct, need_table
from engine.hunters_moon.sheets import Edited, Place, Sheet, with_portraits
from engine.hunters_moon.views import HuntView

ENTERED = ("abilities", "items", "backgrounds", "tables")
"""The parts of the rules that the group enters, each by its id."""
LONGEST_LOG = 2**25
TOGETHER = {"abilities": ("earned", "links"), "weapons": ("equipped",), "base": ("morale",)}
"""Fields that are kept or dropped with another."""


class _Log(Model):
    """A past hunt's log as it is unpacked."""

    lines: tuple[tuple[str, dict[str, Any], bool], ...]


class PastHunt(Model):
    """A finished hunt as its campaign keeps it.

    `log` is JSON, packed with zlib and base64, so that a hundred hunts open as fast as one.
    """

    id: Key
    day: date
    name: Name = ""
    names: dict[Key, Name] = Field(default_factory=dict)
    places: dict[Key, Name] = Field(default_factory=dict)
    hunters: tuple[Key, ...] = ()
    slain: tuple[Key, ...] = ()
    mvp: Key | None = None
    log: str = ""

    def lines(self) -> tuple[Line, ...]:
        try:
            raw = zlib.decompressobj().decompress(base64.b64decode(self.log), LONGEST_LOG) if self.log else b"[]"
        except (binascii.Error, ValueError, zlib.error) as error:
            raise RefusedError(Message("field-wrong", field="log", value="…")) from error
        lines = parse(_Log, {"lines": parse_json(decode(raw))}).lines
        return tuple(Line(EVENTS.load(kind, args), struck) for kind, args, struck in lines)


def _packed(log: Iterable[Line]) -> str:
    lines = [(*EVENTS.dump(line.event), line.struck) for line in log]
    return base64.b64encode(zlib.compress(to_json(lines))).decode()


class Difference(NamedTuple):
    """One line of the carry-over page. `before` and `after` are the whole sheets."""

    who: str
    field: str
    before: Sheet
    after: Sheet

    @property
    def fields(self) -> tuple[str, ...]:
        return (self.field, *TOGETHER.get(self.field, ()))


def differences(setup: HuntSetup, end: HuntView) -> list[Difference]:
    """What the hunt did to its hunters. `end` is the game master's view. A foe in a campaign is only a pattern."""
    followers = {field for fields in TOGETHER.values() for field in fields}
    hunters = (sheet for sheet in (*with_portraits(setup.sheets), *end.joined) if sheet.is_hunter)
    fields = [field for field in Sheet.model_fields if field not in followers]
    possible = (Difference(sheet.id, field, sheet, end.sheet(sheet.id)) for sheet in hunters for field in fields)
    return [
        each
        for each in possible
        if any(getattr(each.before, name) != getattr(each.after, name) for name in each.fields if name != "morale")
    ]


class Campaign(Edited):
    """A group's rules, sheets, places and past hunts.

    `table`, `tonight` and the `shelved` places, which are left out, are the prep for the next hunt.
    """

    id: Annotated[str, Field(pattern=r"^[^./\\][^/\\]{0,254}$")]
    """The name of its file."""
    name: Name = ""
    notes: Prose = ""
    story: Story = Field(default_factory=Story)
    rules: HouseRules = Field(default_factory=HouseRules)
    sheets: tuple[Sheet, ...] = ()
    places: dict[Key, Place] = Field(default_factory=dict)
    table: tuple[Key, ...] = ()
    tonight: tuple[Key, ...] = ()
    shelved: tuple[Key, ...] = ()
    hunts: tuple[PastHunt, ...] = ()

    @model_validator(mode="after")
    def _whole(self) -> Self:
        need_distinct(self.sheets)
        need_table(self.table, self.places)
        for sheet in self.sheets:
            self.rules.need_abilities(sheet.named_abilities())
        for who in self.tonight:
            need(self.find(who), "unknown-sheet", id=who)
        return self

    def find(self, who: str) -> Sheet | None:
        return next((sheet for sheet in self.sheets if sheet.id == who), None)

    def with_sheet(self, sheet: Sheet, *, anyway: bool = False) -> Self:
        """Add a sheet, or replace the one with its id."""
        old = self.find(sheet.id)
        need(anyway or old is None or old.living or not old.is_hunter, "read-only")
        if not anyway and (problem := self.rules.problem_of(sheet)) and not (old and self.rules.problem_of(old)):
            raise RefusedError(problem)
        sheets = tuple(sheet if each is old else each for each in self.sheets)
        return self.edited(sheets=sheets if old else (*sheets, sheet))

    def without_sheet(self, who: str) -> Self:
        """The others keep the portraits that went by their place in the list."""
        sheets = tuple(sheet for sheet in with_portraits(self.sheets) if sheet.id != who)
        return self.edited(sheets=sheets, tonight=tuple(each for each in self.tonight if each != who))

    def with_place(self, place: str, handout: Place | None) -> Self:
        """`None` removes it."""
        places = {key: each for key, each in {**self.places, place: handout}.items() if each is not None}
        table, shelved = (tuple(each for each in ids if each in places) for ids in (self.table, self.shelved))
        return self.edited(places=places, table=table, shelved=shelved)

    def playing(self) -> list[Sheet]:
        """The living sheets in `tonight`, each with its portrait."""
        return [sheet for sheet in with_portraits(self.sheets) if sheet.id in self.tonight and sheet.living]

    def hunt_setup(self) -> HuntSetup:
        """A hunt for those who are playing, hunters first, with the places that are not shelved."""
        chosen = {key: place for key, place in self.places.items() if key not in self.shelved}
        sheets = sorted(self.playing(), key=lambda sheet: not sheet.is_hunter)
        table = tuple(place for place in self.table if place in chosen)
        setup = {"campaign": self.id, "rules": self.rules, "story": self.story}
        return parse(HuntSetup, {**setup, "sheets": sheets, "places": chosen, "table": table})

    @classmethod
    def of_hunt(cls, campaign_id: str, name: str, setup: HuntSetup) -> Self:
        """All that a hunt knows of the campaign that it came from."""
        copied = {
            "rules": setup.rules,
            "sheets": setup.sheets,
            "places": setup.places,
            "table": setup.table,
            "story": setup.story,
        }
        return parse(cls, {"id": campaign_id, "name": name, "tonight": [each.id for each in setup.sheets], **copied})

    @property
    def has_secrets(self) -> bool:
        """Whether it holds anything that is for the game master alone."""
        written = self.notes or self.story != Story() or self.rules.tables
        return bool(self.places or written or any(sheet.notes or not sheet.is_hunter for sheet in self.sheets))

    def counts(self) -> dict[str, int]:
        """How many of each kind, `hunter`, `foe` and `place`, are in the next hunt."""
        playing = self.playing()
        hunters = sum(sheet.is_hunter for sheet in playing)
        return {"hunter": hunters, "foe": len(playing) - hunters, "place": len(self.places.keys() - self.shelved)}

    def lacking(self) -> str | None:
        """The first kind of which a whole evening needs more."""
        least = {"hunter": HUNTERS[0], "foe": 1, "place": LEAST_PLACES if self.rules.on("drama") else 0}
        return next((kind for kind, count in self.counts().items() if count < least[kind]), None)

    def with_new_sheet(self, sheet: Sheet) -> Self:
        """It is in the next hunt if there is room."""
        room = not sheet.is_hunter or self.counts()["hunter"] < HUNTERS[-1]
        *others, sheet = with_portraits((*self.sheets, sheet))
        return (
            self.edited(sheets=others)
            .with_sheet(sheet)
            .edited(tonight=(*self.tonight, sheet.id) if room else self.tonight)
        )

    def with_playing(self, who: str, plays: bool) -> Self:
        return self.edited(tonight=(*(each for each in self.tonight if each != who), *[who] * plays))

    def with_shelved(self, place: str, shelved: bool) -> Self:
        """Either way it leaves the battle table."""
        others = (each for each in self.shelved if each != place)
        return self.edited(shelved=(*others, *[place] * shelved), table=without(self.table, place))

    def with_slotted(self, place: str, slotted: bool) -> Self:
        """Either way it is in the next hunt."""
        return self.edited(
            shelved=without(self.shelved, place), table=(*without(self.table, place), *[place] * slotted)
        )

    def labels(self, kind: str) -> list[str]:
        """Our items, families, backgrounds or upgrades, and those that the group has typed in anywhere."""
        sheets, prizes = self.sheets, [place.prize for place in self.places.values()]
        weapons = [weapon for sheet in sheets for weapon in sheet.weapons]
        used: dict[str, list[str | None]] = {
            "item": [*data.ITEMS, *self.rules.items, *prizes, *(item for sheet in sheets for item in sheet.items)],
            "family": [*data.FAMILIES, *(sheet.family for sheet in sheets), *(weapon.family for weapon in weapons)],
            "background": [*data.BACKGROUNDS, *self.rules.backgrounds, *(sheet.background for sheet in sheets)],
            "upgrade": [*data.UPGRADES, *(upgrade.id for weapon in weapons for upgrade in weapon.upgrades)],
        }
        return [each for each in dict.fromkeys(used[kind]) if each]

    def has_carried(self, hunt_id: str) -> bool:
        return any(hunt.id == hunt_id for hunt in self.hunts)

    def carry_over(
        self, hunt_id: str, day: date, setup: HuntSetup, end: HuntView, dropped: Collection[tuple[str, str]] = ()
    ) -> Self:
        """Keep each difference but the `dropped` (who, field), and the log. A second time changes nothing."""
        if self.has_carried(hunt_id):
            return self
        sheets = {sheet.id: sheet for sheet in self.sheets}
        sheets |= {sheet.id: sheet for sheet in end.joined if sheet.id not in sheets}
        for each in differences(setup, end):
            if (each.who, each.field) not in dropped:
                kept = {field: getattr(each.after, field) for field in each.fields}
                sheets[each.who] = sheets.get(each.who, each.before).model_copy(update=kept)
        before, after = setup.rules, end.rules
        rules = self.rules.edited(
            off=self.rules.off if after.off == before.off else after.off,
            book=self.rules.book if after.book == before.book else after.book,
            **{part: _merged(*(getattr(each, part) for each in (self.rules, before, after))) for part in ENTERED},
        )
        past = PastHunt(
            id=hunt_id,
            day=day,
            name=setup.name,
            names={row.sheet.id: row.sheet.name for row in end.rows},
            places={handout.id: handout.place.name for handout in end.handouts},
            hunters=(*setup.seats, *(sheet.id for sheet in end.joined)),
            slain=tuple(row.sheet.id for row in end.rows if row.sheet.is_beast and row.sheet.state == "dead"),
            mvp=end.mvp,
            log=_packed(end.log),
        )
        tonight = tuple(
            who for who in dict.fromkeys((*self.tonight, *(each.id for each in end.joined))) if sheets[who].living
        )
        return self.edited(sheets=tuple(sheets.values()), rules=rules, hunts=(*self.hunts, past), tonight=tonight)


def _merged(kept: dict[str, Any], before: dict[str, Any], after: dict[str, Any]) -> dict[str, Any]:
    """What was entered during the hunt wins over what the campaign has."""
    return after | kept | {key: value for key, value in after.items() if before.get(key) != value}


def as_campaign(view: HuntView) -> Campaign:
    """The sheets, places and rules of a running hunt, for the campaign's editors."""
    sheets, places = tuple(row.sheet for row in view.rows), {each.id: each.place for each in view.handouts}
    return Campaign(id="hunt", rules=view.rules, sheets=sheets, places=places)


def edits_between(before: Campaign, after: Campaign) -> Iterator[c.Command]:
    """The commands that make the same edits in the hunt. Abilities come before the sheets, which may name a new one."""
    if (before.rules.off, before.rules.book) != (after.rules.off, after.rules.book):
        yield c.SetRules(off=after.rules.off, book=after.rules.book)
    for part in ENTERED[1:]:
        if getattr(before.rules, part) != getattr(after.rules, part):
            yield c.SetRules(**{part: getattr(after.rules, part)})
    for ability, fields in after.rules.abilities.items():
        if before.rules.abilities.get(ability) != fields:
            yield c.SetAbility(ability=ability, fields=fields)
    for key, place in after.places.items():
        if before.places.get(key) != place:
            yield c.SetPlace(place=key, handout=place)
    for new in after.sheets:
        if (old := before.find(new.id)) is None:
            yield c.Join(sheet=new)
        elif altered := {field for field, value in new if value != getattr(old, field)}:
            yield c.Set(who=new.id, values=new.model_dump(mode="json", include=altered))
