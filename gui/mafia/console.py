"""A human Sombra's private screen: the line to say, every role, and tonight's entries."""

from dataclasses import replace
from functools import partial
from typing import cast

from PySide6.QtWidgets import QWidget

from engine.core.audience import Seat
from engine.core.picks import PickSome
from engine.core.questions import PickOne
from engine.mafia.console import ANSWER, MEET, WAIT, WAKE, ConsoleState
from engine.mafia.night import DAWN, POTION
from engine.mafia.roles import ACCOMPLICE, MAFIOSO, NO_POTION, POTIONS
from engine.mafia.rules import MafiaState
from engine.mafia.setup import MafiaSetup
from engine.mafia.table import UNKNOWN
from gui.kit.area import Area, Drawing
from gui.kit.column import Column
from gui.kit.controls import Button, IconButton, ListItem, Look, place_buttons
from gui.kit.drawing.shapes import draw_badge
from gui.kit.drawing.typeset import elided, text_width
from gui.kit.layout import BAR, CONTROL, FILL, GAP, SIDE, Box
from gui.kit.scroller import place_scroller
from gui.kit.theme import BODY, CAPTION, FINE_PRINT, GOLD, HEADING, LEFT, MOON, NOTE, TITLE, TOP_LEFT
from gui.mafia.art import EMBLEMS, card_colour, card_names, card_rule, page_of
from gui.mafia.badges import badge
from gui.mafia.seats import LARGEST_SEAT, seat_with_role, town_seats
from gui.mafia.words import Sentences
from gui.table.screen import HEADLINE, frame_of, headline
from gui.table.secrets.screen import PICK, SecretScreen
from gui.table.widgets.seats import SeatView, seat_widget
from gui.text import Text


def line_to_say(setup: MafiaSetup, night: ConsoleState, text: Text) -> str:
    """It depends on the deck and the step alone, so it is the same when a role is dead."""
    before, house_cards = night.entries[-1].call if night.entries else None, setup.house_cards_by_id
    several = night.call == ACCOMPLICE and setup.deck.count(ACCOMPLICE) > 1
    called, parts = "accomplices" if several else night.call, []
    team = setup.deck.count(night.call)
    if before != night.call:
        closed = "house-card" if before in house_cards else before
        parts.append(
            text(f"mafia-say-close-{closed}" if closed else "mafia-say-nightfall", team=setup.deck.count(before))
        )
        if called in house_cards:
            parts.append(text("mafia-say-open-house-card", name=house_cards[called].name))
        elif called:
            parts.append(text(f"mafia-say-open-{called}", team=team))
    if night.step == MEET:
        parts.append(text(f"mafia-say-meet-{called}"))
    elif night.step != WAKE:
        parts.append(text(f"mafia-say-{night.step}", count=setup.picks_of(str(night.call)), team=team))
    return " ".join(parts)


class Console(SecretScreen[MafiaSetup, MafiaState]):
    """The Sombra's private screen.

    A step whose role is dead takes the usual presses and ignores them, so that the table hears no difference.
    """

    close_quarters_scale = 0.8
    _seats: tuple[Seat, ...] = ()
    _potion: str | None = None

    def start_afresh(self) -> None:
        self._seats, self._potion = (), None
        super().start_afresh()
        self.setFocus()

    def clear_secrets(self) -> None:
        self._seats, self._potion = (), None
        super().clear_secrets()

    def escape(self) -> None:
        self.close_overlay()

    def build_bar(self) -> None:
        text = self.text
        hide = IconButton("hide", text("mafia-console-hide"), self.close_overlay, "eye-off")
        self.top_bar(hide, text("mafia-console-title"), text("mafia-console-escape"))

    def build_secrets(self, area: Area) -> None:
        text, night, (_, body, foot) = self.text, self.view.state.console, frame_of(area)
        if night is None:
            title, seats = body.rows(HEADLINE, FILL)
            area.label(text("mafia-console-by-day"), TITLE, title)
            self._place_seats(area, seats)
            place_buttons(area, foot, Button("done", text("done"), self.close_overlay, Look.GOLD))
            return
        entries, room = body.joined(foot).columns(SIDE, FILL, gap=GAP)
        line, seats, foot = room.rows(2 * BAR, FILL, BAR, gap=GAP)
        self._place_line(area, night, area.panel(line, GOLD))
        self._place_entries(area, night, area.panel(entries))
        self._place_seats(area, seats)
        task, chooses = self._task(night), night.step == POTION
        ready = len(self._seats) == night.seats and (self._potion is not None or not chooses)
        label = text(
            "mafia-console-announce" if night.step == DAWN else "confirm" if chooses or night.seats else "next"
        )
        foot = place_buttons(
            area, foot, Button("confirm", label, self._confirm, Look.GOLD, refusal="" if ready else task)
        )
        if chooses:
            foot, potions = foot.columns(FILL, FILL * 2.6)
            place_buttons(area, potions, *map(self._potion_button, (NO_POTION, *POTIONS)))
        area.label(task, BODY.but(colour=GOLD, bold=True, align=LEFT, least=FINE_PRINT), foot.inset(GAP / 2, -GAP))

    @property
    def _nobody_acts(self) -> bool:
        return isinstance(self.view.question, PickOne) and self.view.question.topic == WAIT

    @property
    def _seats_wanted(self) -> int:
        return self.view.state.console.seats if self.view.state.console else 0

    def _place_line(self, area: Area, night: ConsoleState, room: Box) -> None:
        question = self.view.question
        if night.step == ANSWER and question and not self._nobody_acts:
            room, sign = room.columns(FILL, room.height(), gap=GAP)
            thumb = "thumb-up" if question.refusal(MAFIOSO) is None else "thumb-down"
            drawn = Drawing(
                lambda painter, box: draw_badge(painter, thumb, box.center(), box.width(), GOLD),
                self.text(f"mafia-console-{thumb}"),
            )
            area.place(drawn, sign)
        caption, line = room.rows(CAPTION.height(), FILL)
        area.label(self.text("mafia-console-say"), CAPTION.but(colour=GOLD, align=LEFT), caption)
        style = HEADING.but(colour=MOON, serif=True, align=LEFT, least=FINE_PRINT)
        headline(area, self.text, partial(line_to_say, self.view.setup, night), line, style)

    def _task(self, night: ConsoleState) -> str:
        text, question, sentences = self.text, self.view.question, Sentences(self.text, self.players)
        if night.outlook is not None:
            return sentences.say("mafia-console-outlook", night.outlook.dead)
        if self._nobody_acts:
            return text(f"mafia-console-idle-{'seats' if night.seats else night.step}", count=night.seats)
        if night.step == WAKE and self.view.state.gone_home:
            return f"{text('mafia-console-woke', count=night.seats)} {text('mafia-console-woke-gone')}"
        if night.seats:
            return text("mafia-console-woke" if night.step == WAKE else "mafia-console-chosen", count=night.seats)
        if night.step == ANSWER:
            accused = cast(tuple[Seat, ...], night.entries[-1].answer)
            return sentences.say(f"mafia-console-sign-{cast(PickOne, question).options[0]}", accused)
        return text("mafia-console-potion" if night.step == POTION else "mafia-console-meet")

    def _potion_button(self, potion: str) -> Button:
        why = None if self._nobody_acts or self.view.question is None else self.view.question.refusal(potion)
        label, refusal = self.text(f"mafia-potion-{potion}"), self.text(why) if why else ""
        on_press, picked = partial(self._pick_potion, potion), potion == self._potion
        return Button(f"{PICK}{potion}", label, on_press, refusal=refusal, picked=picked).as_harmless()

    def _place_entries(self, area: Area, night: ConsoleState, room: Box) -> None:
        text, count = self.text, len(night.choices)
        title, hint, entries = room.rows(HEADING.height() + GAP, NOTE.height(3), FILL)
        area.label(text("mafia-phase-night", number=self.view.state.round), HEADING.but(serif=True, align=LEFT), title)
        area.label(
            text("mafia-console-correct" if count else "mafia-console-no-entries"), NOTE.but(align=TOP_LEFT), hint
        )
        place_scroller(
            area, entries.inset(-GAP, 0), f"entries-{count}", partial(self._fill_entries, night)
        ).to_the_end()

    def _fill_entries(self, night: ConsoleState, area: Area) -> None:
        text, setup, column = self.text, self.view.setup, Column(area)
        for entry in night.choices:
            if isinstance(entry.answer, tuple):
                what = ", ".join(self.players[seat].name for seat in sorted(entry.answer))
            else:
                what = text(f"mafia-potion-{entry.answer}")
            step = card_names(text, setup, entry.call)[0] if entry.step == WAKE else text(f"mafia-entry-{entry.step}")
            label = f"{step}: {what}"
            if text_width(label, BODY) > column.width - BAR:
                label = "\n".join(elided(line, BODY, column.width - BAR) for line in (f"{step}:", what))
            name, correct = f"correct-{entry.call}-{entry.step}", partial(self.do.answer, entry.correction)
            icon = "eye" if entry.step == WAKE else EMBLEMS[entry.call]
            column.add(ListItem(name, label, correct, icon=icon), max(CONTROL, BODY.height(2) + GAP / 2))

    def _place_seats(self, area: Area, room: Box) -> None:
        town = town_seats(self.text, self.players, self.view.state)
        for seat, cell in enumerate(room.grid(len(town), LARGEST_SEAT)):
            area.place(self._seat(seat, town[seat]), cell)

    def _seat(self, seat: Seat, public: SeatView) -> QWidget:
        text, setup, question, picking = self.text, self.view.setup, self.view.question, self._seats_wanted > 0
        card, night = (self.view.state.cards or ())[seat], self.view.state.console
        known, shown = card != UNKNOWN, replace(public, framed=True)
        if known:
            shown = seat_with_role(text, setup, self.players[seat], card, self.team_colour(card_colour(card)))
        acts = [badge(text, act) for act in (night.acts_on(seat) if night else ())]
        badges = [*public.badges, *(replace(mark, colour=self.team_colour(mark.colour)) for mark in acts)]
        why = question.barred.get(seat) if isinstance(question, PickSome) else None
        if night and card == night.call and not public.faded:  # Dimmed as barred, they would look like the dead.
            badges.append(replace(badge(text, "awake"), colour=self.team_colour(GOLD)))
            shown, picking, why = replace(shown, ringed=True), picking and (why is None), None
        return seat_widget(
            replace(shown, badges=badges, faded=public.faded, picked=seat in self._seats),
            f"{PICK}{seat}" if picking else f"seat-{seat}",
            partial(self._pick_seat, seat) if picking else None,
            refusal=text(why) if why else "",
            tip=card_rule(text, setup, card) if card in setup.house_cards_by_id else "",
            on_rule=partial(self.open_rules, page_of(card)) if known else None,
            harmless=True,
        )

    def _pick_seat(self, seat: Seat) -> None:
        """One seat too many takes the place of the earliest."""
        others = tuple(other for other in self._seats if other != seat)
        self._seats = others if seat in self._seats else (*others, seat)[-self._seats_wanted :]
        self.rebuild()
        if len(self._seats) == self._seats_wanted:
            self.focus_on("confirm")

    def _pick_potion(self, potion: str) -> None:
        self._potion = potion
        self.rebuild()
        self.focus_on("confirm")

    def _confirm(self) -> None:
        question = self.view.question
        if isinstance(question, PickOne):
            self.do.answer(question.options[0] if len(question.options) == 1 else self._potion)
        else:
            self.do.answer(list(self._seats))
