"""The page of the day's optional steps and rules."""

from functools import partial
from typing import Any

from engine.mafia.setup import SPEAKING_SECONDS
from gui.kit.controls import Button, Look, Switch, stepper
from gui.kit.layout import BAR, CONTROL, FILL, GAP, Box
from gui.kit.theme import CAPTION, FINE_PRINT, SECTION, TOP_LEFT
from gui.table.host import Host
from gui.table.screen import Overlay

_STEPS = ("accusations", "defence_seconds", "last_words_seconds")
_RULES = ("majority", "secret_ballot", "show_roles")
DAY_OPTIONS = (*_STEPS, *_RULES)


class DayOptions(Overlay):
    """The overlay that changes `settings`. Everything on it is off until the table wants it."""

    game_id = "mafia"

    def __init__(self, host: Host, settings: dict[str, Any]) -> None:
        super().__init__(host)
        self._settings = settings

    def build(self) -> None:
        text = self.text
        _, body, foot = self.heading(text("mafia-day-options"))
        halves = body.centred(height=7 * BAR).across(2, gap=2 * GAP)
        for title, options, half in zip(("mafia-day-steps", "mafia-day-rules"), (_STEPS, _RULES), halves, strict=True):
            head, room = self.panel(half).rows(CONTROL, FILL)
            self.label(text(title), SECTION, head.inset(1.5 * GAP, 0))
            for option, row in zip(options, room.down(len(options)), strict=True):
                self._place_option(option, row.centred(height=2 * CONTROL))
        self.place_buttons(foot, Button("done", text("done"), self.close_overlay, Look.GOLD))

    def _place_option(self, option: str, row: Box) -> None:
        text, name, change = self.text, option.removesuffix("_seconds").replace("_", "-"), partial(self._set, option)
        label, about, value = text(f"mafia-setting-{name}"), text(f"mafia-setting-{name}-about"), self._settings[option]
        if isinstance(value, bool):
            self.place(Switch(name, label, value, change, about), row)
            return
        upper, lower = row.rows(CONTROL, FILL)
        worded = partial(text, "mafia-speaking-time")
        self.place(stepper(name, label, SPEAKING_SECONDS, value, lambda count: worded(count=count), change), upper)
        self.label(about, CAPTION.but(bold=False, align=TOP_LEFT, least=FINE_PRINT), lower.inset(1.5 * GAP, 0))

    def _set(self, option: str, value: object) -> None:
        self._settings[option] = value
        self.rebuild()
