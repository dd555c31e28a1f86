"""What a window needs between answers: when the curtain falls, and how a move is taken back."""

from engine.core.audience import Seat
from engine.core.chance import Chance
from engine.core.match import Match
from engine.core.messages import Message, RefusedError
from engine.demon_king.setup import DemonKingSetup
from engine.demon_king.state import TableState

DemonKingMatch = Match[DemonKingSetup, TableState]


def curtain_falls(setup: DemonKingSetup, showing: Seat | None, holder: Seat | None) -> bool:
    """Whether the laptop must be handed over to go from the view of `showing` to that of `holder`.

    `None` is the public view, which is also where a resumed game starts.
    """
    if holder is None:
        return False
    circle = setup.circle(holder)
    return showing not in circle and any(person not in circle for person in setup.people)


def undone(match: DemonKingMatch, seat: Seat, chance: Chance, answers: int = 1) -> DemonKingMatch:
    """A new match without the last `answers` of `seat`. Raises `RefusedError` beyond `TableState.undoable`."""
    if not 1 <= answers <= match.rules.state(seat).undoable:
        raise RefusedError(Message("demon-king-cannot-undo"))
    # A shuffle cannot be undone, so these last steps are all answers.
    return Match(match.game, match.setup, chance, match.steps[:-answers])
