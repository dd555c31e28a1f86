"""The hunters, as they are introduced before there is anything to hunt, and while the game master prepares."""

from collections.abc import Callable, Sequence
from functools import partial

from engine.hunters_moon.data import HUNTER_PORTRAITS
from engine.hunters_moon.fields import name_of, words
from engine.hunters_moon.sheets import Sheet
from gui.hunters_moon.art import say, sheet_face
from gui.hunters_moon.sheet.words import subtitle
from gui.hunters_moon.stage.action import LINE_OF_TEXT
from gui.kit.area import Area
from gui.kit.drawing.card_art import CARD_RATIO
from gui.kit.forms.fitting import label_fitted
from gui.kit.layout import BAR, FILL, GAP, Box
from gui.kit.theme import HEADING, LEAD, MOON, TITLE, TOP_CENTRE, Size
from gui.table.widgets.cards import CardButton, card_picture
from gui.text import Text

OnSheet = Callable[[str], object]
_MOST_WITH_STORIES = 5


def place_preparation(area: Area, text: Text, title: str, hunters: Sequence[Sheet]) -> None:
    """The whole table display between hunts. With no hunter yet it shows the portraits to choose from."""
    head, about, body = area.room.inset(2 * GAP, GAP).rows(BAR + GAP, LEAD.height(), FILL, gap=GAP)
    label_fitted(area, title, TITLE.but(least=Size.LEAD), head)
    area.label(text("hunters-moon-prep-getting-ready"), LEAD.but(least=Size.LEAD), about)
    area.lets_the_scene_shine = True
    if hunters:
        place_party(area, body, text, hunters)
        return
    cells = body.centred(body.height() / CARD_RATIO * 2 + 4 * GAP).cells(4, 2, GAP)
    for portrait, cell in zip(HUNTER_PORTRAITS, cells, strict=True):
        face = sheet_face(Sheet(id=portrait, portrait=portrait), text(name_of("portrait", portrait)))
        area.place(card_picture(face), cell.fitted(CARD_RATIO))


def place_party(area: Area, room: Box, text: Text, sheets: Sequence[Sheet], on_sheet: OnSheet | None = None) -> None:
    tells_stories = len(sheets) <= _MOST_WITH_STORIES and any(sheet.story for sheet in sheets)
    cells = room.across(len(sheets), room.width() / 3, GAP) if tells_stories else room.grid(len(sheets), (300, 440))
    for sheet, cell in zip(sheets, cells, strict=True):
        title, face = say(text, sheet.title), sheet_face(sheet)
        card, label = cell.inset(2).rows(
            FILL, HEADING.height() + LEAD.height(4 if tells_stories else 2) + 3 * GAP, gap=GAP
        )
        name, about = area.panel(label, opacity=0.9).inset(-GAP / 2, 0).rows(HEADING.height(), FILL)
        if on_sheet:
            button = CardButton(f"row-{sheet.id}", face, partial(on_sheet, sheet.id), whose=title)
            area.place(button, card.fitted(CARD_RATIO))
        else:
            area.place(card_picture(face, whose=title), card.fitted(CARD_RATIO))
        label_fitted(area, title, HEADING.but(colour=MOON, serif=True, least=Size.LEAD), name)
        story = say(text, words(sheet.story)) * tells_stories or subtitle(text, sheet)
        label_fitted(area, story, LINE_OF_TEXT.but(align=TOP_CENTRE), about)
