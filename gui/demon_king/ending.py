"""The end of a game, in two pages: how it went, and everybody's cards."""

from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter

from engine.core.audience import Seat
from engine.core.messages import Message
from engine.demon_king.card import card_of
from engine.demon_king.events import Ended, Tallied
from engine.demon_king.rules import KING_OUT
from engine.demon_king.sets import CARDS
from engine.demon_king.setup import PERSON, PLAYERS, DemonKingSetup
from engine.demon_king.state import TableState
from gui.demon_king.cards.art import HEART
from gui.demon_king.cards.close_up import CardScreen
from gui.demon_king.cards.maker import CardMaker
from gui.demon_king.charts import draw_hit_points, draw_scores, seat_colours
from gui.demon_king.king_art import RADIUS, draw_king, scars_at
from gui.demon_king.play.log import card_list
from gui.demon_king.seats import TableView, draw_fighter, own_name, portrait_of, stored_bot
from gui.kit.area import Area, Drawing, cached_drawing
from gui.kit.controls import Button, Look
from gui.kit.drawing.shapes import draw_badge, draw_box, draw_glow, draw_icon
from gui.kit.drawing.typeset import elided
from gui.kit.layout import BAR, CONTROL, FILL, GAP, MARGIN, SIDE, Box
from gui.kit.motion import Pop
from gui.kit.theme import CAPTION, CENTRE, FINE_PRINT, GOLD, INK, LEFT, LINE, NAME, NOTE, Size, tint
from gui.table.actions import Actions
from gui.table.result import ResultScreen
from gui.table.setup_screen import keep_setup
from gui.table.widgets.names import name_label
from gui.table.widgets.tokens import draw_token, with_badges

_DISPLAY_SCALE = 1.34
_KING, _WORDS, _LAST_BLOW = "king", 88, (300, 300)
_CAPTION = CAPTION.but(align=LEFT, least=FINE_PRINT)


def _draw_player(painter: QPainter, box: Box, portrait: str, animal: str, won: bool) -> None:
    draw_fighter(painter, box, portrait, animal)
    if won:
        side = box.width() / 3
        draw_badge(painter, "trophy", box.bottom_part(side).right_part(side).center(), side, GOLD)


def _draw_king(painter: QPainter, box: Box, scars: int, won: bool, fallen: bool, animal: str) -> None:
    foot = box.height() - _WORDS
    draw_king(painter, box, foot, scars, won, False)
    if fallen:
        draw_box(painter, box, RADIUS, tint(INK, 0.55))
    marks = box.top_part(foot).bottom_part(BAR).inset(GAP, 0)
    draw_token(painter, animal, marks.left_part(CONTROL).center(), CONTROL - GAP)
    if won or fallen:
        draw_badge(painter, "trophy" if won else "skull", marks.right_part(BAR).center(), BAR, GOLD if won else HEART)


def _draw_last_blow(painter: QPainter, box: QRectF) -> None:
    draw_glow(painter, box.center(), box.width(), 0.9, HEART)
    draw_icon(painter, "heart-broken", box.center(), box.width() * 0.7, INK)


class DemonKingResult(CardScreen, ResultScreen[DemonKingSetup, TableState]):
    """The result, and everybody's cards."""

    def __init__(self, view: TableView, actions: Actions) -> None:
        super().__init__(view, actions)
        end, setup = view.last(Ended), view.setup
        assert end is not None
        self._end, self._next_king = end, setup.next_king
        self._king = None if setup.settings.classic else setup.king
        self._colours = seat_colours(setup.players, self._king)

    def arrived(self) -> None:
        if self._end.reason == KING_OUT:
            self.play(Pop(_draw_last_blow, _LAST_BLOW, _KING, seconds=1.3))

    def title(self) -> Message:
        end, winners = self._end, [player for seat, player in enumerate(self.players) if self.trophy(seat)]
        if self._king is not None:
            return Message(f"demon-king-table-end-{end.reason}", round=end.round)
        if len(winners) > 1:
            return Message("demon-king-table-end-shared", count=max(end.scores))
        return Message("demon-king-table-end-classic", name=winners[0].name, count=max(end.scores))

    def closing_buttons(self, look: Look) -> list[Button]:
        change = Button("change-setup", self.text("change-setup"), self._change_setup)
        return [change, Button("play-again", self.text("play-again"), self._play_again, look)]

    def page_buttons(self) -> list[Button]:
        if self._king is None:
            return []
        name = own_name(self.text, self.view.setup, self.players, self._next_king)
        name = elided(name, NAME.but(least=NAME.size), SIDE / 2)
        words, tip = self.text("demon-king-table-next-king", name=name), self.text("demon-king-table-next-king-about")
        return [Button("next-king", words, self._pass_the_crown, icon="crown", tip=tip).as_harmless()]

    def build_result(self, area: Area, room: Box) -> None:
        area.place(Area(self._build_standings, room.size() / (1 if area is self else _DISPLAY_SCALE)), room)

    def build_page(self, area: Area, room: Box) -> None:
        """The table display keeps the result, as the cards are too small for it."""
        if area is not self:
            self.build_result(area, room)
            return
        text, end = self.text, self._end
        cards = CardMaker(text, self._king is None, self.open_rules)
        for seat, (player, row) in enumerate(zip(self.players, room.down(PLAYERS[-1], gap=GAP), strict=False)):
            who, rest = row.columns(SIDE - MARGIN, FILL, gap=GAP)
            self._place_player(self, seat, who)
            strips = self.panel(rest).inset(0, -GAP).centred(height=2 * BAR).rows(FILL * 2, FILL)
            (size_box, deck_box), (hand_title, hand_box) = (strip.columns(2 * CONTROL, FILL) for strip in strips)
            deck = sorted(map(card_of, end.decks[seat]), key=lambda card: (-CARDS[card].cost, card))
            size, hand = text("demon-king-table-side-only", count=len(deck)), [*map(card_of, end.hands[seat])]
            self.label(size, _CAPTION, size_box)
            cards.place_chips(self, f"deck-{seat}", deck, deck_box, f"{player.name}, {size}", rows=2)
            self.label(text("demon-king-table-last-hand"), _CAPTION, hand_title)
            cards.place_chips(
                self, f"hand-{seat}", hand, hand_box, text("demon-king-table-hand-only", name=player.name)
            )

    def _fate(self, seat: Seat) -> Message:
        if self._end.scores:
            return Message("demon-king-rule-points", count=self._end.scores[seat])
        tallies = self.view.all(Tallied)
        if left := sum(tallies[-1].hit_points[seat]):
            return Message("demon-king-table-hit-points-left", count=left)
        fell = next(tally.round for tally in tallies if not any(tally.hit_points[seat]))
        return Message("demon-king-table-out-in", round=fell)

    def _build_standings(self, area: Area) -> None:
        text, players, tallies = self.text, self.players, self.view.all(Tallied)
        if self._king is None:
            chart, side = area.room.columns(FILL, SIDE, gap=GAP)
        else:
            king, chart, side = area.room.columns(FILL * 1.1, FILL * 1.8, FILL * 1.1, gap=GAP)
            self._place_king(area, self._king, king)
        rewinds = self.do.rewinds()
        caption, chart, note = area.panel(chart).rows(NOTE.height(), FILL, NOTE.height() * bool(rewinds))
        if rewinds:
            area.label(text("demon-king-table-end-rewinds", count=rewinds), NOTE.but(colour=GOLD), note)
        if self._king is None:
            title, draw = text("demon-king-table-chart-points"), partial(draw_scores, self._end.decks)
            figures = [card_list(text, (card for card in deck if CARDS[card].points)) for deck in self._end.decks]
        else:
            title, draw = text("demon-king-table-chart"), partial(draw_hit_points, tallies)
            figures = [", ".join(f"{sum(tally.hit_points[seat])}" for tally in tallies) for seat in range(len(players))]
        area.label(title, _CAPTION.but(size=Size.NOTE), caption)
        said = "\n".join(f"{player.name}: {words}" for player, words in zip(players, figures, strict=True))
        area.place(Drawing(partial(draw, players, self._colours), said), chart)
        others = [seat for seat in range(len(players)) if seat != self._king]
        for seat, row in zip(others, side.down(len(others), gap=GAP), strict=True):
            self._place_player(area, seat, row)

    def _place_king(self, area: Area, seat: Seat, box: Box) -> None:
        first, *_, last = (sum(tally.hit_points[seat]) for tally in self.view.all(Tallied))
        shown = scars_at(last, first), bool(self.trophy(seat)), not last, self.players[seat].animal
        area.place(cached_drawing(_draw_king, *shown, described=self._said(seat)), box).setObjectName(_KING)
        self._place_words(area, seat, box.bottom_part(_WORDS).inset(2 * GAP, 0), CENTRE)

    def _place_player(self, area: Area, seat: Seat, box: Box) -> None:
        won = bool(self.trophy(seat))
        room = area.panel(box, GOLD if won else LINE).inset(-GAP, -2)
        is_tall = room.height() > room.width()
        if is_tall:
            portrait, words = room.centred(height=room.width() + _WORDS).inset(GAP, 0).rows(FILL, _WORDS)
        else:
            portrait, words = room.columns(min(room.height() * 0.9, room.width() * 0.42), FILL, gap=1.5 * GAP)
        shown = portrait_of(self.view.setup, seat), self.players[seat].animal, won
        area.place(cached_drawing(_draw_player, *shown, described=self._said(seat)), portrait.fitted(1.1))
        self._place_words(area, seat, words, CENTRE if is_tall else LEFT)

    def _place_words(self, area: Area, seat: Seat, room: Box, align: Qt.AlignmentFlag) -> None:
        name, note = room.centred(height=BAR + GAP).down(2)
        style = NAME.but(size=Size.LEAD, align=align, colour=self._colours[seat])
        area.place(name_label(self.players[seat], style), name)
        area.label(self.text(self._fate(seat)), NOTE.but(align=align, least=FINE_PRINT), note)

    def _said(self, seat: Seat) -> str:
        names = dict.fromkeys((self.players[seat].name, *[self.text("demon-king-side-king")] * (seat == self._king)))
        return f"{with_badges(', '.join(names), self.trophy(seat))}: {self.text(self._fate(seat))}"

    def _pass_the_crown(self) -> None:
        self._next_king = self._next_setup().next_king
        self.rebuild()

    def _next_setup(self) -> DemonKingSetup:
        return self.view.setup.model_copy(update={"king": self._next_king, "gathered": True})

    def _change_setup(self) -> None:
        if not self.do.is_practice:
            keep_setup(self.host, self.do.game_id, self._next_setup())
        self.do.open_setup()

    def _play_again(self) -> None:
        """With the same seats, if those people are still here."""
        setup, tonight = self._next_setup(), {player.id for player in self.host.roster.tonight}
        if self.do.is_practice or any(self.players[seat].id not in tonight for seat in setup.people):
            self._change_setup()
            return
        keep_setup(self.host, self.do.game_id, setup)
        players = [
            self.players[seat] if who == PERSON else stored_bot(seat, own_name(self.text, setup, self.players, seat))
            for seat, who in enumerate(setup.seats)
        ]
        self.host.start_game(self.do.game_id, setup, players)
