"""Layout from the top down, for content whose length is not known beforehand."""

from gui.kit.area import Area, WidgetT
from gui.kit.drawing.typeset import text_height
from gui.kit.layout import CONTROL, GAP, Box
from gui.kit.theme import Style


class Column:
    """A cursor that hands out rows of `room`, or of the whole area. In a `Scroller` it may run on without end."""

    def __init__(self, area: Area, room: Box | None = None) -> None:
        room = area.room if room is None else room
        self.area, self.left, self.width, self.y = area, room.x(), room.width(), room.y()

    def take(self, height: float, gap: float = 0) -> Box:
        row = Box(self.left, self.y, self.width, height)
        self.y += height + gap
        return row

    def add(self, widget: WidgetT, height: float = CONTROL, gap: float = 0) -> WidgetT:
        return self.area.place(widget, self.take(height, gap))

    def write(self, words: str, style: Style, gap: float = GAP) -> None:
        """A paragraph, as high as it needs. Empty words take no room."""
        if words:
            self.area.label(words, style, self.take(text_height(words, style, self.width) + 1, gap))
