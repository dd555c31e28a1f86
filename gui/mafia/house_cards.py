"""The group's own cards: typing them in, and reading them out."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from engine.core.messages import Message, RefusedError
from engine.mafia.setup import MOST_HOUSE_CARDS, HouseCard, MafiaSetup, house_card_id
from gui.kit.area import Area, Panel
from gui.kit.controls import Button, IconButton, Look
from gui.kit.drawing.card_art import CardFace
from gui.kit.drawing.typeset import text_height
from gui.kit.field import Field
from gui.kit.pressable import Action
from gui.kit.scroller import Scroller
from gui.kit.theme import BODY, GOLD, HEADING, LEFT, NOTE, TOP_CENTRE, TOP_LEFT, WARNING
from gui.mafia.art import EMBLEMS, HOUSE_PAGE, card_colour, card_face
from gui.table.host import Host
from gui.table.screen import Overlay
from gui.table.widgets.cards import CardButton
from gui.table.widgets.tokens import row_of

_MOST_SIDE_BY_SIDE = 3
_WORDS = BODY.but(size=21, align=TOP_LEFT)


class CardCopies(NamedTuple):
    """A house card, and how many of it the deck has."""

    card: HouseCard
    copies: int


class _CardList(Overlay):
    """An overlay that lists house cards."""

    game_id = "mafia"

    def place_card(self, area: Area, card_id: str, invented: CardCopies, y: float, width: float) -> float:
        """Gives where the next card begins."""
        card, copies = invented
        on_rule = partial(self.open_rules, HOUSE_PAGE)
        face = CardFace(EMBLEMS[card_id], card_colour(card_id))
        button = CardButton(card_id, face, on_rule, on_rule=on_rule, count=f"{copies}", faded=not copies)
        area.place(button, 0, y, 88, 116).setAccessibleName(f"{card.name} ×{copies}")
        height = text_height(card.text, _WORDS, width) + 2
        area.label(card.name, HEADING.but(align=LEFT), 104, y, width, 42)
        area.label(card.text, _WORDS, 104, y + 44, width, height)
        return y + max(116, height + 44) + 14


class HouseCardEditor(_CardList):
    """The page on which house cards are typed in, counted and deleted."""

    def __init__(
        self, host: Host, invented: Sequence[CardCopies], on_change: Callable[[list[CardCopies]], None]
    ) -> None:
        super().__init__(host)
        self._invented, self._on_change = list(invented), on_change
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
        self.heading(text("mafia-house-cards"))
        self._name = self.place(Field("house-name", text("mafia-house-name")), 40, 94, 290, 52)
        self._words = self.place(Field("house-text", text("mafia-house-text")), 340, 94, 690, 52)
        self._name.returnPressed.connect(self._words.setFocus)
        self._words.returnPressed.connect(self._keep)
        label = text("roster-add" if self._editing is None else "confirm")
        self.place(Button("house-add", label, self._keep, icon="check-bold"), 1040, 91, 204, 58)
        if self._refusal:
            self.label(text(self._refusal), BODY.but(colour=WARNING, align=LEFT), 44, 152, 1196, 52)
        else:
            self.label(text("mafia-house-about"), NOTE.but(align=LEFT), 44, 152, 1196, 52)
        self.place(Panel(), 40, 208, 1200, 416)
        if self._invented:
            self.place(Scroller("house-list", 1168, self._build_list), 58, 222, 1168, 388)
        else:
            self.label(text("mafia-house-example"), NOTE.but(size=22), 240, 340, 800, 150)
        self.foot_button(Button("done", text("done"), self.escape, Look.GOLD), 1244)

    def _build_list(self, area: Area) -> None:
        text, y = self.text, 0.0
        for index, invented in enumerate(self._invented):
            name, copies = invented.card.name, invented.copies
            buttons = (
                ("minus", f"{name} −1", partial(self._add, index, -1), "" if copies else text("mafia-deck-none")),
                (
                    "plus",
                    f"{name} +1",
                    partial(self._add, index, 1),
                    text("mafia-deck-full") * (copies >= MOST_HOUSE_CARDS),
                ),
                ("pencil", text("mafia-house-edit"), partial(self._edit, index), ""),
                ("delete", text("mafia-house-delete"), partial(self._delete, index), ""),
            )
            for place, (icon, label, on_press, refusal) in enumerate(buttons):
                button = IconButton(f"house-{icon}-{index}", label, on_press, icon, Look.PLAIN, refusal=refusal)
                area.place(button, 926 + 56 * place, y + 30, 54, 54)
            y = self.place_card(area, house_card_id(index), invented, y, 800)

    def _typed(self) -> tuple[str, str]:
        return self._name.typed(), self._words.typed()

    def _typed_card(self) -> HouseCard:
        card = HouseCard(name=self._name.typed(), text=self._words.typed())
        others = [other for index, (other, _) in enumerate(self._invented) if index != self._editing]
        if card.name.casefold() in (other.name.casefold() for other in others):
            raise RefusedError(Message("mafia-house-name-taken", name=card.name))
        if len(others) >= MOST_HOUSE_CARDS:
            raise RefusedError(Message("mafia-house-too-many", most=MOST_HOUSE_CARDS))
        return card

    def _keep(self) -> None:
        try:
            card = self._typed_card()
        except RefusedError as error:
            self._refusal, self._let_go = error.message, self._typed()
            self.rebuild()
            return
        if self._editing is None:
            self._invented.append(CardCopies(card, 1))
        else:
            self._invented[self._editing] = self._invented[self._editing]._replace(card=card)
        self._editing = None
        self._name.empty()
        self._words.empty()
        self._changed()
        self.focus_on("house-name")

    def _add(self, index: int, by: int) -> None:
        card, copies = self._invented[index]
        self._invented[index] = CardCopies(card, copies + by)
        self._changed()

    def _edit(self, index: int) -> None:
        self._editing, card = index, self._invented[index].card
        self._name.setText(card.name)
        self._words.setText(card.text)
        self._changed()
        self.focus_on("house-text")

    def _delete(self, index: int) -> None:
        """Its words go back into the fields, so that Add undoes it."""
        card = self._invented.pop(index).card
        self._name.setText(card.name)
        self._words.setText(card.text)
        self._let_go = self._typed()
        self._editing, self._refusal = None, Message("mafia-house-deleted", name=card.name)
        self._on_change(list(self._invented))
        self.rebuild()

    def _changed(self) -> None:
        self._refusal = None
        self._on_change(list(self._invented))
        self.rebuild()


class HouseCardsScreen(_CardList):
    """The page of a deck's house cards: before the deal, which `on_start` makes, or whenever the table asks."""

    def __init__(self, host: Host, setup: MafiaSetup, on_start: Action | None = None) -> None:
        super().__init__(host)
        self._setup, self._on_start = setup, on_start

    def build(self) -> None:
        text = self.text
        self.heading(text("mafia-house-cards"))
        self.label(text("mafia-house-read-out"), BODY.but(size=24, colour=GOLD), 44, 88, 1192, 64)
        if len(self._in_deck()) <= _MOST_SIDE_BY_SIDE:
            self._build_row()
        else:
            self.place(Panel(), 40, 158, 1200, 466)
            cards = Scroller("house-list", 1168, self._build_list, readable=text("mafia-house-cards"))
            self.place(cards, 58, 174, 1168, 434)
        label = text("start" if self._on_start else "close")
        self.foot_button(Button("start", label, self._on_start or self.escape, Look.GOLD), 1244, 388)

    def _in_deck(self) -> dict[str, CardCopies]:
        cards = self._setup.house_cards_by_id
        return {
            card_id: CardCopies(cards[card_id], copies) for card_id, copies in self._setup.house_cards_dealt.items()
        }

    def _build_row(self) -> None:
        cards, on_rule = self._in_deck(), partial(self.open_rules, HOUSE_PAGE)
        width = min(760, 1200 / len(cards))
        for (card_id, (card, copies)), x in zip(cards.items(), row_of(len(cards), width), strict=True):
            button = CardButton(
                card_id, card_face(self.text, self._setup, card_id), on_rule, on_rule=on_rule, count=f"{copies}"
            )
            self.place(button, x + width / 2 - 104, 158, 208, 286)
            self.label(card.text, BODY.but(size=26, align=TOP_CENTRE, least=14), x + 12, 456, width - 24, 174)

    def _build_list(self, area: Area) -> None:
        y = 0.0
        for card_id, invented in self._in_deck().items():
            y = self.place_card(area, card_id, invented, y, 1030)
