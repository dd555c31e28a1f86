"""The roles of a deck, each with its card and its rule."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from gui.kit.area import Area
from gui.kit.column import Column
from gui.kit.drawing.card_art import CARD_RATIO, CardFace
from gui.kit.drawing.typeset import text_height, text_width
from gui.kit.layout import FILL, GAP, SIDE, Box
from gui.kit.scroller import place_scroller
from gui.kit.theme import BODY, FINE_PRINT, GOLD, LEFT, LINE, NOTE, RIGHT, TEXT, TOP_LEFT, Style
from gui.table.host import Host
from gui.table.screen import Overlay
from gui.table.widgets.cards import card_picture
from gui.text import Text

_CARD, _LARGE_CARD = 84, 112
_MOST_SHOWN_LARGE = 6
_RULE = NOTE.but(colour=TEXT, align=TOP_LEFT)
_LARGE_RULE = BODY.but(align=TOP_LEFT)


class ListedRole(NamedTuple):
    """One role of a deck. A `tag`, such as "New", makes it stand out."""

    face: CardFace
    name: str
    rule: str
    copies: int = 1
    tag: str = ""


def place_role(area: Area, role: ListedRole, box: Box, style: Style, card_width: float = _CARD) -> None:
    room = area.panel(box, GOLD if role.tag else LINE, 0.85).inset(-GAP, -GAP / 2)
    card, words = room.columns(card_width, FILL, gap=GAP)
    count = f"{role.copies}" * (role.copies > 1)
    area.place(card_picture(role.face, count), card.fitted(CARD_RATIO)).tell(f"{role.name} × {role.copies}")
    top, rule = words.rows(style.height() + GAP / 2, FILL)
    name, tag = top.columns(FILL, text_width(role.tag, style.but(bold=True)) + GAP)
    heading = style.but(colour=role.face.colour, bold=True, serif=True, align=LEFT, least=FINE_PRINT)
    has_room = text_width(role.name, heading.but(size=FINE_PRINT)) <= name.width()
    area.label(role.name if has_room else role.name.partition(" / ")[0], heading, name)  # Or only its first language.
    area.label(role.tag, style.but(colour=GOLD, bold=True, align=RIGHT), tag)
    area.label(role.rule, style.but(align=TOP_LEFT), rule)


def _place_rows(roles: Sequence[ListedRole], area: Area) -> None:
    column = Column(area)
    few = len(roles) <= _MOST_SHOWN_LARGE
    style, card = (_LARGE_RULE, _LARGE_CARD) if few else (_RULE, _CARD)
    across = 2 if few else int(column.width // (SIDE + 6 * GAP))
    words = column.width / across - card - 5 * GAP
    for start in range(0, len(roles), across):
        own = roles[start : start + across]
        needed = max(text_height(role.rule, style, words) for role in own) + style.height() + GAP
        row = column.take(max(needed, card * CARD_RATIO) + 1.5 * GAP, GAP)
        for role, cell in zip(own, row.across(across, gap=GAP), strict=False):
            place_role(area, role, cell, style, card)


def place_roles(area: Area, roles: Sequence[ListedRole], room: Box, title: str) -> None:
    """All of them, in rows that scroll if they must. `title` is for a screen reader."""
    place_scroller(area, room, "roles", partial(_place_rows, roles), title)


class DeckPage(Overlay):
    """The deck, opened from a visit. It is the same for every player."""

    def __init__(self, host: Host, text: Text, roles: Sequence[ListedRole]) -> None:
        super().__init__(host)
        self._text, self._roles = text, roles

    @property
    def text(self) -> Text:
        return self._text

    def build(self) -> None:
        title = self.text("tonights-roles")
        _, body, foot = self.heading(title)
        place_roles(self, self._roles, body.joined(foot), title)
