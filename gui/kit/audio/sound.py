"""Public sounds. Whatever goes wrong with them, play goes on."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QUrl

from gui.resources import ASSETS

if TYPE_CHECKING:
    from PySide6.QtMultimedia import QSoundEffect


class Speaker:
    """The player of the sound files in `assets/sounds/`."""

    def __init__(self) -> None:
        self._effects: dict[str, QSoundEffect] = {}
        self._looping: tuple[str, float] = "", 0

    def play(self, name: str, volume: float) -> None:
        if effect := self._effect(name):
            effect.setVolume(volume)
            effect.play()

    def loop(self, name: str, volume: float) -> None:
        """Play without end, in place of the loop before. It stops with no name, or at a volume of 0."""
        wanted = (name, volume) if name and volume else ("", 0)
        if wanted == self._looping:
            return
        (before, _), self._looping = self._looping, wanted
        if before != wanted[0] and before in self._effects:
            self._effects[before].stop()
        if wanted[0] and (effect := self._effect(name)):
            effect.setLoopCount(effect.Loop.Infinite.value)
            effect.setVolume(volume)
            if not effect.isPlaying():
                effect.play()

    def _effect(self, name: str) -> "QSoundEffect | None":
        try:
            # Imported only now: it needs system libraries that the rest of the app does not.
            from PySide6.QtMultimedia import QMediaDevices, QSoundEffect
        except ImportError:
            return None
        if not QMediaDevices.audioOutputs():
            return None
        output = QMediaDevices.defaultAudioOutput()
        if name not in self._effects or self._effects[name].audioDevice() != output:
            self._effects[name] = QSoundEffect(output)
            self._effects[name].setSource(QUrl.fromLocalFile(ASSETS / "sounds" / f"{name}.wav"))
        return self._effects[name]
