"""The rows of the editors' lists and forms."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from gui.hunters_moon.sheet.words import dotted
from gui.kit.drawing.shapes import draw_badge, draw_box, draw_icon, inset
from gui.kit.drawing.typeset import draw_text, elided, text_width
from gui.kit.pressable import Action, Pressable
from gui.kit.theme import BODY, GOLD, LEFT, LINE, MOON, MUTED, NOTE, RAISED, RIGHT, TEXT, tint


class ListRow(Pressable):
    """One row of a list: a badge, a name and a line about it. What is cut short shows whole when pointed at."""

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
        super().__init__(name, dotted((title, about[:300])), on_press, picked=picked, refusal=refusal, tip=tip)
        self._title, self._about, self._icon, self._colour = title, about, icon, colour

    def clear_secrets(self) -> None:
        super().clear_secrets()
        self._title = self._about = ""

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
        draw_text(painter, room, elided(self._title, title, room.width()), title)


class ValueRow(Pressable):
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
    """A round tick box."""

    def paint(self, painter: QPainter) -> None:
        icon = "checkbox-marked-circle" if self.picked else "checkbox-blank-circle-outline"
        colour = LINE if self.refusal else GOLD if self.picked else TEXT if self.lit else MUTED
        draw_icon(painter, icon, self.box.center(), 30, colour)
