"""Entering a pointed vote: one click for each voter, and any of them can be corrected until all are confirmed."""

from dataclasses import dataclass, field
from functools import partial

from PySide6.QtWidgets import QWidget

from engine.core.audience import Seat
from engine.core.messages import Message
from engine.core.questions import Ballot
from gui.kit.area import Area
from gui.kit.controls import Button, Look
from gui.kit.layout import CONTROL, FILL, GAP, MARGIN, SIDE, Box
from gui.kit.theme import BODY, DISPLAY_NAME, DISPLAY_TITLE, GOLD, HEADING, MUTED, NAME, Size
from gui.one_night.art import gone_badge
from gui.one_night.words import OneNightScreen
from gui.table.screen import DISPLAY_HEADLINE, HEADLINE, headline
from gui.table.widgets.ring import place_ring
from gui.table.widgets.seats import SeatView, seat_widget
from gui.table.widgets.tokens import Badge, animal_icon

_DISPLAY_SEAT = 240, 240


@dataclass
class Entry:
    """A pointed vote as it was entered. It outlasts the screen, for when somebody leaves or the vote is taken back."""

    votes: dict[Seat, Seat] = field(default_factory=dict)
    is_open: bool = False


class Pointing:
    """The part of the day's screen on which a pointed vote is entered."""

    def __init__(self, screen: OneNightScreen, ballot: Ballot, entry: Entry) -> None:
        self._screen, self._ballot = screen, ballot
        self._votes = entry.votes = {seat: vote for seat, vote in entry.votes.items() if seat in ballot.voters}
        self._voter = self._next_voter()

    @property
    def focus(self) -> str:
        return "confirm" if self._voter is None else f"target-{self._ballot.voters[-1]}"

    def build(self, room: Box) -> None:
        screen, text, players, voters = self._screen, self._screen.text, self._screen.players, self._ballot.voters
        side, table = room.columns(SIDE + MARGIN, FILL, gap=MARGIN)
        title, table = table.rows(HEADLINE, FILL)
        headline(screen, text, self._title(), title, HEADING)
        rows = screen.panel(side.centred(height=(CONTROL + 2) * len(voters) + MARGIN)).inset(-GAP, 0)
        for seat, row in zip(voters, rows.down(len(voters)), strict=True):
            arrow = Badge("arrow-right-thin", GOLD if seat == self._voter else MUTED)
            shown = SeatView(players[seat], badges=[arrow, self._aim(seat)], picked=seat == self._voter)
            screen.place(seat_widget(shown, f"voter-{seat}", partial(self._correct, seat), harmless=True), row)
        middle = place_ring(screen, [self._target(seat) for seat in range(len(players))], table)
        if self._voter is None:
            screen.label(text("one-night-entry-check"), BODY, middle)
        else:
            voter = seat_widget(SeatView(players[self._voter], ringed=True), style=NAME.but(size=Size.LEAD))
            screen.place(voter, middle.centred(height=SIDE / 2))
        missing = "" if self._next_voter() is None else text("vote-needed")
        confirm = Button("confirm", text("one-night-confirm-votes"), self._confirm, Look.GOLD, refusal=missing)
        screen.place_buttons(screen.frame().foot, confirm)

    def build_display(self, area: Area, room: Box) -> None:
        players, (title, seats) = self._screen.players, room.rows(DISPLAY_HEADLINE, FILL, gap=GAP)
        headline(area, self._screen.text, self._title(), title, DISPLAY_TITLE)
        for seat, cell in enumerate(seats.grid(len(players), _DISPLAY_SEAT)):
            badges = [self._aim(seat)] if seat in self._votes else self._absence(seat)
            shown = SeatView(players[seat], badges=badges, ringed=seat == self._voter)
            area.place(seat_widget(shown, style=DISPLAY_NAME), cell)

    def _aim(self, seat: Seat) -> Badge:
        if seat not in self._votes:
            return Badge("help", MUTED)
        target = self._screen.players[self._votes[seat]]
        return Badge(animal_icon(target.animal), said=self._screen.text("one-night-badge-points-at", name=target.name))

    def _absence(self, seat: Seat) -> list[Badge]:
        return [] if seat in self._ballot.voters else [gone_badge(self._screen.text)]

    def _title(self) -> Message:
        if self._voter is None:
            return Message("one-night-entry-complete")
        return Message("one-night-entry-title", name=self._screen.players[self._voter].name)

    def _target(self, seat: Seat) -> QWidget:
        text, name, count = self._screen.text, f"target-{seat}", list(self._votes.values()).count(seat)
        tally = [Badge(count, GOLD, text("vote-total", count=count))] if count else []
        shown = SeatView(self._screen.players[seat], badges=tally + self._absence(seat))
        if self._voter is None:
            return seat_widget(shown, name, partial(self._correct, seat) if seat in self._ballot.voters else None)
        why = self._ballot.vote_of(self._voter).refusal(seat)
        enter = partial(self._enter, self._voter, seat)
        return seat_widget(shown, name, enter, refusal=text(why) if why else "", harmless=True)

    def _next_voter(self) -> Seat | None:
        return next((seat for seat in self._ballot.voters if seat not in self._votes), None)

    def _enter(self, voter: Seat, target: Seat) -> None:
        self._votes[voter] = target
        self._voter = self._next_voter()
        (self._screen.turn_page if self._voter is None else self._screen.rebuild)()

    def _correct(self, voter: Seat) -> None:
        self._voter = voter
        self._screen.rebuild()
        self._screen.focus_on(self.focus)

    def _confirm(self) -> None:
        self._screen.do.answer([self._votes[seat] for seat in self._ballot.voters])
