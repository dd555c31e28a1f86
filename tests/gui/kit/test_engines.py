"""The speech engines of Windows and macOS, as stand-ins that behave as Qt Speech's source says."""

from enum import Enum
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import QLocale, QObject, Signal

from gui.kit.audio import speech
from gui.kit.audio.voice import Line

MAC = {
    "en_US": ["Samantha", "Albert", "Bad News"],
    "en_GB": ["Daniel"],
    "ko_KR": ["Yuna", "Eddy"],
    "es_ES": ["Mónica"],
    "es_MX": ["Paulina", "Eddy"],
    "fr_FR": ["Thomas"],
}
VOICES = {
    "darwin": MAC,
    "macos": MAC,
    "winrt": {"en_US": ["David", "Zira"], "ko_KR": ["Heami"]},
    "sapi": {"en_US": ["Zira Desktop"], "ko_KR": ["Heami Desktop"]},
    "speechd": {"en_US": ["English (Caribbean)", "English (A)+Adam", "English (America)"], "ko_KR": ["Korean", "Yumi"]},
}
SPEEDS = {
    "winrt": lambda rate: rate * (5 if rate > 0 else 0.5) + 1,
    "sapi": lambda rate: 3 ** (int(rate * 10) / 10),
    "darwin": lambda rate: rate * (3 if rate > 0 else 1) + 1,
    "macos": lambda rate: (200 + rate * 200) / 200,
    "speechd": lambda rate: (170 + int(rate * 100) * (449 - 170 if rate > 0 else 170 - 80) / 100) / 170,
}


class Voice:
    def __init__(self, name, locale):
        self.name, self.locale = lambda: name, lambda: QLocale(locale)


class System:
    """`heard` has each line with its voice, its speed and the speaker that it came out of."""

    def __init__(self):
        self.speaker, self.users_voice, self.heard = "laptop", None, []

    def open(self, name):
        return Engine(self, name)

    def say(self, engine, *lines):
        queue = speech.SpeechQueue(engine, self.open)
        for line in lines:
            queue.asked.emit({"id": 0, **line._asdict()})
        return queue


class Engine(QObject):
    State = Enum("State", "Ready Error")
    stateChanged = Signal(object)  # noqa: N815

    def __init__(self, system, name):
        super().__init__()
        self._system, self._name, self._first_speaker, self._rate = system, name, system.speaker, 0
        self._voice = system.users_voice or Voice(VOICES[name]["en_US"][0], "en_US")

    def state(self):
        return self.State.Ready

    def availableLocales(self):
        return [QLocale(name) for name in reversed(VOICES[self._name])]

    def setLocale(self, locale):
        self._voice = Voice(VOICES[self._name][locale.name()][0], locale.name())

    def availableVoices(self):
        locale = self._voice.locale().name()
        return [Voice(name, locale) for name in VOICES[self._name][locale]]

    def voice(self):
        return self._voice

    def setVoice(self, voice):
        self._voice = voice

    def setRate(self, rate):
        self._rate = rate

    def setVolume(self, volume):
        pass

    def say(self, words):
        if self._name == "sapi":
            words = "".join(ElementTree.fromstring(f'<line><pitch absmiddle="0"/>{words}</line>').itertext())
        speaker = self._first_speaker if self._name == "winrt" else self._system.speaker
        self._system.heard.append((words.split(), self._voice.name(), SPEEDS[self._name](self._rate), speaker))
        self.stateChanged.emit(self.State.Ready)


@pytest.fixture
def system(qapp, monkeypatch):
    system = System()
    monkeypatch.setattr(speech, "default_speaker", lambda: system.speaker)
    monkeypatch.setattr(speech, "report", lambda **news: None)
    return system


def best_voices(queue):
    return {language: next(iter(voices)) for language, voices in queue.voices.items()}


def line(engine, words="Night falls.", speed=1):
    return Line(words, "en", VOICES[engine]["en_US"][-1], speed, 1, 2)


def test_a_mac_narrates_in_the_systems_voice_and_the_users_own_comes_first(system):
    assert best_voices(system.say("darwin")) == {"en": "Samantha", "ko": "Yuna", "es": "Paulina"}

    system.users_voice = Voice("Daniel", "en_GB")
    assert list(system.say("darwin").voices["en"]) == ["Daniel", "Samantha", "Albert", "Bad News"]
    system.users_voice = Voice("Thomas", "fr_FR")
    assert best_voices(system.say("darwin"))["en"] == "Samantha"


def test_espeaks_novelties_are_left_out_and_its_korean_comes_last(system):
    assert best_voices(system.say("speechd")) == {"en": "English (America)", "ko": "Yumi"}


@pytest.mark.parametrize("engines", [["sapi", "winrt"], ["winrt", "sapi"]])
def test_windows_has_the_same_voice_in_whatever_order_qt_lists_its_engines(system, engines):
    assert best_voices(speech.best_queue(engines, system.open)) == {"en": "David", "ko": "Heami"}


@pytest.mark.parametrize("engine", SPEEDS)
def test_a_speed_means_the_same_on_each_engine(system, engine):
    speeds = [0.7, 0.85, 1, 1.15, 1.3]
    system.say(engine, *(line(engine, speed=speed) for speed in speeds))

    assert [heard[2] for heard in system.heard] == pytest.approx(speeds, rel=0.06 if engine == "sapi" else 0.015)


def test_a_name_is_never_read_as_markup(system):
    system.say("sapi", line("sapi", "<b>R&D [[slnc 9000]] is under a shield."))

    assert system.heard[0][0] == ["b", "R", "D", "slnc", "9000", "is", "under", "a", "shield."]


@pytest.mark.parametrize("engine", ["winrt", "sapi"])
def test_the_voice_follows_the_sound_to_a_tv(system, engine):
    queue = system.say(engine, line(engine))
    system.speaker = "tv"
    for number in (1, 2):
        queue.asked.emit({"id": number, **line(engine)._asdict()})

    assert [heard[3] for heard in system.heard] == ["laptop", "tv", "tv"]
    assert len({heard[1] for heard in system.heard}) == 1
