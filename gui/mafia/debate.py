"""The debate: the clock, who is left, and the deck that everybody may claim from."""

from functools import partial

from PySide6.QtCore import QRectF

from engine.core.messages import Message
from engine.mafia.events import Dawned
from gui.kit.area import Area
from gui.kit.drawing.card_art import CardFace
from gui.kit.theme import BODY, DISPLAY_BODY, DISPLAY_TITLE, GOLD, MOON, MUTED, VILLAGE
from gui.mafia.art import ROLE_EMBLEMS, MafiaView, deck_in_words, role_face
from gui.mafia.house_cards import HouseCardsScreen
from gui.mafia.town import TownScreen
from gui.table.public import DISPLAY_HEADLINE, HEADLINE
from gui.table.screen import headline
from gui.table.stage import Stage
from gui.table.widgets.cards import CardButton
from gui.table.widgets.countdown import Timer, TimerFace

_TITLE = Message("mafia-debate-title")
_CARD_WIDTH, _CARD_HEIGHT = 112, 150


class DebateScreen(TownScreen):
    """The day's talk, with its clock."""

    def __init__(self, stage: Stage, view: MafiaView) -> None:
        super().__init__(stage, view)
        minutes = view.setup.debate_minutes
        self._countdown = None if minutes is None else stage.countdown(minutes * 60)

    def build(self) -> None:
        text = self.text
        self.frame(Message("mafia-phase-day", number=self.view.state.round))
        width = 1210 - self._build_deck()
        headline(self, text, _TITLE, QRectF(30, HEADLINE.y(), width, HEADLINE.height()))
        if self._countdown is None:
            self.label(text("mafia-debate-no-limit"), BODY.but(size=24, colour=MUTED), 30, 134, width, 130)
        else:
            self.place(Timer(self._countdown, text("mafia-debate"), text), width / 2 - 300, 130, 660, 130)
        self.place_town(self, QRectF(30, 276, width, 350))
        self.label(self._report(), BODY.but(colour=GOLD), 336, 636, 580, 64)
        self.onward(text("mafia-to-vote"), "hand-back-right")

    def build_display(self, area: Area) -> None:
        text = self.text
        headline(area, text, _TITLE, DISPLAY_HEADLINE, DISPLAY_TITLE)
        if self._countdown is None:
            area.label(text("mafia-debate-no-limit"), DISPLAY_BODY.but(size=32, colour=MOON), 40, 130, 1200, 130)
        else:
            area.place(TimerFace(self._countdown, text("mafia-debate"), text), 340, 114, 600, 160)
        self.place_town(area, QRectF(20, 284, 1240, 348))
        area.label(deck_in_words(text, self.view.setup), DISPLAY_BODY.but(size=25, colour=MUTED), 20, 636, 1240, 76)

    def _report(self) -> str:
        dawn = self.view.last(Dawned)
        return self.text(f"mafia-report-{dawn.report}") if dawn and dawn.report else ""

    def _build_deck(self) -> float:
        """Gives the width that it takes on the right."""
        text, setup = self.text, self.view.setup
        cards = []
        for role in ROLE_EMBLEMS:
            if count := setup.deck.count(role):
                on_rule, tip = partial(self.open_rules, role), text(f"mafia-rule-{role}")
                face = role_face(text, role)
                cards.append(CardButton(f"role-{role}", face, on_rule, on_rule=on_rule, count=f"{count}", tip=tip))
        if house := setup.house_cards_dealt.total():
            face = CardFace("script-text", VILLAGE, text("mafia-house-cards"))
            cards.append(CardButton("role-house", face, self._read_out, on_rule=self._read_out, count=f"{house}"))
        columns = 2 if len(cards) <= 6 else 3
        left, rows = 1252 - columns * _CARD_WIDTH, -(-len(cards) // columns)
        top = 394 - rows * _CARD_HEIGHT / 2
        self.label(text("mafia-deck-dealt"), BODY.but(size=18, colour=MUTED), left, top - 32, 1252 - left, 30)
        for index, card in enumerate(cards):
            x, y = left + _CARD_WIDTH * (index % columns), top + _CARD_HEIGHT * (index // columns)
            self.place(card, x, y, _CARD_WIDTH, _CARD_HEIGHT)
        return columns * _CARD_WIDTH

    def _read_out(self) -> None:
        self.host.open_overlay(HouseCardsScreen(self.host, self.view.setup))
