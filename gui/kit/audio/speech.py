"""The process that speaks. A speech service can block its caller for good, so the window never calls one itself.

It reads a JSON object a line, either a line to say or `{"hush": true}`, and ends with its input.
It writes `{"voices": {language: [names]}}` once, `{"said": id}` after each line, and `{"trouble": why}`.
"""

import json
import os
import sys
import time
from collections import deque
from collections.abc import Callable, Iterable
from threading import Thread
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QCoreApplication, QLoggingCategory, QObject, QTimer, Signal

from gui.kit.audio.engines import KEEP_THEIR_SPEAKER, PREFERRED, rate_for, speakable, voices_of

if TYPE_CHECKING:
    from PySide6.QtTextToSpeech import QTextToSpeech

NO_LIBRARY, NO_SERVICE, NO_DEVICE, FAILED = "no-library", "no-service", "no-device", "failed"
_HUSH_MS = 300


def report(**news: object) -> None:
    print(json.dumps(news), flush=True)


def default_speaker() -> object:
    """`None` if there is none."""
    from PySide6.QtMultimedia import QMediaDevices

    return QMediaDevices.defaultAudioOutput().id() if QMediaDevices.audioOutputs() else None


class SpeechQueue(QObject):
    """A queue of lines for one speech engine. It says one at a time, each to its end."""

    asked = Signal(dict)

    def __init__(self, engine: str, open_engine: Callable[[str], "QTextToSpeech"]) -> None:
        super().__init__()
        self._engine, self._open_engine = engine, open_engine
        self._open()
        self.works = self._speech.state() is not self._speech.State.Error
        self.voices = voices_of(engine, self._speech) if self.works else {}
        self._lines: deque[dict[str, Any]] = deque()
        self._saying: int | None = None
        # A line that is stopped before it has begun reports nothing, so a hush is simply waited out.
        self._hushing = QTimer(self, singleShot=True, interval=_HUSH_MS)
        self._hushing.timeout.connect(self._go_on)
        self.asked.connect(self._take)
        self._speech.stateChanged.connect(self._state_changed)

    def _open(self) -> None:
        self._speech = self._open_engine(self._engine)
        self._speaker = default_speaker()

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
        if (speaker := default_speaker()) is None:
            report(trouble=NO_DEVICE)
            return
        if speaker != self._speaker and self._engine in KEEP_THEIR_SPEAKER:
            self._speech.stateChanged.disconnect(self._state_changed)
            self._speech.setParent(self)  # It may be in the middle of telling that its last line is over.
            self._speech.deleteLater()
            self._open()
            self._speech.stateChanged.connect(self._state_changed)
        line = self._lines.popleft()
        self._saying = line["id"]
        self._speech.setVoice(self.voices[line["language"]][line["voice"]])
        self._speech.setRate(rate_for(self._engine, line["speed"]))
        self._speech.setVolume(line["volume"])
        self._speech.say(speakable(line["words"]))

    def _state_changed(self, state: "QTextToSpeech.State") -> None:
        if state is self._speech.State.Error:
            report(trouble=FAILED)
        elif state is self._speech.State.Ready and self._saying is not None:
            report(said=self._saying)
            self._saying = None
            self._go_on()


def best_queue(engines: Iterable[str], open_engine: Callable[[str], "QTextToSpeech"]) -> SpeechQueue | None:
    """That of the engine with the most languages. It is the same at every launch."""
    in_order = sorted(engines, key=lambda engine: ((*PREFERRED, engine).index(engine), engine))
    queues = [queue for engine in in_order if (queue := SpeechQueue(engine, open_engine)).works]
    return max(queues, key=lambda queue: len(queue.voices), default=None)


def _open_queue() -> SpeechQueue | str:
    try:
        from PySide6.QtTextToSpeech import QTextToSpeech
    except ImportError:
        return NO_LIBRARY
    queue = best_queue(set(QTextToSpeech.availableEngines()) - {"mock"}, QTextToSpeech)
    return NO_SERVICE if queue is None else NO_DEVICE if default_speaker() is None else queue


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
