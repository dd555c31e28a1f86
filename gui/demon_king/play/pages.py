"""What can be opened over the table: the whole log, a player's decks, and the standing orders."""

from collections import Counter
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from engine.core.audience import Seat
from engine.demon_king.card import ACTION, card_name
from engine.demon_king.moves import order_move
from engine.demon_king.sets import CARDS
from engine.demon_king.state import DeckState
from gui.demon_king.cards.close_up import CardScreen
from gui.demon_king.cards.maker import CardMaker, Offer, by_cost, place_tiles
from gui.demon_king.play.log import Line, lines_of, piles_of, summary, turns_of
from gui.demon_king.seats import DemonKingScreen
from gui.kit.area import Area
from gui.kit.column import Column
from gui.kit.controls import Button, Look, Switch
from gui.kit.drawing.shapes import draw_box, draw_icon
from gui.kit.drawing.typeset import draw_text, text_height
from gui.kit.layout import BAR, CONTROL, FILL, GAP, MARGIN, Box
from gui.kit.pressable import Action, Pressable
from gui.kit.scroller import place_scroller
from gui.kit.theme import BODY, FINE_PRINT, GOLD, LEFT, MUTED, NOTE, RAISED, SECTION, TOP_LEFT, tint
from gui.table.screen import Overlay
from gui.text import Text

_TURNS_A_PAGE = 40
_ROW = BODY.but(align=LEFT)
_TILE = 146, 190
_WIDTH = 860


class _TablePage(Overlay):
    """A page that reads the view of the screen beneath it. If that is a secret, both close together."""

    def __init__(self, table: DemonKingScreen) -> None:
        super().__init__(table.host)
        self.game_id, self.scene, self._table = table.game_id, table.scene, table

    @property
    def text(self) -> Text:
        return self._table.text

    def touched(self) -> None:
        self._table.touched()

    def page(self, title: str) -> tuple[Box, Box]:
        """The body, and what Done leaves of the foot."""
        _, body, foot = self.heading(title)
        return body, self.place_buttons(foot, Button("done", self.text("done"), self.escape, Look.GOLD))


class _TurnRow(Pressable):
    """One turn in a line, which opens into its detail."""

    def __init__(self, name: str, line: Line, on_press: Action, *, is_open: bool) -> None:
        super().__init__(name, line.words, on_press, picked=is_open)
        self._colour = line.colour

    def ring(self) -> tuple[QRectF, float]:
        return self.box, 10

    def paint(self, painter: QPainter) -> None:
        if self.lit or self.picked:
            draw_box(painter, self.box.inset(1), 10, tint(RAISED, 0.7))
        mark, words = self.box.columns(CONTROL - GAP, FILL)
        draw_icon(painter, "chevron-down" if self.picked else "chevron-right", mark.center(), MARGIN, MUTED)
        draw_text(painter, words, self.accessibleName(), _ROW.but(colour=self._colour))


class LogPage(_TablePage):
    """Every turn of the game, the latest first."""

    def __init__(self, table: DemonKingScreen) -> None:
        super().__init__(table)
        self._open: set[int] = set()
        self._skipped = 0

    def build(self) -> None:
        text, (body, foot) = self.text, self.page(self.text("demon-king-table-log"))
        count = sum(1 for _ in turns_of(self._table.view.events))
        place_scroller(self, self.panel(body), f"turns-{self._skipped}", self._build_turns)
        steps = [("later", -_TURNS_A_PAGE), ("earlier", _TURNS_A_PAGE)] if count > _TURNS_A_PAGE else []
        buttons = [
            Button(
                name,
                text(f"demon-king-log-{name}"),
                partial(self._skip, step),
                refusal="" if 0 <= self._skipped + step < count else text("demon-king-log-no-more"),
            ).as_harmless()
            for name, step in steps
        ]
        self.place_buttons(foot, *buttons, from_left=True)

    def _build_turns(self, area: Area) -> None:
        text, players, column = self.text, self._table.players, Column(area)
        turns = [*enumerate(turns_of(self._table.view.events))][self._skipped :][:_TURNS_A_PAGE]
        round_ = 0
        for index, turn in turns:
            if turn.round != round_:
                round_ = turn.round
                area.label(text("demon-king-table-round", round=round_), SECTION, column.take(SECTION.height() + GAP))
            line, toggle = summary(text, players, turn, self._table.view.setup.king), partial(self._toggle, index)
            if not index:
                line = Line(text("curtain-turn", name=players[turn.seat].name), GOLD)
            height = text_height(line.words, _ROW, column.width - CONTROL) + 1.5 * GAP
            column.add(_TurnRow(f"turn-{index}", line, toggle, is_open=index in self._open).as_harmless(), height)
            detail = "\n".join(
                line.words for line in lines_of(text, players, turn.events[1:] if index in self._open else ())
            )
            if detail:
                style = NOTE.but(align=TOP_LEFT)
                box = column.take(text_height(detail, style, column.width - 2 * BAR) + GAP)
                area.label(detail, style, box.inset(BAR, 0))

    def _toggle(self, index: int) -> None:
        self._open ^= {index}
        self.rebuild()

    def _skip(self, turns: int) -> None:
        self._skipped += turns
        self.rebuild()


class DecksPage(CardScreen, _TablePage):
    """All that a player's decks hold, wherever it lies. Of a player whose hand is hidden, only the sizes."""

    def __init__(self, table: DemonKingScreen, seat: Seat) -> None:
        super().__init__(table)
        self._seat = seat

    def build(self) -> None:
        decks, name = self._table.view.state.seats[self._seat].decks, self._table.players[self._seat].name
        body, _ = self.page(self.text("demon-king-table-decks-of", name=name))
        for deck, box in zip(decks, body.across(len(decks), gap=GAP), strict=True):
            self._place_deck(deck, self.panel(box))

    def _place_deck(self, deck: DeckState, room: Box) -> None:
        text, counts = self.text, Counter(by_cost(deck.cards)[::-1])
        title, *facts = piles_of(text, deck).split("\n")
        head, about, grid = room.rows(CONTROL - 2 * GAP, NOTE.height(3), FILL)
        self.label(title, SECTION.but(size=BODY.size, colour=GOLD), head)
        lines = [" · ".join(facts)]
        if counts:
            actions = sum(copies for card, copies in counts.items() if ACTION in CARDS[card].types)
            coins = sum(CARDS[card].coins * copies for card, copies in counts.items())
            lines.append(text("demon-king-table-deck-totals", actions=actions, coins=coins))
        else:
            self.label(text("demon-king-table-deck-hidden"), BODY.but(colour=MUTED), grid)
        self.label("\n".join(lines), NOTE.but(align=TOP_LEFT, least=FINE_PRINT), about)
        cards = CardMaker(text, self._table.view.setup.settings.classic, self.open_rules)
        tiles = [
            cards.tile(
                f"owned-{deck.side}-{card}", card, Offer(), replace(cards.face(card), corner=f"×{n}"), marks=[title]
            )
            for card, n in counts.items()
        ]
        place_tiles(self, tiles, grid.grid(len(tiles), _TILE))


class OrdersPage(_TablePage):
    """A switch for each Reaction of the kingdom, for the player whose turn it is."""

    def build(self) -> None:
        text, state = self.text, self._table.view.state
        assert state.turn is not None
        body, _ = self.page(text("demon-king-table-orders"))
        height = BODY.height(4) + (BAR + GAP) * len(state.orderable) + MARGIN
        about, rows = self.panel(body.centred(_WIDTH, height)).rows(BODY.height(4), FILL)
        self.label(text("demon-king-table-orders-about"), BODY.but(align=LEFT, colour=MUTED), about.inset(GAP + 4, 0))
        for card, row in zip(state.orderable, rows.down(len(state.orderable), BAR + GAP), strict=True):
            on, label = card in state.seats[state.turn.seat].orders, text(card_name(card))
            about_it = text(f"demon-king-table-order-{card}")
            self.place(Switch(f"order-{card}", label, on, partial(self._set, card), about_it), row)

    def _set(self, card: str, on: bool) -> None:
        self._table.do.answer(order_move(card, on=on))
        self.rebuild()
