"""The end of a game: the cards and who won, the recap, the hunches, and what the bots have to say."""

from dataclasses import replace
from functools import partial

from engine.core.audience import Seat
from engine.core.hunches import HunchScored
from engine.core.messages import Message
from engine.expedition.bots.reasons import Account, accounts_of
from engine.expedition.events import CalledOff, Judged, Revealed
from engine.expedition.finale import RAISE
from engine.expedition.roles import VILLAGE, role_name
from engine.expedition.setup import ExpeditionSetup
from engine.expedition.story import Verdict, verdicts
from engine.expedition.table import ExpeditionState
from gui.expedition.art import role_face, role_picture
from gui.expedition.reveal import REPLAY, verdict_note
from gui.expedition.seats import LINES, ExpeditionView
from gui.expedition.talk import account
from gui.expedition.widgets.recap import place_recap
from gui.kit.area import Area, cached_drawing
from gui.kit.controls import Button
from gui.kit.drawing.card_art import CARD_RATIO
from gui.kit.drawing.scenes import Scene
from gui.kit.drawing.shapes import draw_box
from gui.kit.drawing.typeset import abridged
from gui.kit.layout import BAR, FILL, GAP, SIDE, Box
from gui.kit.theme import BODY, DISPLAY_SMALL, FINE_PRINT, LEFT, PANEL, Style
from gui.table.actions import Actions
from gui.table.result import HUNCHES, RECAP, RESULT, Fate, ResultContent, ResultScreen
from gui.table.round_table.table import MOSS
from gui.table.widgets.cards import card_picture
from gui.table.widgets.hunch_scores import ScoredHunch, place_hunch_scores
from gui.table.widgets.seats import SeatView, seat_widget

_BOTS = "bots"
_TITLES = {HUNCHES: "hunches-title", RECAP: "expedition-recap", _BOTS: "expedition-why"}


class EndScreen(ResultScreen[ExpeditionSetup, ExpeditionState]):
    """The last screen of a game."""

    def __init__(self, view: ExpeditionView, actions: Actions) -> None:
        super().__init__(view, actions)
        self._end = end = view.all(Revealed)[-1]
        bots_tell = bool(view.setup.bot_seats and end.winner)
        self.pages = (RESULT, RECAP, *[HUNCHES] * bool(view.all(HunchScored)), *[_BOTS] * bots_tell)
        self._accounts: dict[Seat, Account] = {}
        self.turns_the_cards = end.winner is None
        if end.winner is not None:
            self.sound = "win" if set(view.outcome.winners if view.outcome else ()) & set(view.setup.people) else "lose"
        if end.winner not in (None, VILLAGE):
            self.scene = Scene.TRAIL_RED if end.ending == "red-moon" else Scene.TRAIL_NIGHT

    def title(self) -> Message:
        end, judged = self._end, self.view.last(Judged)
        if self.page != RESULT:
            return Message(_TITLES[self.page])
        if off := self.view.last(CalledOff):
            return Message("expedition-verdict-called-off", name=self.players[off.seat].name)
        if judged is None or end.winner == VILLAGE:
            return Message(f"expedition-verdict-{end.ending}-{end.winner}")
        if judged.missed:
            return Message("expedition-verdict-missed", count=len(judged.missed))
        return Message("expedition-verdict-strays", count=judged.strays, most=self.view.setup.tolerance)

    def content(self) -> ResultContent:
        by_seat = verdicts(self.view)
        fates = [self._fate(role, by_seat.get(seat)) for seat, role in enumerate(self._end.roles)]
        return ResultContent(fates, cloth=MOSS, lines=LINES)

    def go_to(self, page: str) -> None:
        if page == _BOTS and not self._accounts:
            self.host.clock.in_background(self, partial(accounts_of, self.view), self._take_accounts)
        super().go_to(page)

    def _take_accounts(self, accounts: dict[Seat, Account]) -> None:
        self._accounts = accounts
        self.rebuild()

    def page_buttons(self) -> list[Button]:
        def replay() -> None:
            self.do.drafts[REPLAY] = True
            self.do.move_on()

        return [Button("replay", self.text("expedition-replay"), replay, icon="play")] * bool(self._end.winner)

    def build_page(self, area: Area, room: Box) -> None:
        text, style = self.text, BODY if area is self else DISPLAY_SMALL
        if self.page == RECAP:
            place_recap(area, room, text, self.players, self.view, style)
            return
        if self.page == _BOTS:
            self._place_accounts(area, room, style.but(least=FINE_PRINT) if area is self else style)
            return
        hunches = [
            ScoredHunch(
                hunch.seat, text(f"expedition-card-{hunch.pick}"), "↑" if hunch.pick == RAISE else "↓", hunch.right
            )
            for hunch in self.view.all(HunchScored)
        ]
        place_hunch_scores(area, room, text, self.players, hunches, style)

    def _place_accounts(self, area: Area, room: Box, style: Style) -> None:
        text, bots, style = self.text, self.view.setup.bot_seats, style.but(align=LEFT)
        for seat, row in zip(bots, room.down(len(bots), 2 * BAR, GAP / 2), strict=True):
            told, role = self._accounts.get(seat), self._end.roles[seat]
            words = account(text, self.players, told) if told else text("expedition-why-thinking")
            area.place(cached_drawing(draw_box, 12, PANEL), row)
            who, card, line, _ = row.columns(SIDE * 0.7, row.height() / CARD_RATIO, FILL, 0, gap=GAP)
            area.place(seat_widget(SeatView(self.players[seat]), style=style.but(bold=True)), who.centred(height=BAR))
            area.place(card_picture(role_picture(role)), card).tell(
                f"{self.players[seat].name}: {text(role_name(role))}"
            )
            area.label(abridged(words, style, line.width(), line.height()), style, line).tell(words)

    def _fate(self, role: str, verdict: Verdict | None) -> Fate:
        """A verdict takes the line of the role's second name."""
        text = self.text
        fate = Fate(role_face(text, role), text.both_names(role_name(role)), role)
        if verdict is None:
            return fate
        note, badge = verdict_note(text, verdict)
        return replace(fate, names=fate.names[:1], notes=[note], badges=[badge])
