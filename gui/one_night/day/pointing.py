"""Entering a pointed vote: one press for each voter, and any of them can be corrected until all are confirmed."""

from dataclasses import dataclass, field
from functools import partial

from engine.core.audience import Seat
from engine.core.messages import Message
from engine.core.questions import Ballot
from engine.one_night.day.verdict import count_votes
from engine.one_night.events import Rippled
from engine.one_night.night.ripples import vote_weights
from gui.kit.controls import Button, Look
from gui.kit.theme import GOLD
from gui.one_night.table import Village
from gui.one_night.words import OneNightScreen
from gui.table.round_table.moment import Beat
from gui.table.round_table.table import Press
from gui.table.widgets.tokens import Badge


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

    @property
    def is_alone(self) -> bool:
        """One person among bots has nobody to point with."""
        return len(self._screen.view.setup.people) == 1

    def beat(self, village: Village) -> Beat:
        text, seats = self._screen.text, range(len(self._screen.players))
        tally = count_votes(list(map(self._votes.get, seats)), vote_weights(self._screen.view.last(Rippled)))
        for voter, target in self._votes.items():
            village.point(voter, target)
        for seat in seats:
            count = 0 if self.is_alone else tally[seat]  # It would leave out the bots' arrows.
            village.badge(seat, *[Badge(count, GOLD, text("vote-total", count=count))] * bool(count))
            village.change(seat, ringed=seat == self._voter)
            village.put(seat, press=self._press_of(seat))
        about = text("one-night-entry-check") if self._voter is None and not self.is_alone else ""
        return Beat(title=self._title(), about=about, table=village.laid(prefix="target-"))

    def buttons(self) -> list[Button]:
        text, entered = self._screen.text, [seat for seat in self._votes if seat != self._voter]
        missing = "" if self._next_voter() is None else text("choose-first" if self.is_alone else "vote-needed")
        label = text("confirm" if self.is_alone else "one-night-confirm-votes")
        confirm = Button("confirm", label, self._confirm, Look.GOLD, refusal=missing)
        if self._voter is None or not entered or self._voter in self._votes:
            return [confirm]
        back = Button("previous", text("one-night-entry-previous"), partial(self._forget, entered[-1]), icon="undo")
        return [back.as_harmless(), confirm]

    def _title(self) -> Message:
        if self.is_alone:
            return Message("one-night-entry-alone", name=self._screen.players[self._ballot.voters[0]].name)
        if self._voter is None:
            return Message("one-night-entry-complete")
        return Message("one-night-entry-title", name=self._screen.players[self._voter].name)

    def _press_of(self, seat: Seat) -> Press:
        voter = self._ballot.voters[0] if self.is_alone else self._voter
        if voter is None:
            return Press(partial(self._correct, seat) if seat in self._ballot.voters else None)
        why = self._ballot.vote_of(voter).refusal(seat)
        return Press(partial(self._enter, voter, seat), self._screen.text(why) if why else "", harmless=True)

    def _next_voter(self) -> Seat | None:
        return next((seat for seat in self._ballot.voters if seat not in self._votes), None)

    def _enter(self, voter: Seat, target: Seat) -> None:
        self._votes[voter] = target
        self._voter = self._next_voter()
        (self._screen.turn_page if self._voter is None else self._screen.rebuild)()

    def _forget(self, voter: Seat) -> None:
        del self._votes[voter]
        self._correct(voter)

    def _correct(self, voter: Seat) -> None:
        self._voter = voter
        self._screen.rebuild()
        self._screen.focus_on(self.focus)

    def _confirm(self) -> None:
        self._screen.do.answer([self._votes[seat] for seat in self._ballot.voters])
