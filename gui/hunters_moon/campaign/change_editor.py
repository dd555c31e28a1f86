"""Edits a change: the one way that an ability or a place alters a sheet."""

from collections.abc import Callable
from functools import partial
from typing import Any

from engine.core.reading import parse
from engine.hunters_moon import data
from engine.hunters_moon.fields import name_of
from engine.hunters_moon.sheets import Change
from gui.hunters_moon.campaign.desk import Desk
from gui.hunters_moon.campaign.editor import TALL, TOP, Editor
from gui.hunters_moon.campaign.form import Form, place_form
from gui.hunters_moon.campaign.pickers import named, nothing
from gui.hunters_moon.sheet.words import CHANGE_AMOUNTS, term


class ChangeEditor(Editor):
    rule_page = "abilities"

    def __init__(
        self, desk: Desk, title: str, change: Change | None, on_change: Callable[[Change | None], object]
    ) -> None:
        super().__init__(desk)
        self._title, self._change, self._on_change = title, change or Change(), on_change

    def write(self, /, **fields: Any) -> None:
        self._change = parse(Change, {**dict(self._change), **fields})
        self._on_change(None if self._change == Change() else self._change)

    def build(self) -> None:
        self.heading(self._title, self.say("change-hint"))
        place_form(self, "amounts", self._fill_amounts, 40, TOP, 480, TALL)
        place_form(self, "added", partial(self._fill_statuses, "add"), 532, TOP, 348, TALL)
        place_form(self, "removed", partial(self._fill_statuses, "remove"), 892, TOP, 348, TALL)
        self.foot()

    def _fill_amounts(self, form: Form) -> None:
        text, change = self.text, self._change
        for field in CHANGE_AMOUNTS:
            form.number(
                field, text(name_of("field", field)), getattr(change, field), range(-30, 31), self.setter(field)
            )
        moods = [nothing(text), *named(text, "mood", ("anger", "fear"))]
        self.choice(form, "mood", text(name_of("field", "mood")), moods, change.mood)
        self.label_choice(form, "item", self.say("gains-item"), "item", change.item)
        form.switch("calm", term(text, "calm"), change.calm, self.setter("calm"))

    def _fill_statuses(self, field: str, form: Form) -> None:
        form.heading(self.say(f"statuses-{field}"))
        for status in data.STATUSES:
            on, label = status in getattr(self._change, field), self.text(name_of("status", status))
            form.switch(f"{field}-{status}", label, on, partial(self._switch, field, status))

    def _switch(self, field: str, status: str, on: bool) -> None:
        others = tuple(each for each in getattr(self._change, field) if each != status)
        self.edit(**{field: (*others, status) if on else others})
