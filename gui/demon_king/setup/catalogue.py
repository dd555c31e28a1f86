"""The cards that a kingdom is chosen from, a set at a time, and the page on which ten are chosen freely."""

from collections.abc import Callable, Sequence
from functools import partial

from engine.demon_king.card import BASE
from engine.demon_king.draft import draw_kingdom
from engine.demon_king.sets import CARDS, kingdom_piles
from engine.demon_king.setup import KINGDOM_SIZE
from gui.demon_king.cards.close_up import CardScreen
from gui.demon_king.cards.tiles import CardMaker, Offer, Tile
from gui.kit.area import Area
from gui.kit.controls import Button, Look, chips
from gui.kit.scroller import Scroller
from gui.kit.theme import BODY, GOLD, RIGHT, WIDTH
from gui.table.host import Host
from gui.table.screen import FOOT_HEIGHT, FOOT_Y, Overlay

_ACROSS = 8
_TABS = 42


class CatalogueScreen(CardScreen):
    """A screen that lists the kingdom cards, one set at a time.

    All sets at once would be 120 cards to scroll through, and to rebuild at each click.
    """

    _set = BASE

    def place_catalogue(self, sets: Sequence[str], tile: Callable[[str], Tile], top: float, height: float) -> None:
        """By cost, in three rows that scroll if there are more."""
        if sets:
            tabs = [(name, self.text(f"demon-king-setup-set-{name}")) for name in (BASE, *sets)]
            width = 190 * len(tabs)
            self.place(chips("tab", tabs, self._set, self._turn_to), (WIDTH - width) / 2, top, width, _TABS)
            top, height = top + _TABS, height - _TABS
        piles = [card for card in kingdom_piles(sets) if CARDS[card].set == self._set]
        # Part of a fourth row shows that there is one.
        row_height = (height - 2) / (3 if len(piles) <= 3 * _ACROSS else 3.25)

        def fill(grid: Area) -> None:
            pitch = grid.design.width() / _ACROSS
            for index, card in enumerate(sorted(piles, key=lambda card: (CARDS[card].cost, card))):
                grid.place(tile(card), pitch * (index % _ACROSS), row_height * (index // _ACROSS), pitch, row_height)

        self.place(Scroller(f"kingdom-{self._set}", 1246, fill), 24, top, 1246, height)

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
        self.heading(text("demon-king-setup-kingdom"))
        count = text("demon-king-setup-picked-so-far", count=len(self._picked), needed=KINGDOM_SIZE)
        self.label(count, BODY.but(size=24, bold=True, colour=GOLD, align=RIGHT), 640, 20, 600, 58)
        self.place_catalogue(self._sets, self._tile, 88, 538)
        self.place(
            Button("clear", text("demon-king-setup-clear"), partial(self._choose, ())), 24, FOOT_Y, 200, FOOT_HEIGHT
        )
        full = "" if missing else text("demon-king-setup-kingdom-full")
        fill = Button("fill", text("demon-king-setup-fill"), self._fill, icon="dice-5", refusal=full)
        self.place(fill, 228, FOOT_Y, 320, FOOT_HEIGHT)
        self.foot_button(Button("done", text("done"), self.escape, Look.GOLD), 1256)

    def _tile(self, card: str) -> Tile:
        if card in self._picked:
            offer = Offer(partial(self._choose, tuple(other for other in self._picked if other != card)), picked=1)
        elif len(self._picked) < KINGDOM_SIZE:
            offer = Offer(partial(self._choose, (*self._picked, card)))
        else:
            offer = Offer(refusal=self.text("demon-king-setup-kingdom-full"))
        return CardMaker(self.text, open_rules=self.open_rules).tile(f"pile-{card}", card, offer)

    def _fill(self) -> None:
        self._choose(draw_kingdom(self.host.chance(), self._sets, self._picked))

    def _choose(self, picked: tuple[str, ...]) -> None:
        self._picked = picked
        self._on_change(picked)
        self.rebuild()
