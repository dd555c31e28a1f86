"""The history's four pages."""

from collections.abc import Callable
from datetime import datetime
from enum import StrEnum
from functools import cached_property, partial

from babel.dates import format_date, format_time
from PySide6.QtCore import QRectF

from engine.core.messages import Message
from engine.storage.evening import Score, awards, scoreboard
from engine.storage.history import History, Summary
from engine.storage.roster import Player
from engine.storage.saves import SavedGame, SeatedPlayer
from gui.kit.area import Area, Panel
from gui.kit.controls import Button, IconButton, ListItem, Look, chips
from gui.kit.scroller import Scroller
from gui.kit.theme import BODY, DISPLAY_TITLE, LEFT, MUTED, NOTE, TITLE
from gui.shell.games import GAMES
from gui.shell.history.awards import place_awards
from gui.shell.history.game_row import GameRow
from gui.shell.history.records import place_records
from gui.shell.history.scoreboard import place_scoreboard
from gui.table.host import Host
from gui.table.screen import FOOT_HEIGHT, FOOT_Y, Screen, headline
from gui.table.widgets.tokens import animal_icon

_ROWS, _ROW = 7, 72


class Page(StrEnum):
    EVENING = "evening"
    AWARDS = "awards"
    GAMES = "games"
    PLAYERS = "players"


class HistoryScreen(Screen):
    """`skip` is how many later games come before the first one listed."""

    on_display = True

    def __init__(
        self, host: Host, history: History, recall: Callable[[SavedGame, int], None], page: Page, skip: int = 0
    ) -> None:
        super().__init__(host)
        self._history, self._recall, self._page, self._skip = history, recall, page, skip
        self._player = next((player.id for player in host.roster.players), "")

    @cached_property
    def _evening(self) -> list[Summary]:
        return self._history.last_evening()

    @cached_property
    def _scores(self) -> list[Score]:
        return scoreboard(self._evening)

    def escape(self) -> None:
        self.host.go_home()

    def build(self) -> None:
        text = self.text
        self.place(IconButton("back", text("back"), self.escape, "arrow-left"), 28, 22, 54, 54)
        self.label(text("history"), TITLE.but(align=LEFT), 88, 20, 380, 58)
        pages = [(page, text(f"history-page-{page}")) for page in Page]
        self.place(chips("page", pages, self._page, self._go_to), 564, 26, 680, 50)
        if self._page is Page.PLAYERS and self.host.roster.players:
            self._build_players()
        elif self._page is Page.GAMES and (count := self._history.count()):
            self._build_games(count)
        elif self._page in (Page.EVENING, Page.AWARDS) and self._scores:
            self._build_evening()
        else:
            unscored = self._page in (Page.EVENING, Page.AWARDS) and self._evening
            self.label(
                text("history-unscored" if unscored else "history-empty"),
                BODY.but(size=26, colour=MUTED),
                240,
                240,
                800,
                180,
            )
            self.foot_button(Button("play", text("lesson-finish"), self.escape, Look.GOLD), 1244)

    def build_display(self, area: Area) -> None:
        if not self._scores:
            super().build_display(area)
            return
        title = Message("history-awards-title" if self._page is Page.AWARDS else "history-scoreboard-title")
        headline(area, self.text, title, QRectF(40, 14, 1200, 84), DISPLAY_TITLE)
        area.label(self._evening_in_words(), BODY.but(size=24, colour=MUTED), 40, 98, 1200, 36)
        area.place(Area(self._fill_evening), 40, 150, 1200, 550)

    def _current(self, seated: SeatedPlayer) -> Player:
        return self.host.roster.find(seated.id) or seated.player()

    def _local(self, moment: datetime) -> datetime:
        return moment.astimezone(self.host.clock.date().tzinfo)

    def _evening_in_words(self) -> str:
        day = format_date(self._local(self._evening[0].ended), "long", self.text.language)
        return self.text("history-evening-of", day=day, count=len(self._evening))

    def _fill_evening(self, area: Area) -> None:
        if self._page is Page.AWARDS:
            place_awards(area, self.text, awards(self._scores), self._current)
        else:
            players = [self._current(score.player) for score in self._scores]
            place_scoreboard(area, self.text, self._evening, self._scores, players)

    def _build_evening(self) -> None:
        text = self.text
        tonight = self._history.is_tonight(self._evening[-1])
        when = text("history-tonight" if tonight else "history-last-evening")
        self.label(f"{when} · {self._evening_in_words()}", NOTE.but(size=20, align=LEFT), 44, FOOT_Y, 560, FOOT_HEIGHT)
        self.place(Area(self._fill_evening), 40, 96, 1200, 528)
        look = Look.GOLD if self._page is Page.AWARDS else Look.PLAIN
        picture = Button("picture", text("save-picture"), self.host.save_picture, look, icon="camera")
        right = 1244.0
        if self._page is Page.EVENING:
            to_awards = partial(self._go_to, Page.AWARDS)
            right = self.foot_button(Button("awards", text("history-give-awards"), to_awards, Look.GOLD), right, 320)
        self.foot_button(picture, right, 290)

    def _build_games(self, count: int) -> None:
        text = self.text
        self._skip = min(self._skip, (count - 1) // _ROWS * _ROWS)
        for index, summary in enumerate(self._history.latest(_ROWS, self._skip)):
            y = 104 + _ROW * index
            self.place(self._row(f"game-{index}", summary), 36, y, 1150, _ROW)
            delete = IconButton(
                f"delete-{index}", text("discard-game"), partial(self._delete, summary), "trash-can-outline"
            )
            self.place(delete, 1192, y + 10, 52, 52)
        last = min(count, self._skip + _ROWS)
        self.label(
            text("history-range", first=self._skip + 1, last=last, count=count), NOTE, 490, FOOT_Y, 300, FOOT_HEIGHT
        )
        for name, x, skip in (("later", 264, self._skip - _ROWS), ("earlier", 796, self._skip + _ROWS)):
            refusal = "" if 0 <= skip < count else text("history-no-more")
            button = Button(name, text(f"history-{name}"), partial(self._list_from, skip), refusal=refusal)
            self.place(button, x, FOOT_Y, 220, FOOT_HEIGHT)

    def _row(self, name: str, summary: Summary) -> GameRow:
        text, ended = self.text, self._local(summary.ended)
        when = f"{format_date(ended, 'medium', text.language)} · {format_time(ended, 'short', locale=text.language)}"
        sides = dict.fromkeys(summary.standings[seat].side for seat in summary.winners)
        winners = text.listed(text(f"{summary.game}-side-{side}") for side in sides)
        result = text("history-won-by", sides=winners) if sides else text("history-won-by-nobody")
        seats = [(self._current(seated), seat in summary.winners) for seat, seated in enumerate(summary.players)]
        lines = (text(f"game-{summary.game}"), when.replace("\u202f", " "), result)
        return GameRow(name, GAMES[summary.game], lines, seats, partial(self._open, summary))

    def _build_players(self) -> None:
        self.place(Panel(), 40, 96, 330, 600)
        self.place(Panel(), 386, 96, 854, 600)
        self.place(Scroller("people", 314, self._fill_people), 50, 106, 314, 580)
        chart = partial(place_records, self.text, self._history.records(self._player))
        self.place(
            Scroller(f"record-{self._player}", 820, chart, readable=self.text("history-record")), 410, 112, 820, 568
        )

    def _fill_people(self, area: Area) -> None:
        for index, player in enumerate(self.host.roster.players):
            show, picked = partial(self._show_player, player.id), player.id == self._player
            item = ListItem(f"player-{player.id}", player.name, show, icon=animal_icon(player.animal), picked=picked)
            area.place(item, 0, 52 * index, area.design.width(), 52)

    def _go_to(self, page: Page) -> None:
        self._page = page
        self.ignore_presses_briefly()
        self.rebuild()

    def _list_from(self, skip: int) -> None:
        self._skip = skip
        self.rebuild()

    def _show_player(self, player_id: str) -> None:
        self._player = player_id
        self.rebuild()

    def _open(self, summary: Summary) -> None:
        if game := self._history.open(summary):
            self._recall(game, self._skip)
        else:
            self._reread()

    def _delete(self, summary: Summary) -> None:
        if restore := self._history.delete(summary):
            self.host.notify(Message("game-discarded"), partial(_undo, self.host, restore, self._skip))
        self._reread()

    def _reread(self) -> None:
        self.host.open_history(self._skip)


def _undo(host: Host, restore: Callable[[], None], skip: int) -> None:
    restore()
    host.open_history(skip)
