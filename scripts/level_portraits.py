"""Levels portraits that have been redrawn: `uv run python -m scripts.level_portraits one-night/seer ...`.

It writes the moon's radius and the sky's nudge into each file, so that its card gives off the same light as the others.
"""

import argparse
import os
import re
from bisect import bisect_left

from PySide6.QtGui import QImage, QPixmapCache

from gui.kit.drawing.cache import picture_of
from gui.kit.drawing.card_art import CardFace, draw_card
from gui.kit.drawing.portraits import GRID, load_portrait
from gui.launch import start_qt
from gui.resources import ASSETS

MEAN_COLOUR = 107, 104, 132
_RADII = [tenths / 10 for tenths in range(740, 961)]
_NUDGES = range(-6, 7)


def mean_colour(name: str) -> list[float]:
    """One role's name stands in for all, because the real one depends on the language."""
    face = CardFace("wolf", "#FFFFFF", "Villager", portrait=name)
    card = picture_of(draw_card, GRID.width(), GRID.height(), 1, face).toImage()
    card.convertTo(QImage.Format.Format_RGBX8888)
    pixels = bytes(card.constBits())
    return [sum(pixels[channel::4]) / (card.width() * card.height()) for channel in range(3)]


def level(name: str) -> list[float]:
    file = ASSETS / "portraits" / f"{name}.svg"

    def mean_with(radius: float, *nudge: int) -> list[float]:
        levels = f'data-moon-radius="{radius}" data-sky-nudge="{" ".join(map(str, nudge))}"'
        file.write_text(
            re.sub(r'data-moon-radius=".*?" data-sky-nudge=".*?"', levels, file.read_text("utf-8")), "utf-8"
        )
        load_portrait.cache_clear()
        QPixmapCache.clear()
        return mean_colour(name)

    def is_bright_enough(radius: float) -> bool:
        return sum(mean_with(radius, 0, 0, 0)) >= sum(MEAN_COLOUR)

    radius = _RADII[bisect_left(_RADII[:-1], True, key=is_bright_enough)]
    means = {by: mean_with(radius, by, by, by) for by in _NUDGES}
    nudge = [min(_NUDGES, key=lambda by: abs(means[by][channel] - aim)) for channel, aim in enumerate(MEAN_COLOUR)]
    return mean_with(radius, *nudge)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="+", metavar="GAME/ROLE")
    names = parser.parse_args().names
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    start_qt()
    for name in names:
        print(f"{name}: {', '.join(f'{mean:.1f}' for mean in level(name))} (aim: within 4 of {MEAN_COLOUR})")


if __name__ == "__main__":
    main()
