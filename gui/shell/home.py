"""The home screen."""

from datetime import timedelta
from functools import partial

from babel.dates import format_timedelta

from engine.core.messages import Message
from engine.storage.saves import SavedGame
from gui.kit.area import Drawing, Panel
from gui.kit.controls import Button, IconButton, Look
from gui.kit.drawing.card_art import CardFace
from gui.kit.theme import BODY, CAPTION, HEADING, LEFT, NOTE, TITLE
from gui.shell.games import GAMES, GameCard
from gui.table.host import Host
from gui.table.screen import Screen, draw_moon
from gui.table.widgets.cards import CardButton
from gui.table.widgets.languages import language_chips
from gui.table.widgets.tokens import row_of, token_strip

_ROW_Y, _ROW_HEIGHT = 496, 96
_A_MOMENT = timedelta(seconds=1)


class Home(Screen):
    """The first screen: the games, the game to continue, tonight's players and the language."""

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._unfinished = [game for game in host.store.unfinished_games() if game.game in GAMES]
        self._shown = 0

    def build(self) -> None:
        text, host = self.text, self.host
        self.place(Drawing(draw_moon), 34, 20, 116, 116)
        self.label("Moontable", TITLE.but(size=52, align=LEFT), 142, 40, 400, 76)
        for card, x in zip(GAMES.values(), row_of(len(GAMES), 236), strict=True):
            self.place(self._game_card(card), x + 5, 154, 226, 314)
        if self._unfinished:
            self._build_continue(self._unfinished[self._shown])
            self._build_players(768, 452)
        else:
            self._build_players(320, 640)
        self.place(language_chips(host), 734, 54, 340, 48)
        self.place(IconButton("history", text("history"), host.open_history, "podium-gold"), 1082, 53, 50, 50)
        self.place(IconButton("rules", text("rule-book"), self.open_rules, "book-open-page-variant"), 1132, 53, 50, 50)
        self.place(IconButton("settings", text("settings"), host.open_settings, "cog"), 1182, 53, 50, 50)

    def _game_card(self, card: GameCard) -> CardButton:
        text, count = self.text, len(self.host.roster.tonight)
        least, most = card.players[0], card.players[-1]
        misfit = card.seats_everybody and count > 0 and count not in card.players
        footnote = (
            text("game-size", least=least, most=most, minutes=card.minutes) if card.minutes else text("game-evening")
        )
        return CardButton(
            f"game-{card.id}",
            CardFace(card.emblem, card.colour, text(f"game-{card.id}"), footnote),
            partial(self.host.open_setup, card.id),
            on_rule=partial(self.host.open_rules, card.id),
            faded=misfit,
            tip=text("player-count", least=least, most=most, count=count) if misfit else text(f"game-about-{card.id}"),
        )

    def _build_continue(self, game: SavedGame) -> None:
        text, y = self.text, _ROW_Y
        self.place(Panel(), 60, y, 690, _ROW_HEIGHT)
        self.label(text(f"game-{game.game}"), HEADING.but(size=24, align=LEFT), 84, y + 14, 310, 36)
        self.label(self._left_off(game), NOTE.but(align=LEFT), 84, y + 50, 400, 30)
        self.place(
            Button("continue", text("continue"), partial(self.host.resume_game, game), Look.GOLD), 556, y + 18, 176, 60
        )
        self.place(
            IconButton("discard", text("discard-game"), partial(self._discard, game), "trash-can-outline"),
            504,
            y + 24,
            48,
            48,
        )
        if len(self._unfinished) > 1:
            self.label(f"{self._shown + 1} / {len(self._unfinished)}", CAPTION, 400, y + 16, 64, 32)
            self.place(IconButton("older", text("older-game"), self._show_older, "chevron-right"), 460, y + 12, 40, 40)

    def _left_off(self, game: SavedGame) -> str:
        since = min(game.updated - self.host.clock.date(), -_A_MOMENT)
        ago = format_timedelta(since, add_direction=True, locale=self.text.language)
        return self.text("left-off", count=len(game.players), ago=ago)

    def _build_players(self, x: float, width: float) -> None:
        text, tonight, y = self.text, self.host.roster.tonight, _ROW_Y
        self.place(Panel(), x, y, width, _ROW_HEIGHT)
        if not tonight:
            look = Look.PLAIN if self._unfinished else Look.GOLD
            self.label(text("home-nobody"), BODY.but(size=22, align=LEFT), x + 24, y + 8, width - 290, 80)
            self.place(
                Button("players", text("add-players"), self.host.open_roster, look), x + width - 258, y + 18, 240, 60
            )
            return
        self.place(token_strip(tonight), x + 22, y + 24, width - 108, 48)
        edit = IconButton("players", text("players"), self.host.open_roster, "account-edit", Look.PLAIN)
        self.place(edit, x + width - 76, y + 19, 58, 58)

    def _show_older(self) -> None:
        self._shown = (self._shown + 1) % len(self._unfinished)
        self.rebuild()

    def _discard(self, game: SavedGame) -> None:
        self.host.store.discard_game(game)
        self.host.go_home()
        self.host.notify(Message("game-discarded"), partial(_bring_back, self.host, game))


def _bring_back(host: Host, game: SavedGame) -> None:
    host.store.save_game(game)
    host.go_home()
