"""The end of a game, in three pages: the cards and who won, the recap, and the hunches."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from engine.core.audience import Seat
from engine.core.hunches import HunchScored
from engine.core.messages import Message
from engine.mafia.events import Revealed, WentHome
from engine.mafia.roles import TOWN
from engine.mafia.rules import MafiaState
from engine.mafia.setup import MafiaSetup
from engine.mafia.story import chapters
from gui.kit.area import Area
from gui.kit.controls import Button, Look
from gui.kit.drawing.typeset import abridged, elided
from gui.kit.layout import CONTROL, FILL, GAP, Box
from gui.kit.theme import (
    BODY,
    DISPLAY_BODY,
    DISPLAY_NAME,
    FINE_PRINT,
    GOLD,
    GOOD,
    HEADING,
    LEADING,
    LEFT,
    MUTED,
    NOTE,
    TEXT,
    TITLE,
    TextSize,
)
from gui.mafia.art import MafiaView, card_face, card_names, card_rule, page_of
from gui.mafia.badges import badge
from gui.mafia.recap import chapter_badges, chapter_notes, chapter_title
from gui.mafia.seats import LARGEST_SEAT, place_seats, seat_with_role
from gui.mafia.words import Sentences
from gui.table.actions import Actions
from gui.table.result import HUNCHES, RECAP, RESULT, Fate, ResultContent, ResultScreen
from gui.table.widgets.hunch_scores import ScoredHunch, sharpest
from gui.table.widgets.names import name_label
from gui.table.widgets.notes import Note, notes_height, place_bullets, place_notes
from gui.table.widgets.seats import SeatView, seat_widget
from gui.table.widgets.tokens import Badge

_MOST_ROLE_NAMES_ON_DISPLAY = 12
_MOST_LINES_OF_A_CUT_NOTE = 4
_CARD_NAME = TITLE.but(least=FINE_PRINT + 1)
_WIDEST_NAME, _ALL_NAMES = 140, 1040


def _place_on_display(notes: Sequence[Note], area: Area) -> None:
    """The display cannot scroll, so at its least size the longest notes lose their middles."""
    (width, height), cut = (area.room.width(), area.room.height()), notes
    least = DISPLAY_BODY.but(size=DISPLAY_BODY.least)
    style = DISPLAY_BODY if notes_height(notes, DISPLAY_BODY, width) <= height else least
    # `abridged` measures without "Larger text", so it is given a room that is smaller by as much.
    line = Box(0, 0, (width - 2 * least.size) * least.size / TextSize.of(least), least.size * LEADING + 1)
    for lines in range(_MOST_LINES_OF_A_CUT_NOTE, 0, -1):
        if notes_height(cut, style, width) <= height:
            break
        cut = [note._replace(words=abridged(note.words, least, line.width(), lines * line.height())) for note in notes]
    place_bullets(cut, style, area)


class EndScreen(ResultScreen[MafiaSetup, MafiaState]):
    """The pages of a finished game."""

    def __init__(self, view: MafiaView, actions: Actions) -> None:
        super().__init__(view, actions)
        self._end = view.all(Revealed)[-1]
        self._chapters, self._at = chapters(view.events, view.setup.players), 0
        self._hunches = view.all(HunchScored)
        self._best = sharpest([ScoredHunch(hunch.seat, "", "", hunch.right) for hunch in self._hunches])
        self._guesser = self._best[0] if self._best else 0
        self.pages = (RESULT, RECAP, HUNCHES) if self._hunches else (RESULT, RECAP)

    def title(self) -> Message:
        end = self._end
        if self.page != RESULT:
            return chapter_title(self._chapters[self._at]) if self.page == RECAP else Message("hunches-title")
        if end.winner == TOWN:
            return Message("mafia-wins-town")
        return Message("mafia-wins-mafia", count=end.living_mafiosi, others=len(end.alive) - end.living_mafiosi)

    def content(self) -> ResultContent:
        text, setup, left = self.text, self.view.setup, [went.seat for went in self.view.all(WentHome)]
        fates = []
        for seat, card in enumerate(self._end.cards):
            out = [] if seat in self._end.alive else [badge(text, "gone-home" if seat in left else "dead")]
            face, names = card_face(text, setup, card), card_names(text, setup, card)
            if card in setup.house_cards_by_id:
                face = replace(face, name=elided(face.name, _CARD_NAME, min(_WIDEST_NAME, _ALL_NAMES / setup.players)))
            fates.append(Fate(face, names, page_of(card), out, tip=card_rule(text, setup, card)))
        return ResultContent(fates)

    def page_is_read(self) -> bool:
        return self.page != RECAP or self._at == len(self._chapters) - 1

    def page_buttons(self) -> list[Button]:
        if self.page != RECAP:
            return []
        text, first = self.text, "" if self._at else self.text("mafia-recap-first")
        look, last = (Look.PLAIN, text("mafia-recap-last")) if self.page_is_read() else (Look.GOLD, "")
        return [
            Button("previous", text("back"), partial(self._step, -1), icon="chevron-left", refusal=first).as_harmless(),
            Button(
                "next", text("next"), partial(self._step, 1), look, icon="chevron-right", refusal=last
            ).as_harmless(),
        ]

    def build_page(self, area: Area, room: Box) -> None:
        text, sentences, chapter = self.text, Sentences(self.text, self.players), self._chapters[self._at]
        if area is self:
            town, side = room.columns(FILL * 2, FILL, gap=GAP)
            seats = self._in_chapter(with_counts=True) if self.page == RECAP else self._scores()
            for seat, cell in enumerate(town.grid(len(seats), LARGEST_SEAT)):
                self._place_seat(seat, seats[seat], cell)
            if self.page == RECAP:
                notes, count = self.panel(side).rows(FILL, NOTE.height())
                place_notes(
                    self, notes, f"notes-{self._at}", text("mafia-recap"), chapter_notes(chapter, sentences), BODY
                )
                self.label(f"{self._at + 1} / {len(self._chapters)}", NOTE, count)
            else:
                self._place_hunches(self.panel(side))
        elif self.page == HUNCHES:
            place_seats(area, self._scores(), room, DISPLAY_NAME)
        else:
            # A count in a badge is too small for the display, and the notes give it.
            town, side = room.columns(FILL * 1.4, FILL, gap=GAP)
            named = len(self.players) <= _MOST_ROLE_NAMES_ON_DISPLAY
            seats = [replace(one, notes=one.notes if named else ()) for one in self._in_chapter(with_counts=False)]
            place_seats(area, seats, town, DISPLAY_NAME)
            said = chapter_notes(chapter, sentences, with_voters=False)
            area.place(Area(partial(_place_on_display, said)), area.panel(side))

    def _place_seat(self, seat: Seat, shown: SeatView, cell: Box) -> None:
        card, setup, picks = self._end.cards[seat], self.view.setup, self.page == HUNCHES
        on_rule = partial(self.open_rules, page_of(card))
        on_press = partial(self._show_hunches_of, seat) if picks else on_rule
        tip = card_rule(self.text, setup, card) if card in setup.house_cards_by_id and not picks else ""
        shown = replace(shown, picked=picks and seat == self._guesser)
        self.place(seat_widget(shown, f"seat-{seat}", on_press, tip=tip, on_rule=on_rule), cell)

    def _with_roles(self) -> list[SeatView]:
        seated = zip(self.players, self._end.cards, strict=True)
        return [seat_with_role(self.text, self.view.setup, player, card) for player, card in seated]

    def _in_chapter(self, *, with_counts: bool) -> list[SeatView]:
        chapter, marks = self._chapters[self._at], partial(chapter_badges, with_count=with_counts)
        return [
            replace(shown, badges=marks(chapter, self.text, seat), faded=seat not in chapter.alive)
            for seat, shown in enumerate(self._with_roles())
        ]

    def _scores(self) -> list[SeatView]:
        seats = []
        for seat, shown in enumerate(self._with_roles()):
            rights, best = [hunch.right for hunch in self._hunches if hunch.seat == seat], seat in self._best
            score, star = f"{sum(rights)} / {len(rights)}" if rights else "–", [badge(self.text, "sharpest")] * best
            seats.append(replace(shown, said=shown.notes[0], notes=[score], colour=GOLD if best else TEXT, badges=star))
        return seats

    def _place_hunches(self, room: Box) -> None:
        text, player = self.text, self.players[self._guesser]
        name, box, hint = room.rows(CONTROL, FILL, NOTE.height(2))
        self.place(name_label(player, HEADING.but(align=LEFT)), name)
        notes = [self._hunch_note(hunch) for hunch in self._hunches if hunch.seat == self._guesser]
        notes = notes or [Note(text("mafia-no-hunches"), colour=MUTED)]
        place_notes(self, box, f"hunches-{self._guesser}", player.name, notes, BODY)
        self.label(text("mafia-hunches-hint"), NOTE, hint)

    def _hunch_note(self, hunch: HunchScored) -> Note:
        text, pick = self.text, hunch.pick
        pick = text.names([self.players[pick].name]) if isinstance(pick, int) else text(f"mafia-toll-{pick}")
        marked = text("mafia-hunch-right" if hunch.right else "mafia-hunch-wrong", pick=pick)
        words = text("mafia-on-night", night=hunch.round, what=f"{text(f'mafia-hunch-{hunch.hunch}')}\n→ {marked}")
        return Note(words, Badge("check-bold", GOOD) if hunch.right else Badge("close-thick", MUTED))

    def _show_hunches_of(self, seat: Seat) -> None:
        self._guesser = seat
        self.rebuild()

    def _step(self, by: int) -> None:
        self._at += by
        self.rebuild()
