"""The numbers to check against the book."""

import re
from functools import partial

from engine.core.messages import RefusedError
from engine.hunters_moon import data
from engine.hunters_moon.setup import Book
from gui.hunters_moon.art import STAND_IN, STAND_IN_COLOUR
from gui.hunters_moon.campaign.ability_editor import AbilityEditor
from gui.hunters_moon.campaign.pickers import Option, Picker, ability_option, option_row
from gui.hunters_moon.campaign.screens import OpenCampaignScreen, place_forms
from gui.hunters_moon.sheet.words import ability_facts, ability_rule, stand_in_note
from gui.kit.area import Area, Label
from gui.kit.forms.entry import Entry
from gui.kit.forms.fitting import dotted
from gui.kit.forms.flow import Flow
from gui.kit.layout import Box
from gui.kit.theme import CAPTION, FINE_PRINT, LEFT, WARNING, Size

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


class BookEditor(OpenCampaignScreen):
    """The book numbers, edited in a hunt."""

    rule_page = "stand-ins"

    def title(self) -> str:
        return self.say("tab-book")

    def hint(self) -> str:
        return self.say("hint-book")

    def build_page(self, area: Area, body: Box, foot: Box) -> None:
        build_book(self, area, body)
        self.place_foot(area, foot)


def build_book(page: OpenCampaignScreen, area: Area, room: Box) -> None:
    _BookCheck(page).build(area, room)


class _BookCheck:
    """The three columns of book numbers and stand-ins."""

    def __init__(self, page: OpenCampaignScreen) -> None:
        self.page, self.opened = page, page.opened

    def build(self, area: Area, room: Box) -> None:
        numbers = partial(self._fill_numbers, list(_BOOK_NUMBERS)[1:])
        place_forms(area, room, wounds=(6, self._fill_wounds), numbers=(7, numbers), guesses=(5, self._fill_guesses))

    def _write(self, field: str, value: object) -> None:
        self.opened.change_rules(lambda rules: rules.edited(book=rules.book.edited(**{field: value})))

    def _set(self, field: str, value: object) -> None:
        self._write(field, value)
        self.page.rebuild()

    def _label(self, field: str) -> str:
        """Marked while it is still our guess."""
        guessed = field in data.STAND_INS and getattr(self.opened.rules.book, field) == getattr(Book(), field)
        return self.page.say(f"book-{field}") + STAND_IN * guessed

    def _fill_numbers(self, fields: list[str], form: Flow) -> None:
        for field in fields:
            value = getattr(self.opened.rules.book, field)
            form.number(field, self._label(field), value, _BOOK_NUMBERS[field], partial(self._set, field))

    def _fill_wounds(self, form: Flow) -> None:
        page, book = self.page, self.opened.rules.book
        form.note(stand_in_note(page.text), STAND_IN_COLOUR)
        form.heading(self._label("thresholds"))
        typed = " ".join(map(str, book.thresholds))
        form.add(Entry("thresholds", page.say("book-thresholds"), typed, self._type_thresholds))
        self._wrong = form.add(Label("", CAPTION.but(colour=WARNING, align=LEFT, least=FINE_PRINT)), CAPTION.height())
        form.heading(self._label("wound_rule"))
        form.note(page.say("wound-about"))
        ways = [
            Option(way, page.say(f"wound-{way}"), page.say(f"wound-{way}-about"))
            for way in ("leftover", "whole", "empty")
        ]
        title = page.say("book-wound-rule")

        def pick() -> None:
            page.host.open_overlay(Picker(self.opened, title, ways, partial(self._set, "wound_rule"), book.wound_rule))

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

    def _fill_guesses(self, form: Flow) -> None:
        page, rules = self.page, self.opened.rules
        form.heading(page.say("guesses"))
        form.note(page.say("guesses-about"), size=Size.CAPTION)
        for each in data.ABILITIES:
            if rules.ability(each).defined == "stand-in":
                # The heading has said that each is a stand-in, so the line is left for what it does.
                about = dotted((ability_facts(page.text, rules.ability(each)), ability_rule(page.text, rules, each)))
                option = ability_option(page.text, rules, each)._replace(about=about)
                form.list_row(option_row(f"guess-{each}", option, self._open))

    def _open(self, ability: str) -> None:
        self.page.host.open_overlay(AbilityEditor(self.opened, ability))
