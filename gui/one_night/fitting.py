"""Making room for words, so that a full table and a second language leave them large enough to read."""

from collections.abc import Sequence

from PySide6.QtCore import QSizeF

from engine.one_night.setup import role_name
from gui.kit.drawing.typeset import text_height, text_width
from gui.kit.layout import BAR, FILL, GAP, Box
from gui.kit.theme import Style
from gui.one_night.art import both_names
from gui.table.widgets.names import least_size
from gui.text import Text

_MORE = " …"


def fits(words: str, style: Style, room: QSizeF) -> bool:
    """At the least size of `style`."""
    return text_height(words, style.but(size=style.least), room.width()) <= room.height() + 0.5


def as_many_as_fit(sentences: Sequence[str], style: Style, room: QSizeF) -> int:
    """How many of the first `sentences` fit together, with an ellipsis after them."""
    counts = range(len(sentences), 0, -1)
    return next((count for count in counts if fits(" ".join(sentences[:count]) + _MORE, style, room)), 0)


def in_parts(sentences: Sequence[str], style: Style, room: QSizeF) -> list[str]:
    """All of `sentences`, in parts that each fit. A sentence is split only if it alone is too long."""
    if fits(" ".join(sentences), style, room):
        return [" ".join(sentences)]
    parts: list[str] = []
    for sentence in sentences:
        for piece in [sentence] if fits(sentence + _MORE, style, room) else sentence.split():
            if parts and fits(f"{parts[-1]} {piece}{_MORE}", style, room):
                parts[-1] += f" {piece}"
            else:
                parts.append(piece)
    return [*(part + _MORE for part in parts[:-1]), parts[-1]]


def fullest(wordings: Sequence[str], style: Style, room: QSizeF) -> str:
    """The first of `wordings` that is still readable in `room`, or else the last."""
    readable = style.but(least=least_size(style.size))
    return next((words for words in wordings[:-1] if fits(words, readable, room)), wordings[-1])


def names_that_fit(text: Text, role: str, style: Style, room: QSizeF, between: str = "\n") -> str:
    """A role's name in both languages, or in the table's alone where both would be too small."""
    return fullest([both_names(text, role, between), text(role_name(role))], style, room)


def cells_for(labels: Sequence[str], style: Style, row: Box) -> list[Box]:
    """Equal cells for a row of labels, except that one with a long word takes room from the others."""
    least = style.but(size=least_size(style.size))
    needs = [max(BAR, *(text_width(word, least) + GAP for word in label.split())) for label in labels]
    wide = sorted(needs, reverse=True)
    share = min(
        style.size * 8, *((row.width() - sum(wide[:count])) / (len(wide) - count) for count in range(len(wide)))
    )
    return row.columns(FILL, *(max(need, share) for need in needs), FILL)[1:-1]
