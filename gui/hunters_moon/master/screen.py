"""The game master's screen: every sheet, the page in hand, the last roll and the log."""

from functools import partial

from PySide6.QtCore import QSizeF, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from engine.core.messages import Message
from engine.hunters_moon import commands as c
from gui.hunters_moon.campaign.opened import CLOSE_QUARTERS
from gui.hunters_moon.forms.entry import Entry
from gui.hunters_moon.forms.fitting import shortened
from gui.hunters_moon.forms.flow import Choice, Flow, Tile
from gui.hunters_moon.hunt.art import draw_result
from gui.hunters_moon.hunt.rows import RowButton, row_face
from gui.hunters_moon.hunt.words import Result
from gui.hunters_moon.master.dragging import RowDrag
from gui.hunters_moon.master.log import log_page, recent_log
from gui.hunters_moon.master.overrides import tools_page
from gui.hunters_moon.master.overview import phase_page
from gui.hunters_moon.master.page import Page
from gui.hunters_moon.master.prompts import prompt_page
from gui.hunters_moon.master.sheet_page import sheet_page
from gui.hunters_moon.master.state import GameMasterState
from gui.hunters_moon.master.turns import turn_page
from gui.kit.area import Area, Drawing, Panel
from gui.kit.controls import Button, IconButton, Look
from gui.kit.scroller import Scroller
from gui.kit.theme import BODY, GOLD, HEIGHT, LEFT, MOON, TITLE, WIDTH
from gui.table.screen import Overlay

_ROW_WIDTH, _ROW_HEIGHTS = 352, (65, 84)
_LEFT, _RIGHT, _BOTTOM = 384, 1266, 644
_FOOT_Y, _FOOT = 650, 60
_LOG, _STRIP = 262, 74


class GameMasterScreen(Overlay):
    """The screen from which the game master runs a hunt."""

    secret = True

    def __init__(self, master: GameMasterState) -> None:
        super().__init__(master.stage.host)
        self.game_id = master.stage.game_id
        self.master = master
        self._field = ""
        master.on_change = self._changed

    def interrupted(self) -> None:
        self.close_overlay()

    def come_back(self) -> None:
        super().come_back()
        self.master.finish_editing()

    def clear_secrets(self) -> None:
        self.master.on_change = None

    def first_focus(self) -> QWidget | None:
        named, pending = self.named(), self.master.state.pending
        if "dice" in named and pending and self.master.state.sheet(pending.who).real_dice:
            return named["dice"]
        return named.get(self._field) or super().first_focus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        control, master = event.modifiers() & Qt.KeyboardModifier.ControlModifier, self.master
        if control and event.key() in (Qt.Key.Key_Z, Qt.Key.Key_Y):
            again = event.key() == Qt.Key.Key_Y or event.modifiers() & Qt.KeyboardModifier.ShiftModifier
            choice = self._history()[bool(again)]
            if not choice.refusal:
                choice.on_press()
        elif event.key() == Qt.Key.Key_Backspace and master.can_go_back:
            master.back()
        elif (
            event.text().isalnum() and not control and (field := self.findChild(Entry, "dice") or self.findChild(Entry))
        ):
            field.setFocus()
            field.selectAll()
            field.keyPressEvent(event)
        else:
            super().keyPressEvent(event)

    def build(self) -> None:
        tell = self.master.tell
        hide = IconButton("hide", tell("hide"), self.close_overlay, "eye-off")
        title = self.text("game-and-phase", game=Message("hunters-moon-hunt-master"), phase=tell.phase())
        self.top_bar(hide, title, tell("escape"))
        scale = CLOSE_QUARTERS if self.host.settings.close_quarters else 1
        margin = QSizeF(WIDTH, HEIGHT) * (1 - scale) / 2
        secrets = Area(self._build_secrets, QSizeF(WIDTH, HEIGHT))
        self.place(secrets, margin.width(), margin.height(), WIDTH * scale, HEIGHT * scale).lower()

    def _changed(self, new_page: bool) -> None:
        if new_page:
            self.ignore_presses_briefly()
            self.setFocus()
        self.rebuild()

    def _page(self) -> Page:
        master = self.master
        if master.pages:
            make, draft = master.pages[-1]
            return make(master, draft)
        if master.state.pending is not None:
            return prompt_page(master, master.draft)
        return turn_page(master.picked, master, master.draft) if master.picked else phase_page(master, master.draft)

    def _build_secrets(self, area: Area) -> None:
        master, tell, page, top = self.master, self.master.tell, self._page(), 58
        self._field = page.field
        left, wide = 14 if page.full else _LEFT, page.wide or page.full
        if not page.full:
            rows = Scroller("rows", _ROW_WIDTH + 14, partial(self._fill_rows, RowDrag(master, area)))
            area.place(rows, 14, top - 2, _ROW_WIDTH + 14, _BOTTOM - top + 4)
        if location := tell.location():
            style = BODY.but(size=17, colour=GOLD, align=LEFT, least=15)
            area.label(shortened(location, style, 866, 26), style, left + 8, top - 4, 866, 26)
            top += 26
        bottom = _BOTTOM - self._place_result(area, left)
        right = _RIGHT if wide else _RIGHT - _LOG - 8
        area.place(Panel(), left, top, right - left, bottom - top)
        x = left + 18
        if master.can_go_back:
            area.place(IconButton("back", self.text("back"), master.back, "arrow-left"), left + 6, top + 5, 46, 46)
            x += 36
        style = TITLE.but(size=25, colour=MOON, align=LEFT, least=16)
        area.label(shortened(page.title, style, right - x - 12, 48), style, x, top + 4, right - x - 12, 48)
        width = right - left - 14
        body = Scroller(
            f"page-{master.turns}", width, lambda inside: page.fill(Flow(inside, master.redraw)), readable=page.title
        )
        area.place(body, left + 10, top + 52, width, bottom - top - 58)
        if not wide:
            area.place(Panel(opacity=0.6), _RIGHT - _LOG, top, _LOG, bottom - top)
            room = (_LOG - 24, bottom - top - 16)
            area.place(recent_log(tell, *room), _RIGHT - _LOG + 12, top + 8, *room)
        self._place_foot(area, page)

    def _fill_rows(self, drag: RowDrag, area: Area) -> None:
        master, tell = self.master, self.master.tell
        height = max(_ROW_HEIGHTS[0], min(_ROW_HEIGHTS[1], 588 / len(master.state.rows)))
        for index, row in enumerate(master.state.rows):
            who = row.sheet.id
            read = partial(self._read_sheet, who)
            press = read if master.state.pending else partial(master.pick, who)
            # A drop is a command, which would close an open form and lose what it holds.
            move = (
                None
                if master.state.pending or master.pages or master.state.phase == "done"
                else partial(drag.move, who)
            )
            button = RowButton(
                who, row_face(tell, row), press, read, move, picked=who == master.picked and not master.state.pending
            )
            area.place(button, 0, height * index, _ROW_WIDTH, height)

    def _read_sheet(self, who: str) -> None:
        self.master.pages.clear()
        self.master.open(partial(sheet_page, who))

    def _place_result(self, area: Area, left: float) -> float:
        """The last roll, with what can still be done about it. Gives the height that it took."""
        master, tell = self.master, self.master.tell
        if master.pages:
            return 0
        result = tell.last_result()
        choices = self._second_thoughts(result)
        if not (result or choices):
            return 0
        top, right = _BOTTOM - _STRIP, _RIGHT - 10
        area.place(Panel(), left, top, _RIGHT - left, _STRIP)
        for choice in reversed(choices):
            right -= 136
            area.place(Tile(choice, chip=True), right, top + 13, 136, 48)
        if result is not None:
            drawing = Drawing(partial(draw_result, result), result.spoken)
            area.place(drawing, left + 16, top + 4, right - left - 22, _STRIP - 8)
        return _STRIP + 6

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

    def _history(self) -> list[Choice]:
        master, undo = self.master, self.text("undo")
        return [
            master.choice(
                "undo", undo, c.Undo(), icon="undo", press=partial(master.send_warned, c.Undo(), "undo", undo)
            ),
            master.choice("redo", master.tell("redo"), c.Redo(), icon="redo"),
        ]

    def _place_foot(self, area: Area, page: Page) -> None:
        master, tell = self.master, self.master.tell
        log = Choice("log", tell("log"), partial(master.open, log_page), icon="script-text")
        for index, choice in enumerate((*self._history(), log)):
            small = IconButton(
                choice.name, choice.label, choice.on_press, choice.icon, Look.PLAIN, refusal=choice.refusal
            )
            area.place(small, 14 + 58 * index, _FOOT_Y, 58, _FOOT)
        busy = tell("finish-first") if master.state.pending else ""
        tools = Button("tools", tell("tools"), partial(master.open, tools_page), icon="tune", refusal=busy)
        area.place(tools, 188, _FOOT_Y, 180, _FOOT)
        gold = page.gold or (Choice("close", self.text("back"), master.back) if master.can_go_back else None)
        right = float(_RIGHT + 2)
        if gold is not None:
            right = self._place_button(area, gold, Look.GOLD, right, 300)
        if page.rolls:
            label = tell("type-dice", example=" ".join("352461"[: page.rolls]))
            enter = partial(master.enter, page.on_dice or gold, "dice", master.draft)
            field = Entry("dice", label, "", partial(master.draft.__setitem__, "dice"), enter)
            field.setMaxLength(120)
            field.setText(master.draft.get("dice", ""))
            right -= 262
            area.place(field, right + 4, _FOOT_Y + 5, 254, _FOOT - 10)
        if page.cancel is not None:  # Always in one place, and never where the dice were just typed.
            self._place_button(area, page.cancel, Look.PLAIN, _LEFT + 170, 170)
        for choice in page.others:
            right = self._place_button(area, choice, Look.PLAIN, right, 286 if len(page.others) < 2 else 240)

    def _place_button(self, area: Area, choice: Choice, look: Look, right: float, width: float) -> float:
        label = shortened(choice.label, BODY.but(bold=True, least=15), width - 76, 48)
        refusal = "" if choice.overridable else choice.refusal
        button = Button(
            choice.name, label, choice.on_press, look, icon=choice.icon, refusal=refusal, tip=choice.refusal
        )
        area.place(button, right - width, _FOOT_Y, width, _FOOT)
        return right - width
