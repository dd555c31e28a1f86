"""The panel in which a visit lists what its player knows."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF

from gui.kit.area import Area, Panel
from gui.kit.scroller import Scroller
from gui.kit.theme import CAPTION, LEFT, MUTED
from gui.table.widgets.bullets import Note, note_list
from gui.text import Text


def place_notes(
    area: Area, text: Text, lines: Sequence[str], box: QRectF, size: int = 17, name: str = "notes"
) -> Scroller:
    """It fills `box` however little it holds, so that its size says nothing. A new `name` starts unscrolled."""
    notes = [Note(line) for line in lines] or [Note(text("nothing-yet"), colour=MUTED)]
    x, y, width = box.x() + 14, box.y(), box.width() - 18
    area.place(Panel(opacity=0.6), box.x(), y, box.width(), box.height())
    area.label(text("what-you-know"), CAPTION.but(align=LEFT), x, y + 6, width - 10, 28)
    return area.place(note_list(name, text("what-you-know"), notes, width, size), x, y + 36, width, box.height() - 44)
