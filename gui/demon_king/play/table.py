"""The table in play, as the whole room or the holder of the laptop may see it."""

from collections import Counter
from dataclasses import replace
from functools import partial
from math import ceil

from PySide6.QtCore import QPoint, QPointF, QRectF, QSizeF
from PySide6.QtWidgets import QWidget

from engine.core.audience import Seat
from engine.core.events import Event
from engine.core.messages import Message
from engine.demon_king.card import HIT_POINTS, Ref, card_of
from engine.demon_king.events import Played, TurnBegan
from engine.demon_king.laptop import hand_over
from engine.demon_king.questions import PickMove
from engine.demon_king.sets import MONEY
from engine.demon_king.setup import DemonKingSetup
from engine.demon_king.state import TableState
from engine.demon_king.turn import BUYING, TREASURES
from engine.storage.settings import BOT_SPEEDS
from gui.demon_king.cards.close_up import CardScreen
from gui.demon_king.cards.maker import place_tiles
from gui.demon_king.play.board import Board, Offers, Trash
from gui.demon_king.play.display import InPlayScreen, place_stage
from gui.demon_king.play.hands import Hands
from gui.demon_king.play.king import place_king
from gui.demon_king.play.log import lines_of, turns_of
from gui.demon_king.play.pages import DecksPage, OrdersPage
from gui.demon_king.play.places import places_of
from gui.demon_king.play.plates import place_plates
from gui.demon_king.prompts import Prompt, Tray, prompt_for, skip_button
from gui.demon_king.seats import TableView, own_name
from gui.kit.area import Area, Drawing
from gui.kit.controls import Button, IconButton, Look
from gui.kit.drawing.scenes import Scene
from gui.kit.drawing.shapes import draw_box
from gui.kit.drawing.typeset import text_width
from gui.kit.layout import CONTROL, FILL, GAP, Box
from gui.kit.motion import SlideIn
from gui.kit.scroller import place_scroller
from gui.kit.theme import CAPTION, CENTRE, FINE_PRINT, GOLD, LINE, NAME, NOTE, PANEL, SECTION, TEXT, TOP_LEFT
from gui.table.actions import Actions
from gui.table.secrets.screen import SecretScreen
from gui.table.widgets.cards import CardButton

_COUNTERS, _END_TURN, _NARROWEST_BUTTON, _TRASH = 228, 170, 130, 72
_CONTROLS_SHARE = 0.58
"""The most of the bar that a question's buttons take. That keeps them off the spots of Undo and End turn."""
_SPEED_ICONS = ("speedometer-slow", "speedometer-medium", "speedometer")
_STACK, _SMALL_STACK = 108, 72
_FIRST_BASICS = 4


def _is_money(event: Event) -> bool:
    return isinstance(event, Played) and event.cards[0] in MONEY


class TableScreen(CardScreen, InPlayScreen):
    """The table in play. It stays up from one answer to the next, so that the focus does too."""

    def __init__(self, view: TableView, actions: Actions) -> None:
        super().__init__(view, actions)
        self._prompt: Prompt = prompt_for(self)
        self._side = Box()
        self._pressed: QPoint | None = None
        """Where the pointer gave the last answer of this turn."""

    def stays_for(self, view: TableView) -> bool:
        return view.state.round == self.view.state.round and hand_over(view) is None

    def arrived(self) -> None:
        self.show_the_news()

    def present(self, view: TableView) -> None:
        old, seen, seat = self.view, set(self._loose_cards()), self._hand_on_show()
        if self.isVisible() and view.state.deciding != old.state.deciding:
            self.setFocus()
        if not (old.state.bot_decides and view.state.bot_decides):
            self.ignore_presses_briefly()
        # Those who share their hands have been told the same, so an Attack shows though another must answer it.
        goes_on = view.viewer == old.viewer or view.events[: len(old.events)] == old.events
        news = view.events[len(old.events) :] if goes_on else ()
        turn_ended = view.viewer != old.viewer or any(isinstance(event, TurnBegan) for event in news)
        if turn_ended or not old.state.bot_decides:
            self._pressed = None if turn_ended else self.host.presses.spot
        super().present(view)
        cleaned_up = turn_ended and old.state.turn is not None and old.state.turn.seat == seat
        if cleaned_up or seat != self._hand_on_show():
            seen = {(name, said) for name, said in seen if not name.startswith("hand-")}
        if not self.on_display:
            self.play_news(news)
        if not self.do.is_skipping():
            self.play(*(SlideIn(name) for name, said in self._loose_cards() if (name, said) not in seen))

    def undo(self) -> None:
        """A purchase goes back together with the Treasures that were played for it."""
        before = self.view.state.turn
        super().undo()
        after, last = self.view.state.turn, self.view.events[-1]
        was_the_first = before and after and (before.phase, after.phase) == (BUYING, TREASURES)
        if was_the_first and _is_money(last) and self.view.state.undoable:
            super().undo()

    def start_afresh(self) -> None:
        self._prompt = prompt_for(self)

    def first_focus(self) -> QWidget | None:
        """While coins can be spent it is on a pile, so that a second Enter does not end the turn."""
        named = self.named()
        if self._prompt.unlit and "money" in named:
            return named["money"]
        for pile in sorted(self.view.state.supply, key=lambda pile: -pile.cost):
            if pile.cost and pile.card not in HIT_POINTS and self._prompt.pile(pile.card).press and "end" in named:
                return named.get("money") or named[f"pile-{pile.card}"]
        return super().first_focus()

    def spot_for_close_up(self, size: QSizeF, card: QRectF) -> QRectF:
        """Over the log, where it hides neither the prompt nor another card, unless the card itself lies there."""
        side, spot = self._side, QRectF(QPointF(0, 0), size)
        spot.moveTopRight(side.topRight())
        if spot.bottom() > side.bottom() - CONTROL:  # Half a button would show beneath it.
            spot.setBottom(max(spot.bottom(), side.bottom()))
        spot.moveBottom(min(spot.bottom(), side.bottom()))
        if spot.intersects(card):
            spot.moveRight(card.left())
        spot.moveTop(max(0, spot.y()))
        return spot

    def escape(self) -> None:
        if not self._prompt.cancel():
            self.pause()

    def build(self) -> None:
        view = self.view
        board = Board(
            view, self.players, self.text, self._prompt, self.open_rules, self._open_decks, hidden=self.secret
        )
        self.game_bar(
            Message("demon-king-table-round", round=view.state.round), self._aside(board), offers_take_back=False
        )
        places = places_of(self, has_a_king=board.king is not None)
        in_play, trash = places.in_play.columns(FILL, _TRASH)
        self._side = places.side
        place_king(self, board, places.king)
        place_plates(self, board, places.plates)
        tiles, (money, others) = board.basic_tiles(), places.basics
        place_tiles(self, tiles, [*money.across(_FIRST_BASICS), *others.across(len(tiles) - _FIRST_BASICS)])
        place_tiles(self, board.kingdom_tiles(), places.kingdom.cells(5, 2))
        board.place_in_play(self, in_play)
        self.place(Trash(board), trash)
        if tray := self._prompt.tray():
            self._place_tray(board, tray)
        else:
            self._place_log(board)
        self._place_bar(board, places.bar)
        self._place_hands(board, places.hands)
        place_stage(self, places.kingdom)

    def _open_decks(self, seat: Seat) -> None:
        self.host.open_overlay(DecksPage(self, seat))

    def _aside(self, board: Board) -> str:
        if self.secret:
            return self.text("visit-escape")
        if board.cards.classic:
            return self.text("demon-king-setup-classic")
        setup = self.view.setup
        return self.text("demon-king-table-king-is", name=own_name(self.text, setup, self.players, setup.king))

    def _place_log(self, board: Board) -> None:
        """Skip ahead lies under it, where nothing final ever does."""
        text, state = self.text, self.view.state
        room, row = self.panel(self._side).inset(-GAP, -GAP / 2).rows(FILL, CONTROL - GAP)
        self.place_log(self, board, room.inset(4, 0), CAPTION.but(bold=False))
        buttons = [self.log_button()]
        if state.bot_decides:
            log = IconButton("whole-log", text("demon-king-table-whole-log"), self.open_log, "script-text", Look.PLAIN)
            buttons = [log, self._speed_button(), skip_button(self)]
        elif isinstance(self.view.question, PickMove) and state.orderable:
            label = text("demon-king-table-orders")
            buttons.append(IconButton("orders", label, self._open_orders, "shield-check", Look.PLAIN))
        widths = (row.height() if isinstance(button, IconButton) else FILL for button in buttons)
        for button, cell in zip(buttons, row.inset(-GAP / 2, 0).moved(0, 2).columns(*widths), strict=True):
            self.place(button, cell)

    def _speed_button(self) -> Button:
        speed = self.host.settings.bot_speed
        label, faster = self.text(f"demon-king-table-speed-{speed}"), (speed + 1) % len(BOT_SPEEDS)
        press = partial(self.host.change_settings, bot_speed=faster)
        return IconButton("bot-speed", label, press, _SPEED_ICONS[speed], Look.PLAIN).as_harmless()

    def _open_orders(self) -> None:
        self.host.open_overlay(OrdersPage(self))

    def _place_tray(self, board: Board, tray: Tray) -> None:
        title, room = self.panel(self._side, GOLD).inset(-GAP - 2, -GAP / 2).rows(CONTROL - GAP, FILL)
        self.label(tray.title, SECTION.but(align=CENTRE, least=FINE_PRINT), title)
        if tray.note:
            self.label(tray.note, NOTE.but(colour=TEXT, align=TOP_LEFT, least=FINE_PRINT), room.inset(GAP, 0))
        if len(tray.cards) > 2:
            place_scroller(self, room, "tray", partial(self._build_stacks, board, tray))
            return
        copies = [(ref, tray.cards[:index].count(ref)) for index, ref in enumerate(tray.cards)]
        tiles = [self._tray_tile(board, ref, range(copy, copy + 1)) for ref, copy in copies]
        place_tiles(self, tiles, room.centred(height=2 * _STACK).across(len(tiles), room.width() / 2))

    def _build_stacks(self, board: Board, tray: Tray, area: Area) -> None:
        counts = Counter(tray.cards)
        rows, (height, lines) = ceil(len(counts) / 2), (_STACK, 2) if len(counts) <= 4 else (_SMALL_STACK, 0)
        tiles = [self._tray_tile(board, ref, range(count), lines) for ref, count in counts.items()]
        place_tiles(area, tiles, Box(0, 0, area.room.width(), rows * height).inset(1).cells(2, rows))

    def _tray_tile(self, board: Board, ref: Ref, copies: range, lines: int = 3) -> CardButton:
        corner = f"×{len(copies)}" if len(copies) > 1 else ""
        face = replace(board.cards.face(card_of(ref)), corner=corner, lines=lines, raised=True)
        return board.cards.tile(f"tray-{ref}-{copies.start}", card_of(ref), self._prompt.in_tray(ref, copies), face)

    def _place_bar(self, board: Board, bar: Box) -> None:
        text, controls, end = self.text, self._prompt.controls(), self._prompt.end_button()
        self.place(Drawing(lambda painter, box: draw_box(painter, box, box.height() / 2, PANEL, LINE, 1)), bar)
        undo, counters, room = bar.inset(2, 1).columns(bar.height() - 2, _COUNTERS, FILL)
        board.place_counters(self, counters)
        height = room.height()
        widths = [
            max(_NARROWEST_BUTTON, text_width(one.words(), NAME) + height) if isinstance(one, Button) else height
            for one in controls
        ]
        lengths = _END_TURN * bool(end), FILL, min(sum(widths), room.width() * _CONTROLS_SHARE)
        ending, prompt, row = room.columns(*lengths)
        for control, cell in zip(controls, row.columns(*(FILL * width for width in widths)), strict=True):
            self.place(control, cell)
        if end:
            self.place(end, ending)
        words = text(self._prompt.words())
        if not self.view.state.bot_decides:
            refusal = "" if self.do.can_take_back() else text("demon-king-table-no-undo")
            label = text("undo" if refusal or self.view.state.undoable else "demon-king-table-rewind")
            self.place(IconButton("undo", label, self.undo, "undo", Look.PLAIN, refusal=refusal).as_harmless(), undo)
        elif not isinstance(self.view.events[-1], TurnBegan):
            # A bot's move is told where the eye already is.
            latest = lines_of(text, board.players, next(turns_of(self.view.events)).events)[-1].words
            words = latest if text_width(latest, CAPTION) < 1.6 * prompt.width() else words
        self.label(words, NAME, prompt.inset(GAP / 2, 0))

    def _hand_on_show(self) -> Seat:
        """That of whoever decides, if it may be seen and is a person's; else the holder's own."""
        state, viewer = self.view.state, self.view.viewer
        assert state.turn is not None
        if not isinstance(viewer, int) or state.seats[viewer].out:
            return state.turn.seat
        deciding = viewer if state.deciding is None or state.bot_decides else state.deciding
        return deciding if deciding in self.view.setup.hand_viewers(viewer) else viewer

    def _place_hands(self, board: Board, room: Box) -> None:
        """At close quarters only they are drawn small, since the rest is no secret."""
        state, seat, plain = self.view.state, self._hand_on_show(), self.secret and self.host.settings.close_quarters
        offers = self._prompt if seat == state.deciding else Offers()
        hands = Hands(
            board.players[seat].name, board.cards, offers, partial(self._open_decks, seat), self.secret, plain
        )

        def build(area: Area) -> None:
            pixel = None if self._pressed is None else QPointF(area.mapFrom(area.window(), self._pressed))
            hands.place(area, state.seats[seat].decks, area.room, None if pixel is None else area.design_point(pixel))

        area = Area(build, QSizeF(room.size()))
        self.place(area, room.centred(room.width() * (HolderScreen.close_quarters_scale if plain else 1)))

    def _loose_cards(self) -> list[tuple[str, str]]:
        """The names of those that come and go, with words that change with the size of a stack."""
        cards = (card for card in self.findChildren(CardButton) if not card.objectName().startswith(("pile-", "trash")))
        return [(card.objectName(), card.accessibleName()) for card in cards]


class HolderScreen(TableScreen, SecretScreen[DemonKingSetup, TableState]):
    """The table as the holder of the laptop sees it. It is a secret only if somebody present may not see the hand."""

    close_quarters_scale = 0.7

    def __init__(self, view: TableView, actions: Actions) -> None:
        self.secret = view.state.seated.is_watched(int(view.viewer))
        super().__init__(view, actions)
        if self.secret:
            self.scene = Scene.EMBERS

    def stays_for(self, view: TableView) -> bool:
        """It is given another seat's view only if no curtain lies between the two."""
        return True

    def arrived(self) -> None:
        if self.do.is_practice and (notices := self.do.take_notices()):
            self.host.notify(notices[0])

    def clear_secrets(self) -> None:
        super().clear_secrets()
        self._prompt = Prompt(self)
