"""The hands of the Judgment: as they are entered, and as they are shown."""

from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QWidget

from engine.core.audience import Seat
from engine.core.messages import Message
from engine.expedition.events import HandsShown
from engine.expedition.hands import YOURSELF, PickHands
from gui.expedition.boards.finale import FinaleBoard
from gui.expedition.seats import ExpeditionView, arrows_of, hand_notes
from gui.kit.controls import Button
from gui.kit.pressable import Action
from gui.table.actions import Actions
from gui.table.round_table.table import Arrow
from gui.table.widgets.seats import SeatView


class JudgmentBoard(FinaleBoard):
    """A board with hands on it, before anybody knows whose hands count."""

    def hands(self) -> list[list[Seat]]:
        """One item a seat."""
        return [list(pair) for pair in self.view.all(HandsShown)[-1].hands]

    def phase(self) -> Message:
        return Message("expedition-judgment")

    def title(self) -> Message:
        return Message("expedition-title-judgment")

    def shown(self, seat: Seat, usual: SeatView) -> SeatView:
        return replace(usual, notes=hand_notes(self.players, self.hands()[seat]) or usual.notes)

    def arrows(self) -> list[Arrow]:
        return arrows_of(self.hands())

    def buttons(self) -> list[Button]:
        return [self.continue_button()]


class HandsScreen(JudgmentBoard):
    """The entry of real hands: two presses for each player in seat order, and one to confirm them all."""

    def __init__(self, view: ExpeditionView, actions: Actions) -> None:
        super().__init__(view, actions)
        assert isinstance(view.question, PickHands)
        self._pairs: dict[Seat, list[Seat]] = actions.drafts.setdefault(
            view.question.key, {seat: [] for seat in view.question.pointers}
        )
        self._pressed: list[Seat] = [seat for seat, pair in self._pairs.items() for _ in pair]

    @property
    def _pointer(self) -> Seat | None:
        return next((seat for seat, pair in self._pairs.items() if len(pair) < 2), None)

    def hands(self) -> list[list[Seat]]:
        return [self._pairs.get(seat, []) for seat in range(len(self.players))]

    def arrows(self) -> list[Arrow]:
        """Only those of the last player entered, or the table would be a tangle."""
        return [arrow for arrow in super().arrows() if arrow.source in self._pressed[-1:]]

    def title(self) -> Message:
        if self._pointer is None:
            return Message("expedition-title-hands-in")
        return Message("expedition-title-hands", name=self.name_of(self._pointer))

    def about(self) -> str:
        if self._pointer is None:
            return self.text("expedition-about-hands-in")
        return self.text("expedition-about-hands") * (len(self._pairs) > 1)

    def first_focus(self) -> QWidget | None:
        return self.named()["confirm" if self._pointer is None else f"seat-{self._pointer}"]

    def shown(self, seat: Seat, usual: SeatView) -> SeatView:
        return replace(super().shown(seat, usual), picked=seat == self._pointer)

    def why_not(self, seat: Seat) -> str:
        if self._pointer is None:
            return ""
        if seat == self._pointer:
            return self.text(YOURSELF)
        return self.text("pick-twice") * (seat in self._pairs[self._pointer])

    def on_seat(self, seat: Seat) -> Action | None:
        if self._pointer is not None:
            return partial(self._point, self._pointer, seat)
        return partial(self._enter_again, seat) if seat in self._pairs else None

    def buttons(self) -> list[Button]:
        text, answer = self.text, [list(pair) for pair in self._pairs.values()]
        refusal = text("expedition-hands-missing") * (self._pointer is not None)
        undo = Button("undo-hand", text("expedition-undo-hand"), self.undo, icon="undo").as_harmless()
        return [undo] * bool(self._pressed) + [
            self.gold("confirm", "confirm", partial(self.do.answer, answer), refusal)
        ]

    def undo(self) -> None:
        if not self._pressed:
            super().undo()
            return
        self._pairs[self._pressed.pop()].pop()
        self.rebuild()

    def _point(self, pointer: Seat, target: Seat) -> None:
        self._pairs[pointer].append(target)
        self._pressed.append(pointer)
        if self._pointer != pointer:
            self.ignore_presses_briefly()  # Or a double click would be the next player's hand.
        self.rebuild()
        if self._pointer is None:
            self.focus_on("confirm")

    def _enter_again(self, seat: Seat) -> None:
        self._pairs[seat].clear()
        self._pressed = [each for each in self._pressed if each != seat]
        self.rebuild()
