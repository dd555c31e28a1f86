"""The process that speaks. A speech service can block its caller for good, so the window never calls one itself.

It reads a JSON object a line, either a line to say or `{"hush": true}`, and ends with its input.
It writes `{"voices": {language: [names]}}` once, `{"said": id}` after each line, and `{"trouble": why}`.
"""

import json
import os
import sys
import time
from collections import deque
from threading import Thread
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QCoreApplication, QLoggingCategory, QObject, QTimer, Signal

from engine.languages import LANGUAGE_ROWS

if TYPE_CHECKING:
    from PySide6.QtTextToSpeech import QTextToSpeech, QVoice

NO_LIBRARY, NO_SERVICE, NO_DEVICE, FAILED = "no-library", "no-service", "no-device", "failed"
_HUSH_MS = 300


def report(**news: object) -> None:
    print(json.dumps(news), flush=True)


def voices_of(speech: "QTextToSpeech") -> dict[str, dict[str, "QVoice"]]:
    found: dict[str, dict[str, QVoice]] = {}
    for language, row in LANGUAGE_ROWS.items():
        locales = [locale for locale in speech.availableLocales() if locale.name().split("_")[0] == language]
        locales.sort(key=lambda locale: (*row.accents, locale.name()).index(locale.name()))
        for locale in locales:
            speech.setLocale(locale)
            for voice in sorted(speech.availableVoices(), key=lambda voice: voice.name()):
                # eSpeak lists each voice a hundred times more, with "+" and a novelty effect.
                if voice.language() == locale.language() and "+" not in voice.name():
                    found.setdefault(language, {}).setdefault(voice.name(), voice)
    return found


class SpeechQueue(QObject):
    """A queue of lines for one speech engine. It says one at a time, each to its end."""

    asked = Signal(dict)

    def __init__(self, speech: "QTextToSpeech") -> None:
        super().__init__()
        self.voices = voices_of(speech)
        self._speech = speech
        self._lines: deque[dict[str, Any]] = deque()
        self._saying: int | None = None
        # A line that is stopped before it has begun reports nothing, so a hush is simply waited out.
        self._hushing = QTimer(self, singleShot=True, interval=_HUSH_MS)
        self._hushing.timeout.connect(self._go_on)
        self.asked.connect(self._take)
        speech.stateChanged.connect(self._state_changed)

    def can_be_heard(self) -> bool:
        from PySide6.QtMultimedia import QMediaDevices

        return bool(QMediaDevices.audioOutputs())

    def _take(self, request: dict[str, Any]) -> None:
        if request.get("hush"):
            self._lines.clear()
            if self._saying is not None:
                self._saying = None
                self._hushing.start()
                self._speech.stop()
        else:
            self._lines.append(request)
            self._go_on()

    def _go_on(self) -> None:
        if self._saying is not None or self._hushing.isActive() or not self._lines:
            return
        if not self.can_be_heard():
            report(trouble=NO_DEVICE)
            return
        line = self._lines.popleft()
        self._saying = line["id"]
        self._speech.setVoice(self.voices[line["language"]][line["voice"]])
        self._speech.setRate(line["rate"])
        self._speech.setVolume(line["volume"])
        self._speech.say(line["words"])

    def _state_changed(self, state: "QTextToSpeech.State") -> None:
        if state is self._speech.State.Error:
            report(trouble=FAILED)
        elif state is self._speech.State.Ready and self._saying is not None:
            report(said=self._saying)
            self._saying = None
            self._go_on()


def _open_queue() -> SpeechQueue | str:
    try:
        from PySide6.QtTextToSpeech import QTextToSpeech
    except ImportError:
        return NO_LIBRARY
    engines = (QTextToSpeech(engine) for engine in QTextToSpeech.availableEngines() if engine != "mock")
    queues = [SpeechQueue(speech) for speech in engines if speech.state() is not QTextToSpeech.State.Error]
    if not queues:
        return NO_SERVICE
    queue = max(queues, key=lambda queue: len(queue.voices))
    return queue if queue.can_be_heard() else NO_DEVICE


def _listen(queue: SpeechQueue) -> None:
    for line in sys.stdin:
        queue.asked.emit(json.loads(line))
    queue.asked.emit({"hush": True})
    time.sleep(_HUSH_MS / 1000)
    os._exit(0)  # Not through the event loop, which the service may be holding up.


def main() -> int:
    if sys.platform == "linux":
        application = QCoreApplication([])
    else:  # Elsewhere speech reports through the desktop's own event loop.
        from PySide6.QtGui import QGuiApplication

        os.environ["QT_MAC_DISABLE_FOREGROUND_APPLICATION_TRANSFORM"] = "1"
        application = QGuiApplication([])
    QLoggingCategory.setFilterRules("qt.multimedia.*=false")
    queue = _open_queue()
    if isinstance(queue, str):
        report(trouble=queue)
        return 0
    report(voices={language: list(voices) for language, voices in queue.voices.items()})
    Thread(target=_listen, args=(queue,), daemon=True).start()
    return application.exec()


if __name__ == "__main__":
    sys.exit(main())
