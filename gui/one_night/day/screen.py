"""The day with the app's cards: the discussion with its claims, and then entering who pointed at whom."""

from functools import partial

from engine.core.messages import Message
from engine.core.questions import Ballot
from engine.one_night.day.claims import IN_SECRET
from gui.kit.area import Area
from gui.kit.controls import Button
from gui.one_night.art import has_only_wolves
from gui.one_night.day.discussion import Discussion
from gui.one_night.day.pointing import Entry, Pointing
from gui.one_night.day.village import Village
from gui.one_night.words import OneNightView
from gui.table.stage import Stage

_POINTING_SECONDS = 1.5


class DayScreen(Discussion):
    """The day with the app's cards: the discussion, the count and the entry of the votes."""

    def __init__(self, stage: Stage, view: OneNightView) -> None:
        super().__init__(stage, view)
        assert isinstance(view.question, Ballot)
        self._village = Village(self)
        self._entry: Entry = stage.drafts.setdefault(view.question.key, Entry())
        self._pointing = Pointing(self, view.question, self._entry)
        self.count = 0 if self._entry.is_open else None
        self._entry_due = self.host.clock.alarm(self, self._begin_entry)

    def title(self) -> Message:
        return Message("one-night-day-title" if has_only_wolves(self.view.setup) else "one-night-day-title-monsters")

    def pointed(self) -> None:
        self._entry_due.set(_POINTING_SECONDS)

    @property
    def is_counting(self) -> bool:
        return self.count is not None and not self._entry.is_open

    def escape(self) -> None:
        if self.count is None and self._village.in_hand:
            self._village.in_hand = None
            self.rebuild()
        else:
            super().escape()

    def clear_secrets(self) -> None:
        super().clear_secrets()
        self._entry_due.cancel()

    def back_to_talk(self) -> None:
        self._entry_due.cancel()
        self._entry.is_open, self._village.in_hand = False, None
        super().back_to_talk()

    def build(self) -> None:
        self.place_bar()
        if self.count is None:
            self.place_timer(self)
            self._village.build()
            secret = Button("secret", self.text("one-night-vote-in-secret"), partial(self.stage.answer, IN_SECRET))
            self.foot_button(secret, self.place_point_button(), 260)
            return
        if self._entry.is_open:
            self._pointing.build()
        else:
            self.place_count(self)
        self.place_back_button()

    def build_display(self, area: Area) -> None:
        if self.count is None:
            self.place_timer(area)
            self._village.build_display(area)
        elif self._entry.is_open:
            self._pointing.build_display(area)
        else:
            self.place_count(area)

    def _begin_entry(self) -> None:
        self._entry.is_open = True
        self.turn_page()
        self._pointing.focus_on_a_target()
