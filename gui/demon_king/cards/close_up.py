"""The whole card, large, for whichever one is pointed at or focused."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from engine.demon_king.card import card_name
from gui.demon_king.cards.art import bonus_words, bonuses_of, colour_of, effect_of, types_of
from gui.demon_king.cards.emblems import EMBLEMS
from gui.demon_king.cards.faces import draw_coin, draw_symbol
from gui.demon_king.cards.tiles import CardButton, Details
from gui.kit.area import Piece
from gui.kit.drawing.shapes import draw_badge, draw_box
from gui.kit.drawing.typeset import draw_text, text_height
from gui.kit.theme import BODY, INK, LEFT, MUTED, NOTE, TOP_LEFT, WARNING, WIDTH, Style, blend
from gui.table.host import Host
from gui.table.screen import BURST_SECONDS, FOOT_Y, Screen

_WIDTHS = (276, 360, 480)
_TALLEST = 350
_MARGIN, _GAP, _HEAD, _BONUS = 14, 7, 82, 28
_NAME = Style(23, bold=True, serif=True, align=LEFT)
_RULE = BODY.but(size=18, align=TOP_LEFT)


class CloseUp(Piece):
    """A card with its whole rule. It is as narrow as it can be without growing too tall."""

    def __init__(self, details: Details, words: str) -> None:
        super().__init__(words)
        self._parts: list[Callable[[QPainter], None]] = []
        self._colour = MUTED if details.hidden else colour_of(details.card)
        for width in _WIDTHS:
            self.needed = QSizeF(width, self._lay_out(details, width - 2 * _MARGIN))
            if self.needed.height() <= _TALLEST:
                break

    def clear_secrets(self) -> None:
        self._parts = []

    def paint(self, painter: QPainter) -> None:
        if self._parts:
            draw_box(painter, self.box, 16, blend(INK, self._colour, 0.08), self._colour, 2.5)
        for part in self._parts:
            part(painter)

    def _lay_out(self, details: Details, width: float) -> float:
        """Gives the height."""
        text, card = details.text, details.card
        self._parts = [
            partial(draw_badge, icon=EMBLEMS[card], centre=QPointF(44, 44), side=58, fill=self._colour),
            partial(draw_coin, centre=QPointF(21, 21), side=28, number=details.cost),
        ]
        self._write(text(card_name(card)), _NAME, QRectF(82, 8, width - 70, 42))
        kind = text.second_name(card_name(card))
        y = 48 + self._paragraph(
            " · ".join(filter(None, (kind, types_of(text, card)))), NOTE.but(size=16), 82, 48, width - 70
        )
        y = max(y + _GAP, _HEAD)
        bonuses = bonuses_of(card)
        for index, bonus in enumerate(bonuses):
            x, top = _MARGIN + width / 2 * (index % 2), y + _BONUS * (index // 2)
            self._parts.append(partial(draw_symbol, unit=bonus.unit, centre=QPointF(x + 10, top + 13), side=22))
            self._write(
                bonus_words(text, bonus), _RULE.but(bold=True, align=LEFT), QRectF(x + 24, top, width / 2 - 24, 26)
            )
        y += _BONUS * -(-len(bonuses) // 2) + _GAP * bool(bonuses)
        for words, style in (
            (effect_of(text, card, classic=details.classic), _RULE),
            (details.notes, _RULE.but(size=16, colour=MUTED)),
            (details.refusal, _RULE.but(size=17, colour=WARNING)),
        ):
            if words:
                y += self._paragraph(words, style, _MARGIN, y, width) + _GAP
        return y + _GAP

    def _paragraph(self, words: str, style: Style, x: float, y: float, width: float) -> float:
        height = text_height(words, style, width)
        self._write(words, style.but(align=TOP_LEFT), QRectF(x, y, width, height))
        return height

    def _write(self, words: str, style: Style, box: QRectF) -> None:
        self._parts.append(partial(draw_text, box=box, words=words, style=style))


class CardScreen(Screen):
    """A screen on which a card explains itself with a close-up, where anything else has a bubble."""

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._close_up: tuple[QWidget, CloseUp] | None = None
        self._still_since = host.clock.now()

    def spot_for_close_up(self, size: QSizeF, card: QRectF) -> QRectF:
        """Beside the card, and above the bottom row."""
        x = card.right() + 4 if card.right() + size.width() < WIDTH - 12 else card.left() - size.width() - 4
        return QRectF(QPointF(x, max(4, min(card.top(), FOOT_Y - size.height()))), size)

    def ignore_presses_briefly(self) -> None:
        super().ignore_presses_briefly()
        self._still_since = self.host.clock.now()

    def rebuild(self) -> None:
        self._put_close_up_away()
        super().rebuild()
        if self._close_up is not None:
            self._close_up[1].raise_()

    def explain(self, widget: QWidget, words: str) -> None:
        if words or (self._close_up and self._close_up[0] is widget):
            self._put_close_up_away()
        details = widget.details if isinstance(widget, CardButton) else None
        if details is None or not words:
            super().explain(widget, words)
        elif self.host.clock.now() - self._still_since >= BURST_SECONDS:  # Or it only appeared under the pointer.
            close_up = CloseUp(details, words)
            spot = self.spot_for_close_up(close_up.needed, self.design_box(widget))
            self._close_up = widget, self.place(close_up, spot.x(), spot.y(), spot.width(), spot.height())

    def _put_close_up_away(self) -> None:
        if self._close_up is not None:
            self.remove(self._close_up[1])
        self._close_up = None
