"""One whole screen: its language, sky, top bar, arrow keys and explanations."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QWidget

from engine.core.messages import Message
from gui.kit.area import Area, Drawing
from gui.kit.controls import Button, IconButton, Look
from gui.kit.drawing.scenery import Sky
from gui.kit.drawing.shapes import draw_box, draw_disc, draw_glow
from gui.kit.drawing.typeset import draw_text, text_height, text_width
from gui.kit.focus import ARROWS, focusable, neighbour, takes_focus
from gui.kit.pressable import Action, PressTarget
from gui.kit.theme import (
    BODY,
    DISPLAY_TITLE,
    HEIGHT,
    INK,
    LEFT,
    MOON,
    MUTED,
    NOTE,
    RIGHT,
    TITLE,
    WARNING,
    WIDTH,
    Style,
)
from gui.table.host import Host
from gui.text import Text

Saying = Message | Callable[[Text], str]

BURST_SECONDS = 0.3
FOOT_Y, FOOT_HEIGHT = 636, 64
_BUBBLE = BODY.but(size=17, colour=INK)
_BUBBLE_WIDTH = 340


def headline(area: Area, text: Text, saying: Saying, box: QRectF, style: Style = TITLE) -> None:
    """A public headline, with the table's second language beneath it."""
    say = (lambda words: words(saying)) if isinstance(saying, Message) else saying
    x, y, width, height = box.x(), box.y(), box.width(), box.height()
    if second := text.in_second(say):
        area.label(say(text), style.but(least=16), x, y, width, height * 0.56)
        lesser = style.but(size=round(style.size * 0.62), colour=MUTED, serif=False, bold=False, least=13)
        area.label(second, lesser, x, y + height * 0.56, width, height * 0.44)
    else:
        area.label(say(text), style, x, y, width, height)


def draw_moon(painter: QPainter, box: QRectF) -> None:
    draw_glow(painter, box.center(), box.width(), 0.3)
    draw_disc(painter, box.center(), box.width() * 0.52, MOON)


class Screen(Area, PressTarget):
    """A subclass places its widgets in `build`, which runs again whenever something that it shows has changed."""

    sky = Sky.NIGHT
    game_id: str | None = None
    """The game that the rule book opens on."""
    secret = False
    sound = ""
    """What is heard when play, and not a resumed game, arrives at this public screen."""
    on_display = False
    """Whether the table display shows it even though no game is open."""
    rebuilt = Signal()

    def __init__(self, host: Host) -> None:
        super().__init__(design=QSizeF(WIDTH, HEIGHT))
        self.host = host
        self._bubble: QWidget | None = None
        self._explained: QWidget | None = None
        self._last_burst_press = host.clock.now()
        self._focus_when_covered = ""

    @property
    def text(self) -> Text:
        return self.host.text

    def build_display(self, area: Area) -> None:
        """Place what the table display shows while this screen is up. Only public things belong here."""
        area.place(Drawing(draw_moon), 490, 110, 300, 300)
        area.label("Moontable", DISPLAY_TITLE.but(size=72), 240, 400, 800, 100)

    def escape(self) -> None:
        """Esc was pressed."""

    def interrupted(self) -> None:
        """The window lost the focus, or the screens changed."""

    def touched(self) -> None:
        """Somebody used the mouse or the keys."""

    def open_rules(self, page: str = "") -> None:
        self.host.open_rules(self.game_id, page, self.text)

    def first_focus(self) -> QWidget | None:
        controls = focusable(self)
        gold = (widget for widget in controls if isinstance(widget, Button) and widget.look is Look.GOLD)
        return next(gold, controls[0] if controls else None)

    def rebuild(self) -> None:
        self._bubble = self._explained = None
        super().rebuild()
        if self._bubble is not None:
            self._bubble.raise_()  # A widget that appears under the pointer explains itself before the rest are placed.
        self.settle_focus()
        self.rebuilt.emit()

    def go_under(self) -> None:
        """An overlay now covers this screen."""
        focused = self.focusWidget()
        self._focus_when_covered = focused.objectName() if focused is not None else ""
        self.window().setFocus()
        self.hide()

    def come_back(self) -> None:
        self.show()
        self.ignore_presses_briefly()
        self.focus_on(self._focus_when_covered)
        self.settle_focus()

    def settle_focus(self) -> None:
        focused = self.window().focusWidget()
        if self.isVisible() and not (focused and self.isAncestorOf(focused) and takes_focus(focused, self)):
            (self.first_focus() or self).setFocus()

    def ignore_presses_briefly(self) -> None:
        """Something else now lies where the last press landed, so the rest of a burst of presses is ignored."""
        self._last_burst_press = self.host.clock.now()

    def takes_press(self) -> bool:
        if self._just_changed():
            self.ignore_presses_briefly()
            return False
        return True

    def _just_changed(self) -> bool:
        return self.host.clock.now() - self._last_burst_press < BURST_SECONDS

    def put_tip_away(self) -> None:
        if self._explained is not None:
            self.explain(self._explained, "")

    def explain(self, widget: QWidget, words: str) -> None:
        """Say `words` beside `widget`. A native tooltip would be a window of its own, and outlive a visit."""
        if not words and widget is not self._explained:
            return
        if self._bubble is not None:
            self.remove(self._bubble)
        self._bubble, self._explained = None, widget
        if not words or self._just_changed():  # Then nobody pointed at it: it appeared under the pointer.
            return
        width = min(_BUBBLE_WIDTH, text_width(words, _BUBBLE) + 4)
        size, near = QSizeF(width + 24, text_height(words, _BUBBLE, width) + 14), self.design_box(widget)
        above = near.top() - size.height() - 2
        corner = QPointF(near.center().x() - size.width() / 2, above if above > 4 else near.bottom() + 2)

        def draw(painter: QPainter, box: QRectF) -> None:
            draw_box(painter, box, 10, MOON)
            draw_text(
                painter, box.adjusted(12, 0, -12, 0), self._bubble.accessibleName() if self._bubble else "", _BUBBLE
            )

        x = max(8, min(corner.x(), WIDTH - 8 - size.width()))
        self._bubble = self.place(Drawing(draw, words), x, corner.y(), size.width(), size.height())

    def top_bar(self, leave: IconButton, title: str, aside: str = "") -> None:
        self.place(leave, 12, 8, 50, 50)
        self.label(title, NOTE.but(size=20, align=LEFT), 64, 8, 690, 50)
        if self.host.store.all_saved:
            self.label(aside, NOTE.but(size=20, align=RIGHT), 770, 8, 436, 50)
        else:
            self.label(self.text("not-saved-short"), NOTE.but(colour=WARNING, align=RIGHT), 770, 8, 436, 50)
        rules = IconButton("rules", self.text("rule-book"), self.open_rules, "book-open-page-variant")
        self.place(rules, 1214, 8, 50, 50)

    def foot_button(self, button: Button, right: float, width: float = 220) -> float:
        """Place `button` in the bottom row, ending at `right`. Gives where the next one to its left ends."""
        self.place(button, right - width, FOOT_Y, width, FOOT_HEIGHT)
        return right - width - 6

    def keyPressEvent(self, event: QKeyEvent) -> None:
        start = self.focusWidget()
        if event.key() not in ARROWS:
            event.ignore()
        elif start is None or start is self:
            self.settle_focus()
        elif target := neighbour(self, start, ARROWS[event.key()]):
            target.setFocus(Qt.FocusReason.TabFocusReason)


class Overlay(Screen):
    """A screen that lies over another until it is closed."""

    def close_overlay(self) -> None:
        self.host.close_overlay(self)

    def escape(self) -> None:
        self.close_overlay()

    def heading(self, title: str, on_back: Action | None = None) -> None:
        back = IconButton("back", self.text("back"), on_back or self.escape, "arrow-left")
        self.place(back, 28, 22, 54, 54)
        self.label(title, TITLE.but(align=LEFT), 88, 20, 420, 58)
