"""A list of short sentences, each with a badge, that scrolls when it is long."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from gui.kit.area import Area, Drawing
from gui.kit.drawing.shapes import draw_badge
from gui.kit.drawing.typeset import text_height
from gui.kit.scroller import Scroller
from gui.kit.theme import BODY, TEXT, TOP_LEFT
from gui.table.widgets.tokens import Badge


class Note(NamedTuple):
    words: str
    badge: Badge | None = None
    colour: str = TEXT


def _draw_bullet(badge: Badge, painter: QPainter, box: QRectF) -> None:
    draw_badge(painter, str(badge.icon), box.center(), box.width(), badge.colour)


def notes_height(notes: Sequence[Note], size: int, width: float) -> float:
    return sum(_height(note, size, width) + size * 0.45 for note in notes)


def _indent(note: Note, size: int) -> float:
    return size * 1.8 if note.badge else 0


def _height(note: Note, size: int, width: float) -> float:
    return text_height(note.words, BODY.but(size=size), width - _indent(note, size)) + 1


def place_bullets(notes: Sequence[Note], size: int, area: Area) -> None:
    y, width = 0.0, area.design.width()
    for note in notes:
        indent, height = _indent(note, size), _height(note, size, width)
        if note.badge:
            area.place(Drawing(partial(_draw_bullet, note.badge)), 0, y, size * 1.3, size * 1.3)
        area.label(
            note.words, BODY.but(size=size, colour=note.colour, align=TOP_LEFT), indent, y, width - indent, height
        )
        y += height + size * 0.45


def note_list(name: str, title: str, notes: Sequence[Note], width: float, size: int = 17) -> Scroller:
    return Scroller(name, width, partial(place_bullets, notes, size), readable=title)
