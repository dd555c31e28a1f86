"""Runs a hunt in the window: the public view beneath, and over it the game master's view or one hunter's secrets."""

from collections.abc import Collection, Sequence
from functools import cached_property, partial
from typing import Any

from engine.core.audience import MODERATOR, PUBLIC
from engine.core.game import View
from engine.core.messages import Message, RefusedError
from engine.hunters_moon.campaign import Campaign
from engine.hunters_moon.commands import Command, Finish, Leave, Reply
from engine.hunters_moon.sample import sample_campaign
from engine.hunters_moon.setup import HuntSetup
from engine.hunters_moon.views import HuntView
from gui.hunters_moon.campaign.opened import OpenCampaign
from gui.hunters_moon.campaign.tabs import open_campaign
from gui.hunters_moon.hunt.ending import HuntEnding
from gui.hunters_moon.hunt.public import PublicHunt
from gui.hunters_moon.hunt.secrets import SecretsScreen
from gui.hunters_moon.master.screen import GameMasterScreen
from gui.hunters_moon.master.state import GameMasterState
from gui.hunters_moon.store import SAMPLE, campaign_store
from gui.table.game_ui import AnyGameUi
from gui.table.host import Host
from gui.table.pause import PauseMenu, WhoLooks
from gui.table.secrets.curtain import Curtain
from gui.table.secrets.visit import PrivateTurn
from gui.table.sitting import Sitting
from gui.table.stage import Stage


class HuntStage(Stage):
    """The chooser of a hunt's screens.

    But for the fresh sample, a hunt opens on the public view, and the game master's is reached by the hold.
    """

    def __init__(self, host: Host, ui: AnyGameUi, sitting: Sitting, notices: Sequence[Message] = ()) -> None:
        super().__init__(host, ui, sitting, notices)
        self._board: PublicHunt | None = None
        self._master: GameMasterState | None = None

    @cached_property
    def public(self) -> View[HuntSetup, HuntView]:
        return self._sitting.view(PUBLIC)

    @cached_property
    def animals(self) -> dict[str, str]:
        """Each hunter's, by id."""
        return {who: player.animal for who, player in zip(self.public.setup.seats, self.players(), strict=True)}

    def master_view(self) -> View[HuntSetup, HuntView]:
        return self._sitting.view(MODERATOR)

    def campaign(self) -> Campaign | None:
        campaign_id = self.public.setup.campaign
        return campaign_store(self.host).load(campaign_id) if campaign_id and not self._sitting.practice else None

    def present(self) -> None:
        self._board = self._master = None
        if self.public.outcome is not None:
            self.host.show(HuntEnding(self, self.public))
            return
        notices = self.take_notices()
        self._board = PublicHunt(self, notices)
        self.host.show(self._board)
        if self._is_the_fresh_sample():
            self.open_moderator_screen()
            for notice in notices:
                self.host.notify(notice)

    def _is_the_fresh_sample(self) -> bool:
        """As it came and with nothing played, it holds no secret of the group's."""
        if self._sitting.saved.steps or self.public.setup.campaign != SAMPLE:
            return False
        return self.master_view().setup == sample_campaign(SAMPLE).hunt_setup()

    def change_setup(self) -> None:
        """Back to this hunt's campaign, or to the list if it has none."""
        campaign = self.campaign()
        if campaign is None:
            super().change_setup()
        else:
            self.host.go_home()  # This leaves the hunt.
            open_campaign(OpenCampaign(self.host, campaign))

    def open_moderator_screen(self) -> None:
        self._master = self._master or GameMasterState(self)
        self.host.open_overlay(GameMasterScreen(self._master))
        self._master.resume_editing()

    def tell_engine(self, command: Command) -> None:
        """The screen that is up stays, and the table display follows."""
        self._sitting.answer(command.answer())
        self.__dict__.pop("public", None)
        if self._board is not None:
            self._board.rebuilt.emit()

    def hand_over(self) -> None:
        """Call the hunter who has secrets to read. Esc leads back to the public view."""
        visit = self.public.visit
        assert visit is not None
        self._board = self._master = None
        self.host.show(Curtain(self.host, self.game_id, visit, self.players, self._read_secrets, self.present))

    def ask_who_looks(self) -> None:
        self.host.open_overlay(WhoLooks(self.host, self.players(), self._look_again))

    def pause(self) -> None:
        if self._sitting.practice or self.public.outcome is not None:
            super().pause()
        else:
            state = self.public.state
            present = () if state.pending else (row for row in state.rows if not row.absent)
            ways = {row.seat: partial(self._send_home, row.sheet.id) for row in present if row.seat is not None}
            menu = PauseMenu(
                self.host,
                self.game_id,
                self.players,
                on_resume=None,
                on_look_again=None,
                on_redeal=None,
                going_home=ways,
            )
            self.host.open_overlay(menu)

    def finish(self, dropped: Collection[tuple[str, str]]) -> None:
        """The hunt ends only once its campaign is on disk, so that a failed save loses nothing."""
        if not self.is_practice and not self._carry_over(dropped):
            return
        self._board = None
        self.tell_engine(Finish())
        self.present()
        self.host.play_sound("reveal")

    def _carry_over(self, dropped: Collection[tuple[str, str]]) -> bool:
        view, store, today = self.master_view(), campaign_store(self.host), self.host.clock.date().date()
        hunt_id, name = self._sitting.saved.id, self.host.text("hunters-moon-campaign-recovered")
        try:
            carried = store.home_of(hunt_id, view.setup, name).carry_over(
                hunt_id, today, view.setup, view.state, dropped
            )
        except RefusedError as error:
            self.host.notify(error.message)
            return False
        if not (saved := store.save(carried, today)):
            self.host.notify(Message("hunters-moon-hunt-carry-unsaved"))
        return saved

    def _send_home(self, who: str) -> None:
        self.tell_engine(Leave(who=who))
        self.present()

    def _read_secrets(self) -> None:
        visit, pending = self.public.visit, self.public.state.pending
        assert visit is not None
        assert pending is not None
        if pending.kind == "curtain":
            self.tell_engine(Reply(choice="open"))
        state, player = self._sitting.view(visit.seat).state, self.players()[visit.seat]
        self.host.open_overlay(SecretsScreen(self.host, player, state, pending.secrets, self._secrets_read))

    def _secrets_read(self, reply: Reply | None) -> None:
        assert reply is not None
        self.tell_engine(reply)
        self.present()

    def _show_private(self, turn: PrivateTurn, view: View[Any, Any]) -> None:
        player = self.players()[turn.visit.seat]
        self.host.open_overlay(SecretsScreen(self.host, player, view.state, (), lambda _: turn.answer(None)))
