"""The home screen."""

from collections.abc import Sequence
from datetime import timedelta
from functools import partial

from babel.dates import format_timedelta
from PySide6.QtGui import QPainter

from engine.core.messages import Message
from engine.languages import LANGUAGES
from engine.storage.evening import Score
from engine.storage.saves import SavedGame
from gui.kit.area import Drawing
from gui.kit.controls import Button, IconButton, Look
from gui.kit.drawing.card_art import CARD_RATIO
from gui.kit.drawing.typeset import draw_text, elided
from gui.kit.forms.fitting import label_fitted
from gui.kit.layout import BAR, CONTROL, FILL, GAP, MARGIN, SIDE, Box
from gui.kit.theme import BANNER, BODY, CAPTION, LEAD, LEFT, NOTE
from gui.shell.game_face import GameFace
from gui.shell.games import GAMES, GameCard
from gui.table.host import Host
from gui.table.screen import Screen, draw_moon
from gui.table.widgets.cards import CardButton
from gui.table.widgets.languages import language_chips
from gui.table.widgets.standings import place_standings
from gui.table.widgets.tokens import token_strip

_HEAD, _PANEL = 140, 100
_LANGUAGE_CHIP = 116
_A_MOMENT = timedelta(seconds=1)


class Home(Screen):
    """The first screen: the games, the game to continue, tonight's players and the language."""

    def __init__(self, host: Host, scores: Sequence[Score] = ()) -> None:
        super().__init__(host)
        self._scores = scores
        self._unfinished = host.store.listed_games()
        self._shown = 0

    def build(self) -> None:
        # The foot stays almost empty, for notices.
        head, middle, _ = self.room.inset(2 * MARGIN, GAP).rows(_HEAD, FILL, _PANEL, gap=GAP)
        tallest = middle.width() / len(GAMES) * CARD_RATIO + MARGIN + _PANEL
        games, panels = middle.centred(height=tallest).rows(FILL, _PANEL, gap=GAP)
        cells = games.across(len(GAMES), games.height() / CARD_RATIO)
        for card, cell in zip(GAMES.values(), cells, strict=True):
            self.place(self._game_card(card), cell.fitted(CARD_RATIO).inset(GAP / 2))
        panels = panels.centred(width=cells[0].joined(cells[-1]).width())
        if self._unfinished:
            unfinished, players = panels.inset(GAP, 0).columns(FILL * 3, FILL * 2, gap=2 * GAP)
            self._build_continue(self._unfinished[self._shown], self.panel(unfinished))
        else:
            players = panels.centred(width=2 * SIDE)
        self._build_players(self.panel(players).centred(height=BAR))
        place_standings(self, panels.moved(0, _PANEL + GAP).top_part(CONTROL), self._scores, centred=True)
        self._build_head(head)

    def _build_head(self, head: Box) -> None:
        text, host = self.text, self.host
        moon, name, languages, icons = head.columns(head.height(), FILL, _LANGUAGE_CHIP * len(LANGUAGES), 3 * CONTROL)
        self.place(Drawing(draw_moon), moon.inset())
        self.label("Moontable", BANNER.but(align=LEFT), name)
        self.place(language_chips(host), languages.centred(height=CONTROL))
        self.place_buttons(
            icons.centred(height=CONTROL),
            IconButton("history", text("history"), host.open_history, "podium-gold"),
            IconButton("rules", text("rule-book"), self.open_rules, "book-open-page-variant"),
            IconButton("settings", text("settings"), host.open_settings, "cog"),
        )

    def _game_card(self, card: GameCard) -> CardButton:
        text, count = self.text, len(self.host.roster.tonight)
        least, most = card.players[0], card.players[-1]
        misfit = card.seats_everybody and (count > most or (0 < count < least and not card.takes_bots))
        footnote = (
            text("game-size", least=least, most=most, minutes=card.minutes) if card.minutes else text("game-evening")
        )
        return CardButton(
            f"game-{card.id}",
            GameFace(card, text(f"game-{card.id}"), footnote),
            partial(self.host.open_setup, card.id),
            on_rule=partial(self.host.open_rules, card.id),
            faded=misfit,
            tip=text("player-count", least=least, most=most, count=count) if misfit else text(f"game-about-{card.id}"),
        )

    def _build_continue(self, game: SavedGame, room: Box) -> None:
        text = self.text
        discard = IconButton("discard", text("discard-game"), partial(self._discard, game), "trash-can-outline")
        resume = Button("continue", text("continue"), partial(self._resume, game), Look.GOLD)
        beside = self.place_buttons(room.centred(height=BAR), discard, resume)
        name, when = room.left_part(beside.width()).inset(GAP, 0).rows(FILL, FILL)
        if len(self._unfinished) > 1:
            older = IconButton("older", text("older-game"), self._show_older, "chevron-right").as_harmless()
            name, count = self.place_buttons(name, older).columns(FILL, BAR)
            self.label(f"{self._shown + 1} / {len(self._unfinished)}", CAPTION, count)
        label_fitted(self, game.title or text(f"game-{game.game}"), LEAD.but(bold=True, align=LEFT), name)
        self.label(self._left_off(game), NOTE.but(align=LEFT), when)

    def _left_off(self, game: SavedGame) -> str:
        since = min(game.updated - self.host.clock.date(), -_A_MOMENT)
        ago = format_timedelta(since, add_direction=True, locale=self.text.language)
        return self.text("left-off", count=len(game.players), ago=ago)

    def _build_players(self, row: Box) -> None:
        text, tonight = self.text, self.host.roster.tonight
        if tonight:
            edit = IconButton("players", text("players"), self.host.open_roster, "account-edit", Look.PLAIN)
            room = self.place_buttons(row, edit).inset(GAP, -GAP)
            tokens, names = room.rows(FILL, NOTE.height())
            said = ", ".join(player.name for player in tonight)
            self.place(token_strip(tonight, named=False), tokens.inset(0, GAP / 2))
            self.place(Drawing(partial(_draw_names, said), said), names)
        else:
            look = Look.PLAIN if self._unfinished else Look.GOLD
            add = Button("players", text("add-players"), self.host.open_roster, look)
            self.label(text("home-nobody"), BODY.but(align=LEFT), self.place_buttons(row, add).inset(GAP, -GAP))

    def _show_older(self) -> None:
        self._shown = (self._shown + 1) % len(self._unfinished)
        self.rebuild()

    def _resume(self, game: SavedGame) -> None:
        if self.host.store.opens(game):
            self.host.resume_game(game)
        else:
            self.host.go_home()

    def _discard(self, game: SavedGame) -> None:
        self.host.store.discard_game(game)
        self.host.go_home()
        self.host.notify(Message("game-discarded"), partial(_bring_back, self.host, game))


def _draw_names(names: str, painter: QPainter, box: Box) -> None:
    style = NOTE.but(align=LEFT, least=NOTE.size)
    draw_text(painter, box, elided(names, style, box.width()), style)


def _bring_back(host: Host, game: SavedGame) -> None:
    host.store.save_game(game)
    host.go_home()
