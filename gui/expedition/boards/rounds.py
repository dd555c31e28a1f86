"""The public steps of a round: the team, the next leader and the amulet."""

from dataclasses import dataclass, field, replace
from functools import partial

from PySide6.QtWidgets import QWidget

from engine.core.audience import Seat
from engine.core.messages import Message
from engine.core.picks import PickTeam
from engine.core.questions import Option, PickOne
from engine.expedition.events import Inspected
from engine.expedition.roles import GREENHORN, SIDES
from engine.expedition.rules import says
from engine.expedition.table import Phase
from gui.expedition.art import SIDE_BADGES
from gui.expedition.boards.board import BoardScreen
from gui.expedition.seats import ExpeditionView, with_token
from gui.kit.controls import Button, chips
from gui.kit.layout import CONTROL, FILL, GAP, SIDE, Box
from gui.kit.pressable import Action
from gui.kit.theme import MOON
from gui.table.actions import Actions
from gui.table.round_table.table import Arrow
from gui.table.widgets.seats import SeatView

_TEAM, _TOKEN = "team", "token"


@dataclass
class _Draft:
    """A team as far as it has been entered. `step` is what a press on a seat does."""

    team: set[Seat] = field(default_factory=set)
    token: Seat | None = None
    step: str = _TEAM


class TeamScreen(BoardScreen):
    """The leader's choice of team. A click on a seat takes a player along; in a full team, it gives the token."""

    is_timed = True

    def __init__(self, view: ExpeditionView, actions: Actions) -> None:
        super().__init__(view, actions)
        assert isinstance(view.question, PickTeam)
        self._size = view.question.count
        self._draft: _Draft = actions.drafts.setdefault(view.question.key, _Draft())

    @property
    def step(self) -> str:
        return self._draft.step

    @property
    def _is_full(self) -> bool:
        return len(self._draft.team) == self._size

    def current(self) -> int:
        return self.view.state.expedition

    def title(self) -> Message:
        return Message(
            f"expedition-title-{self._draft.step}", name=self.name_of(self.view.state.leader), count=self._size
        )

    def first_focus(self) -> QWidget | None:
        return self.named()[f"seat-{self.view.state.leader}"]

    def about(self) -> str:
        about = "expedition-about-token-greenhorn" if GREENHORN.id in self.view.setup.deck else "expedition-about-token"
        return self.text(about) * (self._draft.step == _TOKEN)

    def shown(self, seat: Seat, usual: SeatView) -> SeatView:
        shown = replace(usual, picked=seat in self._draft.team)
        return with_token(self.text, shown) if seat == self._draft.token else shown

    def why_not(self, seat: Seat) -> str:
        if seat in self._draft.team or not self._is_full:
            return ""
        return self.text("pick-token" if self._draft.step == _TOKEN else "expedition-team-full")

    def on_seat(self, seat: Seat) -> Action:
        return partial(self._take_along if self._draft.step == _TEAM else self._give_token, seat)

    def place_in_the_foot(self, room: Box) -> None:
        deck, row = room.columns(FILL, SIDE + CONTROL, gap=GAP)
        super().place_in_the_foot(deck)
        team = self.text("expedition-step-team", picked=len(self._draft.team), count=self._size)
        steps = [(_TEAM, team), (_TOKEN, self.text("expedition-step-token"))]
        self.place(chips("step", steps, self._draft.step, self._go_to), row.centred(height=CONTROL))

    def buttons(self) -> list[Button]:
        text, draft = self.text, self._draft
        refusal = text("expedition-give-token-first") * (draft.token is None)
        answer = partial(self.do.answer, {"team": sorted(draft.team), "token": draft.token})
        refusal = refusal if self._is_full else text("pick-count", count=self._size)
        return [self.gold("confirm", "expedition-set-out", answer, refusal)]

    def _go_to(self, step: str) -> None:
        if step == _TOKEN and not self._is_full:
            self.explain(self.named()["step-token"], self.text("pick-count", count=self._size))
            return
        self._draft.step = step
        self.rebuild()

    def _take_along(self, seat: Seat) -> None:
        self._draft.team ^= {seat}
        if seat == self._draft.token:
            self._draft.token = None
        if self._is_full:
            self._draft.step = _TOKEN
            self.ignore_presses_briefly()
        self.rebuild()

    def _give_token(self, seat: Seat) -> None:
        self._draft.token = seat
        self.rebuild()
        self.focus_on("confirm")


class ClaimScreen(BoardScreen):
    """The screen on which the table notes what an amulet's holder says that it showed."""

    rule_page = "amulets"

    @property
    def _inspected(self) -> Inspected:
        return self.view.all(Inspected)[-1]

    def title(self) -> Message:
        _, holder, target = self._inspected
        return Message("expedition-title-claim", name=self.name_of(holder), other=self.name_of(target))

    def about(self) -> str:
        return self.text("expedition-about-claim")

    def arrows(self) -> list[Arrow]:
        return [Arrow(self._inspected.holder, self._inspected.target, MOON)]

    def buttons(self) -> list[Button]:
        def saying(side: str | None) -> Button:
            name, answer = f"claim-{side or 'nothing'}", says(self._inspected.expedition, side)
            icon = str(SIDE_BADGES[side].icon) if side else ""
            return Button(name, self.text(f"expedition-{name}"), partial(self.do.answer, answer), icon=icon)

        return [saying(side) for side in (*SIDES, None)]


class PickScreen(BoardScreen):
    """The screen on which one player names a seat in public, and confirms it."""

    is_timed = True

    def __init__(self, view: ExpeditionView, actions: Actions) -> None:
        super().__init__(view, actions)
        assert isinstance(view.question, PickOne)
        self.pick = view.question
        if view.state.phase in (Phase.AMULET, Phase.INSPECT):
            self.rule_page = "amulets"

    @property
    def picked(self) -> Option:
        """A pick that was taken back comes back as it was, if it is still legal."""
        picked: Option = self.do.drafts.get(self.pick.key)
        return picked if picked in self.pick.options else None

    def title(self) -> Message:
        return Message(f"expedition-title-{self.pick.topic}", name=self.name_of(self.view.state.decider))

    def first_focus(self) -> QWidget | None:
        return self.named()[f"seat-{self.pick.options[0]}"]

    def shown(self, seat: Seat, usual: SeatView) -> SeatView:
        return replace(usual, picked=seat == self.picked)

    def why_not(self, seat: Seat) -> str:
        why = self.pick.refusal(seat)
        return self.text(why) if why else ""

    def on_seat(self, seat: Seat) -> Action | None:
        return partial(self.choose, seat)

    def about(self) -> str:
        return self.text(f"expedition-about-{self.pick.topic}")

    def buttons(self) -> list[Button]:
        refusal = self.text("choose-first") if self.picked is None else ""
        return [self.gold("confirm", "confirm", partial(self.do.answer, self.picked), refusal)]

    def choose(self, option: Option) -> None:
        self.do.drafts[self.pick.key] = option
        self.rebuild()
        self.focus_on("confirm")
