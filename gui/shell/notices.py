"""Messages that lie over any screen, one at a time and where they hide least, instead of a message box."""

from collections import deque
from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QWidget

from engine.core.messages import Message
from gui.kit.area import Area, Panel
from gui.kit.clock import Clock
from gui.kit.controls import Button, IconButton
from gui.kit.drawing.typeset import text_height, text_width
from gui.kit.pressable import Action
from gui.kit.theme import BODY, GOLD, HEIGHT, LEFT, WARNING, WIDTH
from gui.table.screen import FOOT_Y
from gui.text import Text

_WIDEST = 860
_MARGIN = 6
_BELOW_THE_TOP_BAR = 78
_PASSING_SECONDS = 12
_STYLE = BODY.but(size=19, align=LEFT)


class Notice(NamedTuple):
    message: Message
    undo: Action | None
    must_be_read: bool


class Notices(Area):
    """Trouble stays until it is dismissed. Other notices pass by themselves."""

    def __init__(self, clock: Clock, text: Callable[[], Text]) -> None:
        super().__init__(design=QSizeF(_WIDEST, 60))
        self._text = text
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

    def undo(self) -> None:
        if self._queue and (undo := self._queue[0].undo):
            self.dismiss()
            undo()

    def refresh(self) -> None:
        self._alarm.cancel()
        if self._queue and not self.must_be_read:
            self._alarm.set(_PASSING_SECONDS)
        self.rebuild()
        self.fit()
        self.setVisible(bool(self._queue) and self.parentWidget() is not None)

    def build(self) -> None:
        if not self._queue:
            return
        text, notice = self._text(), self._queue[0]
        words, buttons = text(notice.message), 84 + (150 if notice.undo else 0)
        room = min(_WIDEST - buttons, text_width(words, _STYLE) + 8)
        width, height = room + buttons, max(50, text_height(words, _STYLE, room) + 18)
        self.design = QSizeF(width, height)
        self.place(Panel(WARNING if notice.must_be_read else GOLD), 0, 0, width, height)
        self.label(words, _STYLE, 22, 0, room, height)
        if notice.undo:
            self.place(Button("notice-undo", text("undo"), self.undo), width - 204, height / 2 - 24, 144, 48)
        self.place(
            IconButton("notice-close", text("close"), self.dismiss, "close"), width - 56, height / 2 - 24, 48, 48
        )

    def lie_over(self, screen: Area) -> None:
        self._screen = screen
        self.fit()

    def fit(self) -> None:
        if self._queue and (screen := self._screen) is not None:
            unit = min(screen.width() / WIDTH, screen.height() / HEIGHT)
            spare = QPointF(screen.width() - WIDTH * unit, screen.height() - HEIGHT * unit) / 2
            corner = spare + _clearest_spot(screen, self.design).topLeft() * unit
            self.setGeometry(QRectF(corner, self.design * unit).toRect())
            self.lay_out()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        event.accept()


def _clearest_spot(screen: Area, size: QSizeF) -> QRectF:
    """Near the top or the bottom. A hidden control counts for far more than hidden words."""
    parts = [
        (screen.design_box(part), 20 if part.objectName() else 1)
        for part in screen.findChildren(QWidget)
        if part.accessibleName() and part.isVisibleTo(screen)
    ]

    def hidden(spot: QRectF) -> float:
        covered = ((box.intersected(spot), weight) for box, weight in parts)
        return sum(box.width() * box.height() * weight for box, weight in covered)

    spare = WIDTH - size.width() - 2 * _MARGIN
    edges = (_MARGIN, HEIGHT - _MARGIN - size.height(), _BELOW_THE_TOP_BAR, FOOT_Y - _MARGIN - size.height())
    corners = (QPointF(_MARGIN + spare * share, y) for share in (0.5, 0.75, 0.25, 0, 1) for y in edges)
    return min((QRectF(corner, size) for corner in corners), key=hidden)
