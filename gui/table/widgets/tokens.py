"""A player, shown by animal and name."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from engine.storage.roster import Player
from gui.kit.area import Area, Drawing, Piece
from gui.kit.drawing.cache import draw_cached
from gui.kit.drawing.shapes import draw_badge, draw_disc, draw_icon, square
from gui.kit.drawing.typeset import draw_text
from gui.kit.pressable import RING, Action, Pressable
from gui.kit.theme import DIMMED, GOLD, INK, LINE, MOON, NAME, PANEL, RAISED, TOP_CENTRE, WIDTH, Style
from gui.table.widgets.names import draw_name

_ICONS = {"mouse": "rodent"}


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


def draw_token(
    painter: QPainter, animal: str, centre: QPointF, side: float, *, ringed: bool = False, lit: bool = False
) -> None:
    draw_cached(painter, square(centre, side), _draw_token, animal, ringed, lit)


def _draw_token(painter: QPainter, box: QRectF, animal: str, ringed: bool, lit: bool) -> None:
    centre, side = box.center(), box.width()
    edge, line = (GOLD, max(2, side / 22)) if ringed else (MOON if lit else LINE, 1.6)
    draw_disc(painter, centre, side, RAISED if lit else PANEL, edge, line)
    draw_icon(painter, animal_icon(animal), centre, side * 0.56, MOON)


def draw_badges(painter: QPainter, badges: Sequence[Badge], corner: QPointF, side: float) -> None:
    """The first at `corner`, the others down from it."""
    for index, badge in enumerate(badges):
        centre = corner + QPointF(0, index * (side + 1))
        if isinstance(badge.icon, str):
            draw_badge(painter, badge.icon, centre, side, badge.colour)
        else:
            draw_disc(painter, centre, side, badge.colour)
            draw_text(painter, square(centre, side), f"{badge.icon}", Style(int(side * 0.74), INK, bold=True, least=8))


class PlayerTag(Piece):
    """A token of size `side` with the name beneath it, or the token alone if there is no `style`."""

    def __init__(
        self,
        player: Player,
        side: float,
        style: Style | None = NAME,
        *,
        ringed: bool = False,
        dimmed: bool = False,
        badges: Sequence[Badge] = (),
    ) -> None:
        super().__init__(with_badges(player.name, badges))
        self._player, self._side, self._style = player, side, style
        self._ringed, self._dimmed, self._badges = ringed, dimmed, badges

    def paint(self, painter: QPainter) -> None:
        side = self._side
        centre = QPointF(self.box.center().x(), side / 2 + 2) if self._style else self.box.center()
        painter.setOpacity(DIMMED if self._dimmed else 1)
        draw_token(painter, self._player.animal, centre, side, ringed=self._ringed)
        painter.setOpacity(1)
        draw_badges(painter, self._badges, centre + QPointF(side * 0.42, -side * 0.29), side * 0.42)
        if self._style:
            words = self.box.adjusted(2, side + 6, -2, 0)
            draw_name(painter, words, self._player.name, self._style.but(align=TOP_CENTRE))


class TokenButton(Pressable):
    def __init__(self, name: str, label: str, animal: str, on_press: Action, picked: bool | None = None) -> None:
        super().__init__(name, label, on_press, picked=picked, tip=label)
        self._animal = animal

    def ring(self) -> tuple[QRectF, float]:
        return self.box, self.box.height() / 2

    def paint(self, painter: QPainter) -> None:
        side = self.box.height() - 2 * RING
        draw_token(painter, self._animal, self.box.center(), side, ringed=self.picked, lit=self.lit)


def token_strip(players: Sequence[Player]) -> Drawing:
    """Tokens from the left, overlapping like coins when there are many, and in two rows when too many."""

    def draw(painter: QPainter, box: QRectF) -> None:
        two_rows = len(players) * box.height() * 0.55 > box.width()
        side, per_row = (box.height() * 0.56, -(-len(players) // 2)) if two_rows else (box.height(), len(players))
        pitch = min(side + 5, (box.width() - side * (1.5 if two_rows else 1)) / max(1, per_row - 1))
        for index, player in enumerate(players):
            row, column = divmod(index, per_row)
            centre = QPointF(side / 2 + (column + row / 2) * pitch, side / 2 + row * (box.height() - side))
            draw_token(painter, player.animal, centre, side)

    return Drawing(draw, ", ".join(player.name for player in players))


def row_of(count: int, pitch: float, centre: float = WIDTH / 2) -> list[float]:
    """The left edges of `count` cells of width `pitch`, centred as a row."""
    return [centre + (index - count / 2) * pitch for index in range(count)]


def place_row(
    area: Area, tags: Sequence[Piece], y: float, height: float, widest: float = 150, room: float = 1240
) -> None:
    pitch = min(widest, room / max(1, len(tags)))
    for tag, x in zip(tags, row_of(len(tags), pitch, area.design.width() / 2), strict=True):
        area.place(tag, x, y, pitch, height)
