"""The end of a game, in three pages: the cards and who won, the recap, and the hunches."""

from collections.abc import Sequence
from dataclasses import replace
from enum import StrEnum
from functools import partial

from PySide6.QtCore import QRectF, QSizeF

from engine.core.audience import Seat
from engine.core.guesses import HunchScored
from engine.core.messages import Message
from engine.mafia.events import Revealed, WentHome
from engine.mafia.roles import MAFIOSO, TOWN
from engine.mafia.rules import MafiaState
from engine.mafia.setup import MafiaSetup
from gui.kit.area import Area, Panel
from gui.kit.controls import Button, Look
from gui.kit.theme import BODY, DISPLAY_TITLE, GOLD, GOOD, HEADING, LEFT, MUTED, TEXT, TITLE
from gui.mafia.art import DEAD, GONE_HOME, MafiaView, card_face, card_rule, page_of, unmasked
from gui.mafia.recap import chapters
from gui.mafia.words import Teller
from gui.table.bullets import Note, note_list, notes_height, place_bullets
from gui.table.cards import CardButton
from gui.table.chairs import Chair, Sitter, elided, place_chairs, rows_of_boxes
from gui.table.ending import PagedEnding
from gui.table.hunch_scores import ScoredHunch, sharpest
from gui.table.public import DISPLAY_HEADLINE
from gui.table.screen import FOOT_HEIGHT, FOOT_Y, headline
from gui.table.stage import Stage
from gui.table.tokens import Badge, row_of

_BESIDE_THE_NOTES = QRectF(24, 80, 790, 546)
_MOST_CARDS_IN_A_ROW = 10
_CARD_NAME = TITLE.but(least=13)
_WHOLE_DISPLAY = QRectF(16, 120, 1248, 590)


class _Page(StrEnum):
    RESULT = "result"
    RECAP = "recap"
    HUNCHES = "hunches"


def why_won(end: Revealed) -> Message:
    if end.winner == TOWN:
        return Message("mafia-wins-town")
    mafiosi = sum(end.cards[seat] == MAFIOSO for seat in end.alive)
    return Message("mafia-wins-mafia", count=mafiosi, others=len(end.alive) - mafiosi)


class EndScreen(PagedEnding[MafiaSetup, MafiaState]):
    def __init__(self, stage: Stage, view: MafiaView) -> None:
        super().__init__(stage, view)
        end = view.last(Revealed)
        assert end is not None
        assert view.outcome is not None
        self._end, self._winners = end, view.outcome.winners
        self._chapters, self._at = chapters(view.events, view.setup.players), 0
        self._hunches = view.all(HunchScored)
        self._best = sharpest([ScoredHunch(hunch.seat, "", "", hunch.right) for hunch in self._hunches])
        self._guesser = self._best[0] if self._best else 0

    def build(self) -> None:
        text = self.text
        self.place_tabs([page for page in _Page if page is not _Page.HUNCHES or self._hunches], self._title())
        if self.page == _Page.RESULT:
            headline(self, text, self._title(), QRectF(40, 68, 1200, 84), TITLE)
            if len(self.players) <= _MOST_CARDS_IN_A_ROW:
                self._turn_the_cards()
            else:
                self._place(self, self._result(), QRectF(30, 158, 1220, 470), 19)
            recap = Button("to-recap", text("mafia-recap"), partial(self.go_to, _Page.RECAP), Look.GOLD)
            self.play_again_buttons(Look.PLAIN, self.foot_button(recap, 1240, 310))
            return
        self.place(Panel(), 826, 84, 418, 538)
        if self.page == _Page.RECAP:
            self._build_recap()
        else:
            self._build_hunches()

    def build_display(self, area: Area) -> None:
        headline(area, self.text, self._title(), DISPLAY_HEADLINE, DISPLAY_TITLE)
        if self.page != _Page.RECAP:
            self._place(area, self._result() if self.page == _Page.RESULT else self._scores(), _WHOLE_DISPLAY, 25)
            return
        chapter = self._chapters[self._at]
        sitters = [replace(sitter, notes=()) for sitter in self._in_chapter()]
        self._place(area, sitters, QRectF(12, 120, 720, 590), 24)
        notes = chapter.notes(Teller(self.text, self.players), with_voters=False)
        size = next((size for size in range(28, 10, -1) if notes_height(notes, size, 500) <= 560), 10)
        area.place(Panel(), 740, 124, 528, 584)
        area.place(Area(partial(place_bullets, notes, size)), 754, 140, 500, 564)

    def _title(self) -> Message:
        if self.page == _Page.RECAP:
            return self._chapters[self._at].title
        return why_won(self._end) if self.page == _Page.RESULT else Message("hunches-title")

    def _unmasked(self, seat: Seat) -> Sitter:
        return unmasked(self.text, self.view.setup, self.players[seat], self._end.cards[seat])

    def _place(self, area: Area, sitters: Sequence[Sitter], room: QRectF, size: int) -> None:
        boxes = rows_of_boxes(len(sitters), room, QSizeF(size * 11, size * 10))
        size = min(size + 4, int(boxes[0].height() / 6.6)) if area is self or len(sitters) <= 10 else size
        chairs = [
            self._chair(seat, sitter, size) if area is self else Chair("", sitter, size, framed=True)
            for seat, sitter in enumerate(sitters)
        ]
        place_chairs(area, chairs, boxes)

    def _chair(self, seat: Seat, sitter: Sitter, size: int) -> Chair:
        name, card = f"seat-{seat}", self._end.cards[seat]
        on_rule = partial(self.open_rules, page_of(card))
        if self.page == _Page.HUNCHES:
            return Chair(
                name,
                sitter,
                size,
                partial(self._show_hunches_of, seat),
                framed=True,
                picked=seat == self._guesser,
                on_rule=on_rule,
            )
        tip = card_rule(self.text, self.view.setup, card) if card in self.view.setup.house_cards_by_id else ""
        return Chair(name, sitter, size, on_rule, framed=True, tip=tip, on_rule=on_rule)

    def _fate(self, seat: int) -> list[Badge]:
        """From the events, since a game opened from the history has no state."""
        went_home = any(event.seat == seat for event in self.view.all(WentHome))
        return [] if seat in self.view.all(Revealed)[-1].alive else [GONE_HOME if went_home else DEAD]

    def _result(self) -> list[Sitter]:
        return [
            replace(
                self._unmasked(seat),
                badges=[Badge("trophy", GOLD)] * (seat in self._winners) + self._fate(seat),
            )
            for seat in range(len(self.players))
        ]

    def _turn_the_cards(self) -> None:
        pitch = min(210, 1250 / len(self.players))
        height = min(280, pitch * 1.55)
        top = 316 - height / 2
        for seat, (sitter, x) in enumerate(zip(self._result(), row_of(len(self.players), pitch), strict=True)):
            self.place(Chair("", Sitter(sitter.player, badges=sitter.badges), 22), x, top, pitch, 136)
            card = self._end.cards[seat]
            face, on_rule = card_face(self.text, self.view.setup, card), partial(self.open_rules, page_of(card))
            face = replace(face, name=elided(face.name, _CARD_NAME, pitch - 20, 30))
            tip = card_rule(self.text, self.view.setup, card)
            button = CardButton(f"seat-{seat}", face, on_rule, on_rule=on_rule, tip=tip)
            self.place(button, x + 2, top + 138, pitch - 4, height)
            self.turn_over(button, seat)

    def _in_chapter(self) -> list[Sitter]:
        chapter = self._chapters[self._at]
        return [
            replace(self._unmasked(seat), badges=chapter.badges(seat), faded=seat not in chapter.alive)
            for seat in range(len(self.players))
        ]

    def _build_recap(self) -> None:
        text, last = self.text, self._at == len(self._chapters) - 1
        self._place(self, self._in_chapter(), _BESIDE_THE_NOTES, 19)
        notes = self._chapters[self._at].notes(Teller(text, self.players))
        self.place(note_list(f"notes-{self._at}", text("mafia-recap"), notes, 392, 20), 844, 104, 392, 502)
        back = Button(
            "previous",
            text("back"),
            partial(self._step, -1),
            icon="chevron-left",
            refusal="" if self._at else text("mafia-recap-first"),
        )
        look, refusal = (Look.PLAIN, text("mafia-recap-last")) if last else (Look.GOLD, "")
        onward = Button("next", text("next"), partial(self._step, 1), look, icon="chevron-right", refusal=refusal)
        self.place(back, 28, FOOT_Y, 180, FOOT_HEIGHT)
        self.label(f"{self._at + 1} / {len(self._chapters)}", BODY.but(colour=MUTED), 210, FOOT_Y, 100, FOOT_HEIGHT)
        self.place(onward, 312, FOOT_Y, 200, FOOT_HEIGHT)
        self.play_again_buttons(Look.GOLD if last else Look.PLAIN)

    def _scores(self) -> list[Sitter]:
        sitters = []
        for seat in range(len(self.players)):
            rights, best = [hunch.right for hunch in self._hunches if hunch.seat == seat], seat in self._best
            score = f"{sum(rights)} / {len(rights)}" if rights else "–"
            star = [Badge("star", GOLD)] * best
            sitters.append(replace(self._unmasked(seat), notes=[score], colour=GOLD if best else TEXT, badges=star))
        return sitters

    def _build_hunches(self) -> None:
        text, name = self.text, self.players[self._guesser].name
        self._place(self, self._scores(), _BESIDE_THE_NOTES, 19)
        self.label(elided(name, HEADING, 384, 46), HEADING.but(align=LEFT), 844, 94, 384, 46)
        notes = [self._hunch_note(hunch) for hunch in self._hunches if hunch.seat == self._guesser]
        notes = notes or [Note(text("mafia-no-hunches"), colour=MUTED)]
        self.place(note_list(f"hunches-{self._guesser}", name, notes, 392, 19), 844, 148, 392, 460)
        self.label(text("mafia-hunches-hint"), BODY.but(colour=MUTED, align=LEFT), 36, FOOT_Y, 640, FOOT_HEIGHT)
        self.play_again_buttons()

    def _hunch_note(self, hunch: HunchScored) -> Note:
        text = self.text
        pick = self.players[hunch.pick].name if isinstance(hunch.pick, int) else text(f"mafia-toll-{hunch.pick}")
        words = text("mafia-on-night", night=hunch.round, what=f"{text(f'mafia-hunch-{hunch.hunch}')} → {pick}")
        return Note(words, Badge("check-bold", GOOD) if hunch.right else Badge("close-thick", MUTED))

    def _show_hunches_of(self, seat: Seat) -> None:
        self._guesser = seat
        self.rebuild()

    def _step(self, by: int) -> None:
        self._at += by
        self.rebuild()
