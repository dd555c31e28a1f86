"""Runs one sitting in the window: which screen is up, who may see what, and where each answer goes."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from engine.core.audience import MODERATOR, PUBLIC, Seat, Viewer
from engine.core.game import Setup, View
from engine.core.match import Match
from engine.core.messages import Message
from engine.core.questions import Answer, Visit
from engine.core.visits import DONE, OPEN
from engine.storage.roster import Player
from engine.storage.saves import AnyMatch, TimerState
from gui.kit.pressable import Action
from gui.table.game_ui import AnyGameUi
from gui.table.host import Host
from gui.table.pause import PauseMenu
from gui.table.screen import Screen
from gui.table.secrets.curtain import LOOK_AGAIN, Curtain
from gui.table.secrets.visit import PrivateTurn, VisitScreen
from gui.table.sitting import Sitting
from gui.table.widgets.countdown import Countdown

_SAVE_TIMER_EVERY = 5


class Stage:
    """`notices` are shown on the first curtain."""

    def __init__(self, host: Host, ui: AnyGameUi, sitting: Sitting, notices: Sequence[Message] = ()) -> None:
        self.host = host
        self.game_id = ui.id
        self._ui = ui
        self._sitting = sitting
        self._notices = notices
        self._countdown: Countdown | None = None
        self._timer_key = ""
        self._just_answered = False
        self.drafts: dict[str, Any] = {}
        """Half-entered answers by question key, for a question that is put again after somebody went home."""
        self._private: VisitScreen[Any, Any] | None = None

    def players(self) -> list[Player]:
        return self._sitting.players()

    @property
    def is_practice(self) -> bool:
        return self._sitting.practice

    def view_for(self, viewer: Viewer) -> View[Any, Any]:
        """For a game's own stage. A screen is handed its view, and never asks for one."""
        return self._sitting.view(viewer)

    def screen_for(self, view: View[Any, Any]) -> Screen:
        return self._ui.public_screen(self, view)

    def change_match(self, act: Callable[[AnyMatch], AnyMatch]) -> None:
        """For bots and undo: `act` moves the match on, or gives another in its place."""
        self._sitting.change(act)
        self.present()

    def replay_with(self, setup: Setup) -> None:
        """Go on under another setup, which must leave every step so far as it was."""
        self._sitting.saved = self._sitting.saved.model_copy(update={"setup": setup.model_dump(mode="json")})
        self.change_match(lambda match: Match(match.game, setup, self.host.chance(), match.steps))

    def present(self) -> None:
        view = self._sitting.view(PUBLIC)
        if view.visit is None:
            screen = self.screen_for(view)
            self.host.show(screen)
            if screen.sound and self._just_answered:
                self.host.play_sound(screen.sound)
            return
        turn = PrivateTurn(self.game_id, view.visit, self.players(), self._answer_in_private, self.pause)
        self.host.show(self.curtain_for(view, view.visit, partial(self._open, turn)))

    def curtain_for(self, public: View[Any, Any], visit: Visit, on_open: Action) -> Curtain:
        return Curtain(self.host, self.game_id, visit, self.players, on_open, self.pause, self.take_notices())

    @property
    def has_notices(self) -> bool:
        return bool(self._notices)

    def take_notices(self) -> Sequence[Message]:
        """They are given out once: to the first curtain, or to whatever a game has in its place."""
        notices, self._notices = self._notices, ()
        return notices

    def answer(self, answer: Answer) -> None:
        """Answer the public question."""
        self._drop_countdown()
        self._sitting.answer(answer)
        self._move_on()

    def open_moderator_screen(self) -> None:
        """It lies over the public screen, which the table display goes on showing. Put a hold before this."""
        self.host.open_overlay(self._ui.moderator_screen(self, self._sitting.view(MODERATOR)))

    def answer_as_moderator(self, answer: Answer) -> View[Any, Any] | None:
        """Gives the moderator's new view if the next question is theirs too. Otherwise the game moves on in public."""
        self._sitting.answer(answer)
        view = self._sitting.view(MODERATOR)
        if view.question is not None and view.question.asked == MODERATOR:
            return view
        self._move_on()
        return None

    def answer_in_passing(self, answer: Answer) -> View[Any, Any]:
        """Give an answer after which the same public question is put again. The screen and its timer stay."""
        self._sitting.answer(answer)
        self._save_timer()
        return self._sitting.view(PUBLIC)

    def countdown(self, seconds: int) -> Countdown:
        """The timer of the public question. In a resumed game it waits, paused, where it stood."""
        if self._countdown is None:
            question, stored = self._sitting.view(PUBLIC).question, self._sitting.saved.timer
            assert question is not None
            left = stored.seconds_left if stored is not None and stored.key == question.key else None
            self._timer_key, self._countdown = question.key, Countdown(self.host.clock, seconds, left)
            self._countdown.switched.connect(self._save_timer)
            self._countdown.ticked.connect(self._save_timer_now_and_then)
            self._countdown.ended.connect(partial(self.host.play_sound, "chime"))
            if left is None:
                self._countdown.start()
        return self._countdown

    def pause(self) -> None:
        if self._sitting.practice:
            self.change_setup()
            return
        if self._sitting.on_leave is not None:
            self._sitting.on_leave()
            return
        running = self._countdown if self._countdown is not None and self._countdown.running else None
        if running is not None:
            running.pause()
        view = self._sitting.view(PUBLIC)
        in_play = view.outcome is None
        leave_answers = self._ui.leave_answers(view) if in_play else None
        self.host.open_overlay(
            PauseMenu(
                self.host,
                self.game_id,
                self.players,
                on_resume=running.start if running is not None else None,
                on_look_again=self._look_again if in_play else None,
                on_redeal=self._redeal if in_play else None,
                barred_from_looking=self._ui.barred_from_looking(view),
                going_home=None
                if leave_answers is None
                else {seat: partial(self._go_home, seat, way, running) for seat, way in leave_answers.items()},
            )
        )

    def play_again(self) -> None:
        """With the same setup, if tonight's table still fits it."""
        setup = self._sitting.view(PUBLIC).setup
        if len(self.host.roster.tonight) == setup.players:
            self.host.start_game(self.game_id, setup)
        else:
            self.change_setup()

    def change_setup(self) -> None:
        self.host.open_setup(self.game_id)

    def leave(self) -> None:
        if self._countdown is not None:
            self._countdown.pause()
        self._drop_countdown()

    def _move_on(self) -> None:
        self._just_answered = True
        self.present()
        self._just_answered = False

    def _open(self, turn: PrivateTurn) -> None:
        view = self._sitting.view(turn.visit.seat)
        if view.question is not None and view.question.refusal(OPEN) is None:
            turn.events_before = len(view.events)
            self._sitting.answer(OPEN)
        self._show_private(turn, self._sitting.view(turn.visit.seat))

    def _show_private(self, turn: PrivateTurn, view: View[Any, Any]) -> None:
        turn.players = self.players()
        self._private = self._ui.visit_screen(self.host, turn, view)
        self.host.open_overlay(self._private)

    def _answer_in_private(self, answer: Answer) -> None:
        assert self._private is not None
        if answer != DONE:
            self._sitting.answer(answer)
            self._private.present(self._sitting.view(self._private.seat))
        elif self._sitting.practice:
            self.change_setup()
        else:
            self.answer(DONE)

    def _look_again(self, seat: Seat) -> None:
        def close(_: Answer = None) -> None:
            self.host.close_overlay(curtain)

        def show() -> None:
            view = self._sitting.view(seat)
            turn.events_before = len(view.events)
            self._show_private(turn, replace(view, question=None))

        visit = Visit(LOOK_AGAIN, seat, (seat,), choices=0)
        turn = PrivateTurn(self.game_id, visit, self.players(), close, close)
        curtain = Curtain(self.host, self.game_id, visit, self.players, show, close)
        self.host.open_overlay(curtain)

    def _go_home(self, seat: Seat, answer: Answer, interrupted: Countdown | None) -> None:
        """If the same question is put again, its timer goes on from where it stood."""
        self._sitting.answer(answer)
        question = self._sitting.view(PUBLIC).question
        if question is None or question.key != self._timer_key:
            self._drop_countdown()
        elif interrupted is not None:
            interrupted.start()
        self._save_timer()
        self.present()
        self.host.notify(Message("going-home-gone", name=self.players()[seat].name))

    def _redeal(self) -> None:
        self.leave()
        self.host.redeal(self._sitting.saved)

    def _save_timer(self) -> None:
        if self._countdown is not None:
            self._sitting.save(TimerState(key=self._timer_key, seconds_left=self._countdown.seconds_left))

    def _save_timer_now_and_then(self) -> None:
        if self._countdown is not None and self._countdown.seconds_left % _SAVE_TIMER_EVERY == 0:
            self._save_timer()

    def _drop_countdown(self) -> None:
        if self._countdown is not None:
            self._countdown.blockSignals(True)
            self._countdown.pause()
            self._countdown.deleteLater()
        self._countdown = None
