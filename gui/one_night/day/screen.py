"""The day with the app's cards: the discussion with its claims, and then entering who pointed at whom."""

from functools import partial

from engine.core.messages import Message
from engine.core.questions import Ballot
from engine.one_night.day.claims import IN_SECRET
from engine.one_night.rules import Phase
from gui.kit.area import Area
from gui.kit.controls import Button
from gui.kit.layout import Box
from gui.one_night.day.discussion import Discussion
from gui.one_night.day.pointing import Entry, Pointing
from gui.one_night.day.village import Village
from gui.one_night.words import OneNightView
from gui.table.actions import Actions

_POINTING_SECONDS = 1.5


class DayScreen(Discussion):
    """The day with the app's cards: the discussion, the count and the entry of the votes."""

    def __init__(self, view: OneNightView, actions: Actions) -> None:
        super().__init__(view, actions)
        assert isinstance(view.question, Ballot)
        self._village = Village(self)
        self._entry: Entry = actions.drafts.setdefault(view.question.key, Entry())
        self._pointing = Pointing(self, view.question, self._entry)
        self._entry_due = self.host.clock.alarm(self, self._begin_entry)
        self.count = 0 if self._entry.is_open else None

    def title(self) -> Message:
        return Message("one-night-day-title" if self.view.setup.has_only_wolves else "one-night-day-title-monsters")

    def stays_for(self, view: OneNightView) -> bool:
        return view.state is Phase.DAY

    def pointed(self) -> None:
        self._entry_due.set(_POINTING_SECONDS)

    @property
    def is_counting(self) -> bool:
        return self.count is not None and not self._entry.is_open

    def escape(self) -> None:
        if self.count is None and self._village.in_hand:
            self._village.take(None)
        else:
            super().escape()

    def clear_secrets(self) -> None:
        super().clear_secrets()
        self._entry_due.cancel()

    def back_to_talk(self) -> None:
        self._entry_due.cancel()
        self._entry.is_open, self._village.in_hand = False, None
        super().back_to_talk()

    def other_votes(self) -> list[Button]:
        return [Button("secret", self.text("one-night-vote-in-secret"), partial(self.do.answer, IN_SECRET))]

    def build_talk(self, area: Area, left: Box, right: Box, room: Box) -> None:
        if area is self:
            self._village.build(left, right, room)
        else:
            self._village.build_display(area, left, right, room)

    def build_vote(self, area: Area, room: Box) -> None:
        if not self._entry.is_open:
            super().build_vote(area, room)
        elif area is self:
            self._pointing.build(room)
        else:
            self._pointing.build_display(area, room)

    def _begin_entry(self) -> None:
        self._entry.is_open = True
        self.turn_page(self._pointing.focus)
