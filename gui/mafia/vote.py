"""A show of hands, entered as a table counts it: name a suspect, press the raised hands, name the next."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QWidget

from engine.core.audience import Seat
from engine.core.messages import Message
from engine.mafia.day import HandCount, ShowOfHands
from engine.mafia.events import Voted
from engine.mafia.table import Phase
from gui.kit.area import Area
from gui.kit.column import Column
from gui.kit.controls import Button, Look
from gui.kit.drawing.typeset import abridged
from gui.kit.layout import BAR, CONTROL, FILL, GAP, SIDE, Box
from gui.kit.scroller import place_scroller
from gui.kit.theme import (
    BODY,
    DISPLAY_BODY,
    DISPLAY_TITLE,
    FINE_PRINT,
    GOLD,
    LEAD,
    LEFT,
    MUTED,
    NAME,
    NOTE,
    TITLE,
    TOP_LEFT,
)
from gui.mafia.art import MafiaView
from gui.mafia.badges import votes_badge
from gui.mafia.town import TownScreen
from gui.table.actions import Actions
from gui.table.screen import DISPLAY_HEADLINE, HEADLINE, headline
from gui.table.widgets.ring import place_ring
from gui.table.widgets.seats import SeatView, seat_widget
from gui.table.widgets.tokens import Badge, animal_icon

_ADVICE = BODY.but(colour=GOLD, align=LEFT, least=FINE_PRINT)


class VoteScreen(TownScreen):
    """The count of a vote or a runoff. Whoever raises no hand abstains."""

    def __init__(self, view: MafiaView, actions: Actions) -> None:
        super().__init__(view, actions)
        assert isinstance(view.question, ShowOfHands)
        ballot = self._ballot = view.question
        self._runoff = view.state.phase is Phase.RUNOFF
        # The hands outlast a take-back and a leaving. A runoff's do so only while the same players are tied.
        key = f"{ballot.key}/{view.all(Voted)[-1].most}" if self._runoff else ballot.key
        self._count = HandCount(ballot, actions.drafts.get(key, {}))
        self._votes = actions.drafts[key] = self._count.votes
        self._suspect: Seat | None = None
        self._checking = False

    def first_focus(self) -> QWidget | None:
        return super().first_focus() if self._checking else self.named()[f"seat-{self._ballot.voters[0]}"]

    def build(self) -> None:
        tally, room = self.room_in(self).columns(SIDE, FILL, gap=GAP)
        title, board = room.rows(HEADLINE, FILL)
        headline(self, self.text, self._title(), title, TITLE)
        self._place_tally(tally)
        seats = [self._seat_button(seat, shown) for seat, shown in enumerate(self._seats())]
        self._place_middle(place_ring(self, seats, board))
        hint = self.place_frame("runoff" if self._runoff else "vote", *self._buttons())
        if self._suspect is not None and not self._checking:
            self.label(self.text("mafia-vote-press-hands"), _ADVICE.but(align=BODY.align), hint)

    def build_display(self, area: Area) -> None:
        title, town, outlook = self.room_in(area).rows(DISPLAY_HEADLINE, FILL, BAR + GAP, gap=GAP)
        headline(area, self.text, self._title(), title, DISPLAY_TITLE)
        named = self._ballot.candidates if self._runoff and self._suspect is None else (self._suspect,)
        said = self.text("mafia-badge-suspect")
        seats = [replace(one, picked=at in named, said=said * (at in named)) for at, one in enumerate(self._seats())]
        self.place_seats(area, seats, town)
        area.label(self._outlook(), DISPLAY_BODY.but(colour=GOLD, bold=True), outlook)

    def _buttons(self) -> list[Button]:
        text = self.text
        if self._checking:
            return [Button("keep-counting", text("mafia-vote-keep"), partial(self._check, False), Look.GOLD)]
        refusal = "" if self._votes else text("mafia-vote-no-hands-yet")
        on_press = partial(self._check, True) if self._doubts() else self._confirm
        confirm = Button("confirm", text("mafia-vote-confirm"), on_press, Look.GOLD, refusal=refusal)
        return [confirm] if self._votes else [Button("nobody-votes", text("mafia-vote-nobody"), self._confirm), confirm]

    def _title(self) -> Message:
        if self._checking:
            return Message("mafia-vote-check")
        if self._suspect is None:
            return Message("mafia-vote-runoff-suspect" if self._runoff else "mafia-vote-name-a-suspect")
        name = self.players[self._suspect].name
        return Message("mafia-vote-runoff-hands" if self._runoff else "mafia-vote-hands", name=name)

    def _outlook(self) -> str:
        most = self._count.leaders
        if len(most) > 1:
            return self.text("mafia-vote-level-runoff" if self._ballot.runoff_on_a_tie else "mafia-vote-level")
        return self.sentences.say("mafia-vote-leads", most) if most else ""

    def _doubts(self) -> list[str]:
        """Why the count looks unfinished: a suspect has no hands, or most voters have raised none."""
        voters, counts = len(self._ballot.voters), self._count.votes_for
        suspects = [seat for seat in self._ballot.candidates if self._runoff or seat == self._suspect]
        uncounted, down = [seat for seat in suspects if not counts(seat)], voters - len(self._votes)
        doubts = [self.text("mafia-vote-most-down", count=down, voters=voters)] * (2 * down > voters)
        return [*doubts, self.sentences.say("mafia-vote-uncounted", uncounted)] if uncounted else doubts

    def _place_tally(self, box: Box) -> None:
        text, counts = self.text, self._count.votes_for
        title, rows, down, outlook = self.panel(box).rows(LEAD.height(), FILL, CONTROL, BAR + GAP)
        self.label(text("mafia-vote-tally"), NOTE.but(bold=True, align=LEFT), title)
        listed = [seat for seat in self._ballot.candidates if self._runoff or counts(seat) or seat == self._suspect]

        def fill(area: Area) -> None:
            column = Column(area)
            for seat in listed:
                badges, press = [votes_badge(text, counts(seat))], partial(self._count_for, seat)
                shown = SeatView(self.players[seat], badges=badges, picked=seat == self._suspect)
                column.add(seat_widget(shown, f"suspect-{seat}", press, harmless=True))

        if listed:
            place_scroller(self, rows.inset(-GAP, 0), "tally", fill)
        else:
            self.label(text("mafia-vote-how"), NOTE.but(align=TOP_LEFT), rows)
        left = text("mafia-vote-abstaining", count=len(self._count.hands_down()))
        self.label(left, NOTE.but(align=LEFT), down)
        self.label(self._outlook(), _ADVICE.but(bold=True), outlook)

    def _place_middle(self, room: Box) -> None:
        text, suspect = self.text, self._suspect
        upper, buttons = room.centred(2 * SIDE, SIDE).rows(FILL, CONTROL + GAP, gap=GAP)
        if self._checking:
            style = BODY.but(colour=GOLD)
            self.label(abridged("\n".join(self._doubts()), style, upper.width(), upper.height()), style, upper)
            self.place(Button("confirm-anyway", text("mafia-vote-anyway"), self._confirm), buttons.centred(SIDE))
        elif suspect is None:
            self.label(text("mafia-vote-correct" if self._votes else "mafia-vote-ask"), LEAD.but(colour=MUTED), room)
        else:
            votes = text("vote-total", count=self._count.votes_for(suspect))
            shown = SeatView(self.players[suspect], notes=[votes], colour=GOLD, ringed=True)
            self.place(seat_widget(shown, style=NAME.but(size=LEAD.size)), upper)
            left, right = buttons.across(2)
            refusal = "" if self._count.hands_down(but=suspect) else text("mafia-vote-all-in")
            self.place(
                Button(
                    "the-rest", text("mafia-vote-the-rest"), partial(self._raise_the_rest, suspect), refusal=refusal
                ),
                left,
            )
            onward = Button("next-suspect", text("mafia-vote-next"), partial(self._count_for, None), icon="arrow-right")
            self.place(onward, right)

    def _seats(self) -> Iterator[SeatView]:
        counts = self._count.votes_for
        for seat, shown in enumerate(self.town):
            # The count comes first, so that it keeps its side when this player votes too.
            badges = [*shown.badges, *[votes_badge(self.text, counts(seat))] * bool(counts(seat))]
            target = self._votes.get(seat)
            raised = target is not None and target == self._suspect
            if target is not None:
                look = ("hand-back-right", GOLD) if raised else (animal_icon(self.players[target].animal), MUTED)
                badges.append(Badge(*look, self.sentences.say("mafia-badge-votes-for", [target])))
            yield replace(shown, badges=badges, picked=raised)

    def _seat_button(self, seat: Seat, shown: SeatView) -> QWidget:
        ballot, suspect = self._ballot, self._suspect
        if suspect is None or seat not in ballot.voters:
            why, on_press = ballot.barred.get(seat), partial(self._count_for, seat)
        else:
            why, on_press = ballot.vote_of(seat).refusal(suspect), partial(self._toggle, seat, suspect)
        return seat_widget(shown, f"seat-{seat}", on_press, refusal=self.text(why) if why else "", harmless=True)

    def _count_for(self, suspect: Seat | None) -> None:
        self._suspect, self._checking = suspect, False
        self.rebuild()

    def _toggle(self, voter: Seat, suspect: Seat) -> None:
        self._count.toggle(voter, suspect)
        self._count_for(suspect)

    def _raise_the_rest(self, suspect: Seat) -> None:
        self._count.raise_the_rest(suspect)
        self.turn_page("confirm")

    def _check(self, checking: bool) -> None:
        self._checking = checking
        self.turn_page()

    def _confirm(self) -> None:
        self.do.answer(self._count.answer)
