"""The debate: the sun that times it, the record so far, and what the living and the dead may do meanwhile."""

from collections.abc import Sequence
from dataclasses import replace

from engine.core.messages import Message
from engine.mafia.day import END_DEBATE, Debate
from engine.mafia.events import Sealed
from engine.mafia.story import rounds
from gui.kit.area import Area
from gui.kit.controls import Button, IconButton, Look
from gui.kit.drawing.card_art import CardFace
from gui.kit.drawing.typeset import text_height
from gui.kit.layout import FILL, GAP, SIDE, Box
from gui.kit.theme import BODY, DISPLAY_SMALL, FINE_PRINT, MUTED, NOTE
from gui.mafia.art import MafiaView, deck_faces, listed_roles
from gui.mafia.day.asides import SealScreen, forward_buttons
from gui.mafia.record import digest, place_digest
from gui.mafia.seats import off_the_cloth, table_of
from gui.mafia.town import TownScreen
from gui.table.actions import Actions
from gui.table.round_table.moment import Beat
from gui.table.round_table.seating import MOST_IN_A_HORSESHOE
from gui.table.round_table.sky import place_sun
from gui.table.round_table.table import TableParts
from gui.table.widgets.deck import place_deck
from gui.table.widgets.role_list import DeckPage
from gui.table.widgets.seats import SeatView

_ROOM_A_ROLE = 80
_ROOM_FOR_THE_DECK = 130
_SUN_ALONE, _SUN_AND_BUTTONS = 160, 410


class DebateScreen(TownScreen):
    """The day's talk, with its clock. The cards make way for the record, and each player wears their last vote."""

    def __init__(self, view: MafiaView, actions: Actions) -> None:
        super().__init__(view, actions)
        minutes = view.setup.debate_minutes
        self._countdown = None if minutes is None else actions.countdown(minutes * 60)

    def beat(self, *, on_display: bool) -> Beat:
        return Beat(title=Message("mafia-debate-title"), table=table_of(self._seats()), extra=self._extra)

    def buttons(self) -> Sequence[Button]:
        return [
            self.onward(
                "mafia-to-accusations" if self.view.setup.accusations else "mafia-to-vote",
                "hand-back-right",
                END_DEBATE,
            )
        ]

    def tools(self) -> list[Button]:
        text, debate = self.text, self.view.question
        assert isinstance(debate, Debate)
        roles = IconButton("deck", text("tonights-roles"), self._open_deck, "cards", Look.PLAIN)
        seal = [Button("seal", text("mafia-seal"), self._seal, icon="email-seal")] if debate.may_seal else []
        return [*super().tools(), roles, self.record_button(), *seal, *forward_buttons(self)]

    def fill_the_foot(self, room: Box) -> None:
        faces = self._deck()
        if room.width() >= max(SIDE, _ROOM_A_ROLE * (len(set(faces)) + 1)):
            place_deck(self, room, faces, NOTE.but(least=FINE_PRINT))

    def _deck(self) -> list[CardFace]:
        return deck_faces(self.text, self.view.setup.deck, self.view.setup.house_cards)

    def _seats(self) -> list[SeatView]:
        votes = [vote for told in rounds(self.view.events) for vote in told.votes if not vote.runoff]
        seats = off_the_cloth(self.town)
        for voter, target in votes[-1].votes if votes else ():
            if target is not None and not seats[voter].notes:
                tag = self.text("mafia-tag-vote", name=seats[target].name)
                seats[voter] = replace(seats[voter], notes=[tag], colour=MUTED)
        return seats

    def _record(self) -> list[str]:
        """With what holds only today."""
        words, told, silenced = self.sentences, rounds(self.view.events), self.view.state.silenced
        sealed = [event.seat for event in told[-1].by_day if isinstance(event, Sealed)][-1:]
        today = [
            words.say(line, seats) for line, seats in (("mafia-sealed", sealed), ("mafia-silenced", silenced)) if seats
        ]
        return [*digest(told, words, self.view.setup), *today]

    def _extra(self, area: Area, parts: TableParts) -> None:
        room = parts.middle
        if len(parts.seats) > MOST_IN_A_HORSESHOE and self._countdown is not None:
            sun, room = room.columns(_SUN_AND_BUTTONS if area is self else _SUN_ALONE, FILL, gap=GAP)
            parts = parts._replace(middle=sun)
        lines, style = self._record(), BODY.but(least=FINE_PRINT) if area is self else DISPLAY_SMALL
        needed = sum(text_height(line, style, room.width() - 4 * GAP) + 2 for line in lines) + 3 * GAP
        if (
            area is not self
            and len(parts.seats) <= MOST_IN_A_HORSESHOE
            and room.height() - needed >= _ROOM_FOR_THE_DECK
        ):
            room, deck = room.rows(needed, FILL)
            place_deck(area, deck, self._deck(), style)
        place_digest(area, room, lines, style)
        if self._countdown is not None:
            place_sun(area, parts, self._countdown, self.text("mafia-debate"), self.text, buttons=area is self)

    def _open_deck(self) -> None:
        self.host.open_overlay(DeckPage(self.host, self.text, listed_roles(self.text, self.view.setup)))

    def _seal(self) -> None:
        self.host.open_overlay(SealScreen(self.view, self.do))
