"""The switches, the page of those in force, and the numbers to check against the book."""

import re
from functools import partial

from PySide6.QtCore import QRectF

from engine.core.messages import Message, RefusedError
from engine.hunters_moon import data
from engine.hunters_moon.fields import rule_name
from engine.hunters_moon.setup import Book
from gui.hunters_moon.art import COLOUR, STAND_IN_COLOUR
from gui.hunters_moon.campaign.ability_editor import AbilityEditor
from gui.hunters_moon.campaign.desk import Desk, DeskPage, phrase, toggled
from gui.hunters_moon.campaign.form import Form, place_form
from gui.hunters_moon.campaign.pickers import Option, Picker, ability_option, option_row
from gui.hunters_moon.campaign.widgets import Entry
from gui.hunters_moon.sheet.words import term
from gui.kit.area import Area, Label, Panel
from gui.kit.controls import Button, Look, Switch
from gui.kit.pressable import Action
from gui.kit.scroller import Scroller
from gui.kit.theme import BODY, DISPLAY_BODY, DISPLAY_TITLE, HEADING, LEFT, NOTE, RIGHT, TOP_LEFT, WARNING, Style
from gui.kit.typeset import text_height
from gui.table.screen import FOOT_HEIGHT, FOOT_Y, headline

_ON_A_PAGE = 4
_BOOK_NUMBERS = {
    "wound_margin": range(-9, 10),
    "aux_limit": range(10),
    "drama_cycles": range(1, 21),
    "ability_cap": range(1, 31),
    "passion_face": range(1, 7),
    "hindered_mod": range(-9, 1),
    "bound_mod": range(-9, 1),
    "atrophy_mod": range(-9, 1),
    "bleeding_loss": range(21),
    "burning_loss": range(21),
}


def rule_about(switch: str) -> Message:
    return Message(f"hunters-moon-book-switch-{switch}")


def rule_when_off(switch: str) -> Message:
    return Message("hunters-moon-book-when-off", what=Message(f"hunters-moon-book-off-{switch}"))


def build_switches(page: DeskPage, top: float, height: float) -> None:
    text, style = page.text, NOTE.but(size=16, align=TOP_LEFT)

    def flip(switch: str, on: bool) -> None:
        page.desk.change_rules(lambda rules: rules.edited(off=toggled(rules.off, switch)))
        page.rebuild()

    def fill(area: Area) -> None:
        width, y = area.design.width() / 2, 0.0
        for first in range(0, len(data.SWITCHES), 2):
            tallest = 0.0
            for column, switch in enumerate(data.SWITCHES[first : first + 2]):
                on, x = page.desk.rules.on(switch), column * width
                about = text(rule_about(switch)) + "\n" + text(rule_when_off(switch))
                tall = text_height(about, style, width - 50) + 1
                area.place(
                    Switch(f"switch-{switch}", text(rule_name(switch)), on, partial(flip, switch)), x, y, width - 20, 40
                )
                area.label(about, style, x + 12, y + 40, width - 50, tall)
                tallest = max(tallest, tall)
            y += tallest + 56

    page.place(Panel(), 40, top, 1200, height)
    page.place(Scroller("switches", 1180, fill), 54, top + 12, 1180, height - 24)


class RulesInForce(DeskPage):
    """For the players to read, on the laptop or the table display."""

    on_display = True

    def __init__(self, desk: Desk, on_leave: Action) -> None:
        super().__init__(desk)
        self._on_leave, self._at = on_leave, 0
        self._switches = [switch for switch in data.SWITCHES if desk.rules.on(switch)]
        self._pages = max(1, -(-len(self._switches) // _ON_A_PAGE))

    def escape(self) -> None:
        self._on_leave()

    def build(self) -> None:
        text, last = self.text, self._at == self._pages - 1
        self.heading(self.say("in-force"), f"{self._at + 1} / {self._pages}")
        self._place_rules(self, 84, 540, BODY.but(size=26, align=TOP_LEFT))
        if self._at:
            self.place(Button("previous", text("back"), partial(self._turn, -1)), 36, FOOT_Y, 200, FOOT_HEIGHT)
        onward = self.escape if last else partial(self._turn, 1)
        self.foot_button(Button("next", text("done" if last else "next"), onward, Look.GOLD), 1244, 200)

    def build_display(self, area: Area) -> None:
        headline(area, self.text, phrase("in-force"), QRectF(40, 6, 1000, 76), DISPLAY_TITLE.but(align=LEFT))
        area.label(f"{self._at + 1} / {self._pages}", DISPLAY_BODY.but(align=RIGHT), 1060, 14, 180, 60)
        self._place_rules(area, 88, 612, DISPLAY_BODY.but(align=TOP_LEFT))

    def _place_rules(self, area: Area, top: float, height: float, style: Style) -> None:
        tall = (height - 12) / 2
        if not self._switches:
            area.label(self.say("none-in-force"), DISPLAY_BODY, 140, top, 1000, height)
        for index, switch in enumerate(self._switches[self._at * _ON_A_PAGE :][:_ON_A_PAGE]):
            x, y = 40 + index % 2 * 606, top + index // 2 * (tall + 12)
            area.place(Panel(), x, y, 594, tall)
            title = HEADING.but(size=style.size + 4, colour=COLOUR, align=LEFT)
            area.label(self.text(rule_name(switch)), title, x + 22, y + 12, 550, 48)
            area.label(self.text(rule_about(switch)), style, x + 22, y + 66, 550, tall - 76)

    def _turn(self, by: int) -> None:
        self._at += by
        self.rebuild()


class BookCheck:
    def __init__(self, page: DeskPage) -> None:
        self.page, self.desk = page, page.desk

    def build(self, top: float, height: float) -> None:
        fields = list(_BOOK_NUMBERS)
        place_form(self.page, "book-wounds", self._fill_wounds, 40, top, 400, height)
        place_form(self.page, "book-numbers", partial(self._fill_numbers, fields[1:]), 450, top, 450, height)
        place_form(self.page, "book-guesses", self._fill_guesses, 910, top, 330, height)

    def _write(self, field: str, value: object) -> None:
        self.desk.change_rules(lambda rules: rules.edited(book=rules.book.edited(**{field: value})))

    def _set(self, field: str, value: object) -> None:
        self._write(field, value)
        self.page.rebuild()

    def _label(self, field: str) -> str:
        """With a star while it is still our guess."""
        guessed = field in data.STAND_INS and getattr(self.desk.rules.book, field) == getattr(Book(), field)
        return self.page.say(f"book-{field}") + (" *" if guessed else "")

    def _fill_numbers(self, fields: list[str], form: Form) -> None:
        for field in fields:
            value = getattr(self.desk.rules.book, field)
            form.number(field, self._label(field), value, _BOOK_NUMBERS[field], partial(self._set, field))

    def _fill_wounds(self, form: Form) -> None:
        page, book = self.page, self.desk.rules.book
        form.note(f"* {term(page.text, 'stand-in')}", STAND_IN_COLOUR)
        form.heading(self._label("thresholds"))
        typed = " ".join(map(str, book.thresholds))
        form.add(Entry("thresholds", page.say("book-thresholds"), typed, self._type_thresholds))
        self._wrong = form.add(Label("", NOTE.but(size=16, colour=WARNING, align=LEFT, least=13)), 24)
        form.heading(self._label("wound_rule"))
        form.note(page.say("wound-about"))
        ways = [
            Option(way, page.say(f"wound-{way}"), page.say(f"wound-{way}-about"))
            for way in ("leftover", "whole", "empty")
        ]
        title = page.say("book-wound-rule")

        def pick() -> None:
            page.host.open_overlay(Picker(page.host, title, ways, partial(self._set, "wound_rule"), book.wound_rule))

        form.choice("wound_rule", page.say("wound-amount"), page.say(f"wound-{book.wound_rule}"), pick)
        self._fill_numbers(["wound_margin"], form)
        form.switch("dawn_death", self._label("dawn_death"), book.dawn_death, partial(self._set, "dawn_death"))

    def _type_thresholds(self, typed: str) -> None:
        numbers = [int(word) if word.isdecimal() else word for word in re.split(r"[\s,;]+", typed) if word]
        try:
            Book().edited(thresholds=numbers)
        except RefusedError:
            self._wrong.say(self.page.say("thresholds-wrong"))
        else:
            self._wrong.say("")
            self._write("thresholds", numbers)

    def _fill_guesses(self, form: Form) -> None:
        page, rules = self.page, self.desk.rules
        form.heading(page.say("guesses"))
        form.note(page.say("guesses-about"), size=16)
        for each in data.ABILITIES:
            if rules.ability(each).defined == "stand-in":
                form.add(option_row(f"guess-{each}", ability_option(page.text, rules, each), self._open), 56)

    def _open(self, ability: str) -> None:
        self.page.host.open_overlay(AbilityEditor(self.desk, ability))
