"""The pages of a finished game: who won, the recap and the hunches."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from engine.core.audience import Seat
from engine.core.hunches import HunchScored
from engine.core.messages import Message
from engine.mafia.events import Revealed, WentHome
from engine.mafia.roles import TOWN
from engine.mafia.rules import MafiaState
from engine.mafia.setup import MafiaSetup
from engine.mafia.story import chapters
from gui.kit.area import Area
from gui.kit.controls import Button, IconButton, Look
from gui.kit.drawing.scenes import Scene
from gui.kit.layout import Box
from gui.kit.theme import LEAD
from gui.mafia.art import MafiaView, card_face, card_names, card_rule, in_town, page_of
from gui.mafia.badges import badge
from gui.mafia.end.hunches import HunchesPage, best_guessers
from gui.mafia.recap import chapter_title, lines_of
from gui.mafia.seats import arrows_of, table_of, unmasked, with_votes
from gui.mafia.words import Sentences
from gui.table.actions import Actions
from gui.table.result import HUNCHES, RECAP, RESULT, Fate, ResultContent, ResultScreen
from gui.table.round_table.moment import Beat, place_beat, table_page
from gui.table.round_table.sky import place_caption
from gui.table.round_table.table import SMOKE, Press, TableView, place_table
from gui.table.widgets.seats import SeatView

_BEAT_SECONDS = 2.6
_ARROW_KEYS = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}


class EndScreen(ResultScreen[MafiaSetup, MafiaState]):
    """The pages of a finished game."""

    sound = "win"
    turns_the_cards = False

    def __init__(self, view: MafiaView, actions: Actions) -> None:
        super().__init__(view, actions)
        self._end = view.all(Revealed)[-1]
        self._chapters = chapters(view.events, view.setup.players)
        words = Sentences(self.text, self.players)
        self._steps = [
            (chapter, at) for chapter in self._chapters for at in range(len(lines_of(chapter, words, view.setup)))
        ]
        self._at, self._playing = 0, False
        self._next = self.host.clock.alarm(self, self._play_on)
        self._guesser = min(best_guessers(view) or [hunch.seat for hunch in view.all(HunchScored)], default=0)
        self.pages = (RESULT, RECAP, HUNCHES) if view.all(HunchScored) else (RESULT, RECAP)

    def title(self) -> Message:
        if self.page == RESULT:
            winner, outcome = self._end.winner, self.view.outcome
            if winner == TOWN:
                return in_town(self.view.setup, "mafia-wins-town")
            return Message(f"mafia-wins-{winner}", name=self.players[outcome.winners[0]].name if outcome else "")
        return chapter_title(self._steps[self._at][0]) if self.page == RECAP else Message("hunches-title")

    def content(self) -> ResultContent:
        text, setup, end = self.text, self.view.setup, self._end
        fates, left = [], [went.seat for went in self.view.all(WentHome)]
        for seat, card in enumerate(end.cards):
            out = [] if seat in end.alive else [badge(text, "gone-home" if seat in left else "dead")]
            face, names = card_face(text, setup, card), [" / ".join(card_names(text, setup, card))]
            fates.append(Fate(face, names, page_of(card), out, tip=card_rule(text, setup, card)))
        mafiosi = end.living_mafiosi
        about = text(f"mafia-why-{end.winner}", count=mafiosi, others=len(end.alive) - mafiosi)
        return ResultContent(fates, about, cloth=SMOKE, lines=1)

    def page_is_read(self) -> bool:
        return self.page != RECAP or self._at == len(self._steps) - 1

    def page_buttons(self) -> list[Button]:
        if self.page != RECAP:
            return []
        text, first = self.text, "" if self._at else self.text("mafia-recap-first")
        look, last = (Look.PLAIN, text("mafia-recap-last")) if self.page_is_read() else (Look.GOLD, "")
        words, icon = ("mafia-recap-stop", "pause") if self._playing else ("mafia-recap-play", "play")
        buttons = [
            IconButton("previous", text("back"), partial(self._step, -1), "chevron-left", Look.PLAIN, refusal=first),
            Button("next", text("next"), partial(self._step, 1), look, icon="chevron-right", refusal=last),
            IconButton("play", text(words), self._play_or_stop, icon, Look.PLAIN),
        ]
        return [button.as_harmless() for button in buttons]

    def rebuild(self) -> None:
        if self.page == RECAP:
            scene = Scene.TOWN_DAY if self._steps[self._at][0].by_day else Scene.TOWN_NIGHT
            if scene is not self.scene:
                self.scene = scene
                self.window().update()
        super().rebuild()

    def build_display(self, area: Area) -> None:
        if self.page == RECAP:
            place_beat(self, area, Beat(title=self.title(), table=self._in_the_recap(), about=self._caption()))
        elif self.page == HUNCHES:
            page = self._hunches()
            place_beat(
                self, area, Beat(title=self.title(), table=page.table(self._show_hunches_of), about=page.caption())
            )
        else:
            super().build_display(area)

    def build_page(self, area: Area, room: Box) -> None:
        if self.page == RECAP:
            caption = partial(place_caption, words=self._caption(), style=LEAD)
            table = table_page(self, area, len(self.players))[2]
            table.setBottom(min(table.bottom(), room.bottom()))  # The looks may be listed beneath it.
            place_table(area, table, self._in_the_recap(), caption)
        else:
            self._hunches().place(area, room, self._show_hunches_of)

    def go_to(self, page: str) -> None:
        self._stop()
        super().go_to(page)

    def go_under(self) -> None:
        if self._playing:
            self._play_or_stop()
        super().go_under()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        by = _ARROW_KEYS.get(Qt.Key(event.key()))
        if self.page == RECAP and by is not None:
            self._step(by)
        else:
            super().keyPressEvent(event)

    def _caption(self) -> str:
        chapter, at = self._steps[self._at]
        return lines_of(chapter, Sentences(self.text, self.players), self.view.setup)[at].words

    def _in_the_recap(self) -> TableView:
        """Every card is face up, and the marks of a night or a day gather as it is told."""
        text, setup, (chapter, at) = self.text, self.view.setup, self._steps[self._at]
        lines, seats, presses = lines_of(chapter, Sentences(text, self.players), setup)[: at + 1], [], {}
        for seat, (player, card) in enumerate(zip(self.players, self._end.cards, strict=True)):
            badges = [line.badge for line in lines if seat in line.marked]
            seats.append(
                unmasked(
                    text, setup, SeatView(player, badges=badges, faded=seat not in chapter.alive and not badges), card
                )
            )
            on_rule = partial(self.open_rules, page_of(card))
            presses[seat] = Press(on_rule, tip=card_rule(text, setup, card), on_rule=on_rule)
        line = lines[-1]
        if line.vote is not None:
            seats = with_votes(text, seats, line.pointing, line.vote.counts)
        return table_of(seats, presses, arrows=arrows_of(line.pointing, line.badge.colour))

    def _hunches(self) -> HunchesPage:
        return HunchesPage(self.text, self.players, self.view, self._guesser)

    def _show_hunches_of(self, seat: Seat) -> None:
        self._guesser = seat
        self.rebuild()

    def _step(self, by: int) -> None:
        self._stop()
        self._at = max(0, min(self._at + by, len(self._steps) - 1))
        self.rebuild()

    def _stop(self) -> None:
        self._playing = False
        self._next.cancel()

    def _play_or_stop(self) -> None:
        if self._playing:
            self._stop()
        else:
            self._at, self._playing = 0 if self.page_is_read() else self._at, True
            self._next.set(_BEAT_SECONDS)
        self.rebuild()

    def _play_on(self) -> None:
        self._at = min(self._at + 1, len(self._steps) - 1)
        self._playing = not self.page_is_read()
        if self._playing:
            self._next.set(_BEAT_SECONDS)
        self.rebuild()
