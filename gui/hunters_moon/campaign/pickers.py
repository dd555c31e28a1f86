"""Choosing one of many: from a list that can be searched and added to, or from the skill grid."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from engine.hunters_moon import data
from engine.hunters_moon.fields import label_of, name_of
from engine.hunters_moon.setup import HouseRules
from gui.hunters_moon.art import FAMILY_EMBLEMS, STAND_IN_COLOUR, ability_icon, say
from gui.hunters_moon.campaign.opened import OpenCampaign, new_key, phrase
from gui.hunters_moon.campaign.screens import OpenCampaignScreen
from gui.hunters_moon.sheet.grid import blank_grid
from gui.hunters_moon.sheet.words import ability_facts, ability_mark, ability_rule, item_words, term
from gui.kit.area import Area
from gui.kit.controls import Button, Look, place_buttons
from gui.kit.forms.entry import Entry
from gui.kit.forms.fitting import dotted
from gui.kit.forms.flow import Flow, place_flow
from gui.kit.forms.rows import ListRow
from gui.kit.layout import BAR, FILL, GAP, SIDE, Box
from gui.kit.theme import MOON
from gui.text import Text

OnPick = Callable[[str], object]
NONE = ""


class Option(NamedTuple):
    """One thing that a picker offers."""

    id: str
    title: str
    about: str = ""
    icon: str = ""
    colour: str = MOON


def nothing(text: Text) -> Option:
    return Option(NONE, text("settings-none"))


def named(text: Text, kind: str, ids: Iterable[str]) -> list[Option]:
    return [Option(each, text(name_of(kind, each))) for each in ids]


def labelled(opened: OpenCampaign, kind: str) -> list[Option]:
    text = opened.host.text

    def option(each: str) -> Option:
        title = say(text, label_of(kind, each))
        if kind == "background" and each in data.BACKGROUNDS:
            return Option(each, title, text(phrase(f"about-{each}")))
        if kind == "item":
            does = item_words(text, opened.rules, each)
            guessed = each in data.ITEMS and each not in opened.rules.items
            return Option(each, title, dotted((does, term(text, "stand-in") * guessed)))
        return Option(each, title, icon=FAMILY_EMBLEMS.get(each, "") if kind == "family" else "")

    return [option(each) for each in opened.campaign.labels(kind)]


def ability_option(text: Text, rules: HouseRules, ability_id: str) -> Option:
    ability = rules.ability(ability_id)
    group = "" if ability.group == "general" else say(text, rules.group_name(ability_id))
    mark = ability_mark(text, ability)  # It comes first, since a long line is cut short.
    about = dotted((mark, group, ability_facts(text, ability), ability_rule(text, rules, ability_id)))
    colour = STAND_IN_COLOUR if mark else MOON
    return Option(ability_id, say(text, rules.ability_name(ability_id)), about, ability_icon(ability), colour)


def ability_options(opened: OpenCampaign) -> list[Option]:
    """The group's own come first."""
    held = (ability for sheet in opened.campaign.sheets for ability in sheet.named_abilities())
    ids = sorted(dict.fromkeys((*opened.rules.ability_ids(), *held)), key=lambda each: each in data.ABILITIES)
    return [ability_option(opened.host.text, opened.rules, each) for each in ids]


def add_ability(opened: OpenCampaign, name: str, group: str = "general") -> str:
    ability_id = new_key("ability")
    opened.change_rules(lambda rules: rules.with_ability(ability_id, {"name": name, "group": group}))
    return ability_id


def option_row(name: str, option: Option, on_pick: OnPick, picked: bool | None = None) -> ListRow:
    return ListRow(
        name, option.title, option.about, partial(on_pick, option.id), option.icon, option.colour, picked=picked
    )


def place_options(options: Sequence[Option], on_pick: OnPick, present: str | None, flow: Flow) -> None:
    least = SIDE * (1.6 if any(option.about for option in options) else 1.1)
    few = len(options) <= 5 * (flow.width // least)
    for option, cell in zip(options, flow.cells(len(options), least, BAR * (1.5 if few else 1)), strict=True):
        flow.area.place(option_row(f"option-{option.id}", option, on_pick, option.id == present), cell.inset(1))


def _picker_parts(room: Box) -> list[Box]:
    """The field, the button beside it, and the options."""
    top, found = room.rows(BAR, FILL, gap=GAP)
    return [*top.columns(FILL * 2, FILL, gap=GAP), found]


class Picker(OpenCampaignScreen):
    """A list to search and pick from.

    `own` turns words that the group typed into an id; without it only the options can be picked.
    """

    def __init__(
        self,
        opened: OpenCampaign,
        title: str,
        options: Sequence[Option],
        on_pick: OnPick,
        present: str | None = None,
        own: Callable[[str], str] | None = None,
    ) -> None:
        super().__init__(opened)
        self._title, self._options, self._on_pick, self._present, self._own = title, options, on_pick, present, own
        self._typed = ""

    def title(self) -> str:
        return self._title

    def hint(self) -> str:
        return self.say("pick-or-type" if self._own else "pick-one")

    def build_page(self, area: Area, body: Box, foot: Box) -> None:
        self._found = area.place(Area(self._build_found), body.joined(foot))
        label, box = self.say("search-or-new" if self._own else "search"), _picker_parts(body)[0]
        self._query = area.place(Entry("search", label, self._typed, self._search, self._enter), box.inset(0, GAP / 2))

    def first_focus(self) -> QWidget | None:
        return self._query

    def _matches(self) -> list[Option]:
        return [option for option in self._options if self._typed.casefold() in option.title.casefold()]

    def _build_found(self, area: Area) -> None:
        _, button, found = _picker_parts(area.room)
        place_flow(
            area, found, f"options-{self._typed}", partial(place_options, self._matches(), self._pick, self._present)
        )
        if self._own:
            refusal = "" if self._typed else self.text("name-empty")
            add = Button("own", self.say("add-own"), self._take_own, Look.GOLD, icon="plus", refusal=refusal)
            area.place(add, button)

    def _search(self, typed: str) -> None:
        self._typed = typed
        self._found.rebuild()

    def _enter(self) -> None:
        self._typed = self._query.typed().strip()
        if self._typed and len(matches := self._matches()) == 1 and not self._own:
            self._pick(matches[0].id)
        elif self._typed:
            self._take_own()

    def _take_own(self) -> None:
        typed = self._query.typed().strip()
        if same := next((option for option in self._options if option.title.casefold() == typed.casefold()), None):
            self._pick(same.id)
        elif self._own and typed:
            self._pick(self._own(typed))

    def _pick(self, option: str) -> None:
        self.escape()
        self._on_pick(option)


class SkillPicker(OpenCampaignScreen):
    """The grid, to pick one skill from."""

    def __init__(
        self, opened: OpenCampaign, title: str, present: str | None, on_pick: OnPick, others: Sequence[Option]
    ) -> None:
        super().__init__(opened)
        self._title, self._present, self._on_pick, self._others = title, present, on_pick, others

    def title(self) -> str:
        return self._title

    def hint(self) -> str:
        return self.say("pick-one")

    def build_page(self, area: Area, body: Box, foot: Box) -> None:
        area.place(blank_grid(self.text, self._pick, self._present), area.panel(body, opacity=0.45))
        buttons = (
            Button(
                f"option-{each.id}", each.title, partial(self._pick, each.id), picked=each.id == (self._present or NONE)
            )
            for each in self._others
        )
        place_buttons(area, foot, *buttons, from_left=True)

    def _pick(self, skill: str) -> None:
        self.escape()
        self._on_pick(skill)
