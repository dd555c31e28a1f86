"""Synthesises the sounds in `assets/sounds/`. Run it only to change them."""

import struct
import wave
from math import exp, sin, tau
from pathlib import Path

RATE = 22_050
FOLDER = Path(__file__).resolve().parents[1] / "assets" / "sounds"
# Each strike is its start in seconds, its pitch in hertz, and the seconds in which it fades by two thirds.
SOUNDS = {
    "tick": [(0.0, 659.3, 0.05)],
    "chime": [(0.0, 659.3, 0.25), (0.14, 784.0, 0.25), (0.28, 1046.5, 0.3)],
}


def bell(time: float, pitch: float, fade: float) -> float:
    if time < 0:
        return 0
    return min(1, time / 0.004) * exp(-time / fade) * (sin(tau * pitch * time) + 0.25 * sin(tau * 2.76 * pitch * time))


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    for name, strikes in SOUNDS.items():
        frames = round(RATE * max(start + 6 * fade for start, _, fade in strikes))
        levels = [sum(bell(frame / RATE - start, *tone) for start, *tone in strikes) for frame in range(frames)]
        with wave.open(str(FOLDER / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, frames, "NONE", ""))
            file.writeframes(struct.pack(f"<{frames}h", *(round(9000 * level) for level in levels)))


if __name__ == "__main__":
    main()
