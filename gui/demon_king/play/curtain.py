"""The curtain between two players, and a hand that is looked at out of turn."""

from functools import partial

from engine.core.messages import Message
from engine.core.visits import DONE
from engine.demon_king.laptop import hand_over
from engine.demon_king.setup import DemonKingSetup
from engine.demon_king.state import TableState
from gui.demon_king.cards.maker import CardMaker
from gui.demon_king.play.board import Board, Offers, turn_title
from gui.demon_king.play.display import InPlayScreen, place_stage
from gui.demon_king.play.hands import Hands
from gui.demon_king.play.king import place_king
from gui.demon_king.play.pages import DecksPage
from gui.demon_king.play.places import places_of
from gui.demon_king.play.plates import place_plates
from gui.demon_king.seats import TableView
from gui.kit.area import Area
from gui.kit.controls import Button, Look
from gui.kit.drawing.scenes import Scene
from gui.kit.layout import CONTROL, FILL, GAP, Box
from gui.kit.theme import GIANT, GOLD, HEADING, MUTED
from gui.table.screen import HEADLINE, frame_of
from gui.table.secrets.curtain import Curtain, beside_the_moon, place_notices
from gui.table.secrets.screen import SecretScreen
from gui.table.widgets.tokens import animal_icon

_KINGS_SHAPE = 1.36
"""How many times as tall as wide he is, with no piles and no notice beneath him."""


class TurnCurtain(InPlayScreen, Curtain[DemonKingSetup, TableState]):
    """The curtain between two players. It keeps the hit points and the latest moves in sight."""

    has_glances = False

    seen_by_all = True

    def stays_for(self, view: TableView) -> bool:
        return hand_over(view) == self.visit

    def arrived(self) -> None:
        if self.isVisible():  # Beneath a hand that stays open, the pointer is in use.
            super().arrived()
        self.show_the_news()

    def build(self) -> None:
        text, (_, body, foot), state = self.text, self.frame(), self.view.state
        board = Board(self.view, self.players, text)
        self.game_bar(Message("demon-king-table-round", round=state.round))
        places = places_of(self, has_a_king=board.king is not None)
        _, call, middle = body.joined(foot).inset(0, 1 - GAP).rows(places.plates.height(), 2 * CONTROL, FILL)
        king = Box(places.king)
        king.setHeight(king.height() if self.notices else max(king.height(), king.width() * _KINGS_SHAPE))
        place_king(self, board, king)
        place_plates(self, board, places.plates)
        why, whom = call.inset(places.king.width() + GAP, GAP / 2).moved(0, GAP).down(2)
        self.label(text(self._reason()), HEADING.but(colour=GOLD), why)
        words = text("curtain-come" if self.host.settings.laptop_stays else "curtain-pass")
        self.label(words, HEADING.but(colour=MUTED, bold=False), whom)
        self.moon_row, name, hint = self.hold_rows(middle)
        self.place_hold(animal_icon(self.player.animal), "curtain-hint", text("curtain-open"), self.moon_row, hint)
        self.label(self.player.name, GIANT, name)
        beside = Box(self.moon_row)
        beside.setTop(max(beside.top(), king.bottom() + GAP))
        place_notices(self, text, self.notices, beside)
        if len(self.notices) < 2:
            self.place_log(self, board, self.panel(beside_the_moon(self.moon_row)[1], opacity=0.6))
        place_stage(self, call.moved(3 * GAP, 2 * GAP))

    def _reason(self) -> Message:
        turn = self.view.state.turn
        assert turn is not None
        if self.visit.purpose != "turn":
            return turn_title(self.view, self.players)
        return Message("demon-king-table-curtain-back" if turn.begun else "demon-king-table-curtain-next")


class HandVisit(SecretScreen[DemonKingSetup, TableState]):
    """A hand that is looked at out of turn."""

    scene = Scene.EMBERS

    def build_secrets(self, area: Area) -> None:
        text, seat, (_, body, _) = self.text, int(self.view.viewer), frame_of(area)
        _, title, room, _ = body.rows(FILL, HEADLINE, FILL * 2.2, FILL)
        area.label(text("demon-king-table-look-about"), HEADING, title)
        cards = CardMaker(text, self.view.setup.settings.classic, self.open_rules)
        hands = Hands(self.players[seat].name, cards, Offers(), self._open_decks, True, self.at_close_quarters)
        hands.place(area, self.view.state.seats[seat].decks, room)

    def build(self) -> None:
        super().build()
        self.place_buttons(
            self.frame().foot, Button("done", self.text("done"), partial(self.do.answer, DONE), Look.GOLD)
        )

    def _open_decks(self) -> None:
        self.host.open_overlay(DecksPage(self, int(self.view.viewer)))
