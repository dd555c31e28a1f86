"""A show of hands, entered as a table counts it: name a suspect, press the raised hands, name the next."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QWidget

from engine.core.audience import Seat
from engine.core.messages import Message
from engine.mafia.table import Phase
from engine.mafia.vote import ShowOfHands, most_voted
from gui.kit.controls import Button, Look
from gui.kit.theme import GOLD
from gui.mafia.art import MafiaView
from gui.mafia.badges import badge
from gui.mafia.day.asides import forward_buttons
from gui.mafia.seats import arrows_of, table_of, with_votes
from gui.mafia.town import TownScreen
from gui.table.round_table.moment import Beat
from gui.table.round_table.table import Press


class VoteScreen(TownScreen):
    """The count of a vote or a runoff. Whoever raises no hand abstains."""

    _suspect: Seat | None = None
    _checking = False

    @property
    def _ballot(self) -> ShowOfHands:
        assert isinstance(self.view.question, ShowOfHands)
        return self.view.question

    @property
    def _votes(self) -> Mapping[Seat, Seat]:
        return self._ballot.entered

    @property
    def _runoff(self) -> bool:
        return self.view.state.phase is Phase.RUNOFF

    def stays_for(self, view: MafiaView) -> bool:
        """Each hand is an answer, so that the count is saved as it goes."""
        is_the_same = isinstance(view.question, ShowOfHands) and view.question.key == self._ballot.key
        return is_the_same and view.state.forward == self.view.state.forward

    def start_afresh(self) -> None:
        self._checking = False
        if self._suspect not in self._ballot.candidates:
            self._suspect = None

    def tools(self) -> list[Button]:
        return [*super().tools(), self.record_button(), *forward_buttons(self, worded=False)]

    def first_focus(self) -> QWidget | None:
        return super().first_focus() if self._checking else self.named()[f"seat-{self._ballot.voters[0]}"]

    def phase(self) -> str:
        return "runoff" if self._runoff else "vote"

    def beat(self, *, on_display: bool) -> Beat:
        text, suspect, votes = self.text, self._suspect, self._votes.items()
        seats = with_votes(text, self.town, votes, self._ballot.totals)
        named = self._ballot.candidates if self._runoff or self.view.setup.accusations else ()
        for seat in named if suspect is None else (suspect,):
            seats[seat] = replace(seats[seat], picked=True, said=text("mafia-badge-suspect"))
        raised = [vote for vote in votes if vote[1] == suspect]
        for voter, _ in raised:
            seats[voter] = replace(seats[voter], badges=[*seats[voter].badges, badge(text, "hand")], colour=GOLD)
        presses = {seat: self._press(seat) for seat in range(len(seats))}
        table = table_of(seats, presses, arrows=arrows_of(raised, GOLD))
        return Beat(title=self._title(), table=table, about=self._about(on_display=on_display))

    def buttons(self) -> Sequence[Button]:
        text, suspect = self.text, self._suspect
        if self._checking:
            keep = Button("keep-counting", text("mafia-vote-keep"), partial(self._check, False), Look.GOLD)
            return [Button("confirm-anyway", text("mafia-vote-anyway"), self._confirm), keep]
        refusal = "" if self._votes else text("mafia-vote-no-hands-yet")
        on_press = partial(self._check, True) if self._doubts() else self._confirm
        confirm = Button("confirm", text("mafia-vote-confirm"), on_press, Look.GOLD, refusal=refusal)
        if suspect is None:
            nobody = Button("nobody-votes", text("mafia-vote-nobody"), self._confirm)
            return [confirm] if self._votes else [nobody, confirm]
        refusal = "" if self._ballot.hands_down(but=suspect) else text("mafia-vote-all-in")
        return [
            Button("the-rest", text("mafia-vote-the-rest"), partial(self._raise_the_rest, suspect), refusal=refusal),
            Button("next-suspect", text("mafia-vote-next"), self._next_suspect, icon="arrow-right"),
            confirm,
        ]

    def _about(self, *, on_display: bool) -> str:
        if self._checking:
            return " ".join(self._doubts())
        hint = "press-hands" if self._suspect is not None else "correct" if self._votes else "ask"
        down = self.text("mafia-vote-abstaining", count=len(self._ballot.hands_down()))
        standing = f"{self._outlook()} · {down}" if self._votes else ""
        return standing if on_display else f"{self.text(f'mafia-vote-{hint}')}\n{standing}".strip()

    def _title(self) -> Message:
        if self._checking:
            return Message("mafia-vote-check")
        if self._suspect is None:
            return Message("mafia-vote-runoff-suspect" if self._runoff else "mafia-vote-name-a-suspect")
        name = self.players[self._suspect].name
        return Message("mafia-vote-runoff-hands" if self._runoff else "mafia-vote-hands", name=name)

    def _outlook(self) -> str:
        totals, needed = self._ballot.totals, self._ballot.needed
        most = most_voted(totals)
        if len(most) > 1:
            return self.text("mafia-vote-level-runoff" if self._ballot.runoff_on_a_tie else "mafia-vote-level")
        if most and totals[most[0]] < needed:
            return self.text("mafia-vote-short", count=needed)
        return self.sentences.say("mafia-vote-leads", most) if most else ""

    def _doubts(self) -> list[str]:
        """Why the count looks unfinished: a suspect has no hands, or most voters have raised none."""
        voters, counts = len(self._ballot.voters), self._ballot.totals
        suspects = [seat for seat in self._ballot.candidates if self._runoff or seat == self._suspect]
        uncounted, down = [seat for seat in suspects if not counts[seat]], voters - len(self._votes)
        doubts = [self.text("mafia-vote-most-down", count=down, voters=voters)] * (2 * down > voters)
        return [*doubts, self.sentences.say("mafia-vote-uncounted", uncounted)] if uncounted else doubts

    def _press(self, seat: Seat) -> Press:
        ballot, suspect = self._ballot, self._suspect
        if seat == suspect:
            return Press(partial(self._count_for, seat), harmless=True)
        if suspect is not None and seat in self.view.state.silenced and seat not in ballot.barred:
            return Press(partial(self._count_for, seat), self.text("mafia-barred-no-vote"))
        if suspect is None or seat not in ballot.voters:
            why = ballot.barred.get(seat)
            return Press(partial(self._count_for, seat), self.text(why) if why else "", harmless=True)
        return Press(partial(self._toggle, seat, suspect), harmless=True)

    def _next_suspect(self) -> None:
        self._suspect, self._checking = None, False
        self.turn_page(f"seat-{self._ballot.candidates[0]}")

    def _count_for(self, suspect: Seat | None) -> None:
        self._suspect, self._checking = suspect, False
        self.rebuild()

    def _toggle(self, voter: Seat, suspect: Seat) -> None:
        self.do.answer(self._ballot.toggling(voter, suspect))

    def _raise_the_rest(self, suspect: Seat) -> None:
        self.do.answer(self._ballot.raising_the_rest(suspect))
        self.turn_page("confirm")

    def _check(self, checking: bool) -> None:
        self._checking = checking
        self.turn_page()

    def _confirm(self) -> None:
        self.do.answer(self._ballot.answer_of(self._votes))
