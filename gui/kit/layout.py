"""Layout by cutting rectangles. A screen starts from its whole page and divides it, so it fits any shape of window."""

from __future__ import annotations

from dataclasses import dataclass
from math import ceil, inf

from PySide6.QtCore import QPointF, QRectF

GAP = 8
MARGIN = 24
CONTROL = 52
"""The height of a usual button, field or row."""
BAR = 64
"""The height of a screen's top bar, and of its row of buttons at the foot."""
SIDE = 320
"""The width of a side panel."""


@dataclass(frozen=True)
class Share:
    """A part of whatever the fixed sizes leave."""

    weight: float

    def __mul__(self, times: float) -> Share:
        return Share(self.weight * times)


FILL = Share(1)
Length = float | Share


def _spans(start: float, room: float, lengths: tuple[Length, ...], gap: float) -> list[tuple[float, float]]:
    room -= gap * (len(lengths) - 1)
    fixed = sum(length for length in lengths if not isinstance(length, Share))
    weights = sum(length.weight for length in lengths if isinstance(length, Share))
    squeeze, spare = min(1, room / fixed) if fixed else 1, max(0, room - fixed)
    spans = []
    for length in lengths:
        size = spare * length.weight / (weights or 1) if isinstance(length, Share) else length * squeeze
        spans.append((start, size))
        start += size + gap
    return spans


class Box(QRectF):
    """A rectangle that can be cut. Every cut gives new boxes, and fixed sizes that do not fit shrink together."""

    def rows(self, *heights: Length, gap: float = 0) -> list[Box]:
        spans = _spans(self.y(), self.height(), heights, gap)
        return [Box(self.x(), y, self.width(), height) for y, height in spans]

    def columns(self, *widths: Length, gap: float = 0) -> list[Box]:
        spans = _spans(self.x(), self.width(), widths, gap)
        return [Box(x, self.y(), width, self.height()) for x, width in spans]

    def top_part(self, height: float) -> Box:
        return self.rows(height, FILL)[0]

    def bottom_part(self, height: float) -> Box:
        return self.rows(FILL, height)[1]

    def left_part(self, width: float) -> Box:
        return self.columns(width, FILL)[0]

    def right_part(self, width: float) -> Box:
        return self.columns(FILL, width)[1]

    def inset(self, sides: float = GAP, ends: float | None = None) -> Box:
        """Smaller by `sides` on the left and right, and by `ends` (the same unless given) above and below."""
        ends = sides if ends is None else ends
        return Box(self.adjusted(sides, ends, -sides, -ends))

    def moved(self, across: float, down: float) -> Box:
        return Box(self.translated(across, down))

    def joined(self, other: QRectF) -> Box:
        """The smallest box that holds both."""
        return Box(self.united(other))

    def centred(self, width: float = inf, height: float = inf) -> Box:
        """The middle of this box, no larger than it."""
        return around(self.center(), min(width, self.width()), min(height, self.height()))

    def fitted(self, ratio: float = 1) -> Box:
        """The largest box in its middle that is `ratio` times as high as wide."""
        width = min(self.width(), self.height() / ratio)
        return self.centred(width, width * ratio)

    def across(self, count: int, widest: float = inf, gap: float = 0) -> list[Box]:
        """Equal cells side by side, centred as a row."""
        return self.centred(width=max(1, count) * (widest + gap) - gap).columns(*[FILL] * count, gap=gap)

    def down(self, count: int, tallest: float = inf, gap: float = 0) -> list[Box]:
        """Equal cells one under another, from the top."""
        return self.top_part(min(self.height(), max(1, count) * (tallest + gap) - gap)).rows(*[FILL] * count, gap=gap)

    def cells(self, columns: int, rows: int, gap: float = 0) -> list[Box]:
        """A table that fills the box, row by row."""
        return [cell for row in self.down(rows, gap=gap) for cell in row.across(columns, gap=gap)]

    def grid(self, count: int, largest: tuple[float, float], *, keep_shape: bool = False) -> list[Box]:
        """Even, centred rows of cells, as near to the `largest` width and height as the room allows."""

        def size_in(rows: int) -> tuple[float, float]:
            return min(largest[0], self.width() / ceil(count / rows)), min(largest[1], self.height() / rows)

        def share_in(rows: int) -> float:
            return min(side / most for side, most in zip(size_in(rows), largest, strict=True))

        if not count:
            return []
        rows = max(range(1, count + 1), key=share_in)
        width, height = (side * share_in(rows) for side in largest) if keep_shape else size_in(rows)
        per_row = ceil(count / rows)
        lines = enumerate(self.centred(height=rows * height).down(rows))
        return [cell for row, line in lines for cell in line.across(min(per_row, count - row * per_row), width)]


def around(centre: QPointF, width: float, height: float) -> Box:
    return Box(centre.x() - width / 2, centre.y() - height / 2, width, height)
