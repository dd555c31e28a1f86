"""Whether there is a voice, said before anybody closes their eyes."""

from PySide6.QtCore import QRectF

from gui.kit.area import Drawing, Panel
from gui.kit.audio.voice import WAKING
from gui.kit.controls import Button, Look
from gui.kit.pressable import Action
from gui.kit.theme import BODY, LEFT, NOTE, TITLE
from gui.table.host import Host
from gui.table.narration.settings import NarratorSettings, check_again
from gui.table.narration.speaking import remedy, trouble_of, trouble_title
from gui.table.screen import Overlay, headline
from gui.table.secrets.hold import draw_lit_moon


class VoiceCheck(Overlay):
    """Starts the game as soon as there is a voice. `pass_instead` is `None` where the laptop cannot be passed."""

    def __init__(self, host: Host, start: Action, pass_instead: Action | None) -> None:
        super().__init__(host)
        self._start, self._pass_instead = start, pass_instead
        self._found = host.clock.alarm(self, start)
        host.voice.changed.connect(self._voice_changed)

    def clear_secrets(self) -> None:
        self.host.voice.changed.disconnect(self._voice_changed)
        self._found.cancel()

    def build(self) -> None:
        text, trouble = self.text, trouble_of(self.host)
        if trouble is None:
            self._found.set(0)
        shown = trouble or WAKING
        self.heading(text("narrator-settings"))
        emblem = "account-voice" if shown == WAKING else "volume-off"
        self.place(Drawing(lambda painter, box: draw_lit_moon(painter, box, emblem)), 560, 50, 160, 160)
        headline(self, text, lambda words: trouble_title(words, shown), QRectF(100, 204, 1080, 84), TITLE)
        self.label(remedy(text, shown), BODY, 180, 290, 920, 80)
        self.place(check_again(self.host, shown), 490, 372, 300, 56)
        ways = [("read-aloud", "script-text", self._start), ("pass-instead", "laptop", self._pass_instead)]
        offered = [(name, icon, on_press) for name, icon, on_press in reversed(ways) if on_press]
        self.place(Panel(), 140, 450, 1000, 36 + 88 * len(offered))
        for index, (name, icon, on_press) in enumerate(offered):
            y, look = 468 + 88 * index, Look.PLAIN if index or shown == WAKING else Look.GOLD
            self.place(Button(name, text(f"narrator-{name}"), on_press, look, icon=icon), 160, y + 12, 360, 64)
            self.label(text(f"narrator-{name}-about"), NOTE.but(align=LEFT), 540, y, 580, 88)

    def _voice_changed(self) -> None:
        self.rebuild()


def start_with_a_voice(host: Host, start: Action, pass_instead: Action | None) -> None:
    if trouble_of(host) is None:
        start()
    else:
        host.open_overlay(VoiceCheck(host, start, pass_instead))


class VoiceButton(Button):
    """For a setup page: it says whether there is a voice, and opens the narrator's settings."""

    def __init__(self, host: Host) -> None:
        super().__init__("narrator", "", lambda: host.open_overlay(NarratorSettings(host)))
        self._host = host
        self._voice_changed()
        host.voice.changed.connect(self._voice_changed)

    def clear_secrets(self) -> None:
        self._host.voice.changed.disconnect(self._voice_changed)
        super().clear_secrets()

    def _voice_changed(self) -> None:
        trouble = trouble_of(self._host)
        state = "ready" if trouble is None else WAKING if trouble == WAKING else "none"
        self._icon = "alert-circle-outline" if state == "none" else "account-voice"
        self.setAccessibleName(self._host.text(f"narrator-voice-{state}"))
        self.update()
