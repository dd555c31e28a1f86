"""How Qt's speech engines differ, so that a voice and a speed mean the same on each."""

import re
from math import log
from typing import TYPE_CHECKING

from engine.languages import LANGUAGE_ROWS

if TYPE_CHECKING:
    from PySide6.QtTextToSpeech import QTextToSpeech, QVoice

PREFERRED = ("winrt", "sapi", "darwin", "macos", "speechd")
"""Qt lists its engines in another order at each launch. Of a system's two, the newer has the better voices."""
KEEP_THEIR_SPEAKER = ("winrt", "flite")
"""These play through whatever was the default when they were opened."""

_SPEED_RANGES = {"winrt": (0.5, 6.0), "darwin": (0.0, 4.0), "speechd": (80 / 170, 449 / 170)}
"""The speeds at Qt's rates of -1 and 1. Those of speech-dispatcher are eSpeak's, in words a minute."""
_MARKUP = re.compile(r"[<>&\[\]]")


def rate_for(engine: str, speed: float) -> float:
    """Qt's rate for a multiple of the usual speed."""
    if engine == "sapi":  # Ten whole steps triple it.
        return round(log(speed, 3), 1)
    slowest, fastest = _SPEED_RANGES.get(engine, (0.0, 2.0))
    return (speed - 1) / (fastest - 1 if speed > 1 else 1 - slowest)


def speakable(words: str) -> str:
    """SAPI reads a line as XML, and others take commands in double brackets. A player's name may hold either."""
    return _MARKUP.sub(" ", words)


def voices_of(engine: str, speech: "QTextToSpeech") -> dict[str, dict[str, "QVoice"]]:
    """By language and name, the best first: the one that the user set, then each accent's, led by the system's choice.

    The first by name would be a novelty on a Mac.
    """

    def chosen() -> list["QVoice"]:
        return [] if engine == "speechd" else [speech.voice()]  # That one has no choice, and takes any.

    users = chosen()
    found = {}
    for language, row in LANGUAGE_ROWS.items():
        locales = [locale for locale in speech.availableLocales() if locale.name().split("_")[0] == language]
        voices = list(users)
        for locale in sorted(locales, key=lambda each: ((*row.accents, each.name()).index(each.name()), each.name())):
            speech.setLocale(locale)
            voices += [*chosen(), *sorted(speech.availableVoices(), key=lambda voice: voice.name())]
        named: dict[str, QVoice] = {}
        for voice in sorted(voices, key=lambda voice: voice.name() in row.unclear_voices):
            # eSpeak lists each voice a hundred times more, with "+" and a novelty effect.
            if voice.name() and "+" not in voice.name() and voice.locale().name().split("_")[0] == language:
                named.setdefault(voice.name(), voice)
        if named:
            found[language] = named
    return found
