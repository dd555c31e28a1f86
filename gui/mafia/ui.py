"""Which screen Mafia shows when."""

from collections.abc import Mapping, Sequence

from engine.core.audience import PUBLIC, Seat
from engine.core.chance import Chance, WrittenChance
from engine.core.messages import Message
from engine.core.questions import Answer
from engine.mafia.events import Dawned, DayEnded, WentHome
from engine.mafia.rules import MafiaState
from engine.mafia.setup import EYES_CLOSED, MafiaSetup
from engine.mafia.table import Phase, goes_home
from gui.mafia import book
from gui.mafia.art import MafiaView
from gui.mafia.call import MafiaCall
from gui.mafia.console import Console
from gui.mafia.debate import DebateScreen
from gui.mafia.ending import EndScreen
from gui.mafia.news import DawnScreen, LapOverScreen, VerdictScreen, reveal_gate
from gui.mafia.setup import MafiaSetupScreen
from gui.mafia.sombra_gate import SombraGate
from gui.mafia.visit import MafiaVisit
from gui.mafia.vote import VoteScreen
from gui.table.game_ui import GameUi, RulePage, Slide
from gui.table.host import Host
from gui.table.narration.dusk import DuskScreen
from gui.table.narration.stage import NarratedStage
from gui.table.screen import Screen
from gui.table.secrets.visit import PrivateTurn
from gui.table.sitting import Sitting
from gui.table.stage import Stage
from gui.text import Text

_PRACTICE_DEAL = ("detective", "civilian", "mafioso", "doctor", "civilian")


class MafiaUi(GameUi[MafiaSetup, MafiaState]):
    """Mafia's screens, rule book and lesson, as the window asks for them."""

    id = "mafia"

    def own_stage(self, host: Host, sitting: Sitting, notices: Sequence[Message]) -> Stage | None:
        called = sitting.view(PUBLIC).setup.way == EYES_CLOSED
        return NarratedStage(host, self, sitting, notices, MafiaCall) if called else None

    def setup_screen(self, host: Host) -> Screen:
        return MafiaSetupScreen(host)

    def public_screen(self, stage: Stage, view: MafiaView) -> Screen:
        if view.outcome is not None:
            return EndScreen(stage, view)
        match view.state.phase:
            case Phase.REVEAL:
                news = next(e for e in reversed(view.events) if isinstance(e, Dawned | DayEnded | WentHome))
                if isinstance(news, WentHome):
                    return reveal_gate(stage)
                return DawnScreen(stage, view) if isinstance(news, Dawned) else VerdictScreen(stage, view)
            case Phase.DAWN:
                return DawnScreen(stage, view)
            case Phase.DEBATE:
                return DebateScreen(stage, view)
            case Phase.VOTE | Phase.RUNOFF:
                return VoteScreen(stage, view)
            case Phase.DUSK if view.last(DayEnded):
                return VerdictScreen(stage, view)
            case Phase.DUSK if isinstance(stage, NarratedStage):
                return DuskScreen(stage, view)
        return SombraGate(stage, view) if view.question is None else LapOverScreen(stage, view)

    def visit_screen(self, host: Host, turn: PrivateTurn, view: MafiaView) -> MafiaVisit:
        return MafiaVisit(host, turn, view)

    def moderator_screen(self, stage: Stage, view: MafiaView) -> Screen:
        return Console(stage, view)

    def barred_from_looking(self, view: MafiaView) -> Mapping[Seat, Message]:
        seats = range(view.setup.players)
        if view.setup.real_cards:
            return dict.fromkeys(seats, Message("mafia-barred-real-cards"))
        return {seat: Message("mafia-barred-dead") for seat in seats if seat not in view.state.alive}

    def leave_answers(self, view: MafiaView) -> Mapping[Seat, Answer]:
        return {seat: goes_home(seat) for seat in view.state.may_go_home}

    def rule_pages(self, text: Text) -> list[RulePage]:
        return book.rule_pages(text)

    def lesson(self, text: Text) -> list[Slide]:
        return book.lesson(text)

    def practice(self) -> tuple[MafiaSetup, Chance]:
        """The Detective has a real pick, and something to learn from it."""
        return MafiaSetup(deck=_PRACTICE_DEAL), WrittenChance({"deal": _PRACTICE_DEAL})


UI = MafiaUi()
