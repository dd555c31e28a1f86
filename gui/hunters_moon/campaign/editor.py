"""What the editors share: fields that open a picker or another editor."""

from collections.abc import Callable, Sequence
from typing import Any

from engine.hunters_moon.fields import label_of, name_of
from engine.hunters_moon.sheets import Change, Sheet
from gui.hunters_moon.campaign.change_editor import ChangeEditor
from gui.hunters_moon.campaign.opened import OpenCampaign
from gui.hunters_moon.campaign.pickers import NONE, OnPick, Option, Picker, SkillPicker, labelled, nothing
from gui.hunters_moon.campaign.screens import OpenCampaignScreen
from gui.hunters_moon.sheet.words import change_words
from gui.kit.forms.flow import Flow


class Editor(OpenCampaignScreen):
    """A screen that edits one thing. A subclass gives `write`, which saves some fields of the thing that it edits."""

    def write(self, /, **fields: Any) -> None:
        raise NotImplementedError

    def edit(self, /, **fields: Any) -> None:
        self.write(**fields)
        self.rebuild()

    def setter(self, field: str) -> Callable[[Any], None]:
        """Picking "None" empties the field."""
        return lambda value: self.edit(**{field: None if value == NONE else value})

    def typist(self, field: str) -> Callable[[str], None]:
        """Saves without a rebuild, which would take the cursor away."""
        return lambda typed: self.write(**{field: typed})

    def rename(self, typed: str) -> None:
        if typed:
            self.write(name=typed)

    def pick(
        self,
        title: str,
        options: Sequence[Option],
        on_pick: OnPick,
        present: str | None = None,
        own: Callable[[str], str] | None = None,
    ) -> None:
        self.host.open_overlay(Picker(self.opened, title, options, on_pick, present, own))

    def choice(self, form: Flow, field: str, label: str, options: Sequence[Option], value: str | None) -> None:
        shown = next((option.title for option in options if option.id == (value or NONE)), "")
        form.choice(field, label, shown, lambda: self.pick(label, options, self.setter(field), value or NONE))

    def label_choice(self, form: Flow, field: str, label: str, kind: str, value: str | None) -> None:
        """An item or a background: ours, the group's own or none."""
        options = [nothing(self.text), *labelled(self.opened, kind)]
        shown = self.shown(label_of(kind, value)) if value else options[0].title
        form.choice(field, label, shown, lambda: self.pick(label, options, self.setter(field), value or NONE, str))

    def skill_choice(self, form: Flow, value: str | None, *others: Option) -> None:
        label, others = self.say("skill"), (Option(NONE, self.say("no-check")), *others)
        shown = next((each.title for each in others if each.id == (value or NONE)), None)
        form.choice(
            "skill",
            label,
            shown or self.text(name_of("skill", str(value))),
            lambda: self.host.open_overlay(SkillPicker(self.opened, label, value, self.setter("skill"), others)),
        )

    def change_choice(self, form: Flow, field: str, label: str, change: Change | None) -> None:
        def open_editor() -> None:
            self.host.open_overlay(ChangeEditor(self.opened, label, change, lambda new: self.write(**{field: new})))

        form.choice(field, label, change_words(self.text, change) or self.text("settings-none"), open_editor)


class EditorOfASheet(Editor):
    """An editor of some of one sheet's fields."""

    def __init__(self, opened: OpenCampaign, who: str) -> None:
        super().__init__(opened)
        self._id = who

    @property
    def sheet(self) -> Sheet:
        return self.opened.sheet(self._id)

    def write(self, /, **fields: Any) -> None:
        self.opened.change_sheet(self._id, **fields)
