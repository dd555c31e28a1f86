"""The frame of a game's setup page: tonight's players, the lesson and Start."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import Generic

from engine.core.game import Game, Setup, SetupT, StateT
from engine.core.messages import Message, RefusedError
from engine.core.reading import parse
from engine.storage.roster import Player
from gui.kit.area import Area
from gui.kit.controls import Button, IconButton, Look
from gui.kit.drawing.card_art import CardFace
from gui.kit.layout import CONTROL, FILL, GAP, MARGIN, Box
from gui.kit.theme import BODY, DISPLAY_SMALL, LEFT, NOTE, WARNING
from gui.table.bot_seats import GOOD_TABLE, Bots, BotSeats, BotsPage, seated_with_bots
from gui.table.host import Host
from gui.table.places import at_its_place
from gui.table.round_table.gathering import place_gathering
from gui.table.round_table.table import WINE
from gui.table.screen import Frame, Screen, place_heading
from gui.table.widgets.deck import place_deck
from gui.table.widgets.tokens import token_strip

_SIDE, _PLAYERS = 380, 128
_NARROW_BUTTON = 144


def keep_setup(host: Host, game_id: str, setup: Setup) -> None:
    host.remember(last_setups={**host.settings.last_setups, game_id: setup.model_dump(mode="json")})


class SetupScreen(Screen, Generic[SetupT, StateT]):
    """A game's setup page. The game fills in `build_choices` and `chosen`.

    The table display shows the seats and the game's `deck` and `summary`, as they are chosen.
    """

    on_display = True
    cloth = WINE
    takes_bots = False
    """Whether bots may fill out the table. Then `chosen` puts `bots` into its setup."""

    def __init__(self, host: Host, game: Game[SetupT, StateT]) -> None:
        super().__init__(host)
        self.game_id = game.id
        self.game = game
        self.scene = at_its_place(game.id, self.scene)
        self._bot_seats = BotSeats.of(self._kept_setup(), next(iter(game.bots), ""))

    @property
    def bots(self) -> Bots:
        return self._bot_seats.beside(len(self.host.roster.tonight)) if self.takes_bots else ()

    @property
    def headcount(self) -> int:
        """Tonight's people and bots."""
        return len(self.bots or self.host.roster.tonight)

    @property
    def players(self) -> int:
        """Tonight's number, brought within what the game takes."""
        allowed = self.game.player_range
        return max(allowed[0], min(self.headcount, allowed[-1]))

    def last_setup(self) -> SetupT:
        return self._kept_setup() or self.game.default_setup(self.players)

    def _kept_setup(self) -> SetupT | None:
        with suppress(KeyError, RefusedError):
            return parse(self.game.setup_type, self.host.settings.last_setups[self.game.id])
        return None

    def build_choices(self, frame: Frame, side: Box) -> None:
        """`frame` has the room that is free left of the side column, and `side` that beneath the players."""
        raise NotImplementedError

    def chosen(self) -> SetupT:
        """Raises `RefusedError` while the choices do not make a game."""
        raise NotImplementedError

    def deck(self) -> Sequence[CardFace]:
        """A face for each card chosen so far, with its name in the second language as its footnote, if there is one."""
        return ()

    def summary(self) -> str:
        """One line on the choices."""
        return self.text(f"game-about-{self.game.id}")

    def seated(self) -> Sequence[Player]:
        """Who is dealt in, in seat order."""
        return seated_with_bots(self.text, self.host.roster.tonight, self.bots)

    def keep(self) -> None:
        """Have the next visit to this page start from the present choices."""
        with suppress(RefusedError):
            keep_setup(self.host, self.game.id, self.chosen())

    def escape(self) -> None:
        self.keep()
        self.host.go_home()

    def build(self) -> None:
        text = self.text
        bar, body, foot = place_heading(self, text(f"game-{self.game.id}"), self.escape)
        bar = self.place_buttons(bar, IconButton("rules", text("rule-book"), self.open_rules, "book-open-page-variant"))
        (body, side), (foot, last) = (row.columns(FILL, _SIDE, gap=MARGIN - GAP) for row in (body, foot))
        players, side = side.rows(_PLAYERS, FILL, gap=GAP)
        foot = self.place_buttons(foot, Button("lesson", text("lesson"), self._lesson, icon="school"), from_left=True)
        self.build_choices(Frame(bar, body, foot), side)
        misfit = self.misfit()
        self.build_players(players, misfit)
        why = misfit or self._refusal()
        look = Look.PLAIN if misfit else Look.GOLD
        self.place(Button("start", text("start"), self.start, look, refusal=text(why) if why else ""), last)

    def build_display(self, area: Area) -> None:
        text, why, seated = self.text, self.misfit() or self._refusal(), self.seated()

        def fill_the_cloth(area: Area, room: Box) -> None:
            place_deck(area, room, self.deck(), DISPLAY_SMALL, two_names=text.second is not None)

        title, about = Message(f"game-{self.game.id}"), text(why) if why else self.summary()
        place_gathering(self, area, seated, title, about, self.cloth, fill_the_cloth)

    def build_players(self, box: Box, misfit: Message | None) -> None:
        text, tonight = self.text, self.host.roster.tonight
        head, rest = self.panel(box).rows(CONTROL, FILL)
        has_room = self.takes_bots and 0 < len(tonight) < self.game.player_range[-1]
        is_short = has_room and self.headcount < self.game.player_range[0]
        look = Look.GOLD if misfit and not is_short else Look.PLAIN
        edit = Button("players", text("players"), self.host.open_roster, look, icon="" if has_room else "account-edit")
        bots = IconButton("bots", text("bots"), self._open_bots, "robot", Look.PLAIN)
        if has_room:  # Two buttons of the usual width would leave the count no room.
            head, narrow = head.columns(FILL, _NARROW_BUTTON)
            self.place(edit, narrow)
        count = self.place_buttons(head, bots if has_room else edit)
        self.label(text("player-total", count=self.headcount), BODY.but(bold=True, align=LEFT), count)
        if is_short:
            wanted = GOOD_TABLE - len(tonight)
            fill = partial(self.seat_bots, self._bot_seats.with_count(len(tonight), wanted))
            offer = Button("add-bots", text("bots-offer", count=wanted), fill, Look.GOLD, icon="robot")
            self.place(offer, rest.inset(0, 2))
        elif misfit:
            self.label(text(misfit), NOTE.but(colour=WARNING, align=LEFT), rest)
        else:
            self.place(token_strip(self.seated()), rest.inset(0, GAP / 2))

    def misfit(self) -> Message | None:
        """Why tonight's players cannot play this game."""
        allowed, count = self.game.player_range, self.headcount
        return None if count in allowed else Message("player-count", least=allowed[0], most=allowed[-1], count=count)

    def seat_bots(self, seats: BotSeats) -> None:
        self._bot_seats = seats
        self.turn_page()

    def _open_bots(self) -> None:
        self.host.open_overlay(BotsPage(self.host, self.game, self.cloth, self._bot_seats, self.seat_bots))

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
