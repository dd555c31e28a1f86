"""The King's plate: he looms over his hit points, with a side at each shoulder."""

from functools import partial

from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath

from engine.demon_king.state import DeckState, SeatState
from gui.demon_king.cards.art import HEART, KING_COLOUR
from gui.demon_king.play.board import Board
from gui.demon_king.play.log import piles_of
from gui.demon_king.play.plates import FIGURE, Fighter, draw_pile, place_hearts, place_name, place_total
from gui.demon_king.seats import KING_PORTRAIT
from gui.kit.area import Area, cached_drawing
from gui.kit.drawing.portraits import draw_bust
from gui.kit.drawing.shapes import draw_art, draw_box, draw_disc, draw_glow, draw_icon, square
from gui.kit.drawing.typeset import draw_text
from gui.kit.layout import FILL, GAP, Box
from gui.kit.theme import CAPTION, FINE_PRINT, GOLD, INK, LEAD, LEFT, MOON, MUTED, RAISED, blend, tint
from gui.table.widgets.tokens import draw_token

_RADIUS, _NAME, _HEARTS, _TOTAL, _TOKEN = 14, 36, 64, 92, 36
_SIDE_HEIGHT = 104
_BUST = 200, 240
_FACE, _CHIN = 104, 186
"""On the portrait's grid: the middle of his face, and how much of him shows above his name."""
_WOUNDS = 3
"""He gets a scar for each such part of his hit points that he has lost."""
_NAME_STYLE = LEAD.but(bold=True, serif=True, align=LEFT, least=FINE_PRINT)


class _King(Fighter):
    """The plate beneath paints him, since he reaches behind his name."""

    def paint(self, painter: QPainter) -> None:
        if self.lit:
            draw_box(painter, self.box, _RADIUS, tint(MOON, 0.08))
        draw_token(painter, self.animal, self.box.inset(2).top_part(_TOKEN).left_part(_TOKEN).center(), _TOKEN)


def place_king(area: Area, board: Board, box: Box, scale: float = 1) -> None:
    if board.king is not None:
        area.place(Area(partial(_build, board, board.king), box.size() / scale), box)


def _build(board: Board, king: SeatState, area: Area) -> None:
    portrait, row, hearts = area.room.inset(5).rows(FILL, _NAME, _HEARTS)
    full, in_danger = sum(board.full_health(king)), board.view.state.in_danger(king)
    scars, lit = _WOUNDS * max(0, full - king.health) // full, board.is_lit(king)
    area.place(cached_drawing(_draw_plate, portrait.bottom(), scars, lit, in_danger), area.room)
    area.place(_King(board, king), portrait)
    left, _, right = portrait.bottom_part(_SIDE_HEIGHT).columns(FILL, FILL * 2.3, FILL)
    for deck, cell in zip(king.decks, (left, right), strict=True):
        _place_side(area, board, deck, cell.inset(1, 2))
    name, total = row.columns(FILL, _TOTAL)
    place_name(area, board, king, name, _NAME_STYLE)
    place_total(area, board, king, total)
    estates, dearer = hearts.down(2)
    place_hearts(area, board, king, hearts, [estates, *dearer.across(2)])


def _draw_plate(painter: QPainter, box: Box, foot: float, scars: int, lit: bool, in_danger: bool) -> None:
    """His moon burns while he has the turn."""
    scale = min(foot / _CHIN, box.width() * 1.05 / _BUST[0])
    width, height = (side * scale for side in _BUST)
    bust = Box((box.width() - width) / 2, max(0, foot + GAP - height), width, height)
    face, outline = QPointF(bust.center().x(), bust.top() + _FACE * scale), QPainterPath()
    outline.addRoundedRect(box.inset(1), _RADIUS, _RADIUS)
    painter.save()
    painter.setClipPath(outline)
    painter.fillRect(box, _fading(0, foot, QColor("#241447"), blend(INK, HEART, 0.62 if lit or in_danger else 0.36)))
    draw_glow(painter, face, 330 * scale, 0.75 if lit else 0.4, HEART if lit else KING_COLOUR)
    draw_disc(painter, face, 184 * scale, "#FFB070" if lit else MOON)
    draw_bust(painter, bust, KING_PORTRAIT)
    for across, down in ((-24, -8), (22, 16), (-4, -44))[:scars]:
        draw_art(painter, "claw-marks", square(face + QPointF(across, down) * scale, 54 * scale), HEART)
    shade = blend(INK, HEART, 0.3 * in_danger).name()
    painter.fillRect(box, _fading(foot - GAP, foot + _NAME, tint(shade, 0), QColor(shade)))
    painter.restore()
    draw_box(painter, box, _RADIUS, None, GOLD if lit else HEART if in_danger else KING_COLOUR, 3 if lit else 1.5)


def _fading(top: float, bottom: float, first: QColor, last: QColor) -> QLinearGradient:
    gradient = QLinearGradient(0, top, 0, bottom)
    gradient.setStops([(0, first), (1, last)])
    return gradient


def _place_side(area: Area, board: Board, deck: DeckState, box: Box) -> None:
    text, sizes = board.cards.text, (deck.hand_size, deck.draw_size, deck.discard_size)
    title = text(f"demon-king-table-short-{deck.side}")
    area.place(cached_drawing(_draw_side, title, *sizes, described=piles_of(text, deck)), box)


def _draw_side(painter: QPainter, box: Box, title: str, hand: int, draw: int, discard: int) -> None:
    """The hand as a fan, above the draw pile and the discards."""
    draw_box(painter, box, 10, tint(INK, 0.82), tint(KING_COLOUR, 0.5), 1)
    words, fan, piles = box.inset(3, 1).rows(22, FILL, 38)
    draw_text(painter, words, title, CAPTION.but(colour=KING_COLOUR, least=FINE_PRINT))
    behind, fan = min(6, max(0, hand - 1)), fan.inset(0, 1)
    for card in range(behind):
        draw_box(painter, fan.left_part(26).moved((fan.width() - 28) * card / behind, 0), 4, RAISED, KING_COLOUR, 1.2)
    draw_pile(painter, fan.right_part(28) if behind else fan.centred(28), hand, KING_COLOUR, RAISED)
    for pile, count, icon in zip(piles.across(2), (draw, discard), ("tray-arrow-up", "tray-arrow-down"), strict=True):
        mark, number = pile.rows(17, FILL)
        draw_icon(painter, icon, mark.center(), 16, MUTED)
        draw_text(painter, number, f"{count}", FIGURE.but(colour=MUTED))
