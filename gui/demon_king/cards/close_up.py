"""The whole card, large, for whichever one is pointed at or focused."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from engine.demon_king.card import card_name
from gui.demon_king.cards.art import EMBLEMS, bonus_words, bonuses_of, colour_of, effect_of, types_of
from gui.demon_king.cards.faces import ChipFace, Details, TileFace, draw_coin, draw_symbol
from gui.kit.area import Piece
from gui.kit.drawing.shapes import draw_badge, draw_box
from gui.kit.drawing.typeset import draw_text, text_height
from gui.kit.layout import BAR, CONTROL, FILL, GAP, Box
from gui.kit.theme import CAPTION, FINE_PRINT, INK, LEAD, LEFT, MUTED, NOTE, TEXT, TOP_LEFT, WARNING, Style, blend
from gui.table.screen import Screen
from gui.table.widgets.cards import CardButton

_WIDTHS = (266, 360, 480, 600)
_PADDING = 14
_NAME = LEAD.but(bold=True, serif=True, align=LEFT, least=FINE_PRINT)
_RULE = NOTE.but(colour=TEXT, align=TOP_LEFT)
_SMALL = CAPTION.but(bold=False, align=TOP_LEFT)


class CloseUp(Piece):
    """A card with its whole rule. It is as narrow as it can be without growing too tall."""

    def __init__(self, details: Details, words: str, tallest: float) -> None:
        super().__init__(words)
        self._parts: list[Callable[[QPainter], None]] = []
        self._colour = MUTED if details.hidden else colour_of(details.card)
        for width in _WIDTHS:
            self._rest = Box(0, 0, width, 4 * tallest).inset(_PADDING, GAP)
            self._lay_out(details)
            self.needed = QSizeF(width, self._rest.top() + GAP)
            if self.needed.height() <= tallest:
                break

    def clear_secrets(self) -> None:
        self._parts = []

    def paint(self, painter: QPainter) -> None:
        if self._parts:
            draw_box(painter, self.box, 16, blend(INK, self._colour, 0.08), self._colour, 2.5)
        for part in self._parts:
            part(painter)

    def _lay_out(self, details: Details) -> None:
        text, card, bonuses = details.text, details.card, bonuses_of(details.card)
        kind = " · ".join(filter(None, (text.second_name(card_name(card)), types_of(text, card))))
        kind_height = text_height(kind, _SMALL, self._rest.width() - BAR)
        emblem, words = self._take(CONTROL - GAP + kind_height, GAP / 2).columns(BAR - GAP, FILL, gap=GAP)
        name, types = words.rows(FILL, kind_height)
        self._parts = [
            partial(draw_badge, icon=EMBLEMS[card], centre=emblem.center(), side=emblem.width(), fill=self._colour),
            partial(draw_coin, box=emblem.top_part(BAR / 2 - 4).left_part(BAR / 2).moved(-GAP, 0), number=details.cost),
        ]
        self._write(text(card_name(card)), _NAME, name)
        self._write(kind, _SMALL, types)
        for first in range(0, len(bonuses), 2):
            for bonus, cell in zip(bonuses[first:], self._take(_RULE.height(), GAP / 2).across(2), strict=False):
                symbol, label = cell.columns(_RULE.size + GAP, FILL)
                self._parts.append(partial(draw_symbol, unit=bonus.unit, centre=symbol.center(), side=_NAME.size))
                self._write(bonus_words(text, bonus), _RULE.but(bold=True, align=LEFT, least=FINE_PRINT), label)
        effect = effect_of(text, card, classic=details.classic)
        for lines, style in ((effect, _RULE), (details.notes, _SMALL), (details.refusal, _RULE.but(colour=WARNING))):
            if lines:
                self._write(lines, style, self._take(text_height(lines, style, self._rest.width()), GAP))

    def _take(self, height: float, gap: float) -> Box:
        row, self._rest = self._rest.rows(height, FILL, gap=gap)
        return row

    def _write(self, words: str, style: Style, box: Box) -> None:
        self._parts.append(partial(draw_text, box=box, words=words, style=style))


class CardScreen(Screen):
    """A screen on which a card explains itself with a close-up, where anything else has a tip."""

    _close_up: tuple[QWidget, CloseUp] | None = None

    def spot_for_close_up(self, size: QSizeF, card: QRectF) -> QRectF:
        """Beside the card, and above the bottom row."""
        body = self.frame().body
        x = card.right() if card.right() + size.width() < body.right() else card.left() - size.width()
        return QRectF(QPointF(x, max(0, min(card.top(), body.bottom() - size.height()))), size)

    def rebuild(self) -> None:
        self._put_close_up_away()
        super().rebuild()
        if self._close_up is not None:
            self._close_up[1].raise_()

    def go_under(self) -> None:
        self._put_close_up_away()
        super().go_under()

    def explain(self, widget: QWidget, words: str) -> None:
        if words or (self._close_up and self._close_up[0] is widget):
            self._put_close_up_away()
        face = widget.face if isinstance(widget, CardButton) else None
        if not (words and isinstance(face, TileFace | ChipFace) and face.details):
            super().explain(widget, words)
        elif not self.host.presses.in_a_burst:  # Or it only appeared under the pointer.
            close_up = CloseUp(face.details, words, self.room.height() / 2)
            spot = self.spot_for_close_up(close_up.needed, self.design_box(widget))
            self._close_up = widget, self.place(close_up, spot)

    def _put_close_up_away(self) -> None:
        if self._close_up is not None:
            self.remove(self._close_up[1])
        self._close_up = None
