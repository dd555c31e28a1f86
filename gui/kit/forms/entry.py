"""Places to type in. They hand on every keystroke, so there is nothing to confirm and nothing to lose."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QPlainTextEdit

from gui.kit.area import Scaled
from gui.kit.drawing.fonts import font
from gui.kit.field import Field, typing_look
from gui.kit.pressable import Action, scroll_to
from gui.kit.theme import NOTE, TextSize

OnTyped = Callable[[str], object]
LONGEST_LINE, LONGEST_TEXT = 60, 4000


class Entry(Field):
    """A field that hands on each keystroke. Enter calls `on_enter`, or else goes on to the next control."""

    def __init__(
        self,
        name: str,
        label: str,
        words: str,
        on_typed: OnTyped,
        on_enter: Action | None = None,
        *,
        quiet: bool = False,
        longest: int = LONGEST_LINE,
    ) -> None:
        super().__init__(name, label, words, quiet=quiet)
        self.setMaxLength(longest)
        self.textEdited.connect(lambda typed: on_typed(typed.strip()))
        if on_enter is None:
            self.returnPressed.connect(self.focusNextChild)
        else:  # Queued, since it may rebuild the screen while this field is still handling its key.
            self.returnPressed.connect(on_enter, Qt.ConnectionType.QueuedConnection)

    def save_state(self) -> object:
        """Whoever was handed the keystrokes remembers them."""
        return None


class ProseBox(QPlainTextEdit, Scaled):
    """A box for text of several lines, which a `Field` cannot hold."""

    def __init__(self, name: str, label: str, words: str, on_typed: OnTyped, longest: int = LONGEST_TEXT) -> None:
        super().__init__()
        self._longest = longest
        self.setPlainText(words)
        self.setObjectName(name)
        self.setAccessibleName(label)
        self.setPlaceholderText(label)
        self.setTabChangesFocus(True)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._on_typed = on_typed
        self.textChanged.connect(self._typed)

    def _typed(self) -> None:
        if len(self.toPlainText()) > self._longest:
            self.setPlainText(self.toPlainText()[: self._longest])
        else:
            self._on_typed(self.toPlainText().strip())

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if event.reason() != Qt.FocusReason.MouseFocusReason:
            scroll_to(self)

    def clear_secrets(self) -> None:
        self.blockSignals(True)
        self.setPlainText("")

    def rescaled(self) -> None:
        self.setFont(font(max(1, int(TextSize.of(NOTE) * self.unit))))
        self.setStyleSheet(typing_look("QPlainTextEdit", self.unit, (7, 7)))
