"""Messages that lie over the top of any screen, one at a time, instead of a message box."""

from collections import deque
from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QSizeF
from PySide6.QtGui import QMouseEvent

from engine.core.messages import Message
from gui.kit.area import Area, Panel
from gui.kit.clock import Clock
from gui.kit.controls import Button, IconButton
from gui.kit.pressable import Action
from gui.kit.theme import BODY, GOLD, HEIGHT, LEFT, WARNING, WIDTH
from gui.kit.typeset import text_height
from gui.text import Text

_WIDTH = 860
_PASSING_SECONDS = 12
_STYLE = BODY.but(size=19, align=LEFT)


class Notice(NamedTuple):
    message: Message
    undo: Action | None
    must_be_read: bool


class Notices(Area):
    """Trouble stays until it is dismissed. Other notices pass by themselves."""

    def __init__(self, clock: Clock, text: Callable[[], Text]) -> None:
        super().__init__(design=QSizeF(_WIDTH, 60))
        self._text = text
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
        words, room = text(notice.message), _WIDTH - 84 - (150 if notice.undo else 0)
        height = max(50, text_height(words, _STYLE, room) + 18)
        self.design.setHeight(height)
        self.place(Panel(WARNING if notice.must_be_read else GOLD, opacity=1), 0, 0, _WIDTH, height)
        self.label(words, _STYLE, 22, 0, room, height)
        if notice.undo:
            self.place(Button("notice-undo", text("undo"), self.undo), _WIDTH - 204, height / 2 - 24, 144, 48)
        self.place(
            IconButton("notice-close", text("close"), self.dismiss, "close"), _WIDTH - 56, height / 2 - 24, 48, 48
        )

    def fit(self) -> None:
        if window := self.parentWidget():
            unit = min(window.width() / WIDTH, window.height() / HEIGHT)
            size = (self.design * unit).toSize()
            self.setGeometry((window.width() - size.width()) // 2, round(6 * unit), size.width(), size.height())
            self.lay_out()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        event.accept()
