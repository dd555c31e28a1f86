"""The portraits in assets/portraits keep to docs/art.md."""

from functools import cache
from itertools import combinations
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from engine.expedition.roles import ROLES as EXPEDITION_ROLES
from engine.hunters_moon.data import BEAST_PORTRAITS, HUNTER_PORTRAITS
from engine.mafia.roles import ROLES as MAFIA_ROLES
from engine.one_night.roles import ROLES as ONE_NIGHT_ROLES
from scripts.level_portraits import MEAN_COLOUR, mean_colour

pytestmark = pytest.mark.usefixtures("qapp")

FOLDER = Path(__file__).parent.parent / "assets" / "portraits"
CASTS = {
    "one-night": {*ONE_NIGHT_ROLES},
    "expedition": {*EXPEDITION_ROLES},
    "mafia": {*MAFIA_ROLES, "vigilante", "bodyguard", "godfather", "hunter", "mayor", "jester", "house-card"},
    "demon-king": {"king", "knight-1", "knight-2", "knight-3"},
    "hunters-moon": {*HUNTER_PORTRAITS, *BEAST_PORTRAITS},
}
WIDTH, HEIGHT = 40, 48
MOST_BYTES = 6000
MOST_OVERLAP = 0.85

each_game = pytest.mark.parametrize("game", CASTS)


def portraits(game):
    return sorted((FOLDER / game).iterdir())


@cache
def silhouette(file):
    """The pixels that the portrait covers when it is 48 high."""
    image = QImage(WIDTH, HEIGHT, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        QSvgRenderer(str(file)).render(painter)
    return {(x, y) for x in range(WIDTH) for y in range(HEIGHT) if image.pixelColor(x, y).alpha() > 127}


@each_game
def test_every_role_has_a_portrait_and_no_file_is_left_over(game):
    assert {file.name for file in portraits(game)} == {f"{role}.svg" for role in CASTS[game]}


@each_game
def test_qt_renders_each_as_a_figure_on_the_shared_grid(game):
    for file in portraits(game):
        assert QSvgRenderer(str(file)).viewBoxF() == QRectF(0, 0, 200, 240), file.name
        assert 0.35 < len(silhouette(file)) / (WIDTH * HEIGHT) < 0.8, file.name


@each_game
def test_each_is_a_small_file_of_plain_shapes(game):
    for file in portraits(game):
        assert file.stat().st_size < MOST_BYTES, file.name
        tags = {element.tag.rpartition("}")[2] for element in ElementTree.parse(file).iter()}
        assert tags <= {"svg", "g", "defs", "use", "path", "circle"}, file.name


@each_game
def test_each_stores_a_moon_and_a_sky_within_their_limits(game):
    for file in portraits(game):
        root = ElementTree.parse(file).getroot()
        red, green, blue = map(int, root.attrib["data-sky-nudge"].split())
        assert 74 <= float(root.attrib["data-moon-radius"]) <= 96, file.name
        assert max(abs(red), abs(green), abs(blue)) <= 6, file.name


@each_game
def test_no_two_silhouettes_of_a_game_are_alike(game):
    def overlap(one, other):
        return len(silhouette(one) & silhouette(other)) / len(silhouette(one) | silhouette(other))

    pairs = combinations(portraits(game), 2)
    assert [(one.stem, other.stem) for one, other in pairs if overlap(one, other) > MOST_OVERLAP] == []


@each_game
def test_every_card_gives_off_the_same_light(game):
    for file in portraits(game):
        assert mean_colour(f"{game}/{file.stem}") == pytest.approx(MEAN_COLOUR, abs=4), file.name
