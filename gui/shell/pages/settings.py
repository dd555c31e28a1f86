"""The table's preferences."""

from functools import partial

from engine.storage.settings import PACES
from gui.kit.controls import Button, Look, Switch, chips, stepper
from gui.kit.fullscreen import fills_its_screen
from gui.kit.layout import CONTROL, FILL, GAP, Box
from gui.kit.theme import BODY, CAPTION, LEFT, SECTION, TOP_LEFT
from gui.shell.pages.volumes import VolumeSettings
from gui.table.narration.settings import NarratorSettings
from gui.table.screen import Overlay
from gui.table.widgets.languages import language_chips
from gui.text import LANGUAGE_NAMES

_ABOUT = CAPTION.but(bold=False, align=TOP_LEFT)
_INDENT = 12
"""As that of a switch's words."""
_NONE = "none"


class SettingsScreen(Overlay):
    """The page of settings: languages, the screen and the curtain."""

    def build(self) -> None:
        text = self.text
        _, body, foot = self.heading(text("settings"))
        left, right = body.columns(FILL, FILL, gap=2 * GAP)
        languages, screen = self.panel(left).rows(FILL * 2, FILL * 3)
        self._build_languages(self._titled("settings-language", languages))
        switches = "fullscreen", "table_display", "larger_text", "motion", "sound"
        self._build_switches(self._titled("settings-screen", screen), *switches)
        self._build_curtain(self._titled("settings-curtain", self.panel(right)))
        narrator = Button("narrator", text("narrator-settings"), self._open_narrator, icon="account-voice")
        volumes = Button("volumes", text("settings-volumes"), self._open_volumes, icon="volume-high")
        self.place_buttons(foot, narrator, volumes, from_left=True)
        self.place_buttons(foot, Button("done", text("done"), self.escape, Look.GOLD))

    def _titled(self, title: str, room: Box) -> Box:
        line, rest = room.rows(SECTION.height(), FILL)
        self.label(self.text(title), SECTION, line.inset(_INDENT, 0))
        return rest

    def _build_languages(self, room: Box) -> None:
        text, host, style = self.text, self.host, BODY.but(bold=True, align=LEFT)
        first, _, title, about, second, _ = room.rows(CONTROL, FILL, style.height(), _ABOUT.height(), CONTROL, FILL)
        self.place(language_chips(host), first.inset(GAP, 0))
        self.label(text("settings-second"), style, title.inset(_INDENT, 0))
        self.label(text("settings-second-about"), _ABOUT, about.inset(_INDENT, 0))
        options = [(_NONE, text("settings-none")), *LANGUAGE_NAMES.items()]
        chosen = host.settings.second_language or _NONE
        self.place(chips("second", options, chosen, self._set_second), second.inset(GAP, 0))

    def _build_curtain(self, room: Box) -> None:
        text, host = self.text, self.host
        switches, row, about = room.rows(FILL * 3, CONTROL, FILL)
        self._build_switches(switches, "hold_to_open", "close_quarters", "laptop_stays")
        pace = stepper(
            "pace",
            text("settings-pace"),
            PACES,
            host.settings.pace,
            lambda pace: text("per-cent", number=pace),
            lambda pace: host.change_settings(pace=pace),
        )
        self.place(pace, row)
        self.label(text("settings-pace-about"), _ABOUT, about.inset(_INDENT, 0))

    def _build_switches(self, room: Box, *names: str) -> None:
        for name, row in zip(names, room.down(len(names)), strict=True):
            message = f"settings-{name.replace('_', '-')}"
            on = fills_its_screen(self.window()) if name == "fullscreen" else getattr(self.host.settings, name)
            switch = Switch(name, self.text(message), on, partial(self._set, name), self.text(f"{message}-about"))
            self.place(switch, row.centred(height=BODY.height() + _ABOUT.height(2) + GAP))

    def _set(self, name: str, on: bool) -> None:
        self.host.change_settings(**{name: on})

    def _open_narrator(self) -> None:
        self.host.open_overlay(NarratorSettings(self.host))

    def _open_volumes(self) -> None:
        self.host.open_overlay(VolumeSettings(self.host))

    def _set_second(self, code: str) -> None:
        self.host.change_settings(second_language=None if code == _NONE else code)
