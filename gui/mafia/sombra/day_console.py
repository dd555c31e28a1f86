"""A human Sombra's private screen by day: every role, the log, and the means to mend."""

from functools import partial

from engine.core.audience import Seat
from engine.mafia.events import KILLED, REVIVED, SWAPPED
from engine.mafia.mending import FINISH, mend
from engine.mafia.table import Phase
from gui.kit.area import Area
from gui.kit.controls import Button, Look, place_buttons
from gui.kit.layout import CONTROL, FILL, GAP, SIDE
from gui.kit.theme import BODY, FINE_PRINT, GOLD, HEADING, LEFT
from gui.mafia.art import MafiaView
from gui.mafia.sombra.desk import Desk
from gui.table.round_table.table import Press
from gui.table.screen import frame_of
from gui.table.widgets.seats import SeatView


class DayConsole(Desk):
    """One seat pressed can be killed or revived, and two can swap their cards."""

    def stays_for(self, view: MafiaView) -> bool:
        return super().stays_for(view) and view.state.phase is not Phase.NIGHT

    def build_secrets(self, area: Area) -> None:
        text, (_, body, foot), back = self.text, frame_of(area), self.ways_back()
        side, room = body.joined(foot).columns(SIDE, FILL, gap=GAP)
        title, log, *rows = area.panel(side).rows(HEADING.height() + GAP, FILL, *[CONTROL] * len(back))
        area.label(text("mafia-console-earlier"), HEADING.but(serif=True, align=LEFT), title)
        self.place_log(area, log)
        for button, row in zip(back, rows, strict=True):
            area.place(button, row.inset(-GAP, 0))
        hint, seats, foot = room.rows(BODY.height(2), FILL, foot.height(), gap=GAP)
        self.place_town(area, seats, self._dress)
        can_mend = self._refusal(mend(SWAPPED, 0, 1)) == ""
        area.label(
            text("mafia-mend-hint" if can_mend else "mafia-mend-not-now"), BODY.but(colour=GOLD, least=FINE_PRINT), hint
        )
        place_buttons(area, foot, *self._mends() * can_mend, Button("done", text("done"), self._finish, Look.GOLD))

    def _dress(self, seat: Seat, shown: SeatView) -> tuple[SeatView, Press]:
        return shown, Press(partial(self.pick_seat, 2, seat), harmless=True)

    def _refusal(self, answer: str) -> str:
        question = self.view.question
        return "" if question and question.refusal(answer) is None else self.text("mafia-going-home-already-out")

    def _mends(self) -> list[Button]:
        text, seats = self.text, self.seats
        what = REVIVED if len(seats) == 1 and seats[0] not in self.view.state.alive else KILLED
        buttons = []
        for kind, count, icon in (
            (what, 1, "skull" if what == KILLED else "heart-pulse"),
            (SWAPPED, 2, "swap-horizontal"),
        ):
            answer = mend(kind, *seats)
            refusal = self._refusal(answer) if len(seats) == count else text("mafia-mend-press", count=count)
            label, act = text(f"mafia-mend-{kind}"), partial(self.do.answer, answer)
            buttons.append(Button(f"mend-{kind}", label, act, icon=icon, refusal=refusal))
        return buttons

    def _finish(self) -> None:
        """Only now is the end checked."""
        if self.view.state.mending and not self._refusal(FINISH):
            self.do.answer(FINISH)
        else:
            self.close_overlay()
