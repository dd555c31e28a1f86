"""A screen that stays up from one answer to the next, and on which the bots move."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication

from engine.core.game import View
from engine.demon_king.setup import DemonKingSetup
from engine.demon_king.state import TableState
from engine.storage.roster import Player
from gui.demon_king.cards.close_up import CardScreen
from gui.demon_king.seats import shown_players
from gui.kit.controls import Button, Look
from gui.kit.drawing.scenes import Scene

if TYPE_CHECKING:
    from gui.demon_king.stage import DemonKingStage

TableView = View[DemonKingSetup, TableState]

BOT_SECONDS = 1.0
_SKIP_SECONDS = 0.01


def bot_decides(view: TableView) -> bool:
    return view.state.bot_decides


class LiveScreen(CardScreen):
    """The bots wait while anything covers it."""

    scene = Scene.EMBERS

    def __init__(self, stage: DemonKingStage, view: TableView) -> None:
        super().__init__(stage.host)
        self.game_id = stage.game_id
        self.stage = stage
        self.view = view
        self._bot_alarm = self.host.clock.alarm(self, self._move_bot)
        self._wait_for_bot()

    @property
    def players(self) -> list[Player]:
        return shown_players(self.text, self.view.setup.seats, self.stage.players())

    def present(self, view: TableView) -> None:
        if not (bot_decides(self.view) and bot_decides(view)):
            self.ignore_presses_briefly()
        if view.state.deciding != self.view.state.deciding:
            self.setFocus()
        self.view = view
        self.start_afresh()
        self._wait_for_bot()
        self.rebuild()

    def start_afresh(self) -> None:
        """Drop whatever was picked for the question before."""

    def skip_button(self) -> Button:
        return Button("skip-bots", self.text("demon-king-table-skip"), self.stage.skip, Look.GOLD, icon="fast-forward")

    def escape(self) -> None:
        self.stage.pause()

    def stop(self) -> None:
        self._bot_alarm.cancel()

    def clear_secrets(self) -> None:
        self.stop()

    def go_under(self) -> None:
        self._bot_alarm.cancel()
        super().go_under()

    def come_back(self) -> None:
        super().come_back()
        self._wait_for_bot()

    def _wait_for_bot(self) -> None:
        self._bot_alarm.cancel()
        if bot_decides(self.view):
            self._bot_alarm.set(_SKIP_SECONDS if self.stage.skipping else BOT_SECONDS)

    def _move_bot(self) -> None:
        # A rebuild between a press and its release would swallow the click.
        if QGuiApplication.mouseButtons() & Qt.MouseButton.LeftButton:
            self._bot_alarm.set(0.1)
        else:
            self.stage.move_bot()
