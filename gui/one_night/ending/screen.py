"""The end of a game, in five pages: the cards and who won, why, the recap, the claims and the hunches."""

from collections import Counter
from dataclasses import replace
from functools import partial

from engine.core.audience import Seat
from engine.core.hunches import HunchScored
from engine.core.messages import Message
from engine.one_night.day.result import SeatResult, seat_results
from engine.one_night.events import Revealed
from engine.one_night.rules import Phase
from engine.one_night.setup import OneNightSetup, role_name
from engine.storage.roster import Player
from gui.kit.area import Area
from gui.kit.controls import Button
from gui.kit.layout import Box
from gui.kit.theme import BODY, DISPLAY_BODY, FINE_PRINT, MUTED, WOLF, Style
from gui.one_night.art import both_names, died_badge, role_face, team_colour
from gui.one_night.ending.accounts import build_claims, build_whys, final_standing, final_tokens, why_sentence
from gui.one_night.ending.recap import Recap
from gui.one_night.words import OneNightView, centre_letter, verdict_sentence
from gui.table.actions import Actions
from gui.table.result import HUNCHES, RECAP, RESULT, Fate, ResultContent, ResultScreen
from gui.table.screen import Saying
from gui.table.widgets.hunch_scores import ScoredHunch, place_hunch_scores

_WHY, _CLAIMS = "why", "claims"
_HUNCHES_AT_ONCE = 4


class EndScreen(ResultScreen[OneNightSetup, Phase]):
    """The last screen of a game."""

    pages = (RESULT, _WHY, RECAP, _CLAIMS, HUNCHES)

    def __init__(self, view: OneNightView, actions: Actions) -> None:
        super().__init__(view, actions)
        assert view.outcome is not None
        (self._end,), self._outcome = view.all(Revealed), view.outcome
        self._recap = Recap(self, self._end)
        self._hunches_from = 0
        self._most_hunches = max(Counter(hunch.seat for hunch in view.all(HunchScored)).values(), default=0)

    def title(self) -> Saying:
        if self.page == RESULT:
            return partial(verdict_sentence, self.players, self._outcome, self._end)
        if self.page == RECAP and self._recap.viewer is not None:
            return Message("one-night-recap-as", name=self.players[self._recap.viewer].name)
        why = "one-night-why-title-epic" if self._end.epic else "one-night-why-title"
        titles = {_WHY: why, RECAP: "one-night-recap", _CLAIMS: "one-night-claim-title", HUNCHES: "hunches-title"}
        return Message(titles[self.page])

    def content(self) -> ResultContent:
        text = self.text
        centre = [
            Fate(role_face(text, role), text.both_names(role_name(role)), role, tip=both_names(text, role))
            for role in self._end.cards[len(self.players) :]
        ]
        fates = [self._fate(seat, result) for seat, result in enumerate(seat_results(self.view.events))]
        return ResultContent(fates, spare_cards=centre, spare_title=text("one-night-in-the-centre"))

    def build_page(self, area: Area, room: Box) -> None:
        style = (BODY if area is self else DISPLAY_BODY).but(least=FINE_PRINT)
        if self.page == RECAP:
            self._recap.build(area, room, style)
        elif self.page == HUNCHES:
            self._build_hunches(area, room, style)
        else:
            (build_whys if self.page == _WHY else build_claims)(area, self, room, style)

    def page_buttons(self) -> list[Button]:
        if self.page != HUNCHES or self._most_hunches <= _HUNCHES_AT_ONCE:
            return []
        label = self.text("one-night-more-hunches")
        return [Button("more-hunches", label, self._show_more_hunches, icon="chevron-right").as_harmless()]

    def page_is_read(self) -> bool:
        return self.page != RECAP or self._recap.is_over

    def _fate(self, seat: Seat, result: SeatResult) -> Fate:
        text, end = self.text, self._end
        card, role = end.cards[seat], end.roles[seat]
        face = replace(role_face(text, card), colour=team_colour(end.teams[seat]))
        if card != role:
            face = replace(face, footnote=f"→ {text(role_name(role))}", wordy=True)
        count = text(f"one-night-{result.twist}") if result.twist else text("vote-total", count=result.votes)
        vote = text("one-night-badge-went-home")
        if result.voted_for is not None:
            vote = text("one-night-voted-for", name=self.players[result.voted_for].name)
        why = why_sentence(text, end, seat, seat in self._outcome.winners)
        return Fate(
            face,
            [text(role_name(role))],
            role,
            badges=[died_badge(text)] * (seat in end.dead) + final_tokens(text, end, seat),
            notes=[count, vote],
            note_colour=WOLF if seat in end.dead else MUTED,
            tip=f"{why} {final_standing(text, end, seat)}".strip(),
        )

    def _build_hunches(self, area: Area, room: Box, style: Style) -> None:
        text, part = self.text, slice(self._hunches_from, self._hunches_from + _HUNCHES_AT_ONCE)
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

    def _show_more_hunches(self) -> None:
        following = self._hunches_from + _HUNCHES_AT_ONCE
        self._hunches_from = following if following < self._most_hunches else 0
        self.rebuild()
