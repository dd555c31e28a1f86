"""A player's private turn: the same presses and timing for every role of every game."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from math import ceil

from PySide6.QtCore import QSizeF
from PySide6.QtWidgets import QWidget

from engine.core.game import SetupT, StateT, View
from engine.core.messages import Message
from engine.core.questions import Option, PickOne
from engine.core.visits import DONE, Hunch
from gui.kit.area import Area
from gui.kit.controls import Button, IconButton, Look
from gui.kit.layout import FILL, Box
from gui.kit.theme import BODY, FINE_PRINT, GOLD
from gui.table.actions import Actions
from gui.table.round_table.seating import MOST_IN_A_HORSESHOE
from gui.table.secrets.content import VisitContent, VisitTimer
from gui.table.secrets.curtain import is_a_glance
from gui.table.secrets.screen import SecretScreen
from gui.table.secrets.visit_page import VisitPage, foot_of
from gui.table.widgets.countdown import Countdown, TimerFace
from gui.table.widgets.role_list import DeckPage, ListedRole

_LET_GO_SECONDS = 0.08
"""On a busy X11 desktop a key's repeat can look like a release, but then a press follows at once."""
_BRIGHTNESS, _BRIGHTNESS_A_SEAT = 27, 0.8


class RoleVisit(SecretScreen[SetupT, StateT]):
    """A visit in a game of hidden roles. The game fills in `content`, and places nothing.

    Each choice takes one press, and those that go `together` share a Confirm. Done waits for the least duration.
    A visit with no choice is a glance, which letting go of the curtain's hold ends, once that time is over.
    """

    def __init__(self, view: View[SetupT, StateT], actions: Actions) -> None:
        super().__init__(view, actions)
        assert actions.turn is not None
        self.turn, self.seat = actions.turn, actions.turn.visit.seat
        self.brightness = round(_BRIGHTNESS + _BRIGHTNESS_A_SEAT * min(len(self.players), MOST_IN_A_HORSESHOE))
        self.picks: list[Option] = []
        """What is picked and not yet confirmed."""
        self._ahead: PickOne | None = None
        self._opened_at: float | None = self.host.clock.now()
        self._content = VisitContent(card=None, prompt="")
        self._buttons: Area | None = None
        self._countdown: Countdown | None = None
        self._timed_out = self._sending = False
        self._is_held = is_a_glance(self.turn.visit) and self.host.settings.hold_to_open
        self._second = self.host.clock.alarm(self, self._count_down)
        self._released = self.host.clock.alarm(self, self._let_go)

    # What a game fills in

    def content(self) -> VisitContent:
        raise NotImplementedError

    def together(self) -> int:
        """How many choices, from the view's question on, share a confirmation. It must not depend on the deal."""
        return 1

    def progress(self) -> tuple[int, int]:
        """How many choices are confirmed, and of how many. With more than one, the prompt counts them."""
        return 0, self.together()

    def question_after(self, picks: Sequence[Option]) -> PickOne:
        """The question that would follow these answers, which are fewer than `together` and not given yet."""
        raise NotImplementedError

    def deck(self) -> Sequence[ListedRole]:
        """The roles in play, if the visit is to offer them."""
        return ()

    # Picking

    @property
    def choice(self) -> PickOne | None:
        """What a press would answer now, or `None` on the closing screen. A hunch cannot be passed here."""
        question = self._ahead or self.view.question
        if not isinstance(question, PickOne) or question.topic == DONE:
            return None
        if not isinstance(question, Hunch):
            return question
        # A real pick moves the hand to a new place, so a hunch must too.
        before = dict.fromkeys(self.picks[: self.together() - 1][-1:], Message("hunch-pick-another"))
        options = tuple(option for option in question.options if option is not None and option not in before)
        return replace(question, options=options, barred={**question.barred, **before})

    def pick(self, option: Option) -> None:
        """With all the picks made, it changes the last."""
        self.picks = [*self.picks[: self.together() - 1], option]
        if self._content.one_press and not self._seconds_left():
            self._finish()
        elif len(self.picks) < self.together():
            self._ahead = self.question_after(self.picks)
            self.turn_page()
        else:
            self.rebuild()
            if self.isVisible():
                self.focus_on("confirm")

    def start_afresh(self) -> None:
        self.picks, self._ahead = [], None
        if not self._timed_out:
            self.ignore_presses_briefly()
        if self.isVisible():
            self.setFocus()

    def present(self, view: View[SetupT, StateT]) -> None:
        if not self._sending:
            super().present(view)

    def _start_over(self) -> None:
        self.start_afresh()
        self.rebuild()

    def _send(self, answers: Sequence[Option]) -> None:
        """Only what follows the last is shown."""
        self._sending = True
        for answer in answers[:-1]:
            self.do.answer(answer)
        self._sending = False
        self.do.answer(answers[-1])

    def _finish(self) -> None:
        self._send([*self.picks, DONE])

    def hold_changed(self, down: bool) -> None:
        if down:
            self._released.cancel()
        elif self._is_held:
            self._released.set(_LET_GO_SECONDS)

    def _let_go(self) -> None:
        """Whoever lets go early keeps the screen, and presses Done."""
        self._is_held = False
        if self.isVisible() and not self._seconds_left():
            self._finish()
        else:
            self._count_down()

    def go_under(self) -> None:
        super().go_under()
        self._is_held = False
        self.rebuild()

    def first_focus(self) -> QWidget | None:
        return super().first_focus() if self.choice else self.findChild(Button, "done")

    def clear_secrets(self) -> None:
        self.turn.seconds_open, self._opened_at = self._seconds_open(), None
        self._second.cancel()
        self._released.cancel()
        if self._countdown is not None:
            self._countdown.pause()
            self._countdown.deleteLater()
        self._countdown = self._buttons = self._ahead = None
        self.picks, self._content = [], VisitContent(card=None, prompt="")
        super().clear_secrets()

    # Drawing

    def build_bar(self) -> None:
        text, pause = self.text, IconButton("pause", self.text("pause"), self.pause, "pause")
        button = self.take_back_button()
        if button is None and (roles := self.deck()):
            button = Button("deck", text("tonights-roles"), partial(self._open_deck, roles), Look.BARE, icon="cards")
        self.top_bar(pause, self.title(), text("visit-escape"), button)

    def _open_deck(self, roles: Sequence[ListedRole]) -> None:
        self.host.open_overlay(DeckPage(self.host, self.text, roles))

    def build(self) -> None:
        self._content = self.content()
        super().build()
        # Apart from the secrets, whose light is evened out: the buttons change alike for every role.
        scale = self.close_quarters_scale if self.at_close_quarters else 1
        row, middle = foot_of(self)[1], self.room.center()
        placed = Box(middle + (row.topLeft() - middle) * scale, row.size() * scale)
        self._buttons = self.place(Area(self._build_buttons, QSizeF(row.size())), placed)

    def build_secrets(self, area: Area) -> None:
        content, text = self._content, self.text
        made, count = self.progress()
        if self.choice is not None and count > 1:
            number = made + min(len(self.picks) + 1, self.together())
            content = replace(content, prompt=text("visit-pick-of", number=number, of=count, prompt=content.prompt))
        timer = content.timer if self.choice else None
        page = VisitPage(
            content=content,
            text=text,
            seat=self.seat,
            choice=self.choice,
            earlier=self.picks[: self.together() - 1],
            picks=self.picks[self.together() - 1 :],
            plain=self.at_close_quarters,
            on_pick=self.pick,
            on_rule=self.open_rules,
        )
        page.place(area, timer and TimerFace(self._timer(timer), timer.purpose, text))

    def _build_buttons(self, area: Area) -> None:
        text, seconds, (left, right) = self.text, self._seconds_left(), area.room.columns(area.room.height(), FILL)
        if self.choice is None:
            label = "let-go" if self._is_held else "done"
            words, refusal = (text(f"{label}-in", seconds=seconds), text("done-wait")) if seconds else (text(label), "")
            area.place(Button("done", words, self._finish, Look.GOLD, refusal=refusal), area.room)
        elif self._content.one_press:
            words = text("one-press-in", seconds=seconds) if self.picks else text("one-press")
            area.label(words, BODY.but(colour=GOLD, bold=True, least=FINE_PRINT), area.room)
        else:
            if self.picks and self.together() > 1:
                area.place(IconButton("start-over", text("start-over"), self._start_over, "undo", Look.PLAIN), left)
            is_short = len(self.picks) < self.together()
            refusal = text("choose-next" if self.picks else "choose-first") if is_short else ""
            confirm = Button("confirm", text("confirm"), partial(self._send, self.picks), Look.GOLD, refusal=refusal)
            area.place(confirm, right)
        if seconds and (self.choice is None or self._content.one_press):
            self._second.set(self._time_left() - (seconds - 1))

    # Time

    def _time_left(self) -> float:
        """Somebody alone among bots has nobody to hide a short turn from, but must not lose a glance by letting go."""
        waits = is_a_glance(self.turn.visit) or sum(not player.is_bot for player in self.players) > 1
        return waits * self.turn.visit.least_seconds * self.host.settings.pace / 100 - self._seconds_open()

    def _seconds_left(self) -> int:
        return max(0, ceil(self._time_left() - 1e-6))

    def _seconds_open(self) -> float:
        return self.turn.seconds_open + (0 if self._opened_at is None else self.host.clock.now() - self._opened_at)

    def _count_down(self) -> None:
        if self._content.one_press and self.picks and not self._seconds_left():
            self._finish()
        elif self._buttons is not None:
            self._buttons.rebuild()

    def _timer(self, timer: VisitTimer) -> Countdown:
        if self._countdown is None:
            # A second is left of a timer that ran out just as the curtain closed, so that it still ends.
            left = max(1, ceil(timer.seconds - self._seconds_open() - 1e-6)) if timer.seconds else 0
            self._countdown = Countdown(self.host.clock, timer.seconds, left)
            self._countdown.ended.connect(partial(self._time_out, timer.timeout))
            self._countdown.start()
        return self._countdown

    def _time_out(self, timeout: str) -> None:
        """The clicks made so far still count, since one more would tell the table that time ran out."""
        if self.choice is None or timeout not in self.choice.instead:
            return
        picks, self._timed_out = self.picks, True
        self.do.answer(timeout)
        self._timed_out = False
        for picked in picks:
            if self.choice is not None:
                self.pick(picked if picked in self.choice.options else self.choice.options[0])
