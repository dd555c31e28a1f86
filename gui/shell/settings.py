"""The table's preferences."""

from engine.storage.settings import PACES
from gui.kit.area import Panel
from gui.kit.controls import Button, Look, Switch, chips, stepper
from gui.kit.theme import BODY, CAPTION, GOLD, LEFT, NOTE
from gui.table.narration.settings import NarratorSettings
from gui.table.screen import FOOT_HEIGHT, FOOT_Y, Overlay
from gui.table.widgets.languages import language_chips
from gui.text import LANGUAGE_NAMES

_LEFT, _RIGHT, _WIDTH = 56, 666, 558
_SECTION = CAPTION.but(size=18, colour=GOLD, align=LEFT)
_ABOUT = NOTE.but(size=16, align=LEFT)
_NONE = "none"


class SettingsScreen(Overlay):
    def build(self) -> None:
        text, host = self.text, self.host
        self.heading(text("settings"))
        self.place(Panel(), 40, 92, 590, 528)
        self.place(Panel(), 650, 92, 590, 528)

        self.label(text("settings-language"), _SECTION, _LEFT + 12, 102, 500, 32)
        self.place(language_chips(host), _LEFT + 8, 136, _WIDTH - 16, 50)
        self.label(text("settings-second"), BODY.but(bold=True, align=LEFT), _LEFT + 12, 194, _WIDTH - 24, 28)
        self.label(text("settings-second-about"), _ABOUT, _LEFT + 12, 222, _WIDTH - 24, 26)
        seconds = [(_NONE, text("settings-none")), *LANGUAGE_NAMES.items()]
        second = chips("second", seconds, host.settings.second_language or _NONE, self._set_second)
        self.place(second, _LEFT + 8, 252, _WIDTH - 16, 50)
        self.label(text("settings-screen"), _SECTION, _LEFT + 12, 306, 500, 32)
        for index, name in enumerate(("fullscreen", "table_display", "larger_text", "motion", "sound")):
            self._switch(name, _LEFT, 338 + 55 * index, 55)

        self.label(text("settings-curtain"), _SECTION, _RIGHT + 12, 102, 500, 32)
        for index, name in enumerate(("hold_to_open", "close_quarters", "laptop_stays")):
            self._switch(name, _RIGHT, 136 + 88 * index, 80)
        pace = stepper(
            "pace",
            text("settings-pace"),
            PACES,
            host.settings.pace,
            lambda pace: text("per-cent", number=pace),
            lambda pace: host.change_settings(pace=pace),
        )
        self.place(pace, _RIGHT, 404, _WIDTH - 4, 50)
        self.label(text("settings-pace-about"), _ABOUT, _RIGHT + 12, 456, _WIDTH - 24, 64)
        narrator = Button(
            "narrator",
            text("narrator-settings"),
            lambda: host.open_overlay(NarratorSettings(host)),
            icon="account-voice",
        )
        self.place(narrator, 36, FOOT_Y, 300, FOOT_HEIGHT)
        self.foot_button(Button("done", text("done"), self.escape, Look.GOLD), 1244)

    def _switch(self, name: str, x: float, y: float, height: float) -> None:
        message, host = f"settings-{name.replace('_', '-')}", self.host
        on = self.window().isFullScreen() if name == "fullscreen" else getattr(host.settings, name)

        def change(value: bool) -> None:
            host.change_settings(**{name: value})

        self.place(Switch(name, self.text(message), on, change, self.text(f"{message}-about")), x, y, _WIDTH, height)

    def _set_second(self, code: str) -> None:
        self.host.change_settings(second_language=None if code == _NONE else code)
