"""A human Sombra's private screen: the line to say, every role, and tonight's entries."""

from dataclasses import replace
from functools import partial
from random import Random
from typing import cast

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtWidgets import QWidget

from engine.core.audience import Seat
from engine.core.picks import PickSome
from engine.core.questions import Answer, PickOne
from engine.mafia.console import ANSWER, MEET, WAIT, WAKE, ConsoleState, Entry
from engine.mafia.night import DAWN, POTION
from engine.mafia.roles import ACCOMPLICE, MAFIOSO, NO_POTION, POTIONS, WARLOCK
from engine.mafia.rules import MafiaState
from engine.mafia.setup import MafiaSetup
from engine.mafia.table import UNKNOWN
from engine.storage.roster import Player
from gui.kit.area import Area, Drawing, Panel
from gui.kit.controls import Button, IconButton, ListItem, Look
from gui.kit.drawing.shapes import draw_badge
from gui.kit.drawing.typeset import elided, text_width
from gui.kit.scroller import Scroller
from gui.kit.theme import BODY, CAPTION, GOLD, HEIGHT, LEFT, MOON, MUTED, NOTE, TITLE, TOP_LEFT, WIDTH
from gui.mafia.art import EMBLEMS, MafiaView, card_names, card_rule, page_of, seat_with_role
from gui.mafia.badges import badge, fate_badges
from gui.mafia.words import Sentences
from gui.table.screen import FOOT_HEIGHT, FOOT_Y, Overlay, headline
from gui.table.stage import Stage
from gui.table.widgets.chairs import Chair, Portrait, Sitter, place_rows
from gui.table.widgets.tokens import Badge
from gui.text import Text

_CLOSE_QUARTERS = 0.8
_SEATS = QRectF(324, 190, 932, 440)
_ENTRY = BODY.but(size=19)
_POTION_WIDTHS = (152, 220, 140)


def line_to_say(setup: MafiaSetup, night: ConsoleState, text: Text) -> str:
    """It depends on the deck and the step alone, so it is the same when a role is dead."""
    before, house_cards = night.entries[-1].call if night.entries else None, setup.house_cards_by_id
    several = night.call == ACCOMPLICE and setup.deck.count(ACCOMPLICE) > 1
    called, parts = "accomplices" if several else night.call, []
    if before != night.call:
        closed = "house-card" if before in house_cards else before
        parts.append(text(f"mafia-say-close-{closed}" if closed else "mafia-say-nightfall"))
        if called in house_cards:
            parts.append(text("mafia-say-open-house-card", name=house_cards[called].name))
        elif called:
            parts.append(text(f"mafia-say-open-{called}"))
    if night.step == MEET:
        parts.append(text(f"mafia-say-meet-{called}"))
    elif night.step != WAKE:
        parts.append(text(f"mafia-say-{night.step}", count=setup.picks_of(str(night.call))))
    return " ".join(parts)


class Console(Overlay):
    """The Sombra's private screen.

    A step whose role is dead takes the usual presses and ignores them, so that the table hears no difference.
    """

    secret = True

    def __init__(self, stage: Stage, view: MafiaView) -> None:
        super().__init__(stage.host)
        self.game_id = stage.game_id
        self._stage, self._view = stage, view
        self._seats: list[Seat] = []
        self._potion: str | None = None

    def interrupted(self) -> None:
        self.close_overlay()

    def clear_secrets(self) -> None:
        self._view = replace(self._view, state=cast(MafiaState, None), events=(), question=None)
        self._seats, self._potion = [], None

    def first_focus(self) -> QWidget | None:
        """At random, so that the number of arrow presses says nothing about the pick."""
        choices = [widget for name, widget in self.named().items() if name.startswith("pick-")]
        return Random().choice(choices) if choices else super().first_focus()

    def build(self) -> None:
        text = self.text
        hide = IconButton("hide", text("mafia-console-hide"), self.close_overlay, "eye-off")
        self.top_bar(hide, text("mafia-console-title"), text("mafia-console-escape"))
        scale = _CLOSE_QUARTERS if self.host.settings.close_quarters else 1
        margin = QSizeF(WIDTH, HEIGHT) * (1 - scale) / 2
        secrets = Area(self._build_night if self._view.state.console else self._build_day, QSizeF(WIDTH, HEIGHT))
        self.place(secrets, margin.width(), margin.height(), WIDTH * scale, HEIGHT * scale).lower()

    @property
    def _night(self) -> ConsoleState:
        assert self._view.state.console is not None
        return self._view.state.console

    @property
    def _idle(self) -> bool:
        return isinstance(self._view.question, PickOne) and self._view.question.topic == WAIT

    @property
    def _sentences(self) -> Sentences:
        return Sentences(self.text, self._stage.players())

    def _seats_wanted(self) -> int:
        night = self._view.state.console
        return night.seats if night else 0

    def _build_day(self, area: Area) -> None:
        area.label(self.text("mafia-console-by-day"), TITLE, 60, 62, 1160, 64)
        self._build_seats(area, QRectF(40, 140, 1200, 480))
        area.place(Button("done", self.text("done"), self.close_overlay, Look.GOLD), 1024, FOOT_Y, 220, FOOT_HEIGHT)

    def _build_night(self, area: Area) -> None:
        text, night = self.text, self._night
        area.place(Panel(GOLD), 328, 62, 924, 122)
        area.label(text("mafia-console-say"), CAPTION.but(colour=GOLD, align=LEFT), 346, 70, 400, 22)
        signs = night.step == ANSWER and not self._idle
        line = QRectF(346, 91, 770 if signs else 890, 90)
        headline(
            area,
            text,
            partial(line_to_say, self._view.setup, night),
            line,
            TITLE.but(size=28, colour=MOON, align=LEFT, least=16),
        )
        if signs:
            thumb = "thumb-up" if self._view.question and self._view.question.refusal(MAFIOSO) is None else "thumb-down"
            area.place(
                Drawing(lambda painter, box: draw_badge(painter, thumb, box.center(), 100, GOLD)), 1132, 70, 106, 106
            )
        self._build_entries(area)
        self._build_seats(area, _SEATS)
        room = 200 if night.step == POTION else 630
        area.label(self._task(), BODY.but(colour=GOLD, bold=True, align=LEFT, least=13), 332, 632, room, 80)
        if night.step == POTION:
            self._build_potions(area)
        ready = len(self._seats) == self._seats_wanted() and (night.step != POTION or self._potion is not None)
        chooses = self._seats_wanted() or night.step == POTION
        label = text("mafia-console-announce" if night.step == DAWN else "confirm" if chooses else "next")
        confirm = Button("confirm", label, self._confirm, Look.GOLD, refusal="" if ready else self._task())
        width = 200 if night.step == POTION else 280
        area.place(confirm, 1252 - width, FOOT_Y, width, FOOT_HEIGHT)

    def _task(self) -> str:
        text, night, question = self.text, self._night, self._view.question
        if night.outlook is not None:
            return self._sentences.say("mafia-console-outlook", night.outlook.dead)
        if self._idle:
            return text(
                f"mafia-console-idle-{night.step if night.step in (POTION, ANSWER) else 'seats'}",
                count=self._seats_wanted(),
            )
        if night.step == WAKE and self._view.state.gone_home:
            return f"{text('mafia-console-woke', count=night.seats)} {text('mafia-console-woke-gone')}"
        if isinstance(question, PickSome):
            return text("mafia-console-woke" if night.step == WAKE else "mafia-console-chosen", count=question.count)
        if night.step == ANSWER:
            assert isinstance(question, PickOne)
            accused = cast(tuple[Seat, ...], night.entries[-1].answer)
            return self._sentences.say(f"mafia-console-sign-{question.options[0]}", accused)
        return text("mafia-console-potion" if night.step == POTION else "mafia-console-meet")

    def _build_potions(self, area: Area) -> None:
        question = self._view.question
        assert question is not None
        left = 536
        for potion, width in zip((NO_POTION, *POTIONS), _POTION_WIDTHS, strict=True):
            why = None if self._idle else question.refusal(potion)
            button = Button(
                f"pick-{potion}",
                self.text(f"mafia-potion-{potion}"),
                partial(self._pick_potion, potion),
                refusal=self.text(why) if why else "",
                picked=potion == self._potion,
            )
            area.place(button, left, FOOT_Y, width, FOOT_HEIGHT)
            left += width

    def _choices(self) -> list[Entry]:
        night = self._view.state.console
        entries = night.entries if night else ()
        return [entry for entry in entries if entry.step not in (MEET, ANSWER) and entry.answer != WAIT]

    def _build_entries(self, area: Area) -> None:
        text = self.text
        area.place(Panel(), 24, 62, 292, 638)
        night = text("mafia-phase-night", number=self._view.state.round)
        area.label(night, TITLE.but(size=28, align=LEFT), 40, 70, 260, 44)
        hint = text("mafia-console-correct" if self._choices() else "mafia-console-no-entries")
        area.label(hint, NOTE.but(size=16, align=TOP_LEFT), 40, 116, 260, 62)
        if self._choices():
            area.place(
                Scroller(f"entries-{len(self._choices())}", 286, self._fill_entries), 30, 180, 286, 510
            ).to_the_end()

    def _fill_entries(self, area: Area) -> None:
        text, setup, players, width = self.text, self._view.setup, self._stage.players(), area.design.width()
        for index, entry in enumerate(self._choices()):
            if isinstance(entry.answer, tuple):
                what = ", ".join(players[seat].name for seat in sorted(entry.answer))
            else:
                what = text(f"mafia-potion-{entry.answer}")
            step = card_names(text, setup, entry.call)[0] if entry.step == WAKE else text(f"mafia-entry-{entry.step}")
            label = f"{step}: {what}"
            if text_width(label, _ENTRY) > width - 60:
                label = "\n".join(elided(line, _ENTRY, width - 56) for line in (f"{step}:", what))
            icon = "eye" if entry.step == WAKE else EMBLEMS[entry.call]
            item = ListItem(
                f"correct-{entry.call}-{entry.step}", label, partial(self._answer, entry.correction), icon=icon
            )
            area.place(item, 0, 56 * index, width, 56)

    def _build_seats(self, area: Area, room: QRectF) -> None:
        players = self._stage.players()
        chairs = [self._chair(seat, player, 22 if len(players) <= 10 else 18) for seat, player in enumerate(players)]
        place_rows(area, chairs, room, QSizeF(200, 190))

    def _chair(self, seat: Seat, player: Player, size: int) -> QWidget:
        text, view = self.text, self._view
        assert view.state.cards is not None
        card, picking, question = view.state.cards[seat], self._seats_wanted() > 0, view.question
        known, colour = card != UNKNOWN, MUTED if self.host.settings.close_quarters else ""
        sitter = replace(
            seat_with_role(text, view.setup, player, card, colour) if known else Sitter(player, framed=True),
            badges=self._badges(seat),
            faded=seat not in view.state.alive,
            picked=seat in self._seats,
        )
        if not known and not picking:
            return Portrait(sitter, size)
        why = question.barred.get(seat) if isinstance(question, PickSome) else None
        return Chair(
            f"pick-{seat}" if picking else f"seat-{seat}",
            sitter,
            size,
            partial(self._pick_seat, seat) if picking else None,
            refusal=text(why) if why else "",
            tip=card_rule(text, view.setup, card) if card in view.setup.house_cards_by_id else "",
            on_rule=partial(self.open_rules, page_of(card)) if known else None,
        )

    def _badges(self, seat: Seat) -> list[Badge]:
        choices = self._choices()
        potion = next((str(entry.answer) for entry in choices if entry.step == POTION), NO_POTION)
        badges = [
            badge(self.text, potion if entry.call == WARLOCK else entry.step)
            for entry in choices
            if entry.step != WAKE and isinstance(entry.answer, tuple) and seat in entry.answer
        ]
        if self.host.settings.close_quarters:
            badges = [replace(mark, colour=MOON) for mark in badges]
        return fate_badges(self.text, self._view.state, seat) + badges

    def _pick_seat(self, seat: Seat) -> None:
        """One seat too many takes the place of the earliest."""
        others = [other for other in self._seats if other != seat]
        self._seats = others if seat in self._seats else [*others, seat][-self._seats_wanted() :]
        self.rebuild()
        if len(self._seats) == self._seats_wanted():
            self.focus_on("confirm")

    def _pick_potion(self, potion: str) -> None:
        self._potion = potion
        self.rebuild()
        self.focus_on("confirm")

    def _confirm(self) -> None:
        question = self._view.question
        if isinstance(question, PickOne):
            self._answer(question.options[0] if len(question.options) == 1 else self._potion)
        else:
            self._answer(self._seats)

    def _answer(self, answer: Answer) -> None:
        if view := self._stage.answer_as_moderator(answer):
            self._view, self._seats, self._potion = view, [], None
            self.ignore_presses_briefly()
            self.setFocus()
            self.rebuild()
