"""The narrator's page of the settings."""

from collections.abc import Callable, Sequence
from functools import partial

from engine.languages import LANGUAGES
from engine.storage.settings import CALL_SECONDS, VOICE_SPEEDS, VOICE_VOLUMES
from gui.kit.area import Panel
from gui.kit.audio.voice import WAKING
from gui.kit.controls import Button, IconButton, Look, Switch, stepper
from gui.kit.drawing.typeset import abridged
from gui.kit.theme import BODY, CAPTION, GOLD, LEFT, MUTED, NOTE, TOP_LEFT, WARNING
from gui.table.host import Host
from gui.table.narration.script import speaking_seconds
from gui.table.narration.speaking import night_sound, remedy, say, trouble_of, trouble_title, voice_name
from gui.table.screen import Overlay
from gui.text import LANGUAGE_NAMES, Text

_LEFT, _RIGHT, _WIDTH = 56, 666, 558
_SECTION = CAPTION.but(size=18, colour=GOLD, align=LEFT)
_ABOUT = NOTE.but(size=16, align=TOP_LEFT)


class NarratorSettings(Overlay):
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
        text, host = self.text, self.host
        self.heading(text("narrator-settings"))
        self.place(Panel(), 40, 92, 590, 528)
        self.place(Panel(), 650, 92, 590, 528)
        self.label(text("narrator-settings-voices"), _SECTION, _LEFT + 12, 102, 500, 32)
        for index, language in enumerate(LANGUAGES):
            self._build_voice(language, 140 + 96 * index)
        troubles = [trouble_of(host, language) for language in (text.language, *LANGUAGES)]
        if trouble := next(filter(None, troubles), None):
            self.label(remedy(text, trouble), BODY.but(size=18, align=TOP_LEFT), _LEFT + 12, 434, _WIDTH - 24, 116)
            self.place(check_again(host, trouble), _LEFT + 8, 554, 280, 54)
        else:
            self.label(text("narrator-settings-voices-about"), _ABOUT, _LEFT + 12, 440, _WIDTH - 24, 100)

        self.label(text("narrator-settings-night"), _SECTION, _RIGHT + 12, 102, 500, 32)
        self._stepper("voice_speed", VOICE_SPEEDS, lambda speed: text("per-cent", number=100 + 15 * speed), 140)
        self._stepper("voice_volume", VOICE_VOLUMES, lambda volume: text("per-cent", number=volume), 198)
        self._stepper("call_seconds", CALL_SECONDS, lambda seconds: text("narrator-seconds", count=seconds), 256)
        self.label(text("narrator-settings-call-seconds-about"), _ABOUT, _RIGHT + 12, 310, _WIDTH - 24, 66)
        sound = Switch(
            "sound",
            text("settings-sound"),
            host.settings.sound,
            lambda on: host.change_settings(sound=on),
            text("narrator-settings-sound-about"),
        )
        self.place(sound, _RIGHT, 380, _WIDTH, 80)
        self.label(self._heard, BODY.but(colour=GOLD), _RIGHT + 12, 466, _WIDTH - 24, 80)
        self.place(self._hear_button("hear", text.language, text("narrator-settings-hear")), _RIGHT + 8, 554, 542, 54)
        self.foot_button(Button("done", text("done"), self.escape, Look.GOLD), 1244)

    def _build_voice(self, language: str, y: float) -> None:
        text, trouble = self.text, trouble_of(self.host, language)
        self.label(LANGUAGE_NAMES[language], BODY.but(bold=True, align=LEFT), _LEFT + 12, y, 300, 32)
        if trouble:
            style = NOTE.but(colour=MUTED if trouble == WAKING else WARNING, align=LEFT)
            self.label(trouble_title(text, trouble, language), style, _LEFT + 12, y + 32, _WIDTH - 24, 50)
            return
        names, name = self.host.voice.voices[language], voice_name(self.host, language)
        only = text("narrator-settings-only-voice") if len(names) == 1 else ""
        for icon, step, x in (("left", -1, 8), ("right", 1, 424)):
            other = names[(names.index(name) + step) % len(names)]
            choose = partial(self._choose, language, other)
            button = IconButton(f"voice-{language}-{icon}", other, choose, f"chevron-{icon}", Look.PLAIN, refusal=only)
            self.place(button, _LEFT + x, y + 32, 50, 50)
        self.label(abridged(name, BODY, 358, 50), BODY, _LEFT + 62, y + 32, 358, 50)
        self.place(self._hear_button(f"hear-{language}", language), _LEFT + 492, y + 32, 50, 50)

    def _hear_button(self, name: str, language: str, label: str = "") -> Button:
        trouble, hear = trouble_of(self.host, language), partial(self._hear, language)
        refusal = trouble_title(self.text, trouble, language) if trouble else ""
        if label:
            return Button(name, label, hear, icon="volume-high", refusal=refusal)
        return IconButton(name, self.text("narrator-settings-hear"), hear, "volume-high", Look.PLAIN, refusal=refusal)

    def _stepper(self, setting: str, values: Sequence[int], worded: Callable[[int], str], y: float) -> None:
        name, host = setting.replace("_", "-"), self.host

        def change(value: int) -> None:
            host.change_settings(**{setting: value})

        label = self.text(f"narrator-settings-{name}")
        self.place(
            stepper(name, label, values, getattr(host.settings, setting), worded, change), _RIGHT, y, _WIDTH - 4, 50
        )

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


def check_again(host: Host, trouble: str) -> Button:
    text = host.text
    if not host.settings.sound:
        return Button("unmute", text("narrator-unmute"), lambda: host.change_settings(sound=True), icon="volume-high")
    refusal = trouble_title(text, trouble) if trouble == WAKING else ""
    again = partial(host.voice.wake, afresh=True)
    return Button("check-again", text("narrator-check-again"), again, icon="refresh", refusal=refusal)
