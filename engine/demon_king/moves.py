"""The answers to "what next?" in a turn: `money`, `play/left:smithy`, `buy/silver`, `strike/duchy/2`, `end`."""

from typing import Final, NamedTuple

from engine.core.audience import Seat
from engine.demon_king.card import HIT_POINTS, LEFT, ONLY, RIGHT, ref_of
from engine.demon_king.sets import CARDS, REACTION_CARDS
from engine.demon_king.setup import PLAYERS

PLAY: Final = "play"
MONEY: Final = "money"
BUY: Final = "buy"
STRIKE: Final = "strike"
HEAL: Final = "heal"
END: Final = "end"
ORDER_ON: Final = "order-on"
ORDER_OFF: Final = "order-off"
LEAVE: Final = "leave"
"""A person goes home and a bot takes their seat. It can be given in place of any answer."""

NOBODY: Final = -1


class Move(NamedTuple):
    """One move of a turn, in its parts."""

    do: str
    card: str = ""
    side: str = ONLY
    target: Seat = NOBODY

    @property
    def answer(self) -> str:
        written = f"{self.do}/{ref_of(self.side, self.card)}" if self.card else self.do
        return written if self.target == NOBODY else f"{written}/{self.target}"


def order_move(card: str, *, on: bool) -> str:
    """The Moat's names no card."""
    return Move(ORDER_ON if on else ORDER_OFF, "" if card == "moat" else card).answer


MOVES = {
    move.answer: move
    for move in (
        *(Move(do) for do in (MONEY, END, ORDER_ON, ORDER_OFF)),
        *(Move(do, card, side) for do in (PLAY, BUY) for card in CARDS for side in (ONLY, LEFT, RIGHT)),
        *(Move(do, card, ONLY, seat) for do in (STRIKE, HEAL) for card in HIT_POINTS for seat in range(PLAYERS[-1])),
        *(Move(do, card) for do in (ORDER_ON, ORDER_OFF) for card in REACTION_CARDS if card != "moat"),
        *(Move(LEAVE, target=seat) for seat in range(PLAYERS[-1])),
    )
}
"""Every move that can be put into words, legal or not, by its answer."""
