"""Whether there is a voice, said before anybody closes their eyes."""

from gui.kit.audio.voice import UNCLEAR, WAKING
from gui.kit.controls import Button, Look
from gui.kit.layout import BAR, FILL, GAP, MARGIN, SIDE
from gui.kit.pressable import Action
from gui.kit.theme import BODY, LEFT, NOTE, TITLE
from gui.table.host import Host
from gui.table.narration.settings import NarratorSettings, check_again
from gui.table.narration.speaking import remedy, trouble_of, trouble_title
from gui.table.screen import HEADLINE, Overlay, headline
from gui.table.secrets.hold import place_moon


class VoiceCheck(Overlay):
    """The page that waits for a voice, and then starts the game. `pass_instead` is the other way to play, if any."""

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
        _, body, foot = self.heading(text("narrator-settings"))
        ways = [("pass-instead", "laptop", self._pass_instead), ("read-aloud", "script-text", self._start)]
        offered = [(name, icon, on_press) for name, icon, on_press in ways if on_press]
        page = body.joined(foot).centred(3 * SIDE + 2 * MARGIN)
        panel_height = (BAR + MARGIN) * len(offered) + MARGIN
        moon, title, about, again, panel = page.rows(FILL, HEADLINE + GAP, BODY.height(3), BAR, panel_height, gap=GAP)
        place_moon(self, moon.centred(height=SIDE / 2), "account-voice" if shown in (WAKING, UNCLEAR) else "volume-off")
        headline(self, text, lambda words: trouble_title(words, shown), title, TITLE)
        self.label(remedy(text, shown), BODY, about)
        self.place(check_again(self.host, shown), again.centred(SIDE))
        for index, ((name, icon, on_press), row) in enumerate(
            zip(offered, self.panel(panel).down(len(offered)), strict=True)
        ):
            button, words = row.columns(SIDE + 2 * MARGIN, FILL, gap=2 * GAP)
            look = Look.PLAIN if index or shown == WAKING else Look.GOLD
            self.place(Button(name, text(f"narrator-{name}"), on_press, look, icon=icon), button.centred(height=BAR))
            self.label(text(f"narrator-{name}-about"), NOTE.but(align=LEFT), words)

    def _voice_changed(self) -> None:
        self.rebuild()


def start_with_a_voice(host: Host, start: Action, pass_instead: Action | None) -> None:
    if trouble_of(host) is None:
        start()
    else:
        host.open_overlay(VoiceCheck(host, start, pass_instead))


class VoiceButton(Button):
    """A button that says whether there is a voice, and opens the narrator's settings."""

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
        state = "ready" if trouble is None else trouble if trouble in (WAKING, UNCLEAR) else "none"
        self._icon = "alert-circle-outline" if state in ("none", UNCLEAR) else "account-voice"
        self.setAccessibleName(self._host.text(f"narrator-voice-{state}"))
        self.update()
