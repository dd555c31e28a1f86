"""What a human Sombra's private screens share: the table with every role, the log, and going back."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from engine.core.audience import Seat
from engine.mafia.events import DAWN_UNDONE
from engine.mafia.mending import RECOUNT, UNDO
from engine.mafia.rules import MafiaState
from engine.mafia.setup import MafiaSetup
from engine.mafia.story import chapters
from engine.mafia.table import UNKNOWN
from gui.kit.area import Area
from gui.kit.controls import Button, IconButton, Look
from gui.kit.layout import GAP, Box
from gui.kit.theme import GOLD, MUTED, NOTE
from gui.mafia.art import card_rule, page_of
from gui.mafia.recap import chapter_title, lines_of
from gui.mafia.seats import toggled, town_seats, unmasked
from gui.mafia.words import Sentences
from gui.table.round_table.table import MIDNIGHT, Place, Press, TableView, place_table
from gui.table.secrets.content import secret_face
from gui.table.secrets.screen import PICK, SecretScreen
from gui.table.widgets.notes import Note, place_notes
from gui.table.widgets.seats import SeatView

_MASKED = "masked"


class Desk(SecretScreen[MafiaSetup, MafiaState]):
    """A private screen of the Sombra. With the roles masked, only a seat that has been pressed shows its own."""

    close_quarters_scale = 0.8
    seats: tuple[Seat, ...] = ()

    @property
    def masked(self) -> bool:
        return bool(self.do.drafts.get(_MASKED))

    def start_afresh(self) -> None:
        self.seats = ()
        super().start_afresh()
        self.setFocus()

    def clear_secrets(self) -> None:
        self.seats = ()
        super().clear_secrets()

    def escape(self) -> None:
        self.close_overlay()

    def build_bar(self) -> None:
        text = self.text
        hide = IconButton("hide", text("mafia-console-hide"), self.close_overlay, "eye-off")
        mask = Button("mask", text("mafia-console-mask"), self._mask, icon="domino-mask", picked=self.masked)
        self.top_bar(hide, text("mafia-console-title"), text("mafia-console-escape"), mask)

    def pick_seat(self, most: int, seat: Seat) -> None:
        self.seats = toggled(self.seats, seat, most)
        self.rebuild()

    def place_town(self, area: Area, room: Box, dress: Callable[[Seat, SeatView], tuple[SeatView, Press]]) -> None:
        """`dress` adds to a seat, and says what pressing it does."""
        text, setup, cards, places = self.text, self.view.setup, self.view.state.cards or (), []
        for seat, public in enumerate(town_seats(text, self.players, self.view.state)):
            shown, press = dress(seat, replace(public, has_card=True, picked=seat in self.seats))
            if (card := cards[seat]) != UNKNOWN and (seat in self.seats or not self.masked):
                shown = unmasked(text, setup, shown, card)
                face = shown.face and secret_face(shown.face, plain=True) if self.at_close_quarters else shown.face
                shown = replace(shown, face=face, colour=self.team_colour(shown.colour))
                tip = card_rule(text, setup, card) if card in setup.house_cards_by_id else ""
                press = press._replace(tip=tip, on_rule=partial(self.open_rules, page_of(card)))
            places.append(Place(shown, press))
        place_table(area, room, TableView(places=places, cloth=MIDNIGHT, prefix=PICK))

    def place_log(self, area: Area, room: Box) -> None:
        """Every night and day so far."""
        text, notes, words = self.text, [], Sentences(self.text, self.players)
        for chapter in chapters(self.view.events, self.view.setup.players):
            if chapter.by_day or chapter.told.truth:
                notes.append(Note(text(chapter_title(chapter)), colour=GOLD))
                notes += [Note(line.words, line.badge) for line in lines_of(chapter, words, self.view.setup)]
        if self.masked or not notes:
            notes = [Note(text("mafia-console-log-masked" if self.masked else "nothing-yet"), colour=MUTED)]
        name = f"log-{len(notes)}"
        place_notes(area, room.inset(-GAP / 2, 0), name, text("mafia-console-earlier"), notes, NOTE).to_the_end()

    def ways_back(self) -> list[Button]:
        text, question, last, buttons = self.text, self.view.question, self.view.state.undoable, []
        if question and last and question.refusal(UNDO) is None:
            label = text("mafia-mend-undo-dawn" if last.what == DAWN_UNDONE else "mafia-mend-undo")
            buttons.append(Button("mend-undo", label, partial(self.do.answer, UNDO), icon="undo"))
        if question and question.refusal(RECOUNT) is None:
            recount = partial(self.do.answer, RECOUNT)
            buttons.append(Button("mend-vote", text("mafia-mend-vote"), recount, Look.PLAIN, icon="vote"))
        return buttons

    def _mask(self) -> None:
        self.do.drafts[_MASKED] = not self.masked
        self.rebuild()
