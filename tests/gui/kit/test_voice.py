"""The system's voice, against stand-ins for the process that speaks, and that process against Qt's mock engine."""

import subprocess
import sys
from pathlib import Path

import pytest

from gui.kit.audio import speech
from gui.kit.audio.voice import Line, SystemVoice
from gui.kit.clock import ManualClock

ROOT = Path(__file__).parents[3]
LINE = Line("Night falls.", "en", "Ada", 1, 1, 2)
READY = """import sys, time; print("noise"); print('{"voices": {"en": ["Ada"]}}', flush=True); sys.stdin.readline()\n"""


def woken(qtbot, command):
    clock = ManualClock()
    voice = SystemVoice(clock, command)
    with qtbot.waitSignal(voice.changed, timeout=30_000):
        voice.wake()
    return voice, clock


def test_a_service_that_hangs_is_given_up_on(qtbot):
    voice, clock = woken(qtbot, [sys.executable, "-c", READY + "time.sleep(60)"])
    assert (voice.trouble("en"), voice.trouble("ko")) == (None, "no-voice")
    for _ in range(5):
        voice.say(LINE)
    clock.advance(8)

    assert voice.trouble("en") == "failed"


def test_a_service_that_dies_is_noticed(qtbot):
    voice, _ = woken(qtbot, [sys.executable, "-c", READY])
    with qtbot.waitSignal(voice.changed, timeout=30_000):
        voice.say(LINE)

    assert voice.trouble("en") == "failed"


def test_a_process_that_cannot_start_is_no_service(qtbot, tmp_path):
    assert woken(qtbot, [str(tmp_path / "missing")])[0].trouble("en") == "no-service"


@pytest.mark.qt_log_ignore("Couldn't (load|resolve) ", extend=True)
def test_each_line_is_said_to_its_end_before_the_next(qtbot, monkeypatch):
    engine = pytest.importorskip("PySide6.QtTextToSpeech", exc_type=ImportError).QTextToSpeech
    reports = []
    monkeypatch.setattr(speech, "report", lambda **news: reports.append(news))
    monkeypatch.setattr(speech, "default_speaker", lambda: "laptop")
    queue = speech.SpeechQueue("mock", engine)
    assert list(queue.voices) == ["en"]
    for number in range(2):
        queue.asked.emit({**LINE._asdict(), "voice": next(iter(queue.voices["en"])), "id": number})

    qtbot.waitUntil(lambda: reports == [{"said": 0}, {"said": 1}], timeout=30_000)


def test_the_process_that_speaks_ends_with_its_input():
    mock = (
        "from gui.kit.audio import speech; from PySide6.QtTextToSpeech import QTextToSpeech;"
        "speech._open_queue = lambda: speech.SpeechQueue('mock', QTextToSpeech); speech.main()"
    )
    pytest.importorskip("PySide6.QtTextToSpeech", exc_type=ImportError)
    ended = subprocess.run([sys.executable, "-c", mock], input=b"", capture_output=True, timeout=60, cwd=ROOT)

    assert (ended.returncode, b'"voices"' in ended.stdout) == (0, True)
