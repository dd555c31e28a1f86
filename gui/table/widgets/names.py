"""A player's name, kept large enough to read."""

from collections.abc import Sequence
from functools import lru_cache

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from engine.storage.roster import Player
from gui.kit.area import Drawing
from gui.kit.drawing.typeset import draw_text, elided
from gui.kit.theme import BODY, DISPLAY_BODY, Style

_LINE_HEIGHT = 1.27


def draw_name(painter: QPainter, box: QRectF, name: str, style: Style) -> None:
    """A name wraps between words, and is cut short rather than shrunk past reading. The animal says the rest."""
    draw_text(painter, box, *_fitted(name, style, box.width(), box.height()))


@lru_cache(maxsize=512)
def _fitted(name: str, style: Style, width: float, height: float) -> tuple[str, Style]:
    style, words = style.but(least=min(least_size(style.size), int(height / _LINE_HEIGHT))), name.split()

    def fits(part: Sequence[str]) -> bool:
        return elided(" ".join(part), style, width) == " ".join(part)

    two_lines = height >= 2 * _LINE_HEIGHT * style.least
    if fits(words) or (two_lines and any(fits(words[:at]) and fits(words[at:]) for at in range(1, len(words)))):
        return name, style
    return elided(name, style, width).replace(" ", "\N{NO-BREAK SPACE}"), style


def name_label(player: Player, style: Style) -> Drawing:
    return Drawing(lambda painter, box: draw_name(painter, box, player.name, style), player.name)


def least_size(size: int) -> int:
    return DISPLAY_BODY.least if size > DISPLAY_BODY.least else BODY.least
