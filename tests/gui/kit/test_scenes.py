"""Words can be read on every scene."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QImage

from gui.kit import theme
from gui.kit.drawing.scenes import Scene, backdrop

pytestmark = pytest.mark.usefixtures("qapp")

PLACES = [scene for scene in Scene if scene.value.place]
PATCH = 8
"""Design units: about half a letter. A star is smaller, and hides nothing."""
HEADLINE_ENDS, NAME_ENDS = 120, 176


def luminance(colour):
    channels = [value / 12.92 if value <= 0.04045 else ((value + 0.055) / 1.055) ** 2.4 for value in colour.getRgbF()]
    return 0.2126 * channels[0] + 0.7152 * channels[1] + 0.0722 * channels[2]


def least_contrast(words, picture):
    size = picture.size() / PATCH
    patches = picture.toImage().scaled(size, mode=Qt.TransformationMode.SmoothTransformation)
    patches.convertTo(QImage.Format.Format_RGB32)
    colours = set(patches.constBits().cast("I"))
    return (luminance(QColor(words)) + 0.05) / (max(luminance(QColor(colour)) for colour in colours) + 0.05)


@pytest.mark.parametrize("scene", PLACES, ids=lambda scene: scene.name)
@pytest.mark.parametrize("size", [(1280, 960), (1720, 720)], ids=str)
def test_words_can_lie_anywhere_on_a_dimmed_place_and_at_the_top_of_one_that_shines(scene, size):
    dimmed, shining = (backdrop(scene, *size, 1, shines=shines) for shines in (False, True))

    assert least_contrast(theme.MUTED, dimmed) >= 4.5
    assert least_contrast(theme.MUTED, shining.copy(0, 0, size[0], HEADLINE_ENDS)) >= 4.5
    assert least_contrast(theme.TEXT, shining.copy(size[0] // 2 - 220, 0, 440, NAME_ENDS)) >= 4.5
    assert least_contrast(theme.TEXT, shining) < 4.5


def test_words_of_every_colour_have_enough_contrast_on_a_panel_and_on_the_ground():
    skies = [backdrop(sky, 1280, 720, 1).toImage() for sky in Scene]
    surfaces = [QColor(theme.PANEL), *(sky.pixelColor(640, y) for sky in skies for y in range(450, 720, 10))]
    brightest = max(map(luminance, surfaces))

    for words in ("TEXT", "MUTED", "GOLD", "VILLAGE", "WOLF", "VAMPIRE", "ALIEN", "ALONE"):
        assert (luminance(QColor(getattr(theme, words))) + 0.05) / (brightest + 0.05) >= 4.5, words
