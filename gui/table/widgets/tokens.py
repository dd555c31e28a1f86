"""A player's animal, and the badges on a seat."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from engine.storage.roster import ANIMALS, Player
from gui.kit.area import Drawing
from gui.kit.drawing.cache import draw_cached
from gui.kit.drawing.portraits import draw_portrait_token
from gui.kit.drawing.shapes import draw_badge, draw_disc, draw_icon, square
from gui.kit.drawing.typeset import draw_text
from gui.kit.pressable import RING, Action, Pressable
from gui.kit.theme import GOLD, INK, LINE, MOON, NAME, blend

_ICONS = {"mouse": "rodent"}
_BOT = "#9FE3EA"
_COLOURS = [
    "#3E84B0",
    "#A8476E",
    "#4FA083",
    "#C9883C",
    "#7A57BE",
    "#C4553F",
    "#5566C9",
    "#8A9A3C",
    "#B866B0",
    "#2F9CA6",
    "#94603F",
    "#D07C8C",
    "#3F7A52",
    "#6C86A8",
    "#B8A23E",
    "#8A3F8F",
    "#2F5F8E",
    "#8C3A3A",
    "#6FAE5C",
    "#9A86D8",
    "#B0805F",
    "#5CB0D0",
    "#6A6F3A",
    "#7F7F96",
]


@dataclass(frozen=True, slots=True)
class Badge:
    """A small mark on a seat or a card: an icon or a count. `said` is what it means, for a screen reader."""

    icon: str | int
    colour: str = MOON
    said: str = ""


def with_badges(words: str, badges: Sequence[Badge]) -> str:
    return ", ".join(filter(None, (words, *(badge.said for badge in badges))))


def animal_icon(animal: str) -> str:
    return _ICONS.get(animal, animal)


def colour_of(animal: str) -> str:
    """A player's colour goes with their animal, so it is theirs in every game."""
    return _COLOURS[ANIMALS.index(animal)] if animal in ANIMALS else LINE


def draw_token(
    painter: QPainter, animal: str, centre: QPointF, side: float, *, ringed: bool = False, lit: bool = False
) -> None:
    """`animal` may name a portrait instead, as `<game>/<role>`."""
    if "/" in animal:
        draw_portrait_token(painter, square(centre, side), animal, GOLD if ringed else MOON if lit else LINE)
    else:
        draw_cached(painter, square(centre, side), _draw_token, animal, ringed, lit)


def _draw_token(painter: QPainter, box: QRectF, animal: str, ringed: bool, lit: bool) -> None:
    centre, side = box.center(), box.width()
    edge, line = (GOLD, max(2, side / 22)) if ringed else (MOON if lit else LINE, 1.6)
    draw_disc(painter, centre, side, blend(colour_of(animal), INK, 0.1 if lit else 0.3), edge, line)
    draw_icon(painter, animal_icon(animal), centre, side * 0.56, MOON)


def draw_bot_mark(painter: QPainter, player: Player, head: QRectF) -> None:
    """A small robot at the chin of a bot that has an animal."""
    if player.is_bot and player.animal in ANIMALS:
        centre = head.center() + QPointF(head.width(), head.height()) * 0.34
        draw_badge(painter, "robot", centre, head.width() * 0.44, _BOT)


def draw_badges(painter: QPainter, badges: Sequence[Badge], corner: QPointF, side: float) -> None:
    """The first at `corner`, the others down from it."""
    for index, badge in enumerate(badges):
        centre = corner + QPointF(0, index * (side + 1))
        if isinstance(badge.icon, str):
            draw_badge(painter, badge.icon, centre, side, badge.colour)
        else:
            draw_disc(painter, centre, side, badge.colour)
            draw_text(painter, square(centre, side), f"{badge.icon}", NAME.but(colour=INK).filling(side * 0.94))


class TokenButton(Pressable):
    """An animal that can be pressed."""

    def __init__(self, name: str, label: str, animal: str, on_press: Action, picked: bool | None = None) -> None:
        super().__init__(name, label, on_press, picked=picked, tip=label)
        self._animal = animal

    def ring(self) -> tuple[QRectF, float]:
        return self.box, self.box.height() / 2

    def paint(self, painter: QPainter) -> None:
        side = self.box.height() - 2 * RING
        draw_token(painter, self._animal, self.box.center(), side, ringed=self.picked, lit=self.lit)


def token_strip(players: Sequence[Player], *, named: bool = True) -> Drawing:
    """Tokens from the left, overlapping like coins when there are many, and in two rows when too many.

    Unless they are `named`, a screen reader gets the names from words beside them.
    """

    def draw(painter: QPainter, box: QRectF) -> None:
        two_rows = len(players) * box.height() * 0.55 > box.width()
        side, per_row = (box.height() * 0.56, -(-len(players) // 2)) if two_rows else (box.height(), len(players))
        pitch = min(side + 5, (box.width() - side * (1.5 if two_rows else 1)) / max(1, per_row - 1))
        for index, player in enumerate(players):
            row, column = divmod(index, per_row)
            centre = QPointF(side / 2 + (column + row / 2) * pitch, side / 2 + row * (box.height() - side))
            draw_token(painter, player.animal, centre, side)
            draw_bot_mark(painter, player, square(centre, side))

    return Drawing(draw, ", ".join(player.name for player in players) if named else "")
