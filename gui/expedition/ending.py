"""The end of a game, in three pages: the cards and who won, the recap, and the hunches."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from engine.core.audience import Seat
from engine.core.hunches import HunchScored
from engine.core.messages import Message
from engine.expedition.events import CalledOff, Judged, Revealed
from engine.expedition.finale import RAISE
from engine.expedition.roles import VILLAGE, role_name
from engine.expedition.setup import ExpeditionSetup
from engine.expedition.story import fates, track
from engine.expedition.table import ExpeditionState
from gui.expedition.art import both_names, role_colour, role_face, role_picture
from gui.expedition.board import ExpeditionView
from gui.expedition.recap import Recap
from gui.expedition.seats import legend
from gui.expedition.track import caption_of, draw_mark, result_badge
from gui.kit.area import Area, Drawing
from gui.kit.theme import (
    CAPTION,
    DISPLAY_BODY,
    DISPLAY_NAME,
    DISPLAY_TITLE,
    GOOD,
    MUTED,
    TITLE,
    TOP_CENTRE,
    WARNING,
)
from gui.table.ending import HUNCHES, RECAP, RESULT, PagedEnding, display_corners
from gui.table.public import DISPLAY_HEADLINE
from gui.table.screen import headline
from gui.table.stage import Stage
from gui.table.widgets.cards import card_picture
from gui.table.widgets.hunch_scores import HunchScores, ScoredHunch
from gui.table.widgets.names import name_label
from gui.table.widgets.tokens import PlayerTag, row_of


def verdict_sentence(view: ExpeditionView) -> Message:
    end, judged = view.all(Revealed)[-1], view.last(Judged)
    if judged is None or end.winner == VILLAGE:
        return Message(f"expedition-verdict-{end.ending}-{end.winner}")
    if judged.missed:
        return Message("expedition-verdict-missed", count=len(judged.missed))
    return Message("expedition-verdict-strays", count=judged.strays, most=view.setup.tolerance)


class EndScreen(PagedEnding[ExpeditionSetup, ExpeditionState]):
    """The last screen of a game."""

    def __init__(self, stage: Stage, view: ExpeditionView) -> None:
        super().__init__(stage, view)
        self._end = view.all(Revealed)[-1]
        self._fates = fates(view)
        self._returned = [row for row in track(view.setup, view.events) if row.success is not None]

    def build(self) -> None:
        if self.page == RESULT:
            self._build_result()
        else:
            self._build_table(self, 19, QRectF(30, 74, 1220, 556))
            self.play_again_buttons()
        self.place_tabs((RESULT, RECAP, HUNCHES) if self.view.all(HunchScored) else (RESULT, RECAP), self._title())

    def build_display(self, area: Area) -> None:
        if self.page == RESULT:
            headline(area, self.text, self._title(), DISPLAY_HEADLINE, DISPLAY_TITLE)
            self._build_display_result(area)
        else:
            headline(area, self.text, self._title(), QRectF(40, 4, 1200, 80), DISPLAY_TITLE)
            self._build_table(area, 25, QRectF(14, 86, 1252, 628))

    def _title(self) -> Message:
        if self.page == RESULT:
            if off := self.view.last(CalledOff):
                return Message("expedition-verdict-called-off", name=self.players[off.seat].name)
            return verdict_sentence(self.view)
        return Message("hunches-title" if self.page == HUNCHES else "expedition-recap")

    def _fate(self, seat: Seat) -> tuple[str, str]:
        """What the Finale made of a seat, and the colour to say it in."""
        if (fate := self._fates.get(seat)) is None:
            return "", MUTED
        words = self.text(
            f"expedition-fate-{fate.kind}", role=role_name(fate.role) if fate.role else "", count=fate.hands
        )
        return words, GOOD if fate.kind in ("named", "found") else WARNING

    def _said(self, seat: Seat) -> str:
        card = f"{self.players[seat].name}: {both_names(self.text, self._end.roles[seat])}"
        return ", ".join(filter(None, (card, self._fate(seat)[0])))

    def _build_result(self) -> None:
        text, players = self.text, self.players
        headline(self, text, self._title(), QRectF(60, 72, 1160, 92), TITLE.but(size=38))
        pitch = min(180, 1250 / len(players))
        height = min(240, pitch * 1.55)
        top = 290 - height / 2
        for seat, x in enumerate(row_of(len(players), pitch)):
            role, box = self._end.roles[seat], QRectF(x + 2, top + 112, pitch - 4, height)
            self.place_holder(seat, self.trophy(seat), box)
            self.place_card(seat, role_face(text, role), box, role)
            self.named()[f"card-{seat}"].setAccessibleName(self._said(seat))
            fate, colour = self._fate(seat)
            style = CAPTION.but(size=18, colour=colour, align=TOP_CENTRE)
            self.label(fate, style, x + 2, top + 118 + height, pitch - 4, 70)
        results = (
            f"{text('expedition-number', number=row.stage.number)} · {caption_of(text, row)}" for row in self._returned
        )
        self.place(Drawing(self._draw_results, "\n".join(results)), 40, 640, 300, 56)
        self.result_buttons()

    def _draw_results(self, painter: QPainter, box: QRectF) -> None:
        for index, row in enumerate(self._returned):
            draw_mark(painter, result_badge(row), QPointF(24 + 54 * index, box.center().y()), 46)

    def _build_display_result(self, area: Area) -> None:
        for seat, (player, corner) in enumerate(zip(self.players, display_corners(len(self.players)), strict=True)):
            x, y, role, (fate, colour) = corner.x(), corner.y(), self._end.roles[seat], self._fate(seat)
            area.place(card_picture(role_picture(role)), x + 132, y, 92, 120).setAccessibleName(self._said(seat))
            area.place(PlayerTag(player, 92, None, badges=self.trophy(seat)), x + 4, y, 136, 120)
            area.place(name_label(player, DISPLAY_NAME), x + 4, y + 120, 242, 44)
            style = DISPLAY_BODY.but(size=26, align=TOP_CENTRE)
            names = both_names(self.text, role, "\n")
            height = 34 * len(names.splitlines())
            area.label(names, style.but(colour=role_colour(role)), x, y + 164, 250, height)
            area.label(fate, style.but(size=24, colour=colour, bold=True), x, y + 164 + height, 250, 62)

    def _build_table(self, area: Area, size: int, box: QRectF) -> None:
        text, (x, y, width, height) = self.text, (box.x(), box.y(), box.width(), box.height())
        if self.page == RECAP:
            recap = area.place(Recap(text, self.players, self._end.roles, self.view, size), x, y, width, height - 38)
            area.place(legend(recap.key(), size - 1), x, box.bottom() - 36, width, 36)
            return
        hunches = [
            ScoredHunch(
                hunch.seat, text(f"expedition-card-{hunch.pick}"), "↑" if hunch.pick == RAISE else "↓", hunch.right
            )
            for hunch in self.view.all(HunchScored)
        ]
        area.place(HunchScores(self.players, hunches, size), x, y, width, height)
