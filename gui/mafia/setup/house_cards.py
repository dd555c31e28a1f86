"""The group's own cards: listing them, and reading them out."""

from collections.abc import Iterator
from functools import partial

from engine.mafia.draft import CardCopies, SetupDraft
from engine.mafia.house import MOST_HOUSE_CARDS, house_card_id
from engine.mafia.setup import MafiaSetup
from gui.kit.area import Area
from gui.kit.column import Column
from gui.kit.controls import Button, IconButton, Look
from gui.kit.drawing.card_art import CARD_RATIO
from gui.kit.drawing.typeset import text_height
from gui.kit.layout import BAR, CONTROL, FILL, GAP, SIDE, Box
from gui.kit.pressable import Action
from gui.kit.scroller import place_scroller
from gui.kit.theme import BODY, FINE_PRINT, GOLD, HEADING, LEAD, LEFT, NOTE, TOP_CENTRE, TOP_LEFT
from gui.mafia.art import HOUSE_PAGE, card_face, house_face, house_rule
from gui.mafia.setup.builder import CardBuilder
from gui.table.host import Host
from gui.table.screen import Overlay, Screen
from gui.table.widgets.cards import CardButton

_MOST_SIDE_BY_SIDE = 3
_LISTED_CARD = 88


def count_buttons(screen: Screen, draft: SetupDraft, card: str, name: str) -> Iterator[IconButton]:
    """The minus and the plus of a role or a house card."""

    def count(by: int) -> None:
        draft.count(card, by)
        screen.rebuild()

    for icon, by in (("minus", -1), ("plus", 1)):
        why, label = draft.count_refusal(card, by), f"{name} {by * draft.at_a_time(card):+}"
        refusal = screen.text(why) if why else ""
        yield IconButton(f"{card}-{icon}", label, partial(count, by), icon, Look.PLAIN, refusal=refusal)


class _CardList(Overlay):
    """An overlay that lists house cards."""

    game_id = "mafia"

    def add_card(self, column: Column, card_id: str, invented: CardCopies, spare: float = 0) -> Box:
        """Gives the room, `spare` wide, at the end of its row."""
        (card, copies), area, on_rule = invented, column.area, partial(self.open_rules, HOUSE_PAGE)
        rule = house_rule(self.text, card)
        width, tall = column.width - _LISTED_CARD - spare - 4 * GAP, _LISTED_CARD * CARD_RATIO
        row = column.take(max(tall, HEADING.height() + text_height(rule, BODY, width) + GAP), GAP)
        picture, words, rest = row.columns(_LISTED_CARD, FILL, spare, gap=2 * GAP)
        face = house_face(card_id, "", card.side, card.emblem)
        button = CardButton(card_id, face, on_rule, on_rule=on_rule, count=f"{copies}", faded=not copies)
        area.place(button, picture.top_part(tall)).setAccessibleName(f"{card.name} ×{copies}")
        name, words = words.rows(HEADING.height(), FILL)
        area.label(card.name, HEADING.but(align=LEFT), name)
        area.label(rule, BODY.but(align=TOP_LEFT), words)
        return rest.top_part(tall)


class HouseCardEditor(_CardList):
    """The page on which the group's cards are counted, changed and deleted. `keep` saves them."""

    def __init__(self, host: Host, draft: SetupDraft, keep: Action) -> None:
        super().__init__(host)
        self._draft, self._keep = draft, keep
        self._deleted: CardCopies | None = None

    def build(self) -> None:
        text, house = self.text, self._draft.house
        _, body, foot = self.heading(text("mafia-house-cards"))
        if house:
            place_scroller(self, self.panel(body), "house-list", self._build_list)
        else:
            self.label(text("mafia-house-example"), NOTE.but(size=LEAD.size), self.panel(body).inset(SIDE / 2, 0))
        full = text("mafia-house-too-many", most=MOST_HOUSE_CARDS) * (len(house) >= MOST_HOUSE_CARDS)
        look, make = Look.PLAIN if house else Look.GOLD, partial(self._edit, None)
        new = Button("house-new", text("mafia-house-new"), make, look, icon="plus", refusal=full)
        buttons = [new]
        if self._deleted is not None:
            label = text("mafia-house-restore", name=self._deleted.card.name)
            buttons.append(Button("house-restore", label, self._restore, icon="undo"))
        self.place_buttons(foot, *buttons, from_left=True)
        self.place_buttons(foot, Button("done", text("done"), self.escape, Look.GOLD if house else Look.PLAIN))

    def _build_list(self, area: Area) -> None:
        text, column = self.text, Column(area)
        for index, invented in enumerate(self._draft.house):
            card_id = house_card_id(index)
            buttons = list(count_buttons(self, self._draft, card_id, invented.card.name))
            for icon, words, act in (("pencil", "edit", self._edit), ("delete", "delete", self._delete)):
                label = text(f"mafia-house-{words}")
                buttons.append(IconButton(f"house-{icon}-{index}", label, partial(act, index), icon, Look.PLAIN))
            cells = self.add_card(column, card_id, invented, len(buttons) * CONTROL).across(len(buttons))
            for button, cell in zip(buttons, cells, strict=True):
                area.place(button, cell.fitted())

    def _changed(self) -> None:
        self._keep()
        self.turn_page()

    def _edit(self, index: int | None) -> None:
        self._deleted = None  # Its name may be taken next.
        self.rebuild()
        self.host.open_overlay(CardBuilder(self.host, self._draft, index, self._changed))

    def _delete(self, index: int) -> None:
        self._deleted = self._draft.house.pop(index)
        self._changed()

    def _restore(self) -> None:
        if self._deleted is not None:
            self._draft.house.append(self._deleted)
            self._deleted = None
            self._changed()


class HouseCardsScreen(_CardList):
    """The page of a deck's house cards, read out before the deal, which `on_start` makes."""

    def __init__(self, host: Host, setup: MafiaSetup, on_start: Action) -> None:
        super().__init__(host)
        self._setup, self._on_start = setup, on_start

    def build(self) -> None:
        text = self.text
        _, body, foot = self.heading(text("mafia-house-cards"))
        hint, cards = body.rows(BAR, FILL, gap=GAP)
        self.label(text("mafia-house-read-out"), LEAD.but(colour=GOLD), hint)
        if len(self._in_deck()) <= _MOST_SIDE_BY_SIDE:
            self._place_in_a_row(cards)
        else:
            place_scroller(self, self.panel(cards), "house-list", self._build_list, text("mafia-house-cards"))
        self.place_buttons(foot, Button("start", text("start"), self._on_start, Look.GOLD))

    def _in_deck(self) -> dict[str, CardCopies]:
        cards = self._setup.house_cards_by_id
        return {
            card_id: CardCopies(cards[card_id], copies) for card_id, copies in self._setup.house_cards_dealt.items()
        }

    def _place_in_a_row(self, room: Box) -> None:
        cards, on_rule = self._in_deck(), partial(self.open_rules, HOUSE_PAGE)
        for (card_id, (card, copies)), cell in zip(cards.items(), room.across(len(cards), 2.4 * SIDE), strict=True):
            picture, words = cell.inset(GAP, 0).rows(FILL * 1.2, FILL, gap=GAP)
            face = card_face(self.text, self._setup, card_id)
            self.place(
                CardButton(card_id, face, on_rule, on_rule=on_rule, count=f"{copies}"), picture.fitted(CARD_RATIO)
            )
            self.label(house_rule(self.text, card), LEAD.but(align=TOP_CENTRE, least=FINE_PRINT), words)

    def _build_list(self, area: Area) -> None:
        column = Column(area)
        for card_id, invented in self._in_deck().items():
            self.add_card(column, card_id, invented)
