"""The scene behind a screen: layers of SVG from `assets/scenes/`, drawn once for each size of window."""

from collections.abc import Iterable
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QSizeF
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import QWidget

from gui.kit.drawing.shapes import svg_in
from gui.kit.layout import Box, around
from gui.kit.theme import GOLD, MOON, page_size
from gui.resources import ASSETS

_Mode = QPainter.CompositionMode
_LAVA, _BLOOD = "#FF9A4A", "#FF7358"
_DIMMED_LIGHTS = {GOLD: "#8A5A28", MOON: "#50549C", _LAVA: "#B03A24", _BLOOD: "#B02A28"}
_DAY_SHADE, _NIGHT_SHADE = "#4C3C84", "#868690"
_LIFT = "#06071A"
_KEPT = 3
"""Those of a lap: the curtain's, the secret screens' and the table display's. Each is as large as its window."""


class Anchor(Enum):
    """How a layer meets a page of any shape. Its own size is in design units."""

    WHOLE_PAGE = auto()
    TOP = auto()
    GROUND = auto()
    """At the bottom, stretched from side to side."""
    BOTTOM_LEFT = auto()
    BOTTOM_RIGHT = auto()
    MIDDLE = auto()
    """As high as the page, like the next two, so that the horizon stays behind the table's far side."""
    LEFT = auto()
    RIGHT = auto()


class Layer(NamedTuple):
    """One file of a scene. `colour` fills the shapes that have none of their own."""

    name: str
    anchor: Anchor
    colour: str = MOON


class Setting(NamedTuple):
    """A scene's layers from back to front. It is multiplied by `shade` under a page with words all over it."""

    layers: tuple[Layer, ...]
    place: str = ""
    shade: str = ""


def _woods(distance: str, colour: str) -> tuple[Layer, ...]:
    return (
        Layer(f"hills-{distance}", Anchor.GROUND, colour),
        Layer(f"pines-{distance}-left", Anchor.BOTTOM_LEFT, colour),
        Layer(f"pines-{distance}-right", Anchor.BOTTOM_RIGHT, colour),
    )


def _landscape(sky: str, stars: str, far: str, near: str) -> Setting:
    return Setting(
        (Layer(sky, Anchor.WHOLE_PAGE), Layer(stars, Anchor.TOP), *_woods("far", far), *_woods("near", near))
    )


def _place(place: str, hour: str, lamps: str = GOLD, moon: str = MOON) -> Setting:
    """Its lights are the shapes with no colour of their own."""
    parts = (
        ("sky", Anchor.MIDDLE, moon),
        ("land", Anchor.MIDDLE, lamps),
        ("left", Anchor.LEFT, lamps),
        ("right", Anchor.RIGHT, lamps),
    )
    layers = tuple(Layer(f"{place}/{hour}-{part}", anchor, colour) for part, anchor, colour in parts)
    return Setting(layers, place, _DAY_SHADE if hour == "day" else _NIGHT_SHADE)


class Scene(Enum):
    """The scenes. Secret screens keep to the first two, and only public ones have a place."""

    NIGHT = _landscape("sky-night", "stars", "#151a3a", "#090b1c")
    EMBERS = _landscape("sky-embers", "few-stars", "#211134", "#0f0819")
    DAWN = _landscape("sky-dawn", "few-stars", "#271d3c", "#140f26")
    VILLAGE_NIGHT = _place("village", "night")
    VILLAGE_DAY = _place("village", "day")
    TRAIL_NIGHT = _place("trail", "night")
    TRAIL_DAY = _place("trail", "day")
    TRAIL_RED = _place("trail", "red", moon=_BLOOD)
    TOWN_NIGHT = _place("town", "night")
    TOWN_DAY = _place("town", "day")
    VOLCANO_NIGHT = _place("volcano", "night", _LAVA)
    VOLCANO_DAY = _place("volcano", "day", _LAVA)
    CITY_NIGHT = _place("city", "night")
    CITY_DAY = _place("city", "day")


def _place_of(anchor: Anchor, size: QSizeF, page: Box) -> Box:
    ground, width = page.bottom_part(size.height()), size.width() * page.height() / size.height()
    return {
        Anchor.WHOLE_PAGE: page,
        Anchor.TOP: around(page.top_part(size.height()).center(), size.width(), size.height()),
        Anchor.GROUND: ground,
        Anchor.BOTTOM_LEFT: ground.left_part(size.width()),
        Anchor.BOTTOM_RIGHT: ground.right_part(size.width()),
        Anchor.MIDDLE: around(page.center(), max(width, page.width()), page.height()),
        Anchor.LEFT: page.left_part(width),
        Anchor.RIGHT: page.right_part(width),
    }[anchor]


def draw_layers(painter: QPainter, page: Box, layers: Iterable[Layer], *, dimmed: bool = False) -> None:
    for name, anchor, colour in layers:
        svg = svg_in(ASSETS / "scenes" / f"{name}.svg", _DIMMED_LIGHTS[colour] if dimmed else colour)
        svg.render(painter, _place_of(anchor, svg.viewBoxF().size(), page))


@lru_cache(maxsize=_KEPT)
def _backdrop(scene: Scene, width: int, height: int, pixel_ratio: float, shade: str) -> QPixmap:
    picture = QPixmap(round(width * pixel_ratio), round(height * pixel_ratio))
    picture.setDevicePixelRatio(pixel_ratio)
    picture.fill()
    design = page_size(width, height)
    unit = min(width / design.width(), height / design.height())
    page = Box(0, 0, width / unit, height / unit).inset(-1)
    with QPainter(picture) as painter:
        painter.scale(unit, unit)
        draw_layers(painter, page, scene.value.layers, dimmed=shade == _NIGHT_SHADE)
        if shade:
            for mode, colour in ((_Mode.CompositionMode_Multiply, shade), (_Mode.CompositionMode_Plus, _LIFT)):
                painter.setCompositionMode(mode)
                painter.fillRect(page, colour)
    return picture


def backdrop(scene: Scene, width: int, height: int, pixel_ratio: float, *, shines: bool = False) -> QPixmap:
    """Unless it `shines`, it is dim enough for words to lie anywhere on it."""
    return _backdrop(scene, width, height, pixel_ratio, "" if shines else scene.value.shade)


def paint_scene(window: QWidget, scene: Scene, *, shines: bool = False) -> None:
    with QPainter(window) as painter:
        painter.drawPixmap(
            0, 0, backdrop(scene, window.width(), window.height(), window.devicePixelRatioF(), shines=shines)
        )
