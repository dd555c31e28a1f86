"""What both the game master and the table see drawn: a portrait, dice, odds and a result."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from gui.hunters_moon.art import FOE_EMBLEMS
from gui.hunters_moon.forms.fitting import draw_fitted
from gui.hunters_moon.hunt.words import Result
from gui.kit.drawing.cache import draw_cached
from gui.kit.drawing.shapes import draw_badge, draw_box, draw_disc, inset, stroke
from gui.kit.drawing.typeset import draw_text
from gui.kit.theme import (
    BODY,
    GOLD,
    GOOD,
    INK,
    LEFT,
    LINE,
    MOON,
    MUTED,
    WARNING,
    Style,
)
from gui.table.widgets.tokens import draw_token

MOOD_ICONS = {"anger": "emoticon-angry", "fear": "ghost"}
SECRET_ICONS = {"prize": "treasure-chest", "effect": "weather-windy", "clue": "magnify"}
_PIPS = {1: (4,), 2: (2, 6), 3: (2, 4, 6), 4: (0, 2, 6, 8), 5: (0, 2, 4, 6, 8), 6: (0, 2, 3, 5, 6, 8)}
_SMALL = BODY.but(size=16, colour=MUTED, align=LEFT, least=14)


def draw_portrait(painter: QPainter, kind: str, animal: str | None, centre: QPointF, side: float) -> None:
    if animal is None:
        draw_badge(painter, FOE_EMBLEMS[kind], centre, side, WARNING)
    else:
        draw_token(painter, animal, centre, side)


def draw_dice(painter: QPainter, box: QRectF, faces: Sequence[int]) -> float:
    """From the left of `box`. Gives the width that they took."""
    pitch = min(box.height() * 1.12, box.width() / max(1, len(faces)))
    side = pitch / 1.12
    for index, face in enumerate(faces):
        die = QRectF(box.left() + pitch * index, box.center().y() - side / 2, side, side)
        draw_cached(painter, die, _draw_die, face)
    return pitch * len(faces)


def _draw_die(painter: QPainter, box: QRectF, face: int) -> None:
    side = box.width()
    draw_box(painter, box, side * 0.2, MOON)
    for pip in _PIPS[face]:
        draw_disc(painter, box.center() + QPointF(pip % 3 - 1, pip // 3 - 1) * side * 0.26, side * 0.18, INK)


def draw_odds(chance: float, share: str, needs: str, painter: QPainter, box: QRectF) -> None:
    """The chance of success as a ring that is so far filled."""
    draw_cached(painter, box, _draw_odds, chance, share, needs)


def _draw_odds(painter: QPainter, box: QRectF, chance: float, share: str, needs: str) -> None:
    ring = QRectF(14, box.center().y() - 38, 76, 76)
    draw_disc(painter, ring.center(), 84, INK, LINE, 8)
    painter.setPen(stroke(GOOD if chance >= 0.5 else WARNING, 8, round_ends=False))
    painter.drawArc(ring, 90 * 16, -round(360 * 16 * chance))
    draw_text(painter, inset(ring, 6), share, Style(22, bold=True, least=14))
    draw_text(painter, box.adjusted(110, 0, 0, 0), needs, Style(32, GOLD, bold=True, serif=True, align=LEFT))


def draw_result(result: Result, painter: QPainter, box: QRectF) -> None:
    taken = draw_dice(painter, QRectF(0, box.height() / 2 - 23, 170, 46), result.dice) + 8
    verdict = 124 if result.verdict else 0
    style = Style(26, result.colour, bold=True, serif=True)
    draw_fitted(painter, QRectF(taken, 0, verdict or 1, box.height()), result.verdict, style)
    left = taken + verdict + 6
    if not result.sum:
        draw_fitted(painter, box.adjusted(left, 0, 0, 0), result.about, _SMALL.but(size=19))
        return
    draw_fitted(painter, QRectF(left, 2, box.width() - left, 24), result.about, _SMALL)
    worked = QRectF(left, 26, box.width() - left, box.height() - 28)
    draw_fitted(painter, worked, result.sum, BODY.but(size=19, align=LEFT, least=14))
