"""The scene behind a screen: layers of SVG from `assets/scenes/`, drawn once for each size of window."""

from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QSizeF
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import QWidget

from gui.kit.drawing.shapes import svg_in
from gui.kit.layout import Box, around
from gui.kit.theme import MOON, page_size
from gui.resources import ASSETS


class Anchor(Enum):
    """How a layer meets a page of any shape. Its own size is in design units."""

    WHOLE_PAGE = auto()
    TOP = auto()
    GROUND = auto()
    """At the bottom, stretched from side to side."""
    BOTTOM_LEFT = auto()
    BOTTOM_RIGHT = auto()


class Layer(NamedTuple):
    """One file of a scene. `colour` fills the shapes that have none of their own."""

    name: str
    anchor: Anchor
    colour: str = MOON


def _woods(distance: str, colour: str) -> tuple[Layer, ...]:
    return (
        Layer(f"hills-{distance}", Anchor.GROUND, colour),
        Layer(f"pines-{distance}-left", Anchor.BOTTOM_LEFT, colour),
        Layer(f"pines-{distance}-right", Anchor.BOTTOM_RIGHT, colour),
    )


def _landscape(sky: str, stars: str, far: str, near: str) -> tuple[Layer, ...]:
    return Layer(sky, Anchor.WHOLE_PAGE), Layer(stars, Anchor.TOP), *_woods("far", far), *_woods("near", near)


class Scene(Enum):
    """The scenes, each as its layers from back to front. Dawn is for public screens only."""

    NIGHT = _landscape("sky-night", "stars", "#151a3a", "#090b1c")
    EMBERS = _landscape("sky-embers", "few-stars", "#211134", "#0f0819")
    DAWN = _landscape("sky-dawn", "few-stars", "#271d3c", "#140f26")
    VILLAGE_NIGHT = TRAIL_NIGHT = TOWN_NIGHT = CITY_NIGHT = NIGHT
    VILLAGE_DAY = TRAIL_DAY = TOWN_DAY = CITY_DAY = VOLCANO_DAY = DAWN
    TRAIL_RED = VOLCANO_NIGHT = EMBERS


def _place_of(anchor: Anchor, size: QSizeF, page: Box) -> Box:
    ground = page.bottom_part(size.height())
    return {
        Anchor.WHOLE_PAGE: page,
        Anchor.TOP: around(page.top_part(size.height()).center(), size.width(), size.height()),
        Anchor.GROUND: ground,
        Anchor.BOTTOM_LEFT: ground.left_part(size.width()),
        Anchor.BOTTOM_RIGHT: ground.right_part(size.width()),
    }[anchor]


@lru_cache(maxsize=len(Scene))
def backdrop(scene: Scene, width: int, height: int, pixel_ratio: float) -> QPixmap:
    picture = QPixmap(round(width * pixel_ratio), round(height * pixel_ratio))
    picture.setDevicePixelRatio(pixel_ratio)
    picture.fill()
    design = page_size(width, height)
    unit = min(width / design.width(), height / design.height())
    page = Box(0, 0, width / unit, height / unit).inset(-1)
    with QPainter(picture) as painter:
        painter.scale(unit, unit)
        for layer in scene.value:
            svg = svg_in(ASSETS / "scenes" / f"{layer.name}.svg", layer.colour)
            svg.render(painter, _place_of(layer.anchor, svg.viewBoxF().size(), page))
    return picture


def paint_scene(window: QWidget, scene: Scene) -> None:
    with QPainter(window) as painter:
        painter.drawPixmap(0, 0, backdrop(scene, window.width(), window.height(), window.devicePixelRatioF()))
