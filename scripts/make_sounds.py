"""Synthesises the sounds in `assets/sounds/`. Run it only to change them."""

import wave
from array import array
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from math import exp, pi, sin, tau
from pathlib import Path
from random import Random
from typing import NamedTuple

RATE = 22_050
FOLDER = Path(__file__).resolve().parents[1] / "assets" / "sounds"
NIGHT_SECONDS, BED_SECONDS = 12, 24
CUE_PEAK, BED_PEAK, NIGHT_PEAK = 0.42, 0.14, 0.22
"""Of full scale. A bed and two cues at once stay below it."""
_ECHOES = ((0.11, 0.24), (0.19, 0.17), (0.31, 0.11), (0.47, 0.06))

Levels = Sequence[float]
Part = tuple[float, float, Levels]
"""Its start in seconds, its strength, and the sound."""


def hertz(note: float) -> float:
    """Notes are MIDI numbers: 60 is middle C."""
    return float(440 * 2 ** ((note - 69) / 12))


def sampled(seconds: float, level: Callable[[float], float]) -> list[float]:
    return [level(frame / RATE) for frame in range(round(seconds * RATE))]


def struck(note: float, fade: float, partials: Iterable[tuple[float, float]]) -> Levels:
    """Each partial is a multiple of the pitch and a strength. The higher it is, the sooner it dies."""
    tones = [
        (tau * hertz(note) * by, strength, by**0.6 / fade) for by, strength in partials if hertz(note) * by < RATE / 2
    ]
    return sampled(6 * fade, lambda t: min(1, t / 0.004) * sum(a * exp(-t * k) * sin(w * t) for w, a, k in tones))


@cache
def bell(note: float, fade: float = 0.3) -> Levels:
    return struck(note, fade, ((1, 1), (2.76, 0.25), (5.4, 0.06)))


@cache
def pluck(note: float, fade: float = 0.4) -> Levels:
    return struck(note, fade, ((1, 1), (2, 0.45), (3, 0.22), (4, 0.1)))


@cache
def gong(note: float, fade: float = 0.4) -> Levels:
    return struck(note, fade, ((1, 1), (2, 0.7), (2.4, 0.6), (3, 0.35), (4.2, 0.25), (5.4, 0.12)))


@cache
def swell(note: float, seconds: float, brightness: float = 0.3) -> Levels:
    """Two voices a hair apart, which rise from nothing and sink back."""
    w = tau * hertz(note)
    return sampled(
        seconds,
        lambda t: (
            sin(pi * t / seconds) ** 2
            * (sin(w * t) + 0.5 * sin(w * 1.004 * t) + brightness * (sin(2 * w * t) + 0.6 * sin(3 * w * t)))
        ),
    )


def glide(seconds: float, note_at: Callable[[float], float], roughness: float = 0) -> Levels:
    """A voice whose note follows the share of its time that has passed."""
    phase, levels, frames = 0.0, [], round(seconds * RATE)
    for frame in range(frames):
        phase += tau * hertz(note_at(frame / frames)) / RATE
        tone = sin(phase) + 0.2 * sin(2 * phase) + roughness * sin(3 * phase + 2 * sin(phase / 2))
        levels.append(tone * sin(pi * frame / frames))
    return levels


def drum(note: float, fade: float = 0.1) -> Levels:
    w = tau * hertz(note)
    return sampled(6 * fade, lambda t: min(1, t / 0.002) * exp(-t / fade) * sin(w * (t + 0.03 * (1 - exp(-t / 0.025)))))


def hiss(seconds: float, brightness: float, rise: float = 0.03) -> Levels:
    """Noise that is loudest when the share `rise` of its time has passed."""
    rng, level, levels, frames = Random(f"{seconds} {brightness}"), 0.0, [], round(seconds * RATE)
    for frame in range(frames):
        level += brightness * (rng.uniform(-1, 1) - level)
        share = frame / frames
        levels.append(level / brightness**0.5 * min(share / rise, (1 - share) / (1 - rise)) ** 2)
    return levels


def mixed(parts: Iterable[Part], loop_seconds: float = 0) -> list[float]:
    """In a loop, whatever runs past the end goes on at the start, so that there is no seam."""
    placed = [(round(start * RATE), strength, sound) for start, strength, sound in parts]
    levels = [0.0] * max(round(loop_seconds * RATE), *(start + len(sound) for start, _, sound in placed))
    for start, strength, sound in placed:
        end = start + len(sound)
        levels[start:end] = [old + strength * new for old, new in zip(levels[start:end], sound, strict=True)]
    frames = round(loop_seconds * RATE) or len(levels)
    return [sum(levels[frame::frames]) for frame in range(frames)]


def in_a_hall(sound: Levels, loop_seconds: float = 0) -> list[float]:
    return mixed([(0, 1, sound), *((delay, strength, sound) for delay, strength in _ECHOES)], loop_seconds)


def run(voice: Callable[[float], Levels], notes: Iterable[float], step: float, start: float = 0) -> list[Part]:
    return [(start + index * step, 1, voice(note)) for index, note in enumerate(notes)]


def cues() -> dict[str, tuple[float, Levels]]:
    """Each with its loudness."""
    card, knock = hiss(0.09, 0.6, 0.3), mixed([(0, 1, drum(62, 0.02)), (0, 0.5, hiss(0.03, 0.7))])
    step, thud = mixed([(0, 1, drum(45, 0.03)), (0.01, 0.5, hiss(0.16, 0.25))]), drum(41, 0.12)
    howl = glide(1.9, lambda share: 62 + 9 * min(1, share * 3.5) ** 0.6 - 5 * share**3 + 0.15 * sin(60 * share))
    rolls = (0, 0.07, 0.12, 0.21, 0.27, 0.38, 0.47, 0.6, 0.68)
    dry: dict[str, tuple[float, list[Part]]] = {
        "tick": (0.7, [(0, 1, bell(76, 0.05))]),
        "deal": (0.6, [(0.11 * index, 1 - 0.06 * index, card) for index in range(7)]),
        "flip": (0.6, [(0, 0.7, hiss(0.13, 0.5, 0.7)), (0.12, 0.6, knock)]),
        "vote": (0.9, [(0, 0.6, knock), (0.13, 0.7, knock), (0.26, 1, knock), (0.26, 0.8, drum(48))]),
        "footsteps": (0.6, [(0.3 * index, 1 - 0.13 * index, step) for index in range(6)]),
        "dice": (0.7, [(at, 1 - at, bell(88 + index * 5 % 7, 0.007)) for index, at in enumerate(rolls)]),
        "coins": (0.55, [(at * 0.6, 1 - at, bell(95 + index * 3 % 5, 0.06)) for index, at in enumerate(rolls[:6])]),
        "attack": (0.85, [(0, 1, hiss(0.22, 0.4, 0.8)), (0.19, 0.5, gong(83, 0.09)), (0.19, 0.8, drum(52, 0.05))]),
        "strike": (1, [(0, 0.6, hiss(0.14, 0.3, 0.8)), (0.12, 1, thud), (0.12, 0.9, hiss(0.5, 0.15))]),
        "wound": (0.9, [(0, 0.8, hiss(0.12, 0.7)), (0.02, 1, drum(47, 0.07)), (0.3, 0.6, thud)]),
    }
    ringing: dict[str, tuple[float, list[Part]]] = {
        "chime": (0.9, run(bell, (76, 79, 84), 0.14)),
        "dawn": (0.7, [*run(bell, (67, 71, 74, 79), 0.3), (0, 0.4, swell(55, 2.4)), (0.3, 0.3, swell(62, 2.2))]),
        "reveal": (0.8, [*run(bell, (57, 64, 69, 73), 0.07), (0, 0.7, thud)]),
        "win": (1, [*run(pluck, (60, 64, 67), 0.13), *run(pluck, (48, 64, 67, 72), 0.02, 0.42), (0.42, 1, bell(84))]),
        "lose": (0.9, [*run(pluck, (64, 63, 60), 0.28), *run(pluck, (45, 52, 57), 0.03, 0.86)]),
        "death": (1, [(0, 1, gong(45, 0.45)), (0, 0.8, thud)]),
        "tie": (0.7, run(lambda note: pluck(note, 0.2), (62, 68, 62, 68), 0.2)),
        "success": (0.8, run(lambda note: bell(note, 0.2), (72, 76, 79), 0.09)),
        "fail": (0.9, [*run(lambda note: pluck(note, 0.22), (52, 46), 0.16), (0.16, 0.8, thud)]),
        "heal": (0.6, [*run(lambda note: bell(note, 0.16), (74, 78, 81, 86, 90), 0.08), (0, 0.5, swell(62, 1))]),
        "red-moon": (0.9, [(0, 0.8, gong(38, 0.4)), (0.3, 0.7, howl)]),
        "berserk": (1, [(0, 1, glide(1.1, lambda at: 40 + 9 * sin(pi * at**0.6), 0.9)), (0, 1, hiss(1.1, 0.12, 0.3))]),
    }
    return {name: (loudness, mixed(parts)) for name, (loudness, parts) in dry.items()} | {
        name: (loudness, in_a_hall(mixed(parts))) for name, (loudness, parts) in ringing.items()
    }


class Bed(NamedTuple):
    """A place's music: four chords under a slow tune, and its weather. A 0 in the tune is a rest."""

    chords: Sequence[Sequence[int]]
    voice: Callable[[float], Levels]
    tune: Sequence[int]
    wind: float
    """How bright it is."""
    gusts: float


BEDS = {
    "village": Bed(
        ((45, 52, 60), (41, 48, 57), (48, 55, 64), (43, 50, 59)),
        lambda note: pluck(note, 0.5),
        (69, 0, 72, 76, 0, 0, 72, 0, 69, 65, 0, 0, 67, 0, 72, 76, 0, 74, 71, 0, 67, 0, 0, 0),
        0.05,
        0.25,
    ),
    "trail": Bed(
        ((38, 50, 57), (48, 55, 62), (43, 50, 59), (45, 52, 57)),
        lambda note: swell(note, 2, 0.12),
        (74, 0, 77, 79, 0, 0, 76, 0, 72, 0, 0, 0, 71, 74, 79, 0, 0, 0, 76, 0, 69, 0, 0, 0),
        0.1,
        0.7,
    ),
    "town": Bed(
        ((48, 58, 63), (53, 56, 63), (50, 56, 60), (43, 53, 59)),
        lambda note: pluck(note, 0.35),
        (48, 51, 55, 57, 58, 55, 53, 56, 60, 56, 53, 51, 50, 53, 56, 53, 50, 44, 43, 47, 50, 53, 55, 47),
        0.35,
        0.12,
    ),
    "volcano": Bed(
        ((40, 47, 52), (41, 48, 53), (40, 47, 55), (38, 46, 53)),
        lambda note: drum(note, 0.22),
        (45, 0, 0, 45, 40, 0) * 4,
        0.012,
        1.1,
    ),
    "city": Bed(
        ((47, 54, 62), (43, 54, 59), (40, 55, 59), (42, 52, 58)),
        lambda note: bell(note, 0.6),
        (78, 0, 74, 0, 71, 0, 0, 79, 0, 78, 0, 0, 76, 0, 71, 0, 67, 0, 0, 73, 0, 70, 0, 0),
        0.03,
        0.4,
    ),
}


def bed(music: Bed) -> Levels:
    bar, beat = BED_SECONDS / len(music.chords), BED_SECONDS / len(music.tune)
    chords = [(at * bar, 0.3, swell(note, 2 * bar)) for at, chord in enumerate(music.chords) for note in chord]
    tune = [(bar / 2 + at * beat, 0.55, music.voice(note)) for at, note in enumerate(music.tune) if note]
    weather = [(at * 8, music.gusts, hiss(16 + at, music.wind, 0.5)) for at in range(3)]
    return in_a_hall(mixed([*chords, *tune, *weather], BED_SECONDS), BED_SECONDS)


def night() -> Levels:
    """Steady rain with drops as sharp as clicks, and crickets. Everything wraps round, so the loop has no seam."""
    rng, frames = Random("night"), RATE * NIGHT_SECONDS
    noise = [rng.uniform(-1, 1) for _ in range(frames)]
    levels, rumble, patter = [0.0] * frames, 0.0, 0.0
    for frame in range(-RATE, frames):
        rumble += 0.03 * (noise[frame] - rumble)
        patter += 0.45 * (noise[frame] - patter)
        levels[frame] = rumble + 0.13 * patter
    for _ in range(14 * NIGHT_SECONDS):
        start, pitch, strength = rng.randrange(frames), rng.uniform(1200, 4200), rng.uniform(0.1, 0.45)
        for frame in range(RATE // 50):
            ring = sin(tau * pitch * frame / RATE) + noise[frame]
            levels[(start + frame) % frames] += strength * exp(-frame / RATE / 0.002) * ring / 2
    for pitch, every in ((4300, 0.75), (4750, 1.2)):
        for frame in range(frames):
            if (into := frame / RATE % every) < 0.15:
                levels[frame] += 0.05 * sin(tau * 10 * into) ** 2 * sin(tau * pitch * frame / RATE)
    return levels


def write(name: str, levels: Levels, peak: float, rate: int = RATE) -> None:
    path, scale = FOLDER / f"{name}.wav", peak * 2**15 / max(map(abs, levels))
    path.parent.mkdir(exist_ok=True)
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, rate, len(levels), "NONE", ""))
        file.writeframes(array("h", (round(scale * each) for each in levels)))


def main() -> None:
    for name, (loudness, levels) in cues().items():
        write(name, levels, loudness * CUE_PEAK)
    for place, music in BEDS.items():
        levels = bed(music)  # It has no high notes, so half the rate will do.
        write(f"beds/{place}", [a + b for a, b in zip(levels[::2], levels[1::2], strict=True)], BED_PEAK, RATE // 2)
    write("night", night(), NIGHT_PEAK)


if __name__ == "__main__":
    main()
