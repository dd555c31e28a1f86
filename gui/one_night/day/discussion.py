"""What every way to play shares by day: the timed discussion, and the count to point together."""

from engine.core.messages import Message
from engine.one_night.events import Rippled
from engine.one_night.night.ripples import discussion_minutes
from engine.one_night.rules import Phase
from engine.one_night.setup import OneNightSetup
from gui.kit.area import Area
from gui.kit.controls import Button, Look
from gui.kit.drawing.scenes import Scene
from gui.kit.layout import FILL, GAP, MARGIN, Box
from gui.kit.theme import BANNER, DISPLAY_TITLE, GIANT, GOLD
from gui.one_night.words import OneNightView, spoken_at_dawn
from gui.table.actions import Actions
from gui.table.game_screen import GameScreen
from gui.table.narration.speaking import announce
from gui.table.screen import DISPLAY_HEADLINE, HEADLINE, headline
from gui.table.widgets.countdown import Countdown, Timer, TimerFace

_COUNT_FROM = 3


class Discussion(GameScreen[OneNightSetup, Phase]):
    """A day's screen. `count` is `None` while the table talks, and runs down to 0, at which everybody points."""

    scene = Scene.VILLAGE_DAY
    sound = "dawn"

    def __init__(self, view: OneNightView, actions: Actions) -> None:
        super().__init__(view, actions)
        self.count: int | None = None
        self.countdown: Countdown | None = None
        self._next_count = self.host.clock.alarm(self, self._count_down)
        self.keep_time()

    def keep_time(self) -> None:
        """The timer starts when the table is first asked, which is after any bots have had their say."""
        view = self.view
        if self.countdown is None and view.question is not None:
            self.countdown = self.do.countdown(discussion_minutes(view.setup, view.last(Rippled)) * 60)

    def title(self) -> Message:
        raise NotImplementedError

    def pointed(self) -> None:
        """The count has reached 0."""
        raise NotImplementedError

    def build_talk(self, area: Area, left: Box, right: Box, room: Box) -> None:
        """`left` and `right` lie beside the timer, and `room` beneath it."""
        raise NotImplementedError

    @property
    def is_counting(self) -> bool:
        return bool(self.count)

    def arrived(self) -> None:
        announce(self.do, spoken_at_dawn(self.text, self.view, self.players))

    def escape(self) -> None:
        (self.back_to_talk if self.is_counting else super().escape)()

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

    def build(self) -> None:
        text, (_, body, foot) = self.text, self.frame()
        self.game_bar(Message("one-night-phase-day" if self.count is None else "one-night-visit-vote"))
        if self.count is None:
            title, top, rest = body.rows(HEADLINE, FILL, FILL * 2.6)
            left, timer, right = top.inset(0, GAP / 2).columns(FILL, FILL * 1.7, FILL, gap=GAP)
            headline(self, text, self.title(), title)
            assert self.countdown is not None
            self.place(Timer(self.countdown, text("one-night-discussion"), text), timer)
            self.build_talk(self, left, right, rest)
        else:
            self.build_vote(self, body)
        self.place_foot(foot)

    def build_display(self, area: Area) -> None:
        text, page = self.text, area.room.inset(MARGIN - GAP, GAP)
        if self.count is not None:
            self.build_vote(area, page)
            return
        title, top, rest = page.rows(DISPLAY_HEADLINE, FILL, FILL * 2.3, gap=GAP / 2)
        left, timer, right = top.columns(FILL, FILL * 0.85, FILL, gap=MARGIN)
        headline(area, text, self.title(), title, DISPLAY_TITLE)
        assert self.countdown is not None
        area.place(TimerFace(self.countdown, text("one-night-discussion"), text), timer.inset(0, GAP))
        self.build_talk(area, left, right, rest)

    def build_vote(self, area: Area, room: Box) -> None:
        title, middle, _ = room.rows(DISPLAY_HEADLINE, FILL, DISPLAY_HEADLINE, gap=GAP)
        style = GIANT.but(colour=GOLD)
        if self.count:
            headline(area, self.text, Message("one-night-count-title"), title, BANNER)
            area.label(f"{self.count}", style.filling(middle.height()), middle)
        else:
            headline(area, self.text, Message("one-night-point-now"), middle, style.filling(middle.height() / 3))

    def point_button(self) -> Button:
        label = self.text("one-night-point-together")
        return Button("point", label, self._start_count, Look.GOLD, icon="hand-pointing-right")

    def place_foot(self, foot: Box) -> None:
        text = self.text
        if self.count is None:
            self.place_buttons(foot, self.point_button())
        else:
            back = Button("back-to-talk", text("one-night-back-to-talk"), self.back_to_talk)
            self.place_buttons(foot, back, from_left=True)

    def _start_count(self) -> None:
        if self.countdown is not None and not self.view.setup.bot_seats:  # With bots, calling the vote has ended it.
            self.countdown.pause()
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
