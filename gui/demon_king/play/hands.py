"""A player's hands, each with its own piles. Like cards are stacked when they would not fit side by side."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from math import ceil

from PySide6.QtGui import QPainter

from engine.demon_king.card import ACTION, TREASURE, ref_of
from engine.demon_king.sets import CARDS, OTHER_TREASURES
from engine.demon_king.state import DeckState
from gui.demon_king.cards.art import KING_COLOUR
from gui.demon_king.cards.maker import CardMaker, place_tiles
from gui.demon_king.play.board import Offers
from gui.kit.area import Area, Drawing
from gui.kit.drawing.card_art import CARD_RATIO, draw_card_back
from gui.kit.drawing.shapes import draw_box
from gui.kit.drawing.typeset import text_width
from gui.kit.layout import FILL, GAP, Box
from gui.kit.theme import FINE_PRINT, LEAD, LEFT, MUTED, NOTE, RIGHT, VILLAGE
from gui.table.widgets.cards import CardButton

_NARROWEST, _WIDEST_IN_TWO_ROWS, _HEADER = 112, 200, 34
_TITLE = LEAD.but(bold=True, serif=True, align=LEFT, least=FINE_PRINT)
_FELT = "#14132B"
"""Opaque, since blending so large a panel takes much of a frame."""

Stack = tuple[str, range]
"""A card, and which of its copies lie here."""


def stacks_of(cards: Sequence[str], room: int) -> list[Stack]:
    """Actions first, then Treasures. The most numerous cards are stacked until there are no more than `room`."""

    def order(card: str) -> tuple[bool, bool, int, str]:
        return ACTION not in CARDS[card].types, TREASURE not in CARDS[card].types, -CARDS[card].cost, card

    counts = Counter(sorted(cards, key=order))
    stacked, places = set(), len(cards)
    for card, count in counts.most_common():
        if places > room:
            stacked.add(card)
            places -= count - 1
    return [
        (card, copies)
        for card, count in counts.items()
        for copies in ([range(count)] if card in stacked else [range(copy, copy + 1) for copy in range(count)])
    ]


@dataclass(frozen=True)
class Hands:
    """The builder of one player's hands. `plain` is for close quarters, where a colour would tell."""

    name: str
    cards: CardMaker
    offers: Offers
    hidden: bool
    plain: bool

    def place(self, area: Area, decks: Sequence[DeckState], room: Box) -> None:
        """The King's fuller hand gets the more room."""
        needs = (FILL * max(5, len(set(deck.hand or ()))) for deck in decks)
        for deck, box in zip(decks, room.columns(*needs, gap=GAP), strict=True):
            self._place_hand(area, deck, box)

    def _place_hand(self, area: Area, deck: DeckState, box: Box) -> None:
        text, colour = self.cards.text, KING_COLOUR if deck.side else VILLAGE
        area.place(Drawing(lambda painter, felt: draw_box(painter, felt, 14, _FELT, colour, 1.4)), box)
        header, room = box.inset(GAP, GAP / 2).rows(_HEADER, FILL)
        title = text(f"demon-king-table-hand-{deck.side or 'only'}", name=self.name)
        left, right = header.inset(GAP, 0).columns(min(box.width() * 0.45, text_width(title, _TITLE) + GAP), FILL)
        area.label(title, _TITLE.but(colour=colour), left)
        sizes = text("demon-king-table-sizes", deck=deck.size, draw=deck.draw_size, discard=deck.discard_size)
        if deck.discard_top and box.width() > 4.5 * _NARROWEST:
            sizes += f" ({text(f'demon-king-card-{deck.discard_top}')})"
        area.label(sizes, NOTE.but(align=RIGHT, least=FINE_PRINT), right).tell(f"{title}: {sizes}")
        if not deck.hand_size:
            area.label(text("demon-king-table-hand-empty"), NOTE, room)
        elif deck.hand is None:
            said = text("demon-king-table-said-face-down", hand=title, count=deck.hand_size)
            area.place(Drawing(partial(_draw_backs, deck.hand_size), said), room.inset(GAP))
        else:
            stacks = stacks_of(deck.hand, across := int(room.width() // _NARROWEST))
            rows = room.down(1 if len(stacks) <= across else 2)
            widest = room.height() / CARD_RATIO if len(rows) == 1 else _WIDEST_IN_TWO_ROWS
            cells = [cell for row in rows for cell in row.across(ceil(len(stacks) / len(rows)), widest)]
            place_tiles(area, [self._tile(deck.side, *stack, title) for stack in stacks], cells)

    def _tile(self, side: str, card: str, copies: range, title: str) -> CardButton:
        ref, face = ref_of(side, card), self.cards.face(card)
        raised = not self.plain and (self.offers.picks or ACTION in CARDS[card].types or card in OTHER_TREASURES)
        face = replace(face, colour=MUTED if self.plain else face.colour, hidden=self.hidden, raised=raised)
        face = replace(face, corner=f"×{len(copies)}" if len(copies) > 1 else "")
        return self.cards.tile(
            f"hand-{ref}-{copies.start}", card, self.offers.in_hand(ref, copies), face, marks=[title]
        )


def _draw_backs(count: int, painter: QPainter, box: Box) -> None:
    """They overlap when there are many."""
    width = min(box.height() / CARD_RATIO, box.width() / 2)
    pitch = min(width + GAP, (box.width() - width) / max(1, count - 1))
    first = box.centred(width + pitch * (count - 1)).left_part(width)
    for index in range(count):
        draw_card_back(painter, first.moved(pitch * index, 0))
