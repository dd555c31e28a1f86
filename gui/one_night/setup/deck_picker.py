"""The decks to choose from: the group's own, and the ready-made ones."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from functools import partial
from math import ceil

from PySide6.QtGui import QPainter

from engine.one_night.decks import PRESETS, preset_deck, preset_of, refit
from engine.one_night.night.laps import lap_range
from engine.one_night.roles import BOXES, ROLES
from engine.one_night.setup import QUICK_LAPS, OneNightSetup
from gui.kit.area import Area
from gui.kit.column import Column
from gui.kit.controls import IconButton
from gui.kit.drawing.shapes import draw_badge, draw_box
from gui.kit.drawing.typeset import draw_text
from gui.kit.layout import FILL, GAP, SIDE
from gui.kit.pressable import Action, Pressable
from gui.kit.theme import CAPTION, FINE_PRINT, GOLD, LEFT, LINE, NAME, NOTE, PANEL, RAISED, RIGHT, TEXT
from gui.one_night.art import EMBLEMS, role_colour
from gui.one_night.setup.catalogue import cells_down
from gui.table.own_setups import OwnSetups
from gui.table.widgets.names import draw_name
from gui.text import Text

LONGEST_NAME = 20
_TILE_WIDTH, _LOWEST_TILE, _TALLEST_TILE = 260, 80, 136
_EMBLEMS_IN_A_ROW, _ROW = 8, 36


def laps_of(text: Text, deck: Sequence[str], *, quick: bool) -> str:
    least, most = (min(laps, QUICK_LAPS) if quick else laps for laps in lap_range(deck))
    return (
        text("one-night-laps", laps=most) if least == most else text("one-night-laps-between", least=least, most=most)
    )


class DeckTile(Pressable):
    """A button for a whole deck, with the emblems of its most telling roles."""

    def __init__(
        self, name: str, label: str, laps: str, deck: Sequence[str], on_press: Action, *, picked: bool, tip: str
    ) -> None:
        super().__init__(name, label, on_press, picked=picked, tip=tip)
        self._laps, self._roles = laps, list(dict.fromkeys(deck))

    def _shown(self, room: int) -> list[str]:
        """If they do not all fit, one place is kept for the number of the rest."""
        telling = sorted(self._roles, key=lambda role: (not ROLES[role].kind, ROLES[role].box == BOXES[0]))
        return [role for role in self._roles if len(telling) <= room or role in telling[: room - 1]]

    def paint(self, painter: QPainter) -> None:
        box, fill = self.box.inset(3), RAISED if self.lit else PANEL
        draw_box(painter, box, 14, fill, GOLD if self.picked else LINE, 2.4 if self.picked else 1.5)
        rows = min(ceil(len(self._roles) / _EMBLEMS_IN_A_ROW), max(1, int(box.height() // _ROW) - 1))
        words, emblems = box.inset(GAP, GAP / 2).centred(height=(1 + rows) * (_ROW + 2)).rows(FILL, FILL * rows)
        name, laps = words.inset(2, 0).columns(FILL, FILL * (0.5 if self._laps else 0.2))
        draw_name(painter, name, self.accessibleName(), NAME.but(colour=GOLD if self.picked else TEXT, align=LEFT))
        draw_text(painter, laps, self._laps, CAPTION.but(bold=False, align=RIGHT, least=FINE_PRINT))
        cells = [cell.fitted() for cell in emblems.cells(_EMBLEMS_IN_A_ROW, rows)]
        shown = self._shown(len(cells))
        for role, cell in zip(shown, cells, strict=False):
            draw_badge(painter, EMBLEMS[role], cell.center(), cell.width() - 2, role_colour(role))
        if more := len(self._roles) - len(shown):
            draw_text(painter, cells[-1], f"+{more}", CAPTION)


@dataclass(frozen=True)
class DeckPicker:
    """A grid of whole decks.

    Every deck is cut to the size of tonight's table. `deck` is the one that is taken now.
    """

    text: Text
    own: OwnSetups[OneNightSetup]
    deck: tuple[str, ...]
    players: int
    boxes: Collection[str]
    with_laps: bool
    quick: bool
    on_preset: Callable[[Sequence[str]], None]
    on_own: Callable[[OneNightSetup], None]

    def build(self, height: float, area: Area) -> None:
        """The tiles share the `height` that is in sight, and scroll only if that leaves them too low."""
        text, own = self.text, self.own.all()
        tiles = [self._own_tile(index, name, setup) for index, (name, setup) in enumerate(own.items())]
        tiles += filter(None, map(self._preset_tile, PRESETS))
        rows = max(1, ceil(len(tiles) / (area.room.width() // _TILE_WIDTH)))
        cells = cells_down(area, len(tiles), (_TILE_WIDTH, min(_TALLEST_TILE, max(_LOWEST_TILE, height // rows))))
        for tile, cell in zip(tiles, cells, strict=True):
            area.place(tile.as_harmless(), cell)
        for index, (name, cell) in enumerate(zip(own, cells, strict=False)):
            corner = cell.inset(GAP / 2).top_part(_ROW + 4)
            area.place(Area(partial(self._build_corner, index, name)), corner.right_part(corner.height()))
        if not tiles:
            area.label(text("one-night-deck-no-presets"), NOTE, Column(area).take(SIDE))

    def _own_tile(self, index: int, name: str, setup: OneNightSetup) -> DeckTile:
        deck, take = refit(setup.deck, self.players), partial(self.on_own, setup)
        about = self.text(
            "one-night-deck-saved-for", count=setup.players, laps=laps_of(self.text, deck, quick=self.quick)
        )
        return DeckTile(f"saved-{index}", name[:LONGEST_NAME], "", deck, take, picked=deck == self.deck, tip=about)

    def _preset_tile(self, preset: str) -> DeckTile | None:
        text, deck = self.text, preset_deck(preset, self.players)
        # At a full table two presets can come to the same cards.
        if preset_of(deck) != preset or any(ROLES[card].box not in self.boxes for card in deck):
            return None
        label, about = text(f"one-night-preset-{preset}"), text(f"one-night-preset-about-{preset}")
        laps, take = laps_of(text, deck, quick=self.quick) if self.with_laps else "", partial(self.on_preset, deck)
        return DeckTile(f"preset-{preset}", label, laps, deck, take, picked=deck == self.deck, tip=about)

    def _build_corner(self, index: int, name: str, area: Area) -> None:
        label, delete = self.text("one-night-deck-delete"), partial(self.own.delete, name)
        area.place(IconButton(f"delete-{index}", label, delete, "delete"), area.room)
