"""The narrator's voice. Nothing here waits or raises: a voice that fails only has `trouble` from then on."""

import json
import sys
from collections import deque
from collections.abc import Sequence
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QCoreApplication, QObject, QProcess, Signal

from engine.languages import LANGUAGE_ROWS, LANGUAGES
from gui.kit.audio.sound import Speaker
from gui.kit.audio.speech import FAILED, NO_SERVICE
from gui.kit.clock import Clock

WAKING, NO_VOICE, UNCLEAR = "waking", "no-voice", "unclear"
_WAKING_SECONDS = 25
_GRACE_SECONDS = 4


class Line(NamedTuple):
    """Words to be spoken. `speed` and `volume` are multiples of the usual. `seconds` is the time they are given."""

    words: str
    language: str
    voice: str
    speed: float
    volume: float
    seconds: float


class Voice(QObject):
    """What the narrator speaks through. `voices` has names by language, the best first; `fault` is why none speaks."""

    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.voices: dict[str, list[str]] = {}
        self.fault: str | None = WAKING
        self._bears_with_unclear = False

    def trouble(self, language: str) -> str | None:
        if self.fault or not self.voices.get(language):
            return self.fault or NO_VOICE
        return UNCLEAR if self.is_unclear(language) and not self._bears_with_unclear else None

    def is_unclear(self, language: str) -> bool:
        """Whether even the best voice for `language` is hard to follow."""
        return any(name in LANGUAGE_ROWS[language].unclear_voices for name in self.voices.get(language, [])[:1])

    def bear_with_unclear(self, bears: bool) -> None:
        """The table's choice, until the app is closed. Otherwise such a voice is silent, and a person reads."""
        self._bears_with_unclear = bears
        self.changed.emit()

    def wake(self, *, afresh: bool = False) -> None:
        """Look for voices, unless that has been done. `changed` tells when it is over."""
        raise NotImplementedError

    def say(self, line: Line) -> None:
        """After the lines before it."""
        raise NotImplementedError

    def hush(self) -> None:
        raise NotImplementedError

    def night_sound(self, volume: float) -> None:
        """The steady sound that covers the clicks. It stops at 0."""
        raise NotImplementedError


def _speech_command() -> list[str]:
    return (
        [sys.executable, "--speech"]
        if getattr(sys, "frozen", False)
        else [sys.executable, "-m", "gui.kit.audio.speech"]
    )


class SystemVoice(Voice):
    """The system's speech, through a process of its own: see `gui.kit.audio.speech`."""

    def __init__(self, clock: Clock | None = None, command: Sequence[str] = ()) -> None:
        super().__init__()
        self._command = command or _speech_command()
        self._speaker = Speaker()
        self._process: QProcess | None = None
        self._ids = count()
        self._unsaid: deque[tuple[int, Line]] = deque()
        self._watchdog = (clock or Clock()).alarm(self, self._lost)
        if application := QCoreApplication.instance():
            application.aboutToQuit.connect(self.close)

    def wake(self, *, afresh: bool = False) -> None:
        if not afresh and (self._process is not None or self.fault != WAKING):
            return
        self._end_process()
        self.fault = WAKING
        process = self._process = QProcess(self)
        process.setWorkingDirectory(str(Path(__file__).resolve().parents[3]))
        process.setStandardErrorFile(QProcess.nullDevice())
        process.readyReadStandardOutput.connect(self._read)
        process.finished.connect(self._lost)
        process.errorOccurred.connect(self._lost)
        self._watchdog.set(_WAKING_SECONDS)
        process.start(self._command[0], list(self._command[1:]))
        if afresh:
            self.changed.emit()

    def say(self, line: Line) -> None:
        if self.trouble(line.language) is None:
            self._unsaid.append((next(self._ids), line))
            if len(self._unsaid) == 1:
                self._watch()
            self._send({"id": self._unsaid[-1][0], **line._asdict()})

    def hush(self) -> None:
        if self._unsaid:
            self._unsaid.clear()
            self._watch()
            self._send({"hush": True})

    def night_sound(self, volume: float) -> None:
        self._speaker.loop("night", volume)

    def close(self) -> None:
        if (process := self._process) is not None and self.fault is None:
            process.blockSignals(True)
            process.closeWriteChannel()  # So it stops the line that the service is saying.
            process.waitForFinished(600)
        self._end_process()

    def _send(self, request: dict[str, object]) -> None:
        if self._process is not None:
            self._process.write(json.dumps(request).encode() + b"\n")

    def _watch(self) -> None:
        if self._unsaid:
            self._watchdog.set(1.5 * self._unsaid[0][1].seconds + _GRACE_SECONDS)
        else:
            self._watchdog.cancel()

    def _read(self) -> None:
        while self._process is not None and self._process.canReadLine():
            news = None
            with suppress(ValueError):  # A speech library may print words of its own.
                news = json.loads(bytes(self._process.readLine().data()))
            match news:
                case {"voices": dict(voices)}:
                    self.voices, self.fault = voices, None
                    self._watch()
                    self.changed.emit()
                case {"said": said} if self._unsaid and self._unsaid[0][0] == said:
                    self._unsaid.popleft()
                    self._watch()
                case {"trouble": str(fault)}:
                    self._fail(fault)

    def _lost(self) -> None:
        self._fail(NO_SERVICE if self.fault == WAKING else FAILED)

    def _fail(self, fault: str) -> None:
        self._end_process()
        self.fault = fault
        self.changed.emit()

    def _end_process(self) -> None:
        process, self._process = self._process, None
        self._unsaid.clear()
        self._watchdog.cancel()
        if process is not None:
            process.blockSignals(True)
            process.kill()
            process.waitForFinished(200)
            process.deleteLater()


class SilentVoice(Voice):
    """A voice for tests and `doctor`. It speaks every language, and `heard` has each line with its time."""

    def __init__(self, clock: Clock) -> None:
        super().__init__()
        self.voices = {language: ["First", "Second"] for language in LANGUAGES}
        self.fault = None
        self.heard: list[tuple[float, Line]] = []
        self.night_volume = 0.0
        self._clock = clock

    def wake(self, *, afresh: bool = False) -> None:
        if afresh:
            self.changed.emit()

    def say(self, line: Line) -> None:
        if self.trouble(line.language) is None:
            self.heard.append((self._clock.now(), line))

    def hush(self) -> None:
        """Its lines take no time."""

    def night_sound(self, volume: float) -> None:
        self.night_volume = volume
