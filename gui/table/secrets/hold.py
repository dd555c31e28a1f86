"""A moon that must be held for half a second, so that nothing opens by accident."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import QWidget

from engine.core.game import SetupT, StateT
from gui.kit.area import Area, Drawing
from gui.kit.clock import Clock
from gui.kit.controls import Button, Look
from gui.kit.drawing.portraits import draw_portrait_token
from gui.kit.drawing.shapes import draw_disc, draw_glow, draw_icon, inset, stroke
from gui.kit.layout import BAR, FILL, SIDE, Box, around
from gui.kit.motion import FRAME_SECONDS
from gui.kit.pressable import PRESS_KEYS, Action, Pressable
from gui.kit.theme import GIANT, GOLD, INK, LEAD, MOON, Style, tint
from gui.table.game_screen import GameScreen
from gui.table.screen import Screen

HOLD_SECONDS = 0.5
MOON_SIDE = 248
_GLOW = 1.6


def draw_lit_moon(painter: QPainter, box: QRectF, icon: str) -> None:
    """`icon` may name a portrait instead, as `<game>/<role>`."""
    if "/" in icon:
        draw_portrait_token(painter, inset(box, box.width() * 0.13), icon, MOON)
        return
    draw_disc(painter, box.center(), box.width() * 0.74, MOON)
    draw_icon(painter, icon, box.center(), box.width() * 0.4, INK)


def _place_moonlight(area: Area, moon: Box) -> None:
    glow = Drawing(lambda painter, box: draw_glow(painter, box.center(), box.width(), 0.3))
    area.place(glow, around(moon.center(), moon.width() * _GLOW, moon.width() * _GLOW)).lower()


def place_moon(area: Area, room: Box, icon: str) -> None:
    """A glowing moon with an emblem, only to be looked at."""
    _place_moonlight(area, room.fitted())
    area.place(Drawing(lambda painter, box: draw_lit_moon(painter, box, icon)), room.fitted())


class HoldMoon(Pressable):
    """The moon that is held. A double click, a key repeat or a key that was already down never counts as a hold."""

    harmless = True

    def __init__(self, label: str, icon: str, clock: Clock, on_held: Action | None, on_press: Action | None) -> None:
        super().__init__("hold", label, on_press)
        self._icon, self._clock, self._on_held = icon, clock, on_held
        self._since: float | None = None
        self._alarm = clock.alarm(self, self._go_on)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def begin(self) -> None:
        screen = self.press_target()
        if (
            self._on_held is not None
            and self._since is None
            and screen is not None
            and screen.takes_press("hold", harmless=True)
        ):
            self._since = self._clock.now()
            self._alarm.set(FRAME_SECONDS)

    def let_go(self) -> None:
        self._since = None
        self._alarm.cancel()
        self.update()

    def clear_secrets(self) -> None:
        super().clear_secrets()
        self.let_go()

    def ring(self) -> tuple[QRectF, float]:
        return self.box, self.box.height() / 2

    def paint(self, painter: QPainter) -> None:
        draw_lit_moon(painter, self.box, self._icon)
        track = inset(self.box, self.box.width() * 0.06)
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.setPen(stroke(tint(GOLD, 0.22), 8))
        painter.drawEllipse(track)
        if self._since is not None:
            painter.setPen(stroke(GOLD, 8))
            painter.drawArc(track, 90 * 16, -round(360 * 16 * min(1, self._held_for() / HOLD_SECONDS)))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self._on_held is None:
            super().mousePressEvent(event)
        elif event.button() == Qt.MouseButton.LeftButton:
            self.begin()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        event.accept()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.let_go()
        super().mouseReleaseEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self._on_held is None or event.key() not in PRESS_KEYS:
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self.begin()

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        if event.key() in PRESS_KEYS and not event.isAutoRepeat():
            self.let_go()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.let_go()
        super().focusOutEvent(event)

    def _held_for(self) -> float:
        return 0 if self._since is None else self._clock.now() - self._since

    def _go_on(self) -> None:
        if self._held_for() < HOLD_SECONDS:
            self._alarm.set(FRAME_SECONDS)
            self.update()
        elif self._on_held is not None:
            self.let_go()
            self._on_held()


class Gate(Screen):
    """A screen that opens by a hold anywhere on it or, for people who cannot hold, by two separate presses."""

    _moon: HoldMoon | None = None
    _armed = False

    def opened(self) -> None:
        raise NotImplementedError

    @staticmethod
    def hold_rows(room: Box) -> list[Box]:
        """The usual rows, in the middle of `room`: the moon, a large title and the hint."""
        return room.rows(FILL, MOON_SIDE, GIANT.size * 1.3, BAR, FILL)[1:-1]

    def place_hold(self, icon: str, hint: str, confirmation: str, moon: Box, words: Box, style: Style = LEAD) -> None:
        """`hint` is the id of a message that varies by `$way`; `confirmation` labels the second of two presses."""
        holds = self.host.settings.hold_to_open
        label = self.text(hint, way="hold" if holds else "press")
        _place_moonlight(self, moon.fitted())
        held = HoldMoon(label, icon, self.host.clock, self._open if holds else None, None if holds else self._arm)
        self._moon = self.place(held, moon.fitted())
        if self._armed and not holds:
            self.place(Button("open", confirmation, self._open, Look.GOLD).as_harmless(), words.centred(SIDE, BAR))
        else:
            self.label(label, style, words)

    def first_focus(self) -> QWidget | None:
        return self._moon

    def come_back(self) -> None:
        if not self.host.settings.hold_to_open:
            self.rebuild()  # It takes both presses again.
        super().come_back()
        self.focus_on("hold")

    def interrupted(self) -> None:
        # The release never arrives once the focus has gone.
        if self._moon is not None:
            self._moon.let_go()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self._moon is not None and event.button() == Qt.MouseButton.LeftButton:
            self._moon.setFocus()
            self._moon.begin()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        event.accept()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.interrupted()

    def _arm(self) -> None:
        self._armed = not self._armed
        self.turn_page("open")

    def _open(self) -> None:
        self._armed = False
        self.opened()


class HoldScreen(Gate, GameScreen[SetupT, StateT]):
    """A gate in a game."""
