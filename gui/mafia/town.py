"""The frame of Mafia's public screens. Laptop and table display show the same town, in different sizes."""

from collections.abc import Sequence
from functools import partial

from engine.core.messages import Message
from engine.mafia.rules import MafiaState
from engine.mafia.setup import HUMAN_SOMBRA, MafiaSetup
from engine.mafia.table import Phase
from gui.kit.area import Area
from gui.kit.controls import Button, Look
from gui.kit.drawing.scenes import Scene
from gui.kit.layout import GAP, MARGIN, Box
from gui.kit.theme import DISPLAY_NAME, NAME
from gui.mafia.seats import place_seats, town_seats
from gui.mafia.sombra_gate import DayGate
from gui.mafia.words import Sentences
from gui.table.game_screen import GameScreen
from gui.table.widgets.seats import SeatView

NEWS_TOLD = "news-told"
"""The draft which says that the table has read the news that decided the game."""


class TownScreen(GameScreen[MafiaSetup, MafiaState]):
    """A public screen of a game in play, with its bar and the way to the Sombra's console."""

    scene = Scene.DAWN

    @property
    def sentences(self) -> Sentences:
        return Sentences(self.text, self.players)

    @property
    def town(self) -> list[SeatView]:
        return town_seats(self.text, self.players, self.view.state)

    def place_frame(self, phase: str, *buttons: Button) -> Box:
        """The bar and the foot. Gives the room between the foot's buttons."""
        text, state = self.text, self.view.state
        alive = text("mafia-alive", count=len(state.alive), players=len(self.players))
        self.game_bar(Message(f"mafia-phase-{phase}", number=state.round), alive * (state.phase is not Phase.VERDICT))
        foot = self.place_buttons(self.frame().foot, *buttons)
        if self.view.setup.way == HUMAN_SOMBRA:
            ask = Button("console", text("mafia-console"), self._ask_for_console, icon="eye")
            foot = self.place_buttons(foot, ask, from_left=True)
        return foot.inset(GAP, 0)

    def room_in(self, area: Area) -> Box:
        return self.frame().body if area is self else area.room.inset(MARGIN, 2 * GAP)

    def place_seats(self, area: Area, seats: Sequence[SeatView], room: Box) -> None:
        place_seats(area, seats, room, NAME if area is self else DISPLAY_NAME)

    def onward(self, label: str, icon: str, answer: str) -> Button:
        """The gold button of a step that has no choice. News that decides the game leads to the reveal instead."""
        if self.view.state.phase is Phase.REVEAL:
            return Button("onward", self.text("next"), self._to_the_reveal, Look.GOLD)
        return Button("onward", self.text(label), partial(self.do.answer, answer), Look.GOLD, icon=icon)

    def _to_the_reveal(self) -> None:
        self.do.drafts[NEWS_TOLD] = True
        self.do.move_on()

    def _ask_for_console(self) -> None:
        self.host.open_overlay(DayGate(self.view, self.do))
