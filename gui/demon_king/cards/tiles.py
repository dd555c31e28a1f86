"""Cards as they lie on the table, to be pressed and pointed at."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cache, partial
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from engine.demon_king.card import card_name
from engine.demon_king.sets import CARDS
from gui.demon_king.cards.art import about, bonus_words, bonuses_of, colour_of, gist_of, short_name
from gui.demon_king.cards.emblems import EMBLEMS
from gui.demon_king.cards.faces import Face, draw_coin, draw_face
from gui.kit.area import Area
from gui.kit.drawing.cache import draw_cached
from gui.kit.drawing.shapes import draw_badge, draw_box, inset
from gui.kit.drawing.typeset import draw_text, text_width
from gui.kit.motion import animate
from gui.kit.pressable import Action, Pressable
from gui.kit.theme import GOLD, INK, LEFT, MOON, Style, blend, tint
from gui.text import Text

_CHIP = Style(17, bold=True, align=LEFT, least=12)
_RISE = 0.3
"""How far below its place an arriving card starts, as a share of its height."""


class Offer(NamedTuple):
    """What pressing something does now, or why it does nothing. With neither, it is only to be read."""

    press: Action | None = None
    refusal: str = ""
    picked: int = 0


class Details(NamedTuple):
    """All that a card says when it is pointed at. `notes` are about this copy or its pile."""

    text: Text
    card: str
    classic: bool
    cost: int
    notes: str = ""
    refusal: str = ""
    hidden: bool = False

    @property
    def words(self) -> str:
        return "\n".join(filter(None, (about(self.text, self.card, classic=self.classic), self.notes)))


class CardButton(Pressable):
    """Something that stands for a card or, with no `details`, for a heap of them."""

    details: Details | None = None
    _arrived = 1.0

    def slide_in(self) -> None:
        animate(self, lambda share: setattr(self, "_arrived", share))

    def clear_secrets(self) -> None:
        super().clear_secrets()
        self.details = None

    def paint(self, painter: QPainter) -> None:
        if self._arrived == 1:
            self.paint_card(painter)
            return
        painter.save()
        painter.setOpacity(self._arrived)
        painter.translate(0, (1 - self._arrived) * _RISE * self.box.height())
        self.paint_card(painter)
        painter.restore()

    def paint_card(self, painter: QPainter) -> None:
        raise NotImplementedError


class Tile(CardButton):
    """A card that lies face up. One that can be used now is `raised`, if it should catch the eye."""

    def __init__(
        self, name: str, face: Face, said: str, offer: Offer, tip: str, on_rule: Action | None, *, raised: bool = False
    ) -> None:
        super().__init__(
            name,
            said,
            offer.press,
            refusal=f"{offer.refusal}\n\n{tip}" if offer.refusal else "",
            tip=tip,
            picked=bool(offer.picked),
            on_rule=on_rule,
        )
        self._face: Face | None = face
        self._raised = raised and offer.press is not None
        self._picks = offer.picked

    def clear_secrets(self) -> None:
        super().clear_secrets()
        self._face = None

    def ring(self) -> tuple[QRectF, float]:
        return self.box, 12

    def paint_card(self, painter: QPainter) -> None:
        if self._face is None:
            return
        card = inset(self.box, 2.5)
        draw_face(painter, card, self._face, dimmed=bool(self.refusal), raised=self._raised)
        if self.picked:
            draw_box(painter, card, 10, tint(GOLD, 0.14), GOLD, 4)
            mark = card.topLeft() + QPointF(15, 15)
            if self._face.corner.startswith("×"):
                draw_coin(painter, mark, 28, self._picks, MOON)
            else:
                draw_badge(painter, "check-bold", mark, 28)
        elif self.lit:
            draw_box(painter, card, 10, tint(MOON, 0.08), MOON, 2.5)


class Chip(CardButton):
    """A card in play, by its emblem and, if there is room, its name."""

    def __init__(self, name: str, details: Details, words: str, said: str, on_rule: Action | None) -> None:
        super().__init__(name, said, on_rule, tip=details.words, on_rule=on_rule)
        self.details, self._words = details, words

    def clear_secrets(self) -> None:
        super().clear_secrets()
        self._words = ""

    def paint_card(self, painter: QPainter) -> None:
        if self.details is not None:
            draw_cached(painter, self.box, _draw_chip, self.details.card, self._words, self.lit)


def _draw_chip(painter: QPainter, box: QRectF, card: str, words: str, lit: bool) -> None:
    body, colour = inset(box, 2), colour_of(card)
    side = min(body.height(), body.width())
    draw_box(painter, body, side / 2, blend(INK, colour, 0.24 if lit else 0.14), tint(colour, 0.6), 1.2)
    draw_badge(painter, EMBLEMS[card], QPointF(body.left() + side / 2, body.center().y()), side - 4, colour)
    draw_text(painter, body.adjusted(side + 2, 0, -4, 0), words, _chip_style(box.height()))


def _chip_style(height: float) -> Style:
    return _CHIP.but(size=18) if height > 36 else _CHIP


@cache
def _face_of(text: Text, card: str, classic: bool) -> Face:
    bonuses, gist = bonuses_of(card), gist_of(text, card, classic=classic)
    worded = "\n".join(filter(None, (", ".join(bonus_words(text, bonus) for bonus in bonuses), gist)))
    return Face(EMBLEMS[card], colour_of(card), text(card_name(card)), bonuses, gist, worded, cost=CARDS[card].cost)


@dataclass(frozen=True)
class CardMaker:
    """The maker of one screen's cards."""

    text: Text
    classic: bool = False
    open_rules: Callable[[str], None] | None = None

    def face(self, card: str) -> Face:
        return _face_of(self.text, card, self.classic)

    def distant_face(self, card: str) -> Face:
        """For the table display, where the name in the second language takes the place of the effect."""
        second = self.text.second_name(card_name(card)) and self.text.in_second(partial(short_name, card=card))
        return replace(self.face(card), second_name=second, lines=0, distant=True)

    def tile(
        self,
        name: str,
        card: str,
        offer: Offer,
        face: Face | None = None,
        notes: str = "",
        *,
        marks: Sequence[str] = (),
        raised: bool = False,
    ) -> Tile:
        """`marks` put into words where it lies, and whatever it shows besides its name, copies and cost."""
        face = face or self.face(card)
        stacked = face.corner.startswith("×")
        said = [f"{face.name} {face.corner}" if stacked else face.name]
        said += [self.text("demon-king-table-said-cost", cost=face.cost or 0), *marks]
        if stacked and offer.picked:
            said.append(self.text("demon-king-table-said-picked", count=offer.picked))
        details = Details(self.text, card, self.classic, face.cost or 0, notes, offer.refusal, face.hidden)
        tile = Tile(name, face, ", ".join(said), offer, details.words, self.rule(card), raised=raised)
        tile.details = details
        return tile

    def rule(self, card: str) -> Action | None:
        return partial(self.open_rules, card) if self.open_rules else None

    def place_chips(self, area: Area, name: str, cards: Sequence[str], room: QRectF, where: str, rows: int = 1) -> None:
        """Like cards share a chip. The names go if they do not fit, and then the counts. Spare rows are margins.

        `where` tells a screen reader whose they are.
        """
        counts, height = Counter(cards), room.height() / rows
        times = {card: f"×{count}" if count > 1 else "" for card, count in counts.items()}
        named = {card: f"{self.text(card_name(card))} {times[card]}".strip() for card in counts}
        for wording in (named, times, dict.fromkeys(counts, "")):
            x, row, boxes = 0.0, 0, []
            for words in wording.values():
                width = height + text_width(words, _chip_style(height)) + 12 if words else height
                if wording is not named and wording is not times:
                    width = min(width, room.width() / -(-len(counts) // rows))
                if x + width > room.width() + 0.01:
                    x, row = 0, row + 1
                boxes.append((room.x() + x, room.y() + row * height, width, height))
                x += width
            if row < rows:
                break
        spare = max(0, rows - 1 - row) * height / 2
        for (card, words), (x, y, width, _) in zip(wording.items(), boxes, strict=True):
            details = Details(self.text, card, self.classic, CARDS[card].cost, times[card])
            chip = Chip(f"{name}-{card}", details, words, f"{where}: {named[card]}", self.rule(card))
            area.place(chip, x, y + spare, width, height)
