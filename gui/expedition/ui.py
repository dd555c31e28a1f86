"""Which screen Wolf Expedition shows when."""

from collections.abc import Mapping

from engine.core.audience import Seat
from engine.core.chance import Chance, WrittenChance
from engine.core.messages import Message
from engine.core.questions import Answer
from engine.core.visits import DONE, OPEN
from engine.expedition.events import HandsShown, Returned, RoleNamed
from engine.expedition.finale import RolePick
from engine.expedition.rules import REVEAL, goes_home
from engine.expedition.setup import ExpeditionSetup
from engine.expedition.table import ExpeditionState, Phase
from gui.expedition import book
from gui.expedition.board import NEWS_READ, BoardScreen, ExpeditionView
from gui.expedition.curtain import TrackCurtain
from gui.expedition.ending import EndScreen
from gui.expedition.finale import HandsScreen, MoonriseScreen, RedMoonScreen, RolePickScreen, TalkScreen
from gui.expedition.rounds import PickScreen, PileScreen, TeamScreen
from gui.expedition.setup import ExpeditionSetupScreen
from gui.expedition.visit import ExpeditionVisit
from gui.table.actions import Actions
from gui.table.game_screen import GameScreen
from gui.table.game_ui import GameUi, RulePage, Slide
from gui.table.host import Host
from gui.table.reveal_gate import RevealGate
from gui.table.screen import Screen
from gui.text import Text

_PRACTICE_DEAL = ("werewolf", "seer", "witch", "wanderer", "moonlight-wolf")
"""The Werewolf goes first. At a table of five it has the most to read, and without the token a real choice."""

_NEWS: Mapping[type, type[BoardScreen]] = {Returned: PileScreen, HandsShown: HandsScreen}
_BOARDS: Mapping[Phase, type[BoardScreen]] = {
    Phase.TEAM: TeamScreen,
    Phase.RESULT: PileScreen,
    Phase.NEXT_LEADER: PickScreen,
    Phase.AMULET: PickScreen,
    Phase.INSPECT: PickScreen,
    Phase.TALK: TalkScreen,
    Phase.MOONRISE: MoonriseScreen,
    Phase.RED_MOON: RedMoonScreen,
}


class ExpeditionUi(GameUi[ExpeditionSetup, ExpeditionState]):
    """Wolf Expedition's screens, rule book and lesson."""

    id = "expedition"
    practice_answers = (*(OPEN, DONE) * len(_PRACTICE_DEAL), {"team": [0, 1, 2], "token": 1})

    def setup_screen(self, host: Host) -> Screen:
        return ExpeditionSetupScreen(host)

    def screen_for(self, view: ExpeditionView, actions: Actions) -> GameScreen[ExpeditionSetup, ExpeditionState]:
        """News stays up until the table has read it, and the next question's timer waits for that."""
        if view.outcome is not None:
            return EndScreen(view, actions)
        if view.visit is not None:
            return TrackCurtain(view, actions)
        news = None if view.state.phase is Phase.MOONRISE else _NEWS.get(type(view.events[-1]))
        if news is not None and actions.drafts.get(NEWS_READ) != len(view.events):
            return news(view, actions)
        if view.state.phase is Phase.REVEAL:
            title = Message("expedition-gate-named" if view.all(RoleNamed) else "expedition-gate")
            return RevealGate(view, actions, title, REVEAL)
        return (RolePickScreen if isinstance(view.question, RolePick) else _BOARDS[view.state.phase])(view, actions)

    def secret_screen_for(self, view: ExpeditionView, actions: Actions) -> ExpeditionVisit:
        return ExpeditionVisit(view, actions)

    def leave_answers(self, view: ExpeditionView) -> Mapping[Seat, Answer]:
        return {seat: goes_home(seat) for seat in view.state.may_leave}

    def rule_pages(self, text: Text) -> list[RulePage]:
        return book.rule_pages(text)

    def lesson(self, text: Text) -> list[Slide]:
        return book.lesson(text)

    def practice(self) -> tuple[ExpeditionSetup, Chance]:
        return ExpeditionSetup(deck=_PRACTICE_DEAL), WrittenChance({"deal": _PRACTICE_DEAL, "first-leader": 1})


UI = ExpeditionUi()
