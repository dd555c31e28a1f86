"""A player's plate: who they are, and their hit points with the price of each."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from engine.storage.roster import Player
from gui.demon_king.cards.art import HEART, KING_COLOUR, KING_EMBLEM
from gui.demon_king.cards.faces import draw_coin
from gui.demon_king.cards.tiles import Offer
from gui.kit.drawing.cache import draw_cached
from gui.kit.drawing.shapes import draw_badge, draw_box, draw_icon, inset
from gui.kit.drawing.typeset import draw_text
from gui.kit.pressable import Action, Pressable
from gui.kit.theme import GOLD, GOOD, INK, LEFT, LINE, MUTED, PANEL, TEXT, Style, blend, tint
from gui.table.widgets.tokens import animal_icon, draw_token


def draw_portrait(painter: QPainter, player: Player, centre: QPointF, side: float, *, is_king: bool) -> None:
    if is_king:
        draw_icon(painter, KING_EMBLEM, centre, side, KING_COLOUR)
        draw_badge(painter, animal_icon(player.animal), centre + QPointF(side, side) * 0.32, side * 0.4)
    else:
        draw_token(painter, player.animal, centre, side)


class Portrait(Pressable):
    """A player's animal, or the King. Pointing at it tells the player's piles."""

    def __init__(self, name: str, player: Player, said: str, tip: str, *, is_king: bool, out: bool) -> None:
        super().__init__(name, said, lambda: self._explain(self._tip), tip=tip)
        self._player, self._is_king, self._out = player, is_king, out

    def paint(self, painter: QPainter) -> None:
        side, centre = self.box.width() - 6, self.box.center()
        if self._out:
            painter.setOpacity(0.4)
        draw_portrait(painter, self._player, centre, side, is_king=self._is_king)
        if self._out:
            painter.setOpacity(1)
            draw_badge(painter, "skull", centre + QPointF(side, -side) * 0.3, side * 0.42, HEART)


class Heart(Pressable):
    """One kind of a player's hit points. A press strikes an enemy, and `heals` a friend."""

    def __init__(
        self,
        name: str,
        rank: int,
        count: int,
        price: int,
        offer: Offer,
        said: str,
        tip: str,
        on_rule: Action | None,
        *,
        heals: bool,
    ) -> None:
        refusal = f"{offer.refusal}\n\n{tip}" if offer.refusal else ""
        super().__init__(name, said, offer.press, refusal=refusal, tip=tip, on_rule=on_rule)
        self._rank, self._count, self._price = rank, count, price
        self._edge = None if offer.press is None else GOOD if heals else GOLD

    def paint(self, painter: QPainter) -> None:
        draw_cached(painter, self.box, _draw_heart, self._rank, self._count, self._price, self._edge, self.lit)


def _draw_heart(painter: QPainter, box: QRectF, rank: int, count: int, price: int, edge: str | None, lit: bool) -> None:
    """One that can be pressed has an `edge`."""
    body, middle = inset(box, 2), box.center().y()
    fill = blend(INK, edge, 0.3 if lit else 0.12) if edge else tint(INK, 0.45)
    draw_box(painter, body, body.height() / 2, fill, edge, 2)
    icon = "heart-plus" if edge == GOOD else "heart" if count else "heart-outline"
    draw_icon(painter, icon, QPointF(18, middle), 16 + 4 * rank, HEART if count else MUTED)
    number = Style(21, TEXT if count else MUTED, bold=True, align=LEFT)
    draw_text(painter, QRectF(32 if rank else 29, 0, 25, box.height()), f"{count}", number)
    draw_coin(painter, QPointF(body.right() - 15, middle), 24, price, GOLD if edge else "#B39B6B")


def draw_plate(painter: QPainter, box: QRectF, *, is_king: bool, moving: bool) -> None:
    draw_cached(painter, box, _draw_plate, is_king, moving)


def _draw_plate(painter: QPainter, box: QRectF, is_king: bool, moving: bool) -> None:
    edge = (KING_COLOUR if is_king else GOLD) if moving else LINE
    draw_box(painter, box, 14, blend(PANEL, KING_COLOUR, 0.1 if is_king else 0), edge, 2.6 if moving else 1.4)
