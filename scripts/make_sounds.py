"""Synthesises the sounds in `assets/sounds/`. Run it only to change them."""

import struct
import wave
from math import exp, sin, tau
from pathlib import Path
from random import Random

RATE = 22_050
FOLDER = Path(__file__).resolve().parents[1] / "assets" / "sounds"
# Each strike is its start in seconds, its pitch in hertz, and the seconds in which it fades by two thirds.
SOUNDS = {
    "tick": [(0.0, 659.3, 0.05)],
    "chime": [(0.0, 659.3, 0.25), (0.14, 784.0, 0.25), (0.28, 1046.5, 0.3)],
    "dawn": [(0.0, 392.0, 0.4), (0.3, 493.9, 0.4), (0.6, 587.3, 0.4), (0.9, 784.0, 0.4)],
    "reveal": [(0.0, 220.0, 0.35), (0.07, 329.6, 0.35), (0.14, 440.0, 0.35), (0.21, 554.4, 0.35)],
}
LOUDNESS = {"dawn": 4500, "reveal": 4000, "night": 14000}
NIGHT_SECONDS = 12


def bell(time: float, pitch: float, fade: float) -> float:
    if time < 0:
        return 0
    return min(1, time / 0.004) * exp(-time / fade) * (sin(tau * pitch * time) + 0.25 * sin(tau * 2.76 * pitch * time))


def night() -> list[float]:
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


def write(name: str, levels: list[float]) -> None:
    with wave.open(str(FOLDER / f"{name}.wav"), "wb") as file:
        file.setparams((1, 2, RATE, len(levels), "NONE", ""))
        file.writeframes(struct.pack(f"<{len(levels)}h", *(round(LOUDNESS.get(name, 9000) * each) for each in levels)))


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    for name, strikes in SOUNDS.items():
        frames = round(RATE * max(start + 6 * fade for start, _, fade in strikes))
        write(name, [sum(bell(frame / RATE - start, *tone) for start, *tone in strikes) for frame in range(frames)])
    write("night", night())


if __name__ == "__main__":
    main()
