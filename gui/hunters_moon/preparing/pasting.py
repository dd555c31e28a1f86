"""The screen on which rows of a spreadsheet are pasted, beside what would come of them."""

from PySide6.QtWidgets import QWidget

from engine.core.messages import Message, RefusedError
from engine.hunters_moon.campaign import Campaign
from engine.hunters_moon.fields import SECRETS, label_of, name_of, words
from gui.hunters_moon.campaign.opened import OpenCampaign, new_key
from gui.hunters_moon.campaign.screens import OpenCampaignScreen
from gui.hunters_moon.preparing.rows import COLUMNS, Pasted, heading_of, read_rows
from gui.hunters_moon.sheet.words import ability_about, counted, modifier_words, subtitle
from gui.kit.area import Area
from gui.kit.controls import Button, Look, place_buttons
from gui.kit.forms.entry import ProseBox
from gui.kit.forms.fitting import dotted
from gui.kit.forms.flow import Flow, place_flow
from gui.kit.layout import FILL, GAP, Box
from gui.kit.theme import GOLD, TEXT, WARNING, Size
from gui.table.screen import frame_of

LONGEST_PASTE = 500_000
_PREVIEWED = 60


def open_pasting(opened: OpenCampaign, kind: str) -> None:
    opened.host.open_overlay(PasteScreen(opened, kind))


class PasteScreen(OpenCampaignScreen):
    """The screen that adds abilities, places or hunters from pasted rows. Nothing changes until they are added."""

    def __init__(self, opened: OpenCampaign, kind: str) -> None:
        super().__init__(opened)
        self._kind, self._typed = kind, ""
        self._read: Pasted | Message | None = None

    def title(self) -> str:
        return self.text(f"hunters-moon-prep-paste-{self._kind}")

    def first_focus(self) -> QWidget | None:
        return self._box

    def build_page(self, area: Area, body: Box, foot: Box) -> None:
        self._preview = area.place(Area(self._build_preview), area.room)
        label = self.text("hunters-moon-prep-paste-here")
        self._box = ProseBox("rows", label, self._typed, lambda _: self._take(), LONGEST_PASTE)
        area.place(self._box, body.columns(FILL, FILL, gap=GAP)[0])

    def _take(self) -> None:
        self._typed = self._box.toPlainText()  # As it is: a row may begin with an empty cell.
        try:
            self._read = (
                read_rows(self.opened.campaign, self._kind, self._typed, new_key) if self._typed.strip() else None
            )
        except RefusedError as error:
            self._read = error.message
        self._preview.rebuild()

    def _build_preview(self, area: Area) -> None:
        text, read, (_, body, foot) = self.text, self._read, frame_of(area)
        room = body.bottom_part(body.height() - GAP).columns(FILL, FILL, gap=GAP)[1]
        place_flow(area, room, "preview", self._fill, text("hunters-moon-prep-preview"))
        refusal = "" if isinstance(read, Pasted) else text(read or "hunters-moon-prep-paste-here")
        place_buttons(
            area, foot, Button("add-rows", text("hunters-moon-prep-add-rows"), self._add, Look.GOLD, refusal=refusal)
        )

    def _fill(self, flow: Flow) -> None:
        text, read = self.text, self._read
        if isinstance(read, Message):
            flow.note(text(read), WARNING, Size.BODY)
        if not isinstance(read, Pasted):
            flow.note(text("hunters-moon-prep-paste-about"))
            flow.note(dotted(heading_of(text, column) for column in COLUMNS[self._kind]), GOLD, Size.BODY)
            flow.note(text(f"hunters-moon-prep-paste-{self._kind}-about"))
            return
        new = sum(is_new for _, is_new in read.read)
        flow.note(text("hunters-moon-prep-found", new=new, old=len(read.read) - new), GOLD, Size.BODY)
        if read.left_out:
            flow.note(text("hunters-moon-prep-left-out", what=dotted(read.left_out)), WARNING)
        for key, is_new in read.read[:_PREVIEWED]:
            name, about = self._described(read.campaign, key)
            flow.heading(dotted((name, text("hunters-moon-prep-fills-in") * (not is_new))))
            flow.note(about, TEXT, Size.CAPTION)
        flow.note("…" * (len(read.read) > _PREVIEWED))

    def _described(self, campaign: Campaign, key: str) -> tuple[str, str]:
        text, rules, shown = self.text, campaign.rules, self.shown
        if self._kind == "ability":
            return shown(rules.ability_name(key)), dotted(
                (shown(rules.group_name(key)), ability_about(text, rules, key))
            )
        if sheet := campaign.find(key):
            lists = (
                counted(text(name_of("skill", skill)) for skill in sheet.skills),
                counted(shown(rules.ability_name(ability)) for ability in sheet.abilities),
                counted(shown(label_of("item", item)) for item in sheet.items),
            )
            base = f"{text(name_of('field', 'base'))} {sheet.base}"
            return shown(sheet.title), dotted((shown(words(sheet.player)), subtitle(text, sheet), base, *lists))
        place = campaign.places[key]
        effect = place.effect and dotted(
            (shown(words(place.effect.text)), modifier_words(text, place.effect.modifiers))
        )
        secrets = (place.prize and shown(label_of("item", place.prize)), effect, shown(words(place.clue or "")))
        lines = (
            f"{text(name_of('secret', name))}: {said}" for name, said in zip(SECRETS, secrets, strict=True) if said
        )
        return shown(words(place.name)), "\n".join(filter(None, (shown(words(place.about)), *lines)))

    def _add(self) -> None:
        opened, read, before = self.opened, self._read, self.opened.campaign
        assert isinstance(read, Pasted)
        opened.change(lambda _: read.campaign)
        self.escape()
        opened.offer_going_back(Message("hunters-moon-prep-added", count=len(read.read)), before)
