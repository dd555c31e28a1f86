"""What every way to play shares by day: the timed discussion, and the count to point together."""

from PySide6.QtCore import QRectF

from engine.core.messages import Message
from engine.one_night.events import Rippled
from engine.one_night.night.ripples import discussion_minutes
from engine.one_night.rules import Phase
from engine.one_night.setup import OneNightSetup
from gui.kit.area import Area
from gui.kit.controls import Button, Look
from gui.kit.drawing.scenes import Scene
from gui.kit.theme import DISPLAY_TITLE, GOLD, TITLE
from gui.one_night.words import OneNightView, spoken_at_dawn
from gui.table.narration.stage import NarratedStage
from gui.table.public import HEADLINE, PublicScreen, game_bar
from gui.table.screen import FOOT_HEIGHT, FOOT_Y, headline
from gui.table.stage import Stage
from gui.table.widgets.countdown import Timer, TimerFace

_COUNT_FROM = 3


class Discussion(PublicScreen[OneNightSetup, Phase]):
    """A day's screen with its timer and its count.

    `count` is `None` while the table talks, and runs down to 0, at which everybody points.
    """

    scene = Scene.DAWN
    sound = "dawn"

    def __init__(self, stage: Stage, view: OneNightView) -> None:
        super().__init__(stage, view)
        self.count: int | None = None
        self._countdown = stage.countdown(discussion_minutes(view.setup, view.last(Rippled)) * 60)
        self._next_count = self.host.clock.alarm(self, self._count_down)
        if isinstance(stage, NarratedStage):
            stage.announce(spoken_at_dawn(self.text, view, self.players))

    def title(self) -> Message:
        raise NotImplementedError

    def pointed(self) -> None:
        """The count has reached 0."""
        raise NotImplementedError

    @property
    def is_counting(self) -> bool:
        return bool(self.count)

    def escape(self) -> None:
        if self.is_counting:
            self.back_to_talk()
        else:
            super().escape()

    def go_under(self) -> None:
        if self.is_counting:
            self.back_to_talk()
        super().go_under()

    def clear_secrets(self) -> None:
        self._next_count.cancel()

    def back_to_talk(self) -> None:
        self._next_count.cancel()
        self.count = None
        self.turn_page()

    def place_bar(self) -> None:
        game_bar(self, self.stage, Message("one-night-phase-day" if self.count is None else "one-night-visit-vote"))

    def place_timer(self, area: Area) -> None:
        text, label = self.text, self.text("one-night-discussion")
        if area is self:
            headline(area, text, self.title(), HEADLINE)
            area.place(Timer(self._countdown, label, text), 352, 130, 576, 140)
        else:
            headline(area, text, self.title(), QRectF(40, 8, 1200, 96), DISPLAY_TITLE)
            area.place(TimerFace(self._countdown, label, text), 450, 112, 380, 166)

    def place_point_button(self) -> float:
        label = self.text("one-night-point-together")
        point = Button("point", label, self._start_count, Look.GOLD, icon="hand-pointing-right")
        return self.foot_button(point, 1240, 300)

    def place_back_button(self) -> None:
        back = Button("back-to-talk", self.text("one-night-back-to-talk"), self.back_to_talk)
        self.place(back, 36, FOOT_Y, 280, FOOT_HEIGHT)

    def place_count(self, area: Area) -> None:
        box, style = QRectF(60, 176, 1160, 340), TITLE.but(size=150, colour=GOLD)
        if not self.count:
            headline(area, self.text, Message("one-night-point-now"), box, style)
            return
        headline(area, self.text, Message("one-night-count-title"), QRectF(60, 70, 1160, 100), TITLE.but(size=44))
        area.label(f"{self.count}", style.but(size=260), box.x(), box.y(), box.width(), box.height())

    def _start_count(self) -> None:
        self._countdown.pause()
        self.count = _COUNT_FROM + 1
        self._count_down()

    def _count_down(self) -> None:
        assert self.count
        self.count -= 1
        self.host.play_sound("tick" if self.count else "chime")
        if self.count:
            self._next_count.set(1)
        else:
            self.pointed()
        self.turn_page()
