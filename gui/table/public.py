"""The frame of a game's public screens, and the gate before a final reveal."""

from typing import Generic

from PySide6.QtCore import QRectF

from engine.core.game import SetupT, StateT, View
from engine.core.messages import Message
from engine.core.questions import Answer
from engine.storage.roster import Player
from gui.kit.area import Area, Drawing
from gui.kit.controls import Button, IconButton, Look
from gui.kit.drawing.scenery import Sky
from gui.kit.theme import DISPLAY_TITLE, TITLE
from gui.table.screen import FOOT_HEIGHT, Screen, headline
from gui.table.secrets.hold import HoldScreen, draw_lit_moon, moonlight
from gui.table.stage import Stage

HEADLINE = QRectF(60, 56, 1160, 72)
DISPLAY_HEADLINE = QRectF(40, 18, 1200, 96)


def game_bar(screen: Screen, stage: Stage, phase: Message, aside: str = "") -> None:
    text = screen.text
    title = text("game-and-phase", game=Message(f"game-{stage.game_id}"), phase=phase)
    screen.top_bar(IconButton("pause", text("pause"), stage.pause, "pause"), title, aside)


class PublicScreen(Screen, Generic[SetupT, StateT]):
    def __init__(self, stage: Stage, view: View[SetupT, StateT]) -> None:
        super().__init__(stage.host)
        self.game_id = stage.game_id
        self.stage = stage
        self.view = view

    @property
    def players(self) -> list[Player]:
        return self.stage.players()

    def escape(self) -> None:
        self.stage.pause()

    def turn_page(self) -> None:
        """Rebuild as a different page of the same screen, with the focus on its gold button."""
        self.ignore_presses_briefly()
        self.setFocus()
        self.rebuild()

    def play_again_buttons(self, look: Look = Look.GOLD, right: float = 1240) -> float:
        right = self.foot_button(Button("play-again", self.text("play-again"), self.stage.play_again, look), right, 200)
        right = self.foot_button(Button("change-setup", self.text("change-setup"), self.stage.change_setup), right, 262)
        return self.picture_button(right)

    def picture_button(self, right: float) -> float:
        camera = IconButton("picture", self.text("save-picture"), self.host.save_picture, "camera", Look.PLAIN)
        return self.foot_button(camera, right, FOOT_HEIGHT)


class RevealGate(HoldScreen):
    """Nothing of the result is on any screen until somebody holds this open."""

    sky = Sky.DAWN

    def __init__(self, stage: Stage, title: Message, answer: Answer) -> None:
        super().__init__(stage.host)
        self.game_id = stage.game_id
        self._stage, self._title, self._answer = stage, title, answer

    def opened(self) -> None:
        self._stage.answer(self._answer)

    def escape(self) -> None:
        self._stage.pause()

    def build(self) -> None:
        game_bar(self, self._stage, Message("phase-reveal"))
        self.place_hold("eye", "reveal-hint", self.text("reveal-open"), top=150, hint_y=536)
        headline(self, self.text, self._title, QRectF(60, 420, 1160, 100), TITLE.but(size=48))

    def build_display(self, area: Area) -> None:
        area.place(moonlight(), 420, 40, 440, 440)
        area.place(Drawing(lambda painter, box: draw_lit_moon(painter, box, "eye")), 490, 110, 300, 300)
        headline(area, self.text, self._title, QRectF(40, 430, 1200, 140), DISPLAY_TITLE.but(size=56))
