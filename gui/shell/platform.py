"""Everything that differs from one run to the next, so that tests and `doctor` can hand in their own."""

from pathlib import Path
from random import SystemRandom

from engine.core.chance import Chance, RandomChance
from gui.kit.audio.sound import Speaker
from gui.kit.audio.voice import SystemVoice, Voice
from gui.kit.clock import Clock
from gui.kit.file_choice import FileRequest, choose_file
from gui.shell.wakefulness import Wakefulness


class Platform:
    """The real machine's clock, chance, sound, voice and file dialog."""

    def __init__(self) -> None:
        self.clock = Clock()
        self._speaker, self._wakefulness = Speaker(), Wakefulness()
        self.voice: Voice = SystemVoice()

    def chance(self) -> Chance:
        return RandomChance(SystemRandom())

    def play_sound(self, name: str, volume: float) -> None:
        self._speaker.play(name, volume)

    def play_bed(self, place: str, volume: float) -> None:
        """The music of one place, or of none."""
        self._speaker.loop(place and f"beds/{place}", volume)

    def keep_awake(self, awake: bool) -> None:
        self._wakefulness.keep_awake(awake)

    def choose_file(self, request: FileRequest) -> Path | None:
        return choose_file(request)
