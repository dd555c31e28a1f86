"""The debate: the sun that times it, who is left, and the deck that everybody may claim from."""

from collections.abc import Sequence

from engine.core.messages import Message
from engine.mafia.day import END_DEBATE
from engine.mafia.events import Dawned
from gui.kit.area import Area
from gui.kit.controls import Button, IconButton, Look
from gui.kit.layout import Box
from gui.kit.theme import NOTE
from gui.mafia.art import MafiaView, deck_faces
from gui.mafia.house_cards import HouseCardsScreen
from gui.mafia.seats import table_of
from gui.mafia.town import TownScreen
from gui.table.actions import Actions
from gui.table.round_table.moment import Beat
from gui.table.round_table.sky import place_sun
from gui.table.round_table.table import TableParts
from gui.table.widgets.deck import place_deck


class DebateScreen(TownScreen):
    """The day's talk, with its clock."""

    def __init__(self, view: MafiaView, actions: Actions) -> None:
        super().__init__(view, actions)
        minutes = view.setup.debate_minutes
        self._countdown = None if minutes is None else actions.countdown(minutes * 60)

    def beat(self, *, on_display: bool) -> Beat:
        report = self.view.all(Dawned)[-1].report
        about = self.text(f"mafia-report-{report}") if report else ""
        return Beat(title=Message("mafia-debate-title"), table=table_of(self.town), about=about, extra=self._sun)

    def buttons(self) -> Sequence[Button]:
        return [self.onward("mafia-to-vote", "hand-back-right", END_DEBATE)]

    def tools(self) -> list[Button]:
        house = IconButton("role-house", self.text("mafia-house-cards"), self._read_out, "script-text", Look.PLAIN)
        return [*super().tools(), *[house] * bool(self.view.setup.house_cards_dealt)]

    def fill_the_foot(self, room: Box) -> None:
        place_deck(self, room, deck_faces(self.text, self.view.setup.deck), NOTE)

    def _sun(self, area: Area, parts: TableParts) -> None:
        if self._countdown is not None:
            place_sun(area, parts, self._countdown, self.text("mafia-debate"), self.text, buttons=area is self)

    def _read_out(self) -> None:
        self.host.open_overlay(HouseCardsScreen(self.host, self.view.setup))
