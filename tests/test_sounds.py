"""The files in assets/sounds: nothing clips or clicks, and no loop has a seam."""

import re
import wave
from array import array
from functools import cache
from itertools import pairwise
from math import sqrt
from pathlib import Path

import pytest

from gui.kit.drawing.scenes import Scene

ROOT = Path(__file__).parent.parent
FOLDER = ROOT / "assets" / "sounds"
BEDS = sorted(FOLDER.glob("beds/*.wav"))
CUES = sorted(set(FOLDER.glob("*.wav")) - {FOLDER / "night.wav"})
FULL_SCALE = 2**15


@cache
def samples(file):
    with wave.open(str(file)) as sound:
        assert (sound.getnchannels(), sound.getsampwidth()) == (1, 2)
        return array("h", sound.readframes(sound.getnframes()))


def peak(file):
    return max(map(abs, samples(file))) / FULL_SCALE


def loudness(levels):
    return sqrt(sum(level * level for level in levels) / len(levels))


def test_every_place_has_a_bed_and_every_sound_that_is_named_has_a_file():
    source = "".join(file.read_text(encoding="utf-8") for file in (ROOT / "gui").rglob("*.py"))
    named = set(re.findall(r'(?:play_sound\(|\bsound ?= ?)"([a-z-]+)"', source))

    assert {bed.stem for bed in BEDS} == {scene.value.place for scene in Scene} - {""}
    assert {"reveal", "tick"} <= named <= {cue.stem for cue in CUES}


def test_a_bed_and_two_cues_at_once_do_not_clip():
    assert max(map(peak, BEDS)) + 2 * max(map(peak, CUES)) < 1
    assert min(map(peak, CUES)) > max(map(peak, BEDS)) > 0.05


def test_a_cue_begins_and_ends_in_silence():
    assert [cue.stem for cue in CUES if max(abs(samples(cue)[0]), abs(samples(cue)[-1])) > FULL_SCALE / 200] == []


@pytest.mark.parametrize("loop", [*BEDS, FOLDER / "night.wav"], ids=lambda file: file.stem)
def test_a_loop_has_no_seam(loop):
    end, start = samples(loop)[-4000:], samples(loop)[:4000]
    steps = sorted(abs(after - before) for part in (end, start) for before, after in pairwise(part))

    assert abs(start[0] - end[-1]) <= steps[len(steps) * 99 // 100]
    assert 0.6 < loudness(start) / loudness(end) < 1.7


def test_all_of_it_is_under_8_mb():
    assert sum(file.stat().st_size for file in FOLDER.rglob("*.wav")) < 8_000_000
