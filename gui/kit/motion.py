"""Movements, played as pictures on one layer over a window. They outlive a rebuild, and input never waits for them."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from PySide6.QtCore import QEasingCurve, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap, QRegion
from PySide6.QtWidgets import QWidget

from gui.kit.area import Scaled
from gui.kit.clock import Clock
from gui.kit.drawing.cache import picture_of
from gui.kit.drawing.card_art import draw_card_back
from gui.kit.layout import around

MOTION_SECONDS = 0.22
FRAME_SECONDS = 1 / 60
_LONGEST_STEP = 3 * FRAME_SECONDS
"""A slower frame, such as the first of a new scene, holds the movements up instead of swallowing them."""
_EASING = QEasingCurve(QEasingCurve.Type.InOutQuad)
_SLIDE = 0.3
"""The share of its own height from which a card rises."""

Draw = Callable[[QPainter, QRectF], None]


class ShowsCard(Scaled):
    """A widget with a card on it. While the card is `moving`, the layer paints it and the widget does not."""

    moving = False

    def card(self) -> tuple[QRectF, Draw]:
        """Where the card lies in the widget, and what paints it."""
        raise NotImplementedError


@dataclass(frozen=True)
class Flip:
    """The card of the widget named `target` turns face up."""

    target: str
    delay: float = 0


@dataclass(frozen=True)
class SlideIn:
    """The card of the widget named `target` rises into its place, or travels there from the widget `source`."""

    target: str
    delay: float = 0
    source: str = ""
    seconds: float = MOTION_SECONDS


@dataclass(frozen=True)
class Fly:
    """A picture of `size` design units flies from the widget named `source` to the one named `target`."""

    draw: Draw
    size: tuple[float, float]
    source: str
    target: str
    delay: float = 0


@dataclass(frozen=True)
class Pop:
    """A picture of `size` design units springs up over the widget named `target`, stays, and fades."""

    draw: Draw
    size: tuple[float, float]
    target: str
    delay: float = 0
    seconds: float = 1


Cue = Flip | SlideIn | Fly | Pop


@dataclass
class _Movement:
    """A cue under way. `box` is where it ends and `start` where it begins, in the layer's pixels."""

    cue: Cue
    begins: float
    front: QPixmap = field(default_factory=QPixmap)
    back: QPixmap = field(default_factory=QPixmap)
    box: QRectF = field(default_factory=QRectF)
    start: QPointF = field(default_factory=QPointF)
    drawn: QRect = field(default_factory=QRect)
    share: float = 0

    def place(self) -> QRectF:
        if isinstance(self.cue, Flip):
            return around(self.box.center(), self.box.width() * abs(2 * self.share - 1), self.box.height())
        if isinstance(self.cue, Pop):
            grown = min(1, 0.6 + 10 * self.share)
            return around(self.box.center(), self.box.width() * grown, self.box.height() * grown)
        return self.box.translated((self.start - self.box.center()) * (1 - self.share))

    def paint(self, painter: QPainter) -> None:
        if isinstance(self.cue, Fly | Pop) and not self.share:
            return
        picture = self.back if isinstance(self.cue, Flip) and self.share < 0.5 else self.front
        painter.setOpacity(self.share if isinstance(self.cue, SlideIn) and not self.cue.source else 1)
        if isinstance(self.cue, Pop):
            painter.setOpacity(min(1, 15 * (1 - self.share)))
        painter.drawPixmap(self.place(), picture, QRectF(picture.rect()))


class MotionLayer(QWidget):
    """The layer over a window's screen. Cues find their widgets by name, and clicks go through it."""

    def __init__(self, window: QWidget, clock: Clock) -> None:
        super().__init__(window)
        self._clock = clock
        self._screen: QWidget | None = None
        self._movements: list[_Movement] = []
        self._time, self._last_frame = 0.0, clock.now()
        self._next_frame = clock.alarm(self, self._advance)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()

    @property
    def is_moving(self) -> bool:
        return bool(self._movements)

    def play(self, screen: QWidget, cues: Iterable[Cue]) -> None:
        """Start `cues`, and find the widgets of those under way again, as `screen` may have been rebuilt."""
        if screen is not self._screen:
            self.clear()
        now = self._tick()
        movements = [*self._movements, *(_Movement(cue, now + cue.delay) for cue in cues)]
        if movements:
            self._screen = screen
            self.setGeometry(screen.rect() if screen is self.parentWidget() else screen.geometry())
            self._movements = [movement for movement in movements if self._aim(movement)]
            if screen is self.parentWidget():
                self.raise_()  # A rebuild has put new widgets over it.
            self.show()
            self._advance()

    def clear(self) -> None:
        """End everything at once, and keep no picture of it."""
        for movement in self._movements:
            self._end(movement)
        self._screen, self._movements, self._time = None, [], 0
        self._next_frame.cancel()
        self.hide()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            for movement in self._movements:
                movement.paint(painter)

    def _find(self, name: str) -> QWidget | None:
        return None if self._screen is None else self._screen.findChild(QWidget, name)

    def _pixels(self, widget: QWidget, box: QRectF, unit: float) -> QRectF:
        assert self._screen is not None
        return QRectF(widget.mapTo(self._screen, box.topLeft() * unit), box.size() * unit)

    def _aim(self, movement: _Movement) -> bool:
        cue, target = movement.cue, self._find(movement.cue.target)
        if not isinstance(target, Scaled):
            return False
        scale = target.unit * self.devicePixelRatioF()
        if isinstance(cue, Fly):
            if not isinstance(source := self._find(cue.source), Scaled):
                return False
            box, draw = QRectF(around(target.box.center(), *cue.size)), cue.draw
            movement.start = self._pixels(source, source.box, source.unit).center()
        elif isinstance(cue, Pop):
            box, draw = QRectF(around(target.box.center(), *cue.size)), cue.draw
        elif isinstance(target, ShowsCard):
            (box, draw), target.moving = target.card(), True
            target.update()
        else:
            return False
        movement.box = self._pixels(target, box, target.unit)
        movement.front = picture_of(draw, box.width(), box.height(), scale)
        if isinstance(cue, Flip):
            movement.back = picture_of(draw_card_back, box.width(), box.height(), scale)
        elif isinstance(cue, SlideIn) and isinstance(source := cue.source and self._find(cue.source), Scaled):
            movement.start = self._pixels(source, source.box, source.unit).center()
        elif isinstance(cue, SlideIn):
            movement.start = movement.box.center() + QPointF(0, movement.box.height() * _SLIDE)
        return True

    def _tick(self) -> float:
        """Gives the movements' own time."""
        before, self._last_frame = self._last_frame, self._clock.now()
        self._time += min(self._last_frame - before, _LONGEST_STEP)
        return self._time

    def _advance(self) -> None:
        now, changed = self._tick(), QRegion()
        for movement in self._movements:
            seconds = movement.cue.seconds if isinstance(movement.cue, SlideIn | Pop) else MOTION_SECONDS
            movement.share = _EASING.valueForProgress((now - movement.begins) / seconds)
            before, movement.drawn = movement.drawn, movement.place().toAlignedRect()
            changed += before.united(movement.drawn)
            if movement.share >= 1:
                self._end(movement)
        self._movements = [movement for movement in self._movements if movement.share < 1]
        self.update(changed)
        if self._movements:
            self._next_frame.set(FRAME_SECONDS)
        else:
            self.clear()

    def _end(self, movement: _Movement) -> None:
        if isinstance(movement.cue, Flip | SlideIn) and isinstance(
            target := self._find(movement.cue.target), ShowsCard
        ):
            target.moving = False
            target.update()
