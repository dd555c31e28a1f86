"""The hold before the cards are shown, and the moment in which they turn."""

from collections.abc import Sequence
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
from gui.kit.theme import DISPLAY_SMALL, NAME
from gui.mafia.art import MafiaView, card_face
from gui.mafia.badges import badge
from gui.mafia.end.hunches import hunch_arrows
from gui.mafia.seats import seated, table_of, unmasked
from gui.mafia.sombra.gate import console_button
from gui.mafia.town import TownMoment
from gui.table.actions import Actions
from gui.table.reveal_gate import RevealGate
from gui.table.round_table.moment import Beat
from gui.table.round_table.seating import MOST_AT_AN_OVAL
from gui.table.round_table.table import TableParts, TableView
from gui.table.widgets.cards import card_picture
from gui.table.widgets.seats import SeatView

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
        end, town, seats = self.view.all(Revealed)[-1], self.town, range(len(self.players))
        shown = [unmasked(self.text, self.view.setup, seat, card) for seat, card in zip(town, end.cards, strict=True)]
        mafia = [seat for seat in seats if self.view.setup.roles[end.cards[seat]].side == MAFIA]
        by_night = {seat for told in rounds(self.view.events) if told.dawn for seat in told.dawn.dead}
        hidden = [seat for seat in seats if town[seat].face is None]
        dead = [seat for seat in hidden if seat in by_night and seat not in (*end.alive, *mafia)]
        living = [seat for seat in hidden if seat in end.alive and seat not in mafia]
        # The voted out and some of the living stay face down, or the last beat would have nothing left to tell.
        first = living[: len(living) // 2]
        beats = []
        for title, turning, up in (("mafia-unmask-dead", dead, dead), ("mafia-unmask-living", first, dead + first)):
            table, cues = table_of([(shown if seat in up else town)[seat] for seat in seats]), _flips(turning)
            beat = Beat(title=Message(title), table=table, cues=cues, sound="flip", seconds=_BEAT_SECONDS)
            beats += [beat] * bool(turning)
        named = self.sentences.headline("mafia-unmask-mafia", mafia)
        table, cues = _with_the_mafia_lit(shown, mafia), _flips([seat for seat in hidden if seat not in dead + first])
        last = Beat(title=named, table=table, cues=cues, sound="reveal", seconds=None)
        if len(seats) > MOST_AT_AN_OVAL and len(mafia) > 1:
            line_up = [Flip(f"line-up-{seat}", order * _LINE_UP_STAGGER) for order, seat in enumerate(mafia)]
            last = replace(last, cues=cues + line_up, extra=partial(self._line_up, mafia))
        return [*beats, last, *self._sealed_guesses(shown)]

    def _line_up(self, mafia: Sequence[Seat], area: Area, parts: TableParts) -> None:
        """At the largest tables the cards are small, so the mafia's are laid out in the middle too."""
        cards, style = self.view.all(Revealed)[-1].cards, NAME if area is self else DISPLAY_SMALL
        for seat, cell in zip(mafia, parts.middle.across(len(mafia), SIDE / 2, gap=GAP), strict=True):
            picture, name = cell.centred(height=cell.width() * CARD_RATIO + style.height()).rows(FILL, style.height())
            face = replace(card_face(self.text, self.view.setup, cards[seat]), name="", footnote="")
            area.place(card_picture(face, name=f"line-up-{seat}"), picture.fitted(CARD_RATIO))
            area.label(elided(self.players[seat].name, style, name.width()), style, name)

    def _sealed_guesses(self, shown: Sequence[SeatView]) -> list[Beat]:
        guesses, seats, scores = [hunch for hunch in self.view.all(HunchScored) if hunch.hunch == SEALED], [*shown], []
        for seat in dict.fromkeys(guess.seat for guess in guesses):
            marks = [guess.right for guess in guesses if guess.seat == seat]
            scores.append(self.text("mafia-seal-score", name=seats[seat].name, right=sum(marks), of=len(marks)))
            seats[seat] = replace(seats[seat], faded=False, picked=True, badges=[badge(self.text, "sealed")])
        title, table = Message("mafia-seals-broken"), table_of(seats, arrows=hunch_arrows(guesses))
        return [Beat(title=title, table=table, about=" · ".join(scores), sound="flip", seconds=None)] * bool(guesses)


def _with_the_mafia_lit(shown: Sequence[SeatView], mafia: Sequence[Seat]) -> TableView:
    seats = [replace(each, picked=True, faded=False) if seat in mafia else each for seat, each in enumerate(shown)]
    return table_of(seats, spotlight=mafia[0] if len(mafia) == 1 else None)


def _flips(seats: Sequence[Seat]) -> list[Flip]:
    return [Flip(f"card-{seat}", order * _FLIP_STAGGER) for order, seat in enumerate(seats)]
