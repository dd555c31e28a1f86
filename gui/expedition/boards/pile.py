"""The cards that an expedition brings home."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial

from PySide6.QtGui import QKeyEvent, QMouseEvent

from engine.core.audience import Seat
from engine.core.events import Event
from engine.core.messages import Message
from engine.expedition.events import CardTurned
from engine.expedition.rules import TURN_CARD, suspects
from engine.expedition.story import Expedition
from engine.expedition.table import Phase
from gui.expedition.art import choice_face
from gui.expedition.boards.board import BoardScreen
from gui.expedition.boards.suspicions import Suspicions
from gui.expedition.seats import FINALE_PHASES, ExpeditionView, short_name, with_token
from gui.kit.area import Area, cached_drawing
from gui.kit.controls import Button
from gui.kit.drawing.card_art import CARD_RATIO
from gui.kit.layout import FILL, GAP, Box
from gui.kit.motion import Cue, Flip
from gui.kit.pressable import Action
from gui.kit.theme import Style
from gui.table.actions import Actions
from gui.table.round_table.table import Arrow
from gui.table.widgets.cards import CardButton, card_picture
from gui.table.widgets.figures import draw_tag
from gui.table.widgets.seats import SeatView

TURN_SECONDS = 1.1
_WIDEST_CARD = 170


class PileScreen(BoardScreen):
    """The shuffled pile. A press on a card turns it, and the gold button has them turn one after another.

    Whichever card is pressed shows the next of the pile, so its place says nothing. Among bots, people may then
    press whom they suspect.
    """

    def __init__(self, view: ExpeditionView, actions: Actions) -> None:
        super().__init__(view, actions)
        self._face_up = list(range(len(self.row.turned)))
        """The places of the cards, in the order in which they were turned."""
        self._is_turning = False
        self._next = self.host.clock.alarm(self, self._turn_on)
        self._suspicions = Suspicions(view.setup.people)

    @property
    def _bots_listen(self) -> bool:
        return self.view.state.phase is Phase.SUSPICION

    @property
    def row(self) -> Expedition:
        return self.rows[self.view.state.expedition - 1]

    def stays_for(self, view: ExpeditionView) -> bool:
        return self.view.state.phase is Phase.RESULT

    def cues(self, event: Event) -> Iterable[Cue]:
        return [Flip(f"card-{self._face_up[-1]}")] if isinstance(event, CardTurned) else []

    def current(self) -> int:
        return self.view.state.expedition

    def title(self) -> Message:
        row = self.row
        if row.fail_cards is None:
            return Message("expedition-title-turn")
        return Message("expedition-title-success" if row.success else "expedition-title-failure", count=row.fail_cards)

    def about(self) -> str:
        if self.row.success is None:
            return self.text("expedition-pile-about", count=self.row.stage.fails_needed)
        if self._bots_listen:
            return self._invitation()
        phase = self.view.state.phase
        then = "reveal" if phase is Phase.REVEAL else "talk" if phase in FINALE_PHASES else "next-leader"
        return self.text(f"expedition-then-{then}", count=self.view.setup.failure_limit)

    def is_verdict(self) -> bool:
        return self.row.success is not None

    def shown(self, seat: Seat, usual: SeatView) -> SeatView:
        usual = replace(usual, shaded=seat not in self.row.team, picked=seat == self._suspicions.pressed)
        if (suspect := self._suspicions.suspects.get(seat)) is not None:
            note = self.text("expedition-note-suspects", name=short_name(self.players, suspect))
            usual = replace(usual, notes=[note])
        return with_token(self.text, usual) if seat == self.row.magic and self.is_verdict() else usual

    def arrows(self) -> list[Arrow]:
        return [Arrow(*pair) for pair in self._suspicions.suspects.items()]

    def on_seat(self, seat: Seat) -> Action | None:
        is_offered = self._bots_listen and (self._suspicions.speaker is not None or seat in self.view.setup.people)
        return partial(self._press_seat, seat) if is_offered else None

    def build_footnote(self, area: Area, line: Box, style: Style) -> None:
        """The cards need no key."""

    def fill_the_cloth(self, area: Area, room: Box, style: Style) -> None:
        """A card's name lies beneath it, since the words on its face would be too small from across the room."""
        text, row = self.text, self.row
        turned = dict(zip(self._face_up, row.turned, strict=False))
        cards, names = room.centred(height=_WIDEST_CARD * CARD_RATIO + style.height()).rows(FILL, style.height() + 2)
        cells = zip(*(box.across(len(row.team), _WIDEST_CARD, GAP) for box in (cards, names)), strict=True)
        for place, (cell, line) in enumerate(cells):
            whose, box = text("expedition-pile-card", number=place + 1), cell.fitted(CARD_RATIO)
            if place not in turned:
                back = (
                    CardButton(f"turn-{place}", None, partial(self._turn, place))
                    if area is self
                    else card_picture(None)
                )
                area.place(back, box).setAccessibleName(f"{whose}: {text('expedition-face-down')}")
                continue
            face = choice_face(text, turned[place])
            picture = card_picture(replace(face, name="", footnote=""), name=f"card-{place}")
            area.place(picture, box).tell(f"{whose}: {face.said}")
            area.place(cached_drawing(draw_tag, face.name, style.but(colour=face.colour, bold=True)), line)

    def buttons(self) -> list[Button]:
        if self._suspicions.suspects:
            return [self.gold("continue", "expedition-tell-bots", self._tell_the_bots)]
        if self.is_verdict():
            return [self.continue_button()]
        return [] if self._is_turning else [self.gold("turn", "expedition-turn-cards", self._turn_on)]

    def go_under(self) -> None:
        self._next.cancel()
        super().go_under()
        if self._is_turning:
            self._is_turning = False
            self.rebuild()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._hurry()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self._is_turning and event.text().isalnum():
            self._hurry()
        else:
            super().keyPressEvent(event)

    def _invitation(self) -> str:
        if (pressed := self._suspicions.pressed) is not None:
            return self.text("expedition-suspect-whom", name=self.name_of(pressed))
        return self.text("expedition-suspect-alone" if len(self.view.setup.people) == 1 else "expedition-suspect-who")

    def _press_seat(self, seat: Seat) -> None:
        self._suspicions.press(seat)
        self.ignore_presses_briefly()
        self.rebuild()

    def _tell_the_bots(self) -> None:
        for pair in self._suspicions.suspects.items():
            self.do.answer(suspects(*pair))

    def _hurry(self) -> None:
        if self._is_turning and self.takes_press("turn", harmless=False):
            self._turn_on()

    def _turn_on(self) -> None:
        """With motion off they all turn at once."""
        self._is_turning = True
        face_down = [place for place in range(len(self.row.team)) if place not in self._face_up]
        for place in face_down[: 1 if self.host.settings.motion else None]:
            self._turn(place)

    def _turn(self, place: int) -> None:
        self._face_up.append(place)
        self.do.answer(TURN_CARD)
        self.host.play_sound({None: "flip", True: "success", False: "fail"}[self.row.success])
        if self.is_verdict():
            self._is_turning = False
            self._next.cancel()
        elif self._is_turning:
            self._next.set(TURN_SECONDS)
