"""Which screen Wolf Expedition shows when."""

from collections.abc import Mapping

from engine.core.audience import Seat
from engine.core.chance import Chance, WrittenChance
from engine.core.messages import Message
from engine.core.questions import Answer
from engine.core.visits import DONE, OPEN
from engine.expedition.finale import RolePick
from engine.expedition.rules import goes_home
from engine.expedition.setup import ExpeditionSetup
from engine.expedition.table import ExpeditionState, Phase
from gui.expedition import book, guide
from gui.expedition.boards.finale import (
    MoonriseScreen,
    RedMoonScreen,
    RolePickScreen,
    SilenceScreen,
    TalkScreen,
)
from gui.expedition.boards.judgment import HandsScreen, JudgmentBoard
from gui.expedition.boards.pile import PileScreen
from gui.expedition.boards.rounds import ClaimScreen, PickScreen, TeamScreen
from gui.expedition.boards.waiting import BotsScreen
from gui.expedition.curtain import TrackCurtain
from gui.expedition.ending import EndScreen
from gui.expedition.moments import CountToThree, RedMoonRises, SettingOut
from gui.expedition.news import News, unread
from gui.expedition.reveal import REPLAY, Gate, Replay, Reveal
from gui.expedition.seats import ExpeditionView
from gui.expedition.setup import ExpeditionSetupScreen
from gui.expedition.visit import ExpeditionVisit
from gui.table.actions import Actions
from gui.table.game_screen import GameScreen
from gui.table.game_ui import GameUi, RulePage, Slide
from gui.table.host import Host
from gui.table.screen import Screen
from gui.text import Text

_PRACTICE_DEAL = ("werewolf", "seer", "witch", "wanderer", "moonlight-wolf")
"""The Werewolf goes first. At a table of five it has the most to read, and without the token a real choice."""
_SPEECH_SECONDS, _SILENT_SECONDS = 1.8, 0.5

_Screen = type[GameScreen[ExpeditionSetup, ExpeditionState]]
_NEWS: Mapping[News, _Screen] = {
    News.SETTING_OUT: SettingOut,
    News.RESULT: PileScreen,
    News.CLAIM: ClaimScreen,
    News.SPEECH: BotsScreen,
    News.COUNT: CountToThree,
    News.RED_MOON: RedMoonRises,
    News.HANDS: JudgmentBoard,
    News.REVEAL: Reveal,
}
_BOARDS: Mapping[Phase, _Screen] = {
    Phase.TEAM: TeamScreen,
    Phase.RESULT: PileScreen,
    Phase.NEXT_LEADER: PickScreen,
    Phase.AMULET: PickScreen,
    Phase.INSPECT: PickScreen,
    Phase.TALK: TalkScreen,
    Phase.SILENCE: SilenceScreen,
    Phase.HANDS: HandsScreen,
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
        if news := unread(view, actions):
            return _NEWS[news](view, actions)
        if view.outcome is not None:
            return (Replay if actions.drafts.get(REPLAY) else EndScreen)(view, actions)
        if view.visit is not None:
            return TrackCurtain(view, actions)
        if view.question is None:
            return BotsScreen(view, actions)
        if view.state.phase is Phase.REVEAL:
            return Gate(view, actions)
        return (RolePickScreen if isinstance(view.question, RolePick) else _BOARDS[view.state.phase])(view, actions)

    def secret_screen_for(self, view: ExpeditionView, actions: Actions) -> ExpeditionVisit:
        return ExpeditionVisit(view, actions)

    def holds_bots(self, view: ExpeditionView, actions: Actions) -> bool:
        return unread(view, actions) is not None

    def seconds_to_think(self, view: ExpeditionView) -> float:
        """Long enough to read the last bubble. The time goes by the phase alone, so it says nothing of a role."""
        return _SILENT_SECONDS if view.state.phase is Phase.CARDS or view.state.decider is None else _SPEECH_SECONDS

    def barred_from_looking(self, view: ExpeditionView) -> Mapping[Seat, Message]:
        return dict.fromkeys(view.setup.bot_seats, Message("expedition-bot-keeps-secrets"))

    def leave_answers(self, view: ExpeditionView) -> Mapping[Seat, Answer]:
        return {seat: goes_home(seat) for seat in view.state.may_leave}

    def rule_pages(self, text: Text) -> list[RulePage]:
        return book.rule_pages(text)

    def lesson(self, text: Text) -> list[Slide]:
        return book.lesson(text)

    def guided_game(self) -> tuple[ExpeditionSetup, Chance]:
        return guide.guided_game()

    def guide(self, screen: GameScreen[ExpeditionSetup, ExpeditionState]) -> Message | None:
        return guide.prompt_for(screen)

    def practice(self) -> tuple[ExpeditionSetup, Chance]:
        return ExpeditionSetup(deck=_PRACTICE_DEAL), WrittenChance({"deal": _PRACTICE_DEAL, "first-leader": 1})


UI = ExpeditionUi()
