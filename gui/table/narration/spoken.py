"""One call as the whole table gets it: its lines in time, their captions, and the pause."""

from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from engine.core.calls import CLOSE_EYES, DAYBREAK, FOR_EVERYBODY, TIME_UP, Called
from engine.core.game import SetupT, StateT, View
from engine.core.messages import Message
from gui.kit.area import Area, Drawing, Piece
from gui.kit.controls import IconButton
from gui.kit.drawing.card_art import CardFace
from gui.kit.theme import BODY, MOON, NOTE, TITLE, TOP_CENTRE
from gui.table.narration.dusk import place_waiting
from gui.table.narration.script import Script, cues_of
from gui.table.narration.speaking import night_sound, say, trouble_of
from gui.table.narration.stage import NarratedStage
from gui.table.narration.timeline import TimeBar, Timeline
from gui.table.public import PublicScreen
from gui.table.screen import headline
from gui.table.secrets.hold import draw_lit_moon, moonlight
from gui.table.widgets.cards import card_picture
from gui.text import Text

_ICONS = {CLOSE_EYES: "weather-night", DAYBREAK: "weather-sunset-up"}
_WHOLE_CALL = 86_400


class _Caption(Piece):
    """Gives a screen reader the line. It keeps the focus off Pause, where a late Space would show who is awake."""

    def __init__(self, words: str) -> None:
        super().__init__(words)
        self.setObjectName("caption")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def paint(self, painter: QPainter) -> None:
        """The words are drawn by the labels that the table display has too."""


class SpokenCall(PublicScreen[SetupT, StateT]):
    """Nothing here reads a secret, so a call sounds the same and lasts as long whoever is awake."""

    def __init__(self, stage: NarratedStage, view: View[SetupT, StateT]) -> None:
        super().__init__(stage, view)
        called = view.last(Called)
        assert called is not None
        self.narrator, self.called = stage, called
        self.timeline: Timeline | None = None
        """It is there while the call runs."""
        self._waiting = False
        self._left = _WHOLE_CALL
        self.host.voice.changed.connect(self._voice_changed)

    def script(self, text: Text) -> Script:
        raise NotImplementedError

    def face(self) -> CardFace:
        raise NotImplementedError

    def wait_for_the_table(self, seconds_left: int | None) -> None:
        self._waiting, self._left = True, _WHOLE_CALL if seconds_left is None else seconds_left

    def begin(self, *, resumed: bool = False) -> None:
        if trouble_of(self.host) and not self.narrator.read_aloud:
            self._waiting = True
            night_sound(self.host, False)
        else:
            text, again = self.text, (self.text("narrator-close-again"), self._left) if resumed else None
            cues = cues_of(self._script(text), self.called.beats, text.language, self.host.settings, again)
            self._waiting, self.timeline = False, Timeline(self, self.host, cues)
            self.timeline.cue_changed.connect(self._cue_changed)
            self.timeline.ended.connect(partial(self.stage.answer, TIME_UP))
            night_sound(self.host, True)
            self.timeline.start()
        self.turn_page()

    def stop(self) -> None:
        if self.timeline is not None:
            self.timeline.stop()
            self._left, self.timeline = self.timeline.open_seconds_left, None
            self.narrator.save_call(self._left)
        self._waiting = True
        self.host.voice.hush()
        night_sound(self.host, False)

    def pause(self) -> None:
        if self.timeline is not None:
            self.stop()
            say(self.host, self.text("narrator-paused"))
            self.turn_page()

    def escape(self) -> None:
        if self.timeline is None:
            super().escape()
        else:
            self.pause()

    def go_under(self) -> None:
        self.pause()
        super().go_under()

    def clear_secrets(self) -> None:
        self.host.voice.changed.disconnect(self._voice_changed)
        if self.timeline is not None:
            self.timeline.stop()

    def first_focus(self) -> QWidget | None:
        return super().first_focus() if self._waiting else self.findChild(_Caption)

    def build(self) -> None:
        text = self.text
        title = text("game-and-phase", game=Message(f"game-{self.game_id}"), phase=Message("narrator-phase"))
        self.top_bar(IconButton("pause", text("pause"), self.escape, "pause"), title, self._progress())
        if self._waiting:
            place_waiting(self, self, "pause", Message("narrator-waiting"), text("narrator-go-on"), self._go_on)
        elif self.timeline is not None:
            self._build_running()

    def build_display(self, area: Area) -> None:
        if self._waiting:
            place_waiting(self, area, "pause", Message("narrator-waiting"))
        elif self.timeline is not None:
            area.label(self._progress(), NOTE.but(size=26), 40, 20, 1200, 44)
            self._build_words(area)

    def _build_running(self) -> None:
        assert self.timeline is not None
        self._build_words(self)
        self.place(_Caption(self.timeline.cue.words), 80, 116, 1140, 480).lower()

    def _progress(self) -> str:
        called = self.called
        return self.text("narrator-progress", number=called.number, of=called.of) if called.number else ""

    def _build_words(self, area: Area) -> None:
        assert self.timeline is not None
        text, cue, script = self.text, self.timeline.cue, self._script(self.text)
        if self._is_for_everybody or cue.words == text("narrator-close-again"):
            icon = _ICONS.get(self.called.call if self._is_for_everybody else CLOSE_EYES, "eye")
            area.place(moonlight(), 440, 50, 400, 400)
            area.place(Drawing(lambda painter, box: draw_lit_moon(painter, box, icon)), 510, 120, 260, 260)
            line = Message(f"narrator-call-{self.called.call}" if self._is_for_everybody else "narrator-close-again")
            headline(area, text, line, QRectF(80, 410, 1120, 190), TITLE.but(size=44))
            return
        area.place(card_picture(self.face()), 40, 90, 362, 496)
        sleeps = cue.words == script.sleep

        def line_in(words: Text) -> str:
            return self._script(words).sleep if sleeps else self._script(words).wake

        box = QRectF(430, 230, 790, 210) if sleeps else QRectF(430, 116, 790, 160)
        headline(area, text, line_in, box, TITLE.but(size=44))
        if not sleeps:
            area.label(script.task, BODY.but(size=30, colour=MOON, align=TOP_CENTRE, least=20), 430, 280, 790, 240)
        area.place(TimeBar(self.timeline), 44, 596, 354, 12)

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
        self.setFocus()
        self.rebuild()

    def _voice_changed(self) -> None:
        """Calls that nobody hears would all lapse, so the night waits once, and then makes this one afresh."""
        if self.timeline is None:
            self.rebuild()
        elif trouble_of(self.host) and not self.narrator.read_aloud:
            self.stop()
            self._left = _WHOLE_CALL
            self.host.play_sound("chime")
            self.turn_page()
