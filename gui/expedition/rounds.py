"""The public steps of a round: the team, the cards turned over, the next leader and the amulet."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import partial

from PySide6.QtWidgets import QWidget

from engine.core.audience import Seat
from engine.core.events import Event
from engine.core.messages import Message
from engine.core.picks import PickTeam
from engine.core.questions import Option, PickOne
from engine.expedition.events import CardTurned
from engine.expedition.roles import SUCCESS
from engine.expedition.rules import TURN_CARD
from engine.expedition.story import Expedition
from engine.expedition.table import Phase
from gui.expedition.art import choice_face, mark
from gui.expedition.board import BoardRows, BoardScreen, ExpeditionView, display_card
from gui.expedition.seats import WIDEST_SEAT
from gui.kit.area import Area
from gui.kit.controls import Button, chips
from gui.kit.drawing.card_art import CARD_RATIO
from gui.kit.layout import CONTROL, FILL, GAP, SIDE, Box
from gui.kit.motion import Cue, Flip
from gui.kit.pressable import Action
from gui.kit.theme import BODY, DISPLAY_BODY, DISPLAY_NAME
from gui.table.actions import Actions
from gui.table.widgets.cards import CardButton, card_picture
from gui.table.widgets.seats import seat_widget
from gui.table.widgets.tokens import Badge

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

    def badges_of(self, seat: Seat) -> list[Badge]:
        return super().badges_of(seat) + [mark(self.text, "token")] * (seat == self._draft.token)

    def is_picked(self, seat: Seat) -> bool:
        return seat in self._draft.team

    def why_not(self, seat: Seat) -> str:
        if self.is_picked(seat) or not self._is_full:
            return ""
        return self.text("pick-token" if self._draft.step == _TOKEN else "expedition-team-full")

    def on_seat(self, seat: Seat) -> Action:
        return partial(self._take_along if self._draft.step == _TEAM else self._give_token, seat)

    def build_about(self, area: Area, box: Box) -> None:
        if area is not self:
            super().build_about(area, box)
            return
        team = self.text("expedition-step-team", picked=len(self._draft.team), count=self._size)
        steps = [(_TEAM, team), (_TOKEN, self.text("expedition-step-token"))]
        self.place(chips("step", steps, self._draft.step, self._go_to), box.centred(SIDE * 1.5, CONTROL))

    def button(self) -> Button:
        text, draft = self.text, self._draft
        refusal = (
            text("expedition-give-token-first") * (draft.token is None)
            if self._is_full
            else text("pick-count", count=self._size)
        )
        return self.gold(
            "confirm",
            "expedition-set-out",
            partial(self.do.answer, {"team": sorted(draft.team), "token": draft.token}),
            refusal,
        )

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


class PileScreen(BoardScreen):
    """An expedition's cards, turned one at a time. Once all are face up, the table reads them at its own pace."""

    @property
    def _row(self) -> Expedition:
        return self.rows[self.view.state.expedition - 1]

    def stays_for(self, view: ExpeditionView) -> bool:
        return self.view.state.phase is Phase.RESULT

    def cues(self, event: Event) -> Iterable[Cue]:
        return [Flip(f"card-{len(self._row.turned) - 1}")] if isinstance(event, CardTurned) else []

    def current(self) -> int:
        return self.view.state.expedition

    def title(self) -> Message:
        row = self._row
        if row.fail_cards is None:
            return Message("expedition-title-turn")
        return Message("expedition-title-success" if row.success else "expedition-title-failure", count=row.fail_cards)

    def about(self) -> str:
        if self._row.success is None:
            return self.text("expedition-pile-about", count=self._row.stage.fails_needed)
        return self.text(f"expedition-then-{self.view.state.phase}")

    def build_table(self, area: Area, rows: BoardRows) -> None:
        text, row, style = self.text, self._row, BODY if area is self else DISPLAY_BODY
        cards, words = rows.seats.joined(rows.about).rows(FILL, style.height() + GAP)
        area.label(self.about(), style, words)
        for index, cell in enumerate(cards.inset(0, GAP / 2).across(len(row.team), WIDEST_SEAT, GAP)):
            name, whose, face_down = (
                f"card-{index}",
                text("expedition-pile-card", number=index + 1),
                index >= len(row.turned),
            )
            face = choice_face(text, SUCCESS if face_down else row.turned[index])
            said = f"{whose}: {text('expedition-face-down')}" if face_down else whose
            if area is not self:
                area.place(
                    seat_widget(replace(display_card(face, face_down=face_down), said=said), name, style=DISPLAY_NAME),
                    cell,
                )
            elif face_down:
                area.place(card_picture(None), cell.fitted(CARD_RATIO)).tell(said)
            else:
                area.place(CardButton(name, face, None, on_rule=self.open_rules, whose=whose), cell.fitted(CARD_RATIO))

    def button(self) -> Button:
        if self._row.success is None:
            return self.gold("turn", "expedition-turn-card", self._turn).as_harmless()
        return self.continue_button()

    def _turn(self) -> None:
        self.host.play_sound("tick")
        self.do.answer(TURN_CARD)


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

    def is_picked(self, seat: Seat) -> bool:
        return seat == self.picked

    def why_not(self, seat: Seat) -> str:
        why = self.pick.refusal(seat)
        return self.text(why) if why else ""

    def on_seat(self, seat: Seat) -> Action | None:
        return partial(self.choose, seat)

    def about(self) -> str:
        return self.text(f"expedition-about-{self.pick.topic}")

    def button(self) -> Button:
        refusal = self.text("choose-first") if self.picked is None else ""
        return self.gold("confirm", "confirm", partial(self.do.answer, self.picked), refusal)

    def choose(self, option: Option) -> None:
        self.do.drafts[self.pick.key] = option
        self.rebuild()
        self.focus_on("confirm")
