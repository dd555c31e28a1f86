"""Which screen Mafia shows when."""

from collections.abc import Mapping

from engine.core.audience import MODERATOR, Seat, Viewer
from engine.core.chance import Chance, WrittenChance
from engine.core.messages import Message
from engine.core.questions import Answer
from engine.mafia.events import CameForward, Dawned, DayEnded, Revealed, Voted
from engine.mafia.rules import MafiaState
from engine.mafia.setup import EYES_CLOSED, MafiaSetup
from engine.mafia.table import Phase, goes_home
from engine.mafia.vote import ShowOfHands
from gui.mafia import book
from gui.mafia.art import MafiaView
from gui.mafia.call import MafiaCall
from gui.mafia.day.debate import DebateScreen
from gui.mafia.day.floor import AccusationsScreen, ShotScreen, SpeechScreen
from gui.mafia.day.news import AftermathMoment, DawnMoment, ForwardMoment, LapOverScreen, VoteMoment, has_aftermath
from gui.mafia.day.vote import VoteScreen
from gui.mafia.end.pages import EndScreen
from gui.mafia.end.unmasking import TownRevealGate, Unmasking
from gui.mafia.setup.page import MafiaSetupScreen
from gui.mafia.sombra.console import Console
from gui.mafia.sombra.day_console import DayConsole
from gui.mafia.sombra.gate import SombraGate
from gui.mafia.town import DEATHS, NEWS, TownCurtain, is_told, latest
from gui.mafia.visit import MafiaVisit
from gui.table.actions import Actions
from gui.table.game_screen import GameScreen
from gui.table.game_ui import GameUi, RulePage, Slide
from gui.table.host import Host
from gui.table.narration.dusk import DuskScreen
from gui.table.screen import Screen
from gui.table.secrets.screen import SecretScreen
from gui.text import Text

_BY_DAY = {
    Phase.DAWN: DawnMoment,
    Phase.DEBATE: DebateScreen,
    Phase.SHOT: ShotScreen,
    Phase.LAST_WORDS: SpeechScreen,
    Phase.ACCUSATIONS: AccusationsScreen,
    Phase.DEFENCE: SpeechScreen,
    Phase.VOTE: VoteScreen,
    Phase.RUNOFF: VoteScreen,
    Phase.VERDICT: VoteMoment,
}
_PRACTICE_DEAL = ("detective", "civilian", "mafioso", "doctor", "civilian")


def _before_the_reveal(view: MafiaView, actions: Actions) -> GameScreen[MafiaSetup, MafiaState]:
    """The deaths that decided the game are told first, unless the table has read of them."""
    news = latest(view, NEWS)[1]
    if not is_told(view, actions, *DEATHS):
        if isinstance(news, Dawned):
            return DawnMoment(view, actions)
        if has_aftermath(view, news):
            return AftermathMoment(view, actions)
    return TownRevealGate(view, actions)


def _has_just_come_forward(view: MafiaView, actions: Actions) -> bool:
    last = view.events[-1] if view.events and not actions.resumed else None
    is_open = view.state.phase in (Phase.DEBATE, Phase.VOTE, Phase.RUNOFF) and view.visit is None
    return (
        is_open and isinstance(last, CameForward) and last.card is not None and not is_told(view, actions, CameForward)
    )


def _tie_is_untold(view: MafiaView, actions: Actions) -> bool:
    counting = isinstance(view.question, ShowOfHands) and view.question.entered
    return view.state.phase in (Phase.DEFENCE, Phase.RUNOFF) and not counting and not is_told(view, actions, Voted)


class MafiaUi(GameUi[MafiaSetup, MafiaState]):
    """Mafia's screens, rule book and lesson, as the window asks for them."""

    id = "mafia"

    def setup_screen(self, host: Host) -> Screen:
        return MafiaSetupScreen(host)

    def screen_for(self, view: MafiaView, actions: Actions) -> GameScreen[MafiaSetup, MafiaState]:
        if view.outcome is not None:
            unmasked = actions.resumed or is_told(view, actions, Revealed)
            return EndScreen(view, actions) if unmasked else Unmasking(view, actions)
        if _tie_is_untold(view, actions):
            return VoteMoment(view, actions)
        if _has_just_come_forward(view, actions):
            return ForwardMoment(view, actions)
        if view.visit is not None:
            return TownCurtain(view, actions)
        if actions.in_a_call:
            return MafiaCall(view, actions)
        match view.state.phase:
            case Phase.MOURNING:
                return (DawnMoment if isinstance(latest(view, DEATHS)[1], Dawned) else AftermathMoment)(view, actions)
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
        if view.viewer != MODERATOR:
            return MafiaVisit(view, actions)
        return Console(view, actions) if view.state.phase is Phase.NIGHT else DayConsole(view, actions)

    def viewer_after(self, showing: Viewer | None, view: MafiaView, actions: Actions) -> Viewer | None:
        """The console stays open for as long as the Sombra is mending."""
        return showing if showing == MODERATOR and view.state.mending else super().viewer_after(showing, view, actions)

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
