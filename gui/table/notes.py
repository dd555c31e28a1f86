"""The panel in which a visit lists what its player knows."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF

from gui.kit.area import Area, Panel
from gui.kit.scroller import Scroller
from gui.kit.theme import BODY, CAPTION, LEFT, MUTED, TEXT, TOP_LEFT
from gui.kit.typeset import text_height
from gui.text import Text


def place_notes(area: Area, text: Text, lines: Sequence[str], box: QRectF, size: int = 17) -> Scroller:
    """It fills `box` however little it holds, so that its size says nothing."""
    style = BODY.but(size=size, align=TOP_LEFT, colour=TEXT if lines else MUTED)

    def fill(content: Area) -> None:
        y, width = 0.0, content.design.width()
        for line in lines or [text("nothing-yet")]:
            height = text_height(line, style, width)
            content.label(line, style, 0, y, width, height + 1)
            y += height + 7

    x, y, width = box.x() + 14, box.y(), box.width() - 18
    area.place(Panel(opacity=0.6), box.x(), y, box.width(), box.height())
    area.label(text("what-you-know"), CAPTION.but(align=LEFT), x, y + 6, width - 10, 28)
    notes = Scroller("notes", width, fill, readable=text("what-you-know"))
    return area.place(notes, x, y + 36, width, box.height() - 44)
