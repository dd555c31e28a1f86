"""The hold before the cards are shown, and the moment in which they turn."""

from collections.abc import Container, Sequence
from dataclasses import replace
from functools import partial

from engine.core.audience import Seat
from engine.core.hunches import HunchScored
from engine.core.messages import Message
from engine.mafia.events import Revealed
from engine.mafia.hunches import SEALED
from engine.mafia.roles import MAFIA
from engine.mafia.rules import MafiaState
from engine.mafia.setup import HUMAN_SOMBRA, MafiaSetup
from engine.mafia.story import rounds
from engine.mafia.table import REVEAL
from gui.kit.area import Area
from gui.kit.controls import Button
from gui.kit.drawing.card_art import CARD_RATIO
from gui.kit.drawing.typeset import elided
from gui.kit.layout import FILL, GAP, SIDE
from gui.kit.motion import Flip
from gui.kit.theme import DISPLAY_SMALL, GOOD, MUTED, NAME
from gui.mafia.art import MafiaView, card_face
from gui.mafia.badges import badge
from gui.mafia.seats import seated, table_of, unmasked
from gui.mafia.sombra.gate import console_button
from gui.mafia.town import TownMoment
from gui.table.actions import Actions
from gui.table.reveal_gate import RevealGate
from gui.table.round_table.moment import Beat
from gui.table.round_table.seating import MOST_IN_A_HORSESHOE
from gui.table.round_table.table import Arrow, TableParts, TableView
from gui.table.widgets.cards import card_picture

_FLIP_STAGGER = 0.04
_LINE_UP_STAGGER = 0.25
_BEAT_SECONDS = 2.6


class TownRevealGate(RevealGate[MafiaSetup, MafiaState]):
    """The hold on the cloth. It is the last place at which a human Sombra can undo what decided the game."""

    def __init__(self, view: MafiaView, actions: Actions) -> None:
        super().__init__(view, actions, Message("mafia-decided"), REVEAL)

    def build(self) -> None:
        super().build()
        if self.view.setup.way == HUMAN_SOMBRA:
            self.place_buttons(self.frame().foot, console_button(self), from_left=True)

    def table(self) -> TableView:
        return table_of(seated(self.text, self.players, self.view))


class Unmasking(TownMoment):
    """The cards turn, the mafia's last of all. Who has won comes after it."""

    tells = (Revealed,)

    def phase(self) -> Message:
        return Message("phase-reveal")

    def last_label(self) -> str:
        return self.text("mafia-to-result")

    def tools(self) -> list[Button]:
        return []

    def beats(self) -> Sequence[Beat]:
        end, seats = self.view.all(Revealed)[-1], range(len(self.players))
        mafia = [seat for seat in seats if self.view.setup.roles[end.cards[seat]].side == MAFIA]
        by_night = {seat for told in rounds(self.view.events) if told.dawn for seat in told.dawn.dead}
        dead = [seat for seat in seats if seat in by_night and seat not in (*end.alive, *mafia)]
        living = [seat for seat in end.alive if seat not in mafia]
        # The voted out and some of the living stay face down, or the last beat would have nothing left to tell.
        first = living[: len(living) // 2]
        turns = [
            (Message("mafia-unmask-dead"), dead, dead),
            (Message("mafia-unmask-living"), first, dead + first),
        ]
        beats = [
            Beat(title=title, table=self._table(up), cues=_flips(turning), sound="flip", seconds=_BEAT_SECONDS)
            for title, turning, up in turns
            if turning
        ]
        title, rest = (
            self.sentences.headline("mafia-unmask-mafia", mafia),
            [seat for seat in seats if seat not in dead + first],
        )
        last = Beat(title=title, table=self._table(seats, mafia), cues=_flips(rest), sound="reveal", seconds=None)
        if len(seats) > MOST_IN_A_HORSESHOE and len(mafia) > 1:
            cues = [
                *last.cues,
                *(Flip(f"line-up-{seat}", order * _LINE_UP_STAGGER) for order, seat in enumerate(mafia)),
            ]
            last = replace(last, cues=cues, extra=partial(self._line_up, mafia))
        return [*beats, last, *self._sealed_guesses()]

    def _line_up(self, mafia: Sequence[Seat], area: Area, parts: TableParts) -> None:
        """At a large table the cards are held, and small, so the mafia's are laid out on the cloth too."""
        cards, style = self.view.all(Revealed)[-1].cards, NAME if area is self else DISPLAY_SMALL
        for seat, cell in zip(mafia, parts.middle.across(len(mafia), SIDE / 2, gap=GAP), strict=True):
            picture, name = cell.centred(height=cell.width() * CARD_RATIO + style.height()).rows(FILL, style.height())
            face = replace(card_face(self.text, self.view.setup, cards[seat]), name="", footnote="")
            area.place(card_picture(face, name=f"line-up-{seat}"), picture.fitted(CARD_RATIO))
            area.label(elided(self.players[seat].name, style, name.width()), style, name)

    def _sealed_guesses(self) -> list[Beat]:
        guesses = [hunch for hunch in self.view.all(HunchScored) if hunch.hunch == SEALED]
        table, scores = self._table(range(len(self.players))), []
        places = list(table.places)
        for seat in dict.fromkeys(guess.seat for guess in guesses):
            marks = [guess.right for guess in guesses if guess.seat == seat]
            scores.append(self.text("mafia-seal-score", name=self.players[seat].name, right=sum(marks), of=len(marks)))
            shown = replace(places[seat].seat, faded=False, picked=True, badges=[badge(self.text, "sealed")])
            places[seat] = replace(places[seat], seat=shown)
        arrows = [Arrow(guess.seat, int(guess.pick), GOOD if guess.right else MUTED) for guess in guesses]
        title, table = Message("mafia-seals-broken"), replace(table, places=places, arrows=arrows)
        return [Beat(title=title, table=table, about=" · ".join(scores), sound="flip", seconds=None)] * bool(guesses)

    def _table(self, face_up: Container[Seat], lit: Sequence[Seat] = ()) -> TableView:
        cards, seats = self.view.all(Revealed)[-1].cards, self.town
        for seat, shown in enumerate(seats):
            if seat in face_up:
                marked = replace(shown, picked=seat in lit, faded=shown.faded and bool(lit) and seat not in lit)
                seats[seat] = unmasked(self.text, self.view.setup, marked, cards[seat])
        return table_of(seats, spotlight=lit[0] if len(lit) == 1 else None)


def _flips(seats: Sequence[Seat]) -> list[Flip]:
    return [Flip(f"card-{seat}", order * _FLIP_STAGGER) for order, seat in enumerate(seats)]
