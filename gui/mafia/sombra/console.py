"""A human Sombra's private screen at night: the line to say, every role, and tonight's entries."""

from dataclasses import replace
from functools import partial
from random import Random
from typing import cast

from PySide6.QtWidgets import QWidget

from engine.core.audience import Seat
from engine.core.picks import PickSome
from engine.core.questions import PickOne
from engine.mafia.night import DAWN
from engine.mafia.roles import MAFIOSO, NO_POWER, TEAMS, Role, call_of
from engine.mafia.table import Phase
from engine.mafia.ways.console import ANSWER, CARD_STEPS, WAIT, ConsoleState, Entry
from gui.kit.area import Area, Drawing
from gui.kit.column import Column
from gui.kit.controls import Button, ListItem, Look, chips, place_buttons
from gui.kit.drawing.shapes import draw_badge
from gui.kit.drawing.typeset import elided, text_width
from gui.kit.layout import BAR, CONTROL, FILL, GAP, SIDE, Box
from gui.kit.scroller import place_scroller
from gui.kit.theme import BODY, CAPTION, FINE_PRINT, GOLD, HEADING, LEFT, MOON, NOTE, TOP_LEFT
from gui.mafia.art import MafiaView, card_names, emblem_of
from gui.mafia.badges import badge
from gui.mafia.sombra.desk import Desk
from gui.mafia.sombra.script import line_to_say
from gui.mafia.words import Sentences, power_label
from gui.table.round_table.table import Press
from gui.table.screen import frame_of, headline
from gui.table.secrets.screen import PICK
from gui.table.widgets.seats import SeatView


class Console(Desk):
    """The Sombra's night.

    A step whose role is dead takes the usual presses and ignores them, so that the table hears no difference.
    """

    _power: str | None = None
    _earlier = False

    def stays_for(self, view: MafiaView) -> bool:
        return super().stays_for(view) and view.state.phase is Phase.NIGHT

    def start_afresh(self) -> None:
        self._power, self._earlier = None, False
        super().start_afresh()

    def clear_secrets(self) -> None:
        self._power = None
        super().clear_secrets()

    def first_focus(self) -> QWidget | None:
        """A seat can always be asked for its rule, but Enter belongs to what the step needs."""
        if self._night.seats:
            return super().first_focus()
        powers = [button for button in self.findChildren(Button) if button.objectName().startswith(PICK)]
        return Random().choice(powers) if powers else self.named()["confirm"]

    def build_secrets(self, area: Area) -> None:
        text, night, (_, body, foot) = self.text, self._night, frame_of(area)
        side, room = body.columns(SIDE, FILL, gap=GAP)
        line, seats = room.rows(2 * BAR - 2 * GAP, FILL, gap=GAP)
        self.place_town(area, seats, self._dress)
        self._place_line(area, area.panel(line, GOLD))
        self._place_side(area, area.panel(side))
        task, role = self._task(), self._choosing
        ready = night.seats in (0, len(self.seats)) and (self._power is not None or not role)
        label = text("mafia-console-announce" if night.step == DAWN else "confirm" if role or night.seats else "next")
        refusal = self._why_not() if ready else task
        foot = place_buttons(area, foot, Button("confirm", label, self._confirm, Look.GOLD, refusal=refusal))
        if role:
            options = (NO_POWER, *(power.id for power in role.powers))
            foot = place_buttons(area, foot, *(self._power_button(role, option) for option in options))
        style = BODY.but(colour=GOLD, bold=True, align=LEFT, least=FINE_PRINT - 1)
        area.label(task, style, area.panel(foot, opacity=0.85).inset(-GAP / 2, -GAP - 2))

    @property
    def _night(self) -> ConsoleState:
        assert self.view.state.console is not None
        return self.view.state.console

    @property
    def _choosing(self) -> Role | None:
        """The role whose powers are on offer at this step."""
        role = self.view.setup.roles.get(self._night.call or "")
        return role if role and role.once and self._night.step == role.kit else None

    @property
    def _nobody_acts(self) -> bool:
        return isinstance(self.view.question, PickOne) and self.view.question.topic == WAIT

    def _why_not(self) -> str:
        """A seat that is awake or masked is not dimmed as barred, so Confirm says it."""
        why = self.view.question.refusal(list(self.seats)) if isinstance(self.view.question, PickSome) else None
        return self.text(why) if why else ""

    def _place_line(self, area: Area, room: Box) -> None:
        question = self.view.question
        if self._night.step == ANSWER and question and not self._nobody_acts:
            room, sign = room.columns(FILL, room.height(), gap=GAP)
            thumb = "thumb-up" if question.refusal(MAFIOSO) is None else "thumb-down"
            drawn = Drawing(
                lambda painter, box: draw_badge(painter, thumb, box.center(), box.width(), GOLD),
                self.text(f"mafia-console-{thumb}"),
            )
            area.place(drawn, sign)
        caption, line = room.inset(0, -GAP / 2).rows(CAPTION.height(), FILL)
        area.label(self.text("mafia-console-say"), CAPTION.but(colour=GOLD, align=LEFT), caption)
        style = HEADING.but(colour=MOON, serif=True, align=LEFT, least=FINE_PRINT)
        headline(area, self.text, partial(line_to_say, self.view.setup, self._night), line, style)

    def _task(self) -> str:
        text, night, sentences = self.text, self._night, Sentences(self.text, self.players)
        if night.outlook is not None:
            return sentences.say("mafia-console-outlook", night.outlook.dead)
        if self._nobody_acts:
            idle = "seats" if night.seats else "choice" if self._choosing else "answer"
            return text(f"mafia-console-idle-{idle}", count=night.seats)
        if night.step in CARD_STEPS:
            gone = text("mafia-console-woke-gone") if self.view.state.gone_home else ""
            return f"{text('mafia-console-woke', count=night.seats)} {gone}".strip()
        if night.seats:
            return text("mafia-console-chosen", count=night.seats)
        if night.step == ANSWER:
            accused = cast(tuple[Seat, ...], night.entries[-1].answer)
            return sentences.say(f"mafia-console-sign-{cast(PickOne, self.view.question).options[0]}", accused)
        return text("mafia-console-choice" if self._choosing else "mafia-console-meet")

    def _power_button(self, role: Role, power: str) -> Button:
        why = None if self._nobody_acts or self.view.question is None else self.view.question.refusal(power)
        label, refusal = power_label(self.text, role, power), self.text(why) if why else ""
        on_press, picked = partial(self._pick_power, power), power == self._power
        return Button(f"{PICK}{power}", label, on_press, refusal=refusal, picked=picked).as_harmless()

    def _place_side(self, area: Area, room: Box) -> None:
        text, count, number = self.text, len(self._night.choices), self.view.state.round
        tabs, room = room.rows(CONTROL, FILL, gap=GAP / 2)
        tonight = text("mafia-phase-night", number=number)
        if number == 1:
            area.label(tonight, HEADING.but(serif=True, align=LEFT), tabs)
        else:
            options = [("tonight", tonight), ("earlier", text("mafia-console-earlier"))]
            area.place(chips("side", options, options[self._earlier][0], self._turn_to), tabs.inset(-GAP, 0))
        if self._earlier:
            back = self.ways_back()
            log, *rows = room.rows(FILL, *[CONTROL] * len(back))
            self.place_log(area, log)
            for button, row in zip(back, rows, strict=True):
                area.place(button, row.inset(-GAP, 0))
            return
        hint, entries = room.rows(NOTE.height(3), FILL)
        area.label(
            text("mafia-console-correct" if count else "mafia-console-no-entries"), NOTE.but(align=TOP_LEFT), hint
        )
        place_scroller(area, entries.inset(-GAP, 0), f"entries-{count}", self._fill_entries).to_the_end()

    def _fill_entries(self, area: Area) -> None:
        column = Column(area)
        for entry in self._night.choices:
            step, what = self._worded(entry)
            label = f"{step}: {what}"
            if text_width(label, BODY) > column.width - BAR:
                label = "\n".join(elided(line, BODY, column.width - BAR) for line in (f"{step}:", what))
            name, correct = f"correct-{entry.call}-{entry.step}", partial(self.do.answer, entry.correction)
            icon = "eye" if entry.step in CARD_STEPS else emblem_of(self.view.setup, entry.call)
            column.add(ListItem(name, label, correct, icon=icon), max(CONTROL, BODY.height(2) + GAP / 2))

    def _worded(self, entry: Entry) -> tuple[str, str]:
        text, setup, is_a_card = self.text, self.view.setup, entry.step in CARD_STEPS
        if is_a_card and self.masked:
            what = "…"
        elif isinstance(entry.answer, tuple):
            what = ", ".join(self.players[seat].name for seat in sorted(entry.answer))
        else:
            what = power_label(text, setup.roles[entry.call], str(entry.answer))
        if entry.call in TEAMS and not is_a_card:
            return text(f"mafia-entry-{entry.step}"), what
        is_a_target = isinstance(entry.answer, tuple) and not is_a_card
        return card_names(text, setup, entry.call)[0], text("mafia-tag-vote", name=what) if is_a_target else what

    def _dress(self, seat: Seat, shown: SeatView) -> tuple[SeatView, Press]:
        text, night, question = self.text, self._night, self.view.question
        marks = [badge(text, act) for act in night.acts_on(seat)]
        why = question.barred.get(seat) if isinstance(question, PickSome) else None
        awake = call_of((self.view.state.cards or ())[seat]) == call_of(night.call or "") and not shown.faded
        if awake and not self.masked:
            marks.append(badge(text, "awake"))
            shown = replace(shown, ringed=True)
        badges = [*shown.badges, *(replace(mark, colour=self.team_colour(mark.colour)) for mark in marks)]
        shown = replace(shown, badges=badges)
        if not night.seats and not self.masked:
            return shown, Press()
        if awake or (self.masked and not shown.faded):  # Dimmed as barred, they would look like the dead.
            why = None
        return shown, Press(partial(self._pick, seat), text(why) if why else "", harmless=True)

    def _turn_to(self, tab: str) -> None:
        self._earlier = tab == "earlier"
        self.rebuild()

    def _pick(self, seat: Seat) -> None:
        """At a step that takes no seat, a press only lifts its mask."""
        self.pick_seat(max(1, self._night.seats), seat)
        if len(self.seats) == self._night.seats:
            self.focus_on("confirm")

    def _pick_power(self, power: str) -> None:
        self._power = power
        self.rebuild()
        self.focus_on("confirm")

    def _confirm(self) -> None:
        question = self.view.question
        if isinstance(question, PickOne):
            self.do.answer(question.options[0] if len(question.options) == 1 else self._power)
        else:
            self.do.answer(list(self.seats))
