"""The game master's screen: every sheet, the page in hand, the last roll and the log."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QWidget

from engine.core.messages import Message
from engine.hunters_moon import commands as c
from engine.hunters_moon.setup import HuntSetup
from engine.hunters_moon.views import HuntView
from gui.hunters_moon.art import CLOSE_QUARTERS, IDLE_SECONDS
from gui.hunters_moon.hunt.art import draw_result
from gui.hunters_moon.hunt.rows import RowButton, row_face
from gui.hunters_moon.hunt.words import Result, WholeView
from gui.hunters_moon.master.dragging import RowDrag
from gui.hunters_moon.master.log import log_page, place_recent_log
from gui.hunters_moon.master.overrides import tools_page
from gui.hunters_moon.master.overview import phase_page
from gui.hunters_moon.master.page import Page
from gui.hunters_moon.master.prompts import prompt_page
from gui.hunters_moon.master.sheet_page import sheet_page
from gui.hunters_moon.master.state import GameMasterState
from gui.hunters_moon.master.turns import turn_page
from gui.kit.area import Area, Drawing
from gui.kit.controls import Button, IconButton, Look, place_buttons
from gui.kit.forms.entry import Entry
from gui.kit.forms.fitting import label_fitted, shortened
from gui.kit.forms.flow import SMALL, TILE, Flow, chip_width, place_flow
from gui.kit.forms.rows import Choice, Tile
from gui.kit.layout import BAR, CONTROL, FILL, GAP, MARGIN, Box
from gui.kit.theme import BODY, GOLD, LEAD, LEFT, MOON, NOTE
from gui.table.actions import Actions
from gui.table.screen import frame_of
from gui.table.secrets.screen import SecretScreen

_LOWEST_ROW, _TALLEST_ROW = 66, 96
_LONGEST_DICE = 120
_BUTTON_WORDS = Box(0, 0, TILE * 0.8, SMALL)


class GameMasterScreen(SecretScreen[HuntSetup, HuntView]):
    """The screen from which the game master runs a hunt."""

    idle_seconds = IDLE_SECONDS
    close_quarters_scale = CLOSE_QUARTERS

    def __init__(self, view: WholeView, actions: Actions) -> None:
        super().__init__(view, actions)
        self.master: GameMasterState = actions.drafts.setdefault("master", GameMasterState(view, actions))
        self.master.view, self.master.do, self.master.on_change = view, actions, self._changed
        self._field = ""

    def arrived(self) -> None:
        self.master.resume_editing()

    def present(self, view: WholeView) -> None:
        """The state turns the page, once it has closed those that the command has settled."""
        self.view = self.master.view = view

    def come_back(self) -> None:
        super().come_back()
        self.master.finish_editing()

    def clear_secrets(self) -> None:
        self.master.on_change = None
        super().clear_secrets()

    def first_focus(self) -> QWidget | None:
        named, pending = self.named(), self.master.state.pending
        if "dice" in named and pending and self.master.state.sheet(pending.who).real_dice:
            return named["dice"]
        return named.get(self._field) or super().first_focus()

    def undo(self) -> None:
        _press(self._undo_and_redo()[0])

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Redo) or QKeySequence(event.keyCombination()) == QKeySequence(
            "Ctrl+Y"
        ):
            _press(self._undo_and_redo()[1])
        elif event.key() == Qt.Key.Key_Backspace and self.master.can_go_back:
            self.master.back()
        else:
            super().keyPressEvent(event)

    def build_bar(self) -> None:
        tell = self.master.tell
        title = self.text("game-and-phase", game=Message("hunters-moon-hunt-master"), phase=tell.phase())
        self.top_bar(IconButton("hide", tell("hide"), self.close_overlay, "eye-off"), title, tell("escape"))

    def build_secrets(self, area: Area) -> None:
        master, tell, page, (_, room, foot) = self.master, self.master.tell, self._page(), frame_of(area)
        self._field = page.field
        if not page.full:
            rows, room = room.columns(FILL * 0.3, FILL * 0.7)
            place_flow(area, rows, "rows", partial(self._fill_rows, RowDrag(master, area)), panel=False)
        if location := tell.location():
            line, room = room.rows(NOTE.height() + GAP / 2, FILL)
            label_fitted(area, location, NOTE.but(colour=GOLD, align=LEFT), line.inset(GAP, 0))
        room = self._place_result(area, room)
        if not (page.wide or page.full):
            room, log = room.columns(FILL * 0.71, FILL * 0.29, gap=GAP)
            place_recent_log(area, area.panel(log, opacity=0.6).inset(-GAP / 2, 0), tell)
        area.panel(room)
        head, body = room.inset(GAP, GAP / 2).rows(CONTROL - GAP / 2, FILL)
        if master.can_go_back:
            head = place_buttons(
                area, head, IconButton("back", self.text("back"), master.back, "arrow-left"), from_left=True
            )
        label_fitted(area, page.title, LEAD.but(colour=MOON, serif=True, bold=True, align=LEFT), head.inset(GAP, 0))
        place_flow(area, body, f"page-{master.turns}", page.fill, page.title, redraw=master.redraw, panel=False)
        self._place_foot(area, foot, page)

    def _changed(self, new_page: bool) -> None:
        (self.turn_page if new_page else self.rebuild)()

    def _page(self) -> Page:
        master = self.master
        if master.pages:
            make, draft = master.pages[-1]
            return make(master, draft)
        if master.state.pending is not None:
            return prompt_page(master, master.draft)
        return turn_page(master.picked, master, master.draft) if master.picked else phase_page(master, master.draft)

    def _fill_rows(self, drag: RowDrag, flow: Flow) -> None:
        master, state = self.master, self.master.state
        height = max(_LOWEST_ROW, min(_TALLEST_ROW, flow.room.height() / len(state.rows)))
        # A drop is a command, which would close an open form and lose what it holds.
        fixed = state.pending or master.pages or state.phase == "done"
        for row in state.rows:
            who = row.sheet.id
            read = partial(self._read_sheet, who)
            press, move = (
                read if state.pending else partial(master.pick, who),
                None if fixed else partial(drag.move, who),
            )
            picked = who == master.picked and not state.pending
            flow.add(RowButton(who, row_face(master.tell, row), press, read, move, picked=picked), height, 0)

    def _read_sheet(self, who: str) -> None:
        self.master.pages.clear()
        self.master.open(partial(sheet_page, who))

    def _place_result(self, area: Area, room: Box) -> Box:
        """The last roll, with what can still be done about it. Gives the room above."""
        result = None if self.master.pages else self.master.tell.last_result()
        choices = [] if self.master.pages else self._second_thoughts(result)
        if not (result or choices):
            return room
        room, strip = room.rows(FILL, BAR + GAP, gap=GAP)
        area.panel(strip)
        shown, *cells = strip.inset(GAP, GAP / 2).columns(FILL, *map(chip_width, choices))
        for choice, cell in zip(choices, cells, strict=True):
            area.place(Tile(choice, chip=True), cell.centred(height=CONTROL))
        if result is not None:
            area.place(Drawing(partial(draw_result, result), result.spoken), shown.inset(GAP / 2, 0))
        return room

    def _second_thoughts(self, result: Result | None) -> list[Choice]:
        master, tell = self.master, self.master.tell
        face = master.state.rules.book.passion_face

        def passions() -> list[Choice]:
            return [
                master.choice(
                    f"passion-{each.by}-{each.die}",
                    f"{result.dice[each.die] if result and each.die < len(result.dice) else '?'} → {face}",
                    offer,
                    tell("passion-about", who=tell.who(each.by)),
                    "fire",
                )
                for each, offer in master.question.offers(c.Passion)
            ]

        choices = passions()
        if len(choices) > 2 or len({each.by for each, _ in master.question.offers(c.Passion)}) > 1:
            choices = [master.menu("passion", tell.name("field", "passion"), passions, "fire")]
        for _, offer in master.question.offers(c.Rewind):
            if offer.why_not is None or offer.overridable:
                choices.append(master.choice("rewind", tell("object"), offer, tell("object-about"), "hand-back-left"))
        return choices

    def _undo_and_redo(self) -> list[Choice]:
        master, label = self.master, self.text("undo")
        undo = partial(master.send_warned, c.Undo(), "undo", label)
        return [
            master.choice("undo", label, c.Undo(), icon="undo", press=undo),
            master.choice("redo", master.tell("redo"), c.Redo(), icon="redo"),
        ]

    def _place_foot(self, area: Area, foot: Box, page: Page) -> None:
        master, tell = self.master, self.master.tell
        log = Choice("log", tell("log"), partial(master.open, log_page), icon="script-text")
        small = (
            IconButton(each.name, each.label, each.on_press, each.icon, Look.PLAIN, refusal=each.refusal)
            for each in (*self._undo_and_redo(), log)
        )
        busy = tell("finish-first") if master.state.pending else ""
        tools = Button("tools", tell("tools"), partial(master.open, tools_page), icon="tune", refusal=busy)
        # Cancel is always in one place, and never where the dice were just typed.
        cancel = [_button(page.cancel)] if page.cancel else []
        foot = place_buttons(area, foot, *small, tools, *cancel, from_left=True)
        gold = page.gold or (Choice("close", self.text("back"), master.back) if master.can_go_back else None)
        buttons = [*map(_button, reversed(page.others)), *([_button(gold, Look.GOLD)] if gold else [])]
        if page.rolls:
            _, box, foot = foot.columns(FILL, TILE, TILE + MARGIN)
            label = tell("type-dice", example=" ".join("352461"[: page.rolls]))
            typed, enter = (
                partial(master.draft.__setitem__, "dice"),
                partial(master.enter, page.on_dice or gold, "dice", master.draft),
            )
            field = Entry("dice", label, master.draft.get("dice", ""), typed, enter, longest=_LONGEST_DICE)
            area.place(field, box.inset(GAP / 2, GAP))
            for button in buttons:
                area.place(button, foot)
        else:
            place_buttons(area, foot, *buttons)


def _press(choice: Choice) -> None:
    if not choice.refusal:
        choice.on_press()


def _button(choice: Choice, look: Look = Look.PLAIN) -> Button:
    label = shortened(choice.label, BODY.but(bold=True), _BUTTON_WORDS)
    return Button(
        choice.name, label, choice.on_press, look, icon=choice.icon, refusal=choice.barred, tip=choice.refusal
    )
