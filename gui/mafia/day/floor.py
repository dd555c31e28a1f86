"""The steps at which somebody has the floor: accusations, a defence, last words and a last shot."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from engine.core.audience import Seat
from engine.core.messages import Message
from engine.mafia.day import END_ACCUSATIONS, Accusations
from engine.mafia.deaths import SPOKEN
from engine.mafia.table import Phase
from gui.kit.area import Area
from gui.kit.controls import Button, Look
from gui.kit.motion import Flip
from gui.kit.theme import GOLD
from gui.mafia.art import MafiaView, card_names
from gui.mafia.badges import badge
from gui.mafia.seats import arrows_of, off_the_cloth, table_of, unmasked
from gui.mafia.town import TownScreen
from gui.table.actions import Actions
from gui.table.round_table.moment import Beat
from gui.table.round_table.sky import place_sun
from gui.table.round_table.table import Press, TableParts


class AccusationsScreen(TownScreen):
    """The table names those who can be voted for."""

    def stays_for(self, view: MafiaView) -> bool:
        return isinstance(view.question, Accusations)

    @property
    def _accused(self) -> tuple[Seat, ...]:
        assert isinstance(self.view.question, Accusations)
        return self.view.question.accused

    def beat(self, *, on_display: bool) -> Beat:
        text, seats, presses = self.text, self.town, {}
        for seat, shown in enumerate(seats):
            if seat in self._accused:
                seats[seat] = replace(shown, picked=True, badges=[*shown.badges, badge(text, "suspect")])
            refusal = "" if seat in self.view.state.alive else text("mafia-barred-dead")
            presses[seat] = Press(partial(self.do.answer, seat), refusal)
        about = text("mafia-accusations-about" if on_display else "mafia-accusations-press")
        return Beat(title=Message("mafia-accusations-title"), table=table_of(seats, presses), about=about)

    def buttons(self) -> Sequence[Button]:
        if self._accused:
            return [self.onward("mafia-to-vote", "hand-back-right", END_ACCUSATIONS)]
        return [Button("nobody-accused", self.text("mafia-accuse-nobody"), partial(self.do.answer, END_ACCUSATIONS))]

    def tools(self) -> list[Button]:
        return [*super().tools(), self.record_button()]


class SpeechScreen(TownScreen):
    """A timed defence, or last words."""

    def __init__(self, view: MafiaView, actions: Actions) -> None:
        super().__init__(view, actions)
        self._kind = view.state.phase.value
        setup, defends = view.setup, view.state.phase is Phase.DEFENCE
        self._countdown = actions.countdown(setup.defence_seconds if defends else setup.last_words_seconds)

    def beat(self, *, on_display: bool) -> Beat:
        speaker = self.view.state.speaker
        assert speaker is not None
        seats = off_the_cloth(self.town)
        seats[speaker] = replace(seats[speaker], has_card=False, face=None, faded=False, picked=True)
        title = Message(f"mafia-speech-{self._kind}", name=self.players[speaker].name)
        return Beat(title=title, table=table_of(seats, spotlight=speaker), extra=self._sun)

    def buttons(self) -> Sequence[Button]:
        return [self.onward("mafia-spoken", "check-bold", SPOKEN)]

    def _sun(self, area: Area, parts: TableParts) -> None:
        place_sun(area, parts, self._countdown, self.text("mafia-speech-time"), self.text, buttons=area is self)


class ShotScreen(TownScreen):
    """Somebody who has died shows their card, and takes a living player along."""

    sound = "reveal"
    _target: Seat | None = None

    def arrived(self) -> None:
        self.play(Flip(f"card-{self.view.state.speaker}"))

    def beat(self, *, on_display: bool) -> Beat:
        text, state, setup, seats = self.text, self.view.state, self.view.setup, self.town
        shooter, card = state.speaker, state.speakers_card
        assert shooter is not None
        assert card is not None
        seats[shooter] = unmasked(text, setup, replace(seats[shooter], faded=False), card)
        if self._target is not None:
            seats[self._target] = replace(seats[self._target], picked=True, badges=[badge(text, "kill")])
        presses = {
            seat: Press(
                partial(self._aim, seat), "" if seat in state.alive else text("mafia-barred-dead"), harmless=True
            )
            for seat in range(len(seats))
            if seat != shooter
        }
        table = table_of(seats, presses, arrows=arrows_of([(shooter, self._target)], GOLD))
        title = Message("mafia-shot-title", name=self.players[shooter].name)
        about = text("mafia-shot-about", role=card_names(text, setup, card)[0])
        return Beat(title=title, table=table, about=about)

    def buttons(self) -> Sequence[Button]:
        refusal, fire = self.text("choose-first") * (self._target is None), partial(self.do.answer, self._target)
        return [Button("confirm", self.text("mafia-shoot"), fire, Look.GOLD, icon="bow-arrow", refusal=refusal)]

    def _aim(self, seat: Seat) -> None:
        self._target = seat
        self.rebuild()
