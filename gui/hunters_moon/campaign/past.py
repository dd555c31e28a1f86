"""The hunts that are over, and their logs."""

from collections.abc import Sequence
from functools import partial

from babel.dates import format_date

from engine.core.messages import Message, RefusedError
from engine.hunters_moon.campaign import PastHunt
from engine.hunters_moon.events import Entered
from engine.hunters_moon.fields import words
from engine.hunters_moon.history import Line
from engine.hunters_moon.log import LogMessages
from gui.hunters_moon.art import COLOUR, EMBLEM
from gui.hunters_moon.campaign.files import save_log
from gui.hunters_moon.campaign.opened import OpenCampaign
from gui.hunters_moon.campaign.screens import OpenCampaignScreen, PagedScreen
from gui.kit.area import Area
from gui.kit.controls import Button, place_buttons
from gui.kit.forms.fitting import dotted
from gui.kit.forms.flow import Flow, place_flow
from gui.kit.forms.rows import ListRow
from gui.kit.layout import SIDE, Box
from gui.kit.theme import MUTED, TEXT, WARNING, Size
from gui.text import Text

_LINES_ON_A_PAGE = 40


def _summary(page: OpenCampaignScreen, hunt: PastHunt) -> str:
    def names(ids: tuple[str, ...]) -> str:
        return page.text.listed(page.shown(words(hunt.names.get(who) or who)) for who in ids)

    parts = [page.say("slain", names=names(hunt.slain)) if hunt.slain else page.say("none-slain")]
    parts += [f"MVP: {names((hunt.mvp,))}"] if hunt.mvp else []
    return dotted([*parts, f"{page.say('column-hunter')}: {names(hunt.hunters)}"])


def _is_ours(text: Text, message: Message) -> bool:
    """A log comes from a file, which may name a deed or a skill that the game lacks."""
    inner = (value for _, value in message.args if isinstance(value, Message))
    return text.has(message.id) and all(_is_ours(text, each) for each in inner)


def build_past(page: OpenCampaignScreen, area: Area, room: Box) -> None:
    def open_log(title: str, hunt: PastHunt) -> None:
        page.host.open_overlay(PastLog(page.opened, title, hunt))

    def fill(form: Flow) -> None:
        hunts = page.opened.campaign.hunts
        if not hunts:
            form.note(page.say("no-hunts"), size=Size.BODY)
        for number, hunt in reversed(list(enumerate(hunts, start=1))):
            name = page.shown(words(hunt.name)) or page.say("hunt-number", number=number)
            title = dotted((name, format_date(hunt.day, "long", page.text.language)))
            colour = COLOUR if hunt.slain else MUTED
            form.list_row(
                ListRow(f"hunt-{number}", title, _summary(page, hunt), partial(open_log, name, hunt), EMBLEM, colour)
            )

    place_flow(area, room, "hunts", fill)


class PastLog(PagedScreen):
    """The log of a finished hunt."""

    def __init__(self, opened: OpenCampaign, title: str, hunt: PastHunt) -> None:
        super().__init__(opened)
        self._title, self._hunt = title, hunt
        self._lines: list[Line] = []
        self._trouble = None
        try:
            self._lines = [line for line in hunt.lines() if not line.struck]
        except RefusedError as error:
            self._trouble = error.message
        self.pages = max(1, -(-len(self._lines) // _LINES_ON_A_PAGE))

    def title(self) -> str:
        return self._title

    def build_page(self, area: Area, body: Box, foot: Box) -> None:
        place_flow(area, body, f"log-{self.page}", self._fill, self._title)
        self.place_page_buttons(area, foot)
        place_buttons(
            area, foot.centred(SIDE), Button("save-log", self.say("save-log"), self._save, icon="content-save")
        )

    def _said(self, lines: Sequence[Line]) -> list[str]:
        hunt = self._hunt
        sheets, places = ({key: words(name or key) for key, name in of.items()} for of in (hunt.names, hunt.places))
        messages = map(LogMessages(self.opened.rules, sheets, places).line, (line.event for line in lines))
        return [self.text(message) if _is_ours(self.text, message) else "…" for message in messages]

    def _save(self) -> None:
        save_log(self.host, self._title, [_summary(self, self._hunt), *self._said(self._lines)])

    def _fill(self, form: Flow) -> None:
        form.note(_summary(self, self._hunt), size=Size.BODY)
        if self._trouble:
            form.note(self.text(self._trouble), WARNING, Size.BODY)
        lines = self.on_this_page(self._lines, _LINES_ON_A_PAGE)
        for line, said in zip(lines, self._said(lines), strict=True):
            if isinstance(line.event, Entered):
                form.heading(said)
            else:
                form.note(said, TEXT, Size.NOTE)
