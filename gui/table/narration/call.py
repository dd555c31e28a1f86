"""The screen of one call. Until somebody holds it open, it is the same whoever is awake, or if nobody is."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Generic

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtWidgets import QWidget

from engine.core.audience import Seat
from engine.core.calls import CLOSE_EYES, DAYBREAK, FOR_EVERYBODY, TIME_UP, Called
from engine.core.game import SetupT, StateT, View
from engine.core.messages import Message
from engine.core.questions import Option, PickOne
from gui.kit.area import Area, Drawing, Panel
from gui.kit.card_art import CardFace
from gui.kit.controls import Button, IconButton
from gui.kit.theme import BODY, GOLD, HEIGHT, LEFT, MOON, NOTE, TITLE, TOP_CENTRE, WIDTH
from gui.table.cards import card_picture
from gui.table.chairs import elided
from gui.table.hold import draw_lit_moon, moonlight
from gui.table.narration.dusk import place_waiting
from gui.table.narration.peek import PeekButton
from gui.table.narration.script import Script, cues_of
from gui.table.narration.speaking import night_sound, say, trouble_of
from gui.table.narration.stage import NarratedStage
from gui.table.narration.timeline import TimeBar, Timeline
from gui.table.public import PublicScreen
from gui.table.screen import FOOT_HEIGHT, FOOT_Y, headline
from gui.table.tokens import row_of
from gui.text import Text

BOARD = QRectF(356, 140, 900, 492)
_NOTES = QRectF(28, 330, 312, 372)
_ICONS = {CLOSE_EYES: "weather-night", DAYBREAK: "weather-sunset-up"}
_WHOLE_CALL = 86_400
_PRESSED_OPEN_SECONDS = 5


@dataclass(frozen=True)
class Secrets(Generic[SetupT, StateT]):
    """`view` has only what `seat` was told in this call; `whole` must not be shown where teammates can see it."""

    seat: Seat
    view: View[SetupT, StateT]
    whole: View[SetupT, StateT]


class CallScreen(PublicScreen[SetupT, StateT]):
    """A pick is a press on the board, and then the hold, which confirms it and shows what came of it."""

    has_board = True
    """Without one the call is all words, as for a table with real cards."""

    def __init__(self, stage: NarratedStage, view: View[SetupT, StateT]) -> None:
        super().__init__(stage, view)
        called = view.last(Called)
        assert called is not None
        self.narrator, self.called = stage, called
        self.picked: tuple[Option] | None = None
        self.held = False
        self._timeline: Timeline | None = None
        self._waiting = False
        self._left = _WHOLE_CALL
        self._reader: Seat | None = None
        self._refusal: Message | None = None
        self._board: Area | None = None
        self._peek: PeekButton | None = None
        self._shut = self.host.clock.alarm(self, self.interrupted)
        self.host.voice.changed.connect(self._voice_changed)

    # What a game fills in. Only the last three may read secrets.

    def script(self, text: Text) -> Script:
        raise NotImplementedError

    def face(self) -> CardFace:
        raise NotImplementedError

    def words_offered(self) -> Sequence[tuple[Option, str]]:
        """The answers that are no place on the board, for any deal, each with its label."""
        return ()

    def decline_label(self) -> str:
        return ""

    def build_board(self, area: Area, secrets: Secrets[SetupT, StateT] | None) -> None:
        raise NotImplementedError

    def notes(self, secrets: Secrets[SetupT, StateT]) -> list[str]:
        raise NotImplementedError

    def prompt(self, due: PickOne) -> str:
        raise NotImplementedError

    # Running

    def wait_for_the_table(self, seconds_left: int | None) -> None:
        self._waiting, self._left = True, _WHOLE_CALL if seconds_left is None else seconds_left

    def begin(self, *, resumed: bool = False) -> None:
        if trouble_of(self.host) and not self.narrator.read_aloud:
            self._waiting = True
            night_sound(self.host, False)
        else:
            text, again = self.text, (self.text("narrator-close-again"), self._left) if resumed else None
            cues = cues_of(self._script(text), self.called.beats, text.language, self.host.settings, again)
            self._waiting, self._timeline = False, Timeline(self, self.host, cues)
            self._timeline.cue_changed.connect(self._cue_changed)
            self._timeline.ended.connect(partial(self.stage.answer, TIME_UP))
            night_sound(self.host, True)
            self._timeline.start()
        self.turn_page()

    def stop(self) -> None:
        if self._timeline is not None:
            self._timeline.stop()
            self._left, self._timeline = self._timeline.open_seconds_left, None
            self.narrator.save_call(self._left)
        self._waiting, self.picked, self.held = True, None, False
        self.host.voice.hush()
        night_sound(self.host, False)

    def pause(self) -> None:
        if self._timeline is not None:
            self.stop()
            say(self.host, self.text("narrator-paused"))
            self.turn_page()

    def escape(self) -> None:
        if self._timeline is None:
            super().escape()
        else:
            self.pause()

    def go_under(self) -> None:
        self.pause()
        super().go_under()

    def interrupted(self) -> None:
        if self.held:
            self.held = False
            self._redraw_board()

    def forget(self) -> None:
        self.host.voice.changed.disconnect(self._voice_changed)
        self._shut.cancel()
        if self._timeline is not None:
            self._timeline.stop()
        self.picked, self.held = None, False

    def pick(self, option: Option) -> None:
        self.picked, self.held = (option,), False
        self._redraw_board()
        self.focus_on("peek")

    def refusal_of(self, option: Option) -> str:
        """Nothing unless the screen is held open: what cannot be picked is a secret too."""
        due = self.narrator.due() if self.held else None
        why = due.refusal(option) if due else None
        return self.text(why) if why else ""

    def _script(self, text: Text) -> Script:
        return Script(text(f"narrator-call-{self.called.call}")) if self._is_for_everybody else self.script(text)

    @property
    def _is_for_everybody(self) -> bool:
        return self.called.call in FOR_EVERYBODY

    def _go_on(self) -> None:
        self.narrator.go_on_as_things_are()
        self.host.voice.hush()
        self.begin(resumed=True)

    def _cue_changed(self) -> None:
        assert self._timeline is not None
        if self._timeline.cue.is_open and self._peek is not None:
            return  # Somebody may be holding the button.
        self.picked, self.held = None, False
        self.setFocus()
        self.rebuild()

    def _voice_changed(self) -> None:
        """Calls that nobody hears would all lapse, so the night waits once, and then makes this one afresh."""
        if self._timeline is None:
            self.rebuild()
        elif trouble_of(self.host) and not self.narrator.read_aloud:
            self.stop()
            self._left = _WHOLE_CALL
            self.host.play_sound("chime")
            self.turn_page()

    def _peeked(self, down: bool) -> None:
        holds = self.host.settings.hold_to_open
        if not down:
            if holds:
                self.interrupted()
            return
        self.held = holds or not self.held
        if self.held:
            self._confirm()
            if not holds:
                self._shut.set(_PRESSED_OPEN_SECONDS)
        self._redraw_board()

    def _confirm(self) -> None:
        """With nothing to pick, a player who is awake with others picks themselves to see their own part."""
        picked, due, self.picked, self._refusal = self.picked, self.narrator.due(), None, None
        if picked is None or self._timeline is None:
            return
        if due is None:
            self._reader = next((seat for seat in self.narrator.awake() if seat == picked[0]), self._reader)
            return
        self._reader, self._refusal = due.asked if isinstance(due.asked, int) else None, due.refusal(picked[0])
        if self._refusal is None:
            self.narrator.pick(picked[0], self._timeline.open_seconds_left)

    # Drawing

    def first_focus(self) -> QWidget | None:
        return self._peek or (super().first_focus() if self._waiting else None)

    def build(self) -> None:
        text, timeline = self.text, self._timeline
        self._board = self._peek = None
        title = text("game-and-phase", game=Message(f"game-{self.game_id}"), phase=Message("narrator-phase"))
        self.top_bar(IconButton("pause", text("pause"), self.escape, "pause"), title, self._progress())
        if self._waiting:
            place_waiting(self, self, "pause", Message("narrator-waiting"), text("narrator-go-on"), self._go_on)
        elif timeline is None:
            return
        elif timeline.cue.is_open and (self.has_board or self.words_offered()):
            self._board = self.place(Area(self._build_open, QSizeF(WIDTH, HEIGHT)), 0, 0, WIDTH, HEIGHT)
            self._board.lower()
            self._peek = self.place(PeekButton(self._peek_label(), self._peeked), 956, FOOT_Y, 288, FOOT_HEIGHT)
        else:
            self._build_words(self)

    def build_display(self, area: Area) -> None:
        if self._waiting:
            place_waiting(self, area, "pause", Message("narrator-waiting"))
        elif self._timeline is not None:
            area.label(self._progress(), NOTE.but(size=26), 40, 20, 1200, 44)
            self._build_words(area)

    def _progress(self) -> str:
        called = self.called
        return self.text("narrator-progress", number=called.number, of=called.of) if called.number else ""

    def _build_words(self, area: Area) -> None:
        assert self._timeline is not None
        text, cue, script = self.text, self._timeline.cue, self._script(self.text)
        if self._is_for_everybody or cue.words == text("narrator-close-again"):
            icon = _ICONS.get(self.called.call if self._is_for_everybody else CLOSE_EYES, "eye")
            area.place(moonlight(), 440, 50, 400, 400)
            area.place(Drawing(lambda painter, box: draw_lit_moon(painter, box, icon)), 510, 120, 260, 260)
            line = Message(f"narrator-call-{self.called.call}" if self._is_for_everybody else "narrator-close-again")
            headline(area, text, line, QRectF(80, 410, 1120, 190), TITLE.but(size=44))
            return
        area.place(card_picture(self.face()), 80, 130, 300, 412)
        sleeps = cue.words == script.sleep

        def line_in(words: Text) -> str:
            return self._script(words).sleep if sleeps else self._script(words).wake

        box = QRectF(430, 230, 790, 210) if sleeps else QRectF(430, 116, 790, 160)
        headline(area, text, line_in, box, TITLE.but(size=44))
        if not sleeps:
            area.label(script.task, BODY.but(size=30, colour=MOON, align=TOP_CENTRE, least=20), 430, 280, 790, 240)
        area.place(TimeBar(self._timeline), 84, 556, 292, 12)

    def _build_open(self, area: Area) -> None:
        assert self._timeline is not None
        secrets, script = self._secrets(), self._script(self.text)
        if self.has_board:
            area.place(card_picture(self.face()), 94, 60, 180, 246)
            area.place(TimeBar(self._timeline), 98, 310, 172, 10)
            caption = BODY.but(size=23, colour=MOON, least=15)
            area.label(f"{script.wake}\n{script.task}", caption, BOARD.x(), 52, BOARD.width(), 90)
            self._build_notes(area, secrets)
            self.build_board(area, secrets)
        else:
            self._build_words(area)
        offered = self.words_offered()
        room, centre, y = (560, BOARD.center().x(), 424) if self.has_board else (840, 825, 540)
        rows = [offered] if len(offered) <= 4 else [offered[: len(offered) // 2], offered[len(offered) // 2 :]]
        for index, row in enumerate(rows):
            width, height = min(200, room / max(1, len(row))), 58 if len(rows) == 1 else 44
            for (word, label), x in zip(row, row_of(len(row), width, centre), strict=True):
                area.place(self._option(word, label), x, y + index * height, width, height)
        area.label(self._hint(), BODY.but(size=19, colour=GOLD, align=LEFT, least=12), 364, 632, 380, 76)
        if label := self.decline_label():
            area.place(self._option(None, label), 750, FOOT_Y, 200, FOOT_HEIGHT)

    def _option(self, option: Option, label: str) -> Button:
        pick, picked = partial(self.pick, option), self.picked == (option,)
        return Button(f"pick-{option}", label, pick, refusal=self.refusal_of(option), picked=picked)

    def _build_notes(self, area: Area, secrets: Secrets[SetupT, StateT] | None) -> None:
        text, room = self.text, _NOTES.adjusted(14, 10, -14, -10)
        area.place(Panel(opacity=0.6), _NOTES.x(), _NOTES.y(), _NOTES.width(), _NOTES.height())
        lines = self.notes(secrets) if secrets else []
        if lines:
            style = BODY.but(size=24, bold=True, least=11)
            words = elided("\n".join(dict.fromkeys(lines)), style, room.width(), room.height())
        else:
            style, words = NOTE, text("narrator-nothing" if self.held else "narrator-how", way=self._way())
        area.label(words, style, room.x(), room.y(), room.width(), room.height())

    def _secrets(self) -> Secrets[SetupT, StateT] | None:
        awake = self.narrator.awake() if self.held else ()
        if not awake:
            return None
        seat = awake[0] if self._reader is None else self._reader
        return Secrets(seat, *self.narrator.told_in_this_call(seat))

    def _hint(self) -> str:
        if not self.held:
            return ""
        text, due = self.text, self.narrator.due()
        if self._refusal is not None:
            return text(self._refusal)
        return text("narrator-finished") if due is None else self.prompt(due)

    def _way(self) -> str:
        return "hold" if self.host.settings.hold_to_open else "press"

    def _peek_label(self) -> str:
        return self.text("narrator-peek-confirm" if self.picked else "narrator-peek", way=self._way())

    def _redraw_board(self) -> None:
        """The button is not rebuilt, so it keeps the mouse or the key that holds it."""
        if self._board is not None and self._peek is not None:
            self._board.rebuild()
            self._peek.setAccessibleName(self._peek_label())
            self._peek.update()
