"""The table for the far side of a room."""

from collections.abc import Sequence
from functools import partial

from engine.core.events import Event
from engine.demon_king.questions import PickCards, PickWord
from gui.demon_king.cards.maker import place_tiles
from gui.demon_king.play.board import Board, turn_title
from gui.demon_king.play.king import place_king
from gui.demon_king.play.log import place_lines, recent_lines
from gui.demon_king.play.moments import STAGE, cues_of, sound_of
from gui.demon_king.play.pages import LogPage
from gui.demon_king.play.plates import PLATE_HEIGHT, place_plates
from gui.demon_king.prompts import prompt_for
from gui.demon_king.seats import DemonKingScreen, TableView, shown_players
from gui.kit.area import Area
from gui.kit.controls import Button
from gui.kit.drawing.scenes import Scene
from gui.kit.drawing.typeset import abridged
from gui.kit.layout import BAR, CONTROL, FILL, GAP, Box
from gui.kit.theme import CAPTION, DISPLAY_BODY, GOLD, LEFT, MUTED, NAME, NOTE, RIGHT, TITLE, Style
from gui.table.screen import headline
from gui.text import Text

DISPLAY_SCALE = 1.5
"""How much larger than on the laptop the table's parts are drawn."""
_PLATE_SCALE, _SIDE_SHARE, _IN_PLAY = 1.25, 0.32, 32
_SHOWN = "events-shown"


def place_stage(area: Area, room: Box) -> None:
    """An empty widget, for a moment's banner to find."""
    stage = area.place(Area(), room.centred(1, 1))
    stage.setObjectName(STAGE)
    stage.lower()


def _build_supply(board: Board, area: Area) -> None:
    kingdom, basics, in_play = area.room.inset(1).rows(FILL, CONTROL + 2, _IN_PLAY)
    place_tiles(area, board.kingdom_tiles(distant=True), kingdom.cells(5, 2))
    tiles = board.basic_tiles(distant=True)
    place_tiles(area, tiles, basics.across(len(tiles)))
    board.place_in_play(area, in_play)
    place_stage(area, kingdom)


class InPlayScreen(DemonKingScreen):
    """A screen of a game whose turns have begun. The display shows the table's open parts, larger, with no hands."""

    scene = Scene.VOLCANO_NIGHT

    def present(self, view: TableView) -> None:
        DemonKingScreen.present(self, view)
        self.show_the_news()

    def show_the_news(self) -> None:
        """A public screen takes up where the one before it left off. Only that makes a sound, so no secret does."""
        if self.on_display:
            shown, self.do.drafts[_SHOWN] = self.do.drafts.get(_SHOWN), len(self.view.events)
            news = () if shown is None else self.view.events[shown:]
            self.play_news(news)
            if not self.do.is_skipping() and (sound := sound_of(self, news)):
                self.host.play_sound(sound)

    def play_news(self, news: Sequence[Event]) -> None:
        if not self.do.is_skipping():
            self.play(*cues_of(self, news))

    def log_button(self) -> Button:
        return Button("whole-log", self.text("demon-king-table-whole-log"), self.open_log, icon="script-text")

    def open_log(self) -> None:
        self.host.open_overlay(LogPage(self))

    def build_display(self, area: Area) -> None:
        text, view = self.host.text, self.view

        def title(words: Text) -> str:
            return words(turn_title(view, shown_players(words, view.setup, self.players)))

        board, page = Board(view, self.players, text), area.room.inset(GAP, 2)
        side, rest = page.columns(FILL * _SIDE_SHARE, FILL, gap=GAP)
        top, plates, supply = rest.rows(BAR - GAP, PLATE_HEIGHT * _PLATE_SCALE, FILL, gap=2)
        king, news = side.inset(0, 2).rows(min(side.height() * 0.6, side.width() * 1.6), FILL, gap=GAP / 2)
        if board.king is None:
            for row in (top, plates):
                row.setLeft(page.left())
            news.setTop(supply.top())
        place_king(area, board, king, _PLATE_SCALE)
        place_plates(area, board, plates, _PLATE_SCALE)
        area.place(Area(partial(_build_supply, board), supply.size() / DISPLAY_SCALE), supply)
        area.place(Area(partial(self._build_news, board), news.size() / DISPLAY_SCALE), news)
        turn, number = top.inset(GAP, 0).columns(FILL * 4, FILL)
        headline(area, text, title, turn, TITLE.but(align=LEFT))
        area.label(
            text("demon-king-table-round", round=view.state.round), DISPLAY_BODY.but(colour=MUTED, align=RIGHT), number
        )

    def _build_news(self, board: Board, area: Area) -> None:
        """A question that is asked aloud, with its answers; or else the log and the turn's counters."""
        if isinstance(self.view.question, PickWord | PickCards) and not self.view.state.bot_decides:
            prompt, text = prompt_for(self), board.cards.text
            question, answers = area.panel(area.room, GOLD).inset(-GAP, -GAP / 2).down(2)
            choices = abridged("\n".join(prompt.choices(text)), NAME, answers.width(), answers.height())
            area.label(text(prompt.words()), NAME.but(colour=GOLD), question)
            area.label(choices, NAME, answers)
        else:
            log, counters = area.room.rows(FILL, CONTROL - 2)
            self.place_log(area, board, area.panel(log).inset(-GAP, -GAP + 2), CAPTION.but(bold=False))
            board.place_counters(area, counters)

    def place_log(self, area: Area, board: Board, room: Box, style: Style = NOTE) -> None:
        place_lines(area, recent_lines(board.cards.text, board.players, self.view), style, room)
