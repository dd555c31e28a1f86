"""Draws all text: always as plain text, wrapped and shrunk to its box. What still does not fit is logged."""

import logging
from bisect import bisect
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QFontMetricsF,
    QPainter,
    QPainterPath,
    QTextLayout,
    QTextLine,
    QTextOption,
)

from gui.kit.drawing.cache import draw_cached
from gui.kit.drawing.fonts import font
from gui.kit.theme import LEADING, Style, TextSize

log = logging.getLogger(__name__)

_LEAST_ENLARGEMENT = 1.12
_CAP_HEIGHT = 0.68
_OUTLINED_FROM = 63
_MOST_SHOWN = 240
_AT_WORDS = QTextOption.WrapMode.WordWrap
_ANYWHERE = QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere


class _Setting(NamedTuple):
    """Words broken into lines at one size."""

    layout: QTextLayout
    size: int
    width: float
    stretch: float = 1
    """How much taller than wide its letters are drawn."""

    @property
    def height(self) -> float:
        return self.layout.lineCount() * self.size * LEADING


def _set(words: str, style: Style, size: int, width: float, wrap: QTextOption.WrapMode) -> _Setting:
    words = words.replace(" 님", "\u00a0님")  # The honorific stays on the line of its name.
    layout = QTextLayout(words.replace("\n", "\u2028"), font(size, style.bold, style.serif))
    option = QTextOption()
    option.setWrapMode(wrap)
    option.setUseDesignMetrics(True)
    layout.setTextOption(option)
    layout.setCacheEnabled(True)
    layout.beginLayout()
    widest = 0.0
    while (line := layout.createLine()).isValid():
        line.setLineWidth(width)
        widest = max(widest, line.naturalTextWidth())
    layout.endLayout()
    return _Setting(layout, size, widest)


def _fit(words: str, style: Style, largest: int, width: float, height: float) -> _Setting:
    least = min(style.least, style.size)
    for wrap in (_AT_WORDS, _ANYWHERE):
        for size in range(largest, least - 1, -1):
            setting = _set(words, style, size, width, wrap)
            if setting.width <= width + 0.5 and setting.height <= height + 0.5:
                return setting
    log.warning("Clipped to %d by %d: %r", width, height, words)
    while len(words) > 1 and setting.height > height + 0.5 and setting.layout.lineCount() > 1:
        words = words[: len(words) * 9 // 10]
        setting = _set(words + "…", style, least, width, _ANYWHERE)
    return setting


def _evened(setting: _Setting, words: str, style: Style) -> _Setting:
    """Two centred lines share their words, so that no last word hangs alone."""
    if setting.layout.lineCount() != 2 or "\n" in words or not style.align & Qt.AlignmentFlag.AlignHCenter:
        return setting
    both = sum(setting.layout.lineAt(index).naturalTextWidth() for index in (0, 1))
    even = _set(words, style, setting.size, both * 0.6, _AT_WORDS)
    return even if even.layout.lineCount() == 2 and even.width < setting.width else setting


class _Line(NamedTuple):
    """One line of a setting. `corner` is measured from the corner of the box."""

    line: QTextLine
    corner: QPointF


@lru_cache(maxsize=1024)
def _arranged(words: str, style: Style, largest: int, width: float, height: float) -> tuple[_Setting, list[_Line]]:
    setting, lines = _evened(_fit(words, style, largest, width, height), words, style), []
    if largest > style.size:
        # Where the box has no room for larger type, the letters grow into the space between the lines.
        wanted = min(style.size, setting.size) * _LEAST_ENLARGEMENT
        setting = setting._replace(stretch=max(1, wanted / setting.size))
    leading = setting.size * LEADING
    across = 0 if style.align & Qt.AlignmentFlag.AlignLeft else 1 if style.align & Qt.AlignmentFlag.AlignRight else 0.5
    top = 0 if style.align & Qt.AlignmentFlag.AlignTop else (height - setting.height) / 2
    for index in range(setting.layout.lineCount()):
        line = setting.layout.lineAt(index)
        # Lines sit on a baseline of their own, since a fallback font has a different ascent.
        baseline = top + index * leading + (leading + setting.size * _CAP_HEIGHT) / 2
        lines.append(_Line(line, QPointF(across * (width - line.naturalTextWidth()), baseline - line.ascent())))
    return setting, lines


def draw_text(painter: QPainter, box: QRectF, words: str, style: Style) -> None:
    if not words:
        return
    setting, lines = _arranged(words, style, TextSize.of(style), box.width(), box.height())
    outlined = setting.size * abs(painter.deviceTransform().m22()) >= _OUTLINED_FROM
    painter.setPen(style.colour)
    for index, (line, corner) in enumerate(lines):
        corner, usual = box.topLeft() + corner, painter.worldTransform()
        if setting.stretch > 1:
            middle = corner.y() + line.ascent() - setting.size * _CAP_HEIGHT / 2
            painter.translate(0, middle * (1 - setting.stretch))
            painter.scale(1, setting.stretch)
        if outlined:
            bounds = _outlines(setting.layout, index)[1].translated(corner)
            draw_cached(painter, bounds, _fill_outlines, setting.layout, index, style.colour)
        else:
            line.draw(painter, corner)
        painter.setWorldTransform(usual)


def _fill_outlines(painter: QPainter, box: QRectF, layout: QTextLayout, line: int, colour: str) -> None:
    paths, bounds = _outlines(layout, line)
    painter.translate(-bounds.topLeft())
    for path in paths:
        painter.fillPath(path, QColor(colour))


@lru_cache(maxsize=256)
def _outlines(layout: QTextLayout, line: int) -> tuple[list[QPainterPath], QRectF]:
    """Qt draws large type a hair differently after each other size, which would let a secret screen mark the next."""
    paths, bounds = [], QRectF()
    for run in layout.lineAt(line).glyphRuns():
        path, face = QPainterPath(), run.rawFont()
        path.setFillRule(Qt.FillRule.WindingFill)
        for glyph, position in zip(run.glyphIndexes(), run.positions(), strict=True):
            path.addPath(face.pathForGlyph(glyph).translated(position))
        paths.append(path)
        bounds = bounds.united(paths[-1].controlPointRect())
    return paths, bounds.adjusted(-1, -1, 1, 1)


def text_height(words: str, style: Style, width: float) -> float:
    return _height(words, style, TextSize.of(style), width)


@lru_cache(maxsize=4096)
def _height(words: str, style: Style, size: int, width: float) -> float:
    return _set(words, style, size, width, _ANYWHERE).height


def wrapped_width(words: str, style: Style, width: float) -> float:
    """That of the widest line, when the words are set in `width`."""
    return _evened(_set(words, style, TextSize.of(style), width, _ANYWHERE), words, style).width


def text_width(words: str, style: Style) -> float:
    return _width(words, TextSize.of(style), style.bold, style.serif)


@lru_cache(maxsize=4096)
def _width(words: str, size: int, bold: bool, serif: bool) -> float:
    return QFontMetricsF(font(size, bold, serif)).horizontalAdvance(words)


@lru_cache(maxsize=1024)
def elided(words: str, style: Style, width: float) -> str:
    """On one line, cut short if it would not fit even at the style's least size."""
    metrics = QFontMetricsF(font(min(style.least, style.size), style.bold, style.serif))
    return metrics.elidedText(" ".join(words.split()), Qt.TextElideMode.ElideRight, width - 4)


def abridged(words: str, style: Style, width: float, height: float, *, keep_end: bool = True) -> str:
    """For a box of several lines: as much of `words` as fits at the style's least size. The middle goes, or the end."""
    if len(words) > _MOST_SHOWN:
        words = _cut(words, _MOST_SHOWN, keep_end)
    return _abridged(words, style, width, height, keep_end)


@lru_cache(maxsize=1024)
def _abridged(words: str, style: Style, width: float, height: float, keep_end: bool) -> str:
    def too_tall(shown: str) -> bool:
        return _height(shown, style, min(style.size, style.least), width) > height + 0.5

    if not too_tall(words):
        return words
    kept = bisect(range(2, len(words)), False, key=lambda count: too_tall(_cut(words, count, keep_end))) + 1
    return _cut(words, kept, keep_end)


def _cut(words: str, kept: int, keep_end: bool) -> str:
    tail = kept // 3 * keep_end
    return f"{words[: kept - tail].rstrip()}…{words[len(words) - tail :]}"
