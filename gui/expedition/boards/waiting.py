"""The table while bots talk and decide."""

from dataclasses import replace

from PySide6.QtWidgets import QWidget

from engine.core.audience import Seat
from engine.core.messages import Message
from engine.expedition.events import AmuletClaimed, RedMoonRose, Suspected
from engine.expedition.table import Phase
from gui.expedition.boards.board import BoardScreen
from gui.expedition.news import unread
from gui.expedition.seats import FINALE_PHASES, ExpeditionView
from gui.expedition.talk import bubbles
from gui.kit.area import Area
from gui.kit.controls import Button
from gui.kit.drawing.scenes import Scene
from gui.kit.layout import Box
from gui.kit.theme import Style
from gui.table.actions import Actions
from gui.table.widgets.seats import SeatView


class BotsScreen(BoardScreen):
    """A bot's turn, or the pause in which the table reads what they have said."""

    def __init__(self, view: ExpeditionView, actions: Actions) -> None:
        super().__init__(view, actions)
        self._is_held = unread(view, actions) is not None
        self._in_the_finale = view.state.phase in (*FINALE_PHASES, Phase.REVEAL)
        if self._in_the_finale:
            self.scene, self.rule_page = Scene.TRAIL_RED if view.last(RedMoonRose) else Scene.TRAIL_NIGHT, "finale"

    def phase(self) -> Message:
        return Message("expedition-visit-finale") if self._in_the_finale else super().phase()

    def title(self) -> Message:
        state, rose = self.view.state, self.view.last(RedMoonRose)
        if rose is not None:
            return Message("expedition-bots-red-moon", name=self.name_of(rose.moonlight_wolf))
        if state.phase is Phase.SUSPICION or (self._is_held and isinstance(self.view.events[-1], Suspected)):
            return Message("expedition-bots-suspicion")
        if state.phase is Phase.CARDS:
            return Message("expedition-bots-cards")
        if self._in_the_finale:
            return Message("expedition-bots-pledges")
        if self._is_held and isinstance(claim := self.view.events[-1], AmuletClaimed):
            row = self.rows[claim.expedition - 1]
            return Message(
                "expedition-title-claim", name=self.name_of(row.amulet_holder), other=self.name_of(row.inspected)
            )
        topic = Phase.INSPECT if state.phase is Phase.AMULET_ANSWER else state.phase
        size = self.view.setup.stages[state.expedition - 1].team_size
        return Message(f"expedition-title-{topic}", name=self.name_of(state.decider), count=size)

    def speech(self) -> dict[Seat, str]:
        return bubbles(self.text, self.players, self.view)

    def current(self) -> int | None:
        return self.view.state.expedition if self.view.state.phase in (Phase.TEAM, Phase.CARDS) else None

    def shown(self, seat: Seat, usual: SeatView) -> SeatView:
        return replace(usual, ringed=seat == self.view.state.decider and not self._is_held)

    def build_footnote(self, area: Area, line: Box, style: Style) -> None:
        if not self._in_the_finale:
            super().build_footnote(area, line, style)

    def first_focus(self) -> QWidget | None:
        """With no gold button the first control would have it, and Enter would pause the game."""
        return self.named().get("skip-bots") or super().first_focus()

    def buttons(self) -> list[Button]:
        if self._is_held:
            return [self.continue_button()]
        return [Button("skip-bots", self.text("moment-skip"), self.do.skip_bots, icon="fast-forward")]
