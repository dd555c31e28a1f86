"""A timer, and the bar that shows it."""

from math import ceil

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QPainter

from gui.kit.area import Area, Piece
from gui.kit.clock import Clock
from gui.kit.controls import Button, IconButton, Look
from gui.kit.drawing.shapes import draw_box
from gui.kit.drawing.typeset import draw_text
from gui.kit.layout import CONTROL, FILL, GAP
from gui.kit.theme import BODY, GOLD, INK, LINE, MUTED, NOTE, TEXT, WARNING
from gui.text import Text

EXTENSION_SECONDS = 60
_BESIDE = 116


class Countdown(QObject):
    """A timer that counts down. It wakes only when the second that it shows changes."""

    ticked = Signal()
    switched = Signal()
    """It was started, paused or extended, or it ran out."""
    ended = Signal()

    def __init__(self, clock: Clock, total: int, left: int | None = None) -> None:
        super().__init__()
        self.total = max(total, left or 0)
        self._clock = clock
        self._left: float = total if left is None else left
        self._since: float | None = None
        self._alarm = clock.alarm(self, self._tick)

    @property
    def running(self) -> bool:
        return self._since is not None

    @property
    def seconds_left(self) -> int:
        return ceil(self._exactly_left() - 1e-6)

    def start(self) -> None:
        if not self.running and self._left > 0:
            self._since = self._clock.now()
            self._wait_for_next_second()
            self.switched.emit()

    def pause(self) -> None:
        if self.running:
            self._left, self._since = self._exactly_left(), None
            self._alarm.cancel()
            self.switched.emit()

    def extend(self) -> None:
        runs = self.running or self.seconds_left == 0
        self._left, self._since = self._exactly_left() + EXTENSION_SECONDS, None
        self.total = max(self.total, self.seconds_left)
        if runs:
            self.start()
        else:
            self.switched.emit()

    def _exactly_left(self) -> float:
        return max(0, self._left - (0 if self._since is None else self._clock.now() - self._since))

    def _wait_for_next_second(self) -> None:
        self._alarm.set(self._exactly_left() - (self.seconds_left - 1))

    def _tick(self) -> None:
        if self.seconds_left > 0:
            self._wait_for_next_second()
            self.ticked.emit()
            return
        self._left, self._since = 0, None
        self.switched.emit()
        self.ended.emit()


def clock_face(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"


class TimerFace(Piece):
    """What the timer is for, the time left and a bar."""

    def __init__(self, countdown: Countdown, purpose: str, text: Text) -> None:
        super().__init__()
        self.countdown, self._purpose, self._text = countdown, purpose, text
        countdown.ticked.connect(self._show_time)
        countdown.switched.connect(self._show_time)
        self._show_time()

    def short_caption(self) -> str:
        """For a face with room for a word or two."""
        if self.countdown.running:
            return self._purpose
        return self._text("timer-paused-short" if self.countdown.seconds_left else "timer-over-short")

    def _caption(self) -> str:
        countdown = self.countdown
        state = "timer-running" if countdown.running else "timer-paused" if countdown.seconds_left else "timer-over"
        return self._text(state, purpose=self._purpose)

    def _show_time(self) -> None:
        if self.parentWidget() is not None or not self.box.isValid():  # Not once it has been wiped.
            self.setAccessibleName(f"{self._caption()} {clock_face(self.countdown.seconds_left)}")
            self.update()

    def paint(self, painter: QPainter) -> None:
        left, box = self.countdown.seconds_left, self.box
        caption, digits, bar = box.rows(max(NOTE.size * 1.4, box.height() * 0.2), FILL, GAP + 2, gap=1)
        style = NOTE.but(colour=MUTED if left else WARNING, bold=not left)
        draw_text(painter, caption, self._caption(), style.filling(caption.height()))
        style = BODY.but(colour=TEXT if left else WARNING, bold=True)
        draw_text(painter, digits, clock_face(left), style.filling(digits.height()))
        draw_box(painter, bar, 5, INK if left else WARNING, LINE if left else None, 1)
        if left:
            bar.setWidth(max(10, bar.width() * left / self.countdown.total))
            draw_box(painter, bar, 5, GOLD if self.countdown.running else MUTED)


class TimerButton(Area):
    """The button that pauses a timer, or starts it again."""

    def __init__(self, countdown: Countdown, purpose: str, text: Text) -> None:
        super().__init__()
        self._countdown, self._purpose, self._text = countdown, purpose, text
        countdown.switched.connect(self._redraw)

    def build(self) -> None:
        countdown, text = self._countdown, self._text
        if countdown.running:
            switch = IconButton("timer-switch", text("timer-pause"), countdown.pause, "pause", Look.PLAIN)
        else:
            refusal = "" if countdown.seconds_left else text("timer-over", purpose=self._purpose)
            label = text("timer-start")
            switch = IconButton("timer-switch", label, countdown.start, "play", Look.PLAIN, refusal=refusal)
        self.place(switch, self.room)

    def _redraw(self) -> None:
        if self.parentWidget() is not None:
            self.rebuild()


class Timer(Area):
    """A timer's face, between the button that pauses it and one that adds a minute."""

    def __init__(self, countdown: Countdown, purpose: str, text: Text) -> None:
        super().__init__()
        self._countdown, self._purpose, self._text = countdown, purpose, text

    def build(self) -> None:
        left, face, right = self.room.columns(_BESIDE, FILL, _BESIDE, gap=2 * GAP)
        self.place(TimerFace(self._countdown, self._purpose, self._text), face)
        self.place(
            TimerButton(self._countdown, self._purpose, self._text), left.bottom_part(CONTROL).right_part(CONTROL)
        )
        self.place(
            Button("timer-extend", self._text("timer-extend"), self._countdown.extend), right.bottom_part(CONTROL)
        )
