"""The public steps of the Finale: the talk, the silence or the moonrise, and the Red Moon."""

from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QWidget

from engine.core.audience import Seat
from engine.core.messages import Message
from engine.expedition.events import SteppedForwardFalsely
from engine.expedition.finale import END_TALK, MOONRISE, NOBODY, RolePick
from engine.expedition.roles import BESIDE_THE_SEER, role_name
from gui.expedition.art import role_badge
from gui.expedition.boards.board import BoardScreen
from gui.expedition.boards.rounds import PickScreen
from gui.expedition.widgets.night_timer import NightTimer
from gui.kit.area import Area
from gui.kit.controls import Button
from gui.kit.drawing.scenes import Scene
from gui.kit.layout import SIDE, Box
from gui.kit.pressable import Action
from gui.kit.theme import WOLF, Style
from gui.table.round_table.table import TableParts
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
