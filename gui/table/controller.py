"""Runs one session in the window: which screens are up, and whose view each is given."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from engine.core.audience import MODERATOR, PUBLIC, Seat, Viewer
from engine.core.calls import TIME_UP, Called
from engine.core.game import View
from engine.core.messages import Message
from engine.core.questions import Answer, Visit
from engine.core.record import ANSWER
from engine.core.visits import DONE
from engine.session import Session
from engine.storage.roster import Player
from gui.kit.pressable import Action
from gui.table.actions import LOOK_AGAIN, Actions, PrivateTurn
from gui.table.bot_pacer import BotPacer
from gui.table.bot_seats import bots_of, seated_with_bots
from gui.table.game_screen import GameScreen
from gui.table.game_ui import AnyGameUi
from gui.table.host import Host
from gui.table.narration.call import CallScreen, state_of_call
from gui.table.narration.speaking import night_sound
from gui.table.pause import Leaving, PauseMenu, WhoLooks, leaving_message
from gui.table.question_timer import QuestionTimer
from gui.table.secrets.curtain import Curtain
from gui.table.secrets.screen import SecretScreen

AnyView = View[Any, Any]


class GameController:
    """The router between a session and its screens: a public one, and at times a secret one over it.

    `notices` are shown on the first curtain. With `on_leave`, Esc leads there instead of to the pause menu.
    """

    def __init__(
        self,
        host: Host,
        ui: AnyGameUi,
        session: Session,
        notices: Sequence[Message] = (),
        *,
        practice: bool = False,
        on_leave: Action | None = None,
    ) -> None:
        self.notices = notices
        self.is_practice = practice
        self._host, self._ui, self._session, self._on_leave = host, ui, session, on_leave
        self._public_view = session.view(PUBLIC)
        self._public: GameScreen[Any, Any] | None = None
        self._secret: SecretScreen[Any, Any] | None = None
        self._showing: Viewer | None = None
        self._turn: PrivateTurn | None = None
        self._drafts: defaultdict[Viewer, dict[str, Any]] = defaultdict(dict)
        self._resumed = True
        self._looks_told = self._looks_on_arrival = len(session.saved.looks) if self._public_view.outcome else 0
        self._timer = QuestionTimer(host, session)
        self._bots = BotPacer(host, session, self._holds_bots, self._is_covered)

    @property
    def shows_a_secret(self) -> bool:
        return self._secret is not None

    def start(self) -> None:
        self._resumed, self._session.on_change = True, self._route
        if self._public_view.outcome is None and self._ui.is_narrated(self._public_view.setup):
            self._host.voice.wake()
        self._route()

    def leave(self) -> None:
        self._timer.hold()
        self._timer.keep_only_for(None)
        self._bots.stop()
        self._public = self._secret = self._showing = None
        self._host.voice.hush()
        night_sound(self._host, False)

    # Which screens are up

    def _route(self) -> None:
        view = self._public_view = self._session.view(PUBLIC)
        if not self._session.waits_for_a_bot:  # The table's time runs on while a bot answers it.
            self._timer.keep_only_for(view.question.key if view.question else None)
        viewer = None if view.outcome else self._ui.viewer_after(self._showing, view, self._actions(self._showing))
        if viewer is None:
            self._close_secret()
        if self._turn is not None and self._turn.visit != self._ui.visit_of(view):
            self._turn = None
        self._bots.wait_for_next(None if view.outcome else self._ui.seconds_to_think(view))
        self._present_public(view)
        if viewer is not None:
            self._present_secret(self._session.view(viewer))
        self._resumed = False

    def _present_public(self, view: AnyView) -> None:
        old = self._public
        if old is not None and view.outcome is None and old.stays_for(view):
            old.present(view)
            return
        if old is not None and old.seen_by_all:
            self._looks_told = self._looks_on_arrival  # The whole table has had a screen on which to read of them.
        self._looks_on_arrival = len(self._session.saved.looks)
        screen = self._public = self._ui.screen_for(view, self._actions(PUBLIC))
        self._host.show(screen, beneath_overlays=self._secret is not None)
        if not screen.has_night_sound:
            night_sound(self._host, False)
        if screen.sound and not self._resumed:
            self._host.play_sound(screen.sound)
        screen.arrived()

    def _present_secret(self, view: AnyView) -> None:
        if self._secret is not None and self._secret.stays_for(view):
            self._showing = view.viewer
            self._secret.present(view)
        else:
            self._close_secret()
            self._open_secret(view, self._actions(view.viewer))

    def _open_secret(self, view: AnyView, actions: Actions) -> None:
        screen = self._ui.secret_screen_for(view, actions)
        screen.closed.connect(partial(self._secret_closed, self._secret, self._showing))
        self._secret, self._showing = screen, view.viewer
        self._host.open_overlay(screen)
        screen.arrived()

    def _close_secret(self) -> None:
        if self._secret is not None:
            self._host.close_overlays()

    def _secret_closed(self, beneath: SecretScreen[Any, Any] | None, showing: Viewer | None) -> None:
        """A look again may lie over a seat's screen that is no secret."""
        self._secret, self._showing = beneath, showing

    def _is_covered(self) -> bool:
        return not any(screen is not None and screen.isVisible() for screen in (self._public, self._secret))

    def _holds_bots(self) -> bool:
        return self._ui.holds_bots(self._session.view(PUBLIC), self._actions(PUBLIC))

    # What screens may do

    def _actions(self, viewer: Viewer | None) -> Actions:
        session, viewer = self._session, PUBLIC if viewer is None else viewer
        return Actions(
            host=self._host,
            game_id=self._ui.id,
            saved_id=session.saved.id,
            is_practice=self.is_practice,
            is_narrated=self._ui.is_narrated(self._public_view.setup),
            is_new=all(kind != ANSWER for kind, *_ in session.saved.steps),
            resumed=self._resumed,
            in_a_call=session.accepts(TIME_UP),
            drafts=self._drafts[viewer],
            turn=self._turn if isinstance(viewer, int) else None,
            players=self._players,
            looks=self._looks,
            fresh_looks=lambda: self._looks(self._looks_told),
            take_notices=self._take_notices,
            answer=self._answer,
            can_take_back=lambda: session.can_take_back(self._holder(viewer)),
            take_back=lambda: self._take_back(self._holder(viewer)),
            rewinds=lambda: session.saved.rewinds,
            change_setup=session.change_setup,
            move_on=self._route,
            skip_bots=self._bots.skip,
            is_skipping=lambda: self._bots.skipping,
            countdown=self._timer.countdown,
            call_seconds_left=lambda: session.seconds_left(self._call_key()),
            save_call=lambda seconds: session.save_timer(self._call_key(), seconds),
            open_visit=self._open_visit,
            open_moderator_screen=lambda: self._present_secret(session.view(MODERATOR)),
            open_call=self._open_call,
            ask_who_looks=self._ask_who_looks,
            close_secret=self._close_secret,
            pause=self._pause,
            play_again=self._play_again,
            open_setup=self._open_setup,
            forget_game=self._forget_game,
        )

    def _players(self) -> list[Player]:
        seated = self._session.saved.seated(self._host.roster)
        text, view = self._host.text, self._public_view
        return self._ui.players_now(text, view, self._ui.shown_players(text, view.setup, seated))

    def _looks(self, start: int = 0) -> list[Seat]:
        """Without those of a late player whose coming was undone."""
        seats = [look.seat for look in self._session.saved.looks[start:]]
        present = len(self._players()) if seats else 0
        return [seat for seat in seats if seat < present]

    def _holder(self, viewer: Viewer) -> Viewer:
        """Teammates may share one secret screen, so its viewer can change."""
        return viewer if viewer == PUBLIC or self._showing is None else self._showing

    def _take_notices(self) -> Sequence[Message]:
        notices, self.notices = self.notices, ()
        return notices

    def _answer(self, answer: Answer) -> None:
        if self.is_practice and answer == DONE:
            self._open_setup()
        else:
            self._session.answer(answer)

    def _take_back(self, viewer: Viewer) -> None:
        self._resumed = True
        self._session.take_back(viewer)

    def _open_visit(self) -> None:
        visit = self._ui.visit_of(self._public_view)
        assert visit is not None
        self._turn = self._turn or PrivateTurn(visit, len(self._session.view(visit.seat).events))
        if self._session.accepts(self._ui.opening_answer):
            self._session.answer(self._ui.opening_answer)
        self._present_secret(self._session.view(visit.seat))

    def _call_key(self) -> str:
        return f"call/{len(self._public_view.all(Called))}"

    def _open_call(self, reader: Seat | None) -> None:
        if isinstance(self._public, CallScreen):
            self._public.state = state_of_call(self._session.view, reader)

    def _ask_who_looks(self) -> None:
        barred = self._ui.barred_from_looking(self._public_view)
        self._host.open_overlay(WhoLooks(self._host, self._players(), self._look_again, barred))

    def _look_again(self, seat: Seat) -> None:
        def close(_: Answer = None) -> None:
            self._host.close_overlay(curtain)

        def show() -> None:
            if turn.seconds_open == 0:
                self._session.note_look(seat)
            curtain.rebuild()
            self._open_secret(view, replace(self._actions(seat), turn=turn, answer=close, pause=close))

        view = replace(self._session.view(seat), question=None)
        turn = PrivateTurn(Visit(LOOK_AGAIN, seat, (seat,), choices=0), len(view.events))
        actions = replace(self._actions(PUBLIC), open_visit=show, pause=close, take_notices=tuple)
        curtain: Curtain[Any, Any] = Curtain(self._public_view, actions, turn.visit)
        self._host.open_overlay(curtain)
        if self._public is not None:
            self._public.rebuild()  # It is covered now, so it is built when it shows again, with the look in its bar.

    # The pause menu

    def _pause(self) -> None:
        if self.is_practice or self._on_leave is not None:
            (self._on_leave or self._open_setup)()
            return
        if self._secret is not None and self._secret.secret:
            self._close_secret()
        self._timer.hold()
        view, ui = self._public_view, self._ui
        answers = {} if view.outcome else ui.leave_answers(view)
        ways = {seat: partial(self._go_home, seat, way) for seat, way in answers.items() if self._session.accepts(way)}
        leaving = Leaving(self._players, ways, self._end_game, must_wait=bool(answers) and not ways)
        self._host.open_overlay(
            PauseMenu(
                self._host,
                ui.id,
                on_resume=self._timer.release,
                on_look_again=None if view.outcome else self._ask_who_looks,
                on_redeal=partial(self._host.redeal, self._session.saved) if ui.can_redeal else None,
                leaving=leaving,
            )
        )

    def _go_home(self, seat: Seat, answer: Answer) -> None:
        host, player = self._host, self._players()[seat]
        host.close_overlays()
        if host.roster.find(player.id) is not None:
            host.change_roster(host.roster.change(player.id, playing=False))
        self._public = None  # Its seats and its question have changed, so it does not stay.
        self._session.answer(answer)
        self._timer.release()
        host.notify(leaving_message(host.text, self._ui.id, "gone", name=player.name))

    def _end_game(self) -> None:
        host = self._host
        self._forget_game()
        host.go_home()
        host.notify(Message("game-ended"), partial(host.resume_game, self._session.saved))

    def _forget_game(self) -> None:
        self._timer.keep_only_for(None)
        self._session.stop_saving()
        self._on_leave = self._open_setup
        self._host.store.discard_game(self._session.saved)

    def _play_again(self) -> None:
        setup, people = self._public_view.setup, self._host.roster.tonight
        bots = bots_of(setup)
        if len(people) + sum(map(bool, bots)) == setup.players:
            self._host.start_game(self._ui.id, setup, seated_with_bots(self._host.text, people, bots))
        else:
            self._open_setup()

    def _open_setup(self) -> None:
        self._host.open_setup(self._ui.id)
