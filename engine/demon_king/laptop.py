"""What a window needs between answers: when the curtain falls, and how a move is taken back."""

from collections.abc import Iterable

from engine.core.audience import Seat
from engine.core.chance import Chance
from engine.core.match import Match
from engine.core.messages import Message, RefusedError
from engine.demon_king.events import Left
from engine.demon_king.setup import DemonKingSetup
from engine.demon_king.state import TableState

DemonKingMatch = Match[DemonKingSetup, TableState]


def curtain_falls(setup: DemonKingSetup, showing: Seat | None, holder: Seat | None) -> bool:
    """Whether the laptop must be handed over to go from the view of `showing` to that of `holder`.

    `None` is the public view, which is also where a resumed game starts.
    """
    return holder is not None and showing not in setup.hand_viewers(holder) and setup.is_watched(holder)


def seated_after(setup: DemonKingSetup, departures: Iterable[Left]) -> DemonKingSetup:
    """`TableState.seated`, from the events alone."""
    for seat, bot in departures:
        setup = setup.with_bot(seat, bot)
    return setup


def undone(match: DemonKingMatch, seat: Seat, chance: Chance, answers: int = 1) -> DemonKingMatch:
    """A new match without the last `answers` of `seat`. Raises `RefusedError` beyond `TableState.undoable`."""
    if not 1 <= answers <= match.rules.state(seat).undoable:
        raise RefusedError(Message("demon-king-cannot-undo"))
    # A shuffle cannot be undone, so these last steps are all answers.
    return Match(match.game, match.setup, chance, match.steps[:-answers])
