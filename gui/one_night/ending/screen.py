"""The end of a game: the verdict on the table, and the pages on why, the night, the talk, the odds and the hunches."""

from collections import Counter
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from engine.core.audience import Seat
from engine.core.hunches import HunchScored
from engine.core.messages import Message
from engine.one_night.day.result import SeatResult, seat_results
from engine.one_night.events import CardsEntered, Reasoned, Revealed
from engine.one_night.places import FOURTH
from engine.one_night.rules import Phase
from engine.one_night.setup import OneNightSetup, role_name
from engine.storage.roster import Player
from gui.kit.area import Area
from gui.kit.controls import Button, Look
from gui.kit.layout import Box
from gui.kit.theme import BODY, DISPLAY_BODY, DISPLAY_TITLE, FINE_PRINT, Style
from gui.one_night.art import both_names, died_badge, role_face, team_colour
from gui.one_night.day.sayings import reason_sentences
from gui.one_night.ending import accounts
from gui.one_night.ending.odds import OddsPage
from gui.one_night.ending.recap import Recap
from gui.one_night.ending.reveal import REVEALED
from gui.one_night.ending.truths import ROWS_AT_ONCE, build_truths, truths_of
from gui.one_night.table import Village, fourth_card_badge, lines_at_a_seat
from gui.one_night.words import OneNightView, centre_letter
from gui.table.actions import Actions
from gui.table.result import HUNCHES, RECAP, RESULT, Fate, ResultContent, ResultScreen
from gui.table.round_table.moment import table_page
from gui.table.round_table.table import place_table
from gui.table.screen import Saying, headline
from gui.table.widgets.hunch_scores import ScoredHunch, place_hunch_scores

_WHY, _CLAIMS, _ODDS, _REASONS = "why", "claims", "odds", "reasons"
_HUNCHES_AT_ONCE = 4
_STEPS: dict[int, int] = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}


class EndScreen(ResultScreen[OneNightSetup, Phase]):
    """The last screen of a game. One that was refereed from real cards has no night to tell."""

    def __init__(self, view: OneNightView, actions: Actions) -> None:
        super().__init__(view, actions)
        assert view.outcome is not None
        (self._end,), self._reasons = view.all(Revealed), view.all(Reasoned)
        self.pages = (RESULT, _WHY) if view.last(CardsEntered) else (RESULT, _WHY, RECAP, _CLAIMS, _ODDS, HUNCHES)
        self.sound = "win" if set(view.outcome.winners) & set(view.setup.people) else "lose"
        self.turns_the_cards = not actions.drafts.get(REVEALED)
        self._recap, self._odds = Recap(self, self._end), OddsPage(self)
        self._first = 0
        """Of the rows of a page that shows a few at a time."""

    def title(self) -> Saying:
        if self.page == RESULT:
            return partial(accounts.verdict_sentence, self.players, self.view)
        titles = {
            _WHY: "one-night-why-title-epic" if self._end.epic else "one-night-why-title",
            RECAP: "one-night-recap",
            _CLAIMS: "one-night-claim-title",
            _ODDS: "one-night-odds-title",
            _REASONS: "one-night-say-reasons-title",
            HUNCHES: "hunches-title",
        }
        return Message(titles[self.page])

    def go_to(self, page: str) -> None:
        self._first = 0
        self._recap.stop()
        if page == _ODDS:
            self._odds.show(None)
        super().go_to(page)

    def go_under(self) -> None:
        self._recap.stop()
        super().go_under()
        self.rebuild()

    def clear_secrets(self) -> None:
        self._recap.stop()
        self._odds.stop()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.page == RECAP and event.key() in _STEPS:
            self._recap.step(_STEPS[event.key()])
        else:
            super().keyPressEvent(event)

    def content(self) -> ResultContent:
        text, seats = self.text, len(self.players)
        centre = [
            Fate(
                role_face(text, role),
                text.both_names(role_name(role)),
                role,
                badges=[fourth_card_badge(text)] * (place == FOURTH),
                tip=both_names(text, role),
            )
            for place, role in zip(accounts.known_places(self.view)[seats:], self._end.cards[seats:], strict=False)
        ]
        return ResultContent(
            [self._fate(seat, result) for seat, result in enumerate(seat_results(self.view.events))],
            " ".join(accounts.twist_sentences(self)),
            centre,
            text("one-night-in-the-centre"),
            lines=lines_at_a_seat(text),
        )

    def build_display(self, area: Area) -> None:
        """A page on the table has the table's headline, which leaves the sky free for its caption."""
        if self.page not in (_ODDS, _REASONS) and (self.page != RECAP or self._recap.is_a_chart):
            super().build_display(area)
            return
        head, sky, room = table_page(self, area, len(self.players))
        headline(
            area, self.text, self._recap.title_and_step if self.page == RECAP else self.title(), head, DISPLAY_TITLE
        )
        self.build_page(area, sky.joined(room))

    def build_page(self, area: Area, room: Box) -> None:
        style = (BODY if area is self else DISPLAY_BODY).but(least=FINE_PRINT)
        if self.page == RECAP:
            self._recap.build(area, room, style)
        elif self.page == _ODDS:
            self._odds.build(area)
        elif self.page == _REASONS:
            self._build_reason(area)
        elif self.page == HUNCHES:
            self._build_hunches(area, room, style)
        elif self.page == _CLAIMS:
            build_truths(area, self, room, style, self._first)
        else:
            accounts.build_whys(area, self, room, style)

    def page_buttons(self) -> list[Button]:
        text, (count, at_once) = self.text, self._rows()
        if self.page in (RECAP, _ODDS):
            return (self._recap if self.page == RECAP else self._odds).buttons()
        if self.page == RESULT and self._reasons:
            label = text("one-night-say-reasons-ask")
            return [Button("to-reasons", label, partial(self.go_to, _REASONS), icon="robot")]
        look = Look.PLAIN if self.page_is_read() else Look.GOLD
        more = Button("more", text("one-night-more"), self._show_more, look, icon="chevron-right")
        return [more.as_harmless()] * (count > at_once)

    def page_is_read(self) -> bool:
        count, at_once = self._rows()
        return self._recap.is_over if self.page == RECAP else self._first + at_once >= count

    def _rows(self) -> tuple[int, int]:
        """How many the open page has, and how many of them it shows at once."""
        if self.page == HUNCHES:
            counts = Counter(hunch.seat for hunch in self.view.all(HunchScored))
            return max(counts.values(), default=0), _HUNCHES_AT_ONCE
        if self.page == _CLAIMS:
            return len(truths_of(self)), ROWS_AT_ONCE
        return len(self._reasons) * (self.page == _REASONS), 1

    def _show_more(self) -> None:
        self._first = 0 if self.page_is_read() else self._first + self._rows()[1]
        self.rebuild()

    def _fate(self, seat: Seat, result: SeatResult) -> Fate:
        text, end = self.text, self._end
        count = text(f"one-night-{result.twist}") if result.twist else text("vote-total", count=result.votes)
        vote = text("one-night-badge-went-home")
        if result.voted_for is not None:
            vote = text("one-night-voted-for", name=self.players[result.voted_for].name)
        return Fate(
            replace(role_face(text, end.cards[seat]), colour=team_colour(end.teams[seat])),
            [*accounts.final_names(text, end, seat), ""][: lines_at_a_seat(text)],
            end.roles[seat],
            badges=[died_badge(text)] * (seat in end.dead) + accounts.final_tokens(text, end, seat),
            notes=[count, vote],
            tip=f"{accounts.why_sentence(text, self.view, seat)} {accounts.final_standing(text, end, seat)}".strip(),
        )

    def _build_reason(self, area: Area) -> None:
        village, reason = Village(self), self._reasons[self._first]
        for place in self.view.setup.places:
            accounts.turn_over(village, self, place)
        village.point(reason.seat, reason.target)
        village.change(reason.seat, ringed=True)
        village.put(reason.seat, bubble=" ".join(reason_sentences(self.text, self.players, reason)))
        place_table(area, table_page(self, area, len(self.players))[2], village.laid(), on_display=area is not self)

    def _build_hunches(self, area: Area, room: Box, style: Style) -> None:
        text, part = self.text, slice(self._first, self._first + _HUNCHES_AT_ONCE)
        hunches = [
            ScoredHunch(
                each.seat, text(f"one-night-guess-{each.hunch}", answer=each.pick), self._guessed(each), each.right
            )
            for each in self.view.all(HunchScored)
        ]
        if hunches:
            place_hunch_scores(area, room, text, self.players, hunches, style, part)
        else:
            area.label(text("hunches-none"), DISPLAY_BODY, room)

    def _guessed(self, hunch: HunchScored) -> Player | str:
        if hunch.pick in self.view.setup.centre:
            return centre_letter(hunch.pick)
        return self.players[hunch.pick if isinstance(hunch.pick, int) else hunch.seat]
