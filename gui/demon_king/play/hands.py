"""A player's hands, each with its own piles. Like cards are stacked when they would not fit side by side."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter

from engine.demon_king.card import ACTION, TREASURE, ref_of
from engine.demon_king.sets import CARDS, OTHER_TREASURES
from engine.demon_king.state import DeckState
from engine.demon_king.table import HAND_SIZE
from gui.demon_king.cards.art import KING_COLOUR
from gui.demon_king.cards.maker import CardMaker, place_tiles
from gui.demon_king.play.board import Offers
from gui.kit.area import Area, Drawing
from gui.kit.drawing.card_art import CARD_RATIO, draw_card_back
from gui.kit.drawing.shapes import draw_box, draw_icon
from gui.kit.drawing.typeset import abridged, draw_text, text_width
from gui.kit.layout import FILL, GAP, Box
from gui.kit.pressable import Action, Pressable
from gui.kit.theme import BODY, CAPTION, FINE_PRINT, LEFT, LINE, MUTED, NOTE, PANEL, RAISED, TEXT, VILLAGE
from gui.table.widgets.cards import CardButton

_NARROWEST, _WIDEST, _WIDEST_IN_TWO_ROWS, _HEADER = 100, 120, 200, 30
_TITLE = BODY.but(bold=True, serif=True, align=LEFT, least=FINE_PRINT)
_SIZES = CAPTION.but(colour=TEXT, bold=False, least=FINE_PRINT)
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


class _Spread(NamedTuple):
    """Where one hand lies. It has a cell more than it has stacks if it leaves a gap."""

    box: Box
    stacks: list[Stack]
    cells: list[Box]


def _spread(decks: Sequence[DeckState], room: Box, gap_in: DeckState | None) -> list[_Spread]:
    """Each hand is as wide as its cards need. If that is too much, the King's fuller hand gets the more room."""
    widths = [_WIDEST * max(HAND_SIZE, deck.hand_size + (deck is gap_in)) + GAP for deck in decks]
    needed = sum(widths) + GAP * (len(decks) - 1)
    if needed > room.width():
        widths = [max(HAND_SIZE, len(set(deck.hand or ())) + (deck is gap_in)) for deck in decks]
    usual = room.centred(len(decks) * (_WIDEST * HAND_SIZE + 2 * GAP) - GAP)
    row = room.left_part(min(needed, room.width()))
    row.moveLeft(min(usual.left(), room.right() - row.width()))  # It grows to the right, so the cards stay put.
    spreads = []
    for deck, box in zip(decks, row.columns(*(FILL * width for width in widths), gap=GAP), strict=True):
        cards, gap = box.inset(GAP / 2).rows(_HEADER, FILL)[1], deck is gap_in
        across = int(cards.width() // _NARROWEST)
        stacks = stacks_of(deck.hand or (), across - gap)
        rows = cards.down(1 if len(stacks) + gap <= across else 2)
        in_a_row = max(HAND_SIZE if len(rows) == 1 else 0, ceil((len(stacks) + gap) / len(rows)))
        widest = _WIDEST if len(rows) == 1 else _WIDEST_IN_TWO_ROWS
        spreads.append(_Spread(box, stacks, [cell for line in rows for cell in line.across(in_a_row, widest)]))
    return spreads


class _DeckButton(Pressable):
    """The sizes of a deck's piles. A press opens the deck."""

    def __init__(self, name: str, title: str, sizes: str, tip: str, on_press: Action) -> None:
        super().__init__(name, f"{title}: {sizes}", on_press, tip=tip)
        self._sizes = sizes

    def paint(self, painter: QPainter) -> None:
        draw_box(painter, self.box.inset(1), self.box.height() / 2 - 1, RAISED if self.lit else PANEL, LINE, 1)
        icon, words = self.box.inset(GAP, 0).columns(_HEADER - GAP, FILL)
        draw_icon(painter, "magnify", icon.center(), icon.width() - 2, MUTED)
        draw_text(painter, words, self._sizes, _SIZES)


@dataclass(frozen=True)
class Hands:
    """The builder of one player's hands. `plain` is for close quarters, where a colour would tell."""

    name: str
    cards: CardMaker
    offers: Offers
    open_decks: Action
    hidden: bool
    plain: bool

    def place(self, area: Area, decks: Sequence[DeckState], room: Box, pressed: QPointF | None = None) -> None:
        """No card lies where one was just `pressed`, so that a second press plays nothing."""
        spreads = _spread(decks, room, None)
        for index, deck in enumerate(decks if pressed is not None else ()):
            with_gap = _spread(decks, room, deck)
            if pressed is not None and any(cell.contains(pressed) for cell in with_gap[index].cells):
                spreads = with_gap
                break
        for deck, (box, stacks, cells) in zip(decks, spreads, strict=True):
            under = [cell for cell in cells if pressed is not None and cell.contains(pressed)]
            if under and len(cells) > len(stacks):
                cells.remove(under[0])
            self._place_hand(area, deck, _Spread(box, stacks, cells))

    def _place_hand(self, area: Area, deck: DeckState, spread: _Spread) -> None:
        text, colour, box = self.cards.text, KING_COLOUR if deck.side else VILLAGE, spread.box
        area.place(Drawing(lambda painter, felt: draw_box(painter, felt, 14, _FELT, colour, 1.4)), box)
        header, room = box.inset(GAP / 2).rows(_HEADER, FILL)
        title = text(f"demon-king-table-hand-{deck.side or 'only'}", name=self.name)
        sizes = text("demon-king-table-sizes", deck=deck.size, draw=deck.draw_size, discard=deck.discard_size)
        width = min(header.width() * 0.62, text_width(sizes, _SIZES) + _HEADER + 3 * GAP)
        left, right = header.inset(GAP / 2, 0).columns(FILL, width)
        area.label(
            abridged(title, _TITLE, left.width() - GAP, left.height()), _TITLE.but(colour=colour), left.inset(2, 0)
        )
        tip = text("demon-king-table-open-deck")
        area.place(_DeckButton(f"deck-{deck.side or 'only'}", title, sizes, tip, self.open_decks), right)
        if not deck.hand_size:
            area.label(text("demon-king-table-hand-empty"), NOTE, room)
        elif deck.hand is None:
            said = text("demon-king-table-said-face-down", hand=title, count=deck.hand_size)
            area.place(Drawing(partial(_draw_backs, deck.hand_size), said), room.inset(GAP))
        else:
            place_tiles(area, [self._tile(deck.side, *stack, title) for stack in spread.stacks], spread.cells)

    def _tile(self, side: str, card: str, copies: range, title: str) -> CardButton:
        ref, face = ref_of(side, card), self.cards.face(card)
        is_plain = ACTION not in CARDS[card].types and card not in OTHER_TREASURES
        lines = face.lines if self.hidden else min(face.lines, len(face.bonuses) + (3 - is_plain) * bool(face.gist))
        raised = not self.plain and (self.offers.picks or not is_plain)
        face = replace(face, colour=MUTED if self.plain else face.colour, hidden=self.hidden, raised=raised)
        face = replace(face, corner=f"×{len(copies)}" if len(copies) > 1 else "", lines=lines)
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
