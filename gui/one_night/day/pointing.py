"""Entering a pointed vote: one click for each voter, and any of them can be corrected until all are confirmed."""

from dataclasses import dataclass, field
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter

from engine.core.audience import Seat
from engine.core.messages import Message
from engine.core.questions import Ballot
from engine.one_night.rules import Phase
from engine.one_night.setup import OneNightSetup
from engine.storage.roster import Player
from gui.kit.area import Area, Panel
from gui.kit.controls import Button, Look
from gui.kit.drawing.shapes import draw_box, draw_icon, inset
from gui.kit.drawing.typeset import draw_text
from gui.kit.pressable import Action, Pressable
from gui.kit.theme import BODY, DISPLAY_NAME, DISPLAY_TITLE, GOLD, HEADING, LEFT, MUTED, NAME, RAISED, tint
from gui.one_night.art import gone_badge
from gui.one_night.fitting import in_rows
from gui.table.public import DISPLAY_HEADLINE, PublicScreen
from gui.table.screen import headline
from gui.table.widgets.ring import Spot, SpotButton, place_table_top, seat_boxes
from gui.table.widgets.tokens import Badge, PlayerTag, animal_icon, draw_token, place_row

_BOARD = QRectF(400, 140, 856, 490)
_SEAT = QSizeF(150, 116)


class VoteRow(Pressable):
    """A voter and whom they point at. A press corrects that vote."""

    def __init__(
        self, name: str, label: str, voter: Player, target: Player | None, on_press: Action, picked: bool
    ) -> None:
        super().__init__(name, label, on_press, picked=picked)
        self._voter, self._target = voter, target

    def paint(self, painter: QPainter) -> None:
        box, middle = self.box, self.box.center().y()
        if self.picked or self.lit:
            draw_box(painter, inset(box, 2), 14, tint(RAISED, 0.9), GOLD if self.picked else None, 2)
        draw_token(painter, self._voter.animal, QPointF(28, middle), 38)
        draw_text(painter, box.adjusted(54, 4, -92, -4), self._voter.name, NAME.but(align=LEFT))
        draw_icon(painter, "arrow-right-thin", QPointF(box.right() - 70, middle), 30, GOLD if self.picked else MUTED)
        if self._target is None:
            draw_icon(painter, "help", QPointF(box.right() - 30, middle), 20, MUTED)
        else:
            draw_token(painter, self._target.animal, QPointF(box.right() - 30, middle), 38)


@dataclass
class Entry:
    """A pointed vote that is not confirmed yet. It outlasts the screen, which is made anew when somebody goes home."""

    votes: dict[Seat, Seat] = field(default_factory=dict)
    is_open: bool = False


class Pointing:
    """The part of the day's screen on which a pointed vote is entered."""

    def __init__(self, screen: PublicScreen[OneNightSetup, Phase], ballot: Ballot, entry: Entry) -> None:
        self._screen, self._ballot = screen, ballot
        self._votes = entry.votes = {seat: vote for seat, vote in entry.votes.items() if seat in ballot.voters}
        self._voter = self._next_voter()

    def build(self) -> None:
        screen, text, players = self._screen, self._screen.text, self._screen.players
        headline(screen, text, self._title(), QRectF(_BOARD.x(), 58, _BOARD.width(), 76), HEADING)
        voters = self._ballot.voters
        top = 346 - 27 * len(voters)
        screen.place(Panel(), 36, top - 8, 344, 54 * len(voters) + 16)
        for index, seat in enumerate(voters):
            voter = players[seat]
            target = players[self._votes[seat]] if seat in self._votes else None
            label = f"{voter.name} → {target.name if target else '?'}"
            row = VoteRow(f"voter-{seat}", label, voter, target, partial(self._correct, seat), seat == self._voter)
            screen.place(row, 44, top + 54 * index, 328, 54)
        place_table_top(screen, _BOARD, _SEAT)
        for seat, box in enumerate(seat_boxes(len(players), _BOARD, _SEAT)):
            screen.place(self._target_button(seat), box.x(), box.y(), box.width(), box.height())
        middle = _BOARD.center()
        if self._voter is not None:
            screen.place(
                PlayerTag(players[self._voter], 84, NAME.but(size=24), ringed=True),
                middle.x() - 200,
                middle.y() - 90,
                400,
                140,
            )
        else:
            screen.label(text("one-night-entry-check"), BODY, middle.x() - 220, middle.y() - 60, 440, 90)
        missing = "" if len(self._votes) == len(voters) else text("vote-needed")
        screen.foot_button(
            Button("confirm", text("one-night-confirm-votes"), self._confirm, Look.GOLD, refusal=missing), 1240, 280
        )

    def build_display(self, area: Area) -> None:
        players = self._screen.players
        headline(area, self._screen.text, self._title(), DISPLAY_HEADLINE, DISPLAY_TITLE)
        tags = [
            PlayerTag(player, 130, DISPLAY_NAME, ringed=seat == self._voter, badges=self._pointing_at(seat))
            for seat, player in enumerate(players)
        ]
        rows = in_rows(tags, 5)
        for row, y in zip(rows, (160, 420) if rows[1:] else (270,), strict=True):
            place_row(area, row, y, 240, widest=240)

    def focus_on_a_target(self) -> None:
        self._screen.focus_on(f"target-{self._ballot.voters[-1]}" if self._voter is not None else "confirm")

    def _pointing_at(self, seat: Seat) -> list[Badge]:
        text = self._screen.text
        if seat not in self._votes:
            return [] if seat in self._ballot.voters else [gone_badge(text)]
        target = self._screen.players[self._votes[seat]]
        return [Badge(animal_icon(target.animal), said=text("one-night-badge-points-at", name=target.name))]

    def _title(self) -> Message:
        if self._voter is None:
            return Message("one-night-entry-complete")
        return Message("one-night-entry-title", name=self._screen.players[self._voter].name)

    def _target_button(self, seat: Seat) -> SpotButton:
        text, player = self._screen.text, self._screen.players[seat]
        count = sum(target == seat for target in self._votes.values())
        votes = seat in self._ballot.voters
        badges = [Badge(count, GOLD, text("vote-total", count=count))] * bool(count) + [gone_badge(text)] * (not votes)
        spot = Spot(player.name, player, has_card=False, badges=badges)
        if self._voter is None:
            return SpotButton(f"target-{seat}", spot, partial(self._correct, seat) if votes else None)
        why = self._ballot.vote_of(self._voter).refusal(seat)
        return SpotButton(f"target-{seat}", spot, partial(self._enter, seat), refusal=text(why) if why else "")

    def _next_voter(self) -> Seat | None:
        return next((seat for seat in self._ballot.voters if seat not in self._votes), None)

    def _enter(self, target: Seat) -> None:
        assert self._voter is not None
        self._votes[self._voter] = target
        self._voter = self._next_voter()
        self._screen.rebuild()
        if self._voter is None:
            self._screen.ignore_presses_briefly()
            self.focus_on_a_target()

    def _correct(self, voter: Seat) -> None:
        self._voter = voter
        self._screen.rebuild()
        self.focus_on_a_target()

    def _confirm(self) -> None:
        self._screen.stage.answer([self._votes[seat] for seat in self._ballot.voters])
