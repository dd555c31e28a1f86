"""Edits an ability: the group's own, or fields laid over one of ours."""

from typing import Any

from engine.hunters_moon import data
from engine.hunters_moon.fields import GROUPS, words
from engine.hunters_moon.setup import BLANK
from engine.hunters_moon.sheets import Ability
from gui.hunters_moon.art import STAND_IN_COLOUR
from gui.hunters_moon.campaign.desk import Desk, phrase
from gui.hunters_moon.campaign.editor import TALL, TOP, Editor
from gui.hunters_moon.campaign.form import Form, place_form
from gui.hunters_moon.campaign.pickers import Option, ability_options, labelled, named, nothing
from gui.hunters_moon.campaign.widgets import Entry, ProseBox
from gui.hunters_moon.sheet.words import ABILITY_FLAGS, ABILITY_NUMBERS, ability_mark, term
from gui.kit.controls import Button


class AbilityEditor(Editor):
    rule_page = "abilities"

    def __init__(self, desk: Desk, ability_id: str) -> None:
        super().__init__(desk)
        self._id = ability_id
        self._ours = ability_id in data.ABILITIES or bool(BLANK.fullmatch(ability_id))

    @property
    def ability(self) -> Ability:
        return self.desk.rules.ability(self._id)

    def write(self, /, **fields: Any) -> None:
        self.desk.change_rules(lambda rules: rules.with_ability(self._id, rules.abilities.get(self._id, {}) | fields))

    def build(self) -> None:
        self.heading(self.say("ability"), self.say("ability-hint"))
        place_form(self, "words", self._fill_words, 40, TOP, 420, TALL)
        place_form(self, "numbers", self._fill_numbers, 472, TOP, 420, TALL)
        place_form(self, "flags", self._fill_flags, 904, TOP, 336, TALL)
        if not self._ours:
            holders = [sheet for sheet in self.desk.campaign.sheets if self._id in sheet.named_abilities()]
            self.foot(on_delete=self._forget, refusal=self.say("held-by", who=holders[0].title) if holders else "")
        elif self._id in self.desk.rules.abilities:
            self.foot((Button("reset", self.say("reset"), self._forget, icon="restore"), 340))
        elif self.ability.defined == "stand-in":
            self.foot((Button("agree", self.say("book-agrees"), lambda: self.edit(defined="group"), icon="check"), 340))
        else:
            self.foot()

    def _fill_words(self, form: Form) -> None:
        text, ability = self.text, self.ability
        form.add(Entry("name", self.say("name"), self.shown(self.desk.rules.ability_name(self._id)), self.rename))
        if mark := ability_mark(text, ability):
            form.note(mark, STAND_IN_COLOUR)
        if text.has(built_in := f"hunters-moon-sheet-does-{self._id}"):
            form.note(text(built_in))
        types = [nothing(text), *named(text, "type", ("attack", "support", "auxiliary", "passive"))]
        self.choice(form, "type", self.say("type"), types, ability.type)
        groups = [*named(text, "group", GROUPS), *labelled(self.desk, "family")]
        form.choice(
            "group",
            self.say("group"),
            self.shown(self.desk.rules.group_name(self._id)),
            lambda: self.pick(self.say("group"), groups, self.setter("group"), ability.group, str),
        )
        self.skill_choice(form, ability.skill, Option("free", self.say("free-skill")))
        limits = [nothing(text), *(Option(each, term(text, f"limit-{each}")) for each in ("round", "phase"))]
        self.choice(form, "limit", self.say("limit"), limits, ability.limit)
        others = [nothing(text), *(each for each in ability_options(self.desk) if each.id != self._id)]
        self.choice(form, "same_as", self.say("same-as"), others, ability.same_as)
        prose = ProseBox("text", self.say("ability-text"), self.shown(words(ability.text)), self.typist("text"))
        form.add(prose, max(110, TALL - 28 - form.y))

    def _fill_numbers(self, form: Form) -> None:
        for field, usual in ABILITY_NUMBERS.items():
            label = self.say(f"damage-{field}") if field in ("dice", "bonus") else term(self.text, field)
            form.number(field, label, getattr(self.ability, field), usual, self.setter(field))
        for field in ("change", "self"):
            self.change_choice(form, field, term(self.text, field), getattr(self.ability, field))

    def _fill_flags(self, form: Form) -> None:
        for flag in ABILITY_FLAGS:
            form.switch(flag, term(self.text, flag), getattr(self.ability, flag), self.setter(flag))

    def edit(self, /, **fields: Any) -> None:
        if fields.get("type") == "attack" and self.ability.skill is None:
            fields["skill"] = "free"  # An attack always has a check.
        super().edit(**fields)

    def _forget(self) -> None:
        desk, ability_id = self.desk, self._id
        entered, name = desk.rules.abilities[ability_id], desk.rules.ability_name(ability_id)
        if desk.change_rules(lambda rules: rules.with_ability(ability_id, None)):
            self.escape()
            desk.offer_undo(
                phrase("was-reset" if self._ours else "deleted", name=name),
                lambda now: now.edited(rules=now.rules.with_ability(ability_id, entered)),
            )
