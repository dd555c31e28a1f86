"""Where a card can lie: before a seat, or in the centre."""

from engine.core.audience import Seat

Place = Seat | str
CENTRE = ("c0", "c1", "c2")


def places_for(players: int) -> tuple[Place, ...]:
    return (*range(players), *CENTRE)
