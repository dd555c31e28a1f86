"""Plays one call's cues by the clock."""

from collections.abc import Sequence
from itertools import accumulate

from PySide6.QtCore import QObject, QRectF, Signal
from PySide6.QtGui import QPainter

from gui.kit.area import Piece
from gui.kit.drawing.shapes import draw_box
from gui.kit.theme import INK, LINE, MUTED
from gui.table.host import Host
from gui.table.narration.script import Cue
from gui.table.narration.speaking import say

_WARNING_SECONDS = 3


class Timeline(QObject):
    """The player of a call's cues. It counts whole seconds, so that a laptop that stalls or sleeps skips none."""

    ticked = Signal()
    cue_changed = Signal()
    ended = Signal()

    def __init__(self, owner: QObject, host: Host, cues: Sequence[Cue]) -> None:
        super().__init__(owner)
        self._host = host
        self._seconds = [cue for cue in cues for _ in range(cue.seconds)]
        self._starts = set(accumulate((cue.seconds for cue in cues), initial=0))
        self._at, self._due = 0, host.clock.now()
        self._alarm = host.clock.alarm(self, self._tick)

    @property
    def cue(self) -> Cue:
        return self._seconds[self._at]

    @property
    def open_seconds(self) -> int:
        return sum(cue.is_open for cue in self._seconds)

    @property
    def open_seconds_left(self) -> int:
        return sum(cue.is_open for cue in self._seconds[self._at :])

    def start(self) -> None:
        self._due = self._host.clock.now()
        self._sound()

    def stop(self) -> None:
        self._alarm.cancel()

    def _sound(self) -> None:
        now = self._host.clock.now()
        self._due = max(self._due + 1, now + 0.5)
        self._alarm.set(self._due - now)
        if self._at in self._starts and self.cue.words:
            say(self._host, self.cue.words)
        elif self.cue.is_open and not self.cue.words and self.open_seconds_left == _WARNING_SECONDS:
            self._host.play_sound("tick")

    def _tick(self) -> None:
        if self._at + 1 == len(self._seconds):
            self.ended.emit()
            return
        self._at += 1
        self._sound()
        (self.cue_changed if self._at in self._starts else self.ticked).emit()


class TimeBar(Piece):
    """What is left of a call's time to act."""

    def __init__(self, timeline: Timeline) -> None:
        super().__init__()
        self._timeline = timeline
        timeline.ticked.connect(self.update)
        timeline.cue_changed.connect(self.update)

    def paint(self, painter: QPainter) -> None:
        bar, left = QRectF(self.box), self._timeline.open_seconds_left
        draw_box(painter, bar, bar.height() / 2, INK, LINE, 1)
        if left:
            bar.setWidth(max(bar.height(), bar.width() * left / self._timeline.open_seconds))
            draw_box(painter, bar, bar.height() / 2, MUTED)
