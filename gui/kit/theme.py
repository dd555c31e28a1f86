"""Paper-cut night. Every size is in design units: a page is at least 1280 by 720 of them, whatever its pixels."""

from enum import IntEnum
from functools import lru_cache
from typing import Any, NamedTuple

from PySide6.QtCore import QSizeF, Qt
from PySide6.QtGui import QColor

WIDTH, HEIGHT = 1280, 720
_WIDEST, _TALLEST = 1720, 960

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
BRASS = "#CDB98A"
VILLAGE = "#5FB3E8"
WOLF = "#F2836B"
VAMPIRE = "#C793F0"
ALIEN = "#62C48C"
ALONE = "#CDA75A"
GOOD = ALIEN
WARNING = WOLF

DIMMED = 0.42
LEADING = 1.26

LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
CENTRE = Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
TOP_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop
TOP_CENTRE = Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop


class Size(IntEnum):
    """The sizes of type. Only words inside a picture, such as a card's name, take their size from their box."""

    CAPTION = 16
    NOTE = 18
    BODY = 20
    LEAD = 24
    HEADING = 28
    TITLE = 36
    BANNER = 48
    GIANT = 84


class Style(NamedTuple):
    """How words look. Those that do not fit their box at `size` shrink, but never below `least`."""

    size: int
    colour: str = TEXT
    bold: bool = False
    serif: bool = False
    align: Qt.AlignmentFlag = CENTRE
    least: int = Size.CAPTION

    def but(self, **changes: Any) -> "Style":
        return self._replace(**changes)

    def height(self, lines: int = 1) -> float:
        """The room that so many lines need, at the size that the settings ask for."""
        return lines * TextSize.of(self) * LEADING + 1

    def filling(self, height: float) -> "Style":
        """For words inside a picture: as large as one line in `height` can be."""
        size = max(1, int(height / LEADING))
        return self.but(size=size, least=min(self.least, size * 2 // 3))


class TextSize:
    """The "Larger text" setting. With it on, all text starts a quarter larger."""

    larger = False

    @classmethod
    def of(cls, style: Style) -> int:
        return round(style.size * 1.25) if cls.larger else style.size


FINE_PRINT = 12
"""The `least` of words that the players wrote, or that must be whole in a crowded place."""

CAPTION = Style(Size.CAPTION, MUTED, bold=True)
NOTE = Style(Size.NOTE, MUTED)
BODY = Style(Size.BODY)
LEAD = Style(Size.LEAD)
HEADING = Style(Size.HEADING, bold=True, least=Size.NOTE)
TITLE = Style(Size.TITLE, serif=True, bold=True, least=Size.BODY)
BANNER = Style(Size.BANNER, serif=True, bold=True, least=Size.LEAD)
GIANT = Style(Size.GIANT, serif=True, bold=True, least=Size.LEAD)

NAME = BODY.but(bold=True, least=FINE_PRINT)
SECTION = NOTE.but(colour=GOLD, bold=True, align=LEFT)
DISPLAY_TITLE = BANNER
DISPLAY_BODY = Style(Size.HEADING, least=Size.LEAD)
DISPLAY_SMALL = Style(Size.LEAD, least=Size.LEAD)
DISPLAY_NAME = HEADING.but(least=FINE_PRINT)


def page_size(width: int, height: int) -> QSizeF:
    """The design units of a page in a window of so many pixels. It takes the window's shape from 4:3 to 21:9."""
    ratio = max(1, width) / max(1, height)
    return QSizeF(max(WIDTH, min(_WIDEST, round(HEIGHT * ratio))), max(HEIGHT, min(_TALLEST, round(WIDTH / ratio))))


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
