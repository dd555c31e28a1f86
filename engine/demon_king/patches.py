"""The five balance patches. None of them applies in classic."""

from collections.abc import Mapping
from typing import Final

from engine.core.messages import Message
from engine.demon_king.card import LEFT, RIGHT

FLOOR: Final = "floor"
GAP: Final = "gap"
ONE_GAIN: Final = "one-gain"
ACTION_CAP: Final = "action-cap"
NO_FREE_HIT_POINTS: Final = "no-free-hit-points"

FEWEST_CARDS = 11
WIDEST_GAP = 4
MOST_ACTIONS = 4

Sizes = Mapping[str, int]
"""The size of each of one player's decks, by side."""

_ACROSS = {LEFT: RIGHT, RIGHT: LEFT}


def forbidden_by(patch: str) -> Message:
    return Message(f"demon-king-patch-{patch}")


def lock_on(sizes: Sizes, side: str) -> str | None:
    """The patch that keeps a card from leaving this deck."""
    if sizes[side] <= FEWEST_CARDS:
        return FLOOR
    return GAP if side and sizes[_ACROSS[side]] - sizes[side] >= WIDEST_GAP else None


def has_room(sizes: Sizes, side: str) -> bool:
    return not side or sizes[side] - sizes[_ACROSS[side]] < WIDEST_GAP
