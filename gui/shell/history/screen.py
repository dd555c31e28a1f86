"""The history's four pages."""

from collections.abc import Callable, Sequence
from enum import StrEnum
from functools import partial

from babel.dates import format_date

from engine.core.messages import Message
from engine.storage.evening import Score, awards, scoreboard
from engine.storage.history import History, Summary
from engine.storage.roster import ANIMALS, Player
from engine.storage.saves import SavedGame
from gui.kit.area import Area
from gui.kit.column import Column
from gui.kit.controls import Button, IconButton, ListItem, Look, chips
from gui.kit.drawing.scenes import Scene
from gui.kit.layout import BAR, CONTROL, FILL, GAP, MARGIN, SIDE, Box
from gui.kit.pressable import Action
from gui.kit.scroller import place_scroller
from gui.kit.theme import BODY, DISPLAY_BODY, DISPLAY_TITLE, LEAD, LEFT, MUTED, NOTE
from gui.shell.games import GAMES
from gui.shell.history.awards import place_awards
from gui.shell.history.game_row import GameRow
from gui.shell.history.records import place_records
from gui.shell.history.scoreboard import place_scoreboard
from gui.table.host import Host
from gui.table.round_table.gathering import place_on_display
from gui.table.round_table.table import Place, TableView
from gui.table.screen import DISPLAY_HEADLINE, Screen, headline, place_heading
from gui.table.widgets.seats import SeatView
from gui.table.widgets.tokens import animal_icon

_ROW = BAR + GAP
_TABS = 700
_ON_THE_CLOTH = 760
_MOST_SEATED = 4
"""So few rows would leave the table display bare, so they lie on the table, between their players."""


class Page(StrEnum):
    """A tab of the history."""

    EVENING = "evening"
    AWARDS = "awards"
    GAMES = "games"
    PLAYERS = "players"


def _in_words(screen: Screen, evening: Sequence[Summary]) -> str:
    day = format_date(evening[0].ended.astimezone(screen.host.clock.date().tzinfo), "long", screen.text.language)
    return screen.text("history-evening-of", day=day, count=len(evening))


def _fill_evening(screen: Screen, evening: Sequence[Summary], page: Page, area: Area) -> None:
    scores = scoreboard(evening)
    players = {each.id: each for each in screen.host.roster.as_known_now([score.player.player() for score in scores])}
    if page is Page.AWARDS:
        place_awards(area, screen.text, awards(scores), players)
    else:
        place_scoreboard(area, screen.text, evening, scores, players)


def _table_of(screen: Screen, scores: Sequence[Score]) -> TableView:
    """In tonight's seats, with whoever leads crowned."""
    roster, leaders = screen.host.roster, {score.player.id for score in scores if 0 < score.wins == scores[0].wins}
    seats = {player.id: seat for seat, player in enumerate(roster.tonight)}
    players = roster.as_known_now([score.player.player() for score in scores])
    players.sort(key=lambda player: seats.get(player.id, len(seats)))
    return TableView(places=[Place(SeatView(player, won=player.id in leaders)) for player in players])


def place_evening(screen: Screen, area: Area, evening: Sequence[Summary], page: Page) -> None:
    """A whole page of the table display: the awards, or else the scoreboard."""
    title = Message("history-awards-title" if page is Page.AWARDS else "history-scoreboard-title")
    fill, scores = partial(_fill_evening, screen, evening, page), scoreboard(evening)

    def lay_the_rows(area: Area, cloth: Box) -> None:
        area.place(Area(fill), cloth.centred(_ON_THE_CLOTH, CONTROL + len(scores) * _ROW))

    if page is not Page.AWARDS and len(scores) <= _MOST_SEATED:
        table, about = _table_of(screen, scores), _in_words(screen, evening)
        place_on_display(screen, area, title, about, table, lay_the_rows)
        return
    top, date, body = area.room.inset(MARGIN, GAP).rows(DISPLAY_HEADLINE, DISPLAY_BODY.height(), FILL)
    headline(area, screen.text, title, top, DISPLAY_TITLE)
    area.label(_in_words(screen, evening), DISPLAY_BODY.but(colour=MUTED), date)
    area.place(Area(fill), body.inset(0, GAP))


class HistoryScreen(Screen):
    """The screen of finished games. `skip` is how many later games come before the first one listed."""

    scene = Scene.VILLAGE_NIGHT

    def __init__(
        self,
        host: Host,
        history: History,
        recall: Callable[[SavedGame, int], None],
        on_back: Action,
        page: Page,
        skip: int = 0,
    ) -> None:
        super().__init__(host)
        self._history, self._recall, self._on_back, self._page, self._skip = history, recall, on_back, page, skip
        self._player = next((player.id for player in host.roster.players), "")
        self._read_evening()

    def escape(self) -> None:
        self._on_back()

    def build(self) -> None:
        text = self.text
        bar, body, foot = place_heading(self, text("history"), self.escape)
        pages = [(page, text(f"history-page-{page}")) for page in Page]
        self.place(chips("page", pages, self._page, self._go_to), bar.right_part(_TABS).centred(height=CONTROL))
        about_the_evening = self._page in (Page.EVENING, Page.AWARDS)
        if self._page is Page.PLAYERS and self.host.roster.players:
            self._build_players(body.joined(foot).inset(0, GAP))
        elif self._page is Page.GAMES and (count := self._history.count()):
            self._build_games(count, body, foot)
        elif about_the_evening and self._scores:
            self._build_evening(body, foot)
        else:
            why = "history-unscored" if about_the_evening and self._evening else "history-empty"
            self.label(text(why), LEAD.but(colour=MUTED), body.inset(SIDE / 2, 0))
            self.place_buttons(foot, Button("play", text("lesson-finish"), self.host.go_home, Look.GOLD))

    def build_display(self, area: Area) -> None:
        place_evening(self, area, self._evening, self._page)

    def _read_evening(self) -> None:
        self._evening = self._history.last_evening()
        self._scores = scoreboard(self._evening)
        self.on_display = bool(self._scores)

    def _seated_in(self, summary: Summary) -> list[Player]:
        """People as they are known now, every bot as a robot, and a game's own characters by their portraits."""
        players = self.host.roster.as_known_now([each.player() for each in summary.players])
        robot = {"name": self.text("history-bot"), "animal": "robot"}
        drawn = zip(ANIMALS, GAMES[summary.game].characters, strict=False)
        looks = {animal: {"animal": f"{summary.game}/{portrait}"} for animal, portrait in drawn}
        return [player.model_copy(update=robot if player.is_bot else looks.get(player.animal)) for player in players]

    def _build_evening(self, body: Box, foot: Box) -> None:
        text, last = self.text, self._page is Page.AWARDS
        self.place(Area(partial(_fill_evening, self, self._evening, self._page)), body)
        look = Look.GOLD if last else Look.PLAIN
        buttons = [Button("picture", text("save-picture"), self.host.save_picture, look, icon="camera")]
        if not last:
            buttons.append(Button("awards", text("history-give-awards"), partial(self._go_to, Page.AWARDS), Look.GOLD))
        when = text("history-tonight" if self._history.is_tonight(self._evening[-1]) else "history-last-evening")
        rest = self.place_buttons(foot, *buttons)
        self.label(f"{when} · {_in_words(self, self._evening)}", BODY.but(colour=MUTED, align=LEFT), rest.inset(GAP, 0))

    def _build_games(self, count: int, body: Box, foot: Box) -> None:
        text, rows, zone = self.text, int(body.height() // _ROW), self.host.clock.date().tzinfo
        self._skip = min(self._skip, (count - 1) // rows * rows)
        for index, (summary, cell) in enumerate(
            zip(self._history.latest(rows, self._skip), body.down(rows), strict=False)
        ):
            row, bin_ = cell.columns(FILL, CONTROL)
            players, open_ = self._seated_in(summary), partial(self._open, summary)
            self.place(GameRow(f"game-{index}", text, summary, players, zone, open_), row)
            delete = partial(self._delete, summary)
            self.place(IconButton(f"delete-{index}", text("discard-game"), delete, "trash-can-outline"), bin_.fitted())
        later, middle, earlier = foot.across(3, SIDE - MARGIN)
        last = min(count, self._skip + rows)
        self.label(text("history-range", first=self._skip + 1, last=last, count=count), NOTE, middle)
        for name, cell, skip, more in (
            ("later", later, max(0, self._skip - rows), self._skip > 0),
            ("earlier", earlier, last, last < count),
        ):
            refusal = "" if more else text("history-no-more")
            button = Button(name, text(f"history-{name}"), partial(self._list_from, skip), refusal=refusal)
            self.place(button.as_harmless(), cell)

    def _build_players(self, room: Box) -> None:
        people, record = room.columns(SIDE, FILL, gap=2 * GAP)
        place_scroller(self, self.panel(people).inset(-GAP, 0), "people", self._fill_people)
        chart = partial(place_records, self.text, self._history.records(self._player))
        place_scroller(self, self.panel(record), f"record-{self._player}", chart, self.text("history-record"))

    def _fill_people(self, area: Area) -> None:
        column = Column(area)
        for player in self.host.roster.players:
            show, picked = partial(self._show_player, player.id), player.id == self._player
            item = ListItem(f"player-{player.id}", player.name, show, icon=animal_icon(player.animal), picked=picked)
            column.add(item.as_harmless())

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
        restore = self._history.delete(summary)
        self._reread()
        if restore:
            self.host.notify(Message("game-discarded"), partial(self._undo_deletion, restore))

    def _undo_deletion(self, restore: Action) -> None:
        restore()
        self._reread()

    def _reread(self) -> None:
        self._read_evening()
        self.ignore_presses_briefly()
        self.rebuild()
