"""The frame of Mafia's public screens. Laptop and table display show the same town, in different sizes."""

from functools import partial

from PySide6.QtCore import QRectF

from engine.core.messages import Message
from engine.core.questions import PickOne
from engine.mafia.rules import MafiaState
from engine.mafia.setup import HUMAN_SOMBRA, MafiaSetup
from gui.kit.area import Area
from gui.kit.controls import Button, Look
from gui.kit.drawing.scenes import Scene
from gui.mafia.seats import place_town
from gui.mafia.sombra_gate import SombraGate
from gui.mafia.words import Sentences
from gui.table.public import PublicScreen, game_bar
from gui.table.screen import FOOT_HEIGHT, FOOT_Y


class TownScreen(PublicScreen[MafiaSetup, MafiaState]):
    """A public screen of a game in play, with its bar and the way to the Sombra's console."""

    scene = Scene.DAWN

    @property
    def sentences(self) -> Sentences:
        return Sentences(self.text, self.players)

    def frame(self, phase: Message) -> None:
        text, state = self.text, self.view.state
        game_bar(self, self.stage, phase, text("mafia-alive", count=len(state.alive), players=len(self.players)))
        if self.view.setup.way == HUMAN_SOMBRA:
            ask = Button("console", text("mafia-console"), self._ask_for_console, icon="eye")
            self.place(ask, 36, FOOT_Y, 290, FOOT_HEIGHT)

    def place_town(self, area: Area, room: QRectF) -> None:
        players = self.players
        size = 26 if area is not self else 22 if len(players) <= 12 else 19
        place_town(area, self.text, players, self.view.state, room, size)

    def onward(self, label: str, icon: str) -> None:
        """The gold button of a step that has no choice."""
        question = self.view.question
        assert isinstance(question, PickOne)
        self.foot_button(
            Button("onward", label, partial(self.stage.answer, question.topic), Look.GOLD, icon=icon), 1244, 320
        )

    def _ask_for_console(self) -> None:
        self.host.open_overlay(SombraGate(self.stage, self.view, by_day=True))
