"""What the editors are made of."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFocusEvent, QPainter, QPalette
from PySide6.QtWidgets import QPlainTextEdit

from engine.hunters_moon.fields import LONGEST_NAME, LONGEST_TEXT
from gui.kit.area import Scaled
from gui.kit.field import Field
from gui.kit.fonts import font
from gui.kit.pressable import Action, Pressable, scroll_to
from gui.kit.shapes import draw_badge, draw_box, draw_icon, inset
from gui.kit.theme import BODY, GOLD, INK, LEFT, LINE, MOON, MUTED, NOTE, RAISED, RIGHT, TEXT, tint
from gui.kit.typeset import draw_text, elided, text_width

OnTyped = Callable[[str], object]


class Entry(Field):
    """Hands on every keystroke, so there is nothing to confirm and nothing to lose."""

    def __init__(self, name: str, label: str, words: str, on_typed: OnTyped, *, quiet: bool = False) -> None:
        super().__init__(name, label, words, quiet=quiet)
        self.setMaxLength(LONGEST_NAME)
        self.textEdited.connect(lambda typed: on_typed(typed.strip()))
        self.returnPressed.connect(self.focusNextChild)

    def remember(self) -> object:
        return None


class ProseBox(QPlainTextEdit, Scaled):
    def __init__(self, name: str, label: str, words: str, on_typed: OnTyped) -> None:
        super().__init__()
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
        if len(self.toPlainText()) > LONGEST_TEXT:
            self.setPlainText(self.toPlainText()[:LONGEST_TEXT])
        else:
            self._on_typed(self.toPlainText().strip())

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if event.reason() != Qt.FocusReason.MouseFocusReason:
            scroll_to(self)

    def forget(self) -> None:
        self.blockSignals(True)
        self.setPlainText("")

    def rescaled(self) -> None:
        self.setFont(font(max(1, int(18 * self.unit))))
        line, radius, padding = (max(1, round(units * self.unit)) for units in (2, 12, 7))
        self.setStyleSheet(
            f"QPlainTextEdit {{ color: {TEXT}; background: {INK}; border: {line}px solid {LINE};"
            f" border-radius: {radius}px; padding: {padding}px;"
            f" selection-background-color: {GOLD}; selection-color: {INK} }}"
            f"QPlainTextEdit:focus {{ border-color: {MUTED} }}"
        )
        palette = self.palette()
        palette.setColor(QPalette.ColorRole.PlaceholderText, QColor(MUTED))
        self.setPalette(palette)


class Row(Pressable):
    """A badge, a name and a line about it. Whatever is too long is cut short, and shown whole when pointed at."""

    def __init__(
        self,
        name: str,
        title: str,
        about: str,
        on_press: Action | None,
        icon: str = "",
        colour: str = MOON,
        *,
        picked: bool | None = None,
        refusal: str = "",
    ) -> None:
        tip = about[:300] if len(about) > 44 else ""
        super().__init__(name, title, on_press, picked=picked, refusal=refusal, tip=tip)
        self._about, self._icon, self._colour = about, icon, colour

    def ring(self) -> tuple[QRectF, float]:
        return self.box, 14

    def paint(self, painter: QPainter) -> None:
        body = inset(self.box, 2)
        painter.setOpacity(0.5 if self.refusal else 1)
        draw_box(painter, body, 12, RAISED if self.lit else tint(RAISED, 0.5), GOLD if self.picked else None, 2)
        side = min(56, body.height() - 16)
        if self._icon:
            draw_badge(painter, self._icon, QPointF(body.left() + 9 + side / 2, body.center().y()), side, self._colour)
        room = body.adjusted(side + 19 if self._icon else 14, 0, -8, 0)
        title = BODY.but(size=24 if side == 56 else 19, bold=True, align=LEFT)
        if self._about:
            about, line = NOTE.but(size=18 if side == 56 else 16, align=LEFT), 32 if side == 56 else 25
            lower = QRectF(room.left(), room.center().y(), room.width(), line - 3)
            draw_text(painter, lower, elided(self._about, about, room.width()), about)
            room = QRectF(room.left(), room.center().y() - line + 1, room.width(), line)
        draw_text(painter, room, elided(self.accessibleName(), title, room.width()), title)


class Choice(Pressable):
    """A label and its present value. Pressing it opens the choices."""

    def __init__(self, name: str, label: str, value: str, on_press: Action) -> None:
        super().__init__(name, f"{label}: {value}", on_press, tip=value[:300] if len(value) > 24 else "")
        self._label, self._value = label, value

    def ring(self) -> tuple[QRectF, float]:
        return self.box, 14

    def paint(self, painter: QPainter) -> None:
        body, label = inset(self.box, 2), BODY.but(size=19, align=LEFT, least=14)
        draw_box(painter, body, 12, RAISED if self.lit else tint(RAISED, 0.5))
        width = min(body.width() * 0.5, text_width(self._label, label) + 4)
        draw_text(painter, QRectF(12, body.top(), width, body.height()), self._label, label)
        room, value = body.adjusted(width + 18, 0, -32, 0), BODY.but(size=19, colour=MOON, bold=True, align=RIGHT)
        draw_text(painter, room, elided(self._value, value, room.width()), value)
        draw_icon(painter, "chevron-right", QPointF(body.right() - 17, body.center().y()), 24, MUTED)


class Tick(Pressable):
    def paint(self, painter: QPainter) -> None:
        icon = "checkbox-marked-circle" if self.picked else "checkbox-blank-circle-outline"
        colour = LINE if self.refusal else GOLD if self.picked else TEXT if self.lit else MUTED
        draw_icon(painter, icon, self.box.center(), 30, colour)
