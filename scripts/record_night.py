"""Records a whole night with the system's real voice, and checks that no line is cut off or runs into the next.

It needs PulseAudio with a null sink as its default, and `parec`:

    uv run python scripts/record_night.py LANGUAGE {one-night,mafia} [night.wav]

The night sound is left out, so that the recording is silent wherever nobody speaks.
"""

import os
import subprocess
import sys
import tempfile
import time
import wave
from array import array
from pathlib import Path
from threading import Thread

os.environ["QT_QPA_PLATFORM"] = "offscreen"

from PySide6.QtCore import QTimer

from engine.core.calls import NIGHTFALL
from engine.core.game import Setup
from engine.core.visits import DONE
from engine.mafia.setup import MafiaSetup
from engine.one_night.decks import preset_deck
from engine.one_night.setup import OneNightSetup
from engine.storage.roster import ANIMALS, Player
from gui.kit.audio.voice import WAKING, Line, SystemVoice
from gui.launch import start_qt
from gui.shell.app import App
from gui.shell.platform import Platform
from gui.table.narration.call import CallScreen
from gui.table.narration.dusk import DuskScreen
from gui.table.secrets.curtain import Curtain
from gui.table.secrets.visit import RoleVisit

RATE, FRAME, QUIET = 16_000, 160, 150
SETUPS: dict[str, Setup] = {
    "one-night": OneNightSetup(deck=preset_deck("double-take", 4), way="eyes-closed"),
    "mafia": MafiaSetup(
        deck=("mafioso", "accomplice", "detective", "doctor", "warlock", "lover", "lover"), way="eyes-closed"
    ),
}


class WatchedVoice(SystemVoice):
    """The system's voice, with a note of each line and of how many were cut off."""

    def __init__(self) -> None:
        super().__init__()
        self.lines: list[tuple[float, Line]] = []
        self.cut_off = 0

    def say(self, line: Line) -> None:
        self.lines.append((time.monotonic(), line))
        super().say(line)

    def hush(self) -> None:
        self.cut_off += len(self._unsaid)
        super().hush()

    def night_sound(self, volume: float) -> None:
        pass


class _WithoutChimes(Platform):
    """A platform that plays no sounds, which would pass for speech."""

    def play_sound(self, name: str, volume: float) -> None:
        pass

    def play_bed(self, place: str, volume: float) -> None:
        pass


def play_a_night(language: str, game: str, folder: Path) -> WatchedVoice:
    application, platform = start_qt(), _WithoutChimes()
    voice = platform.voice = WatchedVoice()
    voice.bear_with_unclear(True)
    app = App(folder, platform, language)
    app.change_settings(call_seconds=6)
    animals = ANIMALS[: SETUPS[game].players]
    app.start_game(game, SETUPS[game], [Player(name=app.text(f"animal-{name}"), animal=name) for name in animals])

    def go_on() -> None:
        screen = app.window.top
        if isinstance(screen, Curtain):
            screen.opened()
        elif isinstance(screen, RoleVisit):
            screen.do.answer(DONE)
        elif voice.fault not in (None, WAKING) or not isinstance(screen, DuskScreen | CallScreen):
            application.exit()
        elif isinstance(screen, DuskScreen) and voice.fault is None:
            screen.do.answer(NIGHTFALL)

    timer = QTimer(interval=100)
    timer.timeout.connect(go_on)
    timer.start()
    application.exec()
    return voice


def main(language: str, game: str, keep: str = "") -> int:
    command = ["parec", "-d", "@DEFAULT_MONITOR@", "--format=s16le", f"--rate={RATE}", "--channels=1"]
    recorder = subprocess.Popen([*command, "--latency-msec=20"], stdout=subprocess.PIPE)
    sound, loud = bytearray(), []

    def listen() -> None:
        assert recorder.stdout is not None
        while len(frame := recorder.stdout.read(2 * FRAME)) == 2 * FRAME:
            sound.extend(frame)
            if max(array("h", frame)) > QUIET:
                loud.append(time.monotonic())

    Thread(target=listen, daemon=True).start()
    with tempfile.TemporaryDirectory() as folder:
        voice = play_a_night(language, game, Path(folder))
    recorder.terminate()
    if keep:
        with wave.open(keep, "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes(bytes(sound))
    spare = []
    for (start, line), end in zip(voice.lines, [at for at, _ in voice.lines[1:]] + [time.monotonic()], strict=False):
        heard = [at for at in loud if start <= at < end]
        spare.append(end - heard[-1] if heard else -1)
        print(f"{(heard or [start])[-1] - start:5.1f} s of {line.seconds:2.0f}, then {spare[-1]:5.1f} s  {line.words}")
    print(
        f"{len(spare)} lines, {voice.cut_off} cut off, shortest silence {min(spare, default=0):.1f} s, {voice.fault=}"
    )
    return 0 if spare and min(spare) > 0.5 and not voice.cut_off and voice.fault is None else 1


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
