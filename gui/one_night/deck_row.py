"""The deck laid out for everybody to see: one card for each role, with its name beneath."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QRectF, QSizeF

from gui.kit.area import Area
from gui.kit.theme import DISPLAY_BODY, TOP_CENTRE, Style
from gui.one_night.art import both_names, plain_face
from gui.one_night.fitting import cell_widths, in_rows, names_that_fit
from gui.table.widgets.cards import CardButton, card_picture
from gui.text import Text

_CARD_RATIO = 1.3
_NAME = Style(18, bold=True, align=TOP_CENTRE)
_DISPLAY_NAME = DISPLAY_BODY.but(size=26, bold=True, align=TOP_CENTRE)


def place_deck(area: Area, text: Text, deck: Sequence[str], room: QRectF, on_rule: Callable[[str], None]) -> None:
    """On the laptop: one row, in which each card opens its rule."""
    roles = list(dict.fromkeys(deck))
    for role, box in zip(roles, _place_names(area, text, roles, room, _NAME, 82), strict=True):
        rule, tip = partial(on_rule, role), text(f"one-night-rule-{role}")
        card = CardButton(f"role-{role}", plain_face(role), rule, on_rule=rule, count=_copies(deck, role), tip=tip)
        card.setAccessibleName(counted_name(text, deck, role))
        area.place(card, box.x(), box.y(), box.width(), box.height())


def place_deck_on_display(area: Area, text: Text, deck: Sequence[str], room: QRectF) -> None:
    rows = in_rows(list(dict.fromkeys(deck)), 6)
    height = room.height() / len(rows)
    for index, roles in enumerate(rows):
        row = QRectF(room.x(), room.y() + index * height, room.width(), height)
        boxes = _place_names(area, text, roles, row, _DISPLAY_NAME, 92 if height > 190 else 62)
        for role, box in zip(roles, boxes, strict=True):
            card = card_picture(plain_face(role), _copies(deck, role))
            card.setAccessibleName(counted_name(text, deck, role))
            area.place(card, box.x(), box.y(), box.width(), box.height())


def counted_name(text: Text, deck: Sequence[str], role: str) -> str:
    return " × ".join(filter(None, (both_names(text, role), _copies(deck, role))))


def _copies(deck: Sequence[str], role: str) -> str:
    return f"{deck.count(role)}" if deck.count(role) > 1 else ""


def _place_names(
    area: Area, text: Text, roles: Sequence[str], row: QRectF, style: Style, name_height: float
) -> list[QRectF]:
    """Gives the box of the card above each name."""
    widths = cell_widths([both_names(text, role, " ") for role in roles], style, row.width(), style.size * 8)
    width = min(*widths, (row.height() - name_height) / _CARD_RATIO)
    height = width * _CARD_RATIO
    x, y, boxes = row.center().x() - sum(widths) / 2, row.center().y() - (height + name_height) / 2, []
    for role, cell in zip(roles, widths, strict=True):
        name = names_that_fit(text, role, style, QSizeF(cell - 4, name_height))
        area.label(name, style.but(least=style.least * 3 // 4), x + 2, y + height, cell - 4, name_height)
        boxes.append(QRectF(x + (cell - width) / 2, y, width, height))
        x += cell
    return boxes
