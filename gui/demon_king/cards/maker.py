"""Cards as they lie on the table, to be pressed and pointed at."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cache, partial
from math import ceil
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from engine.demon_king.card import card_name
from engine.demon_king.sets import CARDS
from gui.demon_king.cards.art import EMBLEMS, bonus_words, bonuses_of, colour_of, gist_of, short_name
from gui.demon_king.cards.faces import CHIP_WORDS, ChipFace, Details, TileFace
from gui.kit.area import Area
from gui.kit.drawing.typeset import text_width
from gui.kit.layout import FILL, GAP, Box
from gui.kit.pressable import Action
from gui.table.widgets.cards import CardButton
from gui.text import Text


class Offer(NamedTuple):
    """What pressing something does now, or why it does nothing. With neither, it is only to be read."""

    press: Action | None = None
    refusal: str = ""
    picked: int = 0
    harmless: bool = False

    def explained(self, tip: str) -> str:
        return f"{self.refusal}\n\n{tip}" if self.refusal else ""


def by_cost(cards: Sequence[str]) -> list[str]:
    return sorted(cards, key=lambda card: (CARDS[card].cost, card))


def place_tiles(area: Area, tiles: Sequence[QWidget], cells: Sequence[Box]) -> None:
    """Neighbours share the room of their focus rings, which the words on a card need more."""
    for tile, cell in zip(tiles, cells, strict=False):
        area.place(tile, cell.inset(-1))


@cache
def _face_of(text: Text, card: str, classic: bool) -> TileFace:
    bonuses, gist, name = bonuses_of(card), gist_of(text, card, classic=classic), text(card_name(card))
    worded = "\n".join(filter(None, (", ".join(bonus_words(text, bonus) for bonus in bonuses), gist)))
    said = f"{name}, {text('demon-king-table-said-cost', cost=CARDS[card].cost)}"
    return TileFace(EMBLEMS[card], colour_of(card), name, bonuses, gist, worded, cost=CARDS[card].cost, said=said)


@dataclass(frozen=True)
class CardMaker:
    """The maker of one screen's cards."""

    text: Text
    classic: bool = False
    open_rules: Callable[[str], None] | None = None

    def face(self, card: str) -> TileFace:
        return _face_of(self.text, card, self.classic)

    def distant_face(self, card: str) -> TileFace:
        """For the table display, which adds the name in the second language."""
        second = self.text.second_name(card_name(card)) and self.text.in_second(partial(short_name, card=card))
        return replace(self.face(card), second_name=second)

    def tile(
        self,
        name: str,
        card: str,
        offer: Offer,
        face: TileFace | None = None,
        notes: str = "",
        marks: Sequence[str] = (),
    ) -> CardButton:
        """`marks` put into words where it lies, and whatever it shows besides its name, copies and cost."""
        text, face = self.text, face or self.face(card)
        said = [f"{face.name} {face.corner}" if face.stacked else face.name]
        said += [text("demon-king-table-said-cost", cost=face.cost or 0), *marks]
        if face.stacked and offer.picked:
            said.append(text("demon-king-table-said-picked", count=offer.picked))
        details = Details(text, card, self.classic, face.cost or 0, notes, offer.refusal, face.hidden)
        face, tip = replace(face, picks=offer.picked, said=", ".join(said), details=details), details.words
        tile = CardButton(
            name,
            face,
            offer.press,
            on_rule=self.rule(card),
            picked=bool(offer.picked),
            refusal=offer.explained(tip),
            tip=tip,
        )
        tile.harmless = offer.harmless
        return tile

    def rule(self, card: str) -> Action | None:
        return partial(self.open_rules, card) if self.open_rules else None

    def place_chips(self, area: Area, name: str, cards: Sequence[str], room: Box, whose: str, rows: int = 1) -> None:
        """Like cards share a chip. The names go if they do not fit, and then the counts. Spare rows are margins."""
        counts, height = Counter(cards), room.height() / rows
        times = {card: f"×{count}" if count > 1 else "" for card, count in counts.items()}
        named = {card: f"{self.text(card_name(card))} {times[card]}".strip() for card in counts}
        for wording in (named, times, dict.fromkeys(counts, "")):
            bare = (
                height if wording is named or wording is times else min(height, room.width() / ceil(len(counts) / rows))
            )
            lines: list[list[float]] = [[]]
            for words in wording.values():
                width = height + text_width(words, CHIP_WORDS) + GAP if words else bare
                if sum(lines[-1]) + width > room.width() + 0.01:
                    lines.append([])
                lines[-1].append(width)
            if len(lines) <= rows:
                break
        strips = zip(room.centred(height=len(lines) * height).down(len(lines)), lines, strict=True)
        cells = [cell for strip, widths in strips for cell in strip.columns(*widths, FILL)[:-1]]
        for (card, words), cell in zip(wording.items(), cells, strict=True):
            details, rule = Details(self.text, card, self.classic, CARDS[card].cost, times[card]), self.rule(card)
            face = ChipFace(details, words, named[card])
            area.place(CardButton(f"{name}-{card}", face, rule, on_rule=rule, whose=whose, tip=details.words), cell)
