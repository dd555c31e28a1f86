"""A human Sombra's authority: to kill, revive, swap two cards, count a vote again, and undo.

Each is told, for the recap. A mend changes what it names and no more, so no Lover follows and nobody shoots. The end
is checked only when the Sombra has finished, so that a slip can be undone before it decides anything.
"""

from itertools import combinations
from typing import NamedTuple

from engine.core.audience import MODERATOR, PUBLIC, Seat
from engine.mafia.events import DAWN_UNDONE, KILLED, RECOUNTED, REVIVED, SWAPPED, Mended
from engine.mafia.roles import known_to
from engine.mafia.table import MEND, Phase, Table

UNDO, RECOUNT, FINISH = (f"{MEND}{word}" for word in ("undo", RECOUNTED, "finish"))
_OPEN_TO_MENDS = (Phase.DAWN, Phase.DEBATE, Phase.ACCUSATIONS, Phase.VOTE, Phase.DEFENCE, Phase.RUNOFF, Phase.DUSK)
_OPPOSITE = {KILLED: REVIVED, REVIVED: KILLED, SWAPPED: SWAPPED}


def mend(what: str, *seats: Seat) -> str:
    """The answer that has these seats `KILLED`, `REVIVED` or `SWAPPED`."""
    return MEND + "/".join(map(str, (what, *sorted(seats))))


class Rewind(Exception):  # noqa: N818 - it is no error
    """The signal that the round is played again from `phase`."""

    def __init__(self, phase: Phase) -> None:
        super().__init__(phase)
        self.phase = phase


class Undoable(NamedTuple):
    """A mend, or a dawn, with the phase in which it was made."""

    what: str
    seats: tuple[Seat, ...]
    phase: Phase


class Authority:
    """What can still be mended. A dawn can be undone until the vote, and a vote counted again until the next dawn."""

    def __init__(self, players: int) -> None:
        self.undoable: list[Undoable] = []
        self._swaps = tuple(mend(SWAPPED, *pair) for pair in combinations(range(players), 2))
        self._vote_of_day: int | None = None

    def passed(self, table: Table, phase: Phase) -> None:
        self.undoable = [Undoable(DAWN_UNDONE, (), Phase.NIGHT)] * (phase is Phase.DAWN)
        if phase in (Phase.DAWN, Phase.VOTE):
            self._vote_of_day = table.round if phase is Phase.VOTE else None

    def answers(self, table: Table) -> tuple[str, ...]:
        answers = [RECOUNT] * (self._vote_of_day is not None)
        if table.phase is not Phase.VERDICT:
            answers += [UNDO] * bool(self.undoable) + [FINISH] * table.mending
        if table.phase in _OPEN_TO_MENDS and table.cards_known:
            for seat in range(len(table.cards)):
                if seat not in table.gone_home:
                    answers.append(mend(KILLED if seat in table.alive else REVIVED, seat))
            answers += self._swaps
        return tuple(answers)

    def mend(self, table: Table, answer: str) -> None:
        """Raises `Rewind` for a dawn or a vote, and `GameDecided` when the Sombra has finished."""
        if answer == FINISH:
            table.check_end()
        elif answer == RECOUNT:
            assert self._vote_of_day is not None
            table.round, self._vote_of_day = self._vote_of_day, None
            self._go_back(table, RECOUNTED, Phase.VOTE)
        elif answer == UNDO:
            self._undo(table, self.undoable.pop())
        else:
            what, *numbers = answer.removeprefix(MEND).split("/")
            self.undoable.append(Undoable(what, tuple(map(int, numbers)), table.phase))
            _change(table, Mended(table.round, what, self.undoable[-1].seats))

    def _undo(self, table: Table, last: Undoable) -> None:
        if last.what == DAWN_UNDONE:
            self._go_back(table, DAWN_UNDONE, Phase.NIGHT)
        _change(table, Mended(table.round, last.what, last.seats, undone=True))
        if table.phase is Phase.REVEAL:
            raise Rewind(last.phase)

    def _go_back(self, table: Table, what: str, phase: Phase) -> None:
        back = tuple(sorted(seat for seat in table.fallen if seat not in (*table.alive, *table.gone_home)))
        table.tell(PUBLIC, Mended(table.round, what, back))
        table.bring_back(back)
        table.fallen, table.shots_due, table.speaker, table.mending, self.undoable = [], False, None, False, []
        raise Rewind(phase)


def _change(table: Table, mended: Mended) -> None:
    what, seats = _OPPOSITE[mended.what] if mended.undone else mended.what, mended.seats
    table.tell(MODERATOR if what == SWAPPED else PUBLIC, mended)
    table.mending = True
    if what == KILLED:
        table.remove(seats)
    elif what == REVIVED:
        table.bring_back([seat for seat in seats if seat not in table.gone_home])
    else:
        before, (one, other) = list(table.cards), seats
        table.cards[one], table.cards[other] = before[other], before[one]
        table.forward = {seat for seat in table.forward if table.cards[seat] == before[seat]}
        for seat in range(len(before)):
            if seat in seats or known_to(seat, before, table.roles) != known_to(seat, table.cards, table.roles):
                table.deal_to(seat)
