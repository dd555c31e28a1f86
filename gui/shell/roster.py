"""Who plays tonight, in which seat, as which animal and in which language."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import QEvent, QPointF, QRectF, QSizeF
from PySide6.QtGui import QKeyEvent, QKeySequence, QTextLayout
from PySide6.QtWidgets import QWidget

from engine.core.messages import Message, RefusedError
from engine.languages import LANGUAGES
from engine.storage.pasted import as_typed, read_names
from engine.storage.roster import ANIMALS, MOST_PLAYERS, Player, Roster
from gui.kit.area import Area, Label, Panel
from gui.kit.controls import Button, IconButton, Look, Switch
from gui.kit.drawing.fonts import font
from gui.kit.field import Field
from gui.kit.pressable import scroll_to
from gui.kit.scroller import Scroller
from gui.kit.theme import BODY, CAPTION, LEFT, NAME, NOTE, WARNING
from gui.shell.seat_handle import SeatHandle
from gui.table.host import Host
from gui.table.screen import Overlay
from gui.table.widgets.ring import place_table_top, seat_boxes
from gui.table.widgets.tokens import PlayerTag, TokenButton, row_of
from gui.text import LANGUAGE_NAMES

_ROW = 52
_LIST_WIDTH = 704
_MOST_NAMED, _MOST_DRAWN = 10, 20


def _font_warning(players: Sequence[Player]) -> Message | None:
    for player in players:
        layout = QTextLayout(player.name, font(16))
        layout.beginLayout()
        layout.createLine()
        layout.endLayout()
        if any(0 in run.glyphIndexes() for run in layout.glyphRuns()):  # Glyph 0 is every font's empty box.
            return Message("name-no-font", name=player.name)
    return None


class _NameEntry(Field):
    """The field for new names. With no typing to undo, it leaves Undo to the window, for the last paste."""

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.matches(QKeySequence.StandardKey.Undo) and not self.isUndoAvailable():
            event.ignore()
            return False
        return super().event(event)


class RosterScreen(Overlay):
    """The list of players, beside the table that they make tonight."""

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._carried = ""
        self._closed = False
        self._trouble: Message | None = None
        self._rows: dict[str, Area] = {}

    def build(self) -> None:
        text = self.text
        self.heading(text("players"))
        self._entry = self.place(_NameEntry("new-name", text("roster-type")), 44, 92, 560, 52)
        self._entry.returnPressed.connect(self._add)
        self._entry.textEdited.connect(self._add_if_pasted)
        self.place(Button("add", text("roster-add"), self._add, icon="plus"), 608, 88, 152, 60)
        self.place(Panel(), 40, 158, _LIST_WIDTH + 16, 468)
        if self.host.roster.players:
            self.label(text("roster-language"), CAPTION, 452, 164, 150, 26)
            self.label(text("roster-tonight"), CAPTION, 596, 164, 110, 26)
        else:
            self.label(text("roster-empty"), NOTE.but(size=21), 120, 300, 560, 160)
        self._list = self.place(Scroller("list", _LIST_WIDTH, self._build_rows), 50, 192, _LIST_WIDTH, 426)
        self._table = self.place(Area(self._build_table), 772, 96, 496, 530)
        trouble = Label(text(self._trouble) if self._trouble else "", BODY.but(colour=WARNING, align=LEFT))
        self._trouble_label = self.place(trouble, 48, 634, 940, 68)
        self.foot_button(Button("done", text("done"), self._finish, Look.GOLD), 1244)

    def first_focus(self) -> QWidget | None:
        return self._entry

    def clear_secrets(self) -> None:
        self._closed = True

    def escape(self) -> None:
        self.setFocus()  # A name that is being corrected is kept.
        self.close_overlay()

    def _build_rows(self, area: Area) -> None:
        self._rows = {
            player.id: area.place(Area(partial(self._build_row, player)), 0, _ROW * index, area.design.width(), _ROW)
            for index, player in enumerate(self.host.roster.players)
        }

    def _build_row(self, player: Player, row: Area) -> None:
        text, key = self.text, player.id
        handle = SeatHandle(
            f"move-{key}",
            text("roster-move"),
            carried=self._carried == key,
            on_press=partial(self._carry, key),
            on_step=partial(self._step, key),
            on_drag=partial(self._drag, key),
        )
        row.place(handle, 0, 3, 40, 46)
        animal = text("roster-animal", animal=Message(f"animal-{player.animal}"))
        row.place(TokenButton(f"animal-{key}", animal, player.animal, partial(self._pick_animal, key)), 40, 0, 52, 52)
        name = row.place(Field(f"name-{key}", text("roster-name"), player.name, quiet=True), 94, 5, 306, 42)
        name.editingFinished.connect(partial(self._rename, key, name))
        cycle: list[str | None] = [None, *LANGUAGES]
        following = cycle[(cycle.index(player.language) + 1) % len(cycle)]
        language = LANGUAGE_NAMES[player.language] if player.language else text("roster-table-language")
        switch = partial(self._change, key, language=following)
        row.place(Button(f"language-{key}", language, switch, tip=text("roster-language-about")), 404, 3, 146, 46)
        playing = Switch(f"playing-{key}", "", player.playing, lambda on: self._change(key, playing=on))
        row.place(playing, 564, 3, 72, 46).setAccessibleName(text("roster-tonight"))
        remove = IconButton(f"remove-{key}", text("roster-remove"), partial(self._remove, key), "trash-can-outline")
        row.place(remove, 642, 3, 46, 46)

    def _build_table(self, area: Area) -> None:
        tonight, board = self.host.roster.tonight, QRectF(QPointF(0, 0), area.design)
        named = len(tonight) <= _MOST_NAMED
        seat = QSizeF(118, 106) if named else QSizeF(56, 92)
        place_table_top(area, board, seat)
        area.label(self.text("player-total", count=len(tonight)), BODY.but(size=26, bold=True), 134, 196, 228, 40)
        area.label(self.text("roster-order"), NOTE.but(size=17), 134, 238, 228, 70)
        if 0 < len(tonight) <= _MOST_DRAWN:
            for player, box in zip(tonight, seat_boxes(len(tonight), board, seat), strict=True):
                tag = PlayerTag(player, 52, NAME.but(size=17) if named else None)
                area.place(tag, box.x(), box.y(), box.width(), box.height() if named else 56)

    def _apply(self, change: Callable[[Roster], Roster]) -> bool:
        try:
            self.host.change_roster(change(self.host.roster))
        except RefusedError as error:
            self._trouble = error.message
            return False
        self._trouble = None
        return True

    def _change(self, key: str, **changes: Any) -> None:
        self._apply(lambda roster: roster.change(key, **changes))
        self.rebuild()

    def _add_if_pasted(self, typed: str) -> None:
        if any(mark in typed for mark in "\r\n\t"):
            self._add()

    def _add(self) -> None:
        """Whoever cannot be added stays in the field, with the first reason beneath."""
        before, pasted = self.host.roster, read_names(self._entry.typed())
        roster, refused, trouble = before, [], None
        names = pasted.names or [""]
        for name in names[:MOST_PLAYERS]:
            try:
                roster = roster.welcome(name)
            except RefusedError as error:
                refused.append(name)
                trouble = trouble or error.message
        if len(names) > MOST_PLAYERS:
            trouble = Message("roster-full", most=MOST_PLAYERS)
        self.host.change_roster(roster)
        arrivals = [player for player in roster.tonight if player not in before.tonight]
        self._trouble = trouble or _font_warning(arrivals)
        self._entry.empty()
        self._entry.setText(as_typed(refused + names[MOST_PLAYERS:]))
        self._entry.setFocus()
        self.rebuild()
        self._list.to_the_end()
        if arrivals and (len(names) > 1 or pasted.left_out):
            added = Message("roster-pasted", count=len(arrivals))
            notice = Message("roster-pasted-part", added=added) if pasted.left_out else added
            self.host.notify(notice, partial(self._undo, lambda now: now.without_arrivals(before, roster)))

    def _finish(self) -> None:
        """A name that was typed but not yet added is meant to play too."""
        if self._entry.typed().strip():
            self._add()
            if self._trouble is not None:
                return
        self.escape()

    def _rename(self, key: str, field: Field) -> None:
        # Nothing is rebuilt here: the focus may be leaving for a button that is about to be clicked.
        player, typed = self.host.roster.find(key), field.typed()
        if player is None or typed == player.name:
            return
        if self._apply(lambda roster: roster.change(key, name=typed)):
            player = self.host.roster.players[self._position(key)]
            self._trouble = _font_warning([player])
        field.setText(player.name)
        field.rescaled()
        self._trouble_label.say(self.text(self._trouble) if self._trouble else "")
        self._table.rebuild()

    def _remove(self, key: str) -> None:
        position = self._position(key)
        player = self.host.roster.players[position]
        self._apply(lambda roster: roster.remove(key))
        self.ignore_presses_briefly()
        self.rebuild()
        undo = partial(self._undo, lambda roster: roster.restore(player, position))
        self.host.notify(Message("roster-removed", name=player.name), undo)

    def _undo(self, change: Callable[[Roster], Roster]) -> None:
        if not self._apply(change) and self._trouble is not None:
            self.host.notify(self._trouble)
        if not self._closed:
            self.rebuild()

    def _position(self, key: str) -> int:
        return [player.id for player in self.host.roster.players].index(key)

    def _carry(self, key: str) -> None:
        self._carried = "" if self._carried == key else key
        self.rebuild()

    def _step(self, key: str, by: int) -> None:
        self._apply(lambda roster: roster.move(key, self._position(key) + by))
        self.rebuild()

    def _drag(self, key: str, pointer: QPointF, dropped: bool) -> None:
        """The rows make way at once, but the list is rebuilt only at the drop, which would end the drag."""
        content = self._list.content
        position = int(content.mapFromGlobal(pointer).y() / content.height() * len(self._rows))
        roster = self.host.roster.move(key, position)
        if dropped:
            self._apply(lambda _: roster)
            self.rebuild()
            return
        for index, player in enumerate(roster.players):
            content.places[self._rows[player.id]].moveTop(_ROW * index)
        content.lay_out()
        scroll_to(self._rows[key])

    def _pick_animal(self, key: str) -> None:
        player = self.host.roster.players[self._position(key)]
        self.host.open_overlay(AnimalPicker(self.host, player, partial(self._take_animal, player)))

    def _take_animal(self, player: Player, animal: str) -> None:
        """Whoever had that animal gets this player's old one, so no two at a table look alike."""
        holder = next((other for other in self.host.roster.players if other.animal == animal), player)
        self._apply(lambda roster: roster.change(holder.id, animal=player.animal).change(player.id, animal=animal))
        self.rebuild()


class AnimalPicker(Overlay):
    def __init__(self, host: Host, player: Player, on_pick: Callable[[str], None]) -> None:
        super().__init__(host)
        self._player, self._on_pick = player, on_pick

    def build(self) -> None:
        text = self.text
        self.heading(text("roster-pick-animal"))
        self.label(self._player.name, BODY.but(size=30, bold=True), 140, 96, 1000, 50)
        columns = row_of(8, 140)
        for index, animal in enumerate(ANIMALS):
            x, y, name = columns[index % 8], 170 + 156 * (index // 8), text(f"animal-{animal}")
            button = TokenButton(animal, name, animal, partial(self._pick, animal), animal == self._player.animal)
            self.place(button, x + 18, y, 104, 104)
            self.label(name, NOTE, x, y + 104, 140, 30)

    def first_focus(self) -> QWidget | None:
        return self.named()[self._player.animal]

    def _pick(self, animal: str) -> None:
        self.close_overlay()
        self._on_pick(animal)
