"""Edits an ability: the group's own, or fields laid over one of ours."""

from typing import Any

from engine.hunters_moon import data
from engine.hunters_moon.fields import GROUPS, words
from engine.hunters_moon.setup import is_ours
from engine.hunters_moon.sheets import Ability
from gui.hunters_moon.art import STAND_IN_COLOUR
from gui.hunters_moon.campaign.editor import Editor
from gui.hunters_moon.campaign.opened import OpenCampaign, phrase
from gui.hunters_moon.campaign.pickers import Option, ability_options, labelled, named, nothing
from gui.hunters_moon.campaign.screens import place_forms
from gui.hunters_moon.sheet.words import ABILITY_FLAGS, ability_mark, term
from gui.kit.area import Area
from gui.kit.controls import Button
from gui.kit.forms.entry import Entry, ProseBox
from gui.kit.forms.flow import Flow
from gui.kit.layout import CONTROL, GAP, Box

_NUMBERS = {
    "recoil": range(31),
    "dice": range(31),
    "bonus": range(-30, 31),
    "check": range(-12, 13),
    "parts": range(1, len(data.PARTS) + 1),
    "die_bonus": range(-6, 7),
    "start_picks": range(11),
}
"""Each with the values that are usual for it."""


class AbilityEditor(Editor):
    """The editor of one ability."""

    rule_page = "abilities"

    def __init__(self, opened: OpenCampaign, ability_id: str) -> None:
        super().__init__(opened)
        self._id = ability_id
        self._ours = is_ours(ability_id)

    @property
    def ability(self) -> Ability:
        return self.opened.rules.ability(self._id)

    def write(self, /, **fields: Any) -> None:
        self.opened.change_rules(lambda rules: rules.with_ability(self._id, rules.abilities.get(self._id, {}) | fields))

    def title(self) -> str:
        return self.say("ability")

    def hint(self) -> str:
        return self.say("ability-hint")

    def build_page(self, area: Area, body: Box, foot: Box) -> None:
        place_forms(
            area, body, words=(5, self._fill_words), numbers=(5, self._fill_numbers), flags=(4, self._fill_flags)
        )
        if not self._ours:
            holders = [sheet for sheet in self.opened.campaign.sheets if self._id in sheet.named_abilities()]
            self.place_foot(
                area, foot, on_delete=self._forget, refusal=self.say("held-by", who=holders[0].title) if holders else ""
            )
        elif self._id in self.opened.rules.abilities:
            self.place_foot(area, foot, Button("reset", self.say("reset"), self._forget, icon="restore"))
        elif self.ability.defined == "stand-in":
            self.place_foot(
                area, foot, Button("agree", self.say("book-agrees"), lambda: self.edit(defined="group"), icon="check")
            )
        else:
            self.place_foot(area, foot)

    def _fill_words(self, form: Flow) -> None:
        text, ability = self.text, self.ability
        form.add(Entry("name", self.say("name"), self.shown(self.opened.rules.ability_name(self._id)), self.rename))
        if mark := ability_mark(text, ability):
            form.note(mark, STAND_IN_COLOUR)
        if text.has(built_in := f"hunters-moon-sheet-does-{self._id}"):
            form.note(text(built_in))
        types = [nothing(text), *named(text, "type", ("attack", "support", "auxiliary", "passive"))]
        self.choice(form, "type", self.say("type"), types, ability.type)
        groups = [*named(text, "group", GROUPS), *labelled(self.opened, "family")]
        form.choice(
            "group",
            self.say("group"),
            self.shown(self.opened.rules.group_name(self._id)),
            lambda: self.pick(self.say("group"), groups, self.setter("group"), ability.group, str),
        )
        self.skill_choice(form, ability.skill, Option("free", self.say("free-skill")))
        limits = [nothing(text), *(Option(each, term(text, f"limit-{each}")) for each in ("round", "phase"))]
        self.choice(form, "limit", self.say("limit"), limits, ability.limit)
        others = [nothing(text), *(each for each in ability_options(self.opened) if each.id != self._id)]
        self.choice(form, "same_as", self.say("same-as"), others, ability.same_as)
        prose = ProseBox("text", self.say("ability-text"), self.shown(words(ability.text)), self.typist("text"))
        form.add(prose, max(2 * CONTROL, form.room.height() - form.y - GAP))

    def _fill_numbers(self, form: Flow) -> None:
        for field, usual in _NUMBERS.items():
            label = self.say(f"damage-{field}") if field in ("dice", "bonus") else term(self.text, field)
            form.number(field, label, getattr(self.ability, field), usual, self.setter(field))
        for field in ("change", "self"):
            self.change_choice(form, field, term(self.text, field), getattr(self.ability, field))

    def _fill_flags(self, form: Flow) -> None:
        for flag in ABILITY_FLAGS:
            form.switch(flag, term(self.text, flag), getattr(self.ability, flag), self.setter(flag))

    def edit(self, /, **fields: Any) -> None:
        if fields.get("type") == "attack" and self.ability.skill is None:
            fields["skill"] = "free"  # An attack always has a check.
        super().edit(**fields)

    def _forget(self) -> None:
        opened, ability_id = self.opened, self._id
        entered, name = opened.rules.abilities[ability_id], opened.rules.ability_name(ability_id)
        if opened.change_rules(lambda rules: rules.with_ability(ability_id, None)):
            self.escape()
            opened.offer_undo(
                phrase("was-reset" if self._ours else "deleted", name=name),
                lambda now: now.edited(rules=now.rules.with_ability(ability_id, entered)),
            )
