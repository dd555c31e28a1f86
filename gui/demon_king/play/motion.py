"""What moves after a move: new cards slide in, and what is bought, gained, struck or healed flies to its player."""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from engine.core.events import Event
from engine.demon_king import events as told
from engine.demon_king.sets import CARDS
from engine.demon_king.state import PileState
from gui.demon_king.cards.art import HEART, colour_of
from gui.demon_king.cards.emblems import EMBLEMS
from gui.demon_king.cards.tiles import CardButton
from gui.kit.area import Area, Piece
from gui.kit.drawing.shapes import draw_badge
from gui.kit.motion import animate

_FLIER = 52


class Flier(Piece):
    """It is small and moves itself, so that little is repainted."""

    def __init__(self, icon: str, colour: str) -> None:
        super().__init__()
        self._icon, self._colour = icon, colour

    def fly(self, start: QPointF, end: QPointF) -> None:
        """Between two points of its parent, in pixels."""

        def show(share: float) -> None:
            self.move((start + (end - start) * share).toPoint() - self.rect().center())
            if share == 1:
                self.hide()

        animate(self, show)

    def paint(self, painter: QPainter) -> None:
        draw_badge(painter, self._icon, self.box.center(), _FLIER - 2, self._colour)


def loose_cards(table: Area) -> dict[str, CardButton]:
    """Those that come and go, by a key that changes with the size of a stack."""
    return {
        f"{card.objectName()} {card.accessibleName()}": card
        for card in table.findChildren(CardButton)
        if not card.objectName().startswith(("pile-", "trash"))
    }


def launch_fliers(table: Area, events: Sequence[Event], supply: Sequence[PileState]) -> None:
    named = table.named()
    # A mixed pile bears the name of its top card, which is no longer the one that was taken.
    named |= {f"pile-{card}": named[f"pile-{pile.card}"] for pile in supply for card in CARDS[pile.pile].mix}

    def centre(widget: QWidget) -> QPointF:
        return widget.mapTo(table, QPointF(widget.rect().center()))

    for icon, colour, source, target in _flights(events):
        if source in named and target in named:
            table.place(Flier(icon, colour), 0, 0, _FLIER, _FLIER).fly(centre(named[source]), centre(named[target]))


def _flights(events: Sequence[Event]) -> Iterator[tuple[str, str, str, str]]:
    """An icon, its colour, and the names of the widgets that it leaves and reaches."""
    for event in events:
        match event:
            case told.Bought(seat=seat, card=card) | told.Gained(seat=seat, card=card):
                yield EMBLEMS[card], colour_of(card), f"pile-{card}", f"seat-{seat}"
            case told.Trashed(seat=seat, card=card):
                yield EMBLEMS[card], colour_of(card), f"seat-{seat}", "trash"
            case told.Healed(target=target, card=card):
                yield "heart-plus", HEART, f"pile-{card}", f"heart-{target}-{card}"
            case told.Struck(seat=seat, target=target, card=card):
                yield "heart-broken", HEART, f"heart-{target}-{card}", f"seat-{seat}"
