"""The day: the discussion, the count to point together, and entering who pointed at whom."""

from enum import Enum, auto
from functools import partial

from PySide6.QtCore import QRectF

from engine.core.game import View
from engine.core.messages import Message
from engine.core.questions import Ballot
from engine.one_night.events import Rippled
from engine.one_night.ripples import RIPPLES
from engine.one_night.role import Team
from engine.one_night.rules import IN_SECRET, Phase
from engine.one_night.setup import OneNightSetup
from gui.kit.area import Area
from gui.kit.controls import Button, Look
from gui.kit.scenery import Sky
from gui.kit.theme import DISPLAY_TITLE, GOLD, TITLE
from gui.one_night.pointing import Pointing
from gui.one_night.village import Village
from gui.table.countdown import Timer, TimerFace
from gui.table.public import DISPLAY_HEADLINE, HEADLINE, PublicScreen, game_bar
from gui.table.screen import FOOT_HEIGHT, FOOT_Y, headline
from gui.table.stage import Stage

_COUNT_FROM = 3
_POINTING_SECONDS = 1.5


class _Page(Enum):
    TALK = auto()
    COUNT = auto()
    ENTRY = auto()


class DayScreen(PublicScreen[OneNightSetup, Phase]):
    sky = Sky.DAWN
    sound = "dawn"

    def __init__(self, stage: Stage, view: View[OneNightSetup, Phase]) -> None:
        super().__init__(stage, view)
        assert isinstance(view.question, Ballot)
        self._page = _Page.TALK
        self._count = _COUNT_FROM
        self._pointing = Pointing(self, view.question)
        self._village = Village(self)
        rippled = view.last(Rippled)
        minutes = RIPPLES[rippled.ripple].discussion_minutes if rippled else None
        self._countdown = stage.countdown((minutes or view.setup.discussion_minutes) * 60)
        self._alarm = self.host.clock.alarm(self, self._count_down)

    def escape(self) -> None:
        if self._page is _Page.COUNT:
            self._go_to(_Page.TALK)
        elif self._village.in_hand:
            self._village.in_hand = None
            self.rebuild()
        else:
            super().escape()

    def go_under(self) -> None:
        if self._page is _Page.COUNT:
            self._go_to(_Page.TALK)
        super().go_under()

    def forget(self) -> None:
        self._alarm.cancel()

    def build(self) -> None:
        text = self.text
        game_bar(
            self, self.stage, Message("one-night-phase-day" if self._page is _Page.TALK else "one-night-visit-vote")
        )
        if self._page is _Page.TALK:
            self._build_talk()
            return
        if self._page is _Page.COUNT:
            self._build_count(self)
        else:
            self._pointing.build()
        back = Button("back-to-talk", text("one-night-back-to-talk"), partial(self._go_to, _Page.TALK))
        self.place(back, 36, FOOT_Y, 280, FOOT_HEIGHT)

    def build_display(self, area: Area) -> None:
        if self._page is _Page.COUNT:
            self._build_count(area)
        elif self._page is _Page.ENTRY:
            self._pointing.build_display(area)
        else:
            headline(area, self.text, self._title(), DISPLAY_HEADLINE, DISPLAY_TITLE)
            area.place(TimerFace(self._countdown, self.text("one-night-discussion"), self.text), 384, 112, 512, 166)
            self._village.build_display(area)

    def _title(self) -> Message:
        only_wolves = {role.kind for role in self.view.setup.roles} <= {None, Team.WEREWOLF}
        return Message("one-night-day-title" if only_wolves else "one-night-day-title-monsters")

    def _build_talk(self) -> None:
        text = self.text
        headline(self, text, self._title(), HEADLINE)
        self.place(Timer(self._countdown, text("one-night-discussion"), text), 352, 134, 576, 140)
        self._village.build()
        point = Button(
            "point", text("one-night-point-together"), self._start_count, Look.GOLD, icon="hand-pointing-right"
        )
        right = self.foot_button(point, 1240, 300)
        self.foot_button(
            Button("secret", text("one-night-vote-in-secret"), partial(self.stage.answer, IN_SECRET)), right, 260
        )

    def _build_count(self, area: Area) -> None:
        headline(area, self.text, Message("one-night-count-title"), QRectF(60, 90, 1160, 100), TITLE.but(size=44))
        words = f"{self._count}" if self._count else self.text("one-night-point-now")
        area.label(words, TITLE.but(size=260 if self._count else 150, colour=GOLD), 60, 200, 1160, 350)

    def _start_count(self) -> None:
        self._countdown.pause()
        self._count = _COUNT_FROM
        self._go_to(_Page.COUNT)
        self._sound_the_count()

    def _count_down(self) -> None:
        if self._count == 0:
            self._go_to(_Page.ENTRY)
            self._pointing.focus_on_a_target()
            return
        self._count -= 1
        self.rebuild()
        self._sound_the_count()

    def _sound_the_count(self) -> None:
        self.host.play_sound("tick" if self._count else "chime")
        self._alarm.set(1 if self._count else _POINTING_SECONDS)

    def _go_to(self, page: _Page) -> None:
        self._alarm.cancel()
        self._page, self._village.in_hand = page, None
        self.turn_page()
