"""The day with the app's cards: the talk on the table, the bots' turns, the count, and who pointed at whom."""

from collections.abc import Iterable
from functools import partial

from PySide6.QtGui import QPainter

from engine.core.messages import Message
from engine.core.questions import Ballot
from engine.one_night.day.bot_turns import CLOSING
from engine.one_night.day.claims import IN_SECRET
from engine.one_night.day.floor import CALL_THE_VOTE, HEAR_BOTS, OpenFloor
from engine.one_night.day.talk import VOTE
from engine.one_night.events import BotSpoke, Dawned
from engine.one_night.rules import Phase
from gui.kit.area import Area, Drawing
from gui.kit.controls import Button, IconButton, Look
from gui.kit.drawing.cache import draw_cached
from gui.kit.drawing.typeset import draw_text
from gui.kit.layout import CONTROL, FILL, GAP, MARGIN, SIDE, Box
from gui.kit.motion import Cue, Flip
from gui.kit.theme import BODY, DISPLAY_BODY, DISPLAY_TITLE, GIANT, GOLD, INK, MOON, TITLE, WARNING
from gui.one_night.day.discussion import Discussion
from gui.one_night.day.notes import Ticker, news_of, pages_of_notes, place_page
from gui.one_night.day.pointing import Entry, Pointing
from gui.one_night.day.talk import Talk
from gui.one_night.table import Village, card_widget
from gui.one_night.words import OneNightView, reading_seconds
from gui.table.actions import Actions
from gui.table.round_table.art import draw_sun
from gui.table.round_table.moment import Beat, place_beat, table_page
from gui.table.round_table.sky import place_sun
from gui.table.round_table.table import TableParts, place_table
from gui.table.screen import headline

_HEARD = "heard"
"""A key of the table's drafts: how many of the bots' turns it has had time to read."""
_SKIPPING = "skipping"
_POINTING_SECONDS = 1.5
_BUTTONS = 430
"""Their room by day. It is fixed, so that the role tokens beside it never move."""


def a_bot_is_speaking(view: OneNightView, actions: Actions) -> bool:
    return not actions.drafts.get(_SKIPPING) and len(view.all(BotSpoke)) > actions.drafts.get(_HEARD, 0)


def _draw_count(words: str, painter: QPainter, box: Box) -> None:
    draw_cached(painter, box, draw_sun, 1)
    face = box.centred(box.width() * 0.68, box.height() * 0.56)
    draw_text(painter, face, words, GIANT.but(colour=INK).filling(face.height() * (1 if words.isdigit() else 0.5)))


class DayScreen(Discussion):
    """The day with the app's cards: the discussion, the count and the entry of the votes."""

    def __init__(self, view: OneNightView, actions: Actions) -> None:
        super().__init__(view, actions)
        self._talk = Talk(self)
        self._entry: Entry = actions.drafts.setdefault(VOTE, Entry())
        self._pointing: Pointing | None = None
        self._page_of_notes: int | None = None
        self._entry_due = self.host.clock.alarm(self, self._begin_entry)
        self._speech_over = self.host.clock.alarm(self, self._hear_the_next)
        self.count = 0 if self._entry.is_open else None
        if actions.resumed:
            actions.drafts[_HEARD] = len(view.all(BotSpoke)) - (view.question is None)
        self._follow_the_game()

    def title(self) -> Message:
        if self.vote_is_called:
            if not self.bots_have_the_floor:
                return Message("one-night-say-bots-voted")
            heard = {turn.seat for turn in self.view.all(BotSpoke) if turn.occasion == CLOSING}
            is_thinking = len(heard) == len(self.view.setup.bot_seats) and not self._is_being_read
            return Message("one-night-say-making-up" if is_thinking else "one-night-say-last-words")
        return Message("one-night-day-title", kind=self.view.setup.monster)

    @property
    def _floor_is_open(self) -> bool:
        return isinstance(self.view.question, OpenFloor) and not self.bots_have_the_floor

    @property
    def vote_is_called(self) -> bool:
        """With bots there is no way back to the talk, as their votes are fixed."""
        return any(turn.occasion == CLOSING for turn in self.view.all(BotSpoke))

    @property
    def bots_have_the_floor(self) -> bool:
        """Their last words stay up when the floor is open, so the table need not wait for those."""
        must_be_waited_for = not isinstance(self.view.question, OpenFloor) or self._has_more_to_say
        return self.view.question is None or (self._is_being_read and must_be_waited_for)

    @property
    def _has_more_to_say(self) -> bool:
        return self._talk.part + 1 < len(self._talk.speech())

    @property
    def _is_being_read(self) -> bool:
        return a_bot_is_speaking(self.view, self.do)

    @property
    def is_counting(self) -> bool:
        return self.count is not None and not self._entry.is_open

    def stays_for(self, view: OneNightView) -> bool:
        return view.state is Phase.DAY

    def start_afresh(self) -> None:
        super().start_afresh()
        self._follow_the_game()

    def arrived(self) -> None:
        super().arrived()
        self.play(*self._dawn_cues())

    def pointed(self) -> None:
        self._entry_due.set(_POINTING_SECONDS)

    def escape(self) -> None:
        if self._page_of_notes is not None:
            self._open_notes(None)
        elif self._talk.stating.is_begun:
            self._talk.stating.cancel()
        else:
            super().escape()

    def clear_secrets(self) -> None:
        super().clear_secrets()
        self._entry_due.cancel()
        self._speech_over.cancel()
        self._talk.stop()

    def back_to_talk(self) -> None:
        self._entry_due.cancel()
        self._entry.is_open = False
        super().back_to_talk()

    def build(self) -> None:
        self.build_display(self)
        self.game_bar(Message("one-night-phase-day" if self.count is None else "one-night-visit-vote"))
        foot, text = self.frame().foot, self.text
        if self._page_of_notes is not None:
            self.place_buttons(foot, *self._buttons_of_the_notes(self._page_of_notes))
        elif self.count is None:
            rest, buttons = foot.columns(FILL, _BUTTONS)
            self.place_buttons(buttons, *self._buttons_of_the_talk())
            self._talk.place_tokens(rest.inset(0, -GAP / 2), is_open=self._floor_is_open)
        else:
            rest = self.place_buttons(
                foot, *(self._pointing.buttons() if self._pointing and self._entry.is_open else ())
            )
            if self._pointing and self._pointing.is_alone:
                self.place_buttons(rest, self._notes_button(), from_left=True)
            else:
                back = text("back" if self.vote_is_called else "one-night-back-to-talk")
                self.place_buttons(rest, Button("back-to-talk", back, self.back_to_talk), from_left=True)

    def build_display(self, area: Area) -> None:
        on_display, (head, sky, room) = area is not self, table_page(self, area, len(self.players))
        style, stating = DISPLAY_TITLE if on_display else TITLE, self._talk.stating
        if self._page_of_notes is not None:
            pages = pages_of_notes(self, self._talk.flagged_statements())
            headline(area, self.text, Message("one-night-say-notes"), head, style)
            place_page(area, sky.joined(room), pages[self._page_of_notes % len(pages)], on_display=on_display)
        elif self.count is not None:
            place_beat(self, area, self._vote())
        else:
            table = self._talk.village(is_open=self._floor_is_open).laid()
            place_table(area, room, table, self._fill_the_sky, on_display=on_display)
            if on_display or stating.speaker is None:
                headline(area, self.text, self.title(), head, style)
            else:
                stating.place_chips(head.centred(height=CONTROL))

    def _follow_the_game(self) -> None:
        question = self.view.question
        self.keep_time()
        self._talk.check()
        self._pointing = Pointing(self, question, self._entry) if isinstance(question, Ballot) else None
        self._talk.part = 0 if self._is_being_read else len(self._talk.speech())
        self._wait_for_the_reader()

    def _wait_for_the_reader(self) -> None:
        if self._is_being_read and self.bots_have_the_floor and (speech := self._talk.speech()):
            self._speech_over.set(reading_seconds(speech[: self._talk.part + 1][-1]))
        else:
            self._speech_over.cancel()
            self.do.drafts[_HEARD] = len(self.view.all(BotSpoke))
            if self.view.question is not None:
                self.do.drafts[_SKIPPING] = False
        if self.vote_is_called and not self.bots_have_the_floor and self._pointing and self._pointing.is_alone:
            self.count, self._entry.is_open = 0, True

    def _hear_the_next(self) -> None:
        if not self.isVisible():
            self._speech_over.set(_POINTING_SECONDS)
        elif self._has_more_to_say:
            self._talk.part += 1
            self._wait_for_the_reader()
            self.turn_page()
        elif self._is_being_read:
            self.do.drafts[_HEARD] = len(self.view.all(BotSpoke))
            self.do.move_on()

    def _skip_the_speeches(self) -> None:
        """Until a person is needed. What the bots say still goes on the table."""
        self.do.drafts[_SKIPPING] = True
        self.do.move_on()

    def _dawn_cues(self) -> Iterable[Cue]:
        return () if self.do.resumed else (Flip(card_widget(at), 0.6) for at, _ in self.view.all(Dawned)[0].face_up)

    def _vote(self) -> Beat:
        village = Village(self)  # Without the seats' numbers, which would pass for votes.
        village.at_dawn()
        if self._pointing and self._entry.is_open:
            return self._pointing.beat(
                self._talk.village(is_open=False, quiet=True) if self._pointing.is_alone else village
            )
        words = f"{self.count}" if self.count else self.text("one-night-point-now")

        def add_the_count(area: Area, parts: TableParts) -> None:
            area.place(Drawing(partial(_draw_count, words), words), parts.middle.centred(SIDE, SIDE).fitted())

        return Beat(title=Message("one-night-count-title"), table=village.without_cards(), extra=add_the_count)

    def _fill_the_sky(self, area: Area, parts: TableParts) -> None:
        """The sun, with the news on its left. On its right are the roles, or on the laptop the notes."""
        text, on_display, before = self.text, area is not self, set(area.places)
        countdown = None if self.vote_is_called else self.countdown
        if countdown is not None:
            place_sun(area, parts, countdown, text("one-night-to-talk"), text, buttons=not on_display)
        taken = [box for each, box in area.places.items() if each not in before and not isinstance(each, Drawing)]
        sky = parts.sky
        left = sky.left_part(min((box.left() for box in taken), default=sky.right() - SIDE) - sky.left() - GAP)
        right = sky.right_part(sky.right() - max((box.right() for box in taken), default=left.right()) - GAP)
        if lines := {colour: group for colour, group in self._caption(on_display=on_display).items() if group}:
            area.place(Ticker(lines, DISPLAY_BODY if on_display else BODY, left, countdown), left)
        if on_display:
            self._talk.show_tokens(area, right.inset(MARGIN, 0))
        elif not self.bots_have_the_floor:
            self.place_buttons(right.centred(height=CONTROL), self._notes_button())

    def _notes_button(self) -> Button:
        return Button("notes", self.text("one-night-say-notes"), partial(self._open_notes, 0), icon="text-box-outline")

    def _caption(self, *, on_display: bool) -> dict[str, list[str]]:
        """By colour. The sky is left to the bubbles while bots speak."""
        stating = self._talk.stating
        if self.bots_have_the_floor:
            return {}
        if stating.is_begun and (stating.traced is not None or not on_display):
            return {GOLD: [stating.prompt()]}
        hint = self.text("one-night-say-hint-bots" if self.view.setup.bot_seats else "one-night-say-hint")
        flags, news = self._talk.flags(), [] if self.vote_is_called else news_of(self)
        return {WARNING: flags, MOON: news or [hint] * (self._floor_is_open and not (on_display or flags))}

    def _buttons_of_the_talk(self) -> list[Button]:
        text, stating = self.text, self._talk.stating
        if self.bots_have_the_floor:
            skip = Button("skip", text("moment-skip"), self._skip_the_speeches, icon="fast-forward")
            return [skip.as_harmless(), Button("onward", text("next"), self._hear_the_next, Look.GOLD).as_harmless()]
        if stating.is_begun:
            return [
                *stating.buttons(),
                IconButton("cancel", text("one-night-say-never-mind"), stating.cancel, "close", Look.PLAIN),
            ]
        if self.view.setup.bot_seats and self._floor_is_open:
            hear = Button(
                "hear-bots", text("one-night-say-hear-bots"), partial(self.do.answer, HEAR_BOTS), icon="robot"
            )
            call = partial(self.do.answer, CALL_THE_VOTE)
            return [hear, Button("call-the-vote", text("one-night-say-call-the-vote"), call, Look.GOLD)]
        secret = Button("secret", text("one-night-vote-in-secret"), partial(self.do.answer, IN_SECRET))
        return [secret, self.point_button()]

    def _buttons_of_the_notes(self, page: int) -> list[Button]:
        text, pages = self.text, len(pages_of_notes(self, self._talk.flagged_statements()))
        more = Button("more", text("one-night-more"), partial(self._open_notes, page + 1), icon="chevron-right")
        back = Button("back-to-table", text("back"), partial(self._open_notes, None), Look.GOLD)
        return [more.as_harmless()] * (pages > 1) + [back]

    def _open_notes(self, page: int | None) -> None:
        self._page_of_notes = page
        self._talk.stating.drop()
        self.turn_page("more" * bool(page))
        self.window().update()

    def _begin_entry(self) -> None:
        assert self._pointing is not None
        self._entry.is_open = True
        self.turn_page(self._pointing.focus)
