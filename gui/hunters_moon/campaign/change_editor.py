"""Edits the change that an ability or a place makes."""

from collections.abc import Callable

from engine.hunters_moon.sheets import Change
from gui.hunters_moon.campaign.opened import OpenCampaign
from gui.hunters_moon.campaign.screens import OpenCampaignScreen
from gui.hunters_moon.sheet.change_form import change_form, change_of
from gui.kit.area import Area
from gui.kit.forms.flow import Flow, place_flow
from gui.kit.layout import SIDE, Box


class ChangeEditor(OpenCampaignScreen):
    """The editor of the change that an ability or a place makes."""

    rule_page = "abilities"

    def __init__(
        self, opened: OpenCampaign, title: str, change: Change | None, on_change: Callable[[Change | None], object]
    ) -> None:
        super().__init__(opened)
        self._title, self._draft, self._on_change = title, dict(change or Change()), on_change

    def title(self) -> str:
        return self._title

    def hint(self) -> str:
        return self.say("change-hint")

    def build_page(self, area: Area, body: Box, foot: Box) -> None:
        place_flow(area, body.centred(3 * SIDE), "change", self._fill, redraw=self.rebuild, on_entered=self._save)
        self.place_foot(area, foot)

    def _fill(self, flow: Flow) -> None:
        change_form(flow, self.text, self._draft)

    def _save(self) -> None:
        change = change_of(self.text, self._draft)
        self._on_change(None if change == Change() else change)
