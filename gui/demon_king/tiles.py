"""Cards as they lie on the table: small enough for seventeen piles and a full hand, and still readable."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from engine.demon_king.card import card_name
from engine.demon_king.sets import CARDS
from gui.demon_king.art import about, colour_of, gist_of, short_name
from gui.demon_king.emblems import EMBLEMS
from gui.kit.area import Area
from gui.kit.pressable import Action, Pressable
from gui.kit.shapes import draw_badge, draw_box, draw_disc, draw_glow, draw_icon, inset, square
from gui.kit.theme import GOLD, INK, LEFT, MOON, MUTED, NIGHT, RIGHT, TEXT, TOP_CENTRE, Style, blend, tint
from gui.kit.typeset import draw_text, text_width
from gui.text import Text

_CHIP = Style(17, bold=True, align=LEFT, least=12)
_GIST_COLOUR = "#C9CCE4"


class Offer(NamedTuple):
    """What pressing something does now, or why it does nothing. With neither, it is only to be read."""

    press: Action | None = None
    refusal: str = ""
    picked: int = 0


@dataclass(frozen=True, slots=True)
class Face:
    """`corner` is a count. Without a `gist`, the name takes the bottom of the card."""

    emblem: str
    colour: str
    name: str
    gist: str = ""
    cost: int | None = None
    corner: str = ""
    gist_is_a_name: bool = False
    embargoes: int = 0
    trade_token: bool = False
    hidden: bool = False
    """In a hidden hand every card gives off about the same light, which would show on a face."""


def draw_coin(painter: QPainter, centre: QPointF, side: float, number: int, fill: str = GOLD) -> None:
    draw_disc(painter, centre, side, fill)
    draw_text(painter, square(centre, side), f"{number}", Style(round(side * 0.74), INK, bold=True, least=11))


def draw_face(painter: QPainter, card: QRectF, face: Face, *, dimmed: bool = False) -> None:
    """A dimmed card fades but keeps its words, which are read most when it cannot be had."""
    colour = blend(face.colour, NIGHT, 0.34 if dimmed else 0).name()
    edge = blend(face.colour, NIGHT, 0.62 if dimmed else 0.4 if face.hidden else 0)
    paper = blend(INK, MUTED, 0.07) if face.hidden else blend(INK, face.colour, 0.03 if dimmed else 0.07)
    draw_box(painter, card, 10, paper, edge, 1.3)
    width, height = card.width(), card.height()
    tall, narrow = height > 180, width < 100
    name_height = 40 if tall and narrow else 26 if height > 140 or not face.gist else 20
    gist_height = 0 if not face.gist else 64 if height > 140 else 34 if narrow else min(50, height - 59)
    if face.gist_is_a_name and face.gist:
        name_height, gist_height = 22, 22
    room = height - name_height - gist_height - 3
    side = min(room - (26 if tall else 18 if narrow and room > 50 else 4), width * 0.62)
    below_the_corners = room - side >= 18
    if not below_the_corners:
        side = min(side, width - 54)
    centre = QPointF(card.center().x(), card.top() + room - side / 2)
    if tall and not dimmed and not face.hidden:
        draw_glow(painter, centre, min(width, side * 1.6), 0.25, face.colour)
    if face.hidden:
        draw_disc(painter, centre, side, INK, colour, side / 36)
        draw_icon(painter, face.emblem, centre, side * 0.66, colour)
    else:
        draw_badge(painter, face.emblem, centre, side, colour)
    words = QRectF(card.left() + 4, card.top() + room, width - 8, name_height)
    draw_text(painter, words, face.name, Style(18 if tall else 17, MUTED if dimmed else TEXT, bold=True, least=11))
    size = 16 if height > 140 or face.gist_is_a_name else 14
    gist = Style(size, MUTED if dimmed else _GIST_COLOUR, align=TOP_CENTRE, least=11)
    draw_text(painter, QRectF(words.left(), words.bottom(), words.width(), gist_height), face.gist, gist)
    if face.cost is not None:
        fill = blend(GOLD, NIGHT, 0.25 if dimmed else 0).name()
        draw_coin(painter, card.topLeft() + QPointF(14, 14), 22, face.cost, fill)
    if face.embargoes:
        draw_coin(painter, card.topLeft() + QPointF(14, 37), 20, face.embargoes, colour_of("curse"))
    if face.trade_token:
        draw_badge(painter, EMBLEMS["trade-route"], card.topRight() + QPointF(-12, 37), 20)
    stacked = face.corner.startswith("×")
    corner = Style(20 if stacked else 16, TEXT if stacked else MUTED, bold=stacked, align=RIGHT, least=11)
    span = 46 if below_the_corners else min(46, (width - side) / 2 - 3)
    draw_text(painter, QRectF(card.right() - span - 5, card.top() + 1, span, 26), face.corner, corner)


class Tile(Pressable):
    """One that can be used now is `raised`, if it should catch the eye."""

    def __init__(
        self, name: str, face: Face, offer: Offer, tip: str, on_rule: Action | None, *, raised: bool = False
    ) -> None:
        super().__init__(
            name,
            " ".join(filter(None, (face.name, face.corner))),
            offer.press,
            refusal=f"{offer.refusal}\n\n{tip}" if offer.refusal else "",
            tip=tip,
            picked=bool(offer.picked),
            on_rule=on_rule,
        )
        self._face: Face | None = face
        self._raised = raised and offer.press is not None
        self._picks = offer.picked

    def forget(self) -> None:
        super().forget()
        self._face = None

    def ring(self) -> tuple[QRectF, float]:
        return self.box, 12

    def paint(self, painter: QPainter) -> None:
        if self._face is None:
            return
        card = inset(self.box, 2.5)
        draw_face(painter, card, self._face, dimmed=bool(self.refusal))
        if self.picked:
            draw_box(painter, card, 10, tint(GOLD, 0.14), GOLD, 4)
            mark = card.topLeft() + QPointF(15, 15)
            if self._face.corner.startswith("×"):
                draw_coin(painter, mark, 28, self._picks, MOON)
            else:
                draw_badge(painter, "check-bold", mark, 28)
        elif self.lit:
            draw_box(painter, card, 10, tint(MOON, 0.08), MOON, 2.5)
        elif self._raised:
            draw_box(painter, card, 10, None, GOLD, 1.7 if self._face.hidden else 2.5)


class Chip(Pressable):
    """A card in play, by its emblem and, if there is room, its name."""

    def __init__(self, name: str, card: str, words: str, tip: str, on_rule: Action | None) -> None:
        super().__init__(name, words or tip, on_rule, tip=tip, on_rule=on_rule)
        self._card, self._words = card, words

    def forget(self) -> None:
        super().forget()
        self._card = self._words = ""

    def paint(self, painter: QPainter) -> None:
        if not self._card:
            return
        body, colour = inset(self.box, 2), colour_of(self._card)
        side = min(body.height(), body.width())
        draw_box(painter, body, side / 2, blend(INK, colour, 0.24 if self.lit else 0.14), tint(colour, 0.6), 1.2)
        draw_badge(painter, EMBLEMS[self._card], QPointF(body.left() + side / 2, body.center().y()), side - 4, colour)
        draw_text(painter, body.adjusted(side + 2, 0, -4, 0), self._words, _CHIP)


@dataclass(frozen=True)
class Cards:
    """Makes the cards of one screen."""

    text: Text
    classic: bool = False
    open_rules: Callable[[str], None] | None = None

    def face(self, card: str, *, corner: str = "", cost: int | None = None, gist: str | None = None) -> Face:
        gist = gist_of(self.text, card, classic=self.classic) if gist is None else gist
        cost = CARDS[card].cost if cost is None else cost
        return Face(EMBLEMS[card], colour_of(card), short_name(self.text, card), gist, cost, corner)

    def distant_face(self, card: str, *, corner: str = "", cost: int | None = None) -> Face:
        """For the table display, where the name in the second language takes the place of the effect."""
        return replace(
            self.face(card, corner=corner, cost=cost, gist=self.text.in_second(partial(short_name, card=card))),
            gist_is_a_name=True,
        )

    def tile(self, name: str, card: str, offer: Offer, face: Face | None = None, *, raised: bool = False) -> Tile:
        return Tile(name, face or self.face(card), offer, self.about(card), self.rule(card), raised=raised)

    def about(self, card: str) -> str:
        return about(self.text, card, classic=self.classic)

    def rule(self, card: str) -> Action | None:
        return partial(self.open_rules, card) if self.open_rules else None

    def place_chips(self, area: Area, name: str, cards: Sequence[str], room: QRectF, rows: int = 1) -> None:
        """Like cards share a chip. The names go if they do not fit, and then the counts."""
        counts, height = Counter(cards), room.height() / rows
        times = {card: f"×{count}" if count > 1 else "" for card, count in counts.items()}
        named = {card: f"{self.text(card_name(card))} {times[card]}".strip() for card in counts}
        for wording in (named, times, dict.fromkeys(counts, "")):
            x, row, boxes = 0.0, 0, []
            for words in wording.values():
                width = height + text_width(words, _CHIP) + 12 if words else height
                if wording is not named and wording is not times:
                    width = min(width, room.width() / -(-len(counts) // rows))
                if x + width > room.width() + 0.01:
                    x, row = 0, row + 1
                boxes.append((room.x() + x, room.y() + row * height, width, height))
                x += width
            if row < rows:
                break
        for (card, words), box in zip(wording.items(), boxes, strict=True):
            tip = f"{times[card]} {self.about(card)}".strip()
            area.place(Chip(f"{name}-{card}", card, words, tip, self.rule(card)), *box)


def draw_back(painter: QPainter, box: QRectF) -> None:
    card = inset(box, 2.5)
    draw_box(painter, card, 10, "#241C45", "#4C4080", 1.3)
    draw_box(painter, inset(card, min(9, card.width() / 5)), 6, None, "#352B62", 1.2)
    draw_icon(painter, "moon-waning-crescent", card.center(), min(card.width(), card.height()) * 0.4, "#6A61A8")
