"""The public face of a human Sombra's night, and the hold that leads from it to the console."""

from PySide6.QtCore import QRectF

from engine.core.messages import Message
from gui.kit.area import Area
from gui.kit.controls import IconButton
from gui.kit.theme import BODY, DISPLAY_TITLE, GOLD, TITLE
from gui.mafia.art import MafiaView, deck_in_words
from gui.mafia.seats import place_town
from gui.table.public import game_bar
from gui.table.screen import headline
from gui.table.secrets.curtain import place_notices
from gui.table.secrets.hold import HoldScreen
from gui.table.stage import Stage


class SombraGate(HoldScreen):
    """The hold before the console. `by_day` it lies over a public screen, and only leads to a look at the roles."""

    def __init__(self, stage: Stage, view: MafiaView, *, by_day: bool = False) -> None:
        super().__init__(stage.host)
        self.game_id = stage.game_id
        self._stage, self._view, self._by_day = stage, view, by_day
        self._notices = stage.take_notices()

    def opened(self) -> None:
        if self._by_day:
            self.host.close_overlay(self)
        self._stage.open_moderator_screen()

    def escape(self) -> None:
        if self._by_day:
            self.host.close_overlay(self)
        else:
            self._stage.pause()

    def build(self) -> None:
        text, setup, night = self.text, self._view.setup, self._view.state.round
        if self._by_day:
            self.top_bar(IconButton("back", text("back"), self.escape, "arrow-left"), text("mafia-console"))
        else:
            game_bar(self, self._stage, Message("mafia-phase-night", number=night))
        self.place_hold("account-voice", "mafia-gate-hint", text("curtain-open"), top=110, hint_y=486)
        headline(self, text, Message("mafia-gate"), QRectF(60, 376, 1160, 100), TITLE.but(size=48))
        place_notices(self, text, self._notices)
        if setup.real_cards and night == 1 and not self._by_day:
            words = f"{text('mafia-gate-real-cards')}\n{deck_in_words(text, setup)}"
            self.label(words, BODY.but(size=22, colour=GOLD), 80, 548, 1120, 130)

    def build_display(self, area: Area) -> None:
        title = Message("mafia-town-sleeps", number=self._view.state.round)
        headline(area, self.text, title, QRectF(40, 40, 1200, 130), DISPLAY_TITLE.but(size=56))
        place_town(area, self.text, self._stage.players(), self._view.state, QRectF(20, 200, 1240, 480), 26)
