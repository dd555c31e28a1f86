"""The roles in play, each once with its count: as cards where there is room, and otherwise as coins."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from math import ceil

from PySide6.QtGui import QPainter

from gui.kit.area import Area, cached_drawing
from gui.kit.drawing.card_art import CARD_RATIO, CardFace, draw_card
from gui.kit.drawing.portraits import draw_portrait_token
from gui.kit.drawing.shapes import draw_badge, draw_box
from gui.kit.drawing.typeset import draw_text, text_width
from gui.kit.layout import BAR, FILL, GAP, Box
from gui.kit.theme import GOLD, INK, LEFT, Style, tint
from gui.table.widgets.cards import draw_count
from gui.table.widgets.figures import draw_narrowed, draw_tag

_SMALLEST_PORTRAIT_COIN = 40
_SMALLEST_CARD, _LARGEST_CARD = 84, 200


def draw_coin(face: CardFace, painter: QPainter, box: Box) -> None:
    if face.portrait and box.width() >= _SMALLEST_PORTRAIT_COIN:
        draw_portrait_token(painter, box, face.portrait)
    else:
        draw_badge(painter, face.emblem, box.center(), box.width(), face.colour)


def place_deck(area: Area, room: Box, deck: Sequence[CardFace], style: Style, *, two_names: bool = False) -> None:
    """`deck` has a face for every card. With `two_names`, a face's footnote is its name in the second language."""
    counts, style = Counter(deck), style.but(bold=True)
    if not counts:
        return
    words = (1 + two_names) * style.size * 1.3
    cells, draw = room.grid(len(counts), (_LARGEST_CARD + 2 * GAP, _LARGEST_CARD * CARD_RATIO + words)), _draw_as_a_card
    if cells[0].height() - words < _SMALLEST_CARD * CARD_RATIO or cells[0].width() < style.size * 5.5:
        cells, draw = _rows_of_coins(room, len(counts), style.size), _draw_as_a_coin
    for (face, count), cell in zip(counts.items(), cells, strict=True):
        names = (face.name, face.footnote) if two_names and face.footnote else (face.name,)
        said = " / ".join(names) + f" ×{count}" * (count > 1)
        shown = names if cell.height() >= words else names[:1]
        area.place(cached_drawing(draw, face, count, shown, style, described=said), cell)


def _rows_of_coins(room: Box, count: int, size: int) -> list[Box]:
    rows = max(1, min(int(room.height() / (size * 1.3)), ceil(count / max(1, room.width() // (size * 9)))))
    per_row = ceil(count / rows)
    lines = room.centred(height=ceil(count / per_row) * (BAR + GAP)).down(ceil(count / per_row))
    width = min(size * 12, room.width() / per_row)
    return [cell for at, line in enumerate(lines) for cell in line.across(min(per_row, count - at * per_row), width)]


def _draw_as_a_card(
    painter: QPainter, box: Box, face: CardFace, count: int, names: tuple[str, ...], style: Style
) -> None:
    beneath = len(names) * style.size * 1.3
    box = box.inset(2).centred(height=(box.width() - 2 * GAP) * CARD_RATIO + beneath)
    picture, words = box.rows(FILL, beneath, gap=2)
    card = picture.inset(GAP, 0).fitted(CARD_RATIO)
    draw_card(painter, card, replace(face, name="", footnote=""))
    if count > 1:
        side = style.size * 1.9
        aside = min(side / 2, box.right() - card.right())  # Off the portrait's face.
        draw_count(painter, card.moved(aside, 0), f"×{count}", GOLD, side=side)
    for name, line in zip(names, words.down(len(names)), strict=True):
        draw_tag(painter, line, name, style)


def _draw_as_a_coin(
    painter: QPainter, box: Box, face: CardFace, count: int, names: tuple[str, ...], style: Style
) -> None:
    box, times = box.inset(2, 0 if box.height() < style.size * 1.5 else 1), f"×{count}" * (count > 1)
    draw_box(painter, box, box.height() / 2, tint(INK, 0.85))
    side = min(box.height(), box.width() / 4)
    widths = side, max(text_width(name, style) for name in names) + 2, text_width(times, style) + 1
    own = box.left_part(min(box.width(), sum(widths) + 3 * GAP))  # A count at the far end would seem the next role's.
    coin, words, figure, _ = own.columns(side, FILL, widths[2], GAP / 2, gap=GAP / 2)
    draw_coin(face, painter, coin.fitted())
    draw_text(painter, figure, times, style.but(colour=GOLD))
    for name, line in zip(names, words.centred(height=len(names) * style.size * 1.4).down(len(names)), strict=True):
        draw_narrowed(painter, line, name, style.but(align=LEFT))
