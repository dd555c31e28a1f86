"""The curtain between two players, and a hand that is looked at out of turn."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from engine.core.messages import Message
from engine.core.questions import Visit
from engine.demon_king.setup import DemonKingSetup
from engine.demon_king.state import TableState
from gui.demon_king.play.board import Board, Offers, build_display
from gui.demon_king.play.hands import place_hands
from gui.demon_king.play.log import last_lines, place_lines
from gui.kit.area import Area, Panel
from gui.kit.drawing.scenes import Scene
from gui.kit.pressable import Action
from gui.kit.theme import HEADING
from gui.table.secrets.curtain import Curtain
from gui.table.secrets.visit import VisitScreen

if TYPE_CHECKING:
    from gui.demon_king.stage import DemonKingStage


class TurnCurtain(Curtain):
    """The curtain between two players.

    It keeps the hit points and the latest moves in sight, and the table display keeps the table.
    """

    scene = Scene.EMBERS

    def __init__(self, stage: DemonKingStage, visit: Visit, on_open: Action, notices: Sequence[Message]) -> None:
        super().__init__(stage.host, stage.game_id, visit, stage.players, on_open, stage.pause, notices)
        self._stage = stage
        self._has_room = len(notices) < 2

    def build(self) -> None:
        super().build()
        public, players = self._stage.public, self._stage.players()
        Board.of(public, players, self.text).place_plates(self, 606)
        if self._has_room:
            self.place(Panel(opacity=0.6), 900, 136, 356, 250)
            lines = last_lines(self.text, players, public.events, 10)
            self.place(Area(partial(place_lines, lines=lines, size=17, room=232)), 916, 146, 326, 232)

    def build_display(self, area: Area) -> None:
        build_display(area, self._stage.public, self._stage.players(), self.host.text)


class HandVisit(VisitScreen[DemonKingSetup, TableState]):
    """A hand that is looked at out of turn."""

    def build_secrets(self, area: Area) -> None:
        text, name = self.text, self.players[self.seat].name
        board = Board.of(self.view, self.players, text, open_rules=self.open_rules)
        area.label(text("demon-king-table-look-about"), HEADING, 140, 150, 1000, 44)
        decks, plain = self.view.state.seats[self.seat].decks, self.host.settings.close_quarters
        hands = partial(
            place_hands, decks=decks, name=name, cards=board.cards, offers=Offers(), hidden=True, plain=plain
        )
        area.place(Area(hands), 24, 230, 1232, 244)
