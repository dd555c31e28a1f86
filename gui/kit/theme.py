"""Paper-cut night. Every size is in design units: a screen is 1280 by 720 of them, whatever its pixels."""

from functools import lru_cache
from typing import Any, NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor

WIDTH, HEIGHT = 1280, 720

NIGHT = "#0D1024"
DUSK = "#1B2048"
PANEL = "#232952"
RAISED = "#2E356A"
LINE = "#3A4278"
TEXT = "#F1EEE4"
MUTED = "#A9AED0"
MOON = "#F3E9C9"
INK = "#12142B"
GOLD = "#F0B84D"
VILLAGE = "#5FB3E8"
WOLF = "#F2836B"
VAMPIRE = "#C793F0"
ALIEN = "#62C48C"
ALONE = "#CDA75A"
GOOD = ALIEN
WARNING = WOLF

DIMMED = 0.42
MOTION_MS = 220

LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
CENTRE = Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
TOP_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop
TOP_CENTRE = Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop


class Style(NamedTuple):
    """Words that do not fit their box at `size` shrink, but never below `least`."""

    size: int
    colour: str = TEXT
    bold: bool = False
    serif: bool = False
    align: Qt.AlignmentFlag = CENTRE
    least: int = 16

    def but(self, **changes: Any) -> "Style":
        return self._replace(**changes)


class TextSize:
    """With `larger` on, all text starts a quarter larger and still shrinks as far as its box needs."""

    larger = False

    @classmethod
    def of(cls, style: Style) -> int:
        return round(style.size * 1.25) if cls.larger else style.size


TITLE = Style(36, serif=True, bold=True, least=22)
HEADING = Style(27, bold=True, least=18)
BODY = Style(20)
NOTE = Style(18, MUTED)
CAPTION = Style(16, MUTED, bold=True)
NAME = Style(19, bold=True, least=12)

DISPLAY_TITLE = Style(44, serif=True, bold=True, least=26)
DISPLAY_BODY = Style(28, least=24)
DISPLAY_NAME = Style(28, bold=True, least=14)


def tint(colour: str, opacity: float) -> QColor:
    tinted = QColor(colour)
    tinted.setAlphaF(opacity)
    return tinted


def blend(colour: str, other: str, share: float) -> QColor:
    """`colour` moved `share` of the way to `other`."""
    return QColor(*_blended(colour, other, share))


@lru_cache(maxsize=256)
def _blended(colour: str, other: str, share: float) -> tuple[int, ...]:
    a, b = QColor(colour), QColor(other)
    channels = zip((a.red(), a.green(), a.blue()), (b.red(), b.green(), b.blue()), strict=True)
    return tuple(round(low + (high - low) * share) for low, high in channels)
