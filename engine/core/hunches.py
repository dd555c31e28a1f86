"""The hunches of a game that is played in rounds: each is kept secret, and all are scored at the reveal."""

from collections.abc import Callable
from typing import Any, NamedTuple

from engine.core.audience import PUBLIC, Seat
from engine.core.game import Standing, Tell, View


class Guessed(NamedTuple):
    """The event of a hunch, told only to its player."""

    round: int
    seat: Seat
    hunch: str
    pick: Seat | str


class HunchScored(NamedTuple):
    """The event that tells the table whether a hunch was right."""

    round: int
    seat: Seat
    hunch: str
    pick: Seat | str
    right: bool


def standing_of(view: View[Any, None], seat: Seat, side: str, *, bluffed: bool) -> Standing:
    marks = [scored.right for scored in view.all(HunchScored) if scored.seat == seat]
    return Standing(side, bluffed, len(marks), sum(marks))


class Hunches:
    """The hunches of one game, kept until they can be scored."""

    def __init__(self, tell: Tell) -> None:
        self._tell = tell
        self._made: list[Guessed] = []

    def note(self, round_number: int, seat: Seat, hunch: str, pick: Seat | str | None) -> None:
        """A hunch that was passed leaves no trace."""
        if pick is not None:
            self._made.append(Guessed(round_number, seat, hunch, pick))
            self._tell(seat, self._made[-1])

    def score(self, is_right: Callable[[Guessed], bool | None]) -> None:
        """`is_right` gives `None` for a guess about something that never came to pass."""
        for guess in self._made:
            if (right := is_right(guess)) is not None:
                self._tell(PUBLIC, HunchScored(*guess, right))
