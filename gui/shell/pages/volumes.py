"""The page of the three volumes."""

from collections.abc import Sequence
from functools import partial

from engine.storage.settings import VOICE_VOLUMES, VOLUMES
from gui.kit.controls import Button, Look, Switch, stepper
from gui.kit.layout import BAR, CONTROL, FILL, GAP, MARGIN, SIDE, Box
from gui.kit.theme import LEFT, NOTE
from gui.table.screen import Overlay

_VOLUMES = {"voice": VOICE_VOLUMES, "music": VOLUMES, "cue": VOLUMES}


class VolumeSettings(Overlay):
    """The page on which the voice, the music and the cues are set. The music plays meanwhile."""

    samples_the_music = True

    def build(self) -> None:
        text, host, (_, body, foot) = self.text, self.host, self.heading(self.text("settings-volumes"))
        switch, rows = self.panel(body.centred(2.5 * SIDE, 7 * BAR)).inset(GAP).rows(BAR + MARGIN, FILL, gap=GAP)
        on, about = host.settings.sound, text("settings-sound-about")
        self.place(
            Switch("sound", text("settings-sound"), on, lambda on: host.change_settings(sound=on), about), switch
        )
        for (name, values), row in zip(_VOLUMES.items(), rows.down(len(_VOLUMES)), strict=True):
            self._place_volume(name, values, row)
        self.place_buttons(foot, Button("done", text("done"), self.escape, Look.GOLD))

    def _place_volume(self, name: str, values: Sequence[int], room: Box) -> None:
        text, (row, about) = self.text, room.rows(CONTROL, NOTE.height(), FILL)[:2]
        label, value = text(f"settings-{name}-volume"), getattr(self.host.settings, f"{name}_volume")
        self.place(
            stepper(
                name, label, values, value, lambda volume: text("per-cent", number=volume), partial(self._set, name)
            ),
            row,
        )
        self.label(text(f"settings-{name}-volume-about"), NOTE.but(align=LEFT), about.inset(GAP + GAP / 2, 0))

    def _set(self, name: str, volume: int) -> None:
        self.host.change_settings(**{f"{name}_volume": volume})
        if name == "cue":
            self.host.play_sound("success")
