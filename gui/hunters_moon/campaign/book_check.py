"""The numbers to check against the book."""

import re
from functools import partial

from engine.core.messages import RefusedError
from engine.hunters_moon import data
from engine.hunters_moon.setup import Book
from gui.hunters_moon.art import STAND_IN, STAND_IN_COLOUR
from gui.hunters_moon.campaign.ability_editor import AbilityEditor
from gui.hunters_moon.campaign.opened import TALL, TOP, OpenCampaignScreen
from gui.hunters_moon.campaign.pickers import Option, Picker, ability_option, option_row
from gui.hunters_moon.forms.entry import Entry
from gui.hunters_moon.forms.form import Form, place_form
from gui.hunters_moon.sheet.words import ability_facts, ability_rule, dotted, stand_in_note
from gui.kit.area import Label
from gui.kit.theme import LEFT, NOTE, WARNING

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

    def build(self) -> None:
        self.heading(self.say("tab-book"), self.say("hint-book"))
        build_book(self, TOP, TALL)
        self.foot()


def build_book(page: OpenCampaignScreen, top: float, height: float) -> None:
    _BookCheck(page).build(top, height)


class _BookCheck:
    """The three columns of book numbers and stand-ins."""

    def __init__(self, page: OpenCampaignScreen) -> None:
        self.page, self.opened = page, page.opened

    def build(self, top: float, height: float) -> None:
        fields = list(_BOOK_NUMBERS)
        place_form(self.page, "book-wounds", self._fill_wounds, 40, top, 400, height)
        place_form(self.page, "book-numbers", partial(self._fill_numbers, fields[1:]), 450, top, 450, height)
        place_form(self.page, "book-guesses", self._fill_guesses, 910, top, 330, height)

    def _write(self, field: str, value: object) -> None:
        self.opened.change_rules(lambda rules: rules.edited(book=rules.book.edited(**{field: value})))

    def _set(self, field: str, value: object) -> None:
        self._write(field, value)
        self.page.rebuild()

    def _label(self, field: str) -> str:
        """Marked while it is still our guess."""
        guessed = field in data.STAND_INS and getattr(self.opened.rules.book, field) == getattr(Book(), field)
        return self.page.say(f"book-{field}") + STAND_IN * guessed

    def _fill_numbers(self, fields: list[str], form: Form) -> None:
        for field in fields:
            value = getattr(self.opened.rules.book, field)
            form.number(field, self._label(field), value, _BOOK_NUMBERS[field], partial(self._set, field))

    def _fill_wounds(self, form: Form) -> None:
        page, book = self.page, self.opened.rules.book
        form.note(stand_in_note(page.text), STAND_IN_COLOUR)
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

    def _fill_guesses(self, form: Form) -> None:
        page, rules = self.page, self.opened.rules
        form.heading(page.say("guesses"))
        form.note(page.say("guesses-about"), size=16)
        for each in data.ABILITIES:
            if rules.ability(each).defined == "stand-in":
                # The heading has said that each is a stand-in, so the line is left for what it does.
                about = dotted((ability_facts(page.text, rules.ability(each)), ability_rule(page.text, rules, each)))
                option = ability_option(page.text, rules, each)._replace(about=about)
                form.add(option_row(f"guess-{each}", option, self._open), 56)

    def _open(self, ability: str) -> None:
        self.page.host.open_overlay(AbilityEditor(self.opened, ability))
