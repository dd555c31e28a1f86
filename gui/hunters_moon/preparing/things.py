"""The group's items, backgrounds and tables, and what an item or a background does."""

from collections.abc import Callable
from functools import partial
from typing import Any

from engine.core.messages import Message
from engine.hunters_moon.campaign import Campaign
from engine.hunters_moon.fields import label_of, words
from engine.hunters_moon.sheets import Modifiers, Trait
from gui.hunters_moon.campaign.editor import Editor
from gui.hunters_moon.campaign.opened import OpenCampaign
from gui.hunters_moon.campaign.pickers import Picker, labelled
from gui.hunters_moon.campaign.screens import OpenCampaignScreen, place_forms
from gui.hunters_moon.preparing.tables import TableEditor, add_table
from gui.hunters_moon.sheet.words import COMPUTED_BACKGROUNDS, term, trait_words
from gui.kit.area import Area
from gui.kit.forms.entry import ProseBox
from gui.kit.forms.flow import Flow
from gui.kit.forms.rows import ListRow
from gui.kit.layout import CONTROL, Box
from gui.text import Text

_ICONS = {"item": "bag-personal", "background": "account-star"}


def modifier_form(form: Flow, text: Text, modifiers: Modifiers, on_change: Callable[[Modifiers], object]) -> None:
    def step(roll: str, amount: int) -> None:
        on_change(modifiers.edited(**{roll: amount}))

    for roll, amount in modifiers:
        form.number(f"to-{roll}", term(text, f"to-{roll}"), amount, range(-12, 13), partial(step, roll))


def _trait_of(opened: OpenCampaign, kind: str, label: str) -> Trait:
    return opened.rules.item(label) if kind == "item" else opened.rules.background(label)


class TraitEditor(Editor):
    """The editor of what one item or background does."""

    rule_page = "improvising"

    def __init__(self, opened: OpenCampaign, kind: str, label: str) -> None:
        super().__init__(opened)
        self._kind, self._label = kind, label

    @property
    def trait(self) -> Trait:
        return _trait_of(self.opened, self._kind, self._label)

    def write(self, /, **fields: Any) -> None:
        part, entered = f"{self._kind}s", {self._label: self.trait.edited(**fields)}
        self.opened.change_rules(lambda rules: rules.edited(**{part: getattr(rules, part) | entered}))

    def title(self) -> str:
        return self.say("item") if self._kind == "item" else self.text("hunters-moon-name-field-background")

    def build_page(self, area: Area, body: Box, foot: Box) -> None:
        place_forms(area, body, held=(1, self._fill_held), used=(1, self._fill_used))
        self.place_foot(area, foot)

    def _fill_held(self, form: Flow) -> None:
        form.heading(self.text("hunters-moon-prep-held", name=label_of(self._kind, self._label)))
        modifier_form(form, self.text, self.trait.modifiers, self.setter("modifiers"))

    def _fill_used(self, form: Flow) -> None:
        trait, is_built_in = self.trait, self._kind == "background" and self._label in COMPUTED_BACKGROUNDS
        form.heading(self.text(f"hunters-moon-prep-used-{self._kind}"))
        if is_built_in:
            form.note(self.say(f"about-{self._label}"))
        else:
            self.change_choice(form, "change", term(self.text, "change"), trait.change)
        if self._kind == "item":
            form.number("dice", self.say("damage-dice"), trait.dice, range(31), self.setter("dice"))
        form.add(
            ProseBox("text", self.say("ability-text"), self.shown(words(trait.text)), self.typist("text")), 3 * CONTROL
        )


class ThingsEditor(OpenCampaignScreen):
    """The items, backgrounds and tables, edited in a hunt."""

    rule_page = "improvising"

    def title(self) -> str:
        return self.say("tab-things")

    def build_page(self, area: Area, body: Box, foot: Box) -> None:
        build_things(self, area, body)
        self.place_foot(area, foot)


def build_things(page: OpenCampaignScreen, area: Area, room: Box) -> None:
    items, backgrounds = (partial(_fill_traits, page, kind) for kind in _ICONS)
    place_forms(area, room, items=(1, items), backgrounds=(1, backgrounds), tables=(1, partial(_fill_tables, page)))


def _fill_traits(page: OpenCampaignScreen, kind: str, form: Flow) -> None:
    opened, text, options = page.opened, page.text, labelled(page.opened, kind)

    def edit(label: str) -> None:
        page.host.open_overlay(TraitEditor(opened, kind, label))

    form.heading(text(f"hunters-moon-prep-{kind}s"))
    for option in options:
        about = trait_words(text, _trait_of(opened, kind, option.id)) or option.about
        form.list_row(ListRow(f"{kind}-{option.id}", option.title, about, partial(edit, option.id), _ICONS[kind]))
    label = text(f"hunters-moon-prep-add-{kind}")
    form.button(f"add-{kind}", label, lambda: page.host.open_overlay(Picker(opened, label, options, edit, own=str)))


def _fill_tables(page: OpenCampaignScreen, form: Flow) -> None:
    opened, text = page.opened, page.text

    def edit(key: str) -> TableEditor:
        page.host.open_overlay(editor := TableEditor(opened, key))
        return editor

    form.heading(text("hunters-moon-hunt-tables"))
    for key, table in opened.rules.tables.items():
        name = page.shown(words(table.name or key))
        form.list_row(ListRow(f"table-{key}", name, table.dice, partial(edit, key), "table-large"))
    if (aberrants := opened.rules.aberrants) and not opened.in_hunt:

        def drop() -> None:
            page.change(lambda now: now.edited(rules=now.rules.edited(aberrants=())))
            restored = partial(_with_aberrants, aberrants)
            opened.offer_undo(Message("hunters-moon-prep-aberrants-dropped"), restored)

        names = ", ".join(page.shown(opened.rules.ability_name(each)) for each in aberrants)
        form.removable(
            ListRow("aberrants", text("hunters-moon-prep-aberrants"), names, None, "dna"), page.say("remove"), drop
        )
    form.button("add-table", text("hunters-moon-prep-add-table"), lambda: edit(add_table(opened)).begin_with_name())


def _with_aberrants(aberrants: tuple[str, ...], campaign: Campaign) -> Campaign:
    return campaign.edited(rules=campaign.rules.edited(aberrants=aberrants))
