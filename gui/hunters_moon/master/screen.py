"""The game master's screen: every sheet, the page in hand, the last roll and the log."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QWidget

from engine.core.messages import Message
from engine.hunters_moon import commands as c
from engine.hunters_moon.events import Ranked, Thrown
from engine.hunters_moon.rolls.dice import names_dice
from engine.hunters_moon.setup import HuntSetup
from engine.hunters_moon.views import HuntView
from gui.hunters_moon.art import CLOSE_QUARTERS, IDLE_SECONDS
from gui.hunters_moon.hunt.art import draw_result
from gui.hunters_moon.hunt.guide import guide_for, is_time_to_withdraw
from gui.hunters_moon.hunt.rows import RowButton, row_face
from gui.hunters_moon.hunt.words import Result, WholeView
from gui.hunters_moon.master.dice_line import place_dice_line, roll_typed
from gui.hunters_moon.master.dragging import RowDrag
from gui.hunters_moon.master.improvising import improvise_page
from gui.hunters_moon.master.log import log_page, place_recent_log
from gui.hunters_moon.master.overview import phase_page
from gui.hunters_moon.master.page import Page
from gui.hunters_moon.master.prompts import prompt_page
from gui.hunters_moon.master.sheet_page import sheet_page
from gui.hunters_moon.master.state import GameMasterState
from gui.hunters_moon.master.story import notes_page, recall_page
from gui.hunters_moon.master.turns import turn_page
from gui.hunters_moon.stage.moments import StageMoment, place_moment_line, still_unseen
from gui.kit.area import Area, Drawing
from gui.kit.controls import Button, IconButton, Look, place_buttons
from gui.kit.drawing.scenes import Scene
from gui.kit.drawing.typeset import text_height
from gui.kit.forms.entry import Entry
from gui.kit.forms.fitting import label_fitted, shortened
from gui.kit.forms.flow import SMALL, TILE, Draft, Flow, chip_width, place_flow
from gui.kit.forms.rows import Choice, Tile
from gui.kit.layout import BAR, CONTROL, FILL, GAP, MARGIN, Box
from gui.kit.theme import BODY, GOLD, LEAD, LEFT, MOON, MUTED, NOTE, TEXT, WARNING, Size
from gui.table.actions import Actions
from gui.table.screen import frame_of
from gui.table.secrets.screen import SecretScreen

_LOWEST_ROW, _TALLEST_ROW = 66, 96
_LONGEST_DICE = 120
_BUTTON_WORDS = Box(0, 0, TILE * 0.8, SMALL)


class GameMasterScreen(SecretScreen[HuntSetup, HuntView]):
    """The screen from which the game master runs a hunt."""

    scene = Scene.CITY_NIGHT
    idle_seconds = IDLE_SECONDS
    close_quarters_scale = CLOSE_QUARTERS

    def __init__(self, view: WholeView, actions: Actions) -> None:
        super().__init__(view, actions)
        if "master" not in actions.drafts:
            actions.drafts["master"] = GameMasterState(view, actions)
            actions.drafts["master"].pages = [(recall_page, {})] * view.state.has_news
        self.master: GameMasterState = actions.drafts["master"]
        self.master.view, self.master.do, self.master.on_change = view, actions, self._changed
        self._field = self._gold = ""
        self._unseen: list[StageMoment] = []

    def arrived(self) -> None:
        self.master.resume_editing()

    def present(self, view: WholeView) -> None:
        """The state turns the page, once it has closed those that the command has settled."""
        before = self.view.state
        self.view = self.master.view = view
        self._unseen = still_unseen(self.master.tell, before, self._unseen)

    def come_back(self) -> None:
        super().come_back()
        self.master.finish_editing()

    def clear_secrets(self) -> None:
        self.master.on_change, self._unseen = None, []
        super().clear_secrets()

    def first_focus(self) -> QWidget | None:
        named, pending = self.named(), self.master.state.pending
        if "dice" in named and pending and self.master.state.sheet(pending.who).real_dice:
            return named["dice"]
        in_hand = f"row-{pending.who if pending else self.master.picked}"
        return named.get(self._field) or named.get(self._gold) or named.get(in_hand) or super().first_focus()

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
        hide = IconButton("hide", tell("escape"), self.close_overlay, "eye-off")
        notes = IconButton("my-notes", tell("notes"), partial(self.master.show, notes_page), "notebook-outline")
        rules = IconButton("rules", self.text("rule-book"), self.open_rules, "book-open-page-variant")
        room = self.place_buttons(self.place_buttons(self.frame().bar, hide, from_left=True), notes, rules)
        room = place_dice_line(self, room, self.master, self._leave_the_dice_line)
        words, colour = (title, MUTED) if self.host.store.all_saved else (self.text("not-saved-short"), WARNING)
        label_fitted(self, words, BODY.but(colour=colour, align=LEFT), room.inset(GAP / 2, 0))

    def _leave_the_dice_line(self) -> None:
        (self.first_focus() or self).setFocus()

    def build_secrets(self, area: Area) -> None:
        master, tell, page, (_, room, foot) = self.master, self.master.tell, self._page(), frame_of(area)
        self._field = page.field
        if not page.full:
            rows, room = room.columns(FILL * 0.315, FILL * 0.685)
            place_flow(area, rows, "rows", partial(self._fill_rows, RowDrag(master, area)), panel=False)
        if self._unseen and not self.host.has_table_display:
            line, room = room.rows(CONTROL + GAP, FILL, gap=GAP / 2)
            show = Button("show-moment", tell("show-moment"), self.close_overlay, icon="television-play")
            place_moment_line(area, place_buttons(area, line.inset(0, GAP / 2), show), tell, self._unseen[0])
        elif location := tell.location():
            line, room = room.rows(NOTE.height() + GAP / 2, FILL)
            label_fitted(area, location, NOTE.but(colour=GOLD, align=LEFT), line.inset(GAP, 0))
        if guide := "" if master.pages or not self._explains else guide_for(tell, self.view):
            style = NOTE.but(colour=TEXT, align=LEFT)
            lesson, room = room.rows(text_height(guide, style, room.width() - 4 * GAP) + 2 * GAP, FILL, gap=GAP / 2)
            area.label(guide, style, area.panel(lesson, GOLD).inset(0, -GAP / 2))
        room = self._place_result(area, room)
        if page.aside or not (page.wide or page.full):
            room, log = room.columns(FILL * 0.71, FILL * 0.29, gap=GAP)
            if page.aside:
                place_flow(area, log, "aside", lambda flow: flow.note(page.aside, TEXT, Size.CAPTION), tell("notes"))
            else:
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

    @property
    def _explains(self) -> bool:
        """Where the page has its own advice for the game master, the table's lesson is left to the stage."""
        return self.master.state.phase == "battle" and not is_time_to_withdraw(self.view)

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
            cell, tool = flow.take(height).columns(FILL, SMALL)
            flow.area.place(RowButton(who, row_face(master.tell, row), press, read, move, picked=picked), cell)
            label = f"{master.tell.who(who)}: {master.tell('sheet')}"
            flow.area.place(IconButton(f"grid-{who}", label, read, "grid"), tool.fitted())

    def _read_sheet(self, who: str) -> None:
        self.master.pages.clear()
        self.master.open(partial(sheet_page, who))

    def _place_result(self, area: Area, room: Box) -> Box:
        """The last roll, with what can still be done about it. Gives the room above."""
        master, last = self.master, self.master.tell.result_of_this_action()
        choices = [] if master.pages else self._second_thoughts(last)
        result = last if choices else master.tell.fresh_result()
        if master.pages and not isinstance(master.state.log[-1].event, Thrown):
            result = None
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
        if isinstance(ranked := master.state.last_roll, Ranked):
            present = [row.sheet.id for row in master.state.rows]
            others = [who for who in present if who not in (*ranked.passed, *ranked.failed)]
            if (order := [*ranked.passed, *others, *ranked.failed]) != present:
                command = c.Order(sheets=tuple(order))
                choices.append(master.choice("use-order", tell("use-order"), command, tell("use-order-about"), "sort"))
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
        log = Choice("log", tell("log"), partial(master.show, log_page), icon="script-text")
        small = (
            IconButton(each.name, each.label, each.on_press, each.icon, Look.PLAIN, refusal=each.refusal)
            for each in (*self._undo_and_redo(), log)
        )
        tools = Button("improvise", tell("improvise"), partial(master.show, improvise_page), icon="auto-fix")
        # Cancel is always in one place, and never where the dice were just typed.
        cancel = [_button(page.cancel)] if page.cancel else []
        foot = place_buttons(area, foot, *small, tools, *cancel, from_left=True)
        gold = page.gold or (Choice("close", self.text("back"), master.back) if master.pages else None)
        self._gold = gold.name if gold and not gold.barred else ""
        buttons = [*map(_button, reversed(page.others)), *([_button(gold, Look.GOLD)] if gold else [])]
        if page.rolls:
            _, box, foot = foot.columns(FILL, TILE, TILE + MARGIN)
            label = tell("type-dice", example=" ".join("352461"[: page.rolls]))
            typed = partial(master.draft.__setitem__, "dice")
            enter = partial(self._enter_dice, page.on_dice or gold, master.draft)
            field = Entry("dice", label, master.draft.get("dice", ""), typed, enter, longest=_LONGEST_DICE)
            area.place(field, box.inset(GAP / 2, GAP))
            for button in buttons:
                area.place(button, foot)
        else:
            place_buttons(area, foot, *buttons)

    def _enter_dice(self, roll: Choice | None, draft: Draft) -> None:
        """Typing goes to this field first, so a line of dice that was meant for the bar is rolled from here too."""
        if names_dice(draft.get("dice", "")):
            roll_typed(self.master, draft, "dice")
        elif draft.get("dice", "").strip():
            self.master.enter(roll, "dice", draft)
        else:  # A stray Enter rolls nothing for a player who has real dice, but a second one does.
            self.focus_on(self._gold)


def _press(choice: Choice) -> None:
    if not choice.refusal:
        choice.on_press()


def _button(choice: Choice, look: Look = Look.PLAIN) -> Button:
    label = shortened(choice.label, BODY.but(bold=True), _BUTTON_WORDS)
    return Button(
        choice.name, label, choice.on_press, look, icon=choice.icon, refusal=choice.barred, tip=choice.refusal
    )
