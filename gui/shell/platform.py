"""Everything that differs from one run to the next, so that tests and `doctor` can hand in their own."""

from __future__ import annotations

from functools import cached_property
from pathlib import Path
from random import SystemRandom
from typing import TYPE_CHECKING

from engine.core.chance import Chance, RandomChance
from gui.kit.audio.sound import Speaker
from gui.kit.clock import Clock
from gui.shell.wakefulness import Wakefulness

if TYPE_CHECKING:
    from gui.kit.audio.voice import Voice
    from gui.kit.file_choice import FileRequest


class Platform:
    """The real one. The voice and the file dialog are loaded when they are first needed."""

    def __init__(self) -> None:
        self.clock = Clock()
        self._speaker, self._wakefulness = Speaker(), Wakefulness()

    @cached_property
    def voice(self) -> Voice:
        from gui.kit.audio.voice import SystemVoice

        return SystemVoice()

    def chance(self) -> Chance:
        return RandomChance(SystemRandom())

    def play_sound(self, name: str) -> None:
        self._speaker.play(name)

    def keep_awake(self, awake: bool) -> None:
        self._wakefulness.keep_awake(awake)

    def choose_file(self, request: FileRequest) -> Path | None:
        from gui.kit.file_choice import choose_file

        return choose_file(request)
