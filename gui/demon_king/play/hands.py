"""A player's hands, each with its own piles. Like cards are stacked when they would not fit side by side."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from math import ceil

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from engine.demon_king.card import ACTION, TREASURE, ref_of
from engine.demon_king.sets import CARDS, OTHER_TREASURES
from engine.demon_king.state import DeckState
from gui.demon_king.cards.art import KING_COLOUR
from gui.demon_king.cards.faces import draw_back
from gui.demon_king.cards.tiles import CardMaker
from gui.demon_king.play.board import Offers
from gui.kit.area import Area, Drawing
from gui.kit.drawing.shapes import draw_box
from gui.kit.drawing.typeset import draw_text, text_width
from gui.kit.theme import LEFT, MUTED, NOTE, RIGHT, VILLAGE, Style

_NARROWEST, _WIDEST, _WIDEST_IN_TWO_ROWS = 112, 142, 200
_HEADER, _MARGIN = 36, 8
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


def place_hands(
    area: Area, decks: tuple[DeckState, ...], name: str, cards: CardMaker, offers: Offers, *, hidden: bool, plain: bool
) -> None:
    """The King's fuller hand gets the more room. `plain` is for close quarters, where a colour would tell."""
    needs = [max(5, len(set(deck.hand or ()))) for deck in decks]
    room, x = area.design.width() - 12 * (len(decks) - 1), 0.0
    for deck, need in zip(decks, needs, strict=True):
        width = room * need / sum(needs)
        area.place(
            Area(partial(_build_hand, deck, name, cards, offers, hidden, plain)), x, 0, width, area.design.height()
        )
        x += width + 12


def _build_hand(
    deck: DeckState, name: str, cards: CardMaker, offers: Offers, hidden: bool, plain: bool, area: Area
) -> None:
    text, width, height = cards.text, area.design.width(), area.design.height()
    colour = KING_COLOUR if deck.side else VILLAGE
    area.place(Drawing(lambda painter, box: draw_box(painter, box, 14, _FELT, colour, 1.4)), 0, 0, width, height)
    title = text(f"demon-king-table-hand-{deck.side or 'only'}", name=name)
    style = Style(22, colour, bold=True, serif=True, align=LEFT, least=13)
    title_width = min(width * 0.45, text_width(title, style) + 6)
    area.label(title, style, 16, 3, title_width, _HEADER - 3)
    sizes = text("demon-king-table-sizes", deck=deck.size, draw=deck.draw_size, discard=deck.discard_size)
    if deck.discard_top and width > 500:
        sizes += f" ({text(f'demon-king-card-{deck.discard_top}')})"
    style = Style(17, MUTED, align=RIGHT, least=12)
    tally = Drawing(lambda painter, box: draw_text(painter, box, sizes, style), f"{title}: {sizes}")
    area.place(tally, title_width + 22, 3, width - title_width - 38, 33)
    room = QRectF(_MARGIN, _HEADER, width - 2 * _MARGIN, height - _HEADER - 6)
    if not deck.hand_size:
        area.label(text("demon-king-table-hand-empty"), NOTE, room.x(), room.y(), room.width(), room.height() - _HEADER)
        return
    if deck.hand is None:
        said = text("demon-king-table-said-face-down", hand=title, count=deck.hand_size)
        area.place(Drawing(partial(_draw_backs, deck.hand_size), said), room.x(), room.y(), room.width(), room.height())
        return
    stacks = stacks_of(deck.hand, across := int(room.width() // _NARROWEST))
    rows = 1 if len(stacks) <= across else 2
    columns = max(1, ceil(len(stacks) / rows))
    pitch = min(_WIDEST if rows == 1 else _WIDEST_IN_TWO_ROWS, room.width() / columns)
    left = room.center().x() - pitch * columns / 2
    for index, (card, copies) in enumerate(stacks):
        ref, count = ref_of(deck.side, card), f"×{len(copies)}" if len(copies) > 1 else ""
        face = cards.face(card)
        tile = cards.tile(
            f"hand-{ref}-{copies.start}",
            card,
            offers.in_hand(ref, copies),
            replace(face, corner=count, colour=MUTED if plain else face.colour, hidden=hidden),
            marks=[title],
            raised=not plain and (offers.picks or ACTION in CARDS[card].types or card in OTHER_TREASURES),
        )
        row, column = divmod(index, columns)
        area.place(tile, left + pitch * column, room.y() + room.height() / rows * row, pitch, room.height() / rows)


def _draw_backs(count: int, painter: QPainter, box: QRectF) -> None:
    pitch = min(_NARROWEST, (box.width() - _NARROWEST) / max(1, count - 1))
    left = (box.width() - _NARROWEST - pitch * (count - 1)) / 2
    for index in range(count):
        draw_back(painter, QRectF(left + pitch * index, 10, _NARROWEST, box.height() - 24))
