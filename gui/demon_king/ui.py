"""What Demon King gives the window. Its own stage decides which screen is up."""

from collections.abc import Mapping, Sequence

from engine.core.audience import Seat
from engine.core.chance import Chance, WrittenChance
from engine.core.messages import Message
from engine.core.questions import Answer
from engine.demon_king.moves import MOVES
from engine.demon_king.setup import BOTS, PERSON, DemonKingSetup
from engine.demon_king.state import TableState
from gui.demon_king import book
from gui.demon_king.ending import EndScreen
from gui.demon_king.live import TableView
from gui.demon_king.play.hand_over import HandVisit
from gui.demon_king.play.table import TableScreen
from gui.demon_king.setup.draft import DraftScreen
from gui.demon_king.setup.screen import DemonKingSetupScreen
from gui.demon_king.stage import DemonKingStage
from gui.table.game_ui import GameUi, RulePage, Slide
from gui.table.host import Host
from gui.table.screen import Screen
from gui.table.secrets.visit import PrivateTurn
from gui.table.sitting import Sitting
from gui.table.stage import Stage
from gui.text import Text

_GENTLE_KINGDOM = "cellar moat village woodcutter militia smithy festival laboratory market mine"


class DemonKingUi(GameUi[DemonKingSetup, TableState]):
    """The game's entry in the window."""

    id = "demon-king"

    def own_stage(self, host: Host, sitting: Sitting, notices: Sequence[Message]) -> Stage:
        return DemonKingStage(host, self, sitting, notices)

    def setup_screen(self, host: Host) -> Screen:
        return DemonKingSetupScreen(host)

    def public_screen(self, stage: Stage, view: TableView) -> Screen:
        assert isinstance(stage, DemonKingStage)
        if view.outcome is not None:
            return EndScreen(stage, view)
        return DraftScreen(stage, view) if view.state.turn is None else TableScreen(stage, view)

    def visit_screen(self, host: Host, turn: PrivateTurn, view: TableView) -> HandVisit:
        return HandVisit(host, turn, view)

    def barred_from_looking(self, view: TableView) -> Mapping[Seat, Message]:
        bots = (seat for seat in range(view.setup.players) if seat not in view.state.seated.people)
        return dict.fromkeys(bots, Message("demon-king-table-bot-keeps-hand"))

    def leave_answers(self, view: TableView) -> Mapping[Seat, Answer] | None:
        return {MOVES[answer].target: answer for answer in view.state.leave_answers} or None

    def rule_pages(self, text: Text) -> list[RulePage]:
        return book.rule_pages(text)

    def lesson(self, text: Text) -> list[Slide]:
        return book.lesson(text)

    def practice(self) -> tuple[DemonKingSetup, Chance]:
        """A knight among bots, with cards that are easy to read."""
        setup = DemonKingSetup(seats=(PERSON, *[BOTS[0]] * 3), king=3, kingdom=tuple(_GENTLE_KINGDOM.split()))
        return setup, WrittenChance({})


UI = DemonKingUi()
