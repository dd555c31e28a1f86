"""Demon King's events as sentences, and the panel that lists them."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from engine.core.audience import Seat
from engine.core.events import Event
from engine.demon_king import events as told
from engine.demon_king.card import card_name
from engine.demon_king.patches import forbidden_by
from engine.demon_king.sets import MONEY
from engine.demon_king.state import DeckState
from engine.storage.roster import Player
from gui.demon_king.cards.art import HEART
from gui.demon_king.seats import TableView
from gui.kit.area import Area, Piece
from gui.kit.drawing.typeset import draw_text, text_height
from gui.kit.layout import Box
from gui.kit.theme import GOLD, GOOD, MUTED, TEXT, TOP_LEFT, VILLAGE, Style
from gui.text import Argument, Text

_COLOURS: dict[type, str] = {told.TurnBegan: GOLD, told.Struck: HEART, told.WentOut: HEART, told.Healed: GOOD}
_GAP, _RECENT_TURNS = 3, 10


class Line(NamedTuple):
    """One sentence of the log."""

    words: str
    colour: str


class TurnTold(NamedTuple):
    """The events of one turn."""

    round: int
    seat: Seat
    events: Sequence[Event]


def _counted(names: Iterable[str]) -> str:
    return ", ".join(name + (f"\xa0×{count}" if count > 1 else "") for name, count in Counter(names).items())


def card_list(text: Text, cards: Iterable[str]) -> str:
    return _counted(text(card_name(card)) for card in cards)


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


def lines_of(text: Text, players: Sequence[Player], events: Sequence[Event]) -> list[Line]:
    names = tuple(player.name for player in players)
    return [Line(words, _COLOURS.get(type(event), TEXT)) for event in events if (words := sentence(text, names, event))]


def turns_of(events: Sequence[Event]) -> Iterator[TurnTold]:
    """The latest first."""
    end = len(events)
    for index in reversed(range(end)):
        if isinstance(began := events[index], told.TurnBegan):
            yield TurnTold(began.round, began.seat, events[index:end])
            end = index


def summary(text: Text, players: Sequence[Player], turn: TurnTold, king: Seat) -> Line:
    """A whole turn in one line, in the colour of its gravest deed. The two sides' strikes differ."""
    deeds: dict[str, list[str]] = {"played": [], "bought": [], "struck": [], "healed": [], "gave": [], "out": []}
    for event in turn.events:
        match event:
            case told.Played(cards=cards):
                deeds["played"] += [text(card_name(card)) for card in cards if card not in MONEY]
            case told.Bought(card=card):
                deeds["bought"].append(text(card_name(card)))
            case told.Struck(target=target):
                deeds["struck"].append(players[target].name)
            case told.Healed(target=target):
                deeds["healed" if target == turn.seat else "gave"].append(players[target].name)
            case told.WentOut(seat=seat):
                deeds["out"].append(players[seat].name)
    parts = [text(f"demon-king-log-sum-{deed}", list=_counted(names)) for deed, names in deeds.items() if names]
    words = " · ".join(parts) or text("demon-king-log-sum-nothing")
    blow = HEART if turn.seat == king else VILLAGE
    colour = blow if deeds["struck"] else GOOD if deeds["healed"] or deeds["gave"] else MUTED
    return Line(f"{players[turn.seat].name}: {words}", colour)


def recent_lines(text: Text, players: Sequence[Player], view: TableView) -> list[Line]:
    """A line for each of the last turns, and then the turn in hand in full."""
    now, *earlier = islice(turns_of(view.events), _RECENT_TURNS)
    summaries = [summary(text, players, turn, view.setup.king) for turn in earlier[::-1]]
    return [*summaries, *lines_of(text, players, now.events)]


class _Lines(Piece):
    """The sentences of a log, each with its height."""

    def __init__(self, rows: Sequence[tuple[Line, float]], style: Style) -> None:
        super().__init__("\n".join(line.words for line, _ in rows))
        self._rows, self._style = rows, style

    def clear_secrets(self) -> None:
        self._rows = ()

    def paint(self, painter: QPainter) -> None:
        y = 0.0
        for line, height in self._rows:
            draw_text(painter, QRectF(0, y, self.box.width(), height), line.words, self._style.but(colour=line.colour))
            y += height


def place_lines(area: Area, lines: Sequence[Line], style: Style, room: Box) -> None:
    """The last lines that fit, whole."""
    style, left = style.but(align=TOP_LEFT, least=style.size), room.height()
    rows: list[tuple[Line, float]] = []
    for line in reversed(lines):
        height = text_height(line.words, style, room.width()) + _GAP
        if (left := left - height) < 0:
            break
        rows.insert(0, (line, height))
    area.place(_Lines(rows, style), room)
