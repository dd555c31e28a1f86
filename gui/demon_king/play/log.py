"""Demon King's events as sentences, and the panel that lists them."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QPainter, QPaintEvent

from engine.core.events import Event
from engine.demon_king import events as told
from engine.demon_king.card import card_name
from engine.demon_king.patches import forbidden_by
from engine.demon_king.state import DeckState
from engine.storage.roster import Player
from gui.demon_king.cards.art import HEART
from gui.kit.area import Area, Piece
from gui.kit.drawing.typeset import draw_text, text_height
from gui.kit.layout import Box
from gui.kit.theme import GOLD, GOOD, MUTED, TEXT, TOP_LEFT, Style
from gui.text import Argument, Text

_COLOURS: dict[type, str] = {told.TurnBegan: GOLD, told.Struck: HEART, told.WentOut: HEART, told.Healed: GOOD}
_GAP = 3


class Line(NamedTuple):
    """One sentence of the log."""

    words: str
    colour: str


def card_list(text: Text, cards: Iterable[str]) -> str:
    counts = Counter(cards).items()
    return ", ".join(text(card_name(card)) + (f"\xa0×{count}" if count > 1 else "") for card, count in counts)


def option_label(text: Text, card: str, word: str) -> str:
    """A word may mean something else on one card."""
    own = f"demon-king-table-option-{card}-{word}"
    return text(own if text.has(own) else f"demon-king-table-option-{word}")


def piles_of(text: Text, deck: DeckState) -> str:
    """All that is public about one deck, and its hand if that is seen."""
    title = text(f"demon-king-table-side-{deck.side or 'only'}", count=deck.size)
    sizes = text("demon-king-table-piles", hand=deck.hand_size, draw=deck.draw_size, discard=deck.discard_size)
    top = text("demon-king-table-discard-top", card=card_name(deck.discard_top)) if deck.discard_top else ""
    apart = [
        text(f"demon-king-table-{place}-cards", count=size) + (f" ({card_list(text, cards)})" if cards else "")
        for place, size, cards in (("aside", deck.aside_size, deck.aside), ("mat", deck.mat_size, deck.mat))
        if size
    ]
    return "\n".join(filter(None, (title, sizes, top, *apart)))


@lru_cache(maxsize=512, typed=True)  # Events of two kinds can be equal as tuples.
def sentence(text: Text, names: tuple[str, ...], event: Event) -> str:
    """Empty for an event that goes without saying."""
    if isinstance(event, told.Saw | told.Tallied | told.KingdomSet | told.Ended):
        return ""
    kind, fields = told.EVENTS.dump(event)
    words: dict[str, Argument] = {"name": names[fields["seat"]]}
    words |= {key: fields[key] for key in ("number", "round") if key in fields}
    words |= {key: card_name(fields[key]) for key in ("card", "top") if key in fields}
    words["side"] = text(f"demon-king-log-{fields['side']}") if fields.get("side") else ""
    if "cards" in fields:
        words["cards"] = card_list(text, fields["cards"])
    if "target" in fields:
        words["target"] = names[fields["target"]]
    match event:
        case told.Gained(to=place) | told.Moved(to=place) | told.Revealed(source=place) | told.Tucked(to=place):
            kind = f"{kind}-{place}"
        case told.TokenMoved(token=token):
            kind = f"token-{token}"
        case told.Chose(card=card, option=option):
            words["option"] = option_label(text, card, option)
        case told.Discarded(number=1):
            kind = "discarded-one"
        case told.Healed(seat=seat, target=target) if seat != target:
            kind = "gave"
        case told.OrderSet(on=on):
            kind = "order-on" if on else "order-off"
        case told.Left():
            kind = "went-home"
        case told.Blocked(patch=patch):
            words["why"] = forbidden_by(patch)
    return text(f"demon-king-log-{kind}", **words)


def last_lines(text: Text, players: Sequence[Player], events: Sequence[Event], most: int) -> list[Line]:
    """Those of the turn in hand are bright."""
    lines: list[Line] = []
    colour, names = TEXT, tuple(player.name for player in players)
    for event in reversed(events):
        if len(lines) == most:
            break
        if words := sentence(text, names, event):
            lines.append(Line(words, _COLOURS.get(type(event), colour)))
        if isinstance(event, told.TurnBegan):
            colour = MUTED
    return lines[::-1]


class _Lines(Piece):
    """The sentences of a log. Most of a log is scrolled out of sight, and is not painted."""

    def __init__(self, rows: Sequence[tuple[Line, float]], style: Style) -> None:
        super().__init__("\n".join(line.words for line, _ in rows))
        self._rows, self._style = rows, style
        self._exposed = QRect()

    def clear_secrets(self) -> None:
        self._rows = ()

    def paintEvent(self, event: QPaintEvent) -> None:
        self._exposed = event.rect()
        super().paintEvent(event)

    def paint(self, painter: QPainter) -> None:
        y, top, bottom = 0.0, self._exposed.top() / self.unit, self._exposed.bottom() / self.unit
        for line, height in self._rows:
            if top - height - _GAP <= y <= bottom + _GAP:
                box = QRectF(0, y, self.box.width(), height)
                draw_text(painter, box, line.words, self._style.but(colour=line.colour))
            y += height


def place_lines(area: Area, lines: Sequence[Line], style: Style, room: float, *, scrolls: bool = False) -> None:
    """The last lines that fit in `room`, whole, from its top. If it `scrolls`, the earlier ones lie above them."""
    width, style = area.room.width(), style.but(align=TOP_LEFT, least=style.size)
    rows = [(line, text_height(line.words, style, width) + _GAP) for line in lines]
    first, above, height = 0, 0.0, sum(height for _, height in rows)
    while height - above > room and first < len(rows) - scrolls:
        above += rows[first][1]
        first += 1
    if scrolls and first:
        area.place(_Lines(rows, style), Box(0, 0, width, max(height, above + room)))
    else:
        area.place(_Lines(rows[first:], style), Box(0, 0, width, max(1, height - above)))
