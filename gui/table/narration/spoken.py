"""One call as the whole table gets it: its lines in time, their captions, and the pause."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from engine.core.calls import CLOSE_EYES, DAYBREAK, FOR_EVERYBODY, TIME_UP, Called
from engine.core.game import SetupT, StateT, View
from engine.core.messages import Message
from gui.kit.area import Area, Piece
from gui.kit.drawing.card_art import CARD_RATIO, CardFace
from gui.kit.layout import FILL, GAP, MARGIN, Box
from gui.kit.theme import BANNER, BODY, DISPLAY_BODY, HEADING, MOON, MUTED, TOP_CENTRE
from gui.table.actions import Actions
from gui.table.game_screen import GameScreen
from gui.table.narration.dusk import place_night_moon, place_waiting
from gui.table.narration.script import Script, cues_of
from gui.table.narration.speaking import go_on_as_things_are, goes_unheard, night_sound, say
from gui.table.narration.timeline import TimeBar, Timeline
from gui.table.screen import frame_of, headline
from gui.table.widgets.cards import card_picture
from gui.text import Text

_ICONS = {CLOSE_EYES: "weather-night", DAYBREAK: "weather-sunset-up"}
_WHOLE_CALL = 86_400


class _Caption(Piece):
    """The line, for a screen reader. It keeps the focus off Pause, where a late Space would show who is awake."""

    def __init__(self, words: str) -> None:
        super().__init__(words)
        self.setObjectName("caption")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def paint(self, painter: QPainter) -> None:
        """The words are drawn by the labels that the table display has too."""


class SpokenCall(GameScreen[SetupT, StateT]):
    """A call that is only heard and read. Nothing here reads a secret, so it lasts as long whoever is awake.

    One that was reached by playing starts at once. One that a saved game opens on waits for the table.
    """

    has_night_sound = True
    phase = Message("narrator-phase")

    def __init__(self, view: View[SetupT, StateT], actions: Actions) -> None:
        super().__init__(view, actions)
        called, left = view.last(Called), actions.call_seconds_left()
        assert called is not None
        self.called = called
        self.timeline: Timeline | None = None
        """It is there while the call runs."""
        self._waiting = actions.resumed or left is not None
        self._left = _WHOLE_CALL if left is None else left
        self.host.voice.changed.connect(self._voice_changed)

    def script(self, text: Text) -> Script:
        raise NotImplementedError

    def face(self) -> CardFace:
        raise NotImplementedError

    def arrived(self) -> None:
        if self._waiting:
            night_sound(self.host, False)
            self.host.leave_no_trace()
        else:
            self.begin()

    def stays_for(self, view: View[SetupT, StateT]) -> bool:
        return len(view.all(Called)) == len(self.view.all(Called)) and self.timeline is not None

    def present(self, view: View[SetupT, StateT]) -> None:
        """A pick changes nothing that the table can see."""
        self.view = view

    def begin(self, *, resumed: bool = False) -> None:
        self.host.leave_no_trace()
        if goes_unheard(self.do):
            self._waiting = True
            night_sound(self.host, False)
        else:
            text, again = self.text, (self.text("narrator-close-again"), self._left) if resumed else None
            cues = cues_of(self._script(text), self.called.beats, text.language, self.host.settings, again)
            self._waiting, self.timeline = False, Timeline(self, self.host, cues)
            self.timeline.cue_changed.connect(self._cue_changed)
            self.timeline.cue_changed.connect(self._save_the_time)
            self.timeline.ticked.connect(self._save_the_time)
            self.timeline.ended.connect(self._time_up)
            night_sound(self.host, True)
            self.timeline.start()
        self.turn_page()

    def stop(self) -> None:
        if self.timeline is not None:
            self.timeline.stop()
            self._save_the_time()
            self._left, self.timeline = self.timeline.open_seconds_left, None
        self._waiting = True
        self.host.voice.hush()
        night_sound(self.host, False)

    def pause(self) -> None:
        if self.timeline is None:
            self.do.pause()
        else:
            self.stop()
            self.host.leave_no_trace()
            say(self.host, self.text("narrator-paused"))
            self.turn_page()

    def escape(self) -> None:
        self.pause()

    def go_under(self) -> None:
        if self.timeline is not None:
            self.pause()
        super().go_under()

    def clear_secrets(self) -> None:
        self.host.voice.changed.disconnect(self._voice_changed)
        if self.timeline is not None:
            self.timeline.stop()

    def first_focus(self) -> QWidget | None:
        return super().first_focus() if self._waiting else self.findChild(_Caption)

    def build(self) -> None:
        self.game_bar(self.phase, self._progress())
        if self._waiting:
            picture = place_waiting(self, self, Message("narrator-waiting"), self.text("narrator-go-on"), self._go_on)
            place_night_moon(self, picture, "pause")
        elif self.timeline is not None:
            self._build_running()

    def build_display(self, area: Area) -> None:
        if self._waiting:
            place_night_moon(area, place_waiting(self, area, Message("narrator-waiting")), "pause")
        elif self.timeline is not None:
            area.label(self._progress(), DISPLAY_BODY.but(colour=MUTED), frame_of(area).bar)
            self._build_words(area)

    def _build_running(self) -> None:
        assert self.timeline is not None
        self._build_words(self)
        self.place(_Caption(self.timeline.cue.words), self.frame().body).lower()

    def _progress(self) -> str:
        called = self.called
        return self.text("narrator-progress", number=called.number, of=called.of) if called.number else ""

    def _build_words(self, area: Area) -> Box:
        """Gives the room beneath them."""
        assert self.timeline is not None
        body = frame_of(area).body.inset(2 * GAP, MARGIN)
        text, cue, script = self.text, self.timeline.cue, self._script(self.text)
        if self._is_for_everybody or cue.words == text("narrator-close-again"):
            icon = _ICONS.get(self.called.call if self._is_for_everybody else CLOSE_EYES, "eye")
            moon, words = body.rows(FILL * 1.6, FILL)
            place_night_moon(area, moon, icon)
            line = Message(f"narrator-call-{self.called.call}" if self._is_for_everybody else "narrator-close-again")
            headline(area, text, line, words, BANNER)
            return words
        card, words = body.columns(FILL, FILL * 2.2, gap=MARGIN)
        card, bar = card.fitted(CARD_RATIO + 0.05).rows(FILL, GAP + GAP / 2, gap=GAP)
        area.place(card_picture(self.face()), card)
        area.place(TimeBar(self.timeline), bar.inset(GAP / 2, 0))
        sleeps = cue.words == script.sleep

        def line_in(words: Text) -> str:
            return self._script(words).sleep if sleeps else self._script(words).wake

        wake, task, beneath = words.rows(FILL * 1.5, FILL * 2.2, FILL)
        headline(area, text, line_in, words.centred(height=task.height()) if sleeps else wake, BANNER)
        if not sleeps:
            area.label(script.task, HEADING.but(colour=MOON, bold=False, align=TOP_CENTRE, least=BODY.size), task)
        return beneath

    def _script(self, text: Text) -> Script:
        return Script(text(f"narrator-call-{self.called.call}")) if self._is_for_everybody else self.script(text)

    @property
    def _is_for_everybody(self) -> bool:
        return self.called.call in FOR_EVERYBODY

    def _go_on(self) -> None:
        go_on_as_things_are(self.do)
        self.host.voice.hush()
        self.begin(resumed=True)

    def _save_the_time(self) -> None:
        """By the clock and never by a pick, so that a call resumes alike whoever was awake."""
        if self.timeline is not None:
            self.do.save_call(self.timeline.open_seconds_left)

    def _time_up(self) -> None:
        self.timeline = None
        self.do.answer(TIME_UP)

    def _cue_changed(self) -> None:
        self.host.leave_no_trace()
        self.setFocus()
        self.rebuild()

    def _voice_changed(self) -> None:
        """Calls that nobody hears would all lapse, so the night waits once, and then makes this one afresh."""
        if self.timeline is None:
            self.rebuild()
        elif goes_unheard(self.do):
            self.stop()
            self._left = _WHOLE_CALL
            self.do.save_call(_WHOLE_CALL)
            self.host.play_sound("chime")
            self.turn_page()
