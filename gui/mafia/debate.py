"""The debate: the clock, who is left, and the deck that everybody may claim from."""

from functools import partial

from engine.core.messages import Message
from engine.mafia.day import END_DEBATE
from engine.mafia.events import Dawned
from gui.kit.area import Area
from gui.kit.drawing.card_art import CardFace
from gui.kit.layout import FILL, GAP, SIDE, Box
from gui.kit.theme import BODY, DISPLAY_BODY, DISPLAY_TITLE, GOLD, MUTED, NOTE, TITLE, VILLAGE, Size
from gui.mafia.art import ROLE_EMBLEMS, MafiaView, deck_in_words, role_face
from gui.mafia.house_cards import HouseCardsScreen
from gui.mafia.town import TownScreen
from gui.table.actions import Actions
from gui.table.screen import DISPLAY_HEADLINE, HEADLINE, headline
from gui.table.widgets.cards import CardButton
from gui.table.widgets.countdown import Timer, TimerFace

_TITLE = Message("mafia-debate-title")
_CARD = 128, 172
_DISPLAY_CLOCK = 160


class DebateScreen(TownScreen):
    """The day's talk, with its clock."""

    def __init__(self, view: MafiaView, actions: Actions) -> None:
        super().__init__(view, actions)
        minutes = view.setup.debate_minutes
        self._countdown = None if minutes is None else actions.countdown(minutes * 60)

    def build(self) -> None:
        room, deck = self.room_in(self).columns(FILL * 3.4, FILL, gap=GAP)
        self._place_deck(deck)
        self._place_debate(self, room)
        report = self.place_frame("day", self.onward("mafia-to-vote", "hand-back-right", END_DEBATE))
        if found := self.view.all(Dawned)[-1].report:
            self.label(self.text(f"mafia-report-{found}"), BODY.but(colour=GOLD), report)

    def build_display(self, area: Area) -> None:
        style = DISPLAY_BODY.but(size=Size.LEAD, colour=MUTED)
        room, deck = self.room_in(area).rows(FILL, style.height(2))
        self._place_debate(area, room)
        area.label(deck_in_words(self.text, self.view.setup), style, deck)

    def _place_debate(self, area: Area, room: Box) -> None:
        text, large = self.text, area is not self
        title, clock, town = room.rows(
            DISPLAY_HEADLINE if large else HEADLINE, _DISPLAY_CLOCK if large else FILL, FILL * 2.6, gap=GAP
        )
        headline(area, text, _TITLE, title, DISPLAY_TITLE if large else TITLE)
        if self._countdown is None:
            area.label(text("mafia-debate-no-limit"), DISPLAY_BODY.but(colour=MUTED), clock)
        else:
            timer = (TimerFace if large else Timer)(self._countdown, text("mafia-debate"), text)
            area.place(timer, clock.centred(2 * SIDE))
        self.place_seats(area, self.town, town)

    def _place_deck(self, room: Box) -> None:
        text, setup, cards = self.text, self.view.setup, []
        for role in ROLE_EMBLEMS:
            if count := setup.deck.count(role):
                on_rule, tip = partial(self.open_rules, role), text(f"mafia-rule-{role}")
                face = role_face(text, role)
                cards.append(CardButton(f"role-{role}", face, on_rule, on_rule=on_rule, count=f"{count}", tip=tip))
        if house := setup.house_cards_dealt.total():
            face = CardFace("script-text", VILLAGE, text("mafia-house-cards"))
            cards.append(CardButton("role-house", face, self._read_out, on_rule=self._read_out, count=f"{house}"))
        cells = room.rows(NOTE.height(), FILL)[1].grid(len(cards), _CARD, keep_shape=True)
        self.label(
            text("mafia-deck-dealt"), NOTE, room.top_part(cells[0].top() - room.top()).bottom_part(NOTE.height())
        )
        for card, cell in zip(cards, cells, strict=True):
            self.place(card, cell)

    def _read_out(self) -> None:
        self.host.open_overlay(HouseCardsScreen(self.host, self.view.setup))
