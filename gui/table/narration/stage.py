"""Runs a sitting whose nights are called aloud."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from engine.core.audience import MODERATOR, PUBLIC, Seat
from engine.core.calls import TIME_UP, Called, Woke
from engine.core.game import View
from engine.core.messages import Message
from engine.core.questions import Answer, PickOne
from engine.storage.saves import TimerState
from gui.table.game_ui import AnyGameUi
from gui.table.host import Host
from gui.table.narration.speaking import night_sound, say, trouble_of
from gui.table.sitting import Sitting
from gui.table.stage import Stage

if TYPE_CHECKING:
    from gui.table.narration.call import CallScreen

ScreenOfCall = Callable[["NarratedStage", View[Any, Any]], "CallScreen[Any, Any]"]
# A voice may spell out a name in another script, and must not be given up for that.
_SECONDS_FOR_NAMES = 20


class NarratedStage(Stage):
    """A call that was reached by playing starts at once. One that a saved game opens on waits for the table."""

    def __init__(
        self, host: Host, ui: AnyGameUi, sitting: Sitting, notices: Sequence[Message], screen_of_call: ScreenOfCall
    ) -> None:
        super().__init__(host, ui, sitting, notices)
        self.read_aloud = False
        """The table knows that there is no voice, and goes on by the captions."""
        self._screen_of_call = screen_of_call
        self._call: CallScreen[Any, Any] | None = None
        self._just_opened = self._resumed = True
        if sitting.view(PUBLIC).outcome is None:
            host.voice.wake()

    def present(self) -> None:
        question = self._sitting.view(MODERATOR).question
        self._resumed, self._just_opened, self._call = self._just_opened, False, None
        if question is None or question.refusal(TIME_UP) is not None:
            night_sound(self.host, False)
            super().present()
            return
        self._call = call = self._screen_of_call(self, self._sitting.view(PUBLIC))
        stored = self._sitting.saved.timer
        if self._resumed:
            call.wait_for_the_table(stored.seconds_left if stored and stored.key == self._call_key() else None)
        self.host.show(call)
        if not self._resumed:
            call.begin()

    def leave(self) -> None:
        if self._call is not None:
            self._call.stop()
        self._call = None
        self.host.voice.hush()
        super().leave()

    def announce(self, news: Iterable[str]) -> None:
        """Say the public news of the screen that play has just reached. A resumed game has told it already."""
        for words in () if self._resumed else news:
            say(self.host, words, spare_seconds=_SECONDS_FOR_NAMES)

    def go_on_as_things_are(self) -> None:
        self.read_aloud = trouble_of(self.host) is not None

    def awake(self) -> tuple[Seat, ...]:
        woke = self._sitting.view(MODERATOR).last(Woke)
        return woke.seats if woke else ()

    def due(self) -> PickOne | None:
        """The pick that the call is waiting for."""
        question = self._sitting.view(MODERATOR).question
        return question if isinstance(question, PickOne) and TIME_UP in question.instead else None

    def told_in_this_call(self, seat: Seat) -> tuple[View[Any, Any], View[Any, Any]]:
        """The view of `seat` with this call's events alone, which teammates may share, and its whole view."""
        view = self._sitting.view(seat)
        start = max(index for index, event in enumerate(view.events) if isinstance(event, Called))
        return replace(view, events=view.events[start + 1 :]), view

    def pick(self, answer: Answer, seconds_left: int) -> None:
        self._sitting.answer(answer)
        self.save_call(seconds_left)

    def save_call(self, seconds_left: int) -> None:
        self._sitting.save(TimerState(key=self._call_key(), seconds_left=seconds_left))

    def _call_key(self) -> str:
        return f"call/{len(self._sitting.view(PUBLIC).all(Called))}"
