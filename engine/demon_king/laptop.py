"""What a window needs between answers: when the curtain falls, and for whom."""

from collections.abc import Iterable

from engine.core.audience import Seat
from engine.core.game import View
from engine.core.match import Match
from engine.core.questions import Visit
from engine.demon_king.events import Left, TurnBegan
from engine.demon_king.setup import DemonKingSetup
from engine.demon_king.state import TableState

DemonKingMatch = Match[DemonKingSetup, TableState]


def curtain_falls(setup: DemonKingSetup, showing: Seat | None, holder: Seat | None) -> bool:
    """Whether the laptop must be handed over to go from the view of `showing` to that of `holder`.

    `None` is the public view, which is also where a resumed game starts.
    """
    return holder is not None and showing not in setup.hand_viewers(holder) and setup.is_watched(holder)


def hand_over(public: View[DemonKingSetup, TableState]) -> Visit | None:
    """The visit that the game waits for, if only a person with a hidden hand can go on."""
    state, holder = public.state, public.state.holder
    if state.turn is None or holder is None or state.bot_decides or public.question is not None:
        return None
    purpose = "turn" if holder == state.turn.seat else "answer"
    return Visit(purpose, holder, (holder,), choices=0) if state.seated.is_watched(holder) else None


def has_a_move(view: View[DemonKingSetup, TableState]) -> bool:
    """Whether anything has been played since the deal. Until then the dials may still be turned."""
    latest = next((event for event in reversed(view.events) if not isinstance(event, Left)), None)
    turns = view.all(TurnBegan)
    return bool(turns) and latest is not turns[0]


def seated_after(setup: DemonKingSetup, departures: Iterable[Left]) -> DemonKingSetup:
    """`TableState.seated`, from the events alone."""
    for seat, bot in departures:
        setup = setup.with_bot(seat, bot)
    return setup
