"""Which screen Wolf Expedition shows when."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from engine.core.audience import Seat
from engine.core.chance import Chance, WrittenChance
from engine.core.messages import Message
from engine.core.questions import Answer
from engine.expedition.events import HandsShown, Returned, RoleNamed
from engine.expedition.finale import RolePick
from engine.expedition.rules import REVEAL, goes_home
from engine.expedition.setup import ExpeditionSetup
from engine.expedition.table import ExpeditionState, Phase
from gui.expedition import book
from gui.expedition.board import ExpeditionView
from gui.expedition.ending import EndScreen
from gui.expedition.finale import HandsScreen, MoonriseScreen, RedMoonScreen, RolePickScreen, TalkScreen
from gui.expedition.rounds import ResultScreen, SeatPickScreen, TeamScreen
from gui.expedition.setup import ExpeditionSetupScreen
from gui.expedition.stage import PRACTICE_DEAL, ExpeditionStage
from gui.expedition.visit import ExpeditionVisit
from gui.table.game_ui import GameUi, RulePage, Slide
from gui.table.host import Host
from gui.table.public import RevealGate
from gui.table.screen import Screen
from gui.table.secrets.visit import PrivateTurn
from gui.table.sitting import Sitting
from gui.table.stage import Stage
from gui.text import Text

_AFTER_AN_EXPEDITION = (Phase.NEXT_LEADER, Phase.TALK, Phase.REVEAL)


def _gate(stage: Stage, view: ExpeditionView) -> Screen:
    named = view.last(RoleNamed) is not None
    return RevealGate(stage, Message("expedition-gate-named" if named else "expedition-gate"), REVEAL)


def _red_moon(stage: Stage, view: ExpeditionView) -> Screen:
    return RolePickScreen(stage, view) if isinstance(view.question, RolePick) else RedMoonScreen(stage, view)


_SCREENS: Mapping[Phase, Callable[[Stage, ExpeditionView], Screen]] = {
    Phase.TEAM: TeamScreen,
    Phase.RESULT: ResultScreen,
    Phase.NEXT_LEADER: SeatPickScreen,
    Phase.AMULET: SeatPickScreen,
    Phase.INSPECT: SeatPickScreen,
    Phase.TALK: TalkScreen,
    Phase.MOONRISE: MoonriseScreen,
    Phase.RED_MOON: _red_moon,
    Phase.REVEAL: _gate,
}


class ExpeditionUi(GameUi[ExpeditionSetup, ExpeditionState]):
    """Wolf Expedition's screens, rule book and lesson."""

    id = "expedition"

    def own_stage(self, host: Host, sitting: Sitting, notices: Sequence[Message]) -> Stage:
        return ExpeditionStage(host, self, sitting, notices)

    def setup_screen(self, host: Host) -> Screen:
        return ExpeditionSetupScreen(host)

    def public_screen(self, stage: Stage, view: ExpeditionView) -> Screen:
        """News stays up until the table has read it, and the next question's timer waits for that."""
        if view.outcome is not None:
            return EndScreen(stage, view)
        question, news = partial(_SCREENS[view.state.phase], stage, view), view.events[-1]
        if isinstance(news, Returned) and view.state.phase in _AFTER_AN_EXPEDITION:
            return ResultScreen(stage, view, then=question)
        if isinstance(news, HandsShown):
            return HandsScreen(stage, view, then=question)
        return question()

    def visit_screen(self, host: Host, turn: PrivateTurn, view: ExpeditionView) -> ExpeditionVisit:
        return ExpeditionVisit(host, turn, view)

    def leave_answers(self, view: ExpeditionView) -> Mapping[Seat, Answer] | None:
        if view.state.phase is Phase.REVEAL:
            return None
        return {seat: goes_home(seat) for seat in range(view.setup.players)}

    def rule_pages(self, text: Text) -> list[RulePage]:
        return book.rule_pages(text)

    def lesson(self, text: Text) -> list[Slide]:
        return book.lesson(text)

    def practice(self) -> tuple[ExpeditionSetup, Chance]:
        return ExpeditionSetup(deck=PRACTICE_DEAL), WrittenChance({"deal": PRACTICE_DEAL, "first-leader": 1})


UI = ExpeditionUi()
