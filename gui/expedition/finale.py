"""The public steps of the Finale: the talk, the silence or the moonrise, and the Red Moon or the Judgment."""

from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QWidget

from engine.core.audience import Seat
from engine.core.messages import Message
from engine.expedition.events import HandsShown, SteppedForwardFalsely
from engine.expedition.finale import END_TALK, MOONRISE, NOBODY, RolePick
from engine.expedition.hands import YOURSELF, PickHands
from engine.expedition.roles import BESIDE_THE_SEER, role_name
from gui.expedition.art import role_badge
from gui.expedition.board import BoardScreen
from gui.expedition.night_timer import NightTimer
from gui.expedition.rounds import PickScreen
from gui.expedition.seats import ExpeditionView, arrows_of, hand_notes
from gui.kit.area import Area
from gui.kit.controls import Button
from gui.kit.drawing.scenes import Scene
from gui.kit.layout import SIDE, Box
from gui.kit.pressable import Action
from gui.kit.theme import WOLF, Style
from gui.table.actions import Actions
from gui.table.round_table.table import Arrow, TableParts
from gui.table.widgets.countdown import Countdown
from gui.table.widgets.seats import SeatView

_NIGHT_TIMER = 132


class FinaleBoard(BoardScreen):
    """A board of the Finale, on which nobody leads any more."""

    scene = Scene.TRAIL_NIGHT
    rule_page = "finale"

    def phase(self) -> Message:
        return Message("expedition-visit-finale")

    def build_footnote(self, area: Area, line: Box, style: Style) -> None:
        area.label(self.text("expedition-judgment-rule", count=self.view.setup.tolerance), style, line)

    def place_timer(self, area: Area, parts: TableParts, countdown: Countdown, purpose: str) -> None:
        """There is no sun at night, and the moon has the other corner."""
        corner = Box(parts.sky.left(), parts.sky.top(), _NIGHT_TIMER, _NIGHT_TIMER)
        area.place(NightTimer(countdown, purpose, self.text), corner)


class TalkScreen(FinaleBoard):
    """The talk that opens the Finale."""

    is_timed = True

    def title(self) -> Message:
        return Message("expedition-title-talk")

    def about(self) -> str:
        return self.text("expedition-about-talk")

    def speech(self) -> dict[Seat, str]:
        return {}

    def buttons(self) -> list[Button]:
        return [self.gold("end-talk", "expedition-end-talk", partial(self.do.answer, END_TALK))]


class SilenceScreen(FinaleBoard, PickScreen):
    """The silence of an open Finale. A seat that is pressed steps forward, once that is confirmed."""

    def title(self) -> Message:
        if false := self.view.last(SteppedForwardFalsely):
            return Message("expedition-title-false", name=self.name_of(false.seat))
        return Message("expedition-title-silence")

    def first_focus(self) -> QWidget | None:
        return self.named()["nobody"]

    def on_seat(self, seat: Seat) -> Action:
        return partial(self.choose, None if seat == self.picked else seat)

    def buttons(self) -> list[Button]:
        nobody = partial(self.do.answer, NOBODY)
        if self.picked is None:
            return [self.gold("nobody", "expedition-nobody-steps", nobody)]
        step = self.gold("confirm", "expedition-steps-forward", partial(self.do.answer, self.picked))
        return [Button("nobody", self.text("expedition-nobody-steps"), nobody), step]


class MoonriseScreen(FinaleBoard):
    """The pause after a secret Finale's lap, before the table learns whether the Red Moon rises."""

    def title(self) -> Message:
        return Message("expedition-title-moonrise")

    def about(self) -> str:
        return self.text("expedition-about-moonrise")

    def buttons(self) -> list[Button]:
        return [self.gold("moonrise", "expedition-look-up", partial(self.do.answer, MOONRISE))]


class RedMoonScreen(FinaleBoard, PickScreen):
    """The screen on which the Moonlight Wolf names the Seer, and then one more seat."""

    scene = Scene.TRAIL_RED

    def phase(self) -> Message:
        return Message("expedition-red-moon")

    def build_footnote(self, area: Area, line: Box, style: Style) -> None:
        area.label(self.text("expedition-red-moon-rule"), style, line)


class RolePickScreen(RedMoonScreen):
    """The screen on which the Moonlight Wolf names the role of that second seat."""

    @property
    def _other(self) -> Seat:
        assert isinstance(self.pick, RolePick)
        return self.pick.seat

    def title(self) -> Message:
        wolf, other = self.name_of(self.view.state.decider), self.name_of(self._other)
        return Message("expedition-title-name-role", name=wolf, other=other)

    def first_focus(self) -> QWidget | None:
        return self.named()[f"pick-{self.pick.options[0]}"]

    def shown(self, seat: Seat, usual: SeatView) -> SeatView:
        if seat != self._other or self.picked is None:
            return replace(usual, picked=seat == self._other)
        note = self.text("expedition-note-named", role=role_name(str(self.picked)))
        return replace(usual, picked=True, notes=[note], badges=[role_badge(str(self.picked), "")], colour=WOLF)

    def why_not(self, seat: Seat) -> str:
        return ""

    def on_seat(self, seat: Seat) -> None:
        return None

    def about(self) -> str:
        return "" if self.picked else super().about()

    def place_in_the_foot(self, room: Box) -> None:
        for role, cell in zip(BESIDE_THE_SEER, room.across(len(BESIDE_THE_SEER), SIDE * 0.6), strict=True):
            why, label = self.pick.refusal(role), self.text(role_name(role))
            refusal, picked = self.text(why) if why else "", role == self.picked
            button = Button(f"pick-{role}", label, partial(self.choose, role), refusal=refusal, picked=picked)
            self.place(button.as_harmless(), cell)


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
