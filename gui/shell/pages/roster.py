"""Who plays tonight, in which seat, as which animal and in which language."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import QEvent, QPointF, QRectF
from PySide6.QtGui import QKeyEvent, QKeySequence, QTextLayout
from PySide6.QtWidgets import QWidget

from engine.core.messages import Message, RefusedError
from engine.languages import LANGUAGES
from engine.storage.pasted import as_typed, read_names
from engine.storage.roster import ANIMALS, Player, Roster
from gui.kit.area import Area
from gui.kit.column import Column
from gui.kit.controls import Button, IconButton, Look, Switch
from gui.kit.drawing.fonts import font
from gui.kit.field import Field
from gui.kit.layout import BAR, CONTROL, FILL, GAP, MARGIN, Box
from gui.kit.pressable import RING, Action, scroll_to
from gui.kit.scroller import place_scroller
from gui.kit.theme import BODY, CAPTION, HEADING, LEAD, LEFT, MUTED, NOTE, WARNING
from gui.shell.pages.roster_table import place_roster_table
from gui.shell.pages.seat_handle import SeatHandle
from gui.table.host import Host
from gui.table.screen import Overlay
from gui.table.widgets.tokens import TokenButton
from gui.text import LANGUAGE_NAMES

_LANGUAGE, _SWITCH, _SCROLL_BAR = 160, 84, 14
_ANIMALS_IN_A_ROW = 8


def _row_parts(row: Box) -> list[Box]:
    """The room for the handle, the animal, the name, the language, the switch and the bin."""
    return row.columns(CONTROL - GAP, CONTROL, FILL, _LANGUAGE, _SWITCH, CONTROL)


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
    """The list of players, beside the table that they make tonight. Its notices go when it closes."""

    def __init__(self, host: Host, drop_notices: Action) -> None:
        super().__init__(host)
        self._drop_notices = drop_notices
        self._carried = ""
        self._trouble: Message | None = None
        self._rows: dict[str, Area] = {}

    def build(self) -> None:
        text = self.text
        _, body, foot = self.heading(text("players"))
        left, right = body.columns(FILL * 1.45, FILL, gap=2 * GAP)
        top, people = left.rows(BAR - RING, FILL, gap=GAP)
        entry = self.place_buttons(top, Button("add", text("roster-add"), self._add, icon="plus"))
        self._entry = self.place(_NameEntry("new-name", text("roster-type")), entry.inset(RING))
        self._entry.returnPressed.connect(self._add)
        self._entry.textEdited.connect(self._add_if_pasted)
        captions, rows = self.panel(people).inset(-GAP, 0).rows(CAPTION.height(), FILL)
        if self.host.roster.players:
            *_, language, switch, bin_ = _row_parts(captions.columns(FILL, _SCROLL_BAR)[0])
            self.label(text("roster-language"), CAPTION, language)
            self.label(text("roster-tonight"), CAPTION.but(align=LEFT), switch.joined(bin_).inset(2 * GAP, 0))
        else:
            self.label(text("roster-empty"), LEAD.but(colour=MUTED), people.inset(BAR))
        self._list = place_scroller(self, rows, "list", self._build_rows)
        corner = Box(QRectF(right.topLeft() - QPointF(GAP, 0), self.room.bottomRight()))
        self._table = self.place(Area(lambda area: place_roster_table(area, text, self.host.roster.tonight)), corner)
        rest = self.place_buttons(foot, Button("done", text("done"), self._finish, Look.GOLD)).inset(GAP, 0)
        trouble = text(self._trouble) if self._trouble else ""
        self._trouble_label = self.label(trouble, BODY.but(colour=WARNING, align=LEFT), rest)
        self._trouble_label.setObjectName("trouble")  # A notice keeps clear of what has a name.

    def first_focus(self) -> QWidget | None:
        return self._entry

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Paste):  # Wherever the focus is, a list is meant for this field.
            self._entry.setFocus()
            self._entry.paste()
        else:
            super().keyPressEvent(event)

    def clear_secrets(self) -> None:
        self._drop_notices()

    def escape(self) -> None:
        self.setFocus()  # A name that is being corrected is kept.
        self.close_overlay()

    def _build_rows(self, area: Area) -> None:
        column, players = Column(area), self.host.roster.players
        self._rows = {player.id: column.add(Area(partial(self._build_row, player))) for player in players}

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
        grip, token, field, speaks, plays, bin_ = _row_parts(row.room)
        row.place(handle, grip)
        animal = text("roster-animal", animal=Message(f"animal-{player.animal}"))
        row.place(TokenButton(f"animal-{key}", animal, player.animal, partial(self._pick_animal, key)), token)
        name = row.place(Field(f"name-{key}", text("roster-name"), player.name, quiet=True), field.inset(RING))
        name.editingFinished.connect(partial(self._rename, key, name))
        cycle: list[str | None] = [None, *LANGUAGES]
        following = cycle[(cycle.index(player.language) + 1) % len(cycle)]
        language = LANGUAGE_NAMES[player.language] if player.language else text("roster-table-language")
        switch = partial(self._change, key, language=following)
        row.place(Button(f"language-{key}", language, switch, tip=text("roster-language-about")), speaks)
        playing = Switch(f"playing-{key}", "", player.playing, lambda on: self._change(key, playing=on))
        row.place(playing, plays).setAccessibleName(text("roster-tonight"))
        remove = IconButton(f"remove-{key}", text("roster-remove"), partial(self._remove, key), "trash-can-outline")
        row.place(remove, bin_)
        for control in row.places:  # Every row has the same controls, so a screen reader must hear whose they are.
            control.setAccessibleDescription(f"{player.name}. {control.accessibleDescription()}".strip())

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
        if not self._entry.typed().strip():  # Such as the Enter after a pasted list, which has added itself.
            self._entry.setFocus()
            return
        before, pasted = self.host.roster, read_names(self._entry.typed())
        roster, refused, trouble = before.welcome_all(pasted.names or [""])
        self.host.change_roster(roster)
        arrivals = [player for player in roster.tonight if player not in before.tonight]
        self._trouble = trouble or _font_warning(arrivals)
        self._entry.empty()
        self._entry.setText(as_typed(refused))
        self._entry.setFocus()
        self.rebuild()
        self._list.to_the_end()
        if arrivals and (len(pasted.names) > 1 or pasted.left_out):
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
            content.places[self._rows[player.id]].moveTop(CONTROL * index)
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
    """The page on which a player picks their animal."""

    def __init__(self, host: Host, player: Player, on_pick: Callable[[str], None]) -> None:
        super().__init__(host)
        self._player, self._on_pick = player, on_pick

    def build(self) -> None:
        text = self.text
        _, body, foot = self.heading(text("roster-pick-animal"))
        whose, board = body.joined(foot).inset(MARGIN, 0).rows(CONTROL, FILL)
        self.label(self._player.name, HEADING, whose)
        for animal, cell in zip(
            ANIMALS, board.cells(_ANIMALS_IN_A_ROW, len(ANIMALS) // _ANIMALS_IN_A_ROW), strict=True
        ):
            name, side = text(f"animal-{animal}"), min(cell.width(), cell.height() - NOTE.height()) - MARGIN
            token, words = cell.centred(height=side + NOTE.height()).rows(side, FILL)
            button = TokenButton(animal, name, animal, partial(self._pick, animal), animal == self._player.animal)
            self.place(button, token.fitted())
            self.label(name, NOTE, words)

    def first_focus(self) -> QWidget | None:
        return self.named()[self._player.animal]

    def _pick(self, animal: str) -> None:
        self.close_overlay()
        self._on_pick(animal)
