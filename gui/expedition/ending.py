"""The end of a game, in three pages: the cards and who won, the recap, and the hunches."""

from dataclasses import replace

from engine.core.hunches import HunchScored
from engine.core.messages import Message
from engine.expedition.events import CalledOff, Judged, Revealed
from engine.expedition.finale import RAISE
from engine.expedition.roles import VILLAGE, role_name
from engine.expedition.setup import ExpeditionSetup
from engine.expedition.story import Verdict, track, verdicts
from engine.expedition.table import ExpeditionState
from gui.expedition.art import RESULT_BADGES, role_face
from gui.expedition.board import DISPLAY_SMALL, ExpeditionView
from gui.expedition.recap import Recap
from gui.expedition.seats import place_legend
from gui.expedition.track import caption_of
from gui.kit.area import Area
from gui.kit.layout import CONTROL, FILL, GAP, Box
from gui.kit.theme import BODY, GOOD, WARNING
from gui.table.actions import Actions
from gui.table.result import HUNCHES, RECAP, RESULT, Fate, ResultContent, ResultScreen
from gui.table.widgets.hunch_scores import ScoredHunch, place_hunch_scores


class EndScreen(ResultScreen[ExpeditionSetup, ExpeditionState]):
    """The last screen of a game."""

    def __init__(self, view: ExpeditionView, actions: Actions) -> None:
        super().__init__(view, actions)
        self.pages = (RESULT, RECAP, HUNCHES) if view.all(HunchScored) else (RESULT, RECAP)
        self._end = view.all(Revealed)[-1]

    def title(self) -> Message:
        end, judged = self._end, self.view.last(Judged)
        if self.page != RESULT:
            return Message("hunches-title" if self.page == HUNCHES else "expedition-recap")
        if off := self.view.last(CalledOff):
            return Message("expedition-verdict-called-off", name=self.players[off.seat].name)
        if judged is None or end.winner == VILLAGE:
            return Message(f"expedition-verdict-{end.ending}-{end.winner}")
        if judged.missed:
            return Message("expedition-verdict-missed", count=len(judged.missed))
        return Message("expedition-verdict-strays", count=judged.strays, most=self.view.setup.tolerance)

    def content(self) -> ResultContent:
        by_seat = verdicts(self.view)
        return ResultContent([self._fate(role, by_seat.get(seat)) for seat, role in enumerate(self._end.roles)])

    def build_result(self, area: Area, room: Box) -> None:
        if area is self:
            results, room = room.rows(CONTROL - GAP, FILL)
            rows = (row for row in track(self.view.setup, self.view.events) if row.success is not None)
            marks = [replace(RESULT_BADGES[bool(row.success)], said=caption_of(self.text, row)) for row in rows]
            place_legend(area, results.inset(0, GAP / 2), marks, BODY)
        super().build_result(area, room)

    def build_page(self, area: Area, room: Box) -> None:
        text, style = self.text, BODY if area is self else DISPLAY_SMALL
        if self.page == RECAP:
            table, legend = room.rows(FILL, style.height(), gap=GAP / 2)
            recap = area.place(Recap(text, self.players, self.view, style), table)
            place_legend(area, legend, recap.legend(), style)
            return
        hunches = [
            ScoredHunch(
                hunch.seat, text(f"expedition-card-{hunch.pick}"), "↑" if hunch.pick == RAISE else "↓", hunch.right
            )
            for hunch in self.view.all(HunchScored)
        ]
        place_hunch_scores(area, room, text, self.players, hunches, style)

    def _fate(self, role: str, verdict: Verdict | None) -> Fate:
        text = self.text
        fate = Fate(role_face(text, role), text.both_names(role_name(role)), role)
        if verdict is None:
            return fate
        notes = [text(f"expedition-fate-{verdict.kind}", count=verdict.hands)]
        notes += [text(role_name(verdict.role))] if verdict.role else []
        return replace(fate, notes=notes, note_colour=GOOD if verdict.kind in ("named", "found") else WARNING)
