"""A plan for one kingdom and seat, and the shape of the numbers that it buys by."""

from collections.abc import Mapping, Sequence
from typing import Final, NamedTuple

AS_KING: Final = "king"
AS_KNIGHT: Final = "knight"
IN_CLASSIC: Final = "classic"

USUAL: Final = "usual"
LIKE_VETERAN: Final = "veteran"


class Task(NamedTuple):
    """What a plan is made for. The knights share one, and so do all the seats of classic."""

    kingdom: tuple[str, ...]
    players: int
    role: str


class Plan(NamedTuple):
    """The name of a `Style`, and `tilts`: what is added to the worth of some piles, or to some of its values."""

    style: str = USUAL
    tilts: tuple[tuple[str, float], ...] = ()


class Taste(NamedTuple):
    """How the rest of a deck changes what a card is worth.

    Every card pays a `fee`. A terminal loses `clash` for each one that the deck holds beyond its villages, counting
    `slack` more, and `room` fewer for each ten cards. A village gains `village` for each such terminal. A card that
    replays gains `throne` with the share of Actions, and a draw or a Treasure gains `draw` or `pay` with the share of
    the deck that its draws reach. An extra Buy gains `first_buy`, or else `buys` for each one held. An Attack loses
    `dry` as the pile that it hands out runs down, and a defence gains `cover` for each enemy Attack.

    Chapel leaves `keep` coins in a deck.
    """

    fee: float
    clash: float
    room: float
    slack: float
    village: float
    throne: float
    draw: float
    pay: float
    first_buy: float
    buys: float
    dry: float
    cover: float
    keep: float


class Style(NamedTuple):
    """A way of buying.

    A card's `ratings` are its worth, and what is added once one is held, for each one held, for each eight rounds
    played, and for each player beyond three, or in classic for a Witch on offer. Each of `values` has a weight for
    each fact of the position: see `classic.py` and `mode.py`.
    """

    ratings: Mapping[str, Sequence[float]]
    taste: Taste
    values: Mapping[str, Sequence[float]]
