"""The cards to build a deck from: those of one box, or those that a search finds."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from engine.languages import LANGUAGES
from engine.one_night.decks import BEARABLE_LAPS
from engine.one_night.night.laps import most_laps
from engine.one_night.roles import BOXES, ROLES
from engine.one_night.setup import QUICK_LAPS, role_name
from gui.kit.area import Area, Drawing
from gui.kit.column import Column
from gui.kit.drawing.shapes import draw_box, inset
from gui.kit.drawing.typeset import draw_text
from gui.kit.layout import FILL, GAP, SIDE, Box
from gui.kit.theme import CAPTION, FINE_PRINT, HEADING, INK, MOON, MUTED, NOTE, WARNING
from gui.one_night.art import role_face
from gui.table.widgets.cards import CardButton
from gui.text import Text, searchable

_CARD, _MOST_CARDS = (132, 168), 17


def _pill(words: str, colour: str) -> Drawing:
    def draw(painter: QPainter, box: QRectF) -> None:
        draw_box(painter, box, box.height() / 2, INK, colour)
        draw_text(painter, inset(box, 1), words, CAPTION.but(colour=colour, least=FINE_PRINT))

    return Drawing(draw, words)


def cells_down(area: Area, count: int, size: tuple[float, float]) -> list[Box]:
    """Rows of cells that are at least as wide as `size`, for a list that scrolls."""
    column, in_a_row = Column(area), int(area.room.width() // size[0])
    return [cell for _ in range(0, count, in_a_row) for cell in column.take(size[1]).across(in_a_row)][:count]


@cache
def _known_by(role: str) -> str:
    return searchable(" ".join(Text(language)(role_name(role)) for language in LANGUAGES))


def roles_to_show(box: str, query: str) -> list[str]:
    """A search looks in every box and knows every language's names. Names that begin with it come first."""
    words = searchable(query).split()
    if not words:
        return [role.id for role in ROLES.values() if role.box == box]
    found = [role for role in ROLES if all(word in _known_by(role) for word in words)]
    return sorted(found, key=lambda role: (f" {words[0]}" not in f" {_known_by(role)}", BOXES.index(ROLES[role].box)))


@dataclass(frozen=True)
class Catalogue:
    """A grid of cards to add to the deck.

    Each of `roles` says how many copies are in `deck` and, `with_laps`, what one more would cost.
    """

    text: Text
    roles: Sequence[str]
    deck: Sequence[str]
    with_laps: bool
    quick: bool
    on_press: Callable[[str], None]
    on_rule: Callable[[str], None]

    def build(self, area: Area) -> None:
        shown = self.roles[:_MOST_CARDS]
        *cells, last = cells_down(area, len(shown) + 1, _CARD)
        for role, cell in zip(shown, cells, strict=True):
            self._place_card(area, role, cell)
        if more := len(self.roles) - len(shown):
            area.label(f"+{more}", HEADING.but(colour=MUTED), last)
        if not shown:
            area.label(self.text("one-night-deck-nothing-found"), NOTE, Column(area).take(SIDE))

    def _place_card(self, area: Area, role: str, cell: Box) -> None:
        text, count = self.text, self.deck.count(role)
        laps, laps_with = (most_laps(self.deck), most_laps([*self.deck, role])) if self.with_laps else (0, 0)
        laps_with = min(laps_with, QUICK_LAPS) if self.quick else laps_with
        cost = text("one-night-deck-costs", laps=laps_with - laps) if laps_with > laps else ""
        card = CardButton(
            f"role-{role}",
            role_face(text, role),
            partial(self.on_press, role),
            on_rule=partial(self.on_rule, role),
            count=f"{count}" if count else "",
            picked=bool(count),
            tip=text(f"one-night-rule-{role}") + (f" ({cost})" if cost else ""),
        )
        area.place(card.as_harmless(), cell)
        if cost:
            area.place(
                _pill(cost, WARNING if laps_with > BEARABLE_LAPS else MOON),
                cell.inset(GAP).cells(1, 6)[0].columns(FILL * 3, FILL)[0],
            )
