"""The hunts that are over, and their logs."""

from functools import partial

from babel.dates import format_date

from engine.core.messages import RefusedError
from engine.hunters_moon.campaign import PastHunt
from engine.hunters_moon.events import Entered
from engine.hunters_moon.fields import words
from engine.hunters_moon.history import Line
from engine.hunters_moon.log import Chronicle
from gui.hunters_moon.art import COLOUR, EMBLEM
from gui.hunters_moon.campaign.desk import Desk, DeskPage
from gui.hunters_moon.campaign.form import Form, place_form
from gui.hunters_moon.campaign.widgets import Row
from gui.hunters_moon.sheet.words import DOT
from gui.kit.controls import Button, Look
from gui.kit.theme import MUTED, TEXT, WARNING
from gui.table.screen import FOOT_HEIGHT, FOOT_Y

_LINES_ON_A_PAGE = 80


def _summary(page: DeskPage, hunt: PastHunt) -> str:
    def names(ids: tuple[str, ...]) -> str:
        return page.text.listed(page.shown(words(hunt.names.get(who) or who)) for who in ids)

    parts = [page.say("slain", names=names(hunt.slain)) if hunt.slain else page.say("none-slain")]
    parts += [f"MVP: {names((hunt.mvp,))}"] if hunt.mvp else []
    return DOT.join([*parts, names(hunt.hunters)])


def build_past(page: DeskPage, top: float, height: float) -> None:
    def open_log(title: str, hunt: PastHunt) -> None:
        page.host.open_overlay(PastLog(page.desk, title, hunt))

    def fill(form: Form) -> None:
        hunts = page.desk.campaign.hunts
        if not hunts:
            form.note(page.say("no-hunts"), size=20)
        for number, hunt in reversed(list(enumerate(hunts, start=1))):
            name = page.shown(words(hunt.name)) or page.say("hunt-number", number=number)
            title = name + DOT + format_date(hunt.day, "long", page.text.language)
            colour = COLOUR if hunt.slain else MUTED
            form.add(
                Row(f"hunt-{number}", title, _summary(page, hunt), partial(open_log, name, hunt), EMBLEM, colour), 62
            )

    place_form(page, "hunts", fill, 40, top, 1200, height)


class PastLog(DeskPage):
    def __init__(self, desk: Desk, title: str, hunt: PastHunt) -> None:
        super().__init__(desk)
        self._title, self._hunt, self._at = title, hunt, 0
        self._lines: list[Line] = []
        self._trouble = None
        try:
            self._lines = [line for line in hunt.lines() if not line.struck]
        except RefusedError as error:
            self._trouble = error.message
        self._pages = max(1, -(-len(self._lines) // _LINES_ON_A_PAGE))

    def build(self) -> None:
        text, last = self.text, self._at == self._pages - 1
        self.heading(self._title, f"{self._at + 1} / {self._pages}")
        place_form(self, f"log-{self._at}", self._fill, 40, 84, 1200, 540, self._title)
        if self._at:
            self.place(Button("previous", text("back"), partial(self._turn, -1)), 36, FOOT_Y, 200, FOOT_HEIGHT)
        onward = self.escape if last else partial(self._turn, 1)
        self.foot_button(Button("next", text("done" if last else "next"), onward, Look.GOLD), 1244, 200)

    def _fill(self, form: Form) -> None:
        hunt = self._hunt
        sheets, places = ({key: words(name or key) for key, name in of.items()} for of in (hunt.names, hunt.places))
        chronicle = Chronicle(self.desk.rules, sheets, places)
        form.note(_summary(self, hunt), size=19)
        if self._trouble:
            form.note(self.text(self._trouble), WARNING, 19)
        for line in self._lines[self._at * _LINES_ON_A_PAGE :][:_LINES_ON_A_PAGE]:
            said = self.text(chronicle.line(line.event))
            if isinstance(line.event, Entered):
                form.heading(said)
            else:
                form.note(said, TEXT, 18)

    def _turn(self, by: int) -> None:
        self._at += by
        self.rebuild()
