"""The end of a game, in two pages: how it went, and everybody's cards."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QRectF, QSizeF

from engine.core.audience import Seat
from engine.core.messages import Message
from engine.demon_king.card import card_of
from engine.demon_king.events import Ended, Tallied
from engine.demon_king.sets import CARDS
from engine.demon_king.setup import DemonKingSetup
from engine.demon_king.state import TableState
from gui.demon_king.cards.tiles import CardMaker
from gui.demon_king.charts import draw_hit_points, draw_scores, seat_colours
from gui.demon_king.live import TableView
from gui.demon_king.play.log import card_list
from gui.demon_king.play.plates import draw_portrait
from gui.kit.area import Area, Drawing, Panel
from gui.kit.controls import Button, Look, chips
from gui.kit.drawing.scenes import Scene
from gui.kit.drawing.shapes import draw_badge
from gui.kit.theme import CAPTION, DISPLAY_TITLE, GOLD, LEFT, LINE, NAME, NOTE, TITLE
from gui.table.public import DISPLAY_HEADLINE, PublicScreen, game_bar
from gui.table.screen import FOOT_HEIGHT, FOOT_Y, headline
from gui.table.widgets.tokens import TokenButton

if TYPE_CHECKING:
    from gui.demon_king.stage import DemonKingStage

_RESULT, _CARDS = "result", "cards"


class EndScreen(PublicScreen[DemonKingSetup, TableState]):
    """The result, and everybody's cards."""

    scene = Scene.DAWN
    sound = "reveal"

    def __init__(self, stage: DemonKingStage, view: TableView) -> None:
        super().__init__(stage, view)
        end, setup = view.last(Ended), view.setup
        assert end is not None
        assert view.outcome is not None
        self._stage, self._end, self._winners = stage, end, view.outcome.winners
        self._king = None if setup.settings.classic else setup.king
        self._next_king = setup.next_king
        self._colours = seat_colours(setup.players, self._king)
        self._page = _RESULT

    def build(self) -> None:
        text = self.text
        game_bar(self, self.stage, Message("demon-king-table-page-result"))
        pages = [(page, text(f"demon-king-table-page-{page}")) for page in (_RESULT, _CARDS)]
        self.place(chips("page", pages, self._page, self._go_to), 540, 8, 380, 50)
        headline(self, text, self._verdict(), QRectF(60, 60, 1160, 84), TITLE.but(size=40))
        self.place(Area(self._build_result if self._page == _RESULT else self._build_cards), 40, 152, 1200, 470)
        again = Button(
            "play-again", text("play-again"), partial(self._stage.play_again_with, self._next_king), Look.GOLD
        )
        change = Button("change-setup", text("change-setup"), partial(self._stage.change_setup_with, self._next_king))
        self.picture_button(self.foot_button(change, self.foot_button(again, 1244, 200), 262))
        if self._king is not None:
            self._build_next_king()

    def build_display(self, area: Area) -> None:
        headline(area, self.text, self._verdict(), DISPLAY_HEADLINE, DISPLAY_TITLE.but(size=52))
        area.place(Area(self._build_result, QSizeF(930, 432)), 20, 124, 1240, 576)

    def _verdict(self) -> Message:
        end, names = self._end, [self.players[seat].name for seat in self._winners]
        if self._king is None:
            if len(names) > 1:
                return Message("demon-king-table-end-shared", count=max(end.scores))
            return Message("demon-king-table-end-classic", name=names[0], count=max(end.scores))
        return Message(f"demon-king-table-end-{end.reason}", round=end.round)

    def _fate(self, seat: Seat) -> Message:
        if self._end.scores:
            return Message("demon-king-rule-points", count=self._end.scores[seat])
        tallies = self.view.all(Tallied)
        if left := sum(tallies[-1].hit_points[seat]):
            return Message("demon-king-table-hit-points-left", count=left)
        fell = next(tally.round for tally in tallies if not any(tally.hit_points[seat]))
        return Message("demon-king-table-out-in", round=fell)

    def _build_result(self, area: Area) -> None:
        text, players, width, height = self.text, self.players, area.design.width() - 342, area.design.height()
        area.place(Panel(), 0, 0, width, height)
        if self._king is None:
            title, draw = text("demon-king-table-chart-points"), partial(draw_scores, self._end.decks)
        else:
            title, draw = text("demon-king-table-chart"), partial(draw_hit_points, self.view.all(Tallied))
        area.label(title, CAPTION.but(size=19, align=LEFT), 20, 8, width - 40, 32)
        area.place(Drawing(partial(draw, players, self._colours), self._chart_words()), 10, 40, width - 20, height - 46)
        pitch = (height + 8) / len(players)
        for seat in range(len(players)):
            area.place(Area(partial(self._build_player, seat)), width + 12, pitch * seat, 330, pitch - 8)

    def _chart_words(self) -> str:
        """A line for each player: their hit points from the start on, or the cards that score."""

        def figures(seat: Seat) -> str:
            if self._king is None:
                return card_list(self.text, (card for card in self._end.decks[seat] if CARDS[card].points))
            return ", ".join(f"{sum(tally.hit_points[seat])}" for tally in self.view.all(Tallied))

        return "\n".join(f"{player.name}: {figures(seat)}" for seat, player in enumerate(self.players))

    def _build_player(self, seat: Seat, area: Area) -> None:
        player, won, width, height = (
            self.players[seat],
            seat in self._winners,
            area.design.width(),
            area.design.height(),
        )
        area.place(Panel(GOLD if won else LINE), 0, 0, width, height)
        king = seat == self._king
        marks = [self.text("demon-king-side-king")] * king + [self.text("badge-won")] * won
        said = ", ".join([player.name, *marks, self.text(self._fate(seat))])
        portrait = Drawing(lambda painter, box: draw_portrait(painter, player, box.center(), 60, is_king=king), said)
        area.place(portrait, 6, 0, 76, height)
        if won:
            trophy = Drawing(lambda painter, box: draw_badge(painter, "trophy", box.center(), 28, GOLD))
            area.place(trophy, 54, height / 2 - 44, 30, 30)
        name = NAME.but(size=23, align=LEFT, colour=self._colours[seat], least=11)
        area.label(player.name, name, 88, height / 2 - 38, width - 96, 40)
        area.label(self.text(self._fate(seat)), NOTE.but(size=19, align=LEFT), 88, height / 2 + 2, width - 96, 30)

    def _build_cards(self, area: Area) -> None:
        text, end, pitch = self.text, self._end, (area.design.height() + 8) / 4
        cards = CardMaker(text, self._king is None, self.open_rules)
        for seat in range(len(self.players)):
            y, name = pitch * seat, self.players[seat].name
            area.place(Area(partial(self._build_player, seat)), 0, y, 290, pitch - 8)
            area.place(Panel(), 298, y, 902, pitch - 8)
            deck = sorted(map(card_of, end.decks[seat]), key=lambda card: (-CARDS[card].cost, card))
            size = text("demon-king-table-side-only", count=len(deck))
            area.label(size, CAPTION.but(align=LEFT, least=12), 312, y + 4, 104, 68)
            cards.place_chips(area, f"deck-{seat}", deck, QRectF(418, y + 4, 774, 68), f"{name}, {size}", rows=2)
            area.label(text("demon-king-table-last-hand"), CAPTION.but(align=LEFT, least=12), 312, y + 72, 104, 34)
            hand, where = [*map(card_of, end.hands[seat])], text("demon-king-table-hand-only", name=name)
            cards.place_chips(area, f"hand-{seat}", hand, QRectF(418, y + 72, 774, 34), where)

    def _build_next_king(self) -> None:
        text = self.text
        for seat, player in enumerate(self.players):
            label = text("demon-king-table-next-king", name=player.name)
            token = TokenButton(
                f"king-{seat}", label, player.animal, partial(self._crown, seat), seat == self._next_king
            )
            self.place(token, 38 + 56 * seat, FOOT_Y + 4, 56, 56)
        words, x = (
            text("demon-king-table-next-king", name=self.players[self._next_king].name),
            48 + 56 * len(self.players),
        )
        self.label(words, NOTE.but(size=20, colour=GOLD, align=LEFT), x, FOOT_Y, 696 - x, FOOT_HEIGHT)

    def _crown(self, seat: Seat) -> None:
        self._next_king = seat
        self.rebuild()

    def _go_to(self, page: str) -> None:
        self._page = page
        self.rebuild()
