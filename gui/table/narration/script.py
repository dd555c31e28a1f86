"""What is said in a call and for how long. The words and the settings decide that, and never the voice."""

import re
from math import ceil
from typing import NamedTuple

from engine.languages import LANGUAGE_ROWS
from engine.storage.settings import Settings

_STOP_SECONDS = 0.3
_SPEED_A_STEP = 0.15
_SETTLING_SECONDS = 2
_SHORT = 0.6
"""The share of its waits that a short call keeps."""


class Script(NamedTuple):
    """A call's lines. The time to act comes between `task` and `sleep`.

    `brief` is the part of `task` that even a short call says. With `None` that is all of it.
    """

    wake: str
    task: str = ""
    sleep: str = ""
    brief: str | None = None


class Cue(NamedTuple):
    """A timed part of a call. `words` are said as it begins. While it `is_open`, those awake can pick and look."""

    words: str
    seconds: int
    is_open: bool = False


def speed_of(step: int) -> float:
    """The setting `voice_speed`, as a multiple of the usual speed."""
    return 1 + step * _SPEED_A_STEP


def speaking_seconds(words: str, language: str, settings: Settings) -> int:
    stops = len(re.findall(r"[.,:;?!]", words))
    letters = len(words) - stops + 3 * len(re.findall(r"\d", words))
    seconds = letters / LANGUAGE_ROWS[language].letters_a_second + stops * _STOP_SECONDS
    return ceil(seconds / speed_of(settings.voice_speed))


def cues_of(
    script: Script, beats: int, language: str, settings: Settings, resumed: tuple[str, int] | None = None
) -> list[Cue]:
    """`resumed` has the words that close all eyes again after a pause, and the open seconds that were left.

    A pause buys no time: the role is woken again, but only for what was left of its time to act.
    """

    def said(words: str, *, is_open: bool = False, then: int = 0) -> Cue:
        return Cue(words, speaking_seconds(words, language, settings) + then, is_open)

    share = _SHORT if settings.short_calls else 1
    task = script.brief if settings.short_calls and script.brief is not None else script.task
    opening, settling = f"{script.wake} {task}".strip(), round(_SETTLING_SECONDS * share)
    if not script.sleep:
        return [said(opening, then=settling)]
    wait, sleep = ceil(beats * settings.call_seconds / 2 * share), said(script.sleep, then=settling)
    whole = [said(opening, is_open=True), Cue("", wait, is_open=True), sleep]
    if resumed is None:
        return whole
    again, left = said(resumed[0], then=_SETTLING_SECONDS), resumed[1]
    if left > wait:
        return [again, *whole]
    return [again, said(script.wake), Cue("", left, is_open=True), sleep] if left else [again]
