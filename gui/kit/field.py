"""A line to type in."""

from typing import cast

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QFocusEvent, QGuiApplication, QInputMethodEvent, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QLineEdit

from gui.kit.area import Scaled
from gui.kit.drawing.fonts import font
from gui.kit.drawing.typeset import text_width
from gui.kit.pressable import scroll_to
from gui.kit.theme import BODY, GOLD, INK, LINE, MUTED, TEXT, TextSize

_PADDING = 12


class Field(QLineEdit, Scaled):
    """A line to type in, whose words shrink to stay whole. A `quiet` one looks like a label until it is pointed at."""

    def __init__(self, name: str, label: str, words: str = "", *, quiet: bool = False) -> None:
        super().__init__(words)
        self._quiet = quiet
        self._composing = ""
        self.setObjectName(name)
        self.setAccessibleName(label)
        self.setPlaceholderText("" if quiet else label)
        self.setCursorPosition(0)
        # The menu would be a grey window of its own, and taking the focus would close a visit.
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)

    def typed(self) -> str:
        """Everything typed, with the Hangul syllable that is still being composed."""
        if self._composing:
            QGuiApplication.inputMethod().commit()
        position = self.cursorPosition()
        return self.text()[:position] + self._composing + self.text()[position:]

    def empty(self) -> None:
        self._composing = ""
        QGuiApplication.inputMethod().reset()
        self.clear()

    def event(self, event: QEvent) -> bool:
        asks = event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent)
        if asks and cast(QKeyEvent, event).matches(QKeySequence.StandardKey.Undo) and not self.isUndoAvailable():
            return False  # With no typing to undo, the key is the window's.
        return super().event(event)

    def inputMethodEvent(self, event: QInputMethodEvent) -> None:
        self._composing = event.preeditString()
        super().inputMethodEvent(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if event.reason() != Qt.FocusReason.MouseFocusReason:
            scroll_to(self)

    def save_state(self) -> object:
        return None if self._quiet else self.typed()

    def restore_state(self, memory: object) -> None:
        self.setText(str(memory))

    def clear_secrets(self) -> None:
        self.blockSignals(True)
        self.setText("")

    def rescaled(self) -> None:
        style = BODY.but(bold=self._quiet)
        needed = text_width(self.text() or self.placeholderText(), style)
        size = TextSize.of(style) * min(1, (self.box.width() - 2 * _PADDING - 12) / max(needed, 1))
        self.setFont(font(max(1, int(size * self.unit)), bold=self._quiet))
        self.setStyleSheet(typing_look("QLineEdit", self.unit, (0, _PADDING), quiet=self._quiet))


def typing_look(kind: str, unit: float, padding: tuple[int, int], *, quiet: bool = False) -> str:
    """The style sheet of a Qt class that is typed in. `padding` is that above the words, then that beside them."""
    line, radius = (max(1, round(units * unit)) for units in (2, 12))
    above, beside = (round(units * unit) for units in padding)
    resting = "transparent" if quiet else None
    return (
        f"{kind} {{ color: {TEXT}; background: {resting or INK}; border: {line}px solid {resting or LINE};"
        f" border-radius: {radius}px; padding: {above}px {beside}px;"
        f" placeholder-text-color: {MUTED}; selection-background-color: {GOLD}; selection-color: {INK} }}"
        f"{kind}:hover {{ border-color: {LINE} }}"
        f"{kind}:focus {{ background: {INK}; border-color: {MUTED} }}"
    )
