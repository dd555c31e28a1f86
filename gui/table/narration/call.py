"""Picking and looking in a call. Until it is held open, the screen is the same whoever is awake, or if nobody is."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from math import ceil
from typing import Any, Generic

from PySide6.QtCore import QSizeF
from PySide6.QtWidgets import QWidget

from engine.core.audience import MODERATOR, Seat, Viewer
from engine.core.calls import TIME_UP, Called, Woke
from engine.core.game import SetupT, StateT, View
from engine.core.messages import Message
from engine.core.questions import Option, PickOne
from gui.kit.area import Area
from gui.kit.controls import Button
from gui.kit.drawing.card_art import CARD_RATIO
from gui.kit.drawing.typeset import abridged
from gui.kit.layout import BAR, CONTROL, FILL, GAP, SIDE, Box
from gui.kit.theme import BODY, FINE_PRINT, GOLD, HEADING, LEAD, LEFT, MOON, MUTED, NOTE
from gui.table.actions import Actions
from gui.table.narration.peek import PeekButton
from gui.table.narration.spoken import SpokenCall
from gui.table.narration.timeline import TimeBar
from gui.table.round_table.table import MIDNIGHT, Place, Press, TableView, place_table
from gui.table.screen import frame_of
from gui.table.secrets.content import secret_face
from gui.table.secrets.screen import PICK
from gui.table.widgets.cards import card_picture
from gui.table.widgets.seats import SeatView

_BUTTON = 200
_MOST_IN_A_ROW = 4
_PRESSED_OPEN_SECONDS = 5


@dataclass(frozen=True)
class Secrets(Generic[SetupT, StateT]):
    """What one of those `awake` is shown while the screen is held open.

    `view` has only what `seat` was told in this call; `whole` must not be shown where teammates can see it.
    """

    seat: Seat
    view: View[SetupT, StateT]
    whole: View[SetupT, StateT]
    awake: tuple[Seat, ...]


@dataclass(frozen=True)
class CallState(Generic[SetupT, StateT]):
    """The open call: the pick that it waits for, and the secrets of whoever is awake, if anybody is."""

    due: PickOne | None
    secrets: Secrets[SetupT, StateT] | None


def state_of_call(view_of: Callable[[Viewer], View[Any, Any]], reader: Seat | None) -> CallState[Any, Any]:
    """For `reader` if they are awake, and otherwise for the first who is."""
    truth = view_of(MODERATOR)
    question, woke = truth.question, truth.last(Woke)
    due = question if isinstance(question, PickOne) and TIME_UP in question.instead else None
    if woke is None or not woke.seats:
        return CallState(due, None)
    seat = reader if reader is not None and reader in woke.seats else woke.seats[0]
    whole = view_of(seat)
    start = max(index for index, event in enumerate(whole.events) if isinstance(event, Called))
    return CallState(due, Secrets(seat, replace(whole, events=whole.events[start + 1 :]), whole, woke.seats))


@dataclass(frozen=True)
class CallBoard:
    """The table in a call. `out` says why a seat can never be picked, which is public."""

    seats: Sequence[SeatView]
    centre: Mapping[str, SeatView] = field(default_factory=dict)
    heading: str = ""
    out: Mapping[Option, str] = field(default_factory=dict)


class CallScreen(SpokenCall[SetupT, StateT]):
    """A call with the app's cards. A pick is a press on the board, and then the hold, which shows what came of it.

    What is selected when the time to act ends counts too.
    """

    has_board = True
    """Without one the call is all words, as for a table with real cards."""

    def __init__(self, view: View[SetupT, StateT], actions: Actions) -> None:
        super().__init__(view, actions)
        self.picked: tuple[Option] | None = None
        self.state: CallState[SetupT, StateT] | None = None
        """It is there only while the screen is held open."""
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

    def board(self, secrets: Secrets[SetupT, StateT] | None) -> CallBoard:
        raise NotImplementedError

    def notes(self, secrets: Secrets[SetupT, StateT]) -> list[str]:
        raise NotImplementedError

    def prompt(self, due: PickOne) -> str:
        raise NotImplementedError

    # Picking and looking

    @property
    def held(self) -> bool:
        return self.state is not None

    def stop(self) -> None:
        self.picked = self.state = None
        super().stop()

    def interrupted(self) -> None:
        if self.held:
            self.state = None
            self._redraw_board()

    def clear_secrets(self) -> None:
        super().clear_secrets()
        self._shut.cancel()
        self.picked = self.state = None

    def pick(self, option: Option) -> None:
        self.picked, self.state = (option,), None
        self._redraw_board()
        self.focus_on("peek")

    def _refusal_of(self, option: Option) -> str:
        """Nothing unless the screen is held open: what cannot be picked is a secret too."""
        why = self.state.due.refusal(option) if self.state and self.state.due else None
        return self.text(why) if why else ""

    def _cue_changed(self) -> None:
        assert self.timeline is not None
        if self.timeline.cue.is_open and self._peek is not None:
            return  # Somebody may be holding the button.
        if self.picked is not None:
            self._open()
        self.picked = self.state = None
        super()._cue_changed()

    def _peeked(self, down: bool) -> None:
        holds = self.host.settings.hold_to_open
        if down and (holds or not self.held):
            self._open()
            self._redraw_board()
            if not holds:
                self._shut.set(_PRESSED_OPEN_SECONDS)
        elif down or holds:
            self.interrupted()

    def _open(self) -> None:
        """Confirm what is picked. With nothing to pick, one of several who are awake picks themselves to read."""
        self.do.open_call(self._reader)
        picked, self.picked, self._refusal = self.picked, None, None
        if picked is None or self.state is None:
            return
        if (due := self.state.due) is None:
            self._reader = picked[0] if isinstance(picked[0], int) else self._reader
        else:
            self._reader, self._refusal = due.asked if isinstance(due.asked, int) else None, due.refusal(picked[0])
            if self._refusal is None:
                self.do.answer(picked[0])
        self.do.open_call(self._reader)

    # Drawing

    def first_focus(self) -> QWidget | None:
        return self._peek or super().first_focus()

    def build(self) -> None:
        self._board = self._peek = None
        super().build()

    def _build_running(self) -> None:
        assert self.timeline is not None
        if self.timeline.cue.is_open and (self.has_board or self.words_offered()):
            self._board = self.place(Area(self._build_open, QSizeF(self.design)), self.room)
            self._board.lower()
            self._peek = self.place(PeekButton(self._peek_label(), self._peeked), self.frame().foot.right_part(SIDE))
        else:
            super()._build_running()

    def _build_open(self, area: Area) -> None:
        assert self.timeline is not None
        _, body, foot = frame_of(area)
        _, hint, decline, _ = foot.columns(SIDE, FILL, _BUTTON, SIDE, gap=GAP / 2)
        offered = self.words_offered()
        rows = min(2, ceil(len(offered) / _MOST_IN_A_ROW))
        if self.has_board:
            table, room = body.columns(SIDE, FILL, gap=2 * GAP)[1].rows(FILL, rows * BAR)
            self._build_table(area, table)
            self._build_side(area, body.joined(foot).left_part(SIDE))
        else:
            room = self._build_words(area)
        cells = room.bottom_part(min(room.height(), rows * BAR)).grid(len(offered), (_BUTTON + BAR, CONTROL + GAP))
        for (word, label), cell in zip(offered, cells, strict=True):
            area.place(self._option(word, label), cell)
        area.label(self._hint(), BODY.but(colour=GOLD, align=LEFT, least=FINE_PRINT), hint.inset(GAP, -GAP))
        if label := self.decline_label():
            area.place(self._option(None, label), decline)

    def _option(self, option: Option, label: str) -> Button:
        pick, picked = partial(self.pick, option), self.picked == (option,)
        return Button(f"pick-{option}", label, pick, refusal=self._refusal_of(option), picked=picked).as_harmless()

    def _build_side(self, area: Area, room: Box) -> None:
        assert self.timeline is not None
        card, bar, notes = room.rows(FILL * 2, GAP + 2, FILL * 3, gap=GAP)
        card = card.fitted(CARD_RATIO)
        area.place(card_picture(self.face()), card)
        area.place(TimeBar(self.timeline), bar.centred(card.width() - GAP))
        notes, secrets = area.panel(notes, opacity=0.6), self.state and self.state.secrets
        if lines := self.notes(secrets) if secrets else []:
            style = LEAD.but(bold=True, least=FINE_PRINT - 1)
            words = abridged("\n".join(dict.fromkeys(lines)), style, notes.width(), notes.height())
        else:
            style, words = NOTE, self.text("narrator-nothing" if self.held else "narrator-how", way=self._way())
        area.label(words, style, notes)

    def _build_table(self, area: Area, room: Box) -> None:
        script, board = self._script(self.text), self.board(self.state.secrets if self.state else None)
        caption, room = room.rows(LEAD.size * 3.4, FILL)
        area.label(f"{script.wake}\n{script.task}", LEAD.but(colour=MOON, least=FINE_PRINT), caption)
        table = TableView(
            places=[self._place(seat, shown, board) for seat, shown in enumerate(board.seats)],
            centre={name: self._place(name, shown, board) for name, shown in board.centre.items()},
            cloth=MIDNIGHT,
            lines=int(any(seat.notes for seat in board.seats)),
            prefix=PICK,
        )
        area.label(board.heading, HEADING.but(colour=MUTED, serif=True), place_table(area, room, table).middle)

    def _place(self, option: Option, seat: SeatView, board: CallBoard) -> Place:
        face = seat.face and secret_face(seat.face, plain=True)
        refusal = board.out.get(option) or self._refusal_of(option)
        press = Press(partial(self.pick, option), refusal, harmless=True)
        return Place(replace(seat, face=face, picked=self.picked == (option,)), press)

    def _hint(self) -> str:
        if self.state is None:
            return ""
        if self._refusal is not None:
            return self.text(self._refusal)
        return self.text("narrator-finished") if self.state.due is None else self.prompt(self.state.due)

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
