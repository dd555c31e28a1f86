"""Edits a place handout."""

from typing import Any

from engine.core.reading import parse
from engine.hunters_moon.fields import name_of, words
from engine.hunters_moon.sheets import Effect, Place
from gui.hunters_moon.campaign.editor import Editor
from gui.hunters_moon.campaign.opened import OpenCampaign, new_key, phrase
from gui.hunters_moon.campaign.pickers import Option
from gui.hunters_moon.campaign.screens import place_forms
from gui.hunters_moon.preparing.things import modifier_form
from gui.kit.area import Area
from gui.kit.controls import Button
from gui.kit.forms.entry import Entry, ProseBox
from gui.kit.forms.flow import Flow
from gui.kit.layout import CONTROL, Box

_PROSE = 2.2 * CONTROL


def add_place(opened: OpenCampaign) -> str:
    place, name = new_key("place"), opened.host.text(phrase("new-place", number=len(opened.campaign.places) + 1))
    opened.change(lambda campaign: campaign.with_place(place, Place(name=name)))
    return place


def new_place(opened: OpenCampaign) -> None:
    editor = PlaceEditor(opened, add_place(opened))
    opened.host.open_overlay(editor)
    editor.begin_with_name()


class PlaceEditor(Editor):
    """The editor of one place."""

    rule_page = "drama"

    def __init__(self, opened: OpenCampaign, place: str) -> None:
        super().__init__(opened)
        self._id = place

    @property
    def handout(self) -> Place:
        return self.opened.campaign.places[self._id]

    def write(self, /, **fields: Any) -> None:
        if fields.keys() <= Effect.model_fields.keys():
            effect = parse(Effect, {**dict(self.handout.effect or Effect()), **fields})
            fields = {"effect": None if effect == Effect() else effect}
        self.opened.change(lambda campaign: campaign.with_place(self._id, self.handout.edited(**fields)))

    def title(self) -> str:
        return self.say("place")

    def hint(self) -> str:
        return self.say("place-hint")

    def build_page(self, area: Area, body: Box, foot: Box) -> None:
        place_forms(
            area, body, finds=(1, self._fill_finds), effect=(1, self._fill_effect), battle=(1, self._fill_battle)
        )
        another = Button("another", self.say("another-place"), self._another, icon="plus")
        self.place_foot(area, foot, another, on_delete=self._delete)

    def _fill_finds(self, form: Flow) -> None:
        text, place = self.text, self.handout
        form.heading(self.say("name"))
        form.add(Entry("name", self.say("name"), self.shown(words(place.name)), self.rename))
        about = text("hunters-moon-prep-place-about")
        form.add(ProseBox("about", about, self.shown(words(place.about)), self.typist("about")), _PROSE)
        form.heading(text(name_of("secret", "prize")))
        form.note(self.say("prize-about"))
        self.label_choice(form, "prize", self.say("item"), "item", place.prize)
        form.heading(text(name_of("secret", "clue")))
        form.note(self.say("clue-about"))
        clue = self.shown(words(place.clue or ""))
        form.add(
            ProseBox("clue", text(name_of("secret", "clue")), clue, lambda new: self.write(clue=new or None)), _PROSE
        )

    def _fill_effect(self, form: Flow) -> None:
        effect, label = self.handout.effect or Effect(), self.text(name_of("secret", "effect"))
        form.heading(label)
        form.note(self.say("effect-about"))
        form.add(ProseBox("text", label, self.shown(words(effect.text)), self.typist("text")), _PROSE)
        form.heading(self.say("effect-use"))
        self.skill_choice(form, effect.skill)
        self.change_choice(form, "change", self.say("on-the-hunter"), effect.change)

    def _fill_battle(self, form: Flow) -> None:
        text, effect = self.text, self.handout.effect or Effect()
        form.heading(text("hunters-moon-prep-in-a-battle"))
        modifier_form(form, text, effect.modifiers, self.setter("modifiers"))
        sides = [Option(whom, text(f"hunters-moon-prep-whom-{whom}")) for whom in ("everybody", "hunters", "foes")]
        self.choice(form, "whom", text("hunters-moon-prep-whom"), sides, effect.whom)

    def _another(self) -> None:
        self.escape()
        new_place(self.opened)

    def _delete(self) -> None:
        opened, place, handout = self.opened, self._id, self.handout
        opened.change(lambda campaign: campaign.with_place(place, None))
        self.escape()
        opened.offer_undo(phrase("deleted", name=words(handout.name)), lambda now: now.with_place(place, handout))
