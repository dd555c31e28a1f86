"""The deck laid out for everybody to see: one card for each role, with its name beneath."""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil

from gui.kit.area import Area
from gui.kit.drawing.card_art import CARD_RATIO
from gui.kit.layout import FILL, Box
from gui.kit.theme import DISPLAY_NAME, NAME, TOP_CENTRE, Size
from gui.one_night.art import both_names, plain_face
from gui.one_night.fitting import cells_for, names_that_fit
from gui.table.widgets.cards import CardButton, card_picture
from gui.text import Text

_MOST_IN_A_DISPLAY_ROW = 6


def place_deck(area: Area, text: Text, deck: Sequence[str], room: Box, on_rule: Callable[[str], None] | None) -> None:
    """On the laptop it is one row, in which each card opens its rule. The table display has no `on_rule`."""
    roles = list(dict.fromkeys(deck))
    style = (NAME.but(size=Size.NOTE) if on_rule else DISPLAY_NAME).but(align=TOP_CENTRE)
    per_row = len(roles) if on_rule or len(roles) <= _MOST_IN_A_DISPLAY_ROW else ceil(len(roles) / 2)
    for index, row in enumerate(room.down(ceil(len(roles) / per_row))):
        own, words = roles[index * per_row :][:per_row], min(row.height() * 0.4, style.height(3))
        cells = cells_for([both_names(text, role, " ") for role in own], style, row)
        tall = min(row.height() - words, *(cell.width() * CARD_RATIO for cell in cells))
        for role, cell in zip(own, cells, strict=True):
            box, name = cell.centred(height=tall + words).rows(tall, FILL)
            count, name = f"{deck.count(role)}" * (deck.count(role) > 1), name.inset(2, 0)
            card: CardButton | None = None
            if on_rule:
                rule, tip = partial(on_rule, role), text(f"one-night-rule-{role}")
                card = CardButton(f"role-{role}", plain_face(role), rule, on_rule=rule, count=count, tip=tip)
            shown = area.place(card or card_picture(plain_face(role), count), box.fitted(CARD_RATIO))
            shown.setAccessibleName(" × ".join(filter(None, (both_names(text, role), count))))
            area.label(names_that_fit(text, role, style, name.size()), style, name)
