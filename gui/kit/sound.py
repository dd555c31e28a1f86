"""Public sounds. Whatever goes wrong with them, play goes on."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QUrl

from gui.resources import ASSETS

if TYPE_CHECKING:
    from PySide6.QtMultimedia import QSoundEffect


class Speaker:
    def __init__(self) -> None:
        self._effects: dict[str, QSoundEffect] = {}

    def play(self, name: str) -> None:
        try:
            # Imported only now: it needs system libraries that the rest of the app does not.
            from PySide6.QtMultimedia import QMediaDevices, QSoundEffect
        except ImportError:
            return
        if not QMediaDevices.audioOutputs():
            return
        if name not in self._effects:
            self._effects[name] = QSoundEffect()
            self._effects[name].setSource(QUrl.fromLocalFile(ASSETS / "sounds" / f"{name}.wav"))
        self._effects[name].play()
