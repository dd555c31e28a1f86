"""Lists of short sentences, each perhaps with a badge, that scroll when they are long."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtGui import QPainter

from gui.kit.area import Area, Drawing
from gui.kit.column import Column
from gui.kit.drawing.shapes import draw_badge
from gui.kit.drawing.typeset import text_height
from gui.kit.layout import FILL, GAP, Box
from gui.kit.scroller import Scroller, place_scroller
from gui.kit.theme import CAPTION, LEFT, MUTED, NOTE, TEXT, TOP_LEFT, Style
from gui.table.widgets.tokens import Badge
from gui.text import Text


class Note(NamedTuple):
    """One sentence of a list."""

    words: str
    badge: Badge | None = None
    colour: str = TEXT


def _draw_bullet(badge: Badge, painter: QPainter, box: Box) -> None:
    draw_badge(painter, str(badge.icon), box.center(), box.width(), badge.colour)


def notes_height(notes: Sequence[Note], style: Style, width: float) -> float:
    return sum(_height(note, style, width) + style.size * 0.45 for note in notes)


def _indent(note: Note, style: Style) -> float:
    return style.size * 1.8 if note.badge else 0


def _height(note: Note, style: Style, width: float) -> float:
    return text_height(note.words, style, width - _indent(note, style)) + 1


def place_bullets(notes: Sequence[Note], style: Style, area: Area) -> None:
    """From the top of `area` down, as far as they go."""
    column = Column(area)
    for note in notes:
        row = column.take(_height(note, style, column.width), style.size * 0.45)
        bullet, words = row.columns(_indent(note, style), FILL)
        if note.badge:
            side = style.size * 1.25
            area.place(Drawing(partial(_draw_bullet, note.badge)), bullet.left_part(side).top_part(side))
        area.label(note.words, style.but(colour=note.colour, align=TOP_LEFT), words)


def place_notes(area: Area, box: Box, name: str, title: str, notes: Sequence[Note], style: Style = NOTE) -> Scroller:
    """`title` is for a screen reader. A new `name` starts unscrolled."""
    return place_scroller(area, box, name, partial(place_bullets, notes, style), title)


def place_what_you_know(area: Area, text: Text, lines: Sequence[str], box: Box, name: str = "notes") -> Scroller:
    """A visit's panel. It fills `box` however little it holds, so that its size says nothing."""
    notes = [Note(line) for line in lines] or [Note(text("nothing-yet"), colour=MUTED)]
    caption, room = area.panel(box, opacity=0.6).rows(CAPTION.height() + GAP / 2, FILL)
    area.label(text("what-you-know"), CAPTION.but(align=LEFT), caption)
    return place_notes(area, Box(room.adjusted(0, 0, GAP, 0)), name, text("what-you-know"), notes)
