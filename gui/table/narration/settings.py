"""The narrator's page of the settings."""

from collections.abc import Callable, Sequence
from functools import partial

from engine.languages import LANGUAGES
from engine.storage.settings import CALL_SECONDS, VOICE_SPEEDS, VOICE_VOLUMES
from gui.kit.audio.voice import UNCLEAR, WAKING
from gui.kit.controls import Button, IconButton, Look, Switch, stepper
from gui.kit.drawing.typeset import abridged
from gui.kit.layout import BAR, CONTROL, FILL, GAP, SIDE, Box
from gui.kit.theme import BODY, CAPTION, FINE_PRINT, GOLD, LEFT, MUTED, NOTE, SECTION, TOP_LEFT, WARNING
from gui.table.host import Host
from gui.table.narration.script import speaking_seconds, speed_of
from gui.table.narration.speaking import night_sound, remedy, say, trouble_of, trouble_title, voice_name
from gui.table.screen import Overlay
from gui.text import LANGUAGE_NAMES, Text

_ABOUT = CAPTION.but(bold=False, align=TOP_LEFT)


class NarratorSettings(Overlay):
    """The page on which a voice is chosen and heard, and the night's pace is set."""

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._heard = ""
        self._sample_over = host.clock.alarm(self, partial(night_sound, host, False))
        host.voice.changed.connect(self._voice_changed)

    def clear_secrets(self) -> None:
        self.host.voice.changed.disconnect(self._voice_changed)
        self._sample_over.cancel()
        self.host.voice.hush()
        night_sound(self.host, False)

    def build(self) -> None:
        text = self.text
        _, body, foot = self.heading(text("narrator-settings"))
        voices, night = (self.panel(half).inset(GAP, 0) for half in body.across(2, gap=2 * GAP))
        self._build_voices(voices)
        self._build_night(night)
        self.place_buttons(foot, Button("done", text("done"), self.escape, Look.GOLD))

    def _build_voices(self, room: Box) -> None:
        text, host = self.text, self.host
        title, rows, about, again = room.rows(SECTION.height() + GAP, FILL * 2.6, FILL, CONTROL)
        self.label(text("narrator-settings-voices"), SECTION, title)
        for language, row in zip(LANGUAGES, rows.down(len(LANGUAGES), BAR + 4 * GAP), strict=True):
            self._build_voice(language, row.inset(0, GAP / 2))
        troubles = [trouble_of(host, language) for language in (text.language, *LANGUAGES)]
        if troubles[0] is None and host.voice.is_unclear(text.language):
            self.label(trouble_title(text, UNCLEAR), NOTE.but(colour=BODY.colour, align=TOP_LEFT), about)
            silence = partial(host.voice.bear_with_unclear, False)
            button = Button("read-aloud", text("narrator-read-aloud"), silence, icon="script-text")
            self.place_buttons(again, button, from_left=True)
        elif trouble := next(filter(None, troubles), None):
            self.label(remedy(text, trouble), NOTE.but(colour=BODY.colour, align=TOP_LEFT), about)
            self.place_buttons(again, check_again(host, trouble), from_left=True)
        else:
            self.label(text("narrator-settings-voices-about"), _ABOUT, about)

    def _build_night(self, room: Box) -> None:
        text, host = self.text, self.host
        heights = SECTION.height() + GAP, CONTROL, CONTROL, CONTROL, _ABOUT.height(3), BAR + GAP, BAR + GAP
        title, speed, volume, seconds, about, short, switch, heard, hear = room.rows(*heights, FILL, CONTROL)
        self.label(text("narrator-settings-night"), SECTION, title)
        self._stepper(
            "voice_speed", VOICE_SPEEDS, lambda step: text("per-cent", number=round(100 * speed_of(step))), speed
        )
        self._stepper("voice_volume", VOICE_VOLUMES, lambda volume: text("per-cent", number=volume), volume)
        self._stepper("call_seconds", CALL_SECONDS, lambda seconds: text("narrator-seconds", count=seconds), seconds)
        self.label(text("narrator-settings-call-seconds-about"), _ABOUT, about.inset(GAP + GAP / 2, 0))
        self.place(short_calls_switch(host, with_about=True), short)
        sound = Switch(
            "sound",
            text("settings-sound"),
            host.settings.sound,
            lambda on: host.change_settings(sound=on),
            text("narrator-settings-sound-about"),
        )
        self.place(sound, switch)
        self.label(self._heard, BODY.but(colour=GOLD, least=FINE_PRINT), heard)
        self.place(self._hear_button("hear", text.language, text("narrator-settings-hear")), hear.centred(2 * SIDE))

    def _build_voice(self, language: str, room: Box) -> None:
        text, trouble = self.text, trouble_of(self.host, language)
        title, row = room.rows(FILL, FILL * 1.6)
        self.label(LANGUAGE_NAMES[language], BODY.but(bold=True, align=LEFT), title)
        if trouble:
            style = NOTE.but(colour=MUTED if trouble == WAKING else WARNING, align=LEFT, least=FINE_PRINT)
            self.label(trouble_title(text, trouble, language), style, row)
            return
        names, name = self.host.voice.voices[language], voice_name(self.host, language)
        only = text("narrator-settings-only-voice") if len(names) == 1 else ""
        left, words, right, _, hear = row.columns(row.height(), FILL, row.height(), 2 * GAP, row.height())
        for icon, step, cell in (("left", -1, left), ("right", 1, right)):
            other = names[(names.index(name) + step) % len(names)]
            choose = partial(self._choose, language, other)
            button = IconButton(f"voice-{language}-{icon}", other, choose, f"chevron-{icon}", Look.PLAIN, refusal=only)
            self.place(button, cell)
        self.label(abridged(name, BODY, words.width(), words.height()), BODY, words)
        self.place(self._hear_button(f"hear-{language}", language), hear)

    def _hear_button(self, name: str, language: str, label: str = "") -> Button:
        trouble, hear = trouble_of(self.host, language), partial(self._hear, language)
        refusal = trouble_title(self.text, trouble, language) if trouble else ""
        if label:
            return Button(name, label, hear, icon="volume-high", refusal=refusal)
        return IconButton(name, self.text("narrator-settings-hear"), hear, "volume-high", Look.PLAIN, refusal=refusal)

    def _stepper(self, setting: str, values: Sequence[int], worded: Callable[[int], str], row: Box) -> None:
        name, host = setting.replace("_", "-"), self.host

        def change(value: int) -> None:
            host.change_settings(**{setting: value})

        label = self.text(f"narrator-settings-{name}")
        self.place(stepper(name, label, values, getattr(host.settings, setting), worded, change), row)

    def _choose(self, language: str, name: str) -> None:
        self.host.change_settings(voices={**self.host.settings.voices, language: name})
        self._hear(language)

    def _hear(self, language: str) -> None:
        self._heard = Text(language)("narrator-sample")
        self.host.voice.hush()
        night_sound(self.host, True)
        say(self.host, self._heard, language)
        self._sample_over.set(speaking_seconds(self._heard, language, self.host.settings))
        self.rebuild()

    def _voice_changed(self) -> None:
        self.rebuild()


def short_calls_switch(host: Host, *, with_about: bool) -> Switch:
    label, about = host.text("narrator-short-calls"), host.text("narrator-short-calls-about") * with_about
    return Switch(
        "short-calls", label, host.settings.short_calls, lambda on: host.change_settings(short_calls=on), about
    )


def check_again(host: Host, trouble: str) -> Button:
    text = host.text
    if not host.settings.sound:
        return Button("unmute", text("narrator-unmute"), lambda: host.change_settings(sound=True), icon="volume-high")
    if trouble == UNCLEAR:
        use = partial(host.voice.bear_with_unclear, True)
        return Button("use-voice", text("narrator-use-voice"), use, icon="account-voice")
    refusal = trouble_title(text, trouble) if trouble == WAKING else ""
    again = partial(host.voice.wake, afresh=True)
    return Button("check-again", text("narrator-check-again"), again, icon="refresh", refusal=refusal)
