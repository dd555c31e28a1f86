"""Where a card can lie: before a seat, or in the centre."""

from engine.core.audience import Seat

Place = Seat | str
CENTRE = ("c0", "c1", "c2")
FOURTH = "c3"
"""The centre place of the extra card that a role may bring."""


def neighbours(seat: Seat, players: int) -> tuple[Seat, ...]:
    return tuple(sorted({(seat + 1) % players, (seat - 1) % players}))
