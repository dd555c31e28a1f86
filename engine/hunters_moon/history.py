"""Every position that the hunt has stood in, for undo and redo, and the log, which only grows."""

from typing import NamedTuple

from engine.core.audience import MODERATOR, PUBLIC
from engine.core.chance import Chance
from engine.core.events import Event
from engine.core.game import Tell
from engine.hunters_moon.commands import Command, Passion, Redo, Reply, Undo
from engine.hunters_moon.events import Did, is_secret
from engine.hunters_moon.play.checks import vet_dice
from engine.hunters_moon.play.hunt import Plan
from engine.hunters_moon.play.state import State
from engine.hunters_moon.play.transactions import Move, Run
from engine.hunters_moon.refusals import need


class Position(NamedTuple):
    """The state before a transaction and its moves so far. `lines` are its events, as places in the log."""

    before: State
    moves: tuple[Move, ...]
    lines: tuple[int, ...]
    showed_secret: bool = False
    depth: int = 0
    """How many commands wait for an improvised one."""
    written: int = 0
    """How long the log was."""


class Line(NamedTuple):
    """One line of the log. It is `struck` while an undo or a passion has taken it back."""

    event: Event
    struck: bool


class History:
    """The positions of a hunt so far, and its log."""

    def __init__(self, start: State, opening: list[Event], chance: Chance, tell: Tell) -> None:
        self._chance = chance
        self._tell = tell
        self.log: list[Line] = []
        self.subjects: set[str | None] = set()
        """Everything that the log has named."""
        self.has_secret_lines = False
        for event in opening:
            self._write(event)
        self.done = [Position(start, (), ())]
        self._undone: list[list[Position]] = []
        self.run = Run(start, chance)

    def vet(self, command: Command) -> tuple[Command, Plan | None]:
        if isinstance(command, Undo):
            need(len(self.done) > 1 and self.undone_by(command), "nothing-to-undo")
        elif isinstance(command, Redo):
            need(self._undone, "nothing-to-redo")
        elif isinstance(command, Passion):
            self._vet_passion(command)
        else:
            return self.run.vet(command)
        return command, None

    def undone_by(self, command: Undo) -> list[Position]:
        """The whole of a command that was improvised inside another leaves that one standing."""
        if command.to is not None:
            return [position for position in self.done[1:] if position.written > command.to]
        count, last = 1, self.done[-1]
        while command.whole and count < len(self.done) - 1:
            if (earlier := self.done[-count - 1]).before is not last.before or earlier.depth < last.depth:
                break
            count += 1
        return self.done[-count:]

    def play(self, command: Command) -> None:
        """`command` is vetted."""
        if isinstance(command, Undo):
            self._undone.append(self.undone_by(command))
            for _ in self._undone[-1]:
                self._mark(self.done.pop(), struck=True)
            self._mark(self.done[-1], struck=False)
            self._return("undo")
        elif isinstance(command, Redo):
            for position in self._undone.pop():
                self._stand_in(position)
            self._return("redo")
        else:
            self._undone.clear()
            if isinstance(command, Passion):
                command, self.run = self._with_passion(command), self._before_last_move()
            elif self.run.prompt is None:
                self.run = Run(self.run.hunt.state, self._chance)
            self.run.play(command)
            self._record()

    def _stand_in(self, position: Position) -> None:
        """Only the last position of each transaction stands."""
        if self.done[-1].before is position.before:
            self._mark(self.done[-1], struck=True)
        self._mark(position, struck=False)
        self.done.append(position)

    def _mark(self, position: Position, *, struck: bool) -> None:
        for line in position.lines:
            self.log[line] = Line(self.log[line].event, struck)

    def _before_last_move(self) -> Run:
        return Run(self.run.before, self._chance, self.run.moves[:-1])

    def _with_passion(self, passion: Passion) -> Reply:
        """Passion needs no prompt of its own: the last reply is played again with the same dice, and one turned."""
        rolled = self.run.hunt.last_roll
        need(rolled and rolled[0].takes_passion, "passion-roll")
        reply = self.run.moves[-1].command
        assert rolled is not None
        assert isinstance(reply, Reply)
        update = {"dice": rolled[1], "passion": (*reply.passion, passion), "anyway": reply.anyway or passion.anyway}
        return reply.model_copy(update=update)

    def _vet_passion(self, passion: Passion) -> None:
        reply, hunt = self._with_passion(passion), self._before_last_move().hunt
        assert self.run.hunt.last_roll is not None
        hunt.anyway = passion.anyway
        vet_dice(hunt, self.run.hunt.last_roll[0], reply)

    def _return(self, what: str) -> None:
        self.run = Run(self.done[-1].before, self._chance, self.done[-1].moves)
        self._write(Did(what))

    def _record(self) -> None:
        events, last = self.run.hunt.events, self.done[-1]
        lines: list[int] = []
        for line, event in zip(last.lines if last.before is self.run.before else (), events, strict=False):
            if type(self.log[line].event) is not type(event) or self.log[line].event != event:
                break
            lines.append(line)
        lines += [self._write(event) for event in events[len(lines) :]]
        run = self.run
        self._stand_in(
            Position(run.before, run.moves, tuple(lines), run.hunt.showed_secret, len(run.set_aside), len(self.log))
        )

    def _write(self, event: Event) -> int:
        self.log.append(Line(event, False))
        if isinstance(event, Did):
            self.subjects.add(event.subject)
        self.has_secret_lines |= is_secret(event)
        self._tell(MODERATOR if is_secret(event) else PUBLIC, event)
        return len(self.log) - 1
