"""A hunter's sheet as a PDF, in black on white but for the portrait. It is for the player, so it has no notes."""

import textwrap

from PySide6.QtCore import QBuffer, QMarginsF
from PySide6.QtGui import QPageSize, QPainter, QPdfWriter

from engine.hunters_moon import data
from engine.hunters_moon.fields import name_of, words
from engine.hunters_moon.setup import HouseRules
from engine.hunters_moon.sheets import Sheet, with_portraits
from gui.hunters_moon.art import portrait_file, say
from gui.hunters_moon.sheet.words import ability_about, belongings, linked_parts, subtitle, term
from gui.kit.drawing.card_art import CARD_RATIO
from gui.kit.drawing.portraits import draw_portrait_card
from gui.kit.drawing.shapes import draw_box
from gui.kit.drawing.typeset import draw_text, text_height
from gui.kit.forms.fitting import dotted, draw_fitted
from gui.kit.layout import BAR, FILL, GAP, MARGIN, Box
from gui.kit.theme import CAPTION, CENTRE, HEADING, INK, LEFT, RIGHT, TITLE, TOP_LEFT, Size, Style
from gui.text import Text

_PAGE = Box(0, 0, 794, 1122).inset(2 * MARGIN)
"""An A4 page within its margins, at 96 dots to the inch."""
_GREY, _PALE = "#5A5E75", "#E4E5EC"
_CELL = 30
_PROSE = CAPTION.but(colour=INK, bold=False, align=TOP_LEFT).filling(_CELL * 0.6)
_SMALL = _PROSE.filling(_CELL * 0.52)


def sheet_pdf(text: Text, rules: HouseRules, sheet: Sheet, campaign: str) -> bytes:
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setTitle(say(text, sheet.title))
    writer.setCreator("Moontable")
    writer.setResolution(96)
    writer.setPageSize(QPageSize(QPageSize.PageSizeId.A4))
    writer.setPageMargins(QMarginsF())
    with QPainter(writer) as painter:
        head, numbers, grid, rest = _PAGE.rows(BAR * 1.8, BAR, _CELL * (len(data.ROWS) + 1), FILL, gap=2 * GAP)
        _draw_head(painter, head, text, sheet, campaign)
        _draw_numbers(painter, numbers, text, sheet)
        _draw_grid(painter, grid, text, sheet)
        for said, style in _paragraphs(text, rules, sheet):
            height = text_height(said, style, _PAGE.width()) + 1
            if height + GAP > rest.height():
                writer.newPage()
                rest = _PAGE
            line, rest = rest.rows(height, FILL, gap=0 if style.bold else GAP)
            draw_text(painter, line, said, style)
    return bytes(buffer.data().data())


def _draw_head(painter: QPainter, box: Box, text: Text, sheet: Sheet, campaign: str) -> None:
    picture, names = box.columns(box.height() / CARD_RATIO, FILL, gap=2 * GAP)
    name, under, story = names.rows(FILL * 2, FILL, FILL * 2)
    draw_portrait_card(painter, picture, portrait_file(with_portraits([sheet])[0].portrait))
    draw_fitted(painter, story, say(text, words(sheet.story)), _PROSE)
    draw_fitted(painter, name, say(text, sheet.title), TITLE.but(colour=INK, align=LEFT, least=_SMALL.least))
    draw_fitted(painter, under, dotted((subtitle(text, sheet), campaign)), _PROSE.but(colour=_GREY))


def _draw_numbers(painter: QPainter, room: Box, text: Text, sheet: Sheet) -> None:
    """What changes by the minute is left for a pencil."""
    numbers = {"base": str(sheet.base), "morale": "", "emotion": "", "passion": ""}
    for (field, value), box in zip(numbers.items(), room.across(len(numbers), gap=GAP), strict=True):
        draw_box(painter, box, GAP, None, _GREY, 1)
        draw_text(painter, box.inset(), text(name_of("field", field)), _SMALL.but(colour=_GREY))
        draw_text(painter, box.inset(), value, HEADING.but(colour=INK, align=RIGHT))


def _draw_grid(painter: QPainter, room: Box, text: Text, sheet: Sheet) -> None:
    (numbers, columns), targets, lines = room.columns(MARGIN, FILL), sheet.targets(), len(data.ROWS) + 1
    for row, cell in zip(data.ROWS, numbers.down(lines)[1:], strict=True):
        draw_text(painter, cell, str(row), _SMALL.but(colour=_GREY, align=CENTRE))
    for index, column in enumerate(columns.across(len(data.GRID), gap=GAP)):
        head, *cells = column.down(lines)
        heading = f"{index + 1} {text(name_of('column', data.COLUMNS[index]))}"
        draw_text(painter, head, heading, _PROSE.but(bold=True, align=CENTRE))
        if index + 1 in sheet.gaps:
            draw_box(painter, cells[0].joined(cells[-1]).right_part(GAP).moved(GAP, 0).inset(1), 3, INK)
        for skill, cell in zip(data.GRID[index], cells, strict=True):
            box, learnt = cell.inset(1), skill in sheet.skills
            radius, style = box.height() / 2 if skill in data.PARTS else 3, _SMALL.but(bold=learnt, align=LEFT)
            draw_box(painter, box, radius, _PALE if learnt else None, INK if learnt else _GREY, 2 if learnt else 0.5)
            name, target = box.inset(GAP - 2, 0).columns(FILL, 2 * GAP)
            draw_text(painter, name, text(name_of("skill", skill)), style)
            draw_text(painter, target, str(targets[skill][1] or "∞"), style.but(align=RIGHT))


def _paragraphs(text: Text, rules: HouseRules, sheet: Sheet) -> list[tuple[str, Style]]:
    """Each is short enough for a page."""
    entries = []
    for held in sheet.abilities:
        name, parts = say(text, rules.ability_name(held)), linked_parts(text, sheet, held)
        entries.append((f"{name} ({parts})" if parts else name, ability_about(text, rules, held)))
    found = [(term(text, "abilities"), _PROSE.but(size=Size.NOTE, bold=True, serif=True))] if entries else []
    for heading, said in (*entries, *belongings(text, rules, sheet.edited(notes=""))):
        found.append((heading, _PROSE.but(bold=True)))
        found += [(part, _PROSE) for line in said.splitlines() for part in textwrap.wrap(line, 1000)]
    return found
