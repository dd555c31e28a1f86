"""What Demon King gives the window: which screen is up, and whose hand lies over it."""

from collections.abc import Mapping, Sequence

from engine.core.audience import Seat, Viewer
from engine.core.chance import Chance, WrittenChance
from engine.core.messages import Message
from engine.core.questions import Answer, Visit
from engine.demon_king.bots.strategist.memory import is_planned, plan_ahead, tasks_of
from engine.demon_king.kingdoms import FIRST_GAME, KINGDOMS
from engine.demon_king.laptop import curtain_falls, hand_over
from engine.demon_king.moves import MOVES
from engine.demon_king.setup import BOTS, PERSON, DemonKingSetup
from engine.demon_king.state import TableState
from engine.storage.roster import Player
from gui.demon_king import book
from gui.demon_king.ending import DemonKingResult
from gui.demon_king.play.curtain import HandVisit, TurnCurtain
from gui.demon_king.play.table import HolderScreen, TableScreen
from gui.demon_king.seats import DemonKingScreen, TableView, shown_players
from gui.demon_king.setup.draft import DraftScreen
from gui.demon_king.setup.kingdom import KingdomScreen, awaits_start
from gui.demon_king.setup.screen import DemonKingSetupScreen
from gui.table.actions import LOOK_AGAIN, Actions
from gui.table.game_ui import GameUi, RulePage, Slide
from gui.table.host import Host
from gui.table.screen import Screen
from gui.text import Text

_SECONDS_WHILE_PLANNING = 0.5


class DemonKingUi(GameUi[DemonKingSetup, TableState]):
    """The game's entry in the window."""

    id = "demon-king"
    redeal_notice = Message("demon-king-table-redealt")

    def setup_screen(self, host: Host) -> Screen:
        return DemonKingSetupScreen(host)

    def screen_for(self, view: TableView, actions: Actions) -> DemonKingScreen:
        if view.outcome is not None:
            return DemonKingResult(view, actions)
        if view.state.turn is None:
            return DraftScreen(view, actions)
        if awaits_start(view, actions):
            return KingdomScreen(view, actions)
        visit = hand_over(view)
        return TurnCurtain(view, actions, visit) if visit else TableScreen(view, actions)

    def secret_screen_for(self, view: TableView, actions: Actions) -> HandVisit | HolderScreen:
        looks_again = actions.turn is not None and actions.turn.visit.purpose == LOOK_AGAIN
        return (HandVisit if looks_again else HolderScreen)(view, actions)

    def visit_of(self, view: TableView) -> Visit | None:
        return None if view.outcome else hand_over(view)

    def viewer_after(self, showing: Viewer | None, view: TableView, actions: Actions) -> Seat | None:
        state, seat = view.state, showing if isinstance(showing, int) else None
        if state.turn is None or (seat is None and awaits_start(view, actions)):
            return None
        return None if curtain_falls(state.seated, seat, state.holder) else state.holder

    def holds_bots(self, view: TableView, actions: Actions) -> bool:
        return awaits_start(view, actions)

    def seconds_to_think(self, view: TableView) -> float | None:
        """Strategists start to plan as soon as the kingdom is known, and the window never waits for them."""
        tasks = tasks_of(view.setup, view.state.kingdom) if view.outcome is None and view.state.turn else []
        plan_ahead(tasks)
        return None if all(map(is_planned, tasks)) else _SECONDS_WHILE_PLANNING

    def shown_players(self, text: Text, setup: DemonKingSetup, players: Sequence[Player]) -> list[Player]:
        return shown_players(text, setup, players)

    def barred_from_looking(self, view: TableView) -> Mapping[Seat, Message]:
        bots = (seat for seat in range(view.setup.players) if seat not in view.state.seated.people)
        return dict.fromkeys(bots, Message("demon-king-table-bot-keeps-hand"))

    def leave_answers(self, view: TableView) -> Mapping[Seat, Answer]:
        return {MOVES[answer].target: answer for answer in view.state.leave_answers}

    def rule_pages(self, text: Text) -> list[RulePage]:
        return book.rule_pages(text)

    def lesson(self, text: Text) -> list[Slide]:
        return book.lesson(text)

    def practice(self) -> tuple[DemonKingSetup, Chance]:
        """A knight among bots, with cards that are easy to read."""
        setup = DemonKingSetup(seats=(PERSON, *[BOTS[0]] * 3), king=3, kingdom=KINGDOMS[FIRST_GAME], gathered=True)
        return setup, WrittenChance({})


UI = DemonKingUi()
