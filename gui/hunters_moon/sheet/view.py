"""A whole sheet, to read. It shows all that it is given, so a foe's must come from a view that may see it."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from engine.hunters_moon.fields import name_of
from engine.hunters_moon.setup import HouseRules
from engine.hunters_moon.sheets import Sheet
from gui.hunters_moon.art import STAND_IN_COLOUR, ability_icon, colour_of, emblem_of, say
from gui.hunters_moon.sheet.grid import skill_grid
from gui.hunters_moon.sheet.words import ability_about, ability_mark, belongings, dotted, linked_parts, subtitle
from gui.kit.area import Area, Drawing, Panel
from gui.kit.drawing.shapes import draw_badge
from gui.kit.drawing.typeset import draw_text, elided
from gui.kit.theme import CAPTION, HEADING, LEFT, MOON, MUTED, NOTE, TITLE
from gui.table.widgets.bullets import Note, note_list
from gui.table.widgets.tokens import Badge
from gui.text import Text

_SIDE = 400


def _draw_emblem(sheet: Sheet, emblem: str, painter: QPainter, box: QRectF) -> None:
    draw_badge(painter, emblem, box.center(), box.height(), colour_of(sheet) if sheet.living else MUTED)


def _draw_number(heading: str, number: str, painter: QPainter, box: QRectF) -> None:
    draw_text(painter, box.adjusted(0, 0, 0, -22), number, HEADING.but(least=12))
    draw_text(painter, box.adjusted(0, 36, 0, 0), heading, CAPTION.but(least=12))


def _sheet_notes(text: Text, rules: HouseRules, sheet: Sheet) -> list[Note]:
    notes = []
    for held in sheet.abilities:
        ability, parts = rules.ability(held), linked_parts(text, sheet, held)
        name = say(text, rules.ability_name(held)) + (f" ({parts})" if parts else "")
        badge = Badge(ability_icon(ability), STAND_IN_COLOUR if ability_mark(text, ability) else MOON)
        notes.append(Note(f"{name}\n{ability_about(text, rules, held)}".strip(), badge))
    return notes + [Note(f"{heading}: {words}") for heading, words in belongings(text, rules, sheet)]


def sheet_view(
    text: Text,
    sheet: Sheet,
    rules: HouseRules,
    animals: Mapping[str, str],
    on_pick: Callable[[str], object] | None = None,
) -> Area:
    """The facts beside the grid. It wants about 1200 by 500."""

    def build(area: Area) -> None:
        width, height = area.design.width(), area.design.height()
        area.place(Panel(), 0, 0, _SIDE, height)
        area.place(Drawing(partial(_draw_emblem, sheet, emblem_of(sheet, animals))), 16, 16, 64, 64)
        area.label(say(text, sheet.title), TITLE.but(size=30, align=LEFT, least=11), 92, 10, _SIDE - 104, 46)
        area.label(elided(subtitle(text, sheet), NOTE, _SIDE - 104), NOTE.but(align=LEFT), 92, 54, _SIDE - 104, 30)
        mood = name_of("berserk", sheet.berserk) if sheet.berserk else name_of("mood", sheet.mood)
        numbers = (
            (text(name_of("field", "morale")), f"{sheet.morale} / {sheet.base}", 12, 104),
            (dotted((text(name_of("field", "emotion")), text(mood))), str(sheet.emotion), 116, 190),
            (text(name_of("field", "passion")), str(sheet.passion), 306, 82),
        )
        for heading, number, x, room in numbers:
            area.place(Drawing(partial(_draw_number, heading, number), f"{heading}: {number}"), x, 94, room, 60)
        notes = note_list("sheet-notes", say(text, sheet.title), _sheet_notes(text, rules, sheet), _SIDE - 26)
        area.place(notes, 18, 170, _SIDE - 26, height - 184)
        area.place(Panel(opacity=0.45), _SIDE + 12, 0, width - _SIDE - 12, height)
        grid = skill_grid(text, sheet, on_pick=on_pick)
        area.place(grid, _SIDE + 18, 8, width - _SIDE - 30, height - 20)

    return Area(build)
