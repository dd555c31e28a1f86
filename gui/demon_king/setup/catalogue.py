"""The cards that a kingdom is chosen from, a set at a time, and the page on which ten are chosen freely."""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil

from engine.demon_king.card import BASE
from engine.demon_king.draft import draw_kingdom
from engine.demon_king.sets import CARDS, kingdom_piles
from engine.demon_king.setup import KINGDOM_SIZE
from gui.demon_king.cards.close_up import CardScreen
from gui.demon_king.cards.maker import CardMaker, Offer, by_cost, place_tiles
from gui.kit.area import Area
from gui.kit.controls import Button, Look, chips
from gui.kit.layout import CONTROL, FILL, GAP, Box
from gui.kit.scroller import place_scroller
from gui.kit.theme import GOLD, LEAD, RIGHT
from gui.table.host import Host
from gui.table.screen import Overlay
from gui.table.widgets.cards import CardButton

_ACROSS = 8
_TAB = 190


class CatalogueScreen(CardScreen):
    """A screen that lists the kingdom cards, one set at a time.

    All sets at once would be 120 cards to scroll through, and to rebuild at each click.
    """

    _set = BASE

    def piles_on_show(self, sets: Sequence[str]) -> list[str]:
        return by_cost([card for card in kingdom_piles(sets) if CARDS[card].set == self._set])

    def place_catalogue(self, sets: Sequence[str], tile: Callable[[str], CardButton], room: Box) -> None:
        """By cost, in three rows that scroll if there are more."""
        if sets:
            tabs, (row, room) = (
                [(name, self.text(f"demon-king-setup-set-{name}")) for name in (BASE, *sets)],
                room.rows(CONTROL - GAP, FILL),
            )
            self.place(chips("tab", tabs, self._set, self._turn_to), row.centred(_TAB * len(tabs)))
        piles = self.piles_on_show(sets)
        rows = ceil(len(piles) / _ACROSS)
        height = (room.height() - 2) * rows / min(rows, 3.25)  # Part of a fourth row shows that there is one.

        def fill(grid: Area) -> None:
            cells = Box(0, 0, grid.room.width(), height).inset(1).cells(_ACROSS, rows)
            place_tiles(grid, [tile(card) for card in piles], cells)

        place_scroller(self, room.inset(-GAP, 0).moved(GAP, 0), f"kingdom-{self._set}", fill)

    def _turn_to(self, name: str) -> None:
        self._set = name
        self.rebuild()


class KingdomPicker(CatalogueScreen, Overlay):
    """The page on which ten cards are chosen freely."""

    def __init__(
        self, host: Host, sets: Sequence[str], picked: Sequence[str], on_change: Callable[[tuple[str, ...]], None]
    ) -> None:
        super().__init__(host)
        self.game_id = "demon-king"
        self._sets = sets
        self._picked, self._on_change = tuple(picked), on_change

    def build(self) -> None:
        text, missing = self.text, KINGDOM_SIZE - len(self._picked)
        bar, body, foot = self.heading(text("demon-king-setup-kingdom"))
        count = text("demon-king-setup-picked-so-far", count=len(self._picked), needed=KINGDOM_SIZE)
        self.label(count, LEAD.but(bold=True, colour=GOLD, align=RIGHT), bar)
        self.place_catalogue(self._sets, self._tile, body)
        full = "" if missing else text("demon-king-setup-kingdom-full")
        clear = Button("clear", text("demon-king-setup-clear"), partial(self._choose, ()))
        fill = Button("fill", text("demon-king-setup-fill"), self._fill, icon="dice-5", refusal=full)
        self.place_buttons(
            self.place_buttons(foot, clear, fill, from_left=True), Button("done", text("done"), self.escape, Look.GOLD)
        )

    def _tile(self, card: str) -> CardButton:
        if card in self._picked:
            offer = Offer(partial(self._choose, tuple(other for other in self._picked if other != card)), picked=1)
        elif len(self._picked) < KINGDOM_SIZE:
            offer = Offer(partial(self._choose, (*self._picked, card)))
        else:
            offer = Offer(refusal=self.text("demon-king-setup-kingdom-full"))
        return CardMaker(self.text, open_rules=self.open_rules).tile(
            f"pile-{card}", card, offer._replace(harmless=True)
        )

    def _fill(self) -> None:
        self._choose(draw_kingdom(self.host.chance(), self._sets, self._picked))

    def _choose(self, picked: tuple[str, ...]) -> None:
        self._picked = picked
        self._on_change(picked)
        self.rebuild()
