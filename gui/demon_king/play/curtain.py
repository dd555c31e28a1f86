"""The curtain between two players, and a hand that is looked at out of turn."""

from functools import partial

from engine.core.visits import DONE
from engine.demon_king.laptop import hand_over
from engine.demon_king.setup import DemonKingSetup
from engine.demon_king.state import TableState
from gui.demon_king.cards.maker import CardMaker
from gui.demon_king.play.board import Board, Offers
from gui.demon_king.play.display import InPlayScreen
from gui.demon_king.play.hands import Hands
from gui.demon_king.play.plates import PLATE_HEIGHT, place_plates
from gui.demon_king.seats import DemonKingScreen, TableView
from gui.kit.area import Area
from gui.kit.controls import Button, Look
from gui.kit.layout import FILL, GAP
from gui.kit.theme import HEADING
from gui.table.screen import HEADLINE, frame_of
from gui.table.secrets.curtain import Curtain, beside_the_moon
from gui.table.secrets.screen import SecretScreen


class TurnCurtain(InPlayScreen, Curtain[DemonKingSetup, TableState]):
    """The curtain between two players. It keeps the hit points and the latest moves in sight."""

    has_glances = False

    seen_by_all = True

    def stays_for(self, view: TableView) -> bool:
        return hand_over(view) == self.visit

    def present(self, view: TableView) -> None:
        """The moves behind this curtain are public, so the table display follows them."""
        DemonKingScreen.present(self, view)

    def arrived(self) -> None:
        if self.isVisible():  # Beneath a hand that stays open, the pointer is in use.
            super().arrived()

    def build(self) -> None:
        super().build()
        board = Board(self.view, self.players, self.text)
        place_plates(self, board, self.foot.centred(height=PLATE_HEIGHT).across(len(self.players), gap=GAP))
        if len(self.notices) < 2:
            self.place_log(self, board, self.panel(beside_the_moon(self.moon_row)[1], opacity=0.6))


class HandVisit(SecretScreen[DemonKingSetup, TableState]):
    """A hand that is looked at out of turn."""

    scene = InPlayScreen.scene

    def build_secrets(self, area: Area) -> None:
        text, seat, (_, body, _) = self.text, int(self.view.viewer), frame_of(area)
        _, title, room, _ = body.rows(FILL, HEADLINE, FILL * 2.2, FILL)
        area.label(text("demon-king-table-look-about"), HEADING, title)
        cards = CardMaker(text, self.view.setup.settings.classic, self.open_rules)
        hands = Hands(self.players[seat].name, cards, Offers(), hidden=True, plain=self.at_close_quarters)
        hands.place(area, self.view.state.seats[seat].decks, room)

    def build(self) -> None:
        super().build()
        self.place_buttons(
            self.frame().foot, Button("done", self.text("done"), partial(self.do.answer, DONE), Look.GOLD)
        )
