"""Edits one of the group's tables, which is pasted one entry a line."""

from engine.core.messages import RefusedError
from engine.hunters_moon.fields import words
from engine.hunters_moon.rolls.tables import Table, read_table
from engine.hunters_moon.setup import HouseRules
from gui.hunters_moon.campaign.opened import OpenCampaign, new_key, phrase
from gui.hunters_moon.campaign.screens import OpenCampaignScreen
from gui.hunters_moon.preparing.pasting import LONGEST_PASTE
from gui.kit.area import Area
from gui.kit.forms.entry import Entry, ProseBox
from gui.kit.forms.flow import Flow, place_flow
from gui.kit.layout import CONTROL, FILL, GAP, Box
from gui.kit.theme import GOLD, TEXT, WARNING, Size

_PREVIEWED = 100


def _with_table(rules: HouseRules, key: str, table: Table | None) -> HouseRules:
    return rules.edited(tables={each: kept for each, kept in {**rules.tables, key: table}.items() if kept is not None})


def add_table(opened: OpenCampaign) -> str:
    key, name = new_key("table"), opened.host.text("hunters-moon-prep-new-table", number=len(opened.rules.tables) + 1)
    opened.change_rules(lambda rules: _with_table(rules, key, Table(name=name)))
    return key


class TableEditor(OpenCampaignScreen):
    """The editor of one table. Lines that cannot be read leave the table as it last was."""

    rule_page = "improvising"

    def __init__(self, opened: OpenCampaign, key: str) -> None:
        super().__init__(opened)
        self._key, self._problem = key, ""
        self._typed = "\n".join(self._lines())

    @property
    def table(self) -> Table:
        return self.opened.rules.tables[self._key]

    def title(self) -> str:
        return self.text("hunters-moon-prep-table")

    def build_page(self, area: Area, body: Box, foot: Box) -> None:
        typed, preview = body.columns(FILL, FILL, gap=GAP)
        name, lines = typed.rows(CONTROL, FILL, gap=GAP)
        area.place(Entry("name", self.say("name"), self.shown(words(self.table.name)), self._rename), name)
        label = self.text("hunters-moon-prep-table-lines")
        area.place(ProseBox("lines", label, self._typed, self._take, LONGEST_PASTE), lines)
        self._preview = area.place(Area(self._build_preview), preview)
        self.place_foot(area, foot, on_delete=self._delete)

    def _lines(self) -> list[str]:
        entries = zip(self.table.numbers(), self.table.entries, strict=True)
        return [f"{totals}. {self.shown(words(entry.text))}" for totals, entry in entries]

    def _build_preview(self, area: Area) -> None:
        place_flow(area, area.room, "preview", self._fill, self.text("hunters-moon-prep-preview"))

    def _fill(self, flow: Flow) -> None:
        flow.note(self._problem, WARNING, Size.BODY)
        if self._problem or not self.table.entries:
            flow.note(self.text("hunters-moon-prep-table-about"))
            return
        flow.note(self.text("hunters-moon-prep-table-dice", dice=self.table.dice), GOLD, Size.BODY)
        for line in self._lines()[:_PREVIEWED]:
            flow.note(line, TEXT)

    def _write(self, table: Table | None) -> None:
        self.opened.change_rules(lambda rules: _with_table(rules, self._key, table))

    def _rename(self, typed: str) -> None:
        if typed:
            self._write(self.table.edited(name=typed))

    def _take(self, typed: str) -> None:
        self._typed, self._problem = typed, ""
        try:
            self._write(read_table(self.table.name, typed))
        except RefusedError as error:
            self._problem = self.text(error.message)
        self._preview.rebuild()

    def _delete(self) -> None:
        opened, key, table = self.opened, self._key, self.table
        self._write(None)
        self.escape()
        opened.offer_undo(
            phrase("deleted", name=words(table.name)), lambda now: now.edited(rules=_with_table(now.rules, key, table))
        )
