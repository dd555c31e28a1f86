"""The ten cards that a draft has left, and the lab once more, now that it can judge them."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QSizeF

from engine.core.messages import Message
from engine.demon_king.sets import CARDS
from engine.demon_king.setup import KINGDOM_SIZE, DemonKingSetup
from gui.demon_king.cards.close_up import CardScreen
from gui.demon_king.cards.faces import Face, draw_face
from gui.demon_king.cards.tiles import CardMaker, Offer
from gui.demon_king.setup.lab_panel import LabPanel
from gui.kit.area import Area, Drawing
from gui.kit.controls import Button, Look
from gui.kit.drawing.scenes import Scene
from gui.kit.drawing.shapes import draw_box, inset
from gui.kit.theme import DISPLAY_TITLE, INK, LINE, NOTE, tint
from gui.table.public import DISPLAY_HEADLINE, HEADLINE, game_bar
from gui.table.screen import headline
from gui.text import Text

if TYPE_CHECKING:
    from gui.demon_king.stage import DemonKingStage

_TITLE = Message("demon-king-setup-drafted")


class KingdomScreen(CardScreen):
    """The page between a draft and the first turn."""

    scene = Scene.EMBERS

    def __init__(self, stage: DemonKingStage) -> None:
        super().__init__(stage.host)
        self.game_id = stage.game_id
        self._stage = stage
        self._piles = tuple(sorted(stage.public.state.kingdom, key=lambda card: (CARDS[card].cost, card)))
        self._lab = LabPanel(self, stage.setup.settings, self._table, offers_classic=False)

    def escape(self) -> None:
        self._stage.pause()

    def build(self) -> None:
        text, cards, lab = self.text, CardMaker(self.text, open_rules=self.open_rules), self._lab
        game_bar(self, self._stage, Message("demon-king-setup-kingdom-draft"))
        headline(self, text, _TITLE, HEADLINE)
        self.label(text("demon-king-setup-drafted-about"), NOTE.but(size=20), 60, 132, 1160, 72)
        for index, card in enumerate(self._piles):
            tile = cards.tile(f"pile-{card}", card, Offer())
            self.place(tile, 38 + 162 * (index % 5), 218 + 204 * (index // 5), 162, 204)
        lab.place(self._stage.setup.players, self._table())
        refusal = text("demon-king-lab-wait") if lab.searching else ""
        start = Button("start", text("start"), lambda: self._stage.begin(lab.dials), Look.GOLD, refusal=refusal)
        self.foot_button(start, 633, 380)  # Away from the spot of the draft's last confirmation.

    def build_display(self, area: Area) -> None:
        headline(area, self.text, _TITLE, DISPLAY_HEADLINE, DISPLAY_TITLE)
        place_distant_kingdom(area, self.text, self._piles, top=190)

    def _table(self) -> DemonKingSetup:
        return self._stage.setup.model_copy(update={"kingdom": self._piles, "settings": self._lab.dials})


def place_distant_kingdom(area: Area, text: Text, piles: Sequence[str], top: float = 130) -> None:
    """On the table display. A place that is still to be filled is an outline."""
    for index in range(KINGDOM_SIZE):
        face = CardMaker(text).distant_face(piles[index]) if index < len(piles) else None
        picture = Area(partial(_build_large, text, face), QSizeF(160, 126))
        area.place(picture, 40 + 240 * (index % 5), top + 192 * (index // 5), 240, 189)


def _build_large(text: Text, face: Face | None, area: Area) -> None:
    if face is None:
        picture = Drawing(lambda painter, box: draw_box(painter, inset(box, 3), 10, tint(INK, 0.4), LINE, 1.3))
    else:
        said = f"{face.name}, {text('demon-king-table-said-cost', cost=face.cost or 0)}"
        picture = Drawing(lambda painter, box: draw_face(painter, inset(box, 3), face), said)
    area.place(picture, 0, 0, area.design.width(), area.design.height())
