"""The King's plate: he looms over his hit points, with a side at each shoulder."""

from functools import partial

from PySide6.QtGui import QPainter

from engine.demon_king.state import DeckState, SeatState
from gui.demon_king.cards.art import KING_COLOUR
from gui.demon_king.king_art import RADIUS, draw_king, scars_at
from gui.demon_king.play.board import Board
from gui.demon_king.play.log import piles_of
from gui.demon_king.play.plates import FIGURE, Fighter, draw_pile, place_hearts, place_name, place_total
from gui.kit.area import Area, cached_drawing
from gui.kit.drawing.shapes import draw_box, draw_icon
from gui.kit.drawing.typeset import draw_text
from gui.kit.layout import FILL, Box
from gui.kit.theme import CAPTION, FINE_PRINT, INK, LEAD, LEFT, MOON, MUTED, RAISED, tint
from gui.table.widgets.tokens import draw_token

_NAME, _HEARTS, _TOTAL, _TOKEN = 36, 64, 92, 36
_SIDE_HEIGHT, _CARD = 104, 28
_NAME_STYLE = LEAD.but(bold=True, serif=True, align=LEFT, least=FINE_PRINT)


class _King(Fighter):
    """The plate beneath paints him, since he reaches behind his name."""

    def paint(self, painter: QPainter) -> None:
        if self.lit:
            draw_box(painter, self.box, RADIUS, tint(MOON, 0.08))
        draw_token(painter, self.animal, self.box.inset(2).top_part(_TOKEN).left_part(_TOKEN).center(), _TOKEN)


def place_king(area: Area, board: Board, box: Box, scale: float = 1) -> None:
    if board.king is not None:
        area.place(Area(partial(_build, board, board.king), box.size() / scale), box)


def _build(board: Board, king: SeatState, area: Area) -> None:
    portrait, row, hearts = area.room.inset(5).rows(FILL, _NAME, _HEARTS)
    scars, lit = scars_at(king.health, sum(board.full_health(king))), board.is_lit(king)
    in_danger = board.view.state.in_danger(king)
    area.place(cached_drawing(draw_king, portrait.bottom(), scars, lit, in_danger), area.room)
    area.place(_King(board, king), portrait)
    left, _, right = portrait.bottom_part(_SIDE_HEIGHT).columns(FILL, FILL * 2.3, FILL)
    for deck, cell in zip(king.decks, (left, right), strict=True):
        _place_side(area, board, deck, cell.inset(1, 2))
    name, total = row.columns(FILL, _TOTAL)
    place_name(area, board, king, name, _NAME_STYLE)
    place_total(area, board, king, total)
    estates, dearer = hearts.down(2)
    place_hearts(area, board, king, hearts, [estates, *dearer.across(2)])


def _place_side(area: Area, board: Board, deck: DeckState, box: Box) -> None:
    text, sizes = board.cards.text, (deck.hand_size, deck.draw_size, deck.discard_size)
    title = text(f"demon-king-table-short-{deck.side}")
    area.place(cached_drawing(_draw_side, title, *sizes, described=piles_of(text, deck)), box)


def _draw_side(painter: QPainter, box: Box, title: str, hand: int, draw: int, discard: int) -> None:
    """The hand as a fan, above the draw pile and the discards."""
    draw_box(painter, box, 10, tint(INK, 0.82), tint(KING_COLOUR, 0.5), 1)
    words, fan, piles = box.inset(3, 1).rows(22, FILL, 38)
    draw_text(painter, words, title, CAPTION.but(colour=KING_COLOUR, least=FINE_PRINT))
    behind = min(6, max(0, hand - 1))
    fan = fan.inset(0, 1).centred(_CARD + 9 * behind)
    for card in range(behind):
        back = fan.left_part(_CARD).moved((fan.width() - _CARD) * card / behind, 0)
        draw_box(painter, back, 4, RAISED, KING_COLOUR, 1.2)
    draw_pile(painter, fan.right_part(_CARD), hand, KING_COLOUR, RAISED)
    for pile, count, icon in zip(piles.across(2), (draw, discard), ("tray-arrow-up", "tray-arrow-down"), strict=True):
        mark, number = pile.rows(17, FILL)
        draw_icon(painter, icon, mark.center(), 16, MUTED)
        draw_text(painter, number, f"{count}", FIGURE.but(colour=MUTED))
