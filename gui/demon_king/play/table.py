"""The table in play, as one player or the whole room may see it."""

from __future__ import annotations

from collections import Counter
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from engine.core.audience import Seat
from engine.core.messages import Message
from engine.demon_king import moves
from engine.demon_king.card import HIT_POINTS, card_of
from engine.demon_king.events import TurnBegan
from engine.demon_king.laptop import curtain_falls
from engine.demon_king.questions import PickMove
from gui.demon_king.live import LiveScreen, TableView, bot_decides
from gui.demon_king.play.board import Board, Offers, build_display
from gui.demon_king.play.hands import place_hands
from gui.demon_king.play.log import last_lines, place_lines
from gui.demon_king.play.motion import launch_fliers, loose_cards
from gui.demon_king.prompts import Tray, prompt_for
from gui.kit.area import Area, Drawing, Panel
from gui.kit.controls import IconButton, Look, Switch
from gui.kit.drawing.shapes import draw_box
from gui.kit.drawing.typeset import text_width
from gui.kit.scroller import Scroller
from gui.kit.theme import BODY, CAPTION, GOLD, LINE, PANEL, TOP_LEFT
from gui.table.public import game_bar
from gui.table.secrets.curtain import text_for
from gui.table.secrets.visit import IDLE_SECONDS
from gui.table.widgets.tokens import row_of
from gui.text import Text

if TYPE_CHECKING:
    from gui.demon_king.stage import DemonKingStage

_SUPPLY_Y, _PILE_HEIGHT = 131, 122
_SIDE = QRectF(984, 133, 272, 277)
_BAR = QRectF(24, 415, 1232, 58)
_HANDS = QRectF(24, 478, 1232, 237)
_SWITCH = 40
_LOGGED = 60
_CLOSE_QUARTERS = 0.7


class TableScreen(LiveScreen):
    """The table in play."""

    def __init__(self, stage: DemonKingStage, view: TableView) -> None:
        super().__init__(stage, view)
        self._idle_alarm = self.host.clock.alarm(self, self.interrupted)
        self.start_afresh()

    @property
    def text(self) -> Text:
        viewer = self.view.viewer
        return (
            text_for(self.host, self.stage.players()[viewer])
            if self.secret and isinstance(viewer, int)
            else self.host.text
        )

    def start_afresh(self) -> None:
        viewer = self.view.viewer
        self.secret = isinstance(viewer, int) and curtain_falls(self.view.state.seated, None, viewer)
        self._prompt = prompt_for(self)
        self.touched()

    def present(self, view: TableView) -> None:
        if not self.host.settings.motion or self.stage.skipping:
            super().present(view)
            return
        seen, seat, turn = set(loose_cards(self)), self._hand_on_show(), self.view.state.turn
        news = view.events[len(self.view.events) :] if view.viewer == self.view.viewer else ()
        super().present(view)
        turn_ended = any(isinstance(event, TurnBegan) for event in news)
        new_hand = seat != self._hand_on_show() or (turn_ended and turn is not None and turn.seat == seat)
        for key, card in loose_cards(self).items():
            if key not in seen or (new_hand and key.startswith("hand-")):
                card.slide_in()
        launch_fliers(self, news, view.state.supply)

    def turn_page(self, focus: str) -> None:
        self.ignore_presses_briefly()
        self.rebuild()
        self.focus_on(focus)

    def first_focus(self) -> QWidget | None:
        """While coins can be spent it is on a pile, so that a second Enter does not end the turn."""
        named = self.named()
        for pile in sorted(self.view.state.supply, key=lambda pile: -pile.cost):
            if pile.cost and pile.card not in HIT_POINTS and self._prompt.pile(pile.card).press and "end" in named:
                return named.get("money") or named[f"pile-{pile.card}"]
        return super().first_focus()

    def spot_for_close_up(self, size: QSizeF, card: QRectF) -> QRectF:
        """Over the log, where it hides neither the prompt nor another card, unless the card itself lies there."""
        spot = QRectF(QPointF(0, 0), size)
        spot.moveTopRight(_SIDE.topRight() + QPointF(2, 0))
        if spot.bottom() > _SIDE.bottom() - _SWITCH:  # Half a switch would show beneath it.
            spot.setBottom(max(spot.bottom(), _SIDE.bottom()))
        spot.moveBottom(min(spot.bottom(), _SIDE.bottom()))
        if spot.intersects(card):
            spot.moveRight(card.left() - 4)
        spot.moveTop(max(4, spot.y()))
        return spot

    def escape(self) -> None:
        if not self._prompt.cancel():
            super().escape()

    def touched(self) -> None:
        if self.secret:
            self._idle_alarm.set(IDLE_SECONDS)

    def interrupted(self) -> None:
        if self.secret:
            self.stage.hide_hand()

    def clear_secrets(self) -> None:
        super().clear_secrets()
        self._idle_alarm.cancel()
        self.view, self.secret = self.stage.public, False
        self._prompt = prompt_for(self)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        wants_undo = event.key() == Qt.Key.Key_Z and event.modifiers() & Qt.KeyboardModifier.ControlModifier
        if wants_undo and self.view.state.undoable and not event.isAutoRepeat():
            self.stage.undo()
        else:
            super().keyPressEvent(event)

    def build_display(self, area: Area) -> None:
        build_display(area, self.stage.public, self.stage.players(), self.host.text)

    def build(self) -> None:
        text, view = self.text, self.view
        board = Board.of(view, self.players, text, self._prompt, self.open_rules)
        game_bar(self, self.stage, Message("demon-king-table-round", round=view.state.round), self._aside())
        board.place_plates(self, 56)
        self._build_supply(board)
        self.place(Area(board.build_in_play), 24, 375, 952, 37)
        if tray := self._prompt.tray():
            self._build_tray(board, tray)
        else:
            self._build_log()
        self._build_bar(board)
        self._build_hands(board)

    def _aside(self) -> str:
        setup = self.view.setup
        if self.secret:
            return self.text("visit-escape")
        if setup.settings.classic:
            return self.text("demon-king-setup-classic")
        return self.text("demon-king-table-king-is", name=self.players[setup.king].name)

    def _build_supply(self, board: Board) -> None:
        tiles = [*(board.pile_tile(pile, board.basic_face(pile)) for pile in board.basic_piles()), board.trash_tile()]
        for index, tile in enumerate(tiles):
            # The Ruins share the last place with the trash.
            place, height = min(index, 7), _PILE_HEIGHT / (1 if index < 7 else len(tiles) - 7)
            y = _SUPPLY_Y + _PILE_HEIGHT * (place // 4) + height * (index - place)
            self.place(tile, 22 + 82 * (place % 4), y, 82, height)
        for index, pile in enumerate(board.kingdom_piles()):
            tile = board.pile_tile(pile, board.cards.face(pile.card))
            self.place(tile, 355 + 125 * (index % 5), _SUPPLY_Y + _PILE_HEIGHT * (index // 5), 125, _PILE_HEIGHT)

    def _build_log(self) -> None:
        text, view, box = self.text, self.view, QRectF(_SIDE)
        self.place(Panel(), box.x(), box.y(), box.width(), box.height())
        question = None if bot_decides(view) else view.question
        if question is None:
            box.adjust(0, 0, 0, -4 - _SWITCH)
            self.place(self.skip_button(), box.x() + 2, box.bottom() - 4, box.width() - 4, 46)
        elif isinstance(question, PickMove) and "moat" in view.state.kingdom:
            box.adjust(0, 0, 0, 4 - _SWITCH)
            on = view.state.seats[question.seat].shows_moat
            order = Switch("moat-order", text("demon-king-table-order"), on, self._set_order)
            self.place(order, box.x() + 2, box.bottom() - 4, box.width() - 2, 38)
        lines = last_lines(text, self.players, view.events, _LOGGED)
        width, height = box.width() - 16, box.height() - 14
        fill = partial(place_lines, lines=lines, size=16, room=height, scrolls=True)
        log = Scroller(f"log-{len(view.events)}", width, fill, readable=text("demon-king-table-log"))
        self.place(log, box.x() + 12, box.y() + 8, width, height).to_the_end()

    def _set_order(self, on: bool) -> None:
        self.stage.answer(moves.ORDER_ON if on else moves.ORDER_OFF)

    def _build_tray(self, board: Board, tray: Tray) -> None:
        box = _SIDE
        self.place(Panel(GOLD), box.x(), box.y(), box.width(), box.height())
        self.label(tray.title, CAPTION.but(size=18, colour=GOLD, least=12), box.x() + 8, box.y() + 4, 256, 48)
        if tray.note:
            self.label(tray.note, BODY.but(size=17, align=TOP_LEFT, least=13), box.x() + 14, box.y() + 54, 246, 206)
        if len(tray.cards) > 2:
            stacks = Scroller("tray", 264, partial(self._build_stacks, board, tray))
            indent = 4 if len(set(tray.cards)) > 6 else 11  # More than six need a scroll bar.
            self.place(stacks, box.x() + indent, box.y() + 54, 268 - indent, 218)
            return
        pitch = min(130, 260 / max(1, len(tray.cards)))
        for index, x in enumerate(row_of(len(tray.cards), pitch, box.center().x())):
            ref = tray.cards[index]
            copy = tray.cards[:index].count(ref)
            offer = self._prompt.in_tray(ref, range(copy, copy + 1))
            tile = board.cards.tile(f"tray-{ref}-{copy}", card_of(ref), offer, raised=True)
            self.place(tile, x, box.y() + 56, pitch, 202)

    def _build_stacks(self, board: Board, tray: Tray, area: Area) -> None:
        counts, pitch = Counter(tray.cards), area.design.width() / 2
        height, lines = (108, 2) if len(counts) <= 4 else (72, 0)
        for index, (ref, count) in enumerate(counts.items()):
            face = replace(board.cards.face(card_of(ref)), corner=f"×{count}" if count > 1 else "", lines=lines)
            offer = self._prompt.in_tray(ref, range(count))
            tile = board.cards.tile(f"tray-{ref}-0", card_of(ref), offer, face, raised=True)
            area.place(tile, pitch * (index % 2), height * (index // 2), pitch, height)

    def _build_bar(self, board: Board) -> None:
        text, y, height = self.text, _BAR.y(), _BAR.height()
        self.place(
            Drawing(lambda painter, box: draw_box(painter, box, 29, PANEL, LINE, 1)),
            _BAR.x(),
            _BAR.y(),
            _BAR.width(),
            _BAR.height(),
        )
        self.place(Area(board.build_counters), 34, y + 1, 228, height - 3)
        right, controls = _BAR.right() - 2, self._prompt.controls()
        for control in controls:
            right -= control.width
            self.place(control.widget, right, y + 1, control.width, height - 2)
        if not bot_decides(self.view):
            refusal = "" if self.view.state.undoable else text("demon-king-table-no-undo")
            right -= 56
            undo = IconButton("undo", text("undo"), self.stage.undo, "undo", Look.PLAIN, refusal=refusal)
            self.place(undo, right, y + 1, 56, height - 2)
        left = 264
        if end := self._prompt.end_button():
            self.place(end, left, y + 1, 170, height - 2)
            left += 174
        room, style = QRectF(left, y + 2, right - left - 4, height - 4), BODY.but(size=21, bold=True, least=13)
        words = text(self._prompt.words())
        if bot_decides(self.view) and not isinstance(self.view.events[-1], TurnBegan):
            # A bot's move is told where the eye already is.
            latest = last_lines(text, self.players, self.view.events, 1)[0].words
            words = latest if text_width(latest, style.but(size=16)) < 1.6 * room.width() else words
        self.label(words, style, room.x(), room.y(), room.width(), room.height())

    def _hand_on_show(self) -> Seat:
        """That of whoever decides, if it may be seen and is a person's; else the holder's own."""
        state, viewer = self.view.state, self.view.viewer
        assert state.turn is not None
        if not isinstance(viewer, int) or state.seats[viewer].out:
            return state.turn.seat
        deciding = viewer if state.deciding is None or bot_decides(self.view) else state.deciding
        return deciding if deciding in self.view.setup.hand_viewers(viewer) else viewer

    def _build_hands(self, board: Board) -> None:
        state, seat = self.view.state, self._hand_on_show()
        plain = self.secret and self.host.settings.close_quarters
        build = partial(
            place_hands,
            decks=state.seats[seat].decks,
            name=self.players[seat].name,
            cards=board.cards,
            offers=self._prompt if seat == state.deciding else Offers(),
            hidden=self.secret,
            plain=plain,
        )
        size = _HANDS.size() * (_CLOSE_QUARTERS if plain else 1)
        left = _HANDS.center().x() - size.width() / 2
        self.place(Area(build, QSizeF(_HANDS.size())), left, _HANDS.y(), size.width(), size.height())
