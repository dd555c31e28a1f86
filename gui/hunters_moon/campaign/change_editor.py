"""Edits the change that an ability or a place makes."""

from collections.abc import Callable

from engine.hunters_moon.sheets import Change
from gui.hunters_moon.campaign.opened import TALL, TOP, OpenCampaign, OpenCampaignScreen
from gui.hunters_moon.forms.change import change_form, change_of
from gui.hunters_moon.forms.flow import Flow
from gui.hunters_moon.forms.form import place_form


class ChangeEditor(OpenCampaignScreen):
    """The editor of the change that an ability or a place makes."""

    rule_page = "abilities"

    def __init__(
        self, opened: OpenCampaign, title: str, change: Change | None, on_change: Callable[[Change | None], object]
    ) -> None:
        super().__init__(opened)
        self._title, self._draft, self._on_change = title, dict(change or Change()), on_change

    def build(self) -> None:
        self.heading(self._title, self.say("change-hint"))
        place_form(
            self, "change", lambda form: self._fill(Flow(form.area, self.rebuild, self._save)), 140, TOP, 1000, TALL
        )
        self.foot()

    def _fill(self, flow: Flow) -> None:
        change_form(flow, self.text, self._draft)

    def _save(self) -> None:
        change = change_of(self.text, self._draft)
        self._on_change(None if change == Change() else change)
