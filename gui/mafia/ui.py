"""Which screen Mafia shows when."""

from collections.abc import Mapping

from engine.core.audience import MODERATOR, Seat
from engine.core.chance import Chance, WrittenChance
from engine.core.messages import Message
from engine.core.questions import Answer
from engine.mafia.events import Dawned, DayEnded
from engine.mafia.rules import MafiaState
from engine.mafia.setup import EYES_CLOSED, MafiaSetup
from engine.mafia.table import REVEAL, Phase, goes_home
from gui.mafia import book
from gui.mafia.art import MafiaView
from gui.mafia.call import MafiaCall
from gui.mafia.console import Console
from gui.mafia.debate import DebateScreen
from gui.mafia.ending import EndScreen, Unmasking
from gui.mafia.news import AftermathMoment, DawnMoment, LapOverScreen, VoteMoment
from gui.mafia.setup import MafiaSetupScreen
from gui.mafia.sombra_gate import SombraGate
from gui.mafia.town import TOLD, TownCurtain, latest_news
from gui.mafia.visit import MafiaVisit
from gui.mafia.vote import VoteScreen
from gui.table.actions import Actions
from gui.table.game_screen import GameScreen
from gui.table.game_ui import GameUi, RulePage, Slide
from gui.table.host import Host
from gui.table.narration.dusk import DuskScreen
from gui.table.reveal_gate import RevealGate
from gui.table.screen import Screen
from gui.table.secrets.screen import SecretScreen
from gui.text import Text

_BY_DAY = {
    Phase.DAWN: DawnMoment,
    Phase.DEBATE: DebateScreen,
    Phase.VOTE: VoteScreen,
    Phase.RUNOFF: VoteScreen,
    Phase.VERDICT: VoteMoment,
}
_PRACTICE_DEAL = ("detective", "civilian", "mafioso", "doctor", "civilian")


def _before_the_reveal(view: MafiaView, actions: Actions) -> GameScreen[MafiaSetup, MafiaState]:
    """The deaths that decided the game are told first, unless the table has read of them."""
    _, news = latest = latest_news(view)
    if actions.drafts.get(TOLD) != latest:
        if isinstance(news, Dawned):
            return DawnMoment(view, actions)
        if isinstance(news, DayEnded) and news.heartbroken:
            return AftermathMoment(view, actions)
    return RevealGate(view, actions, Message("mafia-decided"), REVEAL)


class MafiaUi(GameUi[MafiaSetup, MafiaState]):
    """Mafia's screens, rule book and lesson, as the window asks for them."""

    id = "mafia"

    def setup_screen(self, host: Host) -> Screen:
        return MafiaSetupScreen(host)

    def screen_for(self, view: MafiaView, actions: Actions) -> GameScreen[MafiaSetup, MafiaState]:
        is_told = actions.drafts.get(TOLD) == latest_news(view)
        if view.outcome is not None:
            return EndScreen(view, actions) if actions.resumed or is_told else Unmasking(view, actions)
        if view.visit is not None:
            return TownCurtain(view, actions)
        if actions.in_a_call:
            return MafiaCall(view, actions)
        match view.state.phase:
            case Phase.RUNOFF if not is_told:
                return VoteMoment(view, actions)
            case phase if phase in _BY_DAY:
                return _BY_DAY[phase](view, actions)
            case Phase.REVEAL:
                return _before_the_reveal(view, actions)
            case Phase.DUSK if view.last(DayEnded):
                return AftermathMoment(view, actions)
            case Phase.DUSK if actions.is_narrated:
                return DuskScreen(view, actions)
        return SombraGate(view, actions) if view.question is None else LapOverScreen(view, actions)

    def secret_screen_for(self, view: MafiaView, actions: Actions) -> SecretScreen[MafiaSetup, MafiaState]:
        return Console(view, actions) if view.viewer == MODERATOR else MafiaVisit(view, actions)

    def is_narrated(self, setup: MafiaSetup) -> bool:
        return setup.way == EYES_CLOSED

    def barred_from_looking(self, view: MafiaView) -> Mapping[Seat, Message]:
        seats = range(view.setup.players)
        if view.setup.real_cards:
            return dict.fromkeys(seats, Message("mafia-barred-real-cards"))
        return {seat: Message("mafia-barred-dead") for seat in seats if seat not in view.state.alive}

    def leave_answers(self, view: MafiaView) -> Mapping[Seat, Answer]:
        return {seat: goes_home(seat) for seat in range(view.setup.players) if seat not in view.state.gone_home}

    def rule_pages(self, text: Text) -> list[RulePage]:
        return book.rule_pages(text)

    def lesson(self, text: Text) -> list[Slide]:
        return book.lesson(text)

    def practice(self) -> tuple[MafiaSetup, Chance]:
        """The Detective has a real pick, and something to learn from it."""
        return MafiaSetup(deck=_PRACTICE_DEAL), WrittenChance({"deal": _PRACTICE_DEAL})


UI = MafiaUi()
