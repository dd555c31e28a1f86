"""Reads abilities, places and hunters from the rows of a spreadsheet, in any of the app's languages."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Mapping
from functools import cache
from typing import Any, NamedTuple
from unicodedata import normalize

from engine.core.messages import Message, RefusedError, quoted
from engine.hunters_moon import data, grid
from engine.hunters_moon.campaign import Campaign
from engine.hunters_moon.exchange import NewKey
from engine.hunters_moon.fields import GROUPS, LONGEST_NAME, LONGEST_TEXT, Words, name_of, words
from engine.hunters_moon.sheet_edits import changing_family
from engine.hunters_moon.sheets import Effect, Place, Sheet
from engine.languages import LANGUAGES
from gui.grammar import searchable
from gui.text import Text

COLUMNS = {
    "ability": ("name", "type", "group", "recoil", "skill", "damage", "check", "text"),
    "place": ("name", "prize", "effect", "clue", "about", "attack"),
    "hunter": ("name", "player", "background", "family", "skills", "gaps", "abilities", "items", "base", "story"),
}
"""In the order that rows without headings are taken to have."""
MOST_ROWS = 300
_UNSEEN = re.compile(r"\x1b\[[0-9;]*m|[\x00-\x08\x0e-\x1f\ufeff\u200b]")
_MARKS = "\t;,|"
_BLANKS = ("", "-", "–", "—", "n/a", "none", "없음", "ninguno", "ninguna")
_TOTALS = ("total", "totals", "합계")


class Pasted(NamedTuple):
    """The campaign with the rows in it. `read` has the id of each row and whether it is new."""

    campaign: Campaign
    read: list[tuple[str, bool]]
    left_out: list[str]


def _say(key: str, /, **args: int | Words) -> Message:
    return Message(f"hunters-moon-prep-{key}", **args)


def _plain(typed: str) -> str:
    return re.sub(r"[\W_]", "", searchable(typed))


def _by_name(names: Mapping[str, Words]) -> dict[str, str]:
    """Each id, by what it is called in every language."""
    texts = [Text(language) for language in LANGUAGES]
    return {_plain(name if isinstance(name, str) else text(name)): key for text in texts for key, name in names.items()}


@cache
def _ours(kind: str, ids: tuple[str, ...]) -> dict[str, str]:
    return {_plain(each): each for each in ids} | _by_name({each: name_of(kind, each) for each in ids})


def heading_of(text: Text, column: str) -> str:
    return text(_say(f"heading-{column}")).partition(",")[0]


@cache
def _headings(kind: str) -> dict[str, str]:
    said = ((column, Text(language)(_say(f"heading-{column}"))) for column in COLUMNS[kind] for language in LANGUAGES)
    return {_plain(each): column for column, names in said for each in (column, *names.split(","))}


class _Row:
    """One row, whose cells are read by their column. A wrong one is named as a spreadsheet would name it."""

    def __init__(self, number: int, columns: list[str | None], cells: list[str]) -> None:
        self._number, self._columns = number, columns
        self.cells = {
            column: cell for column, cell in zip(columns, cells, strict=False) if column and cell.lower() not in _BLANKS
        }

    def wrong(self, column: str, why: Message) -> RefusedError:
        index = self._columns.index(column)
        letters = (chr(ord("A") + index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)
        return RefusedError(_say("wrong-cell", cell=f"{letters}{self._number}", why=why))

    def words(self, column: str, longest: int = LONGEST_NAME, typed: str | None = None) -> str:
        typed = self.cells[column] if typed is None else typed
        if len(typed) > longest:
            raise self.wrong(column, _say("too-long", value=quoted(typed), most=longest))
        return typed if longest == LONGEST_TEXT else " ".join(typed.split())

    def prose(self, column: str) -> str:
        return self.words(column, LONGEST_TEXT)

    def number(self, column: str, within: range, typed: str | None = None) -> int:
        typed = self.cells[column] if typed is None else typed
        match = re.fullmatch(r"'?([+-]?[0-9]{1,6})(?:[.,]0{1,2})?", _figures(typed))
        if not match or int(match[1]) not in within:
            raise self.wrong(column, _say("no-number", value=quoted(typed), least=within[0], most=within[-1]))
        return int(match[1])

    def one_of(self, column: str, known: Mapping[str, str], typed: str | None = None) -> str:
        typed = self.cells[column] if typed is None else typed
        if _plain(typed) not in known:
            raise self.wrong(column, _say("no-type" if column == "type" else "no-skill", value=quoted(typed)))
        return known[_plain(typed)]

    def label(self, column: str, known: Mapping[str, str], typed: str | None = None) -> str:
        """One that is known by that name, or else the group's own."""
        typed = self.words(column, typed=typed)
        return known.get(_plain(typed), typed)

    def listed(self, column: str) -> list[str]:
        return [part.strip() for part in re.split(r"[,;/·\n，、；]", self.cells[column]) if part.strip()]

    def read(self, **readers: Callable[[str], Any]) -> dict[str, Any]:
        """The value of each of these columns whose cell is filled."""
        return {column: reader(column) for column, reader in readers.items() if column in self.cells}


def _figures(typed: str) -> str:
    return re.sub(r"(?<!\d)\s+|\s+(?!\d)", "", re.sub("[−–]", "-", normalize("NFKC", typed).lower()))


def _split(pasted: str, mark: str) -> list[list[str]]:
    try:
        rows = csv.reader(io.StringIO(pasted, newline=None), delimiter=mark, skipinitialspace=True, strict=mark != "\t")
        return [[cell.strip() for cell in row] for row in rows]
    except csv.Error:
        return []


def _rows_of(kind: str, pasted: str) -> tuple[list[_Row], list[str]]:
    """The rows under the headings, and what was left out: titles above them, and columns that mean nothing here."""
    pasted, headings = _UNSEEN.sub("", normalize("NFC", pasted)).replace("\xa0", " "), _headings(kind)

    def columns_of(cells: list[str]) -> list[str | None]:
        return [headings.get(_plain(re.sub(r"\(.*\)", "", cell))) for cell in cells]

    tables = [_split(pasted, mark) for mark in _MARKS]
    tops = [(columns_of(cells), table, top) for table in tables for top, cells in enumerate(table[:12])]
    columns, table, top = max(
        tops, key=lambda each: ("name" in each[0], len(set(each[0]) - {None})), default=([], [], 0)
    )
    if "name" in columns:
        left_out = [" ".join(filter(None, cells)) for cells in table[:top] if any(cells)]
        left_out += [cell for cell, column in zip(table[top], columns, strict=True) if cell and not column]
    elif len(set(columns) - {None}) > 1 or ("\t" not in pasted and re.search("[;,|]", pasted)):
        raise RefusedError(_say("no-headings"))
    else:
        columns, table, top, left_out = list(COLUMNS[kind]), tables[0], -1, []
    if repeated := [column for column in columns if column and columns.count(column) > 1]:
        raise _Row(top + 1, columns, []).wrong(repeated[0], _say("twice", value=table[top][columns.index(repeated[0])]))
    rows = []
    for number, cells in enumerate(table[top + 1 :], top + 2):
        row = _Row(number, columns, cells)
        if extra := next(filter(None, cells[len(columns) :]), None):
            raise RefusedError(_say("too-wide", row=number, value=quoted(extra)))
        if any(_plain(cell) in map(_plain, _TOTALS) for cell in cells[:1]):
            left_out.append(cells[0])
        elif any(map(_plain, row.cells.values())) and (top < 0 or cells != table[top]):
            rows.append(row)
    if not 0 < len(rows) <= MOST_ROWS:
        raise RefusedError(_say("row-count", most=MOST_ROWS))
    return rows, left_out


def _abilities(campaign: Campaign) -> dict[str, str]:
    return _by_name({each: campaign.rules.ability_name(each) for each in campaign.rules.ability_ids()})


def _labels(campaign: Campaign, kind: str, ours: Iterable[str]) -> dict[str, str]:
    return {_plain(each): each for each in campaign.labels(kind)} | _ours(kind, tuple(ours))


def _with_ability(campaign: Campaign, row: _Row, key: str, is_new: bool, _: NewKey) -> Campaign:
    groups = _labels(campaign, "family", data.FAMILIES) | _ours("group", GROUPS) | _short_groups()
    skills = _ours("skill", tuple(grid.CELLS)) | _by_name({"free": Message("hunters-moon-campaign-free-skill")})
    fields = row.read(
        type=lambda column: row.one_of(column, _ours("type", ("attack", "support", "auxiliary", "passive"))),
        group=lambda column: row.label(column, groups),
        recoil=lambda column: row.number(column, range(100)),
        skill=lambda column: row.one_of(column, skills),
        check=lambda column: row.number(column, range(-99, 100)),
        text=row.prose,
    )
    if "damage" in row.cells:
        damage = re.fullmatch(
            r"(?:([0-9]{0,2})d6?(?![0-9]))?([+-]?[0-9]{1,4})?(?:[.,]0{1,2})?", _figures(row.cells["damage"])
        )
        if not damage or int(damage[1] or 0) > 30 or damage.lastindex is None:
            raise row.wrong("damage", _say("no-damage", value=quoted(row.cells["damage"])))
        fields |= {"dice": 0 if damage[1] is None else int(damage[1] or 1), "bonus": int(damage[2] or 0)}
    entered = {"name": row.words("name")} if is_new else campaign.rules.abilities.get(key, {})
    if fields.get("type") == "attack" and (is_new or campaign.rules.ability(key).skill is None):
        fields.setdefault("skill", "free")
    return campaign.edited(rules=campaign.rules.with_ability(key, entered | fields))


@cache
def _short_groups() -> dict[str, str]:
    """Such as "aberrant" for "aberrant ability"."""
    return _by_name({group: _say(f"group-{group}") for group in GROUPS})


def _with_place(campaign: Campaign, row: _Row, key: str, is_new: bool, _: NewKey) -> Campaign:
    place = Place(name=row.words("name")) if is_new else campaign.places[key]
    items = _labels(campaign, "item", data.ITEMS)
    fields = row.read(prize=lambda column: row.label(column, items), clue=row.prose, about=row.prose)
    if given := row.read(effect=row.prose, attack=lambda column: row.number(column, range(-99, 100))):
        effect = place.effect or Effect()
        modifiers = effect.modifiers.edited(attack=given.get("attack", effect.modifiers.attack))
        effect = effect.model_copy(update={"text": given.get("effect", effect.text), "modifiers": modifiers})
        fields["effect"] = None if effect == Effect() else effect
    return campaign.with_place(key, place.edited(**fields))


def _with_hunter(campaign: Campaign, row: _Row, key: str, is_new: bool, new_key: NewKey) -> Campaign:
    """An ability that is not known yet is entered by its name."""
    sheet, skills = campaign.find(key) or Sheet(id=key, name=row.words("name")), _ours("skill", tuple(grid.CELLS))
    items, known, rules = _labels(campaign, "item", data.ITEMS), _abilities(campaign), campaign.rules
    for name in row.listed("abilities") if "abilities" in row.cells else ():
        if _plain(name) not in known:
            known[_plain(name)] = new_key("ability")
            rules = rules.with_ability(known[_plain(name)], {"name": row.words("abilities", typed=name)})
    fields = row.read(
        player=row.words,
        background=lambda column: row.label(column, _labels(campaign, "background", data.BACKGROUNDS)),
        skills=lambda column: [row.one_of(column, skills, each) for each in row.listed(column)],
        gaps=lambda column: [
            row.number(column, range(1, 6), each) for part in row.listed(column) for each in part.split()
        ],
        abilities=lambda column: [known[_plain(each)] for each in row.listed(column)],
        items=lambda column: [row.label(column, items, each) for each in row.listed(column)],
        base=lambda column: row.number(column, range(1, 100)),
        story=row.prose,
    )
    if "family" in row.cells:
        fields |= changing_family(sheet, row.label("family", _labels(campaign, "family", data.FAMILIES)))
    sheet, campaign = sheet.edited(**fields, morale=fields.get("base", sheet.morale)), campaign.edited(rules=rules)
    try:
        return campaign.with_new_sheet(sheet) if is_new else campaign.with_sheet(sheet)
    except RefusedError as error:
        raise row.wrong("skills" if "skills" in row.cells else "name", error.message) from error


def read_rows(campaign: Campaign, kind: str, pasted: str, new_key: NewKey) -> Pasted:
    """A row of a name that the campaign has fills that one in. Raises `RefusedError` at the first wrong cell."""
    rows, left_out = _rows_of(kind, pasted)
    take: Callable[[Campaign, _Row, str, bool, NewKey], Campaign]
    if kind == "ability":
        known, take = _abilities(campaign), _with_ability
    elif kind == "place":
        known, take = _by_name({key: words(each.name or key) for key, each in campaign.places.items()}), _with_place
    else:
        known, take = _by_name({each.id: each.title for each in campaign.sheets if each.is_hunter}), _with_hunter
    read: dict[str, tuple[str, bool]] = {}
    for row in rows:
        if "name" not in row.cells:
            raise row.wrong("name", _say("no-name"))
        name = _plain(row.cells["name"]) or row.cells["name"]
        if name in read:
            raise row.wrong("name", _say("twice", value=quoted(row.cells["name"])))
        read[name] = known.get(name) or new_key(kind), name not in known
        campaign = take(campaign, row, *read[name], new_key)
    return Pasted(campaign, list(read.values()), left_out)
