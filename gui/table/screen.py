"""One whole screen: its page, language, scene, top bar, keys and tips."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QCoreApplication, QPointF, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QLineEdit, QWidget

from engine.core.messages import Message
from gui.kit.area import Area, Drawing
from gui.kit.controls import Button, IconButton, Look, place_buttons
from gui.kit.drawing.scenes import Scene
from gui.kit.drawing.shapes import draw_box, draw_disc, draw_glow
from gui.kit.drawing.typeset import abridged, draw_text, text_height, text_width
from gui.kit.focus import ARROWS, focusable, neighbour, takes_focus
from gui.kit.layout import BAR, CONTROL, FILL, GAP, MARGIN, SIDE, Box
from gui.kit.motion import Cue
from gui.kit.pressable import Action, PressTarget
from gui.kit.theme import (
    BODY,
    FINE_PRINT,
    GIANT,
    GOLD,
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
    Size,
    Style,
)
from gui.table.host import Host
from gui.text import Text

Saying = Message | Callable[[Text], str]

HEADLINE = 72
"""The height of a headline, with room for the second language."""
DISPLAY_HEADLINE = 96
_TIP = NOTE.but(colour=INK)
_BAR_WORDS = BODY.but(colour=MUTED, least=FINE_PRINT)
_SHORTCUT_KEYS = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.MetaModifier


class Frame(NamedTuple):
    """The usual parts of a page. The top bar places itself in `bar`."""

    bar: Box
    body: Box
    foot: Box


def frame_of(area: Area) -> Frame:
    bar, rest = area.room.rows(BAR - GAP, FILL)
    body, foot, _ = rest.inset(MARGIN, 0).rows(FILL, BAR, GAP / 2, gap=GAP)
    return Frame(bar.inset(GAP + 4, 0).bottom_part(CONTROL - 2), body, foot)


def headline(area: Area, text: Text, saying: Saying, box: QRectF, style: Style = TITLE) -> None:
    """A public headline, with the table's second language beneath it."""
    say = (lambda words: words(saying)) if isinstance(saying, Message) else saying
    if second := text.in_second(say):
        upper, lower = Box(box).rows(FILL * 0.56, FILL * 0.44)
        size = max((size for size in Size if size <= style.size * 0.67), default=Size.CAPTION)
        colour = INK if style.colour == INK else MUTED
        area.label(say(text), style.but(least=min(style.least, Size.CAPTION)), upper)
        area.label(second, Style(size, colour, align=style.align, least=FINE_PRINT), lower)
    else:
        area.label(say(text), style, box)


def draw_moon(painter: QPainter, box: QRectF) -> None:
    draw_glow(painter, box.center(), box.width(), 0.3)
    draw_disc(painter, box.center(), box.width() * 0.52, MOON)


class Screen(Area, PressTarget):
    """A page that fills the window. `build` places its widgets, and runs again whenever what it shows has changed."""

    scene = Scene.NIGHT
    game_id: str | None = None
    """The game that the rule book opens on."""
    secret = False
    on_display = False
    """Whether the table display follows this screen. Of several, it follows the uppermost."""
    has_night_sound = False
    """Whether the narrator's steady sound takes the place of the music."""
    samples_the_music = False
    """Whether music plays for it even outside a game."""
    rebuilt = Signal()
    cued = Signal(list)
    closed = Signal()
    """A secret screen was wiped. Declared on a second base class, a signal would make PySide call the wrong slots."""

    def __init__(self, host: Host) -> None:
        super().__init__(design=QSizeF(WIDTH, HEIGHT))
        self.host = host
        self._tip: QWidget | None = None
        self._explained: QWidget | None = None
        self._focus_when_covered = ""
        self._covered = self._stale = False
        self.builds = 0
        """How often what it shows has changed."""

    @property
    def text(self) -> Text:
        return self.host.text

    def frame(self) -> Frame:
        return frame_of(self)

    def build_display(self, area: Area) -> None:
        """Place what the table display shows while this screen is up. Only public things belong here."""
        _, moon, name, _ = area.room.rows(FILL, FILL * 3, GIANT.height(), FILL * 2)
        area.place(Drawing(draw_moon), moon.fitted())
        area.label("Moontable", GIANT, name)

    def announcement(self) -> str:
        """A line for the whole table, which the top bar and the table display add to whatever they show."""
        return ""

    def escape(self) -> None:
        """Esc was pressed."""

    def undo(self) -> None:
        """Undo was pressed, and no notice offers one."""

    def interrupted(self) -> None:
        """The window lost the focus, or the screens changed."""

    def touched(self) -> None:
        """Somebody used the mouse or the keys."""

    def hold_changed(self, down: bool) -> None:
        """The mouse button or a key that presses is down, or has been let go, wherever it went down."""

    def open_rules(self, page: str = "") -> None:
        self.host.open_rules(self.game_id, page, self.text)

    def first_focus(self) -> QWidget | None:
        controls = focusable(self)
        gold = (widget for widget in controls if isinstance(widget, Button) and widget.look is Look.GOLD)
        return next(gold, controls[0] if controls else None)

    def play(self, *cues: Cue) -> None:
        """Set placed widgets moving, unless motion is off."""
        if cues and self.host.settings.motion:
            self.cued.emit(list(cues))

    def rebuild(self) -> None:
        """A covered screen waits with this until it shows again. The table display follows at once."""
        self._stale, self.builds = self._covered, self.builds + 1
        if not self._covered:
            self._tip = self._explained = None
            super().rebuild()
            if self._tip is not None:
                self._tip.raise_()  # A widget under the pointer explains itself before the rest are placed.
            self.settle_focus()
        self.rebuilt.emit()

    def turn_page(self, focus: str = "") -> None:
        """Rebuild as a different page of the same screen, with the focus on `focus` or else the gold button."""
        self.ignore_presses_briefly()
        if not self._covered:
            self.setFocus()
        self.rebuild()
        if not self._covered:
            self.focus_on(focus)

    def go_under(self) -> None:
        """An overlay now covers this screen."""
        focused = self.focusWidget()
        self._focus_when_covered, self._covered = focused.objectName() if focused is not None else "", True
        self.put_tip_away()
        self.hide()

    def come_back(self) -> None:
        self._covered = False
        self.ignore_presses_briefly()
        self.show()
        if self._stale:
            self.rebuild()
        self.focus_on(self._focus_when_covered)
        self.settle_focus()

    def settle_focus(self) -> None:
        focused = self.window().focusWidget()
        if self.isVisible() and not (focused and self.isAncestorOf(focused) and takes_focus(focused, self)):
            (self.first_focus() or self).setFocus()

    def ignore_presses_briefly(self) -> None:
        """Something else now lies where the last press landed."""
        if not self._covered:
            self.host.presses.page_turned()

    def takes_press(self, name: str, *, harmless: bool) -> bool:
        return self.host.presses.takes(name, harmless=harmless)

    def put_tip_away(self) -> None:
        if self._explained is not None:
            self.explain(self._explained, "")

    def explain(self, widget: QWidget, words: str) -> None:
        """Say `words` beside `widget`. A native tooltip would be a window of its own, and outlive a visit."""
        if not words and widget is not self._explained:
            return
        if self._tip is not None:
            self.remove(self._tip)
        self._tip, self._explained = None, widget
        if not words or self.host.presses.in_a_burst:  # Then nobody pointed at it: it appeared under the pointer.
            return
        padding, near = GAP + 4, self.design_box(widget)
        width = min(SIDE + MARGIN, text_width(words, _TIP) + 4)
        size = QSizeF(width + 2 * padding, text_height(words, _TIP, width) + padding)
        above = near.top() - size.height() - 2
        left = max(GAP, min(near.center().x() - size.width() / 2, self.room.right() - GAP - size.width()))

        def draw(painter: QPainter, box: Box) -> None:
            draw_box(painter, box, 10, MOON)
            draw_text(painter, box.inset(padding, 0), self._tip.accessibleName() if self._tip else "", _TIP)

        corner = QPointF(left, above if above > 4 else near.bottom() + 2)
        self._tip = self.place(Drawing(draw, words), QRectF(corner, size))

    def top_bar(self, leave: IconButton, title: str, aside: str = "", button: Button | None = None) -> None:
        rules = IconButton("rules", self.text("rule-book"), self.open_rules, "book-open-page-variant")
        saved, told = self.host.store.all_saved, self.announcement()
        aside = aside if saved else self.text("not-saved-short")
        room = place_buttons(self, self.frame().bar, leave, from_left=True)
        room = place_buttons(self, room, *filter(None, (button, rules))).inset(GAP / 2, 0)
        parts = [
            (title, _BAR_WORDS.but(align=LEFT)),
            (told, _BAR_WORDS.but(colour=GOLD, bold=True)),
            (aside, _BAR_WORDS.but(colour=MUTED if saved else WARNING, align=RIGHT)),
        ]
        cells = room.columns(*(FILL * (text_width(words, style) + 1) for words, style in parts), gap=GAP)
        for (words, style), cell in zip(parts, cells, strict=True):
            if words:
                self.label(abridged(words, style, cell.width(), cell.height()), style, cell)

    def place_buttons(self, row: Box, *buttons: Button, from_left: bool = False) -> Box:
        return place_buttons(self, row, *buttons, from_left=from_left)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        start, typed = self.focusWidget(), event.text().strip()
        if event.key() in ARROWS:
            if start is None or start is self:
                self.settle_focus()
            elif target := neighbour(self, start, ARROWS[event.key()]):
                target.setFocus(Qt.FocusReason.TabFocusReason)
        elif typed == "?":
            self.open_rules()
        elif typed and typed.isprintable() and not event.modifiers() & _SHORTCUT_KEYS:
            self._type_in_the_first_field(event)
        else:
            event.ignore()

    def _type_in_the_first_field(self, event: QKeyEvent) -> None:
        """Otherwise the Space or Enter that follows would press a button."""
        field = next((widget for widget in focusable(self) if isinstance(widget, QLineEdit)), None)
        if field is not None and not isinstance(self.focusWidget(), QLineEdit):
            field.setFocus()
            field.end(False)
            QCoreApplication.sendEvent(field, QKeyEvent(event.type(), event.key(), event.modifiers(), event.text()))


class Overlay(Screen):
    """A screen that lies over another until it is closed."""

    def close_overlay(self) -> None:
        self.host.close_overlay(self)

    def escape(self) -> None:
        self.close_overlay()

    def heading(self, title: str, on_back: Action | None = None) -> Frame:
        return place_heading(self, title, on_back or self.escape)


def place_heading(screen: Screen, title: str, on_back: Action) -> Frame:
    """Back and a large title, for a page that is no game in play. The `bar` that it gives is the room beside them."""
    _, body, foot = screen.frame()
    _, bar, body = Box(body.x(), 0, body.width(), body.bottom()).rows(GAP / 2, BAR - GAP, FILL, gap=GAP)
    bar = screen.place_buttons(bar, IconButton("back", screen.text("back"), on_back, "arrow-left"), from_left=True)
    words, bar = bar.inset(GAP / 2, 0).columns(min(bar.width() / 2, text_width(title, TITLE) + MARGIN), FILL)
    screen.label(title, TITLE.but(align=LEFT), words)
    return Frame(bar, body, foot)
