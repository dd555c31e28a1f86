"""The rule book: every game's pages and the laptop's own, searchable."""

import re
from functools import cache, partial
from itertools import product

from PySide6.QtWidgets import QWidget

from engine.languages import LANGUAGES
from gui.kit.area import Area
from gui.kit.choice_list import ChoiceList
from gui.kit.column import Column
from gui.kit.controls import chips
from gui.kit.field import Field
from gui.kit.layout import CONTROL, FILL, GAP, MARGIN, SIDE
from gui.kit.scroller import place_scroller
from gui.kit.theme import BODY, LEAD, MUTED, SECTION, TITLE, TOP_LEFT
from gui.shell.games import GAMES, load_ui
from gui.table.game_ui import RulePage, prose_page
from gui.table.host import Host
from gui.table.screen import Overlay
from gui.table.widgets.cards import card_picture
from gui.text import Text, searchable

LAPTOP = "laptop"
_LAPTOP_PAGES = ("curtain", "laps", "display", "keys", "saves", "limits")
_READ_AHEAD_SECONDS = 0.03
_CARD = 228, 316
_LONGEST_LINE = 900


@cache
def pages_of(book: str, text: Text) -> list[RulePage]:
    if book == LAPTOP:
        return [prose_page(text, page, f"guide-{page}") for page in _LAPTOP_PAGES]
    return load_ui(book).rule_pages(text)


def search(books: list[str], text: Text, query: str) -> list[tuple[str, RulePage]]:
    """Pages with every word of `query`: first those with it in their title, in any language."""
    words = searchable(query).split()
    by_title, by_body = [], []
    for book in books:
        translations = zip(*(pages_of(book, Text(language)) for language in LANGUAGES), strict=True)
        for page, versions in zip(pages_of(book, text), translations, strict=True):
            titles = searchable(" ".join(version.title for version in versions))
            if all(re.search(rf"(?<![a-z]){re.escape(word)}", titles) for word in words):
                by_title.append((book, page))
            elif all(word in searchable(" ".join([page.title, *page.paragraphs])) for word in words):
                by_body.append((book, page))
    return by_title + by_body


class RuleBook(Overlay):
    """The rule book: a list of pages, by game or by search, beside the open one."""

    def __init__(self, host: Host, game_id: str | None, page: str, text: Text) -> None:
        super().__init__(host)
        self._text = text
        self._book = game_id or LAPTOP
        self._open = (self._book, page)
        self._unread = list(product((*GAMES, LAPTOP), LANGUAGES))
        self._reading = host.clock.alarm(self, self._read_ahead)
        self._reading.set(_READ_AHEAD_SECONDS)

    @property
    def text(self) -> Text:
        return self._text

    def build(self) -> None:
        text = self.text
        bar, body, foot = self.heading(text("rule-book"))
        tabs, pages, _ = body.joined(foot).rows(CONTROL, FILL, 0, gap=GAP)
        self._side, self._main = pages.columns(SIDE + MARGIN, FILL, gap=2 * GAP)
        field = bar.right_part(SIDE + MARGIN).centred(height=CONTROL)
        self._query = self.place(Field("search", text("rules-search")), field)
        self._query.textChanged.connect(self._search)
        self._found = self.place(Area(self._build_found), self.room)
        self._found.lower()
        books = [(book, self._title_of(book)) for book in (*GAMES, LAPTOP)]
        self.place(chips("book", books, self._book, self._open_book), tabs)

    def first_focus(self) -> QWidget | None:
        return self._query

    def _title_of(self, book: str) -> str:
        return self.text("rules-laptop" if book == LAPTOP else f"game-{book}")

    def _build_found(self, area: Area) -> None:
        side, main = area.panel(self._side).inset(-GAP, 0), area.panel(self._main).inset()
        query = self._query.text().strip()
        if query:
            books = [self._book, *(book for book in (*GAMES, LAPTOP) if book != self._book)]
            found = search(books, self.text, query)
        else:
            found = [(self._book, page) for page in pages_of(self._book, self.text)]
        if not found:
            area.label(self.text("rules-nothing-found"), LEAD.but(colour=MUTED), main)
            return
        chosen = next((row for row, (book, page) in enumerate(found) if (book, page.id) == self._open), 0)
        self._open = (found[chosen][0], found[chosen][1].id)
        rows = [(page.title, page.card.emblem if page.card else "") for _, page in found]
        contents = ChoiceList("contents", self.text("rule-book"), rows, chosen, lambda row: self._turn_to(*found[row]))
        area.place(contents, side)
        self._page = found[chosen][1]
        self._reader = area.place(Area(self._build_reader), main)

    def _build_reader(self, area: Area) -> None:
        name = f"reader-{'-'.join(self._open)}"
        place_scroller(area, area.room, name, partial(self._build_page, self._page), readable=self._page.title)

    def _build_page(self, page: RulePage, area: Area) -> None:
        width, height = _CARD
        words, beside = area.room.columns(FILL, width * bool(page.card), gap=MARGIN)
        column = Column(area, words.left_part(_LONGEST_LINE))
        if self._query.text().strip():  # A search finds the pages of every book, and several games have a Seer.
            column.write(self._title_of(self._open[0]), SECTION.but(align=TOP_LEFT), 0)
        column.write(page.title, TITLE.but(align=TOP_LEFT), 2 * GAP)
        for paragraph in page.paragraphs:
            column.write(paragraph, BODY.but(align=TOP_LEFT), 2 * GAP)
        if page.card:
            Column(area, beside).add(card_picture(page.card), height)

    def _read_ahead(self) -> None:
        """A search needs every book in every language, and to read them at its first key takes half a second."""
        book, language = self._unread.pop()
        pages_of(book, Text(language))
        if self._unread:
            self._reading.set(_READ_AHEAD_SECONDS)

    def _search(self) -> None:
        self._open = (self._book, "")
        self._found.rebuild()

    def _turn_to(self, book: str, page: RulePage) -> None:
        self._open, self._page = (book, page.id), page
        self._reader.rebuild()

    def _open_book(self, book: str) -> None:
        self._book, self._open = book, (book, "")
        self._query.empty()
        self.rebuild()
