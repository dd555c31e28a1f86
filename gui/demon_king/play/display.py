"""The table for the far side of a room, and what flies across it and the laptop's."""

from collections.abc import Iterable
from functools import partial
from math import ceil

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from engine.core.events import Event
from engine.demon_king import events as told
from engine.demon_king.sets import CARDS
from gui.demon_king.cards.art import EMBLEMS, HEART, colour_of
from gui.demon_king.cards.maker import place_tiles
from gui.demon_king.play.board import Board, turn_title
from gui.demon_king.play.log import last_lines, place_lines
from gui.demon_king.play.plates import PLATE_HEIGHT, place_plates
from gui.demon_king.seats import DemonKingScreen, shown_players
from gui.kit.area import Area
from gui.kit.drawing.scenes import Scene
from gui.kit.drawing.shapes import draw_badge
from gui.kit.layout import CONTROL, FILL, GAP, Box
from gui.kit.motion import Cue, Fly
from gui.kit.theme import DISPLAY_BODY, LEFT, MUTED, NOTE, RIGHT, TITLE
from gui.table.screen import HEADLINE, headline
from gui.text import Text

DISPLAY_SCALE = 1.34
"""How much larger than on the laptop the table's parts are drawn."""
_LOG_SHARE, _LOGGED = 0.37, 20


def _draw_flier(icon: str, colour: str, painter: QPainter, box: QRectF) -> None:
    draw_badge(painter, icon, box.center(), box.width(), colour)


class InPlayScreen(DemonKingScreen):
    """A screen of a game whose turns have begun. The display shows the table's open parts, larger, with no hands."""

    scene = Scene.EMBERS

    def build_display(self, area: Area) -> None:
        text, view = self.host.text, self.view

        def title(words: Text) -> str:
            return words(turn_title(view, shown_players(words, view.setup.seats, self.players)))

        top, table = area.room.inset(GAP, 2).rows(HEADLINE, FILL)
        area.place(Area(self._build_distant_table, table.size() / DISPLAY_SCALE), table)
        turn, number = top.inset(GAP, 0).columns(FILL * 5, FILL)
        headline(area, text, title, turn, TITLE.but(align=LEFT))
        area.label(
            text("demon-king-table-round", round=view.state.round), DISPLAY_BODY.but(colour=MUTED, align=RIGHT), number
        )

    def cues(self, event: Event) -> Iterable[Cue]:
        match event:
            case told.Bought(seat=seat, card=card) | told.Gained(seat=seat, card=card):
                flight = EMBLEMS[card], colour_of(card), self._pile_of(card), f"seat-{seat}"
            case told.Trashed(seat=seat, card=card):
                flight = EMBLEMS[card], colour_of(card), f"seat-{seat}", "trash"
            case told.Healed(target=target, card=card):
                flight = "heart-plus", HEART, f"pile-{card}", f"heart-{target}-{card}"
            case told.Struck(seat=seat, target=target, card=card):
                flight = "heart-broken", HEART, f"heart-{target}-{card}", f"seat-{seat}"
            case _:
                return ()
        icon, colour, source, goal = flight
        return [Fly(partial(_draw_flier, icon, colour), (CONTROL, CONTROL), source, goal)]

    def _pile_of(self, card: str) -> str:
        """A mixed pile bears the name of its top card, which is no longer the one that was taken."""
        return f"pile-{next((pile.card for pile in self.view.state.supply if pile.pile == CARDS[card].pile), card)}"

    def _build_distant_table(self, area: Area) -> None:
        board = Board(self.view, self.players, self.host.text)
        body, basics, foot = area.room.inset(1, 0).rows(FILL * 5.3, FILL, CONTROL)
        (left, log), (in_play, counters) = (row.columns(FILL, FILL * _LOG_SHARE, gap=GAP / 2) for row in (body, foot))
        rows = ceil(len(board.players) / 2)
        plates, kingdom = left.rows(rows * (PLATE_HEIGHT + GAP / 2), FILL)
        place_plates(area, board, [cell.inset(2) for cell in plates.cells(2, rows)])
        place_tiles(area, board.kingdom_tiles(distant=True), kingdom.cells(5, 2))
        tiles = board.basic_tiles(distant=True)
        place_tiles(area, tiles, basics.across(len(tiles)))
        self.place_log(area, board, area.panel(log.inset(2)).inset(-GAP / 2))
        board.place_in_play(area, in_play.inset(0, GAP - 2))
        board.place_counters(area, counters)

    def place_log(self, area: Area, board: Board, room: Box) -> None:
        lines = last_lines(board.cards.text, board.players, self.view.events, _LOGGED)
        area.place(Area(partial(place_lines, lines=lines, style=NOTE, room=room.height())), room)
