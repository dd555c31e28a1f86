"""The end of a game, in three pages: the cards and who won, the recap, and the hunches."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QRectF, QSizeF

from engine.core.audience import Seat
from engine.core.hunches import HunchScored
from engine.core.messages import Message
from engine.mafia.events import Revealed, WentHome
from engine.mafia.roles import TOWN
from engine.mafia.rules import MafiaState
from engine.mafia.setup import MafiaSetup
from engine.mafia.story import chapters
from engine.storage.roster import Player
from gui.kit.area import Area, Panel
from gui.kit.controls import Button, Look
from gui.kit.drawing.typeset import abridged, elided, text_height
from gui.kit.theme import BODY, DISPLAY_BODY, DISPLAY_TITLE, GOLD, GOOD, HEADING, LEFT, MUTED, TEXT, TITLE, TextSize
from gui.mafia.art import MafiaView, card_face, card_rule, page_of, seat_with_role
from gui.mafia.badges import badge
from gui.mafia.recap import chapter_badges, chapter_notes, chapter_title
from gui.mafia.words import Sentences
from gui.table.ending import HUNCHES, RECAP, RESULT, PagedEnding
from gui.table.public import DISPLAY_HEADLINE
from gui.table.screen import FOOT_HEIGHT, FOOT_Y, headline
from gui.table.stage import Stage
from gui.table.widgets.bullets import Note, note_list, notes_height, place_bullets
from gui.table.widgets.chairs import Chair, Portrait, Sitter, place_chairs, rows_of_boxes
from gui.table.widgets.hunch_scores import ScoredHunch, sharpest
from gui.table.widgets.names import name_label
from gui.table.widgets.tokens import Badge, row_of
from gui.text import Text

_BESIDE_THE_NOTES = QRectF(24, 80, 790, 546)
_MOST_CARDS_IN_A_ROW = 10
_MOST_ROLE_NAMES_ON_DISPLAY = 12
_MOST_LINES_OF_A_CUT_NOTE = 4
_CARD_NAME = TITLE.but(least=16)
_WHOLE_DISPLAY = QRectF(16, 120, 1248, 590)


def why_won(end: Revealed) -> Message:
    if end.winner == TOWN:
        return Message("mafia-wins-town")
    return Message("mafia-wins-mafia", count=end.living_mafiosi, others=len(end.alive) - end.living_mafiosi)


def _hunch_note(text: Text, players: Sequence[Player], hunch: HunchScored) -> Note:
    pick = text.names([players[hunch.pick].name]) if isinstance(hunch.pick, int) else text(f"mafia-toll-{hunch.pick}")
    marked = text("mafia-hunch-right" if hunch.right else "mafia-hunch-wrong", pick=pick)
    words = text("mafia-on-night", night=hunch.round, what=f"{text(f'mafia-hunch-{hunch.hunch}')}\n→ {marked}")
    return Note(words, Badge("check-bold", GOOD) if hunch.right else Badge("close-thick", MUTED))


def _fitted_to_display(notes: Sequence[Note], width: float, height: float) -> tuple[Sequence[Note], int]:
    """The notes and their size. The display cannot scroll, so at its least size the longest lose their middles."""
    styles = (BODY.but(size=size, least=size) for size in range(DISPLAY_BODY.size, 0, -1))
    for style in (style for style in styles if TextSize.of(style) >= DISPLAY_BODY.least):
        if notes_height(notes, style.size, width) <= height:
            return notes, style.size
    line, beside_a_badge = text_height("…", style, width), width - 2 * style.size
    for lines in range(_MOST_LINES_OF_A_CUT_NOTE, 0, -1):
        cut = [note._replace(words=abridged(note.words, style, beside_a_badge, lines * line + 1)) for note in notes]
        if notes_height(cut, style.size, width) <= height:
            break
    return cut, style.size


class EndScreen(PagedEnding[MafiaSetup, MafiaState]):
    """The pages of a finished game."""

    def __init__(self, stage: Stage, view: MafiaView) -> None:
        super().__init__(stage, view)
        self._end = view.all(Revealed)[-1]
        self._chapters, self._at = chapters(view.events, view.setup.players), 0
        self._hunches = view.all(HunchScored)
        self._best = sharpest([ScoredHunch(hunch.seat, "", "", hunch.right) for hunch in self._hunches])
        self._guesser = self._best[0] if self._best else 0

    def build(self) -> None:
        text = self.text
        self.place_tabs((RESULT, RECAP, HUNCHES) if self._hunches else (RESULT, RECAP), self._title())
        if self.page == RESULT:
            headline(self, text, self._title(), QRectF(40, 68, 1200, 84), TITLE)
            if len(self.players) <= _MOST_CARDS_IN_A_ROW:
                self._turn_the_cards()
            else:
                self._place(self, self._result(), QRectF(30, 158, 1220, 470), 19)
            self.result_buttons()
            return
        self.place(Panel(), 826, 84, 418, 538)
        if self.page == RECAP:
            self._build_recap()
        else:
            self._build_hunches()

    def build_display(self, area: Area) -> None:
        headline(area, self.text, self._title(), DISPLAY_HEADLINE, DISPLAY_TITLE)
        if self.page != RECAP:
            self._place(area, self._result() if self.page == RESULT else self._scores(), _WHOLE_DISPLAY, 25)
            return
        # A count in a badge is too small for the display, and the notes give it.
        named = len(self.players) <= _MOST_ROLE_NAMES_ON_DISPLAY
        sitters = [replace(one, notes=one.notes if named else ()) for one in self._in_chapter(with_counts=False)]
        self._place(area, sitters, QRectF(12, 120, 720, 590), 25)
        notes = chapter_notes(self._chapters[self._at], Sentences(self.text, self.players), with_voters=False)
        area.place(Panel(), 740, 124, 528, 584)
        area.place(Area(partial(place_bullets, *_fitted_to_display(notes, 500, 560))), 754, 140, 500, 564)

    def _title(self) -> Message:
        if self.page == RECAP:
            return chapter_title(self._chapters[self._at])
        return why_won(self._end) if self.page == RESULT else Message("hunches-title")

    def _with_roles(self) -> list[Sitter]:
        seated = zip(self.players, self._end.cards, strict=True)
        return [seat_with_role(self.text, self.view.setup, player, card) for player, card in seated]

    def _place(self, area: Area, sitters: Sequence[Sitter], room: QRectF, size: int) -> None:
        boxes = rows_of_boxes(len(sitters), room, QSizeF(size * 11, size * 10))
        size += 4 if len(sitters) <= _MOST_CARDS_IN_A_ROW else 0
        chairs = [
            self._chair(seat, sitter, size) if area is self else Portrait(sitter, size)
            for seat, sitter in enumerate(sitters)
        ]
        place_chairs(area, chairs, boxes)

    def _chair(self, seat: Seat, sitter: Sitter, size: int) -> Chair:
        name, card = f"seat-{seat}", self._end.cards[seat]
        on_rule = partial(self.open_rules, page_of(card))
        if self.page == HUNCHES:
            sitter = replace(sitter, picked=seat == self._guesser)
            return Chair(name, sitter, size, partial(self._show_hunches_of, seat), on_rule=on_rule)
        tip = card_rule(self.text, self.view.setup, card) if card in self.view.setup.house_cards_by_id else ""
        return Chair(name, sitter, size, on_rule, tip=tip, on_rule=on_rule)

    def _result(self) -> list[Sitter]:
        """From the events, since a game opened from the history has no state."""
        fates = {
            seat: [badge(self.text, "dead")] for seat in range(self.view.setup.players) if seat not in self._end.alive
        }
        fates |= {left.seat: [badge(self.text, "gone-home")] for left in self.view.all(WentHome)}
        return [
            replace(sitter, badges=self.trophy(seat) + fates.get(seat, []))
            for seat, sitter in enumerate(self._with_roles())
        ]

    def _turn_the_cards(self) -> None:
        text, setup = self.text, self.view.setup
        pitch = min(210, 1250 / setup.players)
        height = min(280, pitch * 1.55)
        for seat, (sitter, x) in enumerate(zip(self._result(), row_of(setup.players, pitch), strict=True)):
            card = self._end.cards[seat]
            face = card_face(text, setup, card)
            if card in setup.house_cards_by_id:
                face = replace(face, name=elided(face.name, _CARD_NAME, pitch - 20))
            box = QRectF(x + 2, 442 - height / 2, pitch - 4, height)
            self.place_holder(seat, sitter.badges, box)
            self.place_card(seat, face, box, page_of(card), card_rule(text, setup, card))

    def _in_chapter(self, *, with_counts: bool = True) -> list[Sitter]:
        chapter = self._chapters[self._at]
        return [
            replace(
                sitter,
                badges=chapter_badges(chapter, self.text, seat, with_count=with_counts),
                faded=seat not in chapter.alive,
            )
            for seat, sitter in enumerate(self._with_roles())
        ]

    def _build_recap(self) -> None:
        text, last = self.text, self._at == len(self._chapters) - 1
        self._place(self, self._in_chapter(), _BESIDE_THE_NOTES, 19)
        notes = chapter_notes(self._chapters[self._at], Sentences(text, self.players))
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
        for seat, sitter in enumerate(self._with_roles()):
            rights, best = [hunch.right for hunch in self._hunches if hunch.seat == seat], seat in self._best
            score = f"{sum(rights)} / {len(rights)}" if rights else "–"
            star = [badge(self.text, "sharpest")] * best
            sitters.append(replace(sitter, notes=[score], colour=GOLD if best else TEXT, badges=star))
        return sitters

    def _build_hunches(self) -> None:
        text, players = self.text, self.players
        self._place(self, self._scores(), _BESIDE_THE_NOTES, 19)
        self.place(name_label(players[self._guesser], HEADING.but(align=LEFT)), 844, 94, 384, 46)
        notes = [_hunch_note(text, players, hunch) for hunch in self._hunches if hunch.seat == self._guesser]
        notes = notes or [Note(text("mafia-no-hunches"), colour=MUTED)]
        self.place(
            note_list(f"hunches-{self._guesser}", players[self._guesser].name, notes, 392, 19), 844, 148, 392, 460
        )
        self.label(text("mafia-hunches-hint"), BODY.but(colour=MUTED, align=LEFT), 36, FOOT_Y, 640, FOOT_HEIGHT)
        self.play_again_buttons()

    def _show_hunches_of(self, seat: Seat) -> None:
        self._guesser = seat
        self.rebuild()

    def _step(self, by: int) -> None:
        self._at += by
        self.rebuild()
