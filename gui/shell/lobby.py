"""What the table display shows between games."""

from collections.abc import Callable

from engine.core.messages import Message
from engine.storage.evening import scoreboard
from engine.storage.history import History
from gui.kit.area import Area
from gui.kit.drawing.card_art import CARD_RATIO
from gui.kit.drawing.scenes import Scene
from gui.kit.layout import GAP, Box
from gui.shell.game_face import GameFace
from gui.shell.games import GAMES
from gui.table.host import Host
from gui.table.screen import Screen
from gui.table.widgets.cards import card_picture


class Lobby(Screen):
    """A screen for the table display alone: tonight's scoreboard or, before the first game, a welcome."""

    scene = Scene.VILLAGE_NIGHT

    def __init__(self, host: Host, history: Callable[[], History]) -> None:
        super().__init__(host)
        self._history = history

    def build_display(self, area: Area) -> None:
        # Imported here, since a launch with no table display needs none of them.
        from gui.shell.history.screen import Page, place_evening
        from gui.table.round_table.gathering import place_gathering
        from gui.table.round_table.table import WINE

        evening, text, tonight = self._history().tonight(), self.text, self.host.roster.tonight
        if scoreboard(evening):
            place_evening(self, area, evening, Page.EVENING)
        else:
            about = text("lobby-about") if tonight else text("home-nobody")
            place_gathering(self, area, tonight, Message("lobby-welcome"), about, WINE, _place_games)


def _place_games(area: Area, room: Box) -> None:
    for game, cell in zip(
        GAMES.values(), room.inset().across(len(GAMES), room.height() / CARD_RATIO, GAP), strict=True
    ):
        area.place(card_picture(GameFace(game)), cell.fitted(CARD_RATIO))
