"""A whole sheet, to read. It shows all that it is given, so a foe's must come from a view that may see it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from engine.hunters_moon.fields import name_of, words
from engine.hunters_moon.setup import HouseRules
from engine.hunters_moon.sheets import Sheet
from gui.hunters_moon.art import STAND_IN_COLOUR, ability_icon, colour_of, emblem_of, portrait_file, say
from gui.hunters_moon.sheet.grid import skill_grid
from gui.hunters_moon.sheet.words import ability_about, ability_mark, belongings, linked_parts, subtitle
from gui.kit.area import Area, Drawing
from gui.kit.drawing.portraits import draw_portrait_token
from gui.kit.drawing.shapes import draw_badge
from gui.kit.drawing.typeset import draw_text
from gui.kit.forms.fitting import dotted, label_fitted
from gui.kit.layout import BAR, FILL, GAP, Box
from gui.kit.theme import CAPTION, FINE_PRINT, HEADING, LEFT, MOON, MUTED, NOTE
from gui.table.widgets.notes import Note, place_notes
from gui.table.widgets.tokens import Badge
from gui.text import Text


def _draw_emblem(sheet: Sheet, painter: QPainter, box: QRectF) -> None:
    colour = colour_of(sheet) if sheet.living else MUTED
    if sheet.portrait:
        draw_portrait_token(painter, box, portrait_file(sheet.portrait), colour)
    else:
        draw_badge(painter, emblem_of(sheet.kind), box.center(), box.height(), colour)


def _draw_number(heading: str, number: str, painter: QPainter, box: Box) -> None:
    upper, lower = box.rows(FILL * 1.6, FILL)
    draw_text(painter, upper, number, HEADING.but(least=FINE_PRINT))
    draw_text(painter, lower, heading, CAPTION.but(least=FINE_PRINT))


def _sheet_notes(text: Text, rules: HouseRules, sheet: Sheet) -> list[Note]:
    notes = [Note(story)] if (story := say(text, words(sheet.story))) else []
    for held in sheet.abilities:
        ability, parts = rules.ability(held), linked_parts(text, sheet, held)
        name = say(text, rules.ability_name(held)) + (f" ({parts})" if parts else "")
        badge = Badge(ability_icon(ability), STAND_IN_COLOUR if ability_mark(text, ability) else MOON)
        notes.append(Note(f"{name}\n{ability_about(text, rules, held)}".strip(), badge))
    return notes + [Note(f"{heading}: {said}") for heading, said in belongings(text, rules, sheet)]


def sheet_view(
    text: Text,
    sheet: Sheet,
    rules: HouseRules,
    on_pick: Callable[[str], object] | None = None,
) -> Area:
    """The facts beside the grid."""

    def build(area: Area) -> None:
        facts, grid = area.room.columns(FILL, FILL * 2, gap=GAP)
        head, figures, notes = area.panel(facts).rows(BAR + GAP, BAR, FILL, gap=GAP)
        emblem, names = head.columns(BAR + GAP, FILL, gap=GAP)
        name, about = names.rows(FILL * 1.6, FILL)
        area.place(Drawing(partial(_draw_emblem, sheet)), emblem.fitted())
        label_fitted(area, say(text, sheet.title), HEADING.but(serif=True, align=LEFT, least=FINE_PRINT), name)
        label_fitted(area, subtitle(text, sheet), NOTE.but(align=LEFT), about)
        mood = name_of("berserk", sheet.berserk) if sheet.berserk else name_of("mood", sheet.mood)
        numbers = {
            text(name_of("field", "morale")): f"{sheet.morale} / {sheet.base}",
            dotted((text(name_of("field", "emotion")), text(mood))): str(sheet.emotion),
            text(name_of("field", "passion")): str(sheet.passion),
        }
        for (heading, number), cell in zip(numbers.items(), figures.columns(FILL * 1.2, FILL * 2.2, FILL), strict=True):
            area.place(Drawing(partial(_draw_number, heading, number), f"{heading}: {number}"), cell)
        place_notes(area, notes, "sheet-notes", say(text, sheet.title), _sheet_notes(text, rules, sheet))
        area.place(skill_grid(text, sheet, on_pick=on_pick), area.panel(grid, opacity=0.45).inset(-GAP, 0))

    return Area(build)
