"""A show of hands, entered as a table counts it: name a suspect, press the raised hands, name the next."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from engine.core.audience import Seat
from engine.core.messages import Message
from engine.mafia.day import ShowOfHands, most_voted
from engine.mafia.table import Phase
from engine.storage.roster import Player
from gui.kit.area import Area, Panel
from gui.kit.controls import Button, Look
from gui.kit.drawing.shapes import draw_box, inset
from gui.kit.drawing.typeset import draw_text
from gui.kit.pressable import Action, Pressable
from gui.kit.scroller import Scroller
from gui.kit.theme import (
    BODY,
    CAPTION,
    DISPLAY_BODY,
    DISPLAY_TITLE,
    GOLD,
    HEADING,
    LEFT,
    MUTED,
    NAME,
    NOTE,
    RAISED,
    TITLE,
    TOP_LEFT,
    tint,
)
from gui.mafia.art import MafiaView
from gui.mafia.badges import fate_badges, votes_badge
from gui.mafia.town import TownScreen
from gui.table.public import DISPLAY_HEADLINE
from gui.table.screen import FOOT_HEIGHT, FOOT_Y, headline
from gui.table.stage import Stage
from gui.table.widgets.chairs import Chair, Portrait, Sitter, place_rows
from gui.table.widgets.names import draw_name
from gui.table.widgets.ring import place_ring, ring_name_size
from gui.table.widgets.tokens import Badge, animal_icon, draw_token

_BOARD = QRectF(356, 132, 900, 496)
_ROW = 54


class TallyRow(Pressable):
    """A suspect and their votes, in the list beside the table."""

    def __init__(self, name: str, player: Player, votes: int, label: str, on_press: Action, picked: bool) -> None:
        super().__init__(name, label, on_press, picked=picked)
        self._player, self._votes = player, votes

    def paint(self, painter: QPainter) -> None:
        box = self.box
        if self.picked or self.lit:
            draw_box(painter, inset(box, 2), 14, tint(RAISED, 0.9), GOLD if self.picked else None, 2)
        draw_token(painter, self._player.animal, QPointF(28, box.center().y()), 38)
        draw_name(painter, box.adjusted(54, 4, -54, -4), self._player.name, NAME.but(align=LEFT))
        count = QRectF(box.right() - 54, 0, 48, box.height())
        draw_text(painter, count, f"{self._votes}", HEADING.but(colour=GOLD if self._votes else MUTED))


class VoteScreen(TownScreen):
    """The count of a vote or a runoff. Whoever raises no hand abstains, and a second hand replaces the first."""

    def __init__(self, stage: Stage, view: MafiaView) -> None:
        super().__init__(stage, view)
        assert isinstance(view.question, ShowOfHands)
        self._ballot = view.question
        self._runoff = view.state.phase is Phase.RUNOFF
        entered, alive = stage.drafts.get(self._ballot.key, {}), view.state.alive
        self._votes = {voter: target for voter, target in entered.items() if voter in alive and target in alive}
        stage.drafts[self._ballot.key] = self._votes
        self._suspect: Seat | None = None
        self._checking = False

    def first_focus(self) -> QWidget | None:
        return self.named()[f"seat-{self._ballot.voters[0]}"]

    def build(self) -> None:
        text = self.text
        phase = "mafia-phase-runoff" if self._runoff else "mafia-phase-vote"
        self.frame(Message(phase))
        headline(self, text, self._title(), QRectF(_BOARD.x(), 56, _BOARD.width(), 72), TITLE.but(size=32))
        self._build_tally()
        place_ring(self, [self._chair(seat, sitter) for seat, sitter in enumerate(self._sitters())], _BOARD)
        self._build_middle()
        if self._checking:
            self.foot_button(
                Button("keep-counting", text("mafia-vote-keep"), self._keep_counting, Look.GOLD), 1244, 290
            )
            return
        refusal = "" if self._votes else text("mafia-vote-no-hands-yet")
        confirm = Button("confirm", text("mafia-vote-confirm"), self._check, Look.GOLD, refusal=refusal)
        right = self.foot_button(confirm, 1244, 290)
        if not self._votes:
            right = self.foot_button(Button("nobody-votes", text("mafia-vote-nobody"), self._confirm), right, 250)
        if self._suspect is not None:
            hint = BODY.but(colour=GOLD, align=LEFT)
            self.label(text("mafia-vote-press-hands"), hint, 364, FOOT_Y, right - 372, FOOT_HEIGHT)

    def build_display(self, area: Area) -> None:
        headline(area, self.text, self._title(), DISPLAY_HEADLINE, DISPLAY_TITLE)
        portraits = [
            Portrait(replace(sitter, picked=seat == self._suspect), 26) for seat, sitter in enumerate(self._sitters())
        ]
        place_rows(area, portraits, QRectF(20, 130, 1240, 490), QSizeF(220, 170))
        area.label(self._outlook(), DISPLAY_BODY.but(size=32, colour=GOLD, bold=True), 40, 628, 1200, 80)

    def _title(self) -> Message:
        if self._checking:
            return Message("mafia-vote-check")
        if self._suspect is None:
            return Message("mafia-vote-runoff-suspect" if self._runoff else "mafia-vote-name-a-suspect")
        return Message(
            "mafia-vote-runoff-hands" if self._runoff else "mafia-vote-hands", name=self.players[self._suspect].name
        )

    def _counts(self) -> Counter[Seat]:
        return Counter(self._votes.values())

    def _outlook(self) -> str:
        most = most_voted(self._votes.values())
        if len(most) == 1:
            return self.sentences.say("mafia-vote-leads", most)
        if not most:
            return ""
        return self.text("mafia-vote-level-runoff" if self._ballot.runoff_on_a_tie else "mafia-vote-level")

    def _build_tally(self) -> None:
        text, players, counts = self.text, self.players, self._counts()
        self.place(Panel(), 28, 70, 312, 556)
        self.label(text("mafia-vote-tally"), CAPTION.but(size=18, align=LEFT), 44, 78, 280, 32)
        named = self._ballot.candidates if self._runoff else (*counts, self._suspect)
        listed = [seat for seat in self._ballot.candidates if seat in named]

        def fill(area: Area) -> None:
            for index, seat in enumerate(listed):
                player = players[seat]
                label = f"{player.name}: {text('vote-total', count=counts[seat])}"
                row = TallyRow(
                    f"suspect-{seat}",
                    player,
                    counts[seat],
                    label,
                    partial(self._count_for, seat),
                    seat == self._suspect,
                )
                area.place(row, 0, _ROW * index, area.design.width(), _ROW)

        if listed:
            self.place(Scroller("tally", 302, fill), 36, 112, 302, 380)
        else:
            self.label(text("mafia-vote-how"), NOTE.but(align=TOP_LEFT), 44, 118, 280, 370)
        left = text("mafia-vote-abstaining", count=len(self._ballot.voters) - len(self._votes))
        self.label(left, NOTE.but(align=LEFT), 44, 496, 280, 44)
        self.label(self._outlook(), BODY.but(colour=GOLD, bold=True, align=LEFT, least=14), 44, 542, 280, 76)

    def _build_middle(self) -> None:
        text, suspect, x, y = self.text, self._suspect, _BOARD.center().x(), _BOARD.center().y()
        if self._checking:
            self.label("\n".join(self._doubts()), BODY.but(size=22, colour=GOLD), x - 240, y - 120, 480, 150)
            self.place(Button("confirm-anyway", text("mafia-vote-anyway"), self._confirm), x - 160, y + 40, 320, 58)
            return
        if suspect is None:
            hint = text("mafia-vote-correct" if self._votes else "mafia-vote-ask")
            self.label(hint, BODY.but(size=23, colour=MUTED), x - 240, y - 90, 480, 150)
            return
        votes = text("vote-total", count=self._counts()[suspect])
        sitter = Sitter(self.players[suspect], notes=[votes], colour=GOLD, ringed=True)
        self.place(Portrait(sitter, 24), x - 220, y - 124, 440, 156)
        refusal = "" if self._hands_down() else text("mafia-vote-all-in")
        rest = Button("the-rest", text("mafia-vote-the-rest"), self._raise_the_rest, refusal=refusal)
        self.place(rest, x - 250, y + 40, 250, 58)
        onward = Button("next-suspect", text("mafia-vote-next"), partial(self._count_for, None), icon="arrow-right")
        self.place(onward, x, y + 40, 250, 58)

    def _sitters(self) -> Iterator[Sitter]:
        state, players, counts = self.view.state, self.players, self._counts()
        for seat, player in enumerate(players):
            badges, target = fate_badges(self.text, state, seat), self._votes.get(seat)
            if counts[seat]:  # First, so that it keeps its side when this player votes too.
                badges.append(votes_badge(self.text, counts[seat]))
            raised = target is not None and target == self._suspect
            if target is not None:
                look = ("hand-back-right", GOLD) if raised else (animal_icon(players[target].animal), MUTED)
                badges.append(Badge(*look, self.sentences.say("mafia-badge-votes-for", [target])))
            yield Sitter(player, badges=badges, faded=seat not in state.alive, picked=raised)

    def _chair(self, seat: Seat, sitter: Sitter) -> Chair:
        ballot, suspect = self._ballot, self._suspect
        if suspect is None or seat not in ballot.voters:
            why, on_press = ballot.barred.get(seat), partial(self._count_for, seat)
        else:
            why, on_press = ballot.vote_of(seat).refusal(suspect), partial(self._toggle, seat, suspect)
        size = ring_name_size(self.view.setup.players)
        return Chair(f"seat-{seat}", sitter, size, on_press, refusal=self.text(why) if why else "")

    def _hands_down(self) -> list[Seat]:
        return [seat for seat in self._ballot.voters if seat not in self._votes and seat != self._suspect]

    def _count_for(self, suspect: Seat | None) -> None:
        self._suspect, self._checking = suspect, False
        self.rebuild()

    def _toggle(self, voter: Seat, suspect: Seat) -> None:
        if self._votes.pop(voter, None) != suspect:
            self._votes[voter] = suspect
        self._checking = False
        self.rebuild()

    def _raise_the_rest(self) -> None:
        assert self._suspect is not None
        self._votes |= dict.fromkeys(self._hands_down(), self._suspect)
        self.ignore_presses_briefly()
        self.rebuild()
        self.focus_on("confirm")

    def _doubts(self) -> list[str]:
        """Why the count looks unfinished: a suspect has no hands, or most voters have raised none."""
        voters, counts = len(self._ballot.voters), self._counts()
        suspects = [seat for seat in self._ballot.candidates if self._runoff or seat == self._suspect]
        uncounted, down = [seat for seat in suspects if not counts[seat]], voters - len(self._votes)
        doubts = [self.sentences.say("mafia-vote-uncounted", uncounted)] if uncounted else []
        return doubts + [self.text("mafia-vote-most-down", count=down, voters=voters)] * (2 * down > voters)

    def _check(self) -> None:
        if not self._doubts():
            self._confirm()
            return
        self._checking = True
        self.turn_page()

    def _keep_counting(self) -> None:
        self._checking = False
        self.turn_page()

    def _confirm(self) -> None:
        self.stage.answer([self._votes.get(seat) for seat in self._ballot.voters])
