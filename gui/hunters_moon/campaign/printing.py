"""A sheet as a PDF, in black on white."""

import textwrap

from PySide6.QtCore import QBuffer, QMarginsF, QRectF
from PySide6.QtGui import QPageSize, QPainter, QPdfWriter

from engine.hunters_moon import data
from engine.hunters_moon.fields import name_of
from engine.hunters_moon.setup import HouseRules
from engine.hunters_moon.sheets import Sheet
from gui.hunters_moon.art import say
from gui.hunters_moon.sheet.words import ability_about, belongings, dotted, linked_parts, subtitle, term
from gui.kit.drawing.shapes import draw_box, draw_icon, inset
from gui.kit.drawing.typeset import draw_text, elided, text_height
from gui.kit.theme import INK, LEFT, RIGHT, TOP_LEFT, Style
from gui.text import Text

_WIDTH, _HEIGHT, _MARGIN = 698, 1026, 48
"""An A4 page within its margins, at 96 dots to the inch."""
_GREY, _PALE = "#5A5E75", "#E4E5EC"
_CELL, _GAP, _NUMBERS = 30, 10, 24
_PROSE = Style(14, INK, align=TOP_LEFT, least=10)


def sheet_pdf(text: Text, rules: HouseRules, sheet: Sheet, emblem: str, campaign: str) -> bytes:
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setTitle(say(text, sheet.title))
    writer.setCreator("Moontable")
    writer.setResolution(96)
    writer.setPageSize(QPageSize(QPageSize.PageSizeId.A4))
    writer.setPageMargins(QMarginsF())
    with QPainter(writer) as painter:
        painter.translate(_MARGIN, _MARGIN)
        _draw_head(painter, text, sheet, emblem, campaign)
        y = _draw_grid(painter, text, sheet, 156) + 18
        for words, style in _paragraphs(text, rules, sheet):
            height = text_height(words, style, _WIDTH) + 1
            if y + height > _HEIGHT:
                writer.newPage()
                y = 0
            draw_text(painter, QRectF(0, y, _WIDTH, height), words, style)
            y += height + (0 if style.bold else 6)
    return bytes(buffer.data().data())


def _draw_head(painter: QPainter, text: Text, sheet: Sheet, emblem: str, campaign: str) -> None:
    draw_icon(painter, emblem, QRectF(0, 0, 60, 66).center(), 56, INK)
    name, under = Style(32, INK, bold=True, serif=True, align=LEFT, least=10), Style(15, _GREY, align=LEFT, least=11)
    draw_text(painter, QRectF(72, 0, _WIDTH - 72, 44), say(text, sheet.title), name)
    line = elided(dotted((subtitle(text, sheet), campaign)), under, _WIDTH - 72)
    draw_text(painter, QRectF(72, 44, _WIDTH - 72, 22), line, under)
    # What changes by the minute is left for a pencil.
    numbers = {"base": str(sheet.base), "morale": "", "emotion": "", "passion": ""}
    for index, (field, value) in enumerate(numbers.items()):
        box = QRectF(index * (_WIDTH + 8) / 4, 80, (_WIDTH + 8) / 4 - 8, 62)
        draw_box(painter, box, 8, None, _GREY, 1)
        draw_text(painter, inset(box, 7), text(name_of("field", field)), Style(13, _GREY, align=TOP_LEFT))
        draw_text(painter, inset(box, 10), value, Style(28, INK, bold=True, align=RIGHT))


def _draw_grid(painter: QPainter, text: Text, sheet: Sheet, top: float) -> float:
    """Gives where it ends."""
    width, targets = (_WIDTH - _NUMBERS - 5 * _GAP) / 6, sheet.targets()
    for index, row in enumerate(data.ROWS, start=1):
        draw_text(painter, QRectF(0, top + index * _CELL, _NUMBERS, _CELL), str(row), Style(12, _GREY, least=9))
    for column, skills in enumerate(data.GRID):
        x = _NUMBERS + column * (width + _GAP)
        heading = f"{column + 1} {text(name_of('column', data.COLUMNS[column]))}"
        draw_text(painter, QRectF(x, top, width, _CELL), heading, Style(14, INK, bold=True, least=9))
        if column + 1 in sheet.gaps:
            draw_box(painter, QRectF(x + width + 2, top + _CELL, _GAP - 4, len(skills) * _CELL), 3, INK)
        for index, skill in enumerate(skills, start=1):
            box, learnt = inset(QRectF(x, top + index * _CELL, width, _CELL), 1), skill in sheet.skills
            radius, style = 14 if skill in data.PARTS else 3, Style(12, INK, bold=learnt, align=LEFT, least=8)
            draw_box(painter, box, radius, _PALE if learnt else None, INK if learnt else _GREY, 2 if learnt else 0.5)
            draw_text(painter, box.adjusted(7, 0, -22, 0), text(name_of("skill", skill)), style)
            draw_text(painter, box.adjusted(0, 0, -6, 0), str(targets[skill][1] or "∞"), style.but(align=RIGHT))
    return top + (len(data.ROWS) + 1) * _CELL


def _paragraphs(text: Text, rules: HouseRules, sheet: Sheet) -> list[tuple[str, Style]]:
    """Each is short enough for a page."""
    entries = []
    for held in sheet.abilities:
        name, parts = say(text, rules.ability_name(held)), linked_parts(text, sheet, held)
        entries.append((f"{name} ({parts})" if parts else name, ability_about(text, rules, held)))
    found = [(term(text, "abilities"), _PROSE.but(size=18, bold=True, serif=True))] if entries else []
    for heading, words in (*entries, *belongings(text, rules, sheet)):
        found.append((heading, _PROSE.but(bold=True)))
        found += [(part, _PROSE) for line in words.splitlines() for part in textwrap.wrap(line, 1000)]
    return found
