"""The public steps of a round: the team, the cards turned over, the next leader and the amulet."""

from collections.abc import Callable
from enum import StrEnum
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QWidget

from engine.core.audience import Seat
from engine.core.messages import Message
from engine.core.picks import PickTeam
from engine.expedition.events import Returned
from engine.expedition.rules import TURN_CARD
from engine.expedition.table import Phase
from gui.expedition.art import choice_face, mark
from gui.expedition.board import Board, ExpeditionView, TimedBoard, name_on_display
from gui.expedition.seats import SeatLook
from gui.kit.area import Area
from gui.kit.controls import chips
from gui.kit.drawing.card_art import CardFace
from gui.kit.pressable import Action
from gui.kit.theme import BODY, DISPLAY_BODY
from gui.table.screen import Screen
from gui.table.stage import Stage
from gui.table.widgets.cards import CardButton, card_picture
from gui.table.widgets.tokens import row_of


class _Step(StrEnum):
    """The two halves of a leader's choice."""

    TEAM = "team"
    TOKEN = "token"


class TeamScreen(TimedBoard):
    """The leader's choice of team. A click on a seat takes a player along; in a full team, it gives the token."""

    def __init__(self, stage: Stage, view: ExpeditionView) -> None:
        super().__init__(stage, view)
        assert isinstance(view.question, PickTeam)
        self._size = view.question.count
        self._team: set[Seat] = set()
        self._token: Seat | None = None
        self._step = _Step.TEAM

    def current(self) -> int:
        return self.view.state.expedition

    def title(self) -> Message:
        name = self.name_of(self.view.state.leader)
        if self._step is _Step.TEAM:
            return Message("expedition-title-team", name=name, count=self._size)
        return Message("expedition-title-token", name=name)

    def first_focus(self) -> QWidget | None:
        return self.named()[f"seat-{self.view.state.leader}"]

    def look_of(self, seat: Seat) -> SeatLook:
        member, refusal = seat in self._team, ""
        if not member and self._step is _Step.TOKEN:
            refusal = self.text("pick-token")
        elif not member and len(self._team) == self._size:
            refusal = self.text("expedition-team-full")
        badges = [*self.badges_of(seat), *([mark(self.text, "token")] if seat == self._token else [])]
        return SeatLook(self.players[seat], badges, member, refusal)

    def on_seat(self, seat: Seat) -> Action:
        return partial(self._take_along if self._step is _Step.TEAM else self._give_token, seat)

    def build_controls(self) -> None:
        text = self.text
        steps = [
            (_Step.TEAM, text("expedition-step-team", picked=len(self._team), count=self._size)),
            (_Step.TOKEN, text("expedition-step-token")),
        ]
        self.place(chips("step", steps, self._step, self._go_to), 380, 526, 520, 52)
        refusal = text("expedition-give-token-first") if self._token is None else ""
        if len(self._team) < self._size:
            refusal = text("pick-count", count=self._size)
        self.gold_button("confirm", text("expedition-set-out"), self._confirm, refusal)

    def _go_to(self, step: _Step) -> None:
        if step is _Step.TOKEN and len(self._team) < self._size:
            self.explain(self.named()["step-token"], self.text("pick-count", count=self._size))
            return
        self._step = step
        self.rebuild()

    def _take_along(self, seat: Seat) -> None:
        self._team ^= {seat}
        if seat == self._token:
            self._token = None
        if len(self._team) == self._size:
            self._step = _Step.TOKEN
            self.ignore_presses_briefly()
        self.rebuild()

    def _give_token(self, seat: Seat) -> None:
        self._token = seat
        self.rebuild()
        self.focus_on("confirm")

    def _confirm(self) -> None:
        self.stage.answer({"team": sorted(self._team), "token": self._token})


class ResultScreen(Board):
    """The pile, turned one card at a time. With `then`, all are face up and the table reads them at its own pace."""

    def __init__(self, stage: Stage, view: ExpeditionView, then: Callable[[], Screen] | None = None) -> None:
        super().__init__(stage, view)
        self._row, self._then = self.rows[view.state.expedition - 1], then
        self._just_turned = self.host.settings.motion

    def current(self) -> int:
        return self._row.stage.number

    def title(self) -> Message:
        returned = self.view.last(Returned)
        if self._then is None or returned is None:
            return Message("expedition-title-turn")
        verdict = "expedition-title-success" if returned.success else "expedition-title-failure"
        return Message(verdict, count=returned.fail_cards)

    def build_table(self) -> None:
        faces = self._faces()
        for index, (face, x) in enumerate(zip(faces, row_of(len(faces), 168), strict=True)):
            if face is None:
                self.place(card_picture(None), x + 6, 342, 156, 214).setAccessibleName(self._said(index, face))
                continue
            card = self.place(CardButton(f"card-{index}", face, None, on_rule=self.open_rules), x + 6, 342, 156, 214)
            card.setAccessibleName(self._said(index, face))
            if self._just_turned and index == len(self._row.turned) - 1:
                self._just_turned = False
                card.turn_over()
        self.label(self.text(self._meaning()), BODY, 354, 566, 572, 84)

    def build_display_table(self, area: Area) -> None:
        faces = self._faces()
        for index, (face, x) in enumerate(zip(faces, row_of(len(faces), 180), strict=True)):
            box = QRectF(x + 18, 370, 144, 192)
            area.place(
                card_picture(face and CardFace(face.emblem, face.colour)), box.x(), box.y(), box.width(), box.height()
            ).setAccessibleName(self._said(index, face))
            if face is not None:
                name_on_display(area, list(filter(None, (face.name, face.footnote))), face.colour, box)

    def build_display_foot(self, area: Area) -> None:
        area.label(self.text(self._meaning()), DISPLAY_BODY, 30, 636, 1220, 68)

    def build_controls(self) -> None:
        then = self._then
        if then is None:
            self.gold_button("turn", self.text("expedition-turn-card"), self._turn)
        else:
            self.gold_button("continue", self.text("next"), lambda: self.host.show(then()))

    def _faces(self) -> list[CardFace | None]:
        turned = [choice_face(self.text, card) for card in self._row.turned]
        return [*turned, *[None] * (len(self._row.team) - len(turned))]

    def _said(self, index: int, face: CardFace | None) -> str:
        return self.text(
            "expedition-pile-card", number=index + 1, card=face.name if face else self.text("expedition-face-down")
        )

    def _meaning(self) -> Message:
        if self._then is None:
            return Message("expedition-pile-about", count=self._row.stage.fails_needed)
        return Message(f"expedition-then-{self.view.state.phase}")

    def _turn(self) -> None:
        self.host.play_sound("tick")
        self.stage.answer(TURN_CARD)


class SeatPickScreen(TimedBoard):
    """The screen on which one player names a seat in public, and confirms it."""

    def __init__(self, stage: Stage, view: ExpeditionView) -> None:
        super().__init__(stage, view)
        self._picked: Seat | None = None
        if view.state.phase in (Phase.AMULET, Phase.INSPECT):
            self.rule_page = "amulets"

    def title(self) -> Message:
        return Message(f"expedition-title-{self.pick.topic}", name=self.name_of(self.view.state.decider))

    def first_focus(self) -> QWidget | None:
        return self.named()[f"seat-{self.pick.options[0]}"]

    def look_of(self, seat: Seat) -> SeatLook:
        why = self.pick.refusal(seat)
        refusal = self.text(why) if why else ""
        return SeatLook(self.players[seat], self.badges_of(seat), seat == self._picked, refusal)

    def on_seat(self, seat: Seat) -> Action:
        return partial(self._choose, seat)

    def about(self) -> str:
        return self.text(f"expedition-about-{self.pick.topic}")

    def build_controls(self) -> None:
        refusal = self.text("choose-first") if self._picked is None else ""
        self.gold_button("confirm", self.text("confirm"), partial(self.stage.answer, self._picked), refusal)

    def _choose(self, seat: Seat) -> None:
        self._picked = seat
        self.rebuild()
        self.focus_on("confirm")
