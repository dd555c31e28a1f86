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
from engine.mafia.day import ShowOfHands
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
    MOON,
    MUTED,
    NAME,
    NOTE,
    RAISED,
    TITLE,
    TOP_LEFT,
    tint,
)
from gui.mafia.art import MafiaView, fate_badges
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
_RAISED = Badge("hand-back-right", GOLD)


class TallyRow(Pressable):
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
    """Whoever raises no hand abstains. A hand that goes up for a second suspect moves there."""

    def __init__(self, stage: Stage, view: MafiaView) -> None:
        super().__init__(stage, view)
        assert isinstance(view.question, ShowOfHands)
        self._ballot = view.question
        self._runoff = view.state.phase is Phase.RUNOFF
        entered, alive = stage.drafts.get(self._ballot.key, {}), view.state.alive
        self._votes = {voter: target for voter, target in entered.items() if voter in alive and target in alive}
        stage.drafts[self._ballot.key] = self._votes
        self._suspect: Seat | None = self._ballot.candidates[0] if self._runoff else None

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
        refusal = "" if self._votes else text("mafia-vote-no-hands-yet")
        confirm = Button("confirm", text("mafia-vote-confirm"), self._confirm, Look.GOLD, refusal=refusal)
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
        if self._suspect is None:
            return Message("mafia-vote-name-a-suspect")
        return Message(
            "mafia-vote-runoff-hands" if self._runoff else "mafia-vote-hands", name=self.players[self._suspect].name
        )

    def _counts(self) -> Counter[Seat]:
        return Counter(self._votes.values())

    def _outlook(self) -> str:
        counts = self._counts()
        most = [seat for seat, count in counts.items() if count == max(counts.values())]
        if len(most) == 1:
            return self.teller.say("mafia-vote-leads", most)
        if not most:
            return ""
        again = self.view.setup.tie == "runoff" and not self._runoff
        return self.text("mafia-vote-level-runoff" if again else "mafia-vote-level")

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
        onward = Button("next-suspect", text("mafia-vote-next"), self._next_suspect, icon="arrow-right")
        self.place(onward, x, y + 40, 250, 58)

    def _sitters(self) -> Iterator[Sitter]:
        state, players, counts = self.view.state, self.players, self._counts()
        for seat, player in enumerate(players):
            badges, target = fate_badges(state, seat), self._votes.get(seat)
            if counts[seat]:  # First, so that it keeps its side when this player votes too.
                badges.append(Badge(counts[seat], MOON))
            if target is not None:
                badges.append(_RAISED if target == self._suspect else Badge(animal_icon(players[target].animal), MUTED))
            yield Sitter(player, badges=badges, faded=seat not in state.alive, picked=_RAISED in badges)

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
        self._suspect = suspect
        self.rebuild()

    def _next_suspect(self) -> None:
        tied = self._ballot.candidates
        follows = self._runoff and self._suspect is not None
        self._count_for(tied[(tied.index(self._suspect) + 1) % len(tied)] if follows else None)

    def _toggle(self, voter: Seat, suspect: Seat) -> None:
        if self._votes.pop(voter, None) != suspect:
            self._votes[voter] = suspect
        self.rebuild()

    def _raise_the_rest(self) -> None:
        assert self._suspect is not None
        self._votes |= dict.fromkeys(self._hands_down(), self._suspect)
        self.ignore_presses_briefly()
        self.rebuild()
        self.focus_on("confirm")

    def _confirm(self) -> None:
        self.stage.answer([self._votes.get(seat) for seat in self._ballot.voters])
