"""The frame of the public screens: a headline, the track, the seats, the deck and the timer."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from engine.core.audience import Seat
from engine.core.game import View
from engine.core.messages import Message
from engine.expedition.setup import SUCCESSES_TO_WIN, ExpeditionSetup, in_role_order
from engine.expedition.story import Expedition, track
from engine.expedition.table import TIMEOUT, ExpeditionState
from gui.expedition.art import both_names, mark, role_picture, role_rule
from gui.expedition.seats import WIDEST_SEAT, amulet_badges, fresh_badge, place_legend, round_legend
from gui.expedition.track import Track
from gui.kit.area import Area
from gui.kit.controls import Button, Look
from gui.kit.drawing.card_art import CARD_RATIO, CardFace
from gui.kit.layout import BAR, CONTROL, FILL, GAP, MARGIN, SIDE, Box
from gui.kit.pressable import Action
from gui.kit.theme import (
    BODY,
    CAPTION,
    DISPLAY_BODY,
    DISPLAY_NAME,
    DISPLAY_TITLE,
    LEAD,
    LEFT,
    NAME,
    NOTE,
    Size,
)
from gui.table.actions import Actions
from gui.table.game_screen import GameScreen
from gui.table.screen import DISPLAY_HEADLINE, HEADLINE, headline
from gui.table.widgets.cards import CardButton
from gui.table.widgets.countdown import Countdown, Timer, TimerFace
from gui.table.widgets.seats import SeatView, seat_widget
from gui.table.widgets.tokens import Badge
from gui.text import Text

ExpeditionView = View[ExpeditionSetup, ExpeditionState]

NEWS_READ = "news-read"
"""The draft that holds how many events the table had been told when it last pressed Next."""
DISPLAY_SMALL = LEAD.but(least=Size.LEAD)
_NAME = NAME.but(size=Size.LEAD)
_DISPLAY_FOOT = 155
"""Any lower, and the timer would set its caption under the display's least size."""


class BoardRows(NamedTuple):
    """The parts of a board, on the laptop or on the table display."""

    title: Box
    scene: Box
    seats: Box
    legend: Box
    about: Box

    def seat_cells(self, count: int) -> list[Box]:
        return self.seats.centred(height=WIDEST_SEAT).across(count, WIDEST_SEAT)


def display_rows(area: Area) -> BoardRows:
    heights = DISPLAY_HEADLINE, FILL * 3, FILL * 2, DISPLAY_SMALL.height(), _DISPLAY_FOOT
    return BoardRows(*area.room.inset(MARGIN / 2, GAP).rows(*heights))


def display_seat(text: Text, seat: SeatView) -> QWidget:
    said = text("expedition-seat-picked") if seat.picked else text("expedition-seat-out") * seat.faded
    return seat_widget(replace(seat, said=said), style=DISPLAY_NAME)


def place_display_seats(
    area: Area, rows: BoardRows, text: Text, seats: Sequence[SeatView], legend: Sequence[Badge]
) -> None:
    for seat, cell in zip(seats, rows.seat_cells(len(seats)), strict=True):
        area.place(display_seat(text, seat), cell)
    place_legend(area, rows.legend, legend, DISPLAY_SMALL)


def display_card(face: CardFace, *, face_down: bool = False) -> SeatView:
    """A card with its name beneath it, since the words on its face would be too small from across the room."""
    names = ["" if face_down else name for name in (face.name, face.footnote) if name]
    picture = None if face_down else CardFace(face.emblem, face.colour)
    return SeatView(has_card=True, face=picture, notes=names, colour=face.colour, named=False)


class BoardScreen(GameScreen[ExpeditionSetup, ExpeditionState]):
    """A public screen with the track and the seats. A subclass gives the title and the gold button."""

    rule_page = "round"
    is_timed = False
    """Whether it shows the timer of its question, unless the timers are off."""

    def __init__(self, view: ExpeditionView, actions: Actions) -> None:
        super().__init__(view, actions)
        limit = view.state.time_limit if self.is_timed else None
        self._timer: tuple[Countdown, Message] | None = None
        if limit is not None and view.question is not None:
            self._timer = actions.countdown(limit.seconds), Message(f"expedition-{limit.name}")
            if view.question.refusal(TIMEOUT) is None:
                self._timer[0].ended.connect(self._time_out)

    @property
    def rows(self) -> tuple[Expedition, ...]:
        return track(self.view.setup, self.view.events)

    def title(self) -> Message:
        raise NotImplementedError

    def button(self) -> Button:
        raise NotImplementedError

    def phase(self) -> Message:
        return Message("expedition-number", number=self.view.state.expedition)

    def about(self) -> str:
        """A sentence or two under the seats."""
        return ""

    def current(self) -> int | None:
        """The expedition that the track lights up."""
        return None

    def legend(self) -> list[Badge]:
        return round_legend(self.text, self.view.setup)

    def badges_of(self, seat: Seat) -> list[Badge]:
        text, state = self.text, self.view.state
        leader, fresh = (
            [mark(text, "leader")] * (seat == state.leader),
            [fresh_badge(text, self.view.setup)] * (seat in state.fresh),
        )
        return leader + fresh + amulet_badges(text, self.rows, seat)

    def is_picked(self, seat: Seat) -> bool:
        return False

    def why_not(self, seat: Seat) -> str:
        return ""

    def on_seat(self, seat: Seat) -> Action | None:
        """`None` on a screen where seats are only to be looked at."""
        return None

    def name_of(self, seat: Seat | None) -> str:
        assert seat is not None
        return self.players[seat].name

    def gold(self, name: str, label: str, on_press: Action, refusal: str = "") -> Button:
        return Button(name, self.text(label), on_press, Look.GOLD, refusal=refusal)

    def continue_button(self) -> Button:
        """For a screen of news, which stays up until the table has read it."""

        def go_on() -> None:
            self.do.drafts[NEWS_READ] = len(self.view.events)
            self.do.move_on()

        return self.gold("continue", "next", go_on)

    def open_rules(self, page: str = "") -> None:
        super().open_rules(page or self.rule_page)

    def build(self) -> None:
        text, results, (_, body, foot) = self.text, [row.success for row in self.rows], self.frame()
        won, lost, limit = results.count(True), results.count(False), self.view.setup.failure_limit
        self.game_bar(self.phase(), text("expedition-score", won=won, needed=SUCCESSES_TO_WIN, lost=lost, limit=limit))
        *parts, foot = body.joined(foot).rows(HEADLINE, FILL * 4, FILL * 3, NOTE.height(), BODY.height(2), 2 * CONTROL)
        rows, (deck, timer, button) = BoardRows(*parts), foot.columns(SIDE, FILL, SIDE)
        headline(self, text, self.title(), rows.title)
        self.build_scene(self, rows.scene)
        self.build_table(self, rows)
        self._place_deck(deck)
        if self._timer is not None:
            self.place(Timer(self._timer[0], text(self._timer[1]), text), timer.centred(2 * SIDE))
        self.place(self.button(), button.bottom_part(BAR).right_part(SIDE - CONTROL))

    def build_display(self, area: Area) -> None:
        rows = display_rows(area)
        headline(area, self.text, self.title(), rows.title, DISPLAY_TITLE)
        self.build_scene(area, rows.scene)
        self.build_table(area, rows)

    def build_scene(self, area: Area, box: Box) -> None:
        """What lies above the seats. `area` is the screen itself, or else the table display."""
        area.place(
            Track(self.text, self.players, self.rows, self.current(), BODY if area is self else DISPLAY_SMALL), box
        )

    def build_table(self, area: Area, rows: BoardRows) -> None:
        """The seats, and what lies beneath them."""
        seats = [
            SeatView(player, badges=self.badges_of(seat), picked=self.is_picked(seat), faded=bool(self.why_not(seat)))
            for seat, player in enumerate(self.players)
        ]
        if area is not self:
            place_display_seats(area, rows, self.text, seats, self.legend())
        else:
            for seat, cell in enumerate(rows.seat_cells(len(seats))):
                press, why = self.on_seat(seat), self.why_not(seat)
                on_rule = self.open_rules if press else None
                self.place(
                    seat_widget(
                        seats[seat], f"seat-{seat}", press, style=_NAME, refusal=why, on_rule=on_rule, harmless=True
                    ),
                    cell,
                )
            place_legend(self, rows.legend, self.legend(), NOTE)
        self.build_about(area, rows.about)

    def build_about(self, area: Area, box: Box) -> None:
        if area is self or self._timer is None:
            area.label(self.about(), BODY if area is self else DISPLAY_BODY, box)
        else:
            area.place(TimerFace(self._timer[0], self.text(self._timer[1]), self.text), box.centred(2 * SIDE))

    def _place_deck(self, room: Box) -> None:
        text, deck = self.text, self.view.setup.deck
        caption, room = room.rows(CAPTION.height(), FILL)
        self.label(text("expedition-deck"), CAPTION.but(align=LEFT), caption.inset(GAP / 2, 0))
        roles = dict.fromkeys(in_role_order(deck))
        for role, cell in zip(roles, room.left_part(len(roles) * CONTROL).across(len(roles)), strict=True):
            on_rule, name = partial(self.open_rules, role), f"{both_names(text, role)} ×{deck.count(role)}"
            tip, (picture, count) = f"{name}\n{role_rule(text, role)}", cell.rows(FILL, CAPTION.height())
            card = CardButton(f"role-{role}", role_picture(role), on_rule, on_rule=on_rule, tip=tip)
            self.place(card, picture.fitted(CARD_RATIO)).setAccessibleName(name)
            self.label(f"×{deck.count(role)}", CAPTION, count)

    def _time_out(self) -> None:
        host, late = self.host, Message(f"expedition-late-{self.view.state.phase}")
        self.do.answer(TIMEOUT)
        host.notify(late)
