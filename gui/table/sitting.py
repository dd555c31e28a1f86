"""A match that people are playing: it is saved after every answer, and gives out nothing but views."""

from collections.abc import Callable
from typing import Any

from engine.core.audience import Viewer
from engine.core.game import View
from engine.core.questions import Answer
from engine.storage.roster import Player
from engine.storage.saves import AnyMatch, SavedGame, TimerState
from gui.kit.pressable import Action
from gui.table.host import Host


class Sitting:
    """A `practice` sitting is never saved."""

    on_leave: Action | None = None
    """Where Esc leads instead of to the pause menu."""

    def __init__(self, host: Host, saved: SavedGame, match: AnyMatch, *, practice: bool = False) -> None:
        self.saved = saved
        self.practice = practice
        self._host = host
        self._match = match
        self._saves = not practice

    def stop_saving(self) -> None:
        """After an unexpected error the match cannot be trusted, and the last save stands."""
        self._saves = False

    def players(self) -> list[Player]:
        """In seat order, as the roster has them now, so that a name can be corrected at any time."""
        return self.saved.seated(self._host.roster)

    def view(self, viewer: Viewer) -> View[Any, Any]:
        return self._match.view(viewer)

    def answer(self, answer: Answer) -> None:
        self._match.answer(answer)
        self.save()

    def change(self, act: Callable[[AnyMatch], AnyMatch]) -> None:
        """For bots and undo: `act` moves the match on or gives another in its place, and that is saved once."""
        self._match = act(self._match)
        self.save()

    def save(self, timer: TimerState | None = None) -> None:
        if self._saves:
            self.saved = self.saved.after(self._match, self._host.clock.date(), timer)
            self._host.store.save_game(self.saved)


class Recollection(Sitting):
    """A finished game opened from the history. It has its events and no match."""

    def __init__(self, host: Host, saved: SavedGame, on_leave: Action) -> None:
        self.saved, self.practice, self.on_leave = saved, False, on_leave
        self._host, self._saves = host, False
        self._view = saved.finished_view()

    def view(self, viewer: Viewer) -> View[Any, Any]:
        return self._view
