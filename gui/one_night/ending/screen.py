"""The end of a game, in five pages: the cards and who won, why, the recap, the claims and the hunches."""

from collections import Counter
from dataclasses import replace
from enum import StrEnum
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSizeF

from engine.core.audience import Seat
from engine.core.game import View
from engine.core.hunches import HunchScored
from engine.core.messages import Message
from engine.one_night.day.result import seat_results
from engine.one_night.events import Revealed
from engine.one_night.rules import Phase
from engine.one_night.setup import OneNightSetup
from engine.storage.roster import Player
from gui.kit.area import Area, Drawing
from gui.kit.controls import Button, IconButton, Look
from gui.kit.drawing.card_art import CardFace
from gui.kit.drawing.typeset import text_height, text_width
from gui.kit.theme import (
    BODY,
    CAPTION,
    DISPLAY_BODY,
    DISPLAY_NAME,
    DISPLAY_TITLE,
    LEFT,
    MUTED,
    NAME,
    TITLE,
    TOP_CENTRE,
    WOLF,
)
from gui.one_night.art import EMBLEMS, both_names, died_badge, role_face, team_colour
from gui.one_night.ending.accounts import build_claims, build_whys, final_standing, final_tokens, why_sentence
from gui.one_night.ending.recap import Recap
from gui.one_night.fitting import in_rows, names_that_fit
from gui.one_night.night.board import described
from gui.one_night.words import centre_letter, verdict_sentence
from gui.table.ending import PagedEnding
from gui.table.public import DISPLAY_HEADLINE
from gui.table.screen import FOOT_HEIGHT, FOOT_Y, Saying, headline
from gui.table.stage import Stage
from gui.table.widgets.cards import CardButton, card_picture
from gui.table.widgets.hunch_scores import HunchScores, ScoredHunch
from gui.table.widgets.names import name_label
from gui.table.widgets.tokens import Badge, PlayerTag, draw_badges, row_of, with_badges

_HUNCHES_AT_ONCE = 4


class _Page(StrEnum):
    """A page of the ending."""

    RESULT = "result"
    WHY = "why"
    RECAP = "recap"
    CLAIMS = "claims"
    HUNCHES = "hunches"


class EndScreen(PagedEnding[OneNightSetup, Phase]):
    """The last screen of a game."""

    def __init__(self, stage: Stage, view: View[OneNightSetup, Phase]) -> None:
        super().__init__(stage, view)
        end = view.last(Revealed)
        assert end is not None
        assert view.outcome is not None
        self._end, self._outcome = end, view.outcome
        self._results = seat_results(view.events)
        self._recap = Recap(self, end)
        self._hunches_from = 0

    def build(self) -> None:
        text = self.text
        if self.page == _Page.RESULT:
            self._build_result()
        else:
            if self.page == _Page.RECAP:
                self._recap.build()
            else:
                self._build_list(self, 19, QRectF(40, 84, 1200, 540))
            if self.page == _Page.HUNCHES and self._most_hunches() > _HUNCHES_AT_ONCE:
                more = Button(
                    "more-hunches", text("one-night-more-hunches"), self._show_more_hunches, icon="chevron-right"
                )
                self.place(more, 36, FOOT_Y, 280, FOOT_HEIGHT)
            self.play_again_buttons(Look.GOLD if self.page != _Page.RECAP or self._recap.is_over else Look.PLAIN)
        self.place_tabs(list(_Page), self._title())

    def build_display(self, area: Area) -> None:
        title = DISPLAY_HEADLINE if self.page == _Page.RESULT else QRectF(40, 8, 1200, 84)
        headline(area, self.text, self._title(), title, DISPLAY_TITLE)
        if self.page == _Page.RESULT:
            self._build_display_result(area)
        elif self.page == _Page.RECAP:
            self._recap.build_display(area)
        else:
            self._build_list(area, 25, QRectF(20, 94, 1240, 620))

    def picture_button(self, right: float) -> float:
        if self.page != _Page.RESULT:
            return super().picture_button(right)
        # The centre cards take its place at the foot.
        self.place(IconButton("picture", self.text("save-picture"), self.host.save_picture, "camera"), 62, 14, 50, 50)
        return right

    def _build_list(self, area: Area, size: int, box: QRectF) -> None:
        if self.page == _Page.HUNCHES:
            self._build_hunches(area, size, box)
        else:
            build = build_whys if self.page == _Page.WHY else build_claims
            build(area, self.text, self.players, self.view, box, size)

    def _title(self) -> Saying:
        if self.page == _Page.RESULT:
            return partial(verdict_sentence, self.players, self._outcome, self._end)
        if self.page == _Page.WHY:
            return Message("one-night-why-title-epic" if self._end.epic else "one-night-why-title")
        if self.page == _Page.CLAIMS:
            return Message("one-night-claim-title")
        if self.page == _Page.HUNCHES:
            return Message("hunches-title")
        if self._recap.viewer is None:
            return Message("one-night-recap")
        return Message("one-night-recap-as", name=self.players[self._recap.viewer].name)

    def _badges(self, seat: Seat) -> list[Badge]:
        return self.trophy(seat) + [died_badge(self.text)] * (seat in self._end.dead)

    def _fate(self, seat: Seat) -> str:
        result = self._results[seat]
        return self.text(f"one-night-{result.twist}") if result.twist else self.text("vote-total", count=result.votes)

    def _described(self, seat: Seat) -> str:
        """A seat's card, with all that lies on it and under it."""
        card, role = self._end.cards[seat], self._end.roles[seat]
        roles = " → ".join(both_names(self.text, each) for each in dict.fromkeys((card, role)))
        said = f"{self.players[seat].name}: {roles}, {self._fate(seat)}"
        return with_badges(said, final_tokens(self.text, self._end, seat))

    def _place_vote(self, seat: Seat, middle: float, y: float) -> None:
        text, target = self.text, self._results[seat].voted_for
        if target is None:
            self.label(text("one-night-badge-went-home"), CAPTION.but(bold=False), middle - 58, y, 116, 34)
            return
        self.label(text("voted-for"), CAPTION.but(bold=False), middle - 58, y, 76, 34)
        tag = self.place(PlayerTag(self.players[target], 32, None), middle + 18, y, 34, 34)
        tag.setAccessibleName(text("one-night-voted-for", name=self.players[seat].name, target=tag.accessibleName()))

    def _final_face(self, seat: Seat) -> CardFace:
        card, role = self._end.cards[seat], self._end.roles[seat]
        face = role_face(self.text, card)
        footnote = face.footnote if card == role else f"→ {role_face(self.text, role).name}"
        colour = team_colour(self._end.teams[seat])
        return replace(face, colour=colour, footnote=footnote, wordy=face.wordy or card != role)

    def _build_result(self) -> None:
        text, players = self.text, self.players
        verdict = verdict_sentence(players, self._outcome, self._end, text)
        on_one_line = (size for size in range(38, 27, -1) if text_width(verdict, TITLE.but(size=size)) < 1160)
        headline(self, text, self._title(), QRectF(60, 72, 1160, 84), TITLE.but(size=next(on_one_line, 38)))
        pitch = min(170, 1270 / len(players))
        height = min(214, pitch * 1.55)
        for seat, x in enumerate(row_of(len(players), pitch)):
            dead, why = seat in self._end.dead, why_sentence(text, self._end, seat, seat in self._outcome.winners)
            self.place(PlayerTag(players[seat], 56, NAME, badges=self._badges(seat)), x, 166, pitch, 108)
            self._place_card(
                f"card-{seat}",
                self._final_face(seat),
                self._end.roles[seat],
                QRectF(x, 274, pitch, height),
                seat,
                f"{why} {final_standing(text, self._end, seat)}".strip(),
            ).setAccessibleName(self._described(seat))
            self.place(self._tokens(seat, 30), x + pitch - 34, 280, 32, 64)
            self.label(
                self._fate(seat), CAPTION.but(size=18, colour=WOLF if dead else MUTED), x, 276 + height, pitch, 26
            )
            self._place_vote(seat, x + pitch / 2, 302 + height)
        centre = self._end.cards[len(players) :]
        width = min(140, 448 / len(centre))
        beside = 14 + width * len(centre)
        self.label(text("one-night-in-the-centre"), CAPTION.but(size=18, align=LEFT), beside, 570, 300, 30)
        for index, role in enumerate(centre):
            self._place_card(
                f"centre-{index}",
                replace(role_face(text, role), footnote=""),
                role,
                QRectF(5 + width * index, 560, width, 148),
                len(players),
                both_names(text, role),
            ).setAccessibleName(described(text, players, self.view.setup.centre[index], role))
        self.result_buttons()

    def _tokens(self, seat: Seat, side: float) -> Drawing:
        badges = final_tokens(self.text, self._end, seat)
        return Drawing(lambda painter, _: draw_badges(painter, badges, QPointF(side / 2, side / 2), side))

    def _place_card(self, name: str, face: CardFace, role: str, box: QRectF, order: int, tip: str) -> CardButton:
        on_rule = partial(self.open_rules, role)
        card = self.place(
            CardButton(name, face, on_rule, on_rule=on_rule, tip=tip), box.x(), box.y(), box.width(), box.height()
        )
        self.turn_over(card, order)
        return card

    def _build_display_result(self, area: Area) -> None:
        rows = in_rows(range(len(self.players)), 5)
        for row, y in zip(rows, (128, 420) if rows[1:] else (250,), strict=True):
            for seat, x in zip(row, row_of(len(row), 250), strict=True):
                face, player = self._final_face(seat), self.players[seat]
                card = card_picture(CardFace(EMBLEMS[self._end.cards[seat]], face.colour))
                area.place(card, x + 132, y, 100, 128).setAccessibleName(self._described(seat))
                area.place(self._tokens(seat, 36), x + 212, y, 38, 76)
                area.place(PlayerTag(player, 96, None, badges=self._badges(seat)), x + 4, y, 136, 128)
                area.place(name_label(player, DISPLAY_NAME), x + 4, y + 130, 242, 44)
                style = DISPLAY_BODY.but(size=26, colour=face.colour, bold=True, align=TOP_CENTRE)
                role = names_that_fit(self.text, self._end.roles[seat], style, QSizeF(246, 66))
                height = min(66, text_height(role, style, 246) + 1)
                area.label(role, style, x + 2, y + 174, 246, height)
                fate = style.but(colour=WOLF if seat in self._end.dead else MUTED, bold=False)
                area.label(self._fate(seat), fate, x + 2, y + 174 + height, 246, 36)

    def _build_hunches(self, area: Area, size: int, box: QRectF) -> None:
        text, players = self.text, self.players
        hunches = [
            ScoredHunch(
                event.seat,
                text(f"one-night-guess-{event.hunch}", answer=event.pick),
                self._guessed(event),
                event.right,
            )
            for event in self.view.all(HunchScored)
        ]
        if hunches:
            area.place(
                HunchScores(players, hunches, size, slice(self._hunches_from, self._hunches_from + _HUNCHES_AT_ONCE)),
                box.x(),
                box.y(),
                box.width(),
                box.height(),
            )
        else:
            area.label(text("hunches-none"), BODY.but(size=size + 6), box.x(), box.y(), box.width(), box.height())

    def _guessed(self, hunch: HunchScored) -> Player | str:
        if hunch.pick in self.view.setup.centre:
            return centre_letter(hunch.pick)
        return self.players[hunch.pick if isinstance(hunch.pick, int) else hunch.seat]

    def _most_hunches(self) -> int:
        return max(Counter(hunch.seat for hunch in self.view.all(HunchScored)).values(), default=0)

    def _show_more_hunches(self) -> None:
        following = self._hunches_from + _HUNCHES_AT_ONCE
        self._hunches_from = following if following < self._most_hunches() else 0
        self.rebuild()
