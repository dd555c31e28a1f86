"""A player's private turn: the same frame, buttons and timing for every role of every game."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QSizeF
from PySide6.QtWidgets import QWidget

from engine.core.game import SetupT, StateT, View
from engine.core.questions import Option, PickOne
from engine.core.visits import DONE, Hunch
from gui.kit.area import Area
from gui.kit.controls import Button, IconButton, Look
from gui.kit.drawing.card_art import CARD_RATIO, CardFace
from gui.kit.layout import BAR, FILL, GAP, SIDE, Box
from gui.kit.theme import BODY, FINE_PRINT, GOLD, HEADING, LEFT, MUTED, NOTE, TITLE, TOP_LEFT
from gui.table.actions import Actions
from gui.table.screen import frame_of
from gui.table.secrets.screen import PICK, SecretScreen
from gui.table.widgets.cards import CardButton, card_picture
from gui.table.widgets.countdown import Countdown, TimerFace
from gui.table.widgets.notes import place_what_you_know
from gui.table.widgets.ring import place_ring
from gui.table.widgets.seats import SeatView, seat_widget

_WARMTH = 0.14
"""Little of a team's colour gets into a secret card, so that every role lights a face alike."""
_BUTTON = 196
_LARGE_CARD = 232
CENTRE_CARD = 104, 158
_RULE = NOTE.but(colour=BODY.colour, align=TOP_LEFT, least=FINE_PRINT - 1)
FOOT_NEWS = BODY.but(colour=GOLD, bold=True, align=LEFT, least=FINE_PRINT)


def secret_face(face: CardFace, *, plain: bool) -> CardFace:
    return replace(face, colour=MUTED if plain else face.colour, warmth=_WARMTH)


class Place(NamedTuple):
    """A seat or a centre card in a visit, with the page of the rule book for what is seen there."""

    seat: SeatView
    rule_page: str = ""


class VisitTimer(NamedTuple):
    """A visit's own timer: silent, and running only while the curtain is open. At its end it answers `timeout`."""

    seconds: int
    timeout: str
    purpose: str


@dataclass(frozen=True, kw_only=True)
class VisitContent:
    """All that a game says about a visit. Whatever is an option of the question can be picked."""

    card: CardFace | None
    rule: str = ""
    rule_page: str = ""
    notes: Sequence[str] = ()
    """What the player knows, the newest last."""
    prompt: str
    detail: str = ""
    seats: Sequence[Place] = ()
    """Round the table, with the visitor at the bottom."""
    centre: Mapping[str, Place] = field(default_factory=dict)
    large_cards: Mapping[str, CardFace | None] = field(default_factory=dict)
    """For a visit that has no `seats`."""
    large_cards_page: str = ""
    heading: str = ""
    """In the middle of the table. Alone there, it is the visit's news, and is large."""
    lines: Sequence[str] = ()
    words: Sequence[tuple[Option, str]] = ()
    """The options that are no place and no card, each with its label."""
    foot: str = ""
    foot_is_news: bool = False
    decline: str | None = None
    """The button that answers `None`, if it is not the usual one. Empty in a visit that has none."""
    timer: VisitTimer | None = None


class RoleVisit(SecretScreen[SetupT, StateT]):
    """A visit in a game of hidden roles. The game fills in `content`, and places nothing.

    Each choice takes a pick and Confirm; declining is a pick like any other. Done waits for the least duration.
    """

    brightness = 16

    def __init__(self, view: View[SetupT, StateT], actions: Actions) -> None:
        super().__init__(view, actions)
        assert actions.turn is not None
        self.turn, self.seat = actions.turn, actions.turn.visit.seat
        self.picked: tuple[Option] | None = None
        self._opened_at: float | None = self.host.clock.now()
        self._content = VisitContent(card=None, prompt="")
        self._buttons: Area | None = None
        self._countdown: Countdown | None = None
        self._timed_out = False
        self._done_alarm = self.host.clock.alarm(self, self._count_down)

    def content(self) -> VisitContent:
        raise NotImplementedError

    @property
    def choice(self) -> PickOne | None:
        """What is to be picked now, or `None` on the closing screen."""
        question = self.view.question
        return question if isinstance(question, PickOne) and question.topic != DONE else None

    def foot_box(self) -> Box:
        """The room for `foot`, for a game that has more news than may fit."""
        return self._foot(self)[0]

    def start_afresh(self) -> None:
        self.picked = None
        if not self._timed_out:
            self.ignore_presses_briefly()
        if self.isVisible():
            self.setFocus()

    def pick(self, option: Option) -> None:
        self.picked = (option,)
        self.rebuild()
        if self.isVisible():
            self.focus_on("confirm")

    def first_focus(self) -> QWidget | None:
        return super().first_focus() if self.choice else self.findChild(Button, "done")

    def clear_secrets(self) -> None:
        self.turn.seconds_open, self._opened_at = self._seconds_open(), None
        self._done_alarm.cancel()
        if self._countdown is not None:
            self._countdown.pause()
            self._countdown.deleteLater()
        self._countdown = self._buttons = self.picked = None
        self._content = VisitContent(card=None, prompt="")
        super().clear_secrets()

    def build_bar(self) -> None:
        text, pause = self.text, IconButton("pause", self.text("pause"), self.pause, "pause")
        self.top_bar(pause, self.title(), text("visit-escape"), self.take_back_button())

    def build(self) -> None:
        self._content = self.content()
        super().build()
        # Apart from the secrets, whose light is evened out: the buttons change alike for every role.
        scale = self.close_quarters_scale if self.at_close_quarters else 1
        row, middle = self._foot(self)[1], self.room.center()
        placed = Box(middle + (row.topLeft() - middle) * scale, row.size() * scale)
        self._buttons = self.place(Area(self._build_buttons, QSizeF(row.size())), placed)

    def build_secrets(self, area: Area) -> None:
        content, (_, body, foot) = self._content, frame_of(area)
        own, table = body.joined(foot).left_part(SIDE), body.columns(SIDE, FILL, gap=GAP)[1]
        self._place_own_card(area, own)
        prompt, detail, table = table.rows(HEADING.height() + GAP / 2, NOTE.but(size=NOTE.least).height(2), FILL)
        area.label(content.prompt, HEADING, prompt)
        area.label(content.detail, NOTE, detail)
        if content.seats:
            seats = [self._place(seat, place) for seat, place in enumerate(content.seats)]
            table = place_ring(area, seats, table, bottom=self.seat)
        self._place_middle(area, table)
        words = self._foot(area)[0]
        if content.timer is None or self.choice is None:
            area.label(content.foot, FOOT_NEWS if content.foot_is_news else NOTE.but(align=LEFT), words)
        else:
            area.place(TimerFace(self._timer(content.timer), content.timer.purpose, self.text), words.centred(SIDE))

    @staticmethod
    def _foot(area: Area) -> list[Box]:
        """The words, then the buttons."""
        _, words, buttons = frame_of(area).foot.columns(SIDE, FILL, 2 * _BUTTON, gap=GAP)
        return [words.inset(0, -GAP), buttons]

    def _place_own_card(self, area: Area, room: Box) -> None:
        content = self._content
        card, rule, notes = room.rows(FILL * 4, FILL * 2.2, FILL * 3.4, gap=GAP / 2)
        if content.card is None:
            area.place(card_picture(None), card.fitted(CARD_RATIO))
        else:
            on_rule, face = partial(self.open_rules, content.rule_page), self._face(content.card)
            area.place(CardButton("own-card", face, on_rule, on_rule=on_rule), card.fitted(CARD_RATIO))
        area.label(content.rule, _RULE, rule.inset(GAP / 2, 0))
        place_what_you_know(area, self.text, content.notes, notes, f"notes-{len(content.notes)}").to_the_end()

    def _place_middle(self, area: Area, room: Box) -> None:
        content = self._content
        if content.words:
            room, words = room.rows(FILL, BAR)
            for (option, label), cell in zip(content.words, words.across(len(content.words), _BUTTON), strict=True):
                area.place(self._option_button(option, label), cell)
        if content.large_cards:
            cells = room.across(len(content.large_cards), _LARGE_CARD, gap=4 * GAP)
            for (option, face), cell in zip(content.large_cards.items(), cells, strict=True):
                area.place(self._large_card(option, face), cell.fitted(CARD_RATIO))
        elif content.centre:
            cells = room.centred(height=CENTRE_CARD[1]).across(len(content.centre), CENTRE_CARD[0])
            for (option, place), cell in zip(content.centre.items(), cells, strict=True):
                area.place(self._place(option, place), cell)
        elif content.lines or content.words:
            heading, lines = room.centred(height=_LARGE_CARD).rows(HEADING.height() + GAP, FILL)
            area.label(content.heading, HEADING.but(colour=MUTED, serif=True), heading)
            area.label("\n".join(content.lines), BODY.but(least=FINE_PRINT), lines)
        else:
            area.label(content.heading, TITLE.but(colour=GOLD, least=FINE_PRINT), room)

    def _face(self, face: CardFace) -> CardFace:
        return secret_face(face, plain=self.at_close_quarters)

    def _refusal_of(self, option: Option) -> str:
        why = self.choice.refusal(option) if self.choice else None
        return self.text(why) if why else ""

    def _is_asked_about(self, option: Option) -> bool:
        """A question about words leaves the table alone, and one about places dims those that it bars."""
        choice, content = self.choice, self._content
        places = (*range(len(content.seats)), *content.centre) if option not in content.large_cards else (option,)
        return choice is not None and any(place in choice.options or place in choice.barred for place in places)

    def _place(self, option: Option, place: Place) -> QWidget:
        seat, asked = place.seat, self._is_asked_about(option)
        shown = replace(
            seat,
            face=seat.face and self._face(seat.face),
            badges=[replace(badge, colour=self.team_colour(badge.colour)) for badge in seat.badges],
            ringed=option == self.seat,
            picked=self.picked == (option,),
        )
        return seat_widget(
            shown,
            f"{PICK}{option}",
            partial(self.pick, option) if asked else None,
            refusal=self._refusal_of(option) if asked else "",
            on_rule=partial(self.open_rules, place.rule_page) if place.rule_page else None,
            harmless=True,
        )

    def _large_card(self, option: str, face: CardFace | None) -> QWidget:
        if face is None or not self._is_asked_about(option):
            return card_picture(face and self._face(face), name=f"{PICK}{option}")
        return CardButton(
            f"{PICK}{option}",
            self._face(face),
            partial(self.pick, option),
            on_rule=partial(self.open_rules, self._content.large_cards_page),
            picked=self.picked == (option,),
            refusal=self._refusal_of(option),
        ).as_harmless()

    def _option_button(self, option: Option, label: str) -> Button:
        on_press, picked = partial(self.pick, option), self.picked == (option,)
        return Button(f"{PICK}{option}", label, on_press, refusal=self._refusal_of(option), picked=picked).as_harmless()

    def _build_buttons(self, area: Area) -> None:
        text, (left, right) = self.text, area.room.across(2)
        if self.choice is None:
            area.place(self._done_button(), right)
            return
        usual = text("no-idea" if isinstance(self.choice, Hunch) else "do-nothing")
        if label := usual if self._content.decline is None else self._content.decline:
            area.place(self._option_button(None, label), left)
        refusal = text("choose-first") if self.picked is None else ""
        area.place(Button("confirm", text("confirm"), self._confirm, Look.GOLD, refusal=refusal), right)

    def _done_button(self) -> Button:
        text, left = self.text, self.turn.visit.least_seconds * self.host.settings.pace / 100 - self._seconds_open()
        seconds = max(0, ceil(left - 1e-6))
        if seconds:
            self._done_alarm.set(left - (seconds - 1))
        label, refusal = (text("done-in", seconds=seconds), text("done-wait")) if seconds else (text("done"), "")
        return Button("done", label, partial(self.do.answer, DONE), Look.GOLD, refusal=refusal)

    def _count_down(self) -> None:
        if self._buttons is not None:
            self._buttons.rebuild()

    def _seconds_open(self) -> float:
        return self.turn.seconds_open + (0 if self._opened_at is None else self.host.clock.now() - self._opened_at)

    def _timer(self, timer: VisitTimer) -> Countdown:
        if self._countdown is None:
            # A second is left of a timer that ran out just as the curtain closed, so that it still ends.
            left = max(1, ceil(timer.seconds - self._seconds_open() - 1e-6)) if timer.seconds else 0
            self._countdown = Countdown(self.host.clock, timer.seconds, left)
            self._countdown.ended.connect(partial(self._time_out, timer.timeout))
            self._countdown.start()
        return self._countdown

    def _time_out(self, timeout: str) -> None:
        """The clicks made so far still count, since one more would tell the table that time ran out."""
        if self.choice is None or timeout not in self.choice.instead:
            return
        picked, self._timed_out = self.picked, True
        self.do.answer(timeout)
        self._timed_out = False
        if picked is not None and self.choice is not None:
            self.pick(picked[0] if picked[0] in self.choice.options else self.choice.options[0])

    def _confirm(self) -> None:
        assert self.picked is not None
        self.do.answer(self.picked[0])
