"""The private screen: the same frame, buttons and timing for every role of every game."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from math import ceil
from random import Random
from typing import Generic, cast

from PySide6.QtCore import QSizeF
from PySide6.QtWidgets import QWidget

from engine.core.game import SetupT, StateT, View
from engine.core.questions import Answer, Option, PickOne, Visit
from engine.core.visits import DONE, Hunch
from engine.storage.roster import Player
from gui.kit.area import Area
from gui.kit.controls import Button, IconButton, Look
from gui.kit.focus import focusable
from gui.kit.pressable import Action
from gui.kit.theme import HEIGHT, MUTED, WIDTH
from gui.table.host import Host
from gui.table.screen import FOOT_HEIGHT, FOOT_Y, Overlay
from gui.table.secrets.curtain import text_for
from gui.table.widgets.countdown import Countdown
from gui.table.widgets.ring import Spot, SpotButton
from gui.text import Text

IDLE_SECONDS = 60
_CLOSE_QUARTERS = 0.62
_SPOT = "pick-"


@dataclass
class PrivateTurn:
    """What outlasts a visit's screen when the curtain closes early."""

    game_id: str
    visit: Visit
    players: Sequence[Player]
    answer: Callable[[Answer], None]
    pause: Action
    seconds_open: float = 0
    events_before: int = 0
    """How many of the visitor's events are from before this visit."""


class VisitScreen(Overlay, Generic[SetupT, StateT]):
    """A game fills in `build_secrets`, and makes what can be picked with `spot` or `option_button`.

    Each choice takes a pick and Confirm; declining is a pick like any other. Done waits for the least duration.
    """

    secret = True

    def __init__(self, host: Host, turn: PrivateTurn, view: View[SetupT, StateT]) -> None:
        super().__init__(host)
        self.game_id = turn.game_id
        self.turn = turn
        self.seat = turn.visit.seat
        self.players = turn.players
        self.view = view
        self.fresh_from = len(view.events)
        """Events from this index on came with the latest answer."""
        self.picked: tuple[Option] | None = None
        self._opened_at: float | None = host.clock.now()
        self._secrets: Area | None = None
        self._done: Button | None = None
        self._countdown: Countdown | None = None
        self._done_alarm = host.clock.alarm(self, self._count_down)
        self._idle_alarm = host.clock.alarm(self, self.close_overlay)
        self.touched()

    @property
    def text(self) -> Text:
        return text_for(self.host, self.players[self.seat])

    @property
    def choice(self) -> PickOne | None:
        """What is to be picked now, or `None` on the closing screen."""
        question = self.view.question
        return question if isinstance(question, PickOne) and question.topic != DONE else None

    def build_secrets(self, area: Area) -> None:
        """`area` has the screen's own size. The frame takes its top 60 units and its bottom right corner."""
        raise NotImplementedError

    def team_colour(self, colour: str) -> str:
        """A colour can be read from the corner of a neighbour's eye."""
        return MUTED if self.host.settings.close_quarters else colour

    def present(self, view: View[SetupT, StateT]) -> None:
        self.fresh_from, self.view, self.picked = len(self.view.events), view, None
        self.ignore_presses_briefly()
        self.setFocus()
        self.rebuild()

    def pick(self, option: Option) -> None:
        self.picked, self.fresh_from = (option,), len(self.view.events)
        self.rebuild()
        self.focus_on("confirm")

    def countdown(self, seconds: int, timeout: str) -> Countdown:
        """The visit's own timer: silent, and running only while the curtain is open.

        When it runs out it answers `timeout`, if the question takes that word.
        """
        if self._countdown is None:
            # A second is left of a timer that ran out just as the curtain closed, so that it still ends.
            left = max(1, ceil(seconds - self._seconds_open() - 1e-6)) if seconds else 0
            self._countdown = Countdown(self.host.clock, seconds, left)
            self._countdown.ended.connect(partial(self._time_out, timeout))
            self._countdown.start()
        return self._countdown

    def refusal_of(self, option: Option) -> str:
        why = self.choice.refusal(option) if self.choice else None
        return self.text(why) if why else ""

    def spot(self, option: Option, spot: Spot, described: str = "", on_rule: Action | None = None) -> SpotButton:
        return SpotButton(
            f"{_SPOT}{option}",
            spot,
            partial(self.pick, option) if self.choice else None,
            described=described,
            refusal=self.refusal_of(option),
            picked=self.picked == (option,),
            on_rule=on_rule,
        )

    def option_button(self, option: Option, label: str) -> Button:
        on_press = partial(self.pick, option)
        return Button(
            f"{_SPOT}{option}", label, on_press, refusal=self.refusal_of(option), picked=self.picked == (option,)
        )

    def decline_label(self) -> str:
        """The button that answers `None`; empty in a visit that has none."""
        return self.text("no-idea" if isinstance(self.choice, Hunch) else "do-nothing")

    def build(self) -> None:
        text, name = self.text, self.players[self.seat].name
        title = text("visit-title", game=text(f"game-{self.game_id}"), name=name)
        self.top_bar(IconButton("pause", text("pause"), self._pause, "pause"), title, text("visit-escape"))
        scale = _CLOSE_QUARTERS if self.host.settings.close_quarters else 1
        margin = QSizeF(WIDTH, HEIGHT) * (1 - scale) / 2
        self._secrets = Area(self._build_with_buttons, QSizeF(WIDTH, HEIGHT))
        self.place(self._secrets, margin.width(), margin.height(), WIDTH * scale, HEIGHT * scale).lower()

    def first_focus(self) -> QWidget | None:
        """At random, so that the number of arrow presses says nothing about the pick."""
        spots = [widget for widget in focusable(self) if widget.objectName().startswith(_SPOT)]
        return Random().choice(spots) if self.choice and spots else super().first_focus()

    def touched(self) -> None:
        self._idle_alarm.set(IDLE_SECONDS)

    def interrupted(self) -> None:
        self.close_overlay()

    def clear_secrets(self) -> None:
        self.turn.seconds_open, self._opened_at = self._seconds_open(), None
        self._done_alarm.cancel()
        self._idle_alarm.cancel()
        if self._countdown is not None:
            self._countdown.pause()
            self._countdown.deleteLater()
        self._countdown = None
        self.view, self.picked = replace(self.view, state=cast(StateT, None), events=(), question=None), None

    def _build_with_buttons(self, area: Area) -> None:
        self._done = None
        self.build_secrets(area)
        if self.choice is None:
            self._count_down()
            return
        text = self.text
        if label := self.decline_label():
            area.place(self.option_button(None, label), 846, FOOT_Y, 204, FOOT_HEIGHT)
        refusal = text("choose-first") if self.picked is None else ""
        area.place(
            Button("confirm", text("confirm"), self._confirm, Look.GOLD, refusal=refusal),
            1056,
            FOOT_Y,
            184,
            FOOT_HEIGHT,
        )

    def _count_down(self) -> None:
        area, text = self._secrets, self.text
        assert area is not None
        left = self.turn.visit.least_seconds * self.host.settings.pace / 100 - self._seconds_open()
        seconds = max(0, ceil(left - 1e-6))
        label = text("done-in", seconds=seconds) if seconds else text("done")
        refusal = text("done-wait") if seconds else ""
        old, self._done = self._done, Button("done", label, partial(self.turn.answer, DONE), Look.GOLD, refusal=refusal)
        area.place(self._done, 1056, FOOT_Y, 184, FOOT_HEIGHT)
        if old is not None:
            if self.focusWidget() is old:
                self._done.setFocus()
            area.remove(old)
        if seconds:
            self._done_alarm.set(left - (seconds - 1))

    def _seconds_open(self) -> float:
        return self.turn.seconds_open + (0 if self._opened_at is None else self.host.clock.now() - self._opened_at)

    def _time_out(self, timeout: str) -> None:
        """The clicks made so far still count, since one more would tell the table that time ran out."""
        if self.choice is None or timeout not in self.choice.instead:
            return
        picked, last_press, focused = self.picked, self._last_burst_press, self.window().focusWidget()
        self.turn.answer(timeout)
        self._last_burst_press = last_press
        if picked is not None and self.choice is not None:
            self.pick(picked[0] if picked[0] in self.choice.options else self.choice.options[0])
        if focused is not None and not self.isVisible():
            focused.setFocus()  # The rule book is open over the visit, and keeps the keys.

    def _confirm(self) -> None:
        assert self.picked is not None
        self.turn.answer(self.picked[0])

    def _pause(self) -> None:
        self.close_overlay()
        self.turn.pause()
