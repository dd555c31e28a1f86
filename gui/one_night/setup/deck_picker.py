"""The decks to choose from: the group's own, and the ready-made ones."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from engine.one_night.decks import PRESETS, preset_deck, preset_of, refit
from engine.one_night.night.laps import lap_range
from engine.one_night.roles import BOXES, ROLES
from engine.one_night.setup import OneNightSetup
from gui.kit.area import Area
from gui.kit.controls import IconButton
from gui.kit.drawing.shapes import draw_badge, draw_box, inset, square
from gui.kit.drawing.typeset import draw_text
from gui.kit.pressable import Action, Pressable
from gui.kit.theme import CAPTION, GOLD, LEFT, LINE, NAME, NOTE, PANEL, RAISED, RIGHT, TEXT
from gui.one_night.art import EMBLEMS, role_colour
from gui.one_night.setup.own_decks import OwnDecks
from gui.table.widgets.names import draw_name
from gui.text import Text

LONGEST_NAME = 20
_COLUMNS, _TILE_HEIGHT = 3, 88
_EMBLEMS_ON_A_TILE = 8


def laps_of(text: Text, deck: Sequence[str]) -> str:
    least, most = lap_range(deck)
    return (
        text("one-night-laps", laps=most) if least == most else text("one-night-laps-between", least=least, most=most)
    )


class DeckTile(Pressable):
    """A button for a whole deck, with the emblems of its most telling roles."""

    def __init__(
        self, name: str, label: str, laps: str, deck: Sequence[str], on_press: Action, *, picked: bool, tip: str
    ) -> None:
        super().__init__(name, label, on_press, picked=picked, tip=tip)
        roles = list(dict.fromkeys(deck))
        telling = sorted(roles, key=lambda role: (not ROLES[role].kind, ROLES[role].box == BOXES[0]))
        shown = telling if len(roles) <= _EMBLEMS_ON_A_TILE else telling[: _EMBLEMS_ON_A_TILE - 1]
        self._laps, self._roles, self._more = laps, [role for role in roles if role in shown], len(roles) - len(shown)

    def paint(self, painter: QPainter) -> None:
        box, fill = inset(self.box, 3), RAISED if self.lit else PANEL
        draw_box(painter, box, 14, fill, GOLD if self.picked else LINE, 2.4 if self.picked else 1.5)
        name = NAME.but(colour=GOLD if self.picked else TEXT, align=LEFT)
        draw_name(painter, QRectF(14, 6, box.width() - (104 if self._laps else 56), 36), self.accessibleName(), name)
        draw_text(
            painter, QRectF(box.right() - 96, 6, 88, 36), self._laps, CAPTION.but(bold=False, align=RIGHT, least=13)
        )
        centres = [QPointF(28 + 30 * index, box.bottom() - 23) for index in range(_EMBLEMS_ON_A_TILE)]
        for role, centre in zip(self._roles, centres, strict=False):
            draw_badge(painter, EMBLEMS[role], centre, 28, role_colour(role))
        if self._more:
            draw_text(painter, square(centres[-1], 30), f"+{self._more}", CAPTION)


@dataclass(frozen=True)
class DeckPicker:
    """A grid of whole decks.

    Every deck is cut to the size of tonight's table. `deck` is the one that is taken now.
    """

    text: Text
    own: OwnDecks
    deck: tuple[str, ...]
    players: int
    boxes: Collection[str]
    with_laps: bool
    on_preset: Callable[[Sequence[str]], None]
    on_own: Callable[[OneNightSetup], None]

    def build(self, area: Area) -> None:
        text, width, own = self.text, area.design.width() / _COLUMNS, self.own.all()
        tiles = [self._own_tile(index, name, setup) for index, (name, setup) in enumerate(own.items())]
        tiles += filter(None, map(self._preset_tile, PRESETS))
        names = list(own)
        for index, tile in enumerate(tiles):
            x, y = width * (index % _COLUMNS), _TILE_HEIGHT * (index // _COLUMNS)
            area.place(tile, x, y, width, _TILE_HEIGHT)
            if index < len(names):
                area.place(Area(partial(self._build_corner, index, names[index])), x + width - 46, y + 4, 40, 40)
        if not tiles:
            area.label(text("one-night-deck-no-presets"), NOTE, 40, 100, 720, 120)

    def _own_tile(self, index: int, name: str, setup: OneNightSetup) -> DeckTile:
        deck, take = refit(setup.deck, self.players), partial(self.on_own, setup)
        about = self.text("one-night-deck-saved-for", count=setup.players, laps=laps_of(self.text, deck))
        return DeckTile(f"saved-{index}", name[:LONGEST_NAME], "", deck, take, picked=deck == self.deck, tip=about)

    def _preset_tile(self, preset: str) -> DeckTile | None:
        text, deck = self.text, preset_deck(preset, self.players)
        # At a full table two presets can come to the same cards.
        if preset_of(deck) != preset or any(ROLES[card].box not in self.boxes for card in deck):
            return None
        label, about = text(f"one-night-preset-{preset}"), text(f"one-night-preset-about-{preset}")
        laps, take = laps_of(text, deck) if self.with_laps else "", partial(self.on_preset, deck)
        return DeckTile(f"preset-{preset}", label, laps, deck, take, picked=deck == self.deck, tip=about)

    def _build_corner(self, index: int, name: str, area: Area) -> None:
        label, delete = self.text("one-night-deck-delete"), partial(self.own.delete, name)
        area.place(IconButton(f"delete-{index}", label, delete, "delete"), 0, 0, 40, 40)
