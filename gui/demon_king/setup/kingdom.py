"""The ten cards that a draft has left, and the lab once more, now that it can judge them."""

from collections.abc import Sequence

from engine.core.messages import Message
from engine.demon_king.laptop import has_a_move
from engine.demon_king.setup import DRAFT, DemonKingSetup
from gui.demon_king.cards.close_up import CardScreen
from gui.demon_king.cards.maker import CardMaker, Offer, by_cost, place_tiles
from gui.demon_king.play.display import DISPLAY_SCALE
from gui.demon_king.seats import DemonKingScreen, TableView
from gui.demon_king.setup.lab_panel import LabPanel
from gui.kit.area import Area
from gui.kit.controls import Button, Look
from gui.kit.drawing.scenes import Scene
from gui.kit.layout import FILL, GAP, MARGIN, SIDE, Box
from gui.kit.theme import BODY, DISPLAY_TITLE, MUTED
from gui.table.actions import Actions
from gui.table.screen import DISPLAY_HEADLINE, HEADLINE, headline
from gui.table.widgets.cards import card_picture
from gui.text import Text

_TITLE = Message("demon-king-setup-drafted")
_STARTED = "started"


def awaits_start(view: TableView, actions: Actions) -> bool:
    """Whether a draft is over, and the table has yet to settle the dials."""
    if view.setup.kingdom != DRAFT or view.state.turn is None:
        return False
    if _STARTED not in actions.drafts:
        actions.drafts[_STARTED] = has_a_move(view)
    return not actions.drafts[_STARTED]


class KingdomScreen(CardScreen, DemonKingScreen):
    """The page between a draft and the first turn."""

    scene = Scene.VOLCANO_NIGHT

    def __init__(self, view: TableView, actions: Actions) -> None:
        super().__init__(view, actions)
        self._piles = tuple(by_cost(view.state.kingdom))
        self._lab = LabPanel(self, view.setup.settings, self._table, offers_classic=False)

    def build(self) -> None:
        text, cards, (_, body, foot) = self.text, CardMaker(self.text, open_rules=self.open_rules), self.frame()
        self.game_bar(Message("demon-king-setup-kingdom-draft"))
        title, about, body = body.rows(HEADLINE, BODY.height(2), FILL)
        (piles, side), (foot, _) = (row.columns(FILL, SIDE + HEADLINE, gap=2 * GAP) for row in (body, foot))
        headline(self, text, _TITLE, title)
        self.label(text("demon-king-setup-drafted-about"), BODY.but(colour=MUTED), about)
        place_tiles(self, [cards.tile(f"pile-{card}", card, Offer()) for card in self._piles], piles.cells(5, 2))
        self._lab.place(self.view.setup.players, self._table(), side)
        refusal = text("demon-king-lab-wait") if self._lab.searching else ""
        # Away from the spot of the draft's last confirmation.
        self.place(Button("start", text("start"), self._start, Look.GOLD, refusal=refusal), foot.centred(SIDE))

    def build_display(self, area: Area) -> None:
        title, _, piles, _ = area.room.inset(MARGIN, GAP).rows(DISPLAY_HEADLINE, FILL, FILL * 5, FILL)
        headline(area, self.text, _TITLE, title, DISPLAY_TITLE)
        _place_distant_kingdom(area, self.text, self._piles, piles)

    def _table(self) -> DemonKingSetup:
        return self.view.setup.model_copy(update={"kingdom": self._piles, "settings": self._lab.dials})

    def _start(self) -> None:
        """The dials touch neither the draft nor the deal, so both stand."""
        self.do.drafts[_STARTED] = True
        self.do.change_setup(self.view.setup.model_copy(update={"settings": self._lab.dials}))


def _place_distant_kingdom(area: Area, text: Text, piles: Sequence[str], room: Box) -> None:
    def build(large: Area) -> None:
        for pile, cell in zip(piles, large.room.cells(5, 2), strict=False):
            large.place(card_picture(CardMaker(text).distant_face(pile)), cell)

    area.place(Area(build, room.size() / DISPLAY_SCALE), room)
