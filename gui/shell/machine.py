"""Everything that differs from one run to the next, so that tests and `doctor` can hand in their own."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from random import SystemRandom

from engine.core.chance import Chance, RandomChance
from gui.kit.clock import Clock
from gui.kit.file_choice import FileRequest, choose_file
from gui.kit.sound import Speaker
from gui.kit.voice import SystemVoice, Voice
from gui.shell.wakefulness import Wakefulness


@dataclass
class Machine:
    clock: Clock = field(default_factory=Clock)
    chance: Callable[[], Chance] = lambda: RandomChance(SystemRandom())
    play_sound: Callable[[str], None] = field(default_factory=lambda: Speaker().play)
    keep_awake: Callable[[bool], None] = field(default_factory=lambda: Wakefulness().keep_awake)
    choose_file: Callable[[FileRequest], Path | None] = choose_file
    voice: Voice = field(default_factory=SystemVoice)
