"""Picking and looking in a call. Until it is held open, the screen is the same whoever is awake, or if nobody is."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Generic

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtWidgets import QWidget

from engine.core.audience import Seat
from engine.core.game import SetupT, StateT, View
from engine.core.messages import Message
from engine.core.questions import Option, PickOne
from gui.kit.area import Area, Panel
from gui.kit.controls import Button
from gui.kit.drawing.typeset import abridged
from gui.kit.theme import BODY, GOLD, HEIGHT, LEFT, MOON, NOTE, WIDTH
from gui.table.narration.peek import PeekButton
from gui.table.narration.spoken import SpokenCall
from gui.table.narration.stage import NarratedStage
from gui.table.narration.timeline import TimeBar
from gui.table.screen import FOOT_HEIGHT, FOOT_Y
from gui.table.widgets.cards import card_picture
from gui.table.widgets.tokens import row_of

BOARD = QRectF(356, 140, 900, 492)
_NOTES = QRectF(28, 330, 312, 372)
_PRESSED_OPEN_SECONDS = 5


@dataclass(frozen=True)
class Secrets(Generic[SetupT, StateT]):
    """`view` has only what `seat` was told in this call; `whole` must not be shown where teammates can see it."""

    seat: Seat
    view: View[SetupT, StateT]
    whole: View[SetupT, StateT]


class CallScreen(SpokenCall[SetupT, StateT]):
    """A pick is a press on the board, and then the hold, which confirms it and shows what came of it."""

    has_board = True
    """Without one the call is all words, as for a table with real cards."""

    def __init__(self, stage: NarratedStage, view: View[SetupT, StateT]) -> None:
        super().__init__(stage, view)
        self.picked: tuple[Option] | None = None
        self.held = False
        self._reader: Seat | None = None
        self._refusal: Message | None = None
        self._board: Area | None = None
        self._peek: PeekButton | None = None
        self._shut = self.host.clock.alarm(self, self.interrupted)

    # What a game fills in, besides `script` and `face`. Only the last three may read secrets.

    def words_offered(self) -> Sequence[tuple[Option, str]]:
        """The answers that are no place on the board, for any deal, each with its label."""
        return ()

    def decline_label(self) -> str:
        return ""

    def build_board(self, area: Area, secrets: Secrets[SetupT, StateT] | None) -> None:
        raise NotImplementedError

    def notes(self, secrets: Secrets[SetupT, StateT]) -> list[str]:
        raise NotImplementedError

    def prompt(self, due: PickOne) -> str:
        raise NotImplementedError

    # Picking and looking

    def stop(self) -> None:
        self.picked, self.held = None, False
        super().stop()

    def interrupted(self) -> None:
        if self.held:
            self.held = False
            self._redraw_board()

    def clear_secrets(self) -> None:
        super().clear_secrets()
        self._shut.cancel()
        self.picked, self.held = None, False

    def pick(self, option: Option) -> None:
        self.picked, self.held = (option,), False
        self._redraw_board()
        self.focus_on("peek")

    def refusal_of(self, option: Option) -> str:
        """Nothing unless the screen is held open: what cannot be picked is a secret too."""
        due = self.narrator.due() if self.held else None
        why = due.refusal(option) if due else None
        return self.text(why) if why else ""

    def _cue_changed(self) -> None:
        assert self.timeline is not None
        if self.timeline.cue.is_open and self._peek is not None:
            return  # Somebody may be holding the button.
        self.picked, self.held = None, False
        super()._cue_changed()

    def _peeked(self, down: bool) -> None:
        holds = self.host.settings.hold_to_open
        if not down:
            if holds:
                self.interrupted()
            return
        self.held = holds or not self.held
        if self.held:
            self._confirm()
            if not holds:
                self._shut.set(_PRESSED_OPEN_SECONDS)
        self._redraw_board()

    def _confirm(self) -> None:
        """With nothing to pick, a player who is awake with others picks themselves to see their own part."""
        picked, due, self.picked, self._refusal = self.picked, self.narrator.due(), None, None
        if picked is None or self.timeline is None:
            return
        if due is None:
            self._reader = next((seat for seat in self.narrator.awake() if seat == picked[0]), self._reader)
            return
        self._reader, self._refusal = due.asked if isinstance(due.asked, int) else None, due.refusal(picked[0])
        if self._refusal is None:
            self.narrator.pick(picked[0], self.timeline.open_seconds_left)

    # Drawing

    def first_focus(self) -> QWidget | None:
        return self._peek or super().first_focus()

    def build(self) -> None:
        self._board = self._peek = None
        super().build()

    def _build_running(self) -> None:
        assert self.timeline is not None
        if self.timeline.cue.is_open and (self.has_board or self.words_offered()):
            self._board = self.place(Area(self._build_open, QSizeF(WIDTH, HEIGHT)), 0, 0, WIDTH, HEIGHT)
            self._board.lower()
            self._peek = self.place(PeekButton(self._peek_label(), self._peeked), 924, FOOT_Y, 320, FOOT_HEIGHT)
        else:
            super()._build_running()

    def _build_open(self, area: Area) -> None:
        assert self.timeline is not None
        secrets, script = self._secrets(), self._script(self.text)
        if self.has_board:
            area.place(card_picture(self.face()), 94, 60, 180, 246)
            area.place(TimeBar(self.timeline), 98, 310, 172, 10)
            caption = BODY.but(size=23, colour=MOON, least=15)
            area.label(f"{script.wake}\n{script.task}", caption, BOARD.x(), 57, BOARD.width(), 82)
            self._build_notes(area, secrets)
            self.build_board(area, secrets)
        else:
            self._build_words(area)
        offered = self.words_offered()
        room, centre, y = (560, BOARD.center().x(), 424) if self.has_board else (828, 830, 520)
        rows = [offered] if len(offered) <= 4 else [offered[: len(offered) // 2], offered[len(offered) // 2 :]]
        for index, row in enumerate(rows):
            width = min(200 if self.has_board else 280, room / max(1, len(row)))
            height = 58 if len(rows) == 1 else 44 if self.has_board else 54
            for (word, label), x in zip(row, row_of(len(row), width, centre), strict=True):
                area.place(self._option(word, label), x, y + index * height, width, height)
        area.label(self._hint(), BODY.but(size=19, colour=GOLD, align=LEFT, least=12), 356, 632, 368, 80)
        if label := self.decline_label():
            area.place(self._option(None, label), 728, FOOT_Y, 192, FOOT_HEIGHT)

    def _option(self, option: Option, label: str) -> Button:
        pick, picked = partial(self.pick, option), self.picked == (option,)
        return Button(f"pick-{option}", label, pick, refusal=self.refusal_of(option), picked=picked)

    def _build_notes(self, area: Area, secrets: Secrets[SetupT, StateT] | None) -> None:
        text, room = self.text, _NOTES.adjusted(14, 10, -14, -10)
        area.place(Panel(opacity=0.6), _NOTES.x(), _NOTES.y(), _NOTES.width(), _NOTES.height())
        lines = self.notes(secrets) if secrets else []
        if lines:
            style = BODY.but(size=24, bold=True, least=11)
            words = abridged("\n".join(dict.fromkeys(lines)), style, room.width(), room.height())
        else:
            style, words = NOTE, text("narrator-nothing" if self.held else "narrator-how", way=self._way())
        area.label(words, style, room.x(), room.y(), room.width(), room.height())

    def _secrets(self) -> Secrets[SetupT, StateT] | None:
        awake = self.narrator.awake() if self.held else ()
        if not awake:
            return None
        seat = awake[0] if self._reader is None else self._reader
        return Secrets(seat, *self.narrator.told_in_this_call(seat))

    def _hint(self) -> str:
        if not self.held:
            return ""
        text, due = self.text, self.narrator.due()
        if self._refusal is not None:
            return text(self._refusal)
        return text("narrator-finished") if due is None else self.prompt(due)

    def _way(self) -> str:
        return "hold" if self.host.settings.hold_to_open else "press"

    def _peek_label(self) -> str:
        confirms = self.picked or not self.has_board
        return self.text("narrator-peek-confirm" if confirms else "narrator-peek", way=self._way())

    def _redraw_board(self) -> None:
        """The button is not rebuilt, so it keeps the mouse or the key that holds it."""
        if self._board is not None and self._peek is not None:
            self._board.rebuild()
            self._peek.setAccessibleName(self._peek_label())
            self._peek.update()
