"""Messages that lie over any screen, one at a time and where they hide least, instead of a message box."""

from collections import deque
from collections.abc import Callable, Iterable
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QWidget

from engine.core.messages import Message
from gui.kit.area import Area, Label, Panel
from gui.kit.clock import Clock
from gui.kit.controls import Button, IconButton
from gui.kit.drawing.typeset import text_height, text_width
from gui.kit.focus import takes_focus
from gui.kit.layout import BAR, CONTROL, FILL, GAP, MARGIN
from gui.kit.pressable import Action
from gui.kit.presses import SECOND_PRESS_SECONDS
from gui.kit.theme import BODY, GOLD, LEFT, WARNING
from gui.table.screen import frame_of
from gui.text import Text

_WIDEST = 860
_UNDO = 150
_CONTROL_COUNTS, _PICTURE_COUNTS = 1000, 30
"""How many times worse it is to hide one than to hide words."""
_PASSING_SECONDS = 12
_STYLE = BODY.but(align=LEFT)


class Notice(NamedTuple):
    """A message to the table, perhaps with a way to undo what it tells of."""

    message: Message
    undo: Action | None
    must_be_read: bool


class Notices(Area):
    """The queue of notices. Trouble stays until it is dismissed, and the others pass by themselves."""

    def __init__(self, clock: Clock, text: Callable[[], Text]) -> None:
        super().__init__(design=QSizeF(_WIDEST, BAR))
        self._text, self._clock, self._shown_at = text, clock, 0.0
        self._screen: Area | None = None
        self._queue: deque[Notice] = deque()
        self._alarm = clock.alarm(self, self.dismiss)
        self.hide()

    @property
    def must_be_read(self) -> bool:
        return bool(self._queue) and self._queue[0].must_be_read

    def add(self, notice: Notice) -> None:
        if self._queue and not self._queue[0].must_be_read:
            self._queue.popleft()
        if notice.must_be_read:
            self._queue.append(notice)
        else:
            self._queue.appendleft(notice)
        self.refresh()

    def dismiss(self) -> None:
        if self._queue:
            self._queue.popleft()
        self.refresh()

    def drop_passing(self) -> None:
        if self._queue and not self.must_be_read:
            self.dismiss()

    def play_goes_on(self) -> None:
        """A press elsewhere shows that mere news has been read, unless it is the second half of a double click."""
        is_mere_news = self._queue and self._queue[0].undo is None
        if is_mere_news and self._clock.now() - self._shown_at >= SECOND_PRESS_SECONDS:
            self.drop_passing()

    def undo(self) -> bool:
        """Whether there was anything to undo."""
        undo = self._queue[0].undo if self._queue else None
        if undo is not None:
            self.dismiss()
            undo()
        return undo is not None

    def refresh(self) -> None:
        self._alarm.cancel()
        self._shown_at = self._clock.now()
        if self._queue and not self.must_be_read:
            self._alarm.set(_PASSING_SECONDS)
        self.rebuild()
        self.fit()
        self.setVisible(bool(self._queue) and self.parentWidget() is not None)

    def build(self) -> None:
        if not self._queue:
            return
        text, notice = self._text(), self._queue[0]
        words, beside = text(notice.message), (MARGIN, _UNDO * bool(notice.undo), CONTROL + GAP)
        width = min(_WIDEST - sum(beside), text_width(words, _STYLE) + GAP)
        self.design = QSizeF(width + sum(beside), max(CONTROL, text_height(words, _STYLE, width) + 2 * GAP))
        _, room, undo, close = self.room.columns(beside[0], FILL, *beside[1:])
        self.place(Panel(WARNING if notice.must_be_read else GOLD), self.room)
        self.label(words, _STYLE, room)
        if notice.undo:
            self.place(Button("notice-undo", text("undo"), self.undo), undo.centred(height=CONTROL))
        self.place(IconButton("notice-close", text("close"), self.dismiss, "close"), close.centred(CONTROL, CONTROL))

    def lie_over(self, screen: Area) -> None:
        self._screen = screen
        self.fit()

    def fit(self) -> None:
        if self._queue and (screen := self._screen) is not None:
            page = screen.design
            unit = min(screen.width() / page.width(), screen.height() / page.height())
            spare = QPointF(screen.width() - page.width() * unit, screen.height() - page.height() * unit) / 2
            corner = spare + _clearest_spot(screen, self.design).topLeft() * unit
            self.setGeometry(QRectF(corner, self.design * unit).toRect())
            self.lay_out()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        event.accept()


def _clearest_spot(screen: Area, size: QSizeF) -> QRectF:
    """Near the top or the bottom, unless it would hide a control there. Pictures, such as dice, count next."""
    parts = [
        (
            screen.design_box(part),
            _CONTROL_COUNTS if takes_focus(part, screen) else 1 if isinstance(part, Label) else _PICTURE_COUNTS,
        )
        for part in screen.findChildren(QWidget)
        if part.accessibleName() and part.isVisibleTo(screen)
    ]

    def hidden(spot: QRectF) -> float:
        covered = ((box.intersected(spot), weight) for box, weight in parts if box.intersects(spot))
        return sum(box.width() * box.height() * weight for box, weight in covered)

    def best(levels: Iterable[float]) -> QRectF:
        corners = (QPointF(page.left() + spare * share, y) for y in levels for share in (0.5, 0.75, 0.25, 0, 1))
        return min((QRectF(corner, size) for corner in corners), key=hidden)

    page, body = screen.room.inset(GAP), frame_of(screen).body
    spare, lowest = page.width() - size.width(), page.bottom() - size.height()
    spot = best((page.top(), lowest, body.top() + GAP, body.bottom() - size.height()))
    if hidden(spot) > size.width() * size.height():
        spot = min(spot, best(range(int(page.top()), int(lowest), 2 * GAP)), key=hidden)
    return spot
