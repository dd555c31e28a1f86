"""The named kingdoms and the group's own, to look through and take."""

import unicodedata
from collections.abc import Callable
from functools import partial

from engine.demon_king.game import GAME
from engine.demon_king.kingdoms import FIRST_GAME, KINGDOMS, even_dials, name_of, sets_of
from engine.demon_king.setup import DemonKingSetup, Settings
from gui.demon_king.cards.close_up import CardScreen
from gui.demon_king.cards.maker import CardMaker, Offer, by_cost, place_tiles
from gui.demon_king.setup.dials import dials_summary
from gui.kit.area import Area
from gui.kit.column import Column
from gui.kit.controls import Button, ListItem, Look
from gui.kit.drawing.scenes import Scene
from gui.kit.drawing.typeset import elided
from gui.kit.field import Field
from gui.kit.layout import BAR, CONTROL, FILL, GAP, SIDE, Box
from gui.kit.scroller import place_scroller
from gui.kit.theme import BODY, FINE_PRINT, GOOD, LEFT, NOTE, SECTION, TITLE
from gui.table.host import Host
from gui.table.own_setups import OwnSetups
from gui.table.screen import Overlay

LONGEST_NAME = 30
_ROW = CONTROL - 14
_ABOUT = NOTE.but(align=LEFT, least=FINE_PRINT)

Take = Callable[[tuple[str, ...], Settings | None], None]
"""Is given the piles, and their dials unless those are to follow the number of players."""


def own_kingdoms(host: Host) -> OwnSetups[DemonKingSetup]:
    return OwnSetups(host, GAME, "demon-king-setup-own")


class KingdomGallery(CardScreen, Overlay):
    """The page of ready kingdoms. `table` is the setup page's own, if it has ten cards that could be saved."""

    scene = Scene.VOLCANO_NIGHT

    def __init__(self, host: Host, players: int, level: str, table: DemonKingSetup | None, on_take: Take) -> None:
        super().__init__(host)
        self.game_id = GAME.id
        self._players, self._table, self._on_take, self._own = players, table, on_take, own_kingdoms(host)
        self._level = level
        self._named, self._saved = (table and name_of(table.kingdom)) or FIRST_GAME, ""

    def build(self) -> None:
        text, (_, body, foot) = self.text, self.heading(self.text("demon-king-setup-kingdom-named"))
        names, page = body.columns(SIDE - CONTROL, FILL, gap=GAP)
        place_scroller(self, self.panel(names).inset(-GAP, -GAP / 2), "kingdoms", self._build_list)
        if saved := self._saved_kingdoms().get(self._saved):
            title, piles, dials = self._saved, tuple(saved.kingdom), saved.settings
            about = text("demon-king-setup-own-about", count=saved.players)
            delete = Button("delete-kingdom", text("demon-king-setup-own-delete"), self._delete, icon="delete")
        else:
            even, delete = even_dials(self._named, self._players, self._level), None
            title, piles = text(f"demon-king-setup-named-{self._named}"), KINGDOMS[self._named]
            about, dials = text(f"demon-king-setup-named-{self._named}-about"), even.settings(self._players)
        head, words, cards, summary, verdict = page.rows(CONTROL, BAR - GAP, FILL, NOTE.height(2), NOTE.height())
        head = self.place_buttons(head, *filter(None, [delete]))
        self.label(title, TITLE.but(align=LEFT), head)
        sets = [text(f"demon-king-setup-set-{name}") for name in sets_of(piles)]
        self.label(about + f" ({', '.join(sets)})" * bool(sets), BODY.but(align=LEFT), words)
        maker = CardMaker(text, open_rules=self.open_rules)
        place_tiles(self, [maker.tile(f"pile-{card}", card, Offer()) for card in by_cost(piles)], cards.cells(5, 2))
        self.label(" · ".join(dials_summary(text, dials, self._players).split("\n")[:-1]), _ABOUT, summary)
        if not saved:
            fair = text("demon-king-lab-measured", count=self._players, rounds=even.rounds)
            self.label(fair, _ABOUT.but(colour=GOOD, bold=True), verdict)
        take = partial(self._take, piles, dials if saved else None)
        self._place_saving(self.place_buttons(foot, Button("take", text("demon-king-setup-take"), take, Look.GOLD)))

    def _saved_kingdoms(self) -> dict[str, DemonKingSetup]:
        return {name: setup for name, setup in self._own.all().items() if isinstance(setup.kingdom, tuple)}

    def _build_list(self, area: Area) -> None:
        text, column, own = self.text, Column(area), self._saved_kingdoms()
        if own:
            area.label(text("demon-king-setup-own"), SECTION, column.take(_ROW).inset(GAP, 0))
        for index, name in enumerate(own):
            label, show = (
                elided(name, BODY.but(bold=True), column.width - CONTROL),
                partial(self._show, self._named, name),
            )
            column.add(ListItem(f"saved-{index}", label, show, picked=name == self._saved).as_harmless(), _ROW)
        area.label(text("demon-king-setup-for-players", count=self._players), SECTION, column.take(_ROW).inset(GAP, 0))
        for name in KINGDOMS:
            label, picked = text(f"demon-king-setup-named-{name}"), name == self._named and self._saved not in own
            column.add(
                ListItem(f"named-{name}", label, partial(self._show, name, ""), picked=picked).as_harmless(), _ROW
            )

    def _place_saving(self, room: Box) -> None:
        text = self.text
        if self._table is None:
            self.label(text("demon-king-setup-own-how"), _ABOUT, room)
            return
        words, room = room.columns(SIDE, FILL)
        field = self.place(Field("kingdom-name", text("demon-king-setup-own-name")), words.inset(0, GAP / 2))
        field.setMaxLength(LONGEST_NAME)
        field.returnPressed.connect(partial(self._save, field))
        save = Button(
            "save-kingdom", text("demon-king-setup-own-save"), partial(self._save, field), icon="content-save"
        )
        self.place_buttons(room, save, from_left=True)

    def _show(self, named: str, saved: str) -> None:
        self._named, self._saved = named, saved
        self.rebuild()

    def _take(self, piles: tuple[str, ...], dials: Settings | None) -> None:
        self.close_overlay()
        self._on_take(piles, dials)

    def _save(self, field: Field) -> None:
        name = unicodedata.normalize("NFC", " ".join(field.typed().split()))
        if not name or self._table is None:
            self.explain(field, self.text("demon-king-setup-own-name-needed"))
            return
        field.empty()
        self._saved = name
        self._own.save(name, self._table)

    def _delete(self) -> None:
        self.ignore_presses_briefly()
        self._own.delete(self._saved)
