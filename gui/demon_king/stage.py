"""Runs a game in the window: whose hand is on the screen, the bots' moves and undo."""

from collections.abc import Sequence
from functools import partial
from itertools import takewhile
from random import Random

from engine.core.audience import PUBLIC, Seat
from engine.core.messages import Message
from engine.core.questions import Visit
from engine.demon_king.bots import bot_answer
from engine.demon_king.events import Left, TurnBegan
from engine.demon_king.laptop import DemonKingMatch, curtain_falls, undone
from engine.demon_king.setup import DRAFT, DemonKingSetup, Settings
from engine.storage.roster import Player
from gui.demon_king.live import LiveScreen, TableView, bot_decides
from gui.demon_king.play.hand_over import TurnCurtain
from gui.demon_king.seats import shown_players
from gui.demon_king.setup.kingdom import KingdomScreen
from gui.table.game_ui import AnyGameUi
from gui.table.host import Host
from gui.table.setup_screen import keep_setup
from gui.table.sitting import Sitting
from gui.table.stage import Stage

_SKIPPED_AT_ONCE = 25
"""Few enough answers that the window stays alive while bots play out a whole game."""


class DemonKingStage(Stage):
    def __init__(self, host: Host, ui: AnyGameUi, sitting: Sitting, notices: Sequence[Message]) -> None:
        super().__init__(host, ui, sitting, notices)
        self.public: TableView = sitting.view(PUBLIC)
        self.setup = self.public.setup
        self.skipping = False
        self._showing: Seat | None = None
        self._live: LiveScreen | None = None
        self._left = False
        self._under_way = self.setup.kingdom != DRAFT or _has_a_move(self.public)
        self._rng = Random(host.chance().choose("bots", range(2**31)))

    def players(self) -> list[Player]:
        return shown_players(self.host.text, self.setup.seats, super().players())

    def present(self) -> None:
        public = self.public = self.view_for(PUBLIC)
        if public.outcome is not None:
            self._show(public)
            return
        holder = public.state.holder
        self.skipping = self.skipping and bot_decides(public)
        if self.is_practice and (notices := self.take_notices()):
            self.host.notify(notices[0])
        if public.state.turn is None:
            self._show(public)
        elif not self._under_way:
            self._live, self.skipping = None, False
            self.host.show(KingdomScreen(self))
        elif holder is not None and not curtain_falls(public.state.seated, self._showing, holder):
            self._showing = holder
            self._show(self.view_for(holder))
        elif holder is None or bot_decides(public) or public.question is not None:
            self._showing = None
            self._show(public)
        else:
            self._showing = self._live = None
            visit = Visit("turn" if holder == public.state.turn.seat else "answer", holder, (holder,), choices=0)
            self.host.show(TurnCurtain(self, visit, partial(self._lift_curtain, holder), self.take_notices()))

    def begin(self, dials: Settings) -> None:
        """After a draft. The dials touch neither the draft nor the deal, so both stand."""
        self._under_way = True
        self.setup = self.setup.model_copy(update={"settings": dials})
        self.replay_with(self.setup)

    def move_bot(self) -> None:
        def move(match: DemonKingMatch) -> DemonKingMatch:
            for _ in range(_SKIPPED_AT_ONCE if self.skipping else 1):
                state = match.rules.state(PUBLIC)
                if not state.bot_decides or (state.turn and not self._under_way):
                    break
                match.answer(bot_answer(match, self._rng))
            return match

        self.change_match(move)

    def skip(self) -> None:
        """Let the bots play without waiting, until a person is needed."""
        self.skipping = True
        self.move_bot()

    def undo(self) -> None:
        seat = self._showing
        assert seat is not None
        self.change_match(lambda match: undone(match, seat, self.host.chance()))

    def hide_hand(self) -> None:
        if not self._left:
            self._showing = self._live = None
            self.present()

    def pause(self) -> None:
        if self._live is not None and self._live.secret:
            self.hide_hand()
        super().pause()

    def leave(self) -> None:
        self._left = True
        if self._live is not None:
            self._live.stop()
        super().leave()

    def play_again_with(self, king: Seat) -> None:
        """With the same seats, if those people are still here."""
        players, tonight = super().players(), {player.id for player in self.host.roster.tonight}
        if (
            self.is_practice
            or self.public.all(Left)
            or any(players[seat].id not in tonight for seat in self.setup.people)
        ):
            self.change_setup()
        else:
            self.host.start_game(self.game_id, self._keep(king), players)

    def change_setup_with(self, king: Seat) -> None:
        if not self.is_practice:
            self._keep(king)
        self.change_setup()

    def _keep(self, king: Seat) -> DemonKingSetup:
        setup = self.setup.model_copy(update={"king": king})
        keep_setup(self.host, self.game_id, setup)
        return setup

    def _lift_curtain(self, seat: Seat) -> None:
        self._showing = seat
        self.present()

    def _show(self, view: TableView) -> None:
        """A screen stays for as long as it can, so that the focus does too."""
        live = self._live
        if live and view.outcome is None and (view.state.turn is None) == (live.view.state.turn is None):
            live.present(view)
            return
        screen = self.screen_for(view)
        self._live = screen if isinstance(screen, LiveScreen) else None
        self.host.show(screen)
        if live and screen.sound:
            self.host.play_sound(screen.sound)


def _has_a_move(view: TableView) -> bool:
    """Whether anything has happened since the first turn began."""
    first_turn = next((event for event in view.events if isinstance(event, TurnBegan)), None)
    return first_turn is not None and any(
        not isinstance(event, Left) for event in takewhile(lambda event: event is not first_turn, reversed(view.events))
    )
