"""The frame of a game's setup page: tonight's players, the lesson and Start."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Generic

from engine.core.game import Game, Setup, SetupT, StateT
from engine.core.messages import Message, RefusedError
from engine.core.reading import parse
from engine.storage.roster import Player
from gui.kit.area import Panel
from gui.kit.controls import Button, IconButton, Look
from gui.kit.theme import BODY, LEFT, TITLE, WARNING
from gui.table.host import Host
from gui.table.screen import FOOT_HEIGHT, FOOT_Y, Screen
from gui.table.widgets.tokens import token_strip

SIDE_X, SIDE_WIDTH = 860, 380


def keep_setup(host: Host, game_id: str, setup: Setup) -> None:
    host.remember(last_setups={**host.settings.last_setups, game_id: setup.model_dump(mode="json")})


class SetupScreen(Screen, Generic[SetupT, StateT]):
    """A game fills in `build_choices`: the left of the screen, and the right from 220 units down."""

    def __init__(self, host: Host, game: Game[SetupT, StateT]) -> None:
        super().__init__(host)
        self.game_id = game.id
        self.game = game

    @property
    def players(self) -> int:
        """Tonight's number, brought within what the game takes."""
        allowed = self.game.player_range
        return max(allowed[0], min(len(self.host.roster.tonight), allowed[-1]))

    def last_setup(self) -> SetupT:
        with suppress(KeyError, RefusedError):
            return parse(self.game.setup_type, self.host.settings.last_setups[self.game.id])
        return self.game.default_setup(self.players)

    def build_choices(self) -> None:
        raise NotImplementedError

    def chosen(self) -> SetupT:
        """Raises `RefusedError` while the choices do not make a game."""
        raise NotImplementedError

    def seated(self) -> Sequence[Player]:
        """Who is dealt in, in seat order."""
        return self.host.roster.tonight

    def keep(self) -> None:
        """Have the next visit to this page start from the present choices."""
        with suppress(RefusedError):
            keep_setup(self.host, self.game.id, self.chosen())

    def escape(self) -> None:
        self.keep()
        self.host.go_home()

    def build(self) -> None:
        text = self.text
        self.place(IconButton("back", text("back"), self.escape, "arrow-left"), 28, 14, 54, 54)
        self.label(text(f"game-{self.game.id}"), TITLE.but(align=LEFT), 88, 12, 468, 58)
        self.place(IconButton("rules", text("rule-book"), self.open_rules, "book-open-page-variant"), 1194, 16, 50, 50)
        self.build_choices()
        misfit = self.misfit()
        self.build_players(misfit)
        self.place(Button("lesson", text("lesson"), self._lesson, icon="school"), 36, FOOT_Y, 320, FOOT_HEIGHT)
        why = misfit or self._refusal()
        look = Look.PLAIN if misfit else Look.GOLD
        start = Button("start", text("start"), self.start, look, refusal=text(why) if why else "")
        self.place(start, SIDE_X - 4, FOOT_Y, SIDE_WIDTH + 8, FOOT_HEIGHT)

    def build_players(self, misfit: Message | None) -> None:
        text, tonight = self.text, self.host.roster.tonight
        self.place(Panel(), SIDE_X, 80, SIDE_WIDTH, 128)
        self.label(text("player-total", count=len(tonight)), BODY.but(bold=True, align=LEFT), SIDE_X + 18, 88, 170, 48)
        edit = Button(
            "players", text("players"), self.host.open_roster, Look.GOLD if misfit else Look.PLAIN, icon="account-edit"
        )
        self.place(edit, SIDE_X + 192, 88, 178, 48)
        if misfit:
            self.label(text(misfit), BODY.but(size=18, colour=WARNING, align=LEFT), SIDE_X + 18, 142, 346, 56)
            return
        self.place(token_strip(tonight), SIDE_X + 16, 148, SIDE_WIDTH - 32, 46)

    def misfit(self) -> Message | None:
        """Why tonight's players cannot play this game."""
        allowed, count = self.game.player_range, len(self.host.roster.tonight)
        return None if count in allowed else Message("player-count", least=allowed[0], most=allowed[-1], count=count)

    def _refusal(self) -> Message | None:
        try:
            self.chosen()
        except RefusedError as error:
            return error.message
        return None

    def _lesson(self) -> None:
        self.keep()
        self.host.open_lesson(self.game.id)

    def start(self) -> None:
        self.keep()
        self.host.start_game(self.game.id, self.chosen(), self.seated())
