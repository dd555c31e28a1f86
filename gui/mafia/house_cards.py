"""The group's own cards: typing them in, and reading them out."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtWidgets import QWidget

from engine.core.messages import Message, RefusedError
from engine.mafia.draft import CardCopies, SetupDraft
from engine.mafia.setup import HouseCard, MafiaSetup, cards_at_a_time, house_card_id
from gui.kit.area import Area
from gui.kit.column import Column
from gui.kit.controls import Button, IconButton, Look
from gui.kit.drawing.card_art import CARD_RATIO, CardFace
from gui.kit.drawing.typeset import text_height
from gui.kit.field import Field
from gui.kit.layout import BAR, CONTROL, FILL, GAP, SIDE, Box
from gui.kit.pressable import Action
from gui.kit.scroller import place_scroller
from gui.kit.theme import BODY, FINE_PRINT, GOLD, HEADING, LEAD, LEFT, NOTE, TOP_CENTRE, TOP_LEFT, WARNING
from gui.mafia.art import EMBLEMS, HOUSE_PAGE, card_colour, card_face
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
        why, label = draft.count_refusal(card, by), f"{name} {by * cards_at_a_time(card):+}"
        refusal = screen.text(why) if why else ""
        yield IconButton(f"{card}-{icon}", label, partial(count, by), icon, Look.PLAIN, refusal=refusal)


class _CardList(Overlay):
    """An overlay that lists house cards."""

    game_id = "mafia"

    def add_card(self, column: Column, card_id: str, invented: CardCopies, spare: float = 0) -> Box:
        """Gives the room, `spare` wide, at the end of its row."""
        (card, copies), area, on_rule = invented, column.area, partial(self.open_rules, HOUSE_PAGE)
        width, tall = column.width - _LISTED_CARD - spare - 4 * GAP, _LISTED_CARD * CARD_RATIO
        row = column.take(max(tall, HEADING.height() + text_height(card.text, BODY, width) + GAP), GAP)
        picture, words, rest = row.columns(_LISTED_CARD, FILL, spare, gap=2 * GAP)
        face = CardFace(EMBLEMS[card_id], card_colour(card_id))
        button = CardButton(card_id, face, on_rule, on_rule=on_rule, count=f"{copies}", faded=not copies)
        area.place(button, picture.top_part(tall)).setAccessibleName(f"{card.name} ×{copies}")
        name, words = words.rows(HEADING.height(), FILL)
        area.label(card.name, HEADING.but(align=LEFT), name)
        area.label(card.text, BODY.but(align=TOP_LEFT), words)
        return rest.top_part(tall)


class HouseCardEditor(_CardList):
    """The page on which house cards are typed in, counted and deleted."""

    def __init__(self, host: Host, draft: SetupDraft) -> None:
        super().__init__(host)
        self._draft = draft
        self._editing: int | None = None
        self._refusal: Message | None = None
        self._let_go = ("", "")
        """Words that may be left behind, because the screen has said what is the matter with them."""

    def first_focus(self) -> QWidget | None:
        return self._name

    def escape(self) -> None:
        """What is typed is kept if it makes a card. If it does not, the first try to leave says why."""
        if any(self._typed()) and self._typed() != self._let_go:
            self._keep()
            if self._refusal is not None:
                return
        self.close_overlay()

    def build(self) -> None:
        text = self.text
        _, body, foot = self.heading(text("mafia-house-cards"))
        entry, remark, cards = body.rows(CONTROL, BODY.height(2), FILL, gap=GAP)
        label = text("roster-add" if self._editing is None else "confirm")
        name, words, add = entry.columns(SIDE, FILL, SIDE * 0.7, gap=GAP)
        self._name = self.place(Field("house-name", text("mafia-house-name")), name)
        self._words = self.place(Field("house-text", text("mafia-house-text")), words)
        self._name.returnPressed.connect(self._words.setFocus)
        self._words.returnPressed.connect(self._keep)
        self.place(Button("house-add", label, self._keep, icon="check-bold"), add)
        style = BODY.but(colour=WARNING) if self._refusal else NOTE
        self.label(text(self._refusal or "mafia-house-about"), style.but(align=LEFT), remark)
        if self._draft.house:
            place_scroller(self, self.panel(cards), "house-list", self._build_list)
        else:
            self.label(text("mafia-house-example"), NOTE.but(size=LEAD.size), self.panel(cards))
        self.place_buttons(foot, Button("done", text("done"), self.escape, Look.GOLD))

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

    def _typed(self) -> tuple[str, str]:
        return self._name.typed(), self._words.typed()

    def _keep(self) -> None:
        try:
            self._draft.keep_house_card(*self._typed(), self._editing)
        except RefusedError as error:
            self._refusal, self._let_go = error.message, self._typed()
            self.rebuild()
            return
        self._editing = self._refusal = None
        self._name.empty()
        self._words.empty()
        self.turn_page("house-name")

    def _edit(self, index: int) -> None:
        self._editing, self._refusal = index, None
        self._type(self._draft.house[index].card)
        self.turn_page("house-text")

    def _delete(self, index: int) -> None:
        """Its words go back into the fields, so that Add undoes it."""
        card = self._draft.house.pop(index).card
        self._type(card)
        self._editing, self._refusal, self._let_go = None, Message("mafia-house-deleted", name=card.name), self._typed()
        self.turn_page()

    def _type(self, card: HouseCard) -> None:
        self._name.setText(card.name)
        self._words.setText(card.text)


class HouseCardsScreen(_CardList):
    """The page of a deck's house cards: before the deal, which `on_start` makes, or whenever the table asks."""

    def __init__(self, host: Host, setup: MafiaSetup, on_start: Action | None = None) -> None:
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
        label = text("start" if self._on_start else "close")
        self.place_buttons(foot, Button("start", label, self._on_start or self.escape, Look.GOLD))

    def _in_deck(self) -> dict[str, CardCopies]:
        cards = self._setup.house_cards_by_id
        return {
            card_id: CardCopies(cards[card_id], copies) for card_id, copies in self._setup.house_cards_dealt.items()
        }

    def _place_in_a_row(self, room: Box) -> None:
        cards, on_rule = self._in_deck(), partial(self.open_rules, HOUSE_PAGE)
        for (card_id, (card, copies)), cell in zip(cards.items(), room.across(len(cards), 2.4 * SIDE), strict=True):
            picture, words = cell.inset(GAP, 0).rows(FILL * 1.6, FILL, gap=GAP)
            face = card_face(self.text, self._setup, card_id)
            self.place(
                CardButton(card_id, face, on_rule, on_rule=on_rule, count=f"{copies}"), picture.fitted(CARD_RATIO)
            )
            self.label(card.text, LEAD.but(align=TOP_CENTRE, least=FINE_PRINT), words)

    def _build_list(self, area: Area) -> None:
        column = Column(area)
        for card_id, invented in self._in_deck().items():
            self.add_card(column, card_id, invented)
